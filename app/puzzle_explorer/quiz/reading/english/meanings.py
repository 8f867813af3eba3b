"""What phrases mean. A meaning is a formula's tree in which some names and calls stand for what is not yet known.

A person is a question whose answer is true for a truth-teller, so one grammar serves quizzes and knights alike.

| A phrase such as            | means                                                 |
|-----------------------------|-------------------------------------------------------|
| "question 3", "Ann", "I"    | a question's number                                   |
| "later questions", "lies"   | a condition on `IT`, the number of any question       |
| "not a vowel", "at least 2" | a condition on `VALUE`                                |
| "are the same"              | a condition on `THEM`, which stands for a group       |
| "what", "how many"          | something with a gap, which an answer or option fills |
"""

from enum import Enum
from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression

SHEET, HERE, LETTERS = x.Name("q"), x.Name("here"), x.Name("letters")
INTS, BOOLS, VOWELS = x.Name("ints"), x.Name("bools"), x.Name("vowels")
IT, VALUE, THEM = x.Name("it"), x.Name("value"), x.Name("them")
BOUND = x.Name("bound")
"""What `IT` becomes inside a call made by `over`, where nothing else can take it for its own."""
SIZE = x.Name("size")
"""In an amount such as "more than half", the size of the whole group."""
PRONOUN, LISTENER, LAST_SPEAKER = x.Name("he or she"), x.Name("you"), x.Name("that")
PAIR, PARTNER = x.Name("those two"), x.Name("my companion")
SUCH = x.Name("so")
"""The tribe that was last spoken of, as in "Bo isn't"."""
PRONOUNS = PRONOUN, LISTENER, LAST_SPEAKER, PAIR, PARTNER, SUCH
THEY = x.Name("they")
"""Among a setting's pronouns if "they" includes the speaker, as it does in reported speech."""
NOT_HE = x.Name("not he")
"""Among a setting's pronouns, the people whom its "he" or "she" cannot be, by their names."""
OFFERED = x.Name("offered")
"""The numbers of the questions that are the options of this one."""
VALUE_GAP, QUESTION_GAP, GROUP_GAP = GAPS = x.Name("which value"), x.Name("which question"), x.Name("which questions")

ANY_QUESTION = x.Truth(True)
ALL, SOME, NONE, EITHER = x.Name("all"), x.Name("some"), x.Name("none"), x.Name("either")
"""The amounts that are no condition on a count."""
_OPERATIONS: dict[Expression, str] = {ALL: "every", SOME: "some", EITHER: "either_of"}


class Convention(Enum):
    """A way in which some setters depart from the usual sense of their words."""

    EXCLUSIVE_OR = "“either … or” means one of the two, and not both"
    AT_LEAST = "a bare number, as in “two of them”, means at least so many"
    NO_TIES = "the most or least common answer has no equal"
    OTHERS_ONLY = "a question does not count itself among those with the same answer"
    STRICTLY_BETWEEN = "“between” leaves out both ends"
    TRUE_HEARSAY = "whoever is quoted did say either that or its opposite"
    ONE_OPTION = "only the chosen option of a question may hold"
    NOT_NEGATIVE = "no answer is negative"
    MIRRORED = "left and right are the other way round"
    STRICT_ENDS = "the last question is followed by nothing, and the first preceded by nothing"


_CONVENTIONS = {
    "either": Convention.EXCLUSIVE_OR,
    "either_of": Convention.EXCLUSIVE_OR,
    "so_many": Convention.AT_LEAST,
    "extreme": Convention.NO_TIES,
    "between": Convention.STRICTLY_BETWEEN,
    "hearsay": Convention.TRUE_HEARSAY,
    "hand": Convention.MIRRORED,
    "adjoined": Convention.STRICT_ENDS,
}


def conventions_in(meaning: Expression) -> set[Convention]:
    """Those that may bear on it."""
    calls = [node for node in x.walk(meaning) if isinstance(node, x.Call)]
    found = {_CONVENTIONS[call.name] for call in calls if call.name in _CONVENTIONS}
    if any(call.name == "how_many" and answer(HERE) in x.walk(call) for call in calls):
        found.add(Convention.OTHERS_ONLY)
    return found


def put(node: Expression, name: x.Name, value: Expression) -> Expression:
    return x.rewritten(node, lambda part: value if part == name else part)


def has(node: Expression, *names: x.Name) -> bool:
    return any(part in names for part in x.walk(node) if isinstance(part, x.Name))


def answer(question: Expression) -> Expression:
    return x.Pick(SHEET, question)


def answered(test: Expression) -> Expression:
    """The questions whose answer passes the test."""
    return put(test, VALUE, answer(IT))


def equal_to(value: x.Part) -> Expression:
    return x.compare(VALUE, "==", value)


def both(*conditions: Expression | None) -> Expression:
    return x.all_of(condition for condition in conditions if condition and condition != ANY_QUESTION)


def denied(condition: Expression, is_denied: object = True) -> Expression:
    return x.not_(condition) if is_denied else condition


def bound(condition: Expression) -> Expression:
    return put(condition, IT, BOUND)


def over(operation: str, *conditions: Expression) -> Expression:
    """Something worked out over the questions that meet a condition. `lowering` knows the operations."""
    return x.call(operation, *map(bound, conditions))


def how_many(group: Expression) -> Expression:
    return over("how_many", group)


def on_topic(topic: Expression, verdict: Expression) -> Expression:
    """A stem such as "which is true of question 2?", whose options may say "it" or "they"."""
    return x.call("on_topic", topic, verdict)


def conjuncts(condition: Expression) -> tuple[Expression, ...]:
    return condition.parts if isinstance(condition, x.And) else (condition,)


def place_of(group: Expression) -> Expression:
    """Where the group's questions stand, whatever their answers."""
    return both(*(part for part in conjuncts(group) if not has(part, SHEET)))


def sort_of(group: Expression) -> Expression:
    """What the group's answers are, wherever they stand."""
    return both(*(part for part in conjuncts(group) if has(part, SHEET)))


def nearest_end(group: Expression) -> str:
    """Where a search starts: at the "first" of later questions, the "last" of earlier ones, or else the "only"."""
    sides = {part.relation for part in conjuncts(group) if isinstance(part, x.Compare) and part.left == IT}
    if ("<" in sides) == (">" in sides):
        return "only"
    return "last" if "<" in sides else "first"


def taken(end: str, number: int, group: Expression) -> Expression:
    """The "first" or "last" so many of the group, or the "only" so many that it has."""
    return x.compare(IT, "in", x.call("taken", end, number, bound(group)))


class Subject(NamedTuple):
    """Some amount of a group, or else `one` question."""

    amount: Expression
    group: Expression = ANY_QUESTION
    one: Expression | None = None

    def doing(self, predicate: Expression) -> Expression:
        if self.one:
            return put(predicate, IT, self.one)
        if self.amount in _OPERATIONS:
            return over(_OPERATIONS[self.amount], self.group, predicate)
        if self.amount == NONE:
            return x.Not(over("some", self.group, predicate))
        return counted(self.amount, how_many(both(self.group, predicate)), how_many(self.group))


def counted(amount: Expression, count: Expression, size: Expression | None = None) -> Expression:
    """That the count is this amount of a group of that size."""
    plain: dict[Expression, Expression] = {
        ALL: equal_to(SIZE),
        SOME: x.compare(VALUE, ">=", 1),
        NONE: equal_to(0),
        EITHER: x.compare(VALUE, ">=", 1),
    }
    test = plain.get(amount, amount)
    return put(put(test, SIZE, size) if size else test, VALUE, count)
