"""The ready questions and their blanks."""
