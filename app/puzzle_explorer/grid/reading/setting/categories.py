"""Makes categories of the chosen lists: their names, their orders, and stand-ins for items that are never named."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.knowledge import LADDERS, UNLISTED_ORDERS
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, shape_of
from puzzle_explorer.grid.reading.lists.naming import kind_of
from puzzle_explorer.grid.values import offer_values, scale_of
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.numbers import CARDINALS, CURRENCIES

_TIMES = re.compile(r"\b(?:time|arriv|depart|leav|start|slot|appointment|train|bus)", re.IGNORECASE)
_HALF_OF_DAY = re.compile(r"(?<=\d) ?(?:[ap]\.?m\.?|o['’]clock)$", re.IGNORECASE)
_TIME_WITH_A_DOT = re.compile(r"(?:[01]?\d|2[0-3])\.(?:[0-5]0|15|45)")
_FIGURE = re.compile(r"\d[\d,.]*")
_WITH_A_UNIT = re.compile(r"\d[\d,.]*( ?(?!st$|nd$|rd$|th$)[A-Za-z%][A-Za-z ]*)")
_AMOUNTS = {"quarter": 0.25, "half": 0.5}
_SPELT_AMOUNT = re.compile(rf"(?:an? )?({'|'.join([*_AMOUNTS, *CARDINALS])})[ -](?:of )?(?:an? )?([a-z]+)")
_LADDER_NEEDS = {
    "card": "card|rank|value",
    "grade": "grade|mark|score|result|rating",
    "medal": "medal|place|prize|award|rank|position|finish",
}
_LETTERED_PLACES = re.compile(
    r"\b(?:seat|house|room|lane|row|position|stall|slot|door|locker|table|gate|booth|cabin|plot|flat|apartment|desk|bay"
    r"|chair|space|spot|platform|tent|floor)s?\b",
    re.IGNORECASE,
)


def categories_of(lists: Sequence[Candidate], size: int, clues: str) -> tuple[list[Category], frozenset[str]]:
    """The categories, each filled up to `size`, and the items that were made up for that."""
    categories: list[Category] = []
    unnamed: set[str] = set()
    for found in lists:
        found = replace(found, items=_with_one_unit(_on_the_clock(found.items, found.name)))
        name = _name(found, [category.name for category in categories], clues)
        more = stand_ins(name, size - len(found.items))
        unnamed.update(more)
        categories.append(category_of(name, (*found.items, *more), found.ordered))
    return categories, frozenset(unnamed)


def category_of(name: str, items: tuple[str, ...], is_in_order: bool = False) -> Category:
    """The category, with the order that its items show, or else the one in which they are listed."""
    values = offer_values(_up_to_midnight(items)) or offer_values([_in_figures(item) for item in items])
    values = values or _on_a_ladder(items, name)
    if values == tuple(map(Fraction, range(1, len(items) + 1))) or (is_in_order and not values):
        return Category(name, items, ordered=True)
    if _LETTERED_PLACES.search(name) and "".join(items) in "ABCDEFGHIJKLMNO":
        return Category(name, items, ordered=True)
    return Category(name, items, ordered=bool(values), values=values)


def unused_name(name: str, taken: Iterable[str]) -> str:
    folded = {each.casefold() for each in taken}
    names = (name if number == 1 else f"{name} {number}" for number in range(1, len(folded) + 2))
    return next(each for each in names if each.casefold() not in folded)


def _name(found: Candidate, taken: Sequence[str], clues: str) -> str:
    compared = (name for name, order in UNLISTED_ORDERS.items() if name not in taken and order.words.search(clues))
    fallback = {"name": "Name", "letter": "Name", "number": next(compared, "Amount")}.get(
        shape_of(found.tokens[0]), "Item"
    )
    if found.origin is Origin.RANGE and found.items[0] == "1":
        fallback = "Position"
    if (scale := scale_of(found.items)) and scale.prefix.strip().isalpha():
        fallback = scale.prefix.strip().capitalize()  # "room 1", "room 2"
    names = [name for name in (found.name, kind_of(found.items)) if name]
    names += [] if names and found.origin is Origin.PRINTED else [fallback, "Item"]
    return next((name for name in names if name == unused_name(name, taken)), unused_name(names[0], taken))


def stand_ins(name: str, count: int) -> list[str]:
    unnamed = f"Unnamed {singular(name.lower())}"
    return [unnamed] if count == 1 else [f"{unnamed} {chr(ord('A') + index)}" for index in range(count)]


def _on_the_clock(items: tuple[str, ...], name: str) -> tuple[str, ...]:
    """Times written alike: each with the "pm" that only the last has, and with colons if they look like decimals."""
    if half_of_day := _HALF_OF_DAY.search(items[-1]):
        hours = [
            float(item.replace(":", ".")) for item in items[:-1] if re.fullmatch(r"[0-9]{1,2}(?:[:.][0-9]{2})?", item)
        ]
        if len(hours) == len(items) - 1 and (hours == sorted(hours) or "clock" in half_of_day[0]):
            return (*(item + half_of_day[0] for item in items[:-1]), items[-1])
    if _TIMES.search(name) and all(map(_TIME_WITH_A_DOT.fullmatch, items)):
        return tuple(item.replace(".", ":") for item in items)
    return items


def _with_one_unit(items: tuple[str, ...]) -> tuple[str, ...]:
    """Each of "10, 15, 20 pounds" with the unit that only the last has, and of "$10, 15, 20" with the first's sign."""
    last, first = _WITH_A_UNIT.fullmatch(items[-1]), items[0][0]
    if last and all(map(_FIGURE.fullmatch, items[:-1])) and not offer_values(items):
        return (*(item + last[1] for item in items[:-1]), items[-1])
    if first in CURRENCIES and all(map(_FIGURE.fullmatch, items[1:])):
        return (items[0], *(first + item for item in items[1:]))
    return items


def _up_to_midnight(items: tuple[str, ...]) -> tuple[str, ...]:
    """The hours of "10:00, 11:00 and midnight" are those of the evening."""
    is_evening = items[-1:] == ("midnight",) and all(re.fullmatch(r"\d\d?(?::\d\d)?", item) for item in items[:-1])
    return (*(f"{item} pm" for item in items[:-1]), items[-1]) if is_evening else items


def _in_figures(item: str) -> str:
    """ "0.5 pound" for "half a pound"."""
    match = _SPELT_AMOUNT.fullmatch(item.lower())
    if not match:
        return item
    return f"{_AMOUNTS.get(match[1]) or CARDINALS[match[1]]} {singular(match[2])}"


def _on_a_ladder(items: Sequence[str], name: str) -> tuple[Fraction, ...] | None:
    """The ranks of words with an order of their own, such as small, medium and large."""
    words = [item.lower().replace("-", " ").split() if len(item) > 2 else [item.lower()] for item in items]
    nouns = Counter(each[-1] for each in words if each[1:])
    shared = [noun for noun, count in nouns.items() if count > 1]  # "ground floor", "first floor"
    plain = [" ".join(each[:-1] if each[1:] and each[-1] in shared else each) for each in words]
    for topic, rungs in LADDERS.items():
        steps = {word: step for step, words in enumerate(rungs) for word in words}
        names = (item.lower() if item.lower() in steps else short for item, short in zip(items, plain, strict=True))
        found = [steps[each] for each in names if each in steps]
        if len(set(found)) == len(items) and re.search(_LADDER_NEEDS.get(topic, ""), name.lower()):
            return tuple(Fraction(sorted(found).index(step) + 1) for step in found)
    return None
