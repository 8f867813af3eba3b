"""Accounts for the words that a reading passes over. Those that it cannot account for are doubts."""

from puzzle_explorer.grid.reading.clues.doubts.doubt import Doubt, span_of
from puzzle_explorer.grid.reading.clues.doubts.leftovers import doubts_about, strange_words

__all__ = ["Doubt", "doubts_about", "span_of", "strange_words"]
