"""How a grid's items are spoken of. It knows nothing of clues.

`voices` finds phrases for each category's items and `scales` for its comparisons, both from the `phrase_book`. The
`speaker` makes clauses of them, each a subject and a `predicate`.
"""
