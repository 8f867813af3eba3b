"""Puzzle Explorer. Its public contract is the command line and the file format; no Python name is exported."""

__all__: list[str] = []
