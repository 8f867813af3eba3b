"""Finds what a rule leaves unexplained, so that no clue is misread in silence."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.scanning import free_tokens
from puzzle_explorer.grid.reading.english.symbols import Kind, Slot, Symbol
from puzzle_explorer.grid.reading.english.tokens import Token, written
from puzzle_explorer.grid.reading.english.vocabulary import ABBREVIATIONS, COMPARATIVES, KIN, LIKING, RELATIVES, WEIGHTY

_COMPARING = {phrase.split()[0] for phrase in COMPARATIVES if phrase.split()[0].endswith("er")}


def unaccounted(words: Sequence[Token]) -> str:
    return f"The rule does not account for “{written(words)}”."


def loose_ends(tokens: Sequence[Token], slots: Sequence[Slot], lexicon: Lexicon) -> Iterator[str]:
    """A doubt for each word that no slot takes up and that could change the meaning, and for an idle main clause."""
    free = free_tokens(len(tokens), [slot[:2] for slot in slots])
    compares = any(slot.symbol and slot.symbol.relation and slot.symbol.relation.extreme for slot in slots)
    for at in free:
        token = tokens[at]
        sole = token.key == "only" and compares and (not at or tokens[at - 1].key == "the")
        weighty = token.key in WEIGHTY or token.key in _COMPARING or sole
        relative = token.key in KIN and any(each.key == "'s" for each in tokens[max(0, at - 2) : at])
        favoured = token.key == "most" and any(each.stem in LIKING for each in tokens[:at])
        odd = _is_stranger(at, tokens, slots, lexicon) or _is_deadline(at, tokens, slots, lexicon)
        if not (favoured or lexicon.is_label(token)) and (weighty or relative or odd):
            yield unaccounted([token])
    yield from _idle_main_clause(tokens, free)


def unclear_negation(symbols: Sequence[Symbol]) -> Iterator[str]:
    for earlier, negation, first, second in zip(symbols, symbols[1:], symbols[2:], symbols[3:], strict=False):
        if (
            earlier.item
            and negation.kind is Kind.NOT
            and first.item
            and second.item
            and second.attached
            and not second.paused
        ):
            yield "It is not clear how much the “not” denies."


def _is_stranger(at: int, tokens: Sequence[Token], slots: Sequence[Slot], lexicon: Lexicon) -> bool:
    """Whether a word looks like a misspelt item."""
    token = tokens[at]
    if not (token.capital and token.is_content and token.key not in ABBREVIATIONS and len(token.key) > 2):
        return False
    beside_item = any(slot.item and at in (slot.start - 1, slot.end) for slot in slots)
    return not beside_item and bool(lexicon.resembling(token.key))


def _is_deadline(at: int, tokens: Sequence[Token], slots: Sequence[Slot], lexicon: Lexicon) -> bool:
    """Whether it is the "by" of "left by noon". That of "won by the 1990 team" is not."""
    timed = {axis.category for axis in lexicon.axes if "when" in axis.topics}
    dated = (slot for slot in slots if slot.start == at + 1 and slot.item and slot.item.category in timed)
    return tokens[at].key == "by" and any(dated)


def _idle_main_clause(tokens: Sequence[Token], free: Sequence[int]) -> Iterator[str]:
    """In "Ann, who is not Greek, has a rabbit" the aside makes a rule by itself, though the rabbit is in no list."""
    commas = [at for at, token in enumerate(tokens) if token.key == ","]
    for opening, closing in pairwise(commas[-2:]):
        rest = [token for token in tokens[closing + 1 :] if token.key != "."]
        if tokens[opening + 1].key in RELATIVES and rest and set(range(closing + 1, len(tokens))) <= set(free):
            yield unaccounted(rest)
