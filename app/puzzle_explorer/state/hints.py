"""A hint in the player's hand, and how much of it they have asked to see."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from puzzle_explorer.core import edits
from puzzle_explorer.core.deduction.hints import Hint
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.state.scene import Scene


class Message(NamedTuple):
    """What a card says. `tone` names its colour."""

    heading: str
    text: str
    tone: str = "accent"


@dataclass(frozen=True)
class OpenHint:
    """Stage 0 says where to look. Each further stage tells one link of the reason, and the last its conclusion."""

    hint: Hint
    stage: int = 0

    @property
    def last_stage(self) -> int:
        return len(self.hint.step.chain) + 1 if self.hint.step else 0

    @property
    def can_tell_more(self) -> bool:
        return self.stage < self.last_stage

    @property
    def can_be_acted_on(self) -> bool:
        """Whether there is something to mark, or to rub out."""
        return self.hint.step is not None

    @property
    def _link(self) -> int | None:
        """The index of the link on display, once the reason is asked for. None at its conclusion."""
        return self.stage - 1 if self.can_tell_more else None

    def moved(self, stages: int) -> "OpenHint":
        return replace(self, stage=max(0, min(self.stage + stages, self.last_stage)))

    def acted_on(self, model: AnyModel) -> Puzzle:
        """The puzzle with the hint's facts marked, or the wrong mark rubbed out."""
        if self.hint.wrong:
            return edits.with_marks(model, [mark for mark in model.marks if mark != self.hint.wrong[0]])
        return edits.with_marks_added(model, self.hint.step.facts if self.hint.step else ())

    def message(self) -> Message:
        hint, step = self.hint, self.hint.step
        if not step or not self.stage:
            tone = "rests_on" if step else "accent"
            return Message(hint.heading, hint.text, "conflict" if hint.wrong else tone)
        if self._link is None:
            return Message(step.technique, step.text)
        link = step.chain[self._link]
        if hint.wrong and not self._link:
            return Message(link.technique, link.text)
        if hint.wrong:
            return Message(f"Why: step {self._link} of {len(step.chain)}", link.text)
        tone = "conflict" if link.contradiction else "ghost"
        return Message(f"Link {self.stage} of {len(step.chain)}", link.text, tone)

    def shown_on(self, scene: Scene) -> Scene:
        hint, step = self.hint, self.hint.step
        if hint.wrong and not step:
            return replace(scene, conflict=frozenset(hint.wrong))
        if step and self.stage and hint.wrong:
            told = step if self._link is None else step.chain[self._link]
            return replace(scene, conflict=scene.conflict.union(hint.wrong), cited=frozenset(told.clues))
        if step and self.stage:
            # The reason rests on ink alone, and its suppositions are drawn as pencil marks are.
            inked = replace(scene, ghosts={}, pencilled=False)
            return inked.proposing(step) if self._link is None else inked.at_step(step, self._link)
        asked = frozenset([hint.look_at] if hint.look_at else [])
        return replace(scene, cited=frozenset(hint.clues), asked=asked, lit=frozenset(hint.lit))
