"""A player's attempt at a puzzle: whether it is solved, the hint in hand, and what the board and the card show.

Until `take_hint` is called, all of it follows from the clues as written and the marks. None of it knows the solution.
"""

from dataclasses import replace

from puzzle_explorer.core import edits, play
from puzzle_explorer.core.deduction.hints import Hint
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Play
from puzzle_explorer.core.results import Fact, Name, Solution
from puzzle_explorer.core.tries import tries_off
from puzzle_explorer.language.prose import counted, listed
from puzzle_explorer.state import jottings
from puzzle_explorer.state.clock import time_words
from puzzle_explorer.state.hints import Message, OpenHint
from puzzle_explorer.state.scene import Scene

HOW_TO_PLAY = "Click to mark, and right-click to cross out. Nothing is given away until you ask for a hint."


class Attempt:
    """At one problem. It outlives changes to the marks, of which `follow` tells it."""

    def __init__(self, model: AnyModel) -> None:
        self.plain = tries_off(model)
        """The puzzle that hints are about. It stays the same object, so that what engines found of it is kept."""
        self.hint: OpenHint | None = None
        self.is_warned = False
        """Whether the player has been told that there are several solutions."""
        self.used_up: frozenset[Name] = frozenset()
        self._found_wrong: frozenset[Fact] = frozenset()
        """The marks that a check has shown to be wrong. They stay red until the marks change."""
        self.model = model
        self._read_sheet()

    def is_about(self, model: AnyModel) -> bool:
        return edits.problem_of(model.puzzle) == edits.problem_of(self.model.puzzle)

    def follow(self, model: AnyModel) -> bool:
        """Take a new state of the same problem. True if its marks differ, which ends the hint."""
        marks_differ = model.marks != self.model.marks
        self.model = model
        if marks_differ:
            self.hint, self._found_wrong = None, frozenset()
            self._read_sheet()
        return marks_differ

    def _read_sheet(self) -> None:
        marks = self.model.marks
        self.sheet: Solution | None = play.full_sheet(self.plain, marks)
        """What the marks spell out, right or wrong, once they leave no gap."""
        self._is_right = play.is_solved(self.plain, marks)

    # The verdict

    @property
    def _may_judge(self) -> bool:
        return self.model.puzzle.play.submitted or not self.model.is_judged_on_request

    @property
    def can_submit(self) -> bool:
        return self.sheet is not None and not self._may_judge

    @property
    def is_solved(self) -> bool:
        return self._is_right and self._may_judge

    # Hints

    def take_hint(self, hint: Hint) -> None:
        if hint.wrong and not hint.step:
            self._found_wrong = frozenset(hint.wrong)
        # There is no point in sending the player to look for a mark that is already red.
        is_found = bool(hint.step and self._found_wrong.intersection(hint.wrong))
        self.hint = OpenHint(hint, stage=1 if is_found else 0)
        self.is_warned = self.is_warned or hint.is_warning

    def move_hint(self, stages: int) -> None:
        self.hint = self.hint and self.hint.moved(stages)

    # What is shown

    def message(self, needs_clues: bool = False) -> Message:
        if self.is_solved:
            return Message("Solved!", f"Every rule holds. {effort_words(self.model.puzzle.play)}", "settled")
        if self.hint:
            return self.hint.message()
        if self.can_submit:
            return Message("All answered", "Look your answers over. They are judged when you submit them.")
        if self.sheet is not None:
            text = "Everything is filled in, but something does not fit. Try “Check my marks”."
            return Message("Not quite", text, "conflict")
        if needs_clues and not self.model.constraints:
            return Message("First, the clues", "Enter the puzzle’s clues under the list. Nothing is given away.")
        return Message("Your turn", HOW_TO_PLAY)

    def scene(self, base: Scene, judges_at_once: bool = False) -> Scene:
        """With `judges_at_once` the player has asked to have each answer judged as they write it."""
        model = self.model
        inked = dict(self._with_obvious([*model.givens(), *model.marks]))
        pencil = [] if self.is_solved else list(model.pencil)
        pencilled = {cell: holds for cell, holds in self._with_obvious(pencil) if cell not in inked}
        is_judged = judges_at_once or self._may_judge
        scene = replace(
            base,
            playing=True,
            known=inked,
            own=dict(model.marks),
            ghosts=pencilled | dict(pencil),
            pencilled=bool(pencil),
            conflict=self._found_wrong,
            used_up=self.used_up if is_judged else frozenset(),
            struck=jottings.struck_by_hand(model),
            judges_answers=is_judged,
        )
        return self.hint.shown_on(scene) if self.hint else scene

    def _with_obvious(self, facts: list[Fact]) -> list[Fact]:
        """The facts after the cross-outs that they cause, if the player wants those."""
        if not self.model.puzzle.play.cross_out:
            return facts
        return [other for fact in facts for other in self.model.routine(fact)] + facts


def effort_words(progress: Play) -> str:
    """'It took you 4:07, with 2 hints and 1 check.'"""
    helps = [counted(progress.hints, "hint") if progress.hints else "no hints"]
    if progress.checks:
        helps.append(counted(progress.checks, "check"))
    return f"It took you {time_words(progress.seconds)}, with {listed(helps)}."
