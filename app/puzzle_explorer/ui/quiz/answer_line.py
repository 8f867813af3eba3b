"""The line in which a number is typed."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QToolTip, QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.quiz.sheet import Slot
from puzzle_explorer.quiz.typed.answer_box import typed_facts
from puzzle_explorer.ui.widgets.stock import restyle, tip

_ONWARD: dict[int, bool] = {
    Qt.Key.Key_Return: False,
    Qt.Key.Key_Enter: False,
    Qt.Key.Key_Down: True,
    Qt.Key.Key_Up: True,
}


class AnswerLine(QLineEdit):
    """Lies over one answer's box while it is typed in. Enter, Up and Down keep the text, and Escape drops it."""

    entered = Signal(object, object)
    """The question's index, and the facts that were typed."""
    refused = Signal(object)
    """Why the text is not understood."""

    def __init__(self, form: QWidget) -> None:
        super().__init__(form, alignment=Qt.AlignmentFlag.AlignCenter, maxLength=200)
        self._form = form
        self.slot: Slot | None = None
        self.textEdited.connect(lambda: restyle(self, wrong=False))
        self.hide()

    def start(self, slot: Slot, text: str, place: QRect) -> None:
        self.slot = slot
        self.setAccessibleName(f"Answer to {slot.label}")
        restyle(self, wrong=False)
        self.setGeometry(place)
        self.setText(text)
        self.show()
        self.setFocus()

    def drop(self) -> None:
        self.slot = None
        if self.hasFocus():
            self._form.setFocus()
        self.hide()

    def _keep(self) -> bool:
        """False, and says why, if the text is not understood."""
        if slot := self.slot:
            try:
                facts = typed_facts(slot, self.text())
            except PuzzleError as error:
                restyle(self, wrong=True)
                self.refused.emit(str(error))
                QToolTip.showText(self.mapToGlobal(QPoint(0, self.height() // 2)), tip(str(error)), self)
                return False
            self.drop()
            self.entered.emit(slot.index, facts)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.drop()
        elif event.key() not in _ONWARD:
            super().keyPressEvent(event)
        elif self._keep() and _ONWARD[event.key()]:
            self._form.keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        is_away = event.reason() in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if not is_away and not self._keep():
            self.drop()
