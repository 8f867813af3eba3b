"""Finds the groups that a clue takes as common knowledge: "a fruit", "the parents", "a month having 30 days"."""

from collections.abc import Iterator, Sequence

from puzzle_explorer.grid.puzzle import Category, Group
from puzzle_explorer.grid.reading.knowledge import CLASSES, in_the_singular, kinds_of
from puzzle_explorer.grid.reading.mentions import Lexicon
from puzzle_explorer.grid.reading.setting.groups import Found
from puzzle_explorer.language.names import usual_gender
from puzzle_explorer.language.tokens import tokens_of

_CHILDREN = {"child": "", "kid": "", "daughter": "woman", "son": "man"}


def known_groups(clues: Sequence[str], story: str, lexicon: Lexicon) -> Iterator[Found]:
    """A word that the story or a heading uses for all of a list ("each has a different fruit") makes no group."""
    said = " ".join(_outside_items(clue, lexicon) for clue in clues)
    headings = _stemmed(" ".join(category.name for category in lexicon.categories))
    for at, category in enumerate(lexicon.categories):
        for name, members in _classes_in(category).items():
            phrase = _stemmed(name)
            is_of_all = phrase in headings or f" differ{phrase}" in _stemmed(story)
            if phrase in said and not is_of_all and 0 < len(members) < len(category.items):
                yield Found(at, Group(name, members))


def _classes_in(category: Category) -> dict[str, tuple[str, ...]]:
    """A class counts only in a list of things that are known, and so known to be in it or not."""
    keys = {item: "-".join(token.key for token in tokens_of(item)) for item in category.items}
    kinds = {item: kinds_of(tokens_of(item)) for item in category.items}
    classes = {
        name: tuple(item for item, key in keys.items() if members & {key, in_the_singular(key), *kinds[item]})
        for name, members in CLASSES.items()
    }
    if parents := classes["parent"]:
        children = [item for item in category.items if item not in parents]
        return {"parent": parents} | {
            name: tuple(item for item in children if not gender or usual_gender(item) == gender)
            for name, gender in _CHILDREN.items()
            if not gender or all(map(usual_gender, children))
        }
    return classes if all(kinds.values()) else {}


def _outside_items(clue: str, lexicon: Lexicon) -> str:
    tokens = tokens_of(clue)
    named = {at for mention in lexicon.mentions(tokens) if not mention.optional for at in mention.places}
    return (
        " " + " ".join("@" if at in named or at - 1 in named else token.stem for at, token in enumerate(tokens)) + " "
    )


def _stemmed(text: str) -> str:
    return " " + " ".join(token.stem for token in tokens_of(text)) + " "
