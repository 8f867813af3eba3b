import re

import pytest
from PySide6.QtGui import QGuiApplication, QImage, QPageRanges
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QFileDialog, QLineEdit, QProgressDialog

from puzzle_explorer.queens.vocabulary import Queen
from tests.files.samples import queens_text


@pytest.fixture
def clipboard(user):
    yield QGuiApplication.clipboard()
    QGuiApplication.clipboard().clear()


def save_as(user, path):
    user.wait_until(lambda: user.dialogs() and isinstance(user.dialog, QFileDialog))
    user.dialog.findChild(QLineEdit).setText(str(path))
    user.dialog.accept()
    user.wait_until(lambda: user.message or path.exists())
    user.settle()


def pages_in(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def ready(user):
    preview = user.dialog
    user.wait_until(preview.save_button.isEnabled)
    return preview


def test_the_preview_adds_pages_and_saves_them(user, tmp_path):
    user.choose("Print")
    assert ready(user).status.text() == "1 page"
    user.press("The solution")
    assert ready(user).status.text() == "2 pages"
    user.press("Save as PDF")
    save_as(user, tmp_path / "fish.pdf")
    assert pages_in(tmp_path / "fish.pdf") == 2
    assert not user.dialogs()


def test_the_printer_gets_the_pages_asked_for(user, tmp_path):
    user.choose("Print")
    user.press("The solution")
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageRanges(QPageRanges.fromString("2"))
    ready(user).print_on(printer)
    user.wait_until(lambda: not user.dialogs())
    assert pages_in(tmp_path / "printed.pdf") == 1


def test_each_export_writes_its_file(user, tmp_path):
    for entry, name, words in [
        ("Blank puzzle as", "blank.svg", "Tea is the Dane"),
        ("Answer key as", "key.svg", "SOLUTION"),
        ("Current view as", "view.png", "PNG"),
        ("Solutions as CSV", "all.csv", "1,4,German,Green,Fish"),
        ("Plain text", "fish.txt", "4. Tea is the Dane"),
        ("SMT-LIB", "fish.smt2", "(check-sat)"),
    ]:
        user.choose(entry)
        save_as(user, tmp_path / name)
        assert words.encode() in (tmp_path / name).read_bytes()


def test_a_name_with_another_suffix_gets_the_right_one_too(user, tmp_path):
    user.choose("Plain text")
    user.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "puzzle.toml"))
    user.press("Save")
    user.wait_until((tmp_path / "puzzle.toml.txt").exists)
    assert not (tmp_path / "puzzle.toml").exists()


def test_the_current_view_goes_to_the_clipboard_as_it_stands(user, clipboard):
    user.go_to("queens")
    user.choose("Copy the current view")
    before = QImage(clipboard.image())
    user.click_cell(Queen(0, 0))
    user.settle()
    user.choose("Copy the current view")
    assert not before.isNull()
    assert clipboard.image() != before
    assert clipboard.mimeData().hasFormat("image/svg+xml")


def test_the_z3_model_is_shown_and_copied(user, clipboard):
    user.choose("Show the z3 model")
    user.settle()
    user.press("Copy")
    assert "; Clue 4: Tea is the Dane’s drink." in clipboard.text()
    assert clipboard.text() == user.dialog.text.toPlainText()


def test_in_play_nothing_is_given_away_unasked(user, clipboard):
    user.open("grid-fish", play=True)
    user.choose("Print")
    assert len(ready(user).pages.flow.pages) == 1
    user.dialog.reject()
    for entry in ("Answer key as", "Solutions as CSV", "Copy the answer key"):
        user.choose(entry)
        assert "gives its solution away" in user.message
        user.press("Cancel")
        user.settle()
        assert not user.dialogs()
    assert clipboard.image().isNull()
    user.choose("Copy the answer key")
    user.press("Export it")
    user.wait_until(lambda: not clipboard.image().isNull())


def test_a_slow_export_can_be_stopped(user, monkeypatch):
    def endless(*_):
        while True:
            yield None

    monkeypatch.setattr("puzzle_explorer.ui.paper.exports.to_text", endless)
    user.choose("Copy as plain text")
    user.wait_until(lambda: user.dialogs() and isinstance(user.dialog, QProgressDialog))
    user.press("Stop")
    user.settle()
    assert not user.dialogs()


def test_a_puzzle_without_a_solution_has_no_answer_key(user):
    user.open(queens_text(3))
    user.choose("Answer key as")
    user.wait_until(lambda: user.message)
    assert "no solution" in user.message
