import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.wording.learning import with_learned_words
from tests.grid.samples import DINNER, STREET, grid

MILLS = ("Year$: 1801, 1811, 1821", "Mill: Aster, Bram, Colt", "Village: Eyam, Fenn, Gale", "Owner: Hal, Ida, Jo")
SHOW = ("Name: Ada, Bo, Cy", "Weight$: 4 lb, 5 lb, 6 lb", "Village: Eyam, Fenn, Gale")


def learned(lines, *clues):
    return GridModel(with_learned_words(grid(lines, *(Clue(text, rule) for text, rule in clues)).puzzle))


def said(model, rule):
    return model.wording.rule(model.parse(rule))


def test_rows_that_are_things():
    model = learned(
        MILLS,
        ("The mill at Eyam went up 10 years after Ida's mill.", 'before("Ida", "Eyam", by=10)'),
        ("Colt wasn't built in 1811.", 'not same("Colt", "1811")'),
        ("Bram is either Jo's mill or the building at Gale.", 'either("Bram", "Jo", "Gale")'),
    )
    assert said(model, 'same("Fenn", "1801")') == "The mill at Fenn was built in 1801."
    assert said(model, 'before("Aster", "Hal")') == "Aster went up before Hal’s mill."
    assert said(model, 'differ("Aster", "Hal", "1821")').startswith("Aster, Hal’s mill and the mill built in 1821")
    assert model.say.extreme(0, False).said() == "went up first"


def test_what_is_said_of_a_persons_entry_stays_with_the_entry():
    model = learned(
        SHOW,
        ("Ada's pumpkin weighed 1 lb more than Bo's pumpkin.", 'before("Bo", "Ada", by=1)'),
        ("Cy did not come from Eyam.", 'differ("Cy", "Eyam")'),
        ("Bo is the grower from Gale.", 'same("Bo", "Gale")'),
        ("Ada came from either Eyam or Fenn.", 'either("Ada", "Eyam", "Fenn")'),
    )
    assert said(model, 'same("Cy", "6 lb")') == "Cy’s pumpkin weighed 6 lb."
    assert said(model, 'not same("Bo", "Fenn")') == "Bo did not come from Fenn."
    assert said(model, 'before("Fenn", "Cy")') == "Cy’s pumpkin weighed more than that of the grower from Fenn."


@pytest.mark.parametrize(
    ("lines", "text", "rule", "words"),
    [
        (SHOW, "Ada is lighter than Bo.", 'before("Bo", "Ada")', "Ada is heavier than Bo."),
        (STREET, "The Dane shuns tea.", 'not same("Dane", "Tea")', "The Dane does not drink tea."),
        (STREET, "The Dane loathes tea.", 'same("Dane", "Tea")', "The Dane drinks tea."),
        (STREET, "Tea is drunk in the red house.", 'same("Tea", "Red")', "The tea drinker lives in the red house."),
        (DINNER, "The woman with tea is Ada.", 'same("Tea", "Ada")', "Ada drinks tea."),
    ],
)
def test_a_phrase_that_would_mislead_is_not_learned(lines, text, rule, words):
    assert said(learned(lines, (text, rule)), rule) == words


@pytest.mark.parametrize("amount", ["the day", "a day", "on the day immediately", "1 day", "exactly one day"])
def test_a_comparison_is_learned_without_its_amount(amount):
    lines = ("Name: Ada, Bo, Cy", "Day$: Monday, Tuesday, Wednesday")
    model = learned(lines, (f"Ada sings {amount} after Bo.", 'before("Bo", "Ada", by=1)'))
    assert said(model, 'before("Cy", "Bo")') == "Bo sings after Cy."
    assert said(model, 'same("Cy", "Monday")') == "Cy sings on Monday."


def test_a_whole_clause_is_not_taken_for_the_name_of_a_row():
    model = learned(STREET, ("The person at the far side drinks tea.", 'same("4", "Tea")'))
    assert model.say.who(model.layout.find("Milk")) == "the milk drinker"


def test_what_people_own_does_not_make_the_rows_things():
    lines = ("Name: Ada, Bo, Cy", "Car: Ford, Fiat, Audi", "Colour: red, blue, grey")
    clues = ("The Ford is red.", 'same("Ford", "red")'), ("Ada drives the Fiat.", 'same("Ada", "Fiat")')
    model = learned(lines, *clues)
    assert said(model, 'same("Bo", "blue")') == "Bo’s car is blue."


def test_the_story_helps_where_the_clues_do_not():
    puzzle = grid(("Name: Ada, Bo, Cy", "Tune: jig, reel, waltz")).puzzle
    story = "Three friends each whistled a different tune."
    model = GridModel(with_learned_words(type(puzzle)(categories=puzzle.categories, story=story)))
    assert said(model, 'differ("Ada", "jig")') == "Ada did not whistle the jig."
    assert model.say.who(4) == "the friend who whistled the reel"


WORDS = "the who is was not did either or nor and , . of one other more than after 2 year { } ’s in mill Ida Eyam Colt"
RULES = ['before("Ida", "Eyam", by=10)', 'either("Colt", "Ida", "Eyam")', 'not same("Colt", "Ida")']


@given(st.lists(st.tuples(st.lists(st.sampled_from(WORDS.split())).map(" ".join), st.sampled_from(RULES)), max_size=4))
def test_any_text_leaves_a_grid_that_can_be_spoken_of(clues):
    model = learned(MILLS, *clues)
    assert all("Ida" in said(model, rule) for rule in RULES)


FETE = ("Place<: 1, 2, 3", "Name: ada, bo, cy", "Surname: Hart, Moss, Penn", "Village: Eyam, Fenn, Gale")


def test_people_go_by_their_names_and_surnames_and_finish_ahead_of_each_other():
    model = learned(FETE, ("Hart's loaf finished one place ahead of Bo's entry.", 'before("Hart", "bo", by=1)'))
    rule = 'before("Hart", "bo", by=1) and same("Hart", "1")'
    assert said(model, rule) == "Hart finished directly ahead of Bo, and finished in place 1."
    assert said(model, 'same("ada", "Moss")') == "Ada had the surname Moss."


def test_places_stay_side_by_side_where_the_text_has_left_and_right():
    model = learned(FETE, ("The winner, Hart, has Bo on her right.", 'before("Hart", "bo", by=1)'))
    assert said(model, 'before("Moss", "Penn")') == "Moss is somewhere left of Penn."


@pytest.mark.parametrize(
    ("line", "rule", "words"),
    [
        ("Rank<: 1, 2, 3", 'before("Ada", "Bo")', "Ada finishes somewhere ahead of Bo."),
        ("Order<: 1, 2, 3", 'before("Ada", "Bo", by=1)', "Ada comes directly before Bo."),
        ("Number of hats<: 1, 2, 3", 'same("Ada", "2")', "Ada has 2 hats."),
        ("Number of hats<: 1, 2, 3", 'same("Ada", "1")', "Ada has 1 hat."),
    ],
)
def test_numbers_from_one_are_not_always_a_row_of_places(line, rule, words):
    assert said(learned((line, SHOW[0])), rule) == words


TRIP = (
    "Name: Ada, Bo, Cy",
    "Act: ballet, magic, comedy",
    "Colour: red, blue, grey",
    "Teacher: Ms. Fox, Mr. Gay, Dr. Hu",
)


@pytest.mark.parametrize(
    ("lines", "text", "rule", "item", "who"),
    [
        (TRIP, "Ada is not the ballet dancer.", 'differ("Ada", "ballet")', "magic", "the person whose act is magic"),
        (TRIP, "Ada used the red.", 'same("Ada", "red")', "blue", "the person whose colour is blue"),
        (SHOW, "Ada had a fine time in Eyam.", 'same("Ada", "Eyam")', "Fenn", "the person who had a fine time in Fenn"),
        (
            SHOW,
            "Ada stays somewhere west of Eyam.",
            'differ("Ada", "Eyam")',
            "Fenn",
            "the person whose village is Fenn",
        ),
        (MILLS, "Ida's mill, built in 1811, is Colt.", 'same("Ida", "1811", "Colt")', "1801", "the mill built in 1801"),
        (("Name: Ada, Bo", "Day$: monday, tuesday"), "", "", "monday", "the person whose day is Monday"),
        (("Name: Ada, Bo", "Desk<: 1, 2"), "", "", "2", "the person at desk 2"),
    ],
)
def test_a_row_has_a_name_that_suits_every_item(lines, text, rule, item, who):
    model = learned(lines, *([(text, rule)] if text else []))
    assert model.say.who(model.layout.find(item)) == who


def test_an_entry_is_not_taken_for_its_owner_because_both_are_from_somewhere():
    model = learned(
        SHOW,
        ("The entry from Eyam was 1 lb lighter than Bo's.", 'before("Eyam", "Bo", by=1)'),
        ("Ada is not the grower from Gale.", 'differ("Ada", "Gale")'),
    )
    assert said(model, 'before("Ada", "Cy")') == "Cy’s entry was heavier than Ada’s."


PEOPLE = "Name: Ada, Bo, Cy"


@pytest.mark.parametrize(
    ("line", "text", "rule", "asked", "words"),
    [
        ("Spot: marsh, pier, ridge", "Ada didn't see Bo, and Cy stayed out of the pier.", 'differ("Cy", "pier")',
         'same("Bo", "marsh")', "Bo’s spot is the marsh."),
        ("Subject: comets, Mars, stars", "Mars? Not for Ada.", 'differ("Ada", "Mars")',
         'same("Bo", "comets")', "Bo’s subject is comets."),
        ("Quest: slay a troll, find the grail, tame a lion", "Not Ada!", 'differ("Ada", "slay a troll")',
         'same("Bo", "find the grail")', "Bo’s quest is to find the grail."),
        ("Weeks$: 2, 4, 6", "Ada, who rode, was gone as long again as Bo.", 'before("Bo", "Ada")',
         'same("Cy", "4")', "Cy’s time is 4 weeks."),
        ("Months$: 2, 4, 6", "Ada worked longer than Bo.", 'before("Bo", "Ada")',
         'same("Cy", "4")', "Cy worked 4 months."),
        ("Item: gloves, hat, scarf", "Ada lost a hat.", 'same("Ada", "hat")',
         'same("Bo", "gloves")', "Bo lost the gloves."),
        ("Item: gloves, hat, scarf", "Ada did not lose her hat.", 'differ("Ada", "hat")',
         'same("Bo", "gloves")', "Bo’s item is the gloves."),
        ("Week<: 1, 2, 3", "First Bo, later Ada.", 'before("Bo", "Ada")',
         'before("Cy", "Bo")', "Cy comes somewhere before Bo."),
        ("Bay$: 1, 2, 3", "Of Ada and Bo, she has the higher number.", 'before("Bo", "Ada")',
         'before("Cy", "Bo")', "Bo is in a bay numbered higher than Cy."),
    ],
)  # fmt: skip
def test_where_the_clues_teach_no_phrase_the_words_are_plain_and_assume_nothing(line, text, rule, asked, words):
    assert said(learned((PEOPLE, line), (text, rule)), asked) == words
