"""Every sentence that the app words for a named form reads back as an equivalent rule."""

from dataclasses import replace
from functools import cache
from itertools import combinations

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.formula.parser import quoted
from puzzle_explorer.grid.reading.reader import read_clue
from puzzle_explorer.language.prose import number_text
from tests.grid.reading.puzzles import TYPED, Judge, read

ORDERED = {"before": 2, "apart": 2, "next_to": 2, "between": 3, "at_end": 1}


@cache
def judge_of(name):
    return Judge(replace(read(TYPED[name].text).puzzle, clues=()))


@st.composite
def rules(draw, layout):
    """A named form or its opposite. It says something: no item is used twice, or equated with one of its own list."""
    order = draw(st.permutations(range(len(layout.categories))))

    def some(count, categories):
        items = [item for item in layout.items if layout.category_of(item) in categories]
        return [layout.spelling(item) for item in draw(st.permutations(items))[:count]]

    axes = [index for index in order if layout.scales[index]]
    form = draw(st.sampled_from(["same", "differ", "either", "pairs", *(ORDERED if axes else ())]))
    count = draw(st.integers(2, 3))
    if form == "same":
        arguments = [some(1, [category])[0] for category in order[:count]]
    elif form == "differ":
        arguments = some(1, order[:1]) + some(count - 1, order[1:])
    elif form == "either":
        arguments = some(1, order[:1]) + some(count, order[1:])
    elif form == "pairs":
        arguments = [f"[{', '.join(some(2, side))}]" for side in (order[:1], order[1:])]
    else:
        gap = number_text(draw(st.sampled_from([abs(a - b) for a, b in combinations(layout.scales[axes[0]], 2)])))
        amount = {"apart": [gap], "before": [f"by={gap}"] * (count - 2)}.get(form, [])
        arguments = [*some(ORDERED[form], set(order) - {axes[0]}), *amount]
        arguments.append(f"on={quoted(layout.categories[axes[0]].name)}")
    assume(len(arguments) > 1)
    return f"{draw(st.sampled_from(['', '', 'not ']))}{form}({', '.join(arguments)})"


@settings(max_examples=100, derandomize=True)
@given(st.sampled_from(sorted(TYPED)[::10]), st.data())
def test_the_apps_own_sentence_reads_back(name, data):
    judge = judge_of(name)
    assume(len(set(judge.model.layout.names)) == len(judge.model.layout.names))  # Or the sentence is ambiguous.
    rule = data.draw(rules(judge.model.layout))
    sentence = judge.model.wording.rule(judge.model.parse(rule))
    reading = read_clue(sentence, judge.model.puzzle)
    assert reading.meaning and judge.equivalent(reading.meaning.value, rule), (sentence, rule, reading.meaning)
