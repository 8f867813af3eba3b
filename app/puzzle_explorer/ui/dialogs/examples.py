"""The Examples browser. An example's first line, a comment, says what it shows. Difficulty is measured each time."""

from collections.abc import Sequence
from functools import partial
from importlib.resources import files
from typing import NamedTuple

from puzzle_explorer.core.deduction.rating import rate
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.language.prose import capital
from puzzle_explorer.ui.tab.worker import Jobs, Priority
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.views import VIEWS
from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList
from puzzle_explorer.ui.widgets.stock import Dialog, button, column, frame, label

_UNRATED = {"multiple": "Several solutions", "none": "No solution"}


class Example(NamedTuple):
    name: str
    model: AnyModel
    shows: str


def size_of(model: AnyModel) -> tuple[int, str]:
    """A number to sort by, and the size in words."""
    return kind_of(model).size(model.puzzle)


def examples(_cancel: Cancel) -> Task[list[Example]]:
    """By kind, and the smallest first."""
    found = []
    for entry in (files("puzzle_explorer_data") / "examples").iterdir():
        text = entry.read_text("utf-8")
        model, first_line = from_toml(text), text.partition("\n")[0]
        shows = first_line.lstrip("# ") if first_line.startswith("#") else model.puzzle.story
        found.append(Example(entry.name.removesuffix(".toml"), model, shows))
        yield None
    return sorted(found, key=lambda each: (list(VIEWS).index(each.model.kind), size_of(each.model), each.name))


def grade(model: AnyModel, cancel: Cancel) -> Task[str]:
    """The measured difficulty, or why there is none."""
    if model.why_no_steps():
        return "Too large to rate"
    if (status := (yield from verdict(model, cancel)).status) in _UNRATED:
        return _UNRATED[status]
    rating = yield from rate(model, cancel)
    return capital(rating.difficulty) if rating else "Not rated"


class ExamplesDialog(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host.widget, "Examples", "&Explore it")
        self._host, self.jobs = host, Jobs(host.worker, self)
        self.listed: list[Example | str] = []
        """An example, or the title of a kind."""
        self.grades: dict[str, str] = {}
        card = frame(self)
        self.rows = RowList(card, "Examples", self._row_at, wraps=True)
        card.setLayout(column(self.rows, margin=6))
        self.source = label(self, ink="muted", wrap=True)
        self.source.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.solve = button(self, "&Solve it myself", partial(self._open, play=True))
        self.buttons.addButton(self.solve, self.buttons.ButtonRole.ActionRole)
        self.lay_out(card, self.source, grow=card)
        self.resize(self.fontMetrics().averageCharWidth() * 104, min(640, host.widget.height() - 60))
        self.rows.chosen.connect(self._show)
        self.rows.opened.connect(self.accept)
        self.finished.connect(self._drop_work)
        self.jobs.task("list", examples, self._take)
        self.rows.setFocus()
        self._show()

    def _drop_work(self) -> None:
        self.jobs.cancel()

    @property
    def chosen(self) -> Example | None:
        entry = self.listed[self.rows.current] if self.rows.current >= 0 else None
        return entry if isinstance(entry, Example) else None

    def _take(self, found: Sequence[Example]) -> None:
        here = self._host.workspace.model.kind
        # The visible tab's kind comes first, since that is most likely what is wanted.
        for kind in sorted(VIEWS, key=lambda kind: kind != here):
            self.listed += [VIEWS[kind].title, *(each for each in found if each.model.kind == kind)]
        self.rows.show_rows(len(self.listed))
        self.rows.go_to(1)
        self._show()
        for each in self.listed:
            if isinstance(each, Example):
                taker = partial(self._take_grade, each.name)
                self.jobs.task(each.name, partial(grade, each.model), taker, priority=Priority.NORMAL)

    def _take_grade(self, name: str, words: str) -> None:
        self.grades[name] = words
        self.rows.show_rows(len(self.listed))

    def _row_at(self, index: int) -> Row:
        if isinstance(entry := self.listed[index], str):
            return Row(entry, is_heading=True, ink="accent")
        puzzle = entry.model.puzzle
        return Row(
            f"{puzzle.title}  ·  {size_of(entry.model)[1]}",
            detail=entry.shows,
            badge=(self.grades.get(entry.name, "Rating…"), "muted"),
            tone="accent" if index == self.rows.current else "",
        )

    def _show(self) -> None:
        for each in (self.ok, self.solve):
            each.setEnabled(self.chosen is not None)
        self.source.setText(self.chosen.model.puzzle.source if self.chosen else "")
        self.rows.viewport().update()

    def _open(self, play: bool) -> None:
        if chosen := self.chosen:
            self._host.show_puzzle(chosen.model.puzzle, play=play, is_new=False)

    def accept(self) -> None:
        self._open(play=False)


def open_examples(host: Host) -> None:
    ExamplesDialog(host).open()
