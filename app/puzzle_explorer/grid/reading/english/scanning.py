"""Lays a clue out as slots, and reads off the symbols that one choice of their options gives."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from puzzle_explorer.grid.reading.english.cues import Cue, cues_in
from puzzle_explorer.grid.reading.english.figures import figure_at, quantity_at
from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.meanings import options_of
from puzzle_explorer.grid.reading.english.setting import DIRECTED, Setting, reach_of
from puzzle_explorer.grid.reading.english.symbols import Kind, Option, Slot, Symbol
from puzzle_explorer.grid.reading.english.tokens import Token
from puzzle_explorer.grid.reading.english.vocabulary import (
    DETERMINERS,
    GENERIC,
    PADDING,
    PLACES,
    PREPOSITIONS,
    RELATIVES,
    UNITS,
)

_AFTERTHOUGHTS = ("margin", "loosely", "remotely", "spaced")
_OPENERS = (Kind.ITEM, Kind.EITHER, Kind.NEITHER, Kind.ONE_OF, Kind.SOME_OF)


def slots_of(tokens: Sequence[Token], mentions: Sequence[Slot], lexicon: Lexicon, amounts: bool) -> list[Slot]:
    """The mentions, cues and numbers of a clue, in order. A slot without options could not be made sense of."""
    cues = cues_in(tokens, mentions, lambda cue: _is_about_items(cue, lexicon))
    cues = [cue for cue, after in zip_longest(cues, cues[1:]) if not (amounts and _joins_amounts(cue, after, tokens))]
    taken = [(slot.start, slot.end) for slot in mentions] + [(cue.start, cue.end) for cue in cues]
    reaches = [reach_of(cue, tokens, _room(cue.start, taken, len(tokens))[0], lexicon, amounts) for cue in cues]
    for later in (cue for cue in cues if cue.name in _AFTERTHOUGHTS):
        reaching = [at for at, cue in enumerate(cues) if cue.name in (*DIRECTED, "difference", "total", "between")]
        for at in [at for at in reaching if cues[at].end <= later.start][-1:]:
            reaches[at] = reaches[at].amended(later, tokens)
    taken += [(reach.start, cue.end) for cue, reach in zip(cues, reaches, strict=True)]
    named = list(mentions)
    for at in free_tokens(len(tokens), taken):
        room = _room(at, taken, len(tokens))
        slot = figure_at(tokens, at, room, lexicon)
        rate = any(token.number is not None for token in tokens[max(0, at - 2) : at])  # "$5 a week"
        if (not slot or (slot.symbol and slot.symbol.kind is Kind.NUMBER)) and at + 1 < room[1] and not rate:
            slot = quantity_at(tokens, at, lexicon) or slot
        if slot and not any(start <= at < end for start, end in taken):
            named.append(slot)
            taken.append((slot.start, slot.end))
    named.sort()
    slots = list(named)
    for cue, reach in zip(cues, reaches, strict=True):
        lead = tokens[_room(reach.start, taken, len(tokens))[0] : reach.start]
        left = next((slot for slot in reversed(named) if slot.end <= reach.start), None)
        right = next((slot for slot in named if slot.start >= cue.end), None)
        options = options_of(Setting(cue, cues, reach, tokens, lead, left, right, lexicon))
        slots.append(Slot(reach.start, cue.end, tuple(options)))
    return sorted(slots, key=lambda slot: slot.start)


def _is_about_items(cue: Cue, lexicon: Lexicon) -> bool:
    """Whether its numbers are plain items or amounts: "between 2 and 4", "more than two goals"."""
    if cue.name == "range":
        ends = [token for token in (*cue.parts["low"], *cue.parts["high"]) if token.number is not None]
        return all(token.number in lexicon.figures for token in ends)
    counted = cue.parts.get("counted", ()) if cue.name == "headcount" else ()
    measures = {word for axis in lexicon.axes for word in axis.words} | PLACES | UNITS.keys()
    return any(token.stem in measures or token.key in PREPOSITIONS for token in counted)


def _joins_amounts(cue: Cue, following: Cue | None, tokens: Sequence[Token]) -> bool:
    """Whether it is the "or" of "5 or 10 years older"."""
    if cue.name != "or" or not following or following.name not in DIRECTED:
        return False
    unit = [token for token in tokens[cue.end + 1 : following.start] if token.key not in PADDING]
    numbers = tokens[cue.start - 1].number and tokens[cue.end].number
    return bool(numbers) and len(unit) < 2 and not any(token.is_verb for token in unit)


def free_tokens(count: int, taken: Sequence[tuple[int, int]]) -> list[int]:
    return [at for at in range(count) if not any(start <= at < end for start, end in taken)]


def symbols_of(tokens: Sequence[Token], slots: Sequence[Slot], chosen: Sequence[Option]) -> Iterator[Symbol]:
    """The chosen symbols, each marked with what the words before it do. An item said twice over counts once."""
    done, last = 0, None
    for slot, option in zip(slots, chosen, strict=True):
        if symbol := option.symbol:
            if not (last and symbol.item and symbol.item == last.item):
                last = _placed(symbol, tokens[done : slot.start], tokens[slot.start].key == ",")
                yield last
            done = slot.end


def _room(at: int, taken: Sequence[tuple[int, int]], count: int) -> tuple[int, int]:
    """The stretch of free tokens around a place."""
    low = max((end for _, end in taken if end <= at), default=0)
    return low, min((start for start, _ in taken if start > at), default=count)


def _placed(symbol: Symbol, lead: Sequence[Token], opens_with_comma: bool) -> Symbol:
    commas = [index for index, token in enumerate(lead) if token.key == ","]
    words = [token for token in lead[commas[-1] + 1 if commas else 0 :] if token.key not in (".", "'s", "both")]
    first = words[0] if words else None
    nominal = not first or first.key in DETERMINERS or (not first.is_verb and _is_noun(first))
    relative = bool(first and first.key in RELATIVES)
    attached = relative if commas else _describes(words, symbol.kind in (Kind.ITEM, Kind.NUMBER))
    return replace(
        symbol, paused=bool(commas) or opens_with_comma, nominal=nominal and symbol.kind in _OPENERS, attached=attached
    )


def _is_noun(token: Token) -> bool:
    return (token.capital and token.is_content) or (token.stem in GENERIC | PLACES and token.key != "one")


def _describes(words: Sequence[Token], before_item: bool) -> bool:
    """Whether words that follow a noun go on describing it, rather than start the sentence's verb."""
    for word, following in zip(words, [*words[1:], None], strict=False):
        if word.key in RELATIVES:
            return True
        if word.key in PREPOSITIONS or word.key.endswith("ing") or (following and following.key == "by"):
            return before_item and (not word.is_verb or word.key.endswith("ed"))
        if word.is_verb or word.key in DETERMINERS or (word.key.endswith("s") and not _is_noun(word)):
            return False
    return before_item
