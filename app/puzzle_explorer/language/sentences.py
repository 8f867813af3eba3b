"""Splits prose into sentences."""

import re

from puzzle_explorer.language.words import ABBREVIATIONS, FUNCTION_WORDS

_STOP = re.compile(r"""(?<![.!?])[.!?]+["”’')\]]*(?:\s+|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z]+ ))""")
_WORD_BEFORE = re.compile(r"[\w.]+$")
_WORD_AFTER = re.compile(r"""["“‘'(\[]?([\w$£€#]+)(\.?)""")
_LONGEST_WORD = 30
_LONGEST_SHORTENING = 4


def sentences_of(text: str) -> list[str]:
    """The sentences, each with its closing mark. "Mr.", "a.m." and initials end none."""
    sentences, start = [], 0
    for stop in _STOP.finditer(text):
        if _ends_sentence(text, stop):
            sentences.append(text[start : stop.end()].strip())
            start = stop.end()
    return [sentence for sentence in (*sentences, text[start:].strip()) if sentence]


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    return text.rstrip("\"”’')] ").endswith((".", "!", "?"))


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    before = _WORD_BEFORE.search(text[max(0, stop.start() - _LONGEST_WORD) : stop.start()])
    after = _WORD_AFTER.match(text, stop.end())
    if not before or not after:
        return text[stop.end() : stop.end() + 1] not in tuple(",;:)")
    last, first = before[0], after[1]
    opens_sentence = first[0].isupper() and first.lower() in FUNCTION_WORDS and not after[2]
    if not stop[0].startswith("."):
        return first[0].isupper() or stop[0][1:].isspace()
    if last.lower() in ABBREVIATIONS:
        return opens_sentence and last.lower() not in ("mr", "mrs", "ms", "dr")
    if "." in last and not last[-1].isdigit():
        return opens_sentence or (first[0].isupper() and last.lower().endswith((".m", "b.c", "a.d")))
    if _is_capital_letter(last):
        is_letter_next = _is_capital_letter(first) and not after[2]
        return opens_sentence or is_letter_next or _is_letter_of_its_own(text[: stop.start() - 1])
    return not _is_shortened(last, first, text) or bool(after[2])


def _is_capital_letter(word: str) -> bool:
    return len(word) == 1 and word.isupper()


def _is_shortened(word: str, following: str, text: str) -> bool:
    """As is the "lbs" of "5 lbs. more"."""
    goes_on = following[0].islower() or following[0].isdigit()
    return len(word) <= _LONGEST_SHORTENING and goes_on and not _is_all_lower_case(text)


def _is_letter_of_its_own(before: str) -> bool:
    """Whether a capital letter after this text is a name, as in "room B.", rather than an initial."""
    words = before[-_LONGEST_WORD:].split()
    return bool(words) and words[-1].islower() and words[-1][-1].isalpha() and words[-1] not in ("and", "or", "by")


def _is_all_lower_case(text: str) -> bool:
    """Whether it is typed in haste: its first word has no capital."""
    return next((letter for letter in text if letter.isalpha()), "").islower()
