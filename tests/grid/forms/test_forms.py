"""The named forms against a naive twin, which reads each form's definition off a filled table."""

from fractions import Fraction
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.grid.forms.catalogue import form_of, items_in
from tests.grid.samples import FAMILY, NO_ORDER, ODD, STREET, grid

MODEL = grid(FAMILY)
LAYOUT = MODEL.layout
ITEMS = st.sampled_from(LAYOUT.items)
ROWS = st.permutations(range(4))
SOLUTIONS = st.tuples(ROWS, ROWS, ROWS).map(lambda rows: (*rows[0], 0, 1, 2, 3, *rows[1], *rows[2]))


def naive(solution, axis, by, a, b, c, d):
    """Each form's truth, by its rule."""
    scale = LAYOUT.scales[axis]
    value = {k: scale[solution[4 * axis : 4 * axis + 4].index(solution[k])] for k in (a, b, c, d)}
    rank = {k: sorted(scale).index(value[k]) for k in value}
    A, B, C, D = (solution[k] for k in (a, b, c, d))
    return {
        "same({0}, {1}, {2})": A == B == C,
        "same({0}, {1})": A == B,
        "differ({0}, {1}, {2})": all(x != y for x, y in combinations((A, B, C), 2)),
        "either({0}, {1}, {2})": [B, C].count(A) == 1,
        "either({0}, {1}, {2}, {3})": [B, C, D].count(A) == 1,
        "pairs([{0}, {1}], [{2}, {3}])": A != B and (A, B) in permutations((C, D)),
        "before({0}, {1}, {on})": value[a] < value[b],
        "before({0}, {1}, by={by}, {on})": value[b] - value[a] == by,
        "apart({0}, {1}, {by}, {on})": abs(value[b] - value[a]) == by,
        "next_to({0}, {1}, {on})": abs(rank[a] - rank[b]) == 1,
        "between({0}, {1}, {2}, {on})": value[a] < value[b] < value[c],
        "at_end({0}, {on})": rank[a] in (0, 3),
        "value({0}, {on}) - value({1}, {on}) > {by}": value[a] - value[b] > by,
    }


@given(
    st.lists(SOLUTIONS, min_size=8, max_size=8),
    st.sampled_from([1, 2]),
    st.sampled_from([0, 2, 4, 25, 50, -2]),
    st.tuples(*[ITEMS] * 4),
)
def test_each_form_and_its_opposite_agree_with_the_twin(solutions, axis, by, items):
    on = f'on="{LAYOUT.categories[axis].name}"'
    for solution in solutions:
        for shape, holds in naive(solution, axis, by, *items).items():
            formula = MODEL.parse(shape.format(*map(LAYOUT.spelling, items), by=by, on=on))
            assert MODEL.holds(formula.term, solution) == holds, formula.text
            if form := form_of(formula):
                assert MODEL.holds(form.statement(False), solution) != holds, formula.text


def test_partners_are_the_places_that_fit():
    ada, bo, age_24 = map(LAYOUT.find, ("Ada", "Bo", "24"))
    form = form_of(MODEL.parse('before("Ada", "Bo", by=4)'))
    assert form.amount == Fraction(4)
    assert [LAYOUT.names[k] for k in form.partners(ada, age_24)] == ["28"]
    assert [LAYOUT.names[k] for k in form.partners(bo, age_24)] == ["20"]


def test_a_category_name_is_not_taken_for_an_item():
    model = grid(("Age<: 1, 2", "Word: Age, Youth"))
    assert items_in(model.parse('at_end("Youth", on="Age")'), model.layout) == {3}


@pytest.mark.parametrize(
    ("lines", "rule", "cause"),
    [
        (STREET, 'same("Dane", "Tee")', "Did you mean “Tea”"),
        (STREET, 'before("Dane", "Tea", on="Pet")', "“Pet” has no order"),
        (STREET, 'pairs(["Dane"], ["Tea", "Cat"])', "two lists of two items"),
        (NO_ORDER, 'next_to("Ada", "Bo")', "needs an ordered category"),
        (ODD, 'same("red", "A")', 'write "Hair: red" or "Car: red"'),
    ],
)
def test_a_misfit_names_its_cause(lines, rule, cause):
    with pytest.raises(PuzzleError, match=cause):
        grid(lines, rule)
