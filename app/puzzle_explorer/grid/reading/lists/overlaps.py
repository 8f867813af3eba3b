"""Tells when candidates are made of the same items."""

from collections.abc import Sequence

from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, shape_of
from puzzle_explorer.grid.reading.lists.naming import kind_of
from puzzle_explorer.grid.values import scale_of


def is_tangled(run: Candidate, runs: Sequence[Candidate]) -> bool:
    """Whether the run is one of many that draw on the same names, as the runs in clues do."""
    items = set(run.items)
    overlapping = [other for other in runs if len(other.items) > 2 and items & set(other.items)]
    sentences = {other.place[0] for other in overlapping if not items >= set(other.items)}
    return len(sentences - {run.place[0]}) > 1


def apart(runs: Sequence[Candidate]) -> list[Candidate]:
    """The runs that share no item with an earlier one."""
    kept: list[Candidate] = []
    for run in runs:
        if not any(run.items_shared_with(other) for other in kept):
            kept.append(run)
    return kept


def repeats(candidate: Candidate, other: Candidate) -> bool:
    """Whether it is the other list again. Mrs. Gray is not gray, nor April the girl April the month."""
    if candidate.place == other.place and candidate.origin is not Origin.GATHERED:
        return True
    if candidate.place[0] == other.place[0] >= 0 and (_are_halves(candidate, other) or _cross(candidate, other)):
        return True
    is_remainder = candidate.origin is Origin.GATHERED and len(candidate.items) < len(other.items)
    if is_remainder and candidate.name == "Name" == other.name:
        return True
    if candidate.origin is Origin.RUN and len({shape_of(tokens) for tokens in candidate.tokens}) > 1:
        return candidate.items_shared_with(other) > 1
    if 2 * candidate.items_shared_with(other) < len(candidate.items):
        return False
    if candidate.origin is not Origin.RUN or other.origin is not Origin.RUN:
        return True
    return _is_said_again(candidate, other)


def _cross(run: Candidate, other: Candidate) -> bool:
    """Whether two runs of one sentence have an item in the very same words."""
    if run.start is None or other.start is None or set(run.items).isdisjoint(other.items):
        return False
    return run.start < other.place[1] and other.start < run.place[1]


def _is_said_again(candidate: Candidate, other: Candidate) -> bool:
    """For two runs that share most of their items."""
    is_same_shape = shape_of(candidate.tokens[0]) == shape_of(other.tokens[0])
    if scale_of(candidate.items) or scale_of(other.items):
        return set(candidate.items) == set(other.items) and candidate.name == other.name
    names = {candidate.name, other.name} - {kind_of(other.items), ""}
    are_of_two_things = len(names) == 2  # The hats and the scarves may come in the same colours.
    return is_same_shape and not (are_of_two_things and shape_of(other.tokens[0]) == "word")


def only_lists(run: Candidate, chosen: Candidate) -> bool:
    """Whether the run gives all of a list, or the part that it grew from."""
    shared = run.items_shared_with(chosen)
    is_seed = chosen.seed is not None and run.place[0] == chosen.place[0]
    return shared == len(run.items) and (shared == len(chosen.items) or is_seed)


def _are_halves(run: Candidate, other: Candidate) -> bool:
    """As in "three songs, F, G and H, and three other songs, J, K and L"."""
    is_named_alike = run.name == other.name != kind_of(run.items) and run.origin is other.origin is Origin.RUN
    return is_named_alike and shape_of(run.tokens[0]) == shape_of(other.tokens[0]) == "letter"
