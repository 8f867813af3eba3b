"""The Library's cards, each with a small picture of its board and its two buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QPoint, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.state.attempt import Attempt
from puzzle_explorer.state.library.cards import LibraryCard
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.views import VIEWS
from puzzle_explorer.ui.widgets.row import Index
from puzzle_explorer.ui.widgets.stock import scaled, tip
from puzzle_explorer.ui.widgets.theme import colours_of

RESUME, REMOVE, PLAY, EXPLORE = "Resume", "Remove", "Play", "Explore"
# Lengths in lines of text.
_LEAST_WIDTH, _PICTURE_HEIGHT, _BUTTON_HEIGHT = 17, 8, 1.7
_LINES_OF_WORDS = 3
_GAP, _PAD = 5, 9
_DRAWN_IN = QSizeF(620, 400)
"""A board is laid out as in a window, and then shrunk."""
_MOST_PICTURES = 120


def choices_for(card: LibraryCard) -> tuple[str, ...]:
    """The first is what a click anywhere else on the card does."""
    if card.is_in_hand:
        return (RESUME,)
    return (RESUME, REMOVE) if card.is_begun else (PLAY, EXPLORE)


class _Cards(QAbstractListModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cards: list[LibraryCard] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.cards)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        card = self.cards[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip("\n".join(filter(None, (card.summary.title, card.about, card.summary.source[:400]))))
        return ". ".join(_words(card)) if role == Qt.ItemDataRole.AccessibleTextRole else None


def _words(card: LibraryCard) -> list[str]:
    summary = card.summary
    facts = filter(None, (summary.difficulty or "Rating…", summary.size))
    return [summary.title, " · ".join(facts), " · ".join(filter(None, (summary.progress, card.caption)))]


class _CardPainter(QStyledItemDelegate):
    def __init__(self, gallery: "Gallery") -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        gallery, colours = self._gallery, colours_of(self._gallery)
        card, line = gallery.cards[index.row()], gallery.fontMetrics().height()
        is_lit = option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.accent if is_lit else colours.line), 2 if is_lit else 1))
        painter.setBrush(QColor(colours.card))
        painter.drawRoundedRect(option.rect.adjusted(_GAP, _GAP, -_GAP, -_GAP), 8, 8)
        frame = gallery.picture_frame(option.rect)
        if picture := gallery.picture_of(card):
            size = picture.deviceIndependentSize().toSize()
            painter.drawPixmap(frame.center() - QPoint(size.width(), size.height()) / 2, picture)
        inks = (colours.text, colours.muted, colours.settled if card.summary.progress else colours.muted)
        for place, (text, ink) in enumerate(zip(_words(card), inks, strict=True)):
            font = scaled(gallery.font(), bold=place == 0)
            painter.setFont(font)
            painter.setPen(QColor(ink))
            room = QRect(frame.left(), frame.bottom() + _GAP + place * line, frame.width(), line)
            painter.drawText(room, QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, room.width()))
        for place, (choice, rect) in enumerate(gallery.buttons_of(card, option.rect).items()):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.window if place else colours.accent_tint))
            painter.drawRoundedRect(rect, 6, 6)
            painter.setPen(QColor(colours.text if place else colours.accent))
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, choice)
        painter.restore()


class Gallery(QListView):
    chosen = Signal(object, object)
    """A card, and one of its choices."""
    wanted = Signal(object)
    """A card that has come into sight without a picture."""
    moved = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, viewMode=QListView.ViewMode.IconMode, uniformItemSizes=True)
        self.setMouseTracking(True)
        self._model = _Cards(self)
        self._pictures: dict[str, QPixmap | None] = {}
        self.setModel(self._model)
        self.setItemDelegate(_CardPainter(self))
        self.setAccessibleName("Puzzles")
        self.setProperty("role", "flat")
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def cards(self) -> list[LibraryCard]:
        return self._model.cards

    @property
    def current(self) -> LibraryCard | None:
        return self.cards[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def show_cards(self, cards: Sequence[LibraryCard]) -> None:
        """The scrolling stays put if only what the cards say has changed."""
        if [card.key for card in cards] == [card.key for card in self.cards]:
            self._model.cards = list(cards)
            self.viewport().update()
            return
        self._model.beginResetModel()
        self._model.cards = list(cards)
        self._model.endResetModel()
        self.setCurrentIndex(self._model.index(0))
        self.moved.emit()

    # Pictures

    def picture_of(self, card: LibraryCard) -> QPixmap | None:
        if card.key not in self._pictures:
            if len(self._pictures) >= _MOST_PICTURES:
                del self._pictures[next(iter(self._pictures))]
            self._pictures[card.key] = None
            self.wanted.emit(card)
        return self._pictures[card.key]

    def picture(self, card: LibraryCard, model: AnyModel) -> None:
        """The board as its player left it. It shows nothing that they have not marked."""
        font = QFont(self.font())
        font.setPixelSize(self.fontInfo().pixelSize())
        drawing = VIEWS[model.kind].drawing(model, _DRAWN_IN, font)
        frame = QSizeF(self.picture_frame(QRect(QPoint(), self.gridSize())).size())
        # A long quiz shows only its top.
        shown = QSizeF(drawing.size.width(), min(drawing.size.height(), _DRAWN_IN.height()))
        size, ratio = shown.scaled(frame, Qt.AspectRatioMode.KeepAspectRatio), self.devicePixelRatioF()
        pixmap = QPixmap((size * ratio).toSize().expandedTo(QSize(1, 1)))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(colours_of(self).card))
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(size.width() / shown.width(), size.width() / shown.width())
            painter.setClipRect(QRectF(0, 0, shown.width(), shown.height()))
            drawing.paint(painter, Attempt(model).scene(Scene(model)), colours_of(self))
        self._pictures[card.key] = pixmap
        self.viewport().update()

    # Places

    def picture_frame(self, cell: QRect) -> QRect:
        inner = cell.adjusted(_GAP + _PAD, _GAP + _PAD, -_GAP - _PAD, 0)
        inner.setHeight(round(_PICTURE_HEIGHT * self.fontMetrics().height()))
        return inner

    def buttons_of(self, card: LibraryCard, cell: QRect) -> dict[str, QRect]:
        frame, height = self.picture_frame(cell), round(_BUTTON_HEIGHT * self.fontMetrics().height())
        width, top = (frame.width() - _GAP) // 2, cell.bottom() - _GAP - _PAD - height
        places = enumerate(choices_for(card))
        return {choice: QRect(frame.left() + place * (width + _GAP), top, width, height) for place, choice in places}

    def resizeEvent(self, event: QResizeEvent) -> None:
        line, room = self.fontMetrics().height(), self.width() - self.verticalScrollBar().sizeHint().width() - _GAP
        abreast = max(1, room // (_LEAST_WIDTH * line))
        height = (_PICTURE_HEIGHT + _LINES_OF_WORDS + _BUTTON_HEIGHT) * line + 4 * _GAP + 2 * _PAD
        self.setGridSize(QSize(room // abreast, round(height)))
        self.verticalScrollBar().setSingleStep(2 * line)
        super().resizeEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        if event.button() == Qt.MouseButton.LeftButton and index.isValid() and index == self.currentIndex():
            card = self.cards[index.row()]
            buttons = self.buttons_of(card, self.visualRect(index))
            choice = next((choice for choice, rect in buttons.items() if rect.contains(point)), choices_for(card)[0])
            self.chosen.emit(card, choice)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.moved.emit()
