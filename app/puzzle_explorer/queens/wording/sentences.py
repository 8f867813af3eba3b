"""Squares, rules, clashes and the moves of a search, in words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import capital, listed, sentence
from puzzle_explorer.queens.board import Clash, Line, Square

MOST_SQUARES_NAMED = 3

RULES = {
    False: "Place one queen in each row and each column, so that no two share a diagonal.",
    True: "Place one queen in each row, each column and each region. No two queens may touch, not even at a corner.",
}
"""By whether the board has regions."""


_SHARED = {"row": "share a row", "column": "share a column", "diagonal": "share a diagonal"}
_SHARED |= {"region": "share a region", "corner": "touch at a corner"}
_COMPARED = {"==": "in", "!=": "not in", "<": "above", ">": "below", "<=": "no lower than", ">=": "no higher than"}


def square_words(square: Square) -> str:
    return f"row {square[0]}, column {square[1]}"


def squares_words(squares: Sequence[Square], joiner: str = "and") -> str:
    """A few squares by name, those of one line together, and many by their number."""
    for axis, (shared, other) in enumerate((("row", "column"), ("column", "row"))):
        if 1 < len(squares) <= 2 * MOST_SQUARES_NAMED and len({square[axis] for square in squares}) == 1:
            numbers = listed(sorted(square[1 - axis] for square in squares), joiner)
            return f"{other}{'s' if joiner == 'and' else ''} {numbers} of {shared} {squares[0][axis]}"
    if len(squares) > MOST_SQUARES_NAMED:
        return f"{len(squares)} squares"
    return f" {joiner} ".join(map(square_words, squares)) if len(squares) < 3 else _with_semicolons(squares, joiner)


def _with_semicolons(squares: Sequence[Square], joiner: str) -> str:
    return f"{'; '.join(map(square_words, squares[:-1]))}; {joiner} {square_words(squares[-1])}"


def facts_words(facts: Iterable[Fact]) -> str:
    """Facts as part of a sentence: the queens, then the squares ruled out."""
    squares: dict[bool, list[Square]] = defaultdict(list)
    for fact in facts:
        squares[fact.holds].append(fact.cell)
    queens, empty = squares[True], squares[False]
    parts = [
        queens and f"{'a queen stands' if len(queens) == 1 else 'queens stand'} on {squares_words(queens)}",
        empty and f"{squares_words(empty)} {'is' if len(empty) == 1 else 'are'} ruled out",
    ]
    return ", and ".join(part for part in parts if part)


def lines_words(lines: Sequence[Line]) -> str:
    """'region A', 'rows 2 and 3'. The lines are of one sort."""
    return f"{lines[0].sort}{'s' if len(lines) > 1 else ''} {listed(line.label for line in lines)}"


def given_words(fact: Fact) -> str:
    """A pin or a block, as the list of constraints shows it."""
    square = square_words(fact.cell)
    return f"Queen on {square}" if fact.holds else f"{capital(square)} is blocked"


def clash_words(clash: Clash) -> str:
    return f"The queens on {square_words(clash.first)} and {square_words(clash.second)} {_SHARED[clash.shared]}."


def rule_words(formula: Formula, size: int) -> str:
    """The rule as a sentence, or as it is written where English would be no clearer."""
    match formula.expression:
        case x.Not(x.And(parts)):
            rows = dict(filter(None, map(_row_given, parts)))
            if sorted(rows) == list(range(size)) and len(parts) == size:
                return f"Not the solution {' '.join(str(rows[column]) for column in range(size))}"
    words = _statement(formula.expression) or _joined_statements(formula.expression)
    return sentence(words) if words else formula.text


def _row_given(node: Expression) -> tuple[int, int] | None:
    match node:
        case x.Compare(x.Call("row", [x.Numeral(int(column))]), "==", x.Numeral(int(row))):
            return column, row
    return None


def _joined_statements(node: Expression) -> str:
    said = [_statement(part) for part in x.children(node)]
    match node:
        case x.And() if all(said):
            return ", and ".join(said)
        case x.Or() if all(said):
            return ", or ".join(said)
        case x.Call("implies") if all(said):
            return f"if {said[0]}, then {said[1]}"
    return ""


def _statement(node: Expression) -> str:
    match node:
        case x.Call("queen", [x.Numeral(int(row)), x.Numeral(int(column))]):
            return f"a queen stands on {square_words((row, column))}"
        case x.Not(x.Call("queen") as inner):
            return _statement(inner).replace("a queen", "no queen")
        case x.Call("even" | "odd" | "prime" as test, [inner]) if _queen_words(inner):
            return f"{_queen_words(inner)} is in {'a' if test == 'prime' else 'an'} {test} row"
        case x.Compare(left, relation, x.Numeral(int(row))) if relation in _COMPARED and _queen_words(left):
            return f"{_queen_words(left)} is {_COMPARED[relation]} row {row}"
        case x.Compare(left, "<" | ">" as relation, right) if _queen_words(left) and _queen_words(right):
            return f"{_queen_words(left)} is {'higher' if relation == '<' else 'lower'} than {_queen_words(right)}"
    return ""


def _queen_words(node: Expression) -> str:
    match node:
        case x.Call("row", [x.Numeral(int(column))]):
            return f"the queen of column {column}"
    return ""
