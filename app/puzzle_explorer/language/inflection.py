"""Nouns in the singular and the plural. They go by rule, since a puzzle's nouns may be in no dictionary."""

import re

_ENDING_IN_F = ("calf", "dwarf", "elf", "half", "knife", "leaf", "loaf", "scarf", "shelf", "thief", "wife", "wolf")
_NO_PLURALS_OF_MAN = ("abdomen", "amen", "omen", "ramen", "regimen", "specimen", "stamen", "carmen", "yemen")
_SINGULARS = {"people": "person", "children": "child", "men": "man", "women": "woman", "movies": "movie"}
_SINGULARS |= {"heroes": "hero", "teeth": "tooth", "feet": "foot", "geese": "goose", "mice": "mouse"}
_SINGULARS |= {f"{word.removesuffix('e')[:-1]}ves": word for word in _ENDING_IN_F}
_PLURALS = {one: many for many, one in _SINGULARS.items() if many.endswith("s")}


def plural(word: str) -> str:
    """The word with its "s": a noun's plural, or a verb after "she"."""
    if word in _PLURALS:
        return _PLURALS[word]
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")


def singular(noun: str) -> str:
    """'hobby' for 'hobbies'. A noun that does not look plural stays as it is."""
    if noun in _SINGULARS or noun.endswith(("ss", "us", "is", "ics", "species", "series")) or len(noun) < 4:
        return _SINGULARS.get(noun, noun)
    if noun.endswith("men") and noun.lower() not in _NO_PLURALS_OF_MAN:
        return noun.removesuffix("men") + "man"
    return re.sub("(?<=ss|sh|ch)es$|(?<=x)es$|(?<=ato)es$|s$", "", re.sub("(?<=..)ies$", "y", noun))
