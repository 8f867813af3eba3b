"""Rules and clashes in words. `first` is the number that the words give to the top row and the left column."""

from functools import partial

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import capital, sentence
from puzzle_explorer.queens.board import Clash
from puzzle_explorer.queens.wording.naming import square_words

RULES = {
    False: "Place one queen in each row and each column, so that no two share a diagonal.",
    True: "Place one queen in each row, each column and each region. No two queens may touch, not even at a corner.",
}
"""By whether the board has regions."""


_SHARED = {"row": "share a row", "column": "share a column", "diagonal": "share a diagonal"}
_SHARED |= {"region": "share a region", "corner": "touch at a corner"}
_COMPARED = {"==": "in", "!=": "not in", "<": "above", ">": "below", "<=": "no lower than", ">=": "no higher than"}


def given_words(fact: Fact, first: int) -> str:
    """A pin or a block, as the list of constraints shows it."""
    square = square_words(fact.cell, first)
    return f"Queen on {square}" if fact.holds else f"{capital(square)} is blocked"


def clash_words(clash: Clash, first: int) -> str:
    one, other = square_words(clash.first, first), square_words(clash.second, first)
    return f"The queens on {one} and {other} {_SHARED[clash.shared]}."


def rule_words(formula: Formula, size: int, first: int) -> str:
    """The rule as a sentence, or as it is written where English would be no clearer."""
    match formula.expression:
        case x.Not(x.And(parts)):
            rows = dict(filter(None, map(_row_given, parts)))
            if sorted(rows) == list(range(size)) and len(parts) == size:
                return f"Not the solution {' '.join(str(rows[column] + first) for column in range(size))}"
    words = _statement(formula.expression, first) or _joined_statements(formula.expression, first)
    return sentence(words) if words else formula.text


def _row_given(node: Expression) -> tuple[int, int] | None:
    match node:
        case x.Compare(x.Call("row", [x.Numeral(int(column))]), "==", x.Numeral(int(row))):
            return column, row
    return None


def _joined_statements(node: Expression, first: int) -> str:
    said = [_statement(part, first) for part in x.children(node)]
    match node:
        case x.And() if all(said):
            return ", and ".join(said)
        case x.Or() if all(said):
            return ", or ".join(said)
        case x.Call("implies") if all(said):
            return f"if {said[0]}, then {said[1]}"
    return ""


def _statement(node: Expression, first: int) -> str:
    queen = partial(_queen_words, first=first)
    match node:
        case x.Call("queen", [x.Numeral(int(row)), x.Numeral(int(column))]):
            return f"a queen stands on {square_words((row, column), first)}"
        case x.Not(x.Call("queen") as inner):
            return _statement(inner, first).replace("a queen", "no queen")
        case x.Call("even" | "odd" as test, [inner]) if queen(inner):
            return f"{queen(inner)} is in an {('even', 'odd')[((test == 'odd') + first) % 2]} row"
        case x.Call("prime", [inner]) if queen(inner) and not first:
            return f"{queen(inner)} is in a prime row"
        case x.Compare(left, relation, x.Numeral(int(row))) if relation in _COMPARED and queen(left):
            return f"{queen(left)} is {_COMPARED[relation]} row {row + first}"
        case x.Compare(left, "<" | ">" as relation, right) if queen(left) and queen(right):
            return f"{queen(left)} is {'higher' if relation == '<' else 'lower'} than {queen(right)}"
    return ""


def _queen_words(node: Expression, first: int) -> str:
    match node:
        case x.Call("row", [x.Numeral(int(column))]):
            return f"the queen of column {column + first}"
    return ""
