"""A grid's findings as steps, in the puzzle's own words."""
