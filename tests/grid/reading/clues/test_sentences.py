import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.grid.puzzle import Category, Grid
from puzzle_explorer.grid.reading.reader import read_clue
from puzzle_explorer.grid.values import offer_values
from tests.grid.reading.puzzles import Judge

LISTS = {
    "House": "1 2 3 4 5",
    "Name": "Ann Bo Cy Di Ed",
    "Pet": "cat dog fish goat hen",
    "Nationality": "Dane Swede Greek Czech Finn",
    "Hair": "red black blond grey brown",
    "Door": "red blue green white pink",
    "Age": "20 25 30 35 40",
    "Rent": "$400 $450 $500 $550 $600",
    "Alarm": "6:00am 6:30am 7:00am 7:30am 8:00am",
}
VALUES = {name: offer_values(items.split()) for name, items in LISTS.items()}
STREET = Grid(categories=tuple(Category(n, tuple(i.split()), bool(VALUES[n]), VALUES[n]) for n, i in LISTS.items()))
LINES = Path(__file__).with_name("sentences.txt").read_text("utf-8").splitlines()[1:]


def spelt_out(rule):
    short = {"A": "Ann", "B": "Bo", "C": "Cy"}
    return re.sub(r"\b([ABC]|cat|dog|fish|black|Dane|Swede|Greek)\b", lambda m: f'"{short.get(m[0], m[0])}"', rule)


@pytest.fixture(scope="module")
def judge():
    return Judge(STREET)


@pytest.mark.parametrize(("sentence", "rule"), [line.split(" => ") for line in LINES])
def test_sentence_is_read_without_doubt(sentence, rule, judge):
    reading = read_clue(sentence, STREET)
    assert reading.meaning and not reading.doubts, (sentence, reading.meaning, reading.doubts)
    assert judge.equivalent(reading.meaning.value, spelt_out(rule)), (sentence, reading.meaning)


@pytest.mark.parametrize(
    "sentence",
    [
        "Ann lives opposite Bo.",
        "Ann lives opposite the cat.",
        "Ann has the cat and 9 umbrellas.",
        "Ann lives left of Bo.",
        "Ann is red.",
        "The cat is in house 1, to Ann's dismay since she doesn't own it.",
        "Ann is Greek or Bo has the cat and Cy has the dog.",
        "Ann's and Bo's ages multiply to 600.",
        "Ann, who doesn't like mornings, has the cat.",
        "The man who doesn't smoke lives in house 2 with the cat.",
        "Ann has the cat but doesn't like it.",
        "Ann lives 2 houses from the end.",
        "Ann, who is not Greek, has a rabbit.",
        "Ann does not live in houses 2-4.",
        "Ann is 7 years older than Bo.",
        "Ann is heavier than the Dane.",
        "Ann is sillier than the Dane.",
        "Ann is older, and has the cat.",
        "Each rich tenant is older than Ann.",
        "Ann has the dgo.",
        "Ann's sister has the cat.",
        "Ann's best friend has the cat.",
        "Ann's little brother has the cat.",
        "Ann is the Dane's sister.",
    ],
)
def test_what_is_not_accounted_for_is_never_read_in_silence(sentence):
    reading = read_clue(sentence, STREET)
    assert reading.doubts if reading.meaning else reading.problem, (sentence, reading.meaning)


def test_items_are_lit_where_they_stand():
    text = "The Danish man keeps goats."
    assert [text[start:end] for start, end in read_clue(text, STREET).passage.understood] == ["Danish", "goats"]


def test_a_doubtful_reading_offers_its_rival():
    reading = read_clue("Ann lives left of Bo.", STREET)
    assert tuple(each.value for each in reading.choices) == ('before("Ann", "Bo")', 'before("Ann", "Bo", by=1)')


@settings(derandomize=True, max_examples=80, deadline=None)
@given(
    st.lists(st.sampled_from(sorted({word for line in LINES for word in line.split(" => ")[0].split()})), max_size=9)
)
def test_any_jumble_of_words_is_unread_or_a_well_formed_rule(judge, words):
    reading = read_clue(" ".join(words), STREET)
    assert judge.model.parse(reading.meaning.value).term if reading.meaning else reading.problem


def test_denials_in_two_clauses_do_not_cancel():
    reading = read_clue("Ann has never had a pet in her life, so she doesn't have the cat.", STREET)
    assert reading.meaning.value == 'not same("Ann", "cat")'
