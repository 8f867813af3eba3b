"""Any quiz formula in English: a statement for a truth, a phrase for a number, letter or collection."""

from collections.abc import Mapping
from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.syntax import tree_of
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.prose import listed, sentence
from puzzle_explorer.quiz.puzzle import ALL_ABOVE, NONE_ABOVE
from puzzle_explorer.quiz.wording.names import TESTS, is_only_subject, is_whole_sheet
from puzzle_explorer.quiz.wording.nouns import COLLECTIONS, Nouns


class _RelationWords(NamedTuple):
    of_numbers: str
    of_letters: str
    of_counts: str


_ABOVE = {NONE_ABOVE: "none of the above", ALL_ABOVE: "all of the above"}
_RELATIONS: Mapping[x.Relation, _RelationWords] = {
    "==": _RelationWords("", "", "exactly"),
    "<": _RelationWords("less than ", "before ", "fewer than"),
    "<=": _RelationWords("at most ", "no later than ", "at most"),
    ">": _RelationWords("greater than ", "after ", "more than"),
    ">=": _RelationWords("at least ", "no earlier than ", "at least"),
}
_DENIED: Mapping[x.Relation, x.Relation] = {"!=": "==", "not in": "in"}


class Voice(Nouns):
    """Words the well-formed formulas of one quiz."""

    def sentence(self, rule: str) -> str:
        """'Exactly 3 of the later answers are true.'"""
        return sentence(self.phrase(rule))

    def phrase(self, rule: str) -> str:
        """'the sum of the numbers', 'answer 3 is B'. This also labels an option."""
        if rule in _ABOVE:
            return _ABOVE[rule]
        node = tree_of(rule)
        return self.says(node) if self.is_condition(node) else self.noun(node)

    def option(self, rule: str) -> str:
        """The label of an option that is compared with a value, where a lone answer is not a statement."""
        return _ABOVE.get(rule) or self.noun(tree_of(rule))

    def question(self, rule: str) -> str:
        """The question that the formula answers: 'How many answers are B?'"""
        match node := tree_of(rule):
            case _ if self.is_truth(node):
                return self.sentence(rule)
            case x.Call("count", [among, *wanted]) if not isinstance(among, x.Each):
                scope = "answers" if is_whole_sheet(among, wanted) else f"of {self.noun(among)}"
                return f"How many {scope} are {self.wanted(wanted)}?"
            case x.Call("count", [x.Each() as each]) if quality := self._quality(each):
                return f"How many of {self.noun(each.source)} are {quality}?"
            case x.Call("first" | "last" | "only"):
                return f"Which is {self.noun(node).removeprefix('the number of ')}?"
        return f"What is {self.noun(node)}?"

    def _quality(self, each: x.Each) -> str:
        """'greater than 1', if all that is asked of each member is whether it is that."""
        if each.tests or not is_only_subject(each.variable, each.element):
            return ""
        words = self.within(each, "it").says(each.element)
        return words.removeprefix("it is ") if words.startswith("it is ") else ""

    def says(self, node: Expression, holds: bool = True) -> str:
        match node:
            case x.Not(operand):
                return self.says(operand, not holds)
            case x.Truth(value):
                return "this always holds" if value == holds else "this never holds"
            case x.Compare():
                return self._compares(node, holds)
            case x.Call(name, [argument]) if name in TESTS:
                return f"{self.noun(argument)} {_is(holds)} {TESTS[name]}"
            case x.Call("all" | "any" as name, [among]):
                return self._quantifies(name, among, holds)
            case x.Name() | x.Pick():
                return self._is_true(node, holds)
        return self._joins(node) if holds else f"it is not so that {self.part(node)}"

    def _is_true(self, answer: Expression, holds: bool) -> str:
        untrue = "false" if self.type_of(answer) == "bool" else "not true"
        return f"{self.noun(answer)} is {'true' if holds else untrue}"

    def _joins(self, node: Expression) -> str:
        match node:
            case x.Call("implies", [premise, conclusion]):
                return f"if {self.says(premise)}, then {self.says(conclusion)}"
            case x.And(parts) if all(map(self.number_of, parts)):
                return f"{self.several(parts)} are {'both' if len(parts) == 2 else 'all'} true"
            case x.And(parts):
                return listed(map(self.part, parts))
            case x.Or(parts):
                return listed(map(self.part, parts), "or")
        assert isinstance(node, x.Chain)
        return self._chain(node)

    def part(self, node: Expression) -> str:
        words = self.says(node)
        is_open = words.startswith(("if ", "it is not so", "for ")) or " exactly when " in words
        is_list = isinstance(node, x.And | x.Or | x.Chain) and not words.endswith(("both true", "all true"))
        return f"({words})" if is_open or is_list else words

    def _chain(self, chain: x.Chain) -> str:
        first, *others = chain.sides
        if set(chain.relations) == {"=="}:
            return f"{self.several(chain.sides)} are all the same"
        if chain.relations[0] == "!=" and set(chain.relations[1:]) == {"=="}:
            return f"{self.several(others)} are the same, and {self.noun(first)} is different"
        return listed(map(self.says, chain.links))

    def _compares(self, node: x.Compare, holds: bool) -> str:
        left, relation, right = node.left, node.relation, node.right
        if relation in _DENIED:
            relation, holds = _DENIED[relation], not holds
        if relation == "in":
            return self._belongs(left, right, holds)
        words = _RELATIONS[relation]
        if holds and (tally := self.tallies(left, words.of_counts, right)):
            return tally
        if relation == "==" and (equality := self._equals(left, right, holds)):
            return equality
        order = words.of_letters if "choice" in (self.type_of(left), self.type_of(right)) else words.of_numbers
        if not order and self.number_of(right):
            order = "the same as "
        return f"{self.operand(left)} {_is(holds)} {order}{self.operand(right)}"

    def tallies(self, counted: Expression, bound: str, number: Expression) -> str:
        """'at most 2 of the answers are B', if that is what the comparison says."""
        match counted, self.index(number):
            case x.Call("count", [among, *wanted]), int(k) if not isinstance(among, x.Each):
                amount = "none" if (bound, k) == ("exactly", 0) else f"{bound} {k}"
                things = "the answers" if is_whole_sheet(among, wanted) else self.noun(among)
                return f"{amount} of {things} {'is' if k == 1 or amount == 'none' else 'are'} {self.wanted(wanted)}"
        return ""

    def _equals(self, left: Expression, right: Expression, holds: bool) -> str:
        """The equalities that have words of their own."""
        match left, right:
            case x.Arithmetic(number, "%", divisor), x.Numeral(0):
                return f"{self.noun(number)} {_is(holds)} a multiple of {self.noun(divisor)}"
        if all(self.number_of(side) or isinstance(side, x.Pick) for side in (left, right)):
            return f"{self.several([left, right])} are {'the same' if holds else 'different'}"
        return self._agrees(left, right, holds) if self.is_truth(left) and self.is_truth(right) else ""

    def _agrees(self, left: Expression, right: Expression, holds: bool) -> str:
        if isinstance(right, x.Truth):
            return self.says(left, holds == right.value)
        if holds:
            return f"{self.part(left)} exactly when {self.part(right)}"
        return f"either {self.part(left)} or {self.part(right)}, but not both"

    def _belongs(self, item: Expression, among: Expression, holds: bool) -> str:
        match among:
            case x.Name("ints" | "bools" as name) if self.number_of(item):
                return f"{self.noun(item)} {_is(holds)} {'a number' if name == 'ints' else 'true or false'}"
            case x.Items(values) if values:
                return f"{self.noun(item)} {_is(holds)} {self.wanted(values)}"
        return f"{self.noun(item)} {_is(holds)} among {self.noun(among)}"

    def _quantifies(self, name: str, among: Expression, holds: bool) -> str:
        amount = {"all": ("not every one", "every one"), "any": ("none", "at least one")}[name][holds]
        if not isinstance(among, x.Each):
            return f"{amount} of {self.noun(among)} is true"
        if not among.tests and is_only_subject(among.variable, among.element):
            return self.within(among, self._some_of(amount, among.source)).says(among.element)
        inner = self.within(among)
        words = f"for {'every' if name == 'all' else 'some'} {inner.loop(among)}, {inner.says(among.element)}"
        return words if holds else f"it is not so that, {words}"

    def _some_of(self, amount: str, among: Expression) -> str:
        """'every number', 'none of the later answers'."""
        if isinstance(among, x.Name) and among.id in COLLECTIONS:
            return f"{amount.replace('every one', 'every').replace('none', 'no')} {COLLECTIONS[among.id]}"
        return f"{amount} of {self.noun(among)}"


def _is(holds: bool) -> str:
    return "is" if holds else "is not"
