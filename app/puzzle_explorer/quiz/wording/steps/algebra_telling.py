"""The sentences for what follows from equations: the one that they come to, and which whole numbers fit it."""

from collections.abc import Sequence
from itertools import product
from math import gcd, isqrt

from puzzle_explorer.core.formula import intervals
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import fact_words, is_met, typeset
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps import polynomials as p
from puzzle_explorer.quiz.steps.knowledge import Finding, Knowledge
from puzzle_explorer.quiz.steps.relations import reading
from puzzle_explorer.quiz.wording.steps import phrases

_LONG_EQUATION = 6
_MOST_CASES = 4
_FARTHEST_TRIED = 200


def algebra(sheet: Sheet, finding: Finding) -> list[str]:
    """What is known, what the equations come to, and the conclusion. A type or truth is shown by its opposite."""
    known = Knowledge.blank(sheet).given(finding.because)
    denial = [fact.opposite() for fact in finding.facts if fact.cell.sort in ("is_number", "truth")][:1]
    if len(finding.facts) > 1 or _equations(finding, known.given(denial), False) == _equations(finding, known, False):
        denial = []
    known = known.given(denial)
    relations, is_long = [], False
    for source, relation in ((source, source.relation) for source in finding.sources if source.relation):
        equations = reading(source.term, known, numbers=False).equations
        is_long |= any(len(equation) > _LONG_EQUATION for equation in equations)
        relations += [phrases.equation_words(sheet, e) for e in equations] or [fact_words(sheet, relation)]
    equations = _equations(finding, known, numbers=True)
    few = [s.slot.index for s in known.standings if s.left.size <= _MOST_CASES]
    spared = (*few, *(fact.cell.slot for fact in finding.facts))
    together = p.combined(equations, spared) if len(equations) >= len(finding.sources) else None
    text = phrases.equation_words(sheet, together) if together else ""
    if is_long and len(finding.sources) == 1 and text:
        unsettled = [fact for fact in finding.because if known.standings[fact.cell.slot].left.size > 1]
        start = f"With the known values put in, an earlier equation reads {text}."
        start = f"We know that {text}." if text in relations else start
        return [start, phrases.stated(sheet, phrases.facts_words(sheet, unsettled)), _so(sheet, finding)]
    cited = [fact for fact in finding.because if fact != Fact(Claim("is_number", fact.cell.slot)) or not relations]
    premises = phrases.joined([*relations, *phrases.fact_clauses(sheet, cited)])
    start = f"Suppose {phrases.facts_words(sheet, denial)}. Then" if denial else "We know that"
    sentences = [f"{start} {premises}."] if premises else []
    if together and text not in relations and (len(p.unknowns(together)) > 1 or max(map(len, together)) > 1):
        sentences.append(f"{'Together they give' if equations[1:] else 'That makes'} {text}.")
    if together:
        sentences += _roots(sheet, together, known, () if denial else finding.facts)
    return [*sentences, "No whole numbers fit that." if denial else "", _so(sheet, finding)]


def _so(sheet: Sheet, finding: Finding) -> str:
    return f"So {phrases.facts_words(sheet, finding.facts)}." if finding.facts else "That is impossible."


def _equations(finding: Finding, known: Knowledge, numbers: bool) -> list[p.Polynomial]:
    return [equation for source in finding.sources for equation in reading(source.term, known, numbers).equations]


def _roots(sheet: Sheet, equation: p.Polynomial, known: Knowledge, facts: Sequence[Fact]) -> list[str]:
    """For a quadratic in one answer: its whole roots for each of a few cases, or else where its values can lie."""
    squared = {monomial[0] for monomial in equation if len(monomial) == 2 and monomial[0] == monomial[1]}
    if len(squared) != 1 or max(map(len, equation)) > 2:
        return []
    unknown = squared.pop()
    others = [known.standings[index].left for index in sorted(p.unknowns(equation) - {unknown})]
    cases = list(product(*(left.answers() for left in others))) if all(o.size <= _MOST_CASES for o in others) else []
    if not 0 < len(cases) <= _MOST_CASES:
        return _near_the_vertex(sheet, equation, unknown, known)
    sentences = []
    for case in cases:
        if others and facts and all(any(is_met(f, c) for c in case if c.slot == f.cell.slot) for f in facts):
            continue
        single = p.lowest(p.with_numbers(equation, {answer.slot: answer.which for answer in case}))
        a, b, c = (single.get((unknown,) * power, 0) for power in (2, 1, 0))
        root = isqrt(max(b * b - 4 * a * c, 0))
        roots = sorted(
            {(r - b) // (2 * a) for r in (root, -root) if r * r == b * b - 4 * a * c and not (r - b) % (2 * a)}
        )
        fits = f"only {sheet.slots[unknown].name} = {typeset(listed(roots, 'or'))}" if roots else "no whole number"
        start = (
            f"If {phrases.facts_words(sheet, map(Fact, case))}, that is {phrases.equation_words(sheet, single)}, which"
        )
        sentences.append(f"{start} {fits} fits." if case else f"That fits {fits}.")
    return sentences


def _near_the_vertex(sheet: Sheet, equation: p.Polynomial, unknown: int, known: Knowledge) -> list[str]:
    """A quadratic that equals a sum of other answers: its least value, and the few that the sum can reach."""
    sign = 1 if equation[unknown, unknown] > 0 else -1
    left = {m: sign * c for m, c in equation.items() if unknown in m}
    right = {m: -sign * c for m, c in equation.items() if unknown not in m}
    if any(set(m) != {unknown} for m in left) or any(len(m) > 1 for m in right) or (unknown,) not in left:
        return []
    if abs(left[unknown,]) > _FARTHEST_TRIED // 2 or not p.unknowns(right):
        return []
    spans = {m: (known.standings[m[0]].left.low, known.standings[m[0]].left.high) if m else (1, 1) for m in right}
    _, high = intervals.add(intervals.multiply((c, c), spans[m]) for m, c in right.items())
    values = {p.with_numbers(left, {unknown: n}).get((), 0) for n in range(-_FARTHEST_TRIED, _FARTHEST_TRIED)}
    quadratic = typeset(p.sum_of(left, lambda index: sheet.slots[index].name))
    reached, step = sorted(value for value in values if value <= high), gcd(*right.values())
    fitting = [value for value in values if value % step == 0]
    if 0 < len(reached) <= _MOST_CASES and not set(reached) & set(fitting):
        need = f"Here {quadratic} must be a multiple of {step} and at most {high}"
        return [typeset(f"{need}, but when it is that low it is {listed(reached, 'or')}.")]
    if step > 1 and fitting:
        return [typeset(f"Here {quadratic} must be a multiple of {step}, and then it is at least {min(fitting)}.")]
    return [typeset(f"Note that {quadratic} is at least {min(values)}.")]
