"""The techniques by which a board is deduced."""
