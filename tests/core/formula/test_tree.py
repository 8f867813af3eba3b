"""A tree that is printed reads back the same."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.plain_calls import plain_call
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.syntax import any_formula, tree_of
from tests.core.random_formulas import Writer

A, B, C = map(x.Name, "abc")


@settings(max_examples=150)
@given(st.integers(0, 10**9))
def test_any_formula_reads_back(seed):
    tree = tree_of(Writer(Random(seed), ["int", "either", "bool", "letter"]).truth(3))
    assert tree_of(text_of(tree)) == tree
    assert x.rewritten(tree, lambda node: node) == tree


@pytest.mark.parametrize(
    ("tree", "text"),
    [
        (x.call("before", 'A "b"', "c\\", by=Fraction(1, 20), on=None), 'before("A \\"b\\"", "c\\\\", by=0.05)'),
        (x.arithmetic(-2, "**", Fraction(-1, 3)), "(-2) ** -(1 / 3)"),
        (x.arithmetic(A, "-", x.arithmetic(B, "-", C)), "a - (b - c)"),
        (
            x.any_of([x.all_of([A, x.all_of([B, C])]), x.not_(x.compare(A, "==", True))]),
            "(a and b and c) or not (a == true)",
        ),
        (x.compare(x.not_(A), "==", x.compare(B, "<", C)), "(not a) == (b < c)"),
        (x.call("count", x.Each(A, "a", x.Range(B, None, C))), "count(a for a in b[:c])"),
    ],
)
def test_a_built_tree_has_the_brackets_that_it_needs(tree, text):
    assert text_of(tree) == text
    assert tree_of(text) == tree


def test_a_plain_call_is_read_as_python_reads_it():
    chance, read = Random(0), 0
    values = ['"Ann"', '""', '"é, by=1)"', "'a'", '"a\\"b"', '"\0"', '"a" "b"', "7", "07", "1.5", "true"]
    for _ in range(500):
        name = chance.choice(["same", "next_to", "not", "true", "lambda"])
        words = chance.choices(["", "by=", "on=", "in="], [6, 1, 1, 1], k=chance.randint(1, 3))
        text = f"{name}({', '.join(word + chance.choice(values) for word in words)})"
        if call := plain_call(text):
            assert [(node, node.span) for node in x.walk(call)] == [(n, n.span) for n in x.walk(any_formula(text))]
            read += 1
    assert read > 30


def test_a_long_sum_is_not_too_deep():
    text = "+".join("a" * 999)
    assert text_of(x.rewritten(tree_of(text), lambda node: node)) == text.replace("+", " + ")
