"""Finds the lists that a sentence gives by their ends: "Monday to Friday", "1-5", "from 9 am to 1 pm"."""

import re
from collections.abc import Iterator, Sequence

from puzzle_explorer.grid.reading.knowledge import UNIT_NOUNS
from puzzle_explorer.grid.reading.layout.items import items_between
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin
from puzzle_explorer.grid.reading.lists.naming import name_from_sentence
from puzzle_explorer.grid.reading.lists.roles import Word
from puzzle_explorer.language.times import MONTHS
from puzzle_explorer.language.tokens import Token

_RANGE = re.compile(
    r"\b(\w+)(?: \([\w ]+\))?(?: ?[-–] ?| (?:to|through|thru|till|until) (?:[A-Za-z]+ (?=\d))?#?)(\w+)\b"
)
_UP_TO = ("to", "through", "until", "till", "-")
_HOUR = 60


def ranges_in(words: Sequence[Word], sentence: int) -> Iterator[Candidate]:
    """`sentence` is the number by which the sentence is known."""
    for first, link, last in zip(words, words[1:], words[2:], strict=False):
        if link.key in _UP_TO and (hours := _hours_between(first.token, last.token)):
            yield Candidate(Origin.RANGE, "Time", hours, (sentence, last.token.end))
    for word in words:
        match = _RANGE.match(word.token.source, word.token.start)
        if match and len(items := items_between(match[1], match[2])) > 2:
            following = [each.token for each in words if each.token.start >= match.end()][:1]
            noun = "".join(each.text for each in following if each.key in MONTHS or each.stem in UNIT_NOUNS)
            name = name_from_sentence([each for each in words if each.key != "from"], *match.span(), items, noun)
            yield Candidate(Origin.RANGE, name, items, (sentence, match.end()))


def _hours_between(first: Token, last: Token) -> tuple[str, ...]:
    """The full hours from one time to another."""
    start, end = (token.number if token.time else None for token in (first, last))
    if start is None or end is None or start % _HOUR or end % _HOUR:
        return ()
    hours = range(start // _HOUR, end // _HOUR + 1)
    return tuple(f"{(hour - 1) % 12 + 1} {'am' if hour < 12 else 'pm'}" for hour in hours)
