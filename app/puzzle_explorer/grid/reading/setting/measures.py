"""Tells what an ordered list measures, and which measures the clues compare though no list gives them."""

from collections.abc import Iterator, Sequence

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.knowledge import PLACE_NOUNS, UNLISTED_ORDERS
from puzzle_explorer.grid.values import Measure, scale_of
from puzzle_explorer.language.dictionary import is_past
from puzzle_explorer.language.tokens import tokens_of


def is_of_places(category: Category) -> bool:
    """Whether the items are places in a row, a building or a ranking, or are counted from 1 and so could be."""
    scale = scale_of(category.items)
    is_plain = not scale or (scale.measure in (Measure.NUMBER, Measure.RANK) and not scale.unit)
    return is_named_for_places(category) or (
        category.ordered and not category.values and is_plain and not measure_of(category)
    )


def is_named_for_places(category: Category) -> bool:
    scale = scale_of(category.items)
    words = tokens_of(f"{category.name} {scale.prefix} {scale.unit}" if scale else category.name)
    nouns = {word.stem for word in words if not is_past(word.key)}
    is_number = category.name.lower() in ("number", "numbers", "address", "addresses", "seating")
    return category.ordered and (is_number or bool(nouns & PLACE_NOUNS))


def measure_of(category: Category) -> str:
    scale = scale_of(category.items)
    words = {token.stem for token in tokens_of(f"{category.name} {scale.unit if scale else ''}")}
    return next((name for name, order in UNLISTED_ORDERS.items() if words & order.nouns), "")


def _may_measure_anything(category: Category) -> bool:
    """Not so if its numbers only tell rows apart, as a "Shirt number" does."""
    is_a_label = category.name.lower().endswith((" number", " numbers"))
    return not (measure_of(category) or is_named_for_places(category) or is_a_label)


def measures_lacking(categories: Sequence[Category], outlines: Sequence[str]) -> Iterator[str]:
    """The measures such as age that clues compare, where no list could be what they mean."""
    ordered = [each for each in categories if each.ordered]
    listed = {measure_of(each) for each in ordered if not is_named_for_places(each)}
    if any(map(_may_measure_anything, ordered)):
        return
    listed.discard("")
    claimed: set[str] = set()
    for name, order in UNLISTED_ORDERS.items():
        words = {word for outline in outlines for word in order.words.findall(outline)} - claimed
        is_covered = name in listed or any(order.words.search(word) for word in claimed)
        shared = any(UNLISTED_ORDERS[other].words.search(word) for other in listed for word in words)
        is_needless = (order.is_vague and ordered) or (order.is_a_last_resort and claimed)
        if words and not is_covered and not shared and not is_needless:
            yield name
        claimed |= words
