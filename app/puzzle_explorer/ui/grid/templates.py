"""The Templates page: how many part-filled tables are alive after each clue, and a gallery of them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.counting.templates import (
    UNPLACED,
    Generation,
    Template,
    alive_words,
    generations,
    outcome_of,
    with_gaps_filled,
)
from puzzle_explorer.grid.layout import Layout, cell
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.prose import sentence
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.board import grid_of
from puzzle_explorer.ui.grid.templates_gallery import Gallery
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.card import FIRST_CLAIM, Card
from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList
from puzzle_explorer.ui.widgets.stock import ElidedLabel, column

JOB = "templates"

_START = "A template is a part-filled table. Start with the empty one, and fit each clue into it in every way."
_ENDS = {
    "solved": "That is the solution.",
    "open": "The clues leave the rest open.",
    "contradiction": "So there is no solution.",
}


def _placements(template: Template, items: Iterable[int]) -> list[Fact]:
    return [Fact(cell(a, b)) for a, b in combinations(items, 2) if template[a] == template[b] != UNPLACED]


def _columns_words(layout: Layout) -> str:
    category = layout.categories[layout.anchor]
    return f"A column for each {singular(category.name.lower())}, from {category.items[0]} to {category.items[-1]}."


class TemplatesPage(Page):
    title = "Templates"
    cites_clues = wants_room = True

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self._analysis = workspace.analysis
        self.found: list[Generation] = []
        self._has_all = False
        self.card = Card(self, lines=4)
        self.rows = RowList(self, "Templates alive after each clue", self._row_at)
        self.note = ElidedLabel(self, "muted")
        self.gallery = Gallery(self)
        layout = column(self.card, self.rows, self.note, self.gallery)
        layout.setStretchFactor(self.card, FIRST_CLAIM)
        layout.setStretchFactor(self.rows, 2)
        layout.setStretchFactor(self.gallery, 3)
        self.setLayout(layout)
        self.off_slide = [self.card, self.rows]
        self.rows.chosen.connect(self.go_to)
        self.gallery.picked.connect(self.changed)
        self._analysis.restarted.connect(self._forget)

    @property
    def _layout(self) -> Layout:
        return grid_of(self._analysis.model).layout

    @property
    def _current(self) -> Generation | None:
        return self.found[self.position] if self.found else None

    def _forget(self) -> None:
        self.found, self.position, self._has_all = [], 0, False
        self.changed.emit()

    def activate(self) -> None:
        if not self._has_all and self.is_complete():
            self._forget()
            layout, active = self._layout, self._analysis.model.active
            self._analysis.jobs.stream(JOB, lambda _cancel: generations(layout, active), self._take, self._end)

    def _take(self, found: list[Generation]) -> None:
        self.found += found
        self.changed.emit()

    def _end(self, error: Exception | None) -> None:
        self._has_all = error is None
        if self._has_all and self.found and outcome_of(self._layout, self.found[-1]) == "solved":
            self.found[-1] = with_gaps_filled(self._layout, self.found[-1])
        self.changed.emit()

    def length(self) -> int:
        return len(self.found)

    def is_complete(self) -> bool:
        return not self._analysis.jobs.is_busy(JOB)

    def go_to(self, position: int) -> None:
        super().go_to(position)
        self.rows.go_to(self.position)

    def _row_at(self, position: int) -> Row:
        generation, model = self.found[position], self._analysis.model
        clue = None if generation.clue is None else model.named[generation.clue]
        text = model.wording.constraint(clue) if clue else "The empty table"
        return Row(
            text,
            "try" if clue and clue.trial else str(generation.clue or ""),
            badge=(f"{generation.number:,}", "accent") if generation.complete else ("past the cap", "muted"),
            tone="accent" if position == self.position else "",
            tooltip=text,
        )

    def redraw(self) -> None:
        current = self._current
        self.card.say(self._heading(), self.sentence(), "conflict" if current and not current.number else "accent")
        self.rows.show_rows(self.length())
        self.gallery.show_generation(self._layout, current)
        shown = len(current.shown) if current else 0
        is_part = current and (shown < current.number or not current.complete)
        lead_in = f"The first {shown:,}." if is_part else "Click one to see it." if shown > 1 else ""
        self.note.show_text(f"{lead_in} {_columns_words(self._layout)}")
        self.note.setVisible(shown > 0)

    def _heading(self) -> str:
        if not (current := self._current) or current.clue is None:
            return "Start"
        return f"After {self._analysis.model.named[current.clue].label}"

    def caption(self) -> str:
        current = self._current
        if not current or current.number < 2:
            return self._heading()
        return f"Template {self.gallery.chosen + 1:,} of {current.number:,}{'' if current.complete else ' or more'}"

    def place(self) -> str:
        return f"Clue {self.position} of {len(self._analysis.model.active)}" if self.position else "Start"

    def sentence(self) -> str:
        if not (current := self._current) or current.clue is None:
            return _START
        model = self._analysis.model
        if self._has_all and current is self.found[-1]:
            if not current.complete:
                return alive_words(current)
            most = max(generation.number for generation in self.found)
            advice = " templates" if self.workspace.presenting else ": drag the clues into another order and compare"
            peak = f"The peak was {most:,}{advice}." if most > 1 else ""
            return f"{alive_words(current)} {_ENDS[outcome_of(self._layout, current)]} {peak}".strip()
        return f"{alive_words(current)} {sentence(model.wording.constraint(model.named[current.clue]))}"

    def scene(self, base: Scene) -> Scene:
        """What all the templates agree on is settled. The rest of the chosen one is only supposed."""
        if not (current := self._current):
            return base
        base = replace(base, cited=frozenset(() if current.clue is None else [current.clue]))
        if not current.shown:
            return base
        template, layout = current.shown[self.gallery.chosen], self._layout
        settled = _placements(template, current.settled)
        scene = base.knowing(each for fact in settled for each in (fact, *base.model.routine(fact)))
        ghosts = {fact.cell: True for fact in _placements(template, layout.items) if fact.cell not in scene.known}
        fresh = (Fact(cell(item, layout.rows[template[item]])) for item in current.items)
        return replace(scene, ghosts=ghosts, fresh=frozenset(fresh))
