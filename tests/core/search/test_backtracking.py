import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.formula.evaluation import evaluate
from puzzle_explorer.core.jobs import finish
from puzzle_explorer.core.search.backtracking import Action
from puzzle_explorer.core.search.moment import Moment
from puzzle_explorer.core.search.space import NothingToSearch, Strategy
from puzzle_explorer.core.search.watching import recorded
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.state.search_tree import SearchTree
from tests.core.random_puzzles import CASES
from tests.files.samples import example


def log_of(model, strategy):
    return finish(recorded(finish(kind_of(model).search(model)), strategy))


def positions_of(log, action):
    return [position for position in range(1, log.end + 1) if log.move_at(position).action is action]


@pytest.mark.parametrize("kind", ["grid", "queens"])
@settings(max_examples=30)
@given(data=st.data(), strategy=st.sampled_from(Strategy))
def test_a_search_meets_every_solution_once_and_crosses_out_none(kind, data, strategy):
    case = data.draw(CASES[kind])
    model, solutions = case.model, case.fitting()
    try:
        log = log_of(model, strategy)
    except NothingToSearch:
        assert not solutions
        return
    assume(log.end < 3000)

    def having(facts):
        terms = list(map(model.fact_term, facts))
        return [each for each in solutions if all(evaluate(term, model.valuation(each)) for term in terms)]

    solved = [Moment(log, position) for position in positions_of(log, Action.SOLVE)]
    assert len({frozenset(moment.options) for moment in solved}) == len(solved) == len(solutions)
    assert all(len(having(moment.facts(moment.options, True))) == 1 for moment in solved[:5])
    for position in range(min(log.end + 1, 12)):
        moment = Moment(log, position)
        placed = moment.facts(moment.options, True)
        assert having(placed) == having([*placed, *moment.cross_outs(moment.closed)])
        assert moment.words().endswith(".")


def test_eight_queens_cost_what_the_textbooks_say():
    efforts = [log_of(example("queens-eight"), strategy).effort() for strategy in Strategy]
    assert efforts[0] == (113, 2056, True)
    assert efforts[0].nodes > efforts[1].nodes > efforts[2].nodes


def test_a_dead_end_on_a_grid_cites_the_clue_that_closed_its_last_options():
    log = log_of(example("grid-zebra"), Strategy.FEWEST)
    words = Moment(log, log.next_of(Action.FAIL, 0)).words()
    assert words == "Dead end: no place is left for the red house, given clue 1."


@pytest.mark.parametrize("columns", [3, 12, 400])
def test_a_folded_tree_accounts_for_every_node_and_solution(columns):
    log = log_of(example("queens-eight"), Strategy.FORWARD)
    for position in (*range(0, log.end, 97), log.end):
        move = log.move_at(position)
        for focus in (move.node, move.nodes // 2):
            tree = SearchTree(log, position, focus, columns)
            leaves = [spot for spot in tree.spots if not spot.children]
            assert sum(spot.nodes for spot in leaves) + len(tree.spots) - len(leaves) == move.nodes + 1
            assert sum(spot.solutions for spot in leaves) == move.solutions
            assert [spot.node for spot in tree.path[1:]] == log.path(focus)
            assert [spot.column for spot in leaves] == list(range(tree.columns))
            assert tree.columns <= max(columns, 2 * len(tree.path) + 8)
