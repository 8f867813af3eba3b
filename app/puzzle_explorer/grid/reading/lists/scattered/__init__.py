"""Makes lists of the items that a text does not list, but only names here and there."""
