"""One grid's rules, facts and cells in words."""

from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.wording import Wording
from puzzle_explorer.grid.layout import Layout, Pair
from puzzle_explorer.grid.speech.speaker import Speaker, speaker_of
from puzzle_explorer.grid.wording.rules import rule_words
from puzzle_explorer.language.prose import listed


class GridWording(Wording):
    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    @property
    def _say(self) -> Speaker:
        return speaker_of(self._layout)

    def rule(self, formula: Formula) -> str:
        return rule_words(self._say, formula)

    def fact(self, fact: Fact) -> str:
        return self._say.pair(fact.cell.first, fact.cell.second, fact.holds)

    def cell(self, cell: Pair) -> str:
        return listed(map(self._say.spot, self._say.subject_first(*cell)))
