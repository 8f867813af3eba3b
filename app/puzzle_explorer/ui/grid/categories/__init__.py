"""The dialog that edits a grid's categories: a `card` for each list, and a page each for `groups` and `words`."""

from puzzle_explorer.ui.grid.categories.dialog import CategoriesDialog as CategoriesDialog
