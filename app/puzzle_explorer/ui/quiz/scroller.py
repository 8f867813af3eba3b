"""Scrolls the form, which fills the width that there is."""

from PySide6.QtCore import QEvent, QSizeF
from PySide6.QtGui import QFont, QResizeEvent

from puzzle_explorer.ui.quiz.form import Form
from puzzle_explorer.ui.tab.board import BoardScroller


class FormScroller(BoardScroller):
    """Zooming makes the text wrap sooner. The scroll bar's room is always kept, so its coming moves nothing."""

    board: Form

    def fit(self) -> None:
        room = QSizeF(self.maximumViewportSize()) - QSizeF(self.verticalScrollBar().sizeHint().width(), 0)
        zoom, font = self.board.zoom, QFont(self.font())
        # Type that was enlarged for a projector gives way until every question is in sight.
        largest = self.fontInfo().pixelSize()
        for pixels in range(largest, min(largest, self.window().fontInfo().pixelSize()) - 1, -1):
            font.setPixelSize(pixels)
            size = self.board.lay_out(room / zoom, font).size * zoom
            if size.height() <= room.height() + 1:
                break
        self.board.setFont(font)
        self.board.resize(size.toSize())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            # The text wraps anew, which moves the questions.
            self.board.reveal_step()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.fit()
