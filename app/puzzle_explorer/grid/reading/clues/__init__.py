"""Reads one clue: `syntax` turns its words into trees, `meaning` the trees into rules, `doubts` says what is left."""
