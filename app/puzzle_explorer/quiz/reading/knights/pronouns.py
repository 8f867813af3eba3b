"""Whom a speaker means by "he", "you", "that" and "those two", and what by "Bo isn't"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.reading.english.meanings import (
    LAST_SPEAKER,
    LISTENER,
    NOT_HE,
    PAIR,
    PARTNER,
    PRONOUN,
    SUCH,
    THEY,
)
from puzzle_explorer.quiz.reading.english.words import leaves_of, lexicon_of, words_of
from puzzle_explorer.quiz.reading.knights.mentions import may_be, mentions_in
from puzzle_explorer.quiz.reading.knights.reports import Speech
from puzzle_explorer.quiz.reading.knights.tribes import HONESTY
from puzzle_explorer.quiz.sheet import Sheet

_HE = re.compile(r"\b(?:s?he|him|her|his)\b", re.IGNORECASE)
_IS_HONEST = dict.fromkeys(["knight", "knights", "truth", "honest"], True)
_IS_HONEST |= dict.fromkeys(["knave", "knaves", "liar", "liars", "lying", "lie", "lies", "lied"], False)


class Turn(NamedTuple):
    """One sentence of a speech, with the speaker's own words before it, and the speakers before, the last one last."""

    speaker: int
    speech: Speech
    said_before: str = ""
    earlier: tuple[int, ...] = ()
    last_words: str = ""
    """Those of the last speaker."""
    narration: Sequence[str] = ()


class Referent(NamedTuple):
    """`doubt` is empty unless it is a guess."""

    meaning: Expression
    doubt: str = ""


def referents_of(sheet: Sheet, turn: Turn) -> dict[x.Name, Referent]:
    """What each pronoun stands for, where that can be told."""
    earlier = [number for number in dict.fromkeys(reversed(turn.earlier)) if number != turn.speaker]
    is_asked = "?" in turn.speech.words or "?" in turn.speech.lead_in
    found = {
        PRONOUN: _he(sheet, turn, earlier),
        LISTENER: Referent(x.Numeral(turn.speaker))
        if "?" in turn.speech.words
        else _addressed(sheet, turn, earlier, "you"),
        LAST_SPEAKER: Referent(x.Numeral(earlier[0])) if earlier else None,
        THEY: None if turn.speech.style == "direct" else Referent(x.Numeral(turn.speaker)),
        NOT_HE: Referent(x.items(_ruled_out(sheet, turn.speech.words))),
        PAIR: _pair(sheet, turn, earlier),
        PARTNER: _partner(sheet, turn),
        SUCH: None if HONESTY.search(turn.speech.words.rpartition("?")[2]) else _such(sheet, turn, is_asked),
    }
    return {pronoun: referent for pronoun, referent in found.items() if referent}


def _guess(sheet: Sheet, word: str, number: int, is_guess: bool = True) -> Referent:
    doubt = f"“{word}” was taken to be about {sheet.slots[number - 1].name}."
    return Referent(x.Numeral(number), doubt if is_guess else "")


def _addressed(sheet: Sheet, turn: Turn, earlier: list[int], word: str) -> Referent | None:
    others = [slot.index + 1 for slot in sheet.slots if slot.index + 1 != turn.speaker]
    possible = _named_in(sheet, turn.speech.listener) or others
    if len(possible) == 1:
        return Referent(x.Numeral(possible[0]))
    return _guess(sheet, word, earlier[0]) if earlier else None


def _he(sheet: Sheet, turn: Turn, earlier: list[int]) -> Referent | None:
    """In reported speech it is the speaker. In direct speech it is whoever was last named, or else spoken to."""
    words = turn.speech.words
    word = _HE.search(words)
    if not word:
        return None
    ruled_out = _ruled_out(sheet, words)
    named = [number for number in _named_in(sheet, words[: word.start()]) if number not in ruled_out]
    if turn.speech.style != "direct" and not (named and turn.speaker in ruled_out):
        return _guess(sheet, word[0], turn.speaker, bool(named and re.search(r"\b(?:if|unless)\b", words)))
    named = named or _named_in(sheet, turn.said_before) or _named_in(sheet, _question_in(turn.speech.lead_in))
    if named:
        return _guess(sheet, word[0], named[-1], len(set(named)) > 1)
    return _addressed(sheet, turn, earlier, word[0])


def _ruled_out(sheet: Sheet, words: str) -> list[int]:
    """Those whom the first "he" or "she" of the words does not fit."""
    word = _HE.search(words)
    return [slot.index + 1 for slot in sheet.slots if word and not may_be(word[0], slot.name)]


def _question_in(lead_in: str) -> str:
    return "".join(re.findall(r"[^\"“”:\n]*\?", lead_in)[-1:])


def _pair(sheet: Sheet, turn: Turn, earlier: list[int]) -> Referent | None:
    named = list(dict.fromkeys(_named_in(sheet, turn.said_before)))
    if len(named) == 2:
        return Referent(x.items(named))
    names = listed(sheet.slots[number - 1].name for number in sorted(earlier[:2]))
    return Referent(x.items(earlier[:2]), f"The two were taken to be {names}.") if earlier[1:] else None


def _partner(sheet: Sheet, turn: Turn) -> Referent | None:
    """Who "my brother" is: the only other, or the one that the narrator names with the speaker."""
    groups = [range(1, len(sheet.slots) + 1), *(_named_in(sheet, sentence) for sentence in turn.narration)]
    pairs = [set(group) - {turn.speaker} for group in groups if len(set(group)) == 2 and turn.speaker in group]
    return _guess(sheet, "my …", min(pairs[0]), len(sheet.slots) > 2) if pairs else None


def _such(sheet: Sheet, turn: Turn, is_asked: bool) -> Referent | None:
    """The tribe that was last spoken of."""
    sources = (
        (turn.said_before, True),
        (turn.speech.lead_in, is_asked),
        (turn.last_words, False),
        (" ".join(turn.narration), False),
    )
    for words, is_sure in sources:
        leaves = sorted(leaves_of(words_of(words[-200:]), lexicon_of(sheet)), key=lambda leaf: leaf.start)
        tribes = [leaf for leaf in leaves if leaf.symbol in ("Tribe", "Tribes", *_IS_HONEST)]
        if tribes:
            is_honest = _IS_HONEST.get(tribes[-1].symbol, tribes[-1].meaning == x.Truth(True))
            doubt = f"It was taken to be about who is {sheet.slots[0].truth_words(is_honest)}."
            return Referent(x.Truth(is_honest), "" if is_sure else doubt)
    return None


def _named_in(sheet: Sheet, words: str) -> list[int]:
    numbers = {slot.name: slot.index + 1 for slot in sheet.slots}
    return [numbers[mention.key] for mention in mentions_in(words) if mention.key in numbers]
