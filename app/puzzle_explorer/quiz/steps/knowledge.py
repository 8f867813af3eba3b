"""What is known about each answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from math import inf
from typing import NamedTuple, cast

from puzzle_explorer.core.bits import bits, first_bits, mask_of
from puzzle_explorer.core.formula.intervals import Interval
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.cells import ANSWERS, index_of, is_met
from puzzle_explorer.quiz.claim import Answers, Claim
from puzzle_explorer.quiz.possible import Possible
from puzzle_explorer.quiz.sheet import Sheet, Slot

FEW_NUMBERS = 24


class Piece(NamedTuple):
    """One answer, or a run of too many numbers to tell apart. `kind` is that of an answer's cell."""

    kind: str
    low: float
    high: float

    @property
    def is_single(self) -> bool:
        return self.low == self.high

    def lowest(self, slot: int) -> Claim:
        """Its first answer. A run without a start gives minus infinity, which compares as it should."""
        return Claim(self.kind, slot, cast(int, self.low))

    def meets(self, fact: Fact) -> bool:
        """For a fact that the piece does not straddle."""
        return is_met(fact, self.lowest(fact.cell.slot))


class Standing:
    """One answer's facts. Its `pieces` are cut so that none straddles a fact or 0; a set of them is a bitmask."""

    def __init__(self, slot: Slot, facts: tuple[Fact, ...]) -> None:
        self.slot, self.facts = slot, facts
        self.left = Possible.at_first(slot)
        self.pieces = (
            *(Piece("letter", k, k) for k in sorted(self.left.letters)),
            *(_number_pieces(slot, facts) if self.left.may_be_number else ()),
            *(Piece("truth", b, b) for b in sorted(self.left.truths, reverse=True)),
        )
        self._masks: dict[Fact, int] = {}
        self.every = self.open = first_bits(len(self.pieces))
        for fact in facts:
            self.left = self.left.narrowed(fact)
            self.open &= self.mask(fact)
        self.open_pieces = [self.pieces[k] for k in bits(self.open)]
        self.is_wide = not all(piece.is_single for piece in self.open_pieces)

    @cached_property
    def tightest(self) -> list[Fact]:
        """The facts, less those that later ones make needless."""
        left, facts = Possible.at_first(self.slot), []
        for fact in reversed(self.facts):
            if not left.implies(fact):
                left = left.narrowed(fact)
                facts.append(fact)
        return facts

    @cached_property
    def answers(self) -> list[Claim]:
        """Every answer that is left, or none if they are too many to go through."""
        return self.left.answers() if self.left.size <= max(FEW_NUMBERS, self.slot.letters) else []

    def mask(self, fact: Fact) -> int:
        """The pieces in which the fact holds."""
        if fact not in self._masks:
            self._masks[fact] = mask_of(k for k, piece in enumerate(self.pieces) if piece.meets(fact))
        return self._masks[fact]

    def news(self, before: int, after: int) -> list[Fact]:
        """The facts that take the answer from one set of pieces to a smaller one, as far as facts can say it."""
        gone = (self.pieces[k] for k in bits(before & ~after))
        denials = [Fact(piece.lowest(self.slot.index), False) for piece in gone if piece.is_single]
        facts = []
        for fact in (*self._describing([self.pieces[k] for k in bits(after)]), *denials):
            if before & ~self.mask(fact):
                facts.append(fact)
                before &= self.mask(fact)
        return facts

    def leaving(self, kept: Sequence[Claim]) -> list[Fact]:
        """The facts that leave just these of the few answers that are left."""
        gone = [Fact(answer, False) for answer in self.answers if answer not in kept]
        left, facts = self.left, []
        for fact in (*self._describing([Piece(answer.sort, answer.which, answer.which) for answer in kept]), *gone):
            if not left.implies(fact):
                left = left.narrowed(fact)
                facts.append(fact)
        return facts

    def _describing(self, kept: Sequence[Piece]) -> Iterator[Fact]:
        """What holds of an answer that lies in these pieces, the strongest first."""
        index, numbers = self.slot.index, [piece for piece in kept if piece.kind == "value"]
        only_numbers = len(numbers) == len(kept)
        if len(kept) == 1 and kept[0].is_single:
            yield Fact(kept[0].lowest(index))
        if only_numbers or not numbers:
            yield Fact(Claim("is_number", index), only_numbers)
        if numbers:
            yield from _bounds(index, numbers[0].low, numbers[-1].high, only_numbers)


def _bounds(index: int, low: float, high: float, is_number: bool) -> Iterator[Fact]:
    """Where the answer may also be a truth, a bound can only be put as the denial of the opposite one."""
    if low > -inf:
        below = Claim("at_most", index, int(low) - 1)
        yield Fact(Claim("at_least", index, int(low))) if is_number else Fact(below, False)
    if high < inf:
        above = Claim("at_least", index, int(high) + 1)
        yield Fact(Claim("at_most", index, int(high))) if is_number else Fact(above, False)


def _number_pieces(slot: Slot, facts: Iterable[Fact]) -> Iterator[Piece]:
    starts: set[float] = {0, 1}
    for fact in facts:
        if fact.cell.sort in ("value", "at_least"):
            starts.add(fact.cell.which)
        if fact.cell.sort in ("value", "at_most"):
            starts.add(fact.cell.which + 1)
    first, last = slot.span
    lows = [first, *sorted(start for start in starts if first < start <= last)]
    highs = [*(start - 1 for start in lows[1:]), last]
    for low, high in zip(lows, highs, strict=True):
        yield from _pieces_within(slot, low, high)


def _pieces_within(slot: Slot, low: float, high: float) -> list[Piece]:
    """A piece for each number if they are few, and else one for all."""
    if slot.among:
        numbers: Sequence[int] = [number for number in slot.among if low <= number <= high]
    elif high - low < FEW_NUMBERS:
        numbers = range(int(low), int(high) + 1)
    else:
        return [Piece("value", low, high)]
    if len(numbers) > FEW_NUMBERS:
        return [Piece("value", numbers[0], numbers[-1])]
    return [Piece("value", number, number) for number in numbers]


_standing = lru_cache(maxsize=512)(Standing)


@lru_cache(maxsize=1024)
def _learnt(standing: Standing, fact: Fact) -> Standing:
    if is_answer(fact):
        return _standing(standing.slot, (fact,))
    return standing if standing.left.implies(fact) else _standing(standing.slot, (*standing.facts, fact))


@dataclass(frozen=True, eq=False)
class Knowledge:
    """An immutable state of deduction. Once an answer is stated, it stands in for the earlier facts about it."""

    standings: tuple[Standing, ...]
    relations: tuple[Fact, ...] = ()

    @staticmethod
    def blank(sheet: Sheet) -> "Knowledge":
        return _blank(sheet.slots)

    @property
    def blanked(self) -> "Knowledge":
        """The same sheet, with nothing known."""
        return _blank(tuple(standing.slot for standing in self.standings))

    @property
    def is_wide(self) -> bool:
        return any(standing.is_wide for standing in self.standings)

    def given(self, facts: Iterable[Fact]) -> "Knowledge":
        standings, relations = list(self.standings), self.relations
        for fact in facts:
            if (index := index_of(fact.cell)) is None:
                relations = relations if fact in relations else (*relations, fact)
            else:
                standings[index] = _learnt(standings[index], fact)
        return Knowledge(tuple(standings), relations)

    def facts(self, slots: Iterable[int]) -> list[Fact]:
        return [fact for index in slots for fact in self.standings[index].facts]

    def implies(self, fact: Fact) -> bool:
        index = index_of(fact.cell)
        return fact in self.relations if index is None else self.standings[index].left.implies(fact)

    def admits(self, sheet: Answers, slots: Iterable[int]) -> bool:
        """Whether the facts about these slots hold of a full sheet."""
        return all(is_met(fact, sheet[fact.cell.slot]) for fact in self.facts(slots))

    def span(self, variable: Term) -> Interval:
        """What is known of a variable, as `evaluation.estimate` asks it."""
        standing = self.standings[variable.value.slot]
        spans = [piece_span(piece, variable) for piece in standing.open_pieces]
        if variable.value.sort == "number" and standing.left.may_be_number:
            return standing.left.low, standing.left.high
        return (min(low for low, _ in spans), max(high for _, high in spans)) if spans else variable.span

    @cached_property
    def is_solved(self) -> bool:
        return all(standing.left.size == 1 for standing in self.standings)


@lru_cache(maxsize=8)
def _blank(slots: tuple[Slot, ...]) -> Knowledge:
    return Knowledge(tuple(_standing(slot, ()) for slot in slots))


def without_spare(known: Knowledge, facts: Sequence[Fact], suffices: Callable[[Knowledge], object]) -> tuple[Fact, ...]:
    """Some of the facts that still suffice, none of them spare. Late facts go first, so that fewer steps are needed."""
    by_slot = {index: [fact for fact in facts if fact.cell.slot == index] for index in {f.cell.slot for f in facts}}
    blank = known.blanked
    standings = list(blank.given(facts).standings)
    for fact in reversed(facts):
        index = fact.cell.slot
        fewer, before = [other for other in by_slot[index] if other != fact], standings[index]
        standings[index] = reduce(_learnt, fewer, blank.standings[index])
        if suffices(Knowledge(tuple(standings))):
            by_slot[index] = fewer
        else:
            standings[index] = before
    return tuple(fact for fact in facts if fact in by_slot[fact.cell.slot])


def piece_span(piece: Piece, variable: Term) -> Interval:
    """The value of one of an answer's variables, if the answer lies in the piece."""
    key = variable.value
    if key.sort == "number":
        return (piece.low, piece.high) if piece.kind == "value" else variable.span
    if key.sort == "letter":
        holds = piece.low == key.which
    else:
        holds = piece.kind == "value" if key.sort == "is_number" else piece.kind == "truth" and piece.low == 1
    return int(holds), int(holds)


def is_answer(fact: Fact) -> bool:
    return fact.holds and fact.cell.sort in ANSWERS
