"""Variables by number, with their conditions: propagation, and the split into independent parts."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import factorial
from time import monotonic
from typing import NamedTuple

from puzzle_explorer.core.bits import first_bits, has_bit, has_several_bits, mask_of, union
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.grid.counting.conditions import (
    Condition,
    Place,
    Variable,
    best_base,
    conditions_of,
    place_definition,
)
from puzzle_explorer.grid.counting.tables import Domains
from puzzle_explorer.grid.layout import Layout

SECONDS_BETWEEN_PAUSES = 0.003
REMEMBERED_NARROWINGS = 2_000


class Link(NamedTuple):
    """A condition on numbered variables."""

    scope: tuple[int, ...]
    narrowed: Callable[[Domains], Domains]
    condition: Condition


class Part(NamedTuple):
    """Open variables that nothing ties to any others, and the links among them."""

    variables: list[int]
    links: list[Link]


class Network:
    def __init__(self, layout: Layout, base: int) -> None:
        self.size = layout.size
        self.domains: list[int] = []
        self.peers: list[range] = []
        """For each variable, those of its category, itself included, which all take different values."""
        self.links: list[Link] = []
        self.watching: list[list[Link]] = []
        self.failures: list[int] = []
        """How often each variable was in a dead end. The search tries the troublesome first."""
        self._layout, self._base = layout, base
        self._numbers: dict[Variable, int] = {}
        self._next_pause = 0.0
        for item in layout.items:
            if layout.category_of(item) != base:
                self._declare(Place(item, base), first_bits(self.size), layout.items_of(len(self.domains) // self.size))

    def _declare(self, variable: Variable, domain: int, peers: range) -> None:
        self._numbers[variable] = len(self.domains)
        self.domains.append(domain)
        self.peers.append(peers)
        self.watching.append([])
        self.failures.append(1)

    def add(self, condition: Condition) -> None:
        for variable, domain in zip(condition.scope, condition.domains, strict=True):
            if variable not in self._numbers:
                self._declare(variable, domain, range(0))
                if isinstance(variable, Place):
                    for tie in place_definition(self._layout, self._base, variable):
                        self.add(tie)
        scope = tuple(self._numbers[variable] for variable in condition.scope)
        link = Link(scope, lru_cache(REMEMBERED_NARROWINGS)(condition.narrowed), condition)
        self.links.append(link)
        for number in scope:
            self.watching[number].append(link)

    def should_pause(self) -> bool:
        if (now := monotonic()) < self._next_pause:
            return False
        self._next_pause = now + SECONDS_BETWEEN_PAUSES
        return True

    def propagate(self, domains: list[int], changed: Iterable[int]) -> Task[bool]:
        """Narrows the domains as far as single links and single categories can. False at a dead end."""
        waiting = set(changed)
        while waiting:
            categories = set()
            while waiting:
                variable = waiting.pop()
                categories.add(self.peers[variable])
                for scope, narrowed, _ in self.watching[variable]:
                    before = tuple([domains[k] for k in scope])
                    after = narrowed(before)
                    if after != before and not self._take(scope, after, domains, waiting):
                        return False
                if self.should_pause():
                    yield None
            for peers in categories:
                if not self._take(peers, _all_different(tuple(domains[peers.start : peers.stop])), domains, waiting):
                    return False
        return True

    def _take(self, scope: Sequence[int], narrowed: Domains, domains: list[int], waiting: set[int]) -> bool:
        if not all(narrowed):
            for variable in scope:
                self.failures[variable] += 1
            return False
        for variable, domain in zip(scope, narrowed, strict=True):
            if domain != domains[variable]:
                domains[variable] = domain
                waiting.add(variable)
        return True

    def parts(self, whole: Part, domains: Sequence[int]) -> list[Part]:
        """What is still open of `whole` after propagation, in independent parts, smallest first."""
        still_open = [variable for variable in whole.variables if has_several_bits(domains[variable])]
        open_mask = mask_of(still_open)
        scopes = [(mask_of(link.scope) & open_mask, link) for link in whole.links]
        ties = [(scope, link) for scope, link in scopes if has_several_bits(scope)]
        rivals = [
            mask_of(k for k in peers if domains[k] & rows)
            for peers in {self.peers[variable] for variable in still_open}
            for rows in _joined(domains[k] for k in peers if has_bit(open_mask, k))
        ]
        groups = _joined([*rivals, *(scope for scope, _ in ties), *(1 << variable for variable in still_open)])
        return [
            Part([k for k in still_open if has_bit(group, k)], [link for scope, link in ties if scope & group])
            for group in sorted(groups, key=int.bit_count)
        ]

    def without_free(self, part: Part, domains: Sequence[int]) -> tuple[Part, int]:
        """The part less the items that fit whatever rows the others leave, and the number of ways to seat those."""
        linked = {variable for link in part.links for variable in link.scope}
        kept, seatings = set(part.variables), 1
        for peers in {self.peers[variable] for variable in part.variables}:
            members = [k for k in peers if k in kept]
            rows = union(domains[k] for k in members)
            free = [k for k in members if domains[k] == rows and k not in linked]
            seatings *= factorial(len(free)) if len(members) == rows.bit_count() else 0
            kept.difference_update(free)
        return Part(sorted(kept), part.links), seatings


def _joined(masks: Iterable[int]) -> list[int]:
    """The masks, with those that overlap merged."""
    groups: list[int] = []
    for mask in masks:
        if not any(mask & group == mask for group in groups):
            merged = mask | union(group for group in groups if group & mask)
            groups = [*(group for group in groups if not group & mask), merged]
    return groups


@lru_cache(maxsize=4096)
def _all_different(domains: Domains) -> Domains:
    """k items with the same k rows use them up, and a row that only one item fits is that item's."""
    left = list(domains)
    for rows in set(domains):
        sharing = domains.count(rows)
        if sharing > rows.bit_count():
            return (0,) * len(left)
        if sharing == rows.bit_count():
            left = [new if old == rows else new & ~rows for new, old in zip(left, domains, strict=True)]
    once = twice = 0
    for domain in left:
        twice |= once & domain
        once |= domain
    own = [domain & ~twice for domain in left]
    if once.bit_count() < len(left) or any(map(has_several_bits, own)):
        return (0,) * len(left)
    return tuple(only or domain for only, domain in zip(own, left, strict=True))


def network_of(layout: Layout, rules: Sequence[Term]) -> Task[Network | None]:
    """The rules as a propagated network; None if that already shows that there is no solution."""
    base = best_base(layout, rules)
    network = Network(layout, base)
    for rule in rules:
        for condition in conditions_of(layout, base, rule):
            if not condition.tightness:
                return None
            network.add(condition)
        if network.should_pause():
            yield None
    return network if (yield from network.propagate(network.domains, range(len(network.domains)))) else None
