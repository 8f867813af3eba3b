"""What follows a solved puzzle: a new one of its kind, size and difficulty."""

from dataclasses import replace
from functools import partial

from puzzle_explorer.core.deduction.rating import Rating, rate
from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.core.tries import tries_off
from puzzle_explorer.ui.dialogs.generate import GenerateDialog
from puzzle_explorer.ui.tab.workspace import Host


class NextPuzzleDialog(GenerateDialog):
    """It starts by itself. `like` has the size to aim at."""

    def __init__(self, host: Host, like: GeneratorRequest) -> None:
        super().__init__(host)
        self.setWindowTitle("Next puzzle")
        self._request = replace(like, seed=self.settings.request().seed)
        self.settings.show_request(self._request)
        self.say("Making a puzzle like the last one…", working=True)
        self.jobs.task("rate", partial(rate, tries_off(host.workspace.model)), self._take_rating, self._start)

    def _take_rating(self, rating: Rating | None) -> None:
        if rating:
            self.settings.show_request(replace(self._request, difficulty=rating.difficulty))

    def _start(self, _error: Exception | None) -> None:
        self.accept()
