"""What is left of a puzzle as one rule after another comes in: the falling count, and templates as tables."""

from dataclasses import dataclass
from math import log10
from typing import TypeAlias

from puzzle_explorer.core.phrases import count_words, large_number
from puzzle_explorer.core.results import Count, Name

Table: TypeAlias = list[list[str]]
"""Rows of text under a row of headings."""

SCALE_WORDS = "The bars are not to scale: a little shorter means many times fewer."


@dataclass(frozen=True)
class CountStage:
    """`name` labels the bar, and `lead_in` starts its sentence. `count` is None until it is known."""

    name: str
    lead_in: str
    count: Count | None
    cited: Name | None = None

    @property
    def length(self) -> float:
        """That of its bar, on a scale of powers of ten."""
        return 1 + log10(self.count.number) if self.count and self.count.number else 0

    @property
    def figure(self) -> str:
        if self.count is None:
            return "…"
        return f"{'' if self.count.exact else 'at least '}{large_number(self.count.number)}"


def ways_words(count: Count) -> str:
    if not count.exact:
        return count_words(count, short=True).lower()
    return {0: "no way at all", 1: "just one way"}.get(count.number) or f"{large_number(count.number)} ways"


@dataclass(frozen=True)
class TemplateStage:
    """The first few of the `number` templates that are alive after a clue, and a sentence on how many there are."""

    clue: Name
    number: int
    words: str
    tables: tuple[Table, ...]
