"""Reads one clue: every rule that it could be, likeliest first, each with what it leaves unexplained."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import count

from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.doubts import Doubt, doubts_about, span_of, strange_words
from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.logic import Claim
from puzzle_explorer.grid.reading.clues.meaning.rules import Writer, essence
from puzzle_explorer.grid.reading.clues.meaning.scene import FAR_FETCHED, Pick, Scene, Senseless
from puzzle_explorer.grid.reading.clues.meaning.statements import meaning_of
from puzzle_explorer.grid.reading.clues.syntax.clauses import CLAUSES
from puzzle_explorer.grid.reading.clues.syntax.lattice import Lattice
from puzzle_explorer.grid.reading.clues.syntax.phrases import CUES
from puzzle_explorer.grid.reading.clues.trees import Item
from puzzle_explorer.language.chart import Beam, TooHard, Tree, parse
from puzzle_explorer.language.tokens import tokens_of

WORDS_ALLOWED = 200
DOUBTFUL = 1.0
"""A rival that costs less than this much more than the chosen reading is worth the user's eye."""

_BEAM = Beam(width=4, margin=3.5, budget=20_000)
_WIDE_BEAM = Beam(width=8, margin=8, budget=10_000)
_ATTEMPTS = 16
_PLAIN_SPRAWL = 8
_INTRICATE = "The rule that it is read as is more intricate than clues usually are."
_EACH_EXTRA_PART, _MOST_FOR_SPRAWL, _LONGEST_SPRAWL = 0.4, 2.0, 28
_TOO_LONG = "It is too long and tangled to read. Say it as several clues."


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
        """Those of an ordered or grouped list may be there in other words, as March is in "before March"."""
        categories, kept = self.lattice.context.categories, logic.items_in(self.claim)
        for span, item in self.items.items():
            if item not in kept and not (categories[item.category].scale or categories[item.category].groups):
                words = self.lattice.tokens[0].source[span.start : span.end]
                yield Doubt(f"The reading says nothing of “{words}”.", span, is_omission=True)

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


@dataclass(frozen=True)
class Sentence:
    """A clue's readings. With none it is unread, and `problem` says why. `mentions` are its likely items."""

    text: str
    candidates: tuple[Candidate, ...] = ()
    mentions: tuple[tuple[Span, Item], ...] = ()
    problem: str = ""
    strange: tuple[Span, ...] = ()
    """The words of an unread clue that may be why."""

    def rivals(self, chosen: Candidate) -> list[Candidate]:
        """The other readings that are about as likely as the chosen one, or more so."""
        customs = {pick.question: pick.answer for pick in chosen.picks if pick.is_quiet}
        cost = chosen.cost + DOUBTFUL
        near = [each for each in self.candidates if each is not chosen and each.cost < cost]
        return [
            each
            for each in near
            if all(each.answers.get(question, answer) == answer for question, answer in customs.items())
        ]


def read_sentence(text: str, context: Context) -> Task[Sentence]:
    tokens = tokens_of(text)
    if len(tokens) > WORDS_ALLOWED:
        return Sentence(text, problem=f"It has more than {WORDS_ALLOWED} words.")
    try:
        lattice = Lattice(tokens, context)
    except TooHard:
        return Sentence(text, problem=_TOO_LONG)
    mentions, problems = _mentions(lattice), list[str]()
    if _only_sets_the_scene(lattice):
        return Sentence(text, (Candidate(True, 0, (), Tree("Clue", 0, 0), lattice),))
    for beam in (_BEAM, _WIDE_BEAM):
        try:
            trees = yield from parse(
                CLAUSES, "Clue", lattice.leaves, len(tokens), lattice.skips(beam is _WIDE_BEAM), beam
            )
        except TooHard:
            problems.append(_TOO_LONG)
            break
        if candidates := _candidates(trees, lattice, problems):
            return Sentence(text, candidates, mentions)
        yield None
    return Sentence(text, (), mentions, problems[0] if problems else _problem(len(mentions)), strange_words(lattice))


def _only_sets_the_scene(lattice: Lattice) -> bool:
    """Whether it says no more than the lists do: "There are five houses"."""
    words = " ".join("#" if token.number == lattice.context.size else token.key for token in lattice.tokens)
    return bool(re.fullmatch(r"there (are|were) #( \w+){1,2}( in a (row|line))?( \.)?", words))


def _mentions(lattice: Lattice) -> tuple[tuple[Span, Item], ...]:
    found, end = [], 0
    for mention in sorted(lattice.mentions, key=lambda each: (each.start, each.cost, -each.end)):
        if mention.start >= end and mention.start in lattice.named:
            found.append((span_of(lattice.tokens[mention.start : mention.end]), Item(mention.category, mention.index)))
            end = mention.end
    return tuple(found)


def _problem(mentions: int) -> str:
    if mentions < 2:
        return "It names only one item from the lists." if mentions else "It names no item from the lists."
    return "Its items were found, but not how they are related."


def _candidates(trees: Sequence[Tree], lattice: Lattice, problems: list[str]) -> tuple[Candidate, ...]:
    """Tries the trees, and other answers to the questions that they raise, cheapest first."""
    serial = count()
    waiting: list[tuple[float, int, Tree, Mapping[str, str]]] = [(tree.cost, next(serial), tree, {}) for tree in trees]
    found: dict[Hashable, Candidate] = {}
    for _ in range(_ATTEMPTS):
        if not waiting or (found and waiting[0][0] > min(each.cost for each in found.values()) + FAR_FETCHED):
            break
        _, _, tree, answers = heappop(waiting)
        scene = Scene(lattice.context, lattice.manners, answers)
        claim = _attempt(scene, tree, problems)
        cost = tree.cost + sum(pick.cost for pick in scene.picks.values())
        for extra, further in _departures(scene):
            heappush(waiting, (cost + extra, next(serial), tree, further))
        key = None if claim is None or _sprawl(claim, tree) > _LONGEST_SPRAWL else essence(claim, lattice.context.size)
        scene.strain += 0 if claim is None else min(_MOST_FOR_SPRAWL, _EACH_EXTRA_PART * _sprawl(claim, tree))
        if claim is not None and key is not None and (key not in found or cost + scene.strain < found[key].cost):
            picks = tuple(scene.picks.values())
            scene.doubts += [_INTRICATE] * (_sprawl(claim, tree) > _PLAIN_SPRAWL)
            found[key] = Candidate(claim, cost + scene.strain, picks, tree, lattice, tuple(scene.doubts))
    best = sorted(found.values(), key=lambda each: each.cost)
    return tuple(each for each in best if each.cost < best[0].cost + FAR_FETCHED)


def _sprawl(claim: Claim, tree: Tree) -> int:
    """How many more parts the rule has than the clue has words to account for. Setters write no such clues."""
    parts = sum(1 for part in logic.conjuncts(claim) if not isinstance(part, logic.Not) for _ in logic.atoms(part))
    return max(0, parts - sum(leaf.symbol in CUES | {"Named"} for leaf in tree.leaves()) - 2)


def _attempt(scene: Scene, tree: Tree, problems: list[str]) -> Claim | None:
    try:
        return meaning_of(scene, tree.meaning)
    except Senseless as senseless:
        problems += senseless.args
        return None


def _departures(scene: Scene) -> Iterator[tuple[float, dict[str, str]]]:
    """The other answers to each question that comes after the last one answered, so that no set is tried twice."""
    picks = list(scene.picks.values())
    last = max((at for at, pick in enumerate(picks) if pick.question in scene.answers), default=-1)
    for pick in picks[last + 1 :]:
        for answer, cost in pick.others:
            yield cost, {**scene.answers, pick.question: answer}
