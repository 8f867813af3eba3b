"""Where the user stands, in plain objects without Qt: what the board shows, the hint in hand, the step on display."""
