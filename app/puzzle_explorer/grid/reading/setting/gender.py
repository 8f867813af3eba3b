"""Sorts a puzzle's people into women and men, for a clue that needs to know."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from puzzle_explorer.grid.puzzle import Category, Group
from puzzle_explorer.grid.reading.knowledge import GENDER_OF_NOUN
from puzzle_explorer.language.dictionary import is_known
from puzzle_explorer.language.names import is_first_name, usual_gender
from puzzle_explorer.language.tokens import tokens_of
from puzzle_explorer.language.words import word_set

_GENDERS = ("woman", "man")
_OF_OTHERS = re.compile(
    r"\b(?:last|sur|family|pet|dog|cat|horse|boat|town|city|location|place|shop|ship|street|colou?r|month|flower)", re.I
)
_OF_A_GENDER = word_set("woman women girl girls lady ladies sisters man men boy boys gentlemen lads brothers")
_PRONOUNS = {"woman": "she|her|herself", "man": "he|his|himself"}


def gendered(categories: Sequence[Category], sentences: Sequence[str] = ()) -> tuple[Category, ...] | None:
    """The categories, with the groups "woman" and "man" in the one that lists people. None if none does.

    What the text does not state is guessed from first names and from the `sentences`, and marked as a guess. Someone
    whose name gives no clue is in both groups, so that no solution is lost.
    """
    people = next((each for each in categories if _stated(each)), None) or _people(categories)
    if not people:
        return None
    genders = _stated(people) or _of_everyone(people, sentences)
    rest = set(_GENDERS) - set(genders.values())
    guessed = list(people.guessed)
    for item in people.items:
        if item in genders:
            continue
        if _stated(people) and len(rest) == 1:
            genders[item] = min(rest)
        elif not (titled := _by_title(item)):
            genders[item] = _by_pronoun(item, sentences) or _by_name(item)
            guessed.append(item)
        else:
            genders[item] = titled
    groups = [Group(name, tuple(item for item in people.items if genders[item] in (name, ""))) for name in _GENDERS]
    others = [group for group in people.groups if group.name not in _GENDERS]
    sorted_people = replace(people, groups=(*others, *groups), guessed=tuple(dict.fromkeys(guessed)))
    return tuple(sorted_people if each is people else each for each in categories)


def guessed_beside(categories: Sequence[Category]) -> dict[str, str]:
    """Where it is parts or jobs that the text gives to women and men, the usual genders of the people's names."""
    people = _people(categories)
    grouped = [each for each in categories if _stated(each)]
    if not people or not grouped or _names_in(grouped[0]):
        return {}
    return {item: gender for item in people.items if (gender := _by_title(item) or _by_name(item))}


def _stated(category: Category) -> dict[str, str]:
    """Each grouped item's gender, which is empty for one in both groups."""
    genders: dict[str, str] = {}
    for group in category.groups:
        if group.name in _GENDERS:
            for item in group.items:
                genders[item] = "" if item in genders else group.name
    return genders


def _people(categories: Sequence[Category]) -> Category | None:
    """The list of the people whom the rows are. With a list of husbands and one of wives, a row is both."""
    lists = [each for each in categories if not each.ordered and _is_of_people(each)]
    lists = [each for each in lists if not _OF_OTHERS.search(each.name)]
    sure = [each for each in lists if _names_in(each) == len(each.items)]
    genders = [{_by_title(item) or _by_name(item) for item in each.items} - {""} for each in sure]
    if {"woman"} in genders and {"man"} in genders:
        return None
    return max(lists, key=lambda each: ("first" in each.name.lower(), _names_in(each)), default=None)


def _is_of_people(category: Category) -> bool:
    is_said = category.name.lower().removesuffix("s") in ("name", "first name")
    return 2 * _names_in(category) > len(category.items) or (is_said and _names_in(category) > 1)


def _names_in(category: Category) -> int:
    is_careless = not any(item[0].isupper() for item in category.items)
    return sum(
        bool(_by_title(item)) or (_has_a_first_name(item) and (is_careless or item[0].isupper()))
        for item in category.items
    )


def _has_a_first_name(item: str) -> bool:
    """As "Ann Lee" and "Mad Mary" have."""
    first, *rest = item.split()
    return is_first_name(first) or any(usual_gender(word) and not is_known(word) for word in rest[:1])


def _by_title(item: str) -> str:
    """As "Mrs." and "Uncle" show."""
    return next((GENDER_OF_NOUN.get(token.stem, "") for token in tokens_of(item)[:1] if " " in item), "")


def _by_name(item: str) -> str:
    return next((usual_gender(token.key) or "" for token in tokens_of(item) if is_first_name(token.key)), "")


def _by_pronoun(item: str, sentences: Sequence[str]) -> str:
    """As "Chris lost her hat" shows: the name opens a sentence, and a pronoun follows with nobody else between."""
    shown = {
        gender
        for gender, pronouns in _PRONOUNS.items()
        for sentence in sentences
        if re.match(rf"{re.escape(item)},?(?: (?!the |who|one )[a-z'’]+){{1,3}} (?:{pronouns})\b", sentence)
    }
    return shown.pop() if len(shown) == 1 else ""


def _of_everyone(people: Category, sentences: Sequence[str]) -> dict[str, str]:
    """The same gender for all, where the text speaks of "four girls" or "each man" and never of the other."""
    of_all, of_any = set(), set()
    for sentence in sentences:
        for before, token in pairwise(tokens_of(sentence)):
            if token.key in _OF_A_GENDER and (gender := GENDER_OF_NOUN.get(token.stem)):
                of_any.add(gender)
                if before.key == "each" or (before.is_count and before.number == len(people.items)):
                    of_all.add(gender)
    return dict.fromkeys(people.items, of_all.pop()) if len(of_all) == len(of_any) == 1 else {}
