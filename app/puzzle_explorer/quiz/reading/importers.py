"""Quizzes and knights and knaves as importers. What they need is loaded only when a text comes."""

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import Importer, Recognition, Source
from puzzle_explorer.core.importing.reading import Corrections, Reading
from puzzle_explorer.core.jobs import Cancel, Task

MAX_CHARACTERS = 30_000


def _recognise_quiz(source: Source) -> Recognition:
    from puzzle_explorer.quiz.reading.recognising import recognise_quiz

    return recognise_quiz(source)


def _recognise_knights(source: Source) -> Recognition:
    from puzzle_explorer.quiz.reading.recognising import recognise_knights

    return recognise_knights(source)


def _checked(source: Source) -> str:
    if len(source.text) > MAX_CHARACTERS:
        raise PuzzleError(
            f"The text has {len(source.text):,} characters, and the limit for a quiz is {MAX_CHARACTERS:,}."
        )
    return source.text


def _read_quiz(source: Source, _corrections: Corrections, _cancel: Cancel) -> Task[Reading]:
    from puzzle_explorer.quiz.reading.quizzes import read_quiz

    return read_quiz(_checked(source))


def _read_knights(source: Source, _corrections: Corrections, _cancel: Cancel) -> Task[Reading]:
    from puzzle_explorer.quiz.reading.knights.puzzle import read_knights

    return read_knights(_checked(source))


IMPORTERS = (
    Importer("knights and knaves", _recognise_knights, _read_knights),
    Importer("a quiz about itself", _recognise_quiz, _read_quiz),
)
