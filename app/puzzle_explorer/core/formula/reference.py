"""The rule reference, which the formula field shows and the request to a chat assistant quotes."""

from collections.abc import Sequence
from typing import TypeAlias

from puzzle_explorer.core.formula.functions import COMMON
from puzzle_explorer.core.formula.parser import Scope

Entry: TypeAlias = tuple[str, str]
"""How something is written, and what it means."""

_OPERATORS = (
    ("+  -  *  /  //  %  **", "Arithmetic. / is exact, // rounds down, % is the remainder and ** a power."),
    ("==  !=  <  <=  >  >=", "Comparisons. They can be chained: 1 < x < 5."),
    ("and  or  not", "Joining conditions."),
    ("x in c", "x equals an item of the collection."),
    ("[x, y, z]", "A collection."),
    ("(f for x in c if test)", "A collection made from another."),
)


def own_entries(scope: Scope, words: Sequence[Entry]) -> list[Entry]:
    """What one kind of puzzle has: the `words` that are not functions, then its functions."""
    return [*words, *((function.usage, function.meaning) for function in scope.functions.values())]


def common_entries() -> list[Entry]:
    return [*((function.usage, function.meaning) for function in COMMON.values()), *_OPERATORS]
