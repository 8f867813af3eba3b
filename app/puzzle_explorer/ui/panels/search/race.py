"""The three strategies side by side, each with a tree of its own."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzle_explorer.core.search.backtracking import Action
from puzzle_explorer.core.search.log import SearchLog
from puzzle_explorer.core.search.space import Strategy
from puzzle_explorer.language.prose import counted
from puzzle_explorer.ui.panels.search.tree_view import TreeView
from puzzle_explorer.ui.widgets.stock import ElidedLabel, column, frame, restyle, row

ZOOM_OF_A_LANE = 0.3
ROOM_AROUND_A_NAME = 16


class Race(QWidget):
    """A click on a lane puts its strategy on the board."""

    chosen = Signal(object)
    """The strategy that the user wants on the board."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.trees = {strategy: TreeView(self, f"Search tree: {strategy.value}") for strategy in Strategy}
        self.scores = {strategy: ElidedLabel(self, "muted") for strategy in Strategy}
        self._names = {strategy: ElidedLabel(self) for strategy in Strategy}
        lanes = row()
        for strategy, tree in self.trees.items():
            tree.fits_every_level = True
            tree.picked.connect(partial(self._choose, strategy))
            for text in (self._names[strategy], self.scores[strategy]):
                text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            lane = frame(self)
            lane.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            lane.setLayout(column(self._names[strategy], tree, self.scores[strategy], margin=4, spacing=0, grow=tree))
            lanes.addWidget(lane, 1)
        self.setLayout(lanes)
        self.set_zoom(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Narrow lanes go by the first words of their names."""
        widest = max(self.fontMetrics().horizontalAdvance(strategy.value) for strategy in Strategy)
        has_room = self.width() / len(Strategy) > widest + ROOM_AROUND_A_NAME
        for strategy, name in self._names.items():
            name.show_text(strategy.value if has_room else strategy.value.split()[0])

    def _choose(self, strategy: Strategy, _node: int) -> None:
        self.chosen.emit(strategy)

    def set_zoom(self, zoom: float) -> None:
        for tree in self.trees.values():
            tree.set_zoom(ZOOM_OF_A_LANE * zoom)

    def show_race(self, logs: Mapping[Strategy, SearchLog], nodes: int, on_board: Strategy) -> None:
        for strategy, tree in self.trees.items():
            restyle(self._names[strategy], ink="accent" if strategy is on_board else "")
            if not (log := logs.get(strategy)):
                tree.show_tree(None)
                self.scores[strategy].show_text("")
                continue
            position = log.after_nodes(nodes)
            move = log.move_at(position)
            tree.show_tree(log, position, move.node)
            is_over = move.action is Action.END
            self.scores[strategy].show_text(f"{'✓ ' if is_over else ''}{counted(move.solutions, 'solution')}")
            restyle(self.scores[strategy], ink="settled" if is_over else "muted")
