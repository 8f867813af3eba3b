"""What the rows of a grid are, on which the usual words of every category depend."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.nouns import noun_of, words_of
from puzzle_explorer.grid.speech.phrase_book import are_of_kind, is_person, phrase_book
from puzzle_explorer.grid.speech.predicate import predicate_of
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.words import TITLES

DWELLINGS = ("house", "home", "cottage", "cabin", "hut", "flat", "apartment")
_HOMES = (*DWELLINGS, "tent", "room", "shop", "stall", "door")
_DOERS = ("er", "or", "ant", "ent", "ee", "man", "ian")


@dataclass(frozen=True)
class Setting:
    """`noun` is what a row is, and `home` what they live in, if the rows are homes.

    `names` is the category whose items are the rows' own names, if one is.
    """

    noun: str
    has_people: bool
    home: str = ""
    names: Category | None = None
    is_past: bool = False


def setting_of(categories: Sequence[Category]) -> Setting:
    loose = [category for category in categories if not category.scale]
    orders = [noun_of(category) for category in categories if category.scale]
    home = next((noun for noun in orders if noun in _HOMES), "")
    noun = next(filter(None, (category.words.noun for category in categories)), "")
    setting = _as_called(noun, loose, _says_who(categories)) if noun else _as_listed(loose, home)
    return replace(setting, home=home, is_past=_is_told_in_the_past(categories))


def _as_called(noun: str, loose: Sequence[Category], says_who: bool) -> Setting:
    """For a puzzle that says what its rows are."""
    names = _named_as(noun, loose)
    if is_person(noun) or says_who or (names is not None and _lists_doers(names)):
        return Setting(noun, has_people=True, names=_own_names(noun, loose) or names)
    return Setting(noun, has_people=False, names=names)


def _own_names(noun: str, loose: Sequence[Category]) -> Category | None:
    """The list of the people themselves, and not of their surnames, or of others such as their teachers."""
    lists = [category for category in loose if lists_people(category)]
    return min(lists, key=lambda each: (noun_of(each) not in (noun, "name"), bool(each.words.fact)), default=None)


def _as_listed(loose: Sequence[Category], home: str) -> Setting:
    people = next(filter(lists_people, loose), None)
    if people or any(_is_about_people(category, home) for category in loose):
        return Setting("person", has_people=True, names=people)
    names = _list_of_things(loose)
    noun = noun_of(names) if names else "one"
    return Setting(noun, has_people=is_person(noun) and noun in phrase_book().agents.split(), names=names)


def lists_surnames(category: Category) -> bool:
    return noun_of(category).lower() in ("surname", "last name", "family name")


def has_genders(category: Category) -> bool:
    """Whether its items are grouped as women and men, or the like."""
    return any(is_person(group.name) for group in category.groups)


def lists_people(category: Category) -> bool:
    words = words_of(category.name)
    if words[-1:] == ["name"]:
        return len(words) == 2 or words[0] in ("first", "given", "full") or is_person(words[0])
    if not words or (any(item[0].islower() for item in category.items) and not has_first_names(category)):
        return False
    has_no_heading = words[0] == "item"
    return is_person(words[-1]) or _lists_doers(category) or (has_no_heading and has_first_names(category))


def _lists_doers(category: Category) -> bool:
    """Jugglers or Attendees, if they have people's names. Craters do not."""
    noun = noun_of(category)
    return noun.endswith(_DOERS) and noun not in phrase_book().attributes.split() and has_first_names(category)


def has_first_names(category: Category) -> bool:
    """Or titles, such as Mrs."""
    firsts = [item.split()[0].rstrip(".") for item in category.items]
    return 2 * sum(is_first_name(word) or word.lower() in TITLES for word in firsts) > len(firsts)


def has_plurals(category: Category) -> bool:
    """Such items cannot be the subject of "is"."""
    return any(item.islower() and is_plural(item.split()[-1]) for item in category.items)


def _is_about_people(category: Category, home: str) -> bool:
    if lists_surnames(category):
        return True
    words, items = words_of(category.name), category.items
    if {"nationality", "nation", "favourite", "favorite"} & set(words) or are_of_kind(items, "Nationality"):
        return True
    for entry in phrase_book().things:
        is_telling = bool(home) or entry.kind in ("Job", "Drink") or entry.is_named(["hair", "eye"])
        if is_telling and (entry.is_named(words[-2:]) or (home and are_of_kind(items, entry.kind))):
            return True
    return False


def _says_who(categories: Sequence[Category]) -> bool:
    return any(" who " in category.words.row for category in categories)


def _named_as(noun: str, loose: Sequence[Category]) -> Category | None:
    """The category that lists the rows themselves."""
    bare = [category for category in loose if category.words.row == "{}"]
    alike = [category for category in loose if noun_of(category) in (noun, "name", "title", f"{noun} name")]
    return next(iter(bare + alike), None)


def _list_of_things(loose: Sequence[Category]) -> Category | None:
    """The likeliest category to list the rows themselves. Proper names are likelier than common nouns."""
    book = phrase_book()

    def describes(category: Category) -> bool:
        items = category.items
        if not set(words_of(category.name)).isdisjoint(book.attributes.split()):
            return True
        are_adjectives = are_of_kind(items, "Colour") or not set(items).isdisjoint(book.adjectives.split())
        return are_adjectives or has_plurals(category) or all(len(item) == 1 or item.isdecimal() for item in items)

    lists = [category for category in loose if not describes(category)]
    return min(lists, key=lambda category: category.items[0][0].islower(), default=None)


def _is_told_in_the_past(categories: Sequence[Category]) -> bool:
    """Going by the puzzle's own verbs. "Was built in" is also said of things that still are, so it does not count."""
    said = ((each.words.fact, each.words.more or each.words.less) for each in categories)
    phrases = [phrase for both in said for phrase in both if phrase]
    pasts = [predicate_of(phrase).is_past for phrase in phrases]
    return (
        bool(pasts) and all(pasts) and any(not phrase.startswith("was ") or " {}" in phrase[:10] for phrase in phrases)
    )
