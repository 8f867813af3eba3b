"""One Paste and one drop take a puzzle from anywhere in the window."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from tests.ui.review.test_repairs import SOUND, text_of


def drop(user, widget, data):
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    widget.dropEvent(QDropEvent(QPointF(50, 50), Qt.DropAction.CopyAction, data, buttons, keys))
    user.settle()


def test_the_clue_box_takes_a_clue_and_passes_on_a_whole_puzzle(user):
    line = user.tab.view.clue_box.line
    line.setFocus()
    user.paste("Ann has\nthe cat.")
    assert not user.dialogs() and "the cat" in line.text()
    user.paste(text_of(*SOUND))
    assert len(user.dialog.page.rows) == len(SOUND) and "doors" not in line.text()


def test_a_dropped_text_or_file_is_reviewed_as_its_own_kind(user, tmp_path):
    text, file = QMimeData(), QMimeData()
    text.setText(text_of(*SOUND))
    drop(user, user.window, text)
    assert user.dialog.page.review.kind.name == "grid"
    (tmp_path / "board.txt").write_text("AABB\nAABB\nCCDD\nCCDD\n", "utf-8")
    file.setUrls([QUrl.fromLocalFile(str(tmp_path / "board.txt"))])
    drop(user, user.dialog, file)
    user.press("Play")
    user.settle()
    assert user.workspace.playing and user.workspace.model.puzzle.regions[2] == "CCDD"
