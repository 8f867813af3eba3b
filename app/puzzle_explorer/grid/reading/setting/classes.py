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
    stemmed = {clue: _stemmed(clue) for clue in clues}
    headings = _stemmed(" ".join(category.name for category in lexicon.categories))
    for name in (*CLASSES, *_CHILDREN):
        phrase = _stemmed(name)
        is_said = any(phrase in _outside_items(clue, lexicon) for clue in clues if phrase in stemmed[clue])
        if not is_said or phrase in headings or f" differ{phrase}" in _stemmed(story):
            continue
        for at, category in enumerate(lexicon.categories):
            if 0 < len(members := _members(name, category)) < len(category.items):
                yield Found(at, Group(name, members))


def _members(name: str, category: Category) -> tuple[str, ...]:
    """A class counts only in a list of things that are known, and so known to be in it or not."""
    if name in _CHILDREN:
        return _children(_CHILDREN[name], category)
    if name == "parent" and not any(item[0].isupper() or usual_gender(item) for item in category.items):
        return ()
    members = []
    for item in category.items:
        tokens = tokens_of(item)
        key, kinds = "-".join(token.key for token in tokens), kinds_of(tokens)
        if not kinds and name != "parent":
            return ()
        if CLASSES[name] & {key, in_the_singular(key), *kinds}:
            members.append(item)
    return tuple(members)


def _children(gender: str, category: Category) -> tuple[str, ...]:
    """In a family, those of this gender, or of either, who are not its parents."""
    parents = _members("parent", category)
    children = [item for item in category.items if item not in parents]
    if not parents or (gender and not all(map(usual_gender, children))):
        return ()
    return tuple(item for item in children if not gender or usual_gender(item) == gender)


def _outside_items(clue: str, lexicon: Lexicon) -> str:
    tokens = tokens_of(clue)
    named = {at for mention in lexicon.mentions(tokens) if not mention.optional for at in mention.places}
    return (
        " " + " ".join("@" if at in named or at - 1 in named else token.stem for at, token in enumerate(tokens)) + " "
    )


def _stemmed(text: str) -> str:
    return " " + " ".join(token.stem for token in tokens_of(text)) + " "
