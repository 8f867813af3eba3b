"""A question's formulas, parsed, and the rule that they make."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import values as v
from puzzle_explorer.core.formula.parser import Formula, Scope
from puzzle_explorer.core.formula.terms import TRUE, Term
from puzzle_explorer.core.formula.values import Misfit, Value
from puzzle_explorer.language.prose import capital
from puzzle_explorer.quiz.puzzle import ALL_ABOVE, NONE_ABOVE, Question
from puzzle_explorer.quiz.sheet import LETTERS, Sheet, Slot


@dataclass(frozen=True, eq=False)
class Option:
    """`holds` is what the option says. "None of the above" and "all of the above" have no formula."""

    text: str
    formula: Formula | None
    holds: Term


@dataclass(frozen=True, eq=False)
class QuestionRule:
    """`formula` is the question's `answer` or `value`. A free question has neither it nor options."""

    slot: Slot
    formula: Formula | None
    options: tuple[Option, ...]
    exclusive: bool
    term: Term

    @property
    def is_free(self) -> bool:
        return not (self.formula or self.options)


def rule_of(
    sheet: Sheet, index: int, question: Question, exclusive: bool, load: Callable[[str, str, Scope], Formula]
) -> QuestionRule:
    """The question's rule. `load` parses a formula, naming a place in its errors."""
    slot, scope = sheet.slots[index], sheet.scope_at(index)
    place = capital(slot.label)
    text = question.value if question.options else question.answer
    formula = None if text is None else load(place, text, scope)
    options = tuple(
        option if option in (NONE_ABOVE, ALL_ABOVE) else load(f"{place}, option {letter}", option, scope)
        for letter, option in zip(LETTERS, question.options, strict=False)
    )
    return _rule(scope, slot, formula, options, exclusive or question.exclusive)


@lru_cache(maxsize=256)
def _rule(
    _scope: Scope, slot: Slot, formula: Formula | None, parts: Sequence[Formula | str], exclusive: bool
) -> QuestionRule:
    """Cached by scope too, since equal slots of different sheets have different variables."""
    options: list[Option] = []
    for letter, part in zip(LETTERS, parts, strict=False):
        if isinstance(part, str):
            earlier = [option.holds for option in options]
            options.append(Option(part, None, t.all_of(earlier) if part == ALL_ABOVE else t.not_(t.any_of(earlier))))
        else:
            holds = _fitted(f"{capital(slot.label)}, option {letter}", formula.value if formula else None, part.value)
            options.append(Option(part.text, part, holds))
    if options:
        tie = t.iff if exclusive else t.implies
        term = t.all_of(tie(chosen, option.holds) for chosen, option in zip(slot.chosen, options, strict=True))
    else:
        term = _fitted(capital(slot.label), slot.value, formula.value) if formula else TRUE
    return QuestionRule(slot, formula, tuple(options), exclusive, term)


def _fitted(place: str, wanted: Value | None, given: Value) -> Term:
    """That `given` equals `wanted` or, with none, that it is true."""
    try:
        return v.as_truth(given) if wanted is None else v.equals(wanted, given)
    except Misfit:
        needed = "something true or false (or a “value” to compare it with)" if wanted is None else v.type_words(wanted)
        raise PuzzleError(f"{place}: the formula gives {v.type_words(given)}, where {needed} is needed.") from None
