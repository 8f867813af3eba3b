"""Makes multiple-choice quizzes: it plants a solution, and swaps questions until the app's own steps find it."""

from collections.abc import Callable, Sequence
from math import inf
from random import Random

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.rating import difficulty_of, rating_of
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import DIFFICULTIES, GeneratorRequest, Level, Progress, Step, Walkthrough
from puzzle_explorer.quiz.generator.player import Player
from puzzle_explorer.quiz.generator.questions import Draft, Drafter
from puzzle_explorer.quiz.puzzle import Quiz

SMALLEST, LARGEST = 4, 12
SWAPS_A_SHEET = 120
MOST_SHEETS = 6
SETTLED_WEIGHT = 0.5
"""A question is swapped the more often the more bits of its answer are open, and a settled one as if by this many."""
FEWEST_WITH_FIVE_OPTIONS = 7
ROUNDS = (0, 1, 3, 8)
"""For each difficulty, how many rounds of the rules a supposition may take to break."""
FEWEST_ROUNDS = (0, 1, 2, 4)
"""A quiz that yields to fewer is seldom rated that hard, so on the first sheets it is not worth a walkthrough."""
CHOOSY_SHEETS = 3

STORY = "Every question is about the answers to this very quiz. Just one way of answering makes all of them right."


def generate(
    request: GeneratorRequest, model_of: Callable[[Quiz], AnyModel], cancel: Cancel
) -> Stream[Progress | Puzzle]:
    """Progress, then a quiz whose measured difficulty is the one ordered, or the nearest that was met."""
    if not SMALLEST <= request.size <= LARGEST:
        raise PuzzleError(f"Quizzes are made with {SMALLEST} to {LARGEST} questions, not {request.size}.")
    random = Random(f"{request.size} {request.difficulty} {request.seed}")
    wanted = DIFFICULTIES.index(request.difficulty)
    letters = 5 if wanted and request.size >= FEWEST_WITH_FIVE_OPTIONS else 4
    by_distance: dict[int, Quiz] = {}
    sheets = 0
    while 0 not in by_distance and (sheets < MOST_SHEETS or not by_distance):
        attempts = range(sheets * SWAPS_A_SHEET + 1, (sheets + 1) * SWAPS_A_SHEET + 1)
        sheets += 1
        drafter = Drafter(request.size, letters, random)
        yield from _climb(request, drafter, attempts, lambda quiz: _rank(model_of(quiz), wanted, cancel), by_distance)
    yield by_distance[min(by_distance)]


def _climb(
    request: GeneratorRequest,
    drafter: Drafter,
    attempts: range,
    rank_of: Callable[[Quiz], Task[int | None]],
    by_distance: dict[int, Quiz],
) -> Stream[Progress]:
    """Swaps one question at a time, and keeps each swap that is no worse.

    Each fair quiz goes into `by_distance`, by how far its difficulty is from the one wanted.
    """
    wanted = DIFFICULTIES.index(request.difficulty)
    drafts, doubts, score = drafter.first_drafts(), [1.0] * request.size, (inf, 0)
    player, fewest_rounds = Player(drafter.blank, ROUNDS[wanted]), FEWEST_ROUNDS[wanted]
    for attempt in attempts:
        yield Progress(f"Fitting the questions together, attempt {attempt}")
        index = drafter.random.choices(range(request.size), [doubt + SETTLED_WEIGHT for doubt in doubts])[0]
        trial = [*drafts[:index], drafter.draft(index, drafts), *drafts[index + 1 :]]
        left, rounds = yield from player.play([draft.source for draft in trial])
        distance = 0
        if not any(left) and attempt <= CHOOSY_SHEETS * SWAPS_A_SHEET:
            distance = max(0, fewest_rounds - rounds)
        if not any(left) and not distance:
            quiz = _quiz(trial, request)
            rank = yield from rank_of(quiz)
            distance = len(DIFFICULTIES) if rank is None else abs(rank - wanted)
            if rank is not None:
                by_distance[distance] = quiz
            if rank == wanted:
                return
            if rank is not None and rank < wanted:
                # The next swaps change little, so with no more rounds they would be too easy as well.
                fewest_rounds = min(rounds + 1, ROUNDS[wanted])
        if (sum(left), distance) <= score:
            drafts, doubts, score = trial, left, (sum(left), distance)


def _quiz(drafts: Sequence[Draft], request: GeneratorRequest) -> Quiz:
    return Quiz(
        title=f"{request.size} questions about themselves",
        story=STORY,
        source=f"Made by Puzzle Explorer from seed {request.seed}",
        questions=tuple(draft.question for draft in drafts),
    )


def _rank(model: AnyModel, wanted: int, cancel: Cancel) -> Task[int | None]:
    """The measured difficulty, or that of the first step that is too hard. None if the steps take a leap or stall."""
    result = None
    for result in walkthrough(model, cancel):
        if isinstance(result, Step) and (rank := DIFFICULTIES.index(difficulty_of(result))) > wanted:
            return None if result.level == Level.LEAP else rank
        yield None
    if not isinstance(result, Walkthrough) or result.outcome != "solved":
        return None
    rating = rating_of(result.steps)
    return DIFFICULTIES.index(rating.difficulty) if rating.fair else None
