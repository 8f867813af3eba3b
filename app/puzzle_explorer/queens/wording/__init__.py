"""A queens board in words."""
