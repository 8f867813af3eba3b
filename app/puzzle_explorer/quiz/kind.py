"""The self-referential quiz as a kind of puzzle."""

from puzzle_explorer.core.generating import Generator
from puzzle_explorer.core.importing.importer import Mending
from puzzle_explorer.core.importing.reading import ClueReading, Meaning
from puzzle_explorer.core.jobs import finish
from puzzle_explorer.core.kind import Answers, Briefing, FileKeys, Kind, Printing
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Name, Solution
from puzzle_explorer.language.prose import counted
from puzzle_explorer.quiz.cells import answer_json, answer_name, answer_text
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.printed import for_paper, printed
from puzzle_explorer.quiz.puzzle import MAX_QUESTIONS, Quiz, read_quiz, write_quiz
from puzzle_explorer.quiz.reading.importers import IMPORTERS
from puzzle_explorer.quiz.typed.answers import read_sheet
from puzzle_explorer.quiz.wording.questions import option_labels, question_text, rule_words
from puzzle_explorer.quiz.wording.standing import standing

_READER_STAGES = ("recognising", "english.parsing", "quizzes", "knights.puzzle")

REFERENCE = (
    ("q3, q[3], or an id", "That question's answer."),
    ("me, here", "In a question: its own answer, and its number."),
    ("q, q[2:5], q[1::2]", "All the answers; answers 2 to 5; every other one from 1."),
    ("q[:here-1], q[here+1:]", "The earlier answers, and the later ones."),
    ("ints, bools", "The answers that are numbers, and those that are true or false."),
    ("A, B, …, letters", "The letters. One letter minus another is a number."),
    ("none_above, all_above", "As a whole option: no earlier option holds, or every earlier one does."),
)


def _size(quiz: Quiz) -> tuple[int, str]:
    count = len(quiz.questions)
    return count, counted(count, "person", "people") if quiz.tribes else counted(count, "question")


def _table(model: QuizModel, solution: Solution) -> list[list[str]]:
    answered = zip(model.sheet.slots, solution, strict=True)
    if model.sheet.tribes:
        return [["Person", "Kind"], *([slot.name, answer_name(slot, answer)] for slot, answer in answered)]
    return [["Question", "Answer"], *([slot.title, answer_text(answer)] for slot, answer in answered)]


# The reader and the generator are imported when first needed, since they take time to load.


def _read_clue(model: QuizModel, name: Name, text: str) -> ClueReading:
    from puzzle_explorer.quiz.reading.mending import read_words

    return finish(read_words(model.puzzle, name, text))


def _with_meaning(quiz: Quiz, name: Name, meaning: Meaning) -> Puzzle:
    from puzzle_explorer.quiz.reading.mending import with_meaning

    return with_meaning(quiz, name, meaning)


def _passage(model: QuizModel, name: Name) -> str:
    from puzzle_explorer.quiz.reading.options import PrintedQuestion

    index = model.sheet.by_id[str(name)].index
    asked = model.sheet, index, model.puzzle.questions[index]
    return PrintedQuestion(question_text(*asked), tuple(option_labels(*asked))).passage


def _said(model: QuizModel, name: Name) -> str:
    index = model.sheet.by_id[str(name)].index
    return rule_words(model.sheet, index, model.puzzle.questions[index])


def _generator() -> Generator:
    from puzzle_explorer.quiz import generator

    return Generator(
        lambda request, cancel: generator.generate(request, QuizModel, cancel),
        size_label="&Questions",
        sizes=range(generator.SMALLEST, generator.LARGEST + 1),
        usual_size=8,
    )


QUIZ = Kind[Quiz, QuizModel](
    name=Quiz.kind,
    title="Quiz",
    model=QuizModel,
    keys=FileKeys(read_quiz, write_quiz, most_tables={"question": MAX_QUESTIONS}),
    answers=Answers(
        as_json=lambda model, solution: [answer_json(answer) for answer in solution],
        read=lambda model, text: read_sheet(model.sheet, text),
        table=_table,
    ),
    size=_size,
    printing=Printing(printed, for_paper, standing=lambda model, before, fresh: standing(model.sheet, before, fresh)),
    importers=IMPORTERS,
    reader_modules=[f"{__package__}.reading.{stage}" for stage in _READER_STAGES],
    mending=Mending(_read_clue, _with_meaning, _passage, _said),
    briefing=Briefing("quiz.md", REFERENCE),
    generator=_generator,
)
