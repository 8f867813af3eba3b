import random
import textwrap

import pytest

from puzzle_explorer.core.importing.reading import Corrections, Meaning
from puzzle_explorer.core.jobs import Cancel, Stopped, finish
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.reading import importer
from tests.grid.reading.puzzles import TYPED, read, rules

TRIO = "Names: Ann, Bo, Cy\nPets: cat, dog, fish\nHouses: 1, 2, 3\n\n"


def numbered(*clues, lists=TRIO):
    return lists + "\n".join(f"{number}. {clue}" for number, clue in enumerate(clues, 1))


UNTIDY = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "curly": lambda text: text.replace("'", "’"),
    "indented": lambda text: textwrap.indent(text, "   ").replace("\n", "  \n"),
    "hard spaces": lambda text: text.replace(" the ", "\u00a0the\u00a0"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 60) for line in text.splitlines()),
}


@pytest.mark.parametrize("name", ["lighthouse", "penny"])
def test_untidy_text_reads_the_same(name):
    text = TYPED[name].text
    tidy = rules(read(text))
    assert [change for change, untidied in UNTIDY.items() if rules(read(untidied(text))) != tidy] == []


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "No lists"),
        ("Dear Jo, thanks for the card. We hope to see you in spring.", "needs two or more"),
        ("Pets: cat, dog, fish\nThe cat is nice.", "Only one list"),
        (TRIO, "but no clues"),
    ],
    ids=range(4),
)
def test_what_is_no_puzzle_is_told_what_it_lacks(text, complaint):
    reading = read(text)
    assert reading.puzzle is None and complaint in reading.problem


def test_the_reading_that_makes_the_puzzle_unique_is_chosen_and_still_asked_about():
    clue = read(numbered("Ann is in house 1.", "Ann is left of Bo.", "Bo has the cat.", "Cy has the dog.")).clues[1]
    assert [each.value for each in clue.choices] == ['before("Ann", "Bo", by=1)', 'before("Ann", "Bo")']
    assert "was chosen because" in clue.doubts[0] and clue.question == "What does “left of” mean here?"


def test_a_phrase_means_the_same_in_every_clue():
    lists = "Names: Ann, Bo, Cy, Di\nHouses: 1, 2, 3, 4\n"
    reading = read(numbered("Ann is left of Bo.", "Cy is left of Di.", "Ann is in house 1.", lists=lists))
    assert rules(reading)[:2] == ["before(Ann, Bo, by=1) ?", "before(Cy, Di, by=1) ?"]


def test_one_solution_does_not_silence_an_unknown_verb():
    text = numbered("Ann has forsworn tea.", "Cy drinks milk.", lists="Names: Ann, Bo, Cy\nDrinks: cola, milk, tea\n")
    reading = read(text)
    clue = reading.clues[0]
    assert "forsworn" not in repr(reading.puzzle.categories)
    assert [clue.passage.text[start:end] for start, end in clue.passage.unknown] == ["forsworn"]
    assert [each.value for each in clue.choices] == ['same("Ann", "tea")', 'not same("Ann", "tea")']


def test_a_verb_is_learnt_from_the_story():
    lists = "Names: Ann, Bo, Cy\nDrinks: cola, milk, tea\n"
    assert rules(read(numbered("Ann imbibes tea.", lists=lists))) == ["same(Ann, tea) ?"]
    assert rules(read(numbered("Ann imbibes tea.", lists=f"Each guest imbibes one drink.\n{lists}"))) == [
        "same(Ann, tea)"
    ]


def test_among_things_lost_or_feared_the_verbs_turn_round():
    lost = "Names: Ann, Bo, Cy\nLost items: hat, key, map\n"
    reading = read(numbered("Ann forgot her hat.", "Bo still has his key.", "Cy kept the map.", lists=lost))
    assert rules(reading) == ["same(Ann, hat)", "not same(Bo, key)", "not same(Cy, map) ?"]
    fears = "Names: Ann, Bo, Cy\nFears: bats, mice, owls\n"
    assert rules(read(numbered("Ann is afraid of bats.", lists=fears))) == ["same(Ann, bats)"]


def test_an_unread_clue_is_offered_the_relations_that_fit():
    text = numbered("Ann is in house 1.", "Bo is in house 2.", "Cy has the dog.", "Ann lives opposite the cat.")
    clue = read(text).clues[3]
    assert {'same("Ann", "cat")', 'not same("Ann", "cat")'} <= {each.value for each in clue.choices}
    assert clue.doubts or not clue.meaning


def test_an_unread_line_that_names_no_item_does_not_stop_the_choice_of_a_reading():
    clues = "Ann is in house 1.", "Ann is left of Bo.", "Bo has the cat.", "Cy has the dog.", "Thanks, everyone!"
    assert rules(read(numbered(*clues)))[1] == "before(Ann, Bo, by=1) ?"


@pytest.mark.parametrize(
    ("clue", "complaint"),
    [
        ("The cat (which isn't the dog) is in house 1.", "wrong list"),
        ("Ann has cat and dog food.", "says nothing of “dog”"),
        ("Ann and Bo have the dog (rabbit and cat).", "“rabbit”"),
        ("Ann lives north of Bo.", "the other way"),
    ],
)
def test_what_may_be_misread_says_why(clue, complaint):
    assert complaint in " ".join(read(numbered(clue)).clues[0].doubts)


def test_words_left_out_are_pointed_at_only_if_the_puzzle_lacks_something():
    clues = ["Ann, who never walks her pet, is in house 1.", "Bo is in house 2.", "Cy has the dog."]
    assert "who never walks her pet" in read(numbered(*clues)).clues[0].doubts[0]
    assert not read(numbered(*clues, "Ann has the cat.")).doubts


def test_a_contradiction_is_never_silent():
    assert "contradict" in read(numbered("Ann has the cat.", "Bo has the cat.")).doubts[0]


def test_gender_is_guessed_only_where_a_clue_needs_it():
    lists = "Names: Alice, Brian, Carol\nJobs: cook, nurse, vet\n"
    needed = read(numbered("The vet lost his hat.", "Alice is not the cook.", lists=lists))
    assert rules(needed)[0] == "is_a(vet, man)" and needed.lists[0].guessed == {"Alice", "Brian", "Carol"}
    spare = read(numbered("The vet, with his hat, is Brian.", "Alice is not the cook.", lists=lists))
    assert rules(spare)[0] == "same(vet, Brian)" and not spare.lists[0].groups


def test_a_sentence_of_the_story_is_a_clue_only_if_one_is_lacking():
    story = "Bo owns the dog, as the whole street knows.\n" + TRIO
    clues = ["Ann is in house 1.", "Bo is in house 2.", "Ann has the cat."]
    assert rules(read(numbered(*clues, lists=story)))[3:] == ["same(Bo, dog) ?"]
    assert len(read(numbered(*clues, "Cy has the fish.", lists=story)).clues) == 4


def test_women_and_men_alternate_round_a_table():
    lists = "Four friends sit at a round table.\nNames: Alice, Brian, Carol, David\nSeats: 1, 2, 3, 4\n"
    reading = read(
        numbered("Men and women alternate.", "Alice is in seat 1.", "Brian is on Alice's left.", lists=lists)
    )
    assert rules(reading)[::2] == [
        "not next_to(Alice, Carol) and not next_to(Brian, David)",
        "before(Alice, Brian, by=1)",
    ]


def test_a_taught_word_is_read_in_every_clue():
    text = numbered("Ann has the moggy.", "The moggy is not in house 2.", "Bo has the dog.")
    assert rules(read(text))[:2] == ["unread", "unread"]
    assert rules(read(text, taught={"moggy": ("Pets", "cat")}))[:2] == ["same(Ann, cat)", "not same(cat, 2)"]


def test_a_chosen_rule_lapses_when_its_item_leaves_the_text():
    reading = read(numbered("Ann has the cat."), settled={"Ann has the cat.": Meaning('same("Ann", "goat")')})
    assert rules(reading) == ["same(Ann, cat)"]


def test_a_rule_in_brackets_is_taken_as_it_stands():
    text = numbered('Ann is odd. [rule: value("Ann") ** 2 in [1, 9]]', 'Bo has the cat. [rule: same("Bo", "goat")]')
    assert rules(read(text)) == ["value(Ann) ** 2 in [1, 9]", "unread"]


def test_a_tangled_clue_can_be_stopped_and_costs_little():
    tangle = " and ".join(["Ann is not in house 1 or Bo has the cat"] * 16)
    with pytest.raises(Stopped):
        finish(importer.read(numbered(tangle), Corrections(), Cancel()), Cancel(0))
    clue = read(numbered(tangle)).clues[0]
    assert clue.doubts or "too long" in clue.problem


@pytest.mark.parametrize(
    ("lists", "clue", "rule"),
    [
        ("Floors: 1, 2, 3", "Ann lives on one of the floors below Bo.", "before(Ann, Bo)"),
        ("Floors: 1, 2, 3", "Ann lives on the floor below Bo.", "before(Ann, Bo, by=1)"),
        ("Levels: 10, 20, 30", "Ann outranks Bo by 10 levels.", "before(Bo, Ann, by=10)"),
        ("Ranks: 1st, 2nd, 3rd", "Ann outranks Bo.", "before(Ann, Bo)"),
        ("Times: 21 minutes, 23 minutes, 25 minutes", "Ann was faster than Bo.", "before(Ann, Bo)"),
        ("Times: 8.30, 8.45, 9.00", "Ann left 15 minutes before Bo.", "before(Ann, Bo, by=15)"),
        (
            "Months: May, June, July",
            "The two who went last were Ann and Bo.",
            "not same(Ann, May) and not same(Bo, May)",
        ),
    ],
)
def test_a_clue_is_read_in_the_light_of_its_lists(lists, clue, rule):
    assert rules(read(numbered(clue, lists=f"Names: Ann, Bo, Cy\n{lists}\n"))) == [rule]


def mangled(chance):
    """A puzzle with some of its words dropped, doubled or swapped for others."""
    words, strangers = (chance.choice(list(TYPED.values())).text.split(" ") for _ in range(2))
    strangers += [*'\n:,;()"|\t$-0', "1/2", "not", "or", "than", "99:99", "1e999", "'s", "\\", "𝟗", "²", "İ"]
    for _ in range(chance.choice([1, 3, 10, 30])):
        at = chance.randrange(len(words) + 1)
        words[at : at + chance.choice([0, 1, 1, 4])] = chance.choices(strangers, k=chance.choice([0, 1, 1, 2]))
    return " ".join(words)


@pytest.mark.parametrize("seed", range(20))
def test_mangled_text_gives_a_puzzle_or_a_message(seed):
    reading = read(mangled(random.Random(seed)))
    if reading.puzzle:
        assert len(GridModel(reading.puzzle).constraints) == len(reading.clues)
        assert all(clue.meaning or clue.problem for clue in reading.clues)
    else:
        assert reading.problem


@pytest.mark.parametrize(
    "clue",
    [
        "Ann, who has two sons, drinks tea.",
        "Ann, who came second last year, drinks tea.",
        "Ann, the first to sign up, drinks tea.",
        "No matter what anyone says, Ann drinks tea.",
        "Ann drinks tea, and left right after the judging.",
    ],
)
def test_colour_says_nothing_of_the_lists(clue):
    lists = "Names: Ann, Bo, Cy\nDrinks: cola, milk, tea\nPlaces: 1st, 2nd, 3rd\n"
    reading = read(numbered(clue, "Bo came 1st and drinks cola.", "Cy came 2nd.", lists=lists))
    assert reading.clues[0].meaning.value == 'same("Ann", "tea")'


def test_a_clue_that_cannot_be_read_whole_is_read_in_part_and_doubted():
    lists = "Names: Ann, Bo, Cy\nDrinks: cola, milk, tea\n"
    assert rules(read(numbered("Ann drinks tea; Bo and Cy are the fourth.", lists=lists))) == ["same(Ann, tea) ?"]


def test_a_passing_pronoun_is_drawn_on_where_the_puzzle_needs_it():
    lists = "Names: Ann, Bob, Carl\nDrinks: cola, milk, tea\nPets: cat, dog, hen\n"
    clues = "The tea drinker has the cat; she spoils it.", "Bob has the dog and drinks cola."
    assert rules(read(numbered(*clues, lists=lists)))[0].startswith("same(tea, cat) and is_a(tea, woman)")


@pytest.mark.parametrize(("last_clue", "is_doubted"), [("Cy's battery is fine.", True), ("Cy has the battery.", False)])
def test_a_subject_alone_is_in_doubt_even_if_the_puzzle_comes_out(last_clue, is_doubted):
    reading = read(f"Names: Ann, Bo, Cy\nFaults: battery, clutch, brakes\n\n1. Ann has the clutch.\n2. {last_clue}")
    assert bool(reading.clues[1].doubts) == is_doubted


def test_hours_share_the_pm_of_the_last():
    reading = read("Ann, Bo and Cy came at 5, 6 and 7 pm.\n\n1. Ann came before Bo.\n2. Cy came at 5.")
    assert ("5 pm", "6 pm", "7 pm") in [category.items for category in reading.puzzle.categories]


def test_a_run_of_one_item_is_no_list():
    stammer = ", and ".join(["Biscuit Waffles won't shake"] * 3)
    reading = read(f"{stammer}.\nNames: Ann, Bo, Cy\nPets: cat, dog, eel\n\n1. Ann has the cat.")
    assert rules(reading) == ["same(Ann, cat)"]
