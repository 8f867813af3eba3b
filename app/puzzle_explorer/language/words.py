"""The small words of English by class, and the stems of the others."""

import re
from functools import lru_cache

from puzzle_explorer.language.dictionary import plain_forms


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = word_set("the a an")
DETERMINERS = ARTICLES | word_set("this these those whoever whichever someone somebody something")
POSSESSIVES = word_set("his her its their my our your")
PRONOUNS = POSSESSIVES | word_set("he she it they him them hers theirs i we you me us himself herself themselves")
RELATIVES = word_set("who whom whose which that where")
PREPOSITIONS = word_set("of in on at with from by for to about into near as per during under over through")
AUXILIARIES = word_set(
    "is are was were be been being has have had having does do did will would shall should can could may might must"
)
CONJUNCTIONS = word_set("and or but nor if then either neither both so while whereas than not")
ADVERBS = word_set(
    """also too only just exactly always often usually really very all each every everyone some any many there here
    now own other another same different unique distinct separate single certain particular favourite favorite new
    what when how why one ones definitely certainly currently still already happily proudly today yesterday
    respectively else no best most more less much well out up down off"""
)
FUNCTION_WORDS = DETERMINERS | PRONOUNS | RELATIVES | PREPOSITIONS | AUXILIARIES | CONJUNCTIONS | ADVERBS

TITLES = word_set(
    """mr mrs ms miss mister dr doctor prof professor sir lady lord dame madam madame aunt auntie uncle capt captain
    col colonel sgt sergeant lt gen rev reverend"""
)
# These end in a full stop without ending the sentence.
ABBREVIATIONS = word_set(
    "mr mrs ms dr prof st mt ft jr sr inc ltd co no vs etc capt sgt lt col gen rev ave rd approx viz rs"
)

# More often a word in its own right than a form of another.
_OWN_STEMS = word_set("left rose ground bit dove bore wound lay felt born shot slew bound media data dice")


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """What all forms of a word in lower case share: "wore", "worn" and "wearing" have one stem, as have "mice" and
    "mouse"."""
    import snowballstemmer  # It loads thirty languages, which start-up can do without.

    if word not in _OWN_STEMS and word not in AUXILIARIES:
        forms = plain_forms(word)
        word = forms["verb"] if "verb" in forms else forms.get("noun", word)
    return str(snowballstemmer.EnglishStemmer().stemWord(word))  # A stemmer keeps state, so threads cannot share one.


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


@lru_cache(maxsize=20_000)
def deeds_of(word: str) -> tuple[str, ...]:
    """The stems of what the word may be the doer of: "juggler" gives that of "juggling"."""
    doer = re.fullmatch(r"(\w{3,}?)(er|or|ist|ian)s?", word)
    return tuple(stem(doer[1] + ending) for ending in ("ing", "", "e", "o", "y", "ery")) if doer else ()
