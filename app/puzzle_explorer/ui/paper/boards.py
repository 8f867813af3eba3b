"""A kind's own drawing as blocks, so that paper and screen show the same board."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Solution
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.paper.blocks import Block, font, placed, shrunk
from puzzle_explorer.ui.paper.flow import Paper
from puzzle_explorer.ui.tab.board import Drawing
from puzzle_explorer.ui.views import VIEWS
from puzzle_explorer.ui.widgets.theme import PAPER, Colours

_VIEW_NAME = "paper"
"""Asks a kind for the board that a magazine would print."""
_LEAST_CELL = 13
"""Three and a half millimetres, about the least that a pencil can mark."""
_EDGE = 2
"""How far a border may stand out from a drawing."""


def drawing_of(model: AnyModel, room: QSizeF, size: int = 13, view_name: str = _VIEW_NAME) -> Drawing:
    return VIEWS[model.kind].drawing(model, room, font(size), view_name)


def paper_scene(model: AnyModel, solution: Solution | None = None) -> Scene:
    """The blank board or the solved one. Either way it shows no candidates and no heat map."""
    facts = () if solution is None else model.solution_facts(solution)
    return Scene(model, playing=True, solution=solution).knowing(facts)


def scale_to_fit(drawing: Drawing, room: QSizeF) -> float:
    return min(1, room.width() / max(drawing.size.width(), 1), room.height() / max(drawing.size.height(), 1))


def cell_height(drawing: Drawing, room: QSizeF) -> float:
    first = drawing.neighbour(None, 0, 0)
    rect = drawing.rect_of(first) if first else None
    return rect.height() * scale_to_fit(drawing, room) if rect else 0


def has_room_to_write(drawing: Drawing, room: QSizeF, paper: Paper) -> bool:
    return cell_height(drawing, room) * paper.scale >= _LEAST_CELL


def strip(drawing: Drawing, scene: Scene, top: float, bottom: float, colours: Colours = PAPER) -> Block:
    """The part of the drawing between two heights."""

    def paint(painter: QPainter) -> None:
        painter.translate(0, -top)
        above, below = _EDGE * (top == 0), _EDGE * (bottom == drawing.size.height())
        painter.setClipRect(QRectF(0, top, drawing.size.width(), bottom - top).adjusted(-_EDGE, -above, _EDGE, below))
        drawing.paint(painter, scene, colours)

    return Block(bottom - top, paint)


def centred(drawing: Drawing, scene: Scene, room: QSizeF, colours: Colours = PAPER) -> Block:
    """The whole drawing, made smaller if it does not fit."""
    scale = scale_to_fit(drawing, room)
    block = shrunk(strip(drawing, scene, 0, drawing.size.height(), colours), scale)
    return placed([((room.width() - drawing.size.width() * scale) / 2, 0, block)])


def over_pages(drawing: Drawing, scene: Scene, width: float, first: float, later: float) -> Iterator[Block]:
    """The drawing cut at its breaks, for a first page and later ones with these free heights."""
    scale = min(1, width / drawing.size.width())
    cuts, free = [0.0], first
    for previous, bottom in pairwise([0.0, *drawing.breaks, drawing.size.height()]):
        if (bottom - cuts[-1]) * scale > free:
            cuts += [previous] if previous > cuts[-1] else []
            free = later
    for top, bottom in pairwise([*cuts, drawing.size.height()]):
        yield shrunk(strip(drawing, scene, top, bottom), min(scale, later / max(bottom - top, 1)))
