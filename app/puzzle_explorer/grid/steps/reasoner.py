"""Deduction on a grid, in one of two styles.

On *houses*, a clue speaks of rows at once: the Dane drinks tea, the Dane is not in house 1, so neither is tea.
Where that stalls, it goes on with pairs before it supposes anything.
On *pairs*, as in a magazine's grid, a clue marks its own pair, and "A is B and B is C" carries it on.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import permutations

from puzzle_explorer.core.bits import bits
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.finding import Finding, found
from puzzle_explorer.core.deduction.clauses.network import Inference, Unit, is_placement
from puzzle_explorer.core.deduction.clauses.reasoner import ClauseReasoner
from puzzle_explorer.core.formula.terms import variables
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.reasoner import Technique
from puzzle_explorer.core.results import Fact, Level
from puzzle_explorer.grid.layout import Layout, Pair, cell
from puzzle_explorer.grid.steps import choices, comparisons
from puzzle_explorer.grid.steps.choices import Choice
from puzzle_explorer.grid.steps.clauses import DISTINCT, TWO_AND_TWO, FactClause, tiers
from puzzle_explorer.grid.steps.comparisons import End, Gap
from puzzle_explorer.grid.steps.finding import ChoiceFinding, GapFinding
from puzzle_explorer.grid.steps.ties import Ties, Triangles

PAIRS_PER_TURN = 500


def usual_view(layout: Layout) -> str:
    """The view that suits the grid: "houses" for a round table or a plain line of places, else "pairs"."""
    if layout.is_circle(layout.anchor):
        return "houses"
    places = tuple(map(Fraction, range(1, layout.size + 1)))
    return "houses" if layout.scales[0] == places and not any(layout.scales[1:]) else "pairs"


def _lines(layout: Layout, category: int, along: int) -> list[Unit]:
    """For each item of the category, its cells in another."""
    family = layout.categories[along].name
    return [Unit(layout.names[item], family, tuple(layout.line(item, along))) for item in layout.items_of(category)]


class GridReasoner(ClauseReasoner):
    def __init__(
        self, model: AnyModel, layout: Layout, constraints: Sequence[Constraint], cancel: Cancel, view: str
    ) -> None:
        self.layout = layout
        self.on_houses = (view or usual_view(layout)) == "houses"
        blocks = sorted(permutations(range(len(layout.categories)), 2), key=lambda pair: layout.anchor not in pair)
        lines = {(c, d): _lines(layout, c, d) for c, d in blocks}
        super().__init__(model, constraints, cancel, [unit for family in lines.values() for unit in family])
        self._crossings = [(lines[c, d], lines[d, c]) for c, d in lines]
        self.ties = Ties(layout, self.network)

    def techniques(self) -> Sequence[Technique[Finding]]:
        ties = self.ties
        return [
            *([self.direct] if self.on_houses else []),
            partial(self.carry_over, True),
            partial(self.direct, DISTINCT),
            partial(self.carry_over, False),
            self.one_hard_clue,
            self.two_and_two,
            *(partial(self.confined, self._crossings, size) for size in range(2, min(self.layout.size // 2, 3) + 1)),
            self.either_or,
            partial(self.by_two_gaps, "chained", comparisons.chained),
            self.nothing_in_common,
            partial(self.by_choice, "all_named", lambda: self._all_named),
            partial(self.by_choice, "staggered", lambda: choices.staggered(ties, self._gaps)),
            partial(self.by_choice, "two_between", lambda: choices.two_between_them(ties)),
            partial(self.by_two_gaps, "crowded", comparisons.crowded),
            *([partial(self.suppose_among, self._is_in_sight)] if self.on_houses else []),
            partial(self.suppose_among, lambda fact: True),
            self.leap,
        ]

    @cached_property
    def _stated(self) -> list[Choice]:
        return list(choices.stated(self.constraints))

    @cached_property
    def _all_named(self) -> list[Choice]:
        return list(choices.among_all_named(self.layout, self.constraints))

    @cached_property
    def _gaps(self) -> list[Gap]:
        return comparisons.gaps_in(self.constraints)

    @cached_property
    def _ends(self) -> list[tuple[End, End]]:
        return comparisons.side_by_side(self._gaps)

    def tiers(self, constraint: Constraint, clauses: Sequence[FactClause]) -> Sequence[Sequence[FactClause]]:
        return tiers(self.layout, constraint.rule, clauses, self.on_houses)

    def subjects(self, pair: Pair) -> Iterable[Hashable]:
        return sorted(pair, key=lambda item: bool(self.layout.scales[self.layout.category_of(item)]))

    def is_goal(self, fact: Fact) -> bool:
        return fact.holds or self.can_mark(fact)

    def can_mark(self, fact: Fact) -> bool:
        return not self.on_houses or self.layout.is_row_cell(fact.cell)

    def _is_in_sight(self, fact: Fact) -> bool:
        """Whether the fact is on the board, or a clue speaks of it."""
        return self.can_mark(fact) or fact.cell in self._mentioned

    @cached_property
    def _mentioned(self) -> set[Pair]:
        return {pair for constraint in self.constraints for pair in variables(constraint.rule)}

    def learn(self, facts: Sequence[Fact]) -> None:
        super().learn(facts)
        self.ties.learn(given for fact in facts for given in (fact, *self.model.routine(fact)))

    def carry_over(self, holds: bool) -> Task[Finding | None]:
        """Two items in one row share what is known: whom they are with or, unless `holds`, whom they are not with."""
        yield None
        ties = self.ties
        known = ties.together if holds else ties.apart
        for item in self.layout.items:
            for partner in bits(ties.together[item]):
                if news := known[partner] & ~known[item] & ~ties.category_with(item):
                    of_one_category = news & ties.category_with(next(bits(news)))
                    return self._carried(item, partner, list(bits(of_one_category)), holds)
        return None

    def _carried(self, item: int, partner: int, others: Sequence[int], holds: bool) -> Finding:
        literal = self.ties.literal
        for other in others:
            if self.network.known[against := literal(item, other, not holds)]:
                return self.finding("linked", [], [literal(item, partner), literal(partner, other, holds), against])
        bond = literal(item, partner)
        inferences = [Inference(literal(item, k, holds), (bond, literal(partner, k, holds))) for k in others]
        return found(self.network, "linked", inferences)

    def two_and_two(self) -> Task[Finding | None]:
        """Once one match of "of A and B, one is C and the other D" is decided, so are the others."""
        finding = yield from self.direct(TWO_AND_TWO)
        return finding and replace(finding, level=Level.PATTERN)

    def either_or(self) -> Task[Finding | None]:
        """It is far harder to spot while nothing is placed."""
        finding = yield from self.by_choice("either_or", lambda: self._stated)
        return replace(finding, level=Level.PATTERN) if finding and any(self.ties.together) else finding

    def nothing_in_common(self) -> Task[Finding | None]:
        """Two items whose candidates in a third category do not overlap are in different rows."""
        ties = self.ties
        for number, (a, b) in enumerate(self.network.cells):
            if not number % PAIRS_PER_TURN:
                yield None
            if not self.network.is_open(ties.literal(a, b)):
                continue
            ruled_out = ties.apart[a] | ties.apart[b]
            for category in ties.categories:
                if ruled_out & category == category:
                    reasons = [ties.literal(a if ties.is_apart(a, c) else b, c, False) for c in bits(category)]
                    finding = self.finding("no_overlap", [ties.literal(a, b, False)], reasons, level=Level.ADVANCED)
                    return replace(finding, focus=self._left_to((a, b), list(bits(category))))
        return None

    def suppose_among(self, admits: Callable[[Fact], bool]) -> Task[Finding | None]:
        return self.suppose(Triangles(self.ties, admits).set_off_by, admits)

    def by_choice(self, how: str, every: Callable[[], Iterable[Choice]]) -> Task[Finding | None]:
        """Of all that the choices give, a placement comes first, and then what needs the fewest reasons."""
        yield None
        drawn = [(choice, choices.drawn_from(self.ties, choice)) for choice in every()]
        useful = [(choice, inferences) for choice, inferences in drawn if inferences]
        if not useful:
            return None
        choice, inferences = min(useful, key=lambda each: _effort(each[1][0]))
        focus = self._left_to([choice.item], choice.options)
        clues = (choice.constraint,) if choice.constraint else ()
        finding = replace(found(self.network, how, inferences), constraints=clues, level=Level.ADVANCED, focus=focus)
        return ChoiceFinding(**vars(finding), choice=choice, premises=self.network.facts(choice.reasons))

    def by_two_gaps(self, how: str, technique: Callable[[Ties, End, End], list[Inference]]) -> Task[Finding | None]:
        for number, ends in enumerate(self._ends):
            if not number % PAIRS_PER_TURN:
                yield None
            if inferences := technique(self.ties, *ends):
                clues = tuple(dict.fromkeys(end.gap.constraint for end in ends))
                finding = replace(found(self.network, how, inferences), constraints=clues, level=Level.ADVANCED)
                focus = self._left_to([end.far for end in ends], self.layout.items_of(ends[0].gap.form.axis))
                return GapFinding(**vars(replace(finding, focus=focus)), ends=ends)
        return None

    def _left_to(self, items: Iterable[int], options: Sequence[int]) -> tuple[Pair, ...]:
        """The cells that the items still have among the options, for the board to outline."""
        return tuple(cell(item, other) for item in items for other in options if not self.ties.differ(item, other))


def _effort(inference: Inference) -> tuple[bool, int]:
    return not is_placement(inference.literal), len(inference.reasons)
