"""How one part of a sentence bears on the meaning of another: "them" after a list, or "among these" before a count."""

from collections.abc import Iterator
from itertools import islice

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import BOUND, IT

THEY = x.call("not_the_speaker", IT)
BOTH = m.taken("only", 2, m.ANY_QUESTION)
OF_THOSE = x.call("of_those")
"""The group of a bare "neither": the one that was just spoken of, or else all."""
OF_THE_COUNTED = x.call("of_the_counted")
"""The group of a bare number: the one that was just counted, or else all."""
ITS = x.call("this_thing")

_SUMMARIES = {"sum_of", "mean_of", "min_of", "max_of", "product_of", "range_of", "median_of", "variety_of"}
_OF_GROUPS = {"how_many", "every", "some", "either_of", "first_of", "last_of", "only_of", "numbers_of"}
_OF_PAIRS = {"alike", "distinct", "distance_of"}
_OF_LETTERS = {"extreme", "sole_extreme"}


def _outermost(meaning: Expression) -> Iterator[x.Call]:
    """The calls whose first argument is a group, but for those inside one another."""
    if isinstance(meaning, x.Call) and meaning.name in _SUMMARIES | _OF_GROUPS | _OF_PAIRS | _OF_LETTERS:
        yield meaning
    else:
        for part in x.children(meaning):
            yield from _outermost(part)


def narrowed(meaning: Expression, place: Expression) -> Expression | None:
    """The meaning with all its counts and searches kept to that place. None if it has none, or looks along a row."""
    if place == m.ANY_QUESTION:
        return meaning
    calls = [call for call in _outermost(meaning) if call.name not in _OF_GROUPS or _is_about_answers(call)]
    if not calls or any(map(_looks_ahead, calls)):
        return None
    narrower = {
        call: x.call(call.name, m.both(call.arguments[0], m.bound(place)), *call.arguments[1:]) for call in calls
    }
    sizes = {m.how_many(m.ANY_QUESTION): m.how_many(place)}
    return x.rewritten(meaning, lambda node: (narrower | sizes).get(node, node) if isinstance(node, x.Call) else node)


def _is_about_answers(call: x.Call) -> bool:
    return m.has(call, m.SHEET)


def _looks_ahead(call: x.Call) -> bool:
    return x.arithmetic(BOUND, "+", 1) in x.walk(call)


def topic_of(meaning: Expression) -> Expression | None:
    """The first group that the meaning picks out by place, as a condition on `IT`."""
    for call in _outermost(meaning):
        place = m.place_of(call.arguments[0])
        if call.name not in ("first_of", "last_of", "only_of") and place != m.ANY_QUESTION:
            return _unbound(place)
    return None


def _unbound(place: Expression) -> Expression:
    """Only a condition's own `BOUND` goes back to `IT`, and not that of a call inside it."""
    parts = [
        x.Compare(IT, p.relation, p.right) if isinstance(p, x.Compare) and p.left == BOUND else p
        for p in m.conjuncts(place)
    ]
    return m.both(*parts)


def about(topic: Expression | None, meaning: Expression) -> Expression:
    """The meaning with the topic for its "they", "both" and "neither", or for its "it"."""
    if not topic:
        return meaning
    if isinstance(topic, x.Compare) and topic.left == m.VALUE:
        return x.rewritten(meaning, lambda node: topic.right if node == m.answer(ITS) else node)
    if isinstance(topic, x.Compare) and topic.relation == "==":
        return about_one(topic.right, meaning)
    pair = m.bound(m.taken("only", 2, topic))
    meant = {m.bound(THEY): m.bound(topic), OF_THOSE: m.bound(topic), m.bound(BOTH): pair}
    return x.rewritten(meaning, lambda node: meant.get(node, node) if isinstance(node, x.Call | x.Compare) else node)


def following(first: Expression, second: Expression) -> Expression:
    """The second of two clauses, as it is meant after the first."""
    names = {node.name for node in x.walk(second) if isinstance(node, x.Call)}
    if names.isdisjoint({THEY.name, OF_THOSE.name, OF_THE_COUNTED.name, "taken"}):
        return second
    if any(call.name == "how_many" for call in islice(_outermost(first), 1)):
        second = x.rewritten(second, lambda node: OF_THOSE if node == OF_THE_COUNTED else node)
    return about(topic_of(first), second)


def about_one(question: Expression, meaning: Expression) -> Expression:
    """The meaning with that question for its "it", "he" and "she"."""
    return x.rewritten(meaning, lambda node: question if node in (ITS, m.PRONOUN) else node)
