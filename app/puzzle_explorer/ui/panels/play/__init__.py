"""The panel that takes the place of the pages in Play."""
