"""A model without the user's tries, for whatever is about the puzzle as it was set."""

from typing import TypeVar

from puzzle_explorer.core.model import AnyModel

M = TypeVar("M", bound=AnyModel)


def tries_removed(model: M) -> M:
    tries = {constraint.name for constraint in model.constraints if constraint.trial}
    return type(model)(model.removed(tries)) if tries else model


def tries_off(model: M) -> M:
    """Like `tries_removed`, but each constraint keeps its name."""
    tries = {constraint.name for constraint in model.active if constraint.trial}
    return type(model)(model.switched(tries, False)) if tries else model
