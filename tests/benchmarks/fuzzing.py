"""Spoilt texts and pictures, through the readers. Each must give a puzzle or a refusal, soon and in little memory."""

import os
import resource
import time
import traceback
from contextlib import suppress
from pathlib import Path
from random import Random

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.core.jobs import Cancel, Stopped, finish
from puzzle_explorer.files.importing import from_source
from tests.benchmarks.measure import Figure
from tests.grid.reading.puzzles import CORPUS
from tests.queens.reading.drawing import THEMES, cv2, drawn, np

TIMEOUT_SECONDS = 2
ODD_WORDS = ("not", "or", "and", "(", ")", '"', ",", ":", "\n", "1.", "9" * 40, "1e999", "½", "²", "\0", "ﬁ", "İ", "🐈")


def spoilt_text(random, texts):
    words = random.choice(texts).split(" ")
    for _ in range(random.choice((1, 3, 10, 40))):
        start = random.randrange(len(words) + 1)
        run = words[start : start + random.randint(1, 8)]
        stranger = random.choice(texts).split(" ")[start : start + 12]
        instead = random.choice([[], run * random.randint(2, 9), run[::-1], stranger, [random.choice(ODD_WORDS), *run]])
        words[start : start + len(run)] = instead
    return Source(" ".join(words))


def spoilt_picture(random):
    data = bytearray(drawn(random, random.choice(THEMES)).data)
    if random.random() < 0.5:
        for _ in range(random.choice((1, 5, 50))):
            data[random.randrange(random.choice((60, len(data))))] = random.randrange(256)
        return Source(picture=bytes(data[: random.choice((len(data), random.randrange(1, len(data))))]))
    image = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    image = image[random.randrange(len(image)) :, random.randrange(image.shape[1]) :]
    image = np.tile(image, (random.randint(1, 3), random.randint(1, 3), 1))
    return Source(picture=cv2.imencode(".bmp", image)[1].tobytes())


def trial(name, sources):
    errors, slowest = [], 0
    for source in sources:
        started, cancel = time.process_time(), Cancel(TIMEOUT_SECONDS)
        try:
            with suppress(PuzzleError, Stopped):
                finish(from_source(source, cancel), cancel)
        except Exception:
            errors.append(traceback.format_exc())
        slowest = max(slowest, time.process_time() - started)
    for error in dict.fromkeys(errors):
        print(error)
    yield Figure(f"{name}: errors", len(errors), "", at_most=0)
    yield Figure(f"… the slowest, told to stop after {TIMEOUT_SECONDS} s", slowest, "s", at_most=TIMEOUT_SECONDS + 0.5)


def figures():
    """The environment variable FUZZ_CASES sets how many texts there are."""
    random, cases = Random(0), int(os.environ.get("FUZZ_CASES", "300"))
    grids = [each.text for puzzles in CORPUS.values() for each in puzzles.values()]
    quizzes = (Path(__file__).parents[1] / "quiz" / "reading" / "texts.txt").read_text("utf-8").split("\n\n")
    texts = (spoilt_text(random, random.choice((grids, quizzes))) for _ in range(cases))
    yield from trial(f"{cases:,} spoilt texts", texts)
    yield from trial(f"{cases // 3:,} spoilt pictures", (spoilt_picture(random) for _ in range(cases // 3)))
    yield Figure("… peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000, "MB", at_most=1000)
