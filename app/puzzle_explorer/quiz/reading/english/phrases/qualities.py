"""What can be said of a value. A `Test` follows "is", and `Comparing` has its own verb."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT, VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL
from puzzle_explorer.quiz.reading.english.phrases.values import distance

rule, add = GRAMMAR.rule, GRAMMAR.add

add("Relation", "strictly? (greater | more) than", "above", "over", "exceeding", ">", meaning=">")
add("Relation", "strictly? less than", "below", "under", "<", meaning="<")
add("Relation", "at least", "(no | not) less than", "(greater | more) than or equal to", "≥", "> =", meaning=">=")
add("Relation", "at most", "(no | not) (more | greater) than", "less than or equal to", "≤", "< =", meaning="<=")
add("Relation", "up to", meaning="<=")
add(
    "Likeness",
    "exactly? (equal | identical | equivalent) to",
    "exactly? same (letter | value | number)? as (in | for)?",
    "as true as",
    meaning="==",
)
add(
    "Likeness",
    "different (from | to | than)",
    "something? other than",
    "unlike",
    "anything but",
    "negation of",
    "≠",
    meaning="!=",
)
add("Likeness", "Relation")
add("Likeness", "alphabetically (before | earlier than)", meaning="<")
add("Likeness", "alphabetically (after | later than)", meaning=">")
add("Likeness", "(at least | no less) as (large | big | great | high) as", meaning=">=")
add("Likeness", "before", "earlier than", meaning="<", cost=UNUSUAL)
add("Likeness", "after", "later than", meaning=">", cost=UNUSUAL)


@rule("Test", "Likeness Value", "Likeness that (of | to | for) Value")
def _compared(relation: x.Relation, value: Expression) -> Expression:
    return x.compare(VALUE, relation, value)


@rule(
    "Test",
    "(exactly | also)? Value",
    "(a | an)? Tribe (person | people | one)?",
    "of? kind Tribe",
    "Tribes",
    "Letters",
    "(member | members) of Tribes",
    "((member | members) of | from | of | in | on) Tribe kind",
)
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
add("Quality", "factorial", meaning=x.compare(VALUE, "in", x.items([1, 2, 6, 24, 120, 720])))
add("Quality", "fibonacci", meaning=x.compare(VALUE, "in", x.items([0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144])))
add("Quality", "triangular", meaning=x.compare(VALUE, "in", x.items(k * (k + 1) // 2 for k in range(21))))
add("Quality", "power of two", "power of 2", meaning=x.compare(VALUE, "in", x.items(2**k for k in range(11))))
add("Quality", "strictly? positive", meaning=x.compare(VALUE, ">", 0))
add("Quality", "strictly? negative", meaning=x.compare(VALUE, "<", 0))
add("Quality", "nonnegative", meaning=x.compare(VALUE, ">=", 0))
add("Quality", "nonzero", meaning=x.compare(VALUE, "!=", 0))
add("Quality", "unique", meaning=x.compare(x.call("count", m.SHEET, VALUE), "==", 1))
add("Test", "(a | an)? Quality whole? (number | numbers | integer | integers)?", "Sorts", "Bounded")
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
rule("Test", "within Num (letter | letters)? of Value")(
    lambda most, other: x.compare(distance(VALUE, other), "<=", most)
)
rule("Test", "(next | consecutive) to Answer", cost=UNUSUAL)(
    lambda other: x.compare(distance(VALUE, m.answer(other)), "==", 1)
)
rule("Test", "Test other than Value", cost=RIVAL)(lambda test, value: m.both(test, x.compare(VALUE, "!=", value)))
rule("Comparing", "(end | ends) (in | with) Num")(
    lambda digit: x.compare(x.arithmetic(x.call("abs", VALUE), "%", 10), "==", digit)
)
add("Test", "two digit (number | numbers)?", meaning=x.Chain((x.of(10), VALUE, x.of(99)), ("<=", "<=")))
rule("Test", "(divisor | factor) of Atom")(lambda whole: x.compare(x.arithmetic(whole, "%", VALUE), "==", 0))


@rule(
    "Bounded",
    "(from | in range (of | from)?)? Num (to | through) Num inclusive?",
    "between Num and Num (,? inclusive | open inclusive close)",
)
def _from_to(low: int, high: int) -> Expression:
    return x.Chain((x.of(low), VALUE, x.of(high)), ("<=", "<="))


rule("Bounded", "between Value and Product")(lambda low, high: x.call("between", VALUE, low, high))
rule("Bounded", "strictly between Value and Product")(lambda low, high: x.Chain((low, VALUE, high), ("<", "<")))
rule("Bounded", "Num or (more | greater | above | over)")(lambda low: x.compare(VALUE, ">=", low))
rule("Bounded", "Num or (less | below)")(lambda high: x.compare(VALUE, "<=", high))


@rule("Test", "Num (letter | letters | place | places) Side Value")
def _so_many_letters(gap: int, side: x.Relation, other: Expression) -> Expression | None:
    later, earlier = (VALUE, other) if side == ">" else (other, VALUE)
    return x.compare(x.arithmetic(later, "-", earlier), "==", gap) if side in ("<", ">") else None


@rule("Test", "Num (letter | letters | place | places)? away? from Value")
def _so_far_from(gap: int, other: Expression) -> Expression:
    return x.compare(distance(VALUE, other), "==", gap)


rule("Test", "letter (that (is | come))? immediately? Side Value", "immediately Side Value")(
    lambda side, other: _so_many_letters(1, side, other)
)
rule("Comparing", "come immediately Side Value")(lambda side, other: _so_many_letters(1, side, other))
rule("Comparing", "come Num (letter | letters | place | places) Side Value")(_so_many_letters)
rule("Test", "Letter or (later | after)")(lambda letter: x.compare(VALUE, ">=", letter))
rule("Test", "Letter or (earlier | before)")(lambda letter: x.compare(VALUE, "<=", letter))
rule("Clause", "how far is Value from Value")(lambda a, b: x.compare(distance(a, b), "==", m.VALUE_GAP))
add("Each", "all of?", "every", "each of?", "any of?")


@rule("Test", "Relation Each (Group | Singular)")
def _beyond_all(relation: x.Relation, _: bool, *group: Expression | None) -> Expression:
    """The "other" answers are those but the one in hand."""
    whole, is_above = m.both(*group), relation in (">", ">=")
    if whole == x.compare(IT, "!=", HERE) and relation in ("<", ">"):
        rival = x.Name("rival")
        reaches = x.compare(rival, ">=" if is_above else "<=", VALUE)
        return x.compare(x.call("count", x.Each(reaches, rival.id, m.INTS)), "==", 1)
    return x.compare(VALUE, relation, m.over("max_of" if is_above else "min_of", whole))


@rule("Test", "Relation Value by Test")
@rule("Comparing", "Compares Value by Test")
def by_a_margin(relation: x.Relation, other: Expression, margin: Expression) -> Expression | None:
    margins = {">": x.arithmetic(VALUE, "-", other), "<": x.arithmetic(other, "-", VALUE), "!=": distance(VALUE, other)}
    return m.put(margin, VALUE, margins[relation]) if relation in margins else None


add("Tests", "Test")
rule("Tests", "Tests , Test")(lambda tests, test: x.any_of([tests, test]))
rule("Test", "either? Tests ,? or Test")(lambda tests, test: x.any_of([tests, test]))
rule("Test", "neither Tests ,? nor Test")(lambda tests, test: x.Not(x.any_of([tests, test])))


@rule("Test", "both? Test (and | but) Test", cost=RIVAL)
def _both(first: Expression, second: Expression) -> Expression | None:
    """In "the answers A and B" the two are not said of one thing."""
    is_equality = [isinstance(test, x.Compare) and test.relation == "==" for test in (first, second)]
    return None if all(is_equality) else x.all_of([first, second])
