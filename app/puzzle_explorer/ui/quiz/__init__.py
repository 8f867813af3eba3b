"""The quiz tab: the form, and the editor of its questions."""
