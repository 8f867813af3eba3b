"""The sentences for counts that must add up."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import answer_text, typeset
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.sheet import LETTERS, Sheet, Slot
from puzzle_explorer.quiz.steps.finding import Finding
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.steps.sums import AddingUp, Share
from puzzle_explorer.quiz.wording.steps import phrases
from puzzle_explorer.quiz.wording.steps.past import Past
from puzzle_explorer.quiz.wording.steps.tallies import times_words


class SumTelling:
    def __init__(self, sheet: Sheet, finding: Finding, working: AddingUp, past: Past) -> None:
        self._sheet, self._finding, self._working, self._past = sheet, finding, working, past
        self._sum, self._sign = working.sum, working.sign
        self._known = Knowledge.blank(sheet).given(finding.because)
        self._counters = [sheet.slots[index] for index in self._sum.questions]
        self._counted = [sheet.slots[index] for index in next(iter(self._sum.questions.values())).conditions]

    def sentences(self) -> list[str]:
        facts, because = self._finding.facts, self._finding.because
        cited = phrases.stated(self._sheet, self._past.citing(phrases.facts_words(self._sheet, because), because))
        so = f"So {phrases.facts_words(self._sheet, facts)}." if facts else ""
        argument = self._above_one() if self._is_about_what_is_above_one() else [self._total(), self._shares()]
        return [cited, self._what_is_counted(), self._numbers(), *argument, so]

    def _is_about_what_is_above_one(self) -> bool:
        """Whether a net share is just what a number has above 1, as far as it matters."""
        slack = self._working.slack(self._known)
        if not (self._working.is_net and self._sum.is_of_numbers and self._finding.facts) or self._sum.total:
            return False
        return all(
            max(answer.which - 1, 0) == net or net >= answer.which - 1 > share.low + slack
            for share in map(self._given, self._counters)
            for answer, net in share.by_answer.items()
        )

    def _above_one(self) -> list[str]:
        others = [slot for slot in self._counted if slot not in self._counters and max(self._times(slot))]
        most = sum(max(self._times(slot)) for slot in others)
        further = f"and {self._answers_named(others)} at most {most} more" if others else "and no other answer adds any"
        above = [(slot, int(self._given(slot).low)) for slot in self._counters if self._given(slot).low]
        used = listed(f"{slot.name} uses {excess} of that already" for slot, excess in above)
        spare = f"with just {most} to spare between them: a 2 uses 1, and a 3 uses 2" if most else "with none to spare"
        return [
            "So their sum is the number of such answers.",
            f"Now count those one by one: each of these answers that is not 0 adds 1, {further}.",
            f"For the sum to be that small, those that are not 0 must be 1, {spare}.",
            phrases.stated(self._sheet, used),
        ]

    def _answers_named(self, slots: Sequence[Slot]) -> str:
        """An id such as "zeros" must not be read as what is counted."""
        names = phrases.names(slots)
        if names.startswith("answer"):
            return names
        return f"the answers to questions {names}" if slots[1:] else f"the answer to question {names}"

    def _answers(self, slot: Slot) -> list[Claim]:
        return self._sum.answers(self._known.standings[slot.index])

    def _given(self, slot: Slot) -> Share:
        return self._sum.shares(self._known.standings[slot.index], self._working.is_net)[0]

    def _times(self, slot: Slot) -> set[int]:
        return set(map(self._sum.times_counted, self._answers(slot)))

    def _what_is_counted(self) -> str:
        by_times: dict[int, list[Claim]] = defaultdict(list)
        for answer in (answer for slot in self._counted for answer in self._answers(slot)):
            by_times[self._sum.times_counted(answer)].append(answer._replace(slot=0))
        whom = "answer" if len(self._counted) == len(self._sheet.slots) else f"one of {phrases.names(self._counted)}"
        counts = [
            f"each {whom}{f' that is {_answers_words(answers)}' if len(by_times) > 1 else ''} {times_words(times)}"
            for times, answers in sorted(by_times.items())
            if times
        ]
        fixed = f", on top of a fixed {self._sum.total}" if self._sum.total else ""
        asking = phrases.names(self._counters).removeprefix("answers ")
        return f"Between them, questions {asking} count {listed(counts) or 'nothing that is left'}{fixed}."

    def _numbers(self) -> str:
        """What the options stand for."""
        alike: dict[tuple[int, ...], list[Slot]] = defaultdict(list)
        for index, question in self._sum.questions.items():
            if question.numbers:
                alike[question.numbers].append(self._sheet.slots[index])
        told = [
            f"A to {LETTERS[len(numbers) - 1]} stand for {listed(numbers)}"
            + (f" at {listed(slot.label for slot in slots)}" if len(alike) > 1 else "")
            for numbers, slots in alike.items()
        ]
        return "; ".join(told) + "." if told else ""

    def _total(self) -> str:
        """What the questions' numbers, or their remainders, add up to."""
        slots = [slot for slot in self._counted if not (self._working.is_net and slot in self._counters)]
        extreme = max if self._sign > 0 else min
        counting = [slot for slot in slots if extreme(self._times(slot))]
        total = str(self._sum.total + sum(extreme(self._times(slot)) for slot in counting))
        if any(len(self._times(slot)) > 1 for slot in slots):
            total = f"{'at most' if self._sign > 0 else 'at least'} {total}"
        if counting and len(counting) < len(self._counted):
            total += f", since {self._which_count(counting, is_sure=self._sign < 0 or total.isdecimal())}"
        if not self._working.is_net:
            return f"So their numbers add up to {total}."
        take = "From each of their numbers, take away the times that it is counted itself"
        return f"{take}{self._example()}. The remainders must add up to {total}."

    def _which_count(self, slots: Sequence[Slot], is_sure: bool) -> str:
        names = self._answers_named(slots)
        others = "of the others, " if self._working.is_net else ""
        verb = ("are" if slots[1:] else "is") if is_sure else "can be"
        return f"{others}{'only ' if self._sign > 0 else ''}{names} {verb} counted"

    def _example(self) -> str:
        """The remainder of the first answer that the step rules out."""
        after = self._known.given(self._finding.facts)
        gone = [
            (remainder, answer)
            for slot in self._counters
            for answer, remainder in self._given(slot).by_answer.items()
            if not after.standings[slot.index].left.allows(Fact(answer))
        ]
        return typeset(f", so that {answer_text(min(gone)[1])} leaves {min(gone)[0]}") if gone else ""

    def _shares(self) -> str:
        """What each question gives at least, or at most, and how much that leaves to spare."""
        bound, slack = "at least" if self._sign > 0 else "at most", int(self._working.slack(self._known))
        narrowed = {self._sheet.slots[fact.cell.slot] for fact in self._finding.facts}
        alone = next(iter(narrowed)) if len(narrowed) == 1 and narrowed <= set(self._counters) else None
        by_share: dict[int, list[Slot]] = defaultdict(list)
        for slot in self._counters:
            if slot is not alone and (self._sign < 0 or self._given(slot).low):
                by_share[int(self._given(slot).end(self._sign))].append(slot)
        told = phrases.joined(
            [
                f"{phrases.names(slots)} {'each give' if slots[1:] else 'gives'} {bound} {n}"
                for n, slots in by_share.items()
            ]
        )
        if not told and not alone and slack >= 0:
            return f"None of them can then give more than {slack}."
        if alone:
            rest = int(self._given(alone).end(self._sign)) + self._sign * slack
            end = f"{alone.name} {'can give at most' if self._sign > 0 else 'must give at least'} {rest}"
        elif slack < 0:
            end = f"that is {'too many' if self._sign > 0 else 'too few'}"
        else:
            end = f"there is {f'only {slack}' if slack else 'nothing'} to spare"
        return typeset(f"Of that, {told}, so {end}." if told else phrases.stated(self._sheet, end))


def _answers_words(answers: Sequence[Claim]) -> str:
    """'B or C', '5 to 9 or 15 to 19'."""
    distinct, parts = sorted(set(answers)), []
    for _, numbered in groupby(enumerate(distinct), key=lambda entry: entry[1].which - entry[0]):
        run = [answer_text(answer) for _, answer in numbered]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 and distinct[0].sort == "value" else run
    return typeset(listed(parts, "or"))
