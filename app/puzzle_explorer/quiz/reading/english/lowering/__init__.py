"""A meaning as a formula, for one place on one sheet. Each call that `meanings.over` made is an operation here."""
