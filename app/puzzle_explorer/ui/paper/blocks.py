"""Typesetting: blocks of text, tables and boards that know their size and paint themselves.

The unit is 1/96 inch. A block is made at once for a given width, and painted later on any device.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

from puzzle_explorer.language.prose import one_line

INK, WHITE = QColor("black"), QColor("white")
LEADING = 1.36

_SERIFS = ["Georgia", "Noto Serif", "Liberation Serif", "Times New Roman", "DejaVu Serif"]
_SANS = ["Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "Arial", "DejaVu Sans"]
_MOST_LINES_KEPT_TOGETHER = 8
_LEAST_SHRINKING = 0.75


@dataclass(frozen=True)
class Block:
    """`paint` draws from the block's top left corner. A block that `leads` is never the last on its page."""

    height: float
    paint: Callable[[QPainter], object] = lambda painter: None
    leads: bool = False


def font(size: int, *, serif: bool = False, bold: bool = False, italic: bool = False, spaced: bool = False) -> QFont:
    return QFont(_font(size, serif, bold, italic, spaced))


@cache
def _font(size: int, serif: bool, bold: bool, italic: bool, spaced: bool) -> QFont:
    result = QFont(_SERIFS if serif else _SANS)
    result.setPixelSize(size)
    result.setBold(bold)
    result.setItalic(italic)
    # Hinted widths would differ between the screen, where lines are broken, and the printer.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if spaced:
        result.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 112)
    return result


def width_of(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


def elided(text: str, face: QFont, width: float) -> str:
    return QFontMetricsF(face).elidedText(one_line(text[:1000]), Qt.TextElideMode.ElideRight, width)


def write(painter: QPainter, x: float, middle: float, text: str, face: QFont, ink: QColor = INK) -> None:
    """One line of text, with its capitals centred on the height `middle`."""
    painter.setFont(face)
    painter.setPen(ink)
    painter.drawText(QPointF(x, middle + 0.36 * face.pixelSize()), text)


def wrapped(text: str, face: QFont, width: float) -> list[str]:
    text = one_line(text)
    layout, option = QTextLayout(text, face), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    # Qt counts in UTF-16 units.
    units, lines = text.encode("utf-16-le", "replace"), []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        lines.append(
            units[2 * line.textStart() : 2 * (line.textStart() + line.textLength())]
            .decode("utf-16-le", "replace")
            .rstrip()
        )
    layout.endLayout()
    return lines


def placed(parts: Sequence[tuple[float, float, Block]], leads: bool = False) -> Block:
    """Blocks as one, each at its x and y."""

    def paint(painter: QPainter) -> None:
        for x, y, block in parts:
            painter.save()
            painter.translate(x, y)
            block.paint(painter)
            painter.restore()

    return Block(max((y + block.height for _, y, block in parts), default=0), paint, leads)


def stacked(*blocks: Block, leads: bool = False) -> Block:
    tops = accumulate((block.height for block in blocks), initial=0.0)
    return placed([(0, top, block) for top, block in zip(tops, blocks, strict=False)], leads)


def text_line(text: str, face: QFont, x: float = 0) -> Block:
    height = LEADING * face.pixelSize()
    return Block(height, lambda painter: write(painter, x, height / 2, text, face))


def paragraph(
    text: str, face: QFont, width: float, label: str = "", indent: float = 0, after: float = 0
) -> list[Block]:
    """Wrapped text, with a bold `label` hanging in its indent. A long one is in pieces, to run over pages."""
    if not (text or label):
        return []
    lines = [text_line(line, face, indent) for line in wrapped(text, face, width - indent)]
    if label:
        bold = font(face.pixelSize(), bold=True)
        lines[0] = placed([(0, 0, text_line(label, bold, indent - 7 - width_of(label, bold))), (0, 0, lines[0])])
    lines[-1] = stacked(lines[-1], Block(after))
    return lines if len(lines) > _MOST_LINES_KEPT_TOGETHER else [stacked(*lines)]


def rule(width: float, thickness: float, before: float = 0, after: float = 0, ink: QColor = INK) -> Block:
    return Block(before + thickness + after, lambda painter: painter.fillRect(QRectF(0, before, width, thickness), ink))


def heading(text: str, width: float) -> Block:
    """Small capitals, with a hairline running on from them."""
    face = font(11, bold=True, spaced=True)
    start = width_of(text.upper(), face) + 8
    parts = [(0.0, 0.0, text_line(text.upper(), face)), (start, 7.0, rule(width - start, 0.7, after=15))]
    return placed(parts, leads=True)


def shrunk(block: Block, scale: float) -> Block:
    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        block.paint(painter)

    return Block(block.height * scale, paint, block.leads)


def table(
    rows: Sequence[Sequence[str]], width: float, size: int, blank: float = 0, is_even: bool = False
) -> Iterator[Block]:
    """A ruled table under a black row of headings, a block for each row.

    An empty cell wants to be `blank` wide. If it `is_even`, the first column is not bold and all are as wide.
    """
    size = _size_for_whole_words(rows, width, size, is_even)
    plain, bold, padding = font(size), font(size, bold=True), size / 2
    columns = list(zip(*rows, strict=True))
    needed = [max(width_of(cell, bold) for cell in column) + 2 * padding + 1 for column in columns]
    wanted = [max(least, blank + size if "" in column else 0) for least, column in zip(needed, columns, strict=True)]
    if sum(wanted) > width:
        wanted = needed
    widths = [width / len(wanted)] * len(wanted) if is_even else _shared_out(wanted, width)
    for number, cells in enumerate(rows):
        faces = [bold if number == 0 or (index == 0 and not is_even) else plain for index in range(len(cells))]
        yield _table_row(cells, faces, widths, padding, is_heading=number == 0)


def _size_for_whole_words(rows: Sequence[Sequence[str]], width: float, size: int, is_even: bool) -> int:
    """A table is set somewhat smaller before it breaks a word."""
    face = font(size, bold=not is_even)
    longest = [
        max((width_of(word, face) for cell in column for word in cell.split()), default=0) + size + 2
        for column in zip(*rows, strict=True)
    ]
    needed = len(longest) * max(longest) if is_even else sum(longest)
    return max(min(size, int(size * width / needed)), round(_LEAST_SHRINKING * size))


def _shared_out(wanted: Sequence[float], width: float) -> list[float]:
    """Spare width is shared equally. Where it is short, the widest columns give way first."""
    if (spare := width - sum(wanted)) >= 0:
        return [each + spare / len(wanted) for each in wanted]
    rising = sorted(wanted)
    cap = max((width - sum(rising[:kept])) / (len(rising) - kept) for kept in range(len(rising)))
    return [min(each, cap) for each in wanted]


def _table_row(
    cells: Sequence[str], faces: Sequence[QFont], widths: Sequence[float], padding: float, is_heading: bool
) -> Block:
    texts = [wrapped(cell, face, width - 2 * padding) for cell, face, width in zip(cells, faces, widths, strict=True)]
    pitch = LEADING * faces[0].pixelSize()
    height = pitch * max(map(len, texts)) + padding

    def paint(painter: QPainter) -> None:
        for left, width, lines, face in zip(accumulate(widths, initial=0.0), widths, texts, faces, strict=False):
            painter.setPen(QPen(INK, 0.7))
            painter.setBrush(INK if is_heading else Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(left, 0, width, height))
            for number, line in enumerate(lines):
                middle = (height - pitch * (len(lines) - 1)) / 2 + pitch * number
                write(painter, left + padding, middle, line, face, WHITE if is_heading else INK)

    return Block(height, paint, leads=is_heading)
