"""Gets rid of unnamed rows: by a name where the clue gives one, and otherwise by going through a list."""

from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.logic import VARIABLE, Among, Claim, Compared, Compound, Gap, Same
from puzzle_explorer.grid.reading.clues.meaning.scene import Senseless
from puzzle_explorer.grid.reading.clues.trees import Bound, Item


def exists(variable: Item, claim: Claim, size: int) -> Claim:
    """That the claim holds of some row. `size` is the number of rows."""
    if variable not in logic.items_in(claim):
        return claim
    parts = logic.conjuncts(claim)
    if name := _name_of(variable, parts):
        return logic.substituted(claim, variable, name, size)
    for at, choice in enumerate(parts):
        if isinstance(choice, Compound) and _names_in_each_branch(variable, choice):
            others = [*parts[:at], *parts[at + 1 :]]
            branches = [exists(variable, logic.all_of([branch, *others]), size) for branch in choice.parts]
            if any(branch is True for branch in branches):
                raise Senseless
            return logic.rebuilt(choice, branches)
    return _plainer(logic.any_of(_instances(variable, claim, size)), claim, size)


def how_many(variable: Item, claim: Claim, bound: Bound, number: int, size: int) -> Claim:
    """That the claim holds of so many rows."""
    allowed = [count for count in range(size + 1) if logic.TESTS[bound](count, number)]
    if allowed == [0]:
        return logic.not_(exists(variable, claim, size))
    if allowed == list(range(1, size + 1)) or (allowed == [1] and _name_of(variable, logic.conjuncts(claim))):
        return exists(variable, claim, size)
    return _plainer(logic.counted(_instances(variable, claim, size), bound, number), claim, size)


def _name_of(variable: Item, parts: tuple[Claim, ...]) -> Item | None:
    pairs = [part.items for part in parts if isinstance(part, Same) and variable in part.items]
    names = [item for pair in pairs for item in pair if item != variable]
    return min(names, key=lambda item: item.category == VARIABLE, default=None)


def _names_in_each_branch(variable: Item, choice: Compound) -> bool:
    is_choice = choice.joint == "or" or (choice.joint, choice.bound, choice.size) == ("count", "==", 1)
    return is_choice and all(_name_of(variable, logic.conjuncts(branch)) for branch in choice.parts)


def _instances(variable: Item, claim: Claim, size: int) -> list[Claim]:
    """The claim about each item of the list that leaves it simplest."""
    categories = [atom.gap.axis.category for atom in logic.atoms(claim) if isinstance(atom, Compared)]
    categories += [min(atom.options).category for atom in logic.atoms(claim) if isinstance(atom, Among)]
    groups = [part for part in logic.conjuncts(claim) if isinstance(part, Among) and part.item == variable]
    named = [item.category for item in logic.items_in(claim) if item.category != VARIABLE]
    pairs = [atom.items for atom in logic.atoms(claim) if isinstance(atom, Same) and variable in atom.items]
    excepted = [item.category for pair in pairs for item in pair if item.category != VARIABLE]
    if len(excepted) > 1:  # "Before all but Bo" goes through the names.
        categories = excepted
    category = [*(min(group.options).category for group in groups), *categories, *named, 0][0]
    return [logic.substituted(claim, variable, Item(category, position), size) for position in range(size)]


def _plainer(claim: Claim, original: Claim, size: int) -> Claim:
    """The same claim, said outright if it only tells where one or two rows lie along one axis."""
    axes = {atom.gap.axis for atom in logic.atoms(original) if isinstance(atom, Compared)}
    if len(axes) != 1:
        return claim
    (axis,) = axes
    rows = [item for item in logic.items_in(claim) if item.category != axis.category]
    if len(rows) == 1:
        table = {place: logic.substituted(claim, rows[0], place, size) for place in axis.items}
        if all(isinstance(holds, bool) for holds in table.values()):
            return logic.among(rows[0], (place for place, holds in table.items() if holds), size)
    if len(rows) == 2:
        return _as_gap(claim, rows[0], rows[1], Gap(axis, "apart"), size) or claim
    return claim


def _as_gap(claim: Claim, a: Item, b: Item, plain: Gap, size: int) -> Claim | None:
    """One comparison that says the same of the two rows, given that they are two."""
    axis, table = plain.axis, dict[tuple[Item, Item], Claim]()
    for first in axis.items:
        placed = logic.substituted(claim, a, first, size)
        table |= {
            (first, second): logic.substituted(placed, b, second, size) for second in axis.items if second != first
        }
    bounds: tuple[Bound, ...] = ("==", ">=", "<=")
    for distance in sorted(axis.gaps):
        for gap in (Gap(axis, kind, distance, bound) for kind in ("apart", "before") for bound in bounds):
            if all(gap.holds(first, second) is holds for (first, second), holds in table.items()):
                return logic.compared(a, b, gap)
            if all(gap.holds(second, first) is holds for (first, second), holds in table.items()):
                return logic.compared(b, a, gap)
    return None
