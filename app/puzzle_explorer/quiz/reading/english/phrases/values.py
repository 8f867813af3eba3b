"""Numbers, letters and truths.

`Value` is any of them, `Test` is what can be said of one after "is", and `Amount` is a test of a count.
"""

from collections.abc import Callable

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
add("Value", "which of (these | next) (letters | numbers)", meaning=m.VALUE_GAP)


@rule("Atom", "Num")
def _numeral(number: int) -> Expression:
    return x.of(number)


@rule("Atom", "Member")
def _answer_of(question: Expression) -> Expression:
    return m.answer(question)


@rule("Atom", "(number | position) of (Ref | Found)", "Ref 's number")
def _number_of(*questions: Expression | None) -> Expression:
    return next(filter(None, questions))


def _operation(operator: x.Operator) -> Callable[[Expression, Expression], Expression]:
    return lambda left, right: x.arithmetic(left, operator, right)


rule("Value", "Value (plus | added to | increased by) Product")(_operation("+"))
rule("Value", "Value (minus | hyphen | - | less | decreased by) Product")(_operation("-"))
rule("Product", "Product (times | multiplied by) Factor")(_operation("*"))
rule("Product", "Product (over | divided by) Factor")(_operation("/"))
rule("Product", "Product (mod | modulo) Factor")(_operation("%"))
rule("Factor", "Atom (power | to power of?) Atom")(_operation("**"))
rule("Measure", "sum of Value and Product")(_operation("+"))
rule("Measure", "product of Value and Product")(_operation("*"))
rule("Measure", "(quotient | ratio) of Value (and | to) Product")(_operation("/"))
rule("Measure", "remainder (when | of) Value is? divided by Factor")(_operation("%"))
rule("Value", "Figure (more | greater) than Product")(lambda more, base: x.arithmetic(base, "+", more))
rule("Value", "Figure less than Product", "Product subtracted from Product")(
    lambda less, base: x.arithmetic(base, "-", less)
)


@rule("Product", "Num Named")
def _multiple(times: int, question: Expression) -> Expression:
    return x.arithmetic(times, "*", m.answer(question))


rule("Factor", "(twice | double) of? Factor", "Atom doubled")(lambda value: x.arithmetic(2, "*", value))
rule("Factor", "(thrice | triple) Factor")(lambda value: x.arithmetic(3, "*", value))
rule("Factor", "one? half of? Factor")(lambda value: x.arithmetic(value, "/", 2))
rule("Factor", "one? Nth of Factor")(lambda parts, value: x.arithmetic(value, "/", parts) if parts > 2 else None)
rule("Factor", "one? quarter of Factor")(lambda value: x.arithmetic(value, "/", 4))
rule("Result", "(subtract | take) Value from Value")(lambda less, base: x.arithmetic(base, "-", less))
rule("Result", "add Value (to | and) Value")(_operation("+"))
rule("Result", "multiply Value (by | and) Value")(_operation("*"))
rule("Result", "divide Value by Value")(_operation("/"))
rule("Result", "add (up | together)? Whole")(lambda group: m.over("sum_of", group))
rule("Result", "multiply Whole together?")(lambda group: m.over("product_of", group))
rule("Factor", "Atom squared", "square of Atom")(lambda value: x.arithmetic(value, "**", 2))
rule("Factor", "Atom cubed", "cube of Atom")(lambda value: x.arithmetic(value, "**", 3))
rule("Factor", "(minus | - | negative) Atom", "(negative | negation | opposite) of Atom")(lambda v: x.Signed("-", v))
rule("Measure", "absolute value of Value")(lambda value: x.call("abs", value))

# What is worked out over a group

add("Summary", "sum", "total", "sum total", "total sum", meaning="sum_of")
add("Summary", "product", meaning="product_of")
add("Summary", "arithmetic? average value?", meaning="mean_of")
add("Summary", "Extreme (value | one)?")
add("Summary", "absolute? (difference | distance)", meaning="distance_of")
add("Summary", "range", meaning="range_of")
add("Extreme", "largest", "greater", meaning="max_of")
add("Extreme", "smallest", "less", meaning="min_of")
add("Whole", "(all of?)? Group")


@rule("Measure", "Summary (of | between | among) Whole", "Extreme Singular ((chosen | used) as answer)?")
def _summary(operation: str, group: Expression) -> Expression:
    return m.over(operation, group)


rule("Measure", "Whole (added up | added together | summed)")(lambda group: m.over("sum_of", group))
rule("Measure", "Extreme", cost=UNUSUAL)(lambda operation: m.over(operation, m.ANY_QUESTION))
rule("Measure", "sum of (numbers | positions | question numbers) of Whole")(lambda group: m.over("numbers_of", group))
rule("Measure", "average (answer | value)?")(lambda: m.over("mean_of", m.ANY_QUESTION))


@rule("Measure", "Extreme of Value and Product", cost=UNUSUAL)
def _extreme_of_two(operation: str, first: Expression, second: Expression) -> Expression:
    return x.call(operation.removesuffix("_of"), x.items([first, second]))


@rule("Measure", "average of Value and Product", cost=UNUSUAL)
def _mean_of_two(first: Expression, second: Expression) -> Expression:
    return x.call("mean", x.items([first, second]))


@rule("Measure", "absolute? (difference | distance) (between | of) Value and Product", cost=UNUSUAL)
def _distance(first: Expression, second: Expression) -> Expression:
    return x.call("abs", x.arithmetic(first, "-", second))


@rule("Measure", "difference between Extreme and Extreme (Singular | Plural)")
def _spread(first: str, second: str, one: Expression | None, many: Expression | None) -> Expression | None:
    return m.over("range_of", m.both(one, many)) if first != second else None


rule("Measure", "number of Whole")(m.how_many)
rule("Measure", "Where , number (of Plural | Qualifier)")(lambda *parts: m.how_many(m.both(*parts)))

# Tests

add("Relation", "strictly? (greater | more) than", "above", "over", "exceeding", ">", meaning=">")
add("Relation", "strictly? less than", "below", "under", "<", meaning="<")
add("Relation", "at least", "(no | not) less than", "(greater | more) than or equal to", "≥", "> =", meaning=">=")
add("Relation", "at most", "(no | not) (more | greater) than", "less than or equal to", "≤", "< =", meaning="<=")
add("Relation", "up to", meaning="<=")
add("Likeness", "exactly? (equal | identical | equivalent) to", "exactly? same (letter | value)? as", meaning="==")
add("Likeness", "different (from | to | than)", "other than", "unlike", "anything but", "≠", meaning="!=")
add("Likeness", "Relation")
add("Likeness", "before", "earlier than", meaning="<", cost=UNUSUAL)
add("Likeness", "after", "later than", meaning=">", cost=UNUSUAL)


@rule("Test", "Likeness Value", "Likeness that (of | to | for) Value")
def _compared(relation: x.Relation, value: Expression) -> Expression:
    return x.compare(VALUE, relation, value)


@rule("Test", "(exactly | also)? Value", "Tribe person?", "of? kind Tribe", "Tribes", "Letters")
@rule("Quality", "Truth")
def _equal(value: Expression) -> Expression:
    return m.equal_to(value)


rule("TribeTest", "Tribe")(m.equal_to)
add("Sort", "vowel", meaning=x.compare(VALUE, "in", m.VOWELS))
add("Sorts", "vowels", meaning=x.compare(VALUE, "in", m.VOWELS))
add("Sort", "consonant", meaning=x.compare(VALUE, "not in", m.VOWELS))
add("Sorts", "consonants", meaning=x.compare(VALUE, "not in", m.VOWELS))
add("Sorts", "primes", meaning=x.call("prime", VALUE))
add("Sorts", "perfect? squares", meaning=x.call("square", VALUE))
add("Sorts", "zeros", "zero answers", meaning=m.equal_to(0))
add("Quality", "Sort")
add("Quality", "even", meaning=x.call("even", VALUE))
add("Quality", "odd", meaning=x.call("odd", VALUE))
add("Quality", "prime", meaning=x.call("prime", VALUE))
add("Quality", "perfect? square", meaning=x.call("square", VALUE))
add("Quality", "perfect? cube", meaning=x.compare(VALUE, "in", x.items(k**3 for k in range(5))))
add("Quality", "composite", meaning=x.all_of([x.compare(VALUE, ">", 1), x.Not(x.call("prime", VALUE))]))
add("Quality", "strictly? positive", meaning=x.compare(VALUE, ">", 0))
add("Quality", "strictly? negative", meaning=x.compare(VALUE, "<", 0))
add("Quality", "nonnegative", meaning=x.compare(VALUE, ">=", 0))
add("Quality", "nonzero", meaning=x.compare(VALUE, "!=", 0))
add("Quality", "unique", meaning=x.compare(x.call("count", m.SHEET, VALUE), "==", 1))
add("Test", "Quality whole? (number | numbers | integer | integers)?", "Sorts", "Bounded")
add("Test", "whole? (number | numbers | integer | integers)", meaning=x.compare(VALUE, "in", m.INTS))
add("Test", "boolean", "booleans", "true over false", meaning=x.compare(VALUE, "in", m.BOOLS))
add("Test", "single? (digit | digits)", meaning=x.Chain((x.of(0), VALUE, x.of(9)), ("<=", "<=")))
add("Test", "whole? (number | numbers | integer | integers | digit | digits) (Bounded | that is Test)")
rule("Test", "Quality? whole? (number | numbers | integer | integers) Relation Num")(
    lambda quality, relation, bound: m.both(quality, x.compare(VALUE, relation, bound))
)
rule("Quality", "non Quality")(x.not_)
rule("Test", "not Test", "no TribeTest")(x.not_)
rule("Test", "(divisible by | (multiple | multiples) of) Atom")(
    lambda d: x.compare(x.arithmetic(VALUE, "%", d), "==", 0)
)
rule("Test", "(divisor | factor) of Atom")(lambda whole: x.compare(x.arithmetic(whole, "%", VALUE), "==", 0))


@rule("Bounded", "from? Num (to | through) Num inclusive?", "between Num and Num (,? inclusive | open inclusive close)")
def _from_to(low: int, high: int) -> Expression:
    return x.Chain((x.of(low), VALUE, x.of(high)), ("<=", "<="))


rule("Bounded", "between Value and Product")(lambda low, high: x.call("between", VALUE, low, high))
rule("Bounded", "Num or (more | greater | above)")(lambda low: x.compare(VALUE, ">=", low))
rule("Bounded", "Num or (less | below)")(lambda high: x.compare(VALUE, "<=", high))


@rule("Test", "Num (letter | letters | place | places) Side Value")
def _so_many_letters(distance: int, side: x.Relation, other: Expression) -> Expression | None:
    later, earlier = (VALUE, other) if side == ">" else (other, VALUE)
    return x.compare(x.arithmetic(later, "-", earlier), "==", distance) if side in ("<", ">") else None


@rule("Test", "Num (letter | letters | place | places)? away? from Value")
def _so_far_from(distance: int, other: Expression) -> Expression:
    return x.compare(_distance(VALUE, other), "==", distance)


rule("Test", "letter immediately? Side Value")(lambda side, other: _so_many_letters(1, side, other))
rule("Test", "Letter or (later | after)")(lambda letter: x.compare(VALUE, ">=", letter))
rule("Test", "Letter or (earlier | before)")(lambda letter: x.compare(VALUE, "<=", letter))
rule("Clause", "Value differ from Value by Value")(lambda a, b, distance: x.compare(_distance(a, b), "==", distance))
rule("Clause", "how far is Value from Value")(lambda a, b: x.compare(_distance(a, b), "==", m.VALUE_GAP))
add("Tests", "Test")
rule("Tests", "Tests , Test")(lambda tests, test: x.any_of([tests, test]))
rule("Test", "either? Tests ,? or Test")(lambda tests, test: x.any_of([tests, test]))
rule("Test", "neither Tests ,? nor Test")(lambda tests, test: x.Not(x.any_of([tests, test])))


@rule("Test", "both? Test (and | but) Test", cost=RIVAL)
def _both(first: Expression, second: Expression) -> Expression | None:
    """In "the answers A and B" the two are not said of one thing."""
    is_equality = [isinstance(test, x.Compare) and test.relation == "==" for test in (first, second)]
    return None if all(is_equality) else x.all_of([first, second])


# Amounts

add("Amount", "all", "each", "every", "(each | every) one", meaning=m.ALL)
add("Amount", "no", "none", "neither", "not one", "not single", "neither one", meaning=m.NONE)
add("Amount", "some", "any", "at least some", meaning=m.SOME)
add("Amount", "either", meaning=m.EITHER)
add("Amount", "not (all | every | both)", meaning=x.compare(VALUE, "<", m.SIZE))
add("Amount", "how many", meaning=m.equal_to(m.VALUE_GAP))
add("Amount", "exactly? _", meaning=m.equal_to(m.VALUE_GAP), cost=UNUSUAL)
add("Amount", "most", "majority", meaning=x.compare(x.arithmetic(2, "*", VALUE), ">", m.SIZE), cost=UNUSUAL)
add("Amount", "minority", meaning=x.compare(x.arithmetic(2, "*", VALUE), "<", m.SIZE))
add("Amount", "Quality number of?", "Bounded")
rule("Amount", "Num")(lambda number: x.call("so_many", VALUE, number))
rule("Amount", "(exactly | only) Num", "Num and only one", "total of Num")(m.equal_to)
rule("Amount", "(exactly | only)? single")(lambda: m.equal_to(1))
rule("Amount", "Relation Num")(lambda relation, number: x.compare(VALUE, relation, number))
rule("Amount", "(exactly | either)? Num or Num")(lambda *numbers: x.compare(VALUE, "in", x.items(numbers)))
rule("Amount", "all (but | except) Num")(lambda number: m.equal_to(x.arithmetic(m.SIZE, "-", number)))


@rule("Amount", "(exactly | Relation)? half")
def _half(relation: x.Relation | None) -> Expression:
    return x.compare(x.arithmetic(2, "*", VALUE), relation or "==", m.SIZE)


# Options

add(
    "Filling",
    "Value",
    "Figure (questions | question | answers | answer | times | time | letter | letters | pairs | pair | apart)",
)
add("Filling", "once", meaning=x.of(1))
add("Filling", "twice", "both (of them)?", meaning=x.of(2))
add("Filling", "exactly Value")
add("FillingTest", "Test", "it is Test")
rule("FillingTest", "Amount")(lambda amount: m.counted(amount, VALUE))
rule("Figure", "Num")(_numeral)
