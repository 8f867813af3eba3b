"""Refuses a quiz whose answers build on each other until they are too long to work with.

Each formula is within its own limits, but a dozen answers that each square the one before reach a thousand digits, and
z3 cannot be stopped while it multiplies such numbers.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from math import inf, log10

from puzzle_explorer.core.errors import MAX_ANSWER_DIGITS, PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.language.prose import capital
from puzzle_explorer.quiz.sheet import Sheet

_DIGITS_OF_A_FREE_ANSWER = log10(2)
"""An answer that nothing limits is taken to be the smallest number that grows when it is multiplied."""
_MOST_DIGITS_ROUND_A_CIRCLE = MAX_ANSWER_DIGITS**2
"""Answers that go round in a circle hold each other back, so the estimate for them may be far too high."""


def check_growth(sheet: Sheet, rules: Iterable[Term]) -> None:
    """Raises `PuzzleError` if the rules can make an answer longer than the limit."""
    if not any(slot.is_number is not t.FALSE and _digits_of_span(slot.number) == inf for slot in sheet.slots):
        return
    sources: dict[int, list[Term]] = defaultdict(list)
    for rule in rules:
        for index, source in _ties(rule):
            sources[index].append(source)
    digits: dict[int, float] = {}
    order, has_circle = _in_order_of_use(sources)
    most = _MOST_DIGITS_ROUND_A_CIRCLE if has_circle else MAX_ANSWER_DIGITS
    for index in order:
        digits[index] = max((_digits(source, digits) for source in sources[index]), default=0)
        if digits[index] > most:
            raise PuzzleError(
                f"{capital(sheet.slots[index].label)}: its answer can grow past the limit of {MAX_ANSWER_DIGITS} "
                "digits. Give it, or the answers that it is worked out from, a minimum and a maximum."
            )


def _ties(rule: Term) -> Iterator[tuple[int, Term]]:
    """Each unbounded answer that the rule compares with something that it is worked out from."""
    for node in t.nodes(rule):
        if node.op in ("eq", "le"):
            left, right = node.args
            answer, source = (left, right) if left.op == "var" else (right, left)
            if answer.op == "var" and not answer.is_truth and _digits_of_span(answer) == inf:
                yield answer.value.slot, source


def _in_order_of_use(sources: Mapping[int, list[Term]]) -> tuple[list[int], bool]:
    """The answers, each after those that it is worked out from, and whether one was left out to cut a circle."""
    uses = {index: {key.slot for term in terms for key in t.variables(term)} for index, terms in sources.items()}
    while True:
        try:
            order = [index for index in TopologicalSorter(uses).static_order() if index in uses]
        except CycleError as error:
            _, circle = error.args
            del uses[circle[0]]
        else:
            return order, len(uses) < len(sources)


def _digits_of_span(term: Term) -> float:
    return log10(max(*map(abs, term.span), 1))


def _digits(term: Term, of_answers: Mapping[int, float]) -> float:
    """About how many digits the number can have."""
    found: dict[Term, float] = {}
    for node in t.nodes(term):
        parts = [found[argument] for argument in node.args]
        if node.is_truth:
            found[node] = 0
        elif _digits_of_span(node) < inf:
            found[node] = _digits_of_span(node)
        elif node.op == "var":
            found[node] = of_answers.get(node.value.slot, _DIGITS_OF_A_FREE_ANSWER)
        else:
            found[node] = sum(parts) if node.op == "mul" else max(parts) + log10(len(parts))
    return found[term]
