"""The dialog in which a booklet is put together, beside its pages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import randrange
from uuid import uuid4

from PySide6.QtWidgets import QCheckBox, QFileDialog, QGridLayout, QLineEdit

from puzzle_explorer.core.errors import MAX_BOOKLET, PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.files.importing import load
from puzzle_explorer.files.reading import Loaded
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.language.prose import counted
from puzzle_explorer.ui.generating.settings import SEEDS
from puzzle_explorer.ui.paper.booklet import contents
from puzzle_explorer.ui.paper.booklet.contents import USUAL_NAME, Member
from puzzle_explorer.ui.paper.booklet.keeper import BookletKeeper
from puzzle_explorer.ui.paper.booklet.new_puzzles import NewPuzzlesDialog
from puzzle_explorer.ui.paper.booklet.pages import booklet_pages
from puzzle_explorer.ui.paper.entry import PaperPuzzle
from puzzle_explorer.ui.paper.preview import Preview
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.file_dialogs import opening_dialog
from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList
from puzzle_explorer.ui.widgets.stock import button, column, holder, label, message, row

_GENERATING, _PREPARING = "generating", "preparing"
_EXTRAS = {"solution": "S&olutions at the back", "walkthrough": "&Walkthroughs"}


def _prepare(models: Sequence[AnyModel], cancel: Cancel) -> Stream[tuple[AnyModel, PaperPuzzle]]:
    for model in models:
        yield model, (yield from contents.prepared(model, cancel))


def _load(paths: Sequence[Path], cancel: Cancel) -> Task[tuple[list[Loaded], list[str]]]:
    """The puzzles, and what the user should know about the files."""
    loaded, notes = [], []
    for path in paths:
        try:
            loaded.append((yield from load(path, cancel)))
            notes += [f"“{path.name}”: {doubt}" for doubt in loaded[-1].doubts]
        except PuzzleError as error:
            notes.append(f"“{path.name}” was left out. {error}")
    return loaded, notes


class BookletDialog(Preview):
    """Closing it loses nothing, since the keeper has the booklet."""

    def __init__(self, host: Host, keeper: BookletKeeper) -> None:
        super().__init__(host, "Booklet", _EXTRAS, pdf=True)
        self._host, self._keeper, self.booklet = host, keeper, keeper.booklet
        self._history: list[tuple[list[Member], bool]] = []
        self._to_make = 0
        self.boxes["solution"].setChecked(True)
        self.name = QLineEdit(self.booklet.name, self, maxLength=100)
        self.rows = RowList(self, "Puzzles of the booklet", self._row_of, wraps=True)
        self.in_order = QCheckBox("In &rising difficulty", self)
        self._lay_out_contents()
        self.name.textEdited.connect(self._rename)
        self.in_order.clicked.connect(self._choose_order)
        self.rows.dragged.connect(self._move_to)
        self.rows.removed.connect(self._remove)
        self.rows.opened.connect(self._edit)
        self.rows.chosen.connect(self._turn_to)
        self.start()
        self.generate.setFocus()

    def _lay_out_contents(self) -> None:
        self.generate = button(self, "&New puzzles…", self._ask_for_new)
        self.stop = button(self, "Stop", self._stop)
        self.undo = button(self, "Undo", self._undo)
        adding = [
            self.generate,
            button(self, "&Files…", self._ask_for_files),
            button(self, "&This puzzle", self._add_open),
        ]
        adding[-1].setToolTip("Add the puzzle that is in the window")
        swap = button(self, "Sw&ap", self._swap)
        swap.setToolTip("Put a new puzzle in its place")
        self._for_one = [
            button(self, "Move &up", lambda: self._move_to(self.rows.current, self.rows.current - 1)),
            button(self, "Move &down", lambda: self._move_to(self.rows.current, self.rows.current + 1)),
            button(self, "Re&move", lambda: self._remove(self.rows.current)),
            swap,
            button(self, "&Edit", lambda: self._edit(self.rows.current)),
        ]
        self._adding, self.empty = adding, button(self, "Empty it", lambda: self._change([]))
        tools = QGridLayout()
        for index, each in enumerate([*self._for_one, self.undo]):
            tools.addWidget(each, index // 3, index % 3)
        name = label(self, "Name", bold=True)
        self.name.setAccessibleName("Name")
        parts = row(name, self.name), row(label(self, "Add", bold=True), *adding), self.rows, tools
        self.add_panel(holder(self, column(*parts, row(self.in_order, None, self.stop, self.empty), grow=self.rows)))

    # Showing

    def title(self) -> str:
        return self.booklet.name.strip() or USUAL_NAME

    def _row_of(self, index: int) -> Row:
        member = self.booklet.members[index]
        kind, entry = kind_of(member.model), member.entry
        detail = f"{kind.title}, {kind.size(member.model.puzzle)[1]}"
        fault = contents.fault_of(entry) if entry else ""
        badge = (fault, "conflict") if fault else (entry.difficulty if entry else "…", "muted")
        tone = "accent" if index == self.rows.current else ""
        title = member.model.puzzle.title or kind.title
        return Row(title, str(index + 1), detail, badge=badge if badge[0] else None, tone=tone, removable=True)

    def _show_contents(self) -> None:
        members, is_making = self.booklet.members, self._to_make > 0
        self.rows.show_rows(len(members))
        self.in_order.setChecked(not self.booklet.keeps_order)
        for each in self._for_one:
            each.setEnabled(0 <= self.rows.current < len(members) and not is_making)
        for each in self._adding:
            each.setEnabled(len(members) < MAX_BOOKLET and not is_making)
        self.undo.setEnabled(bool(self._history) and not is_making)
        self.empty.setEnabled(bool(members))
        self.empty.setVisible(not is_making)
        self.stop.setVisible(is_making)

    def _turn_to(self, index: int) -> None:
        self._show_contents()
        if self.pages.flow and (page := self.pages.flow.marks.get(f"puzzle {index + 1}")):
            self.pages.turn_to(page - 1)

    def work_out(self) -> None:
        members = self.booklet.members
        chosen = members[self.rows.current] if 0 <= self.rows.current < len(members) else None
        self.booklet.put_in_order()
        self._show_contents()
        if chosen:
            self.rows.go_to(members.index(chosen))
            self._show_contents()
        self.jobs.cancel(_PREPARING)
        if self._to_make:
            self.show_state(f"Making {counted(self._to_make, 'more puzzle')}…")
        elif waiting := [member.model for member in members if not member.entry]:
            self.show_state(f"Solving {counted(len(waiting), 'puzzle')}… Remove one that takes too long.")
            self.jobs.stream(_PREPARING, partial(_prepare, waiting[:1]), self._take_entries)
        elif members:
            entries = [member.entry for member in members if member.entry]
            self.typeset(booklet_pages(entries, self.title(), self.extras(), self.chosen_paper()))
        else:
            self.pages.show_flow(None)
            self.show_state("Add some puzzles. Each gets a page, and the solutions go at the back.")

    def _take_entries(self, entries: list[tuple[AnyModel, PaperPuzzle]]) -> None:
        for model, entry in entries:
            for member in self.booklet.members:
                member.entry = entry if member.model is model else member.entry
        self.refresh()

    # Changes

    def _change(self, members: list[Member], keeps_order: bool | None = None, undoably: bool = True) -> None:
        if undoably:
            self._history.append((list(self.booklet.members), self.booklet.keeps_order))
        self.booklet.members = members
        self.booklet.keeps_order = self.booklet.keeps_order if keeps_order is None else keeps_order
        self._keeper.keep()
        self.refresh()

    def _undo(self) -> None:
        self._change(*self._history.pop(), undoably=False)

    def _rename(self, name: str) -> None:
        self.booklet.name = name
        self._change(self.booklet.members, undoably=False)

    def _choose_order(self, is_rising: bool) -> None:
        self._change(list(self.booklet.members), keeps_order=not is_rising)

    def _move_to(self, old: int, new: int) -> None:
        members = list(self.booklet.members)
        if 0 <= new < len(members):
            members.insert(new, members.pop(old))
            self._change(members, keeps_order=True)
            self.rows.go_to(new)
            self._show_contents()

    def _remove(self, index: int) -> None:
        self._change([member for place, member in enumerate(self.booklet.members) if place != index])

    def _edit(self, index: int) -> None:
        self._keeper.open_for_editing(self.booklet.members[index])

    def _add(self, models: Sequence[AnyModel]) -> None:
        room = MAX_BOOKLET - len(self.booklet.members)
        if len(models) > room:
            message(self, f"A booklet holds {MAX_BOOKLET} puzzles, so there is room for only {room} more.")
        elif models:
            self._change([*self.booklet.members, *(Member(contents.without_play(model)) for model in models)])

    def _add_open(self) -> None:
        self._add([self._host.workspace.model])

    def _ask_for_files(self) -> None:
        path = self._host.workspace.document.path
        dialog = opening_dialog(self, "Add puzzles", [path.parent] if path else [], lambda _: None)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda names: self.add_files(list(map(Path, names))))
        dialog.open()

    def add_files(self, paths: Sequence[Path]) -> None:
        def take(result: tuple[list[Loaded], list[str]]) -> None:
            loaded, notes = result
            self._add([each.model for each in loaded])
            if notes:
                message(self, "Please look at these before you print.", "\n\n".join(notes))

        self.jobs.task(uuid4().hex, partial(_load, paths), take)

    # New puzzles

    def _ask_for_new(self) -> None:
        dialog = NewPuzzlesDialog(self, self._host.workspace.model.kind, MAX_BOOKLET - len(self.booklet.members))
        dialog.asked.connect(partial(self._generate, None))
        dialog.open()

    def _swap(self) -> None:
        """For a generated puzzle, another like it. For one of the setter's own, the settings are asked for."""
        old = self.booklet.members[self.rows.current]
        if old.request:
            self._generate(old, old.model.kind, [replace(old.request, seed=randrange(SEEDS))])
            return
        dialog = NewPuzzlesDialog(self, old.model.kind, most=1)
        dialog.settings.difficulty.choose((old.entry and old.entry.difficulty) or "medium")
        dialog.asked.connect(partial(self._generate, old))
        dialog.open()

    def _generate(self, old: Member | None, kind: str, requests: Sequence[GeneratorRequest]) -> None:
        def take(made: list[Member]) -> None:
            self._to_make -= len(made)
            members = self.booklet.members
            place = members.index(old) if old in members else len(members)
            self._change([*members[:place], *made, *members[place + 1 :]], undoably=False)

        self._to_make, others = len(requests), [member.model.puzzle for member in self.booklet.members]
        self.jobs.stream(_GENERATING, partial(contents.generated, kind, requests, others), take, self._end_generating)
        self._change(list(self.booklet.members))

    def _stop(self) -> None:
        self.jobs.cancel(_GENERATING)
        self._end_generating(None)

    def _end_generating(self, error: Exception | None) -> None:
        self._to_make = 0
        self.refresh()
        if isinstance(error, PuzzleError):
            message(self, str(error))
