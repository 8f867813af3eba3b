"""Edits of a quiz that leave its questions where they are."""

import re
from dataclasses import replace

from puzzle_explorer.core.errors import MAX_DIGITS, PuzzleError
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.sheet import LETTERS, Slot


def blank_question(answer_type: str, letters: int = 0, name: str = "") -> Question:
    """Keeps a place on the sheet, so that other questions can refer to it before it is written."""
    if letters:
        return Question(id=name, value="me", options=tuple(LETTERS[:letters]))
    return Question(id=name, type=answer_type)


def number_slots(model: QuizModel) -> list[Slot]:
    return [slot for slot in model.sheet.slots if slot.type in ("int", "either")]


def bounded(model: QuizModel, low: int, high: int) -> Quiz:
    """Every number held between the two, as far as its own range does not hold it closer already."""
    questions = list(model.puzzle.questions)
    for slot in number_slots(model):
        question, (own_low, own_high) = questions[slot.index], slot.span
        if own_low > high or own_high < low or low > high:
            raise PuzzleError(f"That leaves no number for {slot.label}.")
        questions[slot.index] = replace(
            question, min=low if own_low < low else question.min, max=high if own_high > high else question.max
        )
    return replace(model.puzzle, questions=tuple(questions))


def range_text(question: Question) -> str:
    """The numbers that the question allows, as `with_range` reads them; empty for any."""
    low, high = question.min, question.max
    if question.among:
        return ", ".join(str(k) for k in question.among if (low is None or low <= k) and (high is None or k <= high))
    if low is None:
        return "" if high is None else f"{high} or less"
    return f"{low} or more" if high is None else f"{low} to {high}"


def with_range(question: Question, text: str) -> Question:
    """The question allowing "0 to 9", "1 or more", "9 or less", "2, 3, 5" or, given no text, any number."""
    text = " ".join(text.lower().replace("−", "-").split())
    number = rf"[-+]?[0-9]{{1,{MAX_DIGITS}}}"
    numbers = tuple(map(int, re.findall(number, text)))
    question = replace(question, min=None, max=None, among=None)
    match re.sub(number, "#", text):
        case "" | "any":
            return question
        case "# to #":
            return replace(question, min=min(numbers), max=max(numbers))
        case "# or more" | "at least #":
            return replace(question, min=numbers[0])
        case "# or less" | "at most #":
            return replace(question, max=numbers[0])
        case shape if re.fullmatch("#((, ?| or | )#)*", shape):
            return replace(question, among=numbers)
    raise PuzzleError("Give the allowed numbers as “0 to 9”, “1 or more” or “2, 3, 5”.")
