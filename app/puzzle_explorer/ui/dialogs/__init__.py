"""The dialogs that serve every kind of puzzle."""
