"""Stock widgets, set up the way the whole window uses them. Users' text stays text in all of them."""

from collections.abc import Callable, Sequence
from html import escape
from typing import TypeVar

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QFont, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from puzzle_explorer.ui.widgets.keys import local_shortcut

L = TypeVar("L", bound=QBoxLayout)

WORTH_KEEPING = 20
"""So many typed characters are work. Fewer are quickly typed again."""

STRETCH = None
Part = QWidget | QLayout | None
"""Something to lay out; `STRETCH` takes up the slack."""


def tip(text: str) -> str:
    """Plain text as a tooltip, which Qt would otherwise take for markup."""
    return "<qt>" + escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def literal(text: str) -> str:
    """Plain text for a button or a menu entry, where & would mark a shortcut."""
    return text.replace("&", "&&")


def scaled(font: QFont, factor: float = 1.0, bold: bool = False) -> QFont:
    result = QFont(font)
    if font.pixelSize() > 0:
        result.setPixelSize(max(1, round(font.pixelSize() * factor)))
    else:
        result.setPointSizeF(font.pointSizeF() * factor)
    result.setBold(bold)
    return result


def restyle(widget: QWidget, **properties: object) -> None:
    """Set properties that the style sheet reads: `role`, `tone` (a frame's tint), `ink` (a label's colour)."""
    if any(widget.property(name) != value for name, value in properties.items()):
        for name, value in properties.items():
            widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def label(
    parent: QWidget, text: str = "", *, ink: str = "", wrap: bool = False, size: float = 1.0, bold: bool = False
) -> QLabel:
    result = QLabel(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setText(text)
    result.setProperty("ink", ink)
    if size != 1.0 or bold:
        result.setFont(scaled(result.font(), size, bold))
    return result


def button(parent: QWidget, text: str, on_click: Callable[[], object], *, primary: bool = False) -> QPushButton:
    result = QPushButton(text, parent, autoDefault=False)
    result.setProperty("role", "primary" if primary else "")
    result.clicked.connect(lambda: on_click())
    return result


def action(
    parent: QObject,
    text: str,
    on_trigger: Callable[[], object],
    shortcut: str | QKeySequence.StandardKey = "",
    *,
    checkable: bool = False,
) -> QAction:
    result = QAction(text, parent, checkable=checkable)
    if isinstance(shortcut, str):
        result.setShortcuts(QKeySequence.listFromString(local_shortcut(shortcut)) if shortcut else [])
    else:
        result.setShortcuts(shortcut)
    result.triggered.connect(lambda: on_trigger())
    return result


def action_button(parent: QWidget, does: QAction, *, primary: bool = False, wide: bool = False) -> QToolButton:
    """A button that follows its action's text and state."""
    result = QToolButton(parent)
    result.setDefaultAction(does)
    result.setProperty("role", "primary" if primary else "")
    if wide:
        result.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return result


def _filled(layout: L, parts: Sequence[Part], margin: int, spacing: int, grow: Part) -> L:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))
    return layout


def row(*parts: Part, margin: int = 0, spacing: int = 6, grow: Part = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, spacing, grow)


def column(*parts: Part, margin: int = 0, spacing: int = 6, grow: Part = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, spacing, grow)


def holder(parent: QWidget, layout: QLayout) -> QWidget:
    """A plain widget around a layout, so that its parts can be hidden together."""
    result = QWidget(parent)
    result.setLayout(layout)
    return result


def frame(parent: QWidget, role: str = "card", tone: str = "") -> QFrame:
    result = QFrame(parent)
    result.setProperty("role", role)
    result.setProperty("tone", tone)
    return result


class Segments(QFrame):
    """A row of buttons of which one is down. `chosen` gives the index that the user picked."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, names: Sequence[str]) -> None:
        super().__init__(parent)
        self.setProperty("role", "segments")
        self.buttons = [QPushButton(literal(name), self, autoDefault=False) for name in names]
        self._group = QButtonGroup(self)
        for index, each in enumerate(self.buttons):
            each.setProperty("role", "segment")
            each.setCheckable(True)
            self._group.addButton(each, index)
        self.setLayout(row(*self.buttons, margin=2, spacing=0))
        self._group.idClicked.connect(self._choose)
        self.show_index(0)

    def _choose(self, index: int) -> None:
        self.chosen.emit(index)

    @property
    def index(self) -> int:
        return self._group.checkedId()

    def show_index(self, index: int) -> None:
        """The focus goes along, since its ring on another button would look like a second choice."""
        chosen = self.buttons[index]
        if not chosen.isChecked() and any(each.hasFocus() for each in self.buttons):
            chosen.setFocus()
        chosen.setChecked(True)


class ElidedLabel(QLabel):
    """One line that gives way when space is short, with the whole text as its tooltip."""

    def __init__(self, parent: QWidget, ink: str = "") -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("ink", ink)

    def show_text(self, text: str) -> None:
        self.setText(" ".join(text[:1000].split()))
        self.setToolTip(tip(text[:3000]))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
            painter.drawText(self.rect(), self.alignment(), text)


class Dialog(QDialog):
    """Shown with `open()`, never `exec()`, and deleted once closed. `buttons` has Cancel and, if named, `ok`."""

    def __init__(self, parent: QWidget, title: str, ok: str = "OK") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(self)
        self.ok = self.buttons.addButton(ok or "Close", QDialogButtonBox.ButtonRole.AcceptRole)
        self.ok.setDefault(True)
        if ok:
            self.buttons.addButton("Cancel", QDialogButtonBox.ButtonRole.RejectRole).setAutoDefault(False)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def lay_out(self, *parts: Part, grow: Part = None) -> None:
        self.setLayout(column(*parts, self.buttons, margin=14, spacing=10, grow=grow))

    def has_work(self) -> bool:
        """Whether closing would lose something, in which case Esc and the title bar's button ask first."""
        typed = [line.text() for line in self.findChildren(QLineEdit) if line.isModified()]
        typed += [page.toPlainText() for page in self.findChildren(QPlainTextEdit) if page.document().isModified()]
        return sum(map(len, typed)) >= WORTH_KEEPING

    def _ask_before_closing(self) -> None:
        choices = [("Close and lose it", self.reject)]
        message(self, "Close this, and lose what is in it?", choices=choices, is_risky=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel) and self.has_work():
            self._ask_before_closing()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self.has_work():
            event.ignore()
            self._ask_before_closing()
        else:
            super().closeEvent(event)


def open_dialogs(window: QWidget) -> list[Dialog]:
    """The lowest first."""
    return [dialog for dialog in window.findChildren(Dialog) if dialog.isVisible()]


def close_those_still_open(window: QWidget, dialogs: Sequence[Dialog]) -> None:
    for dialog in open_dialogs(window):
        if dialog in dialogs:
            dialog.done(dialog.DialogCode.Accepted)


def topmost(window: QWidget) -> QWidget:
    """The parent for a question that may come while a dialog is open."""
    return [window, *open_dialogs(window)][-1]


def message(
    parent: QWidget,
    text: str,
    detail: str = "",
    choices: Sequence[tuple[str, Callable[[], object]]] = (),
    *,
    is_risky: bool = False,
) -> QMessageBox:
    """Tell the user something. Each choice is a button beside Cancel; the first is the default unless `is_risky`."""
    box = QMessageBox(parent)
    box.setWindowTitle("Puzzle Explorer")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{text}\n\n{detail[:2000]}" if detail else text)
    buttons = [box.addButton(literal(name), QMessageBox.ButtonRole.AcceptRole) for name, _ in choices]
    way_out = box.addButton("Cancel" if choices else "OK", QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(buttons[0] if buttons and not is_risky else way_out)
    calls: dict[object, Callable[[], object]] = {each: call for each, (_, call) in zip(buttons, choices, strict=True)}
    box.finished.connect(lambda: calls.get(box.clickedButton(), lambda: None)())
    box.open()
    return box
