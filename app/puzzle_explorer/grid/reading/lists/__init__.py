"""Works out a puzzle's lists. Every run of names is a hypothesis, and the set that explains the clues best wins."""
