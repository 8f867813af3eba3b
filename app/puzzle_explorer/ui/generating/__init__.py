"""What the dialogs that make puzzles or clues share: their settings, and a generator with progress and Stop."""
