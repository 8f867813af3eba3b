"""Walkthroughs and hints on minimal grids, beside a greedy explainer on CPMpy."""

import itertools
import random
import statistics
import time

import cpmpy

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.hints import hint
from puzzle_explorer.core.jobs import Cancel, events, finish, last
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.solver.solving import verdict
from tests.benchmarks.grids import HOLDS, minimal
from tests.benchmarks.measure import Figure, example, median_milliseconds, milliseconds

PEER_CAP_SECONDS = 20


class Greedy:
    """The construction of Bleukx and others (2023): try connected sets of 1, 2, 3… constraints until one forces
    something. It runs on one incremental solver, and skips the sets that gave nothing and have not changed."""

    def __init__(self, plain):
        size, places = plain.size, range(plain.size)
        at = cpmpy.boolvar(shape=(size * size, size))
        rules, self.items = [], []
        for form, a, b in plain.clues:
            if form == "at":
                rules.append(at[a, b])
            else:
                forth = [at[a, x].implies(cpmpy.any([at[b, y] for y in places if HOLDS[form](x, y)])) for x in places]
                back = [at[b, y].implies(cpmpy.any([at[a, x] for x in places if HOLDS[form](x, y)])) for y in places]
                rules.append(cpmpy.all(forth + back))
            self.items.append({a} if form == "at" else {a, b})
        for start in range(0, size * size, size):
            rules.append(cpmpy.all([cpmpy.sum(at[start : start + size, x]) == 1 for x in places]))
            self.items.append(set(range(start, start + size)))
        self.switches = list(cpmpy.boolvar(shape=len(rules)))
        guarded = [switch.implies(rule) for switch, rule in zip(self.switches, rules, strict=True)]
        self.solver = cpmpy.SolverLookup.get("pysat", cpmpy.Model([cpmpy.sum(row) == 1 for row in at], guarded))
        assert self.solver.solve(assumptions=self.switches)
        self.open = {(k, x): at[k, x] if at[k, x].value() else ~at[k, x] for k in range(size * size) for x in places}
        self.known = []

    def is_connected(self, chosen):
        reached = set(self.items[chosen[0]])
        for _ in chosen:
            reached.update(*(self.items[k] for k in chosen if self.items[k] & reached))
        return all(self.items[k] <= reached for k in chosen)

    def forced_by(self, chosen):
        given, items = [self.switches[k] for k in chosen] + self.known, set().union(*(self.items[k] for k in chosen))
        self.solver.solve(assumptions=given)
        doubted, sure = [fact for fact in self.open if fact[0] in items and self.open[fact].value()], []
        while doubted:
            fact = doubted.pop()
            if self.solver.solve(assumptions=[*given, ~self.open[fact]]):
                doubted = [other for other in doubted if self.open[other].value()]
            else:
                sure.append(fact)
        return sure

    def explain(self):
        """It gives up at the cap, which flatters it."""
        deadline, barren, every = time.monotonic() + PEER_CAP_SECONDS, set(), range(len(self.switches))
        while self.open:
            for chosen in (c for size in itertools.count(1) for c in itertools.combinations(every, size)):
                if time.monotonic() > deadline:
                    return
                if chosen not in barren and self.is_connected(chosen):
                    if found := self.forced_by(chosen):
                        break
                    barren.add(chosen)
            changed = {item for item, _ in found}
            barren = {chosen for chosen in barren if not any(self.items[k] & changed for k in chosen)}
            self.known += map(self.open.pop, found)


def timed_walkthrough(model):
    results = []
    return milliseconds(lambda: results.append(finish(last(walkthrough(model, Cancel()))))), results[0].steps


def hint_times(plain, steps, chance):
    """From each point of the walkthrough that a player of houses can reach, and from random right marks."""
    model = plain.model()
    truth = model.valuation(finish(verdict(model, Cancel())).solutions[0])
    facts, on_board = [Fact(cell, truth(cell)) for cell in model.cells()], set(model.cells())
    along = itertools.accumulate(([f for f in step.facts if f.cell in on_board] for step in steps), initial=[])
    scattered = [chance.sample(facts, chance.randrange(40)) for _ in range(10)]
    for marks in dict.fromkeys(map(tuple, (*along, *scattered))):
        yield milliseconds(lambda marks=marks: finish(hint(model, marks, Cancel())))


def figures():
    zebra = median_milliseconds(lambda: timed_walkthrough(example("grid-fish")), 9)
    yield Figure("The zebra: read, solve and walk through", zebra, "ms", at_most=50)
    small = {plain: timed_walkthrough(plain.model()) for plain in (minimal(5, seed) for seed in range(20))}
    times, steps = [ms for ms, _ in small.values()], [step for _, steps in small.values() for step in steps]
    note = f"median {statistics.median(times):.0f} ms"
    yield Figure("20 minimal 5×5 grids: the slowest walkthrough", max(times), "ms", at_most=600, note=note)
    yield Figure("… most clues in a step", max(len(step.clues) for step in steps), "", at_most=4)
    share = 100 * sum(len(step.clues) <= 1 for step in steps) / len(steps)
    yield Figure("… steps that cite at most one clue", share, "%", at_least=90, note=f"of {len(steps):,}")
    chance = random.Random(0)
    hints = sorted(ms for plain, (_, steps) in small.items() for ms in hint_times(plain, steps, chance))
    note = f"of {len(hints):,}; median {statistics.median(hints):.0f} ms; {sum(ms > 50 for ms in hints)} over 50 ms"
    yield Figure("… the slowest hint", hints[-1], "ms", at_most=50, note=note)
    hard = [plain for plain, (_, steps) in small.items() if any(step.chain for step in steps)][:6]
    theirs = [milliseconds(lambda plain=plain: Greedy(plain).explain()) for plain in hard]
    ratios = [ms / small[plain][0] for plain, ms in zip(hard, theirs, strict=True)]
    note = f"median of {len(hard)}, least {min(ratios):.0f}×; CPMpy's median is {statistics.median(theirs):,.0f} ms"
    name = "… with suppositions: speed against greedy CPMpy"
    yield Figure(name, statistics.median(ratios), "×", at_least=20, note=note)
    times = [timed_walkthrough(minimal(6, seed).model())[0] for seed in range(10)]
    note = f"median {statistics.median(times):.0f} ms"
    yield Figure("10 minimal 6×6 grids: the slowest walkthrough", max(times), "ms", at_most=2500, note=note)
    stream = walkthrough(minimal(10, 0).model(), Cancel())
    yield Figure("A minimal 10×10 grid: the first step", milliseconds(lambda: next(events(stream))), "ms")
    pauses, deadline = [], time.monotonic() + 5
    while time.monotonic() < deadline:
        pauses.append(milliseconds(lambda: next(stream, None)))
    yield Figure(
        "… the longest wait for Stop, in the next 5 s", max(pauses), "ms", note="a z3 check is interrupted too"
    )
