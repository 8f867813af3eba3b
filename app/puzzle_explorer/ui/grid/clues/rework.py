"""Make it harder, and Make it easier: other clues for the same answer, shown before they are taken."""

from dataclasses import replace
from functools import partial
from random import randrange

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from puzzle_explorer.core.deduction.rating import Rating, rate
from puzzle_explorer.core.generating import change_between
from puzzle_explorer.core.results import DIFFICULTIES, GeneratorRequest, Solution
from puzzle_explorer.grid.generator.reworking import rework
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.kinds import model_of
from puzzle_explorer.language.prose import capital, counted
from puzzle_explorer.ui.generating.dialog import GeneratingDialog, Made
from puzzle_explorer.ui.generating.settings import SEEDS, DifficultyChoice
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, label, row
from puzzle_explorer.ui.widgets.theme import colours_of


class ReworkDialog(GeneratingDialog):
    """It is set going by `shift` or `start`. Without an `answer`, it keeps the grid's own."""

    def __init__(
        self, workspace: Workspace, parent: QWidget, title: str, grid: Grid, answer: Solution | None = None
    ) -> None:
        promise = "Nothing changes until you say so, and Undo takes it back."
        super().__init__(parent, workspace.host.worker, title, "Make the change", promise)
        self._workspace, self._model, self._answer = workspace, GridModel(grid), answer
        self._request = GeneratorRequest(self._model.layout.size)
        self._made: Made | None = None
        settings = QWidget(self.card)
        self.difficulty = DifficultyChoice(self)
        self.difficulty.segments.chosen.connect(self._try_again)
        self.again = button(self, "&Try another way", self._try_again)
        self.summary = label(self, wrap=True, bold=True)
        self.changes = QListWidget(self)
        self.changes.setWordWrap(True)
        self.changes.setSpacing(2)
        self.changes.setAccessibleName("The change")
        self.reason = label(self, wrap=True, ink="muted")
        choices = row(self.difficulty, column(self.again, STRETCH), spacing=14, grow=self.difficulty)
        settings.setLayout(column(choices, self.summary, self.changes, self.reason, spacing=8, grow=self.changes))
        self.host_settings(settings)
        self.resize(680, 460)

    def shift(self, grades: int) -> None:
        """Aim so many grades from the present difficulty."""
        self.say("Rating the puzzle…", working=True)
        self.jobs.task("rate", partial(rate, self._model), partial(self._shift_from, grades), self._end)

    def _shift_from(self, grades: int, rating: Rating | None) -> None:
        now = rating.difficulty if rating else "medium"
        wanted = DIFFICULTIES.index(now) + grades
        if wanted in range(len(DIFFICULTIES)):
            self.start(replace(self._request, difficulty=DIFFICULTIES[wanted]))
        else:
            self.difficulty.choose(now)
            self.summary.setText(f"It is {now} already, and no rating is {'harder' if grades > 0 else 'easier'}.")
            self.say("You can choose another difficulty.")

    def start(self, request: GeneratorRequest) -> None:
        self._request, self._made = request, None
        self.difficulty.choose(request.difficulty)
        for part in (self.summary, self.changes, self.reason):
            part.clear()
        work = partial(rework, self._model.puzzle, request, GridModel, answer=self._answer)
        self.make(work, request.difficulty)

    def _try_again(self) -> None:
        self.start(replace(self._request, difficulty=self.difficulty.difficulty, seed=randrange(SEEDS)))

    def say(self, text: str, *, working: bool = False, ink: str = "muted") -> None:
        super().say(text, working=working, ink=ink)
        self.ok.setEnabled(self._made is not None)

    def offer_nearest(self, made: Made) -> None:
        self.deliver(made)
        self.say(f"No {self._request.difficulty} puzzle was found with this answer. This is the nearest.")

    def deliver(self, made: Made) -> None:
        old, new = self._model, model_of(made.puzzle)
        own = [constraint for constraint in old.active if not constraint.trial]
        change = change_between(old.puzzle, made.puzzle)
        dropped = [constraint for constraint in own if constraint.name not in change.kept]
        added = [new.named[number] for number in change.added]
        for constraint in dropped:
            self._list(f"Take out {constraint.label}: {old.wording.constraint(constraint)}", colours_of(self).conflict)
        for constraint in added:
            self._list(f"Add: {new.wording.constraint(constraint)}", colours_of(self).settled)
        kept = f"keeps {len(own) - len(dropped)} of your {counted(len(own), 'clue')} and adds {len(added) or 'none'}"
        answer = "the answer that you chose" if self._answer else "the same answer"
        what = f"with {answer}. It {kept}" if dropped or added else "as it stands, so there is nothing to change"
        self._made = made if dropped or added or self._answer else None
        loses_marks = self._made is not None and bool(old.marks or old.pencil)
        warning = " Your marks in Play are cleared." if loses_marks else ""
        self.summary.setText(f"{capital(made.rating.difficulty)}, {what}.{warning}")
        self.reason.setText(made.rating.reason)
        self.say(self.promise)
        self.ok.setFocus()

    def _list(self, text: str, colour: str) -> None:
        QListWidgetItem(text, self.changes).setForeground(QColor(colour))

    def accept(self) -> None:
        if self._made and self._workspace.document.apply(self._made.puzzle, "change the difficulty"):
            self._workspace.said.emit(self.summary.text())
            self.done(self.DialogCode.Accepted)
