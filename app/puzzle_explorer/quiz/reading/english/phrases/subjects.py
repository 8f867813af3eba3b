"""Of whom a clause speaks: one question or person, or some amount of a group."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.discourse import (
    BOTH,
    OF_THE_COUNTED,
    OF_THOSE,
)
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT, VALUE, Subject
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

add(
    "Asked",
    "(which | what) number? other? (question | one | q) number?",
    "(which | what) of (these | next) Plural?",
    meaning=m.QUESTION_GAP,
)
add("Asked", "question (number | hash)? _", meaning=m.QUESTION_GAP)
add("Asked", "which one of (these | next) Plural?", "which of (these | next) ones", meaning=m.QUESTION_GAP)
add("Asked", "which", "what", "which (number | answer)", "where", meaning=m.QUESTION_GAP, cost=UNUSUAL)
add(
    "Group",
    "which (two | three | four | (pair | set | group) of) (questions | answers)",
    "which (pair | two)",
    meaning=m.GROUP_GAP,
)
add("Group", "which (questions | answers)", meaning=m.GROUP_GAP, cost=UNUSUAL)
add("Group", "which of (these | next) (pairs | sets | groups | triples) (of questions)?", meaning=m.GROUP_GAP)


@rule("Subject", "Member", "Asked")
@rule("Subject", "Label", cost=2 * RIVAL)
@rule("Subject", "Tag", cost=2 * UNUSUAL)
def _one(question: Expression) -> Subject:
    return Subject(m.ALL, one=question)


@rule("Subject", "(all of?)? Group (all | each)?")
def _all(group: Expression) -> Subject:
    return Subject(m.ALL, group)


@rule("Subject", "both of? Group", "Group both")
def both_of(group: Expression) -> Subject:
    """Of the questions before this one, "both" are the nearest two."""
    return Subject(m.ALL, group if m.has(group, m.SHEET) else m.taken(m.nearest_end(group), 2, group))


@rule("Subject", "Amount Noun", "Amount (of | among | out of) (Whole | Alternatives)")
def _some(amount: Expression, *groups: Expression | None) -> Subject:
    return Subject(amount, m.both(*groups))


rule("Subject", "Amount Where?", cost=UNUSUAL)(lambda amount, place: Subject(amount, place or OF_THE_COUNTED))
rule("Subject", "either? (Tags ,)? Label ,? or Label", cost=2 * RIVAL)(
    lambda tags, *last: Subject(m.SOME, x.compare(IT, "in", x.items([*(tags or ()), *last])))
)
add("Subject", "neither one?", meaning=Subject(m.NONE, OF_THOSE), cost=3 * RIVAL)
add("Subject", "both of them", "them both", meaning=Subject(m.ALL, x.compare(IT, "in", m.PAIR)), cost=3 * UNUSUAL)
rule("Subject", "not both Group")(lambda group: Subject(x.compare(VALUE, "<", m.SIZE), group))
rule("Subject", "either? Alternatives (, | open | -)? but not both (, | close | -)?")(
    lambda group: Subject(m.equal_to(1), group)
)
rule("Subject", "either? Alternatives (, | open) or both (, | close)")(lambda group: Subject(m.SOME, group))
rule("Subject", "every Nth Singular")(
    lambda step, noun: Subject(m.ALL, m.both(noun, x.compare(x.arithmetic(IT, "%", step), "==", 0)))
)
rule("Subject", "Member ,? (as well as | (along | together) with | only? like) Member ,?")(
    lambda *members: Subject(m.ALL, x.compare(IT, "in", x.items(members)))
)
rule("Subject", "of Group , both")(lambda group: Subject(m.ALL, m.taken("only", 2, group)))
rule("Subject", "either Alternatives")(lambda group: Subject(m.EITHER, group))
rule("Subject", "Alternatives")(lambda group: Subject(m.SOME, group))
rule("Subject", "neither Rejects", "neither Alternatives")(lambda group: Subject(m.NONE, group))
add("Everyone", "everyone", "everything", meaning=m.ALL)
add("Everyone", "someone", meaning=m.SOME)
add("Everyone", "nobody", "no one", "nothing", meaning=m.NONE)
add("Else", "else", meaning=x.compare(IT, "!=", HERE))
rule("Subject", "Everyone Else? Qualifier?")(lambda amount, *places: Subject(amount, m.both(*places)))
add("Subject", "both", meaning=Subject(m.ALL, BOTH), cost=UNUSUAL)


@rule("Subject", "Where ,? Subject", cost=RIVAL)
def fronted(place: Expression, subject: Subject) -> Subject | None:
    return None if subject.one else subject._replace(group=m.both(subject.group, place))


rule("Subject", "Subject , Where ,", "Subject open Where close", "Subject - Where -")(
    lambda subject, place: fronted(place, subject)
)
