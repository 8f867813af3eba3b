"""The techniques by which a grid is deduced."""
