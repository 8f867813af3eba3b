"""Finds the items that a sentence names, each with what it costs to read the words so."""

from puzzle_explorer.grid.reading.mentions.lexicon import Lexicon
from puzzle_explorer.grid.reading.mentions.mention import GroupMention, Mention

__all__ = ["GroupMention", "Lexicon", "Mention"]
