"""A term as a graph of shared nodes, and the ways to walk it. `terms.py` makes them."""

from collections.abc import Callable, Hashable
from typing import Any, Concatenate, Literal, ParamSpec, TypeAlias, TypeVar, cast

from puzzle_explorer.core.formula.intervals import EITHER, Interval

P = ParamSpec("P")
T = TypeVar("T")

Key: TypeAlias = Any
"""Names a variable: a tuple of a word and whole numbers from 0, never a user's text. A kind's are named tuples."""

Op: TypeAlias = Literal[
    "const", "var", "not", "and", "or", "named", "eq", "le", "ite", "count", "cases", "add", "mul", "div", "mod"
]


class Term:
    """One node. `span` bounds its value (0 and 1 for a truth) and `degree` is its degree as a polynomial."""

    __slots__ = ("args", "degree", "is_truth", "memo", "op", "span", "value")

    def __init__(
        self, op: Op, args: tuple["Term", ...] = (), value: Any = None, span: Interval | None = None, degree: int = 0
    ) -> None:
        self.op, self.args, self.value, self.degree = op, args, value, degree
        self.is_truth = span is None
        self.span = span or EITHER
        self.memo: dict[Hashable, Any] | None = None

    def __repr__(self) -> str:
        return f"{self.op}({', '.join(map(repr, self.args or [self.value]))})"


def remembered(work: Callable[Concatenate[Term, P], T]) -> Callable[Concatenate[Term, P], T]:
    """Keeps each result on its term. A cache would keep dead terms alive, and lengthen the collector's pauses."""

    def recall(term: Term, /, *more: P.args, **named: P.kwargs) -> T:
        memo = term.memo = term.memo or {}
        if (key := (work, *more, *named.items())) not in memo:
            memo[key] = work(term, *more, **named)
        return cast(T, memo[key])

    return recall


def nodes(term: Term) -> list[Term]:
    """Every distinct node, each after its arguments."""
    done: dict[Term, None] = {}
    _visit(term, done)
    return list(done)


def _visit(node: Term, done: dict[Term, None]) -> None:
    for arg in node.args:
        if arg not in done:
            _visit(arg, done)
    done[node] = None


@remembered
def variables(term: Term) -> dict[Key, Term]:
    """The term's variables by key."""
    return {node.value: node for node in nodes(term) if node.op == "var"}


def renamed(term: Term, rename: Callable[[Key], Key]) -> Term:
    """The term over other variables, for solving only: named conditions lose their names."""
    copies: dict[Term, Term] = {}
    for node in nodes(term):
        args = tuple(copies[arg] for arg in node.args)
        if node.op in ("const", "named"):
            copies[node] = args[0] if args else node
        else:
            value = rename(node.value) if node.op == "var" else node.value
            copies[node] = Term(node.op, args, value, None if node.is_truth else node.span, node.degree)
    return copies[term]
