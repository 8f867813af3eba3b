"""Changing a grid's categories. New names carry into the clues, and a clue that loses its footing keeps its words."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.edits import with_formulas_changed
from puzzle_explorer.core.formula.parser import Formula, quoted
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.forms.terms import items_in, mentions, scope_of
from puzzle_explorer.grid.layout import layout_of
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Category, Grid
from puzzle_explorer.grid.speech.nouns import lowered
from puzzle_explorer.language.prose import capital, counted, listed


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
        if len(gone) != len(come):
            # Some were added or removed here too, so only a likeness shows which was renamed.
            likeness = {
                (a, b): SequenceMatcher(None, old[a].lower(), new[b].lower()).ratio() for a in gone for b in come
            }
            for a, b in sorted(likeness, key=lambda pair: -likeness[pair]):
                if likeness[a, b] > 0.6 and a not in found and b not in found.values():
                    found[a] = b
        else:
            found.update(zip(gone, come, strict=True))
    return found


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
    def __init__(self, model: GridModel, categories: tuple[Category, ...], origins: Sequence[int | None]) -> None:
        self.model, self.old, self.new = model, model.layout, layout_of(categories)
        self.category = {origin: index for index, origin in enumerate(origins) if origin is not None}
        self.item = {
            self.old.items_of(old)[a]: self.new.items_of(new)[b]
            for old, new in self.category.items()
            for a, b in successors(self.old.categories[old].items, categories[new].items).items()
        }
        self.axis = {old: new for old, new in self.category.items() if self.old.scales[old] and self.new.scales[new]}
        self.renamed = {a: self.new.names[b] for a, b in self.item.items() if self.old.names[a] != self.new.names[b]}

    def _axes(self, formula: Formula) -> Iterator[tuple[ast.expr, int]]:
        """Each name of an ordered category, and each call that leaves it to the default."""
        names = [category.name.casefold() for category in self.old.categories]
        for text, item in mentions(formula, self.old):
            if item is None and (name := str(text.value).strip().casefold()) in names:
                yield text, names.index(name)
        measuring = [name for name, function in scope_of(self.old).functions.items() if "on" in function.keywords]
        for call in (node for node in ast.walk(formula.tree) if isinstance(node, ast.Call)):
            if ast.unparse(call.func) in measuring and all(keyword.arg != "on" for keyword in call.keywords):
                yield call, self.old.anchor

    def rule(self, formula: Formula) -> str | None:
        """The formula in the new names; None if an item or an order that it needs is gone."""
        splices: list[tuple[int, int, str]] = []
        for text, item in mentions(formula, self.old):
            if item is not None and item not in self.item:
                return None
            if item is not None and self.new.named(str(text.value)) != [self.item[item]]:
                splices.append((*formula.place(text), self.new.spelling(self.item[item])))
        for node, axis in self._axes(formula):
            if axis not in self.axis:
                return None
            name = quoted(self.new.categories[self.axis[axis]].name)
            if not isinstance(node, ast.Call):
                splices.append((*formula.place(node), name))
            elif self.axis[axis] != self.new.anchor:
                end = formula.place(node)[1] - 1
                splices.append((len(formula.text[:end].rstrip(", ")), end, f", on={name}"))
        rule = formula.text
        for start, end, words in sorted(splices, reverse=True):
            rule = rule[:start] + words + rule[end:]
        return rule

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
        rule = self.rule(constraint.formula) if constraint.formula else None
        if constraint.formula and rule is None:
            return (
                None
                if clue.trial
                else replace(clue, text=self._text(constraint) or self.model.wording.constraint(constraint), rule=None)
            )
        return replace(clue, text=self._text(constraint), rule=rule)

    def notes(self, puzzle: Grid) -> Iterator[str]:
        old, read = self.old, [each for each in self.model.constraints if each.formula]
        uses = {each: items_in(each.formula, old) for each in read}
        axes = {each: {axis for _, axis in self._axes(each.formula)} for each in read if each.formula}
        for item, name in self.renamed.items():
            if users := [each for each in read if item in uses[each]]:
                yield f"“{old.names[item]}” becomes “{name}” in {labels(users)}."
            if stale := [each for each in users if each.text and not self._places(each, item)]:
                yield f"Check the wording of {labels(stale)}, where “{old.names[item]}” is not spelt out."
        for index, category in enumerate(old.categories):
            gone = [item for item in old.items_of(index) if item not in self.item]
            what = f"“{category.name}”" if index not in self.category else listed(f"“{old.names[k]}”" for k in gone)
            users = [c for c in read if uses[c].intersection(gone) or (index in axes[c] - self.category.keys())]
            if users:
                yield f"Removing {what} affects {labels(users)}."
            if index in self.category and (users := [each for each in read if index in axes[each] - self.axis.keys()]):
                yield f"Without its order, “{category.name}” cannot serve {labels(users)}."
        if lost := [each for each in read if each.formula and not each.trial and self.rule(each.formula) is None]:
            yield f"{capital(labels(lost))} will stay in the list as words only, without a rule."
        if marks := len(self.model.puzzle.play.marks) - len(puzzle.play.marks):
            yield f"{counted(marks, 'mark')} will be rubbed out."
        if self.model.puzzle.key and not puzzle.key:
            yield "The answer key will be dropped."
