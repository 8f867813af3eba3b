"""All that a board shows at one moment. Boards, pictures and paper draw from this alone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Cell, Fact, Name, Solution, Step


@dataclass(frozen=True)
class Scene:
    model: AnyModel
    playing: bool = False
    """If so, `own` are a player's marks, and a board shows no candidates."""
    shows_counts: bool = False
    """Whether a board may add what it knows of the solutions, as a heat map does."""
    judges_answers: bool = True
    """Whether a board may say how each question fares under the answers written."""
    pencilled: bool = False
    """Whether `ghosts` are the player's pencil marks."""
    proposed: bool = False
    """Whether `ghosts` are what a hint has found, which the player has yet to mark."""
    known: Mapping[Cell, bool] = field(default_factory=dict)
    """What is deduced so far: settled, or faint. In Play, the marks with their obvious cross-outs."""
    own: Mapping[Cell, bool] = field(default_factory=dict)
    """The user's own tries or marks: bold."""
    solution: Solution | None = None
    """A whole solution to show, on top of the rest."""
    fresh: frozenset[Fact] = frozenset()
    """What this step settles or rules out, with its routine cross-outs."""
    rests_on: frozenset[Fact] = frozenset()
    ghosts: Mapping[Cell, bool] = field(default_factory=dict)
    """What holds only within the supposition on display. `fresh` and `rests_on` may name these too."""
    conflict: frozenset[Fact] = frozenset()
    """Facts that cannot all hold, or marks that are wrong."""
    asked: frozenset[Cell] = frozenset()
    """Where a hint or a "Why?" points: a question mark in the accent colour, the same whether or not it holds."""
    lit: frozenset[Cell] = frozenset()
    """The part of the board that a hint names. It is outlined, and the rest fades."""
    noted: frozenset[Cell] = frozenset()
    """What an edit just changed, or where this solution differs from another: an accent outline."""
    pointed: Constraint | None = None
    """The constraint under the pointer. Light up its items."""
    cited: frozenset[Name] = frozenset()
    """The constraints that this step or hint uses."""
    badges: Mapping[Name, tuple[str, str]] = field(default_factory=dict)
    """A word for a constraint and its tone, such as ("not needed", "muted") or ("conflict", "conflict")."""
    used_up: frozenset[Name] = frozenset()
    """In Play, the constraints that the marks meet, to be struck through."""
    struck: frozenset[Name] = frozenset()
    """Those that the player has struck through."""

    def is_struck_out(self, name: Name) -> bool:
        """A hint that needs a constraint shows it again."""
        return (name in self.used_up or name in self.struck) and name not in self.cited

    def knowing(self, facts: Iterable[Fact]) -> "Scene":
        return replace(self, known={**self.known, **dict(facts)})

    def before_conclusion(self) -> "Scene":
        """This scene of a step, with what the step rests on lit and nothing yet concluded."""
        concluded = {fact.cell for fact in self.fresh}
        return replace(
            self,
            known={cell: holds for cell, holds in self.known.items() if cell not in concluded},
            ghosts={cell: holds for cell, holds in self.ghosts.items() if cell not in concluded},
            fresh=frozenset(),
        )

    def proposing(self, step: Step) -> "Scene":
        """This scene with what the step finds drawn lightly, and not yet known."""
        found = {fact.cell: fact.holds for fact in step.adds if fact.cell not in self.known}
        fresh = frozenset(fact for fact in step.adds if fact.cell in found or fact in step.facts)
        return replace(self.at_step(step), known=self.known, ghosts=found, fresh=fresh, proposed=True)

    def at_step(self, step: Step, link: int | None = None) -> "Scene":
        """This scene, taken as the state before the step, once the step or one link of its chain is made."""
        if link is None:
            made, shown = self.knowing(step.adds), step
        else:
            supposed = [fact for each in step.chain[: link + 1] for fact in each.facts]
            caused = [other for fact in supposed for other in self.model.routine(fact)]
            ghosts = {fact.cell: fact.holds for fact in (*caused, *supposed) if fact.cell not in self.known}
            made, shown = replace(self, ghosts=ghosts), step.chain[link]
        because = frozenset(shown.because)
        return replace(
            made,
            fresh=frozenset(shown.adds),
            rests_on=frozenset() if shown.contradiction else because,
            conflict=because if shown.contradiction else self.conflict,
            noted=frozenset(shown.focus),
            cited=frozenset(shown.clues),
        )
