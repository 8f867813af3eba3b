"""How a puzzle from outside gets in: what importers give, and what the review makes of it."""
