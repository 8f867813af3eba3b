"""A puzzle as it is handed to a solver, in the words that paper and plain text share."""

from dataclasses import dataclass, replace
from math import isfinite

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Play
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.kinds import model_of
from puzzle_explorer.language.prose import counted, listed
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.reading.placement import LARGEST_DRAWN
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question
from puzzle_explorer.quiz.sheet import LETTERS, Slot
from puzzle_explorer.quiz.wording.questions import option_labels, question_text


@dataclass(frozen=True)
class Printed:
    """`board` is the board in plain text. `blank_table` is for a solver to fill in, under its row of headings."""

    genre: str
    instructions: str = ""
    board: tuple[str, ...] = ()
    blank_table: tuple[tuple[str, ...], ...] = ()
    names: tuple[str, ...] = ()
    """The user's own words that label the board."""
    board_heading: str = ""


def as_set(model: AnyModel) -> AnyModel:
    """The puzzle without tries, unticked clues and marks, so that its clues are numbered without a gap."""
    puzzle = model.puzzle
    clues = tuple(clue for clue in puzzle.clues if clue.enabled and not clue.trial)
    if isinstance(model, QuizModel):
        puzzle = replace(model.puzzle, questions=tuple(_as_asked(model, slot) for slot in model.sheet.slots))
    return model_of(replace(puzzle, clues=clues, play=Play()))


def _as_asked(model: QuizModel, slot: Slot) -> Question:
    """The question with a text that says what the window shows by its tick and its field."""
    question = model.puzzle.questions[slot.index]
    text = question_text(model.sheet, slot.index, question) if question.enabled else "Any answer will do."
    return replace(question, text=text + _answer_words(slot) * _has_special_answers(slot))


def _has_special_answers(slot: Slot) -> bool:
    return slot.type == "either" or any(map(isfinite, slot.span))


def clue_texts(model: AnyModel) -> list[str]:
    return [one_line(model.wording.constraint(each)) for each in model.constraints if isinstance(each.name, int)]


def one_line(text: str) -> str:
    """The text without line breaks and control characters."""
    return " ".join("".join(" " if letter < " " or "\x7f" <= letter < "\xa0" else letter for letter in text).split())


def printed(model: AnyModel) -> Printed:
    """For a model that `as_set` gave."""
    match model:
        case GridModel():
            return _grid(model)
        case QuizModel():
            return _quiz(model)
        case QueensModel():
            return _queens(model)
    return Printed(model.kind)


def _grid(model: GridModel) -> Printed:
    categories, lists = model.puzzle.categories, []
    for index, category in enumerate(categories):
        items = [one_line(item) for item in category.items]
        if category.ordered:
            items = [one_line(model.layout.names[item]) for item, _ in model.layout.by_value(index)]
        separator = "; " if any("," in item or " and " in item for item in items) else ", "
        lists.append(f"{one_line(category.name)}{' (in order)' * category.ordered}: {separator.join(items)}")
    rows = [(item, *[""] * (len(categories) - 1)) for item in categories[0].items]
    instructions = "Each item goes with exactly one item of every other category. Use the clues to match them up."
    headings = tuple(category.name for category in categories)
    return Printed("Logic grid", instructions, tuple(lists), (headings, *rows), tuple(model.layout.names))


def _quiz(model: QuizModel) -> Printed:
    sheet, lines = model.sheet, []
    for slot, question in zip(sheet.slots, model.puzzle.questions, strict=True):
        lines.append(f"{slot.title}. {one_line(question.text)}{_answer_words(slot) * (not _has_special_answers(slot))}")
        options = option_labels(sheet, slot.index, question)
        lines += [f"   ({letter}) {one_line(option)}" for letter, option in zip(LETTERS, options, strict=False)]
    instructions = "The questions are about their own answers. Answer them so that all are right at once."
    if "question" in model.puzzle.story and "answers" in model.puzzle.story:
        instructions = ""
    if model.puzzle.exclusive:
        instructions += " In each question, only the chosen option may be true."
    elif strict := [rule.slot.title for rule in model.rules if rule.exclusive and rule.options]:
        instructions += f" In question{'s' * (len(strict) > 1)} {listed(strict)}, only the chosen option may be true."
    return Printed("Self-referential quiz", instructions.strip(), tuple(lines), board_heading="Questions")


def _answer_words(slot: Slot) -> str:
    ends = [f"{word} {end}" for word, end in zip(("at least", "at most"), slot.span, strict=True) if isfinite(end)]
    number = listed(slot.among, "or") if slot.among else ", ".join(["a whole number", *ends])
    words = {"int": number, "bool": "true or false", "either": f"{number}, or else true or false"}
    return f" ({words[slot.type]})" if slot.type in words else ""


def _queens(model: QueensModel) -> Printed:
    puzzle, size = model.puzzle, model.size
    instructions = f"Place {counted(size, 'queen')}, one in each row" + (
        ", column and region. No two may touch, not even at a corner."
        if puzzle.regions
        else " and column. No two may share a diagonal."
    )
    if "row" in puzzle.story and "column" in puzzle.story:
        instructions = ""
    instructions += " A crossed square stays empty." * bool(puzzle.blocked)
    if any(puzzle.clues):
        instructions += " Rows and columns count from 0, from the top left."
    marks = dict.fromkeys(puzzle.blocked, "×") | dict.fromkeys(puzzle.queens, "♛")
    if size > LARGEST_DRAWN:
        board = [model.wording.constraint(each) for each in model.constraints if not isinstance(each.name, int)]
    else:
        # A mark follows its square's letter, which would otherwise be lost.
        rows, empty = (puzzle.regions, " ") if puzzle.regions else ([[""] * size] * size, "·")
        squares = [[name + marks.get((r, c), empty) for c, name in enumerate(row)] for r, row in enumerate(rows)]
        board = [(" " * (not puzzle.regions)).join(row).rstrip() for row in squares]
    return Printed("Region queens" if puzzle.regions else "Queens", instructions.strip(), tuple(board))
