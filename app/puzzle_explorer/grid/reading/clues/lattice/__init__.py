"""A clue as the clause grammar gets it: its leaves, and what it costs to pass over each word."""
