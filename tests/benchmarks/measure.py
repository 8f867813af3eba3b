"""What the benchmark modules share. Each has `figures()`, which yields a `Figure` for each thing it measures."""

import statistics
import time
from importlib.resources import files
from typing import NamedTuple

from puzzle_explorer.files.reading import from_toml


class Figure(NamedTuple):
    """`at_most` or `at_least` is the target, in `unit`. `note` gives the peer's own figure, or the spread."""

    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""


def milliseconds(work):
    """The wall time of one call."""
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def median_milliseconds(work, repeats=5):
    return statistics.median(milliseconds(work) for _ in range(repeats))


def example(name):
    """A fresh model of one of the app's examples."""
    return from_toml((files("puzzle_explorer_data") / "examples" / f"{name}.toml").read_text("utf-8"))
