"""New region puzzles.

Regions grow from a hidden solution a square at a time, never letting a second solution in. Their borders are then
nudged, toward a board on which the simple techniques stall if a hard one is wanted, until the rating is right.
"""

from collections.abc import Callable
from random import Random

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.rating import rate
from puzzle_explorer.core.results import DIFFICULTIES, Order, Progress
from puzzle_explorer.queens.puzzle import Queens, plain_title
from puzzle_explorer.queens.sketch import Sketch, Skill
from puzzle_explorer.queens.wording import RULES

SMALLEST, LARGEST = 4, 16
MOST_SKETCHES = 25
ROUNDS_OF_NUDGES = 25
MOST_REGROWTHS = 60


def generate(order: Order, model_of: Callable[[Queens], AnyModel], cancel: Cancel) -> Stream[Progress | Puzzle]:
    """Progress, then a puzzle whose measured difficulty is the one ordered, or the nearest that was met."""
    if not SMALLEST <= order.size <= LARGEST:
        raise PuzzleError(f"Region puzzles are made in sizes {SMALLEST} to {LARGEST}, not {order.size}.")
    random, wanted = Random(f"{order.size} {order.difficulty} {order.seed}"), DIFFICULTIES.index(order.difficulty)
    by_distance: dict[int, Queens] = {}
    attempt = 0
    while 0 not in by_distance and (attempt < MOST_SKETCHES or not by_distance):
        attempt += 1
        yield Progress(f"Shaping the regions, attempt {attempt}")
        for regions in _candidates(Sketch(order.size, random), order.difficulty):
            if regions is None:
                yield None
                continue
            title, source = plain_title(order.size, True), f"Made by Puzzle Explorer from seed {order.seed}"
            puzzle = Queens(title=title, story=RULES[True], source=source, size=order.size, regions=regions)
            rating = yield from rate(model_of(puzzle), cancel)
            if not rating or not rating.fair:
                break
            excess = DIFFICULTIES.index(rating.difficulty) - wanted
            by_distance.setdefault(abs(excess), puzzle)
            if excess >= 0:
                break
    yield by_distance[min(by_distance)]


def _candidates(sketch: Sketch, difficulty: str) -> Stream[tuple[str, ...]]:
    """Regions with one solution each. For a hard puzzle they grow harder."""
    skill = Skill.CONFINEMENTS if difficulty == "easy" else Skill.WIPE_OUTS
    if not (yield from _filled(sketch, lambda _square: not sketch.left_open(skill))):
        return
    if difficulty in ("easy", "medium"):
        skill = Skill.CONFINEMENTS if difficulty == "easy" else Skill.BANDS
        yield from _nudged(sketch, lambda _square: not sketch.left_open(skill), rounds=4)
        yield sketch.letters()
        return
    stall = _stall(sketch)

    def is_no_easier(square: int) -> bool:
        nonlocal stall
        if fine := sketch.has_no_rival_on(square) and (after := _stall(sketch)) >= stall:
            stall = after
        return fine

    for round_number in range(ROUNDS_OF_NUDGES):
        before = sketch.letters()
        yield from _nudged(sketch, is_no_easier, rounds=2)
        if (stall[0] and sketch.letters() != before) or round_number == ROUNDS_OF_NUDGES - 1:
            yield sketch.letters()


def _stall(sketch: Sketch) -> tuple[int, int]:
    simple = sketch.left_open(Skill.WIPE_OUTS)
    return simple and sketch.left_open(Skill.BANDS), simple


def _filled(sketch: Sketch, is_fine: Callable[[int], bool]) -> Task[bool]:
    for _ in range(MOST_REGROWTHS):
        if (yield from sketch.fill(is_fine)):
            return True
        sketch.clear_around_gaps()
    return False


def _nudged(sketch: Sketch, is_fine: Callable[[int], bool], rounds: int) -> Task[None]:
    for _ in range(rounds * sketch.size**2):
        sketch.nudge(is_fine)
        yield None
