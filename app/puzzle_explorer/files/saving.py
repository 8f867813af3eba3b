"""From a puzzle to a file, keeping the comments of the file that it came from."""

import os
import shutil
from collections.abc import Mapping, MutableMapping
from decimal import Decimal
from pathlib import Path
from typing import Any
from uuid import uuid4

import tomlkit
from tomlkit.items import AoT

from puzzle_explorer.core.errors import MAX_FILE_BYTES, NEWEST_FORMAT, PuzzleError
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue, Play
from puzzle_explorer.files.reading import parse_toml

_LONG_LIST = 100


def _changed(value: Clue | Play) -> dict[str, Any]:
    """The fields that are not at their defaults."""
    defaults = vars(type(value)())
    return {key: list(x) if isinstance(x, tuple) else x for key, x in vars(value).items() if x != defaults[key]}


def as_table(model: AnyModel) -> dict[str, Any]:
    puzzle = model.puzzle
    about = {"title": puzzle.title, "story": puzzle.story, "source": puzzle.source, "answer_key": list(puzzle.key)}
    rest = {"clue": [_changed(clue) for clue in puzzle.clues], "play": _changed(puzzle.play)}
    return {
        "format": NEWEST_FORMAT,
        "kind": model.kind,
        **{key: value for key, value in about.items() if value},
        **model.write(),
        **{key: value for key, value in rest.items() if value},
    }


def to_toml(model: AnyModel, original: str = "") -> str:
    """The puzzle as TOML. Whatever is unchanged from `original` stays as it was typed, with its comments."""
    document = tomlkit.parse(original)
    _update(document, parse_toml(original), as_table(model))
    return tomlkit.dumps(document)


def _is_tables(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], Mapping)


def _update(target: MutableMapping[str, Any], old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    for key in old.keys() - new.keys():
        del target[key]
    for key, value in new.items():
        if key in old and repr(old[key]) == repr(value):
            continue
        if _is_tables(value) and isinstance(target.get(key), AoT):
            _update_tables(target[key], old[key], value)
        elif isinstance(value, Mapping) and key in old:
            _update(target[key], old[key], value)
        else:
            target[key] = _item(value)


def _update_tables(target: AoT, old: list[dict[str, Any]], new: list[dict[str, Any]]) -> None:
    """Each new table takes over the old one that it shares the most with, so that comments move with it."""
    entries = [{repr(pair) for pair in table.items() if not isinstance(pair[1], bool)} for table in (*old, *new)]
    likeness = [
        (len(a & b), i, j) for i, a in enumerate(entries[: len(old)]) for j, b in enumerate(entries[len(old) :])
    ]
    heirs: dict[int, int] = {}
    taken: set[int] = set()
    for _, i, j in sorted((-shared, i, j) for shared, i, j in likeness if shared or i == j):
        if j not in heirs and i not in taken:
            heirs[j] = i
            taken.add(i)
    tables = list(target)
    for j, i in heirs.items():
        _update(tables[i], old[i], new[j])
    del target[:]
    for j, table in enumerate(new):
        target.append(tables[heirs[j]] if j in heirs else _item(table))


def _item(value: Any) -> Any:
    if isinstance(value, Mapping):
        table = tomlkit.table()
        table.update({key: _item(entry) for key, entry in value.items()})
        return table
    if _is_tables(value):
        return AoT([_item(entry) for entry in value])
    if isinstance(value, list):
        # Parsing the text is linear, where adding to a tomlkit array entry by entry is quadratic.
        parts = [_item(entry).as_string() for entry in value]
        is_long = sum(map(len, parts)) > _LONG_LIST
        return tomlkit.array("[\n    " + ",\n    ".join(parts) + ",\n]" if is_long else f"[{', '.join(parts)}]")
    if isinstance(value, Decimal):
        return tomlkit.value(f"{value:f}")
    if isinstance(value, str) and '"' in value and "'" not in value and value.isprintable():
        return tomlkit.string(value, literal=True)
    return tomlkit.item(value)


def write_whole(path: Path, data: bytes) -> None:
    """Write the file, or else leave the old one as it was and raise `PuzzleError`."""
    target = path.resolve()
    draft = target.with_name(f".{uuid4().hex}.part")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(0, "The file is read-only")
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
    if len(text.encode()) > MAX_FILE_BYTES:
        raise PuzzleError(
            f"The puzzle is past the limit of {MAX_FILE_BYTES // 10**6} MB, so it could not be opened again."
        )
    write_whole(path, text.encode())
    return text
