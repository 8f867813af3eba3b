from fractions import Fraction

import pytest
from hypothesis import given

from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.forms.building import Statement
from puzzle_explorer.grid.forms.catalogue import patterns_of
from puzzle_explorer.grid.layout import cell
from puzzle_explorer.grid.wording.facts import answer_words, question_words, row_sentences, usual_question
from tests.grid.random_grids import grids
from tests.grid.samples import DIARY, DINNER, FAMILY, NO_ORDER, ODD, RACE, SAMPLES, SHOP, STREET, VOYAGES, grid

SCORES = ("Name: Ada, Bo", "Luck$: 3, 5")
TWO_ROWS = ("House<: 1, 2, 3", "Seat<: 1, 2, 3", "Name: Ada, Bo, Cy")
REGATTA = ("Skipper: Ada, Bo, Cy", "Boat: Heron, Kestrel, Tern", "Times$: 21 minutes, 25 minutes, 29 minutes")

SENTENCES = [
    (REGATTA, 'before("Ada", "Bo", by=4)', "Bo takes 4 minutes longer than Ada."),
    (REGATTA, 'same("Heron", "21 minutes")', "The person whose boat is Heron takes 21 minutes."),
    (STREET, 'same("Tea", "Dane")', "The Dane drinks tea."),
    (STREET, 'not same("Red", "1")', "House 1 is not red."),
    (STREET, 'before("Green", "White", by=1)', "The green house is directly left of the white house."),
    (STREET, 'not before("Dane", "Cat")', "The Dane is not anywhere left of the cat owner."),
    (STREET, 'apart("Dane", "Cat", 2)', "The Dane and the cat owner are exactly 2 houses apart."),
    (STREET, 'either("Dane", "Cat", "Dog")', "The Dane keeps either the cat or the dog."),
    (STREET, 'either("Dane", "Cat", "Tea")', "The Dane either keeps the cat or drinks tea, but not both."),
    (STREET, 'differ("Dane", "Cat", "Tea")', "The Dane, the cat owner and the tea drinker are three different people."),
    (
        STREET,
        'implies(same("Dane", "1"), at_end("Cat"))',
        "If the Dane is in house 1, then the cat owner is at one of the two ends.",
    ),
    (
        STREET,
        'same("Dane", "1") or same("Swede", "Cat")',
        "The Dane is in house 1, or the Swede keeps the cat, or both.",
    ),
    (
        STREET,
        'count([same("Dane", "1"), same("Cat", "2")]) == 1',
        "Exactly one of these is true: the Dane is in house 1; the cat owner is in house 2.",
    ),
    (STREET, 'all(at_end(x) for x in ["Dane"])', 'This formula holds: all(at_end(x) for x in ["Dane"])'),
    (FAMILY, 'before("Bo", "Ada", by=2)', "Ada is 2 years older than Bo."),
    (FAMILY, 'before("Bo", "chess", by=50, on="Rent")', "Bo pays $50 less than the chess enthusiast."),
    (FAMILY, 'value("Ada") - value("Bo") >= 4', "Ada is at least 4 years older than Bo."),
    (FAMILY, 'value("Ada") == 2 * value("Bo")', "Ada’s age is twice Bo’s age."),
    (FAMILY, 'between("Ada", "Bo", "Cy", on="Rent")', "Bo pays more than Ada and less than Cy."),
    (
        FAMILY,
        'between("Ada", "Bo", "Cy") or between("Cy", "Bo", "Ada")',
        "Bo is somewhere between Ada and Cy in age, in either order.",
    ),
    (FAMILY, 'differ("Ada", "20", "22")', "Ada is neither 20 years old nor 22 years old."),
    (FAMILY, 'differ("Ada", "$400", "Bo")', "Neither Ada nor Bo pays $400."),
    (
        ("Hut<: 1, 2, 3", "Pet: Snails, Cats, Dogs"),
        'apart("Snails", "Cats", 2)',
        "The snail owner and the cat owner are exactly 2 huts apart.",
    ),
    (("Name: ada, 李小龙", "Drink: tea, milk"), 'same("李小龙", "tea")', "李小龙 drinks tea."),
    (RACE, 'before("Ada", "Bo", by=2)', "Ada finishes exactly 2 places ahead of Bo."),
    (
        RACE,
        'pairs(["Ada", "Bo"], ["red", "1st"])',
        "Of Ada and Bo, one wears the red shirt and the other finishes 1st.",
    ),
    (DIARY, 'before("Ada", "Bo", by=60)', "Bo is 1 hour later than Ada."),
    (DIARY, 'before("Ada", "Bo", by=1, on="Floor")', "Ada is directly below Bo."),
    (SHOP, 'before("Comet", "Falcon", by=10, on="Length")', "Falcon is 10 ft longer than Comet."),
    (VOYAGES, 'apart("Cook", "Drake", 2)', "Cook and Drake are exactly 2 months apart."),
    (SCORES, 'before("Bo", "Ada", by=2)', "Ada’s luck is 2 higher than Bo’s."),
    (TWO_ROWS, 'before("Bo", "Ada", on="Seat")', "Ada’s seat number is higher than Bo’s."),
    (NO_ORDER, 'same("Ada", "rope", "hall")', "Ada has the rope and is in the hall."),
]


@pytest.mark.parametrize(("lines", "rule", "words"), SENTENCES)
def test_a_rule_is_said_in_the_words_of_its_category(lines, rule, words):
    model = grid(lines)
    assert model.wording.rule(model.parse(rule)) == words


@pytest.mark.parametrize("lines", [*SAMPLES, TWO_ROWS, ("Name: Ada, Bo", "Colour: Red, red")])
def test_no_two_items_or_facts_sound_alike(lines):
    model = grid(lines)
    assert len({model.say.who(item) for item in model.layout.items}) == len(model.layout.items)
    facts = [Fact(pair, holds) for pair in (*model.cells(), *model.further_cells()) for holds in (True, False)]
    assert len(set(map(model.wording.fact, facts))) == len(facts)


@pytest.mark.parametrize("lines", [STREET, FAMILY, DIARY, ODD, TWO_ROWS, DINNER])
def test_rules_that_sound_alike_are_alike(lines):
    model, meanings = grid(lines), {}
    layout = model.layout
    solutions = [
        tuple((item * step + shift * (item // layout.size)) % layout.size for item in layout.items)
        for step in (1, -1)
        for shift in range(4)
    ]
    for pattern in patterns_of(layout):
        for items in ((6, 7, 8, 1), (7, 6, 1, 8)):
            for holds in (True, False):
                formula = model.parse(Statement(pattern, items[: pattern.least], Fraction(2), holds).rule)
                truths = [model.holds(formula.term, anchored(layout, solution)) for solution in solutions]
                assert meanings.setdefault(model.wording.rule(formula), truths) == truths, formula.text


def anchored(layout, solution):
    return tuple([solution[row] for row in layout.rows].index(place) for place in solution)


@given(grids())
def test_any_rule_has_a_sentence(model):
    for constraint in model.active:
        words = model.wording.constraint(constraint)
        assert words[0].isupper() and words.endswith(".") and "  " not in words and "{" not in words


def test_braces_in_names_stay_as_they_are():
    model = grid(("{} {0}<: {a}, {}", "{name}: {1}, {x}"))
    assert all(name in model.wording.rule(model.parse('before("{1}", "{x}")')) for name in ("{1}", "{x}"))


def test_a_sentence_for_each_row():
    model = grid(STREET)
    pairs = [("Dane", "1"), ("Tea", "1"), ("Red", "1"), ("Cat", "2"), ("Swede", "3")]
    assert row_sentences(model.say, {Fact(cell(*map(model.layout.find, pair))) for pair in pairs}) == [
        "House 1: the Dane drinks tea and lives in the red house.",
        "House 2: someone keeps the cat.",
        "House 3: the Swede.",
        "House 4: nothing is settled yet.",
    ]


@pytest.mark.parametrize(
    ("rules", "answer"),
    [
        ([], "That is still wide open: the clues rule nothing out."),
        (['either("Fish", "Dane", "Swede")'], "That is still open. The fish owner can only be the Dane or Swede."),
        (['same("Fish", "2")', 'same("German", "2")'], "The German keeps the fish, in every solution."),
    ],
)
def test_a_question_is_answered_while_the_rest_is_open(rules, answer):
    model = grid(STREET, *rules)
    item, category = usual_question(model.say, "A cat looks on. Who keeps the fish?")
    assert question_words(model.say, item, category) == "Who keeps the fish?"
    assert answer_words(model.say, item, category, finish(last(model.forced(Cancel()))).facts, False) == answer
