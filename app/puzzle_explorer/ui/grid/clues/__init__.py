"""The ways to make a grid's clue: typed, built, related or generated."""
