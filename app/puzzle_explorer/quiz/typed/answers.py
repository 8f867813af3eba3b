"""Answers as people type them, and what a question makes of them."""

import re
from collections.abc import Sequence

from puzzle_explorer.core.errors import MAX_DIGITS
from puzzle_explorer.core.formula.evaluation import Valuation
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import capital, counted, listed
from puzzle_explorer.quiz.cells import answer_cell, answer_text, typeset
from puzzle_explorer.quiz.claim import Answers, Claim, Variable
from puzzle_explorer.quiz.possible import Possible
from puzzle_explorer.quiz.sheet import LETTERS, Sheet, Slot

_TRUTHS = {"true": True, "t": True, "yes": True, "false": False, "f": False, "no": False}


def typed_answer(slot: Slot, text: str) -> Claim | None:
    """The answer that the text spells, if it is of the slot's type. It may be out of the slot's range."""
    text = text.strip().replace("−", "-")
    if slot.letters:
        return answer_cell(slot.index, text.upper()) if text.upper() in list(LETTERS[: slot.letters]) else None
    if slot.tribes and text.casefold() in map(str.casefold, slot.tribes):
        return answer_cell(slot.index, text.casefold() == slot.truth_name(True).casefold())
    if slot.type != "int" and text.lower() in _TRUTHS:
        return answer_cell(slot.index, _TRUTHS[text.lower()])
    if slot.type != "bool" and re.fullmatch(rf"[-+]?\d{{1,{MAX_DIGITS}}}", text):
        return answer_cell(slot.index, int(text))
    return None


def read_sheet(sheet: Sheet, text: str) -> Answers | list[str]:
    """The answers in a JSON list, a typed list or a run such as DADBE, or else a sentence for each misfit."""
    parts = _parts(sheet, text)
    if len(parts) != len(sheet.slots):
        given = len("".join(parts)) if all(slot.letters for slot in sheet.slots) else len(parts)
        return [f"The quiz has {counted(len(sheet.slots), 'question')}, but this is {counted(given, 'answer')}."]
    cells = [typed_answer(slot, part) for slot, part in zip(sheet.slots, parts, strict=True)]
    misfits = [
        f"{capital(slot.label)} takes {_accepted(slot)}, not “{part[:MAX_DIGITS]}”."
        for slot, part, cell in zip(sheet.slots, parts, cells, strict=True)
        if not cell
    ]
    return misfits or tuple(filter(None, cells))


def _parts(sheet: Sheet, text: str) -> list[str]:
    parts = re.findall(r"""[^\s,;\[\]()"'“”‘’]+""", text)
    run = "".join(parts)
    may_be_run = len(parts) == 1 or all(slot.letters for slot in sheet.slots)
    return list(run) if may_be_run and len(parts) != len(run) == len(sheet.slots) else parts


def _accepted(slot: Slot) -> str:
    if slot.letters or slot.tribes:
        return listed(slot.tribes or LETTERS[: slot.letters], "or")
    return {"int": "a whole number", "bool": "true or false"}.get(slot.type, "a whole number, true or false")


def valuation_of(sheet: Sheet, solution: Sequence[Claim]) -> Valuation:
    def value(key: Variable) -> int:
        kind, which = solution[key.slot].sort, solution[key.slot].which
        if key.sort == "number":
            # While an answer is a truth its number is unused, but terms count on its lying within the slot's span.
            low, high = sheet.slots[key.slot].span
            return int(which if kind == "value" else min(max(low, 0), high))
        if key.sort == "letter":
            return bool(which == key.which)
        return bool(kind == "value" if key.sort == "is_number" else kind == "truth" and which)

    return value


def out_of_range(slot: Slot, answer: Claim) -> str:
    """A sentence if the slot does not take the answer."""
    allowed = Possible.at_first(slot)
    if allowed.allows(Fact(answer)):
        return ""
    return f"{capital(slot.label)} takes {allowed.words()}, but you wrote {typeset(answer_text(answer))}."
