"""Templates as small tables, a column for each row of the puzzle and a line for each category."""

from PySide6.QtCore import QAbstractListModel, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from puzzle_explorer.grid.counting.templates import UNPLACED, Generation
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.ui.grid.boards.pictures import draw_picture, drawable_pictures
from puzzle_explorer.ui.widgets.row import Index
from puzzle_explorer.ui.widgets.stock import scaled, tip
from puzzle_explorer.ui.widgets.theme import colours_of

SMALL_PRINT = 0.72
FEWEST_LETTERS, MOST_LETTERS = 7, 14
LINES_IN_A_CELL = 1.6
MARGIN = 4


class _Templates(QAbstractListModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.grid: Layout | None = None
        self.generation = Generation(None, 0, ())

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.generation.shown)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not self.grid or role not in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        layout, template = self.grid, self.generation.shown[index.row()]
        lines = []
        for row, head in enumerate(layout.rows):
            names = [layout.names[item] for item in layout.items if template[item] == row and item != head]
            lines.append(f"{layout.full_name(head)} – {', '.join(names) or 'nothing yet'}")
        return tip("\n".join(lines)) if role == Qt.ItemDataRole.ToolTipRole else "; ".join(lines)


class _Painter(QStyledItemDelegate):
    def __init__(self, gallery: "Gallery") -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        gallery, colours = self._gallery, colours_of(self._gallery)
        if not (layout := gallery.templates.grid):
            return
        generation, font = gallery.templates.generation, scaled(gallery.font(), SMALL_PRINT)
        template, metrics = generation.shown[index.row()], QFontMetricsF(font)
        table = QRectF(option.rect).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        pictures = drawable_pictures(layout)
        lines = [category for category in range(len(layout.categories)) if category != layout.anchor]
        width, height = table.width() / layout.size, table.height() / len(lines)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for line, category in enumerate(lines):
            placed = {template[item]: item for item in layout.items_of(category) if template[item] != UNPLACED}
            for row in range(layout.size):
                box = QRectF(table.left() + row * width, table.top() + line * height, width - 1, height - 1)
                if (item := placed.get(row)) is None:
                    painter.fillRect(box, QColor(colours.window))
                    continue
                tone = "settled" if item in generation.settled else "ghost"
                painter.fillRect(box, QColor(getattr(colours, f"{tone}_tint")))
                painter.setPen(QColor(getattr(colours, tone)))
                if pictures[item]:
                    _draw_pictured(painter, box, pictures[item], is_new=item in generation.items)
                    continue
                font.setUnderline(item in generation.items)
                font.setItalic(tone == "ghost")
                painter.setFont(font)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, _shortened(layout.names[item], metrics, width - 2))
        is_chosen = index.row() == gallery.chosen
        painter.setPen(QPen(QColor(colours.accent if is_chosen else colours.line), 2 if is_chosen else 1))
        painter.drawRoundedRect(table.adjusted(-1.5, -1.5, 0.5, 0.5), 3, 3)
        painter.restore()


def _draw_pictured(painter: QPainter, box: QRectF, picture: str, is_new: bool) -> None:
    """A line under the picture says what an underline does under a name."""
    side = min(box.width(), box.height()) - 1
    draw_picture(painter, QRectF(box.center().x() - side / 2, box.y(), side, side), picture)
    if is_new:
        painter.drawLine(box.bottomLeft(), box.bottomRight())


def _shortened(name: str, metrics: QFontMetricsF, width: float) -> str:
    return metrics.elidedText(name[:40], Qt.TextElideMode.ElideRight, width)


def _cell_width(layout: Layout, metrics: QFontMetricsF) -> float:
    pictures, letter = drawable_pictures(layout), metrics.averageCharWidth()
    written = [layout.names[item][:40] for item in layout.items if item not in layout.rows and not pictures[item]]
    widest = max(map(metrics.horizontalAdvance, written), default=0) + MARGIN
    return min(max(widest, FEWEST_LETTERS * letter), MOST_LETTERS * letter)


class Gallery(QListView):
    picked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, viewMode=QListView.ViewMode.IconMode, uniformItemSizes=True)
        self.templates, self._painter = _Templates(self), _Painter(self)
        self.setModel(self.templates)
        self.setItemDelegate(self._painter)
        self.setAccessibleName("The templates alive")
        self.setProperty("role", "flat")
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def chosen(self) -> int:
        return max(0, self.currentIndex().row())

    def show_generation(self, layout: Layout, generation: Generation | None) -> None:
        if generation is not self.templates.generation:
            self.templates.beginResetModel()
            self.templates.grid, self.templates.generation = layout, generation or Generation(None, 0, ())
            self.templates.endResetModel()
            self._fit()
            self.scrollToTop()

    def _fit(self) -> None:
        """As many tables abreast as leave each cell room for its name."""
        if layout := self.templates.grid:
            metrics = QFontMetricsF(scaled(self.font(), SMALL_PRINT))
            room = self.width() - self.verticalScrollBar().sizeHint().width() - MARGIN
            abreast = max(1, int(room / (layout.size * _cell_width(layout, metrics) + 2 * MARGIN)))
            height = (len(layout.categories) - 1) * metrics.height() * LINES_IN_A_CELL + 2 * MARGIN
            self.setGridSize(QSize(room // abreast, round(height)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()
        self.picked.emit()
