"""One tab: its puzzle, what the engines have found, and what its board shows."""
