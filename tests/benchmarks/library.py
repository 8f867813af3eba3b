"""Opening a Library of a thousand puzzles."""

from dataclasses import replace

from puzzle_explorer.files.kept_work import Work
from puzzle_explorer.kinds import model_of
from puzzle_explorer.state.library.cards import summary_of
from tests.benchmarks.measure import Figure, example, milliseconds
from tests.benchmarks.window import at_the_window

ENTRIES = 1_000


def figures():
    puzzles = [example(name).puzzle for name in ("grid-fish", "quiz-gentle", "queens-regions-first")]
    with at_the_window() as user:
        for number in range(ENTRIES):
            model = model_of(replace(puzzles[number % len(puzzles)], title=f"Puzzle {number}"))
            user.window.librarian.store.put(Work(model, None, "", None), summary_of(model, difficulty="Easy"))

        def open_it():
            user.choose("Library")
            user.turn()

        taken = milliseconds(open_it)
        assert len(user.dialog.cards) > ENTRIES
        yield Figure(f"Open a Library of {ENTRIES:,} puzzles, the first time", taken, "ms", at_most=300)
