"""The numbers, letters and collections of a quiz formula, as noun phrases."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.shapes import tallies_letters
from puzzle_explorer.quiz.wording.names import Names, is_whole_sheet

COLLECTIONS = {"q": "answer", "ints": "number", "bools": "true-or-false answer", "letters": "letter"}

# How tightly a phrase must hold together to stand without brackets.
_ANY, _SUM, _PRODUCT, _POWER, _ATOM = range(5)

_SUMMARIES = {"sum": "sum", "mean": "mean", "min": "smallest", "max": "largest"}
_SIGNS: Mapping[x.Operator, str] = {"+": "+", "-": "−", "*": "×", "/": "÷", "**": "to the power"}
_RANKS: Mapping[x.Operator, int] = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "**": _POWER}


class Nouns(Names, ABC):
    """A phrase may hold a statement, as in "the first k for which …". `Voice` words those."""

    @abstractmethod
    def says(self, node: Expression, holds: bool = True) -> str:
        """That the condition holds, or that it does not."""

    @abstractmethod
    def part(self, node: Expression) -> str:
        """A statement inside another, in brackets if its end would be in doubt."""

    def noun(self, node: Expression) -> str:
        match node:
            case x.Name(name):
                return self._name(name)
            case x.Pick(_, index):
                number = self.number_of(node)
                return self.answer(number) if number else f"answer {self.operand(index, _PRODUCT)}"
            case x.Range():
                return self._range(node)
            case x.Items(items):
                return self.several(items)
            case x.Each(element):
                inner = self.within(node)
                return f"the values of {inner.operand(element)} for each {inner.loop(node)}"
            case _ if self.is_condition(node):
                return f"whether {self.part(node)}"
            case x.Call(name, [first, *others]):
                return self._call(name, first, others)
            case x.Signed() | x.Arithmetic():
                return self._arithmetic(node)
        return text_of(node)

    def _name(self, name: str) -> str:
        special = {"me": "this answer", "here": str(self.here), **self.bound}
        if name in special:
            return special[name]
        if name in self.ids:
            return self.answer(self.ids.index(name) + 1)
        return f"the {COLLECTIONS[name]}s" if name in COLLECTIONS else name

    def several(self, items: Sequence[Expression]) -> str:
        numbers = [self.number_of(item) for item in items]
        if numbers and all(numbers) and x.Name("me") not in items:
            return self.answers(numbers)
        return listed(self.operand(item) if self.is_truth(item) else self.noun(item) for item in items) or "nothing"

    def _range(self, part: x.Range) -> str:
        first, last, step = self.index(part.first, 1), self.index(part.last, len(self.ids)), self.index(part.step, 1)
        if first is None or last is None or not step:
            return self._worked_out_range(part)
        if kind := self._kind_of_range(part, first, last, step):
            return f"the {kind} answers"
        return self.answers(range(first, last + 1, step) if last <= len(self.ids) else ())

    def _kind_of_range(self, part: x.Range, first: int, last: int, step: int) -> str:
        if step == 2 and first <= 2 and not part.last:
            return "odd-numbered" if first == 1 else "even-numbered"
        if not self.here or step != 1:
            return ""
        if not part.first and last == self.here - 1:
            return "earlier"
        return "later" if not part.last and first == self.here + 1 else ""

    def _worked_out_range(self, part: x.Range) -> str:
        first = self.operand(part.first, _PRODUCT) if part.first else "1"
        last = self.operand(part.last, _PRODUCT) if part.last else "the last"
        return f"answers {first} to {last}" + (f" in steps of {self.noun(part.step)}" if part.step else "")

    def _call(self, name: str, first: Expression, others: Sequence[Expression]) -> str:
        match name, first:
            case "span", _:
                step = f" in steps of {self.noun(others[1])}" if others[1:] else ""
                return f"the numbers from {self.noun(first)} to {self.noun(others[0])}{step}"
            case "abs", x.Arithmetic(left, "-", right):
                return f"the distance between {self.operand(left)} and {self.operand(right)}"
            case "abs", _:
                return f"{self.operand(first, _ATOM)} without its sign"
            case "count", _:
                return self._count(first, others)
            case "first" | "last" | "only", _:
                return self._search(name, first, others)
        return self._summary(name, first)

    def _summary(self, name: str, among: Expression) -> str:
        match name, among:
            case "min" | "max", _ if tallies_letters(among):
                return f"the count of the {'rarest' if name == 'min' else 'commonest'} letter"
            case "min" | "max", x.Name("ints"):
                return f"the {_SUMMARIES[name]} number"
            case "len", x.Name("ints"):
                return "the count of numbers"
            case "len", _:
                return f"the number of {self.noun(among).removeprefix('the ')}"
        return f"the {_SUMMARIES.get(name, name)} of {self.noun(among)}"

    def _count(self, among: Expression, wanted: Sequence[Expression]) -> str:
        if isinstance(among, x.Each) and not wanted:
            return f"the number of {self.within(among).loop(among, among.element)}"
        things = "answers" if is_whole_sheet(among, wanted) else self.noun(among).removeprefix("the ")
        return f"the number of {things} that are {self.wanted(wanted)}"

    def _search(self, name: str, among: Expression, wanted: Sequence[Expression]) -> str:
        if isinstance(among, x.Each) and isinstance(among.element, x.Name) and not wanted:
            return f"the {name} {self.within(among).loop(among)}"
        things = self.noun(among)
        if not wanted:
            return f"the {name} of {things}"
        if things.startswith("the ") and things.endswith("answers"):
            kind = things.removeprefix("the ").removesuffix("answers")
            place = "next " if (name, kind) == ("first", "later ") else f"{name} {kind}"
            return f"the number of the {place}question whose answer is {self.wanted(wanted)}"
        return f"the number of the {name} question, among {things}, whose answer is {self.wanted(wanted)}"

    def wanted(self, values: Sequence[Expression]) -> str:
        """What is looked for, to follow "is": 'A or E', 'the same as this answer'."""
        words = listed(map(self.operand, values), "or") or "true"
        return words if all(map(self._is_literal, values)) else f"the same as {words}"

    def _is_literal(self, node: Expression) -> bool:
        return not self.number_of(node) and not isinstance(node, x.Call | x.Pick | x.Range)

    def loop(self, loop: x.Each, *tests: Expression) -> str:
        """'k from 1 to 9 for which …'."""
        source = self.noun(loop.source)
        source = source.removeprefix("the numbers ") if source.startswith("the numbers from") else f"among {source}"
        conditions = " and ".join(self.part(test) for test in (*loop.tests, *tests))
        return f"{loop.variable} {source}" + (f" for which {conditions}" if conditions else "")

    def _arithmetic(self, node: x.Signed | x.Arithmetic) -> str:
        number = self.index(node)
        if number is not None and x.Name("here") in x.walk(node):
            return str(number).replace("-", "−")
        if isinstance(node, x.Signed):
            return ("−" if node.sign == "-" else "") + self.operand(node.operand, _POWER)
        match node:
            case x.Arithmetic(left, "**", x.Numeral(2 | 3 as exponent)):
                return self.operand(left, _ATOM) + ("²" if exponent == 2 else "³")
            case x.Arithmetic(left, "**", right):
                return f"{self.operand(left, _ATOM)} {_SIGNS['**']} {self.operand(right, _ATOM)}"
            case x.Arithmetic(left, "%", right):
                return f"the remainder of {self.operand(left, _PRODUCT)} ÷ {self.operand(right, _POWER)}"
            case x.Arithmetic(left, "//", right):
                return f"{self.operand(left, _PRODUCT)} ÷ {self.operand(right, _POWER)} rounded down"
        return self._sum_or_product(node)

    def _sum_or_product(self, node: x.Arithmetic) -> str:
        rank = _RANKS[node.operator]
        first, links = x.left_chain(node, (operator for operator in _RANKS if _RANKS[operator] == rank))
        rest = (f"{_SIGNS[link.operator]} {self.operand(link.right, rank + 1)}" for link in links)
        return " ".join([self.operand(first, rank), *rest])

    def operand(self, node: Expression, rank: int = _ANY) -> str:
        """The phrase, in brackets if it binds less tightly than `rank`."""
        if self.is_condition(node) and not self.number_of(node):
            return f"“{self.says(node)}”"
        if rank and isinstance(node, x.Name) and node.id in self.ids and not node.id[-1].isdigit():
            return self.bound.get(node.id, node.id)
        words = self.noun(node)
        return f"({words})" if _is_looser(node, words, rank) else words


def _is_looser(node: Expression, words: str, rank: int) -> bool:
    match node:
        case x.Arithmetic(_, operator, _) if " " in words and _RANKS.get(operator, _ANY) < rank:
            return True
        case x.Call(_, [inner, *_]):
            return rank > _ANY and isinstance(inner, x.Each | x.Arithmetic) and not tallies_letters(inner)
    return isinstance(node, x.Signed | x.Arithmetic) and rank == _ATOM and not words.isdigit()
