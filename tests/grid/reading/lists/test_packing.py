import random
from itertools import product

import pytest

from puzzle_explorer.grid.reading.lists.scattered.packing import Packer

COSTS = [0, 100, 4, 3]


def packer_of(seed):
    """Two lists of three pieces and a stray one, seen through noise."""
    chance = random.Random(seed)
    truth = chance.sample([0, 0, 0, 1, 1, 1, None], 7)
    bonds = [[0.0] * 7 for _ in truth]
    for first in range(7):
        for second in range(first):
            is_alike = truth[first] == truth[second]
            bonds[first][second] = bonds[second][first] = chance.gauss(1.5 if is_alike else -1, 1)
    return Packer([1] * 7, [chance.gauss(-1 if each is None else 2, 1) for each in truth], bonds, COSTS)


def best_of_all(packer):
    def score(places):
        return sum(packer.score(frozenset(at for at, place in enumerate(places) if place == pack)) for pack in (1, 2))

    return max(map(score, product(range(3), repeat=7)))


@pytest.mark.parametrize("seed", range(6))
def test_the_search_finds_what_trying_every_packing_does(seed):
    packer = packer_of(seed)
    assert sum(map(packer.score, packer.packed())) == pytest.approx(best_of_all(packer))


def test_no_rival_is_better_than_the_packing():
    packer = packer_of(0)
    assert min(loss for loss, _ in packer.rivals(packer.packed())) >= 0
