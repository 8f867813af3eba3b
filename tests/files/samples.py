"""Puzzles that the tests of files, the command line and paper share."""

from importlib.resources import files
from pathlib import Path

from puzzle_explorer.files.reading import from_toml

KINDS = ("grid", "quiz", "queens")


def saved_path(kind):
    """A file as version 1.0 saved it. Every later version must read it, so it is never regenerated."""
    return Path(__file__).with_name("format1") / f"{kind}.toml"


def saved_text(kind):
    return saved_path(kind).read_text("utf-8")


def saved(kind):
    return from_toml(saved_text(kind))


def example_path(name):
    return Path(str(files("puzzle_explorer_data") / "examples" / f"{name}.toml"))


def example(name):
    return from_toml(example_path(name).read_text("utf-8"))


def queens_text(size, more=""):
    return f'format = 1\nkind = "queens"\nsize = {size}\n{more}'


def grid_text(more="", **categories):
    tables = "".join(f"[[category]]\nname = {name!r}\nitems = {list(items)!r}\n" for name, items in categories.items())
    return f'format = 1\nkind = "grid"\n{tables}{more}'


def clues_text(*rules):
    return "".join(f"[[clue]]\nrule = '{rule}'\n" for rule in rules)
