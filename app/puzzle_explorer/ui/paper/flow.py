"""Pours blocks into pages, and pages into a PDF or a printer."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter, Qt

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.language.prose import one_line
from puzzle_explorer.ui.paper.blocks import Block, elided, font, placed, rule, stacked, text_line, width_of

PAPERS: Mapping[str, QPageSize.PageSizeId] = {
    "A4": QPageSize.PageSizeId.A4,
    "Letter": QPageSize.PageSizeId.Letter,
    "A5": QPageSize.PageSizeId.A5,
}
GUTTER = 26

_FOOTER = 18
_UNITS_PER_INCH = 96
_NARROWEST_FOR_COLUMNS = 520


class Paper(NamedTuple):
    name: str = "A4"
    is_large_print: bool = False

    @property
    def scale(self) -> float:
        """How much larger than usual all is printed. Large print sets the clues in 16 points, and A5 in 8½."""
        if self.is_large_print:
            return 1.65
        return 0.87 if self.name == "A5" else 1

    @property
    def margin(self) -> float:
        return (40 if self.name == "A5" else 54) / self.scale


class Flow:
    """Pages that fill up from the top. Without a `paper` there is one page, as long as it needs to be."""

    def __init__(self, paper: Paper | None) -> None:
        self.paper = paper or Paper()
        self.size = QPageSize(PAPERS[self.paper.name]).size(QPageSize.Unit.Inch) * (_UNITS_PER_INCH / self.paper.scale)
        self.width = self.size.width() - 2 * self.paper.margin
        self.height = self.size.height() - 2 * self.paper.margin - _FOOTER if paper else float("inf")
        self.is_wide = self.width >= _NARROWEST_FOR_COLUMNS
        self.footer = ""
        """The words at the foot of each page that is started from now on."""
        self.refers_to: tuple[str, str] | None = None
        """What such a page says is on another, and the name of that one's mark."""
        self.marks: dict[str, int] = {}
        """Page numbers, by name."""
        self.pages: list[list[Block]] = []
        self._footers: list[tuple[str, tuple[str, str] | None] | None] = []

    @property
    def left(self) -> float:
        """The height that is still free on the last page."""
        return self.height - sum(block.height for block in self.pages[-1]) if self.pages else 0

    def new_page(self, has_footer: bool = True) -> None:
        """Start a page, taking along any heading that would be left behind."""
        last = self.pages[-1] if self.pages else []
        carried: list[Block] = []
        while len(last) > 1 and last[-1].leads:
            carried.insert(0, last.pop())
        self.pages.append(carried)
        self._footers.append((self.footer, self.refers_to) if has_footer else None)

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
        margin = self.paper.margin
        parts = [(margin, margin, stacked(*self.pages[index]))]
        if footer := self._footers[index]:
            parts.append((margin, margin + self.height + _FOOTER - 4, self._footer(index + 1, *footer)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        placed(parts).paint(painter)

    def _footer(self, page: int, words: str, refers_to: tuple[str, str] | None) -> Block:
        face, bold = font(9), font(11, bold=True)
        number = str(page) if len(self.pages) > 1 else ""
        reference = f"{refers_to[0]} on page {self.marks[refers_to[1]]}" if refers_to else ""
        reference_at = self.width - 40 - width_of(reference, face)
        lines = [
            (0.0, 0.0, rule(self.width, 0.5)),
            (0.0, 4.0, text_line(elided(words, face, reference_at - 20), face)),
            (reference_at, 4.0, text_line(reference, face)),
            (self.width - width_of(number, bold), 3.0, text_line(number, bold)),
        ]
        return placed(lines)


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
    writer.setPageSize(QPageSize(PAPERS[flow.paper.name]))
    writer.setPageMargins(QMarginsF())
    yield from send(flow, writer, range(len(flow.pages)))
    return bytes(buffer.data().data())
