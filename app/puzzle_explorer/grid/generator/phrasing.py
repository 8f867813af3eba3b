"""A theme's clues in words. The sentences are the forms' own, and only the voice varies from one to the next."""

from dataclasses import replace
from itertools import cycle
from random import Random

from msgspec import structs

from puzzle_explorer.core.formula.parser import parse
from puzzle_explorer.grid.forms.catalogue import items_in, scope_of
from puzzle_explorer.grid.generator.themes import ThemedGrid
from puzzle_explorer.grid.layout import Layout, layout_of
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.grid.wording.rules import rule_words

_VARIED = ("row", "fact", "more")


class Phraser:
    """Words the clues of one puzzle. Each category's phrases take turns."""

    def __init__(self, themed: ThemedGrid, random: Random) -> None:
        self._layout = layout_of(themed.grid.categories)
        choices = [{key: getattr(trait, key) for key in _VARIED} for trait in themed.traits]
        self._turns = [{key: cycle(random.sample(each[key], len(each[key]))) for key in each} for each in choices]

    def words(self, rule: str) -> str:
        layout = self._layout
        formula, categories = parse(rule, scope_of(layout)), list(layout.categories)
        for index in {layout.anchor, *map(layout.category_of, items_in(formula, layout))}:
            phrases = {key: next(turns) for key, turns in self._turns[index].items()}
            categories[index] = replace(categories[index], words=structs.replace(categories[index].words, **phrases))
        return rule_words(Speaker(Layout(tuple(categories))), formula)
