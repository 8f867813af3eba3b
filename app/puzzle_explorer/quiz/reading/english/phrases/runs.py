"""Questions in a row. A `Run` is a condition on the number of the first of them."""

from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import IT, THEM, VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

_LONGEST = 6
_ALIKE = m.over("alike", THEM)


class Run(NamedTuple):
    length: int
    condition: Expression


def _members(length: int) -> list[Expression]:
    return [IT, *(x.arithmetic(IT, "+", step) for step in range(1, length))]


def _of_each(condition: Expression, length: int) -> Expression:
    return m.both(*(m.put(condition, IT, member) for member in _members(length)))


@rule("Row", "Num (consecutive Plural | Plural (in row | in succession | running | consecutive))")
@rule("Row", "run of (at least)? Num (consecutive Plural | Plural)")
def _row(length: int, *nouns: Expression | None) -> Run | None:
    if not 2 <= length <= _LONGEST:
        return None
    return Run(length, _of_each(m.both(*nouns), length))


@rule("Row", "(pair | pairs) of consecutive Plural", "consecutive (pair | pairs) (of Plural)?")
@rule("Row", "consecutive Plural", cost=UNUSUAL)
def _pair(noun: Expression | None) -> Run | None:
    return _row(2, noun)


rule("Row", "Num Adjective consecutive Plural")(lambda length, such, noun: _row(length, such, noun))


@rule(
    "Row",
    "(pair | pairs | two) of? ((same | equal | matching) consecutive | consecutive (same | equal | matching)) Plural",
)
def _identical_pair(noun: Expression) -> Run | None:
    pair = _pair(noun)
    return pair and _with(pair, _ALIKE)


@rule(
    "Run",
    "Row with Sharing",
    "Row (that | which | to) Collective",
    "Row whose answers Collective",
    "Row having Sharing",
)
def _with(run: Run, collective: Expression) -> Run | None:
    first, *others = map(m.answer, _members(run.length))
    alike = x.all_of(x.compare(first, "==", other) for other in others)
    if collective == _ALIKE:
        return Run(run.length, m.both(run.condition, alike))
    is_unlike = run.length == 2 and collective in (m.over("distinct", THEM), x.Not(_ALIKE))
    return Run(2, m.both(run.condition, x.Not(alike))) if is_unlike else None


@rule(
    "Run", "Row Phrase", "Row (that | which) (both | all)? Predicate", "Row (that | which) is (both | all) Complement"
)
def _each(run: Run, predicate: Expression) -> Run:
    return Run(run.length, m.both(run.condition, _of_each(predicate, run.length)))


rule(
    "Run",
    "Num (same | equal | matching) (consecutive Plural | Plural in row)",
    "Num consecutive (same | equal | matching) Plural",
)(lambda length, *nouns: (row := _row(length, *nouns)) and _with(row, _ALIKE))


@rule("Run", "Row")
def _already_said(run: Run) -> Run | None:
    return run if m.has(run.condition, m.SHEET) else None


rule("Run", "times that? Row Collective")(_with)


@rule("Measure", "number of Run")
def _how_many(run: Run) -> Expression:
    return m.how_many(run.condition)


@rule("Stock", "Amount? Run")
@rule("Clause", "Amount Run (is there | exist | appear)")
def _there_are(amount: Expression | None, run: Run | None) -> Expression | None:
    return run and m.counted(amount or m.SOME, _how_many(run))


rule("Stock", "at least Run")(lambda run: _there_are(None, run))
rule("Clause", "(at least | does any?)? Row Collective", "is any? Row Together")(
    lambda row, collective: _there_are(None, _with(row, collective))
)
rule("Clause", "(at least)? Row Predicate", "(at least)? Row is (both | all) Complement")(
    lambda row, predicate: _there_are(None, _each(row, predicate))
)
rule("Clause", "Amount Row Collective")(lambda amount, row, collective: _there_are(amount, _with(row, collective)))
rule("Clause", "Amount Row Predicate", "Amount Row is (both | all) Complement")(
    lambda amount, row, predicate: _there_are(amount, _each(row, predicate))
)
rule("Clause", "Often does Row Collective")(lambda often, row, collective: _there_are(often, _with(row, collective)))
add("InRow", "consecutive", "(next | consecutive) to (each other | one another)", "in row", "neighbours")
rule("Clause", "(some | any | at least)? two Plural (is | appear | come) InRow", "is any two Plural InRow")(
    lambda noun, _: _there_are(None, _already_said(Run(2, _of_each(noun, 2))))
)
rule(
    "Clause",
    "no two Plural (is | appear | come | stand) InRow",
    "two Plural (is never | never (appear | come | stand)) InRow",
)(lambda noun, _: _there_are(m.NONE, _already_said(Run(2, _of_each(noun, 2)))))

_REPEAT = Run(2, x.compare(m.answer(IT), "==", m.answer(x.arithmetic(IT, "+", 1))))
_CHANGE = Run(2, x.Not(_REPEAT.condition))
add(
    "Turn",
    "(answer | letter | answers) (change | differ) (from one (question | answer) to next | between consecutive"
    " questions)?",
    meaning=_CHANGE,
)
add("Turn", "(same | a | an | any)? (answer | letter) (appear | is? (used | chosen)) twice in row", meaning=_REPEAT)
add("Turn", "(answer | letter) is? (immediately repeated | repeated (immediately | in row))", meaning=_REPEAT)
add("Run", "times that? Turn")
rule("Clause", "Often (does | is) Turn")(_there_are)
rule("Clause", "Turn Often")(lambda turn, often: _there_are(often, turn))
rule(
    "Clause",
    "no (answer | letter) (appear | is (used | chosen)) twice in row",
    "(Plural | true and false Plural) alternate (between? true and false)?",
)(lambda *_: _there_are(m.NONE, _REPEAT))
rule("Clause", "Often is (a | an)? Letter Phrase")(
    lambda often, letter, such: m.counted(often, m.how_many(m.both(m.answered(m.equal_to(letter)), such)))
)
rule("Clause", "End Run begin (at | with | in) Position")(
    lambda end, run, start: x.call("is_at", m.over(f"{end}_of", run.condition), start)
)


@rule("Clause", "End? Run is Group")
def _is_at(end: str | None, run: Run | None, group: Expression) -> Expression | None:
    if not run:
        return None
    start = x.call("start_of", run.length, m.bound(group))
    return (
        x.compare(m.over(f"{end}_of", run.condition), "==", start)
        if end
        else x.call("starts", m.bound(run.condition), start)
    )


rule("Clause", "(which | what) is End? Run")(lambda end, run: _is_at(end, run, m.GROUP_GAP))
rule("Clause", "Group is End Run")(lambda group, end, run: _is_at(end, run, group))
rule("Clause", "which Row Collective")(lambda row, collective: _is_at(None, _with(row, collective), m.GROUP_GAP))
rule("Sentence", "End Run")(lambda end, run: _is_at(end, run, m.GROUP_GAP))

add("Streak", "longest (unbroken | consecutive)? run of consecutive?")


@rule(
    "Longest",
    "Streak (same | equal | matching | repeated | one | single | any one) consecutive?"
    " (answers | answer | letters | letter) (in row)?",
)
@rule(
    "Longest", "Streak (questions | answers) (with | that has | that share | sharing) (same | equal) (answer | answers)"
)
def _longest_alike(_: bool) -> Expression:
    return x.call("longest_run")


add(
    "Longest",
    "largest number of consecutive (questions (with | that has | that share) same answer | same answers)",
    meaning=x.call("longest_run"),
)


@rule("Longest", "Streak Plural (in row)?")
def _longest_such(_: bool, group: Expression) -> Expression | None:
    return m.over("longest_run", group) if m.has(group, m.SHEET) else None


add("Measure", "(length of)? Longest")
rule("Clause", "how long is Longest")(lambda length: x.compare(length, "==", m.VALUE_GAP))
rule("Clause", "Longest has length of? Test", "Longest is Test (questions | answers)? long")(
    lambda length, test: m.put(test, VALUE, length)
)
