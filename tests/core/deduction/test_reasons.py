"""Steps, hints and "Why?" on random puzzles of every kind, held against brute force."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.hints import checked, hint
from puzzle_explorer.core.deduction.why import why
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.play import is_solved, mistakes, used_up
from puzzle_explorer.core.results import Fact
from tests.core.random_puzzles import CASES

each_kind = pytest.mark.parametrize("kind", CASES)


def narrowed(case, facts):
    return case._replace(sheets=case.fitting((), facts))


def assert_follows(case, step, known):
    """`known` is the case with just the sheets that have the facts so far."""
    assert step.text.strip() and step.technique
    assert known.fitting((), step.because) == known.sheets, "it cites what is not known"
    allowed = case.fitting(step.clues, step.because)
    if step.contradiction:
        assert not allowed
    else:
        assert step.facts and case._replace(sheets=allowed).fitting((), step.adds) == allowed


def assert_sound(case, steps):
    """Returns the case with just the sheets that the steps leave."""
    known = case
    for step in steps:
        assert_follows(case, step, known)
        if step.chain and step.chain[-1].contradiction and step.chain[0].technique == "Suppose":
            supposed = narrowed(known, step.chain[0].facts)
            for link in step.chain[1:]:
                assert_follows(case, link, supposed)
                supposed = narrowed(supposed, link.facts)
        known = narrowed(known, step.facts)
    return known


@settings(max_examples=60)
@given(case=CASES["grid"] | CASES["tight grid"], dropped=st.integers(0, 3))
def test_what_is_forced_is_what_every_solution_has(case, dropped):
    names = [constraint.name for constraint in case.model.active]
    model = type(case.model)(case.model.switched(set(names[:dropped]), False))
    if solutions := case.fitting(names[dropped:]):
        values = {
            cell: {model.valuation(solution)(cell) for solution in solutions}
            for cell in (*model.cells(), *model.further_cells())
        }
        shared = {Fact(cell, *seen) for cell, seen in values.items() if len(seen) == 1}
        assert set(finish(last(model.forced(Cancel()))).facts) == shared


@each_kind
@settings(max_examples=12)
@given(data=st.data())
def test_every_step_follows_from_what_it_cites(kind, data):
    case = data.draw(CASES[kind])
    view = data.draw(st.sampled_from(["", "houses", "pairs"])) if "grid" in kind else ""
    result = finish(last(walkthrough(case.model, Cancel(), view)))
    known, solutions = assert_sound(case, result.steps), case.fitting()
    assert result.outcome == ("contradiction" if not solutions else "open" if solutions[1:] else "solved")
    if result.outcome == "solved":
        assert known.sheets == solutions
    elif result.outcome == "contradiction":
        assert result.steps[-1].contradiction


@each_kind
@settings(max_examples=8)
@given(data=st.data())
def test_hints_alone_solve_the_puzzle(kind, data):
    case = data.draw(CASES[kind])
    model, marks, solutions = case.model, [], case.fitting()
    first = finish(hint(model, marks, Cancel()))
    assert ("no solution" in first.heading, first.is_warning) == (not solutions, len(solutions) > 1)
    while solutions and not is_solved(model, marks):
        step = finish(hint(model, marks, Cancel(), warned=True)).step
        assert not set(step.facts) <= set(marks)
        marks += step.facts
        assert case._replace(sheets=solutions).fitting((), marks)


@each_kind
@settings(max_examples=10)
@given(data=st.data())
def test_a_mark_is_wrong_only_if_no_solution_fits(kind, data):
    case = data.draw(CASES[kind].filter(lambda case: case.fitting() and case.model.solution_facts(case.sheets[0])))
    model = case.model
    cells = sorted({fact.cell for sheet in case.sheets for fact in model.solution_facts(sheet)}, key=repr)
    marks = data.draw(st.lists(st.builds(Fact, st.sampled_from(cells), st.booleans()), max_size=4, unique=True))
    sound, wrong = [], []
    for mark in marks:
        (sound if case.fitting(facts=[*sound, mark]) else wrong).append(mark)
    assert list(finish(mistakes(model, marks, Cancel()))) == wrong
    assert list(finish(checked(model, marks, Cancel())).wrong) == wrong
    assert list(finish(hint(model, marks, Cancel(), warned=True)).wrong) == wrong[:1]
    stated = [*model.givens(), *sound]
    spent = {c.name for c in model.active if case.fitting([c.name], stated) == case.fitting((), stated)}
    struck = finish(used_up(model, sound, Cancel()))
    assert struck <= spent
    found = finish(hint(model, sound, Cancel(), warned=True))
    assert struck.isdisjoint(found.step.clues if found.step else ())


@each_kind
@settings(max_examples=10)
@given(data=st.data())
def test_why_gives_steps_that_reach_the_fact_or_a_solution_that_has_it(kind, data):
    case = data.draw(CASES[kind].filter(lambda case: case.fitting() and case.model.solution_facts(case.sheets[0])))
    model, solutions = case.model, case.fitting()
    asked = data.draw(st.sampled_from(model.solution_facts(data.draw(st.sampled_from(case.sheets)))))
    steps = finish(last(walkthrough(model, Cancel()))).every_step if data.draw(st.booleans()) else ()
    answer = finish(why(model, asked.cell, steps, Cancel()))
    having = case.fitting(facts=[Fact(asked.cell)])
    if 0 < len(having) < len(solutions):
        assert answer.solution in having
    else:
        assert answer.fact == Fact(asked.cell, bool(having))
        assert not assert_sound(case, answer.steps).fitting((), [answer.fact.opposite()])
