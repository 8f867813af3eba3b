"""Finds what a clue's remaining words may mean: a shortened or misspelt item, a pronoun, or a way to travel."""

from collections.abc import Sequence

from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.symbols import Kind, Option, Pick, Slot, Symbol
from puzzle_explorer.grid.reading.english.tokens import Token, stemmed, tokens_of
from puzzle_explorer.grid.reading.english.vocabulary import DETERMINERS, JOURNEYS, PREPOSITIONS, RELATIVES

_OBJECT_PRONOUNS = ("it", "him", "her", "his", "hers")
_MEANS = {means for all_ in JOURNEYS.values() for means in all_}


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


def journeys_in(tokens: Sequence[Token], free: Sequence[int], mentions: Sequence[Slot], lexicon: Lexicon) -> list[Slot]:
    """The words that name a way to travel, where just one item fits: "Ann *flew* to Rome", "the *cyclist*"."""
    named = {slot.item.category for slot in mentions if slot.item}
    slots = []
    for at in free:
        token = tokens[at]
        following = [each for each in tokens[at + 1 : at + 2] if not each.is_verb]
        has_object = any(each.is_content or each.key in DETERMINERS for each in following)
        all_means = {means for verb in (token.stem, *token.deeds) for means in JOURNEYS.get(verb, ())}
        items = {item for means in all_means for item in lexicon.stemmed.get(means, ())}
        if len(items) == 1 and not has_object and (item := items.pop()).category not in named:
            as_item, as_word = (Pick(token.stem, token.text, each) for each in (lexicon.describe(item), "no item"))
            ways = sum(stemmed(tokens_of(text)[-1:]) in _MEANS for text in lexicon.categories[item.category].items)
            options = (Option(Symbol(Kind.ITEM, item), 0, (as_item,)), Option(None, 1.5, (as_word,)))
            slots += [Slot(at, at + 1, options)] if ways > 1 else []
    return slots
