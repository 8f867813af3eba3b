"""The Groups page: which items are women or men, hot or cold."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QLineEdit, QScrollArea, QWidget

from puzzle_explorer.grid.groups import GENDERS, with_genders_guessed, with_member_toggled
from puzzle_explorer.grid.puzzle import MAX_GROUPS, MAX_ITEMS, Category, Group
from puzzle_explorer.ui.grid.categories.card import CategoryCard
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, holder, label, row

_NAME_CHARACTERS = 11
_LONGEST_SHOWN = 24


class GroupsCard(QFrame):
    """One category's items, with a column of boxes for each group. `boxes` go by item and by the group's index."""

    changed = Signal(object)
    """The category."""

    def __init__(self, parent: QWidget, category: Category) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self._category = category
        self._table = QWidget(self)
        self.add = button(self, "Add a group", self._add)
        self.genders = button(self, "Women and men", self._guess)
        self.genders.setToolTip("Sort the items into women and men, guessing from their names")
        self.confirm = button(self, "The guesses are right", self._confirm)
        heading = label(self, category.name[:_LONGEST_SHOWN], bold=True)
        self._column = column(heading, self._table, STRETCH, self.confirm, self.genders, self.add, margin=8)
        self.setLayout(self._column)
        self._lay_out_table()

    def _lay_out_table(self) -> None:
        old, self._table = self._table, QWidget(self)
        self._column.replaceWidget(old, self._table)
        old.hide()
        old.deleteLater()
        grid = QGridLayout(self._table)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        items = self._category.items[:MAX_ITEMS]
        self.names: list[QLineEdit] = []
        self.boxes: dict[tuple[str, int], QCheckBox] = {}
        self.guesses = {item: label(self._table, "guessed", ink="rests_on") for item in items}
        for line, item in enumerate(items, 1):
            grid.addWidget(label(self._table, item[:_LONGEST_SHOWN]), line, 0)
            grid.addWidget(self.guesses[item], line, len(self._category.groups) + 1)
        for index, group in enumerate(self._category.groups):
            grid.addWidget(self._name_field(index, group), 0, index + 1)
            for line, item in enumerate(items, 1):
                grid.addWidget(self._box(item, index), line, index + 1, Qt.AlignmentFlag.AlignHCenter)
            remove = button(self._table, "Remove", partial(self._remove, index))
            remove.setProperty("role", "quiet")
            grid.addWidget(remove, len(items) + 1, index + 1)
        self._show()

    def _name_field(self, index: int, group: Group) -> QLineEdit:
        field = QLineEdit(group.name, self._table, placeholderText="Its name", alignment=Qt.AlignmentFlag.AlignCenter)
        field.setAccessibleName(f"Name of group {index + 1}")
        field.setFixedWidth(_NAME_CHARACTERS * self.fontMetrics().averageCharWidth() + 10)
        field.textChanged.connect(partial(self._rename, index))
        self.names.append(field)
        return field

    def _box(self, item: str, index: int) -> QCheckBox:
        self.boxes[item, index] = box = QCheckBox(self._table)
        box.clicked.connect(lambda: self._take(with_member_toggled(self._category, index, item)))
        return box

    def _show(self) -> None:
        category = self._category
        for (item, index), box in self.boxes.items():
            box.setChecked(item in category.groups[index].items)
            box.setAccessibleName(f"{item} in the group {category.groups[index].name}")
        for item, guess in self.guesses.items():
            guess.setVisible(item in category.guessed)
        self.confirm.setVisible(bool(category.guessed))
        has_genders = any(group.name in GENDERS for group in category.groups)
        self.genders.setVisible(not has_genders and with_genders_guessed(category) is not None)
        self.add.setEnabled(len(category.groups) < MAX_GROUPS)

    def _take(self, category: Category) -> None:
        has_other_columns = len(category.groups) != len(self._category.groups)
        self._category = category
        (self._lay_out_table if has_other_columns else self._show)()
        self.changed.emit(category)

    def _with_groups(self, groups: Sequence[Group]) -> None:
        guessed = self._category.guessed if groups else ()
        self._take(replace(self._category, groups=tuple(groups), guessed=guessed))

    def _add(self) -> None:
        self._with_groups([*self._category.groups, Group("", ())])
        self.names[-1].setFocus()

    def _remove(self, index: int) -> None:
        self._with_groups([group for at, group in enumerate(self._category.groups) if at != index])
        self.add.setFocus()

    def _rename(self, index: int, name: str) -> None:
        groups = list(self._category.groups)
        groups[index] = replace(groups[index], name=name.strip())
        self._with_groups(groups)

    def _guess(self) -> None:
        self._take(with_genders_guessed(self._category) or self._category)
        self.add.setFocus()

    def _confirm(self) -> None:
        self._take(replace(self._category, guessed=()))
        self.add.setFocus()


class GroupsPage(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cards: list[GroupsCard] = []
        self._scroller = QScrollArea(self, widgetResizable=True)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setProperty("role", "flat")
        advice = "A clue can speak of a group: “the cat’s owner is a woman”, “Bo ate a hot dish”. Tick its items."
        self.setLayout(column(label(self, advice, ink="muted", wrap=True), self._scroller, grow=self._scroller))

    def show_lists(self, lists: Sequence[CategoryCard]) -> None:
        self.cards = [GroupsCard(self, each.listed()) for each in lists]
        for card, each in zip(self.cards, lists, strict=True):
            card.changed.connect(each.take_details)
        self._scroller.setWidget(holder(self, row(*self.cards, STRETCH, spacing=8)))
