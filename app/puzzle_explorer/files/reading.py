"""From a file to a checked puzzle."""

import re
import tomllib
from dataclasses import dataclass, replace
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Annotated, Any

import msgspec

from puzzle_explorer.core.errors import MAX_CLUES, MAX_DIGITS, MAX_FILE_BYTES, NEWEST_FORMAT, PuzzleError, suggestion
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue, Play, Puzzle
from puzzle_explorer.core.schema import COMMON_KEYS, convert
from puzzle_explorer.kinds import KINDS, model_of
from puzzle_explorer.language.prose import listed

_FAR_TOO_MANY_TABLES = 2 * MAX_CLUES
_SLIPS = {
    "`": "Take out the lines with ``` around the puzzle.",
    "\xa0": "That line has a no-break space, where TOML needs an ordinary one.",
    "“”‘": 'TOML needs straight quotes ("), not curly ones.',
}


@dataclass(frozen=True)
class Loaded:
    """`text` is the TOML as it stood, whose comments a save keeps. `doubts` are about how English was read."""

    model: AnyModel
    text: str = ""
    doubts: tuple[str, ...] = ()


class _CommonKeys(msgspec.Struct):
    format: int
    kind: str
    title: str = ""
    story: str = ""
    source: str = ""
    clue: list[dict[str, Any]] = []
    answer_key: list[str] = []
    play: dict[str, Any] = {}


class _ClueKeys(msgspec.Struct):
    text: str = ""
    rule: str | None = None
    enabled: bool = True
    trial: bool = False
    doubt: str = ""


_Tally = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class _PlayKeys(msgspec.Struct):
    active: bool = False
    marks: tuple[str, ...] = ()
    cross_out: bool = True
    submitted: bool = False
    pencil: tuple[str, ...] = ()
    checkpoint: tuple[str, ...] | None = None
    struck: tuple[str, ...] = ()
    notes: str = ""
    seconds: _Tally = 0
    hints: _Tally = 0
    checks: _Tally = 0


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise PuzzleError(f"The file is past the limit of {MAX_FILE_BYTES // 10**6} MB.")
        with path.open(encoding="utf-8-sig") as file:
            return file.read(MAX_FILE_BYTES)
    except OSError as error:
        raise PuzzleError(f"The file cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise PuzzleError("The file is not UTF-8 text. Save it again with the encoding UTF-8.") from None


def _refuse_too_many_tables(text: str) -> None:
    most_tables = {"clue": MAX_CLUES}
    for kind in KINDS.values():
        most_tables |= kind.keys.most_tables
    for name, limit in most_tables.items():
        if (found := text.count(f"[[{name}]]")) > _FAR_TOO_MANY_TABLES:
            raise PuzzleError(f"The file has {found:,} [[{name}]] tables, and the limit is {limit:,}.")


def _refuse_at_a_glance(text: str) -> None:
    """What is so far past a limit that parsing it would take seconds."""
    if text.count("[[") > _FAR_TOO_MANY_TABLES:
        _refuse_too_many_tables(text)
    # Python limits the length of decimal numbers itself, but reads other bases that it then cannot print.
    if re.search(r"\b0[xob][0-9a-fA-F_]{1000}", text):
        raise PuzzleError(f"The file has a number that is past the limit of {MAX_DIGITS} digits.")
    if re.search(r"^\[*(?:\w+\.){200}", text, re.MULTILINE):
        raise PuzzleError("The file has a key that is nested too deeply.")


def _advice(text: str, complaint: str) -> str:
    """The usual cause of a TOML error, if the line at fault shows one."""
    place = re.search(r"at line (\d+)", complaint)
    line = text.split("\n")[int(place[1]) - 1] if place else ""
    return next((f" {advice}" for marks, advice in _SLIPS.items() if any(mark in line for mark in marks)), "")


def parse_toml(text: str) -> dict[str, Any]:
    _refuse_at_a_glance(text)
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (RecursionError, InvalidOperation):
        raise PuzzleError("The file has a list nested too deeply, or a number that is too large.") from None
    except ValueError as error:
        raise PuzzleError(f"The file is not valid TOML: {error}.{_advice(text, str(error))}") from None


def from_toml(text: str) -> AnyModel:
    return from_table(parse_toml(text))


def from_table(table: dict[str, Any]) -> AnyModel:
    try:
        return model_of(puzzle_in(table))
    except PuzzleError as error:
        # A message may quote the file, and a word in that may be of any length.
        raise PuzzleError(re.sub(r"“([^”]{80})[^”]{20,}", r"“\1…", str(error))) from None


def puzzle_in(table: dict[str, Any]) -> Puzzle:
    """The puzzle with its keys checked, but not yet its rules."""
    if not table:
        raise PuzzleError('The file is empty. A puzzle starts with format = 1 and a kind, such as kind = "grid".')
    if isinstance(version := table.get("format"), int) and version > NEWEST_FORMAT:
        raise PuzzleError(f"The file was made by a newer version of Puzzle Explorer (format {version}).")
    common = convert({key: table[key] for key in table if key in COMMON_KEYS}, _CommonKeys)
    if common.format < 1:
        raise PuzzleError(f"There is no format {common.format}. Write format = 1.")
    if not (kind := KINDS.get(common.kind.strip().lower())):
        advice = suggestion(common.kind, KINDS) or f" The kinds are {listed(KINDS)}."
        raise PuzzleError(f"“{common.kind}” is not a kind of puzzle.{advice}")
    clues = [convert(entry, _ClueKeys, f"Clue {number}") for number, entry in enumerate(common.clue, 1)]
    play = convert(common.play, _PlayKeys, "[play]")
    own: Puzzle = kind.keys.read({key: table[key] for key in table if key not in COMMON_KEYS})
    return replace(
        own,
        title=common.title,
        story=common.story,
        source=common.source,
        clues=tuple(Clue(clue.text, clue.rule, clue.enabled, clue.trial, clue.doubt) for clue in clues),
        key=tuple(common.answer_key),
        play=Play(**msgspec.structs.asdict(play)),
    )
