"""The settings of new grids, read from the data files in themes/. docs/generating.md describes their keys."""

import tomllib
from fractions import Fraction
from functools import cache
from importlib.resources import files
from random import Random
from typing import NamedTuple

import msgspec

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.grid.puzzle import Category, Grid
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import capital, listed


class Trait(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A category with its phrases, in which {} stands for an item. `says` has a verb, its denial and its object."""

    name: str
    items: tuple[str, ...]
    who: tuple[str, ...]
    says: tuple[tuple[str, str, str], ...]
    noun: str = ""


class Scale(Trait, frozen=True, kw_only=True):
    """The ordered category, in even steps. `gaps` words one step, two steps and so on."""

    gaps: tuple[str, ...]
    clues: dict[str, tuple[str, ...]]
    values: tuple[int, ...] = ()
    is_row: bool = False


class Theme(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    titles: tuple[str, ...]
    story: str
    people: str
    be: str
    names: tuple[str, ...]
    scale: Scale
    category: tuple[Trait, ...]


class Cast(NamedTuple):
    """One grid of a theme, without clues. `traits` has the phrases for each of its categories."""

    theme: Theme
    grid: Grid
    traits: tuple[Trait, ...]


def theme_names() -> list[str]:
    return sorted(entry.name.removesuffix(".toml") for entry in (files("puzzle_explorer_data") / "themes").iterdir())


@cache
def theme_named(name: str) -> Theme:
    if name not in theme_names():
        raise PuzzleError(f"“{name}” is not a theme. The themes are {listed(theme_names())}.")
    text = (files("puzzle_explorer_data") / "themes" / f"{name}.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text), Theme)


def cast(theme: Theme, size: int, categories: int, random: Random) -> Cast:
    """The people, the scale and some other categories. The theme's first is always among those, if there is room."""
    be, scale, (first, *others) = theme.be, theme.scale, theme.category
    people = Trait(name="Name", items=theme.names, who=("{}",), says=((be, f"{be} not", "{}"),))
    chosen = [first, *random.sample(others, len(others))][: categories - 2]
    traits = (scale, people, *chosen) if scale.is_row else (people, *chosen, scale)

    def category_of(trait: Trait) -> Category:
        if trait is scale:
            return Category(scale.name, scale.items[:size], True, tuple(map(Fraction, scale.values[:size])) or None)
        return Category(trait.name, tuple(sorted(random.sample(trait.items, size))))

    nouns = listed((trait.noun or trait.name.lower() for trait in chosen), "or")
    distinct = f"No two {'have' if be == 'is' else 'had'} the same {nouns}. " if chosen else ""
    story = theme.story.format(Count=capital(number_word(size)), size=size, Distinct=distinct)
    grid = Grid(title=random.choice(theme.titles), story=story, categories=tuple(map(category_of, traits)))
    return Cast(theme, grid, traits)
