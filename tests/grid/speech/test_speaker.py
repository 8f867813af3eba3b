from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import to_toml
from puzzle_explorer.grid.forms.building import Statement
from puzzle_explorer.grid.forms.catalogue import patterns_of
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.grid.speech.predicate import predicate_of
from puzzle_explorer.grid.words import Words
from tests.grid.samples import DINNER, SAMPLES, category, grid

PONDS = ("Pond: Alder, Birch, Cress", "Width$: 10 m, 20 m, 30 m", "County: Kent, Fife, Cork", "Year$: 1901, 1911, 1921")
SHOW = ("Grower: Ada, Bo, Cy", "Weight$: 4 lb, 5 lb, 6 lb", "Votes$: 10, 20, 30")


def worded(lines, **words):
    categories = map(category, lines)
    return GridModel(Grid(categories=tuple(replace(c, words=words.get(c.name, Words())) for c in categories)))


def said(model, rule):
    return model.wording.rule(model.parse(rule))


@pytest.mark.parametrize(
    ("phrase", "denied", "after_must", "of_both"),
    [
        ("keeps the cat", "does not keep the cat", "must keep the cat", "both keep the cat"),
        ("was dug in 1901", "was not dug in 1901", "must have been dug in 1901", "were both dug in 1901"),
        ("wore red", "did not wear red", "must have worn red", "both wore red"),
        ("cost $4", "did not cost $4", "must have cost $4", "both cost $4"),
        ("will sail in May", "will not sail in May", "must sail in May", "will both sail in May"),
        ("has won twice", "has not won twice", "must have won twice", "have both won twice"),
        ("has the hat", "does not have the hat", "must have the hat", "both have the hat"),
        ("goes to Peru", "does not go to Peru", "must go to Peru", "both go to Peru"),
    ],
)
def test_a_typed_verb_takes_every_form(phrase, denied, after_must, of_both):
    predicate = predicate_of(phrase)
    forms = (predicate.said(), predicate.said(False), predicate.after("must"), predicate.of_both())
    assert forms == (phrase, denied, after_must, of_both)


def test_the_usual_words_come_from_the_names_of_the_categories():
    ponds, show = worded(PONDS), worded(SHOW)
    assert said(ponds, 'before("Kent", "Alder", by=10)') == "Alder is 10 m wider than the Kent pond."
    assert said(ponds, 'same("Alder", "Kent")') == "Alder’s county is Kent."
    assert ponds.say.extreme(1, True).said() == "is the widest"
    assert ponds.say.extreme(1, False, among=2).said() == "is one of the two narrowest"
    assert said(show, 'before("Bo", "Ada", by=10, on="Votes")') == "Ada has 10 more votes than Bo."
    assert show.say.extreme(2, False).said() == "has the fewest votes"


def test_one_phrase_gives_the_others():
    model = worded(PONDS, County=Words(row="the pond in {}"), Year=Words(fact="was dug in {}"))
    assert said(model, 'not same("Kent", "1901")') == "The pond in Kent was not dug in 1901."
    assert said(model, 'either("1901", "Kent", "Fife")') == "The pond dug in 1901 is in either Kent or Fife."
    assert said(model, 'before("Kent", "Birch", on="Year")') == "Birch was dug later than the pond in Kent."
    model = worded(PONDS, Year=Words(more="was dug after"))
    assert said(model, 'same("Birch", "1901")') == "Birch was dug in 1901."
    assert said(model, 'at_end("Birch", on="Year")') == "Birch was dug either first or last."
    assert model.say.difference(3, False, Fraction(10)) == "10 years earlier"


def test_a_fact_can_be_about_what_a_row_has():
    model = worded(SHOW, Weight=Words(part="marrow"))
    assert said(model, 'same("Ada", "4 lb")') == "Ada’s marrow weighs 4 lb."
    assert said(model, 'before("Bo", "Ada", by=1)') == "Ada’s marrow is 1 lb heavier than Bo’s."
    assert said(model, 'at_end("Bo")') == "Bo has either the lightest or the heaviest marrow."


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ('is_a("Tea", "woman")', "The tea drinker is a woman."),
        ('not is_a("Ada", "hot")', "Ada does not eat a hot dish."),
        ('opposite("Ada", "Tea")', "Ada is opposite the tea drinker."),
        ('before("Ada", "Bo", by=1)', "Bo is one seat clockwise from Ada."),
        ('before("Ada", "Bo", by=2)', "Bo is exactly 2 seats clockwise from Ada."),
        ('value("Ada") < value("Bo")', "Ada’s seat number is less than Bo’s seat number."),
    ],
)
def test_groups_and_round_tables(rule, words):
    assert said(grid(DINNER), rule) == words


def test_an_order_that_no_list_gives_is_spoken_of_in_ranks():
    model = grid(("Height<: 1, 2, 3, 4", "Name: Ada, Bo, Cy, Dee", "Age$: 1, 2, 3, 4"))
    assert said(model, 'either("Ada", "Height: 2", "Height: 4")') == "Ada is either the 2nd shortest or the tallest."
    assert said(model, 'before("Bo", "Ada", by=2)') == "Ada is 2 places taller than Bo."
    assert said(model, 'before("Height: 2", "Ada")') == "Ada is taller than the 2nd shortest."
    assert said(model, 'same("Ada", "Age: 2")') == "Ada is 2 years old."


def every_sentence(model):
    for pattern in patterns_of(model.layout):
        for holds in (True, False):
            yield said(model, Statement(pattern, (0, 4, 7, 2)[: pattern.least], pattern.number, holds).rule)


@pytest.mark.parametrize("lines", [*SAMPLES, DINNER, PONDS])
def test_nothing_merely_goes_with_another(lines):
    assert not [each for each in every_sentence(grid(lines)) if "go with" in each or "goes with" in each]


BITS = st.sampled_from(["is", "was", "has", "did", "the", "a", "who", "more", "than", "in", "wider", "{", "\\1", "é"])
PHRASES = st.lists(BITS, max_size=4).map(" ".join)
SLOTTED = st.just("") | st.tuples(PHRASES, PHRASES).map(lambda sides: " {} ".join(sides).strip())


@given(st.builds(Words, SLOTTED, SLOTTED, PHRASES, SLOTTED | PHRASES, PHRASES, PHRASES, unit=PHRASES, noun=PHRASES))
def test_any_words_are_refused_or_else_make_sentences_and_are_saved(words):
    try:
        model = worded(PONDS[:3], Width=words, County=words)
    except PuzzleError as error:
        assert "In the words of “Width”" in str(error)
        return
    assert all(sentence.endswith(".") for sentence in every_sentence(model))
    assert all(model.say.extreme(1, most, among).said() for most in (True, False) for among in (1, 2))
    assert from_toml(to_toml(model)).puzzle == model.puzzle
