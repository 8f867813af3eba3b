"""How much each sign speaks for a candidate's being one of the puzzle's lists. One is taken if its sum is positive.

`tests/benchmarks/list_weights.py` fits them to the stories of the tests.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    printed: float = 6.0
    run: float = -0.5
    range: float = -1.0
    gathered_worth: float = 0.3
    item_mentioned: float = 1.0
    item_half_mentioned: float = -0.2
    none_mentioned: float = -1.5
    item_missing: float = -0.8
    mixed_shapes: float = -2.5
    mixed_but_named: float = 1.5
    of_one_kind: float = 1.0
    on_a_scale: float = 3.0
    set_off: float = 1.0
    announced: float = 1.0
    trimmed: float = -2.0
    loose: float = -1.0
    of_headings: float = -5.0
    in_a_clue: float = -1.5
    grown: float = -0.75

    # These count only in comparing whole sets of lists.
    size_is_stated: float = 3.0
    size_is_largest_stated: float = 2.0
    term_left_out: float = -0.7
    run_left_out: float = -0.6
    each_list: float = -1.0


WEIGHTS = Weights()
