"""A question as it is shown: its own text and labels, or else what its formulas say."""

from dataclasses import replace

from puzzle_explorer.language.prose import capital
from puzzle_explorer.quiz.puzzle import Question
from puzzle_explorer.quiz.sheet import LETTERS, Sheet
from puzzle_explorer.quiz.wording.formulas import Voice
from puzzle_explorer.quiz.wording.tribes import TribalVoice

_FREE = {"int": "Write a whole number.", "bool": "Write true or false.", "either": "Write a number, true or false."}


def voice_of(sheet: Sheet, index: int | None = None) -> Voice:
    """The voice of one question or, without an index, of the clues."""
    types = ["choice" if slot.letters else slot.type for slot in sheet.slots]
    voice = TribalVoice if sheet.tribes and set(types) == {"bool"} else Voice
    return voice([slot.id for slot in sheet.slots], types, 0 if index is None else index + 1, tribes=sheet.tribes)


def is_free(question: Question) -> bool:
    """Whether its rule says nothing, so that any answer fits."""
    any_letter = question.value == "me" and question.options == tuple(LETTERS[: len(question.options)])
    return any_letter if question.options else question.answer is None


def is_blank(question: Question) -> bool:
    """Whether the question only keeps a place on the sheet. One that asks for a number in particular does more."""
    has_limits = (question.min, question.max, question.among) != (None, None, None)
    return not (question.text or question.labels or question.type == "int" or has_limits) and is_free(question)


def question_text(sheet: Sheet, index: int, question: Question) -> str:
    if question.text.strip():
        return question.text.strip()
    if formula := question.value if question.options else question.answer:
        return voice_of(sheet, index).question(formula)
    if sheet.slots[index].tribes:
        return f"{capital(sheet.slots[index].name)} says nothing."
    return "Which of these is true?" if question.options else _FREE[question.type]


def option_labels(sheet: Sheet, index: int, question: Question) -> list[str]:
    voice = voice_of(sheet, index)
    return list(question.labels or map(voice.phrase if question.value is None else voice.option, question.options))


def rule_words(sheet: Sheet, index: int, question: Question) -> str:
    """What the question's formulas say, in the app's own words alone."""
    if question.options.count("true") == 1 and set(question.options) == {"true", "false"} and not question.value:
        return f"Its answer is given as {LETTERS[question.options.index('true')]}."
    bare = replace(question, text="", labels=())
    options = (f"({letter}) {label}" for letter, label in zip(LETTERS, option_labels(sheet, index, bare), strict=False))
    return "  ".join([question_text(sheet, index, bare), *options])


def rule_text(question: Question) -> str:
    """The question's formulas, for View > Show rules."""
    if not question.options:
        return question.answer or "free"
    options = [f"{letter}: {option}" for letter, option in zip(LETTERS, question.options, strict=False)]
    if question.value is None:
        return "\n".join(options)
    return "\n".join([question.value, *options]) if question.labels else question.value
