"""Shares some predicates out among rows, one to each, in an order that the clue does not tell."""

from collections.abc import Sequence
from itertools import permutations

from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.logic import VARIABLE, Claim
from puzzle_explorer.grid.reading.clues.meaning.scene import Senseless
from puzzle_explorer.grid.reading.clues.trees import Item

_LONGEST_PAIRING = 4


def one_each(rows: Sequence[Item], claims: Sequence[Sequence[Claim]]) -> Claim:
    """`claims` has a line for each predicate, with what it would say of each row."""
    named = [item for line in claims if (item := _the_item(line, rows))]
    is_plain = len(named) == len(claims)
    if is_plain and len(rows) == len(named) == len(set(named)) == 2 and VARIABLE not in {row.category for row in rows}:
        return logic.Pairs((rows[0], rows[1], named[0], named[1]))
    if is_plain or len(claims) == 1:
        return logic.all_of([logic.differ(rows), logic.differ(named), *map(logic.counted, claims)])
    if len(rows) > _LONGEST_PAIRING:
        raise Senseless
    ways = permutations(range(len(rows)), len(claims))
    pairings = logic.any_of(logic.all_of(line[at] for line, at in zip(claims, way, strict=True)) for way in ways)
    return logic.all_of([logic.differ(rows), pairings])


def _the_item(line: Sequence[Claim], rows: Sequence[Item]) -> Item | None:
    """The item, if a predicate says no more of each row than that it has that item."""
    found = {item for claim in line if isinstance(claim, logic.Same) for item in claim.items} - set(rows)
    is_plain = all(isinstance(claim, logic.Same) or claim is False for claim in line)
    return found.pop() if is_plain and len(found) == 1 else None
