"""Solving a grid and proving it unique, from plain data, beside plain z3py and CP-SAT on one thread."""

import statistics

import z3
from ortools.sat.python import cp_model

from puzzle_explorer.core.formula.syntax import tree_of
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.grid.forms.catalogue import scope_of
from puzzle_explorer.grid.layout import layout_of
from tests.benchmarks.grids import HOLDS, ZEBRA, minimal
from tests.benchmarks.measure import Figure, milliseconds

PEER_CAP_SECONDS = 20


def ours(plain):
    assert finish(verdict(plain.model(), Cancel())).status == "unique"


def plain_z3(plain):
    """An integer for each item and `Distinct` for each category. It gives up at the cap, which flatters it."""
    size, solver = plain.size, z3.Solver()
    solver.set(timeout=PEER_CAP_SECONDS * 1000)
    house = z3.IntVector("house", size * size)
    solver.add(*(z3.And(each >= 0, each < size) for each in house))
    solver.add(*(z3.Distinct(house[start : start + size]) for start in range(0, size * size, size)))
    for form, a, b in plain.clues:
        if form == "next":
            solver.add(z3.Or(house[a] + 1 == house[b], house[b] + 1 == house[a]))
        else:
            solver.add(house[a] == b if form == "at" else HOLDS[form](house[a], house[b]))
    if solver.check() == z3.sat:
        found = solver.model()
        solver.add(z3.Or([each != found[each] for each in house]))
        assert solver.check() != z3.sat


def cp_sat(plain):
    size, model = plain.size, cp_model.CpModel()
    house = [model.new_int_var(0, size - 1, "") for _ in range(size * size)]
    for start in range(0, size * size, size):
        model.add_all_different(house[start : start + size])
    for form, a, b in plain.clues:
        if form == "next":
            model.add_linear_expression_in_domain(house[a] - house[b], cp_model.Domain.from_values([-1, 1]))
        else:
            model.add(house[a] == b if form == "at" else HOLDS[form](house[a], house[b]))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.enumerate_all_solutions = 1, True
    assert solver.solve(model) == cp_model.OPTIMAL


def cold_milliseconds(solve, plain):
    """Nothing parsed or laid out for an earlier run is used again."""
    for cache in (scope_of, tree_of, layout_of):
        cache.cache_clear()
    return milliseconds(lambda: solve(plain))


def typical(solve, puzzles, repeats):
    return statistics.median(min(cold_milliseconds(solve, plain) for _ in range(repeats)) for plain in puzzles)


def figures():
    for solve in (ours, plain_z3, cp_sat):
        solve(ZEBRA)
    sets = {"the zebra": [ZEBRA]} | {
        f"minimal {n}×{n} grids": [minimal(n, seed) for seed in range(7)] for n in (5, 7, 10)
    }
    for name, puzzles in sets.items():
        mine, sat, z3py = typical(ours, puzzles, 5), typical(cp_sat, puzzles, 5), typical(plain_z3, puzzles[:3], 1)
        note = f"{mine:,.1f} ms, CP-SAT {sat:,.1f} ms, z3py {z3py:,.0f} ms"
        yield Figure(f"Solve and prove unique, {name}: speed against CP-SAT", sat / mine, "×", at_least=1, note=note)
