"""The line beside the verdict: what is wrong with the puzzle or how hard it is, and what can be done about that."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core import edits
from puzzle_explorer.core.answer_key import against_key, key_solution
from puzzle_explorer.core.phrases import conflict_words, labels, unread_words
from puzzle_explorer.core.results import Name, Solution
from puzzle_explorer.core.solver import diagnosis
from puzzle_explorer.core.tries import tries_off
from puzzle_explorer.language.prose import capital, counted
from puzzle_explorer.state.stops import differences, stops_of_difference
from puzzle_explorer.ui.panels.diagnosis.offers import OffersDialog
from puzzle_explorer.ui.panels.pages.steps import StepsPage
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.workspace import KEY, Workspace
from puzzle_explorer.ui.widgets.stock import ElidedLabel, action, action_button, literal, restyle, row, tip

LONGEST_NAME_ON_A_BUTTON = 24


class DiagnosisBar(QWidget):
    def __init__(self, workspace: Workspace, view: View, steps: StepsPage, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._analysis, self._steps, self._view = workspace, workspace.analysis, steps, view
        self.words = ElidedLabel(self)
        self.words.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.explain = action(self, "Show me &why there is no solution", self._explain)
        self.explain.setIconText("Show me why")
        self.repair = action(self, "Switch &off what conflicts", self._repair)
        self.differ = action(self, "Show where two solutions &differ", self._differ)
        self.differ.setIconText("Show a difference")
        self.offer = action(self, "Make it &unique…", self._offer)
        self.offer.setIconText("Make it unique…")
        self.trim = action(self, "&Trim the spare clues", self._trim)
        self.go_on = action(self, "&Go on working", lambda: self._analysis.start(workspace.model, patient=True))
        self.go_on.setIconText("Go on")
        self.remedies = [self.explain, self.repair, self.differ, self.offer, self.trim, self.go_on]
        self.keep_key = action(self, "&Keep this solution as the answer key", self._keep_key)
        self.enter_key = action(self, "&Enter or see the answer key", self._toggle_key_tool, checkable=True)
        self.enter_key.setIconText("Done")
        self.drop_key = action(self, "&Forget the answer key", partial(self._set_key, None))
        self.key_actions = [self.keep_key, self.enter_key, self.drop_key]
        offered = (*self.remedies, *view.when_undecided, *view.when_rated, self.enter_key)
        self._buttons = {each: action_button(self, each) for each in offered}
        for button in self._buttons.values():
            button.hide()
        self.setLayout(row(self.words, *self._buttons.values(), grow=self.words))
        self.setMinimumHeight(self._buttons[self.trim].sizeHint().height())

    def badges(self) -> dict[Name, tuple[str, str]]:
        analysis, model = self._analysis, self._workspace.model
        marked = dict.fromkeys(model.unread, ("no rule yet", "rests_on"))
        if analysis.is_on:
            marked |= dict.fromkeys(analysis.spare, ("not needed", "muted"))
            marked |= dict.fromkeys((c.name for c in against_key(model)), ("against the key", "ruled_out"))
            marked |= dict.fromkeys((c.name for c in analysis.conflict or ()), ("conflict", "conflict"))
        return marked

    def refresh(self) -> None:
        self._enable_remedies()
        self._enable_key_actions()
        words, ink, offered = self._finding()
        self.words.show_text(words)
        if (rating := self._analysis.rating) and words == rating.headline:
            self.words.setToolTip(tip(rating.in_full))
        restyle(self.words, ink=ink)
        for each, button in self._buttons.items():
            button.setVisible(each in offered and each.isEnabled())

    def _enable_remedies(self) -> None:
        analysis = self._analysis
        self.explain.setEnabled(analysis.status == "none" and bool(analysis.steps))
        for each in (self.differ, self.offer):
            each.setEnabled(analysis.status == "multiple" and not analysis.model.why_no_steps())
        spare = sum(isinstance(name, int) for name in analysis.spare)
        self.trim.setEnabled(spare > 0)
        self.trim.setIconText(f"Trim ({counted(spare, 'spare clue')})")
        self.go_on.setEnabled(analysis.stopped)
        self.repair.setEnabled(bool(analysis.repair))
        if repair := analysis.repair:
            named = labels(analysis.model.named[name] for name in repair)
            short = named if len(named) <= LONGEST_NAME_ON_A_BUTTON else f"{len(repair)} of them"
            self.repair.setIconText(literal(f"Switch off {short}"))
            self.repair.setToolTip(tip(f"Switch off {named}. No fewer would do."))

    def _enable_key_actions(self) -> None:
        workspace = self._workspace
        can_have_key = self._analysis.is_on and not workspace.model.why_no_steps()
        self.keep_key.setEnabled(can_have_key and self._on_display() is not None)
        self.enter_key.setEnabled(can_have_key)
        self.enter_key.setChecked(workspace.tool == KEY)
        self.drop_key.setEnabled(self._analysis.is_on and bool(workspace.model.key_facts))

    def _finding(self) -> tuple[str, str, Sequence[QAction]]:
        analysis, model = self._analysis, self._workspace.model
        if not analysis.is_on:
            return unread_words(model), "rests_on", []
        if self._workspace.tool == KEY:
            state = "Fill in the answer key on the board." if key_solution(model) is None else "The answer key is full."
            return f"{state} It constrains nothing.", "accent", [self.enter_key]
        if analysis.stopped and analysis.status == "unknown":
            what = "Whether there is a second solution" if analysis.solutions else "Whether there is a solution"
            return f"{what} is not decided.", "rests_on", [self.go_on, *self._view.when_undecided]
        if analysis.status == "none":
            words = "" if analysis.conflict is None else conflict_words(analysis.conflict)
            return words, "conflict", [self.explain, self.repair]
        remedies = [self.differ, self.offer] if analysis.status == "multiple" else [self.trim]
        if analysis.rating:
            remedies += self._view.when_rated
        words, ink = self._remark()
        return words, ink, [self.go_on, *remedies]

    def _remark(self) -> tuple[str, str]:
        """What is most worth saying of a puzzle that may have a solution, and its colour."""
        analysis, model = self._analysis, self._workspace.model
        if against := against_key(model):
            verb = "contradicts" if len(against) == 1 else "contradict"
            return f"{capital(labels(against))} {verb} the answer key.", "ruled_out"
        if model.unread:
            return unread_words(model), "rests_on"
        return analysis.rating.headline if analysis.rating else "", "muted"

    def _explain(self) -> None:
        self._steps.rewind()
        self._steps.go_to(1)
        self._workspace.page_wanted.emit(self._steps.title)

    def _repair(self) -> None:
        self._workspace.document.apply(self._workspace.model.switched(self._analysis.repair or (), False), "switch off")

    def _differ(self) -> None:
        first, second = self._analysis.solutions[:2]
        shown = self._workspace.scene.solution
        if shown is not None and differences(self._analysis.model, shown, first):
            first, second = shown, first
        self._steps.take_detour(stops_of_difference(self._analysis.model, first, second))

    def _on_display(self) -> Solution | None:
        only = self._analysis.solutions[0] if self._analysis.status == "unique" else None
        return only if self._workspace.scene.solution is None else self._workspace.scene.solution

    def _offer(self) -> None:
        model, shown = self._workspace.model, self._workspace.scene.solution
        if (key := key_solution(model)) is not None and not model.breaches(key):
            wanted, name = key, "the answer key"
        else:
            if shown is None:
                self._differ()
            wanted, name = self._analysis.solutions[0] if shown is None else shown, "the solution on the board"
        OffersDialog(self._workspace, wanted, name, self).open()

    def _trim(self) -> None:
        self._analysis.jobs.task("trim", partial(diagnosis.trim, tries_off(self._analysis.model)), self._remove)

    def _remove(self, names: Sequence[Name]) -> None:
        model = self._workspace.model
        self._workspace.document.apply(model.removed(names), "trim")
        self._workspace.said.emit(f"Removed {labels(model.named[name] for name in names)}. No clue is spare now.")

    def _keep_key(self) -> None:
        self._set_key(self._on_display())

    def _set_key(self, solution: Solution | None) -> None:
        self._workspace.document.apply(edits.with_key(self._workspace.model, solution), "answer key")
        kept = "It constrains nothing, and a clue that contradicts it is flagged."
        self._workspace.said.emit(
            "The answer key is forgotten." if solution is None else f"Kept as the answer key. {kept}"
        )

    def _toggle_key_tool(self) -> None:
        self._workspace.pick_tool("" if self._workspace.tool == KEY else KEY)
