"""Which format a file needs. It is the lowest that holds the puzzle, so that older releases open all that they can.

The lists here are what format 1 has, and never change. Any kind, key or function beyond them makes a file format 2.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.syntax import one_line, tree_of

_KINDS = {"grid", "quiz", "queens"}
_KEYS = {
    "": "format kind title story source answer_key clue play category question exclusive size queens blocked regions",
    "clue": "text rule enabled trial",
    "play": "active marks cross_out",
    "category": "name items ordered values",
    "question": "id text type answer min max among value options labels exclusive enabled",
}
_FORMULA_KEYS = {"rule", "answer", "value", "options"}
_FUNCTIONS = (
    "implies span len count sum mean min max all any abs even odd prime square "
    "same differ either pairs before apart next_to between at_end value first last only queen row"
)


def format_needed(table: Mapping[str, Any]) -> int:
    """The format of the file that has these keys."""
    if table["kind"] not in _KINDS:
        return 2
    for parent, key, value in _entries(table):
        if key not in _KEYS.get(parent, "").split():
            return 2
        if key in _FORMULA_KEYS and not set(_FUNCTIONS.split()).issuperset(_called_in(value)):
            return 2
    return 1


def _entries(table: Mapping[str, Any], parent: str = "") -> Iterator[tuple[str, str, Any]]:
    """Each key at any depth, with the key of its table and its value."""
    for key, value in table.items():
        yield parent, key, value
        for entry in _as_list(value):
            if isinstance(entry, Mapping):
                yield from _entries(entry, key)


def _called_in(formulas: Any) -> Iterator[str]:
    for formula in _as_list(formulas):
        yield from (node.name for node in x.walk(tree_of(one_line(str(formula)))) if isinstance(node, x.Call))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
