import pytest

from tests.grid.reading.puzzles import CORPUS, TYPED, score

# The benchmark `english` scores all of it.
SAMPLE = [("typed", name) for name in list(TYPED)[6:60:14]]
SAMPLE += [(f"batch{number}", list(CORPUS[f"batch{number}"])[number + 5]) for number in range(1, 9)]


@pytest.mark.parametrize(("batch", "name"), SAMPLE)
def test_a_sample_of_the_corpus_is_read_rightly(batch, name):
    assert score(CORPUS[batch][name]) == "right"
