"""A grid as it is handed to a solver."""

from puzzle_explorer.core.kind import Printed
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.language.prose import one_line


def printed(model: GridModel) -> Printed:
    categories, lists = model.puzzle.categories, []
    for index, category in enumerate(categories):
        items = [one_line(item) for item in category.items]
        if category.ordered:
            items = [one_line(model.layout.names[item]) for item, _ in model.layout.by_value(index)]
        separator = "; " if any("," in item or " and " in item for item in items) else ", "
        order = " (in order)" if category.ordered else ""
        lists.append(f"{one_line(category.name)}{order}: {separator.join(items)}")
    rows = [(item, *[""] * (len(categories) - 1)) for item in categories[0].items]
    instructions = "Each item goes with exactly one item of every other category. Use the clues to match them up."
    headings = tuple(category.name for category in categories)
    return Printed("Logic grid", instructions, tuple(lists), (headings, *rows), tuple(model.layout.names))
