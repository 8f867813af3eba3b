from dataclasses import replace

import pytest

from puzzle_explorer.core.importing.reading import ClueReading, Corrections, Meaning, Passage, Reading
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.reviewing import suspects
from puzzle_explorer.core.reviewing.review import review_of
from puzzle_explorer.grid.kind import GRID
from puzzle_explorer.grid.puzzle import Category, Grid

LISTS = (
    Category("House", ("1", "2", "3"), ordered=True),
    Category("Name", ("Ann", "Bo", "Cy")),
    Category("Pet", ("cat", "dog", "eel")),
)
RULES = ['same("Ann", "1")', 'same("Bo", "2")', 'same("Cy", "dog")', 'before("eel", "cat")']


def reviewed(last, *choices, corrections=Corrections()):  # noqa: B008
    """The puzzle with its last clue read so."""
    rules = [*RULES[:-1], last]
    clues = [ClueReading(k, Passage(f"Clue {k}"), rule and Meaning(rule)) for k, rule in enumerate(rules, 1)]
    clues[-1] = replace(clues[-1], choices=tuple(map(Meaning, choices)))
    grid = Grid(categories=LISTS, clues=tuple(Clue(f"Clue {k}", rule) for k, rule in enumerate(rules, 1)))
    return finish(review_of(GRID, Reading(grid, tuple(clues)), corrections))


@pytest.mark.parametrize(
    ("read_as", "status", "reason"),
    [
        ([None], "multiple", suspects.UNREAD),
        (['next_to("eel", "cat")', RULES[-1]], "multiple", suspects.MENDED_BY_ANOTHER),
        (['differ("Ann", "dog")'], "multiple", suspects.SPARE),
        (['next_to("eel", "cat")'], "multiple", suspects.SPARE),
        (['before("dog", "cat")', RULES[-1]], "none", suspects.MENDED_BY_ANOTHER),
    ],
)
def test_the_misread_clue_is_the_first_suspect(read_as, status, reason):
    check = finish(suspects.suspects_of(reviewed(*read_as), Cancel()))
    assert (check.status, next(iter(check.suspects.items()))) == (status, (4, reason))


def test_a_clue_with_many_unused_words_is_suspected_until_the_user_confirms_it():
    review = reviewed('next_to("eel", "cat")')
    first, *others = review.reading.clues
    wordy = replace(first, passage=Passage("Ann, who had never got on with her neighbour, is in the first house."))
    review = replace(review, reading=replace(review.reading, clues=(wordy, *others)))
    assert finish(suspects.suspects_of(review, Cancel())).suspects == {1: suspects.WORDY}
    assert list(finish(suspects.suspects_of(replace(review, settled={1}), Cancel())).suspects) == [4, 2]


def test_a_clue_outside_the_conflict_is_not_suspected():
    check = finish(suspects.suspects_of(reviewed('same("Ann", "dog")'), Cancel()))
    assert check.suspects == dict.fromkeys([3, 4], suspects.MENDED_WITHOUT)


@pytest.mark.parametrize(("rule", "status"), [(RULES[-1], "unique"), ('same("Ann", "newt")', "multiple")])
def test_a_settled_meaning_holds_only_while_it_fits_the_lists(rule, status):
    review = reviewed(None, corrections=Corrections({"Clue 4": Meaning(rule)}))
    assert finish(suspects.suspects_of(review, Cancel())).status == status
