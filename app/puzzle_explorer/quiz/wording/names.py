"""What the parts of a quiz formula point at: answers by name, indices, and a few shapes that have their own words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.prose import listed

TESTS = {"even": "even", "odd": "odd", "prime": "prime", "square": "a square"}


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
    tribes: tuple[str, ...] = ()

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

    def index(self, node: Expression | None, default: int | None = None) -> int | None:
        """The value of a simple index, such as `here + 1`."""
        match node:
            case None:
                return default
            case x.Numeral(int(number)):
                return number
            case x.Name("here") if "here" not in self.bound:
                return self.here or None
            case x.Arithmetic(left, "+" | "-" as operator, right):
                a, b = self.index(left), self.index(right)
                if a is not None and b is not None:
                    return a + b if operator == "+" else a - b
        return None

    def number_of(self, node: Expression) -> int:
        """The number of the question whose answer the node is, or else 0."""
        match node:
            case x.Name(name) if name in self.bound:
                return 0
            case x.Name("me"):
                return self.here
            case x.Name(name) if name in self.ids:
                return self.ids.index(name) + 1
            case x.Pick(_, index):
                number = self.index(index) or 0
                return number if 1 <= number <= len(self.ids) else 0
        return 0

    def type_of(self, node: Expression) -> str:
        """The type of the answer that the node is; empty if it is none."""
        number = self.number_of(node)
        return self.types[number - 1] if number else ""

    def is_condition(self, node: Expression) -> bool:
        """Whether the node is true or false, and is more than the word "true" or "false"."""
        match node:
            case x.Compare() | x.Chain() | x.And() | x.Or() | x.Not():
                return True
            case x.Call(name):
                return name in ("all", "any", "implies", *TESTS)
        return self.type_of(node) == "bool"

    def is_truth(self, node: Expression) -> bool:
        return isinstance(node, x.Truth) or self.is_condition(node)

    def within(self, loop: x.Each, words: str = "") -> Self:
        """The names inside a `for`, whose variable is called by these words or else by itself."""
        return replace(self, bound={**self.bound, loop.variable: words or loop.variable})


def is_whole_sheet(among: Expression, wanted: Sequence[Expression]) -> bool:
    """Whether counting in this collection is the same as counting in all the answers."""
    match among:
        case x.Name("ints"):
            return bool(wanted) and all(isinstance(value, x.Numeral | x.Arithmetic) for value in wanted)
        case x.Name("bools"):
            return all(isinstance(value, x.Truth) for value in wanted)
    return among == x.Name("q")


def is_only_subject(variable: str, test: Expression) -> bool:
    """Whether the test names the variable just once, first, and without a "not" that would blur its reach."""
    match test:
        case x.Compare(_, "!=" | "not in", _):
            return False
        case x.Compare(subject) | x.Call("even" | "odd" | "prime" | "square", [subject]):
            return subject == x.Name(variable) and list(x.walk(test)).count(subject) == 1
    return False
