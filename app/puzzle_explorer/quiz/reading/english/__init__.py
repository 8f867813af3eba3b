"""One sentence about a quiz's answers, or about knights and knaves, as a formula.

`words` makes leaves of the words, and the chart parser joins them by the rules in `phrases/`. That gives a meaning,
which is a tree with the few extra nodes of `meanings`. `lowering` makes a formula of it for one place on one sheet.
"""
