"""Reads one clue: `phrases` and `lattice` prepare its words, `syntax` makes trees of them, and `meaning` rules."""
