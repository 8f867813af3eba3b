"""The clause grammar, which puts the phrases of a clue together."""
