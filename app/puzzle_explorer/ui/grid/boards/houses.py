"""The houses view: a column for each row of the solution, in which every item of every other category has a slot."""

from collections.abc import Iterator
from copy import copy
from itertools import accumulate, product
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont, QPainter

from puzzle_explorer.grid.layout import Layout, Pair
from puzzle_explorer.grid.layout import cell as cell_of
from puzzle_explorer.grid.pictures import is_about_houses, is_swatch, paint_category
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.drawing import LEFT, ems, plate, sized, write, write_upwards
from puzzle_explorer.ui.grid.boards.looks import Looks
from puzzle_explorer.ui.grid.boards.roofs import draw_roof, draw_walls
from puzzle_explorer.ui.grid.boards.slots import LONGEST_NAME, PICTURE_WIDTH, SlotDrawing
from puzzle_explorer.ui.widgets.theme import Colours

# Lengths in font sizes.
_GAP, _INSET, _LINE, _ROOMY_LINE = 0.3, 0.15, 1.22, 2.0
_HEADING, _TURNED, _WIDEST_HOUSE = 1.7, 1.6, 13
_ROOF, _ROOF_NUMBER, _WALL = 2.6, 1.15, 0.2
_BESIDE_NAME, _BESIDE_PICTURE = 0.7, 0.4
# Font sizes, as multiples of the usual one.
_LARGEST, _COMFORTABLE, _LEAST = 1.9, 0.92, 0.8


class _Plan(NamedTuple):
    """`label` is the width of the categories' names, and `across` the slots side by side in each category's box."""

    pixels: int
    label: float
    across: list[int]


class Houses(SlotDrawing):
    def __init__(self, layout: Layout, room: QSizeF, font: QFont) -> None:
        super().__init__(layout)
        self._has_roofs = is_about_houses(layout)
        self._heading_ems = _ROOF if self._has_roofs else _HEADING
        self._paints: dict[int, str] = {}
        self._label_ems = ems(font, (layout.categories[k].name for k in self.categories), 8) + 0.6
        self._usual = font.pixelSize()
        self._measure(font, pictured=set())
        self._least_house_ems, plain = self._house_ems, self._plan(room)
        self._measure(font, {k for k in self.categories if any(self.pictures[item] for item in layout.items_of(k))})
        plan = self._plan(room)
        if plan.pixels < min(plain.pixels, _COMFORTABLE * self._usual):
            # The words matter more than their pictures.
            self._measure(font, pictured=set())
            plan = plain
        self._place(plan, room, font)

    def _measure(self, font: QFont, pictured: set[int]) -> None:
        self.pictured = pictured
        names = [ems(font, self.layout.categories[k].items, LONGEST_NAME) for k in self.categories]
        extras = [PICTURE_WIDTH + _BESIDE_PICTURE if k in pictured else _BESIDE_NAME for k in self.categories]
        self._slot_ems = [name + extra for name, extra in zip(names, extras, strict=True)]
        self._house_ems = max(*self._slot_ems, ems(font, self.headings, LONGEST_NAME)) + _GAP + 2 * _INSET

    def _lines(self, plan: _Plan) -> list[int]:
        return [ceil(self.layout.size / across) for across in plan.across]

    def _height(self, plan: _Plan, line: float = _LINE) -> float:
        return plan.pixels * (self._heading_ems + sum(lines * line + _GAP + 2 * _INSET for lines in self._lines(plan)))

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
        tiniest = _Plan(1, _TURNED, [1] * len(self.categories))
        return next((plan for plan in plans if self._height(plan) <= room.height()), tiniest)

    def least_size(self, width: float) -> QSizeF:
        """That is without pictures."""
        pixels, bare = ceil(self._usual * _LEAST), copy(self)
        bare._measure(self.font, pictured=set())
        least = ceil(pixels * (_TURNED + bare._house_ems * self.layout.size)) + 1
        return QSizeF(least, ceil(min(map(self._height, bare._plans(max(width, least), pixels)))))

    def _place(self, plan: _Plan, room: QSizeF, font: QFont) -> None:
        em, lines, size = plan.pixels, self._lines(plan), self.layout.size
        self.use_font(font, em)
        self._turned = plan.label == _TURNED
        self.corner = QPointF(plan.label * em, self._heading_ems * em)
        widest = max(_WIDEST_HOUSE * max(plan.across), self._house_ems) * em
        self._pitch = min((room.width() - self.corner.x()) / size, widest)
        line = min((room.height() - self._height(plan, 0)) / sum(lines), _ROOMY_LINE * em)
        self._tops = list(accumulate((n * line + (_GAP + 2 * _INSET) * em for n in lines), initial=self.corner.y()))
        self.size = QSizeF(self.corner.x() + size * self._pitch, self._tops[-1])
        self._boxes: list[tuple[QRectF, list[Pair]]] = []
        for band, category in enumerate(self.categories):
            for house, row in enumerate(self.rows):
                self._boxes.append((self._box(band, house), self.layout.line(row, category)))
                box = self._box(band, house).adjusted(_INSET * em, _INSET * em, -_INSET * em, 0)
                width = box.width() / plan.across[band]
                for index, item in enumerate(self.layout.items_of(category)):
                    across, down = divmod(index, lines[band])
                    self.slots[cell_of(item, row)] = QRectF(
                        box.x() + across * width, box.y() + down * line, width, line
                    )

    def _box(self, band: int, house: int) -> QRectF:
        top, bottom, half = self._tops[band], self._tops[band + 1], _GAP * self.em / 2
        whole = QRectF(self.corner.x() + house * self._pitch, top, self._pitch, bottom - top)
        return whole.adjusted(half, half, -half, -half)

    def boxes(self) -> Iterator[tuple[QRectF, list[Pair]]]:
        return iter(self._boxes)

    def answer_ems(self, category: int) -> float:
        """All answers have one size."""
        return self._least_house_ems - _GAP

    def paint_cells(
        self, painter: QPainter, scene: Scene, colours: Colours, hover: Pair | None, lit: set[int], seen: QRectF
    ) -> None:
        super().paint_cells(painter, scene, colours, hover, lit, seen)
        if self._has_roofs:
            self._paints = self._known_paints(Looks(scene, colours)) if not colours.is_paper else {}
            for house, row in enumerate(self.rows):
                walls = self._box(0, house) | self._box(len(self.categories) - 1, house)
                walls.setTop(self.corner.y())
                draw_walls(painter, walls, self._paints.get(row, ""), colours, _WALL * self.em)

    def _known_paints(self, looks: Looks) -> dict[int, str]:
        """By row, the colour that the board shows a house to have."""
        category, paints = paint_category(self.layout), {}
        if category is None:
            return {}
        for row, item in product(self.rows, self.layout.items_of(category)):
            look = looks.of(cell_of(item, row))
            if look.holds and not look.ghost and is_swatch(self.pictures[item]):
                paints[row] = self.pictures[item]
        return paints

    def paint_top(self, painter: QPainter, colours: Colours, hover: Pair | None, lit: set[int]) -> None:
        for house, (row, heading) in enumerate(zip(self.rows, self.headings, strict=True)):
            rect = QRectF(self.corner.x() + house * self._pitch, 1, self._pitch, self.corner.y() - 1)
            is_live = row in lit or (hover and row in hover)
            if row in lit:
                plate(painter, rect.adjusted(2, 0, -2, -1), colours.accent_tint, colours.accent)
            if self._has_roofs:
                number = sized(self.font, _ROOF_NUMBER * self.em, bold=True)
                draw_roof(painter, rect, self.layout.names[row], number, self._paints.get(row, ""), colours)
            else:
                write(painter, rect, heading, self.bold, colours.accent if is_live else colours.muted)

    def paint_side(self, painter: QPainter, colours: Colours, hover: Pair | None, lit: set[int]) -> None:
        for band, category in enumerate(self.categories):
            rect = QRectF(0, self._tops[band], self.corner.x() - 2, self._tops[band + 1] - self._tops[band])
            name = self.layout.categories[category].name
            if self._turned:
                pixels = max(0.75 * self.em, min(self.em, rect.height() / (ems(self.font, [name], 20) + 0.3)))
                write_upwards(painter, rect, name, sized(self.font, pixels, bold=True), colours.muted)
            else:
                write(painter, rect, name, self.bold, colours.muted, LEFT)

    def heading_at(self, point: QPointF) -> int | None:
        house = int((point.x() - self.corner.x()) // self._pitch)
        is_above = 0 <= point.y() - self.scrolled.y() < self.corner.y()
        return self.rows[house] if is_above and 0 <= house < self.layout.size else None
