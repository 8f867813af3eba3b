"""Clauses about the question that is sought: where the first A is, or which question has the answer B."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.discourse import THEY
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT, VALUE
from puzzle_explorer.quiz.reading.english.phrases.places import LATER
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

add("Position", "Ref", "Asked", "(question | number)? Tag")


@rule(
    "Clause",
    "Found (is | appear | come | is found) (at | in | on | for)? Position",
    "Found (belong to | is (answer | chosen) (to | for | of | in) | answers) Position",
    "is Found Position",
)
def _is_at(found: Expression, question: Expression) -> Expression:
    return x.call("is_at", found, question)


rule("Clause", "((at | in | on) Asked | where | when) (does | is) Found (appear | come | found)?")(
    lambda _, found: _is_at(found, m.QUESTION_GAP)
)
rule("Clause", "Found is either? Alternatives")(lambda found, group: m.over("some", group, _is_at(found, IT)))
rule("Clause", "Found has Quality number")(lambda found, test: m.put(test, VALUE, found))
rule("Clause", "Found Predicate", cost=3 * UNUSUAL)(
    lambda found, said: m.over("some", x.compare(IT, "==", found), said) if m.has(said, m.SHEET) else None
)
rule("Clause", "Found is Test", cost=UNUSUAL)(lambda found, test: m.put(test, VALUE, found))


@rule("Clause", "Found (is | come | appear) Not? (Numbering | Where) (question | one)?")
def _is_placed(found: Expression, is_denied: bool | None, *place: Expression | None) -> Expression:
    return m.put(m.denied(m.both(*place), is_denied), IT, found)


rule("Clause", "Found (is | come | appear) Side Found")(x.compare)
rule("Clause", "does Found (come | appear) Where")(lambda found, place: m.put(place, IT, found))


@rule("Clause", "(one of)? (Singular | Plural) is question? Position", cost=2 * RIVAL)
@rule("Clause", "(a | an | one | another) (Singular | Plural) is question? Position")
def _is_one_such(one: Expression | None, many: Expression | None, question: Expression) -> Expression | None:
    """As in "a question with answer D is 4"."""
    group = m.both(one, many)
    return m.put(group, IT, question) if m.has(group, m.SHEET) and m.nearest_end(group) == "only" else None


@rule(
    "Clause",
    "((of | among) Group ,)? (one | question) (Phrase | (that | which) Predicate) is question? Position",
    cost=RIVAL,
)
def _is_the_odd_one(_group: Expression | None, *parts: Expression | None) -> Expression | None:
    """The options are the questions among which it is odd."""
    such = m.both(*parts[:-1])
    return m.put(such, IT, m.both(parts[-1])) if m.has(such, m.OFFERED) else None


rule("Clause", "((of | among) Group ,)? odd one out is question? Position")(
    lambda _, question: x.call("odd_one_out", question, m.OFFERED)
)


rule("Clause", "how many (questions | place | places) after Ref (is | does) Found (come | appear)?")(
    lambda start, found: x.compare(x.arithmetic(found, "-", start), "==", m.VALUE_GAP)
)
rule("Clause", "how many (questions | place | places) before Ref (is | does) Found (come | appear)?")(
    lambda start, found: x.compare(x.arithmetic(start, "-", found), "==", m.VALUE_GAP)
)


@rule("Clause", "nearest Singular is Position", "question nearest to? this one? Qualifier is Position")
def _is_nearest(group: Expression, question: Expression) -> Expression | None:
    """On either side of this one."""
    if m.nearest_end(group) != "only":
        return None
    away, own = (x.call("abs", x.arithmetic(each, "-", HERE)) for each in (IT, question))
    nearer = m.both(x.compare(IT, "!=", HERE), x.compare(away, "<", own))
    return m.both(m.put(group, IT, question), x.Not(m.over("some", nearer, group)))


rule("Sentence", "Command (a | an | one | any) Singular", "(which | what) is (a | an) Singular")(
    lambda *parts: _is_one_such(parts[-1], None, m.QUESTION_GAP)
)
rule("Clause", "(which | what | where) is nearest Singular")(lambda group: _is_nearest(group, m.QUESTION_GAP))


@rule("Clause", "which Singular Predicate")
@rule("Clause", "which one? of Group Predicate", "(of | among) Group , which one? Predicate", cost=UNUSUAL)
def _which_such(group: Expression, predicate: Expression) -> Expression:
    """The questions that "follow" are the options."""
    return m.put(m.both(None if group == LATER else group, predicate), IT, m.QUESTION_GAP)


@rule("Clause", "only (Ref | Group) Predicate", "(Ref | Group) alone Predicate")
def _only(one: Expression | None, group: Expression | None, predicate: Expression) -> Expression | None:
    if group and m.has(group, m.SHEET):
        return None
    return m.over("same_group", predicate, x.compare(IT, "==", one) if one else m.both(group))


@rule("Clause", "only? Plural is Group", cost=UNUSUAL)
def _are_just(such: Expression, group: Expression) -> Expression | None:
    return m.over("same_group", such, group) if m.has(such, m.SHEET) and not m.has(group, m.SHEET) else None


@rule("Sentence", "which Plural Predicate")
@rule("Sentence", "which of Group Predicate", cost=2 * UNUSUAL)
def _which_ones(group: Expression, predicate: Expression) -> Expression | None:
    return m.over("same_group", m.both(group, predicate), m.GROUP_GAP) if m.has(predicate, m.SHEET) else None


add("Chosen", "Group", "only Chosen", "Chosen only", "both Chosen")
rule("Chosen", "Position", cost=3 * UNUSUAL)(lambda one: x.compare(IT, "==", one))
rule("Clause", "Group is only Plural")(lambda group, such: _are_just(such, group))
rule("Sentence", "Command? (pair of | two)? Plural (that | which) Collective")(
    lambda _, __, said: m.put(said, m.THEM, m.GROUP_GAP)
)


@rule("Clause", "Ref is one of (exactly | only)? (Num | Group) Plural?")
def _is_one_of(
    question: Expression, number: int | None, group: Expression | None, noun: Expression | None
) -> Expression | None:
    whole = m.both(group, noun)
    if whole == THEY:
        return None
    return m.both(m.put(whole, IT, question), None if number is None else x.compare(m.how_many(whole), "==", number))


rule("Sentence", "Found (is question?)?", cost=UNUSUAL)(lambda found: _is_at(found, m.QUESTION_GAP))
