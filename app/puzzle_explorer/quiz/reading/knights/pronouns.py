"""Whom a speaker means by "he", "she", "you" and "that"."""

import re

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.quiz.reading.english.meanings import LAST_SPEAKER, LISTENER, PRONOUN, THEY
from puzzle_explorer.quiz.reading.knights.mentions import mentions_in
from puzzle_explorer.quiz.reading.knights.speeches import Speech
from puzzle_explorer.quiz.sheet import Sheet

_HE = re.compile(r"\b(?:s?he|him|her)\b", re.IGNORECASE)
_YOU = re.compile(r"\byou(?:['’]re| are| lie)\b", re.IGNORECASE)


def pronouns_of(sheet: Sheet, speaker: int, speech: Speech, last_speaker: int) -> tuple[dict[x.Name, int], list[str]]:
    """The number of the person that each stands for, where that can be told, and a doubt for each that is a guess."""
    others = [slot.index + 1 for slot in sheet.slots if slot.index + 1 != speaker]
    last_speaker = 0 if last_speaker == speaker else last_speaker
    known = _named_in(sheet, speech.listener) or others
    likely = known[0] if len(known) == 1 else last_speaker
    he = _HE.search(speech.words)
    named = _named_in(sheet, speech.words[: he.start()] if he else "")
    is_reply = "?" in speech.words
    if speech.style != "direct":
        meant, is_guess = speaker, bool(named and re.search(r"\b(?:if|unless)\b", speech.words))
    elif named:
        meant, is_guess = named[-1], len(set(named)) > 1
    else:
        meant, is_guess = likely, len(known) > 1
    guesses = [(he, meant)] if is_guess else []
    if len(known) > 1 and not is_reply:
        guesses.append((_YOU.search(speech.words), likely))
    doubts = [
        f"“{word[0]}” was taken to be about {sheet.slots[who - 1].name}." for word, who in guesses if word and who
    ]
    found = {PRONOUN: meant, LISTENER: speaker if is_reply else likely, LAST_SPEAKER: last_speaker}
    found[THEY] = 0 if speech.style == "direct" else speaker
    return {pronoun: number for pronoun, number in found.items() if number}, doubts


def _named_in(sheet: Sheet, words: str) -> list[int]:
    numbers = {slot.name: slot.index + 1 for slot in sheet.slots}
    return [numbers[mention.key] for mention in mentions_in(words) if mention.key in numbers]
