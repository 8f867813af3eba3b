"""Every page and dialog on a screen of 1280×720, in the usual font and in one that is a quarter larger."""

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QFileDialog

from puzzle_explorer.ui.widgets.stock import Segments
from tests.ui.clipping import faults_in
from tests.ui.user import plain

EXAMPLES = {"grid": ["grid-fish", "grid-supper"], "quiz": ["quiz-gentle"], "queens": ["queens-regions-first"]}
ALIKE_ON_EVERY_TAB = {"Open", "Save as", "Booklet", "Library", "Paste a puzzle"}
DEEPEST_LAYOUT = 8
"""A change of size climbs one layout with each turn of the event loop."""
GRID = "People: Ann, Bo, Cy\nPets: cat, dog, eel\n\n1. Ann loathes the cat.\n2. Bo does not have the eel."
PASTED = {
    "grid": [GRID, GRID.replace("Cy", "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch")],
    "quiz": ["1. Statement 2 is false.\n2. Both of these statements are true."],
    "queens": ["ABCC\nACCC\nADDC\nDDDC"],
}


@pytest.fixture(params=[1, 1.25], ids=["usual font", "larger font"])
def user(request, prepared, start):
    usual = QApplication.font()
    larger = QFont(usual)
    larger.setPointSizeF(usual.pointSizeF() * request.param)
    QApplication.setFont(larger)
    yield start()
    QApplication.setFont(usual)


class Inspection:
    def __init__(self, user):
        self.user, self.faults, self.seen = user, {}, set()

    def look(self, window, name):
        for _ in range(DEEPEST_LAYOUT):
            self.user.turn()
        for fault in faults_in(window):
            self.faults.setdefault(f"{type(window).__name__} {fault}", name)

    def each_page(self, window, name, switches):
        """Looks at the window as it is, and after each button of each switch."""
        self.look(window, name)
        for switch in switches:
            first = switch.index
            for button in [*switch.buttons, switch.buttons[first]]:
                if button.isVisible() and button.isEnabled():
                    button.click()
                    self.look(window, f"{name}, {button.text()}")

    def pages(self, name):
        self.user.settle()
        switches = [each for each in self.user.tab.findChildren(Segments) if "Regions" not in _names(each)]
        self.each_page(self.user.window, name, switches)

    def dialog(self, name):
        """Qt's own file dialogs are left out."""
        dialog = self.user.dialog
        if not isinstance(dialog, QFileDialog):
            self.each_page(dialog, name, dialog.findChildren(Segments))
        while self.user.dialogs():
            self.user.dialog.done(0)
            self.user.turn()

    def dialogs_of_the_menus(self):
        for entry in self.user.window.menus.every_action():
            if entry.text().endswith("…") and entry.isEnabled() and plain(entry.text()) not in self.seen:
                self.seen |= {plain(entry.text())} & ALIKE_ON_EVERY_TAB
                entry.trigger()
                self.user.turn()
                if self.user.dialogs():
                    self.dialog(plain(entry.text()))


def _names(switch):
    return [button.text() for button in switch.buttons]


def inspect_kind(inspection, kind):
    user = inspection.user
    user.window.bring_forward(kind)
    inspection.look(user.window, "at the start")
    for example in EXAMPLES[kind]:
        user.open(example, play=True)
        user.press("Give me a hint")
        inspection.pages(f"{example} in Play")
        user.open(example)
        inspection.pages(example)
        user.window.present(True)
        inspection.pages(f"{example} in Present")
        user.window.present(False)
    inspection.dialogs_of_the_menus()
    for text in PASTED[kind]:
        user.paste(text)
        inspection.dialog("the review")


def test_no_text_is_cut_and_nothing_is_off_the_screen(user):
    inspection = Inspection(user)
    for kind in EXAMPLES:
        inspect_kind(inspection, kind)
    assert not inspection.faults, "\n".join(f"{where}: {fault}" for fault, where in inspection.faults.items())
