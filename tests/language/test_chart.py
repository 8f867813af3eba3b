from itertools import combinations, pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.jobs import Cancel, Stopped, finish
from puzzle_explorer.language.chart import Beam, Skip, TooHard, Tree, parse, phrases, word_leaves
from puzzle_explorer.language.grammar import Costly, Grammar

SUMS = Grammar()
SUMS.add("Number", "one", meaning=1)
SUMS.add("Number", "(a couple | two) of?", meaning=2)
SUMS.add("Sum", "Number")


@SUMS.rule("Sum", "Sum (less | minus) Sum")
def difference(a, b):
    return None if a == b else Costly(a - b, 1 if a < b else 0)


def read(text, skips=(), beam=Beam()):  # noqa: B008
    words = text.split()
    return finish(parse(SUMS, "Sum", word_leaves(words), len(words), skips, beam))


def test_rival_readings_have_their_costs_and_a_refused_one_is_left_out():
    assert {tree.meaning: tree.cost for tree in read("two less one less two")} == {-1: 1, 3: 1}
    assert read("one less one") == []


def test_skipped_words_cost_and_are_no_leaves():
    (tree,) = read("well a couple of less er one then", [Skip(0, 1, 0.5), Skip(5, 6, 1), Skip(7, 8, 2)])
    assert (tree.meaning, tree.cost) == (1, 3.5)
    assert [leaf.start for leaf in tree.leaves()] == [1, 2, 3, 4, 6]


def test_a_phrase_far_dearer_than_its_words_is_dropped():
    text = "one less two less two less two"
    assert read(text, beam=Beam(ceiling=3)) and not read(text, beam=Beam(ceiling=0.5))


def test_phrases_are_found_anywhere():
    found = phrases(SUMS, word_leaves(["just", "two", "of", "them", "and", "one"]), {"Number"})
    assert [(tree.start, tree.end, tree.meaning) for tree in found] == [(1, 2, 2), (1, 3, 2), (5, 6, 1)]


def test_a_long_parse_can_be_stopped_and_has_a_budget():
    words = ("two less one less " * 30 + "two").split()
    with pytest.raises(Stopped):
        finish(parse(SUMS, "Sum", word_leaves(words), len(words)), Cancel(0))
    with pytest.raises(TooHard):
        read(" ".join(words), beam=Beam(budget=1000))


@pytest.mark.parametrize("pattern", ["a?", "(a", "a)", "(a | b?)"])
def test_a_faulty_pattern_is_refused(pattern):
    with pytest.raises(ValueError, match="pattern"):
        Grammar().add("S", pattern)


def naive(rules, symbol, words):
    """Every derivation of the words, as (meaning, cost). A lone symbol never rewrites to itself."""
    if symbol.islower():
        return [(None, 0)] if words == (symbol,) else []
    found = []
    for number, (head, body, cost) in enumerate(rules):
        for cuts in combinations(range(1, len(words)), len(body) - 1) if head == symbol and words else ():
            pieces = [words[a:b] for a, b in pairwise([0, *cuts, len(words)])]
            for parts in product(*(naive(rules, *each) for each in zip(body, pieces, strict=True))):
                meanings = [meaning for meaning, _ in parts if meaning]
                found.append(((number, *meanings), cost + sum(each for _, each in parts)))
    return found


BODIES = st.lists(st.sampled_from("abST"), min_size=2, max_size=3) | st.sampled_from([["a"], ["b"]])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from("ST"), BODIES, st.integers(0, 3)), min_size=2, max_size=6),
    st.lists(st.tuples(st.sampled_from("ab"), st.none() | st.integers(0, 3)), min_size=1, max_size=5),
)
def test_the_chart_agrees_with_trying_every_derivation(rules, sentence):
    rules = [*rules, ("S", ["T"], 1)]
    grammar = Grammar()
    for number, (head, body, cost) in enumerate(rules):
        grammar.rule(head, " ".join(body), cost=cost)(lambda *parts, number=number: (number, *parts))
    best = {}
    for kept in product(*([True] if cost is None else [True, False] for _, cost in sentence)):
        words = tuple(word for (word, _), keep in zip(sentence, kept, strict=True) if keep)
        skipped = sum(cost for (_, cost), keep in zip(sentence, kept, strict=True) if not keep)
        for meaning, cost in naive(rules, "S", words):
            best[meaning] = min(best.get(meaning, cost + skipped), cost + skipped)
    leaves = [Tree(word, at, at + 1) for at, (word, _) in enumerate(sentence)]
    skips = [Skip(at, at + 1, cost) for at, (_, cost) in enumerate(sentence) if cost is not None]
    everything = finish(parse(grammar, "S", leaves, len(sentence), skips, Beam(10**6, budget=10**7)))
    assert {tree.meaning: tree.cost for tree in everything} == best
    cheapest = finish(parse(grammar, "S", leaves, len(sentence), skips, Beam(1)))
    assert [tree.cost for tree in cheapest] == sorted(best.values())[:1]
