"""The range that a story gives to every answer that is a number."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from puzzle_explorer.language.numbers import CARDINALS
from puzzle_explorer.language.sentences import sentences_of
from puzzle_explorer.quiz.puzzle import Question

LARGEST_TESTED = 200
"""To tell a prime or a square, the numbers need bounds. These are given if the text has none."""

_TESTS_NUMBERS = re.compile(r"\b(?:primes?|composite|perfect squares?|(?:is|are) (?:a )?squares?|square numbers?)\b")
_NUMBER = rf"(?:-?\d{{1,9}}|{'|'.join(CARDINALS)})"
_FROM_TO = re.compile(
    r"(?<!questions )(?<!question )\b(?:from|between|range(?: of)?|(?:number|digit|integer|value)s?(?! \d+ and)"
    r"|scale of):?"
    rf" [(\[]?(?P<low>{_NUMBER})(?: (?:to|through|and|up to) |\.{{2,3}}| ?[-–] ?)(?P<high>{_NUMBER})\b"
)
_LISTED = re.compile(r"(?<!questions )(?<!, )\b(?:\d{1,9}, ?)+\d{1,9}(?:,? (?:and|or) \d{1,9}\b|(?=\}|\)?\.?$))")
_INEQUALITY = re.compile(r"(?P<low>-?\d{1,9}) ?(?:≤|<=) ?[a-z]+ ?(?:≤|<=) ?(?P<high>\d{1,9})\b")
_NONE_NEGATIVE = re.compile(
    r"\bno negative (?:number|answer|value)|\b(?:no answer is|none is|answers are never) negative"
)
_SPEAKS_OF_ALL = re.compile(r"\b(?:each|every|all|answers|use|enter|write|fill|answer with|only|blanks|allowed)\b")
_IS_PARTIAL = re.compile(r"\b(?:not|need|may be|can be|might|some|one of the answers|at least one|exactly)\b|n['’]t")
_SORTS_OF_NUMBER = (
    (r"\b(?:a|single|one|with)[ -]digits?\b|\bare digits\b", (0, 9)),
    (r"\bnon-? ?negative\b|\b(?:0|zero) or (?:more|greater|above|higher|positive)\b|\bpositive or zero\b", (0, None)),
    (
        r"\bpositive (?:whole|integer|number)(?!.*\b(?:negative|zero)\b)|\bcounting number|\(1, 2, 3, ?(?:\.\.\.|…)",
        (1, None),
    ),
    (r"\bnatural number|\(0, 1, 2, (?:3, )?(?:\.\.\.|…)", (0, None)),
)


def bounded(questions: list[Question], story: str) -> tuple[list[Question], list[str]]:
    """The questions with their range, and a note if one had to be made up."""
    sentences = list(filter(_SPEAKS_OF_ALL.search, sentences_of(story.lower())))
    low, high = next(_ranges(sentences), (0 if _NONE_NEGATIVE.search(story.lower()) else None, None))
    numeric = [question.type in ("int", "either") for question in questions]
    notes = []
    if high is None and any(numeric) and any(_TESTS_NUMBERS.search(question.text) for question in questions):
        low, high = -LARGEST_TESTED if low is None else low, LARGEST_TESTED
        notes.append(
            f"To tell primes and squares, the answers are taken to lie between {low} and {high}.".replace("-", "−")
        )
    ranged = zip(questions, numeric, strict=True)
    return [replace(question, min=low, max=high) if is_number else question for question, is_number in ranged], notes


def _ranges(sentences: list[str]) -> Iterator[tuple[int | None, int | None]]:
    """The most exact first."""
    for found in filter(None, [*map(_FROM_TO.search, sentences), *map(_INEQUALITY.search, sentences)]):
        ends = [CARDINALS[end] if end in CARDINALS else int(end) for end in found.group("low", "high")]
        yield min(ends), max(ends)
    for listed in filter(None, map(_LISTED.search, sentences)):
        numbers = [int(number) for number in re.findall(r"\d+", listed[0])]
        if all(second == first + 1 for first, second in pairwise(numbers)):
            yield numbers[0], numbers[-1]
    for pattern, ends_of_sort in _SORTS_OF_NUMBER:
        if any(re.search(pattern, sentence) and not _IS_PARTIAL.search(sentence) for sentence in sentences):
            yield ends_of_sort
