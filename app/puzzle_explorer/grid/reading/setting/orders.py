"""Adds the orders that the clues compare along but no list gives, and bends a row of seats into a circle."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzle_explorer.grid.puzzle import MAX_CATEGORIES, Category
from puzzle_explorer.grid.reading.knowledge import PLACE_NOUNS, ROW_NOUNS, UNLISTED_ORDERS
from puzzle_explorer.grid.reading.mentions import Lexicon
from puzzle_explorer.grid.reading.setting.categories import unused_name
from puzzle_explorer.grid.values import Measure, scale_of
from puzzle_explorer.language.dictionary import is_past
from puzzle_explorer.language.tokens import tokens_of
from puzzle_explorer.language.words import FUNCTION_WORDS, stem

# These are matched against a clue's outline, in which an item is "@" and any other ordinal "nth".
_PLACE = r"(?:house|seat|chair|position|place|room|floor|cabin|lane|stall|tent|desk|locker|slot|spot|number|space)"
_NEAR = r"(?: \S+){0,7}? @"
_SIDEWAYS = re.compile(
    r"\b(?:(?:left|right|east|west) (?:of|end|side|hand)|(?:the|'s|his|her|its|far|immediate|extreme) (?:left|right)"
    r"|leftmost|rightmost|(?:anti|counter)? ?clockwise)\b"
)
_IN_A_ROW = re.compile(
    rf"\b(?:(?:next|adjacent) (?:door )?to{_NEAR}|next to each|beside{_NEAR}|adjacent|side by side|neighbou?rs? of"
    r"|'s neighbou?r|are neighbou?rs|(?:at|on|in) (?:\S+ ){0,3}ends?\b|in the (?:middle|cent(?:er|re))"
    r"|(?:middle|cent(?:er|re)) (?:house|seat|position))|@ .*\bbetween (?:\S+ ){0,6}@"
    r"|\b(?:doors?|seats?|houses?) (?:away|from)"
)
_UPRIGHT = re.compile(rf"@.* (?:above|below|beneath|upstairs|downstairs){_NEAR}|\b(?:top|bottom|ground) floor")
_NUMBERED = re.compile(rf"\bnth {_PLACE}|\b{_PLACE} \d\d?\b|\b(?:higher|lower|odd|even) numbered")
_IN_TURN = re.compile(
    rf"@.* (?:before|after|earlier|later|ahead|behind|in front|prior to|beat\w*|preced\w+|follow(?:s|ed)|sooner){_NEAR}"
    r"|(?<!\bat )\b(?:nth|last)\b(?! (?:name|year|week|night|month|time|\w+day|of all|cousin|grade))"
    r"|\b(?:won(?! (?:a|an|the)? ?@)|winner|consecutive\w*)\b"
)
_STATED_ROW = re.compile(r"\b(?:left to right|side by side|in a (?:single |straight )?(?:row|line|queue))\b", re.I)
_CIRCLE = re.compile(
    r"\b(?:in a (?:circle|ring)|(?:circular|round) (?:\w+ )?table|a?round (?:a|the) (?:\w+ ){0,2}"
    r"(?:table|campfire|circle)|circular|(?:anti-?|counter-?)?clockwise|facing the cent(?:re|er))\b",
    re.IGNORECASE,
)
_PLACE_NAMES = (
    "Position",
    "House",
    "Seat",
    "Floor",
    "Place",
    "Cabin",
    "Cottage",
    "Room",
    "Lane",
    "Stall",
    "Tent",
    "Desk",
)
_CONTEST = re.compile(r"\b(?:race|raced|marathon|finish\w*|won|came (?:in )?(?:first|second|third|last))\b")
_DECIDE_A_CONTEST = ("Score", "Speed")
_MOMENTS = (Measure.TIME, Measure.DATE, Measure.WEEKDAY, Measure.MONTH, Measure.YEAR)


def unlisted_orders(
    categories: Sequence[Category], story: str, clues: Sequence[str], lexicon: Lexicon
) -> list[Category]:
    """Categories of ranks, 1 being the first, leftmost, youngest or least."""
    if not categories:
        return []
    outlines = [_outline(clue, lexicon) for clue in clues]
    if len(categories) > 1:
        outlines = [_without_idle_ordinals(outline, " ".join([story.lower(), *outlines])) for outline in outlines]
    names = list(_measures_lacking(categories, outlines))
    if _lacks_places(categories, story, outlines):
        if _CONTEST.search(" ".join([story, *clues])):
            names = [name for name in names if name not in _DECIDE_A_CONTEST]
        names.insert(0, "Seat" if is_round(story, clues) else _place_name(" ".join([story, *clues])))
    ranks = tuple(str(rank) for rank in range(1, len(categories[0].items) + 1))
    taken = [category.name for category in categories]
    return [Category(unused_name(name, taken), ranks, ordered=True) for name in names[: MAX_CATEGORIES - len(taken)]]


def is_round(story: str, clues: Sequence[str]) -> bool:
    return bool(_CIRCLE.search(story)) or any(re.search("clockwise|round table", clue) for clue in clues)


def with_circle(categories: Sequence[Category]) -> list[Category]:
    """The categories, with the seats among them in a circle."""
    seats = next((each for each in categories if is_of_places(each)), None)
    if not seats or not seats.scale:
        return list(categories)
    clockwise = tuple(item for _, item in sorted(zip(seats.scale, seats.items, strict=True)))
    circle = replace(seats, items=clockwise, values=None, circular=True)
    return [circle if each is seats else each for each in categories]


def is_of_places(category: Category) -> bool:
    """Whether the items are places in a row, a building or a ranking, or are counted from 1 and so could be."""
    scale = scale_of(category.items)
    is_plain = not scale or (scale.measure in (Measure.NUMBER, Measure.RANK) and not scale.unit)
    return _is_named_for_places(category) or (
        category.ordered and not category.values and is_plain and not _measure_of(category)
    )


def _is_named_for_places(category: Category) -> bool:
    scale = scale_of(category.items)
    words = tokens_of(f"{category.name} {scale.prefix} {scale.unit}" if scale else category.name)
    nouns = {word.stem for word in words if not is_past(word.key)}
    is_number = category.name.lower() in ("number", "numbers", "address", "addresses", "seating")
    return category.ordered and (is_number or bool(nouns & PLACE_NOUNS))


def _outline(clue: str, lexicon: Lexicon) -> str:
    tokens = tokens_of(clue)
    keys = ["nth" if token.ordinal else token.key for token in tokens]
    for mention in lexicon.mentions(tokens):
        if mention.cost < 0.5:
            keys[mention.start : mention.end] = ["@", *[""] * (mention.end - mention.start - 1)]
    return " ".join(filter(None, keys))


def _lacks_places(categories: Sequence[Category], story: str, outlines: Sequence[str]) -> bool:
    def said(pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, outlines))

    ordered = [each for each in categories if each.ordered]
    if any(map(is_of_places, ordered)):
        return False
    if said(_SIDEWAYS) or _CIRCLE.search(story):
        return True
    has_moments = any((scale := scale_of(each.items)) and scale.measure in _MOMENTS for each in ordered)
    if has_moments and not _STATED_ROW.search(story):
        return False
    if said(_NUMBERED) or (said(_IN_A_ROW) and (_STATED_ROW.search(story) or all(map(_is_bodily, ordered)))):
        return True
    return all(map(_is_bodily, ordered)) and (said(_IN_TURN) or said(_UPRIGHT) or bool(_STATED_ROW.search(story)))


def _is_bodily(category: Category) -> bool:
    """Whether it is an order along which nobody is "next to" or "first"."""
    return _measure_of(category) in ("Age", "Height", "Weight")


def _measure_of(category: Category) -> str:
    scale = scale_of(category.items)
    words = {token.stem for token in tokens_of(f"{category.name} {scale.unit if scale else ''}")}
    return next((name for name, order in UNLISTED_ORDERS.items() if words & order.nouns), "")


def _may_measure_anything(category: Category) -> bool:
    """Not so if its numbers only tell rows apart, as a "Shirt number" does."""
    is_a_label = category.name.lower().endswith((" number", " numbers"))
    return not (_measure_of(category) or _is_named_for_places(category) or is_a_label)


def _measures_lacking(categories: Sequence[Category], outlines: Sequence[str]) -> Iterator[str]:
    """The measures such as age that clues compare, where no list could be what they mean."""
    ordered = [each for each in categories if each.ordered]
    listed = {_measure_of(each) for each in ordered if not _is_named_for_places(each)}
    if any(map(_may_measure_anything, ordered)):
        return
    listed.discard("")
    claimed: set[str] = set()
    for name, order in UNLISTED_ORDERS.items():
        words = {word for outline in outlines for word in order.words.findall(outline)} - claimed
        is_covered = name in listed or any(order.words.search(word) for word in claimed)
        shared = any(UNLISTED_ORDERS[other].words.search(word) for other in listed for word in words)
        if words and not is_covered and not shared and not (ordered and order.is_vague):
            yield name
        claimed |= words


def _place_name(text: str) -> str:
    """What the text calls a place in the order."""
    counts = Counter(word.removesuffix("s") for word in re.findall(r"\w+", re.sub(r"takes? place", "", text.lower())))
    return max(_PLACE_NAMES, key=lambda name: counts[name.lower()])


def _without_idle_ordinals(outline: str, text: str) -> str:
    """The outline without the "nth" of "at the first rehearsal", whose noun the text never uses again."""
    for noun in re.findall(r"\bthe nth (\w+)", outline):
        is_idle = noun not in FUNCTION_WORDS and stem(noun) not in PLACE_NOUNS | ROW_NOUNS and text.count(noun) == 1
        outline = outline.replace(f"nth {noun}", noun) if is_idle else outline
    return outline
