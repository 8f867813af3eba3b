"""How often and where an answer occurs. A `Habit` is a condition on `_LETTER`, which is that answer."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import IT, VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

_SOUGHT = x.Name("sought")
"""Stands for the condition that a question has the answer in hand."""
_LETTER = x.Name("each letter")
_HAS_IT = x.compare(m.answer(IT), "==", VALUE)


def _tally(group: Expression | None = None, value: Expression = VALUE) -> Expression:
    return m.how_many(m.both(group, x.compare(m.answer(IT), "==", value)))


def _over_letters(name: str, element: Expression) -> Expression:
    return x.call(name, x.Each(m.put(element, VALUE, _LETTER), _LETTER.id, m.LETTERS))


add("Letterwise", "answer", "answers", "letter", "letters")
add("Tallies", "(counts | frequencies | number) of", "number of times")
add("Occurs", "appear (as (answer | answers))?", "is (used | chosen) (as (answer | answers))?", "is answer")
add("Occur", "appear (as (answer | answers))?", "(used | chosen) (as (answer | answers))?", "answer")
add("Often", "Amount (time | times)")
rule("Often", "(exactly | only | Relation)? once")(lambda relation: x.compare(VALUE, relation or "==", 1))
rule("Often", "(exactly | only | Relation)? twice")(lambda relation: x.compare(VALUE, relation or "==", 2))
rule("Clause", "Often is answer Test")(lambda amount, test: m.counted(amount, m.how_many(m.answered(test))))
add("Often", "this many times", "how (often | frequently)", meaning=m.equal_to(m.VALUE_GAP))


@rule("Habit", "Occurs Often Where?", "(appear | is) (as | for)? answer to Amount Noun", "is answer to Amount of Group")
def _so_often(*parts: Expression | None) -> Expression:
    amount, group = parts[-2:]
    assert amount
    return m.counted(amount, _tally(group, _LETTER), m.how_many(m.both(group)))


@rule("Habit", "Occurs Where Often")
def _there_so_often(_: bool, group: Expression, amount: Expression) -> Expression:
    return _so_often(amount, group)


add("Extremely", "most (common | often | frequently | times)?", "commonest", meaning="max")
add("Extremely", "(least | fewest) (common | often | frequently | times)?", "rarest", meaning="min")
add("Commonest", "Extremely (used | chosen | appearing)? (answer | letter | answer letter)")
add("Commonest", "(answer | letter) (that | which)? (is? (used | chosen) | appear | appearing | is answer) Extremely")


@rule("Habit", "(appear | is (used | chosen | answer)?) Extremely", "is Commonest", "is answer to Extremely questions")
def _extreme(name: str) -> Expression:
    return x.call("extreme", name, _LETTER)


add(
    "AsOften",
    "(exactly | only)? as (often | frequently | common | many times) as",
    "same number of times as",
    meaning="==",
)
add("AsOften", "more (often | frequently | common | times) than", meaning=">")
add("AsOften", "less (often | frequently | common | times) than", meaning="<")
add("AsOften", "at least as (often | frequently | many times) as", meaning=">=")


@rule("Habit", "(Occurs | is) AsOften Value does?")
def _as_often(_: bool | None, relation: x.Relation, other: Expression) -> Expression:
    return x.compare(_tally(None, _LETTER), relation, _tally(None, other))


rule("Habit", "appear more than Letter does?")(lambda other: _as_often(None, ">", other))
rule("Habit", "appear less than Letter does?")(lambda other: _as_often(None, "<", other))

# Where something occurs

add("Nowhere", "does? (not | never) (appear | come) (as answer)? (at all | anywhere)?", "appear nowhere")
add("Nowhere", "is (not | never) (used | chosen | answer) (as answer)? (at all | anywhere)?", "does not exist")
add("Nowhere", "(does not appear as | is not) answer to any (question | of questions)")
add("Nowhere", "is (missing | absent | unused)")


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
add("Whereabouts", "appear (as answer)? (somewhere | at all)?", meaning=_somewhere(m.ANY_QUESTION), cost=RIVAL)
rule("Whereabouts", "Nowhere Where?")(lambda _, place: x.Not(_somewhere(m.both(place))))
rule("Habit", "Whereabouts")(lambda said: m.put(said, _SOUGHT, m.bound(m.put(_HAS_IT, VALUE, _LETTER))))


@rule("Clause", "Noun Whereabouts")
def _such_a_question(group: Expression, said: Expression) -> Expression | None:
    return m.put(said, _SOUGHT, m.bound(group)) if m.has(group, m.SHEET) else None


# Clauses

add("Thing", "Value", "answer (Letter | Figure)")


@rule("Clause", "Thing Habit", "does Thing Habit")
def _has_habit(value: Expression, habit: Expression) -> Expression:
    return m.put(habit, _LETTER, value)


rule("Clause", "(answer | letter) (that | which) Habit is Value")(lambda habit, value: _has_habit(value, habit))
rule("Clause", "Commonest is Value")(lambda name, value: _has_habit(value, _extreme(name)))
rule("Clause", "is Thing Commonest")(lambda value, name: _has_habit(value, _extreme(name)))
rule("Clause", "which is Commonest")(lambda name: _has_habit(m.VALUE_GAP, _extreme(name)))
rule("Sentence", "Commonest")(lambda name: _has_habit(m.VALUE_GAP, _extreme(name)))


@rule("Clause", "only (answer | letter) (that | which) Habit is Value")
def _the_only_letter(habit: Expression, value: Expression) -> Expression:
    return m.both(_has_habit(value, habit), x.compare(_letters_that(habit), "==", 1))


@rule("Clause", "Often (does | is | has) Thing is? Occur Where?")
def _how_often(amount: Expression, value: Expression, _: bool, place: Expression | None) -> Expression:
    return m.counted(amount, _tally(place, value))


rule("Measure", "number of times that? Thing is? Occur Where?")(lambda value, _, place: _tally(place, value))
rule("Measure", "(number of (occurrences | appearances) | frequency) of Thing")(lambda value: _tally(None, value))


@rule("Frequency", "Commonest")
def _extreme_tally(name: str) -> Expression:
    return _over_letters(name, x.call("count", m.SHEET, VALUE))


add("Measure", "(frequency | count) of Frequency", "number of times Frequency (appear | is used | is chosen)")
rule("Clause", "Often (does | is) Frequency Occur")(lambda amount, tally, _: m.counted(amount, tally))
rule("Clause", "Frequency Occurs Often")(lambda tally, _, amount: m.counted(amount, tally))


@rule(
    "Measure",
    "difference between Tallies Extremely Letterwise? and Extremely Letterwise appear?",
)
def _spread(_tallies: bool, first: str, _: bool | None, second: str, __: bool) -> Expression | None:
    return x.arithmetic(_extreme_tally("max"), "-", _extreme_tally("min")) if first != second else None


@rule("Measure", "number of different? letters (that | which) Habit")
def _letters_that(habit: Expression) -> Expression:
    return x.call("count", x.Each(habit, _LETTER.id, m.LETTERS))


@rule("Clause", "Amount (of Num?)? (letter | letters) Habit")
@rule("Clause", "Amount (of Num?)? (answer | answers) Habit", cost=2 * UNUSUAL)
def _some_letters(amount: Expression, _size: int | None, habit: Expression) -> Expression:
    return m.counted(amount, _letters_that(habit), x.call("len", m.LETTERS))


add("Variety", "(different | distinct | unique) (letters | answers | values | numbers | answer letters)")
add("Variety", "letters", cost=RIVAL)
add("InUse", "(that | which)? is? (used | chosen | appear | appearing | there) (as (answer | answers))?")
rule("Measure", "number of Variety InUse? Where?")(lambda *parts: m.over("variety_of", m.both(parts[-1])))


@rule("Clause", "Amount Variety InUse Where?", "there is Amount Variety InUse? Where?")
def _so_varied(amount: Expression, _: bool, __: bool | None, place: Expression | None) -> Expression | None:
    return None if amount == m.ALL else m.counted(amount, m.over("variety_of", m.both(place)))


@rule("Search", "End (occurrence | appearance | time) of? Thing appear?", "End Letter")
def _occurrence(end: str, value: Expression) -> Expression:
    return m.over(f"{end}_of", x.compare(m.answer(IT), "==", value))


rule("Clause", "(where | (in | at) which question) does Thing End appear")(
    lambda value, end: x.call("is_at", _occurrence(end, value), m.QUESTION_GAP)
)
rule("Clause", "Thing End appear (at | in) Position")(
    lambda value, end, at: x.call("is_at", _occurrence(end, value), at)
)
rule("Clause", "Thing and Thing (Occurs | is) (equally (often | common | frequently) | same number of times)")(
    lambda first, second, _: x.compare(_tally(None, first), "==", _tally(None, second))
)


@rule("Clause", "how many more times does (Thing | Frequency) appear than (Thing | Extremely Letterwise?)")
def _how_many_more(
    first: Expression | None, tally: Expression | None, second: Expression | None, name: str | None, _: bool | None
) -> Expression:
    more = _tally(None, first) if first else m.both(tally)
    fewer = _tally(None, second) if second else _extreme_tally(str(name))
    return x.compare(x.arithmetic(more, "-", fewer), "==", m.VALUE_GAP)
