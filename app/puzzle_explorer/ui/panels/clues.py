"""The list of constraints, with the user's tries under it."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from puzzle_explorer.core import edits
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.results import Name
from puzzle_explorer.state import jottings
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList
from puzzle_explorer.ui.widgets.stock import action, action_button, column, row

LONGEST_SHOWN = 600
MOST_OWN_LISTED = 10_000
"""Of constraints that are not clues, such as blocks. Qt visits every row whenever one is added."""


class ClueList(QWidget):
    def __init__(self, workspace: Workspace, view: View, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._view, self._scene = workspace, view, Scene(workspace.model)
        self.listed: list[Constraint | None] = []
        """One for each row; None is the heading of the tries, or stands for those that are `_unlisted`."""
        self._unlisted = 0
        self._wordings: dict[str, str] = {}
        self._shown: object = None
        self.rows = RowList(self, view.clues_heading, self._row_at, wraps=True)
        self.rows.toggled.connect(self._tick_or_strike)
        self.rows.removed.connect(self._remove)
        self.rows.opened.connect(self._open)
        self.rows.tapped.connect(self._strike)
        self.rows.dragged.connect(self._move)
        self.rows.pointed.connect(self._point_at)
        self.rows.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.rows.customContextMenuRequested.connect(self._pop_up)
        self.clue_actions = [
            action(self, "&Edit the clue…", lambda: self._edit(self.rows.current), "F2"),
            action(self, "&Switch it on or off", lambda: self._toggle(self.rows.current)),
            action(self, "Move it &up", partial(self._nudge, -1), "Alt+Up"),
            action(self, "Move it do&wn", partial(self._nudge, 1), "Alt+Down"),
            action(self, "Con&firm its reading", lambda: self._confirm(self.rows.current)),
            action(self, "&Delete it", lambda: self._remove(self.rows.current)),
        ]
        self.strike = action(self, "Stri&ke it out, or back in", lambda: self._strike(self.rows.current))
        self.clear_tries = action(self, "&Clear my tries", self._clear_tries, "Ctrl+K")
        self.keep_tries = action(self, "Make my tries into c&lues", self._keep_tries)
        self.keep_tries.setIconText("Make them clues")
        self._for_tries = QWidget(self)
        buttons = (action_button(self._for_tries, each, wide=True) for each in (self.clear_tries, self.keep_tries))
        # Under a board, height is what is scarce.
        inner, outer = (column, row) if view.board_shows_constraints else (row, column)
        self._for_tries.setLayout(inner(*buttons))
        self.setLayout(outer(self.rows, self._for_tries, grow=self.rows))
        self.rows.selectionModel().currentChanged.connect(self._enable)
        workspace.document.opened.connect(self._start_at_the_top)

    def _start_at_the_top(self) -> None:
        self.rows.selectionModel().clear()
        self.rows.scrollToTop()

    def show_scene(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if scene.model is not before.model or not self.listed:
            self.listed = self._listing(scene)
            if scene.model.scope() is not before.model.scope():
                self._wordings = {}
        if (shown := self._all_that_rows_show(scene)) != self._shown:
            self._shown = shown
            self.rows.show_rows(len(self.listed))
        self._enable()
        if scene.cited and scene.cited != before.cited:
            self._reveal(scene.cited)
        elif len(scene.model.constraints) == len(before.model.constraints) + 1:
            old = set(before.model.puzzle.clues)
            self._reveal({number for number, clue in enumerate(scene.model.puzzle.clues, 1) if clue not in old})

    def _all_that_rows_show(self, scene: Scene) -> object:
        marks = (scene.cited, scene.badges, scene.used_up, scene.struck)
        return scene.model, scene.playing, marks, self._workspace.show_rules

    def _listing(self, scene: Scene) -> list[Constraint | None]:
        is_on_board = self._view.board_shows_constraints
        clues: list[Constraint | None] = []
        tries: list[Constraint | None] = []
        for constraint in scene.model.constraints:
            if isinstance(constraint.name, int) or not is_on_board:
                (tries if constraint.trial else clues).append(constraint)
        own = len(scene.model.constraints) - len(scene.model.puzzle.clues)
        self._unlisted = 0 if is_on_board else max(0, own - MOST_OWN_LISTED)
        if self._unlisted:
            clues[MOST_OWN_LISTED:own] = [None]
        return [*clues, None, *tries] if tries and not scene.playing else clues

    def _reveal(self, names: Collection[Name]) -> None:
        indexes = [index for index, constraint in enumerate(self.listed) if constraint and constraint.name in names]
        if indexes and self.rows.hovered is None:
            self.rows.reveal(indexes[0])

    def _enable(self) -> None:
        chosen = self._at(self.rows.current)
        edit, toggle, up, down, confirm, delete = self.clue_actions
        for each in (toggle, delete):
            each.setEnabled(chosen is not None)
        for each in (edit, up, down):
            each.setEnabled(chosen is not None and isinstance(chosen.name, int))
        confirm.setEnabled(bool(chosen and self._doubt(chosen)))
        self.strike.setEnabled(chosen is not None and self._scene.playing)
        has_tries = any(constraint and constraint.trial for constraint in self.listed[-1:])
        for each in (self.clear_tries, self.keep_tries):
            each.setEnabled(has_tries)
        self._for_tries.setVisible(has_tries)

    def _at(self, index: int | None) -> Constraint | None:
        return self.listed[index] if index is not None and 0 <= index < len(self.listed) else None

    def _row_at(self, index: int) -> Row:
        if not (constraint := self._at(index)):
            is_gap = self._unlisted and index == MOST_OWN_LISTED
            return Row(f"And {self._unlisted:,} more" if is_gap else "My tries", is_heading=True)
        scene, name = self._scene, constraint.name
        badge, reading = scene.badges.get(name), self._reading(constraint)
        if doubt := self._doubt(constraint):
            # A clash still shows, in the tint of the row.
            badge, reading = (
                ("in doubt", "rests_on"),
                f"{reading}\n{doubt}\nRight-click it to confirm or edit it.".strip(),
            )
        is_spent = scene.is_struck_out(name)
        return Row(
            " ".join(self._words(constraint)[:LONGEST_SHOWN].split()),
            number=str(name) if isinstance(name, int) and not constraint.trial else "",
            detail=self._detail(constraint),
            badge=badge,
            ticked=None if scene.playing and constraint.enabled else constraint.enabled,
            tone=self._tone(name),
            ink="muted" if is_spent or not constraint.enabled else "text",
            struck=is_spent,
            removable=not scene.playing,
            tooltip=reading if constraint.term else "This clue has no rule yet. Double-click it to give it one.",
        )

    def _detail(self, constraint: Constraint) -> str:
        if not self._workspace.show_rules or not constraint.formula:
            return ""
        return f"{self._reading(constraint)}\n{constraint.formula.text}".strip()

    def _doubt(self, constraint: Constraint) -> str:
        return self._scene.model.puzzle.clues[constraint.name - 1].doubt if isinstance(constraint.name, int) else ""

    def _confirm(self, index: int) -> None:
        constraint, document = self._at(index), self._workspace.document
        if constraint and isinstance(constraint.name, int):
            clue = replace(document.puzzle.clues[constraint.name - 1], doubt="")
            document.apply(
                edits.with_clue_replaced(document.puzzle, constraint.name, clue), f"confirm {constraint.label}"
            )

    def _tone(self, name: Name) -> str:
        if name in self._scene.cited:
            return "rests_on"
        _, tone = self._scene.badges.get(name, ("", ""))
        return tone if tone == "conflict" else ""

    def _reading(self, constraint: Constraint) -> str:
        """What the clue's rule says, where that is not its very text."""
        if not constraint.formula or not constraint.text:
            return ""
        words = self._rule_words(constraint.formula)
        return "" if words in ("", constraint.text) else f"Read as: {words}"

    def _words(self, constraint: Constraint) -> str:
        if constraint.formula and not constraint.text and isinstance(constraint.name, int):
            return self._rule_words(constraint.formula)
        return self._scene.model.wording.constraint(constraint)

    def _rule_words(self, formula: Formula) -> str:
        if formula.text not in self._wordings:
            self._wordings[formula.text] = self._scene.model.wording.rule(formula)
        return self._wordings[formula.text]

    def _strike(self, index: int) -> None:
        constraint = self._at(index)
        if constraint and self._scene.playing:
            puzzle = jottings.with_strike_toggled(self._workspace.model, constraint)
            self._workspace.document.apply(puzzle, f"strike {constraint.label}")

    def _open(self, index: int) -> None:
        if QApplication.mouseButtons():
            # The first click of the two was not meant as a stroke.
            self._strike(index)
        self._edit(index)

    def _point_at(self, index: int | None) -> None:
        self._workspace.point_at(self._at(index))

    def _tick_or_strike(self, index: int) -> None:
        """Space strikes a clue that has no box to tick."""
        if self.rows.row_at(index).ticked is None:
            self._strike(index)
        else:
            self._toggle(index)

    def _toggle(self, index: int) -> None:
        if constraint := self._at(index):
            puzzle = self._workspace.model.switched({constraint.name}, not constraint.enabled)
            self._workspace.document.apply(puzzle, f"{'untick' if constraint.enabled else 'tick'} {constraint.label}")

    def _remove(self, index: int) -> None:
        if constraint := self._at(index):
            self._workspace.document.apply(
                self._workspace.model.removed({constraint.name}), f"delete {constraint.label}"
            )

    def _edit(self, index: int) -> None:
        if constraint := self._at(index):
            self._view.edit_clue(constraint)

    def _nudge(self, by: int) -> None:
        self._move(self.rows.current, self.rows.current + by)

    def _move(self, index: int, target: int) -> None:
        moved, there = self._at(index), self._at(target)
        if not (moved and there and moved.trial == there.trial):
            return
        if isinstance(moved.name, int) and isinstance(there.name, int):
            document = self._workspace.document
            document.apply(edits.with_clue_moved(document.puzzle, moved.name, there.name), f"move {moved.label}")
            self.rows.go_to(target)

    def _clear_tries(self) -> None:
        self._workspace.document.apply(edits.without_tries(self._workspace.document.puzzle), "clear tries")

    def _keep_tries(self) -> None:
        self._workspace.document.apply(
            edits.with_tries_as_clues(self._workspace.document.puzzle), "make tries into clues"
        )

    def _pop_up(self, point: QPoint) -> None:
        if self._at(self.rows.current):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addActions([self.strike, *self.clue_actions])
            menu.popup(self.rows.viewport().mapToGlobal(point))
