"""A reading together with the app's own words for it, as the review page shows it."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.reading.english.reader import read_puzzle
from puzzle_explorer.grid.reading.english.reading import Corrections, Reading


@dataclass(frozen=True)
class Review:
    """`words` has a sentence for each rule that a clue could be."""

    reading: Reading
    corrections: Corrections
    model: GridModel
    words: Mapping[str, str]


def review_of(text: str, corrections: Corrections, cancel: Cancel) -> Task[Review]:
    reading = yield from read_puzzle(text, cancel, corrections)
    model, words = GridModel(reading.puzzle), dict[str, str]()
    for clue in reading.clues:
        words |= {rule: model.wording.rule(model.parse(rule)) for rule in clue.choices}
        yield None
    return Review(reading, corrections, model, words)
