"""The queens board: squares, dots and the heat map."""
