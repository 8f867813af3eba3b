import random
import textwrap

import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.reading.english.reader import MAX_CHARACTERS
from puzzle_explorer.grid.reading.english.reading import Corrections
from tests.grid.reading.english.puzzles import PUZZLES, outline, read

TRIO = "Names: Ann, Bo, Cy\nPets: cat, dog, fish\nHouses: 1, 2, 3\n\n"


@pytest.mark.parametrize("name", PUZZLES)
def test_puzzle_is_read(name):
    assert outline(read(PUZZLES[name].text)) == PUZZLES[name].reading


UNTIDY = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "curly": lambda text: text.replace("'", "’"),
    "indented": lambda text: textwrap.indent(text, "   ").replace("\n", "  \n"),
    "hard spaces": lambda text: text.replace(" the ", "\u00a0the\u00a0"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 60) for line in text.splitlines()),
}


@pytest.mark.parametrize("name", ["bakery", "dell", "lighthouse", "penny", "terrace"])
@pytest.mark.parametrize("change", UNTIDY)
def test_untidy_text_reads_the_same(name, change):
    assert outline(read(UNTIDY[change](PUZZLES[name].text))) == PUZZLES[name].reading


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "There is no text"),
        ("Dear Jo, thanks for the card. We hope to see you in spring.", "No lists of items were found"),
        ("Pets: cat, dog, fish\nThe cat is nice.", "Only one list of items"),
        (TRIO, "but no clues"),
        (TRIO + "Ages: 1, 2, 3, 4\nAnn has the cat.", "“Ages” has 4 items, but the others have 3"),
        ("a" * (MAX_CHARACTERS + 1), "the limit is 100,000"),
    ],
    ids=range(6),
)
def test_what_is_no_puzzle_is_told_what_it_lacks(text, complaint):
    with pytest.raises(PuzzleError, match=complaint):
        read(text)


def test_the_reading_that_makes_the_puzzle_unique_is_chosen_and_said():
    clues = read(TRIO + "Ann is in house 1.\nAnn is left of Bo.\nBo has the cat.\nCy has the dog.").clues
    assert clues[1].rule == 'before("Ann", "Bo", by=1)'
    assert "chosen because it gives the puzzle exactly one solution" in clues[1].doubts[0]


def test_a_taught_word_is_read_in_every_clue():
    text = TRIO + "1. Ann has the tabby.\n2. The tabby is not in house 2.\n3. Bo has the dog."
    assert outline(read(text))[3:5] == ["unread", "unread"]
    taught = read(text, Corrections().teaching("tabby", ("Pets", "cat")))
    assert outline(taught)[3:5] == ["same(Ann, cat)", "not same(cat, 2)"]


def test_a_renamed_placeholder_stays_in_the_rules_that_the_user_chose():
    clue = "Ravi keeps a tortoise."
    corrections = Corrections().settling(clue, 'same("Ravi", "Unnamed pet")').renaming("Unnamed pet", "Newt")
    reading = read(PUZZLES["terrace"].text, corrections)
    assert reading.puzzle.categories[-1].items[-1] == "Newt"
    assert next(each.rule for each in reading.clues if each.text == clue) == 'same("Ravi", "Newt")'


def test_a_chosen_rule_lapses_when_its_item_leaves_the_text():
    corrections = Corrections().settling("Ann has the cat.", 'same("Ann", "goat")')
    assert read(TRIO + "Ann has the cat.", corrections).clues[0].rule == 'same("Ann", "cat")'


def test_a_rule_in_brackets_is_taken_as_it_stands():
    rule = 'value("Ann") ** 2 in [1, 9]'
    clues = read(f'{TRIO}1. Ann is odd. [rule: {rule}]\r\n2. Bo has the cat. [rule: same("Bo", "goat")]').clues
    assert [(clue.text, clue.rule) for clue in clues] == [("Ann is odd.", rule), ("Bo has the cat.", None)]


@pytest.mark.parametrize("label", ["Conditions", "Rules", "Titles", "Answers", "Items", "Questions"])
def test_a_list_may_be_named_like_a_heading(label):
    text = f"Quiz\n{TRIO}{label}: Fog and Ice, Time to Go, Sun.\n1. Ann has Sun.\n2. Bo has Time to Go."
    assert outline(read(text))[3:] == [
        f"{label}: Fog and Ice, Time to Go, Sun",
        "same(Ann, Sun)",
        "same(Bo, Time to Go)",
    ]


def test_opposite_words_keep_their_directions_even_in_a_contradiction():
    lists = "Boats: Auk, Gull, Tern\nTimes: 21 minutes, 23 minutes, 25 minutes\n"
    reading = read(f"{lists}1. Auk was faster than Gull but slower than Tern.\n2. Tern took 23 minutes.")
    assert outline(reading)[2] == "before(Auk, Gull) and before(Tern, Auk)"


def test_a_listed_price_is_not_inferred_again():
    reading = read(f"{TRIO}Rent: $4, $5, $6\n1. Ann pays $4.\n2. Bo pays $5.\n3. Cy pays $6.\n4. Nobody knows $4.")
    assert len(reading.puzzle.categories) == 4


def mangled(chance):
    """A puzzle with some of its words dropped, doubled or swapped for others."""
    words, strangers = (chance.choice(list(PUZZLES.values())).text.split(" ") for _ in range(2))
    strangers += [*'\n:,;()"|\t$-0', "1/2", "not", "or", "than", "99:99", "1e999", "'s", "\\", "𝟗", "²", "İ"]
    for _ in range(chance.choice([1, 3, 10, 30])):
        at = chance.randrange(len(words) + 1)
        words[at : at + chance.choice([0, 1, 1, 4])] = chance.choices(strangers, k=chance.choice([0, 1, 1, 2]))
    return " ".join(words)


@pytest.mark.parametrize("seed", range(60))
def test_mangled_text_gives_a_puzzle_or_a_message(seed):
    try:
        reading = read(mangled(random.Random(seed)))
    except PuzzleError as error:
        assert str(error).endswith((".", ".”")) and "Clue " not in str(error)
    else:
        assert len(GridModel(reading.puzzle).constraints) == len(reading.clues) > 0
        assert all(clue.rule or clue.problem for clue in reading.clues)


def test_an_item_that_only_the_question_names_joins_its_list():
    reading = read("Ann keeps dogs.\nBo keeps cats.\nCy lives next to Bo.\nWho owns the fish?")
    assert "fish" in outline(reading)[-4].lower()


def test_a_verb_of_travel_names_the_means():
    reading = read("Names: Ann, Bo, Cy\nTransport: plane, car, train\n1. Ann flew.\n2. Bo did not drive.")
    assert outline(reading)[2:] == ["same(Ann, plane)", "not same(Bo, car)"]


def test_times_written_with_a_dot_are_times():
    reading = read(
        "Names: Ann, Bo, Cy\nTimes: 8.30, 8.45, 9.00\n1. Ann left 15 minutes before Bo.\n2. Cy left at 8.30."
    )
    assert outline(reading)[1:] == ["Times^: 8:30, 8:45, 9:00", "before(Ann, Bo, by=15)", "same(Cy, 8:30)"]


@pytest.mark.parametrize(
    ("lists", "clue", "rule"),
    [
        ("Floors: 1, 2, 3", "Ann lives on one of the floors below Bo.", "before(Ann, Bo)"),
        ("Floors: 1, 2, 3", "Ann lives on the floor below Bo.", "before(Ann, Bo, by=1)"),
        ("Levels: 10, 20, 30", "Ann outranks Bo by 10 levels.", "before(Bo, Ann, by=10)"),
        ("Ranks: 1st, 2nd, 3rd", "Ann outranks Bo.", "before(Ann, Bo)"),
        ("Travel: bus, bike, car", "Ann is not the cyclist.", "not same(Ann, bike)"),
        ("Trips: 5 days, 7 days, 9 days", "Ann took the week-long trip.", "same(Ann, 7 days)"),
        ("They are eating nuts, figs and plums.", "Ann has the nuts.", "same(Ann, nuts)"),
        (
            "Months: May, June, July",
            "The two who went last were Ann and Bo.",
            "differ(Ann, Bo) and either(Ann, June, July) and either(Bo, June, July)",
        ),
    ],
)
def test_a_clue_is_read_in_the_light_of_its_lists(lists, clue, rule):
    assert outline(read(f"Names: Ann, Bo, Cy\n{lists}\n1. {clue}"))[2] == rule


def test_an_unread_clue_that_comes_first_is_not_taken_for_story():
    reading = read(f"{TRIO}Ann's pet doesn't have feathers.\nBo has the cat.")
    assert outline(reading)[3:] == ["unread", "same(Bo, cat)"]
