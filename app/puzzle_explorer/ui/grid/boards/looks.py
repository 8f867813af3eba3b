"""How each cell of a grid looks in a scene. Both views read this, so a colour means the same on each."""

from typing import NamedTuple

from puzzle_explorer.grid.layout import Pair
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.widgets.theme import Colours


class Look(NamedTuple):
    """`tint` goes behind the cell and `ring` around it; either may be empty. A `ghost` is dashed or slanted."""

    holds: bool | None
    ink: str
    tint: str = ""
    ring: str = ""
    bold: bool = False
    ghost: bool = False
    asked: bool = False


class Looks:
    def __init__(self, scene: Scene, colours: Colours) -> None:
        self.scene, self.colours = scene, colours
        self.faint = Look(False, colours.faint)
        self._plain = {
            None: Look(None, colours.text),
            False: self.faint,
            True: Look(True, colours.settled, colours.settled_tint),
        }
        self._fresh, self._rests_on, self._conflict = map(dict, (scene.fresh, scene.rests_on, scene.conflict))
        self._special = {*scene.own, *scene.ghosts, *scene.asked, *scene.noted}
        self._special.update(self._fresh, self._rests_on, self._conflict)

    def _known(self, cell: Pair) -> bool | None:
        solution = self.scene.solution
        return self.scene.known.get(cell) if solution is None else solution[cell.first] == solution[cell.second]

    def of(self, cell: Pair) -> Look:
        if cell not in self._special:
            return self._plain[self._known(cell)]
        scene, colours = self.scene, self.colours
        holds = scene.ghosts.get(cell, scene.own.get(cell, self._known(cell)))
        look = self._plain[holds]
        if cell in scene.ghosts:
            look = Look(holds, colours.ghost, colours.ghost_tint if holds else "", ghost=True)
        elif cell in scene.own:
            look = look._replace(bold=True, ring=colours.text) if holds else Look(False, colours.text, bold=True)
        if cell in self._conflict:
            return self._lit(look, self._conflict[cell], "conflict")._replace(ring=colours.conflict)
        if cell in self._rests_on:
            look = self._lit(look, self._rests_on[cell], "rests_on")._replace(ring=colours.rests_on)
        elif self._fresh.get(cell):
            look = self._lit(look, True, "ghost" if look.ghost else "settled")
            look = look._replace(ring=look.ink)
        elif cell in self._fresh:
            look = self._lit(look, False, "ghost" if look.ghost else "ruled_out")
        if cell in scene.asked:
            return look._replace(ring=colours.accent, asked=look.holds is None)
        return look._replace(ring=colours.accent) if cell in scene.noted else look

    def _lit(self, look: Look, holds: bool, tone: str) -> Look:
        ink, tint = getattr(self.colours, tone), getattr(self.colours, f"{tone}_tint")
        return look._replace(holds=holds, ink=ink, tint=tint, bold=True)
