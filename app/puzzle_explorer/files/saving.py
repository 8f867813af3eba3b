"""From a puzzle to a file, keeping the comments of the file that it came from."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from puzzle_explorer.core.errors import MAX_FILE_BYTES, PuzzleError
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue, Play
from puzzle_explorer.files.reading import from_toml, parse_toml
from puzzle_explorer.files.rewriting import rewritten
from puzzle_explorer.files.toml_layout import comments_in
from puzzle_explorer.files.versions import format_needed
from puzzle_explorer.kinds import kind_of


def _changed(value: Clue | Play) -> dict[str, Any]:
    """The fields that are not at their defaults."""
    defaults = vars(type(value)())
    return {key: list(x) if isinstance(x, tuple) else x for key, x in vars(value).items() if x != defaults[key]}


def as_table(model: AnyModel) -> dict[str, Any]:
    puzzle = model.puzzle
    about = {"title": puzzle.title, "story": puzzle.story, "source": puzzle.source, "answer_key": list(puzzle.key)}
    rest = {"clue": [_changed(clue) for clue in puzzle.clues], "play": _changed(puzzle.play)}
    table = {
        "kind": model.kind,
        **{key: value for key, value in about.items() if value},
        **kind_of(model).keys.write(puzzle),
        **{key: value for key, value in rest.items() if value},
    }
    return {"format": format_needed(table), **table}


def to_toml(model: AnyModel, original: str = "") -> str:
    """The puzzle as TOML. Whatever is unchanged from `original` stays as it was typed, with its comments."""
    table = as_table(model)
    if original:
        # The puzzle matters more than the comments, so the result is read back before it is trusted.
        # Failing that, the comments are gathered at the top.
        with suppress(PuzzleError):
            old = as_table(from_toml(original)) | {"format": parse_toml(original)["format"]}
            text = original if _same(old, table) else rewritten(original, old, table)
            if text is original or _same(as_table(from_toml(text)), table):
                return text
    remarks = "".join(f"{comment}\n" for comment in comments_in(original))
    return remarks + rewritten("", {}, table)


def _same(a: dict[str, Any], b: dict[str, Any]) -> bool:
    return repr(a) == repr(b)


def write_whole(path: Path, data: bytes) -> None:
    """Write the file, or else leave the old one as it was and raise `PuzzleError`."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{uuid4().hex}.part"
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(0, "The file is read-only")
        if target.exists() and not target.is_file():
            raise OSError(0, "That name belongs to a folder or a device")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PuzzleError(f"“{path.name}” could not be written. {error.strerror}.") from None


def save(model: AnyModel, path: Path, original: str = "") -> str:
    """Write the puzzle, and return the text written."""
    text = to_toml(model, original)
    data = text.encode(errors="replace")
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError(
            f"The puzzle is past the limit of {MAX_FILE_BYTES // 10**6} MB, so it could not be opened again."
        )
    write_whole(path, data)
    return text
