"""The dialog that offers clues which would leave just one solution."""

from functools import partial

from PySide6.QtWidgets import QListWidget, QWidget

from puzzle_explorer.core import edits
from puzzle_explorer.core.deduction.rating import Rating, rate
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.puzzle import Clue, Puzzle
from puzzle_explorer.core.results import Solution
from puzzle_explorer.core.solver.offers import offers
from puzzle_explorer.kinds import model_of
from puzzle_explorer.language.prose import counted
from puzzle_explorer.ui.tab.worker import Jobs, Priority
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import Dialog, label, tip


def _rating_with(puzzle: Puzzle, rules: tuple[str, ...], cancel: Cancel) -> Task[Rating | None]:
    """Tries count as clues here, since the offer relies on them."""
    clues = [Clue(rule=rule) for rule in rules]
    return (yield from rate(model_of(edits.with_clues(edits.with_tries_as_clues(puzzle), clues)), cancel))


class OffersDialog(Dialog):
    """`name` says which solution `wanted` is."""

    def __init__(self, workspace: Workspace, wanted: Solution, name: str, parent: QWidget) -> None:
        super().__init__(parent, "Make it unique", "Add")
        self._workspace, self._name = workspace, name
        self._offers: list[tuple[str, ...]] = []
        self.note = label(self, f"Looking for clues that leave only {name}…", wrap=True)
        self.choices = QListWidget(self)
        self.choices.setWordWrap(True)
        self.choices.setSpacing(3)
        self.choices.setAccessibleName("Clues on offer")
        self.choices.itemDoubleClicked.connect(self.accept)
        self.ok.setEnabled(False)
        self.lay_out(self.note, self.choices, grow=self.choices)
        self.resize(580, 420)
        self._jobs = Jobs(workspace.host.worker, self)
        self._jobs.stream("offers", partial(offers, workspace.model, wanted), self._take, self._end)

    def _take(self, found: list[tuple[str, ...]]) -> None:
        model = self._workspace.model
        for index, rules in enumerate(found, len(self._offers)):
            words = "\n".join(model.wording.rule(model.parse(rule)) for rule in rules)
            self.choices.addItem(f"{words}\n→ Measuring the difficulty…")
            rating, show = partial(_rating_with, model.puzzle, rules), partial(self._show_rating, index, words)
            self._jobs.task(f"rate {index}", rating, show, priority=Priority.NORMAL)
        self._offers += found
        self.choices.setCurrentRow(max(self.choices.currentRow(), 0))
        size = len(found[0])
        what = "Any one of these clues leaves" if size == 1 else f"Together, these {counted(size, 'clue')} leave"
        has_tries = any(constraint.trial for constraint in model.active)
        self.note.setText(f"{what} only {self._name}{', as long as your tries stay' if has_tries else ''}.")
        self.ok.setEnabled(True)

    def _show_rating(self, index: int, words: str, rating: Rating | None) -> None:
        outcome = f"The puzzle would be {rating.difficulty}." if rating else "Its difficulty could not be measured."
        self.choices.item(index).setText(f"{words}\n→ {outcome}")
        self.choices.item(index).setToolTip(tip(rating.reason if rating else ""))

    def _end(self, _error: Exception | None) -> None:
        if not self._offers:
            self.note.setText("No short list of clues was found that would do it. Add a few of your own first.")

    def accept(self) -> None:
        clues = [Clue(rule=rule) for rule in self._offers[self.choices.currentRow()]]
        self._workspace.document.apply(edits.with_clues(self._workspace.document.puzzle, clues), "add clue")
        super().accept()
