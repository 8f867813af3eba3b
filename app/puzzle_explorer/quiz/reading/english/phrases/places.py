"""Where questions stand. `Where` is a condition on the number of a question."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

EARLIER, LATER = x.compare(IT, "<", HERE), x.compare(IT, ">", HERE)

add("Where", "above", "before", "so far", "previously", meaning=EARLIER, cost=RIVAL)
add("Where", "below", "after", "that follow", meaning=LATER, cost=RIVAL)
add("Where", "(in | of | on) (this | my)? (whole | entire)? quiz", "in (all | total)", "here", meaning=m.ANY_QUESTION)
add("Where", "(among | in | of | out of | from among | within | to) Group")


@rule("Where", "Side Ref")
def _beside(side: x.Relation, other: Expression) -> Expression:
    return x.compare(IT, side, other)


add("Side", "before", "above", "(previous | prior) to", "earlier than", "precede", meaning="<")
add("Side", "after", "below", "later than", "follow", meaning=">")
add("Side", "up to and including", "(at | on) or before", meaning="<=")
add("Side", "other than", "(except | apart) (for | from)?", "besides", "not (counting | including)", meaning="!=")
add("Side", "excluding", "but", meaning="!=")


@rule("Where", "from Ref onwards")
def _onwards(first: Expression) -> Expression:
    return x.compare(IT, ">=", first)


@rule("Where", "immediately Side Ref")
def _adjoining(side: x.Relation, other: Expression) -> Expression | None:
    return x.compare(IT, "==", x.arithmetic(other, "-" if side == "<" else "+", 1)) if side in ("<", ">") else None


add("Where", "immediately (above | before)", meaning=x.compare(IT, "==", x.arithmetic(HERE, "-", 1)), cost=RIVAL)
add("Where", "immediately (below | after)", meaning=x.compare(IT, "==", x.arithmetic(HERE, "+", 1)), cost=RIVAL)


@rule("Ref", "(question | answer | such-one)? Num (question | questions | place | places) Side Ref")
@rule("Ref", "(question | answer | such-one) Num Side Ref")
def _so_far_from(distance: int, side: x.Relation, other: Expression) -> Expression | None:
    return x.arithmetic(other, "-" if side == "<" else "+", distance) if side in ("<", ">") else None


@rule("Where", "(next | consecutive) to Ref", "beside Ref", "on either side of Ref")
def next_to(other: Expression) -> Expression:
    return x.compare(x.call("abs", x.arithmetic(IT, "-", other)), "==", 1)


@rule("Where", "(including | counting) Member", "Member included")
def _including(one: Expression) -> Expression:
    return x.call("including", one)


@rule("Where", "Member (excluded | not included)")
def _excluding(one: Expression) -> Expression:
    return x.compare(IT, "!=", one)


add("Limit", "Ref", "Tag")


@rule("Where", "from Limit (to | through | hyphen) Limit inclusive?", "between Limit and Limit ,? inclusive")
@rule(
    "Group", "(questions | answers | q)? Limit (to | through) Limit inclusive?", "(questions | answers) Tag hyphen Tag"
)
@rule("Group", "Limit (hyphen | -) Limit", cost=2 * UNUSUAL)
def _from_to(first: Expression, last: Expression) -> Expression:
    return m.both(x.compare(IT, ">=", first), x.compare(IT, "<=", last))


@rule("Where", "between questions? Limit and Limit")
def _between(first: Expression, last: Expression) -> Expression:
    return x.call("between", IT, first, last)
