"""The foot of a slide: what the keys do or what comes next, and the buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from puzzle_explorer.ui.widgets.stock import ElidedLabel, action_button, button, restyle, row, scaled

PROMPT_SCALE = 1.3


class Footer(QWidget):
    """`hints` take the place of `auto` in Play. `puzzles` are the actions that bring up another puzzle."""

    def __init__(
        self,
        parent: QWidget,
        turn: Callable[[int], object],
        leave: Callable[[], object],
        *,
        auto: QAction,
        hints: Sequence[QAction],
        puzzles: Sequence[QAction],
    ) -> None:
        super().__init__(parent)
        self.advice = ElidedLabel(self, "muted")
        self._auto = action_button(self, auto)
        self._hints = [action_button(self, each) for each in hints]
        back, on = button(self, "‹ Back", partial(turn, -1)), button(self, "On ›", partial(turn, 1))
        self._another = self._another_puzzle(puzzles)
        buttons = (*self._hints, back, self._auto, on, self._another, button(self, "Leave", leave))
        self.setLayout(row(self.advice, *buttons, grow=self.advice))

    def _another_puzzle(self, puzzles: Sequence[QAction]) -> QToolButton:
        menu = QMenu(self)
        menu.addActions(list(puzzles))
        menu.aboutToHide.connect(self._let_go)
        another = QToolButton(self, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        another.setText("Another puzzle")
        another.setMenu(menu)
        another.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        another.setStyleSheet("QToolButton::menu-indicator { image: none; }")
        return another

    def _let_go(self) -> None:
        """A button is not told that the pointer has left it for its menu, and would stay lit."""
        self._another.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        self._another.update()

    def show_state(self, advice: str, prompt: str, is_play: bool) -> None:
        """A `prompt` takes the place of the advice, and stands out."""
        self.advice.show_text(prompt or advice)
        restyle(self.advice, ink="accent" if prompt else "muted")
        self.advice.setFont(scaled(self.font(), PROMPT_SCALE if prompt else 1, bold=bool(prompt)))
        self._auto.setVisible(not is_play)
        for each in self._hints:
            each.setVisible(is_play)
