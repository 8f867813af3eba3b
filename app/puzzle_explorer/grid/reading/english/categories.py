"""Makes categories of the lists: names, orders, placeholders for unnamed items, and positions where needed."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.english.axes import ladder_of
from puzzle_explorer.grid.reading.english.cues import Cue, cues_in
from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.lists import ItemList
from puzzle_explorer.grid.reading.english.mentions import mentions_in
from puzzle_explorer.grid.reading.english.naming import name_for
from puzzle_explorer.grid.reading.english.setting import SIDES
from puzzle_explorer.grid.reading.english.tokens import Token, stems_of, tokens_of
from puzzle_explorer.grid.reading.english.vocabulary import COMPARATIVES, PLACES, TOPICS, UNITS
from puzzle_explorer.grid.values import offer_values
from puzzle_explorer.language.inflection import singular

_PLACE_NOUNS = (
    "position",
    "house",
    "seat",
    "floor",
    "place",
    "cabin",
    "cottage",
    "room",
    "lane",
    "stall",
    "tent",
    "desk",
)
_IN_A_ROW = ("next_to", "gap", "between", "at_end", "the_end", "opposite_ends", "middle", "from_low", "from_high")


def categories_of(lists: Sequence[ItemList], size: int, renamed: Mapping[str, str]) -> list[Category]:
    """The lists as categories of `size` items. `renamed` gives the user's names for placeholders."""
    categories: list[Category] = []
    for found in lists:
        taken = [category.name for category in categories]
        name = _unused(name_for(found, taken), taken)
        items = (*found.items, *(renamed.get(each, each) for each in placeholders(name, size - len(found.items))))
        items = _on_the_clock(items, found.label)
        ladder = ladder_of(items, name)
        values = offer_values(items) or (ladder[1] if ladder else None)
        if values == tuple(map(Fraction, range(1, size + 1))) or (found.ordered and not values):
            categories.append(Category(name, items, ordered=True))
        else:
            categories.append(Category(name, items, ordered=bool(values), values=values))
    return categories


def _on_the_clock(items: tuple[str, ...], label: str) -> tuple[str, ...]:
    """Times that are written like decimals, as in "leave at 8.15, 8.30 and 9.00", with colons instead."""
    timed = label.endswith(" at") or stems_of(tokens_of(label)) & TOPICS["when"]
    dotted = all(re.fullmatch(r"([01]?\d|2[0-3])\.([0-5]0|15|45)", item) for item in items)
    return tuple(item.replace(".", ":") for item in items) if timed and dotted else items


def placeholders(name: str, count: int) -> list[str]:
    unnamed = f"Unnamed {singular(name.lower())}"
    return [unnamed] if count == 1 else [f"{unnamed} {chr(ord('A') + index)}" for index in range(count)]


def evened(lists: Sequence[ItemList]) -> list[ItemList]:
    """The lists cut to the commonest length. One may be short of items, but one that is too long is a mistake."""
    lengths = [len(each.items) for each in lists]
    fitting = Counter(length for each in lists for length in {len(cut) for cut in each.cuts()})
    size = max(lengths, key=lambda length: (lengths.count(length) + fitting[length], length))
    lists = [each._replace(items=next((c for c in each.cuts() if len(c) == size), each.items)) for each in lists]
    for each in lists:
        if len(each.items) > size:
            raise PuzzleError(
                f"The list “{each.label or each.items[0]}” has {len(each.items)} items, but the others have {size}. "
                "Every list needs the same number, with commas or semicolons between them."
            )
    return lists


def with_positions(categories: Sequence[Category], story: Sequence[str], clues: Sequence[str]) -> list[Category]:
    """The categories, led by one of positions if the text has positions but lists none."""
    lexicon = Lexicon(categories)
    if not _has_positions(" ".join(story).lower(), clues, lexicon):
        return list(categories)
    name = _unused(_place_noun([*clues, *story]), [category.name for category in categories])
    positions = Category(name, tuple(str(number) for number in range(1, lexicon.size + 1)), ordered=True)
    return [positions, *categories]


def _has_positions(story: str, clues: Sequence[str], lexicon: Lexicon) -> bool:
    topics = {topic for axis in lexicon.axes for topic in axis.topics}
    if topics & {"row", "rank", "floor"}:
        return False
    if re.search(r"\b(left to right|side by side|in a (row|line|queue))\b", story):
        return True
    timed = bool(topics & {"when", "duration"})
    measured = any(not axis.topics & {"age", "height"} for axis in lexicon.axes)
    for text in clues:
        tokens = tokens_of(text)
        mentions = mentions_in(tokens, lexicon)
        cues = cues_in(tokens, mentions)
        heads = [COMPARATIVES.get(cue.words("head")) for cue in cues if _could_be_of_places(cue, tokens)]
        in_sequence = any(head and set(head.topics) & {"row", "floor"} for head in heads)
        idle = {cue.start for cue in cues if cue.name == "idle"}
        idle |= {at for slot in mentions for at in range(slot.start, slot.end)}
        pairs = [pair for at, pair in enumerate(pairwise(tokens)) if at not in idle]
        counted = any(
            (a.ordinal and b.stem in PLACES) or (a.stem in PLACES and _numbers(b, a, lexicon)) for a, b in pairs
        )
        ranked = (
            in_sequence
            or any(t.ordinal for at, t in enumerate(tokens) if at not in idle)
            or any(cue.name in _IN_A_ROW for cue in cues)
        )
        if any(cue.name in SIDES for cue in cues) or (not timed and (counted or (ranked and not measured))):
            return True
    return False


def _numbers(token: Token, place: Token, lexicon: Lexicon) -> bool:
    """Whether the word after a place is about its number, which no list has: "cabin 3", "cabin number"."""
    if token.number == 1:
        return True
    unlisted = token.number is not None and token.number <= lexicon.size and token.number not in lexicon.figures
    return (unlisted or token.key == "number") and not lexicon.is_label(place)


def _could_be_of_places(cue: Cue, tokens: Sequence[Token]) -> bool:
    """Whether it compares without a unit, and not births: "born 2 years before" is about ages."""
    lead = tokens[max(0, cue.start - 2) : cue.start]
    return cue.name == "comparative" and not any(each.stem in UNITS or each.stem in TOPICS["birth"] for each in lead)


def _place_noun(sentences: Sequence[str]) -> str:
    """What the text calls a place in the row."""
    text = " ".join(sentences).lower()
    counts = Counter(word.removesuffix("s") for word in re.findall(r"\w+", text))
    return max(_PLACE_NOUNS, key=counts.__getitem__).capitalize()


def _unused(name: str, taken: Sequence[str]) -> str:
    folded = {each.casefold() for each in taken}
    choices = (name if number == 1 else f"{name} {number}" for number in range(1, len(taken) + 2))
    return next(choice for choice in choices if choice.casefold() not in folded)
