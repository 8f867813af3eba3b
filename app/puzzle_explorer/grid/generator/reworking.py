"""The user's grid at another difficulty, with the same answer and as many of their clues as can be found to stay.

The setter's walk starts from their clues, and gives up new clues before theirs. Once it has reached the difficulty, the
moves that are left go to sets that would keep more of them.
"""

from collections.abc import Generator, Sequence
from dataclasses import replace

from puzzle_explorer.core import edits
from puzzle_explorer.core.answer_key import key_solution
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue, Play, Puzzle
from puzzle_explorer.core.results import GeneratorRequest, Progress, Solution
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.grid.generator.drafts import Draft
from puzzle_explorer.grid.generator.pencil import clauses_for
from puzzle_explorer.grid.generator.setter import Candidate, Miss, ModelOf, Setter
from puzzle_explorer.grid.puzzle import Grid

MOST_MOVES = 300
MOVES_WITHOUT_GAIN = 120


def answer_of(model: AnyModel, cancel: Cancel) -> Task[Solution]:
    """The only solution, or else the answer key."""
    found = yield from verdict(model, cancel)
    answer = found.solutions[0] if found.status == "unique" else key_solution(model)
    if answer is None:
        has = "no solution" if found.status == "none" else "not been shown to have just one solution"
        raise PuzzleError(f"The puzzle has {has}, and it has no answer key, so there is no answer to keep.")
    return answer


def rework(
    grid: Grid, request: GeneratorRequest, model_of: ModelOf, cancel: Cancel, answer: Solution | None = None
) -> Stream[Progress | Puzzle]:
    """Progress, then the grid with no spare clue. The clues that stay keep their order, and new ones follow them.

    Clues that fail in the answer go. Those that are unticked or unread stay as they are.
    """
    grid = replace(edits.without_tries(grid), play=Play())
    model = model_of(grid)
    answer = answer or (yield from answer_of(model, cancel))
    own = [
        Candidate(Draft("", clue.rule), constraint.rule, clauses_for(constraint.rule), number)
        for number, (clue, constraint) in enumerate(zip(grid.clues, model.constraints, strict=True), 1)
        if clue.enabled and clue.rule and model.holds(constraint.rule, answer)
    ]
    setter = Setter(replace(grid, clues=()), answer, request, model_of, cancel)
    chosen = yield from _Reworker(setter, own).clues()
    dropped = {constraint.name for constraint in model.active} - {clue.number for clue in chosen}
    yield edits.with_clues(model.removed(dropped), [Clue(rule=clue.draft.rule) for clue in _new(chosen)])


def _own(clues: Sequence[Candidate]) -> list[Candidate]:
    return [clue for clue in clues if clue.number]


def _new(clues: Sequence[Candidate]) -> list[Candidate]:
    return [clue for clue in clues if not clue.number]


class _Reworker:
    def __init__(self, setter: Setter, own: Sequence[Candidate]) -> None:
        self._setter, self._own, self._random = setter, list(own), setter.random

    def clues(self) -> Generator[Progress | None, None, list[Candidate]]:
        setter, clues = self._setter, self._own
        best: list[Candidate] | None = None
        missed: list[Miss] = []
        move, last_move = 0, MOST_MOVES
        while move < last_move:
            move += 1
            yield Progress(f"Keeping more of your clues, attempt {move}" if best else f"Changing clues, attempt {move}")
            clues = yield from self._minimal(clues)
            if best is not None and len(_own(clues)) < len(_own(best)):
                clues = self._bolder_than(best)
                continue
            excess, known = yield from setter.judged(clues)
            if excess:
                missed.append(Miss(excess, clues))
                clues = self._new_first(clues)
                clues = (yield from setter.eased(clues, known)) if excess > 0 else self._thinned(clues)
                continue
            if best is None or len(_own(clues)) > len(_own(best)):
                last_move = min(MOST_MOVES, move + MOVES_WITHOUT_GAIN)
            best = clues
            if self._cannot_be_bettered(best, move):
                break
            clues = self._bolder_than(best)
        if best is None:
            return (yield from setter.nearest(sorted(missed, key=lambda miss: -len(_own(miss.clues)))))
        return best

    def _cannot_be_bettered(self, best: Sequence[Candidate], move: int) -> bool:
        """The first move tries all of the user's clues, so after it one lost is taken to be the least."""
        return len(self._own) - len(_own(best)) <= (move > 1)

    def _new_first(self, clues: Sequence[Candidate]) -> list[Candidate]:
        return [*self._setter.shuffled(_new(clues)), *self._setter.shuffled(_own(clues))]

    def _minimal(self, clues: Sequence[Candidate]) -> Task[list[Candidate]]:
        """One solution and no spare clue, in the order in which the puzzle would have them."""
        complete = yield from self._setter.completed(clues)
        # Clues that are complete already have been eased, and the helpful ones at their end are to stay.
        in_order_of_leaving = complete if complete == clues else self._new_first(complete)
        kept = yield from self._setter.trimmed(in_order_of_leaving)
        return [*sorted(_own(kept), key=lambda clue: clue.number), *_new(kept)]

    def _thinned(self, clues: Sequence[Candidate]) -> list[Candidate]:
        """Less a clue or two, and now and then with one of the user's back."""
        thinned = self._setter.shuffled(clues)[self._random.randint(1, 2) :]
        return self._with_one_back(thinned) if _new(clues) and self._random.random() < 1 / 2 else thinned

    def _bolder_than(self, best: Sequence[Candidate]) -> list[Candidate]:
        """A start with more of the user's clues: the best set with one of them back, or all of them but a few."""
        lost = len(self._own) - len(_own(best))
        if lost < 2 or self._random.random() < 1 / 2:
            return self._with_one_back(best)
        return self._setter.shuffled(self._own)[self._random.randrange(1, lost) :]

    def _with_one_back(self, clues: Sequence[Candidate]) -> list[Candidate]:
        """It takes the place of one new clue, and of any that it overlaps."""
        lost = [clue for clue in self._own if clue not in clues]
        if not lost:
            return list(clues)
        back, overlaps = self._random.choice(lost), self._setter.overlaps
        new = [clue for clue in self._setter.shuffled(_new(clues))[1:] if not overlaps.between(clue.term, back.term)]
        return [*new, *self._setter.shuffled(_own(clues)), back]
