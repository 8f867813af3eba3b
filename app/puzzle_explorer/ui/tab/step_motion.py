"""How a step arrives on any board: what it rests on lights first, and then its conclusion fades in."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QVariantAnimation
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from puzzle_explorer.state.scene import Scene

MILLISECONDS = 250
SHARE_FOR_PREMISES = 0.4


class StepMotion(QVariantAnimation):
    """Only the painting lags. The board's scene, and so what a click does, is the new one from the start."""

    def __init__(self, board: QWidget, paint_scene: Callable[[QPainter, Scene, QRect], None]) -> None:
        super().__init__(board)
        self._board, self._paint_scene = board, paint_scene
        self._premises: Scene | None = None
        self._picture: QPixmap | None = None
        self._pictured = QRect()
        self.setDuration(MILLISECONDS)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._repaint)
        self.finished.connect(self.finish)

    @property
    def is_moving(self) -> bool:
        return self._premises is not None

    def follow(self, previous: Scene, scene: Scene) -> None:
        """A step that comes on the heels of the last, as in scrubbing, is shown at once."""
        if scene.fresh == previous.fresh:
            return
        if self.is_moving or not scene.fresh:
            self.finish()
        else:
            self._premises = scene.before_conclusion()
            self.start()

    def finish(self) -> None:
        if self.is_moving:
            self._premises = self._picture = None
            self.stop()
            self._board.update()

    def _repaint(self) -> None:
        if self.currentValue() > SHARE_FOR_PREMISES:
            self._board.update()

    def paint(self, painter: QPainter, scene: Scene, area: QRect) -> None:
        """Paints the scene, under a picture of its premises that grows fainter."""
        if self._premises is None:
            self._paint_scene(painter, scene, area)
            return
        opacity = min(1.0, (1 - self.currentValue()) / (1 - SHARE_FOR_PREMISES))
        if opacity < 1:
            self._paint_scene(painter, scene, area)
        picture = self._picture_of(self._premises)
        painter.setOpacity(opacity)
        painter.drawPixmap(self._pictured.topLeft(), picture)

    def _picture_of(self, scene: Scene) -> QPixmap:
        """Of the part in sight, since a zoomed board can be huge."""
        in_sight, ratio = self._board.visibleRegion().boundingRect(), self._board.devicePixelRatioF()
        if self._picture is None or in_sight != self._pictured:
            self._pictured, self._picture = in_sight, QPixmap(in_sight.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(self._board.palette().base().color())
            with QPainter(self._picture) as painter:
                painter.translate(QPoint() - in_sight.topLeft())
                self._paint_scene(painter, scene, in_sight)
        return self._picture
