"""The tree of a search, drawn the same on the screen and on paper."""

from collections import defaultdict
from math import dist

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from puzzle_explorer.core.search.backtracking import Action
from puzzle_explorer.core.search.log import SearchLog
from puzzle_explorer.core.search.space import Strategy
from puzzle_explorer.state.search_tree import SearchTree, Spot
from puzzle_explorer.ui.widgets.theme import Colours

# Lengths in font sizes, at a zoom of 1.
NARROWEST_COLUMN, WIDEST_COLUMN = 1.9, 3.6
LOWEST_LEVEL, HIGHEST_LEVEL = 1.35, 3.6
WIDEST_NODE = 1.65
WIDEST_NAMES, NAME_SIZE = 5.5, 0.8

SMALLEST_LABELLED = 12
"""A node with fewer pixels across is a dot."""
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def _short(number: int) -> str:
    return str(number) if number < 10_000 else f"{number // 1000}k"


def _pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)


class TreeDrawing:
    """Zooming out makes the nodes smaller, and so lets more of them unfold. `size` may be more than `room`."""

    def __init__(self, log: SearchLog, position: int, focus: int, room: QSizeF, font: QFont, zoom: float) -> None:
        self._log, self._font = log, font
        em = font.pixelSize() * zoom
        # The root has a level, and so has the mark under the last node.
        levels = log.space.depth + 2
        self._level = min(
            max(room.height() / levels, LOWEST_LEVEL * em), HIGHEST_LEVEL * font.pixelSize() * max(1, zoom)
        )
        self._across = min(WIDEST_NODE * em, 0.88 * self._level)
        self._has_labels = self._across >= SMALLEST_LABELLED
        self._name_font = self._sized(min(NAME_SIZE * em, 0.7 * self._level))
        self._left = self._width_of_names() if self._has_labels else 0
        width = max(room.width() - self._left, NARROWEST_COLUMN * em)
        self.tree = SearchTree(log, position, focus, int(width / (NARROWEST_COLUMN * em)))
        self._column = min(max(width / self.tree.columns, NARROWEST_COLUMN * em), WIDEST_COLUMN * em)
        lowest = max(spot.depth + (3 if spot.is_folded else 2) for spot in self.tree.spots)
        self.size = QSizeF(self._left + self._column * self.tree.columns, self._level * min(lowest, levels))
        self._last_named = max(lowest, int(room.height() / self._level)) - 1
        self.centres = {
            spot: QPointF(self._left + (spot.column + 0.5) * self._column, (spot.depth + 0.5) * self._level)
            for spot in self.tree.spots
        }

    def _sized(self, pixels: float) -> QFont:
        font = QFont(self._font)
        font.setPixelSize(max(1, round(pixels)))
        return font

    def _width_of_names(self) -> float:
        metrics, pixels = QFontMetricsF(self._name_font), self._name_font.pixelSize()
        widest = max((metrics.horizontalAdvance(choice.label) for choice in self._log.space.choices), default=0)
        return min(widest, WIDEST_NAMES * pixels / NAME_SIZE) + pixels

    def focus_rect(self) -> QRectF:
        """The end of the path, with room for what may come below it."""
        centre = self.centres[self.tree.path[-1]]
        return QRectF(centre.x() - self._column, centre.y() - self._level, 2 * self._column, 3 * self._level)

    def spot_at(self, point: QPointF) -> Spot | None:
        def distance(spot: Spot) -> float:
            x, y = self.centres[spot].x(), self.centres[spot].y()
            nearest_y = min(max(point.y(), y), y + self._level) if spot.is_folded else y
            return dist((x, nearest_y), (point.x(), point.y()))

        nearest = min(self.tree.spots, key=distance)
        return nearest if distance(nearest) <= max(0.7 * self._across, 6) else None

    # Painting

    def paint(self, painter: QPainter, colours: Colours) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._has_labels:
            self._paint_names(painter, colours)
        self._paint_edges(painter, colours)
        for spot in self.tree.spots:
            if spot.is_folded:
                self._paint_fold(painter, spot, colours)
        self._paint_marks(painter, colours)
        if self._has_labels:
            for spot in self.tree.spots:
                self._paint_node(painter, spot, colours)
        else:
            self._paint_dots(painter, colours)

    def _paint_names(self, painter: QPainter, colours: Colours) -> None:
        """What each level chooses. With fewest options first that differs by branch, so only the path is named."""
        log, on_path = self._log, len(self.tree.path) - 1
        choices = [log.placing(spot.node).choice for spot in self.tree.path[1:]]
        if log.strategy is not Strategy.FEWEST:
            choices = list(range(log.space.depth))
        metrics, width = QFontMetricsF(self._name_font), self._left - self._name_font.pixelSize() + 1
        painter.setFont(self._name_font)
        for depth, choice in enumerate(choices[: self._last_named], 1):
            name = metrics.elidedText(log.space.choices[choice].label, Qt.TextElideMode.ElideRight, width)
            painter.setPen(QColor(colours.accent if depth == on_path else colours.muted))
            place = QRectF(0, depth * self._level, self._left, self._level)
            painter.drawText(place, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, name)

    def _paint_edges(self, painter: QPainter, colours: Colours) -> None:
        lines: dict[str, list[QLineF]] = defaultdict(list)
        for spot in self.tree.spots:
            for child in spot.children:
                sort = "path" if child.is_on_path else "fruitful" if child.solutions else "barren"
                lines[sort].append(QLineF(self.centres[spot], self.centres[child]))
        # Qt draws a line of one pixel many times faster than a wider one.
        thin = max(1.0, self._across / 18) if self._has_labels else 1.0
        pens = {
            "barren": _pen(colours.faint, thin),
            "fruitful": _pen(colours.settled, 1.3 * thin if self._has_labels else thin),
            "path": _pen(colours.accent, max(2.0, self._across / 7)),
        }
        for sort, pen in pens.items():
            painter.setPen(pen)
            painter.drawLines(lines[sort])

    def _paint_fold(self, painter: QPainter, spot: Spot, colours: Colours) -> None:
        """A triangle for all that is folded away, with its nodes and its solutions written under it."""
        top, half = self.centres[spot], 0.42 * min(self._column, 1.6 * self._across)
        base = top.y() + min(self._level, 1.5 * self._across) + 2
        painter.setPen(QPen(QColor(colours.settled if spot.solutions else colours.faint), 1))
        painter.setBrush(QColor(colours.settled_tint if spot.solutions else colours.window))
        painter.drawConvexPolygon([top, QPointF(top.x() + half, base), QPointF(top.x() - half, base)])
        if not self._has_labels:
            return
        pixels = min(self._name_font.pixelSize(), 0.38 * self._column)
        painter.setFont(self._sized(pixels))
        painter.setPen(QColor(colours.muted))
        painter.drawText(QRectF(top.x(), base + 1, 0, 1.2 * pixels), _CENTRED, _short(spot.nodes))
        if spot.solutions:
            painter.setPen(QColor(colours.settled))
            painter.drawText(
                QRectF(top.x(), base + 1.3 * pixels, 0, 1.2 * pixels), _CENTRED, f"✓{_short(spot.solutions)}"
            )

    def _paint_marks(self, painter: QPainter, colours: Colours) -> None:
        """A cross under each dead end and a tick under each solution, which tell them apart without colour."""
        arm = max(1.5, 0.16 * self._across)
        strokes: dict[Action, list[QLineF]] = defaultdict(list)
        for spot in self.tree.spots:
            if spot.fate is None:
                continue
            x, y = self.centres[spot].x(), self.centres[spot].y() + self._across / 2 + 2 * arm
            if spot.fate is Action.FAIL:
                strokes[spot.fate] += [
                    QLineF(x - arm, y - arm, x + arm, y + arm),
                    QLineF(x - arm, y + arm, x + arm, y - arm),
                ]
            else:
                foot = QPointF(x - 0.3 * arm, y + arm)
                strokes[spot.fate] += [
                    QLineF(QPointF(x - 1.3 * arm, y), foot),
                    QLineF(foot, QPointF(x + 1.5 * arm, y - arm)),
                ]
        for fate, lines in strokes.items():
            painter.setPen(_pen(colours.conflict if fate is Action.FAIL else colours.settled, max(1, arm / 2.2)))
            painter.drawLines(lines)

    def _inks(self, spot: Spot, colours: Colours) -> tuple[str, str, str]:
        """The node's fill, ring and lettering."""
        if spot.fate is None:
            if spot.is_on_path:
                return colours.accent, colours.accent, colours.on_accent
            return colours.window, colours.settled if spot.solutions else colours.faint, colours.muted
        is_dead = spot.fate is Action.FAIL
        ink, tint = (colours.conflict, colours.conflict_tint) if is_dead else (colours.settled, colours.settled_tint)
        return (ink, ink, colours.on_accent) if spot.is_on_path else (tint, ink, ink)

    def _paint_node(self, painter: QPainter, spot: Spot, colours: Colours) -> None:
        fill, ring, lettering = self._inks(spot, colours)
        centre, radius = self.centres[spot], self._across / (2 if spot.node else 4)
        painter.setPen(QPen(QColor(ring), 1))
        painter.setBrush(QColor(fill))
        painter.drawEllipse(centre, radius, radius)
        if spot.node:
            move = self._log.placing(spot.node)
            label = "…" if spot.siblings > 1 else self._log.space.option_label(move.option, move.choice)
            painter.setFont(self._sized(self._across * min(0.62, 1.4 / max(1, len(label)))))
            painter.setPen(QColor(lettering))
            painter.drawText(QRectF(centre, QSizeF(0, 0)), _CENTRED, label)

    def _paint_dots(self, painter: QPainter, colours: Colours) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for spot in self.tree.spots:
            if spot.is_on_path or spot.fate or spot.children[1:]:
                radius = max(1.5, self._across * (0.5 if spot.is_on_path else 0.36))
                painter.setBrush(QColor(self._inks(spot, colours)[1]))
                painter.drawEllipse(self.centres[spot], radius, radius)


def zoom_to_fit(log: SearchLog, height: float, font: QFont) -> float:
    """The zoom at which every level is in sight."""
    return height / (log.space.depth + 2) / (LOWEST_LEVEL * font.pixelSize())
