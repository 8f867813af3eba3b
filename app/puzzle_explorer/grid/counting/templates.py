"""Solving by templates: part-filled tables, merged with every placement of one clue after another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from puzzle_explorer.core.bits import highest_bit, union
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Name, Outcome, Report
from puzzle_explorer.grid.counting.conditions import Place, condition_on_rows
from puzzle_explorer.grid.counting.tables import Domains, values_in
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.language.prose import capital, counted, sentence

MAX_TEMPLATES = 100_000
MAX_TRIALS = 300_000
MAX_SHOWN = 1_000
UNPLACED = 255
TRIALS_OF_A_WIDE_TEST = 20
MERGES_BETWEEN_PAUSES = 500
TEMPLATES_BETWEEN_PAUSES = 200

Template: TypeAlias = bytes
"""The row of each item, or `UNPLACED`."""


@dataclass(frozen=True)
class Generation:
    """The templates alive after a clue, of which `shown` has the first. Before any clue, `clue` is None.

    `items` are those that the clue places, and `settled` those that all the templates have in one row. Unless
    `complete`, a cap was reached, `number` is a lower bound, and no generation follows.
    """

    clue: Name | None
    number: int
    shown: tuple[Template, ...]
    items: tuple[int, ...] = ()
    complete: bool = True
    settled: tuple[int, ...] = ()


class _Merger:
    """Merges templates with the placements of one clue."""

    def __init__(self, layout: Layout, rule: Term) -> None:
        self._layout, self._condition = layout, condition_on_rows(layout, rule)
        self.items = tuple(place.item for place in self._condition.scope if isinstance(place, Place))
        self._placements: dict[Domains, list[tuple[int, ...]]] = {}
        self._trials = 0
        self.alive: list[Template] = []

    def _free_rows(self, template: Template, item: int) -> int:
        if template[item] != UNPLACED:
            return 1 << template[item]
        rivals = self._layout.items_of(self._layout.category_of(item))
        return union(1 << row for row in range(self._layout.size) if row not in template[rivals.start : rivals.stop])

    def _search(self, domains: Domains, depth: int) -> Iterator[tuple[int, ...] | None]:
        """Each placement within the domains, and None after each trial."""
        self._trials += TRIALS_OF_A_WIDE_TEST if self._condition.is_wide else 1
        yield None
        domains = self._condition.narrowed(domains)
        if not all(domains):
            return
        if depth == len(domains):
            yield tuple(map(highest_bit, domains))
            return
        rivals = self._layout.items_of(self._layout.category_of(self.items[depth]))
        for row in values_in(domains[depth]):
            left = [d & ~(1 << row) if item in rivals else d for item, d in zip(self.items, domains, strict=True)]
            left[depth] = 1 << row
            yield from self._search(tuple(left), depth + 1)

    def _placements_within(self, domains: Domains) -> Iterator[tuple[int, ...] | None]:
        """Like `_search`, which it runs only the first time that these domains are met."""
        if domains in self._placements:
            yield from self._placements[domains]
            return
        self._placements[domains] = []
        for rows in self._search(domains, 0):
            if rows is not None:
                self._placements[domains].append(rows)
            yield rows

    def merge(self, templates: Sequence[Template]) -> Task[bool]:
        """Fills `alive`. False if a cap stops that."""
        if not self._condition.tightness:
            return True
        for number, template in enumerate(templates):
            domains = tuple(self._free_rows(template, item) for item in self.items)
            for rows in self._placements_within(domains):
                if rows is not None:
                    self.alive.append(self._merged(template, rows))
                if rows is None or len(self.alive) % MERGES_BETWEEN_PAUSES == 0:
                    yield None
                if len(self.alive) > MAX_TEMPLATES or self._trials > MAX_TRIALS:
                    return False
            if number % TEMPLATES_BETWEEN_PAUSES == 0:
                yield None
        return True

    def _merged(self, template: Template, rows: Sequence[int]) -> Template:
        merged = bytearray(template)
        for item, row in zip(self.items, rows, strict=True):
            merged[item] = row
        return bytes(merged)


def _settled(alive: Sequence[Template]) -> tuple[int, ...]:
    first, every = alive[0], b"".join(alive)
    placed = [item for item, row in enumerate(first) if row != UNPLACED]
    return tuple(item for item in placed if every[item :: len(first)].count(first[item]) == len(alive))


def generations(layout: Layout, constraints: Sequence[Constraint]) -> Stream[Generation]:
    """The empty template, then what is alive after each constraint, until none is or a cap is reached."""
    alive = [bytes(layout.rows.index(item) if item in layout.rows else UNPLACED for item in layout.items)]
    yield Generation(None, 1, tuple(alive), settled=_settled(alive))
    for constraint in constraints:
        merger = _Merger(layout, constraint.rule)
        complete = yield from merger.merge(alive)
        alive = merger.alive
        settled = _settled(alive) if alive and complete else ()
        yield Generation(constraint.name, len(alive), tuple(alive[:MAX_SHOWN]), merger.items, complete, settled)
        if not (alive and complete):
            return


def outcome_of(layout: Layout, final: Generation) -> Outcome:
    """What the last generation shows. One gap in a category is no gap, since one item is left for it."""
    if not final.complete:
        return "unknown"
    if final.number != 1:
        return "open" if final.number else "contradiction"
    gaps = [layout.category_of(item) for item in layout.items if final.shown[0][item] == UNPLACED]
    return "solved" if len(gaps) == len(set(gaps)) else "open"


def with_gaps_filled(layout: Layout, solved: Generation) -> Generation:
    """The last generation of a solved puzzle, with each item that no clue placed in the one row left for it."""
    template = bytearray(solved.shown[0])
    for item in layout.items:
        if template[item] == UNPLACED:
            taken = {template[rival] for rival in layout.items_of(layout.category_of(item))}
            template[item] = next(row for row in range(layout.size) if row not in taken)
    return replace(solved, shown=(bytes(template),), settled=tuple(layout.items))


def alive_words(generation: Generation) -> str:
    """'27 templates are alive.', or which cap stopped the method."""
    if generation.number > MAX_TEMPLATES:
        return f"That passes the cap of {MAX_TEMPLATES:,} templates. Try the clues in another order."
    if not generation.complete:
        return f"Placing it passes the cap of {MAX_TRIALS:,} trials. Try it later in the order."
    if not generation.number:
        return "No template is left."
    return f"{counted(generation.number, 'template')} {'is' if generation.number == 1 else 'are'} alive."


def explain(model: AnyModel, layout: Layout, cancel: Cancel) -> Stream[Report]:
    """The method as `explain` reports it."""
    steps: list[dict[str, Any]] = []
    outcome: Outcome = "unknown"
    for generation in generations(layout, model.active):
        if generation is None:
            yield None
            continue
        outcome = outcome_of(layout, generation)
        if generation.clue is not None:
            clue = model.named[generation.clue]
            text = f"{capital(clue.label)}: {sentence(model.wording.constraint(clue))} {alive_words(generation)}"
            steps.append(
                {"text": text, "clues": [clue.name], "templates": generation.number, "exact": generation.complete}
            )
            yield Report(tuple(steps), "unknown")
    yield Report(tuple(steps), outcome)
