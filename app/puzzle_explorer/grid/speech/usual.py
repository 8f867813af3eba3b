"""How a category is usually spoken of, going by its name and its items: the Dane, the red house, 2 years older."""

import re
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.amounts import even_step
from puzzle_explorer.grid.speech.nouns import has_article, noun_of, several, words_of
from puzzle_explorer.grid.speech.phrase_book import (
    IDENTITY,
    NAME,
    PLACE,
    SCALE,
    UNKNOWN,
    Entry,
    are_of_kind,
    phrase_book,
)
from puzzle_explorer.grid.speech.phrases import extreme
from puzzle_explorer.grid.speech.setting import (
    DWELLINGS,
    Setting,
    has_first_names,
    has_plurals,
    lists_people,
    lists_surnames,
)
from puzzle_explorer.grid.values import Measure, Scale, scale_of
from puzzle_explorer.language.dictionary import can_be, is_known, plain_forms
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.numbers import ordinal_text
from puzzle_explorer.language.words import ARTICLES

_WORN = {"shirt", "hat", "dress", "scarf", "coat", "jacket", "cap", "tie", "jumper", "sweater", "jersey", "skirt"}
_PREPOSITIONS = {Measure.TIME: "at", Measure.DATE: "on", Measure.WEEKDAY: "on"}
_PLACED = {
    "at": ("desk", "table", "stall", "number", "locker", "station"),
    "on": ("day", "shelf", "screen", "track", "plot"),
}
"""The places that one is not "in"."""
_OF_UNCOUNTED_THINGS = ("act", "activity", "category", "topic", "talent", "skill", "department", "name")
FIRST_YEAR = 1000
"""Smaller numbers under the heading Years are more likely to be lengths of time."""
_SAID_OF_A_COLOUR = ("main", "primary", "base", "accent", "dominant")
_NEED_A_UNIT = (" long", " wide", " deep", " tall")
_NEED_NO_NUMBERS = ("row", "floor", "size")


def usual_entries(categories: Sequence[Category], setting: Setting) -> list[Entry]:
    """An entry for each category, with only the slot left to fill in its phrases."""
    anchor = next((category for category in categories if category.scale), None)
    entries = [
        _scale_entry(category, category is anchor, setting) if category.scale else _loose_entry(category, setting)
        for category in categories
    ]
    entries = [_spelt_out(entry, category, setting) for entry, category in zip(entries, categories, strict=True)]
    # Two orders that were compared in the same words would be confused, so they go by their names.
    comparisons = [(entry.more, entry.part) for entry in entries if entry.more and entry.id != "circle"]
    return [
        _spelt_out(_plain_scale(category, setting), category, setting)
        if comparisons.count((entry.more, entry.part)) > 1
        else entry
        for entry, category in zip(entries, categories, strict=True)
    ]


def _spelt_out(entry: Entry, category: Category, setting: Setting) -> Entry:
    scale, noun = scale_of(category.items) if category.scale else None, noun_of(category)
    noun = (
        entry.quantity.replace("{measure}", scale.measure.name.lower() if scale else "").replace("{name}", noun) or noun
    )
    noun = _unnumbered(noun) if entry.id in ("row", "order") else noun
    meanings = {
        "{in}": next((word for word, nouns in _PLACED.items() if noun_of(category).rpartition(" ")[2] in nouns), "in"),
        "{one}": setting.noun,
        "{at}": _PREPOSITIONS.get(scale.measure, "in") if scale else "in",
        "{name}": noun,
        "{names}": several(noun),
        "{item}": _item_frame(category, _unnumbered(noun_of(category)), scale),
        "{counted}": "{}" if scale and scale.unit else f"{{}} {several(noun)}",
    }

    def spelt(phrase: str) -> str:
        return re.sub(r"\{\w+\}", lambda match: meanings[match[0]], phrase)

    keys = ("fact", "row", "part", "spot", "ask", "less", "more", "least", "most", "ends", "direct", "beside")
    return replace(
        entry,
        quantity=noun,
        preposition=meanings["{at}"] if entry.id == "when" else "",
        **{key: spelt(getattr(entry, key)) for key in keys},
    )


def _unnumbered(noun: str) -> str:
    """A second list of positions is headed "Position 2", which must not give "position 2 3"."""
    return re.sub(r" \d+$", "", noun)


def _item_frame(category: Category, noun: str, scale: Scale | None) -> str:
    """The item with its category where it needs that: "house 3", "the top floor"."""
    if any(noun in item.lower() for item in category.items):
        return "{}" if scale and scale.prefix else "the {}"
    if all(item.isdecimal() or len(item) == 1 for item in category.items):
        return f"{noun} {{}}"
    return f"the {{}} {noun}"


# Categories without an order


def _loose_entry(category: Category, setting: Setting) -> Entry:
    if category == setting.names:
        are_common = all(item[0].islower() and not has_article(item) for item in category.items)
        name = "the {}" if are_common and not setting.has_people else "{}"
        if has_plurals(category) and not setting.has_people:
            name = "the {} {one}"
        return Entry(f"is {name}", name, rank=NAME, kind="Name" if setting.has_people else "")
    if setting.has_people and lists_surnames(category):
        return Entry("has the surname {}", "{}", rank=IDENTITY, kind="Name")
    if not setting.has_people and noun_of(category) == "name" and not has_first_names(category):
        return Entry("is {}", "{}", rank=IDENTITY)
    if _lists_deeds(category):
        return Entry("is to {}", part="task" if noun_of(category) == "item" else "{name}", rank=UNKNOWN)
    if not setting.has_people and lists_people(category):
        return Entry("is {}’s", "{}’s {one}", rank=IDENTITY)
    return _nationality(category, setting) or _known(category, setting) or _attribute(category, setting)


def _lists_deeds(category: Category) -> bool:
    """Whether the items say what to do: "slay a troll", "learn Spanish"."""
    items = [item.split() for item in category.items]
    if not all(verb.islower() and plain_forms(verb).get("verb") == verb for verb, *_ in items):
        return False
    return any(
        rest and (rest[0] in ARTICLES or not (can_be(verb, "noun") or can_be(verb, "adj"))) for verb, *rest in items
    )


def _nationality(category: Category, setting: Setting) -> Entry | None:
    words, items = set(words_of(category.name)), category.items
    if not ({"nationality", "nation"} & words or (are_of_kind(items, "Nationality") and "language" not in words)):
        return None
    if are_of_kind(items, "Country"):
        return Entry("is from {}", rank=IDENTITY, kind="Nationality")
    adjectives = sum(item.endswith(("sh", "ch", "ss", "ese")) for item in items)
    has_nouns = any(
        item.lower().endswith(("man", "ard", "ane", "ede", "brit", "finn", "scot", "pole"))
        for item in items
        if item.lower() != "german"
    )
    if adjectives > has_nouns or not setting.has_people:
        return Entry("is {}", "the {} {one}", rank=IDENTITY, kind="Nationality")
    return Entry("is the {}", "the {}", rank=IDENTITY, kind="Nationality")


def _known(category: Category, setting: Setting) -> Entry | None:
    words, items = words_of(category.name), category.items
    entries = [entry for entry in phrase_book().things if entry.suits(setting.has_people)]
    named = next((entry for entry in entries if entry.is_named(words[-2:])), None)
    if {"favourite", "favorite"} & set(words):
        return Entry("likes {}", common=are_of_kind(items, "Colour") or bool(named and are_of_kind(items, named.kind)))
    if _lists_colours(category):
        return _colour(category, setting)
    entry = named or next((entry for entry in entries if are_of_kind(items, entry.kind)), None)
    if entry and entry.kind == "Job" and has_plurals(category):
        return None  # Nobody is "the dishes".
    if entry and entry.fact.endswith(" to {}") and _lists_countable_things(category):
        entry = replace(entry, fact=entry.fact.replace("{}", "the {}"), row=entry.row.replace("{}", "the {}"))
    return entry and _suited(entry, items)


def _lists_colours(category: Category) -> bool:
    """Those of hair and eyes have phrases of their own."""
    words = words_of(category.name)
    is_colour = are_of_kind(category.items, "Colour") or words[-1:] in (["colour"], ["color"])
    return is_colour and {"hair", "eye"}.isdisjoint(words)


def _suited(entry: Entry, items: Sequence[str]) -> Entry:
    """The entry for these items. One with an article of its own makes no "the The Senator owner"."""
    entry = replace(entry, common=entry.common or are_of_kind(items, entry.kind or "Colour"))
    return replace(entry, row="") if any(map(has_article, items)) else entry


def _colour(category: Category, setting: Setting) -> Entry:
    coloured = re.sub(r" ?\bcolou?r\b( of)? ?", "", noun_of(category))
    coloured = "" if coloured in _SAID_OF_A_COLOUR else coloured or setting.home
    thing = f"the {{}} {coloured}"
    if setting.home and coloured == setting.home:
        verb = "lives in" if coloured in DWELLINGS else "has"
        return Entry(f"{verb} {thing}", f"the {{one}} in {thing}", rank=PLACE, common=True, spot=thing)
    if not setting.has_people and coloured in ("", setting.noun):
        return Entry("is {}", "the {} {one}", rank=UNKNOWN, common=True)
    if not coloured:
        return Entry("is {}", part="{name}", rank=UNKNOWN, common=True)
    return Entry(f"{'wears' if coloured in _WORN else 'has'} {thing}", f"the {{one}} with {thing}", common=True)


def _attribute(category: Category, setting: Setting) -> Entry:
    """What is safe for any category: "Ada’s boat is Heron"."""
    items = category.items
    if noun_of(category) == setting.noun and not setting.has_people and _lists_countable_things(category):
        return Entry("is the {}", "the {}", rank=UNKNOWN)
    if all(len(item) == 1 or item.isdecimal() for item in items):
        row = "the {one} with {name} {}"
    elif setting.has_people or any(map(has_article, items)):
        row = ""
    else:
        row = "the {} {one}"
    return Entry("is the {}" if _lists_countable_things(category) else "is {}", row, part="{name}", rank=UNKNOWN)


def _lists_countable_things(category: Category) -> bool:
    """A ride is "the carousel", but a flavour is "mint" and an act "juggling"."""
    items = category.items
    if not set(words_of(category.name)).isdisjoint([*phrase_book().attributes.split(), *_OF_UNCOUNTED_THINGS]):
        return False
    if any(are_of_kind(items, kind) for kind in ("Subject", "Sport", "Food", "Drink", "Colour")):
        return False
    known = [item for item in items if is_known(item.split()[-1])]
    are_nouns = 2 * len(known) > len(items) and all(can_be(item.split()[-1], "noun") for item in known)
    return are_nouns and all(item.islower() and not item.endswith("ing") for item in items)


# Ordered categories


def _scale_entry(category: Category, is_first: bool, setting: Setting) -> Entry:
    scale = scale_of(category.items)
    entry = phrase_book().circle if category.circular else _fitting(category, scale, is_first)
    if entry is None:
        return _plain_scale(category, setting)
    if entry.id == "row" and " numbered " in category.words.more:
        return replace(phrase_book().plain, rank=SCALE, quantity="{name} number", fact=entry.fact, part="")
    if entry.id in ("row", "floor") and not even_step(category.scale or ()):
        # Rooms 114, 124 and 203 do not stand side by side.
        row = "the {one} in {item}" if entry.id == "row" else ""
        return replace(phrase_book().plain, rank=SCALE, quantity="{name} number", row=row)
    if category.words.part and entry.things_verb:
        entry = _of_a_thing(entry)
    elif not (entry.things_only and category.words.part):
        entry = _for_these_rows(entry, setting)
    entry = _for_these_items(entry, category, scale)
    return replace(_as_ranks(entry, category), rank=SCALE)


def _for_these_rows(entry: Entry, setting: Setting) -> Entry:
    """A person has a length and is not long, and a thing costs what a person pays."""
    if setting.has_people and entry.id == "when" and entry.part:
        return replace(entry, row="")
    if setting.has_people:
        return replace(entry, part="{name}", fact="is {}", row="", ask="") if entry.things_only else entry
    if entry.things_verb:
        return replace(_of_a_thing(entry), row="the {} {one}", ask="How much is {}?")
    return replace(entry, row="the {}-year-old {one}") if entry.id == "age" else entry


def _of_a_thing(entry: Entry) -> Entry:
    verb = entry.fact.split()[0]
    fact, less, more = (each.replace(verb, entry.things_verb) for each in (entry.fact, entry.less, entry.more))
    return replace(entry, fact=fact, less=less, more=more, ask="")


def _for_these_items(entry: Entry, category: Category, scale: Scale | None) -> Entry:
    if not scale:
        entry = replace(entry, fact="is {}", row="the {} {one}") if entry.id == "size" and not entry.part else entry
    elif entry.id == "age" and scale.unit:
        entry = replace(entry, fact="is {}", row="the {one} aged {}")
    elif scale.measure in (Measure.WEEKDAY, Measure.MONTH):
        entry = replace(entry, kind="Name")
    elif not scale.unit and entry.fact.endswith(_NEED_A_UNIT) and not _counts_from_one(category):
        entry = _with_a_unit(entry, category.words.unit)
    is_ranked = scale is not None and scale.measure is Measure.RANK
    names_itself = "{item}" in entry.fact and any(noun_of(category) in item.lower() for item in category.items)
    return replace(entry, common=is_ranked or names_itself)


def _with_a_unit(entry: Entry, unit: str) -> Entry:
    """'is 280 pages long' or else 'its length is 280'."""
    if unit:
        return replace(entry, fact=entry.fact.replace("{} ", f"{{}} {several(unit)} "))
    return replace(entry, part="{name}", fact="is {}", less="is {} less than", more="is {} more than")


def _as_ranks(entry: Entry, category: Category) -> Entry:
    """Heights that are listed as 1, 2, 3, without values, are only an order: the shortest, the 2nd shortest."""
    words = category.words
    if not _counts_from_one(category) or len(category.items) < 2 or words.fact or words.row or words.unit or entry.part:
        return entry
    verb, _, least = extreme(entry.less).partition(" the ")
    most = extreme(entry.more).partition(" the ")[2]
    if not (least.isalpha() and most.isalpha()):
        return entry
    between = [f"{ordinal_text(rank)} {least}" for rank in range(2, len(category.items))]
    return replace(entry, fact=f"{verb} the {{}}", row="", ask="", unit="place", labels=(least, *between, most))


def _counts_from_one(category: Category) -> bool:
    return not category.values and category.items == tuple(str(k + 1) for k in range(len(category.items)))


def _fitting(category: Category, scale: Scale | None, is_first: bool) -> Entry | None:
    """The phrase book's entry. None if it has none, or the category's values run against its items."""
    if scale and not _rise_together(scale.values, category.scale or ()):
        return None
    entries = phrase_book().scales
    if _is_compared_by_age(category, scale):
        return _entry_called("age")
    for entry in entries:
        if _fits(entry, words_of(category.name), scale) and _suits_the_values(entry, category, scale):
            return entry if scale or entry.id in _NEED_NO_NUMBERS else None
    if scale and (counted := _what_is_counted(category, scale)):
        return replace(_entry_called("count"), quantity=counted)
    return _entry_called("row") if is_first and _counts_from_one(category) else None


def _entry_called(name: str) -> Entry:
    return next(entry for entry in phrase_book().scales if entry.id == name)


def _is_compared_by_age(category: Category, scale: Scale | None) -> bool:
    """Its own comparison tells, whatever its heading."""
    if not scale or scale.measure is not Measure.NUMBER:
        return False
    return category.words.more.endswith(" older than") or category.words.less.endswith(" younger than")


def _suits_the_values(entry: Entry, category: Category, scale: Scale | None) -> bool:
    """Time slots do not stand in a row, and plain numbers are places in an order only if they count from 1."""
    if entry.id == "when" and entry.measures == "NUMBER":
        return scale is not None and min(scale.values) >= FIRST_YEAR
    if entry.id in ("rank", "order") and entry.measures == "NUMBER":
        return _counts_from_one(category)
    return not (entry.id == "row" and scale and scale.measure in _PREPOSITIONS)


def _what_is_counted(category: Category, scale: Scale) -> str:
    """'eye' for Number of eyes, and 'year' for Years with items such as "10 years"."""
    noun = noun_of(category)
    if scale.measure is not Measure.NUMBER:
        return ""
    if noun.startswith("number of "):
        return singular(noun.removeprefix("number of "))
    return noun if noun == singular(scale.unit) else ""


def _rise_together(first: Sequence[Fraction], second: Sequence[Fraction]) -> bool:
    return sorted(second) == [value for _, value in sorted(zip(first, second, strict=True))]


def _fits(entry: Entry, words: Sequence[str], scale: Scale | None) -> bool:
    if entry.measures and not (scale and scale.measure.name in entry.measures.split()):
        return False
    if entry.units and not (scale and singular(scale.unit) in entry.units.split()):
        return False
    return not entry.names or entry.is_named(words[-2:])


def _plain_scale(category: Category, setting: Setting) -> Entry:
    entry, noun = replace(phrase_book().plain, rank=SCALE), noun_of(category)
    are_figures = all(map(str.isdecimal, category.items))
    if are_figures and not category.values and not noun.endswith("number"):
        return replace(entry, quantity="{name} number")
    is_short = all(len(item.split()) <= 2 for item in category.items)
    return replace(entry, row="the {} {one}") if is_short and not (are_figures or setting.has_people) else entry
