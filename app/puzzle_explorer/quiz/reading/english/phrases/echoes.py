"""A second clause that leaves out what the first has said: "and so is Bo", "and the rest are knaves"."""

from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import IT, Subject
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL
from puzzle_explorer.quiz.reading.english.phrases.statements import either

rule, add = GRAMMAR.rule, GRAMMAR.add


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


@rule("Remark", "Subject Predicate", "Subject is (both | all | each) Complement", "not only is Subject Complement")
def _remark(subject: Subject, predicate: Expression) -> Remark:
    rest = x.Not(subject.group) if subject.amount == m.ALL else m.both(subject.group, x.not_(predicate))
    if subject.one:
        rest = x.compare(IT, "!=", subject.one)
    is_denied = isinstance(predicate, x.Not)
    return Remark(subject.doing(predicate), m.denied(predicate, is_denied), rest, is_denied)


@rule("Remark", "there is Amount Noun")
def _there_are(amount: Expression, noun: Expression) -> Remark | None:
    return _remark(Subject(amount, m.place_of(noun)), m.sort_of(noun)) if m.has(noun, m.SHEET) else None


@rule(
    "Statement",
    "Remark (, | ;)? (and | but | while)? (all? (rest (of us)? | others | (other | remaining) Num) | everyone else)"
    " Predicate",
)
def _and_the_rest(first: Remark, number: int | None, predicate: Expression) -> Expression:
    size = x.compare(m.how_many(first.rest), "==", number) if number else None
    return m.both(first.statement, m.over("every", first.rest, predicate), size)


add("ItIs", "(it | that) (is | would is)")


@rule("Echoed", "Remark (, | ; | - | .)? (and | but | while)? ItIs Not? Subject")
@rule("EchoedIf", "if Remark ,? then? ItIs Not? Subject")
def _it_is(first: Remark, _: bool, is_denied: bool | None, who: Subject) -> tuple[Expression, Expression]:
    return first.statement, who.doing(m.denied(first.predicate, bool(is_denied) != first.is_denied))


rule(
    "Echoed",
    "Remark (, | - | :) namely Subject",
    "Remark ,? (as well as | (along | together) with | only? like) Subject",
)(lambda first, who: _it_is(first, True, None, who))
rule("Echoed", "only? like Subject , Remark")(lambda who, first: _it_is(first, True, None, who))
rule("Echo", "Subject is Not? (one of | among) them")(lambda who, no: Echo(who, not no))
rule(
    "Echo",
    "(so | as) (is | does | has | must) Subject",
    "Subject (is | does | must is) (one? (too | as well) | one)?",
    "same (goes | is true) (for | of) Subject",
)(lambda who: Echo(who, True))
rule("Echo", "(neither | nor) (is | does) Subject", "Subject (is | does) not either?")(lambda who: Echo(who, False))


@rule(
    "Echoed",
    "Remark (, | ; | - | . | (, | ; | - | .)? (and | but | while)) Echo",
    "Remark open (and | but)? Echo close",
)
@rule("Echoed", "Remark Echo", cost=3 * UNUSUAL)
@rule("EchoedOr", "Remark ,? (or else? | unless) Echo")
@rule(
    "EchoedIf",
    "(if | when | whenever | provided that? | assuming) Remark ,? then? Echo",
    "Remark ,? only (if | when) Echo",
)
@rule("EchoedOnlyIf", "Remark ,? (if | when | whenever | provided | as long as) Echo")
@rule("EchoedIff", "Remark ,? (if and only if | iff | only in case | exactly (when | if) | when and only when) Echo")
def _echoed(first: Remark, echo: Echo) -> tuple[Expression, Expression]:
    return first.statement, echo.subject.doing(m.denied(first.predicate, not echo.holds))


def _unlike(other: Subject, remark: Remark) -> tuple[Expression, Expression]:
    return remark.statement, other.doing(m.denied(remark.predicate, not remark.is_denied))


rule("Statement", "Subject can only is Complement (if | when) Echo")(
    lambda subject, said, echo: x.implies(*_echoed(_remark(subject, said), echo))
)
rule("Joined", "Echoed")(x.all_of)
rule("Joined", "EchoedOr")(x.any_of)
rule("Joined", "either EchoedOr")(lambda pair: either(*pair))
rule("Statement", "EchoedIf")(lambda pair: x.implies(*pair))
rule("Statement", "EchoedOnlyIf")(lambda pair: x.implies(pair[1], pair[0]))
rule("Statement", "unlike Subject , Remark")(lambda other, remark: x.all_of(_unlike(other, remark)))
rule("Statement", "Remark ,? unlike Subject")(lambda remark, other: x.all_of(_unlike(other, remark)))
rule("Statement", "Subject , unlike Subject , Predicate")(
    lambda one, other, said: x.all_of(_unlike(other, _remark(one, said)))
)
rule("Statement", "EchoedIff")(lambda pair: x.compare(pair[0], "==", pair[1]))


@rule("Joined", "Clause ,? and Ref (Tribe | Truth | Letter)", cost=RIVAL)
def _without_a_verb(first: Expression, who: Expression, *value: Expression | None) -> Expression:
    return x.all_of([first, x.compare(m.answer(who), "==", next(filter(None, value)))])


@rule("Joined", "Where , one Predicate ,? (and | while)? (other one? | one) (Predicate | Complement)")
@rule("Joined", "one (of Group)? Predicate ,? (and | while)? (other one? | one) (Predicate | Complement)")
def _one_of_each(group: Expression | None, first: Expression, *second: Expression | None) -> Expression:
    counts = (m.how_many(m.both(group, each)) for each in (first, m.both(*second)))
    return x.all_of(x.compare(count, "==", 1) for count in counts)


@rule(
    "Statement",
    "Group (is (same | alike) Kind? | match | agree) ,? (but | and | while) Ref (is (different | opposite) | differ)",
)
def _but_one_differs(group: Expression, _: bool | None, other: Expression) -> Expression:
    return m.both(m.over("alike", group), x.Not(m.over("alike", x.any_of([group, x.compare(IT, "==", other)]))))


# An echo of an earlier sentence, or the answer to a question

_SUCH = m.answered(m.equal_to(m.SUCH))
rule("Speech", "Echo", cost=2 * UNUSUAL)(lambda echo: echo.subject.doing(m.denied(_SUCH, not echo.holds)))
rule("Speech", "Subject", cost=3 * UNUSUAL)(
    lambda who: who.doing(_SUCH) if who.amount != m.ALL or not who.one else None
)
rule("Speech", "ItIs Not? Subject", cost=3 * UNUSUAL)(lambda _, no, who: who.doing(m.denied(_SUCH, no)))
