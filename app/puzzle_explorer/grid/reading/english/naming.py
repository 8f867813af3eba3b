"""Finds a short name for a list, from its label or else from its items."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from puzzle_explorer.grid.reading.english.lists import QUOTES, ItemList
from puzzle_explorer.grid.reading.english.tokens import Token, tokens_of, written
from puzzle_explorer.grid.reading.english.vocabulary import (
    AUXILIARIES,
    DETERMINERS,
    FUNCTION_WORDS,
    KIND_OF_THING,
    PLACES,
    PREPOSITIONS,
    PRONOUNS,
)
from puzzle_explorer.grid.values import CARDINALS, Measure, scale_of
from puzzle_explorer.language.prose import capital

_PLACE_TITLES = {"from": "Origin", "to": "Destination", "in": "Location"}


def name_for(found: ItemList, taken: Sequence[str] = ()) -> str:
    """The name of its category: "Everyone has a different hair colour" gives "Hair colour"."""
    tokens = [token for token in tokens_of(found.label) if token.key != ","]
    is_sentence = (
        len(tokens) > 3
        or (len(tokens) > 1 and tokens[0].key in CARDINALS)
        or any(token.key in AUXILIARIES | DETERMINERS | PRONOUNS for token in tokens)
    )
    is_sentence = is_sentence or any(token.key in PREPOSITIONS for token in (*tokens[:1], *tokens[-1:]))
    is_sentence = is_sentence or found.label.startswith("and ")
    label = _noun_of(tokens, found.items) if is_sentence else found.label
    label = "" if capital(label) in taken and _kind_of(found.items) not in ("", "Name") else label
    name = (
        label.removesuffix(f"({len(found.items)})").replace(":", " ").strip(" ,(-–—" + QUOTES)
        or _kind_of(found.items)
        or "List"
    )
    return name.capitalize() if name.isupper() and len(name) > 3 else capital(name)


def _noun_of(tokens: Sequence[Token], items: Sequence[str]) -> str:
    """The words of a sentence that say what its list is of."""
    kind = _kind_of(items)
    counted = [noun for count, noun in pairwise(tokens) if count.number == len(items) and _could_name(noun)]
    runs = [list(run) for naming, run in groupby(tokens, _could_name) if naming]
    # "At the party were Ann, Bo and Cy" says where they are, and not what.
    telling = [run for run in runs if _says_what(run) and not re.search(r"\b(in|at) (an?|the|their) $", _lead(run))]
    if kind == "Name" and not any(token.stem.endswith("name") for token in tokens) and counted:
        return counted[0].text
    if kind in ("Name", "City") and (title := _PLACE_TITLES.get(tokens[-1].key)):
        return title

    if tokens[-1].key == "numbered":
        return next((token.text for token in reversed(tokens) if token.stem in PLACES), "Place")
    if kind == "Name" and tokens[0].key in PREPOSITIONS:  # "At lunch, Ann, Bo and Cy…"
        return kind
    if telling and _lead(telling[-1]).endswith("they "):  # Only a verb follows "they".
        return kind or written(telling[-1])
    return written(telling[-1]) if telling else kind or written(runs[-1] if runs else [])


def _lead(words: Sequence[Token]) -> str:
    return words[0].source[: words[0].start].lower()


def _says_what(words: Sequence[Token]) -> bool:
    return any(word.stem not in PLACES and word.key not in ("person", "people") for word in words)


def _could_name(token: Token) -> bool:
    return token.number is None and token.key not in FUNCTION_WORDS and not token.is_verb and token.key != "."


def _kind_of(items: Sequence[str]) -> str:
    """What general knowledge says that most of the items are, if anything."""
    if scale := scale_of(items):
        return {Measure.MONEY: "Price", Measure.WEEKDAY: "Day"}.get(scale.measure, scale.measure.name.capitalize())
    kinds = Counter(KIND_OF_THING.get(" ".join(token.stem for token in tokens_of(item)), "") for item in items)
    kind, count = kinds.most_common(1)[0]
    return kind if kind and 2 * count > len(items) else "Name" if all(item.istitle() for item in items) else ""
