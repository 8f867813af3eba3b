"""The puzzle of the day for each kind. It is drawn from the date, so everyone with this release has the same one."""

from dataclasses import replace
from datetime import date
from functools import partial

from puzzle_explorer.core.jobs import Cancel, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.kinds import KINDS, generator_of, model_of
from puzzle_explorer.language.prose import capital
from puzzle_explorer.state.library.cards import LibraryCard, Shelf, Summary

FROM_MONDAY_TO_SUNDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def source_for(day: date) -> str:
    """What marks a puzzle as that day's."""
    return f"Puzzle of the day for {day.isoformat()}"


def daily_puzzle(kind: str, day: date, cancel: Cancel) -> Task[AnyModel]:
    generator = generator_of(kind)
    request = GeneratorRequest(generator.usual_size, FROM_MONDAY_TO_SUNDAY[day.weekday()], day.toordinal())
    puzzle = yield from last(generator.generate(request, cancel))
    assert isinstance(puzzle, Puzzle)
    title = f"{puzzle.title or KINDS[kind].title}, {day.day} {day:%B}"
    return model_of(replace(puzzle, title=title, source=source_for(day)))


def daily_cards(day: date) -> list[LibraryCard]:
    """The difficulty is the one asked for, until the puzzle has been made and rated."""
    cards = []
    for kind in KINDS.values():
        if kind.generator:
            difficulty = capital(FROM_MONDAY_TO_SUNDAY[day.weekday()])
            summary = Summary(
                kind.name, f"Today’s {kind.title.lower()}", "", difficulty=difficulty, source=source_for(day)
            )
            load = partial(daily_puzzle, kind.name, day)
            cards.append(LibraryCard(Shelf.TODAY, f"{kind.name} {day}", summary, "Puzzle of the day", load))
    return cards
