"""Gives a clue's phrases the senses that they have in this puzzle, and among these words."""

from collections.abc import Container
from itertools import pairwise

from puzzle_explorer.grid.reading.clues.lattice.lacking import only_describes
from puzzle_explorer.grid.reading.clues.lattice.words import Words, covered
from puzzle_explorer.grid.reading.clues.periods import PERIODS
from puzzle_explorer.grid.reading.clues.phrases.finding import BOUNDARIES
from puzzle_explorer.grid.reading.clues.phrases.relations import IN_TIME
from puzzle_explorer.grid.reading.clues.trees import Relation
from puzzle_explorer.grid.reading.clues.vocabulary import (
    LACKING,
    Comparison,
)
from puzzle_explorer.grid.reading.mentions import Mention
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.dictionary import is_verb_form
from puzzle_explorer.language.words import POSSESSIVES, word_set

_OF_PLACE = word_set("behind under beneath underneath above below")
_OF_CHOICE = word_set("never ever will would refuses refused")
_OPENING_WORDS = 3


def settle(words: Words) -> None:
    words.phrases = [settled for each in words.phrases if (settled := _in_this_puzzle(words, each))]
    _cancel_not_until(words)
    words.phrases += [joint for each in words.mentions if (joint := _companion(words, each) or _deadline(words, each))]


def _in_this_puzzle(words: Words, phrase: Tree) -> Tree | None:
    if phrase.symbol == "Not" and only_describes(words, phrase):
        return phrase._replace(symbol="Idle")
    if phrase.symbol == "Relation" and _compares_nothing(words, phrase):
        return phrase._replace(symbol="Idle")
    if phrase.symbol == "When" and (comparison := _order_told(words)):
        return phrase._replace(symbol="Relation", meaning=Relation("beyond", comparison))
    if (
        phrase.symbol in ("Not", "But")
        and "yet" in (words.key(phrase.end), words.key(phrase.start))
        and _order_told(words)
    ):
        return phrase._replace(symbol="Idle")
    if phrase.symbol == "Trait" and phrase.meaning.kind == "period":
        measure, _ = PERIODS[phrase.meaning.name]
        return phrase if any(axis.measure is measure for axis in words.context.axes) else None
    if phrase.symbol == "Still" or (phrase.symbol, phrase.meaning) == ("Not", "dislike"):
        return _as_denial(words, phrase)
    return phrase


def _order_told(words: Words) -> Comparison | None:
    """Who had "already" gone when another came is the earlier, and who was "still" there the later."""
    keys = [token.key for token in words.tokens]
    if "when" not in keys or not words.context.axes:
        return None
    if "already" in keys:
        return IN_TIME.opposite()
    is_later = any(pair in (("not", "yet"), ("was", "still"), ("were", "still")) for pair in pairwise(keys))
    return IN_TIME if is_later else None


def _deadline(words: Words, mention: Mention) -> Tree | None:
    """The "by" of "had left by Friday"."""
    is_time = any(axis.category == mention.category and "when" in axis.topics for axis in words.context.axes)
    if not is_time or words.key(mention.start - 1) != "by" or words.key(mention.end) not in ("", ".", ",", ";"):
        return None
    return Tree("Relation", mention.start - 1, mention.start, Relation("beyond", IN_TIME.opposite(), inclusive=True))


def _as_denial(words: Words, phrase: Tree) -> Tree | None:
    """Among things lost or feared, "is afraid of" denies nothing, and "still has" does."""
    item = next((each for each in words.mentions if each.start >= phrase.end and each.start in words.named), None)
    is_lacked = item is not None and item.category in words.context.lacks
    if phrase.symbol == "Still":
        return phrase._replace(symbol="Not", meaning="dislike") if is_lacked else None
    if any(each.symbol in ("Relation", "Open") and each.start == phrase.end for each in words.phrases):
        return None  # "Quit 10 minutes sooner" shuns nothing.
    said = words.tokens[phrase.start : phrase.end]
    is_storys_own = item is not None and words.context.story_says(said)
    return None if is_storys_own or (is_lacked and any(word.stem in LACKING for word in said)) else phrase


def _compares_nothing(words: Words, relation: Tree) -> bool:
    says_where = not words.context.has_places and _only_says_where(words, relation)
    others = (_is_of_taste, _says_how_long, _is_of_one_person, _is_as_listed)
    return says_where or any(test(words, relation) for test in others)


def _is_of_taste(words: Words, relation: Tree) -> bool:
    """As in "never touches the wine" and "doesn't touch coffee". A neighbour has a name, or a "the" before it."""
    if words.tokens[relation.start].stem != "touch":
        return False
    is_by_choice = any(words.key(relation.start - back) in _OF_CHOICE for back in (1, 2))
    is_stuff = relation.end in words.named and words.tokens[relation.end].text.islower()
    return is_by_choice or is_stuff


def _is_as_listed(words: Words, relation: Tree) -> bool:
    """As is "behind the counter", where the story lists "in the loft, behind the counter…"."""
    item = next((each for each in words.mentions if each.start == relation.end + 1 and not each.optional), None)
    is_place = item is not None and item.category not in words.context.people and words.key(relation.end) == "the"
    return is_place and words.context.story_says(words.tokens[relation.start : relation.end + 2])


def _only_says_where(words: Words, relation: Tree) -> bool:
    """As in "planted a tree beside the pond" and "never touches coffee", where the rows stand nowhere."""
    if words.tokens[relation.start].stem == "touch":
        return True
    is_spatial = relation.meaning.comparison.topics[:1] == ("row",) or words.key(relation.start) in _OF_PLACE
    noun, item = relation.start - 1, relation.end + 1
    follows_thing = words.is_common_noun(noun) and words.key(noun - 1) in POSSESSIVES | {"a", "an"}
    is_landmark = words.key(relation.end) == "the" and item in words.named and not words.is_person_noun(item + 1)
    return is_spatial and follows_thing and is_landmark and not relation.meaning.amount


def _says_how_long(words: Words, relation: Tree) -> bool:
    """As in "left after two nights"."""
    start = relation.end + (words.key(relation.end) in ("only", "just", "exactly"))
    lengths = {axis.category for axis in words.context.axes if "duration" in axis.topics}
    is_length_next = any(each.start == start and each.category in lengths for each in words.mentions)
    return words.key(relation.start) == "after" and is_length_next


def _is_of_one_person(words: Words, relation: Tree) -> bool:
    """As in "After winning the bear, Lou ate" and "Sue ate before she rode", which compare no two rows."""
    context, following = words.context, words.key(relation.end)
    if words.key(relation.end - 1) not in ("before", "after") or not context.people or context.outsiders:
        return False
    people = {each.item for each in words.mentions if each.category in context.people and each.start in words.named}
    opens_with_them = any(each.start < _OPENING_WORDS and each.item in people for each in words.mentions)
    is_their_deed = (
        following in ("he", "she") and opens_with_them and "who" not in map(words.key, range(relation.start))
    )
    is_theirs = is_their_deed or _opens_with_a_deed_of(people, words, relation)
    return len(people) == 1 and not relation.meaning.amount and is_theirs


def _opens_with_a_deed_of(people: Container[object], words: Words, relation: Tree) -> bool:
    following = words.key(relation.end)
    is_gerund = following.endswith("ing") and is_verb_form(following) and relation.end not in words.named
    comma = next((at for at, token in enumerate(words.tokens) if token.key == ","), 0)
    is_named_after = any(each.start > comma and each.item in people for each in words.mentions)
    return is_gerund and not relation.start and is_named_after


def _cancel_not_until(words: Words) -> None:
    """ "Did not come until Friday" says that someone came on Friday."""
    until = next((at for at, token in enumerate(words.tokens) if token.key in ("until", "till")), None)
    if until is None or not _is_time_next(words, until + 1):
        return
    start = max((each.end for each in words.phrases if each.symbol in BOUNDARIES and each.end <= until), default=0)
    denials = [each for each in words.phrases if each.symbol == "Not" and start <= each.start < until]
    if denials or words.tokens[until - 1].stem == "wait":
        words.idle |= {until, *covered(denials)}
        words.phrases = [each for each in words.phrases if each not in denials]


def _is_time_next(words: Words, at: int) -> bool:
    ordered = {axis.category for axis in words.context.axes}
    is_item = any(each.start in (at, at + 1) and each.category in ordered for each in words.mentions)
    return is_item or words.key(at) == "after"


def _companion(words: Words, mention: Mention) -> Tree | None:
    """The words that put an item in the row before it: "Tanya *and her dog* Blizzard"."""
    owners = (each for each in words.mentions if each.end == mention.start - 2 and each.category in words.context.names)
    is_theirs = words.key(mention.start - 2) == "and" and words.key(mention.start - 1) in ("his", "her")
    if is_theirs and mention.category not in words.context.people and any(not each.start for each in owners):
        return Tree("Idle", mention.start - 2, mention.start)  # "Ann and her collie".
    joint, noun = mention.start - 3, words.tokens[mention.start - 1]
    is_owned = joint - 1 in words.named and words.key(joint) == "and" and words.key(joint + 1) in POSSESSIVES
    is_its_kind = noun.stem in words.context.headings[mention.category]
    return Tree("Idle", joint, mention.start) if is_owned and is_its_kind else None
