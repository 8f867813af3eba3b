"""The grammar's rules are well made."""

from inspect import signature

from puzzle_explorer.quiz.reading.english.phrases import GRAMMAR

LEAVES = {"Num", "Label", "Nums", "Nth", "Letter", "Letters", "Named"}


def states():
    seen, waiting = set(), [state for starts in GRAMMAR.starts.values() for state in starts]
    while waiting:
        state = waiting.pop()
        if state not in seen:
            seen.add(state)
            waiting += state.follow
    return seen


def takes(action, count):
    try:
        signature(action).bind(*[None] * count)
    except TypeError:
        return False
    return True


def test_each_action_takes_what_its_pattern_gives():
    misfits = {(s.production.symbol, s.label) for s in states() if not takes(s.production.action, s.production.arity)}
    assert not misfits


def test_each_symbol_has_a_rule():
    defined = {state.production.symbol for state in states()} | LEAVES
    assert {state.label for state in states() if state.argument is not None} <= defined
