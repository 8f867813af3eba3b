"""Whether a text looks like a quiz about itself, or like knights and knaves."""

import re

from puzzle_explorer.core.importing.importer import Recognition, Source
from puzzle_explorer.quiz.reading.cleaning import plain
from puzzle_explorer.quiz.reading.knights.tribes import LIES, TELLS_TRUTH, WHATEVER_THEY_SAY
from puzzle_explorer.quiz.reading.layout import layout_of

_GLANCED_AT = 6_000
_ABOUT_ITSELF = re.compile(
    r"\b(?:answers?|answered|questions?|problems?|statements?|sentences?|integers?|true|false|Q\d+|vowels?|consonants?"
    r"|of the (?:above|below))\b|(?<![\w'’/.-])(?-i:[b-hx-z])(?![\w'’/-])|^(?:what is|is|does) (?:twice )?\d*[a-j]\b",
    re.IGNORECASE,
)
_ABOUT_LYING = re.compile(
    r"\b(?:knaves?|liars?|truth[- ]?tellers?|(?:is|are) lying|(?<=\w )lie[sd]?(?=[.,!?\"”])|tell(?:s"
    rf"|ing)? the truth|{TELLS_TRUTH}|{LIES}|{WHATEVER_THEY_SAY}(?:true|false))\b",
    re.IGNORECASE,
)
_CALLED_A_KNIGHT = re.compile(
    r"(?:\b(?:says|said|claims)\b|: [\"“]?)[^.\n]{0,40}\b(?:is a|am a|are both|are all) knights?\b"
)


def _glance(source: Source) -> str:
    return plain(source.text[:_GLANCED_AT])


def recognise_quiz(source: Source) -> Recognition:
    layout = layout_of(_glance(source))
    questions, own_nouns = layout.questions, [noun for noun in layout.nouns if noun != "clue"]
    passages = [question.passage for question in questions]
    about_itself = sum(
        bool(_ABOUT_ITSELF.search(each) or any(noun in each.lower() for noun in own_nouns)) for each in passages
    )
    if about_itself < 2:
        return Recognition.NO
    return Recognition.PROBABLY if 2 * about_itself >= len(questions) else Recognition.FALLBACK


def recognise_knights(source: Source) -> Recognition:
    """A logic grid may well have a knight or a liar in it, so one such word is seldom enough."""
    signs = {sign.span() for sign in _ABOUT_LYING.finditer(" ".join(_glance(source).split()))}
    signs |= {sign.span() for sign in _CALLED_A_KNIGHT.finditer(_glance(source))}
    is_spoken = re.search(r"\b(?:says?|said|claims?|tells?)\b|[:“\"]", source.text)
    is_telling = re.search(rf"(?i)\b(?:knaves?|\w+s tell the truth|{TELLS_TRUTH}|{LIES})\b", source.text)
    if len(signs) > 1 or (is_telling and is_spoken):
        return Recognition.SURELY
    return Recognition.FALLBACK if signs else Recognition.NO
