"""The Steps page: Start, each step of the walkthrough, and "All that is forced". A "Why?" is a detour from it."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.deduction.why import Why, why
from puzzle_explorer.core.phrases import OUTCOMES, conflict_words
from puzzle_explorer.core.results import Cell, Fact, Step
from puzzle_explorer.language.prose import counted, sentence
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.panels.pages.forced import ForcedFacts
from puzzle_explorer.ui.panels.stops import Stop, stops_of_step, stops_of_why
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.card import Card
from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList
from puzzle_explorer.ui.widgets.stock import action, action_button, column, row


class StepsPage(Page):
    title = "Steps"

    def __init__(self, workspace: Workspace, view: View, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self._analysis = workspace.analysis
        self.forced = ForcedFacts(workspace, self)
        self._steps: list[Step] = []
        self._stops: list[Stop] = []
        self._detour: list[Stop] = []
        self._before_detour = 0
        self._at_end = False
        self._passed: list[Step] = []
        """After an edit in mid-walkthrough, the old steps up to where the reader was."""
        self.card = Card(self, lines=9)
        self.rows = RowList(self, "Steps", self._row_at)
        self.rows.chosen.connect(self.go_to)
        self.leave_detour = action(self, "Back to &all the steps", self._end_detour)
        self._back = action_button(self, self.leave_detour, wide=True)
        self._choices = QWidget(self)
        self._choices.setLayout(row(*(action_button(self._choices, each, wide=True) for each in view.when_open)))
        layout = column(self.card, self._back, self.rows, self._choices)
        layout.setStretch(0, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self._analysis.restarted.connect(self._restart)
        self._analysis.found.connect(self._take)
        self.forced.changed.connect(self.changed)
        self.changed.connect(self._show)
        workspace.document.opened.connect(self.rewind)
        workspace.reason = self._reason

    # Position

    def length(self) -> int:
        return len(self._detour) or len(self._stops) + 2

    def go_to(self, position: int) -> None:
        self._passed = []
        if not self._detour:
            self._at_end = position >= self.length() - 1
        super().go_to(position)
        self.rows.go_to(self.position)

    def rewind(self) -> None:
        self._detour = []
        self.rows.show_rows(self.length())
        self.go_to(0)

    def is_complete(self) -> bool:
        return bool(self._detour) or not self._analysis.jobs.is_busy("verdict", "conflict", "steps")

    def can_step_forward(self) -> bool:
        """While steps are on their way, the end is not what comes next."""
        return self.position < self.length() - (1 if self.is_complete() else 2)

    def _restart(self) -> None:
        number = 0 if self._detour else self._stop().number
        self._passed = self._passed or self._steps[:number]
        self._steps, self._stops, self._detour = [], [], []
        self._at_end, self.position = True, 1
        self.changed.emit()

    def _take(self, topic: str) -> None:
        if topic == "steps":
            self._take_steps()
        if topic != "count" or self._at_end:
            self.changed.emit()

    def _take_steps(self) -> None:
        analysis, old = self._analysis, self._steps
        position = self._before_detour if self._detour else self.position
        reached = self._stops[position - 1].number if 0 < position <= len(self._stops) else 0
        self._steps = steps = list(analysis.steps)
        # Streamed steps only grow, and the finished walkthrough drops some.
        first_new, self._stops = (0, []) if analysis.walkthrough else (len(old), self._stops)
        self._stops += [stop for k in range(first_new, len(steps)) for stop in stops_of_step(analysis.model, steps, k)]
        if analysis.walkthrough and self._passed and analysis.status != "none" and steps:
            same = [a.facts == b.facts for a, b in zip(self._passed, steps, strict=False)]
            self._at_end, position = False, self._position_of(same.index(False) + 1 if False in same else len(same))
        elif analysis.walkthrough and reached:
            seen = {step.facts for step in old[:reached]}
            position = self._position_of(max((k for k, s in enumerate(steps, 1) if s.facts in seen), default=0))
        if analysis.walkthrough:
            self._passed = []
        position = len(self._stops) + 1 if self._at_end else position
        if self._detour:
            self._before_detour = position
        elif position != self.position:
            self.position = position
            self.rows.show_rows(self.length())
            self.rows.go_to(position)

    def _position_of(self, number: int) -> int:
        return max((k for k, stop in enumerate(self._stops, 1) if stop.number <= number), default=0)

    # Detours

    def take_detour(self, stops: list[Stop], position: int = 0) -> None:
        self._before_detour = self._before_detour if self._detour else self.position
        self._detour = stops
        self.rows.show_rows(len(stops))
        self.go_to(position)
        self.workspace.page_wanted.emit(self.title)

    def _end_detour(self) -> None:
        self._detour = []
        self.rows.show_rows(self.length())
        self.go_to(self._before_detour)

    def ask_why(self, cell: Cell) -> None:
        analysis = self._analysis
        if obstacle := analysis.model.why_no_steps() or _NO_REASONS.get(analysis.status):
            self.workspace.said.emit(obstacle)
            return
        steps = analysis.walkthrough.every_step if analysis.walkthrough else tuple(analysis.steps)
        analysis.jobs.task("why", partial(why, analysis.model, cell, steps), self._show_why)

    def _show_why(self, answer: Why) -> None:
        stops = stops_of_why(self._analysis.model, answer)
        self.take_detour(stops, 1 if len(stops) == 2 else 0)

    def _reason(self, cell: Cell) -> str:
        scene, analysis = self.workspace.scene, self._analysis
        if scene.playing or cell not in scene.known or cell in scene.own:
            return ""
        model, fact = analysis.model, Fact(cell, scene.known[cell])
        for step in (*analysis.steps, *(analysis.walkthrough.every_step if analysis.walkthrough else ())):
            if fact in step.facts:
                return step.text
            if fact in step.routine:
                cause = next(found for found in step.facts if fact in model.routine(found))
                return sentence(f"{model.wording.fact(fact)}, since {model.wording.fact(cause)}")
        return sentence(model.wording.fact(fact)) + " Ask “Why?” to see the steps."

    # What is shown

    def _stop(self, position: int | None = None) -> Stop:
        position = self.position if position is None else position
        if self._detour:
            return self._detour[min(position, len(self._detour) - 1)]
        if position == 0:
            story = self.workspace.document.puzzle.story.strip()
            invitation = "Step forward to see the reasoning, or click the board to try something."
            return Stop("Start", "Start", f"{story}\n\n{invitation}".strip(), Row("Start"))
        return self._stops[position - 1] if position <= len(self._stops) else self._end()

    def _end(self) -> Stop:
        analysis, tone = self._analysis, "accent"
        caption = heading = "All that is forced"
        if notice := analysis.model.why_no_steps():
            caption, heading, text = "", "No steps", notice
        elif analysis.status == "none":
            caption = "Before the conflict" if self.forced.is_held else "No solution"
            heading, tone = "No solution", "conflict"
            text = conflict_words(analysis.conflict) if analysis.conflict is not None else "Looking for the conflict…"
            text += " The steps below lead to the contradiction." if self._steps else ""
        elif not analysis.walkthrough:
            caption = heading if analysis.forced and analysis.forced.complete else "Forced so far"
            heading, text = caption, "The work was stopped." if analysis.stopped else "Working out the steps…"
        elif (outcome := analysis.walkthrough.outcome) == "solved":
            text, tone = f"Everything is settled, in {counted(len(self._steps), 'step')}.", "settled"
        else:
            text = OUTCOMES[outcome] if self._steps or outcome != "open" else "Nothing is forced yet."
            text += " Make a choice: click the board to try something, and see what follows."
        return Stop(caption, heading, text, Row(heading), self.forced.show, tone=tone)

    def _row_at(self, position: int) -> Row:
        stop = self._stop(position)
        ink = "muted" if position > self.position else stop.row.ink
        return replace(stop.row, tone=stop.tone if position == self.position else "", ink=ink, tooltip=stop.row.text)

    def _show(self) -> None:
        stop, walkthrough = self._stop(), self._analysis.walkthrough
        self.card.say(stop.heading, stop.text, stop.tone)
        self.rows.show_rows(self.length())
        self.leave_detour.setEnabled(bool(self._detour))
        self._back.setVisible(bool(self._detour))
        is_open = walkthrough is not None and walkthrough.outcome == "open" and not self._detour
        self._choices.setVisible(is_open and bool(self._choices.findChildren(QWidget)))

    def caption(self) -> str:
        return self._stop().caption

    def place(self) -> str:
        stop, total = self._stop(), max((each.number for each in self._detour), default=len(self._steps))
        if not stop.number:
            return stop.row.text
        return f"Step {stop.number} of {total}{'' if self.is_complete() else ' so far'}"

    def sentence(self) -> str:
        return self._stop().text

    def scene(self, base: Scene) -> Scene:
        return self._stop().show(base)


_NO_REASONS = {
    "none": "There is no solution, so there is nothing to explain but the conflict.",
    "unknown": "There is no verdict yet, so there are no reasons to show.",
}
