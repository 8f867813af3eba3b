"""The solver, and the ways in which z3 is known to go wrong."""

import gc
import threading
import time
from itertools import combinations

import pytest
import z3

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.evaluation import evaluate
from puzzle_explorer.core.jobs import Cancel, Stopped, finish
from puzzle_explorer.core.solver import gateway, interrupter
from puzzle_explorer.core.solver import gateway as solver_module
from puzzle_explorer.core.solver.gateway import Solver

A, B, C = (t.boolean(("flag", k)) for k in range(3))
X, Y, Z = (t.integer(("number", k)) for k in range(3))


def solver_of(rules, cancel=None):
    return Solver(rules, lambda key: t.TRUE, cancel or Cancel())


def pigeons(count, holes):
    """As plain clauses, which z3 cannot refute quickly if there are too few holes."""
    sits = [[t.boolean(("sits", pigeon, hole)) for hole in range(holes)] for pigeon in range(count)]
    apart = [t.not_(t.and_(a[hole], b[hole])) for a, b in combinations(sits, 2) for hole in range(holes)]
    return [*map(t.any_of, sits), t.all_of(apart)]


def cube(number):
    return t.multiply(number, t.multiply(number, number))


FERMAT = [t.equal(t.add(cube(X), cube(Y)), cube(Z)), t.less(t.ZERO, X), t.less(t.ZERO, Y)]


def test_a_check_assumes_its_terms_and_then_forgets_them():
    solver = solver_of([t.or_(A, B)])
    assert finish(solver.check([t.not_(A), t.not_(B)])) is False
    assert finish(solver.check([t.not_(A)])) is True
    assert solver.valuation()(B.value) is True


def test_arithmetic_may_come_after_the_first_check():
    solver = solver_of([t.implies(A, B)])
    assert finish(solver.decide([A]))
    solver.require(t.implies(B, t.equal(t.add(X, t.constant(5)), t.ZERO)))
    assert finish(solver.decide([A])) and solver.valuation()(X.value) == -5
    assert not finish(solver.decide([A, t.equal(t.multiply(X, X), t.constant(24))]))


def test_a_minimal_core_has_nothing_spare():
    terms = [C, A, t.implies(A, B), t.or_(A, C), t.not_(B)]
    assert finish(solver_of([]).minimal_core(terms)) == [A, terms[2], terms[4]]


def test_consequences_are_what_every_solution_has():
    solver = solver_of([t.implies(A, t.not_(B))])
    assert finish(solver.consequences([A], [B.value, C.value])) == {B.value: False}


def test_empty_lists_need_no_context():
    solver = solver_of([t.all_of([]), t.equal(t.add(), t.count([]))])
    assert finish(solver.decide()) and not finish(solver.decide([t.any_of([])]))


@pytest.mark.parametrize("rules", [pigeons(13, 12), FERMAT], ids=["finite", "non-linear"])
def test_running_out_of_patience_is_not_read_as_no_solution(rules):
    assert finish(solver_of(rules).check(patience=0.03)) is None


@pytest.mark.parametrize("rules", [pigeons(13, 12), FERMAT], ids=["finite", "non-linear"])
def test_a_deadline_or_another_thread_stops_a_check(rules):
    with pytest.raises(Stopped):
        finish(solver_of(rules, Cancel(0.05)).decide())
    cancel = Cancel()
    timer = threading.Timer(0.05, cancel.cancel)
    timer.start()
    with pytest.raises(Stopped):
        finish(solver_of(rules, cancel).decide())
    timer.join()


def test_a_cancel_just_before_a_check_is_not_lost():
    cancel = Cancel()
    solver = solver_of([A], cancel)
    cancel.cancel()
    with pytest.raises(Stopped):
        finish(solver.decide())


def test_interrupts_between_checks_drop_no_later_constraint():
    cancel, found = Cancel(), set()
    solver = solver_of([t.or_(A, B, C)], cancel)
    while finish(solver.decide()) and len(found) < 9:
        values = solver.valuation()
        found.add(tuple(bool(values(flag.value)) for flag in (A, B, C)))
        cancel.interrupt()
        solver.require(t.any_of(t.not_(flag) if values(flag.value) else flag for flag in (A, B, C)))
    assert len(found) == 7


def test_a_check_cut_short_while_z3_takes_in_the_rules_loses_none(monkeypatch):
    monkeypatch.setattr(solver_module, "FIRST_SLICE_SECONDS", 0.0005)
    rules = pigeons(22, 22)
    solver = solver_of(rules)
    assert finish(solver.decide())
    valuation = solver.valuation()
    assert all(evaluate(rule, valuation) for rule in rules)


def test_another_thread_may_collect_a_solver_during_a_check():
    answers = []

    def work():
        for _ in range(30):
            cycle = [solver_of(pigeons(4, 3))]
            cycle.append(cycle)
            answers.append(finish(cycle[0].decide()))

    thread = threading.Thread(target=work)
    thread.start()
    while thread.is_alive():
        gc.collect(0)
        time.sleep(0.001)
    assert answers == [False] * 30


def test_a_check_that_is_deaf_to_its_solver_is_stopped_and_spoils_no_later_one(monkeypatch):
    monkeypatch.setattr(z3.Solver, "interrupt", lambda self: None)
    monkeypatch.setattr(gateway, "FIRST_SLICE_SECONDS", 3600)
    monkeypatch.setattr(interrupter, "SECONDS_BEFORE_FORCE", 0.02)
    holes, cancel, is_over = range(14), Cancel(), threading.Event()
    seats = [[t.boolean(("seat", pigeon, hole)) for hole in holes] for pigeon in range(len(holes) + 1)]
    shared = [t.not_(t.and_(a[hole], b[hole])) for a, b in combinations(seats, 2) for hole in holes]
    solver = Solver([*map(t.any_of, seats), *shared], lambda key: t.TRUE, cancel)

    def insist():
        while not is_over.wait(0.01):
            if cancel.interrupter:
                cancel.cancel()

    threading.Thread(target=insist).start()
    try:
        with pytest.raises(Stopped):
            finish(solver.check())
    finally:
        is_over.set()
    either = t.or_(seats[0][0], seats[0][1])
    assert finish(Solver([either, t.not_(either)], lambda key: t.TRUE, Cancel()).check()) is False
