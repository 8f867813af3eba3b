"""Inserting, changing, moving and deleting questions. References follow, and those that cannot are reported."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.edits import with_formulas_changed
from puzzle_explorer.core.errors import FormulaError, PuzzleError
from puzzle_explorer.core.formula.parser import Formula, Scope, parse
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.language.prose import capital
from puzzle_explorer.quiz.cells import fact_of
from puzzle_explorer.quiz.edits.references import Follower
from puzzle_explorer.quiz.edits.settings import blank_question
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.rules import rule_of
from puzzle_explorer.quiz.sheet import RESERVED, Sheet, sheet_of
from puzzle_explorer.quiz.wording.questions import is_blank, option_labels, question_text


@dataclass(frozen=True)
class Change:
    """The edited quiz. `broken` has a sentence for each rule that it loses, and `doubts` for each one to look at."""

    puzzle: Quiz
    broken: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Item:
    """A question of the new quiz, and its index in the old one. Only an old question's formulas are rewritten."""

    question: Question
    was: int | None = None
    is_rewritten: bool = False


def _items(model: QuizModel) -> list[_Item]:
    return [_Item(question, index, True) for index, question in enumerate(model.puzzle.questions)]


def inserted(model: QuizModel, index: int, questions: Sequence[Question]) -> Change:
    """The new questions speak of the quiz as it is once they are in."""
    items = _items(model)
    items[index:index] = map(_Item, questions)
    return _rearranged(model, items)


def changed(model: QuizModel, index: int, question: Question) -> Change:
    """The question in place of the old one. Another type of answer can break the rules that use it."""
    items = _items(model)
    items[index] = _Item(question, index)
    return _rearranged(model, items)


def renamed(model: QuizModel, index: int, name: str) -> Change:
    """Without a name, the question goes by its number."""
    items = _items(model)
    items[index] = replace(items[index], question=replace(items[index].question, id=name))
    return _rearranged(model, items)


def moved(model: QuizModel, index: int, new_index: int) -> Change:
    items = _items(model)
    items.insert(new_index, items.pop(index))
    return _rearranged(model, items)


def deleted(model: QuizModel, index: int) -> Change:
    return _rearranged(model, [item for item in _items(model) if item.was != index])


def next_ids(questions: Sequence[Question], wanted: int) -> list[str]:
    """Ids for new questions: further letters in a quiz that is lettered, and else none."""
    ids = {question.id for question in questions}
    spare = [k for k in ascii_lowercase if k not in ids | RESERVED] if ids and ids <= set(ascii_lowercase) else []
    return (spare + [""] * wanted)[:wanted]


def with_blanks(model: QuizModel, index: int, wanted: int) -> Change:
    """Blank questions of the type that the others all have."""
    types = {slot.type for slot in model.sheet.slots}
    letters = len(model.sheet.letters) if types == {"letter"} else 0
    ids = next_ids(model.puzzle.questions, wanted)
    return inserted(model, index, [blank_question("bool" if types == {"bool"} else "either", letters, k) for k in ids])


def _rearranged(model: QuizModel, items: Sequence[_Item]) -> Change:
    """Raises `PuzzleError` if a new question is ill-formed."""
    # An id that only repeats the question's number is no name of its own, and changes with that number.
    items = [
        replace(item, question=replace(item.question, id=""))
        if item.was is not None and item.question.id == f"q{item.was + 1}"
        else item
        for item in items
    ]
    return _Rewriter(model, items).change()


def _parsed(_place: str, text: str, scope: Scope) -> Formula:
    return parse(text, scope)


class _Rewriter:
    def __init__(self, model: QuizModel, items: Sequence[_Item]) -> None:
        self._model, self._items = model, items
        self._sheet: Sheet = sheet_of([item.question for item in items], model.puzzle.tribes)
        self._moves = {item.was + 1: number for number, item in enumerate(items, 1) if item.was is not None}
        self._broken: list[str] = []
        self._doubts: list[str] = []

    def change(self) -> Change:
        model = self._model
        questions = tuple(
            self._question(index, item.was, item.question)
            if item.is_rewritten and item.was is not None
            else item.question
            for index, item in enumerate(self._items)
        )
        clues = (self._clue(clue, model.named[number]) for number, clue in enumerate(model.puzzle.clues, 1))
        puzzle = replace(model.puzzle, questions=questions, clues=tuple(filter(None, clues)))
        puzzle = with_formulas_changed(puzzle, self._fact)
        return Change(puzzle, tuple(self._broken), tuple(dict.fromkeys(self._doubts)))

    def _follower(self, own: int = 0) -> Follower:
        return Follower(self._model.sheet, self._sheet, self._moves, own)

    def _question(self, index: int, was: int, question: Question) -> Question:
        rule, follower, label = self._model.rules[was], self._follower(was + 1), self._model.sheet.slots[was].label
        try:
            formula = follower.formula(rule.formula) if rule.formula else None
            options = tuple(follower.option(o.formula, rule.formula) if o.formula else o.text for o in rule.options)
            new = replace(question, options=options, value=formula) if options else replace(question, answer=formula)
            rule_of(self._sheet, index, new, False, _parsed)
        except PuzzleError as error:
            self._report(label, error)
            return self._without_rule(was, question)
        new = replace(new, text=follower.text(new.text), labels=tuple(map(follower.label, new.labels)))
        self._doubts += (f"{capital(self._sheet.slots[index].label)}: {doubt}." for doubt in follower.doubts)
        return new

    def _without_rule(self, was: int, question: Question) -> Question:
        """The question keeps its wording and its answer, and is unticked until it is given a new rule."""
        sheet, blank = self._model.sheet, blank_question(question.type, len(question.options))
        return replace(
            question,
            text=question_text(sheet, was, question),
            labels=tuple(option_labels(sheet, was, question)),
            answer=None,
            value=blank.value,
            options=blank.options,
            enabled=is_blank(question),
        )

    def _clue(self, clue: Clue, constraint: Constraint) -> Clue | None:
        """A clue that breaks is kept as text. A try that breaks is dropped."""
        if not constraint.formula:
            return clue
        follower = self._follower()
        try:
            rule = follower.formula(constraint.formula)
            _ = parse(rule, self._sheet.scope).term
        except PuzzleError as error:
            if clue.trial:
                return None
            self._report(constraint.label, error)
            return replace(clue, text=self._model.wording.constraint(constraint), rule=None)
        clue = replace(clue, rule=rule, text=follower.text(clue.text))
        self._doubts += (f"{capital(constraint.label)}: {doubt}." for doubt in follower.doubts)
        return clue

    def _fact(self, text: str) -> str | None:
        try:
            rule = self._follower().formula(self._model.parse(text))
            return rule if fact_of(self._sheet, parse(rule, self._sheet.scope)) else None
        except PuzzleError:
            return None

    def _report(self, label: str, error: PuzzleError) -> None:
        cause = error.cause if isinstance(error, FormulaError) else str(error).split(": ", 1)[-1]
        self._broken.append(f"{capital(label)}: {cause[0].lower()}{cause[1:].rstrip('.')}.")
