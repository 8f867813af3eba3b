"""Follow one unknown: where it fixes others, a short table of its values shows what they can come to together.

With a = h × h and a = 6 × f, the *lead* h fixes a and f. A sum of these is a quadratic in h, which only grows on
either side of its lowest point, so the few rows around that point tell all.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import permutations
from math import ceil, floor, inf, prod
from typing import NamedTuple

from puzzle_explorer.core.formula.intervals import Interval
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.solving import ENDS
from puzzle_explorer.quiz.steps.algebra import equations as e
from puzzle_explorer.quiz.steps.algebra import polynomials as p
from puzzle_explorer.quiz.steps.algebra.relations import type_cases
from puzzle_explorer.quiz.steps.finding import Finding, Source, slots_of
from puzzle_explorer.quiz.steps.knowledge import Knowledge, without_spare

FARTHEST_TRIED = 100
MOST_ROWS = 7
MOST_CASES = 3
MOST_EQUATIONS = 6


class Follower(NamedTuple):
    """By the `equation`, `factor` times this unknown equals `rest`, in the lead and earlier followers."""

    slot: int
    factor: int
    rest: p.Polynomial
    equation: p.Polynomial


@dataclass(frozen=True)
class Family:
    lead: int
    followers: tuple[Follower, ...]

    @property
    def slots(self) -> set[int]:
        return {self.lead, *(follower.slot for follower in self.followers)}

    def values(self, number: int) -> dict[int, Fraction | int]:
        values: dict[int, Fraction | int] = {self.lead: number}
        for follower in self.followers:
            times = _value(follower.rest, values)
            values[follower.slot] = (
                Fraction(times, follower.factor) if times % follower.factor else times // follower.factor
            )
        return values

    def is_whole(self, number: int) -> bool:
        return all(value.denominator == 1 for value in self.values(number).values())

    def shape(self, quadratic: p.Polynomial) -> tuple[Fraction, Fraction]:
        """Its slope where the lead is 0, and how fast the slope grows."""
        before, at, after = (_value(quadratic, self.values(number)) for number in (-1, 0, 1))
        return Fraction(after - before, 2), Fraction(before + after - 2 * at)

    def degree(self, polynomial: p.Polynomial) -> int:
        degrees = {self.lead: 1}
        for index, rest in (*((follower.slot, follower.rest) for follower in self.followers), (-1, polynomial)):
            degrees[index] = max((sum(map(degrees.__getitem__, monomial)) for monomial in rest), default=0)
        return degrees[-1]


def _value(polynomial: p.Polynomial, values: Mapping[int, Fraction | int]) -> Fraction | int:
    return sum(factor * prod(map(values.__getitem__, monomial)) for monomial, factor in polynomial.items())


def _family(lead: int, helpers: Sequence[p.Polynomial]) -> Family | None:
    """If each equation in turn fixes one more unknown."""
    family = Family(lead, ())
    for equation in helpers:
        new = p.unknowns(equation) - family.slots
        if len(new) != 1 or len(p.unknowns(equation)) < 2 or not (solved := e.solved_for(equation, min(new))):
            return None
        family = Family(lead, (*family.followers, Follower(min(new), *solved, equation)))
    return family


@dataclass(frozen=True)
class Table:
    """`rows` has what `part` comes to for values of the lead. Further out, it only grows.

    By the `equation`, if there is one, the part equals `rest`, which lies in `span`. All this is in the `case`.
    """

    case: tuple[Fact, ...]
    family: Family
    part: p.Polynomial
    rows: Mapping[int, int]
    equation: p.Polynomial
    rest: p.Polynomial
    span: Interval

    @property
    def fitting(self) -> list[int]:
        return [number for number, value in self.rows.items() if self.span[0] <= value <= self.span[1]]

    @property
    def rests_on_signs(self) -> bool:
        """Whether all that matters is that the part is never negative, as it is 0 at two neighbouring values of the
        lead, of which one is 0. That needs no rows."""
        slope, curve = self.family.shape(self.part)
        low, high = sorted((Fraction(0), -2 * slope / curve))
        if _value(self.part, self.family.values(0)) or not 0 < high - low < FARTHEST_TRIED:
            return False
        if any(low < number and self.family.is_whole(number) for number in range(ceil(low), ceil(high))):
            return False
        return self.span[1] < 0 or (self.span[1] == inf and min(self.rows.values()) == 0)


def _rows(family: Family, part: p.Polynomial, highest: float, known: Knowledge) -> dict[int, int]:
    """Every row in which the part is at most `highest`, and enough on each side to see it grow. Empty if too many."""
    slope, curve = family.shape(part)
    if family.degree(part) != 2 or curve <= 0:
        return {}
    lowest_point, left = floor(-slope / curve), known.standings[family.lead].left
    rows: dict[int, int] = {}
    for start, stride in ((min(lowest_point, left.high), -1), (max(lowest_point + 1, left.low), 1)):
        before = len(rows)
        for number in range(int(start), int(start) + stride * FARTHEST_TRIED, stride):
            if not left.low <= number <= left.high:
                break
            if number not in left.excluded and family.is_whole(number):
                rows[number] = int(_value(part, family.values(number)))
                if rows[number] > highest and len(rows) > before + 1:
                    break
        else:
            return {}
    return dict(sorted(rows.items())) if len(rows) <= MOST_ROWS else {}


def _growing(family: Family, equation: p.Polynomial) -> tuple[p.Polynomial, p.Polynomial] | None:
    """The equation as the family's part, which grows on both sides, and the rest that this equals."""
    part = {monomial: factor for monomial, factor in equation.items() if family.slots & set(monomial)}
    if not part or not p.unknowns(part) <= family.slots:
        return None
    sign = 1 if family.shape(part)[1] > 0 else -1
    return p.summed((sign, part)), p.summed((sign, part), (-sign, equation))


class Plan(NamedTuple):
    """The `helpers` fix unknowns from the lead. The table is for the `main` source, or else for the unknown `of`."""

    lead: int
    helpers: tuple[Source, ...]
    main: Source | None
    of: int = -1

    @property
    def sources(self) -> tuple[Source, ...]:
        return (*self.helpers, self.main) if self.main else self.helpers

    def table(self, known: Knowledge, case: Sequence[Fact] = ()) -> Table | None:
        known = known.given(case)
        equations = list(filter(None, (e.equation_in(source, known) for source in self.sources)))
        if len(equations) < len(self.sources) or not (family := _family(self.lead, equations[: len(self.helpers)])):
            return None
        if not self.main:
            part: p.Polynomial = {(self.of,): 1}
            rows = _rows(family, part, -inf, known) if self.of in family.slots else {}
            return Table(tuple(case), family, part, rows, {}, {}, (-inf, inf)) if rows else None
        numbers = {i: n for i, n in e.known_numbers(equations[-1], known).items() if i not in family.slots}
        if not (sides := _growing(family, p.with_numbers(equations[-1], numbers))):
            return None
        span = e.span_of(sides[1], known)
        rows = _rows(family, sides[0], span[1] if span[1] < inf else -inf, known)
        return Table(tuple(case), family, sides[0], rows, equations[-1], sides[1], span) if rows else None

    def cases(self, known: Knowledge) -> list[list[Fact]]:
        """Those of an open type, or of an unknown with few values that multiplies the lead."""
        if (by_type := type_cases(slots_of(self.sources), known)) != [[]]:
            return by_type
        equation = (e.equation_in(self.main, known) if self.main else None) or {}
        for index in (index for monomial in equation if self.lead in monomial for index in monomial):
            if index != self.lead and 1 < known.standings[index].left.size <= MOST_CASES:
                return [[Fact(answer)] for answer in known.standings[index].left.answers()]
        return []

    def outcome(self, known: Knowledge) -> tuple[list[Fact], list[Table]]:
        """What follows, and the tables that show it: those of the cases that fail, or else the only one."""
        if not (cases := self.cases(known)):
            table = self.table(known)
            return (_read_off(table, known), [table]) if table else ([], [])
        tables = (self.table(known, case) for case in cases)
        failed = [table for table in tables if table and table.span[1] < inf and not table.fitting]
        left = [case for case in cases if all(tuple(case) != table.case for table in failed)]
        return (left[0] if len(left) == 1 else [table.case[0].opposite() for table in failed] if left else []), failed

    def shows(self, fact: Fact, most_tables: int, excluded: Collection[int], known: Knowledge) -> bool:
        """Whether the fact follows without a row for a value that the lead has been shown not to have."""
        facts, tables = self.outcome(known)
        tried = {number for table in tables if not table.rests_on_signs for number in table.rows}
        return fact in facts and len(tables) <= most_tables and tried.isdisjoint(excluded)


def _read_off(table: Table, known: Knowledge) -> list[Fact]:
    least = min(table.rows.values())
    if not table.equation:
        return [Fact(Claim("at_least", min(p.unknowns(table.part)), least))]
    if table.span[1] < inf:
        fitting = table.fitting
        return e.facts_within(table.family.lead, (fitting[0], fitting[-1])) if fitting else []
    facts = []
    for index in sorted(p.unknowns(table.rest)):
        # The rest is at least the part's least value: put that into it as one more term.
        if solved := e.solved_for(p.summed((1, table.rest), (-least, {(): 1})), index):
            low, high = e.share_of(e.span_of(solved[1], known), solved[0])
            facts += e.facts_within(index, (low, inf) if table.rest[index,] > 0 else (-inf, high))
    return facts


def _plans(sources: Sequence[Source], known: Knowledge) -> Iterator[Plan]:
    """The lead is an unknown that some equation squares."""
    forms = {source: e.equation_in(source, known.given(type_cases(source.slots, known)[0])) for source in sources}
    equations = dict([(source, form) for source, form in forms.items() if form][:MOST_EQUATIONS])
    squared = {m[0] for equation in equations.values() for m in equation if len(m) == 2 and m[0] == m[1]}
    for lead in sorted(index for index in squared if known.standings[index].left.size > 1):
        for helpers in (group for size in range(3) for group in permutations(equations, size)):
            if family := _family(lead, [equations[helper] for helper in helpers]):
                yield from (Plan(lead, helpers, main) for main in equations if main not in helpers)
                yield from (Plan(lead, helpers, None, each.slot) for each in family.followers if helpers[1:])


def by_table(sources: Sequence[Source], known: Knowledge) -> Finding | None:
    """An answer or a type if there is any, and else a bound by the fewest equations."""
    found = [(fact, plan) for plan in _plans(sources, known) for fact in e.worth_stating(plan.outcome(known)[0], known)]
    if not found:
        return None
    fact, plan = min(found, key=lambda entry: (entry[0].cell.sort in ENDS, bool(entry[1].main), len(entry[1].helpers)))
    excluded = {each.cell.which for each in known.facts([plan.lead]) if each.cell.sort == "value" and not each.holds}
    shows = partial(plan.shows, fact, len(plan.outcome(known)[1]), excluded)
    because = without_spare(known, known.facts(slots_of(plan.sources)), shows)
    return Finding("table", (fact,), because, plan.sources, working=plan)
