"""A logic grid as a value, and its keys in a file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any, ClassVar

import msgspec

from puzzle_explorer.core.errors import MAX_DIGITS, PuzzleError, suggestion
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.schema import convert
from puzzle_explorer.grid.words import NO_WORDS, Words, check_words, read_words, write_words
from puzzle_explorer.language.prose import counted, number_text

MAX_CATEGORIES = 12
MAX_ITEMS = 15
MAX_GROUPS = 30
LONGEST_PICTURE = 24


@dataclass(frozen=True)
class Group:
    """Some items of one category under a name, such as "woman"."""

    name: str
    items: tuple[str, ...]


@dataclass(frozen=True)
class Category:
    """If `circular`, the items are seats, listed clockwise. `guessed` has the items whose groups are only a guess."""

    name: str
    items: tuple[str, ...]
    ordered: bool = False
    values: tuple[Fraction, ...] | None = None
    circular: bool = False
    groups: tuple[Group, ...] = ()
    guessed: tuple[str, ...] = ()
    words: Words = NO_WORDS
    pictures: tuple[tuple[str, str], ...] = ()
    """Items whose picture the setter chose, each with an emoji, a colour as "#rrggbb", or nothing."""

    @property
    def scale(self) -> tuple[Fraction, ...] | None:
        """Each item's value; None if the category has no order."""
        if self.values or not (self.ordered or self.circular):
            return self.values
        return tuple(map(Fraction, range(1, len(self.items) + 1)))


@dataclass(frozen=True, kw_only=True)
class Grid(Puzzle):
    kind: ClassVar[str] = "grid"

    categories: tuple[Category, ...]


def check_categories(categories: tuple[Category, ...]) -> None:
    """Raises `PuzzleError` unless the categories can make a grid."""
    if len(categories) < 2:
        raise PuzzleError("A logic grid needs at least two categories.")
    if len(categories) > MAX_CATEGORIES:
        raise PuzzleError(f"There are {len(categories):,} categories, and the limit is {MAX_CATEGORIES}.")
    for category in categories:
        _check_category(category)
        _check_values(category)
        _check_groups(category)
        _check_pictures(category)
        check_words(category.name, category.words)
    sizes = [len(category.items) for category in categories]
    usual = categories[sizes.index(max(sizes, key=sizes.count))]
    for category in categories:
        if len(category.items) != len(usual.items):
            has = counted(len(category.items), "item")
            raise PuzzleError(f"“{category.name}” has {has}, but “{usual.name}” has {len(usual.items)}.")
    if name := _repeated([category.name.strip().casefold() for category in categories]):
        raise PuzzleError(f"Two categories are named “{name}”.")
    if name := _repeated([group.name.strip().casefold() for category in categories for group in category.groups]):
        raise PuzzleError(f"Two groups are named “{name}”.")


def _check_category(category: Category) -> None:
    name, items = category.name, category.items
    if not name.strip():
        raise PuzzleError("Every category needs a name.")
    if len(items) > MAX_ITEMS:
        raise PuzzleError(f"“{name}” has {len(items):,} items, and the limit is {MAX_ITEMS}.")
    if not items or not all(item.strip() for item in items):
        raise PuzzleError(f"“{name}” has an empty item." if items else f"“{name}” has no items.")
    if item := _repeated([item.strip() for item in items]):
        raise PuzzleError(f"“{name}” lists “{item}” twice.")


def _check_values(category: Category) -> None:
    name, items, values = category.name, category.items, category.values
    if values is not None and len(values) != len(items):
        raise PuzzleError(f"“{name}” has {counted(len(items), 'item')} but {counted(len(values), 'value')}.")
    if value := _repeated([number_text(value) for value in values or ()]):
        raise PuzzleError(f"“{name}” has the value {value} twice. Values must differ.")
    if values is not None and category.circular:
        raise PuzzleError(f"“{name}” is a circle, whose seats count as they are listed, so it takes no values.")


def _check_groups(category: Category) -> None:
    if len(category.groups) > MAX_GROUPS:
        raise PuzzleError(f"“{category.name}” has {len(category.groups):,} groups, and the limit is {MAX_GROUPS}.")
    if not all(group.name.strip() for group in category.groups):
        raise PuzzleError(f"Every group of “{category.name}” needs a name.")
    lists = {f"The group “{group.name}”": group.items for group in category.groups} | {"“guessed”": category.guessed}
    for owner, items in lists.items():
        for item in items:
            if item not in category.items:
                advice = suggestion(item, category.items)
                raise PuzzleError(f"{owner} has “{item}”, which is not an item of “{category.name}”.{advice}")


def _check_pictures(category: Category) -> None:
    for item, picture in category.pictures:
        if item not in category.items:
            advice = suggestion(item, category.items)
            raise PuzzleError(f"“pictures” has “{item}”, which is not an item of “{category.name}”.{advice}")
        if len(picture) > LONGEST_PICTURE:
            raise PuzzleError(f"The picture of “{item}” must be one emoji, or a colour such as “#3f7be0”.")


def _repeated(texts: list[str]) -> str | None:
    if len(set(texts)) == len(texts):
        return None
    return next(text for text in texts if texts.count(text) > 1)


class _GridKeys(msgspec.Struct):
    category: list[dict[str, Any]] = []


class _CategoryKeys(msgspec.Struct):
    name: str
    items: list[Any]
    ordered: bool = False
    values: list[Any] | None = None
    circular: bool = False
    groups: dict[str, Any] = {}
    guessed: list[Any] = []
    words: dict[str, Any] = {}
    pictures: dict[str, str] = {}


def _item(place: str, entry: object) -> str:
    if isinstance(entry, bool) or not isinstance(entry, str | int | Decimal):
        raise PuzzleError(f"{place}: put the item {entry} in quotes.")
    return str(entry).strip()


def _value(place: str, entry: object) -> Fraction:
    if isinstance(entry, bool) or not isinstance(entry, int | Decimal) or not Decimal(entry).is_finite():
        raise PuzzleError(f"{place}: “values” must be plain numbers, and {entry} is not.")
    if abs(Decimal(entry).adjusted()) > MAX_DIGITS // 4 or len(Decimal(entry).as_tuple().digits) > MAX_DIGITS // 4:
        raise PuzzleError(f"{place}: a value is past the limit of {MAX_DIGITS // 4} digits.")
    return Fraction(entry)


def typed_values(place: str, texts: Sequence[str]) -> tuple[Fraction, ...]:
    """Values as they are typed, one in each text."""
    for text in texts:
        if not re.fullmatch(r"[-+]?(?:\d+\.?\d*|\.\d+)", text):
            raise PuzzleError(f"{place} needs a plain number, such as 4.5, in place of the value “{text[:20]}”.")
    return tuple(_value(place, Decimal(text)) for text in texts)


def _members(place: str, entries: object, items: Sequence[str]) -> tuple[str, ...]:
    """The items that a group lists. As in a formula, capitals matter only where they tell items apart."""
    if not isinstance(entries, list):
        raise PuzzleError(f'{place}: a group is a list of items, as in groups = {{ woman = ["Ann", "Di"] }}.')
    spellings = {item.casefold(): item for item in items}
    typed = [_item(place, entry) for entry in entries]
    return tuple(dict.fromkeys(text if text in items else spellings.get(text.casefold(), text) for text in typed))


def _read_category(place: str, entry: Mapping[str, Any]) -> Category:
    keys = convert(entry, _CategoryKeys, place)
    values = None if keys.values is None else tuple(_value(place, value) for value in keys.values)
    items = tuple(_item(place, item) for item in keys.items)
    return Category(
        keys.name.strip(),
        items,
        ordered=keys.ordered or keys.circular or bool(values),
        values=values,
        circular=keys.circular,
        groups=tuple(Group(name.strip(), _members(place, members, items)) for name, members in keys.groups.items()),
        guessed=_members(place, keys.guessed, items),
        words=read_words(place, keys.words),
        pictures=tuple(keys.pictures.items()),
    )


def read_grid(table: Mapping[str, Any]) -> Grid:
    entries = enumerate(convert(table, _GridKeys).category, 1)
    return Grid(categories=tuple(_read_category(f"Category {number}", entry) for number, entry in entries))


def _write_category(category: Category) -> dict[str, Any]:
    table: dict[str, Any] = {"name": category.name, "items": list(category.items)}
    if category.values:
        table["values"] = [int(v) if v.denominator == 1 else Decimal(number_text(v)) for v in category.values]
    elif category.circular:
        table["circular"] = True
    elif category.ordered:
        table["ordered"] = True
    if category.groups:
        table["groups"] = {group.name: list(group.items) for group in category.groups}
    if category.guessed:
        table["guessed"] = list(category.guessed)
    if words := write_words(category.words):
        table["words"] = words
    if category.pictures:
        table["pictures"] = dict(category.pictures)
    return table


def write_grid(grid: Grid) -> dict[str, Any]:
    return {"category": [_write_category(category) for category in grid.categories]}
