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


@rule("Row", "Num (consecutive Plural | Plural in row)")
def _row(length: int, *nouns: Expression | None) -> Run | None:
    if not 2 <= length <= _LONGEST:
        return None
    noun = m.both(*nouns)
    return Run(length, m.both(*(m.put(noun, IT, member) for member in _members(length))))


@rule("Row", "(pair | pairs) of consecutive Plural", "consecutive (pair | pairs) (of Plural)?")
@rule("Row", "consecutive Plural", cost=UNUSUAL)
def _pair(noun: Expression | None) -> Run | None:
    return _row(2, noun)


@rule("Row", "(pair | pairs | two) of? (identical consecutive | consecutive identical) Plural")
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
    return Run(run.length, m.both(run.condition, *(m.put(predicate, IT, member) for member in _members(run.length))))


@rule("Run", "Row")
def _already_said(run: Run) -> Run | None:
    return run if m.has(run.condition, m.SHEET) else None


rule("Run", "times that? Row Collective")(_with)


@rule("Measure", "number of Run")
def _how_many(run: Run) -> Expression:
    return m.how_many(run.condition)


@rule("Clause", "(there (is | exist) | is there) Amount? Run", "Amount Run is there")
def _there_are(amount: Expression | None, run: Run | None) -> Expression | None:
    return run and m.counted(amount or m.SOME, _how_many(run))


rule("Clause", "(there (is | exist) | is there) at least Run")(lambda run: _there_are(None, run))
rule("Clause", "at least Row Collective")(lambda row, collective: _there_are(None, _with(row, collective)))
rule("Clause", "(at least)? Row Predicate", "(at least)? Row is (both | all) Complement")(
    lambda row, predicate: _there_are(None, _each(row, predicate))
)
rule("Clause", "Amount Row Collective")(lambda amount, row, collective: _there_are(amount, _with(row, collective)))
rule("Clause", "Amount Row Predicate", "Amount Row is (both | all) Complement")(
    lambda amount, row, predicate: _there_are(amount, _each(row, predicate))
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

add("Streak", "longest (run | streak | sequence | string | series) of consecutive?")


@rule("Longest", "Streak (identical | same | equal | matching) consecutive? (answers | answer | letters)")
def _longest_alike(_: bool) -> Expression:
    return x.call("longest_run")


add(
    "Longest",
    "largest number of consecutive (questions with same answer | same answers)",
    meaning=x.call("longest_run"),
)


@rule("Longest", "Streak Plural")
def _longest_such(_: bool, group: Expression) -> Expression | None:
    return m.over("longest_run", group) if m.has(group, m.SHEET) else None


add("Measure", "(length of)? Longest")
rule("Clause", "how long is Longest")(lambda length: x.compare(length, "==", m.VALUE_GAP))
rule("Clause", "Longest has length Test")(lambda length, test: m.put(test, VALUE, length))
