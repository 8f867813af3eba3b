"""Choosing clues that single out one solution, with none to spare, at a difficulty.

It is a walk among such sets of clues. Where the walkthrough is too hard, a clue that helps at that point goes in; where
it is too easy, a clue comes out and random ones make up for it. Either way the spare ones are then dropped.

Only z3's yes or no is used, never its models or cores, and no clock, so that a seed always gives the same puzzle.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from random import Random

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.rating import rate, rating_of
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import DIFFICULTIES, Fact, GeneratorRequest, Progress, Solution, Step, Walkthrough
from puzzle_explorer.core.solver.gateway import Solver
from puzzle_explorer.core.solver.solving import constrained, other_than
from puzzle_explorer.grid.generator.drafts import Draft, Drafter, recipe_weights
from puzzle_explorer.grid.generator.pencil import Clause, Pencil, clauses_for, mark_of
from puzzle_explorer.grid.layout import Layout

MOST_MOVES = 120
MOVES_PER_SOLVER = 10
DRAWS_PER_RECIPE = 12
RECIPES_TRIED = 30
FUTILE_DRAWS = 300
RUNNERS_UP = 5


@dataclass(frozen=True, eq=False)
class _Clue:
    draft: Draft
    term: Term
    clauses: Sequence[Clause]


class Setter:
    """`model` has the clues that must stay, if any. `model_with` gives it with more clues, as rules."""

    def __init__(
        self,
        model: AnyModel,
        layout: Layout,
        solution: Solution,
        request: GeneratorRequest,
        model_with: Callable[[Sequence[str]], AnyModel],
        cancel: Cancel,
    ) -> None:
        self._model, self._layout, self._solution = model, layout, solution
        self._model_with, self._cancel = model_with, cancel
        self._wanted = DIFFICULTIES.index(request.difficulty)
        self._random = Random(f"{solution} {request.difficulty} {request.seed}")
        weights = recipe_weights(layout, request.forms, request.difficulty)
        self._drafter = Drafter(layout, solution, weights, self._random)
        self._kept = [clauses_for(constraint.rule) for constraint in model.active]
        self._made: dict[Draft, _Clue] = {}
        self._rivals: Solver

    def drafts(self) -> Generator[Progress | None, None, list[Draft]]:
        """Clues of the difficulty ordered, or of the nearest that was met."""
        clues: list[_Clue] = []
        missed: list[tuple[int, list[_Clue]]] = []
        for move in range(MOST_MOVES):
            if not move % MOVES_PER_SOLVER:
                # Each clue tried leaves its clauses in the solver, which slows it.
                self._rivals = yield from constrained(self._model, self._cancel)
                self._rivals.require(other_than(self._model, self._solution))
            yield Progress(f"Choosing clues, attempt {move + 1}")
            clues = yield from self._trimmed((yield from self._completed(clues)))
            clues = self._random.sample(clues, len(clues))
            excess, known = yield from self._judged(clues)
            if not excess or not clues:
                return [clue.draft for clue in clues]
            missed.append((excess, clues))
            clues = (yield from self._eased(clues, known)) if excess > 0 else clues[2:]
        yield Progress("Finding the nearest difficulty")
        return [clue.draft for clue in (yield from self._nearest(missed))]

    def _pencil(self, clues: Sequence[_Clue]) -> Pencil:
        return Pencil(self._layout, [*self._kept, *(clue.clauses for clue in clues)])

    def _puzzle(self, clues: Sequence[_Clue]) -> AnyModel:
        return self._model_with([clue.draft.rule for clue in clues])

    def _is_unique(self, clues: Sequence[_Clue]) -> Task[bool]:
        yield None
        return not (yield from self._rivals.decide([clue.term for clue in clues]))

    def _helpful(self, pencil: Pencil, clues: Sequence[_Clue], at_once: bool) -> Task[_Clue | None]:
        """A new clue. `at_once` asks for one that lets the pencil make a mark."""
        for _ in range(RECIPES_TRIED):
            recipe = self._drafter.recipe([clue.draft for clue in clues])
            for draft in filter(None, (self._drafter.draw(recipe) for _ in range(DRAWS_PER_RECIPE))):
                if draft not in self._made:
                    term = self._model.parse(draft.rule).term
                    self._made[draft] = _Clue(draft, term, clauses_for(term))
                    yield None
                clue = self._made[draft]
                if clue not in clues and (not at_once or pencil.gains_from(clue.clauses)):
                    return clue
        return None

    def _completed(self, clues: Sequence[_Clue]) -> Task[list[_Clue]]:
        """The clues with random ones in front, enough to leave one solution."""
        clues, pencil = list(clues), self._pencil(())
        while not (yield from self._is_unique(clues)):
            for _ in range(1 + len(clues) // 8):
                clue = yield from self._helpful(pencil, clues, False)
                if not clue or len(clues) > FUTILE_DRAWS + 10 * len(self._layout.items):
                    raise PuzzleError("These forms of clue cannot single out one solution. Allow more forms.")
                clues.append(clue)
        return clues

    def _trimmed(self, clues: Sequence[_Clue]) -> Task[list[_Clue]]:
        """The clues less spare ones, of which the earlier go first."""
        kept = list(clues)
        for clue in clues:
            if (yield from self._is_unique(others := [other for other in kept if other is not clue])):
                kept = others
        return kept

    def _judged(self, clues: Sequence[_Clue]) -> Task[tuple[int, list[Fact]]]:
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

    def _eased(self, clues: Sequence[_Clue], known: Sequence[Fact]) -> Task[list[_Clue]]:
        """The clues with enough more for direct steps to go on from `known` to the end, less those they do without."""
        clues = list(clues)

        def pencil_of(some: Sequence[_Clue]) -> Pencil:
            pencil = self._pencil(some)
            pencil.mark(map(mark_of, known))
            return pencil

        pencil = pencil_of(clues)
        while not pencil.is_solved and (clue := (yield from self._helpful(pencil, clues, True))):
            clues.append(clue)
            pencil.add(clue.clauses)
        if not pencil.is_solved:
            return clues[2:]
        for clue in list(clues):
            if pencil_of(others := [other for other in clues if other is not clue]).is_solved:
                clues = others
            yield None
        return clues

    def _nearest(self, missed: Sequence[tuple[int, list[_Clue]]]) -> Task[list[_Clue]]:
        """Of the sets that seemed nearest, the one that is, among those that the steps can solve."""
        distances = {}
        ranked = [clues for _, clues in sorted(missed, key=lambda entry: abs(entry[0]))]
        for index, clues in enumerate(ranked):
            if (rating := (yield from rate(self._puzzle(clues), self._cancel))) and rating.fair:
                distances[index] = abs(DIFFICULTIES.index(rating.difficulty) - self._wanted)
            if len(distances) == RUNNERS_UP:
                break
        if not distances:
            raise PuzzleError("These forms of clue gave no puzzle that can be solved step by step. Allow more forms.")
        return ranked[min(distances, key=distances.__getitem__)]
