"""The blank puzzle, its answer key and the current view, as PNG or SVG."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil, sqrt

from PySide6.QtCore import QBuffer, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.language.prose import one_line
from puzzle_explorer.ui.paper import boards
from puzzle_explorer.ui.paper.blocks import WHITE, Block, font, placed, stacked
from puzzle_explorer.ui.paper.entry import PaperPuzzle
from puzzle_explorer.ui.paper.flow import Flow
from puzzle_explorer.ui.paper.magazine import add_solution
from puzzle_explorer.ui.paper.worksheet import add_worksheet
from puzzle_explorer.ui.tab.board import Board
from puzzle_explorer.ui.widgets.theme import LIGHT

_MARGIN = 20
_SHARPNESS = 2
_MOST_PIXELS = 30_000_000
_LONGEST_SIDE = 30_000
_VIEW_ROOM = QSizeF(820, 640)
_NOT_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]")


@dataclass(frozen=True)
class Picture:
    title: str
    width: float
    content: Block

    @property
    def size(self) -> QSize:
        return QSize(ceil(self.width) + 2 * _MARGIN, ceil(self.content.height) + 2 * _MARGIN)

    def _paint(self, device: QPaintDevice, scale: float) -> None:
        with QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.fillRect(QRectF(0, 0, self.size.width(), self.size.height()), WHITE)
            placed([(_MARGIN, _MARGIN, self.content)]).paint(painter)

    def image(self) -> QImage:
        width, height = self.size.width(), self.size.height()
        scale = min(_SHARPNESS, sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))
        # With an alpha channel, text is not smoothed with the coloured fringes that suit only this screen.
        image = QImage(self.size * scale, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(WHITE)
        self._paint(image, scale)
        return image

    def encoder(self, suffix: str) -> Callable[[], bytes]:
        """Paints now, and returns the slow part of making a ".png" or ".svg" file, which any thread may do."""
        return partial(_png, self.image()) if suffix == ".png" else partial(bytes, self.svg())

    def svg(self) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        svg = QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setResolution(96)
        svg.setSize(self.size)
        svg.setViewBox(QRectF(0, 0, self.size.width(), self.size.height()))
        svg.setTitle(one_line(self.title))
        svg.setDescription("Made with Puzzle Explorer")
        self._paint(svg, 1)
        return _NOT_XML.sub(b" ", bytes(buffer.data().data()))


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def sheet_picture(entry: PaperPuzzle) -> Task[Picture]:
    """The answer key if the entry has its solution, and else the blank puzzle with its story and clues."""
    flow = Flow(None)
    if entry.solution is None:
        yield from add_worksheet(flow, entry)
    else:
        add_solution(flow, entry)
    return Picture(entry.title, flow.width, stacked(*flow.pages[0]))


def view_picture(board: Board) -> Picture:
    """The whole board with all that the window shows on it, in the light colours."""
    drawing = board.lay_out(_VIEW_ROOM.expandedTo(board.least_size()), font(14))
    content = boards.strip(drawing, board.scene, 0, drawing.size.height(), LIGHT)
    return Picture(board.scene.model.puzzle.title, drawing.size.width(), content)
