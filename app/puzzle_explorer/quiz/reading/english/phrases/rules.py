"""The one grammar that the other files add to, and what its less likely phrases cost."""

from puzzle_explorer.language.grammar import Grammar

GRAMMAR = Grammar()

RIVAL = 0.25
"""A second sense, which is held against the first: see `CLOSE`."""
CLOSE = 0.45
"""A reading that costs no more than this above the best is its rival."""
UNUSUAL = 1.0
"""A phrase that is read so only if nothing plainer fits."""
