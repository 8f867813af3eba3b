"""The last pass over a walkthrough, from the end backwards: a cross-out that nothing uses goes, with its reasons."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain

from puzzle_explorer.core.deduction.clauses.finding import Finding
from puzzle_explorer.core.results import Fact

Routine = Callable[[Fact], Sequence[Fact]]


def tidied(findings: Sequence[Finding], goals: Iterable[Fact], routine: Routine) -> list[Finding]:
    kept: list[Finding] = []
    wanted = set(goals)
    for finding in reversed(findings):
        used = {fact for fact in finding.facts if fact in wanted or not wanted.isdisjoint(routine(fact))}
        if used or not finding.facts:
            kept.append(_cut_to(finding, used, routine))
            wanted.update(kept[-1].because)
    return kept[::-1]


def _cut_to(finding: Finding, used: set[Fact], routine: Routine) -> Finding:
    """The finding with the facts that are used, and those that come at no further cost in reasons."""
    needs = {need for each in finding.derivations if each.fact in used for need in each.needs}
    derivations = tuple(each for each in finding.derivations if needs.issuperset(each.needs))
    if not used or len(derivations) == len(finding.derivations):
        return finding
    facts = tuple(each.fact for each in derivations if each.fact)
    return replace(finding, facts=facts, because=_covering(needs, finding.because, routine), derivations=derivations)


def _covering(needs: set[Fact], cited: Sequence[Fact], routine: Routine) -> tuple[Fact, ...]:
    """The cited facts, less each without which the others still give all the needs."""
    kept = list(cited)
    for fact in reversed(cited):
        others = [other for other in kept if other != fact]
        if needs.issubset(chain(others, *map(routine, others))):
            kept = others
    return tuple(kept)
