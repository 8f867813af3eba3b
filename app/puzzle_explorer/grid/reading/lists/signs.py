"""The signs of which list a phrase belongs in: what it is, and what is done with it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzle_explorer.grid.reading.knowledge import KIND_OF_HEADING, KIND_OF_VERB, ROW_NOUNS
from puzzle_explorer.grid.reading.lists.roles import Role, Word
from puzzle_explorer.language.dictionary import plain_forms
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, POSSESSIVES, PREPOSITIONS, deeds_of, stems, word_set


class Sign(NamedTuple):
    """A kind of evidence and what it shows: the verb "drink", the kind "Colour"."""

    kind: str
    what: str = ""


FIRST_NAME, SURNAME = Sign("name", "first"), Sign("name", "last")
BARE_NAME = Sign("bare")  # "Ann"
NAME_WITH_ARTICLE = Sign("article")  # "the Osprey"
STRANGE_NAME = Sign("strange")  # One that is no first name and no known thing.
GIVEN_NAME = Sign("given")  # One that may be a first name.
SOMEWHERE = Sign("place")  # "in Boise"
DEFINITE_THING = Sign("thing")  # "the lamp"
BEING, HAVING, LIKING = Sign("verb", "be"), Sign("verb", "have"), Sign("verb", "like")

_FAMILY_OF_VERB = {
    **dict.fromkeys(stems("has have had own keep belong"), HAVING.what),
    **dict.fromkeys(stems("is are was were be"), BEING.what),
    **dict.fromkeys(stems("like love enjoy prefer fan lover enthusiast"), LIKING.what),
}
_JOINERS = word_set("and or nor")
_BEFORE_AN_OBJECT = _JOINERS | ARTICLES | POSSESSIVES | word_set("not either neither")
_WORDS_TO_A_VERB = 7
_WORDS_TO_AN_EXAMPLE = 5


def signs_around(words: Sequence[Word], phrase: range) -> set[Sign]:
    """What the rest of the sentence shows of the phrase at these places."""
    rest = words[phrase.stop :]
    is_with_others = len(rest) > 1 and rest[0].key == "and" and (rest[1].token.is_count or rest[1].key in POSSESSIVES)
    as_example = {Sign("example")} if is_with_others else _as_example(words[: phrase.start])  # "Jo and four others"
    return (_as_object(words, phrase) or _as_subject(rest)) | as_example


def signs_of_noun(noun: Token) -> set[Sign]:
    """What a noun shows of the word before it: "tea drinker", "red shirt"."""
    if deed := deed_of(noun):
        return {Sign("verb", deed)}
    return set() if noun.stem in ROW_NOUNS else {Sign("noun", in_the_singular(noun.key))}


def deed_of(noun: Token) -> str:
    """The verb in a noun such as "drinker" or "fan", if it has one."""
    for deed in (*deeds_of(noun.key), noun.stem):
        if deed in KIND_OF_VERB or deed in _FAMILY_OF_VERB or deed == "play":
            return _FAMILY_OF_VERB.get(deed, deed)
    return ""


def signs_of_listing(words: Sequence[Word], phrases: Sequence[range], sentence: int) -> list[set[Sign]]:
    """For each phrase, a sign that it shares with those that it is listed with: "tea or coffee"."""
    signs: list[set[Sign]] = [set() for _ in phrases]
    for at, (first, second) in enumerate(pairwise(phrases)):
        between = {word.key for word in words[first.stop : second.start]} - ARTICLES
        if between and between <= _JOINERS | {","}:
            signs[at] = signs[at + 1] = signs[at] or {Sign("listed", f"{sentence} {at}")}
    return signs


def in_the_singular(noun: str) -> str:
    return plain_forms(noun).get("noun", noun)


def _as_object(words: Sequence[Word], phrase: range) -> set[Sign]:
    """The verb and the preposition that the phrase follows, be it alone or as one of a list."""
    preposition, is_listed = "", False
    for word in reversed(words[max(0, phrase.start - _WORDS_TO_A_VERB) : phrase.start]):
        if word.role is Role.VERB:
            return _of_verb(word.token, preposition) | _of_preposition(preposition)
        is_fellow = is_listed and word.role is words[phrase.start].role
        is_listed = is_listed or word.key in _JOINERS
        if word.key in PREPOSITIONS and not preposition:
            preposition = word.key
        elif not is_fellow and word.key not in _BEFORE_AN_OBJECT:
            break
    return _of_preposition(preposition)


def _of_verb(verb: Token, preposition: str) -> set[Sign]:
    if verb.key in AUXILIARIES and verb.key not in _FAMILY_OF_VERB:
        return set()
    return {Sign("verb", f"{_FAMILY_OF_VERB.get(verb.stem, verb.stem)} {preposition}".strip())}


def _of_preposition(word: str) -> set[Sign]:
    if word in ("", "of"):
        return set()
    return {HAVING if word == "with" else Sign("preposition", "to" if word == "for" else word)}


def _as_subject(rest: Sequence[Word]) -> set[Sign]:
    """The verb that the phrase undergoes: "tea is drunk"."""
    following = [word for word in rest[:3] if word.key != "not"]
    if len(following) < 2 or _FAMILY_OF_VERB.get(following[0].key) != BEING.what:
        return set()
    verb = following[1]
    return {Sign("undergoes", verb.token.stem)} if verb.role is Role.VERB and not verb.key.endswith("ing") else set()


def _as_example(lead: Sequence[Word]) -> set[Sign]:
    """The sign of an example, with the noun before its bracket: "a different street (one is Elm Street)"."""
    keys = [word.key for word in lead[-_WORDS_TO_AN_EXAMPLE:]]
    if "including" not in keys and not ("one" in keys and {"is", "was", "("} & set(keys)):
        return set()
    before_bracket = lead[: len(lead) - len(keys) + keys.index("(")] if "(" in keys else []
    nouns = [word.key for word in before_bracket if word.role is Role.NOUN]
    noun = in_the_singular(nouns[-1]) if nouns else ""
    return {Sign("example", noun), *([Sign("kind", KIND_OF_HEADING[noun])] if noun in KIND_OF_HEADING else [])}
