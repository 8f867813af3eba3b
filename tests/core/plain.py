"""The rule language evaluated directly on one full sheet, sharing no code with the app. None is an undefined number."""

import ast
import operator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import isqrt
from string import ascii_uppercase
from typing import NamedTuple


@dataclass(frozen=True)
class Either:
    """An answer that may be of either type. It is undefined as a number while a truth, and false while a number."""

    value: object


class Item(NamedTuple):
    value: object
    position: int | None = None


def bare(value):
    return value.value if isinstance(value, Either) else value


def number(value):
    value = bare(value)
    if isinstance(value, str):
        return Fraction(ascii_uppercase.index(value))
    return None if value is None or isinstance(value, bool) else Fraction(value)


def truth(value):
    return bare(value) is True


def same(a, b):
    a, b = bare(a), bare(b)
    kinds = [(isinstance(value, bool), isinstance(value, str)) for value in (a, b)]
    return a is not None and kinds[0] == kinds[1] and a == b


def whole(value):
    value = number(value)
    return int(value) if value is not None and value.denominator == 1 else None


def arithmetic(op, a, b):
    a, b = number(a), number(b)
    if a is None or b is None:
        return None
    if isinstance(op, ast.Div):
        return a / b if b else None
    if isinstance(op, ast.FloorDiv | ast.Mod):
        if whole(a) is None or whole(b) is None or b <= 0:
            return None
        return a // b if isinstance(op, ast.FloorDiv) else a % b
    return {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Pow: operator.pow}[type(op)](a, b)


def compare(op, a, b):
    if isinstance(op, ast.Eq | ast.NotEq):
        return same(a, b) == isinstance(op, ast.Eq)
    if isinstance(op, ast.In | ast.NotIn):
        return any(same(a, item.value) for item in b) == isinstance(op, ast.In)
    a, b = number(a), number(b)
    test = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}[type(op)]
    return a is not None and b is not None and test(a, b)


def summary(name, items):
    numbers = [number(item.value) for item in items]
    if None in numbers or not (numbers or name == "sum"):
        return None
    return {"sum": sum, "min": min, "max": max, "mean": lambda ns: sum(ns) / len(ns)}[name](numbers)


def search(name, items, wanted):
    found = [i.position if wanted else i.value for i in items if not wanted or any(same(i.value, w) for w in wanted)]
    if not found or (name == "only" and len(found) > 1):
        return None
    return found[-1 if name == "last" else 0]


TESTS = {
    "even": lambda n: n % 2 == 0,
    "odd": lambda n: n % 2 == 1,
    "prime": lambda n: n > 1 and all(n % k for k in range(2, n)),
    "square": lambda n: n >= 0 and isqrt(n) ** 2 == n,
}


def call(name, first, *others):
    match name:
        case "sum" | "mean" | "min" | "max":
            return summary(name, first)
        case "first" | "last" | "only":
            return search(name, first, others)
        case "all" | "any":
            return (all if name == "all" else any)(truth(item.value) for item in first)
        case "len":
            return len(first)
        case "count":
            return sum(any(same(item.value, wanted) for wanted in others or [True]) for item in first)
        case "abs":
            return None if number(first) is None else abs(number(first))
        case "implies":
            return not truth(first) or truth(others[0])
        case "span":
            return [Item(k) for k in range(int(first), int(others[0]) + 1)]
    return whole(first) is not None and TESTS[name](whole(first))


def value_of(node, names):  # noqa: C901 (the plain twin has one branch for each sort of node)
    def read(part):
        return value_of(part, names)

    match node:
        case ast.Constant(float(value)):
            return Fraction(str(value))
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return names[name]
        case ast.List(items):
            return [Item(read(item)) for item in items]
        case ast.UnaryOp(ast.Not(), operand):
            return not truth(read(operand))
        case ast.UnaryOp(_, operand):
            return arithmetic(ast.Sub(), 0, read(operand))
        case ast.BoolOp(op, parts):
            return (all if isinstance(op, ast.And) else any)(truth(read(part)) for part in parts)
        case ast.BinOp(left, op, right):
            return arithmetic(op, read(left), read(right))
        case ast.Compare(left, ops, others):
            sides = [read(side) for side in (left, *others)]
            return all(map(compare, ops, sides, sides[1:]))
        case ast.Call(ast.Name(name), arguments):
            return call(name, *map(read, arguments))
        case ast.Subscript(_, ast.Slice(lower, upper, step)):
            first, last = int(read(lower)) if lower else 1, int(read(upper)) if upper else len(names["q"])
            return names["q"][first - 1 : last : read(step) if step else 1]
        case ast.Subscript(_, index):
            return names["q"][int(read(index)) - 1].value
    loop = node.generators[0]
    scopes = [({**names, loop.target.id: item.value}, item.position) for item in read(loop.iter)]
    return [Item(value_of(node.elt, s), at) for s, at in scopes if all(truth(value_of(test, s)) for test in loop.ifs)]


def names_of(types, answers):
    """The vocabulary of a sheet whose questions are q1, q2, … Answers are as in JSON."""
    values = [Either(answer) if kind == "either" else answer for kind, answer in zip(types, answers, strict=True)]
    numbered = list(enumerate(answers, 1))
    return {
        **{letter: letter for letter in ascii_uppercase},
        **{f"q{k}": value for k, value in enumerate(values, 1)},
        "true": True,
        "false": False,
        "q": [Item(value, k) for k, value in enumerate(values, 1)],
        "ints": [Item(answer, k) for k, answer in numbered if type(answer) is int],
        "bools": [Item(answer, k) for k, answer in numbered if type(answer) is bool],
    }


@cache
def tree_of(text):
    return ast.parse(text, mode="eval").body


def plainly(text, names):
    return value_of(tree_of(text), names)
