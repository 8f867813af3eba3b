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
from puzzle_explorer.grid.speech.predicate import predicate_of
from puzzle_explorer.grid.words import Words
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import capital, listed


class Trait(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A category, with a choice of phrases for each of its `Words`. The first of each is the one that is saved."""

    name: str
    items: tuple[str, ...]
    row: tuple[str, ...] = ("",)
    fact: tuple[str, ...] = ("",)
    called: str = ""
    """What the story calls it, if not its name."""

    more: tuple[str, ...] = ("",)
    unit: str = ""
    values: tuple[int, ...] = ()
    is_row: bool = False


class Theme(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`scale` is the ordered category, and `question` ends the story by asking whose is one {item} of it."""

    titles: tuple[str, ...]
    story: str
    noun: str
    names: tuple[str, ...]
    scale: Trait
    category: tuple[Trait, ...]
    question: str = ""


class ThemedGrid(NamedTuple):
    """One grid of a theme, without clues. `traits` has the phrases for each of its categories."""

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


def themed_grid(theme: Theme, size: int, categories: int, random: Random) -> ThemedGrid:
    """The people, the scale and some other categories. The theme's first is always among those, if there is room."""
    scale, (first, *others) = theme.scale, theme.category
    people = Trait(name="Name", items=theme.names)
    chosen = [first, *random.sample(others, len(others))][: categories - 2]
    traits = (scale, people, *chosen) if scale.is_row else (people, *chosen, scale)

    def category_of(trait: Trait) -> Category:
        noun = theme.noun if trait is traits[0] else ""
        words = Words(trait.row[0], trait.fact[0], more=trait.more[0], unit=trait.unit, noun=noun)
        if trait is scale:
            values = tuple(map(Fraction, scale.values[:size])) or None
            return Category(scale.name, scale.items[:size], True, values, words=words)
        return Category(trait.name, tuple(sorted(random.sample(trait.items, size))), words=words)

    nouns = listed((trait.called or trait.name.lower() for trait in chosen), "or")
    have = "had" if predicate_of(scale.fact[0]).is_past else "have"
    distinct = f"No two {have} the same {nouns}. " if chosen else ""
    story = theme.story.format(Count=capital(number_word(size)), size=size, Distinct=distinct)
    grid = Grid(title=random.choice(theme.titles), story=story, categories=tuple(map(category_of, traits)))
    return ThemedGrid(grid, traits)
