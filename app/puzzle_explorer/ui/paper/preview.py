"""The print preview, which is also where a PDF is saved."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QRectF, QSettings, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QAbstractScrollArea, QCheckBox, QComboBox, QDialog, QDialogButtonBox, QWidget

from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.files.saving import write_whole
from puzzle_explorer.language.prose import counted
from puzzle_explorer.ui.paper.blocks import WHITE
from puzzle_explorer.ui.paper.destination import ask_where
from puzzle_explorer.ui.paper.entry import Extras, PaperPuzzle
from puzzle_explorer.ui.paper.flow import PAPERS, Flow, send, to_pdf
from puzzle_explorer.ui.paper.foreground import ForegroundTask
from puzzle_explorer.ui.paper.magazine import magazine
from puzzle_explorer.ui.tab.worker import Jobs, at_once
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.file_dialogs import file_name
from puzzle_explorer.ui.widgets.stock import STRETCH, Dialog, Segments, column, label, message, row
from puzzle_explorer.ui.widgets.theme import colours_of

Source = Callable[[Extras, Cancel], Task[Sequence[PaperPuzzle]]]
"""Works out the entries for these extras, on the worker."""

_GAP = 14
_PAPER = "export/paper"


def _usual_paper(settings: QSettings) -> str:
    is_american = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    return str(settings.value(_PAPER, "Letter" if is_american else "A4"))


class Pages(QAbstractScrollArea):
    """The pages one below the other. Only those in view are painted."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.flow: Flow | None = None
        self._whole = True
        self.setAccessibleName("Preview")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setMinimumSize(380, 360)

    def show_flow(self, flow: Flow | None) -> None:
        self.flow = flow
        self._measure()

    def show_whole_pages(self, whole: bool) -> None:
        self._whole = whole
        self._measure()

    def _page_size(self, flow: Flow) -> QSizeF:
        room = QSizeF(self.viewport().size()) - QSizeF(2 * _GAP, 2 * _GAP)
        return flow.size.scaled(room.width(), room.height() if self._whole else 1e6, Qt.AspectRatioMode.KeepAspectRatio)

    def _measure(self) -> None:
        bar, height = self.verticalScrollBar(), self.viewport().height()
        if self.flow:
            pitch = round(self._page_size(self.flow).height()) + _GAP
            bar.setRange(0, max(0, pitch * len(self.flow.pages) + _GAP - height))
            bar.setPageStep(min(pitch, height))
            bar.setSingleStep(30)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(colours_of(self).line))
            if not (flow := self.flow):
                return
            size = self._page_size(flow)
            for index in range(len(flow.pages)):
                top = _GAP + index * (round(size.height()) + _GAP) - self.verticalScrollBar().value()
                page = QRectF((self.viewport().width() - size.width()) // 2, top, size.width(), size.height())
                if page.intersects(event.rect()):
                    painter.save()
                    painter.fillRect(page, WHITE)
                    painter.translate(page.topLeft())
                    painter.scale(size.width() / flow.size.width(), size.width() / flow.size.width())
                    flow.paint(painter, index)
                    painter.restore()


class Preview(Dialog):
    """The extras always start unticked, except a booklet's answers, so that opening this gives nothing away."""

    def __init__(self, host: Host, name: str, source: Source, *, is_booklet: bool = False, pdf: bool = False) -> None:
        super().__init__(host.widget, "Booklet" if is_booklet else "Save as PDF" if pdf else "Print", ok="")
        self._name, self._source, self._is_booklet = name, source, is_booklet
        self._workspace, self._settings = host.workspace, host.settings
        self._jobs, self._foreground = Jobs(host.worker, self), ForegroundTask(self)
        self._is_delivered = False
        self.pages = Pages(self)
        self.paper = QComboBox(self)
        self.paper.addItems(list(PAPERS))
        self.paper.setCurrentText(_usual_paper(host.settings))
        self.paper.setAccessibleName("Paper")
        self.solution = QCheckBox("&Answers at the back" if is_booklet else "The s&olution", self)
        self.solution.setChecked(is_booklet)
        self.walkthrough = QCheckBox("&Walkthroughs" if is_booklet else "The &walkthrough", self)
        self.status = label(self, ink="muted", wrap=True)
        self.status.setFixedWidth(self.fontMetrics().averageCharWidth() * 28)
        self.save_button = self.buttons.addButton("&Save as PDF…", QDialogButtonBox.ButtonRole.ActionRole)
        self.print_button = self.buttons.addButton("&Print…", QDialogButtonBox.ButtonRole.ActionRole)
        self._main_button = self.save_button if pdf else self.print_button
        zoom = Segments(self, ["Whole page", "Close up"])
        zoom.chosen.connect(lambda index: self.pages.show_whole_pages(index == 0))
        paper, extras = label(self, "Paper", bold=True), label(self, "Further pages", bold=True)
        options = column(paper, self.paper, extras, self.solution, self.walkthrough, STRETCH, self.status, zoom)
        options.insertSpacing(2, 10)
        body = row(options, self.pages, spacing=14, grow=self.pages)
        self.lay_out(body, grow=body)
        self.resize(QSize(820, 820).boundedTo(self.screen().availableSize() * 0.92))
        for changed in (self.paper.currentTextChanged, self.solution.toggled, self.walkthrough.toggled):
            changed.connect(self._refresh)
        self.save_button.clicked.connect(self._choose_file)
        self.print_button.clicked.connect(self._choose_printer)
        self._jobs.refused.connect(self._refuse)
        self._foreground.refused.connect(self._refuse)
        self.finished.connect(self._foreground.cancel)
        self.pages.setFocus()
        self._refresh()

    def _show_state(self, busy: str = "", locked: bool = False) -> None:
        """What is under way, if anything. Otherwise the pages can be printed."""
        flow = self.pages.flow
        self.status.setText(busy or (counted(len(flow.pages), "page") if flow else ""))
        for each in (self.save_button, self.print_button):
            each.setEnabled(bool(flow) and not busy)
        self._main_button.setDefault(True)
        for option in (self.paper, self.solution, self.walkthrough):
            option.setEnabled(not locked)

    def _refuse(self, reason: str) -> None:
        self._show_state()
        message(self, reason)

    def _refresh(self) -> None:
        extras, paper = Extras(self.solution.isChecked(), self.walkthrough.isChecked()), self.paper.currentText()
        self._settings.setValue(_PAPER, paper)
        self._foreground.cancel()
        self._show_state("Working out the pages. Untick one to stop." if extras != Extras() else "Laying out…")

        def lay_out(entries: Sequence[PaperPuzzle]) -> None:
            self._foreground.run(magazine(entries, extras, paper, self._name * self._is_booklet), self._show_flow)

        self._jobs.task("entries", partial(self._source, extras), lay_out)

    def _show_flow(self, flow: Flow) -> None:
        self.pages.show_flow(flow)
        self._show_state()

    def has_work(self) -> bool:
        return self._is_booklet and not self._is_delivered

    def _choose_file(self) -> None:
        ask_where(self, self._settings, self._name, [".pdf"], self.save_pdf)

    def save_pdf(self, path: Path) -> None:
        def write(data: bytes) -> None:
            saving = partial(write_whole, path, data)
            self._jobs.task("save", lambda cancel: at_once(saving), lambda _: self._finish(f"Saved {path.name}."))

        if flow := self.pages.flow:
            self._show_state("Saving…", locked=True)
            self._foreground.run(to_pdf(flow, self._name), write)

    def _choose_printer(self) -> None:
        assert self.pages.flow
        if not QPrinterInfo.availablePrinterNames():
            advice = "You can save the pages as a PDF, and print that anywhere."
            message(self, "This computer has no printer.", advice, [("Save as PDF…", self._choose_file)])
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(file_name(self._name))
        printer.setPageSize(QPageSize(PAPERS[self.pages.flow.paper]))
        printer.setColorMode(QPrinter.ColorMode.GrayScale)
        dialog = QPrintDialog(printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setMinMax(1, len(self.pages.flow.pages))
        dialog.finished.connect(lambda accepted: self.print_on(printer) if accepted else None)
        QDialog.open(dialog)

    def print_on(self, printer: QPrinter) -> None:
        if flow := self.pages.flow:
            wanted = printer.pageRanges()
            indices = [index for index in range(len(flow.pages)) if wanted.isEmpty() or wanted.contains(index + 1)]
            if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
                indices.reverse()
            copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
            # The pages have margins of their own.
            printer.setFullPage(True)
            self._show_state("Printing…", locked=True)
            said = f"Sent {counted(len(indices), 'page')} to the printer."
            self._foreground.run(send(flow, printer, indices * copies), lambda _: self._finish(said))
            if sys.platform == "darwin":
                # macOS ends the print job when the print dialog's handler returns.
                self._foreground.finish()

    def _finish(self, said: str) -> None:
        """A booklet stays open, since its puzzles exist nowhere else."""
        self._is_delivered = True
        self._workspace.said.emit(said)
        self._show_state()
        self.status.setText(said)
        if not self._is_booklet:
            self.accept()
