"""Changes a TOML text from one puzzle to another, and leaves everything else as it was typed.

A comment moves with the table or list entry that it touches, and is deleted with it. If it is unclear whether that was
deleted or rewritten, the comment stays in the file on its own, and is never given to another.
"""

import json
from collections.abc import Container, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import islice
from typing import Any

from puzzle_explorer.files.origins import Matcher, Origins, Table
from puzzle_explorer.files.toml_layout import ListEntry, Section, TomlLine, comments_in, joined, list_layout, sections

_LONG_LIST = 100
_INDENT = "    "


def rewritten(text: str, old: Table, new: Table) -> str:
    """`text` holds the tables `old`, maybe in other words. The result holds `new`."""
    top, *typed = sections(text)
    matcher = Matcher()
    origins = {key: matcher.origins(_tables(old.get(key)), _tables(new[key])) for key in new}
    inline = {line.key for line in top.body} & old.keys()
    renewed = {}
    for key in new:
        if _tables(new[key]) and key not in inline:
            own = [table for table in typed if table.key == key]
            renewed[key] = _renewed(own, key, old.get(key), new[key], origins[key] if own else {})
    # An empty list that was typed inline, as in clue = [], must give way to the tables.
    top_old = _without(old, {table.key for table in typed}) | dict.fromkeys(renewed, ())
    top_text = _edited(top.body, top_old, _without(new, renewed), origins)
    return _spaced([top_text, top.loose, *_in_the_places_of(typed, renewed)])


def _without(table: Table, keys: Container[str]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if key not in keys}


def _spaced(parts: Sequence[str]) -> str:
    return "\n".join(part.strip("\n") + "\n" for part in parts if part.strip())


def _in_the_places_of(typed: Sequence[Section], renewed: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """New tables fill the places of the old, so that comments which stand apart stay between the same places."""
    waiting = {key: iter(parts) for key, parts in renewed.items()}
    last = {table.key: table for table in typed}
    for table in typed:
        if table.key in waiting:
            yield from islice(waiting[table.key], None if table is last[table.key] else 1)
        yield table.loose
    for parts in waiting.values():
        yield from parts


def _tables(value: Any) -> Sequence[Table]:
    """The value as tables; none if it is an ordinary value."""
    entries = value if isinstance(value, list) else [value]
    return entries if entries and isinstance(entries[0], Mapping) else []


def _doubtful(origins: Origins, old_length: int, new_length: int) -> list[int]:
    """The old entries that are gone, if there are also new ones that they may have become."""
    return sorted(set(range(old_length)) - set(origins.values())) if len(origins) < new_length else []


def _renewed(typed: Sequence[Section], key: str, old: Any, new: Any, origins: Origins) -> list[str]:
    """The text of each new table, and then any comments that have lost theirs."""
    before, after = _tables(old), _tables(new)
    if not isinstance(new, list):
        head, body = (typed[0].head, typed[0].body) if typed else (f"[{key}]\n", ())
        return [head + _edited(body, old or {}, new, {})]
    parts = []
    for now, table in enumerate(after):
        was = origins.get(now)
        if was is None:
            parts.append(f"[[{key}]]\n" + _edited((), {}, table, {}))
        else:
            parts.append(typed[was].head + _edited(typed[was].body, before[was], table, {}))
    for was in _doubtful(origins, len(typed), len(after)):
        parts.append("\n".join(comments_in(typed[was].head + joined(typed[was].body))))
    return parts


def _edited(body: Sequence[TomlLine], old: Table, new: Table, origins: Mapping[str, Origins]) -> str:
    """The keys of one table, changed from `old` to `new`. `origins` has those of any list of tables among them."""
    # Compared as text, because Python takes 1 and true for equal.
    changed = {key for key in {**old, **new} if repr(old.get(key)) != repr(new.get(key))}
    unwritten = [key for key in new if key in changed]
    lines = []
    for line in body:
        key = line.key
        if key in unwritten:
            unwritten.remove(key)
            lines += _changed_line(line, old.get(key), new[key], origins.get(key))
        elif key in changed:
            lines += map(_comment_line, comments_in(line.text))
        else:
            lines.append(line)
    return joined([*lines, *(TomlLine(f"{key} = {_spelt(new[key])}") for key in unwritten)])


def _comment_line(comment: str) -> TomlLine:
    return TomlLine("", comment)


def _changed_line(line: TomlLine, old: Any, new: Any, origins: Origins | None) -> list[TomlLine]:
    typed = line.code.partition("=")[2].strip()
    comments = comments_in(typed)
    if comments and isinstance(old, list) and isinstance(new, list):
        value = _edited_list(typed, old, new, origins or Matcher().origins(old, new))
        if value:
            return [TomlLine(f"{line.key} = {value}", line.remark)]
    return [*map(_comment_line, comments), TomlLine(f"{line.key} = {_spelt(new)}", line.remark)]


def _edited_list(typed: str, old: Sequence[Any], new: Sequence[Any], origins: Origins) -> str | None:
    """The list with an entry to a line, each with its comments. None if it was typed with repeats."""
    layout = list_layout(typed)
    if len(layout.entries) != len(old):
        return None
    lines = []
    for now, value in enumerate(new):
        was = origins.get(now)
        entry = ListEntry("") if was is None else layout.entries[was]
        is_unchanged = was is not None and repr(old[was]) == repr(value)
        code = entry.code if is_unchanged else _spelt(value)
        lines += [*entry.above, *([] if is_unchanged else comments_in(entry.code)), f"{code},  {entry.remark}"]
    for was in _doubtful(origins, len(old), len(new)):
        gone = layout.entries[was]
        lines += [*gone.above, *comments_in(gone.code), *comments_in(gone.remark)]
    rows = [f"[  {layout.first}", *(_INDENT + line for line in (*lines, *layout.last)), "]"]
    return "\n".join(row.rstrip() for row in rows)


def _spelt(value: Any) -> str:
    """The value in TOML."""
    if type(value) is int:
        return str(value)
    if isinstance(value, list | tuple):
        return _spelt_list(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_spelt_key(key)} = {_spelt(entry)}" for key, entry in value.items()) + "}"
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, str) and '"' in value and "'" not in value and value.isprintable():
        return f"'{value}'"
    # JSON's strings and truths are TOML's too, once the delete character is escaped.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _spelt_list(entries: Sequence[Any]) -> str:
    parts = [_spelt(entry) for entry in entries]
    if sum(map(len, parts)) <= _LONG_LIST:
        return f"[{', '.join(parts)}]"
    return "[\n" + "".join(f"{_INDENT}{part},\n" for part in parts) + "]"


def _spelt_key(key: str) -> str:
    return key if key.isascii() and key.isidentifier() else _spelt(key)
