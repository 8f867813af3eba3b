"""What the houses and the round table share: each row has a box for each category, with a slot for every item."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from puzzle_explorer.grid.layout import Layout, Pair
from puzzle_explorer.grid.layout import cell as cell_of
from puzzle_explorer.grid.speech.speaker import speaker_of
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.drawing import GridDrawing, backing, ems, plate, sized, write
from puzzle_explorer.ui.grid.boards.looks import Look, Looks
from puzzle_explorer.ui.widgets.theme import Colours

LONGEST_NAME = 11
"""In font sizes."""
_ANSWER_SIZE, _ANSWER_MARGIN = 1.4, 0.5
_SPARE_OPACITY = 0.55


class SlotDrawing(GridDrawing):
    """`rows` are in the order in which they are drawn, and `categories` are all but theirs."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self.categories = [k for k in range(len(layout.categories)) if k != layout.anchor]
        self.rows = [row for row, _ in layout.by_value(layout.anchor)] if layout.axes else list(layout.rows)
        self.headings = [speaker_of(layout).heading(row) for row in self.rows]
        self.slots: dict[Pair, QRectF] = {}

    def use_font(self, font: QFont, pixels: int) -> None:
        self.font, self.bold, self.em = sized(font, pixels), sized(font, pixels, bold=True), pixels
        self._name_ems = {k: ems(font, self.layout.categories[k].items, LONGEST_NAME) for k in self.categories}

    @abstractmethod
    def boxes(self) -> Iterator[tuple[QRectF, list[Pair]]]:
        """Each with its cells, of which exactly one holds."""

    def items_of(self, cell: Pair) -> tuple[int, ...]:
        return (self._item(cell),)

    def _item(self, cell: Pair) -> int:
        return cell.second if cell.first in self.layout.rows else cell.first

    def _concerned(self, scene: Scene) -> set[int]:
        """Two items make no slot here, so a step or a question about such a pair lights up both."""
        news = [fact for fact in scene.fresh if fact.holds] or scene.fresh
        pairs = {*scene.asked, *(fact.cell for fact in (*news, *scene.rests_on, *scene.conflict))}
        return {item for pair in pairs if pair not in self.slots for item in pair}

    def paint_cells(
        self, painter: QPainter, scene: Scene, colours: Colours, hover: Pair | None, lit: set[int], seen: QRectF
    ) -> None:
        looks, concerned = Looks(scene, colours), self._concerned(scene)
        for box, cells in self.boxes():
            if not box.intersects(seen):
                continue
            shown = {each: looks.of(each) for each in cells}
            placed = self._paint_box(painter, box, shown, colours)
            if scene.solution is not None and len(placed) == 1 and hover not in shown:
                self._paint_answer(painter, box, placed[0], shown[placed[0]], colours.accent, lit)
                continue
            for each, plain in shown.items():
                look = self._highlighted(plain, each, looks, hover, lit, concerned)
                # Beside a settled item, the others recede further, and need no line through them.
                is_spare = bool(placed) and look is looks.faint
                painter.setOpacity(_SPARE_OPACITY if is_spare else 1)
                self._paint_slot(painter, each, look._replace(holds=None) if is_spare else look, colours)
            painter.setOpacity(1)

    def _paint_box(self, painter: QPainter, box: QRectF, shown: Mapping[Pair, Look], colours: Colours) -> list[Pair]:
        """Gives the cells that are placed in it."""
        placed = [each for each, look in shown.items() if look.holds and not look.ghost]
        is_calm = placed and shown[placed[0]].ink != colours.conflict
        plate(painter, box, colours.settled_tint if is_calm else colours.well, colours.line)
        return placed

    def _highlighted(
        self, look: Look, cell: Pair, looks: Looks, hover: Pair | None, lit: set[int], concerned: set[int]
    ) -> Look:
        item, colours = self._item(cell), looks.colours
        if item in lit and look is not looks.faint:
            return look._replace(tint=colours.accent_tint, ring=look.ring or colours.accent)
        if cell == hover or (item in concerned and look.holds is not False and not look.ring):
            return look._replace(tint=colours.accent_tint)
        return look

    def _paint_answer(self, painter: QPainter, box: QRectF, pair: Pair, look: Look, accent: str, lit: set[int]) -> None:
        """In a whole solution the one item fills its box, until the pointer comes."""
        item = self._item(pair)
        backing(painter, box, look._replace(ring=accent) if item in lit else look)
        pixels = min(_ANSWER_SIZE * self.em, box.width() / self.answer_ems(self.layout.category_of(item)))
        write(
            painter, box.adjusted(2, 0, -2, 0), self.layout.names[item], sized(self.font, pixels, bold=True), look.ink
        )

    def answer_ems(self, category: int) -> float:
        """The width, in font sizes, that an answer of the category is given."""
        return self._name_ems[category] + _ANSWER_MARGIN

    def _paint_slot(self, painter: QPainter, pair: Pair, look: Look, colours: Colours) -> None:
        slot = self.slots[pair]
        backing(painter, slot.adjusted(0.5, 0.5, -0.5, -0.5), look)
        font = self.bold if look.bold or look.holds or look.asked else self.font
        if look.ghost:
            font = QFont(font)
            font.setItalic(True)
        text = write(
            painter, slot, self.layout.names[self._item(pair)], font, colours.accent if look.asked else look.ink
        )
        if look.holds is False:
            painter.setPen(QPen(QColor(look.ink), self.em / (9 if look.bold else 18)))
            middle = text.center().y() + self.em / 16
            painter.drawLine(QLineF(text.left() - 1, middle, text.right() + 1, middle))
        if look.asked:
            mark = QRectF(min(text.right() + 2, slot.right() - self.em / 2), slot.y(), self.em * 0.6, slot.height())
            write(painter, mark, "?", font, colours.accent)

    def cell_at(self, point: QPointF) -> Pair | None:
        cells = next((cells for box, cells in self.boxes() if box.contains(point)), [])
        return next((each for each in cells if self.is_on_cells(point) and self.slots[each].contains(point)), None)

    def rect_of(self, cell: Pair) -> QRectF | None:
        return self.slots.get(cell)

    def neighbour(self, cell: Pair | None, right: int, down: int) -> Pair | None:
        """To the right is the next row, which round a table is clockwise."""
        items = [item for category in self.categories for item in self.layout.items_of(category)]
        if cell is None:
            return cell_of(items[0], self.rows[0])
        item = self._item(cell)
        line, place = items.index(item) + down, self.rows.index(cell.other(item)) + right
        if self.layout.is_circle(self.layout.anchor):
            place %= len(self.rows)
        is_inside = 0 <= line < len(items) and 0 <= place < len(self.rows)
        return cell_of(items[line], self.rows[place]) if is_inside else None
