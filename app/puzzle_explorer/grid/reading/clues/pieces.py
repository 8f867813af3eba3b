"""Reads a clue piece by piece, where it cannot be read whole. A piece that is left out then has a doubt."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.grid.reading.clues.candidates import candidates_of
from puzzle_explorer.grid.reading.clues.lattice.lattice import Lattice
from puzzle_explorer.grid.reading.clues.trees import Listing
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.words import word_set

_SENTENCE_JOINTS, _CLAUSE_JOINTS = word_set("Stop Semicolon"), word_set("Comma And But")
_JOINTS = _SENTENCE_JOINTS | _CLAUSE_JOINTS
_OF_A_SUBJECT = word_set("Named Pronoun Outsider")
_OF_A_PREDICATE = word_set("Verb Not")
_BINDING = word_set("If Unless Tally False Other Aside Or")
"""With one of these, a clause may not hold by itself."""
_MOST_PIECES = 12


def pieces_of(lattice: Lattice) -> list[range]:
    """Its sentences, and those of their clauses that have a subject and a verb of their own."""
    stops = sorted({leaf.end for leaf in lattice.leaves if leaf.symbol in _SENTENCE_JOINTS})
    sentences = [range(start, end) for start, end in pairwise([0, *stops, len(lattice.tokens)])]
    if any(leaf.symbol == "Tally" for leaf in lattice.leaves):
        return [range(len(lattice.tokens))]
    pieces = [clause for sentence in sentences for clause in _clauses(lattice, sentence)]
    return [piece for piece in pieces if not lattice.named.isdisjoint(piece)][:_MOST_PIECES]


def _clauses(lattice: Lattice, sentence: range) -> list[range]:
    leaves = sorted((leaf for leaf in lattice.leaves if leaf.start in sentence), key=lambda leaf: leaf.start)
    if any(leaf.symbol in _BINDING for leaf in leaves):
        return [sentence]
    joints = [leaf.end for leaf in leaves if leaf.symbol in _CLAUSE_JOINTS]
    cuts = [sentence.start]
    for joint, following in pairwise([*joints, sentence.stop]):
        if _is_clause(leaves, range(cuts[-1], joint)) and _is_clause(leaves, range(joint, following)):
            cuts.append(joint)
    return [range(start, end) for start, end in pairwise([*cuts, sentence.stop])]


def _is_clause(leaves: Sequence[Tree], stretch: range) -> bool:
    symbols = [leaf.symbol for leaf in leaves if leaf.start in stretch]
    subject = next((at for at, symbol in enumerate(symbols) if symbol in _OF_A_SUBJECT), len(symbols))
    return not _OF_A_PREDICATE.isdisjoint(symbols[subject:])


def pieced_together(
    lattice: Lattice, pieces: Sequence[range], trees_of: Callable[[range], Task[list[Tree]]]
) -> Task[list[Tree]]:
    """One tree, which has of each piece the likeliest that makes sense after those before. None if no piece does."""
    kept: list[Tree] = []
    for piece in pieces:
        for tree in (yield from trees_of(piece)):
            if candidates_of([tree], lattice, []) or (kept and _adds_to(kept, tree, lattice)):
                joint = [leaf for leaf in lattice.leaves if leaf.end == piece.stop and leaf.symbol in _JOINTS]
                kept.append(tree._replace(children=(*tree.children, *joint)))
                break
    return [_joined(kept)] if kept else []


def _adds_to(kept: Sequence[Tree], tree: Tree, lattice: Lattice) -> bool:
    """A piece with a pronoun says something only after those before it."""
    rules = [
        [each.rule for each in candidates_of([_joined(trees)], lattice, [])[:1]] for trees in (kept, [*kept, tree])
    ]
    return bool(rules[1]) and rules[0] != rules[1]


def _joined(trees: Sequence[Tree]) -> Tree:
    meaning = Listing("and", tuple(tree.meaning for tree in trees))
    children = tuple(child for tree in trees for child in tree.children)
    return Tree("Clue", trees[0].start, trees[-1].end, meaning, sum(tree.cost for tree in trees), children)
