"""Changing a grid's categories. New names carry into the clues, and a clue that loses its footing keeps its words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.edits import with_formulas_changed
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula, parse
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.forms.catalogue import items_in, mentions, scope_of
from puzzle_explorer.grid.forms.matches import IsA
from puzzle_explorer.grid.layout import layout_of
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Category, Grid, Group
from puzzle_explorer.grid.speech.nouns import lowered
from puzzle_explorer.language.prose import capital, counted, listed

_LIKENESS_OF_A_RENAME = 0.6


@dataclass(frozen=True)
class Revision:
    """The new puzzle, and a sentence for each thing that happens to its clues."""

    puzzle: Grid
    notes: tuple[str, ...]


def successors(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """Where each name of the old list went: to its own name, or else to a new name that took its place."""
    found = {index: new.index(name) for index, name in enumerate(old) if name in new}
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        gone = [index for index in range(start, end) if old[index] not in new]
        come = [index for index in range(new_start, new_end) if new[index] not in old]
        if len(gone) == len(come):
            found.update(zip(gone, come, strict=True))
        else:
            # Some were added or removed here too, so only a likeness shows which was renamed.
            found.update(_likest({a: old[a] for a in gone}, {b: new[b] for b in come}))
    return found


def _likest(gone: Mapping[int, str], come: Mapping[int, str]) -> dict[int, int]:
    """Pairs of names that look alike, each name in one pair at most."""
    likeness = {(a, b): SequenceMatcher(None, gone[a].lower(), come[b].lower()).ratio() for a in gone for b in come}
    pairs: dict[int, int] = {}
    for a, b in sorted(likeness, key=lambda pair: -likeness[pair]):
        if likeness[a, b] > _LIKENESS_OF_A_RENAME and a not in pairs and b not in pairs.values():
            pairs[a] = b
    return pairs


def with_items(category: Category, items: Sequence[str]) -> Category:
    """The category with other items. One that is renamed stays in its groups, and keeps its picture."""
    now = {category.items[a]: items[b] for a, b in successors(category.items, items).items()}

    def followed(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(now[name] for name in names if name in now)

    groups = tuple(Group(group.name, followed(group.items)) for group in category.groups)
    pictures = tuple((now[name], picture) for name, picture in category.pictures if name in now)
    return replace(category, items=tuple(items), groups=groups, guessed=followed(category.guessed), pictures=pictures)


def revised(model: GridModel, categories: tuple[Category, ...], origins: Sequence[int | None]) -> Revision:
    """The grid with these categories. `origins` has each one's index in the old grid, or None if it is new."""
    change = _Change(model, categories, origins)
    clues = [
        change.clue(clue, constraint) for clue, constraint in zip(model.puzzle.clues, model.constraints, strict=True)
    ]
    puzzle = replace(model.puzzle, categories=categories, clues=tuple(filter(None, clues)))
    puzzle = with_formulas_changed(puzzle, lambda text: change.rule(model.parse(text)))
    if len(puzzle.key) < len(model.puzzle.key):
        puzzle = replace(puzzle, key=())
    return Revision(puzzle, tuple(change.notes(puzzle)))


class _Change:
    """`category`, `item`, `axis` and `group` each map what is kept of the old grid to the new."""

    def __init__(self, model: GridModel, categories: tuple[Category, ...], origins: Sequence[int | None]) -> None:
        self.model, self.old, self.new = model, model.layout, layout_of(categories)
        self.category = {origin: index for index, origin in enumerate(origins) if origin is not None}
        self.item: dict[int, int] = {}
        self.axis: dict[int, int] = {}
        self.group: dict[str, str] = {}
        for old, new in self.category.items():
            self._follow(old, new)
        self.renamed = {a: self.new.names[b] for a, b in self.item.items() if self.old.names[a] != self.new.names[b]}

    def _follow(self, old: int, new: int) -> None:
        before, after = self.old.categories[old], self.new.categories[new]
        for a, b in successors(before.items, after.items).items():
            self.item[self.old.items_of(old)[a]] = self.new.items_of(new)[b]
        if before.scale and after.scale:
            self.axis[old] = new
        were, are = [group.name for group in before.groups], [group.name for group in after.groups]
        self.group |= {were[a]: are[b] for a, b in successors(were, are).items()}

    def _axis_of(self, node: Expression) -> int | None:
        """The ordered category that a call measures on, if it is one that does."""
        function = scope_of(self.old).function(node.name) if isinstance(node, x.Call) else None
        if not (isinstance(node, x.Call) and function and "on" in function.keywords):
            return None
        on = node.keyword("on")
        if on is None:
            return self.old.anchor
        return self.old.category_named(on.value) if isinstance(on, x.Text) else None

    def _group_of(self, node: Expression) -> str | None:
        """The name of the group that an `is_a` speaks of."""
        match node:
            case x.Call(IsA.name, [_, x.Text(name)]) if group := self.old.group_named(name):
                return group.name
        return None

    def _axes(self, formula: Formula) -> set[int]:
        return {axis for axis in map(self._axis_of, x.walk(formula.expression)) if axis is not None}

    def _groups(self, formula: Formula) -> set[str]:
        return set(filter(None, map(self._group_of, x.walk(formula.expression))))

    def rule(self, formula: Formula) -> str | None:
        """The formula in the new names; None if an item, a group or an order that it needs is gone."""
        if not (
            items_in(formula, self.old) <= self.item.keys()
            and self._axes(formula) <= self.axis.keys()
            and self._groups(formula) <= self.group.keys()
        ):
            return None
        item_at = {text.span: self.item[item] for text, item in mentions(formula.expression, self.old)}

        def renamed(node: Expression) -> Expression:
            if isinstance(node, x.Text) and node.span in item_at and self.new.named(node.value) != [item_at[node.span]]:
                return x.Text(self.new.reference(item_at[node.span]))
            return self._renamed_call(node) if isinstance(node, x.Call) else node

        rule = x.rewritten(formula.expression, renamed)
        text = formula.text if rule == formula.expression else text_of(rule)
        try:
            parse(text, scope_of(self.new))
        except PuzzleError:
            # A row has become a circle, or the reverse, and the form has no meaning there.
            return None
        return text

    def _renamed_call(self, call: x.Call) -> x.Call:
        group, axis = self._group_of(call), self._axis_of(call)
        if group and self.group[group] != group:
            return x.call(call.name, call.arguments[0], self.group[group])
        if axis is None or (call.keyword("on") is None and self.axis[axis] == self.new.anchor):
            return call
        on = x.Text(self.new.categories[self.axis[axis]].name)
        return replace(call, keywords=tuple((dict(call.keywords) | {"on": on}).items()))

    def _renamed_in(self, constraint: Constraint) -> set[int]:
        """An unread clue may speak of any item, but a bare number in it is more likely an amount."""
        if constraint.formula:
            return items_in(constraint.formula, self.old) & self.renamed.keys()
        return {item for item in self.renamed if not self.old.names[item].isdecimal()}

    def _places(self, constraint: Constraint, item: int) -> list[re.Match[str]]:
        """Where the clue's own words name the item, and not a longer one that contains its name."""
        longest_first = sorted(self.old.names, key=len, reverse=True)
        names = rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"
        name = self.old.names[item].casefold()
        return [match for match in re.finditer(names, constraint.text, re.IGNORECASE) if match[0].casefold() == name]

    def _text(self, constraint: Constraint) -> str:
        text = constraint.text
        places = {
            match.span(): item for item in self._renamed_in(constraint) for match in self._places(constraint, item)
        }
        for (start, end), item in sorted(places.items(), reverse=True):
            is_lowered = text[start:end].islower() and not self.old.names[item].islower()
            name = lowered(self.renamed[item]) if is_lowered else self.renamed[item]
            text = text[:start] + (name if start else capital(name)) + text[end:]
        return text

    def clue(self, clue: Clue, constraint: Constraint) -> Clue | None:
        """None for a try that has lost its footing."""
        text = self._text(constraint)
        rule = self.rule(constraint.formula) if constraint.formula else None
        if rule or not constraint.formula:
            return replace(clue, text=text, rule=rule)
        return None if clue.trial else replace(clue, text=text or self.model.wording.constraint(constraint), rule=None)

    def notes(self, puzzle: Grid) -> Iterator[str]:
        read = {constraint: constraint.formula for constraint in self.model.constraints if constraint.formula}
        yield from self._notes_on_names(read)
        for index in range(len(self.old.categories)):
            yield from self._notes_on_category(index, read)
        yield from self._notes_on_groups(read)
        if lost := [each for each, formula in read.items() if not each.trial and self.rule(formula) is None]:
            yield f"{capital(labels(lost))} will stay in the list as words only, without a rule."
        if marks := len(self.model.puzzle.play.marks) - len(puzzle.play.marks):
            yield f"{counted(marks, 'mark')} will be rubbed out."
        if self.model.puzzle.key and not puzzle.key:
            yield "The answer key will be dropped."

    def _notes_on_names(self, read: Mapping[Constraint, Formula]) -> Iterator[str]:
        for item, name in self.renamed.items():
            if users := [each for each, formula in read.items() if item in items_in(formula, self.old)]:
                yield f"“{self.old.names[item]}” becomes “{name}” in {labels(users)}."
            if stale := [each for each in users if each.text and not self._places(each, item)]:
                yield f"Check the wording of {labels(stale)}, where “{self.old.names[item]}” is not spelt out."

    def _notes_on_category(self, index: int, read: Mapping[Constraint, Formula]) -> Iterator[str]:
        old, name = self.old, f"“{self.old.categories[index].name}”"
        gone = [item for item in old.items_of(index) if item not in self.item]
        naming = [each for each, formula in read.items() if items_in(formula, old).intersection(gone)]
        measuring = [each for each, formula in read.items() if index in self._axes(formula)]
        if index not in self.category:
            if users := [each for each in read if each in naming or each in measuring]:
                yield f"Removing {name} affects {labels(users)}."
            return
        if naming:
            yield f"Removing {listed(f'“{old.names[item]}”' for item in gone)} affects {labels(naming)}."
        if measuring:
            yield from self._notes_on_order(index, measuring)

    def _notes_on_order(self, index: int, measuring: Sequence[Constraint]) -> Iterator[str]:
        name = f"“{self.old.categories[index].name}”"
        if index not in self.axis:
            yield f"Without its order, {name} cannot serve {labels(measuring)}."
        elif self.old.is_circle(index) != self.new.is_circle(self.axis[index]):
            shape = "a row" if self.old.is_circle(index) else "a round table"
            yield f"As {shape}, {name} gives a new meaning to {labels(measuring)}."

    def _notes_on_groups(self, read: Mapping[Constraint, Formula]) -> Iterator[str]:
        for group in self.old.groups:
            users = [each for each, formula in read.items() if group.name in self._groups(formula)]
            if not users:
                continue
            if group.name not in self.group:
                yield f"Removing the group “{group.name}” affects {labels(users)}."
                continue
            now = self.new.find_group(self.group[group.name])
            if now.name != group.name:
                yield f"The group “{group.name}” becomes “{now.name}” in {labels(users)}."
            if {self.item.get(item) for item in group.items} != set(now.items):
                yield f"The group “{now.name}” has other members now, which affects {labels(users)}."
