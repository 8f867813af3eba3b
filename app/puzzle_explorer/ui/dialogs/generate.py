"""The Generate dialog, for all three kinds."""

from contextlib import suppress
from functools import partial

import msgspec

from puzzle_explorer.core.results import Order
from puzzle_explorer.kinds import KINDS
from puzzle_explorer.ui.dialogs.generate_dialog import Made, MakingDialog
from puzzle_explorer.ui.dialogs.generate_settings import GeneratorSettings
from puzzle_explorer.ui.tab.workspace import Host


class GenerateDialog(MakingDialog):
    """It starts from the settings last used for each kind."""

    def __init__(self, host: Host) -> None:
        promise = "It will have exactly one solution, which can be found without guessing."
        super().__init__(host.widget, host.worker, "Generate a puzzle", "Generate", promise)
        self._host = host
        self.settings = GeneratorSettings(self, host.workspace.model.kind)
        self.settings.kinds.chosen.connect(self._recall)
        self._recall()
        self.host_settings(self.settings)
        self.hug_contents()

    def _recall(self) -> None:
        kept = str(self._host.settings.value(f"generate/{self.settings.kind}", ""))
        with suppress(msgspec.DecodeError):
            self.settings.show_order(msgspec.json.decode(kept, type=Order))

    def accept(self) -> None:
        kind, order = self.settings.kind, self.settings.order()
        self._host.settings.setValue(f"generate/{kind}", msgspec.json.encode(order).decode())
        self.make(partial(KINDS[kind].generate, order), order.difficulty)

    def deliver(self, made: Made) -> None:
        self._host.show_puzzle(made.puzzle, play=True)


def open_generator(host: Host) -> None:
    GenerateDialog(host).open()
