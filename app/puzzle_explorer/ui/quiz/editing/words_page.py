"""The editor's page for a question that is typed as it is printed."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.reading import ClueReading
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.quiz.edits.opening import Opening
from puzzle_explorer.quiz.edits.settings import blank_question
from puzzle_explorer.quiz.puzzle import MAX_OPTIONS, Question, Quiz
from puzzle_explorer.quiz.reading.options import PrintedQuestion, printed_question
from puzzle_explorer.quiz.sheet import LETTERS, sheet_of
from puzzle_explorer.quiz.wording.questions import option_labels, question_text
from puzzle_explorer.ui.tab.words_box import WordsBox
from puzzle_explorer.ui.tab.worker import Worker

_EXAMPLES = {
    "": "The first question after this one whose answer is not B is\n(A) 4\n(B) 5\n(C) none of the above",
    "bool": "Exactly two of the statements below are true.",
    "person": "At least one of us is a {1}.",
}
_OTHER_EXAMPLE = "What is the sum of all the other answers?"


def _read(quiz: Quiz, index: int, text: str) -> Task[ClueReading]:
    """The grammar is loaded here, off the window's thread."""
    yield None
    from puzzle_explorer.quiz.reading.mending import read_words

    return (yield from read_words(quiz, sheet_of(quiz.questions).slots[index].id, text))


def _as_typed(opening: Opening) -> str:
    if opening.is_new:
        return ""
    asked = opening.model.sheet, opening.index, opening.old
    options = (f"({letter}) {label}" for letter, label in zip(LETTERS, option_labels(*asked), strict=False))
    return "\n".join([question_text(*asked), *options])


class WordsPage(WordsBox):
    def __init__(self, parent: QWidget, worker: Worker, opening: Opening, quiz: Callable[[], Quiz]) -> None:
        """`quiz` gives the quiz with a blank question in this one's place."""
        self._opening, self._quiz, self._first = opening, quiz, _as_typed(opening).strip()
        self._blank_quiz = quiz()
        super().__init__(parent, worker, lambda text: _read(self._blank_quiz, opening.index, text), self._first)
        tribes = opening.model.puzzle.tribes
        example = _EXAMPLES.get("person" if tribes else opening.old.type, _OTHER_EXAMPLE).format(*tribes)
        self.box.setPlaceholderText(f"Type or paste it as it is printed, such as:\n\n{example}")

    def reshape(self) -> None:
        self._blank_quiz = self._quiz()
        self.read_again()

    @property
    def is_reworded(self) -> bool:
        return self.text != self._first

    @property
    def printed(self) -> PrintedQuestion:
        printed = printed_question(self.reading.passage.text if self.reading else self.text)
        return printed._replace(options=printed.options[:MAX_OPTIONS])

    def question(self) -> Question:
        """As it is read, or else unread. Until its words are changed, a question stays as it is."""
        old, (stem, labels) = self._opening.old, self.printed
        if not self.text:
            raise PuzzleError("Type the question, or choose a ready one from the list.")
        if not self.is_reworded and not old.unread:
            return old
        if self.meaning and isinstance(self.meaning.value, Question):
            return replace(self.meaning.value, text=stem)
        return replace(blank_question(old.type or "either", len(labels)), text=stem, labels=labels, unread=True)

    def with_old_rule(self) -> Question | None:
        """The new words over the old rule, if there is one and the options are as many."""
        old, (stem, labels) = self._opening.old, self.printed
        fits = self._opening.has_rule and self.is_reworded and len(labels) == len(old.options)
        return replace(old, text=stem, labels=labels) if fits else None
