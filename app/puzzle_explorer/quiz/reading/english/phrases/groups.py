"""Which questions or people are meant.

`Ref` is one that is fixed, and `Found` one that depends on the answers. `Singular` and `Plural` are a noun with its
qualifiers, and `Group` is a whole plural noun phrase.
"""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.grammar import Costly
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.discourse import ITS, THEY
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT
from puzzle_explorer.quiz.reading.english.phrases.places import EARLIER, LATER, next_to
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

_OTHER = x.compare(IT, "!=", HERE)
_LISTENERS = x.call("listeners", IT)
_IS_NUMBER, _IS_TRUTH = (x.compare(m.answer(IT), "in", sort) for sort in (m.INTS, m.BOOLS))

# One question

add(
    "Ref",
    "this (question | answer | one | very question)?",
    "me",
    "(current | present) question",
    "this one here",
    "my own? question",
    meaning=HERE,
)
add("Ref", "i", meaning=HERE, cost=2 * RIVAL)
add("Ref", "itself", "here", "question", meaning=HERE, cost=UNUSUAL)
add("Ref", "it", meaning=ITS, cost=UNUSUAL)
add("Ref", "(my | he | his | our) (good | old | dear | little | big | twin)? friend ,? Ref")
add("Ref", "(that | old | young | poor) Named", "Named (here | there)", "Named , (my | his | he) friend ,", cost=RIVAL)
add("Ref", "(my | his | he) twin? friend here?", meaning=m.PARTNER)
add("Ref", "middle (question | answer | one | person)", "(question | one | person) in middle", meaning=x.call("middle"))
add("Ref", "question (on | in) Ref", "(my | his | he | our) Named", cost=RIVAL)
add("Ref", "(one | person) (on | in | at | with) Named")
add("Ref", "he", "he he", "that (one | person)", "this person", meaning=m.PRONOUN)
add("Ref", "that", meaning=m.LAST_SPEAKER, cost=2 * UNUSUAL)
add("Ref", "you", meaning=m.LISTENER)
add(
    "Ref",
    "Named (one | person)?",
    "(question | answer | person | q | hash) (number | numbered | no | hash)? Tag",
    "Place (question | answer)",
)
add("Ref", "(number | no) Tag", cost=UNUSUAL)
add("Ref", "Place (one | person)?", "question Ref", cost=RIVAL)
add("Tag", "Named", "open Tag close")
add("Tag", "q Tag", cost=RIVAL)
add(
    "Answer",
    "answer chosen? (to | of | for | in | on | at) Ref",
    "(number | value | digit | letter) chosen? (in | at | for | on) Ref",
    "(Ref | Asked) 's (answer | letter | value)",
    "Whose own? (kind | truth value)",
    "(kind | truth value?) of Ref",
    "value of (Ref | Answer)",
    "letter that answers Ref",
)
add("Answer", "answer (to | of | for) Tag", cost=RIVAL)
add("Answer", "my own? answer", "its own answer", meaning=HERE)
add("Answer", "Ref 's", cost=2 * RIVAL)
add(
    "Answer",
    "(that | one) (of | for | to | in) (Ref | Tag)",
    "letter (that | which) (goes in | belong to) Ref",
    cost=RIVAL,
)
add("Answer", "answer here", meaning=HERE)
add("Answer", "this (number | value | letter)", "this same answer", meaning=HERE)
add("Answer", "its answer", meaning=ITS)
add("Member", "Ref", "Answer")
add("Said", "has? only? (say | said | is saying) (to? (you | me | us))?")
add("Member", "Whose (question | words)", "(question | words) of Named")
rule("Member", "Whatever Ref Said")(lambda _, who, __: who)
rule("Group", "Whatever Group Said")(lambda _, who, __: who)
add("Whatever", "(what | whatever | everything | anything | all | every words) that?")


@rule("Tag", "Num")
@rule("Place", "Nth")
def _numbered(number: int) -> Expression | None:
    return x.Numeral(number) if number > 0 else None


add("Backwards", "next to? last", "penultimate", "last but one", meaning=2)
add("Backwards", "Nth (to | from)? last", "Nth from (end | last)")


@rule("Search", "Backwards Singular")
def _nth_last(place: int, group: Expression = m.ANY_QUESTION) -> Expression:
    return x.call("nth_last_of", place, m.bound(group))


rule("Search", "Nth Singular (from | before) (end | last)")(_nth_last)
rule("Search", "Backwards one?", cost=RIVAL)(_nth_last)
rule("Search", "last Singular but Num")(lambda group, passed: _nth_last(passed + 1, group))


add("End", "first", "smallest numbered", meaning="first")
add("End", "last", "largest numbered", meaning="last")
add("End", "only", "one and only", meaning="only")


@rule("Search", "End Singular", "End (of | among) Group")
@rule("Search", "End Phrase", "End (that | which | to) Predicate", cost=RIVAL)
@rule("Search", "End Adjective", cost=UNUSUAL)
def _end_of(end: str, group: Expression) -> Expression:
    return m.over(f"{end}_of", group)


add("EndNumber", "smallest", meaning="first")
add("EndNumber", "largest", meaning="last")
rule("Search", "EndNumber question number Qualifier", "EndNumber number of (a | any) Singular")(_end_of)


@rule("Search", "very? Singular", cost=RIVAL)
def _the(group: Expression) -> Expression | Costly | None:
    """With a direction it is the nearest such question, and without one the only one."""
    end = m.nearest_end(group)
    if group == m.ANY_QUESTION:
        return None
    return _end_of(end, group) if end != "only" else Costly(_end_of(end, group), UNUSUAL)


rule("Search", "next (Phrase | (that | which | to) Predicate)", cost=UNUSUAL)(
    lambda *such: _end_of("first", m.both(LATER, *such))
)


@rule("Search", "nearest Singular", cost=RIVAL)
def _nearest(group: Expression) -> Expression | None:
    return None if m.nearest_end(group) == "only" else _end_of(m.nearest_end(group), group)


@rule("Search", "Where , End Singular")
def _end_of_those(place: Expression, end: str, group: Expression) -> Expression:
    return _end_of(end, m.both(place, group))


@rule("Search", "most recent Singular")
def _most_recent(group: Expression) -> Expression:
    return _end_of("last", group if m.nearest_end(group) == "last" else m.both(EARLIER, group))


add("Reversing", "(counting | reading | going | working | looking | starting)? (back | backwards | upwards | up)")
add("Reversing", "(counting | reading | going | working | looking | starting)? from (end | last)")


@rule("Search", "Reversing (from (end | last | Ref))? , first Singular")
def _first_backwards(_: bool, start: Expression | None, group: Expression) -> Expression:
    return _end_of("last", m.both(start and x.compare(IT, "<", start), group))


rule("Search", "first Singular (from | Reversing from) (end | last)")(lambda group, _: _end_of("last", group))


@rule("Search", "Nth Singular")
def _nth_of(place: int, group: Expression) -> Expression | None:
    return x.call("nth_of", place, m.bound(group)) if place > 1 and group != m.ANY_QUESTION else None


@rule("Ref", "Search")
def _fixed(search: Expression) -> Expression | None:
    return None if m.has(search, m.SHEET) else search


@rule("Found", "Search")
def _found(search: Expression) -> Expression | None:
    return search if m.has(search, m.SHEET) else None


add("Ref", "other", meaning=m.over("only_of", _OTHER), cost=UNUSUAL)
add("Place", "last", meaning=m.over("last_of", m.ANY_QUESTION), cost=RIVAL)
add("Ref", "next", meaning=x.arithmetic(HERE, "+", 1), cost=UNUSUAL)
add("Ref", "previous", meaning=x.arithmetic(HERE, "-", 1), cost=UNUSUAL)

# Nouns and their qualifiers

add("Singular", "question", "answer", "person", meaning=m.ANY_QUESTION)
add("Plural", "those", meaning=m.ANY_QUESTION)
add("Plural", "others", meaning=_OTHER, cost=UNUSUAL)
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
    return _nearest(m.both(side, _with_answer(letter), place))


rule("Search", "End Letter Where")(lambda end, letter, place: _end_of(end, m.both(_with_answer(letter), place)))


@rule("Singular", "Sort")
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
add("Adjective", "other", "remaining", meaning=_OTHER)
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

add("Group", "Plural", "these Plural", "answers chosen? (to | of | for | in) Group")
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
add("Group", "others", "rest (of (them | you))?", "my Num? friends", meaning=_OTHER)
add("Group", "them", meaning=THEY)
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


rule("Group", "(those | these | them) Num people?", cost=UNUSUAL + RIVAL)(lambda number: _so_many(number, _OTHER))
rule("Group", "Num of them", cost=UNUSUAL + RIVAL)(lambda number: _so_many(number, _OTHER))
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
