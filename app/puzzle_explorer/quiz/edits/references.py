"""Makes formulas and texts follow the questions that they refer to, when those are moved, renamed or deleted."""

import ast
import re
from collections.abc import Iterator, Mapping

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.quiz.sheet import Sheet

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
        text, self._is_counting = formula.text, False
        for node, words in sorted(self._changes(formula.tree, set()), key=lambda change: -change[0].col_offset):
            start, end = formula.place(node)
            text = text[:start] + words + text[end:]
        is_shifted = any(self._moves.get(slot.index + 1) != slot.index + 1 for slot in self._old.slots)
        if self._is_counting and "len(q)" not in text and (is_shifted or len(self._new.slots) > len(self._moves)):
            self.doubts.append("it works out the numbers of the questions that it is about, so check them")
        return text

    def option(self, formula: Formula, value: Formula | None) -> str:
        """An option is a reference too where its question looks for a question's number."""
        if value and _is_search(value.tree) and (number := self._fixed(formula.tree)):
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

    def _fixed(self, node: ast.expr | None) -> int:
        """The number of a question, if the node is just that, and else 0."""
        number = node.value if isinstance(node, ast.Constant) else 0
        return number if type(number) is int and 1 <= number <= len(self._old.slots) else 0

    def _changes(self, node: ast.AST, bound: set[str]) -> Iterator[tuple[ast.expr, str]]:
        children = list(ast.iter_child_nodes(node))
        match node:
            case ast.Name(name) if name in self._old.by_id and name not in bound:
                new_name = self._new.slots[self._moved(self._old.by_id[name].index + 1) - 1].id
                if new_name in bound:
                    raise PuzzleError(f"it already uses the name “{new_name}” after a “for”")
                yield node, new_name
            case ast.Name("me") if self._own:
                self._moved(self._own)
            case ast.GeneratorExp(element, [loop]) | ast.ListComp(element, [loop]):
                yield from self._changes(loop.iter, bound)
                bound, children = bound | {ast.unparse(loop.target)}, [element, *loop.ifs]
            case ast.Subscript(_, ast.Slice() as part):
                children = []
                yield from self._range(node, part)
            case ast.Subscript(_, index) if number := self._fixed(index):
                yield index, str(self._moved(number))
            case ast.Subscript(_, index) if not re.fullmatch(r"here( [-+] \d+)?", ast.unparse(index)):
                self._is_counting = True
            case ast.Compare(left, _, others) if any(map(_is_search, (left, *others))):
                sides = [item for side in (left, *others) for item in getattr(side, "elts", [side])]
                yield from ((side, str(self._moved(self._fixed(side)))) for side in sides if self._fixed(side))
        for child in children:
            yield from self._changes(child, bound)

    def _range(self, node: ast.expr, part: ast.Slice) -> Iterator[tuple[ast.expr, str]]:
        """A range grows and shrinks with the questions inside it. If they are moved apart, it becomes a list."""
        first, last = self._fixed(part.lower), self._fixed(part.upper)
        if part.step and not last:
            return
        if not (first or last) or (part.lower and not first) or (part.upper and not last):
            ends = ((part.lower, first), (part.upper, last))
            yield from ((end, str(self._moved(number))) for end, number in ends if end and number)
            return
        inside = range(first or 1, (last or len(self._old.slots)) + 1, self._fixed(part.step) or 1)
        kept = sorted(self._moves[number] for number in inside if number in self._moves)
        if not kept:
            if inside:
                self._moved(inside[0])
            return
        low, high = kept[0] if first else 1, kept[-1] if last else len(self._new.slots)
        covered = range(low, high + 1, inside.step)
        name = f"{self._title(self._old, inside[0])} to {self._title(self._old, inside[-1])}"
        if set(kept) <= set(covered) and not (set(covered) - set(kept)) & set(self._moves.values()):
            for end, old, new in ((part.lower, first, low), (part.upper, last, high)):
                if end:
                    self._retitled[self._title(self._old, old)] = self._title(self._new, new)
                    yield end, str(new)
            if len(covered) != len(inside):
                change = "takes in the new" if len(covered) > len(inside) else "loses the deleted"
                self.doubts.append(f"its range, {name}, {change} question")
        else:
            self.doubts.append(f"its range, {name}, is no longer in one piece, so check its wording")
            yield node, f"[{', '.join(self._new.slots[number - 1].id for number in kept)}]"

    @staticmethod
    def _title(sheet: Sheet, number: int) -> str:
        return sheet.slots[number - 1].title


def _is_search(node: ast.expr) -> bool:
    """Whether the node gives the number of a question."""
    match node:
        case ast.Call(ast.Name(name), [among, *wanted]) if name in _SEARCHES:
            return bool(wanted) or any(isinstance(part, ast.Subscript) for part in ast.walk(among))
    return False
