"""Regions drawn from scratch: painted on a canvas, or pasted as rows of letters beside it."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontDatabase, QMouseEvent, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from puzzle_explorer.queens.board import Board, Square
from puzzle_explorer.queens.colours import GivenColours
from puzzle_explorer.queens.puzzle import LARGEST_WITH_REGIONS
from puzzle_explorer.queens.regions import UNPAINTED, Draft, fault_of, painted, read_draft, squared, unused_name
from puzzle_explorer.ui.queens.boards import shapes
from puzzle_explorer.ui.queens.boards.board import squares_between
from puzzle_explorer.ui.queens.boxes import size_box
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, label, restyle, row, scaled
from puzzle_explorer.ui.widgets.theme import colours_of

MARGIN = 3
MOST_CHARACTERS = 20_000
ADVICE = "Drag over empty squares to start a region, or out of a region to extend it. Right-drag erases."


class Canvas(QWidget):
    stroked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.draft: Draft = ()
        self.colours: GivenColours = ()
        self._brush = UNPAINTED
        self._last: Square | None = None
        self.setMinimumSize(340, 340)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName("Regions, as painted")

    @property
    def unit(self) -> float:
        return (min(self.width(), self.height()) - 2 * MARGIN) / max(1, len(self.draft))

    def _square_at(self, point: QPointF) -> Square | None:
        side = self.unit * len(self.draft) - 0.01
        if not QRectF(MARGIN, MARGIN, side, side).contains(point):
            return None
        return int((point.y() - MARGIN) / self.unit), int((point.x() - MARGIN) / self.unit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if square := self._square_at(event.position()):
            here = self.draft[square[0]][square[1]]
            name = unused_name(self.draft) if here == UNPAINTED else here
            self._brush, self._last = name if event.button() == Qt.MouseButton.LeftButton else UNPAINTED, square
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._last and (square := self._square_at(event.position())):
            self.draft = painted(self.draft, [*squares_between(self._last, square), square], self._brush)
            self._last = square
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._last:
            self._last = None
            self.stroked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = colours_of(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(MARGIN, MARGIN)
            painter.scale(self.unit, self.unit)
            shapes.draw_ground(painter, Board(len(self.draft), regions=self.draft, colours=self.colours), colours)
            shapes.draw_borders(painter, len(self.draft), self.draft, colours)
            shapes.draw_names(painter, self.draft, scaled(self.font(), bold=True), colours)


class RegionsEditor(QWidget):
    """The text is the draft, and the canvas edits it, so that one undo history serves both."""

    edited = Signal()

    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent)
        self.draft = draft
        self.fault = ""
        """Why the draft is not yet the regions of a puzzle."""
        self.canvas = Canvas(self)
        self.letters = QPlainTextEdit("\n".join(draft), self, tabChangesFocus=True)
        self.letters.setAccessibleName("Rows of letters")
        self.letters.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.letters.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.size_box = size_box(self, 1, LARGEST_WITH_REGIONS)
        self.clear = button(self, "Clear", lambda: self._write(squared((), self.size_box.value())))
        self.status = label(self, wrap=True)
        side = column(
            row(label(self, "Size"), self.size_box, STRETCH, self.clear),
            label(self, "Paint on the board, or paste rows of letters:"),
            self.letters,
        )
        both = row(self.canvas, side, spacing=14)
        self.setLayout(column(both, label(self, ADVICE, ink="muted", wrap=True), self.status, grow=both))
        self.letters.textChanged.connect(self._read)
        self.canvas.stroked.connect(self._write_canvas)
        self.size_box.valueChanged.connect(self._resize)
        self.letters.selectAll()
        self.setFocusProxy(self.letters)
        self._read()

    def _read(self) -> None:
        self.draft = read_draft(self.letters.toPlainText()[:MOST_CHARACTERS])
        self.fault = fault_of(self.draft)
        if self.draft:
            self.size_box.blockSignals(True)
            self.size_box.setValue(max(len(self.draft), len(self.draft[0])))
            self.size_box.blockSignals(False)
        self.canvas.draft = squared(self.draft, self.size_box.value())
        self.canvas.update()
        self.status.setText(self.fault or f"All {len(self.draft)} regions are there.")
        restyle(self.status, ink="rests_on" if self.fault else "settled")
        self.edited.emit()

    def _write(self, draft: Draft) -> None:
        cursor = QTextCursor(self.letters.document())
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText("\n".join(draft))

    def _write_canvas(self) -> None:
        self._write(self.canvas.draft)
        self.letters.setFocus()

    def _resize(self, size: int) -> None:
        self._write(squared(self.draft, size))
