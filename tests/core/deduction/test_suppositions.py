"""The search for the shortest supposition, against plain propagation over every clause."""

from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.deduction.clauses import propagation
from puzzle_explorer.core.deduction.clauses.network import BROKEN, ClauseSet, Network
from puzzle_explorer.core.deduction.clauses.supposition import shortest
from puzzle_explorer.core.jobs import finish

CELLS = 7
CLAUSE = st.dictionaries(st.integers(0, CELLS - 1), st.integers(0, 1), min_size=2, max_size=4)


def rounds_to_break(clauses, supposed):
    """None if propagation comes to rest."""
    known = {supposed}
    for rounds in range(1, CELLS + 1):
        left = [[k for k in clause if k ^ 1 not in known] for clause in clauses]
        if [] in left or any(k ^ 1 in known for k in known):
            return rounds
        known |= {open_ones[0] for open_ones in left if len(open_ones) == 1}
    return None


@given(st.lists(CLAUSE, min_size=6, max_size=14), st.sampled_from([0, 8, propagation.MOST_FILED]))
def test_a_supposition_is_refuted_just_when_propagation_breaks_and_each_link_follows(drawn, most_filed):
    clauses = [tuple(2 * cell + sign for cell, sign in clause.items()) for clause in drawn]
    network = Network(range(CELLS), lambda fact: ())
    network.add(ClauseSet(clauses))
    with patch.object(propagation, "MOST_FILED", most_filed):
        found = finish(shortest(network, None, range(2 * CELLS)))
    assert bool(found) == any(rounds_to_break(clauses, literal) for literal in range(2 * CELLS))
    if found:
        known = set(found.start)
        for _, (literal, reasons) in found.links:
            assert known.issuperset(reasons)
            assert {literal, *(k ^ 1 for k in reasons)} - {BROKEN} in map(set, clauses)
            known.add(literal)
        assert BROKEN in known


def test_the_search_pauses_before_it_has_tried_a_second_supposition():
    tried = []
    next(shortest(Network(range(CELLS), lambda fact: ()), lambda literal: tried.append(literal) or (), [0, 2, 4]))
    assert tried == [0]
