"""The sentences for what z3 finds in equations: the one that they come to, and which whole numbers fit it."""

from collections.abc import Sequence
from itertools import product
from math import isqrt, prod

from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import fact_words, is_met, typeset
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps.algebra import polynomials as p
from puzzle_explorer.quiz.steps.algebra.relations import split_rule
from puzzle_explorer.quiz.steps.finding import Finding
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.wording.steps import phrases

_LONG_EQUATION = 6
_MOST_CASES = 4


def algebra(sheet: Sheet, finding: Finding) -> list[str]:
    """What is known, what the equations come to, and the conclusion. A type or truth is shown by its opposite."""
    return _Algebra(sheet, finding).sentences()


def _equations(finding: Finding, known: Knowledge, numbers: bool) -> list[p.Polynomial]:
    return [equation for source in finding.sources for equation in split_rule(source.term, known, numbers).equations]


def _denial(finding: Finding, known: Knowledge) -> list[Fact]:
    """The opposite of a type or truth that is concluded, if supposing it changes the equations."""
    if len(finding.facts) != 1 or finding.facts[0].cell.sort not in ("is_number", "truth"):
        return []
    denial = [finding.facts[0].opposite()]
    return denial if _equations(finding, known.given(denial), False) != _equations(finding, known, False) else []


class _Algebra:
    def __init__(self, sheet: Sheet, finding: Finding) -> None:
        self._sheet, self._finding = sheet, finding
        cited = Knowledge.blank(sheet).given(finding.because)
        self._denial = _denial(finding, cited)
        self._known = cited.given(self._denial)
        self._equations = _equations(finding, self._known, numbers=True)
        self._relations: list[str] = []
        self._is_long = False
        for source in finding.sources:
            if source.relation:
                equations = split_rule(source.term, self._known, numbers=False).equations
                self._is_long |= any(len(equation) > _LONG_EQUATION for equation in equations)
                said = [phrases.equation_words(sheet, equation) for equation in equations]
                self._relations += said or [fact_words(sheet, source.relation)]

    def sentences(self) -> list[str]:
        sheet, facts, together = self._sheet, self._finding.facts, self._together()
        conclusion = f"So {phrases.facts_words(sheet, facts)}." if facts else "That is impossible."
        if together and self._is_long and len(self._finding.sources) == 1:
            return [*self._long_equation(together), conclusion]
        sentences = [self._premises()]
        if together:
            sentences.append(self._outcome(together))
            sentences += _roots(sheet, together, self._known, () if self._denial else facts)
        if self._denial:
            sentences.append("No whole numbers fit that.")
        return [*sentences, conclusion]

    def _together(self) -> p.Polynomial | None:
        """The one equation that all come to, in the answers that are concluded or have few cases."""
        if len(self._equations) < len(self._finding.sources):
            return None
        few = [standing.slot.index for standing in self._known.standings if standing.left.size <= _MOST_CASES]
        return p.combined(self._equations, (*few, *(fact.cell.slot for fact in self._finding.facts)))

    def _long_equation(self, together: p.Polynomial) -> list[str]:
        text = phrases.equation_words(self._sheet, together)
        start = "We know that" if text in self._relations else "With the known values put in, an earlier equation reads"
        unsettled = [fact for fact in self._finding.because if self._known.standings[fact.cell.slot].left.size > 1]
        return [f"{start} {text}.", phrases.stated(self._sheet, phrases.facts_words(self._sheet, unsettled))]

    def _premises(self) -> str:
        cited = list(self._finding.because)
        if self._relations:
            cited = [fact for fact in cited if not (fact.holds and fact.cell.sort == "is_number")]
        premises = phrases.joined([*self._relations, *phrases.fact_clauses(self._sheet, cited)])
        start = f"Suppose {phrases.facts_words(self._sheet, self._denial)}. Then" if self._denial else "We know that"
        return f"{start} {premises}." if premises else ""

    def _outcome(self, together: p.Polynomial) -> str:
        text = phrases.equation_words(self._sheet, together)
        is_an_answer = len(p.unknowns(together)) <= 1 and max(map(len, together)) <= 1
        if text in self._relations or is_an_answer:
            return ""
        return f"{'Together they give' if self._equations[1:] else 'That makes'} {text}."


def _squared_unknown(equation: p.Polynomial) -> int | None:
    """For a quadratic in one answer, that answer."""
    squared = {monomial[0] for monomial in equation if len(monomial) == 2 and monomial[0] == monomial[1]}
    return squared.pop() if len(squared) == 1 and max(map(len, equation)) == 2 else None


def _roots(sheet: Sheet, equation: p.Polynomial, known: Knowledge, facts: Sequence[Fact]) -> list[str]:
    """For a quadratic in one answer: its whole roots for each of a few cases."""
    if (unknown := _squared_unknown(equation)) is None:
        return []
    others = [known.standings[index].left for index in sorted(p.unknowns(equation) - {unknown})]
    if not 0 < prod(left.size for left in others) <= _MOST_CASES:
        return []
    cases = product(*(left.answers() for left in others))
    return [_roots_in_case(sheet, equation, unknown, case) for case in cases if not _is_concluded(case, facts)]


def _is_concluded(case: Sequence[Claim], facts: Sequence[Fact]) -> bool:
    """Whether the case is one that the step keeps, and so need not go through."""
    answers = {answer.slot: answer for answer in case}
    return bool(facts) and all(f.cell.slot in answers and is_met(f, answers[f.cell.slot]) for f in facts)


def _roots_in_case(sheet: Sheet, equation: p.Polynomial, unknown: int, case: Sequence[Claim]) -> str:
    single = p.lowest(p.with_numbers(equation, {answer.slot: answer.which for answer in case}))
    roots = _whole_roots(*(single.get((unknown,) * power, 0) for power in (2, 1, 0)))
    fits = f"only {sheet.slots[unknown].name} = {typeset(listed(roots, 'or'))}" if roots else "no whole number"
    if not case:
        return f"That fits {fits}."
    supposed = phrases.facts_words(sheet, map(Fact, case))
    return f"If {supposed}, that is {phrases.equation_words(sheet, single)}, which {fits} fits."


def _whole_roots(a: int, b: int, c: int) -> list[int]:
    discriminant = b * b - 4 * a * c
    root = isqrt(max(discriminant, 0))
    if root * root != discriminant:
        return []
    return sorted({(signed - b) // (2 * a) for signed in (root, -root) if (signed - b) % (2 * a) == 0})
