"""The words of a slide: the sentence under the board, and the clues beside it."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.language.prose import capital
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList
from puzzle_explorer.ui.widgets.stock import scaled

LONGEST_SHOWN = 600
LEAST_PIXELS = 10
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class FittedText(QLabel):
    """Keeps its height, so that the board stays put. A long text is set smaller."""

    def __init__(self, parent: QWidget, size: float, lines: float) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self.setFont(scaled(self.font(), size))
        self.setFixedHeight(round(lines * self.fontMetrics().lineSpacing()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def fitted_font(self) -> QFont:
        font, room = QFont(self.font()), QRect(0, 0, self.width(), 0)
        for pixels in range(self.fontInfo().pixelSize(), LEAST_PIXELS - 1, -1):
            font.setPixelSize(pixels)
            if QFontMetrics(font).boundingRect(room, _WRAPPED, self.text()).height() <= self.height():
                break
        return font

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self.fitted_font())
            painter.drawText(self.rect(), _WRAPPED, self.text())


def _words(scene: Scene, constraint: Constraint) -> str:
    return " ".join(scene.model.wording.constraint(constraint)[:LONGEST_SHOWN].split())


def numbered_clues(scene: Scene) -> list[Constraint]:
    return [clue for clue in scene.model.constraints if isinstance(clue.name, int) and not clue.trial]


def clues_in_use(scene: Scene) -> str:
    """A line for each constraint that the scene cites."""
    cited = [constraint for constraint in scene.model.constraints if constraint.name in scene.cited]
    return "\n".join(f"{capital(constraint.label)}: {_words(scene, constraint)}" for constraint in cited)


class AllClues(RowList):
    """The clues to read, with those in use lit. It edits nothing."""

    def __init__(self, parent: QWidget, scene: Scene) -> None:
        self._scene, self._clues = scene, numbered_clues(scene)
        super().__init__(parent, "Clues", self._row_of, wraps=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_scene(self, scene: Scene) -> None:
        before, self._scene, self._clues = self._scene, scene, numbered_clues(scene)
        self.show_rows(len(self._clues))
        in_use = [index for index, clue in enumerate(self._clues) if clue.name in scene.cited]
        if scene.cited != before.cited:
            for index in reversed(in_use):
                self.reveal(index)

    def _row_of(self, index: int) -> Row:
        scene, clue = self._scene, self._clues[index]
        is_cited = clue.name in scene.cited
        is_struck = not clue.enabled or scene.is_struck_out(clue.name)
        return Row(
            _words(scene, clue),
            str(clue.name),
            tone="rests_on" if is_cited else "",
            ink="muted" if is_struck else "text",
            struck=is_struck,
        )
