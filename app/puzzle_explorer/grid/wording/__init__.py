"""A logic grid in words.

`voices` finds phrases for each category's items and `scales` for its comparisons. `speaker` makes clauses of them,
`rules` words a whole formula, `facts` words what is known, and `reasons` why a clue gives a step.
"""
