"""A puzzle file inside other text, as a chat assistant writes it and as a browser copies it."""

import json
import re
import tomllib
from collections.abc import Iterator
from textwrap import dedent
from typing import Any

from puzzle_explorer.files.reading import parse_toml

_FENCE = re.compile(r"^[ \t]*(?:```|~~~).*$|[ \t]*```[ \t]*$", re.MULTILINE)
_KIND = re.compile(r"^[ \t]*kind[ \t]*=[ \t]*[\"'“‘]", re.MULTILINE)
_TABLE = re.compile(r"\s*\[\[?\s*\w+\s*\]\]?\s*(?:#.*)?")
_KEY = re.compile(r"\s*(\w+)\s*=\s*(\S.*?)\s*")
_QUOTED = re.compile(r"[\"'“”‘’](.*)[\"'“”‘’]")
_FORMULA_KEYS = ("rule", "answer", "value")
_LONG_STRINGS = ('"""', "'''")


def holds_puzzle_file(text: str) -> bool:
    return bool(_KIND.search(_plain(text)))


def table_in(text: str) -> dict[str, Any]:
    """The keys of the last file in the text, with the tables of any later blocks that carry it on."""
    blocks = [dedent(block) for block in _FENCE.split(_plain(text))]
    # Without fences, a second file starts at its own first key.
    blocks = [part for block in blocks for part in _files_in(block)]
    start = max(index for index, block in enumerate(blocks) if _KIND.search(block))
    table = {"format": 1} | _parsed(blocks[start])
    for block in blocks[start + 1 :]:
        if any(_TABLE.fullmatch(line) for line in block.split("\n")):
            _carry_on(table, _parsed(block))
    return table


def _plain(text: str) -> str:
    """Without what copying adds: other line ends, hard and hidden spaces, and the marks of a quotation."""
    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")
    return re.sub(r"^(?:> ?)+|[\u200b\ufeff]", "", text, flags=re.MULTILINE)


def _files_in(block: str) -> list[str]:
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
    return parse_toml("\n".join(_statements(block.split("\n"))))


def _statements(lines: list[str]) -> Iterator[str]:
    """The block's tables and keys, each mended, without the talk around and between them."""
    rest = iter(lines)
    for line in rest:
        line = re.sub(r"\\([\[\]_*])", r"\1", line)
        if _TABLE.fullmatch(line):
            yield line
        elif key := _KEY.fullmatch(line):
            value = key[2]
            while _is_unfinished(value) and (following := next(rest, None)) is not None:
                value += "\n" + following
            yield f"{key[1]} = {_mended(key[1], value)}"


def _is_unfinished(value: str) -> bool:
    """Whether a list, an inline table or a long string goes on past this line."""
    for quotes in _LONG_STRINGS:
        if value.startswith(quotes):
            return value.count(quotes) < 2
    closing = {"[": "]", "{": "}"}.get(value[0])
    last_line = value.rpartition("\n")[2]
    if not closing or (_TABLE.fullmatch(last_line) and "\n" in value):
        return False
    return closing not in last_line or (not _is_toml(_mended("", value)) and last_line.rstrip().endswith(","))


def _is_toml(value: str) -> bool:
    try:
        tomllib.loads(f"key = {value}")
    except (ValueError, RecursionError):
        return False
    return True


def _straightened(text: str) -> str:
    """Curly quotes as straight ones. An apostrophe inside a word stays, as it may be part of a name."""
    return re.sub(r"‘(.*?)’(?!\w)", r'"\1"', re.sub("[“”]", '"', text))


def _mended(key: str, value: str) -> str:
    """The value as TOML, where curly quotes, quotes within quotes or Python's spellings had spoilt it."""
    is_formula = key in _FORMULA_KEYS
    if _is_toml(value) and not (is_formula and re.search("[“”‘]", value)):
        return value
    if quoted := _QUOTED.fullmatch(value):
        return json.dumps(_straightened(quoted[1]) if is_formula else quoted[1], ensure_ascii=False)
    if value in ("True", "False"):
        return value.lower()
    return " ".join(_straightened(value).split("\n")) if value.startswith("{") else _straightened(value)
