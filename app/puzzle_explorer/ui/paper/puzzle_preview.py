"""The print preview of one puzzle."""

from dataclasses import replace
from functools import partial

from puzzle_explorer.ui.paper.entry import Extras, PaperPuzzle, entry_of, extras_for
from puzzle_explorer.ui.paper.magazine import magazine
from puzzle_explorer.ui.paper.preview import Preview
from puzzle_explorer.ui.tab.workspace import Host

_EXTRAS = {
    "solution": "The s&olution",
    "walkthrough": "The &walkthrough",
    "counts": "The &falling count",
    "templates": "The &templates",
    "search": "The s&earch",
}


class PuzzlePreview(Preview):
    """The extras always start unticked, so that opening this gives nothing away."""

    def __init__(self, host: Host, pdf: bool) -> None:
        workspace = host.workspace
        offered = {name: text for name, text in _EXTRAS.items() if getattr(extras_for(workspace.model), name)}
        super().__init__(host, "Save as PDF" if pdf else "Print", offered, pdf)
        self._model, self._name, self._rating = workspace.model, workspace.document.name, workspace.analysis.rating
        self.delivered.connect(self.accept)
        self.start()

    def title(self) -> str:
        return self._name

    def work_out(self) -> None:
        extras, paper = self.extras(), self.chosen_paper()

        def lay_out(entry: PaperPuzzle) -> None:
            rated = replace(entry, difficulty=self._rating.difficulty) if self._rating else entry
            self.typeset(magazine(rated, extras, paper))

        self.show_state("Working out the pages. Untick one to stop." if extras != Extras() else "Laying out…")
        self.jobs.task("entry", partial(entry_of, self._model, extras), lay_out)
