"""Changes a TOML text from one puzzle to another, and leaves everything else as it was typed.

The text is cut into sections, one for each table with the comments that touch it. So a clue's comments move with it,
and only the sections that change go through tomlkit, which is slow.
"""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from difflib import SequenceMatcher
from typing import Any, NamedTuple, TypeAlias

import tomlkit
from tomlkit.items import Array

Table: TypeAlias = Mapping[str, Any]

_LONG_LIST = 100
_HEADER = re.compile(r"""^[ \t]*\[\[?[ \t]*["']?(\w+)["']?[ \t]*\]\]?[ \t]*(?:#.*)?\n""", re.MULTILINE)


class _Section(NamedTuple):
    """`head` is the header with the comments just above it. `loose` has those that stand apart, below the table."""

    key: str
    head: str
    body: str = ""
    loose: str = ""


def rewritten(text: str, old: Table, new: Table) -> str:
    """`text` holds the tables `old`, maybe in other words. The result holds `new`."""
    top, *sections = _sections(text)
    typed_inline = tomllib.loads(top.body).keys()
    apart = [key for key in new if _tables(new[key]) and not (key in typed_inline and old.get(key) == new[key])]
    headed = {section.key for section in sections}
    top_old = {key: value for key, value in old.items() if key not in headed}
    top_new = {key: value for key, value in new.items() if key not in apart}
    fresh = {key: _renewed([s for s in sections if s.key == key], key, old.get(key), new[key]) for key in apart}
    last = {section.key: section for section in sections}
    parts = [_edited(top.body, top_old, top_new), top.loose]
    for section in sections:
        waiting = fresh.get(section.key, [])
        taken = len(waiting) if section is last[section.key] else 1
        parts += [*waiting[:taken], section.loose]
        del waiting[:taken]
    parts += [part for waiting in fresh.values() for part in waiting]
    return "\n".join(part.strip("\n") + "\n" for part in parts if part.strip())


def _tables(value: Any) -> Sequence[Table]:
    """The value as tables; none if it is an ordinary value."""
    entries = value if isinstance(value, list) else [value]
    return entries if entries and isinstance(entries[0], Mapping) else []


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except ValueError:
        return False
    return True


def _sections(text: str) -> Iterator[_Section]:
    text, key, head, start = text + "\n", "", "", 0
    for header in _HEADER.finditer(text):
        # What looks like a header may be inside a long string or a list, and then the text before it is unfinished.
        if _is_toml(between := text[start : header.start()]):
            body, loose, above = _without_last_comments(between)
            yield _Section(key, head, body, loose)
            key, head, start = header[1], above + header[0], header.end()
    body, loose, above = _without_last_comments(text[start:])
    yield _Section(key, head, body, loose + above)


def _without_last_comments(text: str) -> tuple[str, str, str]:
    """The keys with the comments that touch them, then the comments that stand apart, then those at the very end."""
    lines = text.split("\n")[:-1]
    end = above = len(lines)
    while end and lines[end - 1].strip()[:1] in ("", "#") and not lines[end - 1].rstrip().endswith(('"""', "'''")):
        end -= 1
    while above > end and lines[above - 1].strip():
        above -= 1
    while end < above and lines[end].strip():
        end += 1
    body, loose, last = (
        "".join(f"{line}\n" for line in part) for part in (lines[:end], lines[end:above], lines[above:])
    )
    return body, loose, last


def _renewed(sections: Sequence[_Section], key: str, old: Any, new: Any) -> list[str]:
    """The text of each new table, made from the old section that it is most like."""
    before, after = _tables(old) if sections else [], _tables(new)
    blank, origins = _Section(key, f"[[{key}]]\n" if isinstance(new, list) else f"[{key}]\n"), _origins(before, after)
    sources = ((sections[origins[k]], before[origins[k]]) if k in origins else (blank, {}) for k in range(len(after)))
    return [s.head + _edited(s.body, was, table) for (s, was), table in zip(sources, after, strict=True)]


def _origins(old: Sequence[Table], new: Sequence[Table]) -> dict[int, int]:
    """For each new table, the old one that shares the most keys and values with it, or else the one in its place."""
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for was, table in enumerate(old):
        for pair in table.items():
            holders[repr(pair)] += [] if isinstance(pair[1], bool) else [was]
    likeness: defaultdict[tuple[int, int], int] = defaultdict(int)
    for now, table in enumerate(new):
        likeness.update({(now, now): 0} if now < len(old) == len(new) else {})
        for was in (was for pair in table.items() for was in holders[repr(pair)]):
            likeness[was, now] += 1
    origins: dict[int, int] = {}
    taken: set[int] = set()
    for was, now in sorted(likeness, key=lambda pair: (-likeness[pair], pair)):
        if now not in origins and was not in taken:
            origins[now] = was
            taken.add(was)
    return origins


def _edited(body: str, old: Table, new: Table) -> str:
    """The keys of one table, changed from `old` to `new`."""
    # Compared as text, because Python takes 1 and true for equal.
    changed = [key for key in {**new, **old} if repr(old.get(key)) != repr(new.get(key))]
    if not changed:
        return body
    document, added = tomlkit.parse(body), []
    for key in changed:
        if key not in document:
            added += [f"{key} = {_spelt(new[key])}\n"] if key in new else []
        elif key not in new:
            added += [f"{comment}\n" for comment in _remarks(document.item(key))]
            del document[key]
        elif isinstance(entries := document.item(key), Array) and "#" in entries.as_string() and key in old:
            _edit_list(entries, old[key], new[key])
        else:
            document[key] = tomlkit.value(_spelt(new[key]))
    return tomlkit.dumps(document) + "".join(added)


def _remarks(entry: Any) -> list[str]:
    return [entry.trivia.comment] if getattr(entry, "trivia", None) and entry.trivia.comment else []


def _edit_list(entries: Array, old: Sequence[Any], new: Sequence[Any]) -> None:
    """Change a list entry by entry, which keeps the comments between them."""
    matcher = SequenceMatcher(a=list(map(repr, old)), b=list(map(repr, new)), autojunk=False)
    for change, start, end, first, last in reversed(matcher.get_opcodes()):
        if change == "equal":
            continue
        for at in reversed(range(start + last - first, end)):
            del entries[at]
        for at, entry in enumerate(new[first:last], start):
            (entries.__setitem__ if at < end else entries.insert)(at, tomlkit.value(_spelt(entry)))


def _spelt(value: Any) -> str:
    """The value in TOML."""
    if isinstance(value, list | tuple):
        parts = [_spelt(entry) for entry in value]
        is_long = sum(map(len, parts)) > _LONG_LIST
        return "[\n    " + ",\n    ".join(parts) + ",\n]" if is_long else f"[{', '.join(parts)}]"
    if isinstance(value, Mapping):
        pairs = [f"{tomlkit.key(key).as_string()} = {_spelt(entry)}" for key, entry in value.items()]
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, str) and '"' in value and "'" not in value and value.isprintable():
        return f"'{value}'"
    # JSON's strings, numbers and truths are TOML's too, once the delete character is escaped.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
