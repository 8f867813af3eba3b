"""What can be typed into an answer's box: an answer, or something less, such as "not 3", "2 to 5" or "number"."""

import re
from collections.abc import Sequence

from puzzle_explorer.core.errors import MAX_DIGITS, PuzzleError
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.cells import ANSWERS, answer_text, typeset
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.sheet import Slot
from puzzle_explorer.quiz.typed.answers import typed_answer

_NUMBER = rf"([-+]?\d{{1,{MAX_DIGITS}}})"
_BOUNDS = (
    (rf"(?:>=|≥|at least) ?{_NUMBER}", "at_least", 0),
    (rf"{_NUMBER} or more", "at_least", 0),
    (rf"> ?{_NUMBER}", "at_least", 1),
    (rf"(?:<=|≤|at most) ?{_NUMBER}", "at_most", 0),
    (rf"{_NUMBER} or less", "at_most", 0),
    (rf"< ?{_NUMBER}", "at_most", -1),
)
_TYPES = {"number": True, "a number": True, "true or false": False, "true/false": False}


def typed_facts(slot: Slot, text: str) -> list[Fact]:
    """The facts that the text states, parted by commas. Raises `PuzzleError` if it is not understood."""
    text = " ".join(text.lower().replace("−", "-").split())
    if re.fullmatch(r"[-+]?\d{1,3}(,\d{3})+", text):
        text = text.replace(",", "")
    facts = [fact for part in text.split(",") if part.strip() for fact in _facts(slot, part.strip())]
    if len({fact for fact in facts if fact.holds and fact.cell.sort in ANSWERS}) > 1:
        raise PuzzleError("Type one answer, or a range such as “2 to 5”.")
    return list(dict.fromkeys(facts))


def _facts(slot: Slot, text: str) -> list[Fact]:
    if answer := typed_answer(slot, text):
        return [Fact(answer)]
    if denied := re.fullmatch(r"(?:not|!=|≠) ?(.+)", text):
        inner = _facts(slot, denied[1]) if not re.match("not|!=|≠", denied[1]) else []
        if len(inner) == 1:
            return [inner[0].opposite()]
    if slot.type == "either" and text in _TYPES:
        return [Fact(Claim("is_number", slot.index), _TYPES[text])]
    if ends := re.fullmatch(rf"{_NUMBER} ?(?:to|\.\.|–) ?{_NUMBER}", text):
        low, high = sorted(map(int, ends.groups()))
        return [Fact(Claim("at_least", slot.index, low)), Fact(Claim("at_most", slot.index, high))]
    for pattern, kind, shift in _BOUNDS:
        if bound := re.fullmatch(pattern, text):
            return [Fact(Claim(kind, slot.index, int(bound[1]) + shift))]
    takes = "a whole number, true or false" if slot.type == "either" else "a whole number"
    raise PuzzleError(f"Type {takes}, or something like “not 3”, “2 to 5” or “> 0”.")


def typed_text(facts: Sequence[Fact]) -> str:
    """The facts about one answer as `typed_facts` reads them."""
    if [(fact.cell.sort, fact.holds) for fact in facts] == [("at_least", True), ("at_most", True)]:
        return typeset(f"{facts[0].cell.which} to {facts[1].cell.which}")

    def spelt(fact: Fact) -> str:
        cell, holds = fact
        if cell.sort == "is_number":
            return "a number" if holds else "true or false"
        what = answer_text(cell) if cell.sort in ANSWERS else f"{'≥' if cell.sort == 'at_least' else '≤'} {cell.which}"
        return what if holds else f"not {what}"

    return typeset(", ".join(map(spelt, facts)))
