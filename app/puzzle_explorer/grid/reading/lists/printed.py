"""Makes candidates of the lists that are printed apart from the prose."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from puzzle_explorer.grid.reading.layout.items import PrintedList
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, keys_in, shape_of
from puzzle_explorer.grid.reading.lists.naming import name_from_label
from puzzle_explorer.grid.values import scale_of
from puzzle_explorer.language.tokens import tokens_of


def printed_candidates(printed: Sequence[PrintedList]) -> tuple[list[list[Candidate]], list[Candidate]]:
    """The ways to cut each list, and apart from them the lists that are parts of a longer one."""
    lists, parts = [], []
    for number, each in enumerate(printed):
        name = name_from_label(each.label, each.items)
        cuts = [Candidate(Origin.PRINTED, name, cut, (-1, number), each.ordered) for cut in each.cuts()]
        is_repeated = any(
            each.items == other.items and _are_alike(each.label, other.label) for other in printed[:number]
        )
        if any(set(each.items) < set(other.items) for other in printed) and not scale_of(each.items):
            parts.append(cuts[0])
        elif not is_repeated:
            lists.append(cuts)
    return _with_halves_joined(lists, parts), parts


def _with_halves_joined(lists: list[list[Candidate]], parts: list[Candidate]) -> list[list[Candidate]]:
    """The lists, with two neighbours as one where only together they are as long as the rest: "Women", "Men"."""
    sizes = Counter(len(cuts[0].items) for cuts in lists)
    for at, (first, second) in enumerate(pairwise(cuts[0] for cuts in lists)):
        items = first.items + second.items
        if 2 * sizes[len(items)] >= len(lists) - 2 > 0 and shape_of(first.tokens[0]) == shape_of(second.tokens[0]):
            parts += [first, second]
            return [*lists[:at], [replace(first, name=name_from_label("", items), items=items)], *lists[at + 2 :]]
    return lists


def cut_to(cuts: Sequence[Candidate], size: int) -> Candidate:
    return next((cut for cut in cuts if len(cut.items) == size), cuts[0])


def _are_alike(label: str, other: str) -> bool:
    words, others = keys_in(tokens_of(label)), keys_in(tokens_of(other))
    return words <= others or others <= words
