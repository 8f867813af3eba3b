"""One board's rules, facts and squares in words."""

from puzzle_explorer.core.constraint import single_fact
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.wording import Wording
from puzzle_explorer.queens.board import Board
from puzzle_explorer.queens.vocabulary import Queen
from puzzle_explorer.queens.wording.naming import Naming
from puzzle_explorer.queens.wording.sentences import given_words, rule_words


class QueensWording(Wording):
    def __init__(self, board: Board) -> None:
        self._size, self._first, self.name = board.size, board.first_number, Naming(board)

    def rule(self, formula: Formula) -> str:
        fact = single_fact(formula)
        return given_words(fact, self._first) if fact else rule_words(formula, self._size, self._first)

    def fact(self, fact: Fact) -> str:
        return self.name.facts([fact])

    def cell(self, cell: Queen) -> str:
        return self.name.square(cell)
