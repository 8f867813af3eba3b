"""Writes a tree as a formula, with just the brackets that it needs. No other code puts a formula's text together."""

from collections.abc import Iterable, Mapping
from enum import IntEnum, auto
from fractions import Fraction

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression


class _Binding(IntEnum):
    """How tightly a node holds together, loosest first."""

    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARISON = auto()
    SUM = auto()
    PRODUCT = auto()
    SIGN = auto()
    POWER = auto()
    ATOM = auto()


_BY_OPERATOR: Mapping[x.Operator, _Binding] = {
    "+": _Binding.SUM,
    "-": _Binding.SUM,
    "*": _Binding.PRODUCT,
    "/": _Binding.PRODUCT,
    "//": _Binding.PRODUCT,
    "%": _Binding.PRODUCT,
    "**": _Binding.POWER,
}
_BY_TYPE: Mapping[type, _Binding] = {
    x.Or: _Binding.OR,
    x.And: _Binding.AND,
    x.Not: _Binding.NOT,
    x.Compare: _Binding.COMPARISON,
    x.Chain: _Binding.COMPARISON,
    x.Signed: _Binding.SIGN,
}


def quoted(text: str) -> str:
    """The text as a formula spells it."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\r", "\\r") + '"'


def text_of(node: Expression) -> str:
    """The formula. `syntax.tree_of` reads it back as the same tree."""
    match node:
        case x.Or(parts):
            return " or ".join(_at_least(_Binding.NOT, part) for part in parts)
        case x.And(parts):
            return " and ".join(_at_least(_Binding.NOT, part) for part in parts)
        case x.Not(operand):
            # `not a == b` is right, but many would misread it.
            return f"not {_at_least(_Binding.SUM, operand)}"
        case x.Compare(left, relation, right):
            return f"{_at_least(_Binding.SUM, left)} {relation} {_at_least(_Binding.SUM, right)}"
        case x.Chain(sides, relations):
            rest = (f"{r} {_at_least(_Binding.SUM, side)}" for r, side in zip(relations, sides[1:], strict=True))
            return " ".join([_at_least(_Binding.SUM, sides[0]), *rest])
        case x.Signed(sign, operand):
            return sign + _at_least(_Binding.SIGN, operand)
        case x.Arithmetic():
            return _arithmetic(node)
    return _bracketed(node)


def _bracketed(node: Expression) -> str:
    match node:
        case x.Items(items):
            return f"[{_listed(items)}]"
        case x.Call(name, [x.Each() as only], ()):
            return name + text_of(only)
        case x.Call(name, arguments, keywords):
            named = (f"{word}={text_of(value)}" for word, value in keywords)
            return f"{name}({', '.join([*map(text_of, arguments), *named])})"
        case x.Each(element, variable, source, tests):
            filters = "".join(f" if {text_of(test)}" for test in tests)
            return f"({text_of(element)} for {variable} in {text_of(source)}{filters})"
        case x.Pick(collection, index):
            return f"{_at_least(_Binding.ATOM, collection)}[{_index(index)}]"
        case x.Range(collection, first, last, step):
            ends = (first, last, step) if step else (first, last)
            return f"{_at_least(_Binding.ATOM, collection)}[{':'.join(map(_index, ends))}]"
    return _leaf(node)


def _index(node: Expression | None) -> str:
    """A short step, as in `q[here+1:]`, is written without spaces."""
    match node:
        case x.Arithmetic(x.Name(name), "+" | "-" as operator, x.Numeral() as step):
            return f"{name}{operator}{text_of(step)}"
    return text_of(node) if node else ""


def _leaf(node: Expression) -> str:
    match node:
        case x.Name(name):
            return name
        case x.Text(text):
            return quoted(text)
        case x.Truth(holds):
            return "true" if holds else "false"
        case x.Numeral(number):
            places = x.decimal_places(Fraction(number)) or 0
            whole, part = divmod(int(number * 10**places), 10**places)
            return f"{whole}.{part:0{places}}" if places else str(whole)
    raise TypeError(node)


def _listed(nodes: Iterable[Expression]) -> str:
    return ", ".join(map(text_of, nodes))


def _arithmetic(node: x.Arithmetic) -> str:
    if node.operator == "**":
        return f"{_at_least(_Binding.ATOM, node.left)} ** {_at_least(_Binding.SIGN, node.right)}"
    binding = _BY_OPERATOR[node.operator]
    first, links = x.left_chain(node, (operator for operator in _BY_OPERATOR if _BY_OPERATOR[operator] == binding))
    rest = (f"{link.operator} {_at_least(_Binding(binding + 1), link.right)}" for link in links)
    return " ".join([_at_least(binding, first), *rest])


def _at_least(needed: _Binding, node: Expression) -> str:
    """The node's text, in brackets if it holds together less tightly than is needed."""
    binding = _BY_OPERATOR[node.operator] if isinstance(node, x.Arithmetic) else _BY_TYPE.get(type(node), _Binding.ATOM)
    return text_of(node) if binding >= needed else f"({text_of(node)})"
