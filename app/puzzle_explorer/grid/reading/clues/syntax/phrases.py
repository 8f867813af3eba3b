"""Runs the phrase grammar over a clue, and keeps the phrases that the clause grammar can use."""

from collections.abc import Iterator, Sequence
from typing import Any

from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.syntax import joints, relations, traits
from puzzle_explorer.grid.reading.clues.syntax.amounts import PHRASES
from puzzle_explorer.grid.reading.clues.vocabulary import GREATER, PLACES, UNITS, WEIGHTY
from puzzle_explorer.grid.reading.mentions import Mention
from puzzle_explorer.language.chart import Beam, Tree, phrases, word_leaves
from puzzle_explorer.language.dictionary import can_be, is_known, is_past, is_plural, plain_forms
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import ABBREVIATIONS, ARTICLES, AUXILIARIES, POSSESSIVES, stems, word_set

__all__ = ["joints", "phrases_in", "relations", "traits"]  # Importing them declares their rules.

CUES = word_set("Relation Open Mutual Between Owned Theirs Flank Trait Difference")
"""The phrases that say something of rows."""
BOUNDARIES = word_set("Comma Stop Semicolon And But Or Nor Closing Opening If Condition Unless Otherwise")
JOINTS = BOUNDARIES | word_set("Opener Who Other NotBoth False Unlike Ditto Tally Not Pronoun")
_OTHERS = word_set("While When Then One Margin Ahead Count Amount Figure Manner Idle Lately")
_NEVER_INSIDE = WEIGHTY | word_set("before after above below behind ahead left right last earlier later older younger")

_BRACKETS = {"(": "Opening", ")": "Closing"}
_NEIGHBOURS = stems("neighbour neighbor")
_BEAM = Beam(width=1, budget=20_000)
_SHORTER_READING = 2.0
"""The cost of taking the number of "7 years older than" for an item."""


def phrases_in(tokens: Sequence[Token], mentions: Sequence[Mention], context: Context) -> list[Tree]:
    sure = [mention for mention in mentions if not mention.optional]
    named = {at for mention in sure for at in range(mention.start, mention.end)}
    leaves = word_leaves(token.key for token in tokens)
    for at in range(len(tokens)):
        leaves += [Tree(symbol, at, at + 1, meaning) for symbol, meaning in _classes(tokens, at, at in named, context)]
    found = phrases(PHRASES, leaves, CUES | JOINTS | _OTHERS, _BEAM)
    found += [Tree(_BRACKETS[token.key], at, at + 1) for at, token in enumerate(tokens) if token.key in _BRACKETS]
    found = [
        phrase
        for phrase in found
        if not any(mention.start <= phrase.start and phrase.end <= mention.end for mention in sure)
        and not _is_misplaced(phrase, tokens, named)
    ]
    found += [
        Tree("Idle", each.start, each.end)
        for each in found
        if each.symbol == "Trait" and _is_no_rank(each, tokens, context)
    ]
    idle = [phrase for phrase in found if phrase.symbol in ("Idle", "Lately", "Manner", "Tally")]
    found = [phrase for phrase in found if not any(_is_inside(phrase, other) for other in idle)]
    return list(_longest(found, mentions))


def _classes(tokens: Sequence[Token], at: int, is_named: bool, context: Context) -> Iterator[tuple[str, Any]]:
    token = tokens[at]
    before, after = tokens[at - 1] if at else token, tokens[at + 1].key if at + 1 < len(tokens) else "."
    own = frozenset([token.stem])
    if token.number is not None:
        yield "Clock" if token.time else "Ordinal" if token.ordinal else "Number", token.number
    if token.key in CURRENCIES:
        yield "Currency", own
    if len(token.key) == 1 and token.is_word and (token.capital or token.key != "a"):
        yield "Letter", token.key
    if after in (".", ",", ";", "and", "but") and token.key in ("won", "wins", "win", "even"):
        yield "EvenAlone" if token.key == "even" else "Won", True
    if (token.stem in UNITS and before.number is not None) or (token.is_content and _is_unit(token, is_named, context)):
        yield "Unit", own
    if token.is_content and not is_named and token.key not in _NEVER_INSIDE:
        yield from _word_classes(token, before)


def _is_unit(token: Token, is_named: bool, context: Context) -> bool:
    is_measured = any(token.stem in axis.words for axis in context.axes) and not token.key.endswith(("ed", "ing", "er"))
    return token.stem in UNITS or is_measured or (token.stem in PLACES and not is_named and not is_past(token.key))


def _word_classes(token: Token, before: Token) -> Iterator[tuple[str, Any]]:
    own = frozenset([token.stem])
    yield "Word", own
    if token.stem in PLACES and not is_past(token.key):
        yield "Place", own
    if (
        is_plural(token.key)
        or not is_known(token.key)
        or (before.number == 1 and can_be(token.key, "noun") and token.key[-1] != "s")
    ):
        yield "Noun", own
    if (
        token.key.endswith("er")
        and plain_forms(token.key).get("adj", token.key) != token.key
        and not can_be(token.key, "noun")
    ):
        yield "OddComparative", GREATER._replace(topics=("unknown",), is_vague=False)


def _is_misplaced(phrase: Tree, tokens: Sequence[Token], named: set[int]) -> bool:
    """Whether the words around a phrase show that it is none."""
    before = tokens[phrase.start - 1].key if phrase.start else ""
    after = tokens[phrase.end] if phrase.end < len(tokens) else None
    if phrase.symbol == "Stop":
        is_initial = len(before) == 1 and before.isalpha() and phrase.start - 1 not in named
        return (
            not after or is_initial or (before in ABBREVIATIONS and not (phrase.start - 1 in named and after.capital))
        )
    if phrase.symbol == "Manner" and phrase.meaning == "exclusive":
        return after is not None and after.key not in ".,;)"
    if phrase.symbol == "Lately":
        return before in ("the", "very")
    if phrase.symbol in ("Not", "Count") and tokens[phrase.end - 1].key == "no":
        return not after or after.key == "." or after.number is not None
    if phrase.symbol == "Count":
        return before in ("the", "these", "those", "all") and tokens[phrase.start].number is not None
    if (
        phrase.symbol in ("Relation", "Mutual")
        and tokens[phrase.start].stem in _NEIGHBOURS
        and tokens[phrase.end - 1].key not in ("of", "to")
    ):
        # "The neighbour with the cat" is anyone in the street.
        return before == "the" or tokens[phrase.start - 1].is_count
    if phrase.symbol == "Relation" and tokens[phrase.start].key == "behind":
        return (
            "door" in (token.key for token in tokens[phrase.end : phrase.end + 3])
            and after is not None
            and after.key == "the"
        )
    if phrase.symbol == "Trait" and phrase.meaning.kind == "bound":
        return phrase.cost > 0  # It counts things that no list measures.
    if phrase.symbol == "One":
        return before in ("the", "no")
    return phrase.symbol == "Opener" and (not after or after.key in ".,;")


def _is_no_rank(trait: Tree, tokens: Sequence[Token], context: Context) -> bool:
    """As in "a maximum range of 5", "was first climbed by", "her last novel" and "the winner from Peru"."""
    if trait.meaning.kind != "rank" or trait.end == len(tokens):
        return False
    before, word, after = tokens[trait.start - 1].key if trait.start else "", tokens[trait.end - 1], tokens[trait.end]
    if word.key in ("winner", "champion"):
        return after.key in ("who", "from", "of", "in", "with")
    if trait.end - trait.start > 1 or not after.is_content:
        return False
    is_sequence = word.key in ("first", "last", "final")
    if (is_past(after.key) or (after.key.endswith("ed") and not is_known(after.key))) and after.key not in (
        "placed",
        "ranked",
        "seeded",
    ):
        return (is_sequence and before in AUXILIARIES | {"not"}) or (
            is_sequence and tokens[trait.start - 1].is_content and tokens[trait.start - 2].key in ARTICLES
        )
    is_measured = after.stem in PLACES or any(
        after.stem in axis.words or axis.is_about(frozenset([after.stem])) for axis in context.axes
    )
    if before in ("a", "an"):
        return not word.ordinal
    return (
        before in POSSESSIVES | {"whose", "'s"}
        and not is_measured
        and (is_sequence or word.key == "best")
        and after.stem not in context.person_nouns
    )


def _is_inside(phrase: Tree, other: Tree) -> bool:
    is_within = other.start <= phrase.start and phrase.end <= other.end
    return is_within and (phrase.start, phrase.end, phrase.symbol) != (other.start, other.end, other.symbol)


def _longest(found: Sequence[Tree], mentions: Sequence[Mention]) -> Iterator[Tree]:
    """A phrase inside a longer one is kept only where the words left over may be an item."""
    for phrase in found:
        longer = [other for other in found if _is_inside(phrase, other) and _outweighs(other, phrase)]
        if not longer:
            yield phrase
        elif all(_leaves_item(phrase, other, mentions) for other in longer):
            yield phrase._replace(cost=phrase.cost + (_SHORTER_READING if longer[0].cost < 0.3 else 0.5))


def _outweighs(longer: Tree, phrase: Tree) -> bool:
    if longer.end - longer.start == phrase.end - phrase.start:
        return False
    if longer.symbol == phrase.symbol:
        return True
    is_firm = (
        longer.symbol in ("Relation", "Trait", "Ditto", "Condition", "False", "Opener", "NotBoth", "Not", "Pronoun")
        and longer.cost < 1
    )
    return is_firm and phrase.symbol in (
        "Open",
        "Mutual",
        "Count",
        "Amount",
        "Figure",
        "While",
        "Ahead",
        "If",
        "Not",
        "Trait",
    )


def _leaves_item(phrase: Tree, longer: Tree, mentions: Sequence[Mention]) -> bool:
    inside = [each for each in mentions if each.start < longer.end and longer.start < each.end and each.cost < 2]
    return any(each.end <= phrase.start or each.start >= phrase.end for each in inside) and phrase.symbol in (
        "Relation",
        "Trait",
        "Mutual",
        "Count",
    )
