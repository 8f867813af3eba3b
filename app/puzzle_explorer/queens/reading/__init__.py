"""Boards and placements from what people paste and type."""
