"""Reads one clue: every rule that it could be, likeliest first, with whatever the rule leaves unexplained."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from typing import NamedTuple

from puzzle_explorer.grid.english import rules
from puzzle_explorer.grid.english.grammar import rule_of
from puzzle_explorer.grid.english.lexicon import Lexicon
from puzzle_explorer.grid.english.mentions import guesses_in, mentions_in
from puzzle_explorer.grid.english.scanning import free_tokens, slots_of, symbols_of
from puzzle_explorer.grid.english.symbols import DOUBTFUL, FAR_FETCHED, Kind, Option, Pick, Slot, Symbol
from puzzle_explorer.grid.english.tokens import Token, tokens_of, written
from puzzle_explorer.grid.english.vocabulary import ABBREVIATIONS, COMPARATIVES, KIN, WEIGHTY

WORDS_ALLOWED = 200
_CHOICES_TRIED = 24
_DISPENSABLE = (Kind.NUMBER, Kind.AND, Kind.THEN, Kind.STOP, Kind.OTHER, Kind.SAME, Kind.DIFFERENT, Kind.EITHER)
_COMPARING = {phrase.split()[0] for phrase in COMPARATIVES if phrase.split()[0].endswith("er")}


class Span(NamedTuple):
    """Where the text names an item of a category."""

    start: int
    end: int
    category: int


@dataclass(frozen=True)
class Candidate:
    """A rule that the clue could be. `picks` are the meanings that it rests on."""

    rule: str
    cost: float = 0
    picks: tuple[Pick, ...] = ()
    doubts: tuple[str, ...] = ()
    spans: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Sentence:
    """A clue's readings. With none it is unread, and `spans` and `problem` tell how far the reader got."""

    text: str
    candidates: tuple[Candidate, ...] = ()
    spans: tuple[Span, ...] = ()
    problem: str = ""

    def rivals(self, chosen: Candidate) -> list[Candidate]:
        """The other rules that are about as likely as the chosen one, or more so."""
        return [each for each in self.candidates if each.rule != chosen.rule and each.cost < chosen.cost + DOUBTFUL]


def read_sentence(text: str, lexicon: Lexicon) -> Sentence:
    tokens = tokens_of(text)
    if len(tokens) > WORDS_ALLOWED:
        return Sentence(text, problem=f"It has more than {WORDS_ALLOWED} words.")
    mentions = mentions_in(tokens, lexicon)
    slots = slots_of(tokens, mentions, lexicon, amounts=True)
    if _only_sets_the_scene(tokens, mentions, lexicon):
        return Sentence(text, (Candidate(rules.ALWAYS.text),))
    for attempt in _attempts(tokens, mentions, slots, lexicon):
        if candidates := sorted(_candidates(tokens, attempt, lexicon), key=lambda each: each.cost):
            return Sentence(text, tuple(candidates), candidates[0].spans)
    spans = _spans(tokens, [slot for slot in slots if slot.options], [s.options[0] for s in slots if s.options])
    return Sentence(text, (), spans, _problem(tokens, slots, spans))


def _attempts(
    tokens: Sequence[Token], mentions: list[Slot], slots: list[Slot], lexicon: Lexicon
) -> Iterator[list[Slot]]:
    """The clue as it stands, then with ever more allowances: numbers as items, guessed words, a word passed over."""
    yield slots
    yield slots_of(tokens, mentions, lexicon, amounts=False)
    if guesses := guesses_in(tokens, free_tokens(len(tokens), [slot[:2] for slot in slots]), mentions, lexicon):
        yield slots_of(tokens, sorted(mentions + guesses), lexicon, amounts=True)
    yield [_dispensable(slot, tokens) for slot in slots]


def _dispensable(slot: Slot, tokens: Sequence[Token]) -> Slot:
    symbol = slot.options[0].symbol if slot.options else None
    if not symbol or symbol.kind not in _DISPENSABLE:
        return slot
    phrase = written(tokens[slot.start : slot.end])
    return slot._replace(options=(*slot.options, Option(None, 1, doubt=f"The rule does not account for “{phrase}”.")))


def _candidates(tokens: Sequence[Token], slots: Sequence[Slot], lexicon: Lexicon) -> Iterator[Candidate]:
    loose_ends = tuple(_loose_ends(tokens, slots, lexicon))
    for cost, chosen in _cheapest_choices(slots):
        symbols = list(symbols_of(tokens, slots, chosen))
        if (rule := rule_of(symbols)) and not rule.absurd:
            doubts = (*(option.doubt for option in chosen if option.doubt), *loose_ends, *_unclear_negation(symbols))
            contested = (option for slot, option in zip(slots, chosen, strict=True) if len(slot.options) > 1)
            picks = tuple(pick for option in contested for pick in option.picks)
            yield Candidate(rule.text, cost, picks, doubts, _spans(tokens, slots, chosen))


def _cheapest_choices(slots: Sequence[Slot]) -> list[tuple[float, tuple[Option, ...]]]:
    """The likeliest ways to take every slot, found by a beam search."""
    beam: list[tuple[float, tuple[Option, ...]]] = [(0, ())]
    for slot in slots:
        grown = ((cost + option.cost, (*chosen, option)) for cost, chosen in beam for option in slot.options)
        beam = nsmallest(_CHOICES_TRIED, grown, key=lambda choice: choice[0])
    return [choice for choice in beam if choice[0] < beam[0][0] + FAR_FETCHED]


def _spans(tokens: Sequence[Token], slots: Sequence[Slot], chosen: Sequence[Option]) -> tuple[Span, ...]:
    return tuple(
        Span(tokens[slot.start].start, tokens[slot.end - 1].end, option.symbol.item.category)
        for slot, option in zip(slots, chosen, strict=True)
        if option.symbol and option.symbol.item
    )


def _loose_ends(tokens: Sequence[Token], slots: Sequence[Slot], lexicon: Lexicon) -> Iterator[str]:
    """A doubt for each word that no slot takes up, and that could change the meaning."""
    labels = frozenset[str]().union(*lexicon.labels)
    for at in free_tokens(len(tokens), [slot[:2] for slot in slots]):
        token = tokens[at]
        weighty = token.key in WEIGHTY or token.key in _COMPARING or (token.key in KIN and tokens[at - 1].key == "'s")
        if token.stem not in labels and (weighty or _is_stranger(at, tokens, slots, lexicon)):
            yield f"The rule does not account for “{token.text}”."


def _is_stranger(at: int, tokens: Sequence[Token], slots: Sequence[Slot], lexicon: Lexicon) -> bool:
    """Whether a word looks like a misspelt item."""
    token = tokens[at]
    beside_item = any(slot.item and at in (slot.start - 1, slot.end) for slot in slots if slot.options)
    named = token.capital and token.is_content and token.key not in ABBREVIATIONS and len(token.key) > 2
    return named and not beside_item and bool(lexicon.resembling(token.key))


def _unclear_negation(symbols: Sequence[Symbol]) -> Iterator[str]:
    for earlier, negation, first, second in zip(symbols, symbols[1:], symbols[2:], symbols[3:], strict=False):
        if earlier.item and negation.kind is Kind.NOT and first.item and second.item and second.attached:
            yield "It is not clear how much the “not” denies."


def _only_sets_the_scene(tokens: Sequence[Token], mentions: Sequence[Slot], lexicon: Lexicon) -> bool:
    """Whether it says no more than the lists do: "There are five houses."."""
    words = " ".join("#" if token.number == lexicon.size else token.key for token in tokens)
    return not mentions and bool(re.fullmatch(r"there (are|were) #( \w+){1,2}( in a (row|line))?( \.)?", words))


def _problem(tokens: Sequence[Token], slots: Sequence[Slot], spans: Sequence[Span]) -> str:
    for slot in slots:
        if not slot.options:
            phrase = written(tokens[slot.start : slot.end])
            return f"“{phrase}” needs a category with an order, and none fits."
    if len(spans) < 2:
        return "It names only one item from the lists." if spans else "It names no item from the lists."
    return "Its items were found, but not how they are related."
