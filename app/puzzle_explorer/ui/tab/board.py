"""A painted board: one drawing, shared with paper, and one widget that gives it pointer, keyboard and zoom."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFocusEvent,
    QFont,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QScrollArea, QToolTip, QWidget

from puzzle_explorer.core.results import Cell, Fact
from puzzle_explorer.language.prose import capital
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.tab.step_motion import StepMotion
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import tip
from puzzle_explorer.ui.widgets.theme import Colours, colours_of

MOST_ZOOM = 6.0
LEAST_ZOOM = 0.3
MILLISECONDS_FOR_RESULTS = 50
"""After an edit the board waits this long for its results, so that it need not be painted twice."""

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class Drawing(ABC):
    """A board laid out within `size`, from the top left corner. Give fonts a pixel size, so that paper scales them."""

    size: QSizeF
    breaks: Sequence[float] = ()
    """Heights at which paper may cut it between pages. Without any, it is scaled to fit one."""

    @abstractmethod
    def paint(self, painter: QPainter, scene: Scene, colours: Colours, hover: Cell | None = None) -> None:
        """On screen the painter is clipped to what needs painting."""

    def cell_at(self, point: QPointF) -> Cell | None:
        return None

    def rect_of(self, cell: Cell) -> QRectF | None:
        """None for a cell that this drawing does not have."""
        return None

    def neighbour(self, cell: Cell | None, right: int, down: int) -> Cell | None:
        """Where an arrow key leads; from None, the first cell."""
        return None


class Board(QWidget):
    """Left click, Space or Enter places; right click or X rules out; ? asks; dragging with Space held pans.

    A subclass supplies `lay_out`, and overrides `act` or the mouse events for tools of its own.
    """

    panned = Signal(object)
    revealed = Signal(object)
    outgrown = Signal()
    """The least size may have changed."""
    lays_out_constraints = True
    """False where the drawing stays the same from one set of constraints to the next."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.scene = workspace.scene
        self.hover: Cell | None = None
        self.zoom = 1.0
        self._drawing: Drawing | None = None
        self._shows_cursor = False
        self._space: bool | None = None
        """None unless Space is down, and then whether the pointer has panned."""
        self._grip: QPoint | None = None
        self._late = QTimer(self, singleShot=True, interval=MILLISECONDS_FOR_RESULTS)
        self._late.timeout.connect(self.update)
        self.motion = StepMotion(self, self._paint_scene)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName("Board")

    def lay_out(self, room: QSizeF, font: QFont) -> Drawing:
        """The drawing of `self.scene.model`."""
        raise NotImplementedError

    def least_size(self) -> QSizeF:
        """Below this the board is not readable, and scrolls instead."""
        return QSizeF(100, 100)

    def act(self, cell: Cell, places: bool) -> None:
        self.workspace.click([Fact(cell, places)])

    def describe(self, cell: Cell) -> str:
        """The cell and its state, for screen readers."""
        state = self.scene.own.get(cell, self.scene.known.get(cell))
        model = self.scene.model
        if state is None and self.scene.pencilled and cell in self.scene.ghosts:
            return f"In pencil: {model.wording.fact(Fact(cell, self.scene.ghosts[cell]))}"
        return capital(f"{model.wording.cell(cell)}: open" if state is None else model.wording.fact(Fact(cell, state)))

    def tooltip(self, cell: Cell) -> str:
        return self.workspace.reason(cell)

    @property
    def drawing(self) -> Drawing:
        if self._drawing is None:
            font = QFont(self.font())
            font.setPixelSize(self.fontInfo().pixelSize())
            self._drawing = self.lay_out(QSizeF(self.size()) / self.zoom, font)
        return self._drawing

    def invalidate(self) -> None:
        """Lay the board out again."""
        self._drawing, self.hover = None, None
        self.motion.finish()
        self.outgrown.emit()
        self.update()

    def shows_already(self, scene: Scene) -> bool:
        return scene == self.scene and not self._late.isActive()

    def show_scene(self, scene: Scene) -> None:
        previous, self.scene = self.scene, scene
        self._move_step(previous)
        if scene.model is not previous.model:
            is_same_board = scene.model.scope() is previous.model.scope()
            self.hover = self.hover if is_same_board else None
            if self.lays_out_constraints or not is_same_board:
                self._drawing = None
                self.outgrown.emit()
            analysis = self.workspace.analysis
            if is_same_board and analysis.is_on and not analysis.has_board:
                self._late.start()
                return
        self._late.stop()
        self.update()

    def _move_step(self, previous: Scene) -> None:
        if self.scene.model is not previous.model or not self.isVisible():
            self.motion.finish()
        elif self.workspace.host.preferences.is_on(Preference.MOVING_STEPS):
            self.motion.follow(previous, self.scene)

    def _origin(self) -> QPointF:
        slack = QSizeF(self.size()) - self.drawing.size * self.zoom
        return QPointF(max(0, slack.width() // 2), max(0, slack.height() // 2))

    def cell_at(self, position: QPointF) -> Cell | None:
        """The cell at a point of the widget."""
        return self.drawing.cell_at((position - self._origin()) / self.zoom)

    def centre_of(self, cell: Cell) -> QPoint | None:
        """Where the cell is in the widget."""
        rect = self.drawing.rect_of(cell)
        return (rect.center() * self.zoom + self._origin()).toPoint() if rect else None

    def point_at(self, cell: Cell) -> None:
        """Move the keyboard's cursor to where the pointer was pressed."""
        self.workspace.cursor, self._shows_cursor = cell, False

    def keyboard_cell(self) -> Cell | None:
        cursor = self.workspace.cursor
        return cursor if cursor and self.drawing.rect_of(cursor) else self.drawing.neighbour(None, 0, 0)

    def painted_scene(self) -> Scene:
        return self.scene

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.motion.paint(painter, self.painted_scene(), event.rect())

    def _paint_scene(self, painter: QPainter, scene: Scene, area: QRect) -> None:
        colours = colours_of(self)
        cursor = self.keyboard_cell() if self._shows_cursor and self.hasFocus() else None
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(area)
        painter.translate(self._origin())
        painter.scale(self.zoom, self.zoom)
        self.drawing.paint(painter, scene, colours, cursor or self.hover)
        if cursor and (rect := self.drawing.rect_of(cursor)):
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(rect, 3, 3)
        painter.restore()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            cell = self.cell_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tip(self.tooltip(cell)) if cell else "", self)
            return True
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._drawing = None
        elif event.type() == QEvent.Type.Leave:
            self.hover = None
            self.update()
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._shows_cursor = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._space = None
        super().focusOutEvent(event)

    def starts_pan(self, event: QMouseEvent) -> bool:
        """Whether this press pans. A subclass that takes presses itself asks this first."""
        if self._space is None and event.button() != Qt.MouseButton.MiddleButton:
            return False
        self._grip = event.globalPosition().toPoint()
        self._space = None if self._space is None else True
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.starts_pan(event) and (cell := self.cell_at(event.position())):
            self.point_at(cell)
            self.act(cell, event.button() == Qt.MouseButton.LeftButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            here = event.globalPosition().toPoint()
            self.panned.emit(here - self._grip)
            self._grip = here
        elif (cell := self.cell_at(event.position())) != self.hover:
            self.hover, self._shows_cursor = cell, False
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = Qt.Key(event.key()), self.keyboard_cell()
        plain = not event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if key == Qt.Key.Key_Space:
            self._space = bool(self._space)
        elif not cursor or not plain:
            super().keyPressEvent(event)
        elif key in ARROWS:
            self._at(self.drawing.neighbour(cursor, *ARROWS[key]) or cursor, lambda cell: None)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_X):
            self._at(cursor, lambda cell: self.act(cell, key != Qt.Key.Key_X))
        elif key == Qt.Key.Key_Question:
            self._at(cursor, self.workspace.asked.emit)
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            tapped, self._space = self._space is False, None
            if tapped and (cursor := self.keyboard_cell()):
                self._at(cursor, lambda cell: self.act(cell, True))

    def _at(self, cell: Cell, does: Callable[[Cell], object]) -> None:
        """Move the keyboard's cursor, do something there, and say what is there then."""
        self.workspace.cursor, self._shows_cursor = cell, True
        does(cell)
        if centre := self.centre_of(cell):
            self.revealed.emit(centre)
            self.setAccessibleDescription(self.describe(cell))
            if QAccessible.isActive():
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.accessibleDescription()))
        self.update()


class BoardScroller(QScrollArea):
    """Fits a board to the room that there is, and scrolls once it is zoomed or too large for that."""

    def __init__(self, board: Board, parent: QWidget) -> None:
        super().__init__(parent)
        self.board = board
        self.setProperty("role", "flat")
        self.setWidget(board)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusProxy(board)
        board.outgrown.connect(self.fit)
        board.panned.connect(self._pan)
        board.revealed.connect(self._reveal)

    def set_zoom(self, zoom: float) -> None:
        bars = (self.horizontalScrollBar(), self.verticalScrollBar())
        centres = [(bar.value() + bar.pageStep() / 2) / max(bar.maximum() + bar.pageStep(), 1) for bar in bars]
        self.board.zoom = min(max(zoom, LEAST_ZOOM), MOST_ZOOM)
        self.board.invalidate()
        for bar, centre in zip(bars, centres, strict=True):
            bar.setValue(round(centre * (bar.maximum() + bar.pageStep()) - bar.pageStep() / 2))

    def fit(self) -> None:
        room, least, zoom = QSizeF(self.maximumViewportSize()), self.board.least_size(), self.board.zoom
        bar = self.verticalScrollBar().sizeHint().width()
        is_too_tall, is_too_wide = least.height() > room.height(), least.width() > room.width()
        room -= QSizeF(bar if is_too_tall else 0, bar if is_too_wide else 0)
        wanted = (room.expandedTo(least) * zoom).expandedTo(room)
        self.board.resize(int(wanted.width()), int(wanted.height()))

    def _pan(self, by: QPoint) -> None:
        for bar, distance in ((self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() - distance)

    def _reveal(self, point: QPoint) -> None:
        self.ensureVisible(point.x(), point.y(), 40, 40)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.set_zoom(self.board.zoom * 1.2 ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)
