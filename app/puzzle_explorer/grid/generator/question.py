"""The question that a new grid ends in."""

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.jobs import Cancel, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact, Walkthrough
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.ticks import Ticks


def last_to_be_named(model: AnyModel, layout: Layout, asked: int, people: int, cancel: Cancel) -> Task[int]:
    """The item of the category `asked` whose person the steps find last, so that the answer takes the whole puzzle."""
    result = yield from last(walkthrough(model, cancel))
    assert isinstance(result, Walkthrough)
    unnamed = list(layout.items_of(asked))
    ticked: list[Fact] = []
    for step in result.steps:
        ticked += [fact for fact in step.facts if fact.holds]
        ticks = Ticks(layout, ticked)
        unnamed = [item for item in unnamed if ticks.partner(item, people) is None] or unnamed
        yield None
    return unnamed[0]
