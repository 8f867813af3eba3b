"""`value(a)`, which is a number and not a clue, and the builder's sentences that do sums with it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula import values as v
from puzzle_explorer.core.formula.functions import Function
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.formula.values import Number, Value
from puzzle_explorer.grid.forms.form import axis_named, axis_reference, item_named
from puzzle_explorer.grid.forms.patterns import ITEM, NUMBER, Pattern
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.speech.speaker import Speaker


def value_function(layout: Layout) -> Function:
    def value(a: Value, on: Value | None = None) -> Number:
        item, axis = item_named(layout, a), axis_named(layout, on)
        return v.number_by_cases([(layout.together(item, place), number) for place, number in layout.by_value(axis)])

    return Function(value, "value(a)", "The value of a's row, as a number.", keywords=("on",))


def value_written(layout: Layout, item: int, axis: int) -> Expression:
    return x.call("value", layout.reference(item), on=axis_reference(layout, axis))


def value_read(layout: Layout, node: Expression) -> tuple[int, int] | None:
    """The item and the axis, if the node is a plain `value(…)`."""
    match node:
        case x.Call("value", [x.Text(item)], []):
            return layout.find(item), layout.anchor
        case x.Call("value", [x.Text(item)], [("on", x.Text(on))]):
            return layout.find(item), axis_named(layout, on)
    return None


def arithmetic_patterns(say: Speaker, axis: int) -> Iterator[Pattern]:
    ruler = say.rulers[axis]
    if ruler.is_time:
        return

    def value(item: int) -> Expression:
        return value_written(say.layout, item, axis)

    def multiple(items: tuple[int, ...], times: Fraction) -> Expression:
        return x.compare(value(items[0]), "==", x.arithmetic(times, "*", value(items[1])))

    def total(items: tuple[int, ...], number: Fraction) -> Expression:
        return x.compare(x.arithmetic(value(items[0]), "+", value(items[1])), "==", number)

    def parity(test: str, items: tuple[int, ...], _: Fraction) -> Expression:
        return x.call(test, value(items[0]))

    quantity = f"the {ruler.quantity} of"
    least_total = sum(sorted(ruler.values)[:2], Fraction(0))
    yield Pattern((quantity, ITEM, "is", NUMBER, "times that of", ITEM), multiple, axis, Fraction(2))
    yield Pattern((quantity, ITEM, "plus that of", ITEM, "is", NUMBER), total, axis, least_total)
    if all(number.denominator == 1 for number in ruler.values):
        for test in ("odd", "even"):
            yield Pattern((quantity, ITEM, f"is {test}"), partial(parity, test), axis)
