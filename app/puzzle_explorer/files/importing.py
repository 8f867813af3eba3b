"""From a file, a text or a picture of any kind to a review, or straight to a puzzle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import MAX_CHARACTERS, PICTURE_SUFFIXES, Importer, Recognition, Source
from puzzle_explorer.core.importing.reading import Corrections
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.kind import AnyKind
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue, Puzzle
from puzzle_explorer.core.results import Name
from puzzle_explorer.core.reviewing.rereading import reading_of
from puzzle_explorer.core.reviewing.review import Review, review_of
from puzzle_explorer.files.assistant import without_request
from puzzle_explorer.files.reading import Loaded, from_table, from_toml, parse_toml, puzzle_in, read_text
from puzzle_explorer.files.replies import holds_puzzle_file, table_in
from puzzle_explorer.kinds import KINDS, kind_of, model_of

MAX_PICTURE_BYTES = 40_000_000


@dataclass(frozen=True)
class Route:
    """One way to read a source. `title` follows "Read it as"."""

    title: str
    review: Callable[[Corrections, Cancel], Task[Review]]
    is_reply: bool = False
    """Whether the source is a puzzle file with talk around it, as a chat assistant writes."""


def is_imported(path: Path) -> bool:
    """Whether its name says that it is a text or a picture."""
    return path.suffix.lower() in (".txt", *PICTURE_SUFFIXES)


def source_of(path: Path) -> Source:
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        return Source(read_text(path))
    try:
        with path.open("rb") as file:
            picture = file.read(MAX_PICTURE_BYTES + 1)
    except OSError as error:
        raise PuzzleError(f"The file cannot be read: {error.strerror}.") from None
    if len(picture) > MAX_PICTURE_BYTES:
        raise PuzzleError(f"The picture is past the limit of {MAX_PICTURE_BYTES // 10**6} MB.")
    if not picture:
        raise PuzzleError("The picture is damaged: its file is empty.")
    return Source(picture=picture)


def is_saved_puzzle(source: Source) -> bool:
    """Whether the text is a puzzle file and nothing else, whatever its name."""
    try:
        return holds_puzzle_file(source.text) and "format" in parse_toml(source.text)
    except PuzzleError:
        return False


def routes_for(source: Source) -> list[Route]:
    """At least one, the likeliest first."""
    if len(source.text) > MAX_CHARACTERS and not is_saved_puzzle(source):
        raise PuzzleError(f"The text has {len(source.text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
    source = replace(source, text=without_request(source.text))
    if holds_puzzle_file(source.text):
        return [Route("a puzzle file", partial(_review_reply, source), is_reply=True)]
    known = [(each.recognise(source), kind, each) for kind in KINDS.values() for each in kind.importers]
    known.sort(key=lambda entry: entry[0], reverse=True)
    routes = [
        Route(importer.title, partial(_review_imported, kind, importer, source))
        for recognition, kind, importer in known
        if recognition > Recognition.NO
    ]
    if not routes:
        raise PuzzleError(f"No puzzle was found in the {'picture' if source.picture else 'text'}.")
    return routes


def route_back_to(model: AnyModel) -> Route:
    """The review of a puzzle that is open already."""
    return Route("it stands", partial(_review_puzzle, model, {}))


def _review_imported(
    kind: AnyKind, importer: Importer, source: Source, corrections: Corrections, cancel: Cancel
) -> Task[Review]:
    reading = yield from importer.read(source, corrections, cancel)
    return (yield from review_of(kind, reading, corrections))


def _review_puzzle(
    model: AnyModel, problems: dict[Name, PuzzleError], corrections: Corrections, _cancel: Cancel
) -> Task[Review]:
    reading = yield from reading_of(kind_of(model), model, corrections, problems)
    return (yield from review_of(kind_of(model), reading, corrections))


def _table_of(source: Source) -> dict[str, object]:
    return parse_toml(source.text) if is_saved_puzzle(source) else table_in(source.text)


def _review_reply(source: Source, corrections: Corrections, cancel: Cancel) -> Task[Review]:
    puzzle, problems = _without_bad_rules(puzzle_in(_table_of(source)))
    return (yield from _review_puzzle(_finished(model_of(puzzle)), problems, corrections, cancel))


def _finished(model: AnyModel) -> AnyModel:
    mending = kind_of(model).mending
    return model_of(mending.finished(model.puzzle)) if mending and mending.finished else model


def _without_bad_rules(puzzle: Puzzle) -> tuple[Puzzle, dict[Name, PuzzleError]]:
    """A clue whose rule does not fit becomes unread, so that the rest can be reviewed and all faults told at once."""
    bare = model_of(replace(puzzle, clues=()))
    clues: list[Clue] = []
    problems: dict[Name, PuzzleError] = {}
    for number, clue in enumerate(puzzle.clues, 1):
        try:
            if clue.rule is not None:
                _ = bare.parse(clue.rule).term
        except PuzzleError as error:
            problems[number] = error
            clue = replace(clue, text=clue.text or str(clue.rule), rule=None)
        clues.append(clue)
    return replace(puzzle, clues=tuple(clues)), problems


def load(path: Path, cancel: Cancel) -> Task[Loaded]:
    """The puzzle in a file of any sort, with no review."""
    if is_imported(path):
        return (yield from from_source(source_of(path), cancel))
    text = read_text(path)
    return _saved(text)


def _saved(text: str) -> Loaded:
    model = from_toml(text)
    clues = enumerate(model.puzzle.clues, 1)
    return Loaded(model, text, tuple(f"Clue {number}: {clue.doubt}" for number, clue in clues if clue.doubt))


def from_source(source: Source, cancel: Cancel) -> Task[Loaded]:
    """The best guess at the puzzle. Raises `PuzzleError`, saying what is missing, if that is not yet a puzzle."""
    if is_saved_puzzle(source):
        return _saved(source.text)
    route = routes_for(source)[0]
    if route.is_reply:
        return Loaded(_finished(from_table(table_in(without_request(source.text)))))
    review = yield from route.review(Corrections(), cancel)
    if not review.model:
        raise PuzzleError(review.reading.problem)
    return Loaded(review.model, doubts=review.reading.doubts)
