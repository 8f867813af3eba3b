"""A booklet of puzzles: what it holds, its pages, and the dialogs that put it together."""
