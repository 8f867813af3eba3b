"""The Generate dialog, for all three kinds."""

from contextlib import suppress
from functools import partial

import msgspec

from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.kinds import generator_of
from puzzle_explorer.ui.generating.dialog import GeneratingDialog, Made
from puzzle_explorer.ui.generating.settings import GeneratorSettings
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import button


class GenerateDialog(GeneratingDialog):
    """It starts from the settings last used for each kind."""

    def __init__(self, host: Host) -> None:
        promise = "It will have exactly one solution, which can be found without guessing."
        super().__init__(host.widget, host.worker, "Generate a puzzle", "Generate", promise)
        self._host = host
        self.settings = GeneratorSettings(self, host.workspace.model.kind, host.workspace.model.puzzle)
        self.settings.kinds.chosen.connect(self._recall)
        self._made: Made | None = None
        self.open_made = button(self, "&Open the puzzle", self._open_made)
        self.buttons.addButton(self.open_made, self.buttons.ButtonRole.ActionRole)
        self.open_made.hide()
        self._recall()
        self.host_settings(self.settings)
        self.hug_contents()

    def _recall(self) -> None:
        kept = str(self._host.settings.value(f"generate/{self.settings.kind}", ""))
        with suppress(msgspec.DecodeError):
            self.settings.show_request(msgspec.json.decode(kept, type=GeneratorRequest))

    def accept(self) -> None:
        kind, request = self.settings.kind, self.settings.request()
        self._host.settings.setValue(f"generate/{kind}", msgspec.json.encode(request).decode())
        generator, own = generator_of(kind), self.settings.own_theme
        generate = partial(generator.generate_like, own) if own and generator.generate_like else generator.generate
        self.make(partial(generate, request), request.difficulty)

    def deliver(self, made: Made) -> None:
        """The puzzle waits here if the user backs out of making way for it."""
        self._made = made
        self.ok.setText("Generate another")
        self.open_made.show()
        self.open_made.setDefault(True)
        self.open_made.setFocus()
        self._open_made()

    def _open_made(self) -> None:
        if self._made:
            self.jobs.cancel()
            self.say(f"Your {self._made.rating.difficulty} puzzle is ready.")
            self._host.show_puzzle(self._made.puzzle, play=True)

    def has_work(self) -> bool:
        return self._made is not None


def open_generator(host: Host) -> None:
    GenerateDialog(host).open()
