"""Finds where two items in a clue are two people, and not one: "Ann visited the Dane"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.symbols import Kind, Option, Pick, Slot, Symbol
from puzzle_explorer.grid.reading.english.tokens import Token
from puzzle_explorer.grid.reading.english.vocabulary import (
    BEING,
    DETERMINERS,
    GENERIC,
    KIN,
    KIND_OF_THING,
    PEOPLE,
    RELATIVES,
    SOCIAL,
)

_TWO = Symbol(Kind.DIFFERENT)


def meetings_in(tokens: Sequence[Token], slots: Sequence[Slot], lexicon: Lexicon) -> Iterator[Slot]:
    """The word by which one person has to do with another, who is then someone else."""
    for (first, second), floor in zip(pairwise(slots), [0, *(slot.end for slot in slots)], strict=False):
        opens = first.start == 0 and tokens[0].capital
        if first.item and second.item and (opens or _is_person(first, tokens, floor, lexicon)):
            yield from _meeting(tokens, first, second, lexicon)
    if len(slots) == 3 and (joint := slots[1].symbol) and joint.kind is Kind.AND:
        first, _, second = slots  # "Ann and the pilot are cousins."
        both = _is_person(first, tokens, 0, lexicon) and _is_person(second, tokens, first.end, lexicon)
        verb = next((at for at in range(second.end, len(tokens)) if tokens[at].is_verb), None)
        yield from [Slot(verb, verb + 1, (Option(_TWO),))] if both and verb else []


def _meeting(tokens: Sequence[Token], first: Slot, second: Slot, lexicon: Lexicon) -> Iterator[Slot]:
    between = range(first.end, second.start)
    kin = [each for each in tokens[second.end :][:3] if each.key in KIN and not lexicon.is_label(each)]
    if kin and tokens[second.end].key == "'s" and between and tokens[first.end].key in ("is", "was"):
        yield _doubtful(kin[0], first.end, likely=True)
    elif social := [at for at in between if tokens[at].stem in SOCIAL and tokens[at - 1].stem not in GENERIC]:
        if _is_described_person(second, tokens, social[0]):
            yield _doubtful(tokens[social[0]], social[0], likely=True)
    elif (at := _deed(tokens, between)) is not None and _is_person(second, tokens, at, lexicon):
        owns = any(each.key == "'s" for each in (tokens[first.end], *tokens[second.end : second.end + 1]))
        named = not _is_described_person(first, tokens, 0) and not _is_described_person(second, tokens, at)
        if not (owns or named):
            yield _doubtful(tokens[at], at, likely=_is_described_person(second, tokens, at))


def _deed(tokens: Sequence[Token], between: range) -> int | None:
    """Where the words between two people tell of something done, rather than of who someone is."""
    end = next((at for at in between if tokens[at].key in DETERMINERS and tokens[at + 1].stem in GENERIC), between.stop)
    said = [at for at in range(between.start, end) if tokens[at].is_content or tokens[at].key in BEING]
    if any(tokens[at].key in RELATIVES | {","} for at in range(between.start, end)):
        return None
    names = said and (tokens[said[-1]].key in BEING or tokens[end - 1].key == "as" or tokens[end - 2].key == "as")
    verbs = [at for at in said if tokens[at].is_verb or tokens[at].key.endswith("s")]
    return verbs[0] if verbs and not names else None


def _doubtful(word: Token, at: int, likely: bool) -> Slot:
    two, one = ((Pick(word.stem, word.text, each),) for each in ("said of two people", "that they are one person"))
    options = (Option(_TWO, 0 if likely else 0.5, two), Option(None, 0.5 if likely else 0, one))
    return Slot(at, at + 1, options if likely else options[::-1])


def _is_person(slot: Slot, tokens: Sequence[Token], floor: int, lexicon: Lexicon) -> bool:
    by_name = slot.item and tokens[slot.start].capital and lexicon.labels[slot.item.category] & PEOPLE
    return bool(by_name) or _is_described_person(slot, tokens, floor)


def _is_described_person(slot: Slot, tokens: Sequence[Token], floor: int) -> bool:
    """Whether the mention, with the words from `floor` on, is "the Dane", "the cat owner" or "the one who…"."""
    lead, after = tokens[floor : slot.start], tokens[slot.end : slot.end + 1]
    if not any(token.key in DETERMINERS for token in lead):
        return False
    describes = any(token.is_content and not token.is_verb for token in after)
    by_noun = KIND_OF_THING.get(tokens[slot.start].stem) in ("Nationality", "Job") and not describes
    return by_noun or any(token.key == "who" for token in lead) or any(t.key in ("owner", "lover") for t in after)
