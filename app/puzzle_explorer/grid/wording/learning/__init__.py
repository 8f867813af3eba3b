"""Learns a puzzle's own words from its story and from the clues that have both a text and a rule.

`excerpts` cuts a clue into the phrases round its items, `evidence` keeps those that agree with its rule, and `choosing`
picks each category's words from them.
"""

from puzzle_explorer.grid.wording.learning.choosing import with_learned_words as with_learned_words
