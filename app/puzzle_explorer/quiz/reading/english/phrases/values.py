"""Numbers, letters and truths. `Value` is any of them."""

from collections.abc import Callable
from functools import reduce

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

# Values, from the tightest to the loosest

add("Atom", "Letter", "letter Letter", "open Value close", "Measure")
add("Factor", "Atom")
add("Product", "Factor")
add("Value", "Product")
add("Value", "Truth")
add("Value", "answer Letter", "(integer | number | value | digit) Figure", cost=RIVAL)
add("Value", "what (letter | number | answer | value)?", "which (letter | answer | number)", meaning=m.VALUE_GAP)
add("Value", "which one? of (these | next) (letters | numbers | options | values)", meaning=m.VALUE_GAP)
add("Value", "which (one? of (these | next))?", meaning=m.VALUE_GAP, cost=UNUSUAL + RIVAL)
add("Value", "(letter | answer | number)? _", meaning=m.VALUE_GAP, cost=2 * UNUSUAL)
add("Value", "same (answer | number | value)? as Value", cost=2 * UNUSUAL)


@rule("Atom", "Num")
def _numeral(number: int) -> Expression:
    return x.of(number)


@rule("Atom", "Member")
def _answer_of(question: Expression) -> Expression:
    return m.answer(question)


@rule("Atom", "(number | position) of (Ref | Found)", "Ref 's number")
def _number_of(*questions: Expression | None) -> Expression:
    return next(filter(None, questions))


@rule("Atom", "answer (to | of | for) Found", "Found 's answer")
@rule("Atom", "answer (to | of | for) question (whose number is | numbered by?) Value")
def _answer_at(number: Expression) -> Expression | None:
    return x.call("answer_at", number) if m.has(number, m.SHEET) else None


@rule("Found", "(question | one) immediately? Side Found")
def _beside_the_found(side: x.Relation, found: Expression) -> Expression | None:
    return x.arithmetic(found, "-" if side == "<" else "+", 1) if side in ("<", ">") else None


def operation(operator: x.Operator) -> Callable[[Expression, Expression], Expression]:
    return lambda left, right: x.arithmetic(left, operator, right)


rule("Value", "Value ,? (plus | added to | increased by) Product")(operation("+"))
rule("Value", "Value ,? (minus | hyphen | - | less | take away | (decreased | reduced) by) Product")(operation("-"))
rule("Product", "Product (times | is? multiplied by) Factor")(operation("*"))
rule("Product", "Product (over | divided by) Factor")(operation("/"))
rule("Product", "Product (mod | modulo) Factor")(operation("%"))
rule("Value", "Value , (times | multiplied by) Factor")(operation("*"))
rule("Value", "Value , all? (over | divided by) Factor")(operation("/"))
rule("Value", "Value , (mod | modulo) Factor")(operation("%"))
rule("Factor", "Atom (power | to power of?) Atom")(operation("**"))
rule("Measure", "sum of Value and Product")(operation("+"))
rule("Measure", "product of Value and Product")(operation("*"))
rule("Measure", "(quotient | ratio) of Value (and | to) Product")(operation("/"))
rule(
    "Measure",
    "remainder (when | of) Value (is? divided | on division) by Factor",
    "remainder (when you divide | (on | after) dividing) Value by Factor",
)(operation("%"))
rule("Measure", "sum of Value , Value ,? and Product")(lambda *parts: reduce(operation("+"), parts))
rule("Measure", "(last | units | ones) digit of Value")(lambda value: x.arithmetic(x.call("abs", value), "%", 10))
rule("Value", "Figure (more | greater) than Product")(lambda more, base: x.arithmetic(base, "+", more))
rule("Value", "Figure less than Product", "(difference when)? Product is? subtracted from Product")(
    lambda less, base: x.arithmetic(base, "-", less)
)


@rule("Product", "Num Named")
def _multiple(times: int, question: Expression) -> Expression:
    return x.arithmetic(times, "*", m.answer(question))


rule("Factor", "(twice | double) (of | as (much | many | big | large) as)? Factor")(
    lambda value: x.arithmetic(2, "*", value)
)
rule("Factor", "(thrice | triple) Factor")(lambda value: x.arithmetic(3, "*", value))
rule("Factor", "one? half (of | as (much | many | big | large) as)? Factor")(lambda value: x.arithmetic(value, "/", 2))
rule("Factor", "one? Nth of Factor")(lambda parts, value: x.arithmetic(value, "/", parts) if parts > 2 else None)
rule("Factor", "Num Parts of Factor")(
    lambda taken, parts, value: x.arithmetic(x.arithmetic(taken, "*", value), "/", parts) if taken > 1 else None
)
rule("Factor", "one? quarter of Factor")(lambda value: x.arithmetic(value, "/", 4))
rule("Factor", "Num times as (much | many | big | large) as Factor")(
    lambda times, value: x.arithmetic(times, "*", value)
)
rule("Value", "(next? (number | integer) immediately? after | successor of) Atom")(
    lambda value: x.arithmetic(value, "+", 1)
)
rule("Value", "((number | integer) immediately? before | predecessor of) Atom")(
    lambda value: x.arithmetic(value, "-", 1)
)
rule("Value", "Value with Factor added")(operation("+"))
rule("Value", "Value with Factor (subtracted | taken away)")(operation("-"))
rule("Value", "Product (plus | added to) itself")(lambda value: x.arithmetic(2, "*", value))
add("Value", "(answer | what is left) (of | when you?) Result", "answer (when | if) Value", cost=RIVAL)
add("Factor", "plus Figure")
rule("Factor", "square of Atom", "Atom (times | multiplied by) itself")(lambda value: x.arithmetic(value, "**", 2))
rule("Factor", "cube of Atom")(lambda value: x.arithmetic(value, "**", 3))
rule("Factor", "(minus | - | negative) Atom", "(negative | negation | opposite) of Atom")(lambda v: x.Signed("-", v))
rule("Measure", "absolute value of Value", "bar Value bar", "abs open Value close")(lambda value: x.call("abs", value))
add("Worked", "doubled", meaning=x.arithmetic(2, "*", VALUE))
add("Worked", "tripled", meaning=x.arithmetic(3, "*", VALUE))
add("Worked", "halved", meaning=x.arithmetic(VALUE, "/", 2))
add("Worked", "squared", meaning=x.arithmetic(VALUE, "**", 2))
add("Worked", "cubed", meaning=x.arithmetic(VALUE, "**", 3))
rule("Factor", "Atom Worked")(lambda value, work: m.put(work, VALUE, value))
rule("Value", "Value , (when | all)? Worked")(lambda value, work: m.put(work, VALUE, value))
add("Rounding", "(rounded | rounding | round) down", "excluding any? remainder", meaning="down")
add("Rounding", "(rounded | rounding | round) up", meaning="up")
add("Rounding", "rounded? to nearest (whole number | integer)", meaning="nearest")


@rule("Value", "Value ,? Rounding", "Value open Rounding close")
def _rounded(value: Expression, way: str) -> Expression | None:
    """A half is rounded up."""
    match value:
        case x.Arithmetic(whole, "/", parts):
            pass
        case x.Call("mean_of", [group]):
            whole, parts = x.call("sum_of", group), x.call("how_many", group)
        case _:
            return None
    if way == "nearest":
        return x.arithmetic(x.arithmetic(x.arithmetic(2, "*", whole), "+", parts), "//", x.arithmetic(2, "*", parts))
    return x.arithmetic(whole if way == "down" else x.arithmetic(x.arithmetic(whole, "+", parts), "-", 1), "//", parts)


# What is worked out over a group

add("Summary", "sum", "total", "sum total", "total sum", meaning="sum_of")
add("Summary", "median value?", "middle (value | number)", meaning="median_of")
add("Summary", "sum of squares", meaning="squares_of")
add("Summary", "product", meaning="product_of")
add("Summary", "arithmetic? average value?", meaning="mean_of")
add("Summary", "Extreme (value | one)?")
add("Summary", "(absolute | positive)? (difference | distance)", meaning="distance_of")
add("Summary", "range", meaning="range_of")
add("Extreme", "largest", "greater", meaning="max_of")
add("Extreme", "smallest", "less", meaning="min_of")
add("Whole", "(all of?)? Group")
add("Whole", "every Singular", cost=UNUSUAL)


add("Given", "(that | which)? (to? is | you)? (chosen | choose | used | appear | appearing) (as (answer | answers))?")
add("Among", "Where", "(to | for | of | in) (any of? | all) Group", "(to | for | of | in) any Singular")


@rule("Measure", "Summary (of | between | among) Whole", "Summary open Whole close")
def _summary(name: str, group: Expression) -> Expression:
    return m.over(name, group)


@rule("Measure", "Extreme (Singular | value | letter) Given? Among?")
@rule("Measure", "Alphabetically (Singular | letter) Given? Among?")
def _extreme(name: str, group: Expression | None, _: bool | None, place: Expression | None) -> Expression:
    return m.over(name, m.both(group, place))


add("Alphabetically", "alphabetically first", "first alphabetical", meaning="min_of")
add("Alphabetically", "alphabetically last", "last alphabetical", meaning="max_of")


@rule(
    "Measure", "End (answer | letter) Given? Among? (alphabetically | (in | of) (alphabet | alphabetical order)) Given?"
)
def _alphabetical_end(end: str, _: bool | None, place: Expression | None, __: bool | None) -> Expression | None:
    return None if end == "only" else m.over("min_of" if end == "first" else "max_of", m.both(place))


rule("Measure", "Nth Extreme (Singular | value | of Whole)")(
    lambda place, name, *group: x.call("ranked", place, name, m.bound(m.both(*group)))
)
rule("Measure", "median (answer | value)?")(lambda: m.over("median_of", m.ANY_QUESTION))
rule("Measure", "number of (pairs of (equal | same | matching) | (equal | same | matching) pairs of) Plural")(
    lambda group: m.over("equal_pairs", group)
)
rule("Clause", "Amount (pair | pairs) of Plural (is (equal | same) | match | has same answer)")(
    lambda amount, group: m.counted(amount, m.over("equal_pairs", group))
)
rule("Measure", "sum of Extreme and Extreme Noun")(
    lambda first, second, group: x.arithmetic(m.over(first, group), "+", m.over(second, group))
)
rule("Measure", "product of Extreme and Extreme Noun")(
    lambda first, second, group: x.arithmetic(m.over(first, group), "*", m.over(second, group))
)


rule("Measure", "Whole (added up | added together | summed)")(lambda group: m.over("sum_of", group))
add("Measure", "largest", meaning=m.over("max_of", m.ANY_QUESTION), cost=UNUSUAL)
add("Measure", "smallest", meaning=m.over("min_of", m.ANY_QUESTION), cost=UNUSUAL)
rule("Measure", "whichever of Group is Extreme")(lambda group, name: m.over(name, group))
rule("Measure", "(midpoint of | number? halfway between) Group")(lambda group: m.over("mean_of", group))
rule("Measure", "(sum | total) of (numbers | positions | question numbers) of Whole")(
    lambda group: m.over("numbers_of", group)
)
rule("Measure", "average (answer | value)?")(lambda: m.over("mean_of", m.ANY_QUESTION))


@rule("Measure", "Extreme of Value and Product", cost=UNUSUAL)
def _extreme_of_two(name: str, first: Expression, second: Expression) -> Expression:
    return x.call(name.removesuffix("_of"), x.items([first, second]))


@rule("Measure", "average of Value and Product", cost=UNUSUAL)
def _mean_of_two(first: Expression, second: Expression) -> Expression:
    return x.call("mean", x.items([first, second]))


@rule("Measure", "(absolute | positive)? (difference | distance) (between | of) Value and Product", cost=UNUSUAL)
def distance(first: Expression, second: Expression) -> Expression:
    return x.call("abs", x.arithmetic(first, "-", second))


@rule("Measure", "difference between Extreme and Extreme (Singular | Plural)")
def _spread(first: str, second: str, one: Expression | None, many: Expression | None) -> Expression | None:
    return m.over("range_of", m.both(one, many)) if first != second else None


rule("Measure", "(number | hash) of Whole")(m.how_many)
rule("Measure", "total Plural", cost=UNUSUAL)(lambda group: m.how_many(group) if m.has(group, m.SHEET) else None)
rule("Measure", "Where , number (of Plural | Qualifier)")(lambda *parts: m.how_many(m.both(*parts)))
rule("Figure", "Num")(_numeral)
