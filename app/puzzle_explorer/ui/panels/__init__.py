"""The parts of a tab that are the same for every kind of puzzle."""
