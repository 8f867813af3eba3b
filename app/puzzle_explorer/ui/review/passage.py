"""Printed words, with what was understood lit up and what was not underlined. The user can select among them."""

from math import ceil

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit, QWidget

from puzzle_explorer.core.importing.reading import Passage, Span
from puzzle_explorer.ui.widgets.theme import colours_of

LONGEST_SHOWN = 6_000


class PassageView(QTextEdit):
    """As tall as its text, like a label, which cannot draw a wavy line."""

    selected = Signal(object)
    """The words that are selected in it, which may be none."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, readOnly=True, tabChangesFocus=True)
        self.passage = Passage()
        self.setAccessibleName(name)
        self.setProperty("role", "flat")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._ruler = self.document().clone(self)
        self.selectionChanged.connect(lambda: self.selected.emit(self.textCursor().selectedText()))

    def show_passage(self, passage: Passage) -> None:
        if passage != self.passage:
            self.passage = passage
            self._paint_words()

    def _paint_words(self) -> None:
        colours = colours_of(self)
        understood, unknown = QTextCharFormat(), QTextCharFormat()
        understood.setBackground(QColor(colours.accent_tint))
        understood.setForeground(QColor(colours.accent))
        understood.setFontWeight(QFont.Weight.DemiBold)
        unknown.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        unknown.setForeground(QColor(colours.rests_on))
        unknown.setFontWeight(QFont.Weight.DemiBold)
        self.setCurrentCharFormat(QTextCharFormat())
        self.setPlainText(self.passage.text[:LONGEST_SHOWN])
        for spans, look in ((self.passage.understood, understood), (self.passage.unknown, unknown)):
            for span in spans:
                self.cursor_over(span).mergeCharFormat(look)
        self._ruler.deleteLater()
        self._ruler = self.document().clone(self)
        self.updateGeometry()

    def cursor_over(self, span: Span) -> QTextCursor:
        """Qt counts in UTF-16, where an emoji is two characters."""
        text = self.passage.text[:LONGEST_SHOWN]
        start, end = (len(text[:index].encode("utf-16-le", "replace")) // 2 for index in span)
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def deselect(self) -> None:
        self.setTextCursor(QTextCursor(self.document()))

    def heightForWidth(self, width: int) -> int:
        self._ruler.setDefaultFont(self.font())
        self._ruler.setTextWidth(width)
        return ceil(self._ruler.size().height()) + 2

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.updateGeometry()
