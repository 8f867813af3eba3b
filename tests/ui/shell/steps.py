"""What a user does in several tests of opening, saving and getting work back."""

from PySide6.QtWidgets import QLineEdit

from puzzle_explorer.ui.views import VIEWS


def open_and_edit(user, path):
    user.window.open_file(path)
    user.wait_until(lambda: user.workspace.document.path == path)
    user.click_row(user.tab.clues.rows, 8, "box")


def pick(user, path, button):
    user.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    user.press(button)
    user.settle()


def leave_work_on_each_tab(user):
    for kind in VIEWS:
        workspace = user.window.bring_forward(kind)
        workspace.document.set_playing(True)
        rule = {"grid": 'same("Dane", "2")', "quiz": "b == 2", "queens": "queen(0, 0)"}[kind]
        workspace.click([workspace.model.fact_of(workspace.model.parse(rule))])


def puzzles(user):
    return [tab.workspace.document.puzzle for tab in map(user.window.tab_of, VIEWS)]
