"""What the user can do to the lists of a reading. Each edit gives new corrections."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.reading import Arrangement, Corrections, ItemList

LONGEST_NAME = 60

_BETWEEN_ITEMS = re.compile(r"(?:,(?!\d{3})|[;\n\t\u2029])\s*(?:(?:and|or)\s+)?")
_LAST_JOINT = re.compile(r"\s+(?:and|or)\s+")
_ARTICLE = re.compile(r"^(?:an?|the)\s+")


def items_in(words: str) -> list[str]:
    """The items in selected or typed words: "a leek, a marrow or an onion" has three, and "fish and chips" one."""
    parts = _BETWEEN_ITEMS.split(words)
    if len(parts) > 1 and not re.search(r",\s*(?:and|or)\s", words):
        parts[-1:] = _LAST_JOINT.split(parts[-1], maxsplit=1)
    items = (_ARTICLE.sub("", " ".join(part.split()).strip(' .:!?()“”"')) for part in parts)
    return list(dict.fromkeys(re.sub(r"[’']s$", "", item)[:LONGEST_NAME] for item in items if item))


@dataclass(frozen=True)
class ListEdits:
    """`lists` are those on show, and `corrections` what led to them. A list is known by its index."""

    lists: Sequence[ItemList]
    corrections: Corrections

    def _with(self, lists: Sequence[ItemList]) -> Corrections:
        """Stand-ins for unnamed items are left out, since the importer adds as many as the new lists need."""
        named = [replace(each, items=_without(each.items, *each.unnamed), unnamed=frozenset()) for each in lists]
        return replace(self.corrections, lists=tuple(named))

    def _changed(self, index: int, change: Callable[[ItemList], ItemList]) -> Corrections:
        return self._with([change(each) if at == index else each for at, each in enumerate(self.lists)])

    def add_list(self, name: str, items: Sequence[str] = ()) -> Corrections:
        self._check_name(name, [each.name for each in self.lists], "There is a list called")
        return self._with([*self.lists, ItemList(name, tuple(items))])

    def unused_name(self) -> str:
        names = (f"List {number}" for number in range(len(self.lists) + 1, 2 * len(self.lists) + 2))
        return next(name for name in names if all(name != each.name for each in self.lists))

    def remove_list(self, index: int) -> Corrections:
        return self._with([each for at, each in enumerate(self.lists) if at != index])

    def rename_list(self, index: int, name: str) -> Corrections:
        old = self.lists[index].name
        self._check_name(name, [each.name for each in self.lists if each.name != old], "There is a list called")
        taught = {word: (name if to == old else to, item) for word, (to, item) in self.corrections.taught.items()}
        return replace(self._changed(index, lambda found: replace(found, name=name)), taught=taught)

    def arrange(self, index: int, arrangement: Arrangement) -> Corrections:
        return self._changed(index, lambda found: replace(found, arrangement=arrangement))

    def reverse(self, index: int) -> Corrections:
        return self._changed(index, lambda found: replace(found, items=found.items[::-1]))

    def add_items(self, index: int, items: Sequence[str]) -> Corrections:
        known = {item.casefold() for item in self.lists[index].items}
        new = [item for item in items if item.casefold() not in known]
        return self._changed(index, lambda found: replace(found, items=(*found.items, *new)))

    def remove_item(self, index: int, item: str) -> Corrections:
        return self._changed(index, lambda found: replace(found, items=_without(found.items, item)))

    def move_item(self, index: int, item: str, places: int) -> Corrections:
        items = list(_without(self.lists[index].items, item))
        items.insert(max(0, self.lists[index].items.index(item) + places), item)
        return self._changed(index, lambda found: replace(found, items=tuple(items)))

    def rename_item(self, index: int, item: str, name: str) -> Corrections:
        """The text still uses the old name, so that is taught as a word for the new one."""
        found = self.lists[index]
        self._check_name(name, _without(found.items, item), f"“{found.name}” has")

        def renamed(items: Sequence[str]) -> tuple[str, ...]:
            return tuple(name if each == item else each for each in items)

        groups = {group: renamed(members) for group, members in found.groups.items()}
        changed = replace(found, items=renamed(found.items), groups=groups, unnamed=found.unnamed - {item})
        old, new = (found.name, item), (found.name, name)
        taught = {word: new if meant == old else meant for word, meant in self.corrections.taught.items()}
        if item not in found.unnamed:
            taught[item] = new
        return replace(self._changed(index, lambda _: changed), taught=taught)

    def toggle_group(self, index: int, item: str, group: str) -> Corrections:
        """Put the item in the group, or take it out. Where no groups overlap, it leaves its old one."""
        found = self.lists[index]
        members = [member for each in found.groups.values() for member in each if member not in found.guessed]
        is_one_each = len(members) == len(set(members))
        groups = {name: _without(each, item) if is_one_each else each for name, each in found.groups.items()}
        is_confirmed = item in found.groups[group] and item not in found.guessed
        groups[group] = _without(groups[group], item) if is_confirmed else (*_without(groups[group], item), item)
        return self._changed(index, lambda _: replace(found, groups=groups, guessed=found.guessed - {item}))

    def add_group(self, index: int, item: str, group: str) -> Corrections:
        found = self.lists[index]
        self._check_name(group, [name for each in self.lists for name in each.groups], "There is a group called")
        return self._changed(index, lambda _: replace(found, groups={**found.groups, group: (item,)}))

    def teach(self, word: str, index: int, item: str) -> Corrections:
        others = self.forget(word).taught
        return replace(self.corrections, taught={**others, word: (self.lists[index].name, item)})

    def forget(self, word: str) -> Corrections:
        taught = {known: meant for known, meant in self.corrections.taught.items() if known.lower() != word.lower()}
        return replace(self.corrections, taught=taught)

    @staticmethod
    def _check_name(name: str, taken: Sequence[str], complaint: str) -> None:
        if name.casefold() in (each.casefold() for each in taken):
            raise PuzzleError(f"{complaint} “{name}” already.")


def _without(items: Sequence[str], *gone: str) -> tuple[str, ...]:
    return tuple(item for item in items if item not in gone)
