"""A sample of the corpus of model-written texts. The benchmark scores all of it."""

import pytest

from tests.quiz.reading.scoring import CORPUS, score

SAMPLE = [(name, printed) for name, batch in CORPUS.items() for printed in batch][::17]


@pytest.mark.parametrize("printed", [each for _, each in SAMPLE], ids=[f"{name}-{each.name}" for name, each in SAMPLE])
def test_a_text_has_the_solutions_that_its_setter_found(printed):
    assert score(printed) == "right"
