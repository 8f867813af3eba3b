"""A puzzle file inside other text, as a chat assistant writes it and as a browser copies it."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.files.reading import parse_toml

_FENCE = re.compile(r"^[ \t]*(?:```|~~~).*$|```$", re.MULTILINE)
_KIND = re.compile(r"^[ \t]*kind[ \t]*=[ \t]*[\"'“‘]", re.MULTILINE)
_TABLE = re.compile(r"\[\[? ?[\w.]+ ?\]\]?\s*(?:#.*)?")
_KEY = re.compile(r"([\w.-]+|\"[^\"]*\")\s*=\s*(\S.*)")
_QUOTED = re.compile(r"[\"'“”‘’](.*)[\"'“”‘’](?: +#[^\"'“”‘’]*)?")
_STRING_OR_COMMENT = re.compile(r"\"(?:\\.|[^\"\\])*\"?|'[^']*'|“[^“”]*”|#.*")
_MARKDOWN_ESCAPE = re.compile(r"\\([\[\]_*])")
_LONGEST_QUOTED = 100
_FORMULA_KEYS = ("rule", "answer", "value")
_LONG_STRINGS = ('"""', "'''")


def holds_puzzle_file(text: str) -> bool:
    return bool(_KIND.search(_plain(text)))


def table_in(text: str) -> dict[str, Any]:
    """The keys of the last file in the text, with the tables of any later blocks that carry it on."""
    blocks = [part for block in _FENCE.split(_plain(text)) for part in _files_in(block)]
    start = max((index for index, block in enumerate(blocks) if _KIND.search(block)), default=0)
    table = {"format": 1} | _parsed(blocks[start])
    for block in blocks[start + 1 :]:
        if any(_TABLE.fullmatch(line.strip()) for line in block.split("\n")):
            _carry_on(table, _parsed(block))
    return table


def _plain(text: str) -> str:
    """Without what copying adds: other line ends, hard and hidden spaces, and Markdown's quoting and escapes."""
    text = "\n".join(line.rstrip() for line in text.replace("\xa0", " ").splitlines())
    return _MARKDOWN_ESCAPE.sub(r"\1", re.sub(r"^(?:> ?)+|[\u200b\ufeff]", "", text, flags=re.MULTILINE))


def _files_in(block: str) -> list[str]:
    """Without fences, a second file starts at its own first key."""
    if len(_KIND.findall(block)) < 2:
        return [block]
    return re.split(r"^(?=[ \t]*format[ \t]*=)", block, flags=re.MULTILINE)


def _carry_on(table: dict[str, Any], more: dict[str, Any]) -> None:
    """An entry with the text or name of an earlier one corrects it. Any other is added."""
    for key, entries in more.items():
        earlier = table.setdefault(key, [])
        if not (isinstance(entries, list) and isinstance(earlier, list)):
            table[key] = entries
            continue
        known = {_identity(entry): index for index, entry in enumerate(earlier) if _identity(entry)}
        for entry in entries:
            if _identity(entry) in known:
                earlier[known[_identity(entry)]] = entry
            else:
                earlier.append(entry)


def _identity(entry: object) -> str:
    return str(entry.get("id") or entry.get("text") or entry.get("name") or "") if isinstance(entry, dict) else ""


def _parsed(block: str) -> dict[str, Any]:
    """An error quotes its line, since the number would not be that of the line in the reply."""
    text = "\n".join(_statements(block.split("\n")))
    try:
        return parse_toml(text)
    except PuzzleError as error:
        if not (place := re.search(r"\(at line (\d+), column \d+\)", str(error))):
            raise
        line = text.split("\n")[int(place[1]) - 1]
        raise PuzzleError(str(error).replace(place[0], f"in “{line[:_LONGEST_QUOTED]}”")) from None


def _statements(lines: list[str]) -> Iterator[str]:
    """The block's tables and keys, each mended, without the talk before and after them.

    A stray line among them is kept, to be refused, as it may be part of a rule. One that ends in a colon is talk.
    """
    rest = iter(lines)
    strays: list[str] = []
    has_begun = False
    for line in map(str.strip, rest):
        key = _KEY.fullmatch(line)
        if key or _TABLE.fullmatch(line):
            yield from strays
            strays, has_begun = [], True
            yield f"{key[1]} = {_mended(key[1], _whole(key[2], rest))}" if key else line
        elif has_begun and not line.endswith(":"):
            strays.append(line)


def _whole(start: str, rest: Iterator[str]) -> str:
    """The value that starts so, with the further lines of a long string, a list or an inline table."""
    lines = [start]
    if (quotes := start[:3]) in _LONG_STRINGS:
        is_closed = quotes in start[3:]
        while not is_closed and (line := next(rest, None)) is not None:
            lines.append(line)
            is_closed = quotes in line
    elif start[0] in "[{":
        depth = _brackets_opened(start)
        while depth > 0 and (line := next(rest, None)) is not None:
            lines.append(line)
            depth += _brackets_opened(line)
    return "\n".join(lines)


def _brackets_opened(line: str) -> int:
    bare = _STRING_OR_COMMENT.sub("", line)
    return bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")


def _is_toml(value: str) -> bool:
    try:
        tomllib.loads(f"key = {value}")
    except (ValueError, RecursionError):
        return False
    return True


def _straightened(text: str) -> str:
    """Curly quotes as straight ones. An apostrophe inside a word stays, as it may be part of a name."""
    return re.sub(r"‘([^‘]*?)’(?!\w)", r'"\1"', re.sub("[“”]", '"', text))


def _mended(key: str, value: str) -> str:
    """The value as TOML, where curly quotes, quotes within quotes or Python's spellings had spoilt it."""
    is_formula = key in _FORMULA_KEYS
    if _is_toml(value) and not (is_formula and re.search("[“”‘]", value)):
        return value
    if value[:3] in _LONG_STRINGS:
        return _straightened(value)
    if quoted := _QUOTED.fullmatch(value):
        return json.dumps(_straightened(quoted[1]) if is_formula else quoted[1], ensure_ascii=False)
    if value in ("True", "False"):
        return value.lower()
    return " ".join(_straightened(value).split("\n")) if value.startswith("{") else _straightened(value)
