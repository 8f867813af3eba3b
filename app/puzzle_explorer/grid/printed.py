"""A grid as it is handed to a solver."""

from collections.abc import Iterable

from puzzle_explorer.core.kind import Printed
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.speech.nouns import several
from puzzle_explorer.language.dictionary import can_be
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.prose import capital, one_line, sentence


def printed(model: GridModel) -> Printed:
    layout, categories = model.layout, model.puzzle.categories
    lists = [_list_line(layout, index) for index in range(len(categories))]
    rows = [(item, *[""] * (len(categories) - 1)) for item in categories[0].items]
    instructions = "Each item goes with exactly one item of every other category. Use the clues to match them up."
    # A pair grid shows no circles or groups, and a sheet that has one leaves out the lists.
    instructions = " ".join([instructions, *_circles(layout), *map(sentence, group_lines(layout))])
    headings = tuple(category.name for category in categories)
    board = (*lists, *group_lines(layout))
    return Printed("Logic grid", instructions, board, (headings, *rows), tuple(layout.names))


def _circles(layout: Layout) -> list[str]:
    return [
        one_line(
            f"{category.name} goes clockwise round a table, with {category.items[-1]} next to {category.items[0]}."
        )
        for category in layout.categories
        if category.circular
    ]


def _list_line(layout: Layout, index: int) -> str:
    category = layout.categories[index]
    if not category.scale:
        return f"{one_line(category.name)}: {_separated(category.items)}"
    order = "clockwise round a table" if category.circular else "in order"
    return (
        f"{one_line(category.name)} ({order}): {_separated(layout.names[item] for item, _ in layout.by_value(index))}"
    )


def group_lines(layout: Layout) -> list[str]:
    """'Women: Ann, Di', 'Hot: soup, curry'."""
    lines = []
    for name, _, items in layout.groups:
        is_a_noun = can_be(name, "noun") and not can_be(name, "adj") and singular(name) == name
        heading = capital(one_line(several(name) if is_a_noun else name))
        lines.append(f"{heading}: {_separated(layout.names[item] for item in items) or 'none'}")
    return lines


def _separated(items: Iterable[str]) -> str:
    names = list(map(one_line, items))
    return ("; " if any("," in name or " and " in name for name in names) else ", ").join(names)
