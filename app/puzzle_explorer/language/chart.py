"""A weighted chart parser: Earley's algorithm with a beam, which may skip words at a cost.

The input is a lattice of leaves, so a stretch of words may have rival meanings. Each stretch keeps only the few
cheapest meanings of each symbol, which makes the time polynomial. A phrase is begun only if one of the leaves that can
come next would go on with it. Costs must not be negative.
"""

from collections import defaultdict
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence, Set
from heapq import heappop, heappush, nsmallest
from itertools import count
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple

from puzzle_explorer.language.grammar import Costly, Grammar, Production, State

_STEPS_BETWEEN_PAUSES = 500


class Tree(NamedTuple):
    """A phrase from word `start` up to word `end`. One without children is a leaf: part of the parser's input."""

    symbol: str
    start: int
    end: int
    meaning: Any = True
    cost: float = 0
    children: tuple["Tree", ...] = ()

    def leaves(self) -> Iterator["Tree"]:
        waiting = [self]
        while waiting:
            tree = waiting.pop()
            waiting += tree.children[::-1]
            if not tree.children:
                yield tree


class Skip(NamedTuple):
    """Words that a reading may pass over."""

    start: int
    end: int
    cost: float


class Beam(NamedTuple):
    """How many meanings a phrase keeps, how much dearer than the best they may be, and the steps allowed in all.

    A phrase is also dropped if it costs more than `ceiling` above the cheapest leaves and skips for its words."""

    width: int = 4
    margin: float = inf
    budget: int = 50_000
    ceiling: float = inf


class TooHard(Exception):
    """The parser's budget is spent."""


_USUAL_BEAM = Beam()


def word_leaves(words: Iterable[str]) -> list[Tree]:
    """A leaf for each word, which the same word in a pattern matches."""
    return [Tree(word, at, at + 1) for at, word in enumerate(words)]


def parse(
    grammar: Grammar,
    goal: str,
    leaves: Sequence[Tree],
    length: int,
    skips: Iterable[Skip] = (),
    beam: Beam = _USUAL_BEAM,
) -> Generator[None, None, list[Tree]]:
    """The cheapest readings of all `length` words as a `goal`, each with another meaning. It pauses now and then.

    A leaf in a reading includes the cost of the words skipped before it. Raises `TooHard`."""
    chart = _Chart(grammar, beam)
    chart.expected[0] = grammar.beginnings(goal)
    gaps = _Gaps(skips)
    gaps.open(0)
    gaps.await_from(0)
    readings = []
    for end, ending in _by_end(leaves):
        for leaf in ending:
            for origin, cost in gaps.leading_to(leaf.start, beam.margin):
                if leaf.symbol in chart.expected[origin]:
                    chart.offer(origin, leaf._replace(cost=leaf.cost + cost))
        gaps.open(end)
        upcoming = {leaf.symbol for leaf in leaves if gaps.cost(end, leaf.start) < inf}
        rest = gaps.cost(end, length)
        found = yield from chart.complete(end, upcoming, may_be_last=rest < inf)
        if chart.waiting[end]:
            gaps.await_from(end)
        if rest < inf:
            readings += [tree._replace(cost=tree.cost + rest) for tree in found.get((goal, 0), {}).values()]
    return _cheapest(readings, beam)


def phrases(grammar: Grammar, leaves: Sequence[Tree], symbols: Collection[str], beam: Beam = _USUAL_BEAM) -> list[Tree]:
    """Every stretch of adjacent leaves that is one of the symbols. Raises `TooHard`."""
    chart = _Chart(grammar, beam)
    found = []
    starting = defaultdict(set)
    for leaf in leaves:
        starting[leaf.start].add(leaf.symbol)
    for end, ending in _by_end(leaves):
        for leaf in ending:
            chart.offer(leaf.start, leaf)
        for _ in chart.complete(end, starting[end], may_be_last=True):
            pass
        found += [tree for (symbol, _), cell in chart.cells.items() if symbol in symbols for tree in cell.values()]
    return found


def _by_end(leaves: Sequence[Tree]) -> list[tuple[int, list[Tree]]]:
    ending = defaultdict(list)
    for leaf in leaves:
        ending[leaf.end].append(leaf)
    return sorted(ending.items())


def _cheapest(readings: list[Tree], beam: Beam) -> list[Tree]:
    distinct: dict[Any, Tree] = {}
    for tree in sorted(readings, key=lambda tree: tree.cost):
        distinct.setdefault(tree.meaning, tree)
    best = list(distinct.values())[: beam.width]
    return [tree for tree in best if tree.cost <= best[0].cost + beam.margin]


class _Gaps:
    """The cheapest way to skip from the end of one leaf to the start of another."""

    def __init__(self, skips: Iterable[Skip]) -> None:
        self._skips = sorted(skips)
        self._costs: dict[int, dict[int, float]] = {}
        self._origins: dict[int, list[tuple[int, float]]] = defaultdict(list)

    def open(self, origin: int) -> None:
        costs = self._costs[origin] = {origin: 0.0}
        for start, end, cost in self._skips:
            if start in costs:
                costs[end] = min(costs.get(end, inf), costs[start] + cost)

    def await_from(self, origin: int) -> None:
        """Notes that some phrase waits there for a further leaf."""
        for position, cost in self._costs[origin].items():
            self._origins[position].append((origin, cost))

    def cost(self, origin: int, position: int) -> float:
        return self._costs[origin].get(position, inf)

    def leading_to(self, position: int, margin: float) -> list[tuple[int, float]]:
        origins = self._origins[position]
        least = min((cost for _, cost in origins), default=0)
        return [(origin, cost) for origin, cost in origins if cost <= least + margin]


_Parts = tuple[tuple[int | None, Tree], ...]
_Partial = tuple[float, int, _Parts]
"""The beginning of a phrase: its cost, its origin, and the trees so far, each with the argument that it is."""

_Cells = dict[tuple[str, int], dict[Any, Tree]]


def _is_new_in(cell: dict[Any, Tree], tree: Tree) -> bool:
    """Adds the tree, unless one has its meaning. Meanings are dear to hash, so that is done once."""
    size = len(cell)
    cell.setdefault(tree.meaning, tree)
    return len(cell) > size


class _Chart:
    """`waiting[k]` has the partial phrases that end at k, by what they need next. A phrase's origin is the end of the
    leaf before it. Where `expected` has no entry for an origin, any phrase may begin there."""

    def __init__(self, grammar: Grammar, beam: Beam) -> None:
        self._grammar, self._beam = grammar, beam
        self.waiting: dict[int, dict[str, list[tuple[State, list[_Partial]]]]] = defaultdict(dict)
        self.expected: dict[int, frozenset[str]] = {}
        self.cells: _Cells = {}
        self._growing: dict[tuple[State, int], list[_Partial]] = defaultdict(list)
        self._agenda: list[tuple[int, float, int, Any, _Partial | None]] = []
        self._floors: dict[int, float] = {}
        self._floor = 0.0
        self._upcoming: Set[str] = frozenset()
        self._may_be_last = True
        self._viable: dict[str, list[State]] = {}
        self._serial = count()
        self._steps = 0

    def offer(self, origin: int, tree: Tree) -> None:
        if not tree.children:
            self._floors[tree.end] = min(self._floors.get(tree.end, inf), self._floors.get(origin, 0) + tree.cost)
        heappush(self._agenda, (-origin, tree.cost, next(self._serial), tree, None))

    def complete(self, end: int, upcoming: Set[str], may_be_last: bool) -> Generator[None, None, _Cells]:
        """Builds every phrase that ends here: short ones first, and of equal ones the cheapest.

        `upcoming` are the symbols of the leaves that can come next. Unless it `may_be_last`, a phrase must be
        one that they can follow."""
        self.cells, self._floor = {}, self._floors.get(end, inf)
        self._upcoming, self._may_be_last = upcoming, may_be_last
        while self._agenda:
            self._steps += 1
            if self._steps > self._beam.budget:
                raise TooHard
            if not self._steps % _STEPS_BETWEEN_PAUSES:
                yield None
            latest, cost, _, entry, partial = heappop(self._agenda)
            if not self._has_room(entry.symbol, -latest, cost):
                continue
            cell = self.cells.setdefault((entry.symbol, -latest), {})
            tree = self._built(entry, partial, end) if partial else entry
            if tree and tree.cost > cost:
                self.offer(-latest, tree)
            elif tree and _is_new_in(cell, tree):
                self._extend(-latest, tree, len(cell))
        self._wait(end)
        return self.cells

    def _has_room(self, symbol: str, origin: int, cost: float) -> bool:
        cell = self.cells.get((symbol, origin))
        if not cell:
            return True
        return len(cell) < self._beam.width and cost <= next(iter(cell.values())).cost + self._beam.margin

    def _built(self, production: Production, partial: _Partial, end: int) -> Tree | None:
        cost, _, parts = partial
        arguments = [None] * production.arity
        for argument, tree in parts:
            if argument is not None:
                arguments[argument] = tree.meaning
        meaning = production.action(*arguments)
        if isinstance(meaning, Costly):
            meaning, cost = meaning.meaning, cost + meaning.cost
        children = tuple(map(itemgetter(1), parts))
        return None if meaning is None else Tree(production.symbol, children[0].start, end, meaning, cost, children)

    def _extend(self, origin: int, tree: Tree, rank: int) -> None:
        """The third best beginning with the second best tree is at most the sixth best phrase, so few pairs count."""
        for state in self._starts(tree.symbol, origin):
            self._reach(state, tree.cost + state.production.cost, origin, ((state.argument, tree),))
        for state, partials in self.waiting[origin].get(tree.symbol, ()):
            if self._ends(state) or self._goes_on(state):
                for cost, start, parts in partials[: self._beam.width // rank]:
                    self._reach(state, cost + tree.cost, start, (*parts, (state.argument, tree)))

    def _starts(self, symbol: str, origin: int) -> list[State]:
        """The states with which a symbol that ends here may begin a phrase."""
        if symbol not in self._viable:
            states = self._grammar.starts.get(symbol, ())
            self._viable[symbol] = [state for state in states if self._ends(state) or self._goes_on(state)]
        expected = self.expected.get(origin)
        return [state for state in self._viable[symbol] if expected is None or state.production.symbol in expected]

    def _ends(self, state: State) -> bool:
        if not state.is_final:
            return False
        return self._may_be_last or not self._upcoming.isdisjoint(self._grammar.followers(state.production.symbol))

    def _goes_on(self, state: State) -> bool:
        return not self._upcoming.isdisjoint(self._grammar.continuations(state))

    def _reach(self, state: State, cost: float, origin: int, parts: _Parts) -> None:
        if cost > self._floor - self._floors.get(origin, 0) + self._beam.ceiling:
            return
        if self._ends(state) and self._has_room(state.production.symbol, origin, cost):
            heappush(self._agenda, (-origin, cost, next(self._serial), state.production, (cost, origin, parts)))
        if state.follow and self._goes_on(state):
            self._growing[state, origin].append((cost, origin, parts))

    def _wait(self, end: int) -> None:
        waiting = self.waiting[end]
        for (state, _), partials in self._growing.items():
            kept = partials if len(partials) == 1 else nsmallest(self._beam.width, partials, key=itemgetter(0))
            dearest = kept[0][0] + self._beam.margin
            kept = [partial for partial in kept if partial[0] <= dearest]
            for following in state.follow:
                if not self._upcoming.isdisjoint(self._grammar.beginnings(following.label)):
                    waiting.setdefault(following.label, []).append((following, kept))
        self._growing.clear()
        self._viable.clear()
        if self.expected:
            self.expected[end] = frozenset().union(*map(self._grammar.beginnings, waiting))
