"""Learns a puzzle's own words from its story and from the clues that have both a text and a rule.

`excerpts` cuts a clue into the phrases round its items, and `evidence` keeps those that have the right `shapes` and
agree with its rule. `rows` works out what a row is, `places` which way an order runs, and `choosing` picks each
category's words.
"""

from puzzle_explorer.grid.wording.learning.choosing import with_learned_words as with_learned_words
