"""Finds the lists that a sentence gives by their ends: "Monday to Friday", "1-5", "from 9 am to 1 pm"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzle_explorer.grid.reading.knowledge import PLACE_NOUNS, UNIT_NOUNS
from puzzle_explorer.grid.reading.layout.items import items_between
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin
from puzzle_explorer.grid.reading.lists.naming import kind_of, name_from_sentence
from puzzle_explorer.grid.reading.lists.roles import Word
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.prose import capital
from puzzle_explorer.language.times import MONTHS, WEEKDAYS
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import word_set

_RANGE = re.compile(
    r"\b(\w+)(?: \([\w ]+\))?(?: ?[-–] ?| (?:to|through|thru|till|until) (?:[A-Za-z]+ (?=\d))?#?)(\w+)\b"
)
_BETWEEN = re.compile(r"between (\d{1,4}|[A-Z][a-z]+) and (\w+)\b")
_FROM_START_TO_END = re.compile(
    r"(?:start|begin)\w* (?:on|from|in|with) (\w+),? and (?:end|finish)\w* (?:on|in|with) (\w+)\b"
)
_EXCEPTION = re.compile(
    r"\b(?:except|excluding|but not|other than|apart from|skipping|closed|no number)(?: [\w,]+){1,4}"
    r"|\w+ (?:(?:is|was|being|as) )?(?:a |the )?(?:holiday|day off|rest day)"
)
_EVEN_STEPS = word_set("every intervals steps increments apart hourly consecutive successive odd even")
_ROUND_MINUTES = 5
_LENGTHS_OF_A_WEEK = (5, 7)
_UP_TO = ("to", "through", "until", "till", "-")
_HOUR = 60


def ranges_in(words: Sequence[Word], sentence: int) -> Iterator[Candidate]:
    """`sentence` is the number by which the sentence is known."""
    for first, link, last in zip(words, words[1:], words[2:], strict=False):
        if link.key in _UP_TO and (hours := _hours_between(first.token, last.token)):
            yield Candidate(Origin.RANGE, "Time", hours, (sentence, last.token.end))
    yield from _numbered_ends(words, sentence)
    if any(word.key in ("odd", "even") and after.key == "numbered" for word, after in pairwise(words)):
        return  # `steps_in` finds these.
    for word in words:
        matches = (each.match(word.token.source, word.token.start) for each in (_FROM_START_TO_END, _BETWEEN, _RANGE))
        match = next(filter(None, matches), None)
        if match and len(items := items_between(match[1], match[2])) > 2:
            following = [each.token for each in words if each.token.start >= match.end()][:1]
            noun = "".join(each.text for each in following if each.key in MONTHS or each.stem in UNIT_NOUNS)
            name = name_from_sentence([each for each in words if each.key != "from"], *match.span(), items, noun)
            is_lettered = bool(name) and len(items[0]) == 1 and items[0].isalpha()
            items = _without_exceptions(items, word.token.source[match.end() :])
            yield Candidate(Origin.RANGE, name, items, (sentence, match.end()), set_off=is_lettered)


def _without_exceptions(items: tuple[str, ...], rest: str) -> tuple[str, ...]:
    """The range without what the rest of its sentence takes out: "except Wednesday", "with Friday a holiday"."""
    match = _EXCEPTION.search(rest)
    return tuple(item for item in items if not (match and re.search(rf"\b{item}s?\b", match[0])))


def _numbered_ends(words: Sequence[Word], sentence: int) -> Iterator[Candidate]:
    """The range of "the lowest floor is numbered 1, and the top one is numbered 5"."""
    numbers = [word.token for cue, word in pairwise(words) if cue.key in ("numbered", "as") and word.token.is_count]
    if numbers[1:] and numbers[0].number == 1 and any(word.key == "numbered" for word in words):
        items = items_between("1", numbers[-1].key)
        place = next((word.key for word in words if word.token.stem in PLACE_NOUNS), "")
        if len(items) > 2:
            yield Candidate(Origin.RANGE, capital(place), items, (sentence, numbers[-1].end))


def steps_in(words: Sequence[Word], sentence: int, size: int) -> Iterator[Candidate]:
    """The lists of `size` items that go in even steps: "every half hour from 9 to 11", "days in a row from Monday"."""
    if size < 3 or not _EVEN_STEPS.intersection(word.key for word in words):
        return
    plain = [word for word in words if word.key not in CURRENCIES]
    for first, link, last in zip(plain, plain[1:], plain[2:], strict=False):
        if link.key in _UP_TO and (items := _even_steps(first.token, last.token, size)):
            name = name_from_sentence(words, first.token.start, last.token.end, items, "")
            yield Candidate(Origin.RANGE, name, items, (sentence, last.token.end))
    for at, word in enumerate(words):
        is_start = any(each.key in ("starting", "beginning") for each in words[max(0, at - 3) : at])
        for names in (WEEKDAYS, MONTHS):
            if is_start and word.key in names and size <= len(names):
                items = tuple(name.capitalize() for name in [*names, *names][names[word.key] - 1 :][:size])
                yield Candidate(Origin.RANGE, kind_of(items), items, (sentence, word.token.end))


def implied_by(words: Sequence[Word], size: int) -> Iterator[Candidate]:
    """The working week, or the whole one, where clues name some of its days and there are as many rows."""
    days = {WEEKDAYS[word.key] for word in words if word.key in WEEKDAYS}
    if size in _LENGTHS_OF_A_WEEK and len(days) > 1 and max(days) <= size:
        yield Candidate(Origin.RANGE, "Day", tuple(day.capitalize() for day in list(WEEKDAYS)[:size]))


def _even_steps(first: Token, last: Token, size: int) -> tuple[str, ...]:
    """Nothing unless each step is a whole number, or a round number of minutes."""
    if first.number is None or last.number is None or first.ordinal or first.time != last.time:
        return ()
    span = (last.number - first.number) % (12 * _HOUR) if first.time else last.number - first.number
    step = span / (size - 1)
    if step <= 0 or step % (_ROUND_MINUTES if first.time else 1) or first.number % 1:
        return ()
    return written_like(first, [int(first.number + step * count) for count in range(size)])


def written_like(first: Token, values: Sequence[int]) -> tuple[str, ...]:
    """The values as times, prices or plain numbers, whichever the token is."""
    if first.time:
        return tuple(_on_the_clock(value, "m" in first.key) for value in values)
    sign = first.source[first.start - 1 : first.start]
    return tuple(f"{sign}{value:,}" if sign and sign in CURRENCIES else str(value) for value in values)


def _on_the_clock(minutes: int, says_half_of_day: bool) -> str:
    hour, minute = divmod(minutes, _HOUR)
    half_of_day = (" am" if hour < 12 else " pm") if says_half_of_day else ""
    return f"{(hour - 1) % 12 + 1}:{minute:02}{half_of_day}"


def _hours_between(first: Token, last: Token) -> tuple[str, ...]:
    """The full hours from one time to another."""
    start, end = (token.number if token.time else None for token in (first, last))
    if start is None or end is None or start % _HOUR or end % _HOUR:
        return ()
    hours = range(start // _HOUR, end // _HOUR + 1)
    return tuple(f"{(hour - 1) % 12 + 1} {'am' if hour < 12 else 'pm'}" for hour in hours)
