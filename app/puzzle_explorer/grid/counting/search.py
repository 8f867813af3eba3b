"""Counting by search, for tightly bound grids: branch, propagate, and multiply the parts that come apart."""

from collections.abc import Sequence

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.grid.counting.network import Network, Part
from puzzle_explorer.grid.counting.sweep import Allowance, Subtotal, sweep
from puzzle_explorer.grid.counting.tables import values_in

SWEEP_OF_THE_REST = Allowance(10_000)
FEW_VARIABLES = 12
BRANCHES_PER_SWEEP = 3


class Search:
    """Once its branches are used up, it spends as many again on completing what it has begun."""

    def __init__(self, network: Network, branches: int) -> None:
        self._network, self._left, self._overdraft = network, branches, branches
        self._known: dict[tuple[tuple[int, int], ...], Subtotal] = {}

    def count(self, part: Part, domains: Sequence[int]) -> Task[Subtotal]:
        involved = set(part.variables).union(*(link.scope for link in part.links))
        key = tuple((variable, domains[variable]) for variable in sorted(involved))
        if key not in self._known:
            subtotal = Subtotal(0, exact=False)
            if not part.links or len(part.variables) <= FEW_VARIABLES:
                self._left -= BRANCHES_PER_SWEEP
                subtotal = yield from sweep(self._network, part, domains, SWEEP_OF_THE_REST)
            if part.links and not subtotal.exact:
                subtotal = yield from self._branch(part, domains)
            self._known[key] = subtotal
        return self._known[key]

    def _branch(self, part: Part, domains: Sequence[int]) -> Task[Subtotal]:
        network = self._network
        linked = set(part.variables).intersection(k for link in part.links for k in link.scope)
        variable = min(linked, key=lambda k: domains[k].bit_count() / (network.failures[k] + len(network.watching[k])))
        number, exact = 0, True
        for value in values_in(domains[variable]):
            self._left -= 1
            if self._left < (0 if number else -self._overdraft):
                return Subtotal(number, exact=False)
            narrowed = [*domains[:variable], 1 << value, *domains[variable + 1 :]]
            if (yield from network.propagate(narrowed, [variable])):
                subtotal = Subtotal(1)
                for smaller in network.parts(part, narrowed):
                    if subtotal.number:
                        subtotal = subtotal.times((yield from self.count(smaller, narrowed)))
                number, exact = number + subtotal.number, exact and subtotal.exact
        return Subtotal(number, exact)
