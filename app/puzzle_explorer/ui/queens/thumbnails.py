"""A list of solutions as small boards."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from puzzle_explorer.queens.board import Board, queens_of
from puzzle_explorer.ui.queens.boards import shapes
from puzzle_explorer.ui.queens.boards.plot import draw_plot
from puzzle_explorer.ui.widgets.stock import scaled
from puzzle_explorer.ui.widgets.theme import colours_of

ROWS = Qt.ItemDataRole.UserRole
LARGEST_CHEQUERED = 30
WIDTH_IN_LINES = 5.2
MARGIN = 4


class _Thumbnail(QStyledItemDelegate):
    def __init__(self, view: "Thumbnails") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._view.gridSize()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        view, colours, rows = self._view, colours_of(self._view), index.data(ROWS)
        board, is_shown = view.board, index == view.currentIndex()
        whole = QRectF(view.visualRect(index)).adjusted(MARGIN, MARGIN, -MARGIN, 0)
        frame = QRectF(whole.x(), whole.y(), whole.width(), whole.width())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        font = scaled(view.font(), 0.85, is_shown)
        painter.setFont(font)
        if (excess := painter.fontMetrics().horizontalAdvance(index.data()) / (whole.width() + MARGIN)) > 1:
            painter.setFont(scaled(font, 1 / excess, is_shown))
        painter.setPen(QColor(colours.accent if is_shown else colours.muted))
        below = whole.adjusted(-MARGIN, frame.height(), MARGIN, 0)
        painter.drawText(below, Qt.AlignmentFlag.AlignCenter, index.data())
        painter.setPen(shapes.pen(colours.accent, 4) if is_shown else shapes.pen(colours.line, 2))
        painter.drawRoundedRect(frame, 1, 1)
        painter.fillRect(frame, QColor(colours.well))
        if rows:
            painter.translate(frame.topLeft())
            painter.scale(frame.width() / board.size, frame.width() / board.size)
            if board.size <= LARGEST_CHEQUERED:
                shapes.draw_ground(painter, board, colours)
                shapes.draw_dots(painter, queens_of(rows), shapes.inks_on_board(colours).text, 0.7)
            else:
                draw_plot(painter, rows, colours.text)
        painter.restore()


class Thumbnails(QListView):
    picked = Signal(object)
    """The place of the solution that the user chose."""
    scrolled = Signal()

    def __init__(self, shelf: QAbstractListModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.board = Board(0)
        self._shelf, self._place = shelf, -1
        self.setModel(shelf)
        self.setItemDelegate(_Thumbnail(self))
        self.setProperty("role", "flat")
        self.setAccessibleName("Solutions")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setGridSize(QSize(100, 120))
        self.verticalScrollBar().valueChanged.connect(self.scrolled)
        self.selectionModel().currentChanged.connect(self._pick)

    def _room(self) -> int:
        """The width beside the scroll bar, whether or not it shows."""
        return self.maximumViewportSize().width() - self.verticalScrollBar().sizeHint().width() - 2

    def _across(self) -> int:
        return max(1, int(self._room() / (WIDTH_IN_LINES * self.fontMetrics().height())))

    def in_view(self) -> range:
        """The places that the viewport has room for, whether or not they are filled."""
        top, height = self.verticalScrollBar().value(), self.gridSize().height()
        return range(top // height * self._across(), ((top + self.viewport().height()) // height + 1) * self._across())

    def show_place(self, place: int) -> None:
        if self.currentIndex().row() != place and place < self._shelf.rowCount():
            self._place = place
            self.setCurrentIndex(self._shelf.index(place))
        self.viewport().update()

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and index.row() != self._place:
            self._place = index.row()
            self.picked.emit(self._place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = max(20, self._room() // self._across())
        self.setGridSize(QSize(width, width + self.fontMetrics().height()))
        super().resizeEvent(event)
        self.scrolled.emit()
