"""How many. An `Amount` is a test of a count, and a `Filling` is an option that gives a value."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

add("Amount", "all", "each", "every", "(each | every) (single | last)? one", "every single", meaning=m.ALL)
add("Amount", "no", "none", "neither", "not even? one", "not single", "neither one", "not any", meaning=m.NONE)
add("Amount", "some", "any", "any one", "at least some", "one or both", meaning=m.SOME)
add("Amount", "either", meaning=m.EITHER)
add("Amount", "not (all | every | both)", meaning=x.compare(VALUE, "<", m.SIZE))
add("Amount", "exactly? how many", meaning=m.equal_to(m.VALUE_GAP))
add("Amount", "exactly? _", meaning=m.equal_to(m.VALUE_GAP), cost=UNUSUAL)
add("Amount", "most", "majority", meaning=x.compare(x.arithmetic(2, "*", VALUE), ">", m.SIZE), cost=UNUSUAL)
add("Amount", "minority", meaning=x.compare(x.arithmetic(2, "*", VALUE), "<", m.SIZE))
add("Amount", "Quality number of?", "Bounded")
rule("Amount", "Num")(lambda number: x.call("so_many", VALUE, number))
rule("Amount", "(exactly | only) Num", "Num and only one", "Num and no more", "total of Num")(m.equal_to)
rule("Amount", "(exactly | only)? single")(lambda: m.equal_to(1))
rule("Amount", "Relation Num")(lambda relation, number: x.compare(VALUE, relation, number))
rule("Amount", "(exactly | either)? Num or Num")(lambda *numbers: x.compare(VALUE, "in", x.items(numbers)))
rule("Amount", "all (but | except) Num")(lambda number: m.equal_to(x.arithmetic(m.SIZE, "-", number)))


rule("Amount", "Amount ,? (but | and) Amount", cost=RIVAL)(
    lambda *amounts: m.both(*amounts) if all(isinstance(amount, x.Compare) for amount in amounts) else None
)
rule("Amount", "Num , Num ,? or Num")(lambda *numbers: x.compare(VALUE, "in", x.items(numbers)))
add("Amount", "what (fraction | proportion | share)", meaning=m.equal_to(x.arithmetic(m.VALUE_GAP, "*", m.SIZE)))
add(
    "Amount",
    "what (percentage | percent)",
    meaning=x.compare(x.arithmetic(x.arithmetic(100, "*", VALUE), "/", m.SIZE), "==", m.VALUE_GAP),
)
add("Parts", "half", meaning=2)
add("Parts", "thirds", meaning=3)
add("Parts", "quarter", "quarters", "fourths", meaning=4)
add("Parts", "fifths", meaning=5)
add("Parts", "percent", meaning=100)
rule("Parts", "Nth", cost=UNUSUAL)(lambda parts: parts if parts > 2 else None)


@rule("Amount", "(exactly | Relation)? (a | Num)? Parts")
def _share(relation: x.Relation | None, taken: int | None, parts: int) -> Expression:
    share = m.SIZE if taken in (None, 1) else x.arithmetic(taken or 0, "*", m.SIZE)
    return x.compare(x.arithmetic(parts, "*", VALUE), relation or "==", share)


# Options

add(
    "Filling",
    "Figure (questions | question | answers | answer | times | time | letter | letters | pairs | pair | apart |"
    " percent)",
    "Figure (of them | in all | only | (letter | letters | place | places) apart)",
)
add("Filling", "once", meaning=x.of(1))
add("Filling", "twice", "both (of them)?", meaning=x.of(2))
add("Filling", "thrice", meaning=x.of(3))
add("Filling", "not at all", "no (time | times)", meaning=x.of(0))
add("Filling", "(exactly | only | it is | there is | by) Filling", "all Figure (of them)?")
add("FillingTest", "Test", "(it | there) is FillingTest")
rule("FillingTest", "Amount")(lambda amount: m.counted(amount, VALUE))
rule("FillingTest", "Num plus")(lambda least: x.compare(VALUE, ">=", least))
rule("FillingTest", "Often", "Amount (questions | answers | of them)")(lambda amount: m.counted(amount, VALUE))
rule("FillingTest", "Num (hyphen | -) Num")(lambda low, high: x.Chain((x.of(low), VALUE, x.of(high)), ("<=", "<=")))


@rule("Filling", "Value")
def _unless_a_range(value: Expression) -> Expression | None:
    match value:
        case x.Arithmetic(x.Numeral(), "-", x.Numeral()):
            return None
    return value


rule(
    "FillingTest",
    "Comparison (than | as)? (there is | is | of)? Contestant",
    "Comparison (than | as) number of Contestant",
)(lambda relation, letter: x.compare(VALUE, relation, m.how_many(m.answered(m.equal_to(letter)))))
