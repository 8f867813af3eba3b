"""Which old table or list entry each new one was made from, judged from the two versions of a puzzle alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, TypeAlias

Table: TypeAlias = Mapping[str, Any]
Origins: TypeAlias = dict[int, int]
"""For the index of a new entry, the index of the old one."""

ALIKE = 0.6
"""The share of words, or of letters in a name, that an edit is taken to leave alone."""
MOST_COMPARED = 250_000
"""Past this many pairs, changed entries are not compared with each other."""


class Matcher:
    """It learns renamings from the lists that it has matched, and sees through them in later tables."""

    def __init__(self) -> None:
        self._renamed: dict[str, str] = {}

    def origins(self, old: Sequence[Any], new: Sequence[Any]) -> Origins:
        if not (old and isinstance(old[0], Mapping)):
            return _value_origins(old, new)
        origins = _table_origins(self._with_new_names(old), new)
        for now, was in origins.items():
            for key in old[was].keys() & new[now].keys():
                self._learn(old[was][key], new[now][key])
        return origins

    def _learn(self, old: Any, new: Any) -> None:
        if isinstance(old, list) and isinstance(new, list):
            for now, was in _value_origins(old, new).items():
                if isinstance(old[was], str) and old[was] and old[was] != new[now]:
                    self._renamed[old[was]] = str(new[now])

    def _with_new_names(self, tables: Sequence[Table]) -> Sequence[Table]:
        if not self._renamed:
            return tables
        names = "|".join(map(re.escape, sorted(self._renamed, key=len, reverse=True)))
        pattern = re.compile(rf"(?<!\w)(?:{names})(?!\w)")

        def renamed(value: Any) -> Any:
            return pattern.sub(lambda name: self._renamed[name[0]], value) if isinstance(value, str) else value

        return [{key: renamed(value) for key, value in table.items()} for table in tables]


def _unchanged(old: Sequence[Any], new: Sequence[Any]) -> Origins:
    # Compared as text, because Python takes 1 and true for equal.
    places: defaultdict[str, list[int]] = defaultdict(list)
    for was in reversed(range(len(old))):
        places[repr(old[was])].append(was)
    origins = {}
    for now, entry in enumerate(new):
        if free := places.get(repr(entry)):
            origins[now] = free.pop()
    return origins


def _open_pairs(origins: Origins, old: Sequence[Any], new: Sequence[Any]) -> list[tuple[int, int]]:
    """Each old index with each new one, of those that have no partner yet."""
    olds, news = set(range(len(old))) - set(origins.values()), set(range(len(new))) - origins.keys()
    return [(was, now) for was in olds for now in news] if len(olds) * len(news) <= MOST_COMPARED else []


def _pair_off(origins: Origins, likeness: Mapping[tuple[int, int], float]) -> None:
    """Add the most alike pairs first and, among equals, those that moved least."""
    taken = set(origins.values())
    for was, now in sorted(likeness, key=lambda pair: (-likeness[pair], abs(pair[0] - pair[1]), pair)):
        if likeness[was, now] >= ALIKE and now not in origins and was not in taken:
            origins[now] = was
            taken.add(was)


def _fields(table: Table) -> set[str]:
    return {repr(pair) for pair in table.items() if not isinstance(pair[1], bool)}


def _words(table: Table) -> set[str]:
    return {word for value in table.values() if not isinstance(value, bool) for word in re.findall(r"\w+", str(value))}


def _table_origins(old: Sequence[Table], new: Sequence[Table]) -> Origins:
    """Tables are alike by the words that they share. A whole value that only one old table has outweighs those."""
    origins = _unchanged(old, new)
    old_fields, new_fields = list(map(_fields, old)), list(map(_fields, new))
    old_words, new_words = list(map(_words, old)), list(map(_words, new))
    holders = Counter(field for fields in old_fields for field in fields)

    def likeness(was: int, now: int) -> float:
        telling = sum(holders[field] == 1 for field in old_fields[was] & new_fields[now])
        shared = 2 * len(old_words[was] & new_words[now])
        return telling + shared / max(1, len(old_words[was]) + len(new_words[now]))

    _pair_off(origins, {pair: likeness(*pair) for pair in _open_pairs(origins, old, new)})
    return origins


def _value_origins(old: Sequence[Any], new: Sequence[Any]) -> Origins:
    """A changed name or number comes from the one spelt most like it, or else from the one that stood in its place."""
    origins = _unchanged(old, new)
    if any(isinstance(entry, list) for entry in old):
        return origins
    pairs = _open_pairs(origins, old, new)
    _pair_off(origins, {(was, now): SequenceMatcher(a=str(old[was]), b=str(new[now])).ratio() for was, now in pairs})
    origins.update(list(_replaced_in_place(origins, len(old), len(new))))
    return origins


def _replaced_in_place(origins: Origins, old_length: int, new_length: int) -> Iterable[tuple[int, int]]:
    """Where as many new entries stand between two known ones as old ones did, they pair off in order."""
    known = [(-1, -1), *sorted(origins.items()), (new_length, old_length)]
    taken = set(origins.values())
    for index, (now, was) in enumerate(known[:-1]):
        next_now, next_was = known[index + 1]
        news, olds = range(now + 1, next_now), range(was + 1, next_was)
        if len(news) == len(olds) and taken.isdisjoint(olds):
            yield from zip(news, olds, strict=True)
