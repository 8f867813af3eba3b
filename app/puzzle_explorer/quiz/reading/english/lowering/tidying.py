"""The last touches to a formula: answers by their names, truths without "== true", and what is fixed worked out."""

from collections.abc import Mapping

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.lowering.selection import Setting, Unfit, check_question, is_fixed
from puzzle_explorer.quiz.reading.english.meanings import HERE

_ME = x.Name("me")
_LETTER = "each letter"
_OPPOSITES: Mapping[x.Relation, x.Relation] = {"==": "!=", "!=": "==", "in": "not in", "not in": "in"}


def tidied(formula: Expression, setting: Setting) -> Expression:
    """Raises `Unfit` if it names a question that is not there, or looks for an answer that cannot be."""
    return x.rewritten(formula, _Tidier(setting).tidy)


class _Tidier:
    def __init__(self, setting: Setting) -> None:
        self._setting, self._sheet = setting, setting.sheet
        self._letter = setting.variable("cuv")

    def tidy(self, node: Expression) -> Expression:
        match node:
            case x.Name():
                return self._name(node)
            case x.Each(element, variable, source, tests) if variable == _LETTER:
                return x.Each(element, self._letter.id, source, tests)
            case x.Pick(_, index) if is_fixed(index):
                return self._answer(index)
            case x.Compare():
                return self._comparison(node)
            case x.Not(operand):
                return _opposite(operand)
            case x.And() | x.Or():
                return _joined(node)
            case x.Call("count" | "first" | "last" | "only", [_, *wanted]):
                self._check_wanted(wanted)
        return node

    def _name(self, node: x.Name) -> Expression:
        if node == HERE and not self._setting.here:
            raise Unfit("A clue is no question, so “this one” means nothing in it.")
        if node == HERE and self._sheet.tribes:
            return x.Numeral(self._setting.here)
        if node in (*m.GAPS, m.SIZE):
            raise Unfit
        return self._letter if node.id == _LETTER else node

    def _answer(self, index: Expression) -> Expression:
        """The next answer stays "the next", so that it follows its question when that is moved."""
        number = self._setting.fixed(index)
        check_question(self._setting, number)
        if index == HERE:
            return _ME
        return m.answer(index) if m.has(index, HERE) else x.Name(self._sheet.slots[number - 1].id)

    def _type_of(self, node: Expression) -> str:
        match node:
            case x.Name(name) if name in self._sheet.by_id:
                return self._sheet.by_id[name].type
            case x.Name("me"):
                return self._setting.type_at(self._setting.here)
            case x.Pick(_, index) if is_fixed(index):
                return self._setting.type_at(self._setting.fixed(index))
            case x.Name(name):
                return "letter" if name in self._sheet.letters else ""
            case x.Truth():
                return "bool"
        return "int" if isinstance(node, x.Numeral | x.Call | x.Arithmetic) else ""

    def _comparison(self, node: x.Compare) -> Expression:
        left, relation, right = node.left, node.relation, node.right
        if isinstance(right, x.Truth) and relation in ("==", "!=") and self._type_of(left) == "bool":
            return left if right.value == (relation == "==") else _opposite(left)
        if {type(left), type(right)} == {x.Numeral, x.Truth}:
            raise Unfit
        if isinstance(right, x.Items) and self._type_of(left) not in ("", "either"):
            self._check_members(left, right)
        if relation == "==" and self._are_letters(left, right):
            return x.Truth(left == right)
        if all(part == HERE or not isinstance(part, x.Name | x.Call) for part in x.walk(node)):
            return x.Truth(self._setting.fixed(node))
        return node

    def _are_letters(self, *nodes: Expression) -> bool:
        return all(isinstance(node, x.Name) and node.id in set(self._sheet.letters) for node in nodes)

    def _check_members(self, item: Expression, among: x.Items) -> None:
        if any(self._type_of(member) not in (self._type_of(item), "", "either") for member in among.items):
            raise Unfit

    def _check_wanted(self, wanted: list[Expression]) -> None:
        """The rule language lets `count` look for a number among letters, and find none."""
        types = {slot.type for slot in self._sheet.slots}
        types |= {"", "either", "int", "bool"} if "either" in types else {""}
        if any(self._type_of(value) not in types for value in wanted):
            raise Unfit("No answer can be that.")


def _opposite(condition: Expression) -> Expression:
    match condition:
        case x.Truth(holds):
            return x.Truth(not holds)
        case x.Compare(x.Call("count") as count, ">=", x.Numeral(1)):
            return x.compare(count, "==", 0)
        case x.Compare(left, relation, right) if relation in _OPPOSITES:
            return x.Compare(left, _OPPOSITES[relation], right)
    return x.not_(condition)


def _joined(node: x.And | x.Or) -> Expression:
    neutral = x.Truth(isinstance(node, x.And))
    if _opposite(neutral) in node.parts:
        return _opposite(neutral)
    parts = [part for part in node.parts if part != neutral]
    return x.all_of(parts) if isinstance(node, x.And) else x.any_of(parts)
