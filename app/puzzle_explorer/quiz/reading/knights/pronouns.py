"""Whom a speaker means by "he", "she", "you" and "that"."""

import re
from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.quiz.reading.english.meanings import LAST_SPEAKER, LISTENER, PRONOUN, THEY
from puzzle_explorer.quiz.reading.knights.mentions import mentions_in
from puzzle_explorer.quiz.reading.knights.speeches import Speech
from puzzle_explorer.quiz.sheet import Sheet

_HE = re.compile(r"\b(?:s?he|him|her)\b", re.IGNORECASE)
_YOU = re.compile(r"\byou(?:['’]re| are| lie)\b", re.IGNORECASE)


class _Referent(NamedTuple):
    """`number` is 0 if nobody fits."""

    number: int
    is_guess: bool = False

    def doubts(self, sheet: Sheet, word: re.Match[str] | None) -> list[str]:
        if not (word and self.number and self.is_guess):
            return []
        return [f"“{word[0]}” was taken to be about {sheet.slots[self.number - 1].name}."]


def pronouns_of(sheet: Sheet, speaker: int, speech: Speech, last_speaker: int) -> tuple[dict[x.Name, int], list[str]]:
    """The number of the person that each stands for, where that can be told, and a doubt for each that is a guess."""
    last_speaker = 0 if last_speaker == speaker else last_speaker
    others = [slot.index + 1 for slot in sheet.slots if slot.index + 1 != speaker]
    possible = _named_in(sheet, speech.listener) or others
    addressed = _Referent(possible[0]) if len(possible) == 1 else _Referent(last_speaker, is_guess=True)
    he = _he(sheet, speaker, speech, addressed)
    you = _Referent(speaker) if "?" in speech.words else addressed
    they = 0 if speech.style == "direct" else speaker
    found = {PRONOUN: he.number, LISTENER: you.number, LAST_SPEAKER: last_speaker, THEY: they}
    doubts = [*he.doubts(sheet, _HE.search(speech.words)), *you.doubts(sheet, _YOU.search(speech.words))]
    return {pronoun: number for pronoun, number in found.items() if number}, doubts


def _he(sheet: Sheet, speaker: int, speech: Speech, addressed: _Referent) -> _Referent:
    """In reported speech it is the speaker. In direct speech it is whoever was last named, or else spoken to."""
    named = _named_in(sheet, _HE.split(speech.words)[0])
    if speech.style != "direct":
        return _Referent(speaker, is_guess=bool(named and re.search(r"\b(?:if|unless)\b", speech.words)))
    return _Referent(named[-1], is_guess=len(set(named)) > 1) if named else addressed


def _named_in(sheet: Sheet, words: str) -> list[int]:
    numbers = {slot.name: slot.index + 1 for slot in sheet.slots}
    return [numbers[mention.key] for mention in mentions_in(words) if mention.key in numbers]
