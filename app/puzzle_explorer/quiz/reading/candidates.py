"""What a question or a clue could mean, and the rule that each meaning makes on a given sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from puzzle_explorer.core.errors import FormulaError, PuzzleError
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula, Scope, parse
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.quiz.puzzle import ALL_ABOVE, NONE_ABOVE, Question
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.lowering.formulas import lowered
from puzzle_explorer.quiz.reading.english.lowering.selection import Setting, Unfit
from puzzle_explorer.quiz.reading.english.parsing import Sense
from puzzle_explorer.quiz.rules import rule_of
from puzzle_explorer.quiz.sheet import Slot

ABOVE: dict[Expression, str] = {x.Name(NONE_ABOVE): NONE_ABOVE, x.Name(ALL_ABOVE): ALL_ABOVE}


@dataclass(frozen=True)
class Candidate:
    """`meanings` has a statement for each option or, without options, the one thing that is said or asked."""

    meanings: tuple[Expression, ...]
    cost: float = 0
    unused: tuple[Span, ...] = ()
    is_rash: bool = False

    @cached_property
    def conventions(self) -> list[m.Convention]:
        """Those that may bear on it."""
        found = set().union(*map(m.conventions_in, self.meanings))
        return [convention for convention in m.Convention if convention in found]


def candidate_of(sense: Sense, offset: int = 0) -> Candidate:
    """`offset` is where the words start in their passage."""
    unused = tuple(Span(span.start + offset, span.end + offset) for span in sense.unused)
    return Candidate((sense.meaning,), sense.cost, unused, sense.is_rash)


def asked_for(meaning: Expression) -> Expression | None:
    """The value that a question asks for. None for a statement, which is true or false."""
    match meaning:
        case x.Compare(value, "==", m.VALUE_GAP) | x.Compare(m.VALUE_GAP, "==", value) if not m.has(value, *m.GAPS):
            return value
        case x.Call("is_at", [found, m.QUESTION_GAP]):
            return found
    return None


def own_value(meaning: Expression) -> Expression | None:
    """What a statement such as "this answer is twice the last" says that its own answer is."""
    match meaning:
        case x.Compare(x.Pick(_, m.HERE), "==", value) if not isinstance(value, x.Truth):
            return value
    return None


def _answer(meaning: Expression, slot: Slot) -> Expression:
    """A question that several numbers may fit takes any of them."""
    if slot.type == "bool":
        return asked_for(meaning) or meaning
    return asked_for(meaning) or own_value(meaning) or _any_fitting(meaning) or meaning


def _any_fitting(meaning: Expression) -> Expression | None:
    if m.has(meaning, m.QUESTION_GAP):
        is_given = x.compare(m.IT, "==", m.answer(m.HERE))
        return m.over("first_of", m.both(is_given, m.put(meaning, m.QUESTION_GAP, m.IT)))
    if m.has(meaning, m.VALUE_GAP):
        return x.call("own_answer_if", m.put(meaning, m.VALUE_GAP, m.answer(m.HERE)))
    return None


@lru_cache(maxsize=512)
def question_of(candidate: Candidate, setting: Setting) -> Question:
    """The question's type and formulas, and nothing else. Raises `Unfit`."""
    slot = setting.sheet.slots[setting.here - 1]
    if slot.letters:
        question = _with_options([each if each in ABOVE else lowered(each, setting) for each in candidate.meanings])
    else:
        question = Question(type=slot.type, answer=text_of(lowered(_answer(candidate.meanings[0], slot), setting)))
    try:
        rule_of(setting.sheet, slot.index, question, False, _parsed)
    except PuzzleError as error:
        raise Unfit(_cause(error)) from None
    return question


def clue_of(candidate: Candidate, setting: Setting) -> str:
    """A clue's rule. With a speaker, it says that they tell the truth just if their words are true. Raises `Unfit`."""
    formula = lowered(candidate.meanings[0], setting)
    if setting.here:
        formula = x.compare(x.Name(setting.sheet.slots[setting.here - 1].id), "==", formula)
    try:
        _ = parse(text_of(formula), setting.sheet.scope).term
    except PuzzleError as error:
        raise Unfit(_cause(error)) from None
    return text_of(formula)


def fits(statement: Expression, setting: Setting) -> bool:
    try:
        formula = text_of(lowered(statement, setting))
        _ = parse(formula, setting.sheet.scope_at(setting.here - 1)).term
    except (Unfit, PuzzleError):
        return False
    return True


def _parsed(_place: str, text: str, scope: Scope) -> Formula:
    return parse(text, scope)


def _cause(error: PuzzleError) -> str:
    """A limit is worth telling. A misfit of types would speak of a formula that the user has not seen."""
    cause = error.cause if isinstance(error, FormulaError) else ""
    return cause if "limit" in cause or "at most" in cause else ""


def _with_options(statements: Sequence[Expression]) -> Question:
    """Where all the options compare one thing with another, that thing is the question's value."""
    equations = [each for each in statements if each not in ABOVE]
    for turned in (False, True):
        sides = {each: _sides(each, turned) for each in equations}
        values = {pair and pair[0] for pair in sides.values()}
        if len(values) == 1 and (value := values.pop()):
            others = {each: pair[1] for each, pair in sides.items() if pair}
            return Question(value=text_of(value), options=_texts(others.get(each, each) for each in statements))
    return Question(options=_texts(statements))


def _sides(statement: Expression, turned: bool) -> tuple[Expression, Expression] | None:
    match statement:
        case x.Compare(left, "==", right) if not isinstance(right if turned else left, x.Numeral):
            return (right, left) if turned else (left, right)
    return None


def _texts(options: Iterable[Expression]) -> tuple[str, ...]:
    return tuple(map(text_of, options))


def with_rule_of(question: Question, ruled: Question) -> Question:
    """The question with the other's rule, and its own name, wording and range."""
    is_same_type = question.type == ruled.type or {question.type, ruled.type} == {"int", "either"}
    return replace(
        question if is_same_type else replace(question, min=None, max=None, among=None),
        type=ruled.type,
        answer=ruled.answer,
        value=ruled.value,
        options=ruled.options,
        labels=ruled.labels or (question.labels if len(question.options) == len(ruled.options) else ()),
        unread=False,
    )
