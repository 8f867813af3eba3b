"""Counts a board's solutions. `counter.py` is the way in."""
