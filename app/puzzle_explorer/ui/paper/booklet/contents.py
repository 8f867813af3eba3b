"""The puzzles of a booklet, and how they are got ready. Nothing here touches Qt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count

import msgspec

from puzzle_explorer.core.errors import MAX_BOOKLET, PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Play, Puzzle
from puzzle_explorer.core.results import DIFFICULTIES, GeneratorRequest, Progress
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import to_toml
from puzzle_explorer.kinds import generator_of, model_of
from puzzle_explorer.language.prose import counted
from puzzle_explorer.ui.paper.entry import Extras, PaperPuzzle, entry_of

USUAL_NAME = "Puzzle booklet"
_MOST_REPEATS = 20
_FAULTS = {"none": "no solution", "multiple": "several solutions", "unknown": "undecided"}


@dataclass(eq=False)
class Member:
    """A puzzle of a booklet. `request` made it, if it was generated. It has an `entry` once it is solved and rated."""

    model: AnyModel
    request: GeneratorRequest | None = None
    entry: PaperPuzzle | None = None


@dataclass
class Booklet:
    name: str = USUAL_NAME
    members: list[Member] = field(default_factory=list)
    keeps_order: bool = False
    """Whether the order is the setter's own. Otherwise it is that of rising difficulty."""

    def put_in_order(self) -> None:
        if not self.keeps_order and all(member.entry for member in self.members):
            self.members.sort(key=lambda member: hardness(member.entry) if member.entry else ())


def hardness(entry: PaperPuzzle) -> tuple[int, int]:
    """The difficulty, and within it the length of the reasoning. A puzzle that has no rating comes last."""
    if not (entry.difficulty and entry.walkthrough):
        return len(DIFFICULTIES), 0
    return DIFFICULTIES.index(entry.difficulty), sum(1 + len(step.chain) for step in entry.walkthrough.steps)


def fault_of(entry: PaperPuzzle) -> str:
    """What a buyer would complain of, in a word or two. Empty if there is nothing."""
    return "a clue has no rule" if entry.model.unread else _FAULTS.get(entry.status, "")


def faults_words(entries: Sequence[PaperPuzzle]) -> str:
    faulty = [(number, entry) for number, entry in enumerate(entries, 1) if fault_of(entry)]
    return " ".join(f"No. {number}, “{entry.title}”: {fault_of(entry)}." for number, entry in faulty)


def prepared(model: AnyModel, cancel: Cancel) -> Task[PaperPuzzle]:
    return entry_of(model, Extras(solution=True, walkthrough=True), cancel)


def _bare(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, title="", story="", source="")


def generated(
    kind: str, requests: Sequence[GeneratorRequest], others: Iterable[Puzzle], cancel: Cancel
) -> Stream[Member]:
    """A puzzle for each request, from seeds that count on from the first, unlike each other and the `others`."""
    seeds, known = count(requests[0].seed), list(map(_bare, others))
    for made, request in enumerate(requests):
        for _ in range(_MOST_REPEATS):
            seeded = replace(request, seed=next(seeds))
            puzzle = yield from last(generator_of(kind).generate(seeded, cancel))
            assert not isinstance(puzzle, Progress)
            if _bare(puzzle) not in known:
                break
        else:
            raise PuzzleError(f"These settings gave only {counted(made, 'new puzzle')}. Try a larger size.")
        known.append(_bare(puzzle))
        model = model_of(puzzle)
        yield Member(model, seeded, (yield from prepared(model, cancel)))


def rising(request: GeneratorRequest, number: int) -> list[GeneratorRequest]:
    """So many requests, from easy up to this one's difficulty."""
    levels = DIFFICULTIES[: DIFFICULTIES.index(request.difficulty) + 1][-number:]
    return [replace(request, difficulty=levels[index * len(levels) // number]) for index in range(number)]


def without_play(model: AnyModel) -> AnyModel:
    return model if model.puzzle.play == Play() else model_of(replace(model.puzzle, play=Play()))


class _Kept(msgspec.Struct):
    name: str
    keeps_order: bool
    puzzles: list[tuple[str, GeneratorRequest | None]]


@lru_cache(maxsize=MAX_BOOKLET)
def _toml_of(model: AnyModel) -> str:
    return to_toml(model)


def as_json(booklet: Booklet) -> str:
    puzzles = [(_toml_of(member.model), member.request) for member in booklet.members]
    return msgspec.json.encode(_Kept(booklet.name, booklet.keeps_order, puzzles)).decode()


def from_json(text: str) -> Booklet:
    """Raises `PuzzleError` if the text is damaged."""
    try:
        kept = msgspec.json.decode(text, type=_Kept)
    except msgspec.DecodeError as error:
        raise PuzzleError(str(error)) from None
    return Booklet(kept.name, [Member(from_toml(toml), request) for toml, request in kept.puzzles], kept.keeps_order)
