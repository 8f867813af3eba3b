"""New region puzzles.

Regions grow from a hidden solution a square at a time, never letting a second solution in, and their borders are then
nudged. For a hard puzzle the nudges are annealed toward more toil, until short suppositions no longer suffice.
Where that is too slow to meet an expert puzzle, `thinning.py` comes at one from the other side.
"""

from collections.abc import Callable
from math import inf
from random import Random

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.rating import LONGEST_HARD_CHAIN, LONGEST_MEDIUM_CHAIN, rating_of
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import DIFFICULTIES, GeneratorRequest, Progress, Walkthrough
from puzzle_explorer.queens.generator.player import Player, Skill
from puzzle_explorer.queens.generator.sketch import Judge, Sketch
from puzzle_explorer.queens.generator.thinning import Thinning
from puzzle_explorer.queens.puzzle import Queens, plain_title
from puzzle_explorer.queens.wording.sentences import RULES

SMALLEST, LARGEST = 4, 14
SIZE_THINNED = 8
"""Expert puzzles are rare at this size. A smaller board has hardly any, and a larger one has enough."""
MOST_SKETCHES = 24
MOST_REGROWTHS = 60
SMOOTHING_ROUNDS = 4
ANNEALING_ROUNDS = 120
MOST_OFFERED = 10
TEMPERATURE = 0.1
"""The share of the toil that a nudge may typically give up."""
TOIL_OF_NO_SUPPOSITION = 3
"""Added to the toil, so that the annealing can move while that is still zero."""

_TOO_SHORT = {"hard": LONGEST_MEDIUM_CHAIN - 2, "expert": LONGEST_HARD_CHAIN - 2}
"""Forced queens in a supposition that is too easy for the rating. Its other links are its start and its dead end."""


def generate(
    request: GeneratorRequest, model_of: Callable[[Queens], AnyModel], cancel: Cancel
) -> Stream[Progress | Puzzle]:
    """Progress, then a puzzle whose measured difficulty is the one ordered, or the nearest that was met."""
    if not SMALLEST <= request.size <= LARGEST:
        raise PuzzleError(f"Region puzzles are made in sizes {SMALLEST} to {LARGEST}, not {request.size}.")
    random = Random(f"{request.size} {request.difficulty} {request.seed}")
    title, source = plain_title(request.size, True), f"Made by Puzzle Explorer from seed {request.seed}"
    by_distance: dict[float, Queens] = {}
    attempt = 0
    while attempt < MOST_SKETCHES or not by_distance:
        attempt += 1
        yield Progress(f"Shaping the regions, attempt {attempt}")
        for regions in _candidates(Sketch(request.size, random), request.difficulty, random):
            if regions is None:
                yield None
                continue
            puzzle = Queens(title=title, story=RULES[True], source=source, size=request.size, regions=regions)
            distance = yield from _distance(model_of(puzzle), request, cancel)
            if distance == 0:
                yield puzzle
                return
            if distance is not None:
                by_distance.setdefault(distance, puzzle)
    yield by_distance[min(by_distance)]


def _distance(model: AnyModel, request: GeneratorRequest, cancel: Cancel) -> Task[float | None]:
    """How far the puzzle is from the request; None if the steps cannot solve it."""
    result = yield from last(walkthrough(model, cancel))
    if (
        not isinstance(result, Walkthrough)
        or result.outcome != "solved"
        or not (rating := rating_of(result.steps)).fair
    ):
        return None
    is_a_slog = request.difficulty != "expert" and sum(bool(step.chain) for step in result.steps) > request.size
    return abs(DIFFICULTIES.index(rating.difficulty) - DIFFICULTIES.index(request.difficulty)) + is_a_slog / 2


def _candidates(sketch: Sketch, difficulty: str, random: Random) -> Stream[tuple[str, ...]]:
    """Regions with one solution each."""
    if difficulty == "expert" and sketch.size == SIZE_THINNED:
        yield from Thinning(sketch, random).puzzles(_TOO_SHORT[difficulty])
        return
    is_easy = difficulty == "easy"
    if not (yield from _filled(sketch, _within(sketch, Skill.CONFINEMENTS if is_easy else Skill.WIPE_OUTS))):
        return
    if difficulty in _TOO_SHORT:
        yield from _annealed(sketch, _TOO_SHORT[difficulty], random)
    else:
        is_fine = _within(sketch, Skill.CONFINEMENTS if is_easy else Skill.BANDS)
        for _ in range(SMOOTHING_ROUNDS * sketch.size**2):
            yield from sketch.nudge(is_fine)
    yield sketch.letters()


def _within(sketch: Sketch, skill: Skill) -> Judge:
    def is_fine(_square: int) -> Task[bool]:
        yield None
        return not sketch.player().use_patterns(skill)

    return is_fine


def _filled(sketch: Sketch, is_fine: Judge) -> Task[bool]:
    for _ in range(MOST_REGROWTHS):
        if (yield from sketch.fill(is_fine)):
            return True
        sketch.clear_around_gaps()
    return False


def _annealed(sketch: Sketch, too_short: int, random: Random) -> Stream[tuple[str, ...]]:
    """Regions met on the way that short suppositions do not solve, and longer ones do."""
    toil = 0.0
    judged: dict[tuple[int, ...], float] = {}

    def is_fine(square: int) -> Task[bool]:
        nonlocal toil
        if (regions := tuple(sketch.regions)) not in judged:
            judged[regions] = yield from _toil(sketch.player(), square, too_short, sketch.size)
        least = inf if toil == inf else toil - (toil + TOIL_OF_NO_SUPPOSITION) * TEMPERATURE * random.expovariate(1)
        if judged[regions] < least:
            return False
        toil = judged[regions]
        return True

    offered = 0
    for _ in range(ANNEALING_ROUNDS * sketch.size**2):
        is_on_offer = (yield from sketch.nudge(is_fine)) and toil == inf
        yield sketch.letters() if is_on_offer else None
        offered += is_on_offer
        if offered == MOST_OFFERED:
            return


def _toil(player: Player, changed: int, too_short: int, size: int) -> Task[float]:
    """Infinite if only longer suppositions solve the puzzle, and minus that if it is ambiguous or needs a search."""
    # Only a solution with a queen on the changed square can have come in with it.
    if (yield from player.can_finish_from(changed)):
        return -inf
    toil = yield from player.use_suppositions(too_short)
    if not player.doubts:
        return toil
    yield from player.use_suppositions(size)
    return -inf if player.doubts else inf
