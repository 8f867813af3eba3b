"""Every form of clue, and what follows from them: the vocabulary, the builder's sentences and the recipes."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula, Scope
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.grid.forms.arithmetic import arithmetic_patterns, value_function
from puzzle_explorer.grid.forms.form import Form
from puzzle_explorer.grid.forms.matches import Differ, Either, IsA, Pairs, Same
from puzzle_explorer.grid.forms.orders import Apart, AtEnd, Before, Between, NextTo, Opposite
from puzzle_explorer.grid.forms.patterns import AMOUNT, NUMBER, Pattern, differences
from puzzle_explorer.grid.forms.recipes import FAMILIES, Recipe
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.speech.speaker import speaker_of

FORMS: tuple[type[Form], ...] = (Same, Differ, Either, Pairs, IsA, Before, NextTo, Apart, Opposite, Between, AtEnd)


@lru_cache(maxsize=16)
def scope_of(layout: Layout) -> Scope:
    return Scope(functions={**{form.name: form.function(layout) for form in FORMS}, "value": value_function(layout)})


@lru_cache(maxsize=16)
def patterns_of(layout: Layout) -> tuple[Pattern, ...]:
    """Those without an axis first, and then each axis in turn."""
    say = speaker_of(layout)
    if layout.size == 1:
        return tuple(pattern for form in FORMS if "on" not in form.keywords for pattern in form.patterns(say))
    patterns = [pattern for form in FORMS for pattern in form.patterns(say)]
    patterns += [pattern for axis in layout.axes for pattern in arithmetic_patterns(say, axis)]
    return tuple(sorted(patterns, key=lambda pattern: -1 if pattern.axis is None else pattern.axis))


def recipes_of(layout: Layout) -> list[Recipe]:
    """Those that the grid has a use for, family by family."""
    recipes = [recipe for form in FORMS for recipe in form.recipes(layout)]
    return sorted(recipes, key=lambda recipe: list(FAMILIES).index(recipe.family))


def relations(layout: Layout, a: int, b: int) -> Iterator[tuple[Pattern, list[str]]]:
    """What can be said of two items: each fitting pattern, with its rule, or its rule for each amount."""
    categories = {layout.category_of(a), layout.category_of(b)}
    for pattern in patterns_of(layout):
        is_settled = len(categories) == 1 and pattern.axis in (None, *categories)
        if pattern.least != 2 or NUMBER in pattern.parts or is_settled:
            continue
        amounts = differences(layout, pattern.axis or 0) if AMOUNT in pattern.parts else [Fraction(1)]
        yield pattern, [text_of(pattern.build((a, b), amount)) for amount in amounts]


def form_of(formula: Formula | None, node: Expression | None = None) -> Form | None:
    """The form that the formula is, or this part of it."""
    if formula is None:
        return None
    node = node or formula.expression
    term = formula.value_of(node)
    if isinstance(node, x.Call) and isinstance(term, Term) and isinstance(term.value, Form):
        # A call such as `all([same(a, b)])` has the term of the form inside it.
        return term.value if term.value.name == node.name else None
    return None


def mentions(rule: Expression, layout: Layout) -> Iterator[tuple[x.Text, int]]:
    """Each text in quotes that names an item, with that item, in the order in which they are written."""
    other_names: set[int] = set()
    for node in x.walk(rule):
        if isinstance(node, x.Call):
            other_names.update(id(value) for _, value in node.keywords)
            if node.name == IsA.name:
                other_names.add(id(node.arguments[-1]))
        elif isinstance(node, x.Text) and id(node) not in other_names:
            found = layout.named(node.value)
            if len(found) == 1:
                yield node, found[0]


def items_in(formula: Formula | None, layout: Layout) -> set[int]:
    return {item for _, item in mentions(formula.expression, layout)} if formula else set()
