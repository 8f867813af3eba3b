"""What is still possible for each answer, given some facts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf

from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import answer_name, answer_text, index_of, typeset
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.sheet import Sheet, Slot

_FEW = 5


@dataclass(frozen=True)
class Possible:
    """The letters, the truths (0 and 1) and the numbers that one answer may still be.

    The numbers run from `low` to `high`, which are possible themselves or infinite, less those `excluded` and those
    not in the slot's `among`. There are none if `low > high`.
    """

    slot: Slot
    letters: frozenset[int]
    truths: frozenset[int]
    low: float
    high: float
    excluded: frozenset[int] = frozenset()

    @classmethod
    def at_first(cls, slot: Slot) -> "Possible":
        truths = frozenset((0, 1) if slot.type in ("bool", "either") else ())
        low, high = slot.span if slot.type in ("int", "either") else (inf, -inf)
        return cls(slot, frozenset(range(slot.letters)), truths, low, high)

    @property
    def may_be_number(self) -> bool:
        return self.low <= self.high

    @property
    def size(self) -> float:
        """How many answers are left, which may be infinite."""
        if self.slot.among:
            numbers: float = sum(map(self._has_number, self.slot.among))
        else:
            numbers = self.high - self.low + 1 - len(self.excluded) if self.may_be_number else 0
        return len(self.letters) + len(self.truths) + numbers

    @property
    def answer(self) -> Claim | None:
        """The answer, if just one is left."""
        return self.answers()[0] if self.size == 1 else None

    def answers(self) -> list[Claim]:
        """Every answer left. Ask `size` first."""
        index = self.slot.index
        numbers = (self.slot.among or range(int(self.low), int(self.high) + 1)) if self.may_be_number else ()
        return [
            *(Claim("letter", index, k) for k in sorted(self.letters)),
            *(Claim("value", index, n) for n in numbers if self._has_number(n)),
            *(Claim("truth", index, b) for b in sorted(self.truths, reverse=True)),
        ]

    def _has_number(self, number: int) -> bool:
        return self.low <= number <= self.high and number not in self.excluded and self._is_offered(number)

    def _is_offered(self, number: int) -> bool:
        return not self.slot.among or number in self.slot.among

    def allows(self, fact: Fact) -> bool:
        return self.narrowed(fact).size > 0

    def implies(self, fact: Fact) -> bool:
        return self.narrowed(fact) == self

    def narrowed(self, fact: Fact) -> "Possible":
        """What is left once the fact, which is about this answer, holds."""
        cell, holds = fact
        kind, which = cell.sort, cell.which
        if kind == "letter":
            return replace(self, letters=self.letters & {which} if holds else self.letters - {which})
        if kind == "truth" and holds:
            return replace(self, truths=self.truths & {which})._without_numbers()
        if kind == "truth":
            return replace(self, truths=self.truths - {which})
        if kind == "is_number":
            return self._without_truths() if holds else self._without_numbers()
        return self._without_truths()._meeting(cell) if holds else self._failing(cell)

    def _without_truths(self) -> "Possible":
        return replace(self, truths=frozenset())

    def _without_numbers(self) -> "Possible":
        return self._within(inf, -inf)

    def _meeting(self, cell: Claim) -> "Possible":
        low = -inf if cell.sort == "at_most" else cell.which
        high = inf if cell.sort == "at_least" else cell.which
        return self._within(low, high)

    def _failing(self, cell: Claim) -> "Possible":
        if cell.sort == "value":
            return replace(self, excluded=self.excluded | {cell.which})._within(-inf, inf)
        return self._within(cell.which + 1, inf) if cell.sort == "at_most" else self._within(-inf, cell.which - 1)

    def _within(self, low: float, high: float) -> "Possible":
        low, high = max(low, self.low), min(high, self.high)
        if self.slot.among:
            left = [n for n in self.slot.among if low <= n <= high and n not in self.excluded]
            low, high = (left[0], left[-1]) if left else (inf, -inf)
        while low in self.excluded:
            low += 1
        while high in self.excluded:
            high -= 1
        if low > high:
            low, high = inf, -inf
        excluded = frozenset(n for n in self.excluded if low < n < high and self._is_offered(n))
        return replace(self, low=low, high=high, excluded=excluded)

    def words(self) -> str:
        """'B or D', '0 to 5', '1 or more', 'any number but not 0', 'anything'."""
        if self.size <= 3 or not self.may_be_number:
            return listed((answer_name(self.slot, answer) for answer in self.answers()), "or") or "nothing"
        if len(self.truths) == 2 and (self.low, self.high) == (-inf, inf) and not self.excluded:
            return "anything"
        truths = [("false", "true")[b] for b in sorted(self.truths, reverse=True)]
        return typeset(listed([self._number_words(), *truths], "or"))

    def _number_words(self) -> str:
        numbers = self._without_truths()
        if numbers.size == 1 or (numbers.size <= _FEW and numbers.size < self.high - self.low + 1):
            return listed(map(answer_text, numbers.answers()), "or")
        if self.low == -inf:
            span = "any number" if self.high == inf else f"{self.high} or less"
        else:
            span = f"{self.low} or more" if self.high == inf else f"{self.low} to {self.high}"
        if self.slot.among or len(self.excluded) > _FEW:
            return f"{span}, with gaps"
        return f"{span} but not {listed(sorted(self.excluded), 'or')}" if self.excluded else span


def possibilities(sheet: Sheet, facts: Iterable[Fact] = ()) -> list[Possible]:
    """For each slot, what the facts leave. Relations are passed over."""
    left = [Possible.at_first(slot) for slot in sheet.slots]
    for fact in facts:
        if (index := index_of(fact.cell)) is not None:
            left[index] = left[index].narrowed(fact)
    return left
