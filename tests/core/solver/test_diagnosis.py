"""The setter's tools on random puzzles of every kind, held against brute force."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core import edits
from puzzle_explorer.core.jobs import Cancel, events, finish
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.solver import diagnosis
from puzzle_explorer.core.solver.comparison import compare
from puzzle_explorer.core.solver.offers import offers
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.kinds import model_of
from tests.core.random_puzzles import CASES, Case
from tests.grid.random_grids import plain_grid

each_kind = pytest.mark.parametrize("kind", ["grid", "quiz", "queens"])


def without(names, *gone):
    return [name for name in names if name not in gone]


@each_kind
@settings(max_examples=20)
@given(data=st.data())
def test_verdict_conflict_repair_and_spare_clues(kind, data):
    case = data.draw(CASES[kind])
    model, solutions = case.model, case.fitting()
    names = [constraint.name for constraint in model.active]
    assert finish(verdict(model, Cancel())).status == ["none", "unique", "multiple"][min(len(solutions), 2)]
    if solutions:
        spare = [name for name in names if case.fitting(without(names, name)) == solutions]
        assert list(events(diagnosis.spare(model, Cancel()))) == spare
        kept = without(names, *finish(diagnosis.trim(model, Cancel())))
        assert case.fitting(kept) == solutions
        assert all(case.fitting(without(kept, name)) != solutions for name in kept if isinstance(name, int))
        return
    conflict = [constraint.name for constraint in finish(diagnosis.conflict(model, Cancel()))]
    assert not case.fitting(conflict)
    assert all(case.fitting(without(conflict, name)) for name in conflict)
    repair = finish(diagnosis.repair(model, Cancel()))
    assert (repair is None) == (not case.sheets)
    if repair:
        assert case.fitting(without(names, *repair))
        assert not any(case.fitting(without(names, *fewer)) for fewer in combinations(names, len(repair) - 1))


@each_kind
@settings(max_examples=6)
@given(data=st.data())
def test_each_offer_leaves_just_the_wanted_solution(kind, data):
    case = data.draw(CASES[kind].filter(lambda case: len(case.fitting()) > 1))
    wanted = data.draw(st.sampled_from(case.fitting()))
    offered = list(events(offers(case.model, wanted, Cancel())))
    assert offered
    for rules in offered:
        model = model_of(edits.with_clues(case.model.puzzle, [Clue(rule=rule) for rule in rules]))
        assert Case(model, case.sheets).fitting() == [wanted]


@each_kind
@settings(max_examples=10)
@given(data=st.data())
def test_comparing_gives_a_witness_exactly_when_the_solutions_differ(kind, data):
    case = data.draw(CASES[kind].filter(lambda case: case.model.active))
    dropped = data.draw(st.sampled_from(case.model.active)).name
    looser = Case(model_of(case.model.switched({dropped}, False)), case.sheets)
    extra = set(looser.fitting()).difference(case.fitting())
    witness = finish(compare(case.model, looser.model, Cancel()))
    assert (witness.solution in extra and not witness.in_first) if extra else witness is None


def test_the_window_would_rather_switch_off_two_tries_than_one_clue():
    bare = plain_grid(2, 3, ['same("a0", "b0")']).puzzle
    tries = [Clue(rule=rule, trial=True) for rule in ('same("a0", "b1")', 'same("a1", "b0")')]
    model = model_of(edits.with_clues(bare, tries))
    assert finish(diagnosis.repair(model, Cancel())) == (1,)
    assert finish(diagnosis.repair(model, Cancel(), tries_first=True)) == (2, 3)


def test_the_repair_drops_the_clue_against_the_key_or_else_the_latest():
    model = plain_grid(2, 2, ['same("a0", "b0")', 'same("a0", "b1")'])
    assert finish(diagnosis.repair(model, Cancel())) == (2,)
    keyed = model_of(edits.with_key(model, (0, 1, 1, 0)))
    assert finish(diagnosis.repair(keyed, Cancel())) == (1,)
