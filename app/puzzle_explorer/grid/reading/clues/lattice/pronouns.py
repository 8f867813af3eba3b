"""Finds the pronouns that stand for no row, and the verbs that stand for an item."""

from dataclasses import replace

from puzzle_explorer.grid.reading.clues.lattice.words import SUBJECTS, Words
from puzzle_explorer.grid.reading.clues.vocabulary import (
    KIN,
    UNITS,
)
from puzzle_explorer.grid.reading.mentions import Mention
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.dictionary import can_be, is_past, is_verb_form
from puzzle_explorer.language.words import ARTICLES, word_set

_SUBJECT_AND_VERB = 3
_ECHOES = word_set("did does do is was has")
_AFTER_AN_ECHO = {"", *word_set(". , ; is was are were has had")}


def is_idle(words: Words, phrase: Tree) -> bool:
    """Whether it is no row: the "she" of "the shell she bought", or the one whom the whole story is about."""
    if phrase.symbol == "Pronoun" and (_owns_someone_else(words, phrase) or _is_outsiders(words, phrase)):
        return True
    if phrase.symbol == "Pronoun" and words.key(phrase.start) in ("his", "hers", "theirs"):
        return words.key(phrase.end) in ".,;" and is_past(words.key(phrase.start - 1))
    if phrase.symbol == "Pronoun" and words.key(phrase.start) == "it":
        return _is_subject_again(words, phrase)
    if phrase.symbol != "Pronoun" or words.key(phrase.start) not in SUBJECTS:
        return False
    noun = phrase.start - 1
    is_noun = words.is_common_noun(noun) and (words.key(noun) == "one" or can_be(words.key(noun), "noun"))
    has_article = any(words.key(at) in ARTICLES for at in range(noun - 3, noun))
    if is_noun and has_article and words.tokens[noun].stem not in UNITS:
        return True
    opening = words.opening
    is_outsider = any(words.key(at) == words.key(phrase.start) or words.is_other_name(at) for at in opening)
    return is_outsider and words.key(0) != "if"


def _is_subject_again(words: Words, it: Tree) -> bool:
    """As in "The ship calls at Oran before it unloads the grain", where the ship is no row."""
    is_compared = any(each.symbol == "Relation" and each.end == it.start for each in words.phrases)
    has_verb = is_past(words.key(it.end)) or (is_verb_form(words.key(it.end)) and words.key(it.end).endswith("s"))
    has_plain_subject = words.key(0) == "the" and len(words.opening) >= _SUBJECT_AND_VERB
    return is_compared and has_verb and has_plain_subject and it.end not in words.named


def _is_outsiders(words: Words, pronoun: Tree) -> bool:
    return pronoun.meaning.gender in words.context.outsiders and not words.context.genders


def _owns_someone_else(words: Words, pronoun: Tree) -> bool:
    """As in "older than her cousin in Omaha", where the row is the cousin's."""
    is_object = any(each.symbol == "Relation" and each.end == pronoun.start for each in words.phrases)
    nouns = words.tokens[pronoun.end : pronoun.end + 2]
    is_kin = any(noun.stem in KIN for noun in nouns) and not words.context.lists_relatives
    return pronoun.meaning.case == "possessive" and is_object and is_kin and not words.context.partners


def doers(words: Words) -> list[Mention]:
    """ "Who did", in "Ann didn't make the quilt, and the one who did…", names the quilt again."""
    found = []
    for at in (at for at in range(len(words.tokens)) if words.key(at) == "who" and words.key(at - 1) != ","):
        is_echo = words.key(at + 1) in _ECHOES and words.key(at + 2) in _AFTER_AN_ECHO
        denial = max((each.end for each in words.phrases if each.symbol in ("Not", "Nor") and each.end < at), default=0)
        denied = [each for each in words.mentions if denial <= each.start < at and each.start in words.named]
        things = [each for each in denied if each.category not in words.context.names]
        if is_echo and denial and things:
            found.append(replace(things[0], start=at, end=at + 2, optional=False))
    return found
