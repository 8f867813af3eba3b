"""The brief solution and the rating, on every example."""

from functools import cache
from importlib.resources import files

import pytest

from puzzle_explorer.core.deduction.brief import MOST_PARAGRAPHS, _clues_for_the_rest, brief
from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.rating import rating_of
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.results import Fact, Level, Step
from puzzle_explorer.files.reading import from_toml
from tests.grid.samples import STREET, grid

EXAMPLES = files("puzzle_explorer_data").joinpath("examples")


@cache
def solved(name):
    model = from_toml(EXAMPLES.joinpath(f"{name}.toml").read_text("utf-8"))
    return model, finish(last(walkthrough(model, Cancel()))).steps


def words(texts):
    return sum(len(each.text.split()) for each in texts)


@pytest.mark.parametrize(
    "name", ["grid-zebra", "grid-supper", "grid-draft", "queens-regions-hard", "queens-impossible", "quiz-gentle"]
)
def test_a_few_paragraphs_stand_for_every_step_in_a_third_of_the_words(name):
    model, steps = solved(name)
    paragraphs = brief(model, steps)
    assert [number for paragraph in paragraphs for number in paragraph.steps] == list(range(1, len(steps) + 1))
    assert 0 < 3 * words(paragraphs) <= words(steps) and len(paragraphs) <= MOST_PARAGRAPHS
    assert all(paragraph.text.endswith(".") for paragraph in paragraphs)


def test_a_result_is_told_with_its_clue_and_the_routine_is_left_out():
    model = grid(STREET[:2], 'before("Dane", "Swede", by=1)', 'before("Swede", "German", by=2)')
    (paragraph,) = brief(model, finish(last(walkthrough(model, Cancel()))).steps)
    assert paragraph.text.startswith("The Swede is in house 2 (clues 1 and 2), so the Dane is in house 1 (clue 1).")
    assert " not " not in paragraph.text and "Spaniard" not in paragraph.text


def in_brief(name):
    return " ".join(paragraph.text for paragraph in brief(*solved(name)))


def test_it_ends_with_the_answer_to_the_puzzles_question():
    assert in_brief("grid-zebra").endswith("Answer: The Norwegian drinks water. The Japanese keeps the zebra.")
    model, steps = solved("grid-zebra")
    assert "Answer" not in brief(model, steps[:20])[-1].text


def test_a_quiz_ends_with_its_arithmetic():
    assert in_brief("quiz-ten").endswith("Arithmetic then shows that a is 144, f is 24 and j is −16.")


def test_a_region_board_names_what_is_out():
    text = in_brief("queens-regions-lines")
    assert "Row 3, column 7 is out, as a queen there would wipe out the green region (C)." in text
    assert "take rows 1 and 2, so the rest of those rows is out" in text


def test_no_steps_have_no_paragraphs():
    assert brief(grid(STREET), ()) == ()


def step(technique, level, links=0, **fields):
    return Step(technique, "", "", level=level, chain=(Step("", "", ""),) * links, **fields)


@pytest.mark.parametrize(
    ("steps", "difficulty", "reason"),
    [
        ([step("Given", Level.BASIC)], "easy", "Each step follows directly, with no supposition."),
        (
            [step("Pair", Level.PATTERN), step("Staggered pair", Level.ADVANCED, idea="one value is used")],
            "hard",
            "It needs “Staggered pair” and “Pair”, but no supposition. “Staggered pair”: one value is used.",
        ),
        (
            [step("Suppose", Level.SUPPOSITION, 3), step("Suppose", Level.SUPPOSITION, 5)],
            "hard",
            "It needs 2 suppositions (trying a guess until it breaks a rule), the longest of 5 links.",
        ),
        (
            [step("Suppose", Level.SUPPOSITION, 3, difficulty="expert")],
            "expert",
            "It needs 1 supposition (trying a guess until it breaks a rule), of 3 links.",
        ),
    ],
)
def test_the_rating_is_that_of_the_hardest_technique_and_says_which(steps, difficulty, reason):
    rating = rating_of(steps)
    assert (rating.difficulty, rating.reason) == (difficulty, reason)


def test_the_rest_is_said_to_follow_from_the_clues_of_untold_steps_that_it_rests_on():
    early, told, late = (Fact(("fact", number)) for number in range(3))
    steps = [
        Step("One clue", "", "", facts=(early,), clues=(7,)),
        Step("One clue", "", "", facts=(told,), clues=(2,)),
        Step("One clue", "", "", facts=(late,), clues=(1,), because=(early, told)),
    ]
    assert _clues_for_the_rest(steps, told=[1]) == {1, 7}
