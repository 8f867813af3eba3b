"""Finds the list that a story gives by one end and a step: "their ages are consecutive, the youngest being 71"."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin
from puzzle_explorer.grid.reading.lists.ranges import written_like
from puzzle_explorer.grid.reading.lists.roles import Word
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.words import word_set

# These are matched against a sentence's outline, in which a count is written in digits.
_AMOUNT = (
    r"(?P<amount>[\d.]+ |half (?:an )?|quarter (?:of an )?|an? )?(?P<unit>minute|hour|year|dollar|pound|cent|point)"
)
_STEPS = (
    re.compile(
        rf"\b(?:every|intervals of|steps of|(?:each|all) (?:\w+ )?(?:last|took|take|ran|run)\w*(?: for)?) {_AMOUNT}"
    ),
    re.compile(rf"\b{_AMOUNT}s? (?:apart|intervals?|slots?|steps?|increments?|long)\b"),
    re.compile(r"\b(?P<amount>half )?(?P<unit>hourly|consecutive|successive|on the hour)"),
)
_MINUTES = {"minute": 1, "hour": 60, "hourly": 60, "on the hour": 60, "consecutive": 60, "successive": 60}
_FRACTIONS = {"half": Fraction(1, 2), "quarter": Fraction(1, 4)}
_OF_THE_LEAST = word_set(
    "starting beginning start starts began begin begins from first earliest youngest lowest smallest cheapest least"
)
_OF_THE_GREATEST = word_set("ending last latest oldest eldest highest largest biggest dearest")
_OF_AGE = word_set("age ages aged youngest oldest eldest")
_WORDS_TO_ITS_CUE = 7
_YEARS = range(1000, 2200)


def series_in(story: Sequence[Sequence[Word]], size: int) -> Iterator[Candidate]:
    """The step is told in the sentence that has the end, or in one beside it."""
    steps = [_step_in(words) for words in story]
    for sentence, words in enumerate(story):
        near = [steps[sentence], *steps[max(0, sentence - 1) : sentence + 2]]
        step = next(filter(None, near), None)
        for end, is_least in _ends_in(words) if step else ():
            assert step and end.token.number is not None
            length = step[0] * (_MINUTES.get(step[1], 0) if end.token.time else step[1] not in ("hour", "minute"))
            least = end.token.number - (0 if is_least else length * (size - 1))
            if length and least >= 0 and not length % 1 and not least % 1:
                items = written_like(end.token, [int(least + length * count) for count in range(size)])
                yield Candidate(Origin.RANGE, _name(end, words), items, (sentence, end.token.end))


def _step_in(words: Sequence[Word]) -> tuple[Fraction, str] | None:
    """How many of which unit."""
    outline = " ".join(f"{float(word.token.number or 0):g}" if word.token.is_count else word.key for word in words)
    match = next(filter(None, (step.search(outline) for step in _STEPS)), None)
    if not match:
        return None
    amount = (match["amount"] or "a").split()[0]
    return Fraction(amount) if amount[0].isdigit() else _FRACTIONS.get(amount, Fraction(1)), match["unit"]


def _ends_in(words: Sequence[Word]) -> Iterator[tuple[Word, bool]]:
    """The figures that follow a word such as "youngest", each with whether it is the least."""
    for at, word in enumerate(words):
        is_a_figure = word.token.number is not None and not word.token.ordinal
        follows_a_link = at > 0 and words[at - 1].key in {"is", "was", "being", "at", "in", "from", "aged", *CURRENCIES}
        if is_a_figure and follows_a_link:
            lead = [each.key for each in words[max(0, at - _WORDS_TO_ITS_CUE) : at]]
            if cues := [key for key in lead if key in _OF_THE_LEAST | _OF_THE_GREATEST]:
                yield word, cues[-1] in _OF_THE_LEAST


def _name(end: Word, words: Sequence[Word]) -> str:
    if end.token.time:
        return "Time"
    if end.token.number in _YEARS:
        return "Year"
    return "Age" if any(word.key in _OF_AGE for word in words) else ""
