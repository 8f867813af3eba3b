"""Printing, on computers unlike the one that runs the tests."""

from types import SimpleNamespace

from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QLineEdit

from puzzle_explorer.ui.paper import preview


def open_preview(user):
    user.choose("Print")
    user.wait_until(user.dialog.print_button.isEnabled)
    return user.dialog


def test_with_no_printer_the_pdf_is_offered(user, tmp_path, monkeypatch):
    monkeypatch.setattr(preview, "QPrinterInfo", SimpleNamespace(availablePrinterNames=list))
    open_preview(user)
    user.press("Print")
    assert "no printer" in user.message
    user.press("Save as PDF")
    user.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "pages"))
    user.press("Save")
    user.wait_until(lambda: not user.dialogs())
    assert (tmp_path / "pages.pdf").read_bytes().startswith(b"%PDF")


def test_on_macos_printing_is_over_when_the_handler_returns(user, tmp_path, monkeypatch):
    monkeypatch.setattr(preview, "sys", SimpleNamespace(platform="darwin"))
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    open_preview(user).print_on(printer)
    assert (tmp_path / "printed.pdf").read_bytes().rstrip().endswith(b"%%EOF")
