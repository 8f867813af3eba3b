"""Present: the board and one page, filling the screen for a class."""
