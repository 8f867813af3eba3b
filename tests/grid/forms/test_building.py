from fractions import Fraction

import pytest

from puzzle_explorer.grid.forms.building import FIXED_LENGTHS, Blueprint, Join, Statement, blueprint_of
from puzzle_explorer.grid.forms.catalogue import patterns_of, relations, scope_of
from tests.grid.samples import DINNER, FAMILY, NO_ORDER, STREET, grid


def reread(model, rule):
    return blueprint_of(model.parse(rule), model.layout)


@pytest.mark.parametrize("lines", [STREET, FAMILY, DINNER])
def test_every_pattern_opens_again_as_the_same_rule(lines):
    model = grid(lines)
    for pattern in patterns_of(model.layout):
        for holds in (True, False):
            rule = Statement(pattern, (12, 1, 14, 9)[: pattern.least], Fraction(2), holds).rule
            assert reread(model, rule).rule == rule


@pytest.mark.parametrize("join", Join)
def test_every_join_opens_again(join):
    model = grid(STREET)
    either_way = next(pattern for pattern in patterns_of(model.layout) if "either order" in pattern.title)
    statements = (
        Statement(patterns_of(model.layout)[0], (4, 8), holds=False),
        Statement(either_way, (5, 9, 13)),
        Statement(patterns_of(model.layout)[3], (4, 12, 13, 14)),
    )
    blueprint = Blueprint(statements[: FIXED_LENGTHS.get(join)], join)
    assert reread(model, blueprint.rule) == blueprint


def test_the_patterns_cover_every_form():
    layouts = [grid(lines).layout for lines in (STREET, DINNER)]
    rules = " ".join(Statement(each, (4, 5, 6, 7)[: each.least]).rule for at in layouts for each in patterns_of(at))
    assert [name for name in scope_of(layouts[0]).functions if f"{name}(" not in rules] == []


def test_a_rule_typed_loosely_finds_its_sentence():
    (statement,) = reread(grid(STREET), "before( 'dane','Pet: cat', on='house', by=1)").statements
    assert (statement.pattern.title, statement.items) == ("A is directly left of B", (4, 12))


@pytest.mark.parametrize(
    "rule", ['value("Dane") % 2 == value("Cat")', 'any(same(x, "Cat") for x in ["Dane", "Tea"])', "true"]
)
def test_other_rules_stay_formulas(rule):
    assert reread(grid(STREET), rule) is None


def test_patterns_speak_of_their_category():
    titles = [pattern.title for pattern in patterns_of(grid(FAMILY).layout)]
    assert {"A is … older than B", "A pays less than B"} <= set(titles)
    assert not any("left" in title for title in titles)


def test_two_of_one_unordered_category_have_no_relation():
    assert list(relations(grid(NO_ORDER).layout, 0, 1)) == []
