"""The dialog that adds or edits a question."""
