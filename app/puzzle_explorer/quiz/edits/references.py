"""Makes formulas and texts follow the questions that they refer to, when those are moved, renamed or deleted."""

import re
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.sheet import Sheet

_Edits: TypeAlias = Iterator[tuple[Expression, Expression]]
"""Nodes of a formula, each with the tree that takes its place."""

_SEARCHES = ("first", "last", "only")
_NAMING_OR_WORD = re.compile(
    r"((?:answer|question|statement|islander)s? (?:from |among |to question )?|number (?=\d))"
    r"(\w+(?:(?:, | and | or | to )\d+\b|(?:, | and | or | to )\w\b(?! \w))*)|\w+",
    re.IGNORECASE,
)
# These ids are also English words, so in a text they count as references only after "answer" or "question".
_WORDS = ("a", "A", "i", "I")


class Follower:
    """Rewrites one question or clue for a new sheet. `moves` maps each question's old number to its new one.

    Raises `PuzzleError` where something refers to a question that is gone. What may have changed its meaning, and
    cannot be put right, is left in `doubts`.
    """

    def __init__(self, old: Sheet, new: Sheet, moves: Mapping[int, int], own: int = 0) -> None:
        """`own` is the old number of the question that is rewritten."""
        self._old, self._new, self._moves, self._own = old, new, moves, own
        self._retitled: dict[str, str] = {}
        self._is_counting = False
        self.doubts: list[str] = []

    def formula(self, formula: Formula) -> str:
        self._is_counting = False
        text = formula.edited({old.span: new for old, new in self._changes(formula.expression, set())})
        is_shifted = any(self._moves.get(slot.index + 1) != slot.index + 1 for slot in self._old.slots)
        knows_the_length = x.call("len", x.Name("q")) in x.walk(formula.expression)
        if self._is_counting and not knows_the_length and (is_shifted or len(self._new.slots) > len(self._moves)):
            self.doubts.append("it works out the numbers of the questions that it is about, so check them")
        return text

    def option(self, formula: Formula, value: Formula | None) -> str:
        """An option is a reference too where its question looks for a question's number."""
        if value and _is_search(value.expression) and (number := self._fixed(formula.expression)):
            return str(self._moved(number))
        return self.formula(formula)

    def text(self, text: str) -> str:
        """The text with new names for its own question, those that the formulas refer to, and any that is a word."""
        titles = {self._title(self._old, old): self._title(self._new, new) for old, new in self._moves.items()}
        named = {title for title in titles if title[1:] and not title.isdigit()} | self._retitled.keys()
        named |= {self._title(self._old, self._own)} if self._own else set()
        changed = {old: new for old, new in (titles | self._retitled).items() if old in named and old != new}

        def renamed(word: re.Match[str]) -> str:
            return changed.get(word[0], word[0])

        def follow(part: re.Match[str]) -> str:
            if part[1]:
                return part[1] + re.sub(r"\w+", renamed, part[2])
            if not (part[0].isdigit() or part[0] in _WORDS):
                return renamed(part)
            if part[0] in changed and part[0] in self._retitled:
                self.doubts.append(f"its wording may still call question {changed[part[0]]} “{part[0]}”")
            return part[0]

        return _NAMING_OR_WORD.sub(follow, text)

    def label(self, label: str) -> str:
        """An option's label, in which a bare name is a reference: "3", "2 and 5"."""
        parts = re.split("(, | and | or )", label)
        is_list = all(part in self._retitled for part in parts[::2])
        return "".join(self._retitled.get(part, part) for part in parts) if is_list else self.text(label)

    def _moved(self, number: int) -> int:
        slot = self._old.slots[number - 1]
        if number not in self._moves:
            raise PuzzleError(f"it refers to {slot.label}")
        self._retitled[slot.title] = self._new.slots[self._moves[number] - 1].title
        return self._moves[number]

    def _fixed(self, node: Expression | None) -> int:
        """The number of a question, if the node is just that, and else 0."""
        match node:
            case x.Numeral(int(number)) if 1 <= number <= len(self._old.slots):
                return number
        return 0

    def _renumbered(self, *nodes: Expression | None) -> _Edits:
        """Those of the nodes that are the number of a question."""
        for node in nodes:
            if node and (number := self._fixed(node)):
                yield node, x.Numeral(self._moved(number))

    def _changes(self, node: Expression, bound: set[str]) -> _Edits:
        children = x.children(node)
        match node:
            case x.Name(name) if name not in bound:
                yield from self._name(node, bound)
            case x.Each(element, variable, source, tests):
                yield from self._changes(source, bound)
                bound, children = bound | {variable}, [element, *tests]
            case x.Range():
                children = []
                yield from self._range(node)
            case x.Pick(_, index):
                self._is_counting |= not (self._fixed(index) or _is_nearby(index))
                yield from self._renumbered(index)
            case x.Compare() | x.Chain() if any(map(_is_search, children)):
                for side in children:
                    yield from self._renumbered(*(side.items if isinstance(side, x.Items) else [side]))
            case x.Arithmetic():
                first, links = x.left_chain(node, ("+", "-"))
                children = [first, *(link.right for link in links)]
        for child in children:
            yield from self._changes(child, bound)

    def _name(self, node: x.Name, bound: set[str]) -> _Edits:
        if slot := self._old.by_id.get(node.id):
            new_name = self._new.slots[self._moved(slot.index + 1) - 1].id
            if new_name in bound:
                raise PuzzleError(f"it already uses the name “{new_name}” after a “for”")
            yield node, x.Name(new_name)
        elif node.id == "me" and self._own:
            self._moved(self._own)

    def _range(self, node: x.Range) -> _Edits:
        if node.step and not self._fixed(node.last):
            return
        ends = [end for end in (node.first, node.last) if end]
        if ends and all(map(self._fixed, ends)):
            yield from self._fixed_range(node)
        else:
            yield from self._renumbered(*ends)

    def _fixed_range(self, node: x.Range) -> _Edits:
        """A range grows and shrinks with the questions inside it. If they are moved apart, it becomes a list."""
        first, last = self._fixed(node.first) or 1, self._fixed(node.last) or len(self._old.slots)
        inside = range(first, last + 1, self._fixed(node.step) or 1)
        kept = sorted(self._moves[number] for number in inside if number in self._moves)
        if kept:
            yield from self._range_of(node, inside, kept)
        elif inside:
            self._moved(first)

    def _range_of(self, node: x.Range, inside: range, kept: list[int]) -> _Edits:
        """`inside` has the old numbers of the range's questions, and `kept` the new ones of those that are left."""
        low, high = kept[0] if node.first else 1, kept[-1] if node.last else len(self._new.slots)
        covered = range(low, high + 1, inside.step)
        name = f"{self._title(self._old, inside[0])} to {self._title(self._old, inside[-1])}"
        if set(covered) & set(self._moves.values()) != set(kept):
            self.doubts.append(f"its range, {name}, is no longer in one piece, so check its wording")
            yield node, x.items(x.Name(self._new.slots[number - 1].id) for number in kept)
            return
        for end, new in ((node.first, low), (node.last, high)):
            if end:
                self._retitled[self._title(self._old, self._fixed(end))] = self._title(self._new, new)
                yield end, x.Numeral(new)
        if len(covered) != len(inside):
            change = "takes in the new" if len(covered) > len(inside) else "loses the deleted"
            self.doubts.append(f"its range, {name}, {change} question")

    @staticmethod
    def _title(sheet: Sheet, number: int) -> str:
        return sheet.slots[number - 1].title


def _is_nearby(index: Expression) -> bool:
    """Whether the index counts from the question's own place."""
    match index:
        case x.Name("here") | x.Arithmetic(x.Name("here"), "+" | "-", x.Numeral()):
            return True
    return False


def _is_search(node: Expression) -> bool:
    """Whether the node gives the number of a question."""
    match node:
        case x.Call(name, [among, *wanted]) if name in _SEARCHES:
            return bool(wanted) or any(isinstance(part, x.Pick | x.Range) for part in x.walk(among))
    return False
