"""The building blocks of the window, and its colours."""
