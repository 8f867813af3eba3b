"""Each of the grid's techniques, from any true marks, held against brute force."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.results import Fact, Level
from tests.core.random_puzzles import Case
from tests.grid.random_grids import solutions_by_clue
from tests.grid.samples import STREET, grid

LISTS = ("B: b0, b1, b2, b3 | odd: b1, b3", "C: c0, c1, c2, c3")
COMMON = ["either({}, {}, {})", "pairs([{}, {}], [{}, {}])", "differ({}, {}, {}, {})", 'is_a({}, "odd")']
MEASURED = ["before({}, {}, by=1)", "before({}, {}, by=2)", "next_to({}, {})", "apart({}, {}, 2)"]
AXES = {
    "House<: 1, 2, 3, 4": [*MEASURED, "before({}, {})", "between({}, {}, {})"],
    "Age$: 20, 21, 22, 24": [*MEASURED, "before({}, {})"],
    "Seat@: 1, 2, 3, 4": [*MEASURED, "opposite({}, {})"],
}


@cache
def sheets(axis):
    return solutions_by_clue(grid((axis, *LISTS)))[0]


@st.composite
def positions(draw):
    """A few clues and marks, all true of one solution."""
    chance, axis = draw(st.randoms(use_true_random=True)), draw(st.sampled_from(list(AXES)))
    bare, solution, rules = grid((axis, *LISTS)), chance.choice(sheets(axis)), []
    names = [f'"{name}"' for name in bare.layout.names]
    while len(rules) < 5:
        shape = chance.choice(COMMON + AXES[axis])
        rule = shape.format(*chance.sample(names if shape in COMMON else names[4:], 4))
        if bare.holds(bare.parse(rule).term, solution):
            rules.append(rule)
    cells = chance.sample([*bare.cells(), *bare.further_cells()], chance.choice([0, 8, 18, 26]))
    marks = [Fact(cell, bool(bare.valuation(solution)(cell))) for cell in cells]
    return Case(grid((axis, *LISTS), *rules), sheets(axis)), [mark for mark in marks[1:] if not mark.holds] + marks[:1]


def has_all(sheet, facts):
    return all((sheet[a] == sheet[b]) == holds for (a, b), holds in facts)


def test_every_technique_follows_from_what_it_cites_and_has_whole_sentences():
    met = set()

    @settings(max_examples=70)
    @given(position=positions())
    def check(position):
        case, marks = position
        reasoner = case.model.reasoner(case.model.active, Cancel(), "pairs")
        reasoner.learn(marks)
        # The last two are the supposition and the leap, which are held against brute force with all other kinds.
        for finding in filter(None, (finish(technique()) for technique in reasoner.techniques()[:-2])):
            met.add(finding.how)
            step = case.model.narrator().step(finding)
            assert all(reasoner.network.known[reasoner.network.literal(fact)] for fact in step.because)
            assert step.facts and not set(step.facts) & set(marks)
            doubtful = [
                sheet for sheet in case.sheets if has_all(sheet, step.because) and not has_all(sheet, step.facts)
            ]
            assert not case._replace(sheets=doubtful).fitting(step.clues), step.text
            assert step.text[0].isupper() and step.text.endswith(".") and "  " not in step.text

    check()
    assert met >= {"either_or", "all_named", "staggered", "two_between", "chained", "crowded", "no_overlap"}


def steps_of(model, view=""):
    return finish(last(walkthrough(model, Cancel(), view))).steps


def test_a_named_technique_comes_before_a_supposition():
    model = grid(STREET[:4], 'before("Dane", "Cat", by=1)', 'before("Red", "Cat", by=1)')
    found = {step.technique: step for step in steps_of(model, "pairs")}
    assert found["Chain of comparisons"].facts == (model.fact_of(model.parse('same("Dane", "Red")')),)
    assert all(step.level < Level.SUPPOSITION for step in found.values())


@pytest.mark.parametrize("view", ["houses", "pairs"])
def test_the_shortest_supposition_wins_whatever_it_is_about(view):
    long_way = ['implies(same("Dane", "1"), same("Red", "2"))', 'implies(same("Red", "2"), same("Cat", "3"))']
    long_way += ['implies(same("Cat", "3"), same("Dane", "4"))']
    short_way = [
        'implies(same("Swede", "Dog"), same("Blue", "Fish"))',
        'not (same("Swede", "Dog") and same("Blue", "Fish"))',
    ]
    model = grid(STREET[:4], *long_way, *short_way)
    reasoner = model.reasoner(model.active, Cancel(), view)
    finding = finish(reasoner.next_finding())
    assert (finding.facts, len(finding.chain)) == ((model.fact_of(model.parse('not same("Swede", "Dog")')),), 3)
