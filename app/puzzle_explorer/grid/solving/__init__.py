"""Solves most grids far sooner than z3 can load them, by search with propagation. `solving.py` is the way in."""
