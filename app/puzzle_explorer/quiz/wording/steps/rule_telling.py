"""The sentences for what a clue, a statement or a question about a number says, worded from the cited facts alone."""

import re
from collections.abc import Sequence

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.intervals import NO
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.values import Number
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import is_met, typeset
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import Sheet, Slot
from puzzle_explorer.quiz.steps.finding import Finding
from puzzle_explorer.quiz.steps.knowledge import FEW_NUMBERS, Knowledge, Standing, is_answer
from puzzle_explorer.quiz.steps.probing import values_of
from puzzle_explorer.quiz.wording.steps import phrases
from puzzle_explorer.quiz.wording.steps.gists import Gists
from puzzle_explorer.quiz.wording.steps.past import Past
from puzzle_explorer.quiz.wording.steps.tallies import AnswerCount, tallies_in
from puzzle_explorer.quiz.wording.steps.telling import ALWAYS, NEVER, Telling

_LONGEST_GIST = 60
_SPEECH = re.compile(r"[^‘]*: ‘(.*)’")


def _verdict(slot: Slot, is_true: bool) -> str:
    if slot.tribes:
        return f"{'the truth' if is_true else 'a lie'}, which {slot.truth_words(not is_true)} never tells"
    return str(is_true).lower()


def _moved(before: tuple[int, int], after: tuple[int, int]) -> str:
    """The end of a count's range that has changed."""
    return f"at least {after[0]}" if after[0] > before[0] else f"at most {after[1]}"


class RuleTelling(Telling):
    """For a clue, or a question without options. `text` is the rule as it is shown."""

    def __init__(self, sheet: Sheet, rule: QuestionRule | None, finding: Finding, text: str, past: Past) -> None:
        super().__init__(sheet, rule, finding, past)
        self._rule, self._text = rule, text

    def sentences(self) -> list[str]:
        if not self._rule:
            label = self.source.constraint.label if self.source.constraint else ""
            return [phrases.quoting(label, self._text), *self._for_the_rest()]
        return self._statement(self._rule) if self._rule.slot.type == "bool" else self._number(self._rule)

    def _said(self, text: str) -> str:
        return phrases.stated(self.sheet, text)

    def _so(self) -> str:
        return f"So {self.words(self.facts)}." if self.facts else ""

    def _filled(self, known: Knowledge) -> str:
        is_sum = self.formula and any(isinstance(n, x.Arithmetic | x.Call) for n in x.walk(self.formula.expression))
        filled = phrases.filled(self.sheet, self.formula, known) if self.formula and is_sum else ""
        return f"With the numbers put in, it reads {filled}." if filled else ""

    def _shown(self, known: Knowledge) -> list[str]:
        """The other answers' facts, and the formula with them put in."""
        evidence = self.evidence(self.given, [self.source.term], known)
        return [self._said(f"but {evidence}" if evidence and not self.facts else evidence), self._filled(known)]

    def _for_the_rest(self) -> list[str]:
        if self.facts and not self._filled(self.known):
            return self.consequences([self.source.term])
        if not self.facts and (deciding := self._deciding_answer(self.source.term, self.known)):
            evidence = self._said(self.evidence(self.given, [self.source.term], self.known))
            return [evidence, *(self._failing_with(Fact(answer)) for answer in deciding.answers)]
        return [*self._shown(self.known), self._so()]

    def _deciding_answer(self, term: Term, known: Knowledge) -> Standing | None:
        """An answer that is still open, though the term fails with each that it can be. None if it fails anyway."""
        if values_of(term, known) == NEVER:
            return None
        for standing in sorted((known.standings[index] for index in self.source.slots), key=lambda s: s.left.size):
            if standing.answers and all(values_of(term, known.given([Fact(a)])) == NEVER for a in standing.answers):
                return standing
        return None

    def _failing_with(self, answer: Fact) -> str:
        """How the rule fails with one more answer, and what that does to its count if that matters."""
        state, clauses = self.known.given([answer]), []
        tallies = tallies_in(self.sheet, [self.source.term]) if self.counts() else []
        if len(tallies) == 1 and values_of(self.source.term, self.blank.given([*self.own, answer])) != NEVER:
            clauses.append(f"the count is {_moved(tallies[0].span(self.known), tallies[0].span(state))}")
        if self._rule and self._rule.slot.type == "bool" and self.formula:
            clauses.append(f"the statement is {'true' if values_of(self.formula.term, state) == ALWAYS else 'false'}")
        else:
            clauses.append("it is not met")
        return f"If {self.words([answer])}, {listed(clauses)}."

    # Statements

    def _statement(self, rule: QuestionRule) -> list[str]:
        slot, others = rule.slot, self.blank.given(self.given)
        speech = _SPEECH.fullmatch(self._text) if self._text.startswith(slot.name) else None
        is_person = bool(speech or slot.tribes)
        text = speech[1] if speech else self._text
        if self.own:
            return self._answered(slot, text, is_person)
        start = f"{slot.name} says" if is_person else slot.label if "?" in text else f"statement {slot.title} says"
        quoted = phrases.quoting(start, text, self.sheet)
        if self.is_about_others:
            return [quoted, *self._shown(others), self._paradox(rule), self._so()]
        assert self.formula
        if len(values_of(self.formula.term, others)) == 1:
            verdict = f"That makes it {'true' if self.facts[0].cell.which == self.facts[0].holds else 'false'}, so"
            is_worth_saying = slot.tribes and self.facts
            return [
                quoted,
                *self._shown(others),
                f"{verdict} {self.words(self.facts)}." if is_worth_saying else self._so(),
            ]
        wrong = [not fact.cell.which for fact in self.facts] or [True, False]
        ifs = [f"If {slot.name} were {slot.truth_words(b)}, {self._then(slot, b)}." for b in wrong]
        return [quoted, *self._shown(others), *ifs, self._so()]

    def _answered(self, slot: Slot, text: str, is_person: bool) -> list[str]:
        is_true = 1 in self.known.standings[slot.index].left.truths
        if is_person:
            saying = "the truth" if is_true else "a lie"
            start = f"{slot.name} is {slot.truth_words(is_true)}, so this is {saying}"
            start = f"then what {slot.name} says is {saying}" if self.is_own_just_said else start
        elif "?" in text:
            start = f"{slot.label} is answered {'yes' if is_true else 'no'}"
        else:
            start = f"statement {slot.title} is {slot.truth_name(is_true)}"
        return [phrases.quoting(start, text, self.sheet), self._settled_parts(is_true), *self._for_the_rest()]

    def _settled_parts(self, is_true: bool) -> str:
        """What is known may settle one part of the statement, and leave the others to decide it."""
        term = self.formula.term if self.formula else None
        if not (term and self.facts and term.op == ("or" if is_true else "and")):
            return ""
        settled = [part for part in term.args if values_of(part, self.known) == (NEVER if is_true else ALWAYS)]
        about = [slot for part in settled for slot in self.sheet.mentioned(part)]
        has_a_count = any(node.op == "count" for node in t.nodes(term))
        if len(about) != 1 or not (about[0].index == self.source.own or has_a_count):
            return ""
        end = "does not hold, so the rest must" if is_true else "holds, so the rest cannot"
        return f"The part about {about[0].name} {end}."

    def _then(self, slot: Slot, is_true: bool) -> str:
        """How a statement fails by its own answer, with what that does to its count."""
        tallies = tallies_in(self.sheet, [self.source.term]) if self.counts() else []
        verdict = f"that would be {_verdict(slot, not is_true)}"
        if len(tallies) != 1 or slot not in tallies[0].slots:
            return verdict
        others = self.blank.given(self.given)
        supposing = others.given([Fact(Claim("truth", slot.index, int(is_true)))])
        end = _moved(tallies[0].span(others), tallies[0].span(supposing))
        return f"the count would be {end}, and {verdict.replace('that', 'the statement', 1)}"

    def _paradox(self, rule: QuestionRule) -> str:
        slot = rule.slot
        otherwise = f"If {self.words([self.facts[0].opposite()])}," if len(self.facts) == 1 else "Otherwise"
        if slot.tribes:
            liar, honest = slot.truth_words(False), slot.truth_words(True)
            return (
                f"{otherwise} {slot.name} would be telling the truth as {liar}, and lying as {honest}. Neither can be."
            )
        return f"{otherwise} the statement would be true if answered false, and false if answered true. Neither can be."

    # Numbers

    def _asking(self, rule: QuestionRule) -> str:
        slot, asked = rule.slot, Gists(self.sheet, rule).asked
        answer = self.past.citing(self.known.standings[slot.index].left.words(), self.own)
        if 0 < len(asked) <= _LONGEST_GIST:
            counted = asked.removeprefix("the number of ")
            asks = f"counts the {counted}" if counted != asked and self.counts() else f"asks for {asked}"
            return self._said(f"{slot.label} {asks}" + (f", and its answer is {answer}" if self.own else ""))
        return phrases.quoting(slot.label, self._text) + (f" Its answer is {answer}." if self.own else "")

    def _number(self, rule: QuestionRule) -> list[str]:
        slot, start = rule.slot, self._asking(rule)
        if self.is_about_others:
            return [start, *self._for_the_rest()]
        if not self.facts and any(map(is_answer, self.own)) and self.tells_a_count(self.given, [self.source.term]):
            return [start, *self._shown(self.known)]
        if nobody := self._nothing_to_count(slot):
            return [start, nobody, self._so()]
        return [start, *self._what_it_can_be(slot), self._so()]

    def _what_it_can_be(self, slot: Slot) -> list[str]:
        others = self.blank.given(self.given)
        misfits, result = self._misfits(slot.index, others), self.result(others)
        shown, left_before = self._shown(others), self.past.known.standings[slot.index]
        is_counted = self.tells_a_count(self.given, [self.source.term])
        if self._counts_its_like() and self.facts and not (left_before.facts or self.own):
            shown.insert(0, f"It counts itself, and there are at most {self._numbers_at_most()} numbers.")
        elif not self.given and result and not self._counts_its_like():
            shown = [self._at_first(others)]
        elif result and not (is_counted or self._so().endswith(f" is {result}.") or misfits):
            shown.append(f"That makes it {result}.")
        left = left_before.left
        still_open = [number for number in misfits if left.allows(Fact(Claim("value", slot.index, number)))]
        if still_open and still_open != misfits:
            shown.append(f"So far, {slot.name} is {self.past.citing(left.words(), left_before.tightest)}.")
        return [*shown, *self._why_not(slot.index, still_open or misfits, others)]

    def _nothing_to_count(self, slot: Slot) -> str:
        """Where only the question's own answer could be counted, and being counted would make it wrong."""
        tallies = tallies_in(self.sheet, [self.source.term]) if self.counts() else []
        if len(tallies) != 1 or Fact(Claim("value", slot.index, 0)) not in self.facts:
            return ""
        states = tallies[0].states(self.blank.given(self.given))
        if [each for each, state in states.items() if state != NO] != [slot] or not self._is_the_count(tallies[0]):
            return ""
        what = tallies[0].what
        others = self.past.citing(f"No other answer can be {what}", self.deciding(tallies[0], self.known, {NO}))
        return f"{others}. So the count is at most 1, and its own answer is not {what} either."

    def _is_the_count(self, tally: AnswerCount) -> bool:
        value = self.formula.value if self.formula else None
        is_plain = isinstance(value, Number) and value.bottom.span == (1, 1) and value.top.args == tally.conditions
        return is_plain and len(tally.slots) == len(self.sheet.slots)

    def _numbers_at_most(self) -> int:
        return sum(standing.left.may_be_number for standing in self.blank.standings)

    def _at_first(self, others: Knowledge) -> str:
        """What the formula can come to before anything is known."""
        tallies = tallies_in(self.sheet, [self.source.term]) if self.counts() else []
        if len(tallies) == 1 and len(tallies[0].slots) < len(self.sheet.slots):
            return self._said(tallies[0].words(others, {NO}, True))
        return f"That can only be {self.result(others)}."

    def _counts_its_like(self) -> bool:
        match self.formula.expression if self.formula else None:
            case x.Call("count", [x.Name("q" | "ints"), x.Name("me")]):
                return True
        return False

    def _misfits(self, index: int, others: Knowledge) -> list[int]:
        """The numbers within the formula's range that would spoil the result by being written here."""
        value = self.formula.value if self.formula else None
        if not isinstance(value, Number) or not self.result(others):
            return []
        spans = [(low, high) for low, high in values_of(value.top, others) if high - low < FEW_NUMBERS]
        numbers = dict.fromkeys(number for low, high in spans for number in range(int(low), int(high) + 1))
        answers = (Claim("value", index, number) for number in numbers)
        left = (answer for answer in answers if self.known.standings[index].left.allows(Fact(answer)))
        return [a.which for a in left if not (self.facts and all(is_met(fact, a) for fact in self.facts))]

    def _why_not(self, index: int, misfits: Sequence[int], others: Knowledge) -> list[str]:
        by_result: dict[str, list[int]] = {}
        for number in misfits:
            state = others.given([Fact(Claim("value", index, number))])
            by_result.setdefault(self._result_with(index, number, state), []).append(number)
        name = self.sheet.slots[index].name
        return [f"If {name} were {typeset(listed(numbers, 'or'))}, {then}." for then, numbers in by_result.items()]

    def _result_with(self, index: int, number: int, state: Knowledge) -> str:
        assert self.formula and isinstance(self.formula.value, Number)
        spans = values_of(self.formula.value.top, state)
        low, high = spans[0][0], spans[-1][1]
        if self._counts_its_like():
            standings = self.past.beside(state, index).standings
            lefts = [s.left for s in standings if s.left.allows(Fact(Claim("value", s.slot.index, number)))]
            if high < number:
                return f"only {phrases.names([left.slot for left in lefts])} could be that number, which is too few"
            if low > number:
                sure = [left.slot for left in lefts if left.size == 1]
                return f"{phrases.names(sure)} would be that number, which is too many"
        if low <= number <= high:
            return f"the result would be {phrases.range_words(spans)}" if len(spans) <= 2 else "the result would differ"
        result = typeset(str(low) if low == high else f"at most {high}" if high < number else f"at least {low}")
        tallies = tallies_in(self.sheet, [self.source.term]) if self.counts() else []
        itself = tallies[0].states(state).get(self.sheet.slots[index]) if len(tallies) == 1 else None
        if itself:
            return f"it would {'not ' if itself == NO else ''}count itself, and the count would be {result}"
        return f"the result would be {result}"
