"""Whether each question holds, fails or is still open, given the answers written so far.

This is interval arithmetic on one rule at a time. It does no solving, so it is instant and gives no solution away.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import Literal

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.evaluation import estimate
from puzzle_explorer.core.formula.intervals import EITHER, NO, YES, Interval
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.values import Either, Letter, Number, Value, as_truth
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed, number_text
from puzzle_explorer.quiz.cells import answer_text, index_of, typeset
from puzzle_explorer.quiz.possible import Possible, possibilities
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import LETTERS, Sheet

_WAITING = "it depends on answers that you have not given"
_SUBJECTS = {
    "sum": "the sum",
    "mean": "the mean",
    "count": "the count",
    "len": "the count",
    "max": "the largest",
    "min": "the smallest",
    "first": "the first",
    "last": "the last",
    "only": "the only one",
}


@dataclass(frozen=True)
class Check:
    """`detail` may be empty. A check `is_news` if the question is answered, fails, or has come to a value."""

    state: Literal["holds", "fails", "open"]
    detail: str
    is_news: bool

    def words(self) -> str:
        """'Fails: the sum is 143, but you wrote 144'."""
        state = "Still open" if self.state == "open" else self.state.capitalize()
        return f"{state}: {self.detail}" if self.detail else state


class Live:
    """A quiz with some facts written on it."""

    def __init__(self, sheet: Sheet, rules: Sequence[QuestionRule], facts: Iterable[Fact]) -> None:
        facts = list(facts)
        self._sheet, self._rules = sheet, rules
        self._left = possibilities(sheet, facts)
        self._answered = {index_of(fact.cell) for fact in facts}

    def check(self, index: int) -> Check:
        rule, left = self._rules[index], self._left[index]
        if not left.size:
            return Check("fails", f"it takes {Possible.at_first(left.slot).words()}, and you left none of that", True)
        value = self._value_words(rule.formula.value) if rule.formula else ""
        found = value and f"{self._subject(rule)} is {value}"
        holds = self._span(rule.term)
        if holds == NO or self._has_no_option(rule, left):
            return Check("fails", self._complaint(rule, left, found), True)
        if left.answer and index in self._answered:
            return Check("holds", found, True) if holds == YES else Check("open", found or _WAITING, True)
        return Check("open", found, bool(value) and " " not in value)

    def _span(self, term: Term) -> Interval:
        return estimate(term, self.variable_span)

    def variable_span(self, variable: Term) -> Interval:
        kind, index, *which = variable.value
        left = self._left[index]
        if not left.size:
            return variable.span
        if kind == "number":
            return (left.low, left.high) if left.may_be_number else variable.span
        if kind == "letter":
            return int(left.letters == set(which)), int(which[0] in left.letters)
        if kind == "is_number":
            return int(not left.truths), int(left.may_be_number)
        return (min(left.truths), max(left.truths)) if left.truths else EITHER

    def _has_no_option(self, rule: QuestionRule, left: Possible) -> bool:
        return bool(rule.options) and all(self._span(rule.options[k].holds) == NO for k in left.letters)

    def _value_words(self, value: Value) -> str:
        """'143', 'at least 5', 'true' or 'undefined'; empty if nothing can be said."""
        if isinstance(value, Either):
            is_number = self._span(value.is_number)
            if is_number == EITHER:
                return ""
            value = Number(value.number) if is_number == YES else value.truth
        if isinstance(value, Letter):
            low, _ = self._span(value.index.top)
            return self._if_undefined(value.index) or (LETTERS[int(low)] if self._is_known(value.index) else "")
        if isinstance(value, Number):
            return self._if_undefined(value) or self._number_words(value)
        return {YES: "true", NO: "false"}.get(self._span(as_truth(value)), "")

    def _if_undefined(self, number: Number) -> str:
        return "undefined" if self._span(number.defined) == NO else ""

    def _is_known(self, letter: Number) -> bool:
        low, high = self._span(letter.top)
        return self._span(letter.defined) == YES and low == high

    def _number_words(self, number: Number) -> str:
        top, (bottom, other) = self._span(number.top), self._span(number.bottom)
        if self._span(number.defined) != YES or bottom != other:
            return ""

        def spelt(end: float) -> str:
            return "" if abs(end) == inf else typeset(number_text(Fraction(int(end), int(bottom))))

        low, high = map(spelt, top if bottom > 0 else reversed(top))
        if low and high:
            return low if low == high else f"from {low} to {high}"
        return f"at least {low}" if low else high and f"at most {high}"

    def _complaint(self, rule: QuestionRule, left: Possible, found: str) -> str:
        written = typeset(answer_text(left.answer)) if left.answer else ""
        if rule.options:
            return self._complaint_of_choice(rule, left, found, written)
        if found and rule.slot.tribes and left.answer:
            return f"{found}, but {rule.slot.name} is marked {rule.slot.truth_words(left.answer.which)}"
        if not found:
            return f"your other answers leave no room for {written or 'an answer here'}"
        if rule.slot.index not in self._answered:
            return f"{found}, which this question does not take"
        return f"{found}, but you wrote {written or left.words()}"

    def _complaint_of_choice(self, rule: QuestionRule, left: Possible, found: str, written: str) -> str:
        true = [letter for letter, o in zip(LETTERS, rule.options, strict=False) if self._span(o.holds) == YES]
        if written in true or (not written and not self._has_no_option(rule, left)):
            return f"only the chosen option may hold, but {listed(true)} {'do' if true[1:] else 'does'}"
        if not written:
            return f"{found}, but no option that is left fits" if found else "no option that is left fits"
        return f"{found}, but you chose {written}" if found else f"option {written} does not hold"

    def _subject(self, rule: QuestionRule) -> str:
        if rule.formula and (slot := self._sheet.slot_of(rule.formula.value)):
            return "this answer" if slot.index == rule.slot.index else slot.name
        if rule.slot.type == "bool":
            return "the statement"
        whole = rule.formula.expression if rule.formula else None
        return _SUBJECTS.get(whole.name if isinstance(whole, x.Call) else "", "the result")
