"""Write clues: the generator, for the user's own categories and answer."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core import edits
from puzzle_explorer.core.jobs import Cancel, Task, take
from puzzle_explorer.core.puzzle import Clue, Play
from puzzle_explorer.core.results import GeneratorRequest, Solution
from puzzle_explorer.grid.forms.catalogue import recipes_of
from puzzle_explorer.grid.forms.recipes import FAMILIES
from puzzle_explorer.grid.generator.making import random_solution, write_clues
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.language.prose import capital, counted
from puzzle_explorer.ui.generating.dialog import GeneratingDialog, Made
from puzzle_explorer.ui.generating.settings import DifficultyChoice, FormChoice, SeedField, form_layout
from puzzle_explorer.ui.grid.boards.board import grid_of
from puzzle_explorer.ui.grid.clues.rework import ReworkDialog
from puzzle_explorer.ui.grid.clues.write_clues_answer import AnswerTable
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import STRETCH, Segments, button, column, label, row

KEEP_ALL, KEEP_WHAT_FITS, AFRESH = range(3)


def _likely_answer(model: GridModel, cancel: Cancel) -> Task[Solution]:
    """One that fits the answer key, as far as that goes, and if possible the clues too. Else a random one."""
    grid = model.puzzle
    key = tuple(Clue(rule=rule) for rule in grid.key)
    for clues in ((*grid.clues, *key), key):
        if clues and (found := (yield from take(GridModel(replace(grid, clues=clues)).solutions(cancel), 1))):
            return found[0]
    return random_solution(model.layout, Random())


class WriteCluesDialog(GeneratingDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        promise = "This answer will be the only solution, and none of the new clues will be spare."
        super().__init__(parent, workspace.host.worker, "Write clues", "Write the clues", promise)
        self._workspace, self._model = workspace, grid_of(workspace.model)
        layout, own = self._model.layout, edits.without_tries(self._model.puzzle).clues
        settings = QWidget(self.card)
        self.answer = AnswerTable(settings, layout)
        self.shuffle = button(self, "S&huffle", self._shuffle)
        self.difficulty = DifficultyChoice(self)
        self.forms = FormChoice(self, {recipe.family: FAMILIES[recipe.family] for recipe in recipes_of(layout)})
        self.seed = SeedField(self)
        self.keep = Segments(self, ["Keep them all", "Keep as many as fit", "Start afresh"])
        # Nothing can be added to clues that leave one solution, or none.
        is_full = bool(own) and workspace.analysis.status in ("unique", "none")
        self.keep.show_index(KEEP_WHAT_FITS if is_full else KEEP_ALL)
        form = form_layout()
        form.addRow(f"My {counted(len(own), 'clue')}", self.keep)
        form.setRowVisible(self.keep, bool(own))
        form.addRow("&Difficulty", self.difficulty)
        form.addRow("New c&lues", self.forms)
        form.addRow("S&eed", self.seed)
        note = label(self, "Choosing an item swaps it into that row.", ink="muted")
        heading = row(label(self, "The answer", bold=True), note, STRETCH, self.shuffle, spacing=10)
        settings.setLayout(column(heading, self.answer, form, spacing=8, grow=self.answer))
        self.host_settings(settings)
        # Qt would stop at two thirds of the screen, and cut the table short.
        self.resize(self.sizeHint())
        self.say("Finding an answer that fits…", working=True)
        self.jobs.task("answer", partial(_likely_answer, self._model), self._take_answer)

    def _take_answer(self, solution: Solution) -> None:
        self.answer.show_solution(solution)
        self.say(self.promise)

    def _shuffle(self) -> None:
        self.answer.show_solution(random_solution(self._model.layout, Random()))

    def accept(self) -> None:
        model, key = self._model, self.answer.solution
        keyed = edits.with_key(model, key)
        assert isinstance(keyed, Grid)
        grid = replace(keyed, clues=()) if self.keep.index == AFRESH else edits.without_tries(keyed)
        # Marks made for other clues would be wrong, or give the answer away.
        grid = replace(grid, play=Play())
        request = GeneratorRequest(
            model.layout.size, self.difficulty.difficulty, self.seed.seed(), forms=self.forms.forms
        )
        if self.keep.index == KEEP_WHAT_FITS:
            self._rework(grid, key, request)
            return
        self._kept = len(grid.clues)
        self.make(partial(write_clues, grid, key, request, GridModel), request.difficulty)

    def _rework(self, grid: Grid, key: Solution, request: GeneratorRequest) -> None:
        """Some of the user's clues may go, so they see the change first."""
        preview = ReworkDialog(self._workspace, self, "Write clues", grid, key)
        preview.accepted.connect(partial(self.done, self.DialogCode.Accepted))
        preview.open()
        preview.start(request)

    def deliver(self, made: Made) -> None:
        written = len(made.puzzle.clues) - self._kept
        if self._workspace.document.apply(made.puzzle, "write clues"):
            self.done(self.DialogCode.Accepted)
            wrote = f"Wrote {counted(written, 'clue')}." if written else "Your clues already leave just this answer."
            self._workspace.said.emit(f"{wrote} {capital(made.rating.difficulty)}. {made.rating.reason}")
