"""A logic grid in sentences, made of what `grid.speech` supplies.

`rules` words a whole formula, `facts` words what is known, and `reasons` why a clue gives a step.
"""
