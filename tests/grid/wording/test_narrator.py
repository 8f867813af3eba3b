import pytest
from hypothesis import given

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.wording.facts import row_sentences
from puzzle_explorer.grid.wording.narrator import GridNarrator
from tests.grid.random_grids import grids
from tests.grid.samples import FAMILY, NO_ORDER, STREET, grid


def facts(model, *rules):
    return [model.fact_of(model.parse(rule)) for rule in rules]


@pytest.mark.parametrize(
    ("lines", "rule", "because", "new", "words"),
    [
        (
            STREET,
            'before("Green", "White", by=1)',
            [],
            ['not same("Green", "4")', 'not same("White", "1")'],
            "Nothing is directly right of house 4, so house 4 is not green. "
            "Nothing is directly left of house 1, so house 1 is not white.",
        ),
        (
            STREET,
            'before("Green", "White", by=1)',
            ['same("Blue", "2")'],
            ['not same("Green", "1")'],
            "House 2 is blue, not white. So house 1 is not green.",
        ),
        (
            STREET,
            'same("Dane", "Tea")',
            ['same("Swede", "1")'],
            ['not same("Tea", "1")'],
            "The Swede is in house 1, so the Dane is not. So the tea drinker is not in house 1.",
        ),
        (
            STREET,
            'next_to("Dane", "Cat")',
            ['same("Dane", "2")'],
            ['not same("Cat", "4")'],
            "The Dane is in house 2. So the cat owner can only be in house 1 or 3.",
        ),
        (
            FAMILY,
            'apart("Ada", "Bo", 4)',
            ['not same("Bo", "24")'],
            ['not same("Ada", "28")'],
            "For Ada to be 28 years old, Bo would have to be 24 years old. But Bo is not 24 years old. "
            "So Ada is not 28 years old.",
        ),
        (
            STREET,
            'either("Dane", "Cat", "Tea")',
            ['same("Dane", "1")', 'same("Cat", "2")'],
            ['same("Tea", "1")'],
            "The Dane is in house 1 and the cat owner is in house 2, so the Dane does not keep the cat. "
            "So the tea drinker is in house 1.",
        ),
        (
            STREET,
            'at_end("Dane") or same("Cat", "1")',
            ['same("Dane", "2")'],
            ['same("Cat", "1")'],
            "The Dane is in house 2. That makes the first part false. So the cat owner is in house 1.",
        ),
        (
            NO_ORDER,
            'either("Ada", "hall", "rope")',
            ['same("Cy", "hall")'],
            ['same("Ada", "rope")'],
            "Cy is in the hall, so Ada is not. So Ada has the rope.",
        ),
    ],
)
def test_a_clue_step_leaves_nothing_to_work_out(lines, rule, because, new, words):
    model = grid(lines, rule)
    telling = GridNarrator(model, model.layout).by_clue(model.active[0], facts(model, *new), facts(model, *because))
    assert telling.text.partition("(clue 1). ")[2] == words


def test_a_choice_within_a_category_rules_out_the_rest_at_once():
    model = grid(FAMILY, 'either("Ada", "chess", "rowing")')
    (step,) = finish(last(walkthrough(model, Cancel()))).steps
    assert (step.technique, step.text.partition("(clue 1). ")[2]) == (
        "One clue",
        "So Ada does not like knitting or baking.",
    )


def test_a_carry_over_names_the_cross_out_that_it_needs():
    model = grid(FAMILY)
    because = facts(model, 'same("Ada", "20")', 'same("Bo", "chess")')
    telling = GridNarrator(model, model.layout).linked(facts(model, 'not same("chess", "20")'), because)
    assert telling.text.endswith("so Ada does not. So the chess enthusiast is not 20 years old.")


def test_a_clash_says_what_clashes():
    model = grid(STREET)
    because = facts(model, 'same("Tea", "2")', 'same("Dane", "2")', 'same("Dane", "Milk")')
    assert GridNarrator(model, model.layout).clash(because) == (
        "The tea drinker and the Dane are both in house 2, so the Dane drinks tea. But the Dane drinks milk."
    )


@pytest.mark.parametrize("view", ["houses", "pairs"])
@given(model=grids())
def test_every_step_is_made_of_whole_sentences(view, model):
    result = finish(last(walkthrough(model, Cancel(), view)))
    for step in (each for whole in result.steps for each in (whole, *whole.chain)):
        assert step.summary and step.text[0].isupper() and step.text.endswith(".")
        assert not any(flaw in step.text for flaw in ("  ", " .", " ,", "..", "{")), step.text


@pytest.mark.parametrize(
    ("clue", "text"),
    [
        (Clue(text="Bo does not buy the kite.", rule='not same("Bo", "kite")'), "Bo does not buy the kite (clue 1)."),
        (
            Clue(text="No kite for Bo.", rule='not same("Bo", "kite")'),
            "No kite for Bo (clue 1). So Bo does not buy the kite.",
        ),
    ],
)
def test_a_given_is_repeated_only_in_other_words(clue, text):
    model = grid(("Name: Ada, Bo, Cy", "Purchase: lamp, kite, atlas"), clue)
    telling = GridNarrator(model, model.layout).by_clue(model.active[0], facts(model, clue.rule), [])
    assert (telling.technique, telling.text) == ("Given", text)


def test_a_row_without_a_name_goes_by_its_value():
    model = grid(("Name: Ada, Bo", "Price$: $4, $6", "Town: Ayr, Hull"))
    assert (
        row_sentences(model.say, facts(model, 'same("Hull", "$4")'))[0]
        == "The person who pays $4 has Hull as their town."
    )
