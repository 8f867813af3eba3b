"""The top of a tab: the verdict, what is wrong with the puzzle, and the remedies."""
