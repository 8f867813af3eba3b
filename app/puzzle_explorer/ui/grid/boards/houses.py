"""The houses view: a column for each row of the solution, in which every item of every other category has a slot."""

from collections.abc import Iterator
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from puzzle_explorer.grid.layout import Layout, Pair
from puzzle_explorer.grid.layout import cell as cell_of
from puzzle_explorer.grid.speech.speaker import speaker_of
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.drawing import LEFT, GridDrawing, backing, ems, plate, sized, write, write_upwards
from puzzle_explorer.ui.grid.boards.looks import Look, Looks
from puzzle_explorer.ui.widgets.theme import Colours

# Lengths in font sizes.
_HEADING, _GAP, _INSET, _LINE, _ROOMY_LINE, _TURNED = 1.7, 0.3, 0.15, 1.22, 2.0, 1.6
_LONGEST_NAME, _WIDEST_HOUSE = 11, 13
# Font sizes, as multiples of the usual one.
_LARGEST, _COMFORTABLE, _LEAST = 1.9, 0.92, 0.8


class _Plan(NamedTuple):
    """`label` is the width of the categories' names, and `across` the slots side by side in each category's box."""

    pixels: int
    label: float
    across: list[int]


class Houses(GridDrawing):
    def __init__(self, layout: Layout, room: QSizeF, font: QFont) -> None:
        super().__init__(layout)
        self._categories = [k for k in range(len(layout.categories)) if k != layout.anchor]
        self._rows = [row for row, _ in layout.by_value(layout.anchor)] if any(layout.scales) else list(layout.rows)
        self._headings = [speaker_of(layout).heading(row) for row in self._rows]
        self._slot_ems = [ems(font, layout.categories[k].items, _LONGEST_NAME) + 0.7 for k in self._categories]
        self._house_ems = max(*self._slot_ems, ems(font, self._headings, _LONGEST_NAME)) + _GAP + 2 * _INSET
        self._label_ems = ems(font, (layout.categories[k].name for k in self._categories), 8) + 0.6
        self._usual = font.pixelSize()
        self._place(self._plan(room), room, font)

    def _lines(self, plan: _Plan) -> list[int]:
        return [ceil(self.layout.size / across) for across in plan.across]

    def _height(self, plan: _Plan, line: float = _LINE) -> float:
        return plan.pixels * (_HEADING + sum(lines * line + _GAP + 2 * _INSET for lines in self._lines(plan)))

    def _plans(self, width: float, pixels: int) -> Iterator[_Plan]:
        """The ways to fit the width at this font size, plainest first. Short names pair up only in small print."""
        for most in (1, 2, 3) if pixels <= self._usual * _COMFORTABLE else (1,):
            for label in (self._label_ems, _TURNED) if pixels <= self._usual else (self._label_ems,):
                house = (width / pixels - label) / self.layout.size
                if house >= self._house_ems:
                    inner = house - _GAP - 2 * _INSET
                    yield _Plan(pixels, label, [max(1, min(most, int(inner / slot))) for slot in self._slot_ems])

    def _plan(self, room: QSizeF) -> _Plan:
        plans = (
            plan for pixels in range(int(self._usual * _LARGEST), 0, -1) for plan in self._plans(room.width(), pixels)
        )
        tiniest = _Plan(1, _TURNED, [1] * len(self._categories))
        return next((plan for plan in plans if self._height(plan) <= room.height()), tiniest)

    def least_size(self, width: float) -> QSizeF:
        pixels = ceil(self._usual * _LEAST)
        least = ceil(pixels * (_TURNED + self._house_ems * self.layout.size)) + 1
        return QSizeF(least, ceil(min(map(self._height, self._plans(max(width, least), pixels)))))

    def _place(self, plan: _Plan, room: QSizeF, font: QFont) -> None:
        em, lines, size = plan.pixels, self._lines(plan), self.layout.size
        self._font, self._bold, self._em = sized(font, em), sized(font, em, bold=True), em
        self._turned = plan.label == _TURNED
        self.corner = QPointF(plan.label * em, _HEADING * em)
        widest = max(_WIDEST_HOUSE * max(plan.across), self._house_ems) * em
        self._pitch = min((room.width() - self.corner.x()) / size, widest)
        line = min((room.height() - self._height(plan, 0)) / sum(lines), _ROOMY_LINE * em)
        self._tops = list(accumulate((n * line + (_GAP + 2 * _INSET) * em for n in lines), initial=self.corner.y()))
        self.size = QSizeF(self.corner.x() + size * self._pitch, self._tops[-1])
        self._slots: dict[Pair, QRectF] = {}
        for band, category in enumerate(self._categories):
            for house, row in enumerate(self._rows):
                box = self._box(band, house).adjusted(_INSET * em, _INSET * em, -_INSET * em, 0)
                width = box.width() / plan.across[band]
                for index, item in enumerate(self.layout.items_of(category)):
                    across, down = divmod(index, lines[band])
                    self._slots[cell_of(item, row)] = QRectF(
                        box.x() + across * width, box.y() + down * line, width, line
                    )

    def _box(self, band: int, house: int) -> QRectF:
        top, bottom, half = self._tops[band], self._tops[band + 1], _GAP * self._em / 2
        whole = QRectF(self.corner.x() + house * self._pitch, top, self._pitch, bottom - top)
        return whole.adjusted(half, half, -half, -half)

    def _boxes(self) -> Iterator[tuple[QRectF, list[Pair]]]:
        for band, category in enumerate(self._categories):
            for house, row in enumerate(self._rows):
                yield self._box(band, house), self.layout.line(row, category)

    def items_of(self, cell: Pair) -> tuple[int, ...]:
        return (cell.second if cell.first in self.layout.rows else cell.first,)

    def paint_cells(
        self, painter: QPainter, scene: Scene, colours: Colours, hover: Pair | None, lit: set[int], seen: QRectF
    ) -> None:
        looks = Looks(scene, colours)
        # Two items make no slot here, so a step or a question about such a pair lights up both.
        news = [fact for fact in scene.fresh if fact.holds] or scene.fresh
        pairs = {*scene.asked, *(fact.cell for fact in (*news, *scene.rests_on, *scene.conflict))}
        concerned = {item for pair in pairs if pair not in self._slots for item in pair}
        for box, cells in (entry for entry in self._boxes() if entry[0].intersects(seen)):
            shown = {each: looks.of(each) for each in cells}
            placed = [each for each, look in shown.items() if look.holds and not look.ghost]
            calm = placed and shown[placed[0]].ink != colours.conflict
            plate(painter, box, colours.settled_tint if calm else colours.well, colours.line)
            if scene.solution is not None and len(placed) == 1 and hover not in shown:
                self._paint_answer(painter, box, placed[0], shown[placed[0]], colours.accent, lit)
                continue
            for each, look in shown.items():
                item = self.items_of(each)[0]
                if item in lit and look is not looks.faint:
                    look = look._replace(tint=colours.accent_tint, ring=look.ring or colours.accent)
                elif each == hover or (item in concerned and look.holds is not False and not look.ring):
                    look = look._replace(tint=colours.accent_tint)
                # Beside a settled item, the others recede further, and need no line through them.
                is_spare = bool(placed) and look is looks.faint
                painter.setOpacity(0.55 if is_spare else 1)
                self._paint_slot(painter, each, look._replace(holds=None) if is_spare else look, colours)
            painter.setOpacity(1)

    def _name(self, pair: Pair) -> str:
        return self.layout.names[self.items_of(pair)[0]]

    def _paint_answer(self, painter: QPainter, box: QRectF, pair: Pair, look: Look, accent: str, lit: set[int]) -> None:
        """In a whole solution the one item fills its box, until the pointer comes."""
        backing(painter, box, look._replace(ring=accent) if self.items_of(pair)[0] in lit else look)
        pixels = min(1.4 * self._em, box.width() / (self._house_ems - _GAP))
        write(painter, box.adjusted(2, 0, -2, 0), self._name(pair), sized(self._font, pixels, bold=True), look.ink)

    def _paint_slot(self, painter: QPainter, pair: Pair, look: Look, colours: Colours) -> None:
        slot = self._slots[pair]
        backing(painter, slot.adjusted(0.5, 0.5, -0.5, -0.5), look)
        font = self._bold if look.bold or look.holds or look.asked else self._font
        if look.ghost:
            font = QFont(font)
            font.setItalic(True)
        text = write(painter, slot, self._name(pair), font, colours.accent if look.asked else look.ink)
        if look.holds is False:
            painter.setPen(QPen(QColor(look.ink), self._em / (9 if look.bold else 18)))
            middle = text.center().y() + self._em / 16
            painter.drawLine(QLineF(text.left() - 1, middle, text.right() + 1, middle))
        if look.asked:
            mark = QRectF(min(text.right() + 2, slot.right() - self._em / 2), slot.y(), self._em * 0.6, slot.height())
            write(painter, mark, "?", font, colours.accent)

    def paint_top(self, painter: QPainter, colours: Colours, hover: Pair | None, lit: set[int]) -> None:
        for house, (row, heading) in enumerate(zip(self._rows, self._headings, strict=True)):
            rect = QRectF(self.corner.x() + house * self._pitch, 1, self._pitch, self.corner.y() - 2)
            if row in lit:
                plate(painter, rect.adjusted(2, 0, -2, 0), colours.accent_tint, colours.accent)
            is_live = row in lit or (hover and row in hover)
            write(painter, rect, heading, self._bold, colours.accent if is_live else colours.muted)

    def paint_side(self, painter: QPainter, colours: Colours, hover: Pair | None, lit: set[int]) -> None:
        for band, category in enumerate(self._categories):
            rect = QRectF(0, self._tops[band], self.corner.x() - 2, self._tops[band + 1] - self._tops[band])
            name = self.layout.categories[category].name
            if self._turned:
                pixels = max(0.75 * self._em, min(self._em, rect.height() / (ems(self._font, [name], 20) + 0.3)))
                write_upwards(painter, rect, name, sized(self._font, pixels, bold=True), colours.muted)
            else:
                write(painter, rect, name, self._bold, colours.muted, LEFT)

    def heading_at(self, point: QPointF) -> int | None:
        house = int((point.x() - self.corner.x()) // self._pitch)
        is_above = 0 <= point.y() - self.scrolled.y() < self.corner.y()
        return self._rows[house] if is_above and 0 <= house < self.layout.size else None

    def cell_at(self, point: QPointF) -> Pair | None:
        cells = next((cells for box, cells in self._boxes() if box.contains(point)), [])
        return next((each for each in cells if self.is_on_cells(point) and self._slots[each].contains(point)), None)

    def rect_of(self, cell: Pair) -> QRectF | None:
        return self._slots.get(cell)

    def neighbour(self, cell: Pair | None, right: int, down: int) -> Pair | None:
        items = [item for category in self._categories for item in self.layout.items_of(category)]
        if cell is None:
            return cell_of(items[0], self._rows[0])
        item = self.items_of(cell)[0]
        line, house = items.index(item) + down, self._rows.index(sum(cell) - item) + right
        return (
            cell_of(items[line], self._rows[house]) if 0 <= line < len(items) and 0 <= house < len(self._rows) else None
        )
