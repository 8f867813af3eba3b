"""Draws items' pictures. One that the system's fonts lack is left out, and paper gets none."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen, QTextLayout

from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.pictures import is_swatch, pictures_of

EMOJI_FONTS = ["Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"]
SWATCH_EDGE = "#7d8594"
_EMOJI_SHARE, _SWATCH_SHARE = 0.78, 0.74
"""Of the picture's square."""
_LARGEST_IMAGE = 256
_FADED_OPACITY = 0.35


def _font(pixels: int) -> QFont:
    font = QFont(EMOJI_FONTS)
    font.setPixelSize(pixels)
    return font


@lru_cache(maxsize=1024)
def can_draw(picture: str) -> bool:
    """A missing emoji comes out as glyph 0, and a missing flag as two letters."""
    if not picture or is_swatch(picture):
        return bool(picture)
    text = QTextLayout(picture.replace("\ufe0f", ""), _font(32))
    text.beginLayout()
    text.createLine()
    text.endLayout()
    glyphs = [glyph for run in text.glyphRuns() for glyph in run.glyphIndexes()]
    return len(glyphs) == 1 and glyphs[0] != 0


def drawable_pictures(layout: Layout) -> list[str]:
    return [picture if can_draw(picture) else "" for picture in pictures_of(layout)]


@lru_cache(maxsize=512)
def image_of(picture: str, side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_swatch(picture):
            painter.setPen(QPen(QColor(SWATCH_EDGE), max(1, side / 28)))
            painter.setBrush(QColor(picture))
            painter.drawEllipse(QRectF(image.rect()).center(), side * _SWATCH_SHARE / 2, side * _SWATCH_SHARE / 2)
        else:
            painter.setFont(_font(max(1, round(side * _EMOJI_SHARE))))
            painter.drawText(image.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, picture)
    return image


def draw_picture(painter: QPainter, square: QRectF, picture: str, is_faded: bool = False) -> None:
    to_pixels = painter.deviceTransform()
    pixels = to_pixels.mapRect(square)
    side = max(1, round(pixels.width()))
    # On whole pixels the image is copied, which is sharper and faster than scaling it.
    place = to_pixels.inverted()[0].mapRect(QRectF(round(pixels.x()), round(pixels.y()), side, side))
    opacity = painter.opacity()
    if is_faded:
        painter.setOpacity(opacity * _FADED_OPACITY)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, side > _LARGEST_IMAGE)
    painter.drawImage(place, image_of(picture, min(side, _LARGEST_IMAGE)))
    painter.setOpacity(opacity)
