"""Any quiz formula in English: a statement for a truth, a phrase for a number, letter or collection."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import replace

from puzzle_explorer.language.prose import listed, sentence
from puzzle_explorer.quiz.wording.names import (
    TESTS,
    Names,
    is_constant,
    is_derived,
    is_only_subject,
    is_whole_sheet,
    tallies_letters,
    tree_of,
)

_ABOVE = {"none_above": "none of the above", "all_above": "all of the above"}
_COLLECTIONS = {"q": "answer", "ints": "number", "bools": "true-or-false answer", "letters": "letter"}
_SUMMARIES = {"sum": "sum", "mean": "mean", "min": "smallest", "max": "largest"}
_SIGNS: Mapping[type, tuple[str, int]] = {
    ast.Add: ("+", 1),
    ast.Sub: ("−", 1),
    ast.Mult: ("×", 2),
    ast.Div: ("÷", 2),
    ast.Pow: ("to the power", 3),
}
_ORDERS: Mapping[type, tuple[str, str, str]] = {
    # Of numbers, of letters, and of how many there are.
    ast.Eq: ("", "", "exactly"),
    ast.Lt: ("less than ", "before ", "fewer than"),
    ast.LtE: ("at most ", "no later than ", "at most"),
    ast.Gt: ("greater than ", "after ", "more than"),
    ast.GtE: ("at least ", "no earlier than ", "at least"),
}


class Voice(Names):
    """Words the well-formed formulas of one quiz."""

    def sentence(self, rule: str) -> str:
        """'Exactly 3 of the later answers are true.'"""
        return sentence(self.phrase(rule))

    def phrase(self, rule: str) -> str:
        """'the sum of the numbers', 'answer 3 is B'. This also labels an option."""
        if rule in _ABOVE:
            return _ABOVE[rule]
        node = tree_of(rule)
        return self.says(node) if self._is_truth(node) and not is_constant(node) else self.noun(node)

    def option(self, rule: str) -> str:
        """The label of an option that is compared with a value, where a lone answer is not a statement."""
        return _ABOVE.get(rule) or self.noun(tree_of(rule))

    def question(self, rule: str) -> str:
        """The question that the formula answers: 'How many answers are B?'"""
        match node := tree_of(rule):
            case _ if self._is_truth(node):
                return self.sentence(rule)
            case ast.Call(ast.Name("count"), [among, *wanted]) if not is_derived(among):
                scope = "answers" if is_whole_sheet(among, wanted) else f"of {self.noun(among)}"
                return f"How many {scope} are {self._wanted(wanted)}?"
            case ast.Call(ast.Name("first" | "last" | "only")):
                return f"Which is {self.noun(node).removeprefix('the number of ')}?"
        return f"What is {self.noun(node)}?"

    # Phrases

    def noun(self, node: ast.expr) -> str:
        match node:
            case ast.Name(name) if name in self.bound:
                return self.bound[name]
            case ast.Name("me"):
                return "this answer"
            case ast.Name("here"):
                return str(self.here)
            case _ if number := self.number_of(node):
                return self.answer(number)
            case ast.Name(name):
                return f"the {_COLLECTIONS[name]}s" if name in _COLLECTIONS else name
            case ast.Constant(value):
                return str(value).lower()
            case ast.Subscript(_, ast.Slice() as part):
                return self._range(part)
            case ast.Subscript(_, index):
                return f"answer {self._operand(index, 2)}"
            case ast.List(items) | ast.Tuple(items):
                return self._several(items)
            case ast.GeneratorExp(element, [loop]) | ast.ListComp(element, [loop]):
                inner = self._within(loop)
                return f"the values of {inner._operand(element, 0)} for each {inner._loop(loop)}"
            case _ if self._is_truth(node):
                return f"whether {self._part(node)}"
            case ast.Call(ast.Name(name), arguments):
                return self._call(name, arguments[0], arguments[1:])
        return self._arithmetic(node)

    def _several(self, items: Sequence[ast.expr]) -> str:
        numbers = [self.number_of(item) for item in items]
        if numbers and all(numbers) and not any(ast.unparse(item) == "me" for item in items):
            return self.answers(numbers)
        return (
            listed(self._operand(item, 0) if self._is_truth(item) else self.noun(item) for item in items) or "nothing"
        )

    def _range(self, part: ast.Slice) -> str:
        first, last, step = self.index(part.lower, 1), self.index(part.upper, len(self.ids)), self.index(part.step, 1)
        if first is None or last is None or not step:
            ends = (
                self._operand(end, 2) if end else word for end, word in ((part.lower, "1"), (part.upper, "the last"))
            )
            return f"answers {' to '.join(ends)}" + (f" in steps of {self.noun(part.step)}" if part.step else "")
        if step == 2 and first <= 2 and not part.upper:
            return f"the {'odd' if first == 1 else 'even'}-numbered answers"
        if self.here and step == 1 and not part.lower and last == self.here - 1:
            return "the earlier answers"
        if self.here and step == 1 and not part.upper and first == self.here + 1:
            return "the later answers"
        return self.answers(range(first, last + 1, step) if last <= len(self.ids) else ())

    def _call(self, name: str, first: ast.expr, others: Sequence[ast.expr]) -> str:
        match name, first:
            case "span", _:
                step = f" in steps of {self.noun(others[1])}" if others[1:] else ""
                return f"the numbers from {self.noun(first)} to {self.noun(others[0])}{step}"
            case "abs", ast.BinOp(left, ast.Sub(), right):
                return f"the distance between {self._operand(left, 0)} and {self._operand(right, 0)}"
            case "abs", _:
                return f"{self._operand(first, 4)} without its sign"
            case "min" | "max", ast.GeneratorExp() if tallies_letters(first):
                return f"the count of the {'rarest' if name == 'min' else 'commonest'} letter"
            case "min" | "max", ast.Name("ints"):
                return f"the {_SUMMARIES[name]} number"
            case "len", ast.Name("ints"):
                return "the count of numbers"
            case "len", _:
                return f"the number of {self.noun(first).removeprefix('the ')}"
            case "count", _:
                return self._count(first, others)
            case "first" | "last" | "only", _:
                return self._search(name, first, others)
        return f"the {_SUMMARIES.get(name, name)} of {self.noun(first)}"

    def _count(self, among: ast.expr, wanted: Sequence[ast.expr]) -> str:
        if isinstance(among, ast.GeneratorExp | ast.ListComp) and not wanted:
            inner = self._within(loop := among.generators[0])
            return f"the number of {inner._loop(loop, among.elt)}"
        things = "answers" if is_whole_sheet(among, wanted) else self.noun(among).removeprefix("the ")
        return f"the number of {things} that are {self._wanted(wanted)}"

    def _search(self, name: str, among: ast.expr, wanted: Sequence[ast.expr]) -> str:
        match among:
            case ast.GeneratorExp(ast.Name(), [loop]) | ast.ListComp(ast.Name(), [loop]) if not wanted:
                return f"the {name} {self._within(loop)._loop(loop)}"
        things = self.noun(among)
        if not wanted:
            return f"the {name} of {things}"
        if things.startswith("the ") and things.endswith("answers"):
            kind = things.removeprefix("the ").removesuffix("answers")
            place = "next " if (name, kind) == ("first", "later ") else f"{name} {kind}"
            return f"the number of the {place}question whose answer is {self._wanted(wanted)}"
        return f"the number of the {name} question, among {things}, whose answer is {self._wanted(wanted)}"

    def _wanted(self, wanted: Sequence[ast.expr]) -> str:
        words = listed((self._operand(value, 0) for value in wanted), "or") or "true"
        return words if all(map(self._is_literal, wanted)) else f"the same as {words}"

    def _is_literal(self, node: ast.expr) -> bool:
        return not self.number_of(node) and not isinstance(node, ast.Call | ast.Subscript)

    def _within(self, loop: ast.comprehension, words: str = "") -> "Voice":
        name = ast.unparse(loop.target)
        return replace(self, bound={**self.bound, name: words or name})

    def _loop(self, loop: ast.comprehension, *tests: ast.expr) -> str:
        """'k from 1 to 9 for which …'."""
        source = self.noun(loop.iter)
        source = source.removeprefix("the numbers ") if source.startswith("the numbers from") else f"among {source}"
        conditions = " and ".join(self._part(test) for test in (*loop.ifs, *tests))
        return f"{ast.unparse(loop.target)} {source}" + (f" for which {conditions}" if conditions else "")

    def _arithmetic(self, node: ast.expr) -> str:
        names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
        if names == {"here"} and (number := self.index(node)) is not None:
            return str(number).replace("-", "−")
        match node:
            case ast.UnaryOp(op, operand):
                return ("−" if isinstance(op, ast.USub) else "") + self._operand(operand, 3)
            case ast.BinOp(left, ast.Pow(), ast.Constant(2 | 3 as exponent)):
                return self._operand(left, 4) + ("²" if exponent == 2 else "³")
            case ast.BinOp(left, ast.Mod(), right):
                return f"the remainder of {self._operand(left, 2)} ÷ {self._operand(right, 3)}"
            case ast.BinOp(left, ast.FloorDiv(), right):
                return f"{self._operand(left, 2)} ÷ {self._operand(right, 3)} rounded down"
        assert isinstance(node, ast.BinOp)
        rank, tail = _SIGNS[type(node.op)][1], ""
        # A long sum leans left as deep as it is long, so it is walked and not recursed into.
        while (
            isinstance(node, ast.BinOp) and _SIGNS.get(type(node.op), ("", 0))[1] == rank and not (tail and rank == 3)
        ):
            tail, node = f" {_SIGNS[type(node.op)][0]} {self._operand(node.right, rank + 1)}{tail}", node.left
        return self._operand(node, rank + (rank == 3)) + tail

    def _operand(self, node: ast.expr, rank: int) -> str:
        """The phrase, in brackets if it binds less tightly than `rank`."""
        if self._is_truth(node) and not is_constant(node) and not self.number_of(node):
            return f"“{self.says(node)}”"
        words = self.noun(node)
        if rank and isinstance(node, ast.Name) and node.id in self.ids and not node.id[-1].isdigit():
            return self.bound.get(node.id, node.id)
        match node:
            case ast.BinOp(op=op) if " " in words and _SIGNS.get(type(op), ("", 0))[1] < rank:
                return f"({words})"
            case ast.Call(args=[ast.GeneratorExp() as inner]) if tallies_letters(inner):
                return words
            case ast.Call(args=[inner, *_]) if rank and (is_derived(inner) or isinstance(inner, ast.BinOp)):
                return f"({words})"
            case ast.UnaryOp() | ast.BinOp() if rank > 3 and not words.isdigit():
                return f"({words})"
        return words

    # Statements

    def says(self, node: ast.expr, holds: bool = True) -> str:
        """That the condition holds, or that it does not."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return self.says(operand, not holds)
            case _ if is_constant(node):
                return "this always holds" if (self.noun(node) == "true") == holds else "this never holds"
            case ast.Compare(left, [op], [right]):
                return self._compares(left, op, right, holds)
            case ast.Call(ast.Name(name), [argument]) if name in TESTS:
                return f"{self.noun(argument)} {_is(holds)} {TESTS[name]}"
            case ast.Call(ast.Name("all" | "any" as name), [among]):
                return self._quantifies(name, among, holds)
            case ast.Name() | ast.Subscript():
                return (
                    f"{self.noun(node)} is {'true' if holds else 'false' if self._type(node) == 'bool' else 'not true'}"
                )
            case _ if not holds:
                return f"it is not so that {self._part(node)}"
            case ast.Call(_, [premise, conclusion]):
                return f"if {self.says(premise)}, then {self.says(conclusion)}"
            case ast.BoolOp(ast.And(), parts) if all(self.number_of(part) for part in parts):
                return f"{self._several(parts)} are {'both' if len(parts) == 2 else 'all'} true"
            case ast.BoolOp(op, parts):
                return listed(map(self._part, parts), "and" if isinstance(op, ast.And) else "or")
        assert isinstance(node, ast.Compare)
        return self._chain([node.left, *node.comparators], node.ops)

    def _part(self, node: ast.expr) -> str:
        """A statement inside another, in brackets if its end would be in doubt."""
        words = self.says(node)
        is_open = words.startswith(("if ", "it is not so", "for ")) or " exactly when " in words
        is_joined = isinstance(node, ast.BoolOp) or (isinstance(node, ast.Compare) and len(node.ops) > 1)
        return f"({words})" if is_open or (is_joined and not words.endswith(("both true", "all true"))) else words

    def _chain(self, sides: Sequence[ast.expr], ops: Sequence[ast.cmpop]) -> str:
        if all(isinstance(op, ast.Eq) for op in ops):
            return f"{self._several(sides)} are all the same"
        if isinstance(ops[0], ast.NotEq) and all(isinstance(op, ast.Eq) for op in ops[1:]):
            return f"{self._several(sides[1:])} are the same, and {self.noun(sides[0])} is different"
        return listed(self._compares(a, op, b, True) for a, op, b in zip(sides, ops, sides[1:], strict=False))

    def _compares(self, left: ast.expr, op: ast.cmpop, right: ast.expr, holds: bool) -> str:
        if isinstance(op, ast.NotEq | ast.NotIn):
            op, holds = (ast.Eq() if isinstance(op, ast.NotEq) else ast.In()), not holds
        if isinstance(op, ast.In):
            return self._belongs(left, right, holds)
        of_numbers, of_letters, of_counts = _ORDERS[type(op)]
        k = self.index(right)
        match left, right:
            case ast.Call(ast.Name("count"), [among, *wanted]), _ if holds and k is not None and not is_derived(among):
                amount = "none" if (of_counts, k) == ("exactly", 0) else f"{of_counts} {k}"
                things = "the answers" if is_whole_sheet(among, wanted) else self.noun(among)
                return f"{amount} of {things} {'is' if k == 1 or amount == 'none' else 'are'} {self._wanted(wanted)}"
            case ast.BinOp(number, ast.Mod(), divisor), ast.Constant(0) if not of_numbers:
                return f"{self.noun(number)} {_is(holds)} a multiple of {self.noun(divisor)}"
        if not of_numbers and all(self.number_of(side) or isinstance(side, ast.Subscript) for side in (left, right)):
            return f"{self._several([left, right])} are {'the same' if holds else 'different'}"
        if not of_numbers and self._is_truth(left) and self._is_truth(right):
            if is_constant(right):
                return self.says(left, holds == (self.noun(right) == "true"))
            if holds:
                return f"{self._part(left)} exactly when {self._part(right)}"
            return f"either {self._part(left)} or {self._part(right)}, but not both"
        order = of_letters if "choice" in (self._type(left), self._type(right)) else of_numbers
        order = order or ("the same as " if self.number_of(right) else "")
        return f"{self._operand(left, 0)} {_is(holds)} {order}{self._operand(right, 0)}"

    def _belongs(self, item: ast.expr, among: ast.expr, holds: bool) -> str:
        match among:
            case ast.Name("ints" | "bools" as name) if self.number_of(item):
                return f"{self.noun(item)} {_is(holds)} {'a number' if name == 'ints' else 'true or false'}"
            case ast.List([_, *_] as values) | ast.Tuple([_, *_] as values):
                return f"{self.noun(item)} {_is(holds)} {self._wanted(values)}"
        return f"{self.noun(item)} {_is(holds)} among {self.noun(among)}"

    def _quantifies(self, name: str, among: ast.expr, holds: bool) -> str:
        amount = {"all": ("not every one", "every one"), "any": ("none", "at least one")}[name][holds]
        if not isinstance(among, ast.GeneratorExp | ast.ListComp):
            return f"{amount} of {self.noun(among)} is true"
        loop = among.generators[0]
        if not loop.ifs and is_only_subject(loop.target, among.elt):
            noun = _COLLECTIONS.get(ast.unparse(loop.iter))
            subject = f"{amount} of {self.noun(loop.iter)}"
            if noun:
                subject = f"{amount.replace('every one', 'every').replace('none', 'no')} {noun}"
            return self._within(loop, subject).says(among.elt)
        inner = self._within(loop)
        words = f"for {'every' if name == 'all' else 'some'} {inner._loop(loop)}, {inner.says(among.elt)}"
        return words if holds else f"it is not so that, {words}"


def _is(holds: bool) -> str:
    return "is" if holds else "is not"
