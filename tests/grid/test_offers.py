from dataclasses import replace
from itertools import islice

from hypothesis import given

from puzzle_explorer.core.jobs import Cancel, events, finish
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.solver.offers import offers
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.grid.model import GridModel
from tests.grid.random_grids import grids
from tests.grid.samples import STREET, grid


@given(grids())
def test_every_candidate_tells_the_two_solutions_apart(model):
    found = list(islice(events(model.solutions(Cancel())), 2))
    if len(found) == 2:
        terms = [model.parse(rule).term for rule in model.offers(*found)]
        assert terms
        assert all(model.holds(term, found[0]) and not model.holds(term, found[1]) for term in terms)


def test_the_offers_vary_and_each_makes_the_puzzle_unique():
    model = grid(STREET[:3], 'same("Dane", "1", "Red")', 'same("Swede", "2", "Green")', 'same("German", "Blue")')
    wanted = finish(verdict(model, Cancel())).solutions[0]
    rules = [rule for (rule,) in events(offers(model, wanted, Cancel()))]
    assert len({rule.partition("(")[0] for rule in rules}) >= 4
    for rule in rules:
        fuller = GridModel(replace(model.puzzle, clues=(*model.puzzle.clues, Clue(rule=rule))))
        assert finish(verdict(fuller, Cancel())).solutions == (wanted,)
