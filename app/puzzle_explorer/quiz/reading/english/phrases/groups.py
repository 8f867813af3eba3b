"""Which questions or people are meant. `Singular` and `Plural` are a noun with its qualifiers, and `Group` is a whole
plural noun phrase.
"""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.grammar import Costly
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.discourse import THEY
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT
from puzzle_explorer.quiz.reading.english.phrases.places import EARLIER, LATER, OTHER, next_to
from puzzle_explorer.quiz.reading.english.phrases.questions import end_of, nearest
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

_LISTENERS = x.call("listeners", IT)
_IS_NUMBER, _IS_TRUTH = (x.compare(m.answer(IT), "in", sort) for sort in (m.INTS, m.BOOLS))

# Nouns and their qualifiers

add("Singular", "question", "answer", "person", meaning=m.ANY_QUESTION)
add("Plural", "Plural (chosen | (that | which)? you (has | will)? (choose | chosen))", cost=RIVAL)
add("Plural", "those", meaning=m.ANY_QUESTION)
add("Plural", "others", meaning=OTHER, cost=UNUSUAL)
add("Plural", "lies", meaning=m.answered(m.equal_to(False)), cost=RIVAL)
add("Plural", "truths", meaning=m.answered(m.equal_to(True)))
add("Singular", "lie", meaning=m.answered(m.equal_to(False)), cost=UNUSUAL)
rule("Plural", "non Letter (answers | questions)", "non Letters")(lambda letter: x.compare(m.answer(IT), "!=", letter))
add("Singular", "such-one", meaning=m.ANY_QUESTION, cost=RIVAL)
add("Plural", "questions", "answers", "people", "ones", meaning=m.ANY_QUESTION)
add("Singular", "(integer | number | whole number | numeric) answer?", meaning=_IS_NUMBER)
add("Plural", "integers", "whole? numbers", "(integer | number | numeric) answers", meaning=_IS_NUMBER)
add("Singular", "(boolean | true (or | over)? false | yes (or | over)? no) (answer | question)", meaning=_IS_TRUTH)
add(
    "Plural",
    "booleans",
    "(boolean | true (or | over)? false | yes (or | over)? no) (answers | questions)",
    meaning=_IS_TRUTH,
)
add("Noun", "Singular", "Plural")


@rule("Singular", "Tribe", "Letter (answer | question)")
@rule("Plural", "Tribes", "Letters", "Letter (answers | questions | 's)", "correct answers Letter", "Figure (s | 's)")
@rule("Singular", "Tribe person", "answer of Letter")
@rule("Plural", "Tribe people", "answers of Letter")
def _with_answer(value: Expression) -> Expression:
    return m.answered(m.equal_to(value))


rule("Plural", "Nums")(lambda number: _with_answer(x.of(number)))


@rule("Search", "(nearest | Adjective)? Letter Where?", cost=2 * RIVAL)
def _nearest_letter(side: Expression | None, letter: Expression, place: Expression | None) -> Expression | None:
    """As in "the closest A before question 5"."""
    return nearest(m.both(side, _with_answer(letter), place))


rule("Search", "Nth Letter", "Nth time that? Letter (appear | is (used | chosen | answer))")(
    lambda place, letter: x.call("nth_of", place, m.bound(_with_answer(letter))) if place > 1 else None
)
rule("Search", "End Letter Where")(lambda end, letter, place: end_of(end, m.both(_with_answer(letter), place)))


@rule("Singular", "Sort answer?")
@rule("Plural", "Sorts")
@rule("Adjective", "Quality")
def _with_such_an_answer(test: Expression) -> Expression:
    return m.answered(test)


rule("Plural", "Letter (and | or) Letter (answers | questions)")(
    lambda *letters: x.compare(m.answer(IT), "in", x.items(letters))
)


@rule("Plural", "Plural (and | or | ,) Plural", cost=UNUSUAL)
def _with_either_answer(*groups: Expression) -> Expression | None:
    """As in "the A's and B's"."""
    letters: list[Expression] = []
    for group in groups:
        match group:
            case x.Compare(x.Pick(), "==", x.Name() | x.Numeral() | x.Truth() as one):
                letters.append(one)
            case x.Compare(x.Pick(), "in", x.Items(several)):
                letters += several
            case _:
                return None
    return x.compare(m.answer(IT), "in", x.items(letters))


add("Adjective", "previous", meaning=EARLIER)
add("Adjective", "next", "later", meaning=LATER)
add("Adjective", "other", "remaining", meaning=OTHER)
add("Adjective", "Numbering")
add("Numbering", "odd (numbered | number)", meaning=x.call("odd", IT))
add("Numbering", "even (numbered | number)", meaning=x.call("even", IT))
add("Numbering", "prime numbered", meaning=x.call("prime", IT))
add("Numbering", "square numbered", meaning=x.call("square", IT))
rule("Qualifier", "whose (number | numbers) is Test", "(with | in | at) Quality (number | numbers | place | places)")(
    lambda test: None if m.has(test, m.SHEET) else m.put(test, m.VALUE, IT)
)


@rule("Singular", "Parity question")
@rule("Plural", "Parity questions")
def _of_a_parity(name: str) -> Expression:
    return x.call(name, IT)


add("Parity", "odd", meaning="odd")
add("Parity", "even", meaning="even")


@rule("Singular", "Adjective Singular", "Singular Qualifier")
@rule("Plural", "Adjective Plural", "Plural Qualifier")
def _qualified(first: Expression, second: Expression) -> Expression | None:
    """The parts are kept in one order, so that the ways to bracket them come to one meaning."""
    parts = {*m.conjuncts(first), *m.conjuncts(second)}
    answers = [
        part for part in parts if isinstance(part, x.Compare) and (part.left, part.relation) == (m.answer(IT), "==")
    ]
    return m.both(*sorted(parts, key=repr)) if len(answers) < 2 else None


add(
    "Qualifier",
    "Where",
    ", Where ,?",
    "open Where close",
    ",? (that | which | who) Predicate",
    "to Predicate",
    "(that | who) (speak | has speak | stand) Where",
    "Phrase",
)

# Groups

add("Group", "Plural", "these Plural", "answers chosen? (to | of | for | in) (all of? | each of)? Group")
add(
    "Group",
    "(truth? values | kinds | letters | numbers in | questions by | words by) of? Group",
    "Group 's (answers | questions)",
)
add("Group", "we", "us", "these", "(this | our)? group", meaning=m.ANY_QUESTION)
add("Group", "you (all | people | lot)", meaning=_LISTENERS)
add("Group", "you", meaning=_LISTENERS, cost=3 * UNUSUAL)
add("Group", "(those | these) two people?", "two of them", meaning=x.compare(IT, "in", m.PAIR), cost=3 * UNUSUAL)
rule("Group", "(we | us) Qualifier", cost=RIVAL)(lambda qualifier: qualifier)
add("Group", "others", "rest (of (them | you))?", "my Num? friends", meaning=OTHER)
add("Group", "them", meaning=THEY)
add("Group", "them", meaning=OTHER, cost=2 * UNUSUAL)
add("Group", "two? consecutive (questions | answers)", meaning=next_to(HERE), cost=2 * UNUSUAL)
rule("Group", "Whose two? immediate? neighbours", "two? neighbours of Ref")(next_to)
rule(
    "Group",
    "two? (questions | answers | ones | question) immediately? (before | above) and immediately? (after | below) Ref",
)(next_to)
add("Half", "End")
add("Half", "second", meaning="last")
rule("Group", "Half half (of (Group | this? quiz))?")(
    lambda end, group: x.compare(IT, "in", x.call("half", end, m.bound(m.both(group))))
)
add(
    "Group",
    "previous and next (questions | answers | ones)",
    "next and previous (questions | answers | ones)",
    meaning=next_to(HERE),
)
add("Group", "(whole | entire) quiz", meaning=m.ANY_QUESTION, cost=UNUSUAL)
add("Group", "above", meaning=EARLIER)
add("Group", "below", meaning=LATER)
add("Group", "following", meaning=LATER, cost=UNUSUAL)


@rule("Group", "these? Num Plural", "Num of Group")
@rule("Group", "Num (of us | people)", "(we | us | these) Num", "these? Num", cost=UNUSUAL)
def _so_many(number: int, group: Expression = m.ANY_QUESTION) -> Expression | Costly | None:
    if number < 2 or m.has(group, m.SHEET):
        return None
    return Costly(m.taken(m.nearest_end(group), number, group), UNUSUAL)


rule("Group", "(those | these | them) Num people?", cost=UNUSUAL + RIVAL)(lambda number: _so_many(number, OTHER))
rule("Group", "Num of them", cost=UNUSUAL + RIVAL)(lambda number: _so_many(number, OTHER))
rule("Group", "you Num", "Num of you", cost=UNUSUAL)(lambda number: _so_many(number, _LISTENERS))


@rule("Group", "Adjective Num Plural?")
def _the_next_few(side: Expression, number: int, group: Expression | None) -> Expression | None:
    return None if m.has(side, m.SHEET) else m.taken(m.nearest_end(side), number, m.both(side, group))


@rule("Group", "End Num Plural?")
def _the_first_few(end: str, number: int, group: Expression | None) -> Expression | None:
    return None if group and m.has(group, m.SHEET) else m.taken(end, number, m.both(group))


@rule("Members", "Member")
@rule("Tags", "Tag", "hash Tag")
@rule("Places", "Place")
def _one(member: Expression) -> tuple[Expression, ...]:
    return (member,)


@rule("Members", "Members , Member")
@rule("Tags", "Tags , hash? Tag")
@rule("Places", "Places , Place")
@rule(
    "AndList",
    "Members ,? and Member",
    "AndList and Member",
    "(questions | answers | question | people | q) numbered? Tags ,? and hash? Tag",
)
@rule("AndList", "Places ,? and Place (questions | answers | people | question)", "answers to Tags ,? and Tag")
@rule(
    "OrList",
    "Members ,? or Member",
    "OrList or Member",
    "Places ,? or Place (question | answer | person)",
    "(questions | answers | question | person) Tags ,? or hash? Tag",
)
@rule("NorList", "Members ,? nor Member", "(question | answer) Tags ,? nor hash? Tag", "NorList ,? nor Member")
@rule(
    "AndList", "Tags ,? and Tag", "(questions | answers) Tags , Tag", "Members , Member", "Tags , Tag", cost=2 * UNUSUAL
)
@rule("OrList", "Tags ,? or Tag", cost=2 * UNUSUAL)
@rule("NorList", "Tags ,? nor Tag", cost=2 * UNUSUAL)
def _one_more(members: tuple[Expression, ...], member: Expression) -> tuple[Expression, ...]:
    return (*members, member)


@rule("Group", "AndList")
@rule("Alternatives", "OrList")
@rule("Rejects", "NorList")
def _listed(members: tuple[Expression, ...]) -> Expression:
    return x.compare(IT, "in", x.items(members))


add("Alternatives", "answer to Alternatives")
rule("Group", "Group and Member", cost=2 * UNUSUAL)(
    lambda group, one: None if m.has(group, m.SHEET) else x.any_of([group, x.compare(IT, "==", one)])
)
