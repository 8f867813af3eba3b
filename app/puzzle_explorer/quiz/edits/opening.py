"""The place in a quiz at which a question is being written."""

from contextlib import suppress
from dataclasses import replace

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.quiz.edits.questions import Change, changed, inserted, next_ids
from puzzle_explorer.quiz.edits.settings import blank_question
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.sheet import Sheet, sheet_of
from puzzle_explorer.quiz.wording.questions import is_blank, is_free


class Opening:
    """The question at `index` or, if `inserts`, the room for a new one there. `old` is what stands there now."""

    def __init__(self, model: QuizModel, index: int, inserts: bool) -> None:
        self.model, self.index, self.inserts = model, index, inserts
        questions = model.puzzle.questions
        self._before, self._after = questions[:index], questions[index if inserts else index + 1 :]
        new_type = "bool" if {question.type for question in questions} == {"bool"} else "int"
        self.old = Question(id=next_ids(questions, 1)[0], type=new_type) if inserts else questions[index]
        self.is_new = inserts or is_blank(self.old)
        self.has_rule = not self.is_new and not self.old.unread and not is_free(self.old)

    def sheet(self, question: Question) -> Sheet:
        """The sheet with this question on it. While its name does not fit, no question has one."""
        questions, tribes = [*self._before, question, *self._after], self.model.puzzle.tribes
        with suppress(PuzzleError):
            return sheet_of(questions, tribes)
        return sheet_of([replace(each, id="") for each in questions], tribes)

    def blank_quiz(self, name: str) -> Quiz:
        """The quiz's questions with a blank one here, for the reader. Their rules may no longer fit."""
        blank = blank_question(self.old.type if self.old.type != "int" else "either", len(self.old.options), name)
        return Quiz(questions=(*self._before, blank, *self._after), tribes=self.model.puzzle.tribes)

    def filled(self, question: Question) -> Change:
        """Raises `PuzzleError` if the question is ill-formed."""
        if self.inserts:
            return inserted(self.model, self.index, [question])
        return changed(self.model, self.index, question)

    def has_old_rule(self, question: Question) -> bool:
        old = self.old
        return (question.answer, question.value, question.options) == (old.answer, old.value, old.options)
