"""The answer sheet: a slot for each question, with its variables, and the vocabulary that formulas have for them."""

import keyword
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from math import inf
from string import ascii_uppercase

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import values as v
from puzzle_explorer.core.formula.functions import COMMON, MANY, Function, hits
from puzzle_explorer.core.formula.intervals import Interval
from puzzle_explorer.core.formula.parser import Scope
from puzzle_explorer.core.formula.syntax import CONSTANTS
from puzzle_explorer.core.formula.terms import FALSE, ONE, TRUE, Term
from puzzle_explorer.core.formula.values import Collection, Either, Letter, Member, Misfit, Number, Value
from puzzle_explorer.language.prose import with_article
from puzzle_explorer.quiz.claim import Variable
from puzzle_explorer.quiz.puzzle import ALL_ABOVE, MAX_QUESTIONS, NONE_ABOVE, Question, check_question

LETTERS = ascii_uppercase

_PICKERS = {
    "first": "The number of the first question with one of these answers.",
    "last": "The number of the last question with one of these answers.",
    "only": "The number of the only question with one of these answers.",
}
RESERVED = frozenset(
    {"q", "me", "here", "ints", "bools", "letters", NONE_ABOVE, ALL_ABOVE, *_PICKERS, *COMMON, *CONSTANTS}
    | set(keyword.kwlist)
)


@dataclass(frozen=True)
class Slot:
    """Where one answer goes. `type` is "int", "bool", "either" or "letter"; `index` counts from 0."""

    index: int
    id: str
    type: str
    letters: int = 0
    span: Interval = (-inf, inf)
    among: tuple[int, ...] | None = None
    tribes: tuple[str, ...] = ()
    """The quiz's tribes, if the answer says to which of them somebody belongs."""

    @property
    def title(self) -> str:
        """What the form shows beside the question: "3" or "a"."""
        return str(self.index + 1) if self.id == f"q{self.index + 1}" else self.id

    @property
    def label(self) -> str:
        return f"{self.name}’s statement" if self.tribes else f"question {self.title}"

    @property
    def name(self) -> str:
        """The answer in a sentence: "answer 3", "a", "Ann" or "person 3"."""
        if self.title == self.id:
            return self.id.replace("_", " ") if self.tribes else self.id
        return f"{'person' if self.tribes else 'answer'} {self.title}"

    def truth_words(self, truth: int) -> str:
        """What follows "is": "true", or "a knight"."""
        return with_article(self.truth_name(truth)) if self.tribes else self.truth_name(truth)

    def truth_name(self, truth: int) -> str:
        honest, lying = self.tribes or ("true", "false")
        return honest if truth else lying

    @cached_property
    def number(self) -> Term:
        return t.integer(Variable("number", self.index), self.span)

    @cached_property
    def truth(self) -> Term:
        return t.boolean(Variable("truth", self.index))

    @cached_property
    def is_number(self) -> Term:
        return t.boolean(Variable("is_number", self.index)) if self.type == "either" else t.truth(self.type == "int")

    @cached_property
    def is_truth(self) -> Term:
        return FALSE if self.letters else t.not_(self.is_number)

    @cached_property
    def chosen(self) -> tuple[Term, ...]:
        """For each letter, whether it is the answer."""
        return tuple(t.boolean(Variable("letter", self.index, k)) for k in range(self.letters))

    @cached_property
    def value(self) -> Value:
        if self.letters:
            return Letter(Number(t.cases((chosen, k) for k, chosen in enumerate(self.chosen))))
        if self.type == "either":
            return Either(self.is_number, self.number, self.truth)
        return Number(self.number) if self.type == "int" else self.truth

    @cached_property
    def ground_rule(self) -> Term:
        if self.letters:
            return t.exactly_one(self.chosen)
        return t.any_of(t.equal(self.number, t.constant(k)) for k in self.among) if self.among else TRUE


class Sheet:
    """The slots of a quiz. `scope` serves its clues, and `scope_at` its questions."""

    def __init__(self, slots: tuple[Slot, ...]) -> None:
        self.slots = slots
        self.tribes = next((slot.tribes for slot in slots if slot.tribes), ())
        self.by_id = {slot.id: slot for slot in slots}
        self.letters = LETTERS[: max((slot.letters for slot in slots), default=0)]
        letters = {name: Letter(v.fixed_number(k)) for k, name in enumerate(self.letters)}
        names: dict[str, Value] = {
            **{slot.id: slot.value for slot in slots},
            **letters,
            "q": Collection(tuple(Member(s.value, TRUE, s.index + 1) for s in slots), indexable=True),
            "ints": _present([Member(Number(s.number), s.is_number, s.index + 1) for s in slots]),
            "bools": _present([Member(s.truth, s.is_truth, s.index + 1) for s in slots]),
            "letters": Collection(tuple(map(Member, letters.values()))),
        }
        functions = {
            name: Function(partial(self._pick, name), f"{name}(c, v, …)", meaning, 1, MANY)
            for name, meaning in _PICKERS.items()
        }
        self.scope = Scope(names, functions)
        self._scopes: dict[int, Scope] = {}

    def scope_at(self, index: int) -> Scope:
        """The vocabulary of one question, which adds `me` and `here`."""
        if index not in self._scopes:
            own = {"me": self.slots[index].value, "here": v.fixed_number(index + 1)}
            self._scopes[index] = Scope({**self.scope.names, **own}, self.scope.functions)
        return self._scopes[index]

    def slot_of(self, value: Value) -> Slot | None:
        """The slot whose answer this part of a formula is, if it is nothing more."""
        return next((slot for slot in self.slots if slot.value is value), None)

    def mentioned(self, term: Term) -> list[Slot]:
        """The slots that the term depends on."""
        return [self.slots[index] for index in sorted({key.slot for key in t.variables(term)})]

    def _pick(self, which: str, collection: Value, *wanted: Value) -> Number:
        members = v.as_members(collection)
        found = hits(collection, *wanted) if wanted else [member.present for member in members]
        numbers = [self._position(member) if wanted else _fixed_item(which, member) for member in members]
        guards = list(_picked(which, found))
        defined = t.exactly_one(found) if which == "only" else t.any_of(found)
        spare = min(numbers, default=0) - 1
        picked = v.number_by_cases([*zip(guards, numbers, strict=True), (t.not_(defined), spare)])
        return Number(picked.top, picked.bottom, defined) if members else Number(ONE, ONE, FALSE)

    def _position(self, member: Member) -> int:
        if member.position:
            return member.position
        if slot := self.slot_of(member.value):
            return slot.index + 1
        raise Misfit("This looks for a question's number, so it needs answers, such as q or q[2:5].")


def _present(members: Sequence[Member]) -> Collection:
    return Collection(tuple(member for member in members if member.present is not FALSE))


def _fixed_item(which: str, member: Member) -> v.Rational:
    if not isinstance(member.value, Number) or member.value.fixed is None:
        raise Misfit(f"Say which answer to look for, as in {which}(q, B), or give a collection of fixed numbers.")
    return member.value.fixed


def _picked(which: str, found: Sequence[Term]) -> Iterator[Term]:
    """For each item, whether it is the first, last or only one found."""
    missed = [t.not_(hit) for hit in found]
    for k, hit in enumerate(found):
        yield t.and_(hit, *(missed[:k] if which != "last" else ()), *(missed[k + 1 :] if which != "first" else ()))


def _slot(index: int, question: Question, tribes: tuple[str, ...]) -> Slot:
    low, high = -inf if question.min is None else question.min, inf if question.max is None else question.max
    among = tuple(sorted({k for k in question.among if low <= k <= high})) if question.among else None
    name = unicodedata.normalize("NFKC", question.id) or f"q{index + 1}"
    span = (among[0], among[-1]) if among else (low, high)
    return Slot(
        index,
        name,
        question.type or "letter",
        len(question.options),
        span,
        among,
        tribes if question.type == "bool" else (),
    )


def _check_id(name: str, earlier: Sequence[Slot], letters: int) -> None:
    if not name.isidentifier():
        raise PuzzleError(f"the id “{name}” must be one word of letters, digits and _, starting with a letter.")
    if name in RESERVED or name in list(LETTERS[:letters]):
        raise PuzzleError(f"the id “{name}” is a name of the rule language. Choose another.")
    if twin := next((slot for slot in earlier if slot.id == name), None):
        raise PuzzleError(f"the id “{name}” is already that of question {twin.index + 1}.")


def sheet_of(questions: Sequence[Question], tribes: tuple[str, ...] = ()) -> Sheet:
    """The sheet, shared by all quizzes with the same slots. Raises `PuzzleError` if a question is ill-formed."""
    if len(questions) > MAX_QUESTIONS:
        raise PuzzleError(f"There are {len(questions):,} questions, and the limit is {MAX_QUESTIONS}.")
    letters = max((len(question.options) for question in questions), default=0)
    slots: list[Slot] = []
    for index, question in enumerate(questions):
        try:
            check_question(question)
            slot = _slot(index, question, tribes)
            _check_id(slot.id, slots, letters)
        except PuzzleError as error:
            raise PuzzleError(f"Question {index + 1}: {error}") from None
        slots.append(slot)
    return _sheet(tuple(slots))


_sheet = lru_cache(maxsize=32)(Sheet)
