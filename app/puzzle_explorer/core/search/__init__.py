"""Backtracking for people to watch, on any kind that can be put as choices."""
