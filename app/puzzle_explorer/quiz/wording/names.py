"""What the parts of a quiz formula point at: answers by name, indices, and a few shapes that have their own words."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from puzzle_explorer.language.prose import listed

TESTS = {"even": "even", "odd": "odd", "prime": "prime", "square": "a square"}


def tree_of(rule: str) -> ast.expr:
    return ast.parse(" ".join(rule.split()), "<formula>", mode="eval").body


@dataclass(frozen=True)
class Names:
    """`types` has "int", "bool", "either" or "choice" for each question.

    `here` is the number of the question that speaks, and 0 for a clue. `bound` has the words for the names that a
    `for` brings in.
    """

    ids: Sequence[str]
    types: Sequence[str]
    here: int = 0
    bound: Mapping[str, str] = field(default_factory=dict)

    def at(self, here: int) -> Self:
        return replace(self, here=here)

    def tag(self, number: int) -> str:
        """How the form heads the question: '3' or 'a'."""
        return str(number) if self.ids[number - 1] == f"q{number}" else self.ids[number - 1]

    def answer(self, number: int) -> str:
        """'answer 3', 'answer a', or an id that is a word by itself."""
        tag = self.tag(number)
        return f"answer {tag}" if len(tag) == 1 or tag[-1].isdigit() else tag

    def answers(self, numbers: Sequence[int]) -> str:
        if len(numbers) < 2:
            return self.answer(numbers[0]) if numbers else "no answers"
        tags = [self.tag(number) for number in numbers]
        if len(numbers) > 2 and list(numbers) == list(range(numbers[0], numbers[-1] + 1)):
            return f"answers {tags[0]} to {tags[-1]}"
        return listed(tags) if tags == [self.answer(number) for number in numbers] else f"answers {listed(tags)}"

    def index(self, node: ast.expr | None, default: int | None = None) -> int | None:
        """The value of a simple index, such as `here + 1`."""
        match node:
            case None:
                return default
            case ast.Constant(int(number)):
                return number
            case ast.Name("here") if "here" not in self.bound:
                return self.here or None
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
                a, b = self.index(left), self.index(right)
                return None if a is None or b is None else a + b if isinstance(op, ast.Add) else a - b
        return None

    def number_of(self, node: ast.expr) -> int:
        """The number of the question whose answer the node is, or else 0."""
        match node:
            case ast.Name(name) if name not in self.bound:
                return self.here if name == "me" else self.ids.index(name) + 1 if name in self.ids else 0
            case ast.Subscript(_, index) if 1 <= (number := self.index(index) or 0) <= len(self.ids):
                return number
        return 0

    def _type(self, node: ast.expr) -> str:
        return self.types[number - 1] if (number := self.number_of(node)) else ""

    def _is_truth(self, node: ast.expr) -> bool:
        match node:
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()):
                return True
            case ast.Call(ast.Name(name)):
                return name in ("all", "any", "implies", *TESTS)
        return is_constant(node) or self._type(node) == "bool"


def is_constant(node: ast.expr) -> bool:
    match node:
        case ast.Constant(bool()) | ast.Name("true" | "false"):
            return True
    return False


def is_derived(node: ast.expr) -> bool:
    return isinstance(node, ast.GeneratorExp | ast.ListComp)


def is_whole_sheet(among: ast.expr, wanted: Sequence[ast.expr]) -> bool:
    """Whether counting in this collection is the same as counting in all the answers."""
    name = among.id if isinstance(among, ast.Name) else ""
    if name == "ints":
        return bool(wanted) and all(isinstance(w, ast.Constant | ast.BinOp) and not is_constant(w) for w in wanted)
    return name == "q" or (name == "bools" and all(map(is_constant, wanted)))


def tallies_letters(tallies: ast.GeneratorExp) -> bool:
    name = ast.unparse(tallies.generators[0].target)
    return ast.unparse(tallies) == f"(count(q, {name}) for {name} in letters)"


def is_only_subject(variable: ast.expr, test: ast.expr) -> bool:
    """Whether the test names the variable just once, first, and without a "not" that would blur its reach."""
    name = ast.unparse(variable)
    match test:
        case ast.Compare(ast.Name(subject), [op]) if not isinstance(op, ast.NotEq | ast.NotIn):
            pass
        case ast.Call(ast.Name("even" | "odd" | "prime" | "square"), [ast.Name(subject)]):
            pass
        case _:
            return False
    return subject == name and sum(isinstance(node, ast.Name) and node.id == name for node in ast.walk(test)) == 1
