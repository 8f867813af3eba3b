"""Examples that show what a category's words come to."""

import re
from collections.abc import Sequence

from puzzle_explorer.grid.forms.patterns import differences
from puzzle_explorer.grid.speech.nouns import filled
from puzzle_explorer.grid.speech.phrases import with_slot
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.grid.words import SLOT
from puzzle_explorer.language.prose import sentence

_WITH_AN_ITEM = ("row", "fact")
_GAP = "…"


def as_example(key: str, phrase: str, item: str) -> str:
    """One of a category's `Words` as a person would write it: "keeps the owl", "is older than"."""
    if SLOT not in phrase:
        return phrase
    if key in _WITH_AN_ITEM:
        return filled(phrase, item)
    plain = phrase.replace(f" {SLOT}", "")
    return plain if with_slot(plain) == phrase else phrase.replace(SLOT, _GAP)


def from_example(key: str, example: str, items: Sequence[str]) -> str:
    """The phrase, with its slot in place of whichever item was typed. If none was, the item goes last."""
    if SLOT in example or not example:
        return example
    if key not in _WITH_AN_ITEM:
        return example.replace(_GAP, SLOT, 1) if key in ("more", "less") else example
    names = "|".join(map(re.escape, sorted((*items, _GAP), key=len, reverse=True)))
    for flags in (re.NOFLAG, re.IGNORECASE):
        phrase, found = re.subn(rf"(?<!\w)(?:{names})(?!\w)", SLOT, example, count=1, flags=flags)
        if found:
            return phrase
    return f"{example} {SLOT}"


def sample_sentences(say: Speaker, category: int) -> list[str]:
    """One for each of its phrases. They are not meant to be true."""
    layout = say.layout
    others = [index for index in range(len(layout.categories)) if index != category]
    others.sort(key=lambda index: say.voices[index].rank)
    own, subjects, objects = (layout.items_of(index) for index in (category, others[0], others[-1]))
    clauses = [(*say.link(subjects[0], [own[0]]), True), (*say.link(own[-1], [objects[-1]]), False)]
    if category in say.rulers and layout.size > 1:
        first, last, gap = subjects[0], subjects[-1], differences(layout, category)[0]
        clauses.append((*say.compare(first, last, category, True, gap), True))
        if not layout.is_circle(category):
            clauses.append((*say.compare(last, first, category, False), True))
            clauses.append((say.along(first, category), say.extreme(category, True), True))
            clauses.append((say.along(last, category), say.extreme(category, False), True))
    return [sentence(f"{subject} {predicate.said(holds)}") for subject, predicate, holds in clauses]
