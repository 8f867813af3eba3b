"""Sorts pasted text into its title, story, printed lists and clues."""
