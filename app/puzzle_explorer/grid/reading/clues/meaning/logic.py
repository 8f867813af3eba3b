"""Statements about rows, simplified as they are built. A row that a clue does not name is a variable.

Use the functions and not the classes to build one: they fold away what the lists alone decide.
"""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from puzzle_explorer.grid.reading.clues.axes import Axis
from puzzle_explorer.grid.reading.clues.trees import Bound, Item

VARIABLE = -1
"""The category of an item that stands for an unnamed row."""

TESTS: dict[Bound, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True)
class Gap:
    """How a first row lies to a second. With "before" its value is less, and with "times" `size` times as much.

    If `in_rows`, the size counts rows and not values."""

    axis: Axis
    kind: Literal["before", "beside", "apart", "times", "opposite"]
    size: Fraction | None = None
    bound: Bound = "=="
    in_rows: bool = False

    def holds(self, first: Item, second: Item) -> bool:
        axis, count = self.axis, len(self.axis.items)
        i, j = axis.items.index(first), axis.items.index(second)
        if self.kind == "times":
            return axis.values[i] == (self.size or 0) * axis.values[j]
        distance = (
            Fraction(j - i) if self.in_rows or self.kind in ("beside", "opposite") else axis.values[j] - axis.values[i]
        )
        if axis.is_circle:
            distance = distance % count if self.kind == "before" else min(distance % count, -distance % count)
        if self.kind in ("beside", "opposite"):
            return abs(distance) == (1 if self.kind == "beside" else count / 2)
        distance = abs(distance) if self.kind == "apart" else distance
        return distance > 0 and (self.size is None or TESTS[self.bound](distance, self.size))


@dataclass(frozen=True)
class Same:
    items: tuple[Item, Item]


@dataclass(frozen=True)
class Among:
    """The item's row has one of the options, which are of one list. `name` is a word for them, such as "odd"."""

    item: Item
    options: frozenset[Item]
    name: str = ""


@dataclass(frozen=True)
class Compared:
    items: tuple[Item, Item]
    gap: Gap


@dataclass(frozen=True)
class Total:
    """The sum of the rows' values against a size. The last few, which are `opposed`, count on the side of the size."""

    items: tuple[Item, ...]
    axis: Axis
    bound: Bound
    size: Fraction
    opposed: int = 0


@dataclass(frozen=True)
class Nearer:
    """How far apart the first two rows are, against how far apart the last two are."""

    items: tuple[Item, Item, Item, Item]
    axis: Axis
    bound: Bound = "<"


@dataclass(frozen=True)
class Pairs:
    items: tuple[Item, Item, Item, Item]


@dataclass(frozen=True)
class Not:
    part: "Claim"


@dataclass(frozen=True)
class Compound:
    """For a "count", `bound` and `size` say how many of the parts hold."""

    joint: Literal["and", "or", "implies", "iff", "count"]
    parts: "tuple[Claim, ...]"
    bound: Bound = "=="
    size: int = 1


Claim: TypeAlias = bool | Same | Among | Compared | Total | Nearer | Pairs | Not | Compound


def same(a: Item, b: Item) -> Claim:
    if a == b or a.category == b.category != VARIABLE:
        return a == b
    return Same((a, b))


def among(item: Item, options: Iterable[Item], size: int, name: str = "") -> Claim:
    """`size` is the number of rows."""
    chosen = frozenset(options)
    if len(chosen) in (0, size):
        return bool(chosen)
    if item.category == min(chosen).category:
        return item in chosen
    return same(item, min(chosen)) if len(chosen) == 1 and name != "group" else Among(item, chosen, name)


def compared(a: Item, b: Item, gap: Gap) -> Claim:
    axis = gap.axis
    if a == b:
        return False
    if b.category == axis.category:
        return among(a, (each for each in axis.items if gap.holds(each, b)), len(axis.items))
    if a.category == axis.category:
        return among(b, (each for each in axis.items if gap.holds(a, each)), len(axis.items))
    return Compared((a, b), gap)


def not_(claim: Claim) -> Claim:
    if isinstance(claim, bool):
        return not claim
    if isinstance(claim, Compound) and claim.joint == "or":
        return all_of(map(not_, claim.parts))
    if isinstance(claim, Compound) and claim.joint == "and" and all(isinstance(part, Not) for part in claim.parts):
        return any_of(map(not_, claim.parts))
    return claim.part if isinstance(claim, Not) else Not(claim)


def conjuncts(claim: Claim) -> tuple[Claim, ...]:
    return claim.parts if isinstance(claim, Compound) and claim.joint == "and" else (claim,)


def _joined(joint: Literal["and", "or"], claims: Iterable[Claim]) -> Claim:
    decisive = joint == "or"
    parts: dict[Claim, None] = {}
    for claim in claims:
        is_alike = isinstance(claim, Compound) and claim.joint == joint
        parts |= dict.fromkeys(claim.parts if isinstance(claim, Compound) and is_alike else [claim])
    if decisive in parts:
        return decisive
    parts.pop(not decisive, None)
    return Compound(joint, tuple(parts)) if len(parts) > 1 else next(iter(parts), not decisive)


def all_of(claims: Iterable[Claim]) -> Claim:
    return _joined("and", claims)


def any_of(claims: Iterable[Claim]) -> Claim:
    return _joined("or", claims)


def differ(items: Iterable[Item]) -> Claim:
    rows = list(items)
    return all_of(not_(same(a, b)) for at, a in enumerate(rows) for b in rows[at + 1 :])


def counted(claims: Iterable[Claim], bound: Bound = "==", size: int = 1) -> Claim:
    listed = list(claims)
    parts = tuple(claim for claim in listed if not isinstance(claim, bool))
    size -= listed.count(True)
    allowed = [number for number in range(len(parts) + 1) if TESTS[bound](number, size)]
    if len(allowed) in (0, len(parts) + 1):
        return bool(allowed)
    if allowed == [0]:
        return not_(any_of(parts))
    if allowed == [len(parts)]:
        return all_of(parts)
    return any_of(parts) if len(allowed) == len(parts) and allowed[0] else Compound("count", parts, bound, size)


def implies(condition: Claim, result: Claim) -> Claim:
    if isinstance(condition, bool) or isinstance(result, bool):
        return any_of([not_(condition), result])
    return Compound("implies", (condition, result))


def iff(first: Claim, second: Claim) -> Claim:
    if isinstance(first, bool) or isinstance(second, bool):
        return all_of([implies(first, second), implies(second, first)])
    return Compound("iff", (first, second))


def atoms(claim: Claim) -> Iterator[Same | Among | Compared | Total | Nearer | Pairs]:
    if isinstance(claim, Not):
        yield from atoms(claim.part)
    elif isinstance(claim, Compound):
        for part in claim.parts:
            yield from atoms(part)
    elif not isinstance(claim, bool):
        yield claim


def items_in(claim: Claim) -> list[Item]:
    found = (item for atom in atoms(claim) for item in ((atom.item,) if isinstance(atom, Among) else atom.items))
    return list(dict.fromkeys(found))


def categories_in(claim: Claim) -> set[int]:
    """Those of its items, and those that it compares along."""
    found = {item.category for item in items_in(claim)}
    for atom in atoms(claim):
        if isinstance(atom, Among):
            found.add(min(atom.options).category)
        elif isinstance(atom, Compared | Total | Nearer):
            found.add((atom.gap.axis if isinstance(atom, Compared) else atom.axis).category)
    return found


def substituted(claim: Claim, old: Item, new: Item, size: int) -> Claim:
    """The claim about another item. `size` is the number of rows."""
    if isinstance(claim, bool):
        return claim
    if isinstance(claim, Not):
        return not_(substituted(claim.part, old, new, size))
    if isinstance(claim, Compound):
        return rebuilt(claim, [substituted(part, old, new, size) for part in claim.parts])
    if isinstance(claim, Among):
        return among(new, claim.options, size, claim.name) if claim.item == old else claim
    if old not in claim.items:
        return claim
    items: Any = tuple(new if item == old else item for item in claim.items)
    if isinstance(claim, Same):
        return same(*items)
    return compared(items[0], items[1], claim.gap) if isinstance(claim, Compared) else replace(claim, items=items)


def rebuilt(compound: Compound, parts: list[Claim]) -> Claim:
    if compound.joint == "and" or compound.joint == "or":
        return _joined(compound.joint, parts)
    if compound.joint == "count":
        return counted(parts, compound.bound, compound.size)
    return implies(*parts) if compound.joint == "implies" else iff(*parts)
