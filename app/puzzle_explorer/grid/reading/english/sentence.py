"""Reads one clue: every rule that it could be, likeliest first, with whatever the rule leaves unexplained."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from typing import NamedTuple

from puzzle_explorer.grid.reading.english import rules
from puzzle_explorer.grid.reading.english.doubts import loose_ends, unaccounted, unclear_negation
from puzzle_explorer.grid.reading.english.grammar import rule_of
from puzzle_explorer.grid.reading.english.guesses import guesses_in, journeys_in, parts_in
from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.meetings import meetings_in
from puzzle_explorer.grid.reading.english.mentions import mentions_in
from puzzle_explorer.grid.reading.english.scanning import free_tokens, slots_of, symbols_of
from puzzle_explorer.grid.reading.english.symbols import DOUBTFUL, FAR_FETCHED, Kind, Option, Pick, Slot
from puzzle_explorer.grid.reading.english.tokens import Token, tokens_of, written

WORDS_ALLOWED = 200
_CHOICES_TRIED = 24
_DISPENSABLE = (
    Kind.NUMBER,
    Kind.AND,
    Kind.THEN,
    Kind.STOP,
    Kind.OTHER,
    Kind.SAME,
    Kind.DIFFERENT,
    Kind.EITHER,
    Kind.EVERYONE,
)


class Span(NamedTuple):
    """Where the text names an item, and the item's place in the lists."""

    start: int
    end: int
    category: int
    position: int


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
    # The "(cm)" of a category named "Height (cm)" is no aside.
    units = [found.span() for unit in lexicon.bracketed for found in re.finditer(re.escape(unit), text)]
    tokens = [token for token in tokens_of(text) if not any(start <= token.start < end for start, end in units)]
    if len(tokens) > WORDS_ALLOWED:
        return Sentence(text, problem=f"It has more than {WORDS_ALLOWED} words.")
    mentions = mentions_in(tokens, lexicon)
    slots = slots_of(tokens, mentions, lexicon, amounts=True)
    for finder in (parts_in, journeys_in):
        if more := finder(tokens, free_tokens(len(tokens), [slot[:2] for slot in slots]), mentions, lexicon):
            mentions = sorted(mentions + more)
            slots = slots_of(tokens, mentions, lexicon, amounts=True)
    slots = sorted([*slots, *meetings_in(tokens, slots, lexicon)], key=lambda slot: slot.start)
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
    if not slot.symbol or slot.symbol.kind not in _DISPENSABLE:
        return slot
    return slot._replace(options=(*slot.options, Option(None, 1, doubt=unaccounted(tokens[slot.start : slot.end]))))


def _candidates(tokens: Sequence[Token], slots: Sequence[Slot], lexicon: Lexicon) -> Iterator[Candidate]:
    unexplained = tuple(loose_ends(tokens, slots, lexicon))
    for cost, chosen in _cheapest_choices(slots):
        symbols = list(symbols_of(tokens, slots, chosen))
        if (rule := rule_of(symbols)) and not rule.absurd:
            doubts = (*(option.doubt for option in chosen if option.doubt), *unexplained, *unclear_negation(symbols))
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
        Span(tokens[slot.start].start, tokens[slot.end - 1].end, *option.symbol.item[:2])
        for slot, option in zip(slots, chosen, strict=True)
        if option.symbol and option.symbol.item
    )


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
