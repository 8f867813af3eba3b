"""A quiz as a value, and its keys in a file."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from decimal import Decimal
from math import inf
from typing import Any, ClassVar

import msgspec

from puzzle_explorer.core.errors import MAX_DIGITS, PuzzleError, suggestion
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.schema import convert
from puzzle_explorer.language.prose import counted

MAX_QUESTIONS = 100
MAX_OPTIONS = 26
MAX_AMONG = 1_000
MAX_TRIBE_CHARACTERS = 40

TYPES = ("int", "bool", "either")
KNIGHTS_AND_KNAVES = ("knight", "knave")
NONE_ABOVE, ALL_ABOVE = "none_above", "all_above"


@dataclass(frozen=True, kw_only=True)
class Question:
    """Either `type`, with or without an `answer`, or `options`, with or without a `value`. Formulas are text.

    An empty `id` stands for q1, q2, … by position. Unticked, the question loses its rule but not its range.
    One that is `unread` says something that no formula says yet, and so leaves its answer free.
    """

    id: str = ""
    text: str = ""
    type: str = ""
    answer: str | None = None
    min: int | None = None
    max: int | None = None
    among: tuple[int, ...] | None = None
    value: str | None = None
    options: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    exclusive: bool = False
    enabled: bool = True
    unread: bool = False


@dataclass(frozen=True, kw_only=True)
class Quiz(Puzzle):
    kind: ClassVar[str] = "quiz"

    questions: tuple[Question, ...] = ()
    exclusive: bool = False
    tribes: tuple[str, ...] = ()
    """For knights and knaves: what a truth-teller and a liar are called. Each true-or-false question is a person."""


def check_question(question: Question) -> None:
    """Raises `PuzzleError` unless the question's keys fit together."""
    if question.options:
        _check_choice(question)
    elif not question.type:
        raise PuzzleError('it needs a “type” ("int", "bool" or "either") or “options”.')
    elif question.type not in TYPES:
        advice = suggestion(question.type, TYPES) or ' The types are "int", "bool" and "either".'
        raise PuzzleError(f"“{question.type}” is not a type.{advice}")
    elif question.value is not None or question.labels:
        raise PuzzleError("“value” and “labels” go with “options”. A question with a “type” has an “answer”.")
    _check_range(question)


def check_tribes(tribes: tuple[str, ...]) -> None:
    if tribes and (len(tribes) != 2 or len({name.casefold() for name in tribes if name}) != 2):
        raise PuzzleError('“tribes” takes two different names, the truth-tellers’ first: ["knight", "knave"].')
    if any(len(name) > MAX_TRIBE_CHARACTERS for name in tribes):
        raise PuzzleError(f"The name of a tribe is past the limit of {MAX_TRIBE_CHARACTERS} characters.")


def _check_choice(question: Question) -> None:
    options, labels = question.options, question.labels
    if question.type or question.answer is not None:
        raise PuzzleError("a question with “options” has no “type” or “answer”. Its formula goes under “value”.")
    if len(options) > MAX_OPTIONS:
        raise PuzzleError(f"there are {len(options):,} options, and the limit is {MAX_OPTIONS}.")
    if labels and len(labels) != len(options):
        raise PuzzleError(f"there are {counted(len(options), 'option')} but {counted(len(labels), 'label')}.")


def _check_range(question: Question) -> None:
    low, high, among = question.min, question.max, question.among
    numbers = [number for number in (low, high, *(among or ())) if number is not None]
    if numbers and question.type not in ("int", "either"):
        raise PuzzleError("“min”, “max” and “among” are for questions whose answer is a number.")
    if len(among or ()) > MAX_AMONG:
        raise PuzzleError(f"“among” is past the limit of {MAX_AMONG:,} numbers.")
    if any(abs(number) >= 10**MAX_DIGITS for number in numbers):
        raise PuzzleError(f"a number is too large: the limit is {MAX_DIGITS} digits.")
    _check_room(-inf if low is None else low, inf if high is None else high, among)


def _check_room(low: float, high: float, among: tuple[int, ...] | None) -> None:
    if low > high:
        raise PuzzleError(f"“min” is {low}, which is above “max”, {high}.")
    if among is not None and not any(low <= k <= high for k in among):
        raise PuzzleError("“among” has no number between “min” and “max”." if among else "“among” is empty.")


class _QuizKeys(msgspec.Struct):
    question: list[dict[str, Any]] = []
    tribes: list[str] = []
    exclusive: bool = False


class _QuestionKeys(msgspec.Struct):
    id: str = ""
    text: str = ""
    type: str = ""
    answer: Any = None
    min: int | None = None
    max: int | None = None
    among: list[int] | None = None
    value: Any = None
    options: list[Any] = []
    labels: list[Any] = []
    exclusive: bool = False
    enabled: bool = True
    unread: bool = False


def _text(place: str, key: str, entry: object) -> str:
    """A formula or label. A number or truth may be typed without quotes."""
    if not isinstance(entry, str | int | Decimal):
        raise PuzzleError(f"{place}: “{key}” takes numbers, or text in quotes.")
    if isinstance(entry, int) and abs(entry) >= 10**MAX_DIGITS:
        raise PuzzleError(f"{place}: a number is too large: the limit is {MAX_DIGITS} digits.")
    return str(entry).lower() if isinstance(entry, bool) else str(entry)


def _read_question(place: str, entry: Mapping[str, Any]) -> Question:
    keys = convert(entry, _QuestionKeys, place)
    return Question(
        id=keys.id.strip(),
        text=keys.text,
        type=keys.type.strip().lower(),
        answer=None if keys.answer is None else _text(place, "answer", keys.answer),
        min=keys.min,
        max=keys.max,
        among=None if keys.among is None else tuple(keys.among),
        value=None if keys.value is None else _text(place, "value", keys.value),
        options=tuple(_text(place, "options", option).strip() for option in keys.options),
        labels=tuple(_text(place, "labels", label) for label in keys.labels),
        exclusive=keys.exclusive,
        enabled=keys.enabled,
        unread=keys.unread,
    )


def read_quiz(table: Mapping[str, Any]) -> Quiz:
    keys = convert(table, _QuizKeys)
    questions = (_read_question(f"Question {number}", entry) for number, entry in enumerate(keys.question, 1))
    return Quiz(questions=tuple(questions), exclusive=keys.exclusive, tribes=tuple(map(str.strip, keys.tribes)))


def write_quiz(quiz: Quiz) -> dict[str, Any]:
    defaults = asdict(Question())

    def keys(question: Question) -> dict[str, Any]:
        table = {key: entry for key, entry in asdict(question).items() if entry != defaults[key]}
        if question.options:
            table["options"] = [int(o) if re.fullmatch(r"0|-?[1-9][0-9]{0,15}", o) else o for o in question.options]
        return {key: list(entry) if isinstance(entry, tuple) else entry for key, entry in table.items()}

    settings = {"exclusive": quiz.exclusive, "tribes": list(quiz.tribes)}
    return {key: value for key, value in settings.items() if value} | {"question": [keys(q) for q in quiz.questions]}
