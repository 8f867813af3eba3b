"""Pours blocks into pages, and pages into a PDF or a printer."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QFontMetricsF, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter, Qt

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.language.prose import one_line
from puzzle_explorer.ui.paper.blocks import Block, font, placed, rule, stacked, text_line, width_of

PAPERS: Mapping[str, QPageSize.PageSizeId] = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
GUTTER = 26

_MARGIN = 54
_FOOTER = 18
_UNITS_PER_INCH = 96


class Flow:
    """Pages that fill up from the top. Without a `paper` there is one page, as long as it needs to be."""

    def __init__(self, paper: str | None) -> None:
        self.paper = paper or "A4"
        self.size = QPageSize(PAPERS[self.paper]).size(QPageSize.Unit.Inch) * _UNITS_PER_INCH
        self.width = self.size.width() - 2 * _MARGIN
        self.height = self.size.height() - 2 * _MARGIN - _FOOTER if paper else float("inf")
        self.footer = ""
        """The words at the foot of each page that is started from now on."""
        self.pages: list[list[Block]] = []
        self._footers: list[str] = []

    @property
    def left(self) -> float:
        """The height that is still free on the last page."""
        return self.height - sum(block.height for block in self.pages[-1]) if self.pages else 0

    def new_page(self) -> None:
        """Start a page, taking along any heading that would be left behind."""
        last = self.pages[-1] if self.pages else []
        carried: list[Block] = []
        while len(last) > 1 and last[-1].leads:
            carried.insert(0, last.pop())
        self.pages.append(carried)
        self._footers.append(self.footer)

    def add(self, *blocks: Block) -> None:
        for block in blocks:
            if not self.pages or (block.height > self.left + 0.01 and self.pages[-1]):
                self.new_page()
            self.pages[-1].append(block)

    def skip(self, height: float) -> None:
        """Leave a gap, unless the page ends first."""
        self.add(Block(max(0, min(height, self.left))))

    def column_width(self, columns: int) -> float:
        return (self.width - GUTTER * (columns - 1)) / columns

    def add_in_two_columns(self, blocks: Sequence[Block]) -> None:
        """Fill the left column and then the right one. The last page's are of one height, as nearly as can be."""
        while blocks:
            if max(block.height for block in blocks[:2]) > self.left and self.pages[-1]:
                self.new_page()
            first = _fitting(blocks, self.left)
            end = first + _fitting(blocks[first:], self.left)
            tops = [0, *accumulate(block.height for block in blocks[:end])]
            if end == len(blocks):
                first = min(range(end, 0, -1), key=lambda cut: max(tops[cut], tops[end] - tops[cut]))
            right = self.column_width(2) + GUTTER
            self.pages[-1].append(placed([(0, 0, stacked(*blocks[:first])), (right, 0, stacked(*blocks[first:end]))]))
            blocks = blocks[end:]

    def paint(self, painter: QPainter, index: int) -> None:
        """One page with its margins and its footer, within `size`."""
        face = font(9)
        number = f"{index + 1} / {len(self.pages)}" if len(self.pages) > 1 else ""
        words = QFontMetricsF(face).elidedText(
            one_line(self._footers[index][:1000]), Qt.TextElideMode.ElideRight, self.width - 60
        )
        foot = _MARGIN + self.height + _FOOTER
        parts = [
            (_MARGIN, _MARGIN, stacked(*self.pages[index])),
            (_MARGIN, foot - 4, rule(self.width, 0.5)),
            (_MARGIN, foot, text_line(words, face)),
            (_MARGIN + self.width - width_of(number, face), foot, text_line(number, face)),
        ]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        placed(parts).paint(painter)


def _fitting(blocks: Sequence[Block], height: float) -> int:
    """How many of the blocks fit, one below the other. Never none, unless there are none."""
    fit = sum(bottom <= height for bottom in accumulate(block.height for block in blocks))
    while 1 < fit < len(blocks) and blocks[fit - 1].leads:
        fit -= 1
    return max(fit, min(1, len(blocks)))


def send(flow: Flow, device: QPagedPaintDevice, indices: Iterable[int]) -> Task[None]:
    """Paint these pages, scaled to the device's paper."""
    painter = QPainter()
    if not painter.begin(device):
        raise PuzzleError("The printer could not be started. Check that it is ready, or save a PDF instead.")
    try:
        fitted = flow.size.scaled(QSizeF(device.width(), device.height()), Qt.AspectRatioMode.KeepAspectRatio)
        scale = fitted.width() / flow.size.width()
        for sent, index in enumerate(indices):
            if sent:
                device.newPage()
            painter.save()
            painter.scale(scale, scale)
            flow.paint(painter, index)
            painter.restore()
            yield None
    finally:
        painter.end()


def to_pdf(flow: Flow, title: str) -> Task[bytes]:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setParent(buffer)
    writer.setTitle(one_line(title))
    writer.setCreator("Puzzle Explorer")
    writer.setPageSize(QPageSize(PAPERS[flow.paper]))
    writer.setPageMargins(QMarginsF())
    yield from send(flow, writer, range(len(flow.pages)))
    return bytes(buffer.data().data())
