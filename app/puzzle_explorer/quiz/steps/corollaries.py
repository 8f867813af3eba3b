"""What a question implies and a person sees at once, though trying answers one at a time does not show it."""

from collections.abc import Iterator, Sequence
from math import ceil

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.values import Number
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.shapes import counts_neighbours, extreme_in
from puzzle_explorer.quiz.sheet import Sheet

MOST_ANSWERS_IN_RUNS = 12
"""The terms for runs grow as the square of the sheet."""


def corollaries(sheet: Sheet, rule: QuestionRule) -> list[Term]:
    if not (rule.formula and rule.options) or any(slot.letters != rule.slot.letters for slot in sheet.slots):
        return []
    if extreme := extreme_in(rule.formula.expression):
        return list(_even_shares(sheet, rule, extreme == "max"))
    value, answers = rule.formula.value, len(sheet.slots)
    if not counts_neighbours(rule.formula.expression) or not isinstance(value, Number):
        return []
    has_each_pair_once = value.top.op == "count" and len(set(value.top.args)) == len(value.top.args) == answers - 1
    return list(_few_breaks(sheet, rule)) if has_each_pair_once and answers <= MOST_ANSWERS_IN_RUNS else []


def _numbers_said(rule: QuestionRule) -> Iterator[tuple[Term, Term]]:
    """That an option is chosen, and the whole number that it gives."""
    for chosen, option in zip(rule.slot.chosen, rule.options, strict=True):
        value = option.formula.value if option.formula else None
        if isinstance(value, Number) and value.bottom.span == (1, 1):
            yield chosen, value.top


def _even_shares(sheet: Sheet, rule: QuestionRule, is_commonest: bool) -> Iterator[Term]:
    """The letters share the answers, so the commonest has at least an even share and the rarest at most that."""
    answers, letters = len(sheet.slots), rule.slot.letters
    for chosen, times in _numbers_said(rule):
        if is_commonest:
            yield t.implies(chosen, t.at_most(t.constant(ceil(answers / letters)), times))
        else:
            yield t.implies(chosen, t.at_most(times, t.constant(answers // letters)))


def _few_breaks(sheet: Sheet, rule: QuestionRule) -> Iterator[Term]:
    """So many matching pairs leave so few breaks, and between two breaks all the answers share one letter."""
    pairs = len(sheet.slots) - 1
    wanted = [(chosen, matches.value) for chosen, matches in _numbers_said(rule) if matches.op == "const"]
    allowed = [(chosen, pairs - matches) for chosen, matches in wanted if 1 < matches <= pairs]
    within = _within_breaks(sheet, max((breaks for _, breaks in allowed), default=0))
    return (t.implies(chosen, within[breaks]) for chosen, breaks in allowed)


def _within_breaks(sheet: Sheet, most: int) -> list[Term]:
    """For each number up to `most`, that no more pairs of neighbours differ. It is built up answer by answer, for
    each letter that the answers so far may end in."""
    ending_in: list[Sequence[Term]] = []
    within: list[Term] = []
    for pairs, slot in enumerate(sheet.slots):
        ending_in = [
            [t.and_(chosen, t.or_(alike, broken)) for chosen, alike in zip(slot.chosen, endings, strict=True)]
            for endings, broken in zip(ending_in, [t.FALSE, *within], strict=False)
        ]
        within = list(map(t.any_of, ending_in))
        if pairs <= most:
            # So few answers cannot have more breaks than they have pairs.
            ending_in.append(slot.chosen)
            within.append(t.TRUE)
    return within
