"""Verbs and nouns in the forms that a grid's sentences need."""

import re
from typing import NamedTuple

_IRREGULAR = {"be": "is", "have": "has", "go": "goes", "was": "was"}
_SINGULARS = {"people": "person", "children": "child", "men": "man", "women": "woman", "movies": "movie"}


class Predicate(NamedTuple):
    """What is said of a subject. `verb` is in its plain form, with any preposition: "be in", and then "house 3"."""

    verb: str
    rest: str = ""

    @property
    def plain(self) -> str:
        return " ".join(f"{self.verb} {self.rest}".split())

    def said(self, holds: bool = True) -> str:
        """'keeps the cat', 'does not keep the cat', 'is not in house 3'."""
        head, space, tail = self.plain.partition(" ")
        if holds:
            return (_IRREGULAR.get(head) or plural(head)) + space + tail
        return f"{_IRREGULAR[head]} not {tail}" if head in ("be", "was") else f"does not {self.plain}"

    def of_both(self) -> str:
        """'both keep the cat', 'are both in house 3'."""
        head, _, tail = self.plain.partition(" ")
        return f"{'are' if head == 'be' else 'were'} both {tail}" if head in ("be", "was") else f"both {self.plain}"

    def denied_again(self) -> str:
        """The denial with all but its verb left understood: 'is not', 'does not'."""
        return " ".join(self.said(False).split()[:2])

    def after(self, modal: str) -> str:
        """'can only keep the cat', 'must have been born in May'."""
        return f"{modal} {re.sub('^was ', 'have been ', self.plain)}"


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")


def singular(noun: str) -> str:
    """'hobby' for 'hobbies'. A noun that does not look plural stays as it is."""
    if noun in _SINGULARS or noun.endswith(("ss", "us", "is", "ics", "species", "series")) or len(noun) < 4:
        return _SINGULARS.get(noun, noun)
    return re.sub("(?<=ss|sh|ch)es$|(?<=x)es$|(?<=ato)es$|s$", "", re.sub("(?<=..)ies$", "y", noun))


def lowered(text: str) -> str:
    """The text without the capital that a heading gives it. "DVD" and "Pall Mall" keep theirs."""
    return text.lower() if len(text) > 1 and text[1:] == text[1:].lower() else text


def words_of(name: str) -> list[str]:
    """The words of a category's name, each also in the singular."""
    return [form for word in re.findall(r"\w+", name.lower()) for form in (word, singular(word))]


def number_word(number: int) -> str:
    words = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[number] if 0 <= number < len(words) else str(number)
