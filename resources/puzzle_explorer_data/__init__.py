"""Examples, icons, themes and word lists."""
