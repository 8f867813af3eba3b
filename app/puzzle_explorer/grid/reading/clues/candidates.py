"""The rules that a clue's trees could stand for, each with its cost and its doubts."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import count

from puzzle_explorer.core.errors import MAX_FORMULA_CHARACTERS
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.grid.reading.clues.doubts import Doubt, doubts_about, span_of
from puzzle_explorer.grid.reading.clues.lattice.lattice import Lattice
from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.hints import genders_hinted
from puzzle_explorer.grid.reading.clues.meaning.logic import Claim
from puzzle_explorer.grid.reading.clues.meaning.rules import Writer, essence
from puzzle_explorer.grid.reading.clues.meaning.scene import FAR_FETCHED, Pick, Scene, Senseless
from puzzle_explorer.grid.reading.clues.meaning.statements import meaning_of
from puzzle_explorer.grid.reading.clues.phrases.finding import CUES
from puzzle_explorer.grid.reading.clues.trees import Item
from puzzle_explorer.language.chart import Tree

_ATTEMPTS = 16

# A reading is strained by unusual grammar, and sprawls if its rule has more parts than the clue has words for.
_PLAIN_STRAIN, _HOPELESS_STRAIN, _STRAIN_AN_ITEM, _ITEMS_IN_A_PLAIN_CLUE = 2.9, 5.0, 0.3, 3
_SPARE_PARTS, _PLAIN_SPRAWL, _HOPELESS_SPRAWL, _EACH_EXTRA_PART, _MOST_FOR_SPRAWL = 2, 8, 28, 0.4, 2.0
_NOT_AFFIRMING = CUES | {"Not", "Instead", "Nor", "Or", "Joint", "Ditto", "Echo", "Count"}
_STRAINED = "It is put in a way that the reader does not know well."
_INTRICATE = "The rule that it is read as is more intricate than clues usually are."


@dataclass(frozen=True, eq=False)
class Candidate:
    """A rule that the clue could be. `picks` are the choices that it rests on, and `tree` its syntax."""

    claim: Claim
    cost: float
    picks: tuple[Pick, ...]
    tree: Tree
    lattice: Lattice
    strains: tuple[str, ...] = ()

    @cached_property
    def rule(self) -> str:
        return text_of(Writer(self.lattice.context).rule(self.claim))

    @cached_property
    def doubts(self) -> tuple[Doubt, ...]:
        if self.claim is True:
            return ()
        return (
            *map(Doubt, dict.fromkeys(self.strains)),
            *doubts_about(self.tree, self.lattice),
            *self._items_left_out(),
        )

    def _items_left_out(self) -> Iterator[Doubt]:
        """One may be there in other words: "before March" in other months, and "not the dog" in having the cat."""
        categories, kept = self.lattice.context.categories, logic.categories_in(self.claim)
        only_affirms = _NOT_AFFIRMING.isdisjoint(leaf.symbol for leaf in self.tree.leaves())
        said = logic.items_in(self.claim)
        for span, item in self.items.items():
            category, is_absent = categories[item.category], item.category not in kept
            # Of "has red and green paint", one colour is no safe reading.
            is_outvoted = (
                not is_absent and only_affirms and item not in said and item.category not in self.lattice.context.people
            )
            if (is_absent or is_outvoted) and not (category.scale or category.groups):
                words = self.lattice.tokens[0].source[span.start : span.end]
                yield Doubt(f"The reading says nothing of “{words}”.", span, is_omission=is_absent)

    @cached_property
    def answers(self) -> dict[str, str]:
        return {pick.question: pick.answer for pick in self.picks}

    @property
    def items(self) -> dict[Span, Item]:
        leaves = (leaf for leaf in self.tree.leaves() if leaf.symbol == "Named")
        return {span_of(self.lattice.tokens[leaf.start : leaf.end]): leaf.meaning.item for leaf in leaves}

    @property
    def understood(self) -> tuple[Span, ...]:
        leaves = (leaf for leaf in self.tree.leaves() if leaf.symbol in CUES | {"Named", "Not", "Margin", "Amount"})
        return tuple(span_of(self.lattice.tokens[leaf.start : leaf.end]) for leaf in leaves)


def candidates_of(trees: Sequence[Tree], lattice: Lattice, problems: list[str]) -> tuple[Candidate, ...]:
    """Tries the trees, and other answers to their questions, cheapest first. `problems` gets why attempts failed."""
    serial = count()
    waiting: list[tuple[float, int, Tree, Mapping[str, str]]] = [(tree.cost, next(serial), tree, {}) for tree in trees]
    found: dict[Hashable, Candidate] = {}
    for _ in range(_ATTEMPTS):
        if not waiting or (found and waiting[0][0] > min(each.cost for each in found.values()) + FAR_FETCHED):
            break
        cost, _, tree, answers = heappop(waiting)
        scene = Scene(lattice.context, lattice.manners, lattice.sequence, answers)
        try:
            candidate = _candidate(meaning_of(scene, tree.meaning), scene, tree, lattice)
        except Senseless as senseless:
            problems += senseless.args
            candidate = None
        for extra, further in _departures(scene):
            heappush(waiting, (cost + extra, next(serial), tree, further))
        key = essence(candidate.claim, lattice.context.size) if candidate else None
        if candidate and key is not None and (key not in found or candidate.cost < found[key].cost):
            found[key] = candidate
    best = sorted(found.values(), key=lambda each: each.cost)
    return tuple(
        each for each in best if each.cost < best[0].cost + FAR_FETCHED and len(each.rule) <= MAX_FORMULA_CHARACTERS
    )


def _candidate(claim: Claim | None, scene: Scene, tree: Tree, lattice: Lattice) -> Candidate | None:
    if claim is None:
        return None
    claim = logic.all_of([claim, genders_hinted(scene, tree, lattice)])
    symbols = [leaf.symbol for leaf in tree.leaves()]
    parts = sum(1 for part in logic.conjuncts(claim) if not isinstance(part, logic.Not) for _ in logic.atoms(part))
    sprawl = max(0, parts - sum(symbol in CUES | {"Named"} for symbol in symbols) - _SPARE_PARTS)
    oddness = scene.strain + min(_MOST_FOR_SPRAWL, _EACH_EXTRA_PART * sprawl)
    strain = _cost_of_grammar(tree, lattice) - _STRAIN_AN_ITEM * max(0, symbols.count("Named") - _ITEMS_IN_A_PLAIN_CLUE)
    is_strained = strain + oddness > _PLAIN_STRAIN
    if sprawl > _HOPELESS_SPRAWL or strain > _HOPELESS_STRAIN or (is_strained and "Named" not in symbols):
        return None
    doubts = [*(scene.doubts or [_STRAINED] * is_strained), *[_INTRICATE] * (sprawl > _PLAIN_SPRAWL)]
    picks = tuple(scene.picks.values())
    return Candidate(claim, tree.cost + sum(pick.cost for pick in picks) + oddness, picks, tree, lattice, tuple(doubts))


def _cost_of_grammar(tree: Tree, lattice: Lattice) -> float:
    """What the tree costs, but for the words that it passes over, which are accounted for one by one."""
    costs = {leaf[:4]: leaf.cost for leaf in lattice.leaves}
    skipped = sum(leaf.cost - costs[leaf[:4]] for leaf in tree.leaves())
    return sum(child.cost for child in tree.children) - skipped


def _departures(scene: Scene) -> Iterator[tuple[float, dict[str, str]]]:
    """The other answers to each question that comes after the last one answered, so that no set is tried twice."""
    picks = list(scene.picks.values())
    last = max((at for at, pick in enumerate(picks) if pick.question in scene.answers), default=-1)
    for pick in picks[last + 1 :]:
        for answer, cost in pick.others:
            yield cost, {**scene.answers, pick.question: answer}
