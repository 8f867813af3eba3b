"""Techniques that find a choice, "this item is one of those", and then draw on it.

An item that is none of the options is not the item. Where one option is left, it is the item.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from puzzle_explorer.core.bits import bits, has_bit
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.cnf import clauses_of
from puzzle_explorer.core.deduction.clauses.network import Inference
from puzzle_explorer.grid.forms.catalogue import form_of
from puzzle_explorer.grid.forms.matches import Differ
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.steps.comparisons import Gap
from puzzle_explorer.grid.steps.ties import Ties


class Choice(NamedTuple):
    """`item` is in the row of one of the `options`, by a constraint, by the cross-outs in `reasons`, or by both.

    `rival` is the other value, where two items share two between them.
    """

    item: int
    options: tuple[int, ...]
    constraint: Constraint | None = None
    reasons: tuple[int, ...] = ()
    rival: int | None = None


def stated(constraints: Iterable[Constraint]) -> Iterator[Choice]:
    """The choices that clues give outright, such as an either-or and each side of "of A and B, one is…"."""
    for constraint in constraints:
        for clause in clauses_of(constraint.rule) or ():
            if len(clause) > 1 and all(fact.holds for fact in clause):
                for item in set.intersection(*(set(fact.cell) for fact in clause)):
                    yield Choice(item, tuple(sorted(fact.cell.other(item) for fact in clause)), constraint)


def among_all_named(layout: Layout, constraints: Iterable[Constraint]) -> Iterator[Choice]:
    """A clue that lists as many different items as there are rows has named every row."""
    for constraint in constraints:
        form = form_of(constraint.formula)
        if isinstance(form, Differ) and len(set(form.items)) == len(form.items) == layout.size:
            yield from (Choice(item, form.items, constraint) for item in layout.items if item not in form.items)


def two_between_them(ties: Ties) -> Iterator[Choice]:
    """Two different items that have only the same two values left have one each."""
    for category in ties.categories:
        left = {item: category & ~ties.apart[item] for item in ties.layout.items if not has_bit(category, item)}
        down_to_two = [item for item, values in left.items() if values.bit_count() == 2]
        for a, b in combinations(down_to_two, 2):
            if left[a] == left[b] and ties.is_apart(a, b):
                cross_outs = (ties.literal(item, gone, False) for item in (a, b) for gone in bits(category & ~left[a]))
                reasons = (ties.literal(a, b, False), *cross_outs)
                one, other = bits(left[a])
                yield Choice(one, (a, b), reasons=reasons, rival=other)
                yield Choice(other, (a, b), reasons=reasons, rival=one)


def staggered(ties: Ties, gaps: Iterable[Gap]) -> Iterator[Choice]:
    """Where every way left to meet a comparison uses one value, one of its two items has that value."""
    for gap in gaps:
        a, b = gap.form.items
        left = [(p, q) for p, q in gap.ways if not ties.is_apart(a, p) and not ties.is_apart(b, q)]
        if len(left) > 1:
            for value in set.intersection(*map(set, left)):
                others = [way for way in gap.ways if value not in way]
                yield Choice(value, (a, b), gap.constraint, _ruling_out(ties, (a, b), others))


def _ruling_out(ties: Ties, items: Sequence[int], ways: Sequence[tuple[int, int]]) -> tuple[int, ...]:
    """Cross-outs, none spare, that rule out each of these ways to place two items."""
    against = [
        {ties.literal(k, at, False) for k, at in zip(items, way, strict=True) if ties.is_apart(k, at)} for way in ways
    ]
    needed = set[int]().union(*against)
    for literal in sorted(needed):
        if all(literals & (needed - {literal}) for literals in against):
            needed.remove(literal)
    return tuple(sorted(needed))


def drawn_from(ties: Ties, choice: Choice) -> list[Inference]:
    """What follows from the choice: one placement, or cross-outs in one category."""
    item = choice.item
    if any(has_bit(ties.together[item], option) for option in choice.options):
        return []
    live = [option for option in choice.options if not ties.differ(item, option)]
    gone = [ties.literal(item, option, False) for option in choice.options if ties.is_apart(item, option)]
    if len(live) == 1:
        return [Inference(ties.literal(item, live[0]), (*choice.reasons, *gone))]
    return _for_outsiders(ties, choice, live) if live else []


def _for_outsiders(ties: Ties, choice: Choice, live: Sequence[int]) -> list[Inference]:
    """Items of one category that are none of the live options are not the item, nor the rival that those use up."""
    outsiders = ties.open_to(choice.item)
    for option in live:
        outsiders &= ties.different_from(option)
    if not outsiders:
        return []
    values = [choice.item, choice.rival] if choice.rival is not None and len(live) == 2 else [choice.item]
    inferences = []
    for other in bits(outsiders & ties.category_with(next(bits(outsiders)))):
        reasons = (_against(ties, option, choice.item, other) for option in choice.options)
        needs = (*choice.reasons, *chain.from_iterable(reasons))
        inferences += [
            Inference(ties.literal(k, other, False), needs) for k in values if has_bit(ties.open_to(k), other)
        ]
    return inferences


def _against(ties: Ties, option: int, item: int, outsider: int) -> tuple[int, ...]:
    """The cross-out, if any is needed, that keeps the option from being both the item and the outsider."""
    if any(has_bit(ties.category_with(option) & ~(1 << option), other) for other in (item, outsider)):
        return ()
    return (ties.literal(option, outsider if ties.is_apart(option, outsider) else item, False),)
