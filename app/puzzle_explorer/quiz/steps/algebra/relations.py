"""Steps that need only the form of a rule: the range of its formula, and the plain equation that it rearranges to."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from math import inf
from typing import NamedTuple

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.intervals import YES, Interval, hull
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.substitution import substituted
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.values import Number
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.cells import by_type
from puzzle_explorer.quiz.claim import Claim, relation_cell
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps.algebra import polynomials as p
from puzzle_explorer.quiz.steps.finding import Finding, Source
from puzzle_explorer.quiz.steps.knowledge import FEW_NUMBERS, Knowledge
from puzzle_explorer.quiz.steps.probing import explained, narrowed, values_of


def by_range(sheet: Sheet, source: Source, known: Knowledge) -> Finding | None:
    """An answer with many numbers left lies within what its formula can come to, less what probing rules out there."""
    own, number = source.own, source.formula.value if source.formula else None
    if own is None or not known.standings[own].is_wide:
        return None
    if not isinstance(number, Number) or number.bottom.span != (1, 1):
        return None
    low, high = _span(sheet, number.top, known.facts(source.slots))
    if high - low >= (inf if known.standings[own].left.size == inf else FEW_NUMBERS):
        return None
    bounds = [Fact(Claim("at_least", own, int(low))), Fact(Claim("at_most", own, int(high)))]
    return _within(sheet, source, known, number.top, bounds)


def _within(sheet: Sheet, source: Source, known: Knowledge, number: Term, bounds: Sequence[Fact]) -> Finding | None:
    own, bounded, every = bounds[0].cell.slot, known.given(bounds), known.facts(source.slots)
    standing = bounded.standings[own]
    if not standing.open or not (kept := narrowed(source, bounded).get(own, standing.open)):
        return None
    reasons = _reasons_for_span(sheet, number, every)
    facts = standing.news(standing.every, kept)
    free = [*reasons, *(fact for fact in bounds if fact in standing.facts)]
    reasons += explained(source, bounded, facts, [*free, *every]).because
    because = dict.fromkeys(fact for fact in reasons if fact in every)
    return Finding("range", tuple(fact for fact in facts if not known.implies(fact)), tuple(because), (source,))


def _span(sheet: Sheet, number: Term, facts: Iterable[Fact]) -> Interval:
    return hull(values_of(number, Knowledge.blank(sheet).given(facts)))


def _reasons_for_span(sheet: Sheet, number: Term, facts: Sequence[Fact]) -> list[Fact]:
    """Those of the facts that hold the number to the span that all of them do."""
    reasons, span = list(facts), _span(sheet, number, facts)
    for fact in reversed(facts):
        shorter = [other for other in reasons if other != fact]
        if _span(sheet, number, shorter) == span:
            reasons = shorter
    return reasons


def put_in(term: Term, known: Knowledge, numbers: bool = True) -> Term:
    """The term with each variable that is known in its place, or each but the numbers."""

    def stand_in(variable: Term) -> Term:
        low, high = known.span(variable)
        if low != high or not (numbers or variable.is_truth):
            return variable
        return t.truth(bool(low)) if variable.is_truth else t.constant(int(low))

    return substituted(term, stand_in)


class SplitRule(NamedTuple):
    """A rule as its plain equations, and its other conditions."""

    equations: list[p.Polynomial]
    rest: list[Term]


def split_rule(term: Term, known: Knowledge, numbers: bool = True) -> SplitRule:
    if numbers:
        return _split(put_in(term, known))
    return _split_by_kinds(term, known.blanked, tuple(known.facts(_not_plain_numbers(term))))


@lru_cache(maxsize=128)
def _not_plain_numbers(term: Term) -> list[int]:
    """The slots whose letter, truth or type the term asks for."""
    return sorted({key.slot for key in t.variables(term) if key.sort != "number"})


@lru_cache(maxsize=128)
def _split_by_kinds(term: Term, blank: Knowledge, kinds: tuple[Fact, ...]) -> SplitRule:
    return _split(put_in(term, blank.given(kinds), numbers=False))


def _split(term: Term) -> SplitRule:
    parts = [(part, p.equation_of(part)) for part in (term.args if term.op == "and" else [term])]
    return SplitRule([e for _, e in parts if e], [part for part, e in parts if e is None])


def type_cases(slots: Iterable[int], known: Knowledge) -> list[list[Fact]]:
    """The two types of the first answer whose type is open, or else one case that assumes nothing."""
    for index in slots:
        left = known.standings[index].left
        if left.truths and left.may_be_number:
            return [[Fact(Claim("is_number", index), holds)] for holds in (True, False)]
    return [[]]


def _hides_its_form(source: Source) -> bool:
    if not source.formula:
        return False
    for node in x.walk(source.formula.expression):
        match node:
            case x.Call() | x.Arithmetic(operator="/"):
                return True
    return False


class Restatement(NamedTuple):
    """`finding` is None if the known relations say it already. Then the rule `is_spent` unless it says more."""

    finding: Finding | None = None
    is_spent: bool = False


def restated(sheet: Sheet, source: Source, known: Knowledge, relations: Sequence[Source]) -> Restatement:
    """The rule as a plain equation, made as short as the known relations allow, for each type of an open answer."""
    if not _hides_its_form(source) or not any(known.standings[index].is_wide for index in source.slots):
        return Restatement()
    cases = type_cases(source.slots, known)
    shortened = list(filter(None, (_shortened(source, known.given(case), relations) for case in cases)))
    if len(shortened) < len(cases):
        return Restatement()
    return _restatement(sheet, source, known, cases, shortened)


class _Shortened(NamedTuple):
    """A rule's one equation, the relations that shortened it, and the rule's conditions that may yet fail."""

    equation: p.Polynomial
    used: list[Source]
    conditions: list[Term]


def _shortened(source: Source, known: Knowledge, relations: Sequence[Source]) -> _Shortened | None:
    own = split_rule(source.term, known, numbers=False)
    if len(own.equations) != 1:
        return None
    others = [(other, e) for other in relations for e in split_rule(other.term, known, numbers=False).equations]
    equation, positions = p.shortened(own.equations[0], [e for _, e in others])
    conditions = [part for part in own.rest if values_of(part, known) != [YES]]
    return _Shortened(equation, [others[position][0] for position in positions], conditions)


def _unsettled(equation: p.Polynomial, known: Knowledge) -> int:
    return sum(known.standings[index].left.size > 1 for index in p.unknowns(equation))


def _restatement(
    sheet: Sheet, source: Source, known: Knowledge, cases: Sequence[Sequence[Fact]], shortened: Sequence[_Shortened]
) -> Restatement:
    equations = [each.equation for each in shortened]
    conditions = [condition for each in shortened for condition in each.conditions]
    if not any(equations):
        return Restatement(is_spent=not conditions)
    if any(_unsettled(equation, known) < 2 for equation in equations):
        return Restatement()
    facts = [Fact(relation_cell(_relation_text(sheet, cases, equations)))]
    if not cases[0]:
        facts += filter(None, map(_exclusion, conditions))
    used = dict.fromkeys(chain.from_iterable(each.used for each in shortened))
    slots = sorted({*source.slots, *(index for other in used for index in other.slots)})
    return Restatement(Finding("relation", tuple(facts), _types_and_truths(sheet, known, slots), (source, *used)))


def _relation_text(sheet: Sheet, cases: Sequence[Sequence[Fact]], equations: Sequence[p.Polynomial]) -> str:
    trees = [p.tree_of(equation, lambda index: sheet.slots[index].id) for equation in equations]
    if len(set(trees)) == 1:
        return text_of(trees[0])
    return text_of(by_type(sheet.slots[cases[0][0].cell.slot].id, trees[0], trees[1]))


def _exclusion(condition: Term) -> Fact | None:
    """The fact for a condition such as that a divisor is not 0."""
    equation = p.equation_of(condition.args[0]) if condition.op == "not" else None
    monomial = next(iter(equation)) if equation and len(equation) == 1 else ()
    return Fact(Claim("value", monomial[0], 0), False) if len(monomial) == 1 else None


def _types_and_truths(sheet: Sheet, known: Knowledge, slots: Iterable[int]) -> tuple[Fact, ...]:
    return tuple(known.facts(index for index in slots if sheet.slots[index].type != "int"))
