"""The Relate tool's menu: what can be said of two items, as sentences to click."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from puzzle_explorer.grid.forms.catalogue import relations
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.ui.widgets.stock import action, literal

_MOST_AXES_IN_ONE_MENU = 2


def relation_menu(
    parent: QWidget, model: GridModel, pair: tuple[int, int], add: Callable[[str], object], build: Callable[[], object]
) -> QMenu:
    """`add` takes the chosen rule."""
    layout, menu = model.layout, QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    sections: dict[int | None, QMenu] = {None: menu}
    for pattern, rules in relations(layout, *pair):
        if pattern.axis is not None and pattern.axis not in sections:
            menu.addSeparator()
            is_crowded = len(model.say.rulers) > _MOST_AXES_IN_ONE_MENU
            name = literal(f"By {layout.categories[pattern.axis].name}")
            sections[pattern.axis] = menu.addMenu(name) if is_crowded else menu
        section = sections[pattern.axis]
        if len(rules) > 1:
            section = section.addMenu(
                literal(pattern.filled([model.say.along(item, pattern.axis or 0) for item in pair]))
            )
        for rule in rules:
            section.addAction(action(section, literal(model.wording.rule(model.parse(rule))), partial(add, rule)))
    menu.addSeparator()
    menu.addAction(action(menu, "Something else…", build))
    return menu
