"""Options about neighbouring answers that match: how many pairs do, and which pair alone does."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import TypeAlias

from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import is_met
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.sheet import LETTERS
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Standing
from puzzle_explorer.quiz.wording.steps.phrases import facts_words, joined, names
from puzzle_explorer.quiz.wording.steps.shortfalls.shortfall import Shortfall, denying

_MOST_BREAKS_TOLD = 3

Run: TypeAlias = Sequence[Standing]
"""Answers that follow one another."""


class _Neighbours(Shortfall):
    needs_the_facts_first = True

    def why(self, option: int, known: Knowledge) -> str:
        return self.fault(option, known, with_facts=True)

    def in_short(self, option: int, known: Knowledge) -> str:
        return self.fault(option, known, with_facts=False)

    @abstractmethod
    def fault(self, option: int, known: Knowledge, with_facts: bool) -> str: ...

    def matching(self, known: Knowledge) -> list[Run]:
        """The pairs that are known to be alike."""
        pairs = pairwise(known.standings)
        return [pair for pair in pairs if pair[0].left.size == 1 and pair[0].left.letters == pair[1].left.letters]

    def alike(self, run: Run) -> str:
        same = f"{_names(run)} are {'all' if run[2:] else 'both'} {run[0].left.words()}"
        return self.past.citing(same, (fact for standing in run for fact in standing.tightest))

    def along(self, run: Run) -> str:
        """'answer 3 is A, 4 is D or E and 5 is not C': what limits the letter that these answers can share."""
        standings = [standing for standing in run if standing.facts]
        standings = [standing for standing in standings if standing.left.size == 1][:1] or standings
        first, *others = (facts_words(self.sheet, standing.tightest) for standing in standings)
        text = joined([first, *(clause.removeprefix("answer ") for clause in others)])
        return self.past.citing(text, (fact for standing in standings for fact in standing.tightest))

    def unlike(self, breaks: Sequence[Run], with_facts: bool) -> str:
        """That each of these runs, which are in order, has a pair that differs."""
        clauses: list[str] = []
        for is_plain, runs in groupby(breaks, key=lambda run: not run[2:] and (_is_settled(run) or not with_facts)):
            if is_plain:
                clauses += (_all_differ(run, with_facts) for run in _joined_up(list(runs)))
            else:
                clauses += (self._broken(run, with_facts) for run in runs)
        facts = (fact for run in breaks for fact in _keeping_apart(run))
        return self.past.citing("; ".join(clauses), facts) if with_facts else joined(clauses)

    def _broken(self, run: Run, with_facts: bool) -> str:
        claim = f"{_names(run)} {'cannot all match' if run[2:] else 'differ'}"
        if not with_facts:
            return claim
        ends = [run[0], run[-1]]
        if _letters_of(ends) or _is_settled(ends):
            told = [each for each in run if each.facts] if _letters_of(ends) else ends
            return f"{claim}, as {joined([f'{each.slot.title} is {each.left.words()}' for each in told])}"
        narrow, wide = _narrow_first(run)
        denial = {1: "not", 2: "neither"}.get(len(narrow.left.letters), "none of those")
        return f"{claim}, as {narrow.slot.title} is {narrow.left.words()} and {wide.slot.title} is {denial}"


class NumberOfPairs(_Neighbours):
    def fault(self, option: int, known: Knowledge, with_facts: bool) -> str:
        wanted, pairs = self.number(option), len(known.standings) - 1
        if wanted is None:
            return ""
        if wanted > pairs:
            return f"there are only {pairs} pairs in all"
        if len(matching := self.matching(known)) > wanted:
            told = joined([self.alike(run) for run in _joined_up(matching[: wanted + 1])])
            return f"{told}, which makes {wanted + 1} pairs" if wanted else told
        breaks = _breaks(known)[: pairs - wanted + 1]
        if pairs - len(breaks) >= wanted:
            return ""
        unlike = self.unlike(_in_order(breaks), with_facts)
        if not with_facts:
            return f"{unlike}, which leaves at most {wanted - 1} of the {pairs} pairs"
        left = f"at most {wanted - 1}" if wanted > 1 else "none"
        told = f"{unlike}. Of the {pairs} pairs, that breaks {number_word(len(breaks))} and leaves {left}"
        along = self._along_the_sheet(known, wanted) if len(breaks) > _MOST_BREAKS_TOLD else ""
        return along if 0 < len(along) < len(told) else told

    def _along_the_sheet(self, known: Knowledge, wanted: int) -> str:
        """Where nearly all pairs differ, the whole row of answers is easier to check than each pair's reason."""
        possible = [pair for pair in pairwise(known.standings) if _letters_of(pair)]
        if len(possible) >= wanted:
            return ""
        row = ", ".join(f"{standing.slot.title} {_letters_left(standing)}" for standing in known.standings)
        row = self.past.citing(f"the sheet reads {row}", (f for each in known.standings for f in each.tightest))
        pairs = listed(f"{first.slot.title}–{second.slot.title}" for first, second in possible)
        return f"{row}, where {f'only {pairs}' if possible else 'no neighbours'} can match"

    def also_rules_out(self, option: int, other: int, known: Knowledge) -> bool:
        wanted, more = self.number(option), self.number(other)
        if wanted is None or more is None:
            return False
        return len(known.standings) - 1 - len(_breaks(known)) < wanted < more < len(known.standings)

    def forcing(self, option: int, known: Knowledge, facts: Sequence[Fact]) -> list[str]:
        """Where all the pairs that can match are needed, each answer is like its neighbours."""
        breaks = _in_order(_breaks(known))
        others = [pair for pair in pairwise(known.standings) if pair not in breaks]
        if len(others) != self.number(option) or any(run[2:] for run in breaks):
            return []
        about = {fact.cell.slot for fact in facts}
        runs = [run for run in _joined_up(others) if any(standing.slot.index in about for standing in run)]
        if not all(any(_shows(run, fact) for run in runs) for fact in facts):
            return []
        alike = [f"{_names(run)} must match, and {self.along(run)}" for run in runs]
        rest = f"that leaves just {len(others)} of the {len(known.standings) - 1} pairs, so all of those must match"
        if not breaks:
            return ["that is every pair", *alike]
        return [self.unlike(breaks, with_facts=True), rest, *alike]


class OnlyPair(_Neighbours):
    def fault(self, option: int, known: Knowledge, with_facts: bool) -> str:
        first = self.number(option)
        if first is None or not 0 < first < len(self.sheet.slots):
            return ""
        wanted = known.standings[first - 1 : first + 1]
        if not _letters_of(wanted):
            return self.unlike([wanted], with_facts)
        return next((self.alike(pair) for pair in self.matching(known) if pair != wanted), "")


def _names(run: Run) -> str:
    return names([standing.slot for standing in run])


def _shows(run: Run, fact: Fact) -> bool:
    """Whether the fact is about one of its answers, and holds with each letter that they could all share."""
    index, letters = fact.cell.slot, _letters_of(run)
    is_in_it = any(standing.slot.index == index for standing in run)
    return is_in_it and bool(letters) and all(is_met(fact, Claim("letter", index, k)) for k in letters)


def _letters_left(standing: Standing) -> str:
    return "/".join(LETTERS[k] for k in sorted(standing.left.letters)) if standing.facts else "any"


def _is_settled(run: Run) -> bool:
    return all(standing.left.size == 1 for standing in run)


def _narrow_first(run: Run) -> list[Standing]:
    """Its two ends."""
    return sorted((run[0], run[-1]), key=lambda standing: standing.left.size)


def _keeping_apart(run: Run) -> list[Fact]:
    """The facts by which its answers cannot all match."""
    narrow, wide = _narrow_first(run)
    if _letters_of([narrow, wide]):
        return [fact for standing in run for fact in standing.tightest]
    return [*narrow.tightest, *denying(wide, narrow.left.letters)]


def _all_differ(run: Run, with_letters: bool) -> str:
    if not with_letters:
        return f"no neighbours match among {_names(run)}" if run[2:] else f"{_names(run)} differ"
    letters = listed(standing.left.words() for standing in run)
    return f"{_names(run)} {'run' if run[2:] else 'differ, being'} {letters}"


def _joined_up(pairs: Sequence[Run]) -> list[Run]:
    """Pairs in order, with those that follow on from each other made one run."""
    runs: list[Run] = []
    for first, second in pairs:
        if runs and runs[-1][-1] is first:
            runs[-1] = (*runs[-1], second)
        else:
            runs.append((first, second))
    return runs


def _letters_of(run: Run) -> frozenset[int]:
    """Those that all of its answers could be."""
    return frozenset.intersection(*(standing.left.letters for standing in run))


def _breaks(known: Knowledge) -> list[Run]:
    """As many runs of answers as possible that cannot be all alike and that share no pair, the shortest first."""
    standings, start = known.standings, 0
    found: list[Run] = []
    for end in range(1, len(standings)):
        runs = (standings[first : end + 1] for first in reversed(range(start, end)))
        if broken := next((run for run in runs if not _letters_of(run)), None):
            found.append(broken)
            start = end
    return sorted(found, key=len)


def _in_order(runs: Sequence[Run]) -> list[Run]:
    return sorted(runs, key=lambda run: run[0].slot.index)
