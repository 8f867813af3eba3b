"""A quiz as it is handed to a solver."""

from dataclasses import replace
from math import isfinite

from puzzle_explorer.core.kind import Printed
from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.prose import capital, listed, one_line, with_article
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.sheet import LETTERS, Slot
from puzzle_explorer.quiz.wording.questions import option_labels, question_text


def for_paper(model: QuizModel) -> Quiz:
    return replace(model.puzzle, questions=tuple(_as_asked(model, slot) for slot in model.sheet.slots))


def _as_asked(model: QuizModel, slot: Slot) -> Question:
    """The question with a text that says what the window shows by its tick and its field."""
    question = model.puzzle.questions[slot.index]
    text = question_text(model.sheet, slot.index, question) if question.enabled else "Any answer will do."
    return replace(question, text=text + _answer_words(slot) if _has_special_answers(slot) else text)


def _has_special_answers(slot: Slot) -> bool:
    return slot.type == "either" or any(map(isfinite, slot.span))


def printed(model: QuizModel) -> Printed:
    if model.sheet.tribes:
        return _printed_people(model)
    sheet, lines = model.sheet, []
    for slot, question in zip(sheet.slots, model.puzzle.questions, strict=True):
        wanted = "" if _has_special_answers(slot) else _answer_words(slot)
        lines.append(f"{slot.title}. {one_line(question.text)}{wanted}")
        options = option_labels(sheet, slot.index, question)
        lines += [f"   ({letter}) {one_line(option)}" for letter, option in zip(LETTERS, options, strict=False)]
    instructions = "The questions are about their own answers. Answer them so that all are right at once."
    if "question" in model.puzzle.story and "answers" in model.puzzle.story:
        instructions = ""
    if model.puzzle.exclusive:
        instructions += " In each question, only the chosen option may be true."
    elif strict := [rule.slot.title for rule in model.rules if rule.exclusive and rule.options]:
        noun = "questions" if len(strict) > 1 else "question"
        instructions += f" In {noun} {listed(strict)}, only the chosen option may be true."
    return Printed("Self-referential quiz", instructions.strip(), tuple(lines), board_heading="Questions")


def _printed_people(model: QuizModel) -> Printed:
    honest, lying = model.sheet.tribes
    instructions = f"{capital(with_article(honest))} always tells the truth, and {with_article(lying)} always lies."
    lines = tuple(one_line(question.text) for question in model.puzzle.questions)
    is_told = "truth" in model.puzzle.story
    title = capital(f"{plural(honest)} and {plural(lying)}")
    return Printed(title, "" if is_told else instructions, lines, board_heading="Who says what")


def _answer_words(slot: Slot) -> str:
    ends = [f"{word} {end}" for word, end in zip(("at least", "at most"), slot.span, strict=True) if isfinite(end)]
    number = listed(slot.among, "or") if slot.among else ", ".join(["a whole number", *ends])
    words = {"int": number, "bool": "true or false", "either": f"{number}, or else true or false"}
    return f" ({words[slot.type]})" if slot.type in words else ""
