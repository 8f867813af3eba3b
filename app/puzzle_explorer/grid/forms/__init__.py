"""The forms that a grid's clue can take."""
