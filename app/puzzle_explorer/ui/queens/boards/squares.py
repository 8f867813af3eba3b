"""A board of squares, for the screen and for paper."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPainter

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.queens.board import Square, queens_of
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.queens.boards import shapes
from puzzle_explorer.ui.queens.boards.chart import Chart, squares_where
from puzzle_explorer.ui.queens.boards.heat import Heat
from puzzle_explorer.ui.queens.boards.shapes import (
    draw_crosses,
    draw_dots,
    draw_queens,
    draw_texts,
    draw_tiles,
    mixed,
    pen,
)
from puzzle_explorer.ui.widgets.stock import scaled
from puzzle_explorer.ui.widgets.theme import Colours

LEAST_PIXELS_FOR_SHAPES = 11
LEAST_PIXELS_FOR_FIGURES = 18
LEAST_PIXELS_FOR_TEXT = 8
PIN_DOT_PIXELS = 9
HEAT_OPACITY = 0.75
HEAT_DEPTHS = (0.06, 0.5)
HEAT_WIDTHS = (0.45, 0.86)
"""From the square that fewest solutions use to the one that most do."""
TALLEST_FIGURE = 0.26
MIDDLE = Qt.AlignmentFlag.AlignCenter


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + share * (ends[1] - ends[0])


def _draw_as_dots(
    painter: QPainter, inks: dict[Square, str], pins: set[Square], wrong: set[Square], colours: Colours
) -> None:
    """Queens too small for their shape. A pin keeps its size on the screen, so that it can be found."""
    for queen in inks.keys() - pins:
        draw_dots(painter, [queen], inks[queen], 0.9)
    width = PIN_DOT_PIXELS / painter.worldTransform().m11()
    draw_dots(painter, pins - wrong, colours.accent, width)
    draw_dots(painter, pins & wrong, colours.conflict, width)


class Squares(Chart):
    def paint_squares(self, painter: QPainter, scene: Scene, colours: Colours, hover: Square | None) -> None:
        board, heat, pixels = self.board, self.overlay.heat, painter.worldTransform().m11()
        givens = scene.model.givens()
        pins = squares_where(givens, True)
        if not scene.playing:
            pins |= squares_where(scene.own, True)
        marked = squares_where(scene.own, True) | set(queens_of(scene.solution or ()))
        settled, supposed = squares_where(scene.known, True), squares_where(scene.ghosts, True)
        queens = pins | marked | settled | supposed

        shapes.draw_ground(painter, board, colours)
        colours = shapes.inks_on_board(colours)
        if heat:
            self._paint_heat(painter, heat, colours, queens)
        if scene.lit:
            for square in set(board.squares()) - scene.lit:
                painter.fillRect(shapes.area(square), shapes.faded(colours.card, 0.65))
        shapes.draw_borders(painter, board.size, board.regions, colours)
        self._paint_highlights(painter, scene, colours)
        self._paint_ruled_out(painter, scene, colours, queens)
        if hover and self.overlay.attack_lines:
            self.paint_attack_lines(painter, hover, colours, max(0.14, 2 / pixels))
        clashing = self.paint_clashes(painter, pins | marked, colours, max(0.06, 1.5 / pixels))
        wrong = (clashing | squares_where(scene.conflict, True)) & queens
        draw_tiles(painter, wrong - pins, colours.conflict_tint, pen(colours.conflict, 0.05))
        draw_tiles(painter, pins, colours.text, None)
        draw_tiles(painter, pins & wrong, colours.conflict, None)
        draw_tiles(painter, pins & squares_where(scene.rests_on, True), None, pen(colours.rests_on_tint, 0.06))
        inks = dict.fromkeys(supposed, colours.ghost) | dict.fromkeys(settled, colours.settled)
        inks |= dict.fromkeys(marked, colours.text) | dict.fromkeys(wrong, colours.conflict)
        if pixels >= LEAST_PIXELS_FOR_SHAPES:
            for queen, ink in (inks | dict.fromkeys(pins, colours.card)).items():
                draw_queens(painter, [queen], ink)
        else:
            _draw_as_dots(painter, inks, pins, wrong, colours)
        self._paint_pointers(painter, scene, colours, hover, queens)
        if pixels >= LEAST_PIXELS_FOR_SHAPES or colours.is_paper:
            shapes.draw_names(painter, board.regions, scaled(self.font, bold=True), colours, pins)
        if heat and pixels >= LEAST_PIXELS_FOR_FIGURES:
            self._paint_figures(painter, heat, colours, queens)

    def _paint_heat(self, painter: QPainter, heat: Heat, colours: Colours, queens: set[Square]) -> None:
        if not self.board.regions:
            # A disc leaves the square's own colour showing, so the chequers stay plain.
            for warmth, squares in heat.shades.items():
                tint = shapes.faded(
                    mixed(colours.card, colours.accent, _between(HEAT_DEPTHS, warmth**2)).name(), HEAT_OPACITY
                )
                draw_dots(
                    painter, [square for square in squares if square not in queens], tint, _between(HEAT_WIDTHS, warmth)
                )
        elif heat.exact:
            # Regions keep their colours, so here it is the dead squares that fade.
            for square in set(self.board.squares()) - heat.squares.keys():
                painter.fillRect(shapes.area(square), shapes.faded(colours.card, 0.6))
        draw_tiles(painter, filter(heat.is_forced, heat.squares), colours.settled_tint, pen(colours.settled, 0.04))

    def _paint_highlights(self, painter: QPainter, scene: Scene, colours: Colours) -> None:
        ghosts = set(scene.ghosts)
        placed, pruned = squares_where(scene.fresh, True), squares_where(scene.fresh, False)
        draw_tiles(painter, pruned, colours.ghost_tint if scene.proposed else colours.ruled_out_tint, None)
        draw_tiles(painter, placed - ghosts, colours.settled_tint, pen(colours.settled, 0.04))
        dashed = pen(colours.ghost, 0.04, Qt.PenStyle.DashLine)
        draw_tiles(painter, squares_where(scene.ghosts, True), colours.ghost_tint, dashed)
        for facts, tint, ink in (
            (scene.rests_on, colours.rests_on_tint, colours.rests_on),
            (scene.conflict, colours.conflict_tint, colours.conflict),
        ):
            draw_tiles(painter, {fact.cell for fact in facts}, tint, pen(ink, 0.04))

    def _paint_ruled_out(self, painter: QPainter, scene: Scene, colours: Colours, queens: set[Square]) -> None:
        blocked, own = squares_where(scene.model.givens(), False), squares_where(scene.own, False)
        fresh = squares_where(scene.fresh, False) - blocked - own
        wrong = squares_where(scene.conflict, False) - blocked - queens
        ghosts = squares_where(scene.ghosts, False) - blocked - own - fresh - wrong - queens
        faint = squares_where(scene.known, False) - blocked - own - fresh - wrong - queens
        draw_tiles(
            painter, blocked - squares_where(scene.conflict, False), mixed(colours.card, colours.text, 0.2), None
        )
        if scene.playing:
            own |= faint
        else:
            draw_crosses(painter, faint, colours.muted, 0.09, max(0.035, 1.2 / painter.worldTransform().m11()))
        draw_crosses(painter, ghosts, colours.ghost, 0.08, 0.035)
        draw_crosses(painter, fresh, colours.ghost if scene.proposed else colours.ruled_out, 0.13, 0.045)
        draw_crosses(painter, blocked, colours.text, 0.2, 0.06)
        draw_crosses(painter, own - wrong, colours.text if scene.playing else colours.ruled_out, 0.18, 0.07)
        draw_crosses(painter, wrong, colours.conflict, 0.18, 0.07)

    def _paint_pointers(
        self, painter: QPainter, scene: Scene, colours: Colours, hover: Square | None, queens: set[Square]
    ) -> None:
        pointed = t.variables(scene.pointed.rule) if scene.pointed else ()
        outlined = {*scene.noted, *scene.asked, *pointed}
        draw_tiles(painter, {*scene.noted, *scene.lit}, None, pen(shapes.faded(colours.accent, 0.6), 0.025))
        draw_tiles(painter, {*scene.asked, *pointed}, None, pen(colours.accent, 0.06))
        if hover and hover not in outlined:
            draw_tiles(painter, [hover], None, pen(colours.text, 0.025))
        for square in set(scene.asked) - queens:
            draw_tiles(painter, [square], colours.accent_tint, pen(colours.accent, 0.06))
            draw_texts(painter, {square: "?"}, self.font, 0.55, colours.accent, MIDDLE)

    def _paint_figures(self, painter: QPainter, heat: Heat, colours: Colours, queens: set[Square]) -> None:
        """Estimates are in italics. A queen's square has no figure, and its tooltip gives that."""
        figures = {square: heat.figure(square) for square in heat.squares.keys() - queens}
        longest, font = max(map(len, figures.values()), default=1), QFont(self.font)
        pixels = painter.worldTransform().m11()
        height = min(
            max(TALLEST_FIGURE, LEAST_PIXELS_FOR_TEXT / pixels), 1.4 / longest, self.font.pixelSize() / self.unit
        )
        font.setItalic(not heat.exact)
        if round(height * pixels) >= LEAST_PIXELS_FOR_TEXT:
            draw_texts(painter, figures, font, height, colours.text, MIDDLE)
