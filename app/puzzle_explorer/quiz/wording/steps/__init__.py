"""The sentences of a quiz's steps."""
