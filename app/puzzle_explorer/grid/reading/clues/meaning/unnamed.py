"""What a clue says of rows that it does not name: some one, all of them, or so many."""

from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.logic import VARIABLE, Claim
from puzzle_explorer.grid.reading.clues.meaning.scene import Scene, Senseless
from puzzle_explorer.grid.reading.clues.meaning.variables import exists, how_many
from puzzle_explorer.grid.reading.clues.trees import (
    Amount,
    Item,
)

_NOBODY_IN_PARTICULAR = 1.5
_UNNAMED = 0.5


def sole_item(variable: Item, description: Claim | None) -> Item | None:
    parts = logic.conjuncts(description or True)
    pairs = [part.items for part in parts if isinstance(part, logic.Same) and variable in part.items]
    return next((item for pair in pairs for item in pair if item.category != VARIABLE), None)


def _given_about(scene: Scene, variable: Item) -> Claim:
    """Takes back what has been granted of an unnamed row, which only holds within its own clause."""
    own = [claim for claim in scene.given if variable in logic.items_in(claim)]
    scene.given[:] = [claim for claim in scene.given if claim not in own]
    return logic.all_of(own)


def of_unnamed(
    scene: Scene, variable: Item, description: Claim | None, said: Claim | None, is_plural: bool
) -> Claim | None:
    size = scene.context.size
    being = logic.all_of([True if description is None else description, _given_about(scene, variable)])
    if said is None:
        return None if being is True else exists(variable, being, size)
    if being is True and not any(isinstance(atom, logic.Same) and variable in atom.items for atom in logic.atoms(said)):
        scene.strain += _NOBODY_IN_PARTICULAR
    is_denial = all(isinstance(part, logic.Not) for part in logic.conjuncts(said))
    if not is_plural and not is_denial:
        scene.strain += _UNNAMED * (sole_item(variable, said) is None)
        claim = exists(variable, logic.all_of([being, said]), size)
        if claim is True and being is True:
            raise Senseless  # That someone has the dog goes without saying.
        return claim
    # "Ann's neighbour is not Greek" is true of whoever that is.
    exceptions = [exists(variable, logic.all_of([being, logic.not_(part)]), size) for part in logic.conjuncts(said)]
    if any(exception is True for exception in exceptions):
        raise Senseless
    return logic.all_of([exists(variable, being, size), *map(logic.not_, exceptions)])


def of_so_many(
    scene: Scene, variable: Item, amount: Amount | None, description: Claim | None, said: Claim | None
) -> Claim | None:
    """Without an amount it is said of all that fit the description, or else of all the others."""
    size = scene.context.size
    if said is None and description is None:
        return None
    being = logic.all_of([True if description is None else description, _given_about(scene, variable)])
    if amount:
        whole = logic.all_of([being, True if said is None else said])
        return how_many(variable, whole, amount.bound, int(amount.size), size)
    if said is None:
        return None
    compared = [atom.items for atom in logic.atoms(said) if isinstance(atom, logic.Compared) and variable in atom.items]
    is_group = any(isinstance(atom, logic.Among | logic.Compared) for atom in logic.atoms(being))
    others = [logic.not_(logic.same(*pair)) for pair in compared if not is_group]
    return logic.not_(exists(variable, logic.all_of([being, *others, logic.not_(said)]), size))
