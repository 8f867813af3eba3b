"""The order in which a sweep places variables. It decides how many states there are, so it is chosen with care."""

import random
from collections.abc import Sequence
from math import exp, log

from puzzle_explorer.core.bits import has_several_bits
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.grid.counting.network import Network, Part

NOISE = 0.8
WEIGHT_OF_KEPT_VALUES = 0.6
WEIGHT_OF_PRUNING = 0.5
"""Both are below 1, because values and links depend on each other."""
LARGEST_EXPONENT = 500


class Planner:
    """Greedy orders, judged by a rough model of the logarithm of the number of states.

    States differ in the rows used up in each unfinished category, and in the values of the placed variables that
    still bear on unplaced ones.
    """

    def __init__(self, network: Network, part: Part, domains: Sequence[int]) -> None:
        self._network, self._variables = network, part.variables
        self._breadth = {k: log(domains[k].bit_count()) for k in part.variables}
        self._neighbours: dict[int, set[int]] = {k: set() for k in part.variables}
        self._ties: dict[int, list[tuple[set[int], float]]] = {k: [] for k in part.variables}
        for link in part.links:
            scope = {k for k in link.scope if has_several_bits(domains[k])}
            for variable in scope:
                self._neighbours[variable] |= scope - {variable}
                self._ties[variable].append((scope - {variable}, log(link.condition.tightness)))

    def best(self, attempts: int) -> Task[list[int]]:
        """The most promising of several orders."""
        chance, plans = random.Random(0), []
        for attempt in range(attempts):
            bias = {k: chance.random() * NOISE if attempt else 0.0 for k in self._variables}
            plans.append((yield from self._greedy(bias)))
        return min(plans)[1]

    def _greedy(self, bias: dict[int, float]) -> Task[tuple[float, list[int]]]:
        peers, breadth, neighbours = self._network.peers, self._breadth, self._neighbours
        waiting_for = {k: len(others) for k, others in neighbours.items()}
        members = {row: [k for k in row if k in breadth] for row in {peers[k] for k in breadth}}
        used = dict.fromkeys(members, 0)
        placed: set[int] = set()

        def growth(variable: int) -> float:
            kept = breadth[variable] if waiting_for[variable] else 0.0
            released = sum(breadth[k] for k in neighbours[variable] if waiting_for[k] == 1 and k in placed)
            pruned = sum(tightness for others, tightness in self._ties[variable] if others <= placed)
            remembered = WEIGHT_OF_KEPT_VALUES * (kept - released)
            return remembered + WEIGHT_OF_PRUNING * max(pruned, -breadth[variable]) + crowding(variable)

        def crowding(variable: int) -> float:
            """How the number of ways to use up rows in the variable's category changes."""
            category = peers[variable]
            if not category:
                return 0.0
            done, rows = used[category], min(self._network.size, exp(breadth[variable]) + 1)
            if done + 1 == len(members[category]):
                return -sum(log(max(rows - k, 1) / (k + 1)) for k in range(done) if rows - k > k + 1)
            return log(max(rows - done, 1) / (done + 1))

        scores = {k: growth(k) + bias[k] for k in self._variables}
        order, width, cost = [], 0.0, 0.0
        while scores:
            chosen = min(scores, key=scores.__getitem__)
            order.append(chosen)
            width = max(0.0, width + scores.pop(chosen) - bias[chosen])
            cost += exp(min(width, LARGEST_EXPONENT))
            placed.add(chosen)
            used[peers[chosen]] += 1
            touched = {*members[peers[chosen]], *neighbours[chosen]}
            for other in neighbours[chosen]:
                waiting_for[other] -= 1
                if waiting_for[other] == 1:
                    touched |= neighbours[other]
            scores.update((k, growth(k) + bias[k]) for k in touched - placed)
            if self._network.should_pause():
                yield None
        return cost, order
