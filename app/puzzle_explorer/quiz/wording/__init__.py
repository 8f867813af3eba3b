"""A quiz in words."""
