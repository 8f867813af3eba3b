"""The review of a region board: the picture, beside the board that was seen in it."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzle_explorer.core.reviewing.review import Review
from puzzle_explorer.queens.board import Square
from puzzle_explorer.queens.puzzle import LARGEST_WITH_REGIONS
from puzzle_explorer.queens.reading.seen import SeenBoard
from puzzle_explorer.queens.regions import NAMES, squared
from puzzle_explorer.ui.queens.boards import shapes
from puzzle_explorer.ui.queens.boards.board import squares_between
from puzzle_explorer.ui.tab.view import ReviewBoard
from puzzle_explorer.ui.widgets.stock import column, label, scaled
from puzzle_explorer.ui.widgets.theme import colours_of

ADVICE = (
    "If a square is in the wrong region, click it, drag into it, or type the right letter. "
    "A right-click or the Delete key changes its mark."
)
GAP = 24
MARGIN = 4
ARROWS = {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0), Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}


class Comparison(QWidget):
    """The pointer's square is outlined on both, and either can be clicked."""

    changed = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seen = SeenBoard(())
        self._picture = QImage()
        self._cursor: Square | None = None
        self._stroke: list[Square] = []
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName("The regions as they were read")

    def show_board(self, seen: SeenBoard) -> None:
        if seen.picture != self.seen.picture:
            self._picture = QImage.fromData(seen.picture)
        size = min(max(1, len(seen.regions)), LARGEST_WITH_REGIONS)
        self.seen = replace(seen, regions=squared(seen.regions, size))
        self.update()

    def frames(self) -> list[QRectF]:
        """That of the picture, if there is one, and then that of the reading."""
        count = 2 if self.seen.picture else 1
        side = min((self.width() - (count - 1) * GAP - 2 * MARGIN) / count, self.height() - 2 * MARGIN)
        left = (self.width() - count * side - (count - 1) * GAP) / 2
        return [QRectF(left + place * (side + GAP), MARGIN, side, side) for place in range(count)]

    def _square_at(self, point: QPointF) -> Square | None:
        for frame in self.frames():
            inside = (point - frame.topLeft()) * len(self.seen.regions) / frame.width()
            square = int(inside.y()), int(inside.x())
            if frame.contains(point) and self.seen.board.has(square):
                return square
        return None

    def _change(self, seen: SeenBoard) -> None:
        self.show_board(seen)
        self.changed.emit(seen)

    def _repaint(self, square: Square) -> None:
        self._change(self.seen.repainted([square], self.seen.next_region(square)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square = self._cursor = self._square_at(event.position())
        if square and event.button() == Qt.MouseButton.LeftButton:
            self._stroke = [square]
        elif square:
            self._change(self.seen.with_next_mark(square))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._cursor = self._square_at(event.position())
        if self._stroke and self._cursor:
            self._stroke += squares_between(self._stroke[-1], self._cursor)
            self.seen = self.seen.repainted(self._stroke, self.seen.board.region_of(self._stroke[0]))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        stroke, self._stroke = self._stroke, []
        if len(stroke) == 1:
            self._repaint(stroke[0])
        elif stroke:
            self._change(self.seen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        square, key = self._cursor or (0, 0), Qt.Key(event.key())
        names = {name.upper(): name for name in NAMES + "".join(self.seen.regions)}
        if key in ARROWS:
            self._cursor = next(iter(self.seen.board.near(square, [ARROWS[key]])), square)
            self.update()
        elif key == Qt.Key.Key_Space:
            self._repaint(square)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._change(self.seen.with_next_mark(square))
        elif event.text().upper() in names:
            self._change(self.seen.repainted([square], names[event.text().upper()]))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        frames, size = self.frames(), len(self.seen.regions)
        cursor = self._cursor or ((0, 0) if self.hasFocus() else None)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            for frame in frames:
                painter.save()
                painter.translate(frame.topLeft())
                painter.scale(frame.width() / size, frame.width() / size)
                if frame is frames[-1]:
                    self._paint_reading(painter)
                else:
                    painter.drawImage(QRectF(0, 0, size, size), self._picture)
                if cursor:
                    accent = shapes.inks_on_board(colours_of(self)).accent
                    shapes.draw_tiles(painter, [cursor], None, shapes.pen(accent, 0.07))
                painter.restore()

    def _paint_reading(self, painter: QPainter) -> None:
        seen, colours = self.seen, colours_of(self)
        ink = shapes.inks_on_board(colours).text
        shapes.draw_ground(painter, seen.board, colours)
        shapes.draw_borders(painter, len(seen.regions), seen.regions, colours)
        shapes.draw_crosses(painter, seen.crosses, ink, 0.14, 0.055)
        shapes.draw_queens(painter, seen.crowns, ink)
        shapes.draw_names(painter, seen.regions, scaled(self.font(), bold=True), colours)


class RegionsReview(ReviewBoard):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.comparison = Comparison(self)
        self.comparison.changed.connect(self._correct)
        advice = label(self, ADVICE, ink="muted", wrap=True)
        advice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self.comparison, advice, grow=self.comparison))

    def show_review(self, review: Review) -> None:
        self._corrections = review.corrections
        if isinstance(review.reading.board, SeenBoard):
            self.comparison.show_board(review.reading.board)

    def _correct(self, seen: SeenBoard) -> None:
        self.corrected.emit(replace(self._corrections, board=seen))
