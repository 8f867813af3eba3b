"""A grid clue by clue, as Present and a handout show it."""

from collections.abc import Mapping

from puzzle_explorer.core.jobs import Cancel, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Count, Fact
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.core.stages import CountStage, Table, TemplateStage
from puzzle_explorer.grid.counting.counter import Stage, counts_by_clue
from puzzle_explorer.grid.counting.templates import Template, alive_words, generations
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.language.prose import capital

MOST_TABLES = 4


def known_counts(stages: tuple[Stage, ...]) -> dict[int, Count]:
    """By the number of clues that are in."""
    return {clues: stage.count for clues, stage in enumerate(stages) if stage.count.exact or stage.count.number}


def count_stages(model: AnyModel, counts: Mapping[int, Count]) -> list[CountStage]:
    stages = [CountStage("No clue", "Filling in the grid with no clue", counts.get(0))]
    for clues, clue in enumerate(model.active, 1):
        stages.append(CountStage(capital(clue.label), f"After {clue.label}", counts.get(clues), clue.name))
    return stages


def settled_by_first(model: AnyModel, clues: int, cancel: Cancel) -> Task[tuple[Fact, ...]]:
    """What holds in every way that is left after so many clues. Nothing, if no way is left."""
    fewer = type(model)(model.switched({clue.name for clue in model.active[clues:]}, False))
    if (yield from verdict(fewer, cancel)).status in ("none", "unknown"):
        return ()
    return (yield from last(fewer.forced(cancel))).facts


def falling_count(model: AnyModel, layout: Layout, cancel: Cancel) -> Task[list[CountStage]]:
    return count_stages(model, known_counts((yield from last(counts_by_clue(model, layout, cancel)))))


def _table(layout: Layout, template: Template) -> Table:
    """A column for each row of the puzzle, and a line for each category that has an item placed."""
    table = [[layout.names[row] for row in layout.rows]]
    for category in range(len(layout.categories)):
        placed = {template[item]: layout.names[item] for item in layout.items_of(category)}
        line = [placed.get(row, "") for row in range(layout.size)]
        if category != layout.anchor and any(line):
            table.append(line)
    return table


def template_stages(model: AnyModel, layout: Layout) -> Task[list[TemplateStage]]:
    stages = []
    for generation in generations(layout, model.active):
        if generation and generation.clue is not None:
            tables = tuple(_table(layout, template) for template in generation.shown[:MOST_TABLES])
            stages.append(TemplateStage(generation.clue, generation.number, alive_words(generation), tables))
        yield None
    return stages
