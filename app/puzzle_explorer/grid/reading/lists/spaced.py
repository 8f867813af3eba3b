"""Finds the runs that were typed without commas: "mon tue wed", "£2 £3 and £4", "ann bo cy and di"."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from puzzle_explorer.grid.reading.lists.roles import Role, Word
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.times import MONTHS, WEEKDAYS, full_name

_LEAST_ITEMS = 3


def spaced_runs(words: Sequence[Word]) -> Iterator[list[list[Word]]]:
    """The items of each run."""
    for is_alike in (_is_figure, _is_day_or_month):
        yield from _runs_of(is_alike, words)
    for items in _runs_of(_may_be_a_name, words):
        items = items[1:] if is_plural(items[0][0].key) and not is_first_name(items[0][0].key) else items
        if 2 * sum(is_first_name(item[0].key) for item in items) >= len(items):
            yield items


def _runs_of(is_alike: Callable[[Word], bool], words: Sequence[Word]) -> Iterator[list[list[Word]]]:
    for are_alike, stretch in groupby(words, lambda word: is_alike(word) or word.key in ("and", "or")):
        if not are_alike:
            continue
        items: list[list[Word]] = []
        last_joined = 0
        for word in stretch:
            if word.key in ("and", "or"):
                last_joined = last_joined or len(items)
            elif items and items[-1][-1].key in CURRENCIES:
                items[-1].append(word)
            else:
                items.append([word])
        if len(items) >= _LEAST_ITEMS and last_joined != 1:
            yield items[: last_joined + 1] if last_joined else items


def _is_figure(word: Word) -> bool:
    return word.role is Role.NUMBER


def _is_day_or_month(word: Word) -> bool:
    return full_name(word.key, WEEKDAYS | MONTHS) is not None


def _may_be_a_name(word: Word) -> bool:
    return word.role in (Role.NAME, Role.NOUN) and not word.token.capital
