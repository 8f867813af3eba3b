"""The Steps page: Start, each step of the walkthrough, and "All that is forced". A "Why?" is a detour from it."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from puzzle_explorer.core.deduction.brief import brief
from puzzle_explorer.core.deduction.why import Why, why
from puzzle_explorer.core.phrases import OUTCOMES, conflict_words
from puzzle_explorer.core.results import Cell, Fact, Outcome
from puzzle_explorer.language.prose import counted, sentence
from puzzle_explorer.state.outline import Outline
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.state.step_cursor import StepCursor
from puzzle_explorer.state.stops import Stop, stops_of_why
from puzzle_explorer.ui.panels.pages.forced import ForcedFacts
from puzzle_explorer.ui.panels.pages.outline import OutlineList
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.card import FIRST_CLAIM, Card
from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList
from puzzle_explorer.ui.widgets.stock import action, action_button, column, row


class StepsPage(Page):
    title = "Steps"
    gives_way_to_clues = cites_clues = True

    def __init__(self, workspace: Workspace, view: View, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self._analysis = workspace.analysis
        self.forced = ForcedFacts(workspace, self)
        self._cursor = StepCursor()
        self.card = Card(self, lines=9)
        self.rows = RowList(self, "Steps", self._row_at)
        self.rows.chosen.connect(self.go_to)
        self.outline = OutlineList(self)
        self.outline.position_wanted.connect(self.go_to)
        self.in_brief = QCheckBox("In brief", self)
        self.in_brief.setToolTip("A few paragraphs with the routine left out. Each opens into its steps.")
        self.in_brief.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.in_brief.toggled.connect(self.redraw)
        self.leave_detour = action(self, "Back to &all the steps", self._end_detour)
        self._back = action_button(self, self.leave_detour, wide=True)
        self._choices = QWidget(self)
        self._choices.setLayout(row(*(action_button(self._choices, each, wide=True) for each in view.when_open)))
        layout = column(self.card, self._back, self.rows, self.outline, self.in_brief, self._choices)
        layout.setStretch(0, FIRST_CLAIM)
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.off_slide = [self.card]
        self._analysis.restarted.connect(self._restart)
        self._analysis.found.connect(self._take)
        self.forced.changed.connect(self.changed)
        workspace.document.opened.connect(self.rewind)
        workspace.reason = self._reason

    # Position

    def length(self) -> int:
        return self._cursor.length

    def go_to(self, position: int) -> None:
        self._cursor.go_to(position)
        self._follow_cursor()

    def rewind(self) -> None:
        self._cursor.rewind()
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        self.position = self._cursor.position
        self.leave_detour.setEnabled(bool(self._cursor.detour))
        self.changed.emit()

    def is_complete(self) -> bool:
        return bool(self._cursor.detour) or not self._analysis.jobs.is_busy("verdict", "conflict", "steps")

    def can_step_forward(self) -> bool:
        """While steps are on their way, the end is not what comes next."""
        return self.position < self.length() - (1 if self.is_complete() else 2)

    def present(self, presenting: bool) -> None:
        super().present(presenting)
        if presenting and self._cursor.is_at_end:
            self._cursor.rewind()
        self._follow_cursor()

    def _restart(self) -> None:
        self._cursor.start_over()
        self.outline.take(Outline())
        if self.workspace.presenting:
            # A class sees nothing that the teacher has not turned to.
            self._cursor.rewind()
        self._follow_cursor()

    def _take(self, topic: str) -> None:
        analysis = self._analysis
        if topic == "steps" and analysis.walkthrough:
            self._cursor.take_all(analysis.model, analysis.steps, analysis.status != "none")
            self.outline.take(Outline(brief(analysis.model, analysis.steps), self._cursor.stops))
        elif topic == "steps":
            self._cursor.take_more(analysis.model, analysis.steps)
        if self.position != self._cursor.position:
            self._follow_cursor()
        elif topic != "count" or self._cursor.is_at_end:
            self.changed.emit()

    # Detours

    def take_detour(self, stops: list[Stop], position: int = 0) -> None:
        self._cursor.take_detour(stops, position)
        self._follow_cursor()
        self.workspace.page_wanted.emit(self.title)

    def _end_detour(self) -> None:
        self._cursor.leave_detour()
        self._follow_cursor()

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
        if not analysis.is_on or cell not in scene.known or cell in scene.own:
            return ""
        model, fact = analysis.model, Fact(cell, scene.known[cell])
        every_step = analysis.walkthrough.every_step if analysis.walkthrough else ()
        for step in (*analysis.steps, *every_step):
            if fact in step.facts:
                return step.text
            if fact in step.routine:
                cause = next(found for found in step.facts if fact in model.routine(found))
                return sentence(f"{model.wording.fact(fact)}, since {model.wording.fact(cause)}")
        return sentence(model.wording.fact(fact)) + " Ask “Why?” to see the steps."

    # What is shown

    def _stop(self, position: int | None = None) -> Stop:
        position = self.position if position is None else position
        return self._cursor.stop_at(position) or (self._end() if position else self._start())

    def _start(self) -> Stop:
        story = self.workspace.document.puzzle.story.strip()
        if self.workspace.presenting:
            return Stop("Start", "Start", " ".join(story.split()) or "Where would you start?", "Start")
        invitation = "Step forward to see the reasoning, or click the board to try something."
        return Stop("Start", "Start", f"{story}\n\n{invitation}".strip(), "Start")

    def _end(self) -> Stop:
        analysis = self._analysis
        if notice := analysis.model.why_no_steps():
            return Stop("", "No steps", notice, "No steps", self.forced.show)
        if analysis.status == "none":
            return self._end_in_conflict()
        heading, tone = "All that is forced", "accent"
        if not analysis.walkthrough:
            heading = heading if analysis.forced and analysis.forced.complete else "Forced so far"
            text = "The work was stopped." if analysis.stopped else "Working out the steps…"
        elif analysis.walkthrough.outcome == "solved":
            text, tone = f"Everything is settled, in {counted(len(analysis.steps), 'step')}.", "settled"
            if analysis.rating and not self.workspace.presenting:
                text += f"\n\n{analysis.rating.in_full}"
        else:
            text = self._open_end(analysis.walkthrough.outcome)
        return Stop(heading, heading, text, heading, self.forced.show, tone=tone)

    def _open_end(self, outcome: Outcome) -> str:
        text = OUTCOMES[outcome] if self._cursor.steps or outcome != "open" else "Nothing is forced yet."
        if self.workspace.presenting:
            return text
        return f"{text} Make a choice: click the board to try something, and see what follows."

    def _end_in_conflict(self) -> Stop:
        conflict = self._analysis.conflict
        caption = "Before the conflict" if self.forced.is_held else "No solution"
        text = "Looking for the conflict…" if conflict is None else conflict_words(conflict)
        if self._cursor.steps:
            text += " The steps below lead to the contradiction."
        return Stop(caption, "No solution", text, "No solution", self.forced.show, tone="conflict")

    def _row_at(self, position: int) -> Row:
        stop = self._stop(position)
        ink = "ghost" if stop.is_link else "text"
        return Row(
            stop.summary,
            number=str(stop.number) if stop.number and not stop.follows_on else "",
            aside=stop.source,
            tone=stop.tone if position == self.position else "",
            ink="muted" if position > self.position else ink,
            indented=stop.follows_on,
            tooltip=stop.summary,
        )

    def redraw(self) -> None:
        stop, walkthrough, presenting = self._stop(), self._analysis.walkthrough, self.workspace.presenting
        is_on_detour = bool(self._cursor.detour)
        self.card.say(stop.heading, stop.text, stop.tone)
        self.rows.show_rows(self.position + 1 if presenting else self.length())
        self._show_in_brief(can=not (is_on_detour or presenting))
        if self.rows.current != self.position:
            self.rows.go_to(self.position)
        self._back.setVisible(is_on_detour)
        is_open = walkthrough is not None and walkthrough.outcome == "open" and not is_on_detour
        self._choices.setVisible(is_open and not presenting and bool(self._choices.findChildren(QWidget)))

    def _show_in_brief(self, can: bool) -> None:
        """The outline tells each step in full, so it takes the place of the card too."""
        can = can and bool(self.outline.outline.entries)
        is_brief = can and self.in_brief.isChecked()
        self.in_brief.setVisible(can)
        self.outline.setVisible(is_brief)
        self.rows.setVisible(not is_brief)
        self.card.setVisible(not is_brief and not self.workspace.presenting)
        if is_brief:
            self.outline.follow(self.position)

    def caption(self) -> str:
        return self._stop().caption

    def place(self) -> str:
        stop = self._stop()
        if not stop.number:
            return stop.summary
        total = max((each.number for each in self._cursor.detour), default=len(self._cursor.steps))
        return f"Step {stop.number} of {total}{'' if self.is_complete() else ' so far'}"

    def sentence(self) -> str:
        return self._stop().text

    def scene(self, base: Scene) -> Scene:
        return self._stop().show(base)


_NO_REASONS = {
    "none": "There is no solution, so there is nothing to explain but the conflict.",
    "unknown": "There is no verdict yet, so there are no reasons to show.",
}
