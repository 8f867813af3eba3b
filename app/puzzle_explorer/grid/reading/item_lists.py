"""A grid's categories as the lists that the review shows, and back."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from puzzle_explorer.core.importing.reading import Arrangement, ItemList
from puzzle_explorer.grid.edits import revised, successors
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Category, Grid, Group, check_categories


def list_of(category: Category, unnamed: Collection[str] = ()) -> ItemList:
    arrangement: Arrangement = "circular" if category.circular else "ordered" if category.scale else "unordered"
    items = category.items
    if category.values:
        items = tuple(item for _, item in sorted(zip(category.values, items, strict=True)))
    groups = {group.name: group.items for group in category.groups}
    return ItemList(category.name, items, arrangement, groups, frozenset(category.guessed), frozenset(unnamed))


def lists_of(model: GridModel) -> tuple[ItemList, ...]:
    return tuple(map(list_of, model.puzzle.categories))


def category_of(found: ItemList, old: Category | None = None) -> Category:
    """While the list has the old category's items in the old order, their values are kept."""
    groups = [Group(name, tuple(item for item in found.items if item in them)) for name, them in found.groups.items()]
    category = replace(
        old or Category("", ()),
        name=found.name,
        groups=tuple(groups),
        guessed=tuple(item for item in found.items if item in found.guessed),
    )
    if old and (list_of(old).items, list_of(old).arrangement) == (found.items, found.arrangement):
        return category
    is_ordered, is_circular = found.arrangement != "unordered", found.arrangement == "circular"
    values = None
    if old and old.values and found.arrangement == "ordered" and len(old.values) == len(found.items):
        values = tuple(sorted(old.values))
    return replace(category, items=found.items, ordered=is_ordered, circular=is_circular, values=values)


def with_lists(model: GridModel, lists: Sequence[ItemList]) -> Grid:
    old = model.puzzle.categories
    went_to = successors([category.name for category in old], [each.name for each in lists])
    came_from = {new: origin for origin, new in went_to.items()}
    origins = [came_from.get(index) for index in range(len(lists))]
    categories = tuple(
        category_of(each, None if origin is None else old[origin]) for each, origin in zip(lists, origins, strict=True)
    )
    check_categories(categories)
    return revised(model, categories, origins).puzzle
