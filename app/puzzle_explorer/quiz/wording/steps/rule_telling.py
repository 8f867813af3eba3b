"""The sentences for what one question or clue says, worded from the cited facts alone."""

from collections.abc import Sequence
from itertools import chain

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.intervals import EITHER, NO, YES, Interval
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.values import Letter, Number
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed, sentence
from puzzle_explorer.quiz.cells import is_met, typeset
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps.knowledge import FEW_NUMBERS, Finding, Knowledge
from puzzle_explorer.quiz.steps.probing import values_of
from puzzle_explorer.quiz.wording.steps import phrases
from puzzle_explorer.quiz.wording.steps.tallies import AnswerCount, in_short, tallies_in

NEVER, ALWAYS = [NO], [YES]
_MOST_COUNTS_TOLD = 2


class RuleTelling:
    """For a clue, or a question without options. `own` has the cited facts about the question's own answer, and
    `given` the others."""

    def __init__(self, sheet: Sheet, rule: QuestionRule | None, finding: Finding) -> None:
        self.sheet, self.facts, self.source = sheet, finding.facts, finding.sources[0]
        self.options = rule.options if rule else ()
        self.own = [fact for fact in finding.because if fact.cell.slot == self.source.own]
        self.given = [fact for fact in finding.because if fact.cell.slot != self.source.own]
        self.blank = Knowledge.blank(self.sheet)
        self.known = self.blank.given(finding.because)
        self.formula = self.source.formula

    def sentences(self) -> list[str]:
        """What follows the quoted rule."""
        index = self.source.own
        if index is None or any(fact.cell.slot != index for fact in self.facts):
            return [self.own_words(), *self._shown(self.known), *self._either_way(), self.so()]
        return self._about_truth() if self.sheet.slots[index].type == "bool" else self._about_number(index)

    def so(self) -> str:
        return f"So {phrases.facts_words(self.sheet, self.facts)}." if self.facts else "That is impossible."

    def own_words(self) -> str:
        if not self.own:
            return ""
        left = self.known.standings[self.own[0].cell.slot].left
        return f"{'That' if left.slot.type == 'bool' else 'Its answer'} is {left.words()}."

    def evidence(self, facts: Sequence[Fact], terms: Sequence[Term], known: Knowledge) -> str:
        """The facts as part of a sentence. Those that bear on a count are told as that count, as it is in `known`."""
        tallies = tallies_in(self.sheet, terms) if self.counts() else []
        cited = self.blank.given(facts)
        decided = {tally: self._decided(tally, cited) for tally in tallies}
        sides = {tally: set(states.values()) for tally, states in decided.items() if states}
        told = set[int]().union(*decided.values())
        counts = [in_short(tallies, known)] if len(sides) > _MOST_COUNTS_TOLD else self._counts_told(sides, known)
        rest = phrases.fact_clauses(self.sheet, (fact for fact in facts if fact.cell.slot not in told))
        return "; ".join([*counts, phrases.joined(rest)] if rest else counts)

    def _decided(self, tally: AnswerCount, cited: Knowledge) -> dict[int, Interval]:
        """The slots of which the cited facts say whether they count, apart from those that the step is about."""
        concluded = {fact.cell.slot for fact in self.facts}
        states = {slot.index: state for slot, state in tally.states(cited).items() if state != EITHER}
        return {index: state for index, state in states.items() if index not in concluded and cited.facts([index])}

    def _counts_told(self, sides: dict[AnswerCount, set[Interval]], known: Knowledge) -> list[str]:
        told = []
        for tally, ends in sides.items():
            # Where one count is held down and another has a floor, that floor is the point.
            shown = {YES} if YES in ends and {NO} in sides.values() else ends
            told.append(tally.words(known, shown, len(tally.slots) == len(self.sheet.slots)))
        return told

    def counts(self) -> bool:
        """Whether the formulas count in so many words, and not just on the way to something else."""
        formulas = [self.formula, *(option.formula for option in self.options)]
        nodes = (node for formula in formulas if formula for node in x.walk(formula.expression))
        return any(isinstance(node, x.Call) and node.name == "count" for node in nodes)

    def result(self, known: Knowledge) -> str:
        """What the question's formula may come to, if that is short to say."""
        value = self.formula.value if self.formula else None
        number = value.index if isinstance(value, Letter) else value
        if not isinstance(number, Number) or number.bottom.span != (1, 1):
            return ""
        if values_of(number.defined, known) != ALWAYS or not (spans := values_of(number.top, known)):
            return ""
        return phrases.letter_range(spans) if isinstance(value, Letter) else phrases.range_words(spans, number.top.span)

    def _shown(self, known: Knowledge) -> list[str]:
        """The other answers' facts, and the formula with them put in."""
        filled = phrases.filled(self.sheet, self.formula, known) if self.formula else ""
        evidence = self.evidence(self.given, [self.source.term], known)
        return [
            phrases.stated(self.sheet, evidence),
            f"With the known values put in, it reads {filled}." if filled else "",
        ]

    def _either_way(self) -> list[str]:
        if self.source.own is None or self.own or self.sheet.slots[self.source.own].type != "bool":
            return []
        otherwise = phrases.facts_words(self.sheet, [self.facts[0].opposite()]) if len(self.facts) == 1 else ""
        return [f"{f'If {otherwise},' if otherwise else 'Otherwise'} it can be neither true nor false."]

    def _about_truth(self) -> list[str]:
        assert self.formula
        others = self.blank.given(self.given)
        if self.own or len(values_of(self.formula.term, others)) == 1:
            return [self.own_words(), *self._shown(self.known), self.so()]
        wrong = [not fact.cell.which for fact in self.facts] or [True, False]
        ifs = [f"If it is marked {str(b).lower()}, what it says comes out {str(not b).lower()}." for b in wrong]
        return [*self._shown(others), *ifs, self.so()]

    def _about_number(self, index: int) -> list[str]:
        """The formula's range, then the numbers within it that would spoil the result by being written here."""
        others = self.blank.given(self.given)
        misfits = self._misfits(index, others).items()
        ifs = [f"With {typeset(listed(numbers, 'or'))} here, the result would be {then}." for then, numbers in misfits]
        shown, result = self._shown(others), self.result(others)
        if not self.given and result:
            shown = [self._at_first(others)]
        elif result and not ("which makes" in shown[0] or self.so().endswith(f" is {result}.") or ifs):
            shown.append(f"The result is {result}.")
        return [*shown, self.own_words(), *ifs, self.so()]

    def _at_first(self, others: Knowledge) -> str:
        """What the formula can come to before anything is known."""
        tallies = tallies_in(self.sheet, [self.source.term]) if self.counts() else []
        if len(tallies) == 1 and len(tallies[0].slots) < len(self.sheet.slots):
            return sentence(tallies[0].words(others, {NO}, True))
        return f"The result is {self.result(others)}."

    def _numbers_in_range(self, others: Knowledge) -> list[int]:
        value = self.formula.value if self.formula else None
        if not isinstance(value, Number) or not self.result(others):
            return []
        spans = [(low, high) for low, high in values_of(value.top, others) if high - low < FEW_NUMBERS]
        return list(dict.fromkeys(number for low, high in spans for number in range(int(low), int(high) + 1)))

    def _misfits(self, index: int, others: Knowledge) -> dict[str, list[int]]:
        """The numbers that the step rules out, by the result that each would give."""
        misfits: dict[str, list[int]] = {}
        for number in self._numbers_in_range(others):
            answer = Fact(Claim("value", index, number))
            is_kept = self.facts and all(is_met(fact, answer.cell) for fact in self.facts)
            if self.known.standings[index].left.allows(answer) and not is_kept:
                misfits.setdefault(self.result(others.given([answer])), []).append(number)
        if len(misfits) > 1 and all(then.startswith("at most") for then in misfits):
            return {"too small": list(chain.from_iterable(misfits.values()))}
        return misfits
