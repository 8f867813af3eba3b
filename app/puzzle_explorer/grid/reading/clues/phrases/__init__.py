"""The phrase grammar, which finds amounts, relations, traits and joints anywhere in a clue."""
