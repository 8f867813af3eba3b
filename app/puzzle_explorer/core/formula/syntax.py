"""Reads a formula's text as a tree. The syntax is Python's, held to a whitelist. Only this module knows `ast`."""

import ast
import warnings
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from puzzle_explorer.core import errors
from puzzle_explorer.core.errors import FormulaError
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.plain_calls import plain_call
from puzzle_explorer.core.formula.tree import Expression

CONSTANTS: Mapping[str, bool] = {"true": True, "false": False}

_OPERATORS: Mapping[type, x.Operator] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
}
_RELATIONS: Mapping[type, x.Relation] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
}
_TOO_DEEP = f"The formula is nested too deeply: the limit is {errors.MAX_FORMULA_DEPTH} levels."
_NOT_ALLOWED = "This is not allowed in a formula, which has only names, numbers, functions and operators."
_MOST_EXPONENT_CHARACTERS = 3

warnings.filterwarnings("ignore", module="<formula>")


def one_line(text: str) -> str:
    """The text that a tree's spans count in."""
    return text.strip().replace("\r", " ").replace("\n", " ")


@lru_cache(maxsize=4096)
def tree_of(text: str) -> Expression:
    """The tree, or a `FormulaError`. Names and types are not checked: `parser.parse` does that."""
    if len(text) > errors.MAX_FORMULA_CHARACTERS:
        raise FormulaError(f"The formula is past the limit of {errors.MAX_FORMULA_CHARACTERS:,} characters.", "", 0, 0)
    text = one_line(text)
    return plain_call(text) or any_formula(text)


def any_formula(line: str) -> Expression:
    """The tree of one line, by way of Python's parser."""
    python_tree = _python_tree(line)
    return _Converter(line).convert(python_tree)


def _python_tree(text: str) -> ast.expr:
    if not text:
        raise FormulaError("The formula is empty.", text, 0, 0)
    try:
        return ast.parse(text, "<formula>", mode="eval").body
    except (RecursionError, MemoryError):
        raise FormulaError(_TOO_DEEP, text, 0, 0) from None
    except ValueError:
        raise FormulaError("The formula holds a character that is not text.", text, 0, 0) from None
    except SyntaxError as error:
        start = min(max((error.offset or len(text)) - 1, 0), len(text) - 1)
        cause = _TOO_DEEP if "nested" in error.msg else f"The formula cannot be read: {error.msg.rstrip('.?')}."
        if text[start] in "“”‘’":
            cause = 'Formulas need straight quotes ("), not curly ones.'
        elif text[start] == "=":
            cause = "Write == to say that two things are equal."
        raise FormulaError(cause, text, start, len(text)) from None


class _Converter:
    def __init__(self, text: str) -> None:
        self._text, self._encoded = text, text.encode()
        self._depth = 0

    def convert(self, node: ast.expr) -> Expression:
        self._depth += 1
        if self._depth > errors.MAX_FORMULA_DEPTH:
            raise self._refusal(_TOO_DEEP, node)
        converted = self._leaf(node) or self._operation(node) or self._bracketed(node)
        self._depth -= 1
        return converted

    def _each(self, nodes: Iterable[ast.expr]) -> tuple[Expression, ...]:
        return tuple(map(self.convert, nodes))

    def _span(self, node: ast.expr) -> tuple[int, int]:
        """Python counts in bytes, and a span in characters."""
        if self._text.isascii():
            return node.col_offset, node.end_col_offset or 0
        return len(self._encoded[: node.col_offset].decode()), len(self._encoded[: node.end_col_offset].decode())

    def _refusal(self, cause: str, node: ast.expr) -> FormulaError:
        return FormulaError(cause, self._text, *self._span(node))

    def _leaf(self, node: ast.expr) -> Expression | None:
        match node:
            case ast.Constant(value=str(text)):
                return x.Text(text, span=self._span(node))
            case ast.Constant(bool(holds)):
                return x.Truth(holds, span=self._span(node))
            case ast.Constant(int(number)):
                return x.Numeral(number, span=self._span(node))
            case ast.Constant(float()):
                return self._decimal(node)
            case ast.Name(name) if name in CONSTANTS:
                return x.Truth(CONSTANTS[name], span=self._span(node))
            case ast.Name(name):
                return x.Name(name, span=self._span(node))
        return None

    def _decimal(self, node: ast.expr) -> x.Numeral:
        start, end = self._span(node)
        digits = self._text[start:end]
        if len(digits.lower().partition("e")[2]) > _MOST_EXPONENT_CHARACTERS:
            raise self._refusal(f"This number is too large: the limit is {errors.MAX_DIGITS} digits.", node)
        return x.Numeral(Fraction(Decimal(digits)), span=(start, end))

    def _operation(self, node: ast.expr) -> Expression | None:
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return x.Not(self.convert(operand), span=self._span(node))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                return x.Signed(
                    "-" if isinstance(sign, ast.USub) else "+", self.convert(operand), span=self._span(node)
                )
            case ast.BoolOp(joint, parts):
                return (x.And if isinstance(joint, ast.And) else x.Or)(self._each(parts), span=self._span(node))
            case ast.BinOp(op=ast.BitXor()):
                raise self._refusal("^ is not allowed. Write ** for a power, or != for “exactly one of the two”.", node)
            case ast.BinOp(op=operator) if type(operator) in _OPERATORS:
                return self._arithmetic(node)
            case ast.Compare():
                return self._comparison(node)
        return None

    def _arithmetic(self, node: ast.BinOp) -> Expression:
        # A long sum leans left, but is no deeper to a reader than a short one.
        links = [node]
        while isinstance(inner := links[-1].left, ast.BinOp) and type(inner.op) in (ast.Add, ast.Sub):
            links.append(inner)
        result = self.convert(links[-1].left)
        for link in reversed(links):
            result = x.Arithmetic(result, _OPERATORS[type(link.op)], self.convert(link.right), span=self._span(link))
        return result

    def _comparison(self, node: ast.Compare) -> Expression:
        if not all(type(relation) in _RELATIONS for relation in node.ops):
            raise self._refusal("Write == or != in place of “is”.", node)
        sides = self._each([node.left, *node.comparators])
        relations = tuple(_RELATIONS[type(relation)] for relation in node.ops)
        if len(relations) > 1:
            return x.Chain(sides, relations, span=self._span(node))
        return x.Compare(sides[0], relations[0], sides[1], span=self._span(node))

    def _bracketed(self, node: ast.expr) -> Expression:
        span = self._span(node)
        match node:
            case ast.List(items) | ast.Tuple(items):
                return x.Items(self._each(items), span=span)
            case ast.Call(ast.Name(name), arguments, keywords):
                named = tuple((keyword.arg or "**", self.convert(keyword.value)) for keyword in keywords)
                return x.Call(name, self._each(arguments), named, span=span)
            case ast.GeneratorExp(element, [loop]) | ast.ListComp(element, [loop]):
                if not isinstance(loop.target, ast.Name) or loop.target.id in CONSTANTS or loop.is_async:
                    raise self._refusal("“for” takes one name, as in (x + 1 for x in c).", node)
                source, tests = self.convert(loop.iter), self._each(loop.ifs)
                return x.Each(self.convert(element), loop.target.id, source, tests, span=span)
            case ast.GeneratorExp() | ast.ListComp():
                raise self._refusal("A collection may have only one “for”.", node)
            case ast.Subscript(collection, ast.Slice(lower, upper, stride)):
                first, last, step = (self.convert(end) if end else None for end in (lower, upper, stride))
                return x.Range(self.convert(collection), first, last, step, span=span)
            case ast.Subscript(collection, index):
                return x.Pick(self.convert(collection), self.convert(index), span=span)
        raise self._refusal(_NOT_ALLOWED, node)
