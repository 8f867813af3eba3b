from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.puzzle import Clue, Play
from puzzle_explorer.grid.edits import revised, successors, with_items
from puzzle_explorer.grid.model import GridModel
from tests.grid.random_grids import grids
from tests.grid.samples import DINNER, STREET, category, grid

HOUSE, NAME, PET = LINES = ("House<: 1, 2, 3", "Name: Ada, Bo, Cy", "Pet: Cat, Dog, Sea dog")


def revise(model, lines, origins=(0, 1, 2)):
    revision = revised(model, tuple(map(category, lines)), origins)
    GridModel(revision.puzzle)
    return revision


@pytest.mark.parametrize(
    ("new", "found"),
    [
        ("cat dog fish", {0: 0, 1: 1, 2: 2}),
        ("fish cat dog", {0: 1, 1: 2, 2: 0}),
        ("cat wolf fish", {0: 0, 1: 1, 2: 2}),
        ("dog fish newt", {1: 0, 2: 1}),
        ("cat fishes", {0: 0, 2: 1}),
        ("cat newt", {0: 0}),
    ],
)
def test_an_item_goes_to_its_name_or_to_what_took_its_place(new, found):
    assert successors(["cat", "dog", "fish"], new.split()) == found


def test_a_new_name_carries_into_rules_words_marks_and_key():
    clues = (Clue("Dog first: the dog is left of the sea dog.", 'before("dog", "Sea dog")'), Clue("The dog barks."))
    model = grid(LINES, *clues)
    model = GridModel(replace(model.puzzle, key=('same("Dog", "1")',), play=Play(marks=('not same("Dog", "2")',))))
    revision = revise(model, (HOUSE, NAME, "Pet: Cat, Wolf, Sea dog"))
    assert revision.puzzle.clues == (
        Clue("Wolf first: the wolf is left of the sea dog.", 'before("Wolf", "Sea dog")'),
        Clue("The wolf barks."),
    )
    assert (revision.puzzle.key, revision.puzzle.play.marks) == (('same("Wolf", "1")',), ('not same("Wolf", "2")',))
    assert revision.notes == ("“Dog” becomes “Wolf” in clue 1.",)


def test_words_that_do_not_spell_the_old_name_are_pointed_out():
    revision = revise(
        grid(LINES, Clue("Ada has the hound.", 'same("Ada", "Dog")')), (HOUSE, NAME, "Pet: Cat, Ox, Sea dog")
    )
    assert "Check the wording of clue 1" in revision.notes[1]


def test_a_name_that_becomes_ambiguous_gains_its_category():
    revision = revise(grid(LINES, 'same("Ada", "Cat")'), (HOUSE, "Name: Ada, Cat, Cy", PET))
    assert revision.puzzle.clues[0].rule == 'same("Ada", "Pet: Cat")'


def test_removing_an_item_keeps_its_clues_as_words_and_drops_its_tries():
    model = grid(LINES, 'same("Ada", "1")', 'same("Bo", "Dog")', Clue(rule='same("Dog", "2")', trial=True))
    revision = revise(model, ("House<: 1, 2", "Name: Ada, Bo", "Pet: Cat, Sea dog"))
    assert revision.puzzle.clues == (Clue(rule='same("Ada", "1")'), Clue("Bo keeps the dog."))
    assert revision.notes[0] == "Removing “Dog” affects clue 2 and your try."


def test_a_clue_keeps_its_axis_when_another_comes_first():
    model = grid(LINES, 'before("Ada", "Bo",) and value("Cy") > 1')
    revision = revise(model, ("Age$: 7, 8, 9", "Door<: 1, 2, 3", NAME, PET), (None, 0, 1, 2))
    assert revision.puzzle.clues[0].rule == 'before("Ada", "Bo", on="Door") and value("Cy", on="Door") > 1'


def test_a_clue_loses_its_rule_with_its_order():
    revision = revise(grid(LINES, 'next_to("Ada", "Bo")', 'same("Ada", "1")'), ("House: 1, 2, 3", NAME, PET))
    assert [clue.rule for clue in revision.puzzle.clues] == [None, 'same("Ada", "1")']
    assert revision.notes[0] == "Without its order, “House” cannot serve clue 1."


def test_uneven_categories_are_refused():
    with pytest.raises(PuzzleError, match="“Pet” has 2 items, but “House” has 3"):
        revise(grid(LINES), (HOUSE, NAME, "Pet: Cat, Dog"))


@given(grids(), st.randoms(use_true_random=True))
def test_renaming_and_reordering_keep_the_solutions(model, chance):
    old = model.puzzle.categories
    origins = chance.sample(range(len(old)), len(old))
    new = [
        with_items(replace(old[k], name=f'"{old[k].name}" é'), [f"é\\{item[1:]}" for item in old[k].items])
        for k in origins
    ]
    after = GridModel(revised(model, tuple(new), origins).puzzle)
    assert not after.unread
    assert finish(last(after.count(Cancel()))).number == finish(last(model.count(Cancel()))).number


def test_clues_follow_a_group_and_say_what_became_of_it():
    model = grid(DINNER, 'is_a("Tea", "woman")', 'is_a("Ada", "hot")', 'is_a("Milk", "man")')
    lines = (DINNER[0], "Name: Ada, Bo, Cy, Dee | lady: Ada, Dee | man: Bo", DINNER[2].partition(" |")[0], DINNER[3])
    revision = revised(model, tuple(map(category, lines)), range(4))
    assert [clue.rule for clue in revision.puzzle.clues] == ['is_a("Tea", "lady")', None, 'is_a("Milk", "man")']
    assert revision.notes[:3] == (
        "The group “woman” becomes “lady” in clue 1.",
        "The group “man” has other members now, which affects clue 3.",
        "Removing the group “hot” affects clue 2.",
    )


def test_a_row_made_round_loses_the_clues_that_need_its_ends():
    model = grid(STREET, 'next_to("Dane", "Cat")', 'at_end("Tea")')
    revision = revised(model, tuple(map(category, ("House@: 1, 2, 3, 4", *STREET[1:]))), range(5))
    assert [clue.rule for clue in revision.puzzle.clues] == ['next_to("Dane", "Cat")', None]
    assert revision.notes[0] == "As a round table, “House” gives a new meaning to clues 1 and 2."
