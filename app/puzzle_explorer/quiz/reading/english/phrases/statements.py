"""Clauses joined by logic. `Joined` has no comma between its parts, and so binds tighter than `Statement`."""

from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import IT, VALUE, Subject
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

add("Joined", "Clause", "open Statement close")
add("Statement", "Joined")
add("Iff", "if and only if", "iff", "exactly when", "when and only when", "only in case", "exactly (if | in case)")


@rule("Joined", "both? Joined (and | but | while) that? Joined")
@rule("Statement", "Statement (, | ; | -) (and | but | while) that? Joined", "Statement ; Joined")
@rule("AllOf", "Clause , Clause", "AllOf , Clause")
@rule("Statement", "AllOf ,? and Clause")
@rule("Statement", "Statement , Joined", cost=2 * UNUSUAL)
def _and(first: Expression, second: Expression) -> Expression:
    return x.all_of([first, second])


@rule("Joined", "Joined or else? that? Joined")
@rule("Statement", "Statement , or else? Joined")
@rule("AnyOf", "Clause , Clause", "AnyOf , Clause")
@rule("Statement", "either? AnyOf ,? or Clause")
def _or(first: Expression, second: Expression) -> Expression:
    return x.any_of([first, second])


@rule("Joined", "either Joined or else? Joined")
@rule("Statement", "either Joined , or else? Joined")
def _either(first: Expression, second: Expression) -> Expression:
    return x.call("either", first, second)


@rule("Statement", "Statement ,? (but | and)? not both", "Statement open but? not both close")
def _not_both(statement: Expression) -> Expression | None:
    match statement:
        case x.Call("either", [first, second]) | x.Or([first, second]):
            return x.compare(first, "!=", second)
        case x.Call("either_of" | "some", [group, predicate]):
            return x.compare(x.call("how_many", m.both(group, predicate)), "==", 1)
    return None


@rule("Statement", "Statement ,? or (possibly | perhaps)? both", "Statement open or (possibly | perhaps)? both close")
def _or_both(statement: Expression) -> Expression | None:
    match statement:
        case x.Call("either", parts) | x.Or(parts):
            return x.Or(parts)
        case x.Call("either_of" | "some", parts):
            return x.Call("some", parts)
    return None


rule("Joined", "neither Joined ,? nor Joined")(lambda *parts: x.Not(x.any_of(parts)))
rule(
    "Statement",
    "(if | whenever) Statement (, | ,? then) Statement",
    "Joined ,? (only (if | when) | (imply | means) that?) Joined",
)(x.implies)
rule("Statement", "if Joined Joined", cost=UNUSUAL)(x.implies)
rule("Statement", "Joined ,? (if | whenever | provided that? | as long as) Joined")(
    lambda conclusion, premise: x.implies(premise, conclusion)
)
rule("Statement", "Joined ,? unless Joined", "unless Joined , Joined")(_or)
rule("Statement", "Joined ,? Iff ,? Joined")(lambda first, _, second: x.compare(first, "==", second))


@rule("Statement", "Statement ,? and (vice versa | conversely)")
def _and_conversely(statement: Expression) -> Expression | None:
    match statement:
        case x.Call("implies", [first, second]):
            return x.compare(first, "==", second)
    return None


rule("Joined", "Subject being Complement (imply | means) that? Joined")(
    lambda subject, complement, conclusion: x.implies(subject.doing(complement), conclusion)
)

add("Holds", "true", "correct", "case", "so", "fact", meaning=True)
add("Holds", "false", "incorrect", "lie", "not (true | correct | case | so)", meaning=False)


@rule("Joined", "(it is | is it) Holds that Joined")
@rule("Joined", "(it is | is it) Holds that Clause", cost=RIVAL)
def _it_holds(holds: bool, statement: Expression) -> Expression:
    return m.denied(statement, not holds)


add("Joined", "i (know | swear | say | assure you | can say you) that? Joined", "does Clause hold", "is Clause true")
add(
    "Sentence",
    "(true (or | over) false | t over f | open close) Statement",
    "Statement true (or | over) false",
    "Statement t over f",
)
add("Sentence", "Statement open (true (or | over) false | t over f | yes (or | over) no) close")


@rule("Statement", "Amount of (next | these) questions? is true that? Clause ,? (or | and | ;) that? Clause")
@rule("Statement", "Amount of (next | these) questions? is true Clause , Clause")
def _of_the_following(amount: Expression, *clauses: Expression) -> Expression:
    if amount in (x.compare(VALUE, ">=", 1), m.SOME):
        return x.any_of(clauses)
    return m.counted(amount, x.call("count", x.items(clauses)), x.of(len(clauses)))


rule("Statement", "both of (next | these) questions? is true that? Clause ,? and that? Clause")(_and)


# A second clause that leaves out what the first has said


class Remark(NamedTuple):
    """A clause whose predicate a later one may echo."""

    statement: Expression
    predicate: Expression
    rest: Expression
    """Those of whom it does not speak."""
    is_denied: bool


class Echo(NamedTuple):
    """A clause such as "so is Bo", which holds, or "neither is Bo", which does not."""

    subject: Subject
    holds: bool


@rule("Remark", "Subject Predicate")
def _remark(subject: Subject, predicate: Expression) -> Remark:
    rest = x.Not(subject.group) if subject.amount == m.ALL else m.both(subject.group, x.not_(predicate))
    if subject.one:
        rest = x.compare(IT, "!=", subject.one)
    is_denied = isinstance(predicate, x.Not)
    return Remark(subject.doing(predicate), m.denied(predicate, is_denied), rest, is_denied)


@rule("Statement", "Remark ,? (and | but | while) (all? (rest | others | other Num) | everyone else) Predicate")
def _and_the_rest(first: Remark, number: int | None, predicate: Expression) -> Expression:
    size = x.compare(m.how_many(first.rest), "==", number) if number else None
    return m.both(first.statement, m.over("every", first.rest, predicate), size)


@rule("Statement", "Remark ,? (and | but | while) it is Not? Ref")
def _and_it_is(first: Remark, is_denied: bool | None, who: Expression) -> Expression:
    return m.both(first.statement, m.denied(m.put(first.predicate, IT, who), bool(is_denied) != first.is_denied))


rule("Echo", "(so | as) (is | does | has) Subject", "Subject (is | does) (one? (too | as well))?")(
    lambda who: Echo(who, True)
)
rule("Echo", "(neither | nor) (is | does) Subject", "Subject (is | does) not either?")(lambda who: Echo(who, False))


@rule("Echoed", "Remark ,? (and | but | while)? Echo")
@rule("EchoedOr", "Remark ,? (or else? | unless) Echo")
@rule("EchoedIf", "if Remark ,? then? Echo", "Remark ,? only (if | when) Echo")
@rule("EchoedOnlyIf", "Remark ,? if Echo")
@rule("EchoedIff", "Remark ,? (if and only if | iff | only in case | exactly when) Echo")
def _echoed(first: Remark, echo: Echo) -> tuple[Expression, Expression]:
    return first.statement, echo.subject.doing(m.denied(first.predicate, not echo.holds))


def _unlike(other: Subject, remark: Remark) -> tuple[Expression, Expression]:
    return remark.statement, other.doing(m.denied(remark.predicate, not remark.is_denied))


rule("Joined", "Echoed")(x.all_of)
rule("Joined", "EchoedOr")(x.any_of)
rule("Joined", "either EchoedOr")(lambda pair: _either(*pair))
rule("Statement", "EchoedIf")(lambda pair: x.implies(*pair))
rule("Statement", "EchoedOnlyIf")(lambda pair: x.implies(pair[1], pair[0]))
rule("Statement", "unlike Subject , Remark")(lambda other, remark: x.all_of(_unlike(other, remark)))
rule("Statement", "EchoedIff")(lambda pair: x.compare(pair[0], "==", pair[1]))


@rule("Joined", "Clause ,? and Ref Tribe")
def _without_a_verb(first: Expression, who: Expression, tribe: Expression) -> Expression:
    return _and(first, x.compare(m.answer(who), "==", tribe))


@rule("Joined", "one (of Group)? Predicate ,? (and | while)? (other one? | one) (Predicate | Complement)")
def _one_of_each(group: Expression | None, first: Expression, *second: Expression | None) -> Expression:
    counts = (m.how_many(m.both(group, each)) for each in (first, m.both(*second)))
    return x.all_of(x.compare(count, "==", 1) for count in counts)


@rule("Joined", "there is Amount Noun ,? and Amount Noun")
def _there_are_two_sorts(*parts: Expression) -> Expression:
    return _and(m.counted(parts[0], m.how_many(parts[1])), m.counted(parts[2], m.how_many(parts[3])))


# What the narrator tells

rule("Told", "Statement ,? and no two Collective")(
    lambda first, said: _and(first, m.over("distinct", m.ANY_QUESTION)) if said == m.over("alike", m.THEM) else None
)
add("Told", "((you | we) know | note | remember | suppose | assume | it is known) that? Statement", "Statement")
rule("Told", "(answer (with | in) | fill in | use | write | enter) only? Test only?")(
    lambda test: m.over("every", m.ANY_QUESTION, m.answered(test))
)
