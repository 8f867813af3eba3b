"""All that a text gives before its clues are parsed: title, story, clues, and categories with orders and groups."""

from puzzle_explorer.grid.reading.setting.gender import gendered
from puzzle_explorer.grid.reading.setting.setting import Setting, settings_of

__all__ = ["Setting", "gendered", "settings_of"]
