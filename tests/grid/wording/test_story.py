from pathlib import Path

import pytest

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.files.reading import from_toml, read_text
from puzzle_explorer.grid.wording.story import answered_questions
from puzzle_explorer.ui.widgets.theme import data_path

FISH = from_toml(read_text(Path(data_path("examples", "grid-fish.toml"))))


@pytest.mark.parametrize(
    ("story", "answers"),
    [
        ("Five houses. One keeps a fish. Can you sort them out?", []),
        ("Five houses. Who keeps the fish?", ["The German keeps the fish."]),
        ("Who drinks water, and who has the dog?", ["The Norwegian drinks water. The Swede keeps the dog."]),
        ("Which pet has the Dane? What does the Swede drink?", ["The Dane keeps the horse.", "The Swede drinks beer."]),
        ("Where is the cat?", ["house 1"]),
    ],
)
def test_each_question_that_names_an_item_is_answered(story, answers):
    told = answered_questions(FISH.say, story, finish(verdict(FISH, Cancel())).solutions[0])
    assert len(told) == len(answers) and all(answer in line for answer, line in zip(answers, told, strict=True)), told
