"""How often and where an answer occurs. A `Habit` is a condition on `LETTER`, which is that answer."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import IT, VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

_SOUGHT = x.Name("sought")
"""Stands for the condition that a question has the answer in hand."""
LETTER = x.Name("each letter")
_HAS_IT = x.compare(m.answer(IT), "==", VALUE)


def times_given(group: Expression | None = None, value: Expression = VALUE) -> Expression:
    return m.how_many(m.both(group, x.compare(m.answer(IT), "==", value)))


add("Letterwise", "answer", "answers", "letter", "letters")
add("Tallies", "(counts | frequencies | number) of", "number of times")
add(
    "Occurs",
    "appear (as (answer | answers))?",
    "is (used | chosen | marked) (as (answer | answers))?",
    "is answer",
    "(gets | get) (used | chosen)",
)
add(
    "Occur", "appear (as (answer | answers))?", "(used | chosen | marked) (as (answer | answers))?", "answer", "correct"
)
add("Often", "Amount (time | times)")
add("Often", "not even? once", meaning=m.equal_to(0))
rule("Often", "(exactly | only | Relation)? once")(lambda relation: x.compare(VALUE, relation or "==", 1))
rule("Often", "(exactly | only | Relation)? twice")(lambda relation: x.compare(VALUE, relation or "==", 2))
rule("Often", "(exactly | only | Relation)? thrice")(lambda relation: x.compare(VALUE, relation or "==", 3))
add("Often", "once or more", meaning=x.compare(VALUE, ">=", 1))
add("Often", "twice or more", meaning=x.compare(VALUE, ">=", 2))
rule("Often", "Num times or more")(lambda least: x.compare(VALUE, ">=", least))
add("Often", "once or twice", meaning=x.compare(VALUE, "in", x.items([1, 2])))
add("Often", "not at all", "never", meaning=m.equal_to(0))
rule("Clause", "Often is answer Test")(lambda amount, test: m.counted(amount, m.how_many(m.answered(test))))
add("Often", "this many times", "how (often | frequently)", meaning=m.equal_to(m.VALUE_GAP))


@rule("Habit", "Occurs Often Where?", "(appear | is) (as | for)? answer to Amount Noun", "is answer to Amount of Group")
def _so_often(*parts: Expression | None) -> Expression:
    amount, group = parts[-2:]
    assert amount
    return m.counted(amount, times_given(group, LETTER), m.how_many(m.both(group)))


@rule("Habit", "Occurs Where Often")
def _there_so_often(_: bool, group: Expression, amount: Expression) -> Expression:
    return _so_often(amount, group)


add(
    "AsOften",
    "(exactly | only)? as (often | frequently | common | many times) as",
    "same number of times as",
    meaning="==",
)
add("AsOften", "more (often | frequently | common | times) than", meaning=">")
add("AsOften", "less (often | frequently | common | times) than", meaning="<")
add("AsOften", "at least as (often | frequently | many times) as", meaning=">=")


@rule("Habit", "(Occurs | is) AsOften Value (does | is)?")
def _as_often(_: bool | None, relation: x.Relation, other: Expression) -> Expression:
    return x.compare(times_given(None, LETTER), relation, times_given(None, other))


@rule(
    "Habit", "Occurs (twice | two times) (in row | running | consecutively)", "is answer to two consecutive questions"
)
def _twice_running(*_: bool | None) -> Expression:
    has_it = [x.compare(m.answer(question), "==", LETTER) for question in (IT, x.arithmetic(IT, "+", 1))]
    return x.compare(m.how_many(m.both(*has_it)), ">=", 1)


add("Habit", "is repeated", "repeats", meaning=x.compare(times_given(None, LETTER), ">", 1))
add(
    "Habit",
    "(appear | is used | is chosen) nowhere else",
    "is not repeated",
    meaning=x.compare(times_given(None, LETTER), "==", 1),
)
rule("Habit", "is not answer to any of? (Group | Singular)")(
    lambda *group: x.compare(times_given(m.both(*group), LETTER), "==", 0)
)
rule("Habit", "appear more than Letter does?")(lambda other: _as_often(None, ">", other))
rule("Habit", "appear less than Letter does?")(lambda other: _as_often(None, "<", other))

# Where something occurs

add(
    "Nowhere",
    "(does | has)? (not | never) (appear | come) (as (answer | answers))? (at all | anywhere)?",
    "appear nowhere",
)
add("Nowhere", "is (not | never) (used | chosen | answer) (as answer)? (at all | anywhere)?", "does not exist")
add("Nowhere", "(does not appear as | is not) answer to any (question | of questions)")
add("Nowhere", "is (missing | absent | unused) (from (answers | quiz))?", "(goes | remains) unused", "is never correct")


@rule("Spot", "Where")
def _somewhere(place: Expression) -> Expression:
    return m.over("some", place, _SOUGHT)


rule("Spots", "Spot")(lambda spot: spot)
rule("Spots", "both? Spot ,? (and | but) also? Spot")(m.both)
rule("Spots", "Spot ,? (and | but) not Spot")(lambda first, second: m.both(first, x.Not(second)))
rule("Spots", "neither Spot nor Spot")(lambda *spots: x.Not(x.any_of(spots)))
rule("Spots", "either? Spot or Spot")(lambda *spots: x.any_of(spots))
rule("Spots", "only Where", "Where only")(lambda place: m.both(_somewhere(place), x.Not(_somewhere(x.Not(place)))))
add("Whereabouts", "(appear | come | is found | is used) (as answer)? Spots")
add(
    "Whereabouts",
    "(appear | is used | is chosen | is answer) (as answer)? (somewhere | at all)?",
    meaning=_somewhere(m.ANY_QUESTION),
    cost=RIVAL,
)
rule("Whereabouts", "Nowhere Where?")(lambda _, place: x.Not(_somewhere(m.both(place))))
rule("Habit", "Whereabouts")(lambda said: m.put(said, _SOUGHT, m.bound(m.put(_HAS_IT, VALUE, LETTER))))


@rule("Clause", "Noun Whereabouts")
def _such_a_question(group: Expression, said: Expression) -> Expression | None:
    return m.put(said, _SOUGHT, m.bound(group)) if m.has(group, m.SHEET) else None


# Clauses

add("Thing", "Value", "answer of? (Letter | Figure)")


@rule("Clause", "Thing Habit", "does Thing Habit")
def _has_habit(value: Expression, habit: Expression) -> Expression:
    return m.put(habit, LETTER, value)


rule("Clause", "(answer | letter | number) (that | which) Habit is Value")(
    lambda habit, value: _has_habit(value, habit)
)
rule("Sentence", "(answer | letter) (that | which) Habit")(lambda habit: _has_habit(m.VALUE_GAP, habit))
rule("Participle", "(used | chosen | appearing) (as (answer | answers))? Often Where?")(_so_often)
add(
    "Participle",
    "(never | not) (used | chosen | appearing) (as answer)?",
    "missing",
    "unused",
    meaning=x.compare(times_given(None, LETTER), "==", 0),
)
rule("Clause", "(answer | letter) Participle is Value")(lambda habit, value: _has_habit(value, habit))
rule("Clause", "is Thing Participle", "(has | will) Thing Habit")(_has_habit)
add("Participle", "repeated", meaning=x.compare(times_given(None, LETTER), ">", 1))
rule("Clause", "is Thing ever Occur")(lambda value, _: x.compare(times_given(None, value), ">=", 1))


@rule(
    "Clause",
    "(only | one) (answer | letter) (that | which) Habit is Value",
    "(only | one) (answer | letter) Participle is Value",
)
def the_only_letter(habit: Expression, value: Expression) -> Expression:
    return m.both(_has_habit(value, habit), x.compare(_letters_that(habit), "==", 1))


@rule("Clause", "Often (does | is | has | will) Thing is? Occur Where?")
@rule("Clause", "Often Thing Occurs Where?", cost=2 * UNUSUAL)
def _how_often(amount: Expression, value: Expression, _: bool, place: Expression | None) -> Expression:
    return m.counted(amount, times_given(place, value))


rule("Clause", "Often YouChoose Thing Where?")(lambda often, _, value, place: _how_often(often, value, True, place))
rule("Clause", "Often does Holder (has | contain) Thing")(
    lambda often, place, value: _how_often(often, value, True, place)
)
rule("Measure", "number of times that? YouChoose Thing Where?")(lambda _, value, place: times_given(place, value))
rule("Measure", "number of times that? Thing is? Occur Where?")(lambda value, _, place: times_given(place, value))
rule("Measure", "(number of (occurrences | appearances) | frequency) of Thing Where?")(
    lambda value, place: times_given(place, value)
)


@rule("Measure", "number of different? (letters | options | values | numbers) (that | which) Habit")
@rule(
    "Measure",
    "number of different? (letters | options | values) Participle",
    "number of Participle (letters | options)",
)
def _letters_that(habit: Expression) -> Expression:
    return x.call("values_that", habit)


add(
    "Alphabet", "(five | four | three | six)? (letters | options) (Letter (to | through | hyphen | -) Letter | Values)?"
)


@rule("Clause", "Amount (letter | letters | option | options) Habit")
@rule("Clause", "Amount different? (answer | answers | number | numbers | value | values) Habit", cost=2 * UNUSUAL)
def _some_letters(amount: Expression, habit: Expression) -> Expression:
    return m.counted(amount, _letters_that(habit), x.call("len", m.LETTERS))


rule("Clause", "Amount of? Alphabet Habit")(lambda amount, _, habit: _some_letters(amount, habit))
rule("Clause", "is (every | each) letter Participle", "does (every | each) letter Habit")(
    lambda habit: _some_letters(m.ALL, habit)
)
rule("Clause", "Amount of? (numbers | integers | digits | values) from? Num (to | through | hyphen | -) Num Habit")(
    lambda amount, low, high, habit: m.counted(
        amount, x.call("count", x.Each(habit, LETTER.id, x.call("span", low, high)))
    )
)
rule("Clause", "there is Amount (letter | letters) (that | which) Habit")(_some_letters)
rule("Clause", "there is (a | some) letter (that | which) Habit", "does? (a | some | any) letter Habit")(
    lambda habit: _some_letters(m.SOME, habit)
)
add("Variety", "(different | distinct | unique) (letters | answers | values | numbers | answer letters)")
add("Variety", "letters", cost=RIVAL)
add("InUse", "(that | which)? is? (used | chosen | appear | appearing | there) (as (answer | answers))?")
rule("Measure", "number of Variety InUse? Where?")(lambda *parts: m.over("variety_of", m.both(parts[-1])))


@rule("Clause", "Amount Variety InUse Where?")
@rule("Stock", "Amount Variety InUse? Where?")
def _so_varied(amount: Expression, _: bool, __: bool | None, place: Expression | None) -> Expression | None:
    return None if amount == m.ALL else m.counted(amount, m.over("variety_of", m.both(place)))


rule("Clause", "Amount Variety does Holder (has | contain | take)")(
    lambda amount, _, group: _so_varied(amount, True, None, group)
)
rule("Clause", "Amount Variety YouChoose")(lambda amount, *_: _so_varied(amount, True, None, None))


@rule(
    "Search",
    "End (time | place | question where | question in which) that? Thing (appear | is (answer | used | chosen))"
    " (as answer)?",
)
@rule("Search", "End (occurrence | appearance | instance | use) of Thing", "End Letter")
def _occurrence(end: str, value: Expression) -> Expression:
    return m.over(f"{end}_of", x.compare(m.answer(IT), "==", value))


rule(
    "Clause",
    "(where | when | (in | at) which question) (does | is) Thing End (appear | used | chosen | answer)",
    "(where | when | (in | at) which question) does Thing appear for End time",
)(lambda value, end: x.call("is_at", _occurrence(end, value), m.QUESTION_GAP))
rule(
    "Clause",
    "Thing End appear (as answer)? (at | in | to) Position",
    "Thing is End (used | chosen | answer) (as answer)? (at | in | to | for) Position",
    "Thing make its End appearance (at | in) Position",
    "Thing (appear | is (answer | used | chosen)) for End time (at | in) Position",
)(lambda value, end, at: x.call("is_at", _occurrence(end, value), at))
rule(
    "Clause",
    "(letters | answers)? Thing and Thing (Occurs | is) (equally (often | common | frequently) | same number of times)",
)(lambda first, second, _: x.compare(times_given(None, first), "==", times_given(None, second)))


rule(
    "Clause",
    "(letters | answers)? Letter and Letter (is both | both) Habit",
    "(letters | answers)? Letter and Letter is both Participle",
)(lambda first, second, habit: m.both(_has_habit(first, habit), _has_habit(second, habit)))
rule("Clause", "Plural (is | appear) AsOften Plural")(
    lambda first, relation, second: x.compare(m.how_many(first), relation, m.how_many(second))
)
rule("Clause", "is Truth more common answer?", "Truth is more common answer?")(
    lambda truth: x.compare(times_given(None, truth), ">", times_given(None, x.Truth(truth != x.Truth(True))))
)
