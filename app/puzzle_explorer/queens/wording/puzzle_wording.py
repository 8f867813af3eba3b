"""One board's rules, facts and squares in words."""

from puzzle_explorer.core.constraint import single_fact
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.wording import Wording
from puzzle_explorer.queens.vocabulary import Queen
from puzzle_explorer.queens.wording.sentences import facts_words, given_words, rule_words, square_words


class QueensWording(Wording):
    def __init__(self, size: int) -> None:
        self._size = size

    def rule(self, formula: Formula) -> str:
        fact = single_fact(formula)
        return given_words(fact) if fact else rule_words(formula, self._size)

    def fact(self, fact: Fact) -> str:
        return facts_words([fact])

    def cell(self, cell: Queen) -> str:
        return square_words(cell)
