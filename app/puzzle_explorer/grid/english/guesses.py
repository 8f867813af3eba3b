"""Finds what a clue's remaining words may mean: a shortened or misspelt item, a pronoun, or a second person."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzle_explorer.grid.english.lexicon import Lexicon
from puzzle_explorer.grid.english.symbols import Kind, Option, Pick, Slot, Symbol
from puzzle_explorer.grid.english.tokens import Token
from puzzle_explorer.grid.english.vocabulary import DETERMINERS, GENERIC, KIND_OF_THING, PREPOSITIONS, RELATIVES, SOCIAL

_OBJECT_PRONOUNS = ("it", "him", "her", "his", "hers")


def parts_in(tokens: Sequence[Token], free: Sequence[int], mentions: Sequence[Slot], lexicon: Lexicon) -> list[Slot]:
    """Those of the free words that are part of just one item's name, as "teddy" is of "teddy bear"."""
    named = {slot.item for slot in mentions}
    slots = []
    for at in free:
        token, items = tokens[at], lexicon.parts.get(tokens[at].stem, [])
        if len(items) == 1 and items[0] not in named and not (token.is_verb or lexicon.is_label(token)):
            named.add(items[0])
            alone = _stands_alone(tokens, at)
            as_item, as_word = (Pick(token.stem, token.text, each) for each in (lexicon.describe(items[0]), "no item"))
            options = (
                Option(Symbol(Kind.ITEM, items[0]), 0 if alone else 1.5, (as_item,)),
                Option(None, 0.5, (as_word,)),
            )
            slots.append(Slot(at, at + 1, options if alone else options[::-1]))
    return slots


def _stands_alone(tokens: Sequence[Token], at: int) -> bool:
    """Whether a noun is a whole phrase. In "the squad from York" it only leads up to the item."""
    before, after = tokens[max(0, at - 1) : at], tokens[at + 1 : at + 2]
    leads_on = any(each.key in PREPOSITIONS | RELATIVES or each.key.endswith(("ed", "ing")) for each in after)
    owned = any(each.key == "'s" for each in before)  # "Ann's cake" may be any cake.
    compound = any(each.is_content and not (each.is_verb or each.deeds) for each in (*before, *after))
    return not (leads_on or owned or compound or tokens[at].deeds)


def guesses_in(tokens: Sequence[Token], free: Sequence[int], mentions: Sequence[Slot], lexicon: Lexicon) -> list[Slot]:
    """Those of the free words that may be part of an item's name, a misspelling, or a pronoun for the subject."""
    slots = []
    for index in free:
        token = tokens[index]
        leads_on = any(each.is_content or each.is_verb for each in tokens[index + 1 : index + 2])
        if token.key in _OBJECT_PRONOUNS and not leads_on:
            slots += [Slot(index, index + 1, (*first.options, Option(None, 1))) for first in mentions[:1]]
        elif token.is_content and not lexicon.is_label(token):
            items = lexicon.parts.get(token.stem) or ([] if token.is_verb else lexicon.resembling(token.key))
            doubts = [f"“{token.text}” is taken to mean {lexicon.describe(item)}." for item in items]
            options = [Option(Symbol(Kind.ITEM, item), 0, (), doubt) for item, doubt in zip(items, doubts, strict=True)]
            slots += [Slot(index, index + 1, (*options, Option(None, 1)))] if options else []
    return slots


def meetings_in(tokens: Sequence[Token], slots: Sequence[Slot]) -> Iterator[Slot]:
    """The word by which one person has to do with another, who is then someone else: "Ann *visited* the Dane"."""
    for first, second in pairwise(slots):
        is_name = first.start == 0 and tokens[0].capital
        if first.item and second.item and (is_name or _is_described_person(first, tokens, 0)):
            social = [at for at in range(first.end, second.start) if tokens[at].stem in SOCIAL]
            if social and _is_described_person(second, tokens, social[0]) and tokens[social[0] - 1].stem not in GENERIC:
                word = tokens[social[0]]
                two, one = (
                    (Pick(word.stem, word.text, each),) for each in ("said of two people", "that they are one person")
                )
                yield Slot(social[0], social[0] + 1, (Option(Symbol(Kind.DIFFERENT), 0, two), Option(None, 0.5, one)))


def _is_described_person(slot: Slot, tokens: Sequence[Token], floor: int) -> bool:
    """Whether the mention, with the words from `floor` on, is "the Dane", "the cat owner" or "the one who…"."""
    lead, after = tokens[floor : slot.start], tokens[slot.end : slot.end + 1]
    if not any(token.key in DETERMINERS for token in lead):
        return False
    by_noun = KIND_OF_THING.get(tokens[slot.start].stem) in ("Nationality", "Job") and not any(
        t.is_content for t in after
    )
    return by_noun or any(token.key == "who" for token in lead) or any(t.key in ("owner", "lover") for t in after)
