"""Numbers spelt out as a truth for each value, for rules that count how often the values occur.

As arithmetic, z3 takes seconds or minutes over ten such rules. As truths alone, it takes milliseconds.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import inf

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.evaluation import Valuation, estimate, evaluate
from puzzle_explorer.core.formula.intervals import Interval
from puzzle_explorer.core.formula.substitution import substituted
from puzzle_explorer.core.formula.terms import Key, Term
from puzzle_explorer.core.jobs import Task

NARROWING_ROUNDS = 2
MOST_VALUES = 1_000
MOST_JOINTS = 30
"""A joint is a node that has two unknown numbers in it. Spelt out, it has a part for each pair of their values."""


class Spelling:
    """It holds these numbers within these spans, once its `rules` are required. With no span it changes nothing."""

    def __init__(self, spans: Mapping[Key, Interval]) -> None:
        self.rules: list[Term] = []
        self._stand_ins: dict[Key, Term] = {}
        self._spelt: dict[Term, Term] = {}
        for place, (key, (low, high)) in enumerate(spans.items()):
            values = range(int(low), int(high) + 1)
            guards = [t.boolean(("spelt", place, index)) for index in range(len(values))]
            self.rules.append(t.exactly_one(guards))
            self._stand_ins[key] = t.cases(zip(guards, values, strict=True))

    def of(self, term: Term) -> Term:
        if not self._stand_ins:
            return term
        return self._spelt.get(term) or substituted(term, lambda number: self._stand_ins.get(number.value, number))

    def remember(self, term: Term) -> None:
        """For a term that is wanted again and again."""
        self._spelt[term] = self.of(term)

    def read(self, spelt: Valuation) -> Valuation:
        """The values of the plain variables."""
        numbers = {key: evaluate(stand_in, spelt) for key, stand_in in self._stand_ins.items()}
        return lambda key: numbers[key] if key in numbers else spelt(key)


NO_SPELLING = Spelling({})


def spelling_for(rules: Sequence[Term], all_hold: bool) -> Task[Spelling]:
    """It spells nothing where that would not pay. If the rules `all_hold`, it has only the values that they allow."""
    nodes: dict[Term, None] = {}
    for rule in rules:
        nodes |= dict.fromkeys(t.nodes(rule))
        yield None
    joints = sum(sum(arg.degree > 0 for arg in node.args) > 1 for node in nodes)
    if joints > MOST_JOINTS or any(node.degree > 1 for node in nodes) or not any(map(_counts_numbers, nodes)):
        return NO_SPELLING
    spans = {node.value: node.span for node in nodes if node.op == "var" and not node.is_truth}
    if all_hold:
        yield from _narrow(spans, rules)
    sizes = [high - low + 1 for low, high in spans.values()]
    if min(sizes) < 1 or sum(sizes) > MOST_VALUES:
        return NO_SPELLING
    spelling = Spelling(spans)
    for rule in rules:
        spelling.remember(rule)
        yield None
    return spelling


def _counts_numbers(node: Term) -> bool:
    return node.op == "count" and not all(variable.is_truth for variable in t.variables(node).values())


def _narrow(spans: dict[Key, Interval], rules: Sequence[Term]) -> Task[None]:
    """Narrows the numbers' spans by what the rules say, and stops at an empty one."""
    comparisons = [part for rule in rules for part in (rule.args if rule.op == "and" else [rule])]
    for comparison in comparisons * NARROWING_ROUNDS:
        for number, (least, most) in _limits(comparison, spans):
            low, high = spans[number.value]
            spans[number.value] = max(low, least), min(high, most)
            if least > high or most < low:
                return
            yield None


def _limits(rule: Term, spans: Mapping[Key, Interval]) -> Iterator[tuple[Term, Interval]]:
    """What the rule says of a number that stands alone on one side of it."""
    if rule.op not in ("eq", "le"):
        return
    left, right = rule.args
    for number, other in (left, right), (right, left):
        if number.op == "var" and not number.is_truth:
            low, high = estimate(other, lambda variable: spans.get(variable.value, variable.span))
            yield number, (low, high) if rule.op == "eq" else (-inf, high) if number is left else (low, inf)
