"""Reading quizzes and knights and knaves from their text, beside solving them."""

import statistics
from collections import Counter

from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.quiz.kind import QUIZ
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.reading import candidates
from puzzle_explorer.quiz.reading.english import parsing
from puzzle_explorer.quiz.reading.english.lowering import formulas, operations
from tests.benchmarks.measure import Figure, milliseconds
from tests.quiz.reading.scoring import CORPUS, score
from tests.quiz.reading.test_texts import CASES, review
from tests.quiz.reading.test_texts import test_a_text_is_read_as_its_rules as check

REPEATS = 5


def read_afresh(text):
    """Nothing that an earlier reading left behind is used."""
    parsing._remembered.clear()
    for cached in (formulas.lowered, operations.selection_of, candidates.question_of):
        cached.cache_clear()
    return milliseconds(lambda: review(text))


def as_text(model):
    return "\n".join(f"{slot.index + 1}. {QUIZ.mending.passage(model, slot.id)}" for slot in model.sheet.slots)


def figures():
    yield Figure("Read the first quiz, with loading the grammar", read_afresh(CASES[0][0]), "ms")
    for text, rules in CASES:
        check(text, rules)
    corpus = [printed for batch in CORPUS.values() for printed in batch]
    scores = Counter(map(score, corpus))
    note = (
        f"{scores['flagged']} flagged, {scores['silently wrong']} silently wrong; the reader was tuned on the first 90"
    )
    name = f"Model-written texts read rightly, of {len(corpus)}"
    yield Figure(name, 100 * scores["right"] / len(corpus), "%", at_least=85, note=note)
    times = sorted(map(read_afresh, [*(text for text, _ in CASES), *(printed.text for printed in corpus)]))
    note = f"slowest of {len(times)}: {times[-1]:.0f} ms"
    yield Figure("Read a model-written text, median", statistics.median(times), "ms", 200, note=note)
    for size in (10, 12):
        request = QUIZ.generator().generate(GeneratorRequest(size=size, difficulty="easy", seed=1), Cancel())
        quiz = finish(last(request))
        text = as_text(QuizModel(quiz))
        assert not review(text).model.unread
        solving = milliseconds(lambda quiz=quiz: finish(verdict(QuizModel(quiz), Cancel())))
        reading = statistics.median(read_afresh(text) for _ in range(REPEATS))
        yield Figure(
            f"Read {size} multiple-choice questions", reading, "ms", 200, note=f"solving them: {solving:.0f} ms"
        )
