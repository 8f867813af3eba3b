"""What is said of a subject, with its verb in the forms that a grid's sentences need."""

import re
from typing import NamedTuple

from puzzle_explorer.language.dictionary import inflections, plain_forms
from puzzle_explorer.language.inflection import plural

_PRESENT = {"be": "is", "have": "has"}
MODALS = ("will", "would", "shall", "should", "can", "could", "may", "might", "must")
_PLURAL_AUXILIARIES = {"be": "are", "was": "were", "has": "have"} | {modal: modal for modal in MODALS}
_PLAIN_AUXILIARIES = {"is": "be", "are": "be", "was": "was", "were": "was"} | {modal: modal for modal in MODALS}
SAME_IN_THE_PAST = frozenset({"cost", "read", "put", "set", "hit", "cut", "bet", "beat", "let", "shut", "cast"})


class Predicate(NamedTuple):
    """What is said of a subject. `verb` is in its plain form, with any preposition: "be in", and then "house 3".

    Other tenses have their auxiliary in front: "was born in", "did score", "will deploy to", "has won".
    """

    verb: str
    rest: str = ""

    @property
    def plain(self) -> str:
        return " ".join(f"{self.verb} {self.rest}".split())

    @property
    def is_past(self) -> bool:
        return self.plain.partition(" ")[0] in ("was", "did")

    def said(self, holds: bool = True) -> str:
        """'keeps the cat', 'did not score 50', 'is not in house 3'."""
        head, _, tail = self.plain.partition(" ")
        if head == "did":
            return _inflected(tail, _PAST) if holds else f"did not {tail}"
        if head in _PLURAL_AUXILIARIES:
            return f"{_PRESENT.get(head, head)}{'' if holds else ' not'} {tail}".rstrip()
        return f"{_with_s(head)} {tail}".rstrip() if holds else f"does not {self.plain}"

    def of_several(self, adverb: str = "") -> str:
        """'keep the cat', 'are in house 3'. The adverb goes where "both" would."""
        head, _, tail = self.plain.partition(" ")
        if head in _PLURAL_AUXILIARIES:
            words = [_PLURAL_AUXILIARIES[head], adverb, tail]
        else:
            words = [adverb, self.said() if head == "did" else self.plain]
        return " ".join(filter(None, words))

    def of_both(self) -> str:
        """'both keep the cat', 'are both in house 3'."""
        return self.of_several("both")

    def denied_again(self) -> str:
        """The denial with all but its verb left understood: 'is not', 'does not'."""
        return " ".join(self.said(False).split()[:2])

    def after(self, modal: str) -> str:
        """'can only keep the cat', 'must have been born in May'."""
        head, _, tail = self.plain.partition(" ")
        tenses = {"was": f"have been {tail}", "has": f"have {tail}"} | dict.fromkeys(MODALS, tail)
        if head == "did":
            return f"{modal} have {_inflected(tail, _PARTICIPLE)}"
        return f"{modal} {tenses.get(head, self.plain)}"

    def in_the_past(self) -> "Predicate":
        head, _, tail = self.verb.partition(" ")
        if head == "be":
            return Predicate(f"was {tail}".rstrip(), self.rest)
        return self if head in ("did", *_PLURAL_AUXILIARIES) else Predicate(f"did {self.verb}", self.rest)


_PAST, _PARTICIPLE = range(2)


def _inflected(phrase: str, which: int) -> str:
    verb, space, tail = phrase.partition(" ")
    regular = re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
    return (inflections(verb, "verb") or (regular, regular))[which] + space + tail


def predicate_of(said: str) -> Predicate:
    """The predicate that is said in these words: "keeps the cat", "was built in 1729", "scored 50"."""
    head, _, tail = said.partition(" ")
    following = tail.partition(" ")[0]
    if head in _PLAIN_AUXILIARIES:
        verb = _PLAIN_AUXILIARIES[head]
    elif head == "has":
        verb = "has" if following in ("been", "got") or is_participle(following) else "have"
    elif head.endswith("s") and not head.endswith("ss"):
        verb = _without_s(head)
    else:
        verb = _other_than_present(head)
    return Predicate(f"{verb} {tail}".rstrip())


def _with_s(verb: str) -> str:
    return _PRESENT.get(verb) or (f"{verb}es" if verb.endswith(("go", "do")) else plural(verb))


def _without_s(verb: str) -> str:
    return re.sub("(?<=ss|sh|ch)es$|(?<=[xzo])es$|s$", "", re.sub("(?<=..)ies$", "y", verb))


def _other_than_present(word: str) -> str:
    """A past tense, or else a verb that was typed in its plain form."""
    plain = plain_forms(word).get("verb")
    if plain is None:
        return f"did {word.removesuffix('ed')}" if word.endswith("ed") else word
    return f"did {plain}" if plain != word or word in SAME_IN_THE_PAST else word


def is_participle(word: str) -> bool:
    """'built', 'owned', 'taken'."""
    plain = plain_forms(word).get("verb") if word.isalpha() else None
    return word == "born" or (plain is not None and inflections(plain, "verb")[1:] == (word,) and plain != word)
