"""Confined lines rule out all the rest of what they lie in, so an earlier step about just such squares can go."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from puzzle_explorer.core.deduction.clauses.finding import Derivation, Finding
from puzzle_explorer.core.deduction.clauses.tidying import Routine
from puzzle_explorer.core.results import Fact


def without_covered(findings: Sequence[Finding], goals: Iterable[Fact], routine: Routine) -> list[Finding]:
    reaches = list(map(_all_ruled_out, findings))
    uses = [*(set(finding.because) for finding in findings), set(goals)]
    kept: list[Finding] = []
    known: set[Fact] = set()
    for index, finding in enumerate(findings):
        news = sorted((reaches[index] | set(finding.facts)) - known)
        is_a_cross_out = bool(finding.facts) and not any(fact.holds for fact in finding.facts)
        if is_a_cross_out and _can_wait(set(news), reaches[index + 1 :], uses[index + 1 :]):
            continue
        kept.append(_giving(finding, news) if reaches[index] else finding)
        known.update(news, *map(routine, news))
    return kept


def _can_wait(facts: set[Fact], reaches: Sequence[set[Fact]], uses: Sequence[set[Fact]]) -> bool:
    """Whether later patterns give each of the facts before anything uses it."""
    for used, reach in zip(uses, [*reaches, set()], strict=True):
        if facts & used:
            return False
        facts = facts - reach
    return True


def _all_ruled_out(finding: Finding) -> set[Fact]:
    """By lines that are confined to others. Empty for any other finding, whose words name each square."""
    inside = {cell for unit in finding.units for cell in unit.cells}
    return {Fact(cell, False) for cover in finding.covers for cell in cover.cells if cell not in inside}


def _giving(finding: Finding, facts: Sequence[Fact]) -> Finding:
    needs = tuple(finding.needs)
    return replace(finding, facts=tuple(facts), derivations=tuple(Derivation(fact, needs) for fact in facts))
