"""Fills in a template: a formula in which some names are blanks."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression

FIRST, SECOND = x.Name("first argument"), x.Name("second argument")
"""In what fills a blank that the template calls, as in `amount(a, b)`, these stand for the arguments."""


class Several(x.Items):
    """Values that take the place of one blank in a list, or among the arguments of a call."""


def filled(template: Expression, blanks: Mapping[str, Expression]) -> Expression:
    """A blank may be a `for`'s variable too, if it is filled with a name."""

    def fill(node: Expression) -> Expression:
        match node:
            case x.Name(name):
                return blanks.get(name, node)
            case x.Call(name, arguments) if name in blanks:
                return applied(blanks[name], *arguments)
            case x.Call(_, arguments):
                return replace(node, arguments=_spread(arguments))
            case x.Items(items):
                return x.Items(_spread(items))
            case x.Each(_, variable) if isinstance(new := blanks.get(variable), x.Name):
                return replace(node, variable=new.id)
        return node

    return x.rewritten(template, fill)


def applied(function: Expression, *arguments: Expression) -> Expression:
    """The tree with these in place of `FIRST` and `SECOND`."""
    given = dict(zip((FIRST.id, SECOND.id), arguments, strict=False))
    return x.rewritten(function, lambda node: given.get(node.id, node) if isinstance(node, x.Name) else node)


def _spread(parts: Iterable[Expression]) -> tuple[Expression, ...]:
    return tuple(item for part in parts for item in (part.items if isinstance(part, Several) else [part]))
