"""What the tellings of one rule share: the cited facts as evidence, and each conclusion with its own reasons."""

from collections.abc import Collection, Sequence

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.intervals import EITHER, NO, YES, Interval
from puzzle_explorer.core.formula.terms import Term, nodes
from puzzle_explorer.core.formula.values import Letter, Number
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps.finding import Finding
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.steps.probing import denied, fewest_reasons, narrowed, values_of
from puzzle_explorer.quiz.wording.steps import phrases
from puzzle_explorer.quiz.wording.steps.past import Past
from puzzle_explorer.quiz.wording.steps.tallies import AnswerCount, in_short, tallies_in

NEVER, ALWAYS = [NO], [YES]
_MOST_COUNTS_TOLD = 2
_MOST_GROUPS = 3
_NEEDED = {1: "it must be", 2: "both must be"}


class Telling:
    """`own` has the cited facts about the question's own answer, and `given` the others."""

    def __init__(self, sheet: Sheet, rule: QuestionRule | None, finding: Finding, past: Past) -> None:
        self.sheet, self.facts, self.source = sheet, finding.facts, finding.sources[0]
        self.past = past
        self.options = rule.options if rule else ()
        self.cited = finding.because
        self.own = [fact for fact in finding.because if fact.cell.slot == self.source.own]
        self.given = [fact for fact in finding.because if fact.cell.slot != self.source.own]
        self.is_given_just_said = bool(self.given) and self.given == list(past.just)
        self.is_own_just_said = bool(self.own) and self.own == list(past.just)
        self.blank = Knowledge.blank(self.sheet)
        self.known = self.blank.given(finding.because)
        self.formula = self.source.formula

    @property
    def is_about_others(self) -> bool:
        return any(fact.cell.slot != self.source.own for fact in self.facts)

    def words(self, facts: Sequence[Fact]) -> str:
        return phrases.facts_words(self.sheet, facts)

    def recalled(self, facts: Sequence[Fact]) -> str:
        """Earlier facts, with the steps that gave them."""
        return self.past.citing(self.words(facts), facts)

    def consequences(self, terms: Sequence[Term]) -> list[str]:
        """What follows for other answers: those with the same reasons together."""
        sentences = []
        for reasons, facts in self._by_reasons().items():
            evidence = self._exhausting(reasons, terms, facts)
            evidence = evidence or self.evidence(reasons, terms, self.blank.given([*self.own, *reasons]))
            evidence = evidence or self._itself(terms)
            sentences += phrases.concluding(self.sheet, evidence, facts, self.cited, self.past.citing)
        return sentences

    def _exhausting(self, reasons: Sequence[Fact], terms: Sequence[Term], facts: Sequence[Fact]) -> str:
        """That one count needs every answer that it can still get, or has no room for another."""
        tallies = tallies_in(self.sheet, terms) if self.counts() else []
        if len(tallies) != 1 or not (side := self._side_reached(tallies[0], facts)):
            return ""
        (tally,), state = tallies, self.past.beside(self.known, self.source.own)
        wanted = [slot for slot, each in tally.states(state).items() if each == side]
        rests_on = set(self._decided(tally, self.blank.given(reasons)).values())
        if side == YES and not wanted and rests_on == {NO}:
            ceiling = self.evidence(reasons, terms, self.blank.given([*self.own, *reasons]))
            return f"{ceiling}, so the count can only be 0"
        if not wanted or rests_on - {side}:
            return ""
        count = tally.words(state, {side}, len(tally.slots) == len(self.sheet.slots))
        told = {slot.index for slot in tally.slots}
        rest = [fact for fact in reasons if fact.cell.slot not in told]
        text = self.past.citing(
            "; ".join([*phrases.fact_clauses(self.sheet, rest), count]), rest + self.deciding(tally, state, {side})
        )
        end = (
            "there is no room for another" if side == YES else _NEEDED.get(tally.span(state)[1], "all of them must be")
        )
        return f"{text}, {'and' if side == YES else 'so'} {end}"

    def _side_reached(self, tally: AnswerCount, facts: Sequence[Fact]) -> Interval | None:
        """YES if the facts follow as no further answer may count, and NO if they follow as all must."""
        state = self.past.beside(self.known, self.source.own)
        left = narrowed(self.source, state)
        if not all(left.values()):
            return None
        after = state.given(
            f for i, mask in left.items() for f in state.standings[i].news(state.standings[i].open, mask)
        )
        undecided = [slot for slot, each in tally.states(state).items() if each == EITHER]
        states = tally.states(after)
        outcomes = {states[slot] for slot in undecided}
        if not {fact.cell.slot for fact in facts} <= {slot.index for slot in undecided}:
            return None
        return NO if outcomes == {YES} else YES if outcomes == {NO} else None

    def deciding(self, tally: AnswerCount, known: Knowledge, sides: Collection[Interval]) -> list[Fact]:
        """The facts by which answers surely do or do not count, as `sides` asks. The question's own is cited apart."""
        slots = (slot for slot, state in tally.states(known).items() if state in sides)
        standings = (known.standings[slot.index] for slot in slots if slot.index != self.source.own)
        return [fact for standing in standings for fact in self.past.earliest(standing, tally.is_decided)]

    def has_many_counts(self, terms: Sequence[Term]) -> bool:
        """Whether they count several things among the same answers."""
        tallies = tallies_in(self.sheet, terms) if self.counts() else []
        return len(tallies) > _MOST_COUNTS_TOLD and len({tally.slots for tally in tallies}) == 1

    def tells_a_count(self, facts: Sequence[Fact], terms: Sequence[Term]) -> bool:
        """Whether the evidence of these facts is given as a count."""
        cited = self.blank.given(facts)
        return self.counts() and any(self._decided(tally, cited) for tally in tallies_in(self.sheet, terms))

    def _itself(self, terms: Sequence[Term]) -> str:
        """That the question's own answer is among those that it counts."""
        if self.source.own is None or not self.counts():
            return ""
        slot, tallies = self.sheet.slots[self.source.own], tallies_in(self.sheet, terms)
        counts_itself = len(tallies) == 1 and tallies[0].states(self.known).get(slot) == YES
        return f"{slot.name} itself is one of them" if counts_itself else ""

    def _by_reasons(self) -> dict[tuple[Fact, ...], list[Fact]]:
        slots = dict.fromkeys(fact.cell.slot for fact in self.facts)
        together = {tuple(fact for fact in self.given if fact.cell.slot not in slots): list(self.facts)}
        has_numbers = any(self.blank.standings[index].left.may_be_number for index in self.source.slots)
        if len(slots) == 1 or has_numbers or self.counts():
            return together
        groups: dict[tuple[Fact, ...], list[Fact]] = {}
        for index in slots:
            facts = [fact for fact in self.facts if fact.cell.slot == index]
            reasons = fewest_reasons(self.source, self.known, self.given, denied(self.known, facts), self.own)
            others = tuple(fact for fact in reasons if fact.cell.slot not in (index, self.source.own))
            groups.setdefault(others, []).extend(facts)
        if len(groups) > _MOST_GROUPS:
            return together
        return dict(sorted(groups.items(), key=lambda group: len(group[0])))

    def evidence(self, facts: Sequence[Fact], terms: Sequence[Term], known: Knowledge) -> str:
        """The facts as part of a sentence. Those that bear on a count are told as that count, as it is in `known`."""
        tallies = tallies_in(self.sheet, terms) if self.counts() else []
        cited = self.blank.given(facts)
        decided = {tally: self._decided(tally, cited) for tally in tallies}
        sides = {tally: set(states.values()) for tally, states in decided.items() if states}
        sides = {tally: ends | self._own_side(tally, len(tallies) > 1) for tally, ends in sides.items()}
        if any(node.op == "mod" for term in terms for node in nodes(term)):
            # 0 is a multiple of everything, so it matters that the question counts itself.
            sides = {tally: ends | {YES} if self._is_alone_in(tally, known) else ends for tally, ends in sides.items()}
        told = set[int]().union(*decided.values())
        rest = [fact for fact in facts if fact.cell.slot not in told]
        if len(sides) > _MOST_COUNTS_TOLD and self.has_many_counts(terms):
            counts, grounds = self._in_short(tallies, known)
        else:
            counts, grounds = self._counts_told(sides, known)
        text = "; ".join([*counts, self.words(rest)] if rest else counts)
        return self.past.citing(text, (fact for fact in (*grounds, *rest) if fact not in self.own))

    def _is_alone_in(self, tally: AnswerCount, known: Knowledge) -> bool:
        """Whether the question's own answer is the only one that surely counts."""
        states = tally.states(self.past.beside(known, self.source.own))
        return [slot.index for slot, state in states.items() if state == YES] == [self.source.own]

    def _own_side(self, tally: AnswerCount, has_rivals: bool) -> set[Interval]:
        """The question's own answer raises the floor of one count among several, and a speaker lowers a ceiling."""
        own = next((slot for slot in tally.slots if slot.index == self.source.own), None)
        if own is None or not self.is_about_others:
            return set()
        state = tally.states(self.known)[own]
        return {state} if (state == YES and has_rivals) or (state == NO and own.tribes) else set()

    def _in_short(self, tallies: Sequence[AnswerCount], known: Knowledge) -> tuple[list[str], list[Fact]]:
        """All that is known of the answers that are counted, with where that leaves each count."""
        state = self.past.beside(known, self.source.own)
        facts = [fact for slot in tallies[0].slots for fact in state.standings[slot.index].tightest]
        return [f"{self.words(facts)}, so {in_short(tallies, state)}"], facts

    def _decided(self, tally: AnswerCount, cited: Knowledge) -> dict[int, Interval]:
        """The slots of which the cited facts say whether they count, apart from those that the step is about."""
        concluded = {fact.cell.slot for fact in self.facts}
        states = {slot.index: state for slot, state in tally.states(cited).items() if state != EITHER}
        return {index: state for index, state in states.items() if index not in concluded and cited.facts([index])}

    def _counts_told(self, sides: dict[AnswerCount, set[Interval]], known: Knowledge) -> tuple[list[str], list[Fact]]:
        """Each count in words, and the facts that those rest on."""
        told, grounds = [], []
        for tally, ends in sides.items():
            # Where one count is held down and another has a floor, that floor is the point.
            shown = {YES} if YES in ends and {NO} in sides.values() else ends
            state = self.past.beside(known, self.source.own) if NO in shown else known
            told.append(tally.words(state, shown, len(tally.slots) == len(self.sheet.slots)))
            low, high = tally.span(state)
            grounds += self.deciding(tally, state, {YES, NO} if NO in shown and low == high else shown)
        return told, grounds

    def counts(self) -> bool:
        """Whether the formulas count in so many words, and not just on the way to something else."""
        formulas = [self.formula, *(option.formula for option in self.options)]
        parts = (node for formula in formulas if formula for node in x.walk(formula.expression))
        return any(isinstance(node, x.Call) and node.name == "count" for node in parts)

    def result(self, known: Knowledge) -> str:
        """What the question's formula may come to, if that is short to say."""
        value = self.formula.value if self.formula else None
        number = value.index if isinstance(value, Letter) else value
        if not isinstance(number, Number) or number.bottom.span != (1, 1):
            return ""
        if values_of(number.defined, known) != ALWAYS or not (spans := values_of(number.top, known)):
            return ""
        return phrases.letter_range(spans) if isinstance(value, Letter) else phrases.range_words(spans, number.top.span)
