"""The last pass over a walkthrough, from the end backwards: keep just the facts that are used, and merge runs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.solving import ENDS
from puzzle_explorer.quiz.steps.finding import Finding
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.steps.probing import explained, reasons_in_order


def tidied(history: Sequence[tuple[Knowledge, Finding]], goals: Iterable[Fact]) -> list[Finding]:
    """Each finding comes with what was known before it. A rule is explained afresh, preferring facts in use anyway."""
    kept: list[Finding] = []
    wanted = list(goals)
    for known, finding in reversed(history):
        used = tuple(fact for fact in finding.facts if fact in wanted)
        if finding.facts and not used:
            continue
        if finding.how == "rule" and used:
            reasons = reasons_in_order(finding.sources[0], known, used, preferred=wanted)
            finding = explained(finding.sources[0], known, used, reasons)
        if kept and _is_run(finding, kept[-1]) and _serve_one_step(used, wanted):
            kept[-1] = _merged(finding, used, kept[-1])
        else:
            kept.append(finding)
        wanted += finding.grounds
    return kept[::-1]


def _serve_one_step(facts: Sequence[Fact], wanted: list[Fact]) -> bool:
    return all(wanted.count(fact) == 1 for fact in facts)


def _merged(first: Finding, passed_on: Sequence[Fact], second: Finding) -> Finding:
    because = dict.fromkeys(fact for fact in (*first.because, *second.because) if fact not in passed_on)
    return replace(second, because=tuple(because))


def _is_run(first: Finding, second: Finding) -> bool:
    """Whether the second only pushes a bound of the first further, by the same rules or more."""
    ends = {(fact.cell.sort, fact.cell.slot) for fact in (*first.facts, *second.facts)}
    is_one_end = len(ends) == 1 and ends.pop()[0] in ENDS and bool(set(first.facts) & set(second.because))
    is_plain = {first.how, second.how} <= {"rule", "range", "search"}
    return is_one_end and is_plain and set(first.sources) <= set(second.sources)
