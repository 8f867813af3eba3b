"""The Search page: backtracking on the board and as a tree, for any kind that has a search."""
