"""The line under the board that says what its colours mean."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.widgets.stock import scaled
from puzzle_explorer.ui.widgets.theme import colours_of


class Legend(QWidget):
    """Names only the colours that the board has just now."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._entries: list[tuple[str, str]] = []
        self.setFont(scaled(self.font(), 0.9))

    def show_scene(self, scene: Scene) -> None:
        is_about_marks = scene.playing and (scene.pencilled or not scene.ghosts)
        rules_out = not scene.proposed and any(not fact.holds for fact in scene.fresh)
        unmarked = "follows, but is not marked yet" if scene.proposed else "supposed"
        meanings = (
            ("settled", "settled", not scene.playing and any(scene.known.values())),
            ("rests_on", "this step rests on", scene.rests_on),
            ("ruled_out", "ruled out in this step", rules_out),
            ("ghost", "in pencil" if scene.pencilled else unmarked, scene.ghosts),
            ("conflict", "wrong" if is_about_marks else "conflict", scene.conflict),
        )
        self._entries = [(tone, words) for tone, words, is_shown in meanings if is_shown]
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics, left = colours_of(self), self.fontMetrics(), 4.0
        side = metrics.height() * 0.7
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for tone, words in self._entries:
                painter.setPen(QColor(getattr(colours, tone)))
                painter.setBrush(QColor(getattr(colours, f"{tone}_tint")))
                painter.drawRoundedRect(QRectF(left, (self.height() - side) / 2, side, side), 3, 3)
                painter.setPen(QColor(colours.muted))
                width = metrics.horizontalAdvance(words) + 16
                painter.drawText(QRectF(left + side + 5, 0, width, self.height()), Qt.AlignmentFlag.AlignVCenter, words)
                left += side + 5 + width
