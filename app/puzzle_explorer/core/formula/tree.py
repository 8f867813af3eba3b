"""A formula as a typed tree, and the constructors that build one.

`syntax.tree_of` reads a tree from text, and `printer.text_of` writes it. Trees are equal when they have the same
shape, wherever they stood in a text. Take them apart with `match`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from operator import attrgetter
from typing import Any, Literal, TypeAlias

Operator: TypeAlias = Literal["+", "-", "*", "/", "//", "%", "**"]
Relation: TypeAlias = Literal["==", "!=", "<", "<=", ">", ">=", "in", "not in"]


@dataclass(frozen=True)
class Expression:
    """`span` is where the node starts and ends in the text that it was read from."""

    span: tuple[int, int] = field(default=(0, 0), kw_only=True, compare=False, repr=False)


@dataclass(frozen=True)
class Numeral(Expression):
    """Never negative. A number with a decimal point is a `Fraction`."""

    value: int | Fraction


@dataclass(frozen=True)
class Text(Expression):
    """Something in quotes."""

    value: str


@dataclass(frozen=True)
class Truth(Expression):
    value: bool


@dataclass(frozen=True)
class Name(Expression):
    id: str


@dataclass(frozen=True)
class Items(Expression):
    """`[a, b, c]`."""

    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Not(Expression):
    operand: Expression


@dataclass(frozen=True)
class And(Expression):
    parts: tuple[Expression, ...]


@dataclass(frozen=True)
class Or(Expression):
    parts: tuple[Expression, ...]


@dataclass(frozen=True)
class Signed(Expression):
    sign: Literal["+", "-"]
    operand: Expression


@dataclass(frozen=True)
class Arithmetic(Expression):
    left: Expression
    operator: Operator
    right: Expression


@dataclass(frozen=True)
class Compare(Expression):
    left: Expression
    relation: Relation
    right: Expression


@dataclass(frozen=True)
class Chain(Expression):
    """`a < b <= c`: three or more sides, with a relation between each two."""

    sides: tuple[Expression, ...]
    relations: tuple[Relation, ...]

    @property
    def links(self) -> list[Compare]:
        return [Compare(*link) for link in zip(self.sides, self.relations, self.sides[1:], strict=False)]


@dataclass(frozen=True)
class Call(Expression):
    name: str
    arguments: tuple[Expression, ...]
    keywords: tuple[tuple[str, Expression], ...] = ()

    def keyword(self, word: str) -> Expression | None:
        return dict(self.keywords).get(word)


@dataclass(frozen=True)
class Each(Expression):
    """`(element for variable in source if test …)`."""

    element: Expression
    variable: str
    source: Expression
    tests: tuple[Expression, ...] = ()


@dataclass(frozen=True)
class Pick(Expression):
    """`q[index]`."""

    collection: Expression
    index: Expression


@dataclass(frozen=True)
class Range(Expression):
    """`q[first:last:step]`."""

    collection: Expression
    first: Expression | None = None
    last: Expression | None = None
    step: Expression | None = None


Part: TypeAlias = Expression | bool | int | Fraction | str
"""What the constructors take. A `str` is text in quotes, never a name or a formula."""


def of(part: Part) -> Expression:
    """The tree of a plain value. It reads back the same once it is printed."""
    if isinstance(part, Expression):
        return part
    if isinstance(part, bool):
        return Truth(part)
    if isinstance(part, str):
        return Text(part)
    if part < 0:
        return Signed("-", of(-part))
    if part.denominator == 1:
        return Numeral(int(part))
    if decimal_places(Fraction(part)) is None:
        return Arithmetic(Numeral(part.numerator), "/", Numeral(part.denominator))
    return Numeral(part)


def decimal_places(number: Fraction) -> int | None:
    """How many digits follow the point, or None if they never end."""
    places = range(number.denominator.bit_length())
    return next((count for count in places if 10**count % number.denominator == 0), None)


def call(name: str, /, *arguments: Part, **keywords: Part | None) -> Call:
    """A keyword that is None is left out."""
    given = tuple((word, of(value)) for word, value in keywords.items() if value is not None)
    return Call(name, tuple(map(of, arguments)), given)


def items(parts: Iterable[Part]) -> Items:
    return Items(tuple(map(of, parts)))


def compare(left: Part, relation: Relation, right: Part) -> Compare:
    return Compare(of(left), relation, of(right))


def arithmetic(left: Part, operator: Operator, right: Part) -> Arithmetic:
    return Arithmetic(of(left), operator, of(right))


def not_(condition: Expression) -> Expression:
    """The opposite. Two of them cancel."""
    return condition.operand if isinstance(condition, Not) else Not(condition)


def all_of(conditions: Iterable[Expression]) -> Expression:
    """The conditions joined by "and". One stands for itself, and none for true."""
    return _joined(And, conditions, Truth(True))


def any_of(conditions: Iterable[Expression]) -> Expression:
    """The conditions joined by "or". One stands for itself, and none for false."""
    return _joined(Or, conditions, Truth(False))


def _joined(joint: type[And] | type[Or], conditions: Iterable[Expression], if_none: Expression) -> Expression:
    parts: list[Expression] = []
    for condition in conditions:
        parts += condition.parts if isinstance(condition, And | Or) and type(condition) is joint else [condition]
    if len(parts) > 1:
        return joint(tuple(parts))
    return parts[0] if parts else if_none


def implies(premise: Expression, conclusion: Expression) -> Call:
    return call("implies", premise, conclusion)


def children(node: Expression) -> list[Expression]:
    """The node's own parts, in the order in which they are written."""
    sort: type = type(node)
    return [*_children_of(sort)(node)]


_ChildrenOf: TypeAlias = Callable[[Any], Iterable[Expression]]
_CHILDREN: Mapping[tuple[type, ...], _ChildrenOf] = {
    (And, Or): attrgetter("parts"),
    (Not, Signed): lambda node: (node.operand,),
    (Arithmetic, Compare): attrgetter("left", "right"),
    (Items,): attrgetter("items"),
    (Chain,): attrgetter("sides"),
    (Pick,): attrgetter("collection", "index"),
    (Call,): lambda node: (*node.arguments, *dict(node.keywords).values()),
    (Each,): lambda node: (node.element, node.source, *node.tests),
    (Range,): lambda node: filter(None, (node.collection, node.first, node.last, node.step)),
}


@cache
def _children_of(sort: type) -> _ChildrenOf:
    """Readers walk many trees, and a table is several times as fast as `match`."""
    return next((getter for sorts, getter in _CHILDREN.items() if issubclass(sort, sorts)), lambda leaf: ())


def walk(node: Expression) -> Iterator[Expression]:
    """The node and all that is inside it, in the order in which they are written."""
    waiting = [node]
    while waiting:
        part = waiting.pop()
        yield part
        waiting += reversed(children(part))


def rewritten(node: Expression, change: Callable[[Expression], Expression]) -> Expression:
    """The tree with `change` applied to every node, innermost first."""
    done: dict[int, Expression] = {}

    def new(part: object) -> Any:
        if isinstance(part, tuple):
            return tuple(map(new, part))
        return done[id(part)] if isinstance(part, Expression) else part

    for part in reversed(list(walk(node))):
        rebuilt = part
        for child in children(part):
            if done[id(child)] is not child:
                rebuilt = type(part)(**{name: new(value) for name, value in vars(part).items()})
                break
        done[id(part)] = change(rebuilt)
    return done[id(node)]


def left_chain(node: Arithmetic, operators: Iterable[Operator]) -> tuple[Expression, list[Arithmetic]]:
    """The first operand of `a + b - c + …`, and each operation after it.

    A long sum leans left as deep as it is long, so it is walked with this and not recursed into.
    """
    links, joining = [node], set(operators)
    while isinstance(inner := links[-1].left, Arithmetic) and inner.operator in joining:
        links.append(inner)
    return links[-1].left, links[::-1]
