import pytest

from tests.grid.reading.puzzles import CORPUS, score

# The benchmark `english` scores all of it.
SAMPLE = [(batch, name) for batch, puzzles in CORPUS.items() for name in list(puzzles)[6:60:14]]
NOT_YET_READ = {("batch5", "21-dell"), ("batch14", "07-penny"), ("batch14", "21-dell")}


@pytest.mark.parametrize(("batch", "name"), SAMPLE)
def test_a_sample_of_the_corpus_is_read_rightly_or_known_to_be_flagged(batch, name):
    allowed = ("right", "flagged") if (batch, name) in NOT_YET_READ else ("right",)
    assert score(CORPUS[batch][name]) in allowed
