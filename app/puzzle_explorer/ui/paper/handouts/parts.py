"""What the handouts share: small boards in the margin beside their steps, and bars."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.paper import boards
from puzzle_explorer.ui.paper.blocks import INK, Block, font, paragraph, placed, rule, stacked, text_line
from puzzle_explorer.ui.paper.flow import GUTTER, Flow
from puzzle_explorer.ui.tab.board import Drawing
from puzzle_explorer.ui.widgets.theme import PAPER

GREY = "#b5b5b5"
GREYS = replace(
    PAPER,
    rests_on_tint="#d2d2d2", conflict_tint="#d2d2d2", ruled_out_tint="#ececec", ghost_tint="#ececec", faint="#8a8a8a",
)  # fmt: skip
"""What a step rests on is shaded, and what it concludes is bold."""

_LEAST_CELL = 7
_WIDEST_BOARD = 300
_SHARE_FOR_BOARDS = 0.44
_GAP = 10


@dataclass(frozen=True)
class Passage:
    """The words of one step. It gets its `picture` if it `is_key`, or if there has long been none."""

    number: int
    blocks: Sequence[Block]
    picture: Callable[[], Block | None]
    is_key: bool

    def followed_by(self, remark: str, width: float) -> "Passage":
        return replace(self, blocks=[*self.blocks, *paragraph(remark, font(12, serif=True, italic=True), width)])


class SmallBoards:
    """The margin of a page. Beside a narrow page's text there is none, and a board goes under its step."""

    def __init__(self, flow: Flow, model: AnyModel, has_tables: bool = False) -> None:
        self._flow = flow
        self.width = min(_WIDEST_BOARD, flow.width * _SHARE_FOR_BOARDS) if flow.is_wide else _WIDEST_BOARD
        self._drawing = None if has_tables else _legible(model, self.width)
        if self._drawing:
            self.width = min(self.width, self._drawing.size.width())
        self.has_pictures = has_tables or self._drawing is not None
        self._is_beside = flow.is_wide and self.has_pictures
        self.text_width = flow.width - (self.width + GUTTER if self._is_beside else 0)

    def board(self, scene: Scene) -> Block | None:
        if not self._drawing:
            return None
        return boards.centred(self._drawing, scene, QSizeF(self.width, _WIDEST_BOARD), GREYS)

    def add(self, passages: Sequence[Passage], caption: str) -> Task[None]:
        """`caption` has a place for the number. The steps after a picture run on beside it, up to the next key one."""
        flow, waiting, since_picture = self._flow, list(reversed(passages)), 0.0
        while waiting:
            passage = waiting.pop()
            is_due = passage.is_key or (since_picture > self.width and flow.left > self.width + 4 * _GAP)
            if picture := passage.picture() if is_due else None:
                picture = stacked(text_line(caption.format(passage.number), font(10, bold=True)), picture, Block(_GAP))
                self._add_with_picture(list(passage.blocks), picture, waiting)
                since_picture = 0
            else:
                flow.add(*passage.blocks)
                since_picture += sum(block.height for block in passage.blocks)
            yield None

    def _add_with_picture(self, blocks: list[Block], picture: Block, waiting: list[Passage]) -> None:
        flow = self._flow
        if not self._is_beside:
            flow.add(*blocks, placed([((flow.width - self.width) / 2, 0, picture)]))
            return
        while waiting and not waiting[-1].is_key and stacked(*blocks).height < picture.height:
            blocks += waiting.pop().blocks
        beside = next((k for k in range(1, len(blocks)) if stacked(*blocks[:k]).height >= picture.height), len(blocks))
        both = placed([(0, 0, stacked(*blocks[:beside])), (flow.width - self.width, 0, picture)])
        flow.add(stacked(rule(flow.width, 0.5, after=5, ink=QColor(GREY)), both), *blocks[beside:])


def _legible(model: AnyModel, width: float) -> Drawing | None:
    """The board that the steps speak of, at a size that suits it. None if its squares would be specks."""
    for side in (0.7 * width, width):
        room = QSizeF(side, side)
        drawing = boards.drawing_of(model, room, size=8, view_name="")
        cell = boards.cell_height(drawing, room)
        if cell >= (_LEAST_CELL if side == width else 2.5 * _LEAST_CELL):
            return drawing
    return None


def note(flow: Flow, text: str) -> None:
    flow.add(*paragraph(text, font(12, serif=True, italic=True), flow.width, after=8))


def bar(length: float, height: float, colour: QColor = INK) -> Block:
    def paint(painter: QPainter) -> None:
        painter.fillRect(QRectF(0, 0.2 * height, max(1, length), 0.6 * height), colour)

    return Block(height, paint)
