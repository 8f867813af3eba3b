"""The Library: the puzzles that were put away, the puzzles of the day and the examples."""
