"""The dialogs for a new queens puzzle and for its regions."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from puzzle_explorer.queens.edits import with_board
from puzzle_explorer.queens.puzzle import LARGEST_WITH_REGIONS, Queens, plain_title
from puzzle_explorer.queens.regions import squared
from puzzle_explorer.queens.wording.sentences import RULES
from puzzle_explorer.ui.queens.boards.chart import queens_model
from puzzle_explorer.ui.queens.boxes import RULE_NAMES, USUAL_SIZE, size_box
from puzzle_explorer.ui.queens.regions_editor import RegionsEditor
from puzzle_explorer.ui.tab.workspace import Host, Workspace
from puzzle_explorer.ui.widgets.stock import STRETCH, Dialog, Segments, label, row


class RegionsDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "Regions", "Use these regions")
        self._workspace, puzzle = workspace, queens_model(workspace.model).puzzle
        blank = squared((), puzzle.size if 0 < puzzle.size <= LARGEST_WITH_REGIONS else USUAL_SIZE)
        self.editor = RegionsEditor(self, puzzle.regions or blank)
        self.editor.edited.connect(self._follow)
        self.lay_out(self.editor, grow=self.editor)
        self.editor.setFocus()
        self._follow()

    def _follow(self) -> None:
        self.ok.setEnabled(not self.editor.fault)

    def accept(self) -> None:
        draft, workspace = self.editor.draft, self._workspace
        if workspace.document.apply(with_board(queens_model(workspace.model), len(draft), draft), "edit regions"):
            super().accept()


class NewDialog(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host.widget, "New queens puzzle", "Create")
        self._host = host
        self.name = QLineEdit(self, placeholderText="Optional")
        self.name.setAccessibleName("Title")
        self.rules = Segments(self, RULE_NAMES)
        self.meaning = label(self, ink="muted", wrap=True)
        self.classic = QWidget(self)
        self.size_box = size_box(self.classic)
        self.classic.setLayout(row(label(self.classic, "Size"), self.size_box, STRETCH))
        self.editor = RegionsEditor(self, squared((), USUAL_SIZE))
        self.play = QCheckBox("I want to solve it myself", self)
        top = row(label(self, "Title"), self.name, label(self, "Rules"), self.rules, spacing=8)
        self.lay_out(top, self.meaning, self.classic, self.editor, self.play, grow=self.editor)
        self.setMinimumWidth(480)
        self.rules.chosen.connect(self._switch)
        self.editor.edited.connect(self._follow)
        self._switch()

    def _switch(self) -> None:
        has_regions = bool(self.rules.index)
        self.meaning.setText(RULES[has_regions])
        if has_regions == self.editor.isHidden():
            self._carry_size(has_regions)
        self.classic.setVisible(not has_regions)
        self.editor.setVisible(has_regions)
        (self.editor if has_regions else self.size_box).setFocus()
        self.adjustSize()
        self._follow()

    def _carry_size(self, to_regions: bool) -> None:
        """Both rules show one size, as far as regions allow it."""
        classic, regions = self.size_box, self.editor.size_box
        classic.interpretText()
        carried = min(max(classic.value(), regions.minimum()), regions.maximum())
        is_painted = self.editor.draft != squared((), regions.value())
        if not to_regions and regions.value() != carried:
            classic.setValue(regions.value())
        elif to_regions and not is_painted:
            regions.setValue(carried)

    def _follow(self) -> None:
        self.ok.setEnabled(not (self.rules.index and self.editor.fault))

    def accept(self) -> None:
        self.size_box.interpretText()
        regions = self.editor.draft if self.rules.index else ()
        size = len(regions) or self.size_box.value()
        title = self.name.text().strip() or plain_title(size, bool(regions))
        puzzle = Queens(title=title, story=RULES[bool(regions)], size=size, regions=regions)
        self._host.show_puzzle(puzzle, play=self.play.isChecked())
