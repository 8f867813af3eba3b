"""What is known of a quiz's answers, as a small table."""

from collections.abc import Sequence

from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.stages import Table
from puzzle_explorer.quiz.possible import possibilities
from puzzle_explorer.quiz.sheet import Sheet


def standing(sheet: Sheet, before: Sequence[Fact], fresh: Sequence[Fact]) -> Table:
    """Only the answers that something is known about. A pointer marks those that the fresh facts narrow."""
    table = [["Question", "Still possible"]]
    stages = possibilities(sheet), possibilities(sheet, before), possibilities(sheet, [*before, *fresh])
    for at_first, old, new in zip(*stages, strict=True):
        if new != at_first:
            table.append([new.slot.title, f"{'' if new == old else '» '}{new.words()}"])
    return table
