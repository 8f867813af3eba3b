"""What is said of a whole group. `Together` follows "is", `Sharing` follows "have", and `Collective` has its verb."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import THEM, VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR

rule, add = GRAMMAR.rule, GRAMMAR.add

_ALIKE, _DISTINCT = m.over("alike", THEM), m.over("distinct", THEM)

add(
    "Together",
    "(all | both)? (of | from | in | on)? (same | identical | one) Kind? (as (each other | one another))?",
    "(two | all)? of a kind",
    "birds of feather",
    "cut from same cloth",
    "(all | both)? (alike | equal | logically? equivalent)",
    meaning=_ALIKE,
)
add(
    "Together",
    "all? (of | from | in | on)? (two? different | distinct | opposite | opposing) Kind?"
    " (from (each other | one another))?",
    meaning=_DISTINCT,
)
add("Together", "true or false together", meaning=_ALIKE)
add("Collective", "stand or stand together", meaning=_ALIKE)
add(
    "Together",
    "as different as (can is | night and day)",
    "poles apart",
    "opposites",
    "unequal",
    "unlike",
    meaning=_DISTINCT,
)
add("Sharing", "all? (same | identical | matching | equal) Kind", "Kind in common", meaning=_ALIKE)
add("Sharing", "all? (different | distinct | opposite) Kind", meaning=_DISTINCT)
add("Collective", "(all | both)? (match | agree | share (answer | kind)) (in Kind | with each other)?", meaning=_ALIKE)
add(
    "Collective",
    "all? (differ | disagree) (in Kind | (from | with) each other)?",
    "contradict each other",
    "say opposite things",
    meaning=_DISTINCT,
)
rule("Collective", "(does Not | never) (match | agree | share answer) (in Kind | with each other)?")(
    lambda *_: x.Not(_ALIKE)
)
add("Together", "in alphabetical order", "in non decreasing order", meaning=m.over("sorted", THEM))
add("Together", "strictly? increasing", "in strictly? increasing order", meaning=m.over("rising", THEM))
add("Together", "strictly? decreasing", "in strictly? decreasing order", meaning=m.over("falling", THEM))


@rule("Together", "(exactly? Num | how (far | many)) (letter | letters | places | place)? apart")
def _apart(distance: int | None) -> Expression:
    return x.compare(m.over("distance_of", THEM), "==", m.VALUE_GAP if distance is None else distance)


rule("Together", "Relation Num (letter | letters | places | place)? apart")(
    lambda relation, distance: x.compare(m.over("distance_of", THEM), relation, distance)
)
rule("Collective", "differ by Test (letter | letters | place | places)?")(
    lambda test: m.put(test, VALUE, m.over("distance_of", THEM))
)
add("Together", "(consecutive | next to each other | neighbours) letters?", meaning=_apart(1))
rule("Collective", "(multiply to | has product of?) Test")(lambda test: m.put(test, VALUE, m.over("product_of", THEM)))
rule("Collective", "(add up | sum | total) to? Test")(lambda test: m.put(test, VALUE, m.over("sum_of", THEM)))


@rule(
    "Collective",
    "(all | both)? is Not? Together",
    "(does Not)? (all | both)? (has | share | belong to | come from | would choose | choose) Sharing",
)
@rule("Collective", "(does Not)? has (answers | letters | values) ((that | which) is)? Together")
@rule("Collective", "(does Not)? has (answers | letters | values) (that | which) Collective")
def _collective(is_denied: bool | None, together: Expression) -> Expression:
    return m.denied(together, is_denied)


@rule("Collective", "is Not (both | all) Complement", "(does | can) Not (both | all) Predicate")
def _not_all(_denied: bool, complement: Expression) -> Expression:
    return x.Not(m.over("every", THEM, complement))


@rule("Collective", "is either? (both | all) Test ,? or (both | all) Test")
def _all_one_or_all_another(*tests: Expression) -> Expression:
    return x.any_of(m.over("every", THEM, m.answered(test)) for test in tests)
