"""The bar that steps, scrubs and auto-plays through the visible page."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QFrame, QSlider, QWidget

from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.widgets.keys import with_local_keys
from puzzle_explorer.ui.widgets.stock import action, action_button, label, row
from puzzle_explorer.ui.widgets.theme import DARK, colours_of, data_path

SPEEDS = (0.5, 1, 2, 4, 16)
MILLISECONDS_A_STEP = 1600


class Transport(QFrame):
    def __init__(self, page: Page, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.page = page
        self.first = action(self, "&First", lambda: self._go_to(0), "Ctrl+Home")
        self.back = action(self, "&Back", lambda: self._go_to(self.page.position - 1), "PgUp; Alt+Left")
        self.auto = action(self, "&Auto-play", self._toggle_auto, "F5", checkable=True)
        self.forward = action(self, "F&orward", lambda: self._go_to(self.page.position + 1), "PgDown; Alt+Right")
        self.last = action(self, "&Last", lambda: self._go_to(self.page.length() - 1), "Ctrl+End")
        self.moves = [self.first, self.back, self.auto, self.forward, self.last]
        self._keys = {each: each.shortcuts() for each in self.moves}
        self.auto.setIconText("Auto")
        for each in self.moves:
            each.setToolTip(with_local_keys(f"{each.toolTip()} ({each.shortcut().toString()})"))
            each.setIconVisibleInMenu(False)
        self.slider = QSlider(Qt.Orientation.Horizontal, self)
        self.slider.setAccessibleName("Position")
        self.slider.actionTriggered.connect(self._scrub)
        self.place = label(self, bold=True)
        self.place.setMinimumWidth(self.place.fontMetrics().horizontalAdvance("Solution 100 of 100 so far"))
        self.speed = QComboBox(self)
        self.speed.setAccessibleName("Speed")
        self.speed.addItems([f"Speed {speed}×" for speed in SPEEDS])
        self.speed.setCurrentIndex(SPEEDS.index(1))
        self.speed.currentIndexChanged.connect(self._pace)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        buttons = [action_button(self, each, primary=each is self.auto) for each in self.moves]
        layout = row(*buttons, self.slider, self.place, self.speed, margin=6, grow=self.slider)
        layout.insertSpacing(len(buttons), 8)
        layout.insertSpacing(len(buttons) + 2, 8)
        self.setLayout(layout)
        self._pace()
        self._set_icons()

    def _set_icons(self) -> None:
        shade = "dark" if colours_of(self) is DARK else "light"
        for name in ("first", "back", "forward", "last"):
            getattr(self, name).setIcon(QIcon(data_path("icons", f"{name}-{shade}.svg")))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange) and hasattr(self, "last"):
            self._set_icons()
        super().changeEvent(event)

    def show_page(self, page: Page, usable: bool) -> None:
        if page is not self.page or not usable:
            self.pause()
        self.page, end = page, page.length() - 1
        self.slider.setMaximum(max(end, 0))
        self.slider.setValue(page.position)
        self.slider.setEnabled(end > 0)
        self.place.setText(page.place())
        for each in (self.first, self.back):
            each.setEnabled(usable and page.position > 0)
        self.forward.setEnabled(usable and page.can_step_forward())
        self.last.setEnabled(usable and page.position < end)
        self.auto.setEnabled(usable and end > 0)

    def set_has_keys(self, has_keys: bool) -> None:
        """Present has keys of its own."""
        for each, keys in self._keys.items():
            each.setShortcuts(keys if has_keys else [])

    def pause(self) -> None:
        self._timer.stop()
        self.auto.setChecked(False)
        self.auto.setIconText("Auto")

    def _go_to(self, position: int) -> None:
        self.pause()
        self.page.go_to(position)

    def _scrub(self) -> None:
        self._go_to(self.slider.sliderPosition())

    def _pace(self) -> None:
        self._timer.setInterval(round(MILLISECONDS_A_STEP / SPEEDS[self.speed.currentIndex()]))

    def _toggle_auto(self) -> None:
        if not self.auto.isChecked():
            self.pause()
            return
        self.auto.setIconText("Pause")
        self._timer.start()
        self.page.go_to((self.page.position + 1) % self.page.length())

    def _advance(self) -> None:
        page = self.page
        if page.can_step_forward():
            page.go_to(page.position + 1)
        elif page.is_complete():
            self.pause()
