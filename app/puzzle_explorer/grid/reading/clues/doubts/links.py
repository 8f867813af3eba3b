"""The words that link a row to an item. They must be of having, or words that this puzzle uses."""

from collections.abc import Collection, Iterator, Sequence

from puzzle_explorer.grid.reading.clues.doubts.doubt import Doubt, span_of
from puzzle_explorer.grid.reading.clues.lattice.lattice import Lattice
from puzzle_explorer.grid.reading.clues.vocabulary import BEING, HAVING, KEEPING, LACKING, PLACES, SOCIAL
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.dictionary import can_be, is_past, is_verb_form
from puzzle_explorer.language.tokens import Token, written
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, POSSESSIVES, PREPOSITIONS, TITLES, word_set

_KNOWN = HAVING | BEING | SOCIAL | PLACES | TITLES
_OPENS_NOUN = ARTICLES | POSSESSIVES | PREPOSITIONS
_OF_PLACE_OR_TIME = PREPOSITIONS - word_set("by of from with")
_LONGEST_LINK = 4
"""So many words of meaning between a verb and an item may well say something else."""


def strange_links(leaves: Sequence[Tree], lattice: Lattice, accounted: Collection[int]) -> Iterator[Doubt]:
    verbs = {leaf.start for leaf in leaves if leaf.symbol == "Verb"}
    ends = {leaf.end: leaf.symbol for leaf in leaves}
    for item in (leaf for leaf in leaves if leaf.symbol == "Named"):
        lead = lattice.lead(item.start)
        is_denied = ends.get(lead.start) == "Not"
        first = lead.start if is_denied else next((at for at in lead if at in verbs), item.start)
        words = [lattice.tokens[at] for at in range(first, item.start) if at not in accounted]
        # A description picks out one row, which a denial in disguise would not.
        describes = ends.get(lead.start) == "Who"
        if kept := _keeping(words, item, lattice):
            yield Doubt(f"“{written(kept)}” is taken to mean that the two go together.", span_of(kept))
        elif words and not describes and (doubt := _doubt(words, is_denied, lattice)):
            yield doubt


def _keeping(words: Sequence[Token], item: Tree, lattice: Lattice) -> list[Token]:
    """Among things lost or feared, the words that may say which item someone does not have."""
    is_lacked = item.meaning.item.category in lattice.context.lacks
    if not is_lacked or any(word.stem in LACKING for word in lattice.tokens):
        return []
    return [word for word in words if word.stem in KEEPING]


def _doubt(words: Sequence[Token], is_denied: bool, lattice: Lattice) -> Doubt | None:
    context, clue = lattice.context, words[0].source
    link = _link(words)
    if link and not any(
        each.stem in _KNOWN or context.uses(each.stem, clue) or (context.lacks and each.stem in LACKING)
        for each in link
    ):
        return Doubt(f"“{written(link)}” is taken to mean that the two go together.", span_of(link))
    if sum(word.is_content and not context.uses(word.stem, clue) for word in words) > _LONGEST_LINK:
        return Doubt(f"“{written(words)}” is taken to mean only that the two go together.", span_of(words))
    if is_denied and _has_two_verbs(words):
        return Doubt("It is not clear how far its “not” reaches.", span_of(words))
    return None


def _link(words: Sequence[Token]) -> list[Token]:
    """The words that say how a row has an item: "loathes", "is wary of", "has a horror of"."""
    while len(words) > 1 and words[-1].is_content and not is_verb_form(words[-1].key):
        words = words[:-1]
    cut = max((at for at, word in enumerate(words) if word.key in _OPENS_NOUN), default=len(words))
    link = [word for word in words[:cut] if word.is_content and not _is_adverb(word.key)]
    closing = words[cut].key if cut < len(words) else ""
    return link if link and _says_how(link, words, closing) else []


def _is_adverb(word: str) -> bool:
    return word.endswith("ly") or word in ("even", "back", "again", "enough", "along", "around", "instead", "once")


def _says_how(link: Sequence[Token], words: Sequence[Token], closing: str) -> bool:
    """Whether the link is more than a noun of the item's, or where or when something is done."""
    opening = next(word.key for word in words if word.key not in AUXILIARIES)
    if opening in ARTICLES:
        return words[0].key in ("has", "had", "have") and opening != "the" and closing in ("of", "for", "to")
    is_passive = words[0].key in ("is", "are", "was", "were") and is_past(link[0].key)
    if opening in PREPOSITIONS - {"to"} or (is_passive and any(word.key in _OF_PLACE_OR_TIME for word in words)):
        return False
    is_adjective = len(link) == 1 and (can_be(link[0].key, "adj") or not can_be(link[0].key, "noun"))
    return is_adjective or is_verb_form(link[0].key) or any(is_past(word.key) for word in link)


def _has_two_verbs(words: Sequence[Token]) -> bool:
    """As in "who doesn't smoke lives in", where the second verb begins a new predicate."""
    if len(words) < 2 or not words[0].is_content or not is_verb_form(words[0].key):
        return False
    second = words[1]
    return second.key in ("is", "was", "has", "had") or (second.key.endswith("s") and second.stem in HAVING - PLACES)
