"""What the words of a question, typed as it is printed, put in the blanks of a ready one."""

import re
from contextlib import suppress

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.quiz.catalogue.blanks import Place, read_blank
from puzzle_explorer.quiz.catalogue.matching import as_offered
from puzzle_explorer.quiz.catalogue.questions import BLANK, Entry

_MOST_WORDS = 60
_LONGEST_PHRASE = 12
_SIDES = {"earlier": "before|preceding|above", "later": "after|following|below"}


def blanks_in(entry: Entry, printed: str, place: Place) -> dict[str, str]:
    """Each blank in turn takes the longest phrase that fits it and that no other took. Some may get none."""
    text = re.sub(r"^\s*\w{1,3}[.)]\s", "", printed)
    for side, wordings in _SIDES.items():
        text = re.sub(rf"(?:questions|answers) (?:{wordings}) this(?: one)?", f"{side} questions", text)
    words = re.sub(r"[?.:!“”\"…]|['’]s\b", " ", text).split()[:_MOST_WORDS]
    own = set(re.findall(r"\w+", BLANK.sub("", f"{entry.name} {entry.text}").lower()))
    spans = [(k, k + n) for n in range(_LONGEST_PHRASE, 0, -1) for k in range(len(words) - n + 1)]
    found = {}
    for name in entry.blanks:
        for start, end in spans:
            phrase = " ".join(words[start:end])
            # The "next question" of "the next question whose answer is B" is not what it looks for.
            if not own.issuperset(phrase.lower().split()) and _fits(name, phrase, place, "same" in words):
                found[name] = as_offered(name, phrase, place)
                spans = [span for span in spans if span[1] <= start or span[0] >= end]
                break
    return found


def _fits(name: str, phrase: str, place: Place, says_same: bool) -> bool:
    """Stricter than a blank: a lone "a" is no letter, and one question is neither a range nor a value unless told."""
    if re.search(r"^(and|or)\b|\b(and|or)$|,$", phrase) or (phrase == "a" and "a" not in place.ids):
        return False
    with suppress(PuzzleError):
        filling = read_blank(name, phrase, place)
        return not (type(filling.rule) is x.Items and len(filling.rule.items) == 1) and (
            says_same or "the same as" not in filling.words
        )
    return False
