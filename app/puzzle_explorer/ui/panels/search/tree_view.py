"""The tree of a search on the screen. It keeps the end of the path in sight, and can be zoomed and dragged."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QFont, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QToolTip, QWidget

from puzzle_explorer.core.search.log import SearchLog
from puzzle_explorer.language.prose import capital, counted
from puzzle_explorer.state.search_tree import Spot
from puzzle_explorer.ui.panels.search.drawing import TreeDrawing, zoom_to_fit
from puzzle_explorer.ui.widgets.stock import tip
from puzzle_explorer.ui.widgets.theme import colours_of

LEAST_ZOOM, MOST_ZOOM, ZOOM_STEP = 0.1, 2.5, 1.3
WHEEL_NOTCH = 120


class TreeView(QAbstractScrollArea):
    """Up goes to a node's parent, Down to its first child, and Left and Right to its siblings."""

    picked = Signal(object)
    """The node that the user chose."""
    zoomed = Signal(object)
    """The factor by which the user wants the nodes larger."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.zoom = 1.0
        self.fits_every_level = False
        self._log: SearchLog | None = None
        self._position = self._focus = 0
        self._drawing: TreeDrawing | None = None
        self._pressed_at: QPoint | None = None
        self._is_dragging = False
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, 60)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def show_tree(self, log: SearchLog | None, position: int = 0, focus: int = 0) -> None:
        """The tree as it stood at the position, with the path to `focus`."""
        if (log, position, focus) != (self._log, self._position, self._focus):
            self._log, self._position, self._focus = log, position, focus
            self._lay_out()

    def set_zoom(self, zoom: float) -> None:
        self.zoom = zoom
        self._lay_out()

    def _lay_out(self) -> None:
        self._drawing = None
        self.viewport().update()
        if not self._log or not self.isVisible():
            return
        font = QFont(self.font())
        font.setPixelSize(self.fontInfo().pixelSize())
        # The room is the same with and without scroll bars, or else their coming and going would never settle.
        room = QSizeF(self.width() - self.verticalScrollBar().sizeHint().width(), self.height() - 1)
        zoom = min(self.zoom, zoom_to_fit(self._log, room.height(), font)) if self.fits_every_level else self.zoom
        self._drawing = TreeDrawing(self._log, self._position, self._focus, room, font, zoom)
        self._follow(self._drawing)

    def _follow(self, drawing: TreeDrawing) -> None:
        wanted, view = drawing.focus_rect(), self.viewport().size()
        for bar, whole, seen, start, end in (
            (self.horizontalScrollBar(), drawing.size.width(), view.width(), wanted.left(), wanted.right()),
            (self.verticalScrollBar(), drawing.size.height(), view.height(), wanted.top(), wanted.bottom()),
        ):
            bar.setRange(0, max(0, int(whole) - seen))
            bar.setPageStep(seen)
            bar.setSingleStep(self.fontMetrics().height())
            bar.setValue(round(min(max(bar.value(), end - seen), start)))

    @property
    def drawing(self) -> TreeDrawing | None:
        return self._drawing

    @property
    def _offset(self) -> QPoint:
        return QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())

    def _spot_at(self, point: QPoint) -> Spot | None:
        return self._drawing.spot_at(QPointF(point + self._offset)) if self._drawing else None

    def _words(self, log: SearchLog, spot: Spot) -> str:
        move = log.placing(spot.node)
        what = capital(log.space.option_words(move.option, move.choice))
        if spot.siblings > 1:
            what = f"{spot.siblings} options for {log.space.choices[move.choice].name}"
        found = f"{counted(spot.nodes, log.space.piece)} placed, {counted(spot.solutions, 'solution')}"
        return f"{what}\nFrom here: {found}\n{'Click to unfold it' if spot.is_folded else 'Click to see its board'}"

    # Events

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.FontChange):
            self._lay_out()
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._log:
            spot = self._spot_at(event.pos())
            QToolTip.showText(event.globalPos(), tip(self._words(self._log, spot)) if spot and spot.node else "", self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawing:
            with QPainter(self.viewport()) as painter:
                painter.translate(-self._offset)
                self._drawing.paint(painter, colours_of(self))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._is_dragging = event.position().toPoint() + self._offset, False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            return
        offset = self._pressed_at - event.position().toPoint()
        self._is_dragging |= (offset - self._offset).manhattanLength() >= QApplication.startDragDistance()
        if self._is_dragging:
            self.horizontalScrollBar().setValue(offset.x())
            self.verticalScrollBar().setValue(offset.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = None
        if not self._is_dragging:
            spot = self._spot_at(event.position().toPoint())
            self.picked.emit(spot.node if spot else self._focus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoomed.emit(ZOOM_STEP ** (event.angleDelta().y() / WHEEL_NOTCH))
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoomed.emit(1 / ZOOM_STEP if key == Qt.Key.Key_Minus else ZOOM_STEP)
        elif self._log and key in (neighbours := self._neighbours(self._log)):
            self.picked.emit(neighbours[key])
        else:
            event.ignore()

    def _neighbours(self, log: SearchLog) -> dict[Qt.Key, int]:
        focus, parent = self._focus, log.parent(self._focus)
        children = [branch.node for branch in log.branches(focus, self._position)]
        siblings = [branch.node for branch in log.branches(parent, self._position)] if focus else []
        return {
            Qt.Key.Key_Up: parent,
            Qt.Key.Key_Down: min(children, default=focus),
            Qt.Key.Key_Left: max((node for node in siblings if node < focus), default=focus),
            Qt.Key.Key_Right: min((node for node in siblings if node > focus), default=focus),
        }
