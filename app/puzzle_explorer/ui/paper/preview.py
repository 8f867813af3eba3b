"""The print preview, which is also where a PDF is saved."""

import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QRectF, QSettings, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QPageSize, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QAbstractScrollArea, QCheckBox, QComboBox, QDialog, QDialogButtonBox, QWidget

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.files.saving import write_whole
from puzzle_explorer.language.prose import counted
from puzzle_explorer.ui.paper.blocks import WHITE
from puzzle_explorer.ui.paper.destination import ask_where
from puzzle_explorer.ui.paper.entry import Extras
from puzzle_explorer.ui.paper.flow import PAPERS, Flow, Paper, send, to_pdf
from puzzle_explorer.ui.paper.foreground import ForegroundTask
from puzzle_explorer.ui.tab.worker import Jobs, at_once
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.file_dialogs import file_name
from puzzle_explorer.ui.widgets.stock import STRETCH, Dialog, Segments, column, label, message, row
from puzzle_explorer.ui.widgets.theme import colours_of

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

    def turn_to(self, index: int) -> None:
        if self.flow:
            self.verticalScrollBar().setValue(index * (round(self._page_size(self.flow).height()) + _GAP))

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
    """A subclass says what is on the pages, and calls `start` once it is built.

    `extras` has the text of a box for each field of `Extras` that is on offer.
    """

    delivered = Signal()

    def __init__(self, host: Host, caption: str, extras: Mapping[str, str], pdf: bool) -> None:
        super().__init__(host.widget, caption, ok="")
        self._workspace, self._settings = host.workspace, host.settings
        self.jobs, self._foreground = Jobs(host.worker, self), ForegroundTask(self)
        self.pages = Pages(self)
        self.paper = QComboBox(self)
        self.paper.addItems(list(PAPERS))
        self.paper.setCurrentText(_usual_paper(host.settings))
        self.paper.setAccessibleName("Paper")
        self.large_print = QCheckBox("&Large print", self)
        self.boxes = {name: QCheckBox(text, self) for name, text in extras.items()}
        self.status = label(self, ink="muted", wrap=True)
        self.status.setFixedWidth(self.fontMetrics().averageCharWidth() * 28)
        self.save_button = self.buttons.addButton("&Save as PDF…", QDialogButtonBox.ButtonRole.ActionRole)
        self.print_button = self.buttons.addButton("&Print…", QDialogButtonBox.ButtonRole.ActionRole)
        self._main_button = self.save_button if pdf else self.print_button
        zoom = Segments(self, ["Whole page", "Close up"])
        zoom.chosen.connect(lambda index: self.pages.show_whole_pages(index == 0))
        paper, further = label(self, "Paper", bold=True), label(self, "Further pages", bold=True)
        options = column(paper, self.paper, self.large_print, further, *self.boxes.values(), STRETCH, self.status, zoom)
        options.insertSpacing(3, 10)
        self._options: list[QWidget] = [self.paper, self.large_print, *self.boxes.values()]
        self._body = row(options, self.pages, spacing=14, grow=self.pages)
        self._wanted_size = QSize(820, 820)
        self.save_button.clicked.connect(self._choose_file)
        self.print_button.clicked.connect(self._choose_printer)
        self.jobs.refused.connect(self._refuse)
        self._foreground.refused.connect(self._refuse)
        self.finished.connect(self._foreground.cancel)

    def title(self) -> str:
        """That of the document."""
        raise NotImplementedError

    def work_out(self) -> None:
        """Get what the pages need, saying so with `show_state`, and then `typeset` them."""
        raise NotImplementedError

    def add_panel(self, panel: QWidget) -> None:
        self._body.insertWidget(0, panel)
        self._options.append(panel)
        self._wanted_size += QSize(panel.sizeHint().width(), 0)

    def start(self) -> None:
        self.lay_out(self._body, grow=self._body)
        self.resize(self._wanted_size.boundedTo(self.screen().availableSize() * 0.92))
        self.paper.currentTextChanged.connect(self.refresh)
        for box in (self.large_print, *self.boxes.values()):
            box.toggled.connect(self.refresh)
        self.pages.setFocus()
        self.refresh()

    def extras(self) -> Extras:
        return Extras(**{name: box.isChecked() for name, box in self.boxes.items()})

    def chosen_paper(self) -> Paper:
        return Paper(self.paper.currentText(), self.large_print.isChecked())

    def show_state(self, busy: str = "", locked: bool = False) -> None:
        """What is under way, if anything. Otherwise the pages can be printed."""
        flow = self.pages.flow
        self.status.setText(busy or (counted(len(flow.pages), "page") if flow else ""))
        for each in (self.save_button, self.print_button):
            each.setEnabled(bool(flow) and not busy)
        self._main_button.setDefault(True)
        for option in self._options:
            option.setEnabled(not locked)

    def _refuse(self, reason: str) -> None:
        self.show_state()
        message(self, reason)

    def refresh(self) -> None:
        self._settings.setValue(_PAPER, self.paper.currentText())
        self._foreground.cancel()
        self.work_out()

    def typeset(self, pages: Task[Flow]) -> None:
        self.show_state("Laying out…")
        self._foreground.run(pages, self._show_flow)

    def _show_flow(self, flow: Flow) -> None:
        self.pages.show_flow(flow)
        self.show_state()

    def has_work(self) -> bool:
        return False

    def _choose_file(self) -> None:
        ask_where(self, self._settings, self.title(), [".pdf"], self.save_pdf)

    def save_pdf(self, path: Path) -> None:
        def write(data: bytes) -> None:
            saving = partial(write_whole, path, data)
            self.jobs.task("save", lambda cancel: at_once(saving), lambda _: self._finish(f"Saved {path.name}."))

        if flow := self.pages.flow:
            self.show_state("Saving…", locked=True)
            self._foreground.run(to_pdf(flow, self.title()), write)

    def _choose_printer(self) -> None:
        assert self.pages.flow
        if not QPrinterInfo.availablePrinterNames():
            advice = "You can save the pages as a PDF, and print that anywhere."
            message(self, "This computer has no printer.", advice, [("Save as PDF…", self._choose_file)])
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(file_name(self.title()))
        printer.setPageSize(QPageSize(PAPERS[self.pages.flow.paper.name]))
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
            self.show_state("Printing…", locked=True)
            said = f"Sent {counted(len(indices), 'page')} to the printer."
            self._foreground.run(send(flow, printer, indices * copies), lambda _: self._finish(said))
            if sys.platform == "darwin":
                # macOS ends the print job when the print dialog's handler returns.
                self._foreground.finish()

    def _finish(self, said: str) -> None:
        self._workspace.said.emit(said)
        self.show_state()
        self.status.setText(said)
        self.delivered.emit()
