"""The Solutions page: thumbnails that are found as they come into view, and dropped once far from it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.edits import with_clues
from puzzle_explorer.core.errors import MAX_FORMULA_CHARACTERS
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.language.prose import counted
from puzzle_explorer.queens.board import Rows
from puzzle_explorer.queens.reading.placement import sequence
from puzzle_explorer.queens.search.gallery import LARGEST_WITHOUT_COPIES, Exhibit, exhibits
from puzzle_explorer.queens.vocabulary import refutation
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.queens.boards.chart import queens_model
from puzzle_explorer.ui.queens.boxes import check_box
from puzzle_explorer.ui.queens.thumbnails import ROWS, Thumbnails
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import action, action_button, column, holder, label, row

JOB = "gallery"
MOST_KEPT = 5_000
MOST_QUEENS_KEPT = 10_000_000
MOST_AHEAD = 120
MOST_QUEENS_AHEAD = 12_000
LARGEST_SPELT_OUT = 12


class FoundSolutions(QAbstractListModel):
    """A row for each solution met so far. Only those most lately found or looked at are `kept`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.met = self._first_number = 0
        self.kept: dict[int, Sequence[int]] = {}

    def clear(self, first_number: int) -> None:
        self.beginResetModel()
        self.met, self.kept, self._first_number = 0, {}, first_number
        self.endResetModel()

    def add(self, found: Sequence[Exhibit], in_view: Sequence[int]) -> None:
        self.kept.update(found)
        self.kept.update({place: self.kept.pop(place) for place in in_view if place in self.kept})
        most = min(MOST_KEPT, MOST_QUEENS_KEPT // max(1, len(found[0].rows)))
        for place in list(self.kept)[:-most]:
            del self.kept[place]
        if found[-1].place >= self.met:
            self.beginInsertRows(QModelIndex(), self.met, found[-1].place)
            self.met = found[-1].place + 1
            self.endInsertRows()

    def dropped_among(self, places: Sequence[int]) -> list[int]:
        return [place for place in places if place < self.met and place not in self.kept]

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else self.met

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        rows = self.kept.get(index.row())
        if role == ROWS:
            return rows
        if role == Qt.ItemDataRole.DisplayRole:
            is_spelt_out = rows and len(rows) <= LARGEST_SPELT_OUT
            return sequence(rows or (), self._first_number) if is_spelt_out else f"No. {index.row() + 1:,}"
        return None


class GalleryPage(Page):
    title = "Solutions"
    wants_room = True

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.shelf = FoundSolutions(self)
        self.thumbnails = Thumbnails(self.shelf, self)
        self.without_copies = action(self, "Hide mirrored and rotated copies", self._start_over, checkable=True)
        self.copy = action(self, "Copy as a sequence", self._copy)
        self.refute = action(self, "Not this one", self._refute)
        self.copy.setIconText("Copy")
        self.refute.setToolTip("Add the clue that rules out this solution and no other")
        self.copies_box = check_box(self, self.without_copies)
        self.note = label(self, ink="muted", wrap=True)
        buttons = holder(self, row(*(action_button(self, each, wide=True) for each in (self.copy, self.refute))))
        self.setLayout(column(self.copies_box, self.note, self.thumbnails, buttons, grow=self.thumbnails))
        self.off_slide = [buttons]
        self._has_all = False
        self._run = range(0)
        """The places that the running job has delivered."""
        self._is_running = False
        self.thumbnails.picked.connect(self.go_to)
        self.thumbnails.scrolled.connect(self._fill)
        self.thumbnails.addActions([self.copy, self.refute])
        workspace.analysis.restarted.connect(self._start_over)
        workspace.analysis.found.connect(self._follow)
        self._start_over()

    @property
    def shown(self) -> Rows | None:
        rows = self.shelf.kept.get(self.position)
        return None if rows is None else tuple(rows)

    @property
    def _hides_copies(self) -> bool:
        return self.without_copies.isChecked() and self.without_copies.isEnabled()

    def _start_over(self) -> None:
        self.workspace.analysis.jobs.cancel(JOB)
        self.position, self._has_all, self._is_running = 0, False, False
        model = queens_model(self.workspace.analysis.model)
        self.without_copies.setEnabled(model.size <= LARGEST_WITHOUT_COPIES)
        self.copies_box.setVisible(model.size <= LARGEST_WITHOUT_COPIES)
        self.thumbnails.board = model.bare_board
        self.shelf.clear(model.bare_board.first_number)
        self._follow("verdict")

    def _follow(self, topic: object) -> None:
        analysis = self.workspace.analysis
        if topic == "verdict" and analysis.verdict and not (self._hides_copies and analysis.status == "multiple"):
            # The verdict's solutions are the first of the list, and on a huge board each takes a second to find.
            if analysis.verdict.solutions:
                self.shelf.add([Exhibit(*pair) for pair in enumerate(analysis.verdict.solutions)], ())
            self._has_all |= analysis.status in ("none", "unique")
        if topic == "verdict" and analysis.stopped:
            self._is_running = False
        if topic in ("verdict", "count"):
            self._refresh(fill=not analysis.stopped)

    def activate(self) -> None:
        self._fill()

    def _fill(self) -> None:
        """Keep the stream ahead of what is in view, and start it again for a solution that was dropped."""
        analysis, shelf = self.workspace.analysis, self.shelf
        if analysis.status != "multiple" or not self.isVisible():
            return
        model, in_view = queens_model(analysis.model), self._in_view()
        ahead = max(1, min(MOST_AHEAD, MOST_QUEENS_AHEAD // model.size))
        missing = shelf.dropped_among(in_view)
        end = max(missing or in_view) + ahead + 1
        if not missing and (self._has_all or end - ahead // 2 <= shelf.met):
            return
        first = max(0, min(missing) - ahead) if missing else shelf.met
        has_passed_it = min(missing, default=first) < self._run.stop
        if not self._is_running or has_passed_it:
            self._start_stream(first)
        analysis.jobs.want(JOB, end - self._run.start)

    def _start_stream(self, first: int) -> None:
        analysis = self.workspace.analysis
        self._run, self._is_running = range(first, first), True
        problem = queens_model(analysis.model).problem
        stream = partial(exhibits, problem, tuple(analysis.solutions), first, self._hides_copies)
        analysis.jobs.stream(JOB, stream, self._take, self._end, wanted=1)

    def _in_view(self) -> list[int]:
        """The places to have at hand. Where solutions are slow to find, mere room for more does not ask for them."""
        is_slow = self.thumbnails.board.size > MOST_QUEENS_AHEAD
        room = [place for place in self.thumbnails.in_view() if place < self.shelf.met - 1 or not is_slow]
        return [*room, self.position]

    def _take(self, found: list[Exhibit]) -> None:
        self._run = range(self._run.start, found[-1].place + 1)
        self.shelf.add(found, self._in_view())
        self._refresh(fill=False)

    def _end(self, error: Exception | None) -> None:
        self._is_running, self._has_all = False, self._has_all or error is None
        self._refresh(fill=False)

    def _refresh(self, fill: bool = True) -> None:
        if fill:
            self._fill()
        shown = self.shelf.kept.get(self.position)
        self.copy.setEnabled(shown is not None)
        is_short = shown is not None and len(shown) < 200 and len(refutation(shown)) <= MAX_FORMULA_CHARACTERS
        self.refute.setEnabled(is_short)
        self.note.setText(self._note())
        self.note.setVisible(bool(self.note.text()))
        self.thumbnails.show_place(self.position)
        self.changed.emit()

    def _note(self) -> str:
        analysis = self.workspace.analysis
        if self.shelf.met and analysis.status == "unknown":
            other = "was not settled" if analysis.stopped else "is not settled yet"
            return f"Here is one solution. Whether there is another {other}."
        if self.shelf.met:
            return self._note_on_copies()
        if self._has_all:
            return "There is no solution."
        return "None was found in time." if analysis.stopped else ""

    def _note_on_copies(self) -> str:
        count = self.workspace.analysis.count
        if not (self._hides_copies and self._has_all and count and count.exact and count.number > 1):
            return ""
        if count.number == self.shelf.met:
            return "Nothing is hidden: no turn or reflection that keeps this puzzle makes one of these from another."
        return f"{self.shelf.met:,} of the {counted(count.number, 'solution')}. The others are copies of these."

    def _copy(self) -> None:
        if (shown := self.shown) is not None:
            QGuiApplication.clipboard().setText(sequence(shown, self.thumbnails.board.first_number))
            self.workspace.said.emit("Copied: the row of each column's queen, from left to right.")

    def _refute(self) -> None:
        if (shown := self.shown) is not None:
            document = self.workspace.document
            document.apply(with_clues(document.puzzle, [Clue(rule=refutation(shown))]), "rule out solution")

    def length(self) -> int:
        return self.shelf.met

    def is_complete(self) -> bool:
        return not self.workspace.analysis.jobs.is_busy("verdict", JOB)

    def go_to(self, position: int) -> None:
        self.position = max(0, min(position, self.length() - 1))
        self._refresh()

    def caption(self) -> str:
        return f"Solution {self.position + 1:,}" if self.position in self.shelf.kept else "Start"

    def place(self) -> str:
        count, met = self.workspace.analysis.count, self.shelf.met
        if not met:
            return "No solution" if self._has_all else "None yet"
        if count and count.exact and not self._hides_copies:
            return f"Solution {self.position + 1:,} of {count.number:,}"
        return f"Solution {self.position + 1:,} of {met:,}{'' if self._has_all else ' so far'}"

    def sentence(self) -> str:
        return f"{self.place()}."

    def scene(self, base: Scene) -> Scene:
        return replace(base, solution=self.shown)
