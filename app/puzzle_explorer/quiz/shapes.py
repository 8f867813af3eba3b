"""Shapes of formula that have arguments and words of their own: the commonest letter, and matching neighbours."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression


def tallies_letters(node: Expression) -> bool:
    """Whether the node is how often each letter occurs."""
    match node:
        case x.Each(x.Call("count", [x.Name("q"), x.Name(letter)]), variable, x.Name("letters"), ()):
            return letter == variable
    return False


def extreme_in(node: Expression | None) -> str:
    """The function, max or min, by which the node is how often the commonest or the rarest letter is chosen."""
    match node:
        case x.Call("min" | "max" as name, [among]) if tallies_letters(among):
            return name
    return ""


def is_like_the_next(test: Expression, variable: str) -> bool:
    place, sheet = x.Name(variable), x.Name("q")
    return test == x.compare(x.Pick(sheet, place), "==", x.Pick(sheet, x.arithmetic(place, "+", 1)))


def counts_neighbours(node: Expression | None) -> bool:
    """Whether it counts the answers that are the same as the next."""
    match node:
        case x.Call("count", [x.Each(test, k, _, ())]):
            return is_like_the_next(test, k)
    return False
