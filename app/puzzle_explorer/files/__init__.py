"""Reading, saving and exporting puzzles as text."""
