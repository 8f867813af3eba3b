"""Finds the runs that were typed without commas: "mon tue wed", "£2 £3 and £4", "ann bo cy and di"."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from puzzle_explorer.grid.reading.knowledge import UNIT_NOUNS, kinds_of
from puzzle_explorer.grid.reading.lists.pieces import pieces_of
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in
from puzzle_explorer.language.dictionary import is_known, is_past, is_plural
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.times import MONTHS, WEEKDAYS, full_name
from puzzle_explorer.language.tokens import written

_LEAST_ITEMS = 3


def spaced_runs(words: Sequence[Word], set_off: bool) -> Iterator[list[list[Word]]]:
    """The items of each run."""
    units = {word for before, word in pairwise(words) if _is_figure(before) and _is_a_unit(word, before)}
    yield from _runs_of(lambda word: _is_figure(word) or word in units, words, units)
    yield from _runs_of(_is_day_or_month, [word for word in words if word.key != "/"])
    for piece in pieces_of(words):
        if _is_a_heading_with_items(piece.words):
            yield [[word] for word in piece.words[1:]]
    yield from _of_one_kind(words)
    if set_off and _are_bare_nouns(words):
        yield [[word] for word in words]
    yield from filter(None, map(_names_among, _runs_of(_may_be_a_name, words)))


def _of_one_kind(words: Sequence[Word]) -> Iterator[list[list[Word]]]:
    """As in "painted pink white and blue"."""
    kinds = {word: kinds_of([word.token]) for word in words}
    counts = Counter(kind for word, after in pairwise(words) for kind in kinds[word] if kind in kinds[after])
    for kind in counts:
        yield from _runs_of(frozenset(word for word in words if kind in kinds[word]).__contains__, words)


def _are_bare_nouns(words: Sequence[Word]) -> bool:
    """As "(cat dog hen)" are."""
    are_plain = all(word.token.is_content and not word.token.capital and not is_past(word.key) for word in words)
    return len(words) >= _LEAST_ITEMS and are_plain and "-" not in written(tokens_in(words))


def _is_a_heading_with_items(words: Sequence[Word]) -> bool:
    """As "colours red blue green" is."""
    heading, *rest = words
    are_plain = all(word.token.is_content and not word.token.capital and not is_past(word.key) for word in rest)
    return len(rest) >= _LEAST_ITEMS and are_plain and heading.role in (Role.NOUN, Role.VERB) and is_plural(heading.key)


def _names_among(items: list[list[Word]]) -> list[list[Word]]:
    """The items, without a heading before them, if they are people's names."""
    has_capitals = items[0][0].token.capital
    if has_capitals:
        items = list(takewhile(lambda item: item[0].token.capital, items))
    if len(items) < _LEAST_ITEMS or any(item[0].token.capital != has_capitals for item in items):
        return []
    if is_plural(items[0][0].key) and not is_first_name(items[0][0].key):
        items = items[1:]
    keys = [item[0].key for item in items]
    is_one_name = has_capitals and len(items) <= _LEAST_ITEMS  # "Ann Lee and Bo"
    names = sum(is_first_name(key) or not is_known(key) for key in keys)
    return items if any(map(is_first_name, keys)) and 2 * names >= len(items) and not is_one_name else []


def _runs_of(
    is_alike: Callable[[Word], bool], words: Sequence[Word], units: Collection[Word] = ()
) -> Iterator[list[list[Word]]]:
    for are_alike, stretch in groupby(words, lambda word: is_alike(word) or word.key in ("and", "or")):
        if not are_alike:
            continue
        items: list[list[Word]] = []
        last_joined = 0
        for word in stretch:
            if word.key in ("and", "or"):
                last_joined = last_joined or len(items)
            elif items and (items[-1][-1].key in CURRENCIES or word in units):
                items[-1].append(word)
            else:
                items.append([word])
        if len(items) >= _LEAST_ITEMS and last_joined != 1:
            yield items[: last_joined + 1] if last_joined else items


def _is_figure(word: Word) -> bool:
    return word.role is Role.NUMBER


def _is_a_unit(word: Word, figure: Word) -> bool:
    return word.token.is_word and (word.token.start == figure.token.end or word.token.stem in UNIT_NOUNS)


def _is_day_or_month(word: Word) -> bool:
    return full_name(word.key, WEEKDAYS | MONTHS) is not None


def _may_be_a_name(word: Word) -> bool:
    return word.role in (Role.NAME, Role.NOUN) and word.key != "."
