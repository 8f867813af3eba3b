"""What the houses and the round table share: each row has a box for each category, with a slot for every item."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from functools import cache, partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from puzzle_explorer.grid.layout import Layout, Pair
from puzzle_explorer.grid.layout import cell as cell_of
from puzzle_explorer.grid.speech.speaker import speaker_of
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.drawing import CENTRE, LEFT, GridDrawing, backing, ems, plate, sized, write
from puzzle_explorer.ui.grid.boards.looks import Look, Looks
from puzzle_explorer.ui.grid.boards.pictures import draw_picture, drawable_pictures
from puzzle_explorer.ui.widgets.theme import Colours

LONGEST_NAME = 11
"""In font sizes."""
PICTURE_WIDTH = 1.25
_ANSWER_SIZE, _ANSWER_MARGIN = 1.3, 0.5
_LARGEST_PICTURE, _LEAST_PICTURE, _NAME_HEIGHT = 4.2, 1.3, 1.4
_SPARE_OPACITY = 0.55
_QUESTION_MARK = 0.6


def _has_news_beside(placed: Pair, shown: Mapping[Pair, Look], colours: Colours) -> bool:
    """Whether another slot of the box shows a conflict, a question or a guess, which must stay in sight."""
    others = (look for cell, look in shown.items() if cell != placed)
    return any(look.holds or look.asked or look.ring == colours.conflict for look in others)


class SlotDrawing(GridDrawing):
    """`rows` are in the order in which they are drawn, and `categories` are all but theirs."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self.categories = [k for k in range(len(layout.categories)) if k != layout.anchor]
        self.rows = [row for row, _ in layout.by_value(layout.anchor)] if layout.axes else list(layout.rows)
        self.headings = [speaker_of(layout).heading(row) for row in self.rows]
        self.slots: dict[Pair, QRectF] = {}
        self.pictures = drawable_pictures(layout)
        self.pictured: set[int] = set()
        """The categories whose slots have room for a small picture before the name."""

    def use_font(self, font: QFont, pixels: int) -> None:
        self.font, self.bold, self.em = sized(font, pixels), sized(font, pixels, bold=True), pixels
        self._bold_at = cache(partial(sized, font, bold=True))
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
            if len(placed) == 1 and hover not in shown and not _has_news_beside(placed[0], shown, colours):
                look = self._highlighted(shown[placed[0]], placed[0], looks, hover, lit, concerned)
                self._paint_answer(painter, box, self._item(placed[0]), look, colours)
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

    def _paint_answer(self, painter: QPainter, box: QRectF, item: int, look: Look, colours: Colours) -> None:
        """A settled item fills its box, until the pointer comes."""
        if look.ring or look.tint != colours.settled_tint:
            backing(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), look)
        pixels = int(min(_ANSWER_SIZE * self.em, box.width() / self.answer_ems(self.layout.category_of(item))))
        name = box.adjusted(2, 0, -2, 0)
        side = min(_LARGEST_PICTURE * self.em, box.height() - (_NAME_HEIGHT + _ANSWER_MARGIN) * pixels, box.width())
        if self.pictures[item] and not colours.is_paper and side >= _LEAST_PICTURE * self.em:
            top = box.center().y() - (side + _NAME_HEIGHT * pixels) / 2
            draw_picture(painter, QRectF(box.center().x() - side / 2, top, side, side), self.pictures[item])
            name = QRectF(name.x(), top + side, name.width(), _NAME_HEIGHT * pixels)
        write(painter, name, self.layout.names[item], self._bold_at(pixels), look.ink)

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
        item, name, align = self._item(pair), slot, CENTRE
        if self.pictured and not colours.is_paper:
            name, align = self._paint_small_picture(painter, slot, item, look.ink == colours.faint), LEFT
        if look.asked and align == CENTRE:
            name = name.translated(-_QUESTION_MARK * self.em / 2, 0)
        text = write(painter, name, self.layout.names[item], font, colours.accent if look.asked else look.ink, align)
        if look.holds is False:
            painter.setPen(QPen(QColor(look.ink), self.em / (9 if look.bold else 18)))
            middle = text.center().y() + self.em / 16
            painter.drawLine(QLineF(text.left() - 1, middle, text.right() + 1, middle))
        if look.asked:
            width = _QUESTION_MARK * self.em
            mark = QRectF(min(text.right() + 1, slot.right() - width), slot.y(), width, slot.height())
            write(painter, mark, "?", font, colours.accent)

    def _paint_small_picture(self, painter: QPainter, slot: QRectF, item: int, is_faded: bool) -> QRectF:
        """Gives the room that is left for the name."""
        side = PICTURE_WIDTH * self.em
        if self.layout.category_of(item) not in self.pictured:
            return slot.adjusted(side / 4, 0, 0, 0)
        if self.pictures[item]:
            square = QRectF(slot.x() + 1, slot.center().y() - side / 2, side, side)
            draw_picture(painter, square, self.pictures[item], is_faded)
        return slot.adjusted(side + 3, 0, 0, 0)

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
