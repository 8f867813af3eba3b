"""The panel with the board's size, its rules, and what is drawn over it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from puzzle_explorer.queens.edits import with_board
from puzzle_explorer.ui.queens.boards.board import PAINT
from puzzle_explorer.ui.queens.boards.chart import queens_model
from puzzle_explorer.ui.queens.boxes import RULE_NAMES, check_box, size_box
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import Segments, action, action_button, column, holder, label, message, row


class Settings(QWidget):
    toggled = Signal()
    """The heat map or the attack lines were switched."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.heat_map = action(self, "Heat map", self.toggled.emit, checkable=True)
        self.attack_lines = action(self, "Attack lines under the pointer", self.toggled.emit, checkable=True)
        self.edit_regions = action(self, "Edit regions…", self._edit_regions)
        self.paint = action(self, "Paint regions", self._pick_brush, checkable=True)
        self.classic_rules = action(self, "Classic rules", self._ask_to_drop_regions)
        self.options = [self.heat_map, self.attack_lines, self.edit_regions, self.paint, self.classic_rules]
        for option in self.heat_map, self.attack_lines:
            option.setChecked(True)
        self.paint.setToolTip("Drag out of a region to extend it")
        self.edit_regions.setToolTip("Paint the regions afresh, paste rows of letters, or change the size")
        self.size_box, self.rules = size_box(self), Segments(self, RULE_NAMES)
        tools = (action_button(self, each, wide=True) for each in (self.paint, self.edit_regions))
        self._region_tools, self._heat_box = holder(self, row(*tools)), check_box(self, self.heat_map)
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for line, (name, field) in enumerate((("Size", self.size_box), ("Rules", self.rules))):
            grid.addWidget(label(self, name), line, 0)
            grid.addWidget(field, line, 1)
        heading = label(self, "Board", bold=True)
        self.setLayout(column(heading, grid, self._region_tools, self._heat_box, check_box(self, self.attack_lines)))
        self.size_box.valueChanged.connect(self._resize)
        self.rules.chosen.connect(self._switch_rules)
        workspace.keep_to_explore(self.heat_map, self._heat_box)
        workspace.analysis.restarted.connect(self._show)
        workspace.tool_changed.connect(self._show)

    def _resize(self, size: int) -> None:
        if size != (model := queens_model(self._workspace.model)).size:
            self._workspace.document.apply(with_board(model, size), "change size")
            self._show()

    def _switch_rules(self, index: int) -> None:
        (self.edit_regions if index else self.classic_rules).trigger()
        self._show()

    def _edit_regions(self) -> None:
        from puzzle_explorer.ui.queens.dialogs import RegionsDialog

        RegionsDialog(self._workspace, self).open()

    def _ask_to_drop_regions(self) -> None:
        detail = "Only Undo brings them back. To keep this puzzle in the Library and begin another, choose New."
        choices = [("Take them off", self._drop_regions)]
        message(self, "Take the regions off this board?", detail, choices, is_risky=True)

    def _drop_regions(self) -> None:
        model = queens_model(self._workspace.model)
        self._workspace.document.apply(with_board(model, model.size), "drop regions")

    def _pick_brush(self) -> None:
        self._workspace.pick_tool(PAINT if self.paint.isChecked() else "")

    def _show(self) -> None:
        workspace, puzzle = self._workspace, queens_model(self._workspace.model).puzzle
        has_regions = bool(puzzle.regions)
        self.size_box.setValue(puzzle.size)
        self.size_box.setEnabled(not has_regions)
        self.size_box.setToolTip("With regions, change the size under “Edit regions”" if has_regions else "")
        self.rules.show_index(has_regions)
        self._region_tools.setVisible(has_regions)
        for each in self.paint, self.classic_rules:
            each.setEnabled(has_regions)
        self.paint.setChecked(workspace.tool == PAINT)
        if workspace.tool == PAINT and not has_regions:
            workspace.pick_tool("")
