"""One tab's work as it is kept between runs: a JSON file, in a form that every later release must read."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from puzzle_explorer.core.edits import with_effort_of
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.files.reading import from_toml, read_text
from puzzle_explorer.files.saving import to_toml, write_whole
from puzzle_explorer.kinds import model_of


@dataclass(frozen=True)
class Work:
    """`text` is the file at `path` as it was last read or written, and `saved` the puzzle in it, if there is one."""

    model: AnyModel
    path: Path | None
    text: str
    saved: Puzzle | None

    @property
    def is_modified(self) -> bool:
        return self.saved is None or not _same_but_for_mode(self.saved, self.model.puzzle)


class _Record(msgspec.Struct):
    puzzle: str
    modified: bool
    path: str | None = None
    text: str = ""


def _same_but_for_mode(one: Puzzle, other: Puzzle) -> bool:
    return with_effort_of(one, other.play) == other


# Python's own JSON is used both ways, because it can hold a file name that is not UTF-8.


def as_json(work: Work) -> str:
    record = _Record(to_toml(work.model), work.is_modified, str(work.path) if work.path else None, work.text)
    return json.dumps(msgspec.structs.asdict(record))


def keep(work: Work, file: Path) -> None:
    write_whole(file, as_json(work).encode())


def _record_of(text: str | bytes) -> _Record:
    try:
        return msgspec.convert(json.loads(text), _Record)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise PuzzleError(str(error)) from None


def _contents(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise PuzzleError(str(error)) from None


def is_unsaved(file: Path) -> bool:
    """Whether the file holds work that is nowhere else. A spoilt one may."""
    try:
        return _record_of(_contents(file)).modified
    except PuzzleError:
        return True


def kept_in(file: Path) -> Work:
    """Raises `PuzzleError` if the file is spoilt."""
    return from_json(_contents(file))


def from_json(kept: str | bytes) -> Work:
    record = _record_of(kept)
    model = from_toml(record.puzzle)
    if not record.path:
        return Work(model, None, record.text, None if record.modified else model.puzzle)
    path = Path(record.path)
    with suppress(PuzzleError):
        text = read_text(path)
        filed = from_toml(text).puzzle
        # The file counts if nothing was unsaved, or if the program ended just after saving to it.
        if filed.kind == model.kind and (not record.modified or _same_but_for_mode(filed, model.puzzle)):
            return Work(model_of(with_effort_of(filed, model.puzzle.play)), path, text, filed)
    if record.modified:
        with suppress(PuzzleError):
            return Work(model, path, record.text, from_toml(record.text).puzzle)
    # The file is gone or spoilt, so this is the only copy.
    return Work(model, path, record.text, None)
