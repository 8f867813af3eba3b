"""The dialog that makes a booklet of new puzzles."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QFormLayout, QLineEdit, QProgressBar, QSpinBox

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.results import DIFFICULTIES
from puzzle_explorer.language.prose import counted, listed
from puzzle_explorer.ui.generating.settings import GeneratorSettings
from puzzle_explorer.ui.paper.entry import PaperPuzzle, booklet_entries
from puzzle_explorer.ui.paper.preview import Preview
from puzzle_explorer.ui.tab.worker import Jobs, at_once
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import Dialog, button, label, message, row

MOST_PUZZLES = 100


class BookletDialog(Dialog):
    """Stop keeps the puzzles that are made by then."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.widget, "Make a booklet", ok="Make the puzzles")
        self._host, self._jobs = host, Jobs(host.worker, self)
        self._entries: list[PaperPuzzle] = []
        self._asked = ""
        self.settings = GeneratorSettings(self, host.workspace.model.kind)
        self.name = QLineEdit("Puzzle booklet", self, maxLength=100)
        self.number = QSpinBox(self, minimum=2, maximum=MOST_PUZZLES, value=6)
        self.bar = QProgressBar(self, textVisible=False)
        self.bar.setAccessibleName("Puzzles made")
        self.stop_button = button(self, "&Stop", self._stop)
        self.status = label(self, ink="muted", wrap=True)
        form = QFormLayout()
        form.addRow("&Name", self.name)
        form.addRow("&How many puzzles", self.number)
        self.lay_out(form, self.settings, row(self.bar, self.stop_button, grow=self.bar), self.status)
        self._show_working(False, "Each puzzle gets a page, and the answers go at the back.")

    def _show_working(self, working: bool, status: str) -> None:
        for each in (self.settings, self.name, self.number, self.ok):
            each.setEnabled(not working)
        self.bar.setVisible(working)
        self.stop_button.setVisible(working)
        self.status.setText(status)

    def accept(self) -> None:
        request, number = self.settings.request(), self.number.value()
        self._entries, self._asked = [], request.difficulty
        self.bar.setRange(0, number)
        self._take([])
        self.stop_button.setFocus()
        self._jobs.stream(
            "booklet", partial(booklet_entries, self.settings.kind, request, number), self._take, self._end
        )

    def _take(self, entries: list[PaperPuzzle]) -> None:
        self._entries += entries
        self.bar.setValue(len(self._entries))
        self._show_working(True, f"Made {len(self._entries)} of {counted(self.bar.maximum(), 'puzzle')}…")

    def _stop(self) -> None:
        self._jobs.cancel()
        self._end(None)

    def _end(self, error: Exception | None) -> None:
        reason = str(error) if isinstance(error, PuzzleError) else ""
        if not (entries := tuple(self._entries)):
            self._show_working(False, reason or "Stopped before the first puzzle was made.")
            return
        name = self.name.text().strip() or "Puzzle booklet"
        preview = Preview(self._host, name, lambda extras, cancel: at_once(lambda: entries), is_booklet=True)
        super().accept()
        preview.open()
        if note := " ".join(filter(None, (reason, self._shortfall()))):
            message(preview, note)

    def _shortfall(self) -> str:
        tally = Counter(entry.difficulty for entry in self._entries)
        others = [f"{tally[each]} {each}" for each in DIFFICULTIES if tally[each]]
        if tally[self._asked] == len(self._entries):
            return ""
        return f"Not every puzzle could be made {self._asked} at this size. The booklet has {listed(others)}."
