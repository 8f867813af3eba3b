"""Choosing clues that single out one solution, with none to spare and no two that overlap, at a difficulty.

It is a walk among such sets of clues. Where the walkthrough is too hard, a clue that helps at that point goes in; where
it is too easy, a clue comes out and random ones make up for it. Either way the spare ones are then dropped.

Only a solver's yes or no is used, never its solutions, and no clock, so that a seed always gives the same puzzle.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.rating import rate, rating_of
from puzzle_explorer.core.edits import with_clues
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import DIFFICULTIES, Fact, GeneratorRequest, Progress, Solution, Step, Walkthrough
from puzzle_explorer.grid.generator.drafts import Draft, Drafter, recipe_weights
from puzzle_explorer.grid.generator.pencil import Clause, Pencil, clauses_for, mark_of
from puzzle_explorer.grid.generator.rivals import Rivals
from puzzle_explorer.grid.layout import Layout, layout_of
from puzzle_explorer.grid.overlap import Overlaps
from puzzle_explorer.grid.puzzle import Grid

MOST_MOVES = 120
DRAWS_PER_RECIPE = 12
RECIPES_TRIED = 30
FUTILE_DRAWS = 300
MOST_DEAD_ENDS = 12
RUNNERS_UP = 5

ModelOf = Callable[[Grid], AnyModel]


@dataclass(frozen=True, eq=False)
class Candidate:
    """A clue that the puzzle may have. `number` is that of one of the user's own, and 0 for a new one."""

    draft: Draft
    term: Term
    clauses: Sequence[Clause]
    number: int = 0


class Miss(NamedTuple):
    """Clues that seemed too hard by `excess` grades, or too easy if that is negative."""

    excess: int
    clues: list[Candidate]


class Setter:
    """`grid` has the clues that must stay, if any."""

    def __init__(
        self, grid: Grid, solution: Solution, request: GeneratorRequest, model_of: ModelOf, cancel: Cancel
    ) -> None:
        self._grid, self._model_of, self._cancel = grid, model_of, cancel
        self._model = model_of(grid)
        self._layout: Layout = layout_of(grid.categories)
        self._wanted = DIFFICULTIES.index(request.difficulty)
        self.random = Random(f"{solution} {request.difficulty} {request.seed}")
        weights = recipe_weights(self._layout, request.forms, request.difficulty)
        self._drafter = Drafter(self._layout, solution, weights, self.random)
        self._rivals = Rivals(self._model, self._layout, solution, cancel)
        self.overlaps = Overlaps(self._layout)
        self._kept = [clauses_for(constraint.rule) for constraint in self._model.active]
        self._not_to_restate = [constraint.rule for constraint in self._model.active]
        self._made: dict[Draft, Candidate] = {}

    def clues(self) -> Generator[Progress | None, None, list[Candidate]]:
        """Clues of the difficulty ordered, or of the nearest that was met."""
        clues: list[Candidate] = []
        missed: list[Miss] = []
        for move in range(MOST_MOVES):
            yield Progress(f"Choosing clues, attempt {move + 1}")
            clues = yield from self.trimmed((yield from self.completed(clues)))
            clues = self.shuffled(clues)
            excess, known = yield from self.judged(clues)
            if not excess or not clues:
                return clues
            missed.append(Miss(excess, clues))
            clues = (yield from self.eased(clues, known)) if excess > 0 else clues[2:]
        yield Progress("Finding the nearest difficulty")
        return (yield from self.nearest(missed))

    def shuffled(self, clues: Sequence[Candidate]) -> list[Candidate]:
        return self.random.sample(clues, len(clues))

    def _pencil(self, clues: Sequence[Candidate]) -> Pencil:
        return Pencil(self._layout, [*self._kept, *(clue.clauses for clue in clues)])

    def _puzzle(self, clues: Sequence[Candidate]) -> AnyModel:
        return self._model_of(with_clues(self._grid, [Clue(rule=clue.draft.rule) for clue in clues]))

    def _is_unique(self, clues: Sequence[Candidate]) -> Task[bool]:
        return not (yield from self._rivals.survive([clue.term for clue in clues]))

    def _drawn(self, beside: Sequence[Candidate]) -> Iterable[Candidate]:
        for _ in range(RECIPES_TRIED):
            recipe = self._drafter.recipe([clue.draft for clue in beside])
            for draft in filter(None, (self._drafter.draw(recipe) for _ in range(DRAWS_PER_RECIPE))):
                if draft not in self._made:
                    term = self._model.parse(draft.rule).term
                    self._made[draft] = Candidate(draft, term, clauses_for(term))
                yield self._made[draft]

    def _another(self, clues: Sequence[Candidate], pencil: Pencil | None = None) -> Task[Candidate | None]:
        """A clue that overlaps none of these and, given a pencil, lets that make a mark."""
        rules = [*self._not_to_restate, *(clue.term for clue in clues)]
        for clue in self._drawn(clues):
            yield None
            if clue in clues or (pencil and not pencil.gains_from(clue.clauses)):
                continue
            if not any(self.overlaps.between(clue.term, rule) for rule in rules):
                return clue
        return None

    def completed(self, clues: Sequence[Candidate]) -> Task[list[Candidate]]:
        """The clues and then random ones, enough to leave one solution. Some go, if they bar all that would do it."""
        for _ in range(MOST_DEAD_ENDS):
            if (complete := (yield from self._extended(clues))) is not None:
                return complete
            clues = self.shuffled(clues)[1 + len(clues) // 4 :]
        if not self._not_to_restate:
            raise PuzzleError("These forms of clue cannot single out one solution. Allow more forms.")
        # The clues that must stay leave open something that can only be settled by overlapping one of them.
        self._not_to_restate = []
        return (yield from self.completed(clues))

    def _extended(self, clues: Sequence[Candidate]) -> Task[list[Candidate] | None]:
        clues = list(clues)
        while not (yield from self._is_unique(clues)):
            before = len(clues)
            for _ in range(1 + before // 8):
                if clue := (yield from self._another(clues)):
                    clues.append(clue)
            if len(clues) == before or len(clues) > FUTILE_DRAWS + 10 * len(self._layout.items):
                return None
        return clues

    def trimmed(self, clues: Sequence[Candidate]) -> Task[list[Candidate]]:
        """The clues less spare ones, of which the earlier go first."""
        kept = list(clues)
        for clue in clues:
            if (yield from self._is_unique(others := [other for other in kept if other is not clue])):
                kept = others
        return kept

    def judged(self, clues: Sequence[Candidate]) -> Task[tuple[int, list[Fact]]]:
        """By how many grades the clues seem too hard and, if they do, what is known where that first shows."""
        is_direct = self._pencil(clues).is_solved
        if is_direct == bool(self._wanted):
            return -self._wanted if is_direct else 1, []
        known: list[Fact] = []
        suppositions = 0
        for event in walkthrough(self._puzzle(clues), self._cancel):
            if isinstance(event, Step):
                if (excess := self._excess([event])) > 0:
                    return excess, known
                suppositions += bool(event.chain)
                if suppositions > self._layout.size:
                    # More would be a slog, however short each is.
                    return 1, known
                known += event.facts
            elif isinstance(event, Walkthrough):
                return self._excess(event.steps) if event.outcome == "solved" else len(DIFFICULTIES), []
            yield None
        raise AssertionError("A walkthrough ends with its result.")

    def _excess(self, steps: Sequence[Step]) -> int:
        rating = rating_of(steps)
        return DIFFICULTIES.index(rating.difficulty) - self._wanted if rating.fair else len(DIFFICULTIES)

    def eased(self, clues: Sequence[Candidate], known: Sequence[Fact]) -> Task[list[Candidate]]:
        """The clues with enough more for direct steps to go on from `known` to the end, less those they do without."""
        clues = list(clues)

        def pencil_of(some: Sequence[Candidate]) -> Pencil:
            pencil = self._pencil(some)
            pencil.mark(map(mark_of, known))
            return pencil

        pencil = pencil_of(clues)
        while not pencil.is_solved and (clue := (yield from self._another(clues, pencil))):
            clues.append(clue)
            pencil.add(clue.clauses)
        if not pencil.is_solved:
            return clues[2:]
        for clue in list(clues):
            if pencil_of(others := [other for other in clues if other is not clue]).is_solved:
                clues = others
            yield None
        return clues

    def nearest(self, missed: Sequence[Miss]) -> Task[list[Candidate]]:
        """Of the sets that seemed nearest, the one that is, among those that the steps can solve. The earlier wins."""
        distances = {}
        ranked = [miss.clues for miss in sorted(missed, key=lambda miss: abs(miss.excess))]
        for index, clues in enumerate(ranked):
            if (rating := (yield from rate(self._puzzle(clues), self._cancel))) and rating.fair:
                distances[index] = abs(DIFFICULTIES.index(rating.difficulty) - self._wanted)
            if len(distances) == RUNNERS_UP:
                break
        if not distances:
            raise PuzzleError("These forms of clue gave no puzzle that can be solved step by step. Allow more forms.")
        return ranked[min(distances, key=distances.__getitem__)]
