"""The tree of a search. The path to the present node is open, and finished branches are folded."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from puzzle_explorer.language.prose import counted
from puzzle_explorer.queens.search.backtracking import Node
from puzzle_explorer.queens.search.log import Branch, SearchLog
from puzzle_explorer.queens.wording.naming import Naming
from puzzle_explorer.ui.widgets.theme import colours_of

NUMBER = Qt.ItemDataRole.UserRole
INDENT = 12


def _outcome(branch: Branch) -> str:
    if branch.solutions:
        return f"✓ {branch.solutions:,}"
    return f"✗ {counted(branch.nodes, 'node')}" if branch.is_over else ""


class SearchTree(QTreeWidget):
    picked = Signal(object)
    """The number of the node that the user chose."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._log, self._position, self._is_growing = SearchLog(), 0, False
        self._name: Naming
        self.setProperty("role", "flat")
        self.setAccessibleName("Search tree")
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.itemExpanded.connect(self._unfold)
        self.currentItemChanged.connect(self._pick)

    def grow(self, log: SearchLog, position: int, name: Naming) -> None:
        """Show the tree as it stood at the position."""
        self._log, self._position, self._is_growing = log, position, True
        self._name = name
        self.clear()
        move = log.move_at(position)
        path: list[Node] = move.node.path() if move else []
        self.setIndentation(max(2, min(INDENT, self.viewport().width() // 3 // max(1, len(path)))))
        item = self.invisibleRootItem()
        self._unfold(item)
        for node in path:
            item.setExpanded(True)
            item = item.child(node.option - 1) or item
        if path:
            self.setCurrentItem(item)
        self._is_growing = False

    def _unfold(self, item: QTreeWidgetItem) -> None:
        if item.childCount():
            return
        colours = colours_of(self)
        for branch in self._log.branches(item.data(0, NUMBER) or 0, self._position):
            child = QTreeWidgetItem(item, [self._name.square(branch.node.queen), _outcome(branch)])
            child.setData(0, NUMBER, branch.node.number)
            child.setToolTip(1, f"{counted(branch.nodes, 'node')}, {counted(branch.solutions, 'solution')}")
            child.setForeground(1, QColor(colours.settled if branch.solutions else colours.muted))
            if branch.is_over and not branch.solutions:
                child.setForeground(0, QColor(colours.muted))
            if branch.nodes > 1:
                child.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)

    def _pick(self, item: QTreeWidgetItem | None) -> None:
        if item and not self._is_growing:
            self.picked.emit(item.data(0, NUMBER))
