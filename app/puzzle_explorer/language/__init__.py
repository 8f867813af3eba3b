"""English, for every reader and every wording. It knows nothing of puzzles."""
