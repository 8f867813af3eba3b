"""The corpus of model-written quizzes, and how a reading of one is scored.

`python -m tests.quiz.reading.scoring FILE…` scores batches, each a JSON list of {name, text, solutions}.
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.core.jobs import Cancel, finish, take
from puzzle_explorer.files.importing import from_source
from puzzle_explorer.quiz.sheet import LETTERS


class Printed(NamedTuple):
    """Each solution has a letter, a number or a truth for each question or person."""

    name: str
    text: str
    solutions: list[list[str | int | bool]]


def batch_in(path):
    return [Printed(each["name"], each["text"], each["solutions"]) for each in json.loads(path.read_text("utf-8"))]


CORPUS = {path.stem: batch_in(path) for path in sorted((Path(__file__).parent / "corpus").glob("*.json"))}


def loaded(text):
    """None if the text is refused."""
    try:
        return finish(from_source(Source(text), Cancel()))
    except PuzzleError:
        return None


def _answer(claim):
    if claim.sort == "letter":
        return LETTERS[claim.which]
    return bool(claim.which) if claim.sort == "truth" else claim.which


def sheets(model, most):
    if model.kind != "quiz":
        return []
    return [list(map(_answer, solution)) for solution in finish(take(model.solutions(Cancel()), most))]


def score(printed):
    """One of "right", "flagged" and "silently wrong". A text with an unread question is never right."""
    read = loaded(printed.text)
    if not read or read.model.unread:
        return "flagged"
    found = sheets(read.model, len(printed.solutions) + 1)
    if sorted(map(repr, found)) == sorted(map(repr, printed.solutions)):
        return "right"
    return "flagged" if read.doubts else "silently wrong"


def _report(path):
    batch = batch_in(path)
    loaded("1. Statement 2 is true.\n2. Statement 1 is false.")
    seconds = []
    for printed in batch:
        start = time.process_time()
        loaded(printed.text)
        seconds.append(time.process_time() - start)
    scores = Counter(map(score, batch))
    print(
        f"{path.stem}: {scores['right']} of {len(batch)} right ({scores['right'] / len(batch):.0%}), "
        f"{scores['flagged']} flagged, {scores['silently wrong']} silently wrong; slowest {max(seconds):.2f} s"
    )


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        _report(Path(argument))
