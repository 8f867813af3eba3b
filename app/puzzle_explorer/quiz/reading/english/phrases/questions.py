"""Which one question or person is meant. `Ref` is one that is fixed, and `Found` one that depends on the answers."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.grammar import Costly
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.discourse import ITS
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT
from puzzle_explorer.quiz.reading.english.phrases.places import EARLIER, LATER, OTHER
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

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
add("Ref", "question made? (on | in) Ref", "(my | his | he | our) Named", cost=RIVAL)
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
def end_of(end: str, group: Expression) -> Expression:
    return m.over(f"{end}_of", group)


add("EndNumber", "smallest", meaning="first")
add("EndNumber", "largest", meaning="last")
rule("Search", "EndNumber question number Qualifier", "EndNumber number of (a | any) Singular")(end_of)


@rule("Search", "very? Singular", cost=RIVAL)
def _the(group: Expression) -> Expression | Costly | None:
    """With a direction it is the nearest such question, and without one the only one."""
    end = m.nearest_end(group)
    if group == m.ANY_QUESTION:
        return None
    return end_of(end, group) if end != "only" else Costly(end_of(end, group), UNUSUAL)


rule("Search", "next (Phrase | (that | which | to) Predicate)", cost=UNUSUAL)(
    lambda *such: end_of("first", m.both(LATER, *such))
)


@rule("Search", "nearest Singular", cost=RIVAL)
def nearest(group: Expression) -> Expression | None:
    return None if m.nearest_end(group) == "only" else end_of(m.nearest_end(group), group)


@rule("Search", "Where , End Singular")
def _end_of_those(place: Expression, end: str, group: Expression) -> Expression:
    return end_of(end, m.both(place, group))


@rule("Search", "most recent Singular")
def _most_recent(group: Expression) -> Expression:
    return end_of("last", group if m.nearest_end(group) == "last" else m.both(EARLIER, group))


add("Reversing", "(counting | reading | going | working | looking | starting)? (back | backwards | upwards | up)")
add("Reversing", "(counting | reading | going | working | looking | starting)? from (end | last)")


@rule("Search", "Reversing (from (end | last | Ref))? , first Singular")
def _first_backwards(_: bool, start: Expression | None, group: Expression) -> Expression:
    return end_of("last", m.both(start and x.compare(IT, "<", start), group))


rule("Search", "first Singular (from | Reversing from) (end | last)")(lambda group, _: end_of("last", group))


@rule("Search", "Nth Singular")
def _nth_of(place: int, group: Expression) -> Expression | None:
    return x.call("nth_of", place, m.bound(group)) if place > 1 and group != m.ANY_QUESTION else None


@rule("Ref", "Search")
def _fixed(search: Expression) -> Expression | None:
    return None if m.has(search, m.SHEET) else search


@rule("Found", "Search")
def _found(search: Expression) -> Expression | None:
    return search if m.has(search, m.SHEET) else None


add("Ref", "other", meaning=m.over("only_of", OTHER), cost=UNUSUAL)
add("Place", "last", meaning=m.over("last_of", m.ANY_QUESTION), cost=RIVAL)
add("Ref", "next", meaning=x.arithmetic(HERE, "+", 1), cost=UNUSUAL)
add("Ref", "previous", meaning=x.arithmetic(HERE, "-", 1), cost=UNUSUAL)
