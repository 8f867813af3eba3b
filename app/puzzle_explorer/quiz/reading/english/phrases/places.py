"""Where questions stand. `Where` is a condition on the number of a question."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

EARLIER, LATER = x.compare(IT, "<", HERE), x.compare(IT, ">", HERE)

OTHER = x.compare(IT, "!=", HERE)

add("Where", "above", "before", "so far", "previously", "earlier", meaning=EARLIER, cost=RIVAL)
add("Where", "below", "after", "that follow", "to come", "afterwards", "later", meaning=LATER, cost=RIVAL)
add(
    "Where",
    "(in | of | on | at | around) (this | my | our | your)? (whole | entire)? quiz",
    "in (all | total)",
    "here",
    "present",
    meaning=m.ANY_QUESTION,
)
add("Where", "(among | in | on | of | out of | from among | within | to) Group", "(among | in | of) all Group")


@rule("Where", "standing? Side Ref")
@rule("Where", "Side Found", cost=RIVAL)
def _beside(side: x.Relation, other: Expression) -> Expression:
    return x.compare(IT, side, other)


add("Side", "before", "above", "(previous | prior) to", "earlier than", "precede", meaning="<")
add("Side", "after", "below", "later than", "follow", meaning=">")
add("Side", "up to (and including)?", "(at | on) or before", meaning="<=")
add("Side", "(at | on) or after", "starting (from | with | at)", meaning=">=")
add("Except", "other than", "(except | apart) (for | from)?", "besides", "not (counting | including)")
add("Except", "excluding", "save", "does not (count | include)")
add("Except", "but", cost=UNUSUAL)
add("Where", "standing Where")
rule("Where", "Except Member", "Member (excluded | not included | apart | does not count)")(
    lambda *parts: x.compare(IT, "!=", next(part for part in parts if part is not True))
)
rule("Where", "Except Tag", cost=UNUSUAL)(lambda _, one: x.compare(IT, "!=", one))
rule("Where", "Except Group")(lambda _, group: x.not_(group))


@rule("Where", "from Limit onwards", "(counting | starting) from Limit")
def _onwards(first: Expression) -> Expression:
    return x.compare(IT, ">=", first)


@rule("Where", "immediately Side Ref", "immediately Side Found")
def _adjoining(side: x.Relation, other: Expression) -> Expression | None:
    return x.compare(IT, "==", x.arithmetic(other, "-" if side == "<" else "+", 1)) if side in ("<", ">") else None


add("Where", "immediately (above | before)", meaning=x.compare(IT, "==", x.arithmetic(HERE, "-", 1)), cost=RIVAL)
add("Where", "immediately (below | after)", meaning=x.compare(IT, "==", x.arithmetic(HERE, "+", 1)), cost=RIVAL)


@rule("Ref", "(question | answer | such-one)? Num (question | questions | place | places) Side Ref")
@rule("Ref", "(question | answer | such-one) Num Side Ref")
def _so_far_from(distance: int, side: x.Relation, other: Expression) -> Expression | None:
    return x.arithmetic(other, "-" if side == "<" else "+", distance) if side in ("<", ">") else None


add("Away", "back", "ago", "earlier", "before", "above", "up", meaning="<")
add("Away", "later", "ahead", "further? on", "from (now | here)", "below", "down", meaning=">")


@rule("Ref", "question Num (place | places | questions)? Away", cost=RIVAL)
@rule(
    "Answer",
    "answer (from | to)? Num (question | questions | place | places) Away",
    "Num (question | questions) Away , answer",
)
def _so_far_away(distance: int, side: x.Relation) -> Expression | None:
    return _so_far_from(distance, side, HERE)


@rule("Where", "(next | consecutive) to Ref", "beside Ref", "on either side of Ref")
def next_to(other: Expression) -> Expression:
    return x.call("beside", IT, other)


add("Hand", "left hand?", meaning=x.call("hand", False))
add("Hand", "right hand?", meaning=x.call("hand", True))
add("Whose", "Ref 's")
rule("Whose", "my own?")(lambda: HERE)
rule("Whose", "his", "her")(lambda: m.PRONOUN)
rule("Whose", "your")(lambda: m.LISTENER)


@rule(
    "Ref",
    "(person | one | neighbour) standing? immediately? (on | to | at) Whose immediate? Hand side?",
    "Whose Hand neighbour",
)
def _neighbour(whose: Expression, hand: Expression) -> Expression:
    return x.call("neighbour", hand, whose)


rule("Ref", "(person | one) standing? immediately? (on | to) Hand of Ref")(lambda hand, one: _neighbour(one, hand))
rule("Where", "(on | to) Whose Hand", cost=UNUSUAL)(lambda whose, hand: x.call("towards", hand, IT, whose))
rule("Where", "(on | to)? Hand of Ref", cost=UNUSUAL)(lambda hand, one: x.call("towards", hand, IT, one))


@rule("Where", "(including | counting) Member", "Member included")
def _including(one: Expression) -> Expression:
    return x.call("including", one)


add("Limit", "Ref", "Tag")


@rule("Where", "from Limit (to | through | hyphen) Limit inclusive?", "between questions? Limit and Limit ,? inclusive")
@rule(
    "Group",
    "(questions | answers | q)? numbered? Limit (up? to | through) Limit inclusive?",
    "(questions | answers) numbered? Limit (hyphen | -) Limit inclusive?",
)
@rule("Group", "(questions | answers)? Limit , (. . .)? , Limit")
@rule("Group", "Limit (hyphen | -) Limit", cost=2 * UNUSUAL)
def _from_to(first: Expression, last: Expression) -> Expression:
    return m.both(x.compare(IT, ">=", first), x.compare(IT, "<=", last))


@rule("Where", "between questions? Limit and Limit")
def _between(first: Expression, last: Expression) -> Expression:
    return x.call("between", IT, first, last)


@rule(
    "Where",
    "strictly between questions? Limit and Limit",
    "between Found and Found",
    "between Found and Ref",
    "between Ref and Found",
)
def _strictly_between(first: Expression, last: Expression) -> Expression:
    return x.Chain((first, IT, last), ("<", "<"))


rule("Ref", "(person | one) standing? immediately? (opposite to? | across from | facing) Ref")(
    lambda one: x.call("opposite", one)
)
