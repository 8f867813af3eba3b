"""A grid's steps, word for word."""

import re

import pytest
from hypothesis import given

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.hints import hint
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.wording.steps.grounds import noun_for
from tests.core.deduction.test_brief import solved
from tests.grid.random_grids import grids
from tests.grid.samples import DINNER, FAMILY, STREET, grid


def has(item, other):
    return [f'same("{item}", "{other}")']


def lacks(item, *others):
    return [f'not same("{item}", "{other}")' for other in others]


def texts(model, marks, view="pairs"):
    """Each step from the marks, as it stands by itself, with its technique."""
    reasoner = model.reasoner(model.active, Cancel(), view)
    reasoner.learn([model.fact_of(model.parse(mark)) for mark in marks])
    while finding := finish(reasoner.next_finding()):
        step = model.narrator().step(finding)
        yield step.technique, step.text


@pytest.mark.parametrize(
    ("technique", "rules", "marks", "words"),
    [
        (
            "Either-or, carried over",
            ['either("Dane", "Cat", "Tea")'],
            lacks("Cat", "1") + has("Milk", "1"),
            "(clue 1). The cat owner is not in house 1, and the tea drinker is not in house 1 (the milk drinker is). "
            "Either way, the Dane is not in house 1.",
        ),
        (
            "Chain of comparisons",
            ['before("Dane", "Cat")', 'before("Cat", "Tea")'],
            [],
            "(clue 2). That puts the Dane and the tea drinker on opposite sides of the cat owner, "
            "so the Dane does not drink tea.",
        ),
        (
            "Staggered pair",
            ['before("Dane", "Cat", by=1)'],
            lacks("Dane", "3") + lacks("Tea", "Cat", "Dane"),
            "That leaves houses 1 and 2, or houses 2 and 3, for the two of them. So one of them is in house 2. "
            "Neither the Dane nor the cat owner drinks tea. "
            "Whichever of the two it is, the tea drinker is not in house 2.",
        ),
        (
            "All are named",
            ['differ("Dane", "Cat", "Tea", "Red")'],
            lacks("Swede", "Cat", "Tea"),
            "That names all four people. So the Swede is one of those. "
            "But the Swede does not keep the cat and does not drink tea, so the Swede lives in the red house.",
        ),
        (
            "Two between them",
            [],
            lacks("Dane", "3", "4", "Cat", "Tea") + lacks("Cat", "3", "4", "Tea"),
            "As the Dane does not keep the cat, they use up both. "
            "Neither the Dane nor the cat owner drinks tea. "
            "So the tea drinker is neither of them, and the tea drinker is not in house 1 or 2.",
        ),
        (
            "Room for both",
            ['before("Dane", "Cat")', 'before("Dane", "Dog")'],
            [],
            "For the Dane to be in house 3, the cat owner and the dog owner would both have to be in house 4. "
            "But they cannot share one house, so the Dane is not in house 3.",
        ),
        (
            "Nothing in common",
            [],
            lacks("Dane", "3", "4") + lacks("Cat", "1", "2"),
            "The Dane is not in house 3 or 4, and the cat owner is not in house 1 or 2. "
            "So no house suits both, and the Dane does not keep the cat.",
        ),
        (
            "Only one left",
            [],
            lacks("Dane", "1", "2") + has("Swede", "3"),
            "The Swede is in house 3, and the Dane is not in house 1 or 2. So by elimination, the Dane is in house 4.",
        ),
    ],
)
def test_a_technique_is_named_and_gives_its_reasons(technique, rules, marks, words):
    assert next(text for name, text in texts(grid(STREET, *rules), marks) if name == technique).endswith(words)


@pytest.mark.parametrize(
    ("lines", "rule", "marks", "words"),
    [
        (
            STREET,
            'before("Dane", "Cat", by=1)',
            has("Swede", "2"),
            "For the cat owner to be in house 3, the Dane would have to be in house 2. "
            "But the Dane is not in house 2 (the Swede is), so the cat owner is not in house 3.",
        ),
        (
            STREET,
            'next_to("Dane", "Cat")',
            has("Dane", "2") + has("Dog", "1"),
            "The Dane is in house 2, so the cat owner is in house 1 or 3. "
            "But the cat owner is not in house 1 (the dog owner is), so the cat owner is in house 3.",
        ),
        (
            STREET,
            'at_end("Dane") or same("Cat", "1")',
            has("Dane", "2"),
            "The Dane is in house 2, so the Dane is not at either end. So the cat owner is in house 1.",
        ),
        (
            STREET,
            'implies(same("Dane", "1"), next_to("Red", "Dog"))',
            has("Dane", "1") + has("Red", "4"),
            "Then the red house is next to the dog owner, so the dog owner is in house 3.",
        ),
        (
            FAMILY,
            'pairs(["Ada", "chess"], ["$400", "rowing"])',
            [],
            "The chess enthusiast cannot also like rowing. So Ada likes rowing and the chess enthusiast pays $400.",
        ),
        (FAMILY, 'apart("Ada", "Bo", 4)', [], "Bo is not 22 years old (that would leave no age for Ada)."),
        (DINNER, 'is_a("Tea", "woman")', [], "(clue 1). So the tea drinker is not Bo or Cy."),
        (DINNER, 'opposite("Ada", "soup")', has("Ada", "4"), "in seat 2."),
    ],
)
def test_a_clue_step_leaves_nothing_to_work_out(lines, rule, marks, words):
    every = [text for _, text in texts(grid(lines, rule), marks)]
    assert any(text.endswith(words) for text in every), every


def test_the_middle_of_three_has_each_end_ruled_out_by_its_own_comparison():
    _, text = next(texts(grid(STREET, 'between("Dane", "Cat", "Tea")'), []))
    assert "the cat owner is not at the left end (house 1) and is not at the right end (house 4)" in text


def test_a_clue_is_quoted_once_and_a_cross_out_says_where_it_came_from():
    model = grid(STREET[:2], 'before("Dane", "Swede", by=1)', 'before("Swede", "German", by=2)')
    steps = [step.text for step in finish(last(walkthrough(model, Cancel()))).steps]
    assert " ".join(steps).count("The Dane is directly left of the Swede") == 1
    assert "So by elimination, the Swede is in house 2." in steps[2] and "(steps 1 and 2)" in steps[2]
    assert "The Swede is in house 2, so the Dane is in house 1 (clue 1: directly to the left)." in steps


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("Bo does not buy the kite.", "Bo does not buy the kite (clue 1)."),
        ("He gets no kite.", "He gets no kite (clue 1). So Bo does not buy the kite."),
    ],
)
def test_a_given_is_repeated_only_if_it_does_not_name_its_items(text, step):
    model = grid(("Name: Ada, Bo, Cy", "Purchase: lamp, kite, atlas"), Clue(text=text, rule='not same("Bo", "kite")'))
    assert next(texts(model, [])) == ("Given", step)


def test_a_hint_names_its_technique_and_gives_nothing_away():
    model = grid(FAMILY, 'either("Ada", "20", "chess")')
    marks = [model.fact_of(model.parse(mark)) for mark in lacks("chess", "20", "22")]
    first = finish(hint(model, marks, Cancel(), warned=True))
    assert (first.heading, first.step.technique) == ("Look at clue 1", "Either-or, carried over")
    assert "Try “Either-or, carried over”: what is true of both" in first.text and " not " not in first.text


@pytest.mark.parametrize("view", ["houses", "pairs"])
@given(model=grids())
def test_every_step_is_made_of_whole_sentences_and_looks_only_back(view, model):
    for number, whole in enumerate(finish(last(walkthrough(model, Cancel(), view))).steps, 1):
        for step in (*whole.chain, whole):
            assert step.summary and step.text[0].isupper() and step.text.endswith(".")
            assert not step.text.startswith(("So ", "But ", "Then ")), step.text
            assert not any(flaw in step.text for flaw in ("  ", " .", " ,", "..", "{", "()")), step.text
            assert all(int(cited) < number for cited in re.findall(r"steps? (\d+)", step.text))


def test_a_clue_that_lists_facts_about_one_item_is_said_once():
    model = grid(STREET, 'differ("Dane", "Cat") and differ("Dane", "Tea")')
    given = next(text for _, text in texts(model, []))
    assert given.endswith("(clue 1).") and " So " not in given


def test_a_category_headed_by_a_verb_is_not_used_as_a_noun():
    model = solved("grid-zebra")[0]
    nouns = {noun_for(model.say, item) for item in model.layout.items}
    assert "smoke" not in nouns and {"choice", "drink"} <= nouns


def test_a_sum_that_only_one_value_can_meet_gives_that_value_at_once():
    model = grid(("Age$: 15, 20, 30", "Name: Ada, Bo, Cy"), 'value("Ada") == 2 * value("Bo")')
    assert next(texts(model, []))[1].endswith("So Ada is 30 years old and Bo is 15 years old.")


def test_a_clue_that_says_several_things_is_told_by_the_part_at_work():
    model = grid(STREET, 'same("Dane", "Tea") and before("Cat", "Milk", by=2)')
    text = " ".join(text for _, text in texts(model, []))
    assert "says that the cat owner is exactly 2 houses left of the milk drinker. So the " in text


def test_among_uneven_values_a_lost_value_is_not_blamed_on_the_end_of_the_scale():
    model = grid(("Age$: 10, 15, 20, 30", "Name: Ada, Bo, Cy, Di"), 'before("Ada", "Bo", by=5)')
    text = " ".join(text for _, text in texts(model, []))
    assert "Ada is not 20 or 30 years old (that would leave no age for Bo)" in text


def test_a_sentence_that_ends_with_an_abbreviation_has_one_stop():
    model = grid(("Time$: 6 a.m., 7 a.m.", "Name: Ada, Bo"), 'before("Ada", "Bo")')
    text = " ".join(text for _, text in texts(model, []))
    assert text.endswith("a.m.") and ".." not in text
