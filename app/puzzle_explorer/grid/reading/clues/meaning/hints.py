"""What the pronouns in a clue's colour give away: "Knapp came last; *she* blamed a sneeze"."""

from collections.abc import Iterator

from puzzle_explorer.grid.reading.clues.lattice.lattice import Lattice
from puzzle_explorer.grid.reading.clues.lattice.words import covered
from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.scene import Option, Scene
from puzzle_explorer.grid.reading.clues.meaning.traits import has_gender
from puzzle_explorer.grid.reading.clues.trees import Item
from puzzle_explorer.language.chart import Tree

_GENDERS = {"she": "woman", "her": "woman", "herself": "woman", "he": "man", "his": "man", "himself": "man"}
_DRAWING_ON_A_HINT = 0.9


def genders_hinted(scene: Scene, tree: Tree, lattice: Lattice) -> logic.Claim:
    """It is drawn on only where the puzzle needs it."""
    if not scene.context.genders:
        return True
    groups = scene.context.genders
    hints = [(item, gender) for item, gender in _hints(tree, lattice) if item.category != min(groups[gender]).category]
    options = [Option(False, "nothing"), Option(True, "that someone is a woman or a man", _DRAWING_ON_A_HINT)]
    if not hints or not scene.pick("hints", "she or he", options, is_quiet=True):
        return True
    return logic.all_of(has_gender(scene, gender, item, "she or he") or True for item, gender in hints)


def _hints(tree: Tree, lattice: Lattice) -> Iterator[tuple[Item, str]]:
    """Each pronoun that the tree passes over, with the item of the likeliest person whom it fits."""
    leaves = list(tree.leaves())
    read = covered(leaf for leaf in leaves if leaf.symbol != "Bare") | lattice.idle
    for at, token in enumerate(lattice.tokens):
        if token.key in _GENDERS and at not in read:
            gender = _GENDERS[token.key]
            fitting = (item for item in _people_before(at, leaves, lattice) if lattice.context.may_be(item, gender))
            if item := next(fitting, None):
                yield item, gender


def _people_before(pronoun: int, leaves: list[Tree], lattice: Lattice) -> list[Item]:
    """The subject comes first, except after a "who"."""
    named = [leaf for leaf in leaves if leaf.symbol == "Named" and leaf.end <= pronoun]
    if not named:  # "The first caller lost her hat."
        return [leaf.meaning.item for leaf in leaves if leaf.symbol == "Named"][:1] if _is_one_row(leaves) else []
    people = [leaf for leaf in named if leaf.meaning.is_person or leaf.meaning.is_name] or named[:1]
    if named and {"who", "whose"} & set(map(lattice.key, range(named[-1].end, pronoun))):
        people = named[-1:]
    return [leaf.meaning.item for leaf in people]


def _is_one_row(leaves: list[Tree]) -> bool:
    return {"Relation", "Not", "Or", "And"}.isdisjoint(leaf.symbol for leaf in leaves)
