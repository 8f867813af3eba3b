"""The exports that are text, by their files' suffixes."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.exports.plain_text import to_text
from puzzle_explorer.files.exports.smt_script import to_smt
from puzzle_explorer.files.exports.spreadsheet import to_csv


class Export(NamedTuple):
    """`note` tells the user what the file holds, where that is not plain."""

    data: bytes
    note: str = ""


TEXT_EXPORTS: Mapping[str, Callable[[AnyModel, Cancel], Task[tuple[str, str]]]] = {
    ".txt": to_text,
    ".csv": to_csv,
    ".smt2": to_smt,
}


def exported(model: AnyModel, suffix: str, cancel: Cancel) -> Task[Export]:
    text, note = yield from TEXT_EXPORTS[suffix](model, cancel)
    # The byte-order mark is what makes Excel read a file as UTF-8.
    return Export(text.encode("utf-8-sig" if suffix == ".csv" else "utf-8", "replace"), note)
