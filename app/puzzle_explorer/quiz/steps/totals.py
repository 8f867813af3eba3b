"""Questions that count the same answers, each of them once, have a known total."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.values import Number
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.claim import relation_cell
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps import polynomials as p
from puzzle_explorer.quiz.steps.knowledge import Finding, Knowledge, Source


def counted_number(source: Source) -> tuple[tuple[int, ...], int] | None:
    """For a question that asks how many of some answers are one number: those answers, and that number."""
    value = source.formula.value if source.formula else None
    if source.own is None or not isinstance(value, Number) or value.top.op != "count" or value.bottom.span != (1, 1):
        return None
    tests = [test for test in map(p.value_asked, value.top.args) if test]
    numbers = {number for _, number in tests}
    if len(tests) < len(value.top.args) or len(numbers) != 1:
        return None
    return tuple(index for index, _ in tests), numbers.pop()


def totals(sheet: Sheet, rules: Sequence[Source], known: Knowledge) -> Iterator[Finding]:
    """Once every number left has its question, the counts add up to how many answers there are ("total"), and the
    counts times their numbers to the sum of those answers ("worth")."""
    for slots, counters in _counters(sheet, rules).items():
        pieces = [piece for index in slots for piece in known.standings[index].open_pieces]
        if len(counters) > 2 and all(piece.is_single and piece.low in counters for piece in pieces):
            yield from _findings(sheet, slots, counters, known)


def _counters(sheet: Sheet, rules: Sequence[Source]) -> dict[tuple[int, ...], dict[int, Source]]:
    """For each set of answers, the questions that count among them, by the number that they count."""
    counters: dict[tuple[int, ...], dict[int, Source]] = defaultdict(dict)
    for rule in rules:
        if rule.own is not None and sheet.slots[rule.own].type == "int" and (counted := counted_number(rule)):
            slots, number = counted
            counters[slots][number] = rule
    return counters


def _findings(
    sheet: Sheet, slots: Sequence[int], counters: Mapping[int, Source], known: Knowledge
) -> Iterator[Finding]:
    counts: dict[int, p.Polynomial] = {number: {(rule.own or 0,): 1} for number, rule in counters.items()}
    total = p.summed(*((1, count) for count in counts.values()), (-len(slots), {(): 1}))
    answers = Counter[p.Monomial]((index,) for index in slots)
    is_own_total = answers == p.summed((1, total), (len(slots), {(): 1}))
    worth = p.summed(*counts.items(), (-len(slots), {(): 1}) if is_own_total else (-1, answers))
    equations: dict[Literal["total", "worth"], p.Polynomial] = {"total": total, "worth": worth}
    for how, equation in equations.items():
        fact = Fact(relation_cell(text_of(p.tree_of(p.lowest(equation), lambda index: sheet.slots[index].id))))
        if equation and not known.implies(fact):
            yield Finding(how, (fact,), tuple(known.facts(slots)), tuple(counters.values()))
