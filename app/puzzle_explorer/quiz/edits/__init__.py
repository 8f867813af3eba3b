"""Changes to a quiz. Each gives a new puzzle."""
