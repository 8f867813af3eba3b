"""Finds the runs that were typed without commas: "mon tue wed", "£2 £3 and £4", "ann bo cy and di"."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile

from puzzle_explorer.grid.reading.lists.pieces import pieces_of
from puzzle_explorer.grid.reading.lists.roles import Role, Word
from puzzle_explorer.language.dictionary import is_known, is_past, is_plural
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.times import MONTHS, WEEKDAYS, full_name

_LEAST_ITEMS = 3


def spaced_runs(words: Sequence[Word]) -> Iterator[list[list[Word]]]:
    """The items of each run."""
    for is_alike in (_is_figure, _is_day_or_month):
        yield from _runs_of(is_alike, words)
    for piece in pieces_of(words):
        heading, *rest = piece.words
        is_plain = all(word.token.is_content and not word.token.capital for word in rest)
        is_plain = is_plain and not any(is_past(word.key) for word in rest)
        if len(rest) >= _LEAST_ITEMS and is_plain and heading.role in (Role.NOUN, Role.VERB) and is_plural(heading.key):
            yield [[word] for word in rest]  # "colours red blue green"
    for items in _runs_of(_may_be_a_name, words):
        items = list(takewhile(lambda item: item[0].token.capital, items)) if items[0][0].token.capital else items
        if len(items) < _LEAST_ITEMS or len({item[0].token.capital for item in items}) > 1:
            continue
        items = items[1:] if is_plural(items[0][0].key) and not is_first_name(items[0][0].key) else items
        is_one_name = items[0][0].token.capital and len(items) <= _LEAST_ITEMS  # "Ann Lee and Bo"
        names = sum(is_first_name(item[0].key) or not is_known(item[0].key) for item in items)
        has_a_name = any(is_first_name(item[0].key) for item in items)
        if has_a_name and 2 * names >= len(items) and not is_one_name:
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
    return word.role in (Role.NAME, Role.NOUN) and word.key != "."
