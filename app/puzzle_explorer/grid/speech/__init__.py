"""How a grid's items are spoken of. It knows nothing of clues.

A category's own words come first, and `phrases` derives from them those that are missing. The rest are the `usual`
ones of the `phrase_book`, which depend on the puzzle's `setting`. Together they make a `voice` for each category and a
`ruler` for each ordered one. The `speaker` makes clauses of those, each a subject and a `predicate`.
"""
