"""Clauses about the question that is sought: where the first A is, or which question has the answer B."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT, VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

add("Position", "Ref", "Asked", "(question | number)? Tag")


@rule("Clause", "Found (is | appear) (at | in)? Position", "is Found Position")
def _is_at(found: Expression, question: Expression) -> Expression:
    return x.call("is_at", found, question)


rule("Clause", "Found is Test", cost=UNUSUAL)(lambda found, test: m.put(test, VALUE, found))


@rule("Clause", "Found (is | come | appear) Not? (Numbering | Where) (question | one)?")
def _is_placed(found: Expression, is_denied: bool | None, *place: Expression | None) -> Expression:
    return m.put(m.denied(m.both(*place), is_denied), IT, found)


rule("Clause", "Found (is | come | appear) Side Found")(x.compare)


@rule("Clause", "(one of)? (Singular | Plural) is question? Position", cost=2 * RIVAL)
def _is_one_such(one: Expression | None, many: Expression | None, question: Expression) -> Expression | None:
    """As in "a question with answer D is 4"."""
    group = m.both(one, many)
    return m.put(group, IT, question) if m.has(group, m.SHEET) and m.nearest_end(group) == "only" else None


@rule("Clause", "nearest Singular is Position")
def _is_nearest(group: Expression, question: Expression) -> Expression | None:
    """On either side of this one."""
    if m.nearest_end(group) != "only":
        return None
    away, own = (x.call("abs", x.arithmetic(each, "-", HERE)) for each in (IT, question))
    nearer = m.both(x.compare(IT, "!=", HERE), x.compare(away, "<", own))
    return m.both(m.put(group, IT, question), x.Not(m.over("some", nearer, group)))


rule("Clause", "(which | what | where) is nearest Singular")(lambda group: _is_nearest(group, m.QUESTION_GAP))


@rule("Clause", "which Singular Predicate")
@rule("Clause", "which one? of Group Predicate", cost=UNUSUAL)
def _which_such(group: Expression, predicate: Expression) -> Expression:
    return m.put(m.both(group, predicate), IT, m.QUESTION_GAP)


@rule("Clause", "only (Ref | Group) Predicate", "(Ref | Group) alone Predicate")
def _only(one: Expression | None, group: Expression | None, predicate: Expression) -> Expression | None:
    if group and m.has(group, m.SHEET):
        return None
    return m.over("same_group", predicate, x.compare(IT, "==", one) if one else m.both(group))


@rule("Clause", "only? Plural is Group", cost=UNUSUAL)
def _are_just(such: Expression, group: Expression) -> Expression | None:
    return m.over("same_group", such, group) if m.has(such, m.SHEET) and not m.has(group, m.SHEET) else None


@rule("Clause", "Ref is one of (Num | Group) Plural?")
def _is_one_of(
    question: Expression, number: int | None, group: Expression | None, noun: Expression | None
) -> Expression:
    whole = m.both(group, noun)
    return m.both(m.put(whole, IT, question), None if number is None else x.compare(m.how_many(whole), "==", number))


rule("Sentence", "Found (is question?)?", cost=UNUSUAL)(lambda found: _is_at(found, m.QUESTION_GAP))
