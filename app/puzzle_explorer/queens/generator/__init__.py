"""New region puzzles."""
