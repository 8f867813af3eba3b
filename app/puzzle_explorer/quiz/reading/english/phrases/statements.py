"""Clauses joined by logic. `Joined` has no comma between its parts, and so binds tighter than `Statement`."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.discourse import (
    following,
)
from puzzle_explorer.quiz.reading.english.meanings import VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

add("Joined", "Clause", "open Statement close")
add("Statement", "Joined")
add(
    "Iff",
    "if and only if",
    "iff",
    "exactly when",
    "when and only when",
    "only in case",
    "exactly (if | in case)",
    "if , and only if",
)
add("If", "if", "when", "whenever", "(provided | providing | assuming | supposing) that?", "(as | so) long as")


@rule("Joined", "both? Joined (and | but | while | because) that? Joined")
@rule(
    "Statement",
    "Statement (, | ; | -) (and | but | while | so | therefore | hence | because | since) that? Joined",
    "Statement ; Joined",
)
@rule("Statement", "Statement open (and | but) Joined close", "(while | since | because) Joined , Joined")
@rule("Statement", "not only Joined ,? but Joined", "Statement . Statement")
@rule("Statement", "Statement (: | -) Joined", cost=2 * RIVAL)
@rule("AllOf", "Clause , Clause", "AllOf , Clause")
@rule("Statement", "AllOf ,? and Clause")
@rule("Statement", "Statement , Joined", cost=2 * UNUSUAL)
def _and(first: Expression, second: Expression) -> Expression:
    return x.all_of([first, following(first, second)])


@rule("Joined", "Joined or else? that? Joined")
@rule("Statement", "Statement (, | ; | -) or else? Joined")
@rule("AnyOf", "Clause , Clause", "AnyOf , Clause")
@rule("Statement", "either? AnyOf ,? or Clause")
def _or(first: Expression, second: Expression) -> Expression:
    return x.any_of([first, following(first, second)])


@rule("Joined", "either Joined or else? Joined")
@rule("Statement", "either Joined , or else? Joined")
def either(first: Expression, second: Expression) -> Expression:
    return x.call("either", first, following(first, second))


@rule("Statement", "Statement ,? (but | and | while)? (not | never) both", "Statement open but? not both close")
def _not_both(statement: Expression) -> Expression | None:
    match statement:
        case x.Call("either", [first, second]) | x.Or([first, second]):
            return x.compare(first, "!=", second)
        case x.Call("either_of" | "some", [group, predicate]):
            return x.compare(x.call("how_many", m.both(group, predicate)), "==", 1)
    return None


@rule("Statement", "Statement ,? (or maybe? | maybe) both", "Statement open (or maybe? | maybe) both close")
def _or_both(statement: Expression) -> Expression | None:
    match statement:
        case x.Call("either", parts) | x.Or(parts):
            return x.Or(parts)
        case x.Call("either_of" | "some", parts):
            return x.Call("some", parts)
        case x.Compare(x.Call("how_many"), ">=", x.Numeral(1)):
            return statement
    return None


rule("Joined", "neither Joined ,? nor Joined")(lambda *parts: x.Not(x.any_of(parts)))
rule("Statement", "Joined xor Joined")(lambda first, second: x.compare(first, "!=", second))


@rule("Statement", "Joined ,? (only (if | when) | (imply | means) that?) Joined", "for Event , Joined")
@rule("Joined", "Event (imply | means | would (imply | mean)) that? Joined")
@rule("Joined", "Event (imply | is (sufficient | enough) condition? for) Event")
def _implies(premise: Expression, conclusion: Expression) -> Expression:
    return x.implies(premise, following(premise, conclusion))


rule("Statement", "Premise (, | ,? then) Statement")(_implies)
rule("Statement", "if Joined Joined", cost=UNUSUAL)(_implies)
rule("Premise", "If Statement")(lambda _, premise: premise)
rule("Premise", "were Subject Complement", "should Subject Predicate")(lambda subject, said: subject.doing(said))
rule("Statement", "Joined ,? Premise", cost=2 * RIVAL)(lambda conclusion, premise: _implies(premise, conclusion))
rule("Joined", "Event is necessary condition? for Event")(lambda needed, event: _implies(event, needed))
rule("Joined", "Event is (necessary and sufficient condition? for | equivalent to) Event")(
    lambda first, second: x.compare(first, "==", second)
)
rule("Event", "Subject 's? being Complement", "Subject to Predicate")(lambda subject, said: subject.doing(said))
rule("Event", "truth of Ref")(m.answer)
rule("Event", "(falsity | lie) of Ref")(lambda one: x.not_(m.answer(one)))


# Logic in signs, or with bare numbers: "if 2 then 3"

rule("Bare", "Limit")(m.answer)
rule("Bare", "(not | ¬) Bare")(x.not_)
add("Bare", "open Signs close")
add("Signs", "Bare", "Conjunction", "Disjunction")
rule("Conjunction", "(Bare | Conjunction) ∧ Bare")(m.both)
rule("Disjunction", "(Bare | Conjunction | Disjunction) ∨ (Bare | Conjunction)")(
    lambda *parts: x.any_of(filter(None, parts))
)
add("Statement", "Conjunction", "Disjunction")
rule("Statement", "¬ Bare")(x.not_)
rule("Statement", "if Signs ,? then Signs", "Signs imply Signs", cost=UNUSUAL)(x.implies)
rule("Statement", "Signs Iff Signs", cost=UNUSUAL)(lambda first, _, second: x.compare(first, "==", second))
rule("Statement", "Signs xor Signs", cost=UNUSUAL)(lambda first, second: x.compare(first, "!=", second))
rule("Clause", "Member imply Member")(lambda first, second: x.implies(m.answer(first), m.answer(second)))
rule("Clause", "Member follow from Member")(lambda second, first: x.implies(m.answer(first), m.answer(second)))


@rule("Statement", "Statement (, | ; | .) (and | but)? (otherwise | else | if not) ,? Joined")
def _otherwise(conditional: Expression, alternative: Expression) -> Expression | None:
    match conditional:
        case x.Call("implies", [premise, _]):
            return x.all_of([conditional, x.any_of([premise, alternative])])
    return None


rule("Statement", "Joined ,? unless Joined", "unless Joined , Joined")(_or)
rule("Statement", "Joined ,? Iff ,? Joined")(lambda first, _, second: x.compare(first, "==", second))


@rule("Statement", "Statement ,? and (vice versa | conversely)", "Statement ,? (and | but) (false | not) otherwise")
def _and_conversely(statement: Expression) -> Expression | None:
    match statement:
        case x.Call("implies", [first, second]):
            return x.compare(first, "==", second)
    return None


add("Holds", "true", "correct", "case", "so", "fact", meaning=True)
add("Holds", "false", "incorrect", "lie", "not (true | correct | case | so)", meaning=False)


@rule("Joined", "(it is | is it) Holds that Joined", "it (would is | is) Holds to say that? Joined")
@rule("Joined", "(it is | is it) Holds that Clause", cost=RIVAL)
def _it_holds(holds: bool, statement: Expression) -> Expression:
    return m.denied(statement, not holds)


add(
    "Joined",
    "i (know | swear | say | promise you? | guarantee | can? assure you | can? tell you | is"
    " (afraid | sure | certain)) that? Joined",
    "(truth | fact) is that? Joined",
    "does Clause hold",
    "is Clause true",
)
add(
    "Sentence",
    "(true (or | over) false | t over f | open close) Statement",
    "Statement true (or | over) false",
    "Statement t over f",
)
add("Sentence", "Statement open (true (or | over) false | t over f | yes (or | over) no) close")


rule("Listed", "that? Clause (, | ,? (or | and) | ;) that? Clause")(lambda *clauses: clauses)
rule("Listed", "Listed (, | (, | ;)? (or | and) | ;) that? Clause")(lambda clauses, clause: (*clauses, clause))


@rule("Statement", "Amount of (next | these) (two | three)? (questions | things)? (is true | hold) Listed")
def _of_the_following(amount: Expression, clauses: tuple[Expression, ...]) -> Expression:
    if amount in (x.compare(VALUE, ">=", 1), m.SOME):
        return x.any_of(clauses)
    return m.counted(amount, x.call("count", x.items(clauses)), x.of(len(clauses)))


rule("Statement", "both of (next | these) questions? is true that? Clause ,? and that? Clause")(_and)


# What the narrator tells

rule("Told", "Statement ,? and no two Collective")(
    lambda first, said: _and(first, m.over("distinct", m.ANY_QUESTION)) if said == m.over("alike", m.THEM) else None
)
add(
    "Told",
    "((you | we | i) (know | knew | (is | has is) told | learn | learned) | note | remember | suppose | assume | it"
    " is (known | given) | it turns out) that? Statement",
    "Statement",
)
rule("Told", "(answer (with | in) | fill in | use | write | enter) only? Test only?")(
    lambda test: m.over("every", m.ANY_QUESTION, m.answered(test))
)
