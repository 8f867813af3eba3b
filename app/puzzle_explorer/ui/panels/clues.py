"""The list of constraints, with the user's tries under it."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from puzzle_explorer.core import edits
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList
from puzzle_explorer.ui.widgets.stock import action, action_button, column, row

LONGEST_SHOWN = 600


class ClueList(QWidget):
    def __init__(self, workspace: Workspace, view: View, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._view, self._scene = workspace, view, Scene(workspace.model)
        self.listed: list[Constraint | None] = []
        """One for each row; None is the heading of the tries."""
        self._wordings: dict[str, str] = {}
        self.rows = RowList(self, view.clues_heading, self._row_at, wraps=True)
        self.rows.toggled.connect(self._toggle)
        self.rows.removed.connect(self._remove)
        self.rows.opened.connect(self._edit)
        self.rows.dragged.connect(self._move)
        self.rows.pointed.connect(self._point_at)
        self.rows.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.rows.customContextMenuRequested.connect(self._pop_up)
        self.clue_actions = [
            action(self, "&Edit the clue…", lambda: self._edit(self.rows.current), "F2"),
            action(self, "&Switch it on or off", lambda: self._toggle(self.rows.current)),
            action(self, "Move it &up", partial(self._nudge, -1), "Alt+Up"),
            action(self, "Move it do&wn", partial(self._nudge, 1), "Alt+Down"),
            action(self, "&Delete it", lambda: self._remove(self.rows.current)),
        ]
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

    def show_scene(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if scene.model is not before.model or not self.listed:
            constraints = scene.model.constraints
            if self._view.board_shows_constraints:
                constraints = tuple(c for c in constraints if isinstance(c.name, int))
            tries = [c for c in constraints if c.trial and not scene.playing]
            self.listed = [*(c for c in constraints if not c.trial), *([None, *tries] if tries else [])]
            self._wordings = self._wordings if scene.model.scope() is before.model.scope() else {}
        self.rows.show_rows(len(self.listed))
        self._enable()
        if scene.cited and scene.cited != before.cited:
            self._reveal([k for k, c in enumerate(self.listed) if c and c.name in scene.cited])
        elif len(scene.model.constraints) == len(before.model.constraints) + 1:
            old = set(before.model.puzzle.clues)
            clues = scene.model.puzzle.clues
            numbered = ((k, c.name) for k, c in enumerate(self.listed) if c and isinstance(c.name, int))
            self._reveal([k for k, number in numbered if clues[number - 1] not in old])

    def _reveal(self, indexes: list[int]) -> None:
        if indexes and self.rows.hovered is None:
            self.rows.reveal(indexes[0])

    def _enable(self) -> None:
        chosen = self._at(self.rows.current)
        edit, toggle, up, down, delete = self.clue_actions
        for each in (toggle, delete):
            each.setEnabled(chosen is not None)
        for each in (edit, up, down):
            each.setEnabled(chosen is not None and isinstance(chosen.name, int))
        has_tries = bool(self.listed) and (last := self.listed[-1]) is not None and last.trial
        for each in (self.clear_tries, self.keep_tries):
            each.setEnabled(has_tries)
        self._for_tries.setVisible(has_tries)

    def _at(self, index: int | None) -> Constraint | None:
        return self.listed[index] if index is not None and 0 <= index < len(self.listed) else None

    def _row_at(self, index: int) -> Row:
        if not (constraint := self._at(index)):
            return Row("My tries", is_heading=True)
        scene, model, name = self._scene, self._scene.model, constraint.name
        rule, badge = constraint.formula.text if constraint.formula else "", scene.badges.get(name)
        if constraint.formula and constraint.text and rule not in self._wordings:
            self._wordings[rule] = model.wording.rule(constraint.formula)
        reads = self._wordings.get(rule) if constraint.text else ""
        reading = f"Read as: {reads}" if reads and reads != constraint.text else ""
        text = " ".join(model.wording.constraint(constraint)[:LONGEST_SHOWN].split())
        is_spent = name in scene.used_up and name not in scene.cited
        return Row(
            text,
            number=str(name) if isinstance(name, int) and not constraint.trial else "",
            detail="\n".join(filter(None, (reading, rule))) if self._workspace.show_rules else "",
            badge=badge,
            ticked=None if scene.playing and constraint.enabled else constraint.enabled,
            tone="rests_on" if name in scene.cited else "conflict" if badge and badge[1] == "conflict" else "",
            ink="muted" if is_spent or not constraint.enabled else "text",
            struck=is_spent,
            removable=not scene.playing,
            tooltip=reading if constraint.term else "This clue has no rule yet. Double-click it to give it one.",
        )

    def _point_at(self, index: int | None) -> None:
        self._workspace.point_at(self._at(index))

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
            menu.addActions(self.clue_actions)
            menu.popup(self.rows.viewport().mapToGlobal(point))
