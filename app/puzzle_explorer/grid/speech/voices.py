"""How one category's items are spoken of: its own words, with the usual ones where it has none."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.nouns import filled, lowered, noun_of
from puzzle_explorer.grid.speech.phrase_book import HABIT, IDENTITY, NAME, SCALE, UNKNOWN, Entry
from puzzle_explorer.grid.speech.phrases import fact_from_comparison, fact_from_row, row_from_fact, with_slot
from puzzle_explorer.grid.speech.predicate import MODALS, Predicate, predicate_of
from puzzle_explorer.grid.speech.setting import Setting
from puzzle_explorer.grid.words import SLOT
from puzzle_explorer.language.dictionary import is_known
from puzzle_explorer.language.prose import capital
from puzzle_explorer.language.words import ARTICLES, PREPOSITIONS

_PARTICLES = PREPOSITIONS | {"up", "out", "off", "home", "like"}


@dataclass(frozen=True)
class Voice:
    """Phrases for one category, with a slot for an item's label, or for a list of labels.

    A row, or else its `part`, "`verb` `thing`". The row is then `who`, and is found at `spot`, if that differs.
    """

    labels: tuple[str, ...]
    verb: str
    thing: str
    who: str
    rank: int
    part: str = ""
    spot: str = ""
    ask: str = ""

    @property
    def fact(self) -> str:
        return Predicate(self.verb, self.thing).said()

    @property
    def says_is(self) -> bool:
        """Whether its fact says what the row is, and not what it has or does."""
        return self.verb in ("be", "was") and not self.part


def in_tense(phrase: str, setting: Setting) -> str:
    """One of the phrase book's, which are all in the present."""
    return predicate_of(phrase).in_the_past().said() if phrase and setting.is_past else phrase


def voice_of(category: Category, usual: Entry, setting: Setting) -> Voice:
    words = category.words
    fact, part = _fact_and_part(category, usual, setting)
    is_usual = fact == in_tense(usual.fact, setting) and part == usual.part
    who = words.row or (is_usual and usual.row) or row_from_fact(fact, part, setting)
    verb, thing = _verb_and_thing(fact, noun_of(category))
    voice = Voice(_labels(category, usual), verb, thing, who, usual.rank, part)
    if not is_usual or words.row:
        voice = replace(voice, rank=SCALE if category.scale else _rank(voice))
    if usual.id in ("row", "circle"):
        return replace(voice, spot=thing)
    return replace(
        voice, spot="" if words.row or not is_usual else usual.spot, ask=usual.ask if voice.fact == usual.fact else ""
    )


def _fact_and_part(category: Category, usual: Entry, setting: Setting) -> tuple[str, str]:
    """The category's own fact, or one derived from its other words, or else the usual one."""
    words = category.words
    fact = words.fact or _fact_like_its_row(category, usual, setting) or _fact_like_its_comparison(category, usual)
    if fact:
        return fact, words.part
    # Of a plain number, only its own heading says what it is: a book is not 9.
    part = usual.part if usual.id == "plain" else words.part or usual.part
    return in_tense(_usual_fact(category, usual), setting), part


def _usual_fact(category: Category, usual: Entry) -> str:
    """As it suits the category's part. A rank is 2, and a lighthouse is not 1860 but from 1860."""
    part = category.words.part
    if part == noun_of(category):
        return "is {}"
    if part and usual.id == "when" and usual.part:
        return f"is {'from' if category.items[0].isdecimal() else usual.preposition} {{}}"
    return usual.fact


def _fact_like_its_row(category: Category, usual: Entry, setting: Setting) -> str:
    row = category.words.row
    if not row or category.words.part:
        return ""
    if fact := fact_from_row(row, setting.is_past):
        return fact
    # Moss may stand for the person, but it is still "Ada’s last name is Moss".
    is_a_second_name = row == SLOT and setting.has_people and category != setting.names
    if category.scale or is_a_second_name:
        return ""
    is_a_name = re.fullmatch(r"(the |[A-Z]\S* )?\{\}", row)
    return in_tense(f"is {row}", setting) if is_a_name or usual.rank == UNKNOWN or category.name == "Item" else ""


def _fact_like_its_comparison(category: Category, usual: Entry) -> str:
    comparison = category.words.more or category.words.less
    if not comparison or usual.labels:
        return ""
    fact = fact_from_comparison(
        with_slot(comparison), usual.preposition, has_a_unit=usual.id == "count" and " " in category.items[0]
    )
    # Items such as "100 coins" have their noun already.
    return fact if category.items[0][-1].isdigit() or not fact else fact.partition(SLOT)[0] + SLOT


def _verb_and_thing(fact: str, noun: str) -> tuple[str, str]:
    """The fact cut where its object starts: "did wear" and "the {} apron", "be in" and "room {}"."""
    words = predicate_of(fact).plain.split()
    first = 2 if words[0] in ("did", "has", *MODALS) else 1
    start = slot = next(at for at, word in enumerate(words) if SLOT in word)
    for at in reversed(range(first, slot)):
        word = words[at]
        if word in _PARTICLES:
            break
        if word in ARTICLES:
            start = at
            break
        if (
            word[0].isupper()
            or word in noun.split()
            or words[first - 1] in ("be", "was", "have")
            or words[at - 1] in _PARTICLES
        ):
            start = at
    return " ".join(words[:start]), " ".join(words[start:])


def _labels(category: Category, usual: Entry) -> tuple[str, ...]:
    """The items as they are spelt inside a sentence. Those that differ only in their capitals keep them."""
    labels = usual.labels or category.items
    if usual.kind in ("Nationality", "Name"):
        labels = tuple(map(capital, labels))
    elif category.words.lower_case or (usual.common and not _are_proper_names(labels)):
        labels = tuple(map(lowered, labels))
    return labels if len(set(labels)) == len(labels) else category.items


def _are_proper_names(labels: Sequence[str]) -> bool:
    """Rooms may be the Attic and the Cellar, or the Keats and the Byron."""
    return 2 * sum(label.isalpha() and not is_known(label.lower()) for label in labels) > len(labels)


def _rank(voice: Voice) -> int:
    if not voice.says_is:
        return HABIT
    return (
        NAME if voice.who == voice.thing and voice.who.endswith(SLOT) and not voice.who.startswith("the ") else IDENTITY
    )


def told_apart(voices: Sequence[Voice], categories: Sequence[Category]) -> list[Voice]:
    """The voices, with the category spelt out in any that would sound like another."""

    def phrases(voice: Voice) -> set[str]:
        frames = (f"{voice.part} {voice.fact}", voice.who)
        return {filled(frame, label).casefold() for frame in frames for label in voice.labels}

    def tagged(voice: Voice, category: Category) -> Voice:
        tag = f" ({noun_of(category)})"
        return replace(voice, thing=voice.thing + tag, who=voice.who + tag, spot=voice.spot and voice.spot + tag)

    said = [phrases(voice) for voice in voices]
    return [
        tagged(voice, category) if any(own & other for other in said if other is not own) else voice
        for voice, category, own in zip(voices, categories, said, strict=True)
    ]
