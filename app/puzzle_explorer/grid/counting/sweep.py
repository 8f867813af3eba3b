"""Counting by dynamic programming: place one variable at a time, and merge the states that have the same future.

A state is one whole number, with a field for each variable's domain. Placing a variable narrows other fields and
then clears its own, so that states which differ only in their past become equal and their tallies add up.
"""

from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from puzzle_explorer.core.bits import first_bits, union
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.grid.counting.network import Link, Network, Part
from puzzle_explorer.grid.counting.ordering import Planner
from puzzle_explorer.grid.counting.tables import values_in

MOST_WIDE_TESTS = 20_000


class Subtotal(NamedTuple):
    """`number` is the count if `exact`, and else a proved lower bound."""

    number: int
    exact: bool = True

    def times(self, other: "Subtotal") -> "Subtotal":
        if Subtotal(0) in (self, other):
            return Subtotal(0)
        return Subtotal(self.number * other.number, self.exact and other.exact)


class Allowance(NamedTuple):
    """Past `states`, a sweep goes on with the heaviest states only if it `thins`, and else gives up."""

    states: int
    orders: int = 1
    thins: bool = False


class _Tested(NamedTuple):
    """A link of three variables or more, with the masks worked out so far for the contents of its fields."""

    link: Link
    fields: int
    masks: dict[int, int]


class _Sweep:
    def __init__(self, network: Network, part: Part, domains: Sequence[int]) -> None:
        self.network, self.domains = network, domains
        self.full = first_bits(network.size)
        # A spare bit tops each field. Adding a full field carries into it unless the domain is empty.
        self.shift = {variable: index * (network.size + 1) for index, variable in enumerate(part.variables)}
        self.unplaced = set(part.variables)
        self.links = [link for link in part.links if self._fields(link.scope)]
        self.states = {union(domains[k] << shift for k, shift in self.shift.items()): 1}
        self.wide_tests = 0

    def _fields(self, variables: Sequence[int] | set[int]) -> int:
        return union(self.full << self.shift[k] for k in variables if k in self.shift)

    def _domain(self, state: int, variable: int) -> int:
        if variable not in self.shift:
            return self.domains[variable]
        return (state >> self.shift[variable]) & self.full

    def _mask(self, link: Link, state: int) -> int:
        """What the link leaves of any state that agrees with this one on its variables."""
        before = tuple([self._domain(state, variable) for variable in link.scope])
        self.wide_tests += link.condition.is_wide
        after = zip(link.scope, link.narrowed(before), strict=True)
        ruled_out = [(self.full ^ domain) << self.shift[k] for k, domain in after if k in self.shift]
        return ~union(ruled_out)

    def _moves(self, variable: int, simple: Sequence[Link]) -> dict[int, int]:
        """For each value, the mask that places the variable there and applies the links between two variables."""
        own = self.shift[variable]
        rivals = union(1 << self.shift[k] for k in self.network.peers[variable] if k in self.unplaced)
        start = union(self.domains[k] << self.shift[k] for link in simple for k in link.scope if k in self.unplaced)
        moves = {}
        for value in values_in(self.domains[variable]):
            chosen = 1 << value
            lost_by_rivals, lost_by_itself = rivals << value, (self.full ^ chosen) << own
            moves[value] = ~(lost_by_rivals | lost_by_itself)
            for link in simple:
                moves[value] &= self._mask(link, start | (chosen << own))
        return moves

    def _links_of(self, variable: int) -> tuple[list[Link], list[_Tested]]:
        """Those between two variables, and the others."""
        own = [link for link in self.links if variable in link.scope]
        simple = [link for link in own if sum(k in self.shift for k in link.scope) == 2]
        return simple, [_Tested(link, self._fields(link.scope), {}) for link in own if link not in simple]

    def _drop_links_done_by(self, variable: int) -> None:
        """With one variable left, a link has narrowed that to the values that fit, and is done."""
        self.links = [
            link for link in self.links if variable not in link.scope or len(self.unplaced.intersection(link.scope)) > 1
        ]

    def place(self, variable: int, most_states: float) -> Task[bool]:
        """Moves on by one variable. False if there are too many states for that."""
        self.unplaced.remove(variable)
        simple, tested = self._links_of(variable)
        self._drop_links_done_by(variable)
        open_fields = self._fields(self.unplaced)
        spare_bits = (open_fields << 1) & ~open_fields
        kept = open_fields | self._fields({k for link in self.links for k in link.scope})
        moves, shift = self._moves(variable, simple), self.shift[variable]
        following: dict[int, int] = {}
        for state, ways in self.states.items():
            for value in values_in((state >> shift) & self.full):
                new = state & moves[value]
                if tested:
                    new = self._passed_through(tested, new)
                carried = (new & open_fields) + open_fields
                no_domain_is_empty = (carried & spare_bits) == spare_bits
                if no_domain_is_empty:
                    new &= kept
                    following[new] = following.get(new, 0) + ways
            if self.network.should_pause():
                yield None
            if len(following) > most_states or self.wide_tests > MOST_WIDE_TESTS:
                return False
        self.states = following
        return True

    def _passed_through(self, tested: Sequence[_Tested], state: int) -> int:
        for link, fields, masks in tested:
            seen_by_link = state & fields
            if seen_by_link not in masks:
                masks[seen_by_link] = self._mask(link, seen_by_link)
            state &= masks[seen_by_link]
        return state


def sweep(network: Network, part: Part, domains: Sequence[int], allowance: Allowance) -> Task[Subtotal]:
    """The number of ways to complete one independent part."""
    part, seatings = network.without_free(part, domains)
    run, exact = _Sweep(network, part, domains), True
    for variable in (yield from Planner(network, part, domains).best(allowance.orders)):
        if not (yield from run.place(variable, allowance.states * (network.size if allowance.thins else 1))):
            return Subtotal(0, exact=False)
        if len(run.states) > allowance.states:
            heaviest = nlargest(allowance.states, run.states, key=run.states.__getitem__)
            run.states, exact = {state: run.states[state] for state in heaviest}, False
    return Subtotal(seatings * sum(run.states.values()), exact)
