"""The counts that rule out an option about matching neighbours, or about the commonest or the rarest letter."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import chain, groupby, pairwise
from typing import TypeAlias

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.intervals import EITHER, NO, YES, Interval
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import is_met
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import LETTERS, Sheet, Slot
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Standing
from puzzle_explorer.quiz.wording.steps.gists import Gists
from puzzle_explorer.quiz.wording.steps.past import Past
from puzzle_explorer.quiz.wording.steps.phrases import facts_words, joined, names
from puzzle_explorer.quiz.wording.steps.tallies import AnswerCount, times_words

Run: TypeAlias = Sequence[Standing]
"""Answers that follow one another."""


class Shortfall(ABC):
    def __init__(self, sheet: Sheet, rule: QuestionRule, past: Past) -> None:
        self.sheet, self.rule, self.past = sheet, rule, past

    @abstractmethod
    def why(self, option: int, known: Knowledge) -> str:
        """What rules the option out, as a clause. Empty if the counts alone do not."""

    @abstractmethod
    def in_short(self, option: int, known: Knowledge) -> str:
        """The same, for a reader who has just been given the facts."""

    def forcing(self, option: int, known: Knowledge, facts: Sequence[Fact]) -> list[str]:
        """Clauses that lead from the option straight to the facts, if there are such."""
        return []

    def says(self, option: int) -> x.Expression | None:
        formula = self.rule.options[option].formula
        return formula.expression if formula else None

    def number(self, option: int) -> int | None:
        match self.says(option):
            case x.Numeral(int(number)):
                return number
        return None


class _Neighbours(Shortfall):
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

    def alike(self, pair: Run) -> str:
        both = f"{_names(pair)} are both {pair[0].left.words()}"
        return self.past.citing(both, (fact for standing in pair for fact in standing.tightest))

    def along(self, runs: Sequence[Run]) -> str:
        """'answer 3 is A, 4 is D or E and 5 is not C': what is known of these answers, in their order."""
        standings = [standing for standing in dict.fromkeys(chain(*runs)) if standing.facts]
        first, *others = (facts_words(self.sheet, standing.tightest) for standing in standings)
        text = joined([first, *(clause.removeprefix("answer ") for clause in others)])
        return self.past.citing(text, (fact for standing in standings for fact in standing.tightest))

    def unlike(self, breaks: Sequence[Run], with_facts: bool) -> str:
        """That each of these runs, which are in order, has a pair that differs."""
        clauses: list[str] = []
        for is_pair, runs in groupby(breaks, key=lambda run: not run[2:]):
            if is_pair:
                clauses += map(_all_differ, _joined_up(list(runs)))
            else:
                clauses += [f"{_names(run)} cannot all match" for run in runs]
        return f"{self.along(breaks)}. So {joined(clauses)}" if with_facts else joined(clauses)


class _NumberOfPairs(_Neighbours):
    def fault(self, option: int, known: Knowledge, with_facts: bool) -> str:
        wanted, pairs = self.number(option), len(known.standings) - 1
        if wanted is None or wanted > pairs:
            return ""
        if len(matching := self.matching(known)) > wanted:
            told = joined([self.alike(pair) for pair in matching[: wanted + 1]])
            return f"{told}, which makes {wanted + 1} pairs" if wanted else told
        breaks = _breaks(known)[: pairs - wanted + 1]
        if pairs - len(breaks) >= wanted:
            return ""
        return f"{self.unlike(_in_order(breaks), with_facts)}, which leaves at most {wanted - 1} of the {pairs} pairs"

    def forcing(self, option: int, known: Knowledge, facts: Sequence[Fact]) -> list[str]:
        """Where all the pairs that can match are needed, each answer is like its neighbours."""
        breaks = _in_order(_breaks(known))
        others = [pair for pair in pairwise(known.standings) if pair not in breaks]
        if not breaks or len(others) != self.number(option) or any(run[2:] for run in breaks):
            return []
        about = {fact.cell.slot for fact in facts}
        runs = [run for run in _joined_up(others) if any(standing.slot.index in about for standing in run)]
        letters = {standing.slot.index: _letters_of(run) for run in runs for standing in run}
        answers = {index: [Claim("letter", index, k) for k in left] for index, left in letters.items()}
        if not about <= set(answers) or not all(is_met(f, answer) for f in facts for answer in answers[f.cell.slot]):
            return []
        alike = [f"{_names(run)} match; as {self.along([run])}, they are {_in_words(_letters_of(run))}" for run in runs]
        return [self.unlike(breaks, with_facts=True), "all the other pairs must then match", *alike]


class _OnlyPair(_Neighbours):
    def fault(self, option: int, known: Knowledge, with_facts: bool) -> str:
        first = self.number(option)
        if first is None or not 0 < first < len(self.sheet.slots):
            return ""
        wanted = known.standings[first - 1 : first + 1]
        if not _letters_of(wanted):
            return self.along([wanted]) if with_facts else _all_differ(wanted)
        return next((self.alike(pair) for pair in self.matching(known) if pair != wanted), "")


def _names(run: Run) -> str:
    return names([standing.slot for standing in run])


def _in_words(letters: frozenset[int]) -> str:
    return listed((LETTERS[k] for k in sorted(letters)), "or") or "no letter at all"


def _all_differ(run: Run) -> str:
    return f"no neighbours match among {_names(run)}" if run[2:] else f"{_names(run)} differ"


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


class _Extreme(Shortfall):
    """The options name the commonest or rarest letter, or say how often it is chosen."""

    def __init__(self, sheet: Sheet, rule: QuestionRule, past: Past, is_most: bool) -> None:
        super().__init__(sheet, rule, past)
        self._is_most = is_most
        self._tallies = {
            letter: AnswerCount(letter, sheet.slots, tuple(slot.chosen[k] for slot in sheet.slots))
            for k, letter in enumerate(LETTERS[: rule.slot.letters])
        }

    def _ends(self, option: int, known: Knowledge) -> tuple[str, str]:
        """A letter that is chosen too often and one that is chosen too seldom. Either may be empty."""
        spans = {letter: tally.span(known) for letter, tally in self._tallies.items()}
        most = max(spans, key=lambda letter: spans[letter][0])
        fewest = min(spans, key=lambda letter: spans[letter][1])
        match self.says(option):
            case x.Call("count", [x.Name("q"), x.Name(letter)]) if letter in spans:
                high, low = (most, letter) if self._is_most else (letter, fewest)
                return (high, low) if spans[high][0] > spans[low][1] else ("", "")
            case x.Numeral(int(times)) if self._is_most and spans[most][0] > times:
                return most, ""
            case x.Numeral(int(times)) if not self._is_most and spans[fewest][1] < times:
                return "", fewest
        return "", ""

    def why(self, option: int, known: Knowledge) -> str:
        high, low = self._ends(option, known)
        told = [f"{self._floor(high, known)} ({self._those(high, known, {YES})})"] if high else []
        if low:
            possible = self._those(low, known, {YES, EITHER})
            told.append(self._ceiling(low, known) + (f" (only {possible} can be {low})" if possible else ""))
        return ", and ".join(told) or self._out_of_reach(option, known)

    def in_short(self, option: int, known: Knowledge) -> str:
        high, low = self._ends(option, known)
        told = " and ".join(filter(None, [high and self._floor(high, known), low and self._ceiling(low, known)]))
        return told or self._out_of_reach(option, known)

    def _out_of_reach(self, option: int, known: Knowledge) -> str:
        """That no letter can be chosen as often as the option says, with enough answers that each cannot be."""
        times = self.number(option)
        if not self._is_most or times is None or any(each.span(known)[1] >= times for each in self._tallies.values()):
            return ""
        enough = len(self.sheet.slots) - times + 1
        shut_out: dict[tuple[Slot, ...], list[str]] = {}
        for letter, tally in self._tallies.items():
            slots = [slot for slot, state in tally.states(known).items() if state == NO]
            shut_out.setdefault(tuple(slots[:enough]), []).append(letter)
        reasons = [
            f"{names(slots)} {'are' if slots[1:] else 'is'} not {listed(letters, 'or')}"
            for slots, letters in shut_out.items()
            if slots
        ]
        return f"no letter can be chosen that often{': ' + joined(reasons) if enough > 0 else ''}"

    def _floor(self, letter: str, known: Knowledge) -> str:
        return f"{letter} is chosen at least {times_words(self._tallies[letter].span(known)[0])}"

    def _ceiling(self, letter: str, known: Knowledge) -> str:
        most = self._tallies[letter].span(known)[1]
        return f"{letter} is chosen at most {times_words(most)}" if most else f"no answer can be {letter}"

    def _those(self, letter: str, known: Knowledge, states: set[Interval]) -> str:
        slots = [slot for slot, state in self._tallies[letter].states(known).items() if state in states]
        return names(slots) if slots else ""


def shortfall_of(sheet: Sheet, rule: QuestionRule, past: Past) -> Shortfall | None:
    """For a question of one of these kinds, about a whole sheet of like questions."""
    if not rule.formula or any(slot.letters != rule.slot.letters for slot in sheet.slots):
        return None
    if any(len(sheet.mentioned(option.holds)) < len(sheet.slots) for option in rule.options if option.holds.args):
        return None
    gists = Gists(sheet, rule)
    if gists.counts_neighbours:
        return _NumberOfPairs(sheet, rule, past)
    if gists.asks_for_the_only_pair:
        return _OnlyPair(sheet, rule, past)
    return _Extreme(sheet, rule, past, gists.extreme == "max") if gists.extreme else None
