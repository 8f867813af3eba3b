"""What an exported picture shows, in the words of its file name."""

BLANK, KEY, VIEW = "blank puzzle", "answer key", "current view"
