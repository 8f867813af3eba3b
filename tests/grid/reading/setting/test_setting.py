import random
import textwrap
from functools import cache

import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.reading import Corrections, ItemList
from puzzle_explorer.grid.puzzle import Category, Group, check_categories
from puzzle_explorer.grid.reading.setting import gendered, settings_of
from tests.grid.reading.setting.stories import SCATTERED, STORIES, lists_of

TRIO = "Names: Ann, Bo, Cy\nPets: cat, dog, fish\n\n"


@cache
def setting_of(text):
    return next(settings_of(text))


def groups_of(categories):
    return {group.name: group.items for category in categories for group in category.groups}


@pytest.mark.parametrize("name", STORIES)
def test_the_lists_and_clues_are_found(name):
    setting = setting_of(STORIES[name].text)
    assert (lists_of(setting), len(setting.clues)) == (STORIES[name].lists, STORIES[name].clues)


UNTIDY = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "indented": lambda text: textwrap.indent(text, "   ").replace("\n", "  \n"),
    "hard spaces": lambda text: text.replace(" the ", "\u00a0the\u00a0"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 50) for line in text.splitlines()),
    "one paragraph": lambda text: " ".join(text.split()),
    "quoted in a mail": lambda text: textwrap.indent(text, "> "),
}


@pytest.mark.parametrize("name", ["notes_in_brackets", "couples", "respectively"])
@pytest.mark.parametrize("change", UNTIDY)
def test_untidy_text_gives_the_same(name, change):
    tidy, untidy = setting_of(STORIES[name].text), setting_of(UNTIDY[change](STORIES[name].text))
    assert (untidy.categories, untidy.clues) == (tidy.categories, tidy.clues)


@pytest.mark.parametrize(
    ("story", "groups"),
    [
        ("The cat and the dog are furry, but the fish is scaly.", {"furry": ("cat", "dog"), "scaly": ("fish",)}),
        ("Ann and Cy are girls.", {"woman": ("Ann", "Cy")}),
        ("The cat and the dog are furry; the rest are scaly.", {"furry": ("cat", "dog"), "scaly": ("fish",)}),
        ("Boys: Bo", {"man": ("Bo",)}),
        ("Ann, Bo and Cy are furry.", {}),
    ],
)
def test_groups(story, groups):
    assert groups_of(setting_of(f"{TRIO}{story}\n\n1. Ann has a furry pet.\n2. Bo has the dog.").categories) == groups


@pytest.mark.parametrize(
    ("lists", "clue", "groups"),
    [
        ("Snacks: apple, pear, carrot", "Ann has a fruit.", {"fruit": ("apple", "pear")}),
        ("Snacks: apple, quandong, carrot", "Ann has a fruit.", {}),
        ("Drivers: Mum, Dad, Zoe", "A parent drove Ann.", {"parent": ("Mum", "Dad")}),
    ],
)
def test_a_group_of_common_knowledge_is_made_of_known_things_and_noted(lists, clue, groups):
    setting = setting_of(f"Names: Ann, Bo, Cy\n{lists}\n\n1. {clue}")
    assert (groups_of(setting.categories), len(setting.notes)) == (groups, len(groups))


def test_an_item_that_no_gathered_list_has_room_for_is_noted():
    text = "Ann, Bo and Cy each keep a different pet.\n1. Ann keeps the cat.\n2. Bo keeps the dog or the hen.\n"
    assert "which no list has" in setting_of(f"{text}3. The rabbit is not Cy's.").notes[-1]


def test_a_tag_after_each_item_makes_groups():
    setting = setting_of("Names: Al (m), Jo (f), Pat (f)\nPets: cat, dog, fish\n1. Al has the cat.")
    assert setting.categories[0].items == ("Al", "Jo", "Pat")
    assert groups_of(setting.categories) == {"man": ("Al",), "woman": ("Jo", "Pat")}


def test_only_an_unstated_gender_is_a_guess_and_an_unknown_one_is_both():
    people = Category("Name", ("Mrs. Lee", "Tom", "Chris", "Alex"))
    (people,) = gendered([people], ["Alex lost her hat."])
    assert groups_of([people]) == {"woman": ("Mrs. Lee", "Chris", "Alex"), "man": ("Tom", "Chris")}
    assert people.guessed == ("Tom", "Chris", "Alex")


def test_those_who_are_not_the_stated_women_are_men():
    (people,) = gendered([Category("Name", ("Kim", "Lee", "Ann"), groups=(Group("woman", ("Kim", "Lee")),))])
    assert (groups_of([people])["man"], people.guessed) == (("Ann",), ())


def test_couples_and_things_have_no_gender():
    assert gendered([Category("Husband", ("Tom", "Bob")), Category("Wife", ("Ann", "Eve"))]) is None
    assert gendered([Category("Pet", ("cat", "dog"))]) is None


@pytest.mark.parametrize(
    ("clue", "added"), [("Bo sits next to Cy.", 2), ("Bo sits left of Cy.", 1), ("Bo is in seat 2.", 0)]
)
def test_a_round_table_is_kept_from_turning_and_mirroring_where_no_clue_does_that(clue, added):
    setting = setting_of(f"They sit at a round table.\n{TRIO}1. {clue}")
    assert setting.categories[0].circular
    assert (
        list(setting.spelt.values()) == ['same("Ann", "1")', 'value("Bo", on="Seat") < value("Cy", on="Seat")'][:added]
    )
    assert len(setting.clues) == 1 + added


@pytest.mark.parametrize(
    ("clue", "added"),
    [
        ("Ann is older than the dog owner.", {"Age"}),
        ("Ann lives to the left of Bo.", {"Position"}),
        ("Ann got the cat after she moved.", set()),
    ],
)
def test_an_order_is_added_only_where_a_clue_needs_it(clue, added):
    assert setting_of(f"{TRIO}1. {clue}").added == added


@pytest.mark.parametrize(
    ("story", "clue", "orders"),
    [
        ("Give the order of their visits.", "The first visitor was Bo.", [["Position", "Tips"], ["Tips"]]),
        ("They sit in three cars.", "Ann is in car 2, and Bo is not in car 3.", [["Car", "Tips"], ["Tips"]]),
        ("", "Ann came before Bo.", [["Tips"], ["Position", "Tips"]]),
        ("", "Ann gave more than Bo.", [["Tips"]]),
    ],
)
def test_an_order_beside_a_listed_one_is_tried_first_or_second_as_the_text_calls_for_it(story, clue, orders):
    settings = settings_of(f"{story}\n\n{TRIO}Tips: $5, $6, $9\n\n1. {clue}\n2. Cy has the cat or the dog.")
    assert [[each.name for each in setting.categories if each.ordered] for setting in settings] == orders


@pytest.mark.parametrize("name", ["couples_abroad", "specialist_subjects", "ice_cream_orders", "years_of_cars"])
def test_items_that_only_the_clues_name_are_gathered(name):
    assert lists_of(setting_of(SCATTERED[name].text)) == SCATTERED[name].lists


@pytest.mark.parametrize(
    "rising", ["10:00, 11:00, midnight", "quarter pound, half a pound, two pounds", "S, M, XL", "mild, medium, hot"]
)
def test_words_of_amount_give_an_order(rising):
    category = setting_of(f"{TRIO}Choice: {rising}\n1. Ann has the cat.").categories[-1]
    assert category.items == tuple(rising.split(", ")) and list(category.scale) == sorted(category.scale)


def test_a_list_that_no_clue_uses_is_left_out_of_a_rival():
    settings = settings_of(f"{TRIO}Moods: sad, glad, mad\n1. Ann has the cat.\n2. Bo has the dog.")
    assert [len(setting.categories) for setting in settings] == [3, 2]


@pytest.mark.parametrize(
    "text",
    [
        "Names: Ann, Bo, Cy, Di\nPets: cat, dog, fish, hen\nTeams: red, blue\n1. Ann is red.\n2. Bo is blue.",
        f"Each of them keeps one or more pets.\n{TRIO}1. Ann has the cat.",
    ],
)
def test_a_puzzle_that_is_not_one_to_one_is_told_so(text):
    assert "one-to-one" in setting_of(text).notes[0]


@pytest.mark.parametrize(
    ("text", "problem", "lists"),
    [
        ("", "No lists of items were found", 0),
        ("Pets: cat, dog, fish\nThe cat is nice.", "Only one list", 1),
        (TRIO, "but no clues", 2),
        (f"{TRIO}Ages: 5, 6, 7, 8\nAnn has the cat.", "“Ages” has 4 items", 3),
    ],
)
def test_what_is_no_grid_keeps_the_lists_that_were_found(text, problem, lists):
    setting = setting_of(text)
    assert problem in setting.problem and len(setting.categories) == lists


def test_corrected_lists_are_taken_and_filled_up():
    lists = (ItemList("Kids", ("Ann", "Bo", "Cy"), "circular"), ItemList("Hats", ("cap", "fez")))
    setting = next(settings_of(f"{TRIO}1. Ann has the cap.", Corrections(lists=lists)))
    assert [category.items for category in setting.categories] == [("Ann", "Bo", "Cy"), ("cap", "fez", "Unnamed hat")]
    assert setting.categories[0].circular and setting.unnamed == {"Unnamed hat"}


def test_a_flood_of_lines_is_refused():
    with pytest.raises(PuzzleError, match="more than 2,000 lines"):
        setting_of("Ann\n" * 3000)


@pytest.mark.parametrize("seed", range(12))
def test_mangled_text_gives_a_grid_or_says_why_not(seed):
    chance = random.Random(seed)
    words, strangers = (chance.choice(list(STORIES.values())).text.split(" ") for _ in range(2))
    strangers += [*'\n:,;()"|\t$-0', "1/2", "and", "99:99", "'s", "𝟗", "²", "İ"]
    for _ in range(chance.choice([1, 10, 30])):
        at = chance.randrange(len(words) + 1)
        words[at : at + chance.choice([0, 1, 4])] = chance.choices(strangers, k=chance.choice([0, 1, 2]))
    for setting in settings_of(" ".join(words)):
        assert setting.problem or (setting.clues + setting.asides and check_categories(setting.categories) is None)


@pytest.mark.parametrize(
    ("story", "name"),
    [
        ("Three houses stand in a row, numbered 1 to 3.", "House"),
        ("Three friends have lockers next to each other, numbered 11 to 13.", "Locker"),
        ("Their last names, in no particular order, are Fox, Gray and Hill.", "Last names"),
        ("The pets weigh 2, 4 and 6 pounds.", "Weight"),
    ],
)
def test_a_list_in_the_story_is_named_after_what_it_is_of(story, name):
    categories = setting_of(f"{story}\n{TRIO}1. Ann Fox has the cat.").categories
    assert [category.name for category in categories] == ["Names", "Pets", name]
