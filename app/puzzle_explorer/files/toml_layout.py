"""Where the tables, keys, list entries and comments stand in a valid TOML text. It reads no values."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_STRING = "|".join([r'"""(?:\\.|[^\\])*?"{3,5}', r"'''.*?'{3,5}", r'"(?:\\.|[^"\\])*"', r"'[^']*'"])
_TOKEN = re.compile(rf"{_STRING}|#[^\n]*|[\[\]{{}},\n]", re.DOTALL)
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}
_HEADER = re.compile(r"""\s*\[\[?\s*["']?(\w+)["']?\s*\]\]?""")
_KEY = re.compile(r"""\s*["']?(\w+)["']?\s*[=.]""")


class TomlLine(NamedTuple):
    """A header, or a key with its whole value, or neither. `remark` is the comment after it, with its spaces."""

    code: str
    remark: str = ""

    @property
    def text(self) -> str:
        return f"{self.code}{self.remark}\n"

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    @property
    def key(self) -> str:
        found = _KEY.match(self.code)
        return found[1] if found else ""


class Section(NamedTuple):
    """A table. `head` is its header with the comments just above. `loose` has those that stand apart, below it."""

    key: str
    head: str
    body: Sequence[TomlLine] = ()
    loose: str = ""


class ListEntry(NamedTuple):
    """An entry of a list, with the comments on the lines above it and the one after it."""

    code: str
    above: tuple[str, ...] = ()
    remark: str = ""


class ListLayout(NamedTuple):
    """`first` is the comment after the opening bracket, and `last` has those below the last entry."""

    entries: list[ListEntry]
    first: str
    last: list[str]


def joined(lines: Sequence[TomlLine]) -> str:
    return "".join(line.text for line in lines)


def comments_in(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if token.startswith("#")] if "#" in text else []


def _outer_tokens(text: str) -> Iterator[re.Match[str]]:
    """The comments, commas and line ends that are inside no brackets."""
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += _DEEPER.get(token[0], 0)
        if depth == 0 and token[0][0] in "#,\n":
            yield token


def _lines(text: str) -> Iterator[TomlLine]:
    start, comment = 0, None
    for token in _outer_tokens(text.removesuffix("\n") + "\n"):
        if token[0] == "\n":
            code = text[start : token.start() if comment is None else comment].rstrip()
            yield TomlLine(code, text[start + len(code) : token.start()])
            start, comment = token.end(), None
        elif token[0].startswith("#"):
            comment = token.start()


def sections(text: str) -> Iterator[Section]:
    """First the keys above any table, as a section with no key and no head."""
    key, head = "", ""
    pending: list[TomlLine] = []
    for line in _lines(text):
        if header := _HEADER.fullmatch(line.code):
            body, loose, above = _without_last_comments(pending)
            yield Section(key, head, body, loose)
            key, head, pending = header[1], above + line.text, []
        else:
            pending.append(line)
    body, loose, last = _without_last_comments(pending)
    yield Section(key, head, body, loose + last)


def _without_last_comments(lines: list[TomlLine]) -> tuple[list[TomlLine], str, str]:
    """The keys with the comments that touch them, then the comments that stand apart, then those at the very end."""
    end = last = len(lines)
    while end and not lines[end - 1].code:
        end -= 1
    while last > end and not lines[last - 1].is_blank:
        last -= 1
    while end < last and not lines[end].is_blank:
        end += 1
    return lines[:end], joined(lines[end:last]), joined(lines[last:])


def list_layout(value: str) -> ListLayout:
    """`value` is a list, from its opening bracket to its closing one."""
    inside = value[1:-1] + "\n"
    entries: list[ListEntry] = []
    above: list[str] = []
    first, start, starts_line = "", 0, False
    for token in _outer_tokens(inside):
        if code := inside[start : token.start()].strip():
            entries.append(ListEntry(code, tuple(above)))
            above, starts_line = [], False
        start = token.end()
        if not token[0].startswith("#"):
            starts_line = starts_line or token[0] == "\n"
        elif starts_line:
            above.append(token[0])
        elif entries:
            entries[-1] = entries[-1]._replace(remark=token[0])
        else:
            first = token[0]
    return ListLayout(entries, first, above)
