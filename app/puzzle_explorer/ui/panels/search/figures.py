"""What each strategy costs, as bars and numbers, beside the buttons that choose one."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from puzzle_explorer.core.search.log import Effort, SearchLog
from puzzle_explorer.core.search.space import Strategy
from puzzle_explorer.core.search.watching import effort_words
from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.prose import capital
from puzzle_explorer.ui.widgets.stock import label, tip
from puzzle_explorer.ui.widgets.theme import colours_of

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Bar(QWidget):
    """A strategy's whole search, and the part of it that has been shown."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._shares = (0.0, 0.0)

    def show_shares(self, whole: float, shown: float) -> None:
        if (whole, shown) != self._shares:
            self._shares = whole, shown
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(20, 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, thickness = colours_of(self), 0.75 * self.fontInfo().pixelSize()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in zip(self._shares, (colours.faint, colours.accent), strict=True):
                length = max(2.0, share * self.width()) if share else 0
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(QRectF(0, (self.height() - thickness) / 2, length, thickness), 3, 3)


class Figures(QWidget):
    """`variants` names the strategies, and then the race between them."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, variants: Sequence[str]) -> None:
        super().__init__(parent)
        self.buttons = [QRadioButton(name, self) for name in variants]
        self.costs = {strategy: (label(self), label(self)) for strategy in Strategy}
        self._bars = {strategy: _Bar(self) for strategy in Strategy}
        self._heading = label(self, ink="muted")
        table, group = QGridLayout(self), QButtonGroup(self)
        self._table = table
        table.setContentsMargins(0, 0, 0, 0)
        table.setVerticalSpacing(0)
        table.setHorizontalSpacing(10)
        table.setColumnStretch(1, 1)
        table.addWidget(self._heading, 0, 0, 1, 2)
        headings = {"to solve": "Up to the first solution", "in all": "To try everything. A + means “at least”."}
        for place, (heading, meaning) in enumerate(headings.items(), 2):
            text = label(self, heading, ink="muted")
            text.setToolTip(meaning)
            table.addWidget(text, 0, place, _RIGHT)
        for index, each in enumerate(self.buttons):
            group.addButton(each, index)
            table.addWidget(each, index + 1, 0)
        for line, strategy in enumerate(Strategy, 1):
            table.addWidget(self._bars[strategy], line, 1)
            for place, cost in enumerate(self.costs[strategy], 2):
                table.addWidget(cost, line, place, _RIGHT)
        group.idClicked.connect(self._choose)

    def _choose(self, index: int) -> None:
        self.chosen.emit(index)

    def show_logs(
        self, logs: Mapping[Strategy, SearchLog], efforts: Mapping[Strategy, Effort], shown: Mapping[Strategy, int]
    ) -> None:
        """`efforts` are the figures to tell. `shown` has the nodes placed so far by the strategies on display."""
        most = max([1, *(log.effort().nodes for log in logs.values())])
        for strategy, choice in zip(Strategy, self.buttons, strict=False):
            effort = efforts.get(strategy)
            self._bars[strategy].show_shares(effort.nodes / most if effort else 0, shown.get(strategy, 0) / most)
            for cost, words in zip(self.costs[strategy], effort_words(effort) if effort else ("", ""), strict=True):
                cost.setText(words)
            if log := logs.get(strategy):
                choice.setToolTip(tip(log.space.strategy_words(strategy)))
                self._heading.setText(f"{capital(plural(log.space.piece))} placed")
        # A figure that has grown a digit would be cut until the next turn of the event loop.
        self._table.activate()
