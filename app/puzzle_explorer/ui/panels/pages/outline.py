"""The list that shows the solution in brief. A click on a paragraph opens it into its steps."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from puzzle_explorer.state.outline import Entry, Outline
from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList


class OutlineList(RowList):
    position_wanted = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "The solution in brief", self._row_for, wraps=True)
        self.outline = Outline()
        self._here: int | None = None
        self._position = 0
        self.chosen.connect(self._choose)
        for signal in (self.tapped, self.opened, self.toggled):
            signal.connect(self._toggle)

    def take(self, outline: Outline) -> None:
        self.outline = outline
        self.follow(self._position)

    def follow(self, position: int) -> None:
        has_moved, self._position = position != self._position, position
        self._here = self.outline.index_at(position)
        self.show_rows(len(self.outline.entries))
        if has_moved and self._here is not None and not self._is_current_at(position):
            self.go_to(self._here)

    def _is_current_at(self, position: int) -> bool:
        return self.current >= 0 and self.outline.entries[self.current].position == position

    def _choose(self, index: int) -> None:
        self.position_wanted.emit(self.outline.entries[index].position)

    def _toggle(self, index: int) -> None:
        entry = self.outline.entries[index]
        if not entry.stop:
            self.outline.toggle(entry.paragraph)
            self.follow(self._position)
            self.go_to(self.outline.entries.index(entry))

    def _row_for(self, index: int) -> Row:
        entry, is_here = self.outline.entries[index], index == self._here
        if stop := entry.stop:
            number = "" if stop.follows_on else str(stop.number)
            ink = "ghost" if stop.is_link else "text"
            return Row(stop.text, number, tone=stop.tone if is_here else "", ink=ink, indented=True)
        return Row(entry.paragraph.text, detail=self._invitation(entry), tone="accent" if is_here else "")

    def _invitation(self, entry: Entry) -> str:
        steps = entry.paragraph.steps
        which = f"steps {steps[0]} to {steps[-1]}" if len(steps) > 1 else f"step {steps[0]}"
        return f"▾ Hide {which}" if entry.paragraph == self.outline.opened else f"▸ Show {which}"
