"""The Pictures page: what stands beside each item on the board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLineEdit, QScrollArea, QWidget

from puzzle_explorer.grid.pictures import found_pictures, picture_named, pictures_in
from puzzle_explorer.grid.puzzle import LONGEST_PICTURE, MAX_ITEMS, Category
from puzzle_explorer.ui.grid.boards.pictures import can_draw, image_of
from puzzle_explorer.ui.grid.categories.card import CategoryCard
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, holder, label, row

ADVICE = "To change a picture, type a thing, a country or a colour, such as “fox”, “Peru” or “teal”, or paste an emoji."
_FIELD_CHARACTERS = 10
_LONGEST_SHOWN = 24
_PICTURE_LINES = 1.5


class PicturesCard(QFrame):
    changed = Signal(object)
    """The category."""

    def __init__(self, parent: QWidget, category: Category) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self._category = category
        self._side = round(_PICTURE_LINES * self.fontMetrics().height())
        self.fields: dict[str, QLineEdit] = {}
        self._previews: dict[str, QLabel] = {}
        table = QGridLayout()
        table.setVerticalSpacing(3)
        for line, item in enumerate(category.items[:MAX_ITEMS]):
            self._previews[item] = label(self, ink="muted")
            self._previews[item].setFixedSize(self._side, self._side)
            self._previews[item].setAlignment(Qt.AlignmentFlag.AlignCenter)
            for place, part in enumerate((self._previews[item], label(self, item[:_LONGEST_SHOWN]), self._field(item))):
                table.addWidget(part, line, place)
        self.none = button(self, "No pictures", partial(self._choose_for_all, True))
        self.usual = button(self, "From the names", partial(self._choose_for_all, False))
        heading = label(self, category.name[:_LONGEST_SHOWN], bold=True)
        self.setLayout(column(heading, table, STRETCH, row(self.none, self.usual), margin=8))
        self._show()

    def _field(self, item: str) -> QLineEdit:
        self.fields[item] = field = QLineEdit(self, placeholderText="a word", maxLength=LONGEST_PICTURE)
        field.setAccessibleName(f"Picture for {item}")
        field.setFixedWidth(_FIELD_CHARACTERS * self.fontMetrics().averageCharWidth() + 16)
        field.textEdited.connect(partial(self._choose, item))
        return field

    def _choose(self, item: str, text: str) -> None:
        chosen = {name: picture for name, picture in self._category.pictures if name != item}
        if text.strip():
            chosen[item] = picture_named(text)
        self._take(tuple(chosen.items()))

    def _choose_for_all(self, wants_none: bool) -> None:
        for field in self.fields.values():
            field.clear()
        found = zip(self._category.items, found_pictures(self._category), strict=True)
        self._take(tuple((item, "") for item, picture in found if picture and wants_none))

    def _take(self, pictures: tuple[tuple[str, str], ...]) -> None:
        self._category = replace(self._category, pictures=pictures)
        self._show()
        self.changed.emit(self._category)

    def _show(self) -> None:
        for item, picture in zip(self._category.items[:MAX_ITEMS], pictures_in(self._category), strict=False):
            preview = self._previews[item]
            if can_draw(picture):
                pixmap = QPixmap.fromImage(image_of(picture, round(self._side * self.devicePixelRatioF())))
                pixmap.setDevicePixelRatio(self.devicePixelRatioF())
                preview.setPixmap(pixmap)
            else:
                preview.setText("?" if self.fields[item].text() else "–")


class PicturesPage(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cards: list[PicturesCard] = []
        self._scroller = QScrollArea(self, widgetResizable=True)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setProperty("role", "flat")
        self.setLayout(column(label(self, ADVICE, ink="muted", wrap=True), self._scroller, grow=self._scroller))

    def show_lists(self, lists: Sequence[CategoryCard]) -> None:
        """Numbers, prices and the like are not offered pictures."""
        lists = [each for each in lists if not all(any(map(str.isdigit, item)) for item in each.listed().items)]
        self.cards = [PicturesCard(self, each.listed()) for each in lists]
        for card, each in zip(self.cards, lists, strict=True):
            card.changed.connect(each.take_details)
        self._scroller.setWidget(holder(self, row(*self.cards, STRETCH, spacing=8)))
