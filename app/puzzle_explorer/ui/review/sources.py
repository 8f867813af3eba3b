"""What the clipboard or a drop holds."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMimeData, Signal
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import Source

_UNCOMPRESSED = 100


def files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def has_picture(data: QMimeData) -> bool:
    """A word processor offers a picture of its text, and a browser the address of its picture."""
    return data.hasImage() and not re.search(r"\S\s+\S", data.text())


def source_in(data: QMimeData) -> Callable[[], Source]:
    """A function for the worker to call, since a picture takes time to encode."""
    if has_picture(data) and isinstance(image := data.imageData(), QImage):
        return partial(_encoded, QImage(image))
    return partial(Source, data.text())


def _encoded(image: QImage) -> Source:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png")
    writer.setQuality(_UNCOMPRESSED)
    if not writer.write(image):
        raise PuzzleError("The picture on the clipboard is damaged or too large.")
    return Source(picture=bytes(buffer.data().data()))


class SourceBox(QPlainTextEdit):
    """A box for text that hands on a pasted or dropped file or picture."""

    given = Signal(object)
    """The `QMimeData`, which lasts only while the signal is handled."""
    pasted = Signal()
    """Text was pasted."""

    def __init__(self, parent: QWidget, name: str, advice: str) -> None:
        super().__init__(parent, placeholderText=advice, tabChangesFocus=True)
        self.setAccessibleName(name)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasImage() or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if files_in(source) or has_picture(source):
            self.given.emit(source)
        else:
            super().insertFromMimeData(source)
            self.pasted.emit()
