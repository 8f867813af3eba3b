"""Questions that count the same answers, each of them once, have a known total."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from puzzle_explorer.core.bits import bits
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.values import Number
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.claim import relation_cell
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps import polynomials as p
from puzzle_explorer.quiz.steps.knowledge import Finding, Knowledge, Source


def counted_number(source: Source) -> tuple[tuple[int, ...], int] | None:
    """For a question that asks how many of some answers are one number: those answers, and that number."""
    value = source.constraint.formula.value if source.constraint and source.constraint.formula else None
    if source.own is None or not isinstance(value, Number) or value.top.op != "count" or value.bottom.span != (1, 1):
        return None
    slots, numbers = [], set()
    for condition in value.top.args:
        equation = p.equation_of(condition) or {}
        index = min(p.unknowns(equation), default=-1)
        if equation.get((index,)) != 1 or not set(equation) <= {(index,), ()}:
            return None
        slots.append(index)
        numbers.add(-equation.get((), 0))
    return (tuple(slots), numbers.pop()) if len(numbers) == 1 else None


def totals(sheet: Sheet, rules: Sequence[Source], known: Knowledge) -> Iterator[Finding]:
    """Once every number left has its question, the counts add up to how many answers there are ("total"), and the
    counts times their numbers to the sum of those answers ("worth")."""
    groups: dict[tuple[int, ...], dict[int, Source]] = defaultdict(dict)
    for rule in rules:
        if rule.own is not None and sheet.slots[rule.own].type == "int" and (counted := counted_number(rule)):
            groups[counted[0]][counted[1]] = rule
    for slots, counters in groups.items():
        pieces = [known.standings[i].pieces[k] for i in slots for k in bits(known.standings[i].open)]
        if len(counters) > 2 and all(piece.low == piece.high and piece.low in counters for piece in pieces):
            yield from _findings(sheet, slots, counters, known)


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
