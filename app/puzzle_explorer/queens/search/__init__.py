"""Finds a board's solutions, quickly or move by move."""
