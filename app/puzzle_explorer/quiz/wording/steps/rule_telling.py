"""The sentences for what one question or clue says, worded from the cited facts alone."""

from collections.abc import Sequence

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.intervals import EITHER, NO, YES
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
from puzzle_explorer.quiz.wording.steps.tallies import in_short, tallies_in

NEVER, ALWAYS = [NO], [YES]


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
        self.formula = self.source.constraint.formula if self.source.constraint else None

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
        concluded = {fact.cell.slot for fact in self.facts}
        cited, counts, told = self.blank.given(facts), [], set[int]()
        sides = {}
        for tally in tallies_in(self.sheet, terms) if self.counts() else ():
            states = {slot.index: state for slot, state in tally.states(cited).items() if state != EITHER}
            if decided := {i: state for i, state in states.items() if i not in concluded and cited.standings[i].facts}:
                sides[tally] = set(decided.values())
                told.update(decided)
        if len(sides) > 2:
            counts.append(in_short(tallies_in(self.sheet, terms), known))
        for tally, ends in () if counts else sides.items():
            # Where one count is held down and another has a floor, that floor is the point.
            shown = {YES} if YES in ends and {NO} in sides.values() else ends
            counts.append(tally.words(known, shown, len(tally.slots) == len(self.sheet.slots)))
        rest = phrases.fact_clauses(self.sheet, (fact for fact in facts if fact.cell.slot not in told))
        return "; ".join([*counts, phrases.joined(rest)] if rest else counts)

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
            f"With the known values put in, it reads {filled}." * bool(filled),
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
        others, value = self.blank.given(self.given), self.formula.value if self.formula else None
        spans = values_of(value.top, others) if isinstance(value, Number) and self.result(others) else []
        numbers = [n for low, high in spans if high - low < FEW_NUMBERS for n in range(int(low), int(high) + 1)]
        misfits: dict[str, list[int]] = {}
        for number in dict.fromkeys(numbers):
            answer = Fact(Claim("value", index, number))
            is_open = self.known.standings[index].left.allows(answer)
            if is_open and not (self.facts and all(is_met(fact, answer.cell) for fact in self.facts)):
                misfits.setdefault(self.result(others.given([answer])), []).append(number)
        if len(misfits) > 1 and all(then.startswith("at most") for then in misfits):
            misfits = {"too small": [number for group in misfits.values() for number in group]}
        ifs = [f"With {typeset(listed(ns, 'or'))} here, the result would be {then}." for then, ns in misfits.items()]
        shown, result = self._shown(others), self.result(others)
        if not self.given and result:
            tallies = tallies_in(self.sheet, [self.source.term]) if self.counts() else []
            is_short = len(tallies) == 1 and len(tallies[0].slots) < len(self.sheet.slots)
            shown = [sentence(tallies[0].words(others, {NO}, True)) if is_short else f"The result is {result}."]
        elif result and not ("which makes" in shown[0] or self.so().endswith(f" is {result}.") or ifs):
            shown.append(f"The result is {result}.")
        return [*shown, self.own_words(), *ifs, self.so()]
