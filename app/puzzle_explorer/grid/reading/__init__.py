"""Grids from what people paste and type."""
