import pytest

from tests.grid.reading.puzzles import CORPUS, score

# The benchmark `english` scores all of it.
SAMPLED = ("typed", *(f"batch{number}" for number in range(1, 11)))
SAMPLE = [(batch, name) for batch in SAMPLED for name in list(CORPUS[batch])[6:60:14]]


@pytest.mark.parametrize(("batch", "name"), SAMPLE)
def test_a_sample_of_the_corpus_is_read_rightly(batch, name):
    assert score(CORPUS[batch][name]) == "right"
