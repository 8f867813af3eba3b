"""The way through a chat assistant: the request goes out, and the reply comes back, on the clipboard."""

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QTextEdit, QWidget

from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.files.assistant import request_for
from puzzle_explorer.ui.review.sources import SourceBox
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, frame, label, row

_ABOUT = (
    "A chat assistant can translate wording that is beyond this app, or a photo of a page. It is asked not to solve "
    "the puzzle, and you will see how it read each clue. The app sends nothing anywhere: you carry the texts yourself."
)
_FOR_TEXT = "Paste it into whichever assistant you use. Your puzzle is in it."
_FOR_PICTURE = "Paste it into whichever assistant you use, and attach the picture to the same message."
_FOR_NOTHING = "Paste it into whichever assistant you use, and add your puzzle’s text or a photo of it."
_FOR_FOLLOW_UP = "Paste it into the same chat. It says what was wrong with the reply."


class AssistantPage(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._picture = b""
        self._noun = ""
        self.first_step = label(self, bold=True, size=1.1)
        self.advice = label(self, wrap=True)
        self.copied = label(self, ink="settled")
        self.copy = button(self, "", self._copy_text)
        self.copy_picture = button(self, "Copy the p&icture", self._copy_picture)
        self.outgoing = QTextEdit(self, readOnly=True, tabChangesFocus=True)
        self.outgoing.setAccessibleName("What to send")
        self.reply = SourceBox(self, "The assistant’s reply", "Paste the whole reply here")
        out, back = frame(self), frame(self)
        buttons = row(self.copy, self.copy_picture, self.copied, STRETCH)
        out.setLayout(column(self.first_step, self.advice, buttons, self.outgoing, margin=12, grow=self.outgoing))
        second_step = label(self, "2. Bring the reply back", bold=True, size=1.1)
        advice = label(self, "Copy the assistant’s reply, talk and all, and paste it here.", wrap=True)
        back.setLayout(column(second_step, advice, self.reply, margin=12, grow=self.reply))
        steps = row(out, back, spacing=10)
        for card in (out, back):
            steps.setStretchFactor(card, 1)
        title = label(self, "Ask a chat assistant", bold=True, size=1.3)
        self.setLayout(column(title, label(self, _ABOUT, wrap=True), steps, spacing=10, grow=steps))
        self.setFocusProxy(self.reply)

    def show_request(self, source: Source, is_copied: bool) -> None:
        advice = _FOR_PICTURE if source.picture else _FOR_TEXT if source.text.strip() else _FOR_NOTHING
        self._show("request", request_for(source), advice, source.picture, is_copied)

    def show_follow_up(self, text: str, is_copied: bool) -> None:
        self._show("follow-up", text, _FOR_FOLLOW_UP, b"", is_copied)

    def _show(self, noun: str, text: str, advice: str, picture: bytes, is_copied: bool) -> None:
        self._noun, self._picture = noun, picture
        self.first_step.setText(f"1. Take the {noun} to the assistant")
        self.copy.setText(f"&Copy the {noun}")
        self.copy_picture.setVisible(bool(picture))
        self.advice.setText(advice)
        self.outgoing.setPlainText(text)
        self.reply.clear()
        self.copied.clear()
        if is_copied:
            self._copy_text()

    def _copy_text(self) -> None:
        QApplication.clipboard().setText(self.outgoing.toPlainText())
        self.copied.setText(f"✓ The {self._noun} is on the clipboard.")

    def _copy_picture(self) -> None:
        QApplication.clipboard().setImage(QImage.fromData(self._picture))
        self.copied.setText("✓ The picture is on the clipboard.")
