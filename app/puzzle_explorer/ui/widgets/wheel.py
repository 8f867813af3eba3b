"""The wheel scrolls. It never changes a drop-down or a number box that comes under the pointer on the way."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QProxyStyle


class _WheelPasser(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()  # So it goes on to whatever scrolls around the box.
        return True


class WheelSafeStyle(QProxyStyle):
    """A style meets each widget once. A filter on the whole application would run Python for every event."""

    def __init__(self, base: str) -> None:
        super().__init__(base)
        self._passer = _WheelPasser(self)

    def polish(self, target: Any) -> Any:
        if isinstance(target, QComboBox | QAbstractSpinBox):
            target.installEventFilter(self._passer)
            if target.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                target.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        return super().polish(target)
