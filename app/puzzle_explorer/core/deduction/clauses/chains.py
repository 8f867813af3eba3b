"""A refuted supposition as a finding: its links in readable runs, and the other suppositions that share them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.finding import Finding, finding_from, found
from puzzle_explorer.core.deduction.clauses.network import BROKEN, ClauseSet, Inference, Network, is_placement, opposite
from puzzle_explorer.core.deduction.clauses.supposition import Refutation
from puzzle_explorer.core.results import Level

Subjects = Callable[[int], Iterable[Hashable]]


def supposition(
    network: Network, refutation: Refutation, constraints: Sequence[Constraint], subjects: Subjects
) -> Finding:
    chain = _links(network, refutation, subjects)
    own = {fact for link in chain for fact in link.facts}
    because = dict.fromkeys(fact for link in chain for fact in link.because if fact not in own)
    used = {source.constraint for source, _ in refutation.links}
    conclusion = found(network, "supposition", [Inference(opposite(literal), ()) for literal in refutation.supposed])
    return replace(
        conclusion,
        because=tuple(because),
        constraints=tuple(constraint for constraint in constraints if constraint in used),
        level=Level.SUPPOSITION,
        chain=tuple(chain),
    )


def _links(network: Network, refutation: Refutation, subjects: Subjects) -> list[Finding]:
    """Where several placements are supposed, the first link has the cross-outs that each of them would cause."""
    supposed = tuple(fact.cell for fact in network.facts(refutation.supposed))
    links = [Finding("supposed", network.facts(refutation.start), focus=supposed)]
    placed = list(filter(is_placement, refutation.start))
    for source, inferences in _runs(refutation.links, subjects):
        links.append(finding_from(network, source, inferences, placed))
        placed += [network.literal(fact) for fact in links[-1].facts if fact.holds]
    return links


def _runs(links: Iterable[tuple[ClauseSet, Inference]], subjects: Subjects) -> list[tuple[ClauseSet, list[Inference]]]:
    """The links, with neighbours merged that rule things out for one subject by one clue."""
    runs: list[tuple[ClauseSet, list[Inference]]] = []
    for source, inference in links:
        if runs and source.constraint and source is runs[-1][0] and _continues(runs[-1][1], inference, subjects):
            runs[-1][1].append(inference)
        else:
            runs.append((source, [inference]))
    return runs


def _continues(run: Sequence[Inference], link: Inference, subjects: Subjects) -> bool:
    literals = [each.literal for each in run]
    if link.literal == BROKEN or not set(link.reasons).isdisjoint(literals):
        return False
    literals.append(link.literal)
    shared = set.intersection(*(set(subjects(literal)) for literal in literals))
    return bool(shared) and not any(map(is_placement, literals))
