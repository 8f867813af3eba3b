"""Counts a grid's solutions without listing them. `counter.py` is the way in."""
