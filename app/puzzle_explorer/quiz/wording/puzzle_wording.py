"""One quiz's rules, facts and cells in words."""

from collections.abc import Sequence

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.terms import Key
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.wording import Wording
from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.prose import capital, counted, listed
from puzzle_explorer.quiz.cells import fact_words
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.puzzle import Question
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.wording.questions import is_blank, question_text, voice_of

_MOST_NAMED = 5
_VARIABLES = {
    "number": "the answer to {}, as a number",
    "truth": "the answer to {}, as true or false",
    "is_number": "the answer to {} is a number",
}


class QuizWording(Wording):
    def __init__(self, sheet: Sheet, questions: Sequence[Question]) -> None:
        self._sheet, self._questions = sheet, questions

    def rule(self, formula: Formula) -> str:
        return voice_of(self._sheet).sentence(formula.text)

    def fact(self, fact: Fact) -> str:
        return fact_words(self._sheet, fact)

    def cell(self, cell: Claim) -> str:
        if cell.sort == "relation":
            return "how the answers are related"
        slot = self._sheet.slots[cell.slot]
        return slot.name if slot.tribes else slot.label

    def title(self) -> str:
        if all(map(is_blank, self._questions)):
            return ""
        if not self._sheet.tribes:
            return f"A quiz of {counted(len(self._questions), 'question')}"
        names = [slot.name for slot in self._sheet.slots if slot.tribes]
        return capital(listed(names if len(names) <= _MOST_NAMED else map(plural, self._sheet.tribes)))

    def variable(self, key: Key) -> str:
        if key[0] not in _VARIABLES:
            return super().variable(key)
        return _VARIABLES[key[0]].format(self._sheet.slots[key.slot].label)

    def constraint(self, constraint: Constraint) -> str:
        if slot := self._sheet.by_id.get(str(constraint.name)):
            return question_text(self._sheet, slot.index, self._questions[slot.index])
        return super().constraint(constraint)
