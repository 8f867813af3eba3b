"""The Library's dialog, and the moving of puzzles between it and the tabs."""
