"""The Search page: backtracking move by move, on the board and in a tree, and what each strategy costs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.core.phrases import deduction_words
from puzzle_explorer.core.search import watching
from puzzle_explorer.core.search.backtracking import Action, Move
from puzzle_explorer.core.search.log import Effort, SearchLog
from puzzle_explorer.core.search.moment import Moment
from puzzle_explorer.core.search.space import Space, Strategy
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.language.prose import counted, one_line
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.state.searching import effort_at, race_words, scene_at, standing_words
from puzzle_explorer.ui.panels.present.captions import FittedText
from puzzle_explorer.ui.panels.search.figures import Figures
from puzzle_explorer.ui.panels.search.race import Race
from puzzle_explorer.ui.panels.search.tree_view import LEAST_ZOOM, MOST_ZOOM, ZOOM_STEP, TreeView
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.worker import Priority
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import STRETCH, ElidedLabel, action, action_button, column, frame, restyle, row

SIDE_BY_SIDE = "Side by side"
_SPACE = "search"
_TONES = {Action.FAIL: "conflict", Action.SOLVE: "settled", Action.PLACE: "ghost"}


def _moves(log: SearchLog, _cancel: Cancel) -> Stream[Move]:
    return watching.moves(log.space, log.strategy)


class SearchPage(Page):
    """A position is a move of the strategy on the board or, in a race, the number of pieces that each has placed."""

    title = "Search"
    wants_room = True

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.logs: dict[Strategy, SearchLog] = {}
        self.strategy = Strategy.FORWARD
        self._recorded: set[Strategy] = set()
        self._obstacle = ""
        self._taken_to: dict[Strategy, int] = {}
        """The move at which each strategy was left."""
        self._grown_to = 0
        """The position of the tree, which stays put while the user looks at its earlier nodes."""
        self.variants = [*(strategy.value for strategy in Strategy), SIDE_BY_SIDE]
        self.variant = self.variants.index(self.strategy.value)
        self.tree, self.race = TreeView(self, "Search tree"), Race(self)
        self.figures, self.deduction = Figures(self, self.variants), ElidedLabel(self, "muted")
        self.card = frame(self, "note", "accent")
        self.text = FittedText(self.card, size=1, lines=3)
        self.card.setLayout(column(self.text, margin=6))
        self._make_actions()
        tools = row(*(action_button(self, jump, wide=True) for jump in self.jumps), spacing=3)
        self._totals_button = action_button(self, self.totals)
        self._totals_button.hide()
        for zoom in self.zooms:
            tools.addWidget(action_button(self, zoom))
        trees = column(self.tree, self.race)
        foot = row(self.deduction, STRETCH, self._totals_button)
        self.setLayout(column(self.card, trees, tools, self.figures, foot, spacing=4, grow=trees))
        self.off_slide = [self.card, self.figures.buttons[-1]]
        self.figures.chosen.connect(self.choose_variant)
        self.race.chosen.connect(self._put_on_board)
        self.tree.picked.connect(self._show_node)
        for tree in (self.tree, *self.race.trees.values()):
            tree.zoomed.connect(self._zoom)
        workspace.analysis.restarted.connect(self._forget)
        workspace.analysis.found.connect(self._show_deduction)
        self._forget()

    def _make_actions(self) -> None:
        self._keys: list[QShortcut] = []
        self.jumps = [
            self._action("Next dead end", "Dead end ›", "D", partial(self._jump, Action.FAIL)),
            self._action("Next solution", "Solution ›", "N", partial(self._jump, Action.SOLVE)),
            self._action("Skip this branch", "Skip ›", "K", partial(self._jump, None)),
        ]
        self.zooms = [
            self._action("Show more of the tree", "−", "-", partial(self._zoom, 1 / ZOOM_STEP)),
            self._action("Show the tree larger", "+", "+; =", partial(self._zoom, ZOOM_STEP)),
        ]
        self.totals = self._action("Show the totals", "Totals", "T", self._show_figures)
        self.totals.setCheckable(True)
        self.watch = action(self, "Watch the search", partial(self.workspace.page_wanted.emit, self.title))
        self.workspace.keep_to_explore(self.watch)
        self.menu_actions = [self.watch, self.totals, *self.jumps, *self.zooms]

    def _action(self, text: str, short: str, keys_in_present: str, does: Callable[[], object]) -> QAction:
        result = action(self, text, does)
        result.setIconText(short)
        result.setToolTip(f"{text} ({keys_in_present[0]} in Present)")
        shortcut = QShortcut(self)
        shortcut.setEnabled(False)
        shortcut.setKeys(QKeySequence.listFromString(keys_in_present))
        shortcut.activated.connect(result.trigger)
        self._keys.append(shortcut)
        return result

    def present(self, presenting: bool) -> None:
        super().present(presenting)
        for shortcut in self._keys:
            shortcut.setEnabled(presenting)
        self._totals_button.setVisible(presenting)
        self._hide_totals()
        self._show_figures()

    def _hide_totals(self) -> None:
        self._taken_to = {}
        self.totals.setChecked(False)

    @property
    def is_race(self) -> bool:
        return self.variants[self.variant] == SIDE_BY_SIDE

    @property
    def log(self) -> SearchLog | None:
        """That of the strategy on the board."""
        return self.logs.get(self.strategy)

    @property
    def _running(self) -> list[Strategy]:
        return list(Strategy) if self.is_race else [self.strategy]

    def _position_in(self, log: SearchLog) -> int:
        return log.after_nodes(self.position) if self.is_race else self.position

    # The jobs

    def _forget(self) -> None:
        self.logs, self._recorded, self._obstacle = {}, set(), ""
        self._hide_totals()
        self._show_deduction()
        self.go_to(0)

    def activate(self) -> None:
        model, jobs = self.workspace.analysis.model, self.workspace.analysis.jobs
        making_space = kind_of(model).search
        if self.logs:
            self._record()
        elif making_space and not jobs.is_busy(_SPACE):
            jobs.task(_SPACE, lambda _: making_space(model), self._take_space, self._end_space)

    def _take_space(self, space: Space) -> None:
        self.logs = {strategy: SearchLog(space, strategy) for strategy in Strategy}
        self._record()

    def _end_space(self, error: Exception | None) -> None:
        self._obstacle = str(error) if isinstance(error, PuzzleError) else ""
        self._refresh()

    def _record(self) -> None:
        """Start each search that is neither recorded nor under way. One that was stopped starts over."""
        jobs = self.workspace.analysis.jobs
        for strategy, old in list(self.logs.items()):
            if strategy not in self._recorded and not jobs.is_busy(strategy.value):
                log = self.logs[strategy] = SearchLog(old.space, strategy)
                priority = Priority.NORMAL if strategy in self._running else Priority.BACKGROUND
                take, end = partial(self._take_moves, log), partial(self._end_moves, strategy)
                jobs.stream(strategy.value, partial(_moves, log), take, end, priority)
        self._grown_to = min(self._grown_to, self.length() - 1)
        self.position = min(self.position, self._grown_to)
        self._refresh()

    def _take_moves(self, log: SearchLog, moves: list[Move]) -> None:
        log.extend(moves)
        if log.strategy in self._running:
            self._refresh()
        else:
            self._show_figures()

    def _end_moves(self, strategy: Strategy, error: Exception | None) -> None:
        if error is None:
            self._recorded.add(strategy)
        self._refresh()

    # Moving about

    def choose_variant(self, index: int) -> None:
        self.variant = index
        if not self.is_race:
            self.strategy = list(Strategy)[index]
        self.go_to(0)

    def _put_on_board(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self._refresh()

    def _target(self, wanted: Action | None) -> int | None:
        """The position of the next such move or, with None, the one after the branch in hand."""
        if not self.log:
            return None
        if not self.is_race:
            node = self.log.move_at(self.position).node
            return self.log.leaving(node) if wanted is None else self.log.next_of(wanted, self.position)
        # In a race, a skip goes to where the next strategy finishes.
        logs = [self.log] if wanted is Action.FAIL else list(self.logs.values())
        found = [(log, log.next_of(wanted or Action.END, self._position_in(log))) for log in logs]
        return min((log.move_at(position).nodes for log, position in found if position), default=None)

    def _jump(self, wanted: Action | None) -> None:
        if (position := self._target(wanted)) is not None:
            self.go_to(position)

    def _zoom(self, factor: float) -> None:
        self.tree.set_zoom(min(max(self.tree.zoom * factor, LEAST_ZOOM), MOST_ZOOM))
        self.race.set_zoom(self.tree.zoom)

    def go_to(self, position: int) -> None:
        self.position = self._grown_to = max(0, min(position, self.length() - 1))
        self._refresh()

    def _show_node(self, node: int) -> None:
        """The tree keeps its later branches, so that they can be looked at too."""
        if self.log and node != self.log.move_at(self.position).node:
            self.position = min(self.log.showing(node), self._grown_to)
            self._refresh()

    # Showing

    def _refresh(self) -> None:
        for jump, wanted in zip(self.jumps, (Action.FAIL, Action.SOLVE, None), strict=True):
            jump.setEnabled(self._target(wanted) is not None)
        move = self.log.move_at(self._position_in(self.log)) if self.log else None
        self.tree.setHidden(self.is_race)
        self.race.setHidden(not self.is_race)
        if self.is_race:
            self.race.show_race(self.logs, self.position, self.strategy)
        else:
            self.tree.show_tree(self.log, self._grown_to, move.node if move else 0)
        restyle(self.card, tone=_TONES.get(move.action, "accent") if move and not self.is_race else "accent")
        self.text.setText(self._words())
        self.figures.buttons[self.variant].setChecked(True)
        self._show_figures()
        self.changed.emit()

    def _show_figures(self) -> None:
        running = [log for strategy, log in self.logs.items() if strategy in self._running]
        self._taken_to |= {log.strategy: self._position_in(log) for log in running}
        shown = {log.strategy: log.move_at(self._position_in(log)).nodes for log in running}
        self.figures.show_logs(self.logs, self._efforts(), shown)

    def _efforts(self) -> dict[Strategy, Effort]:
        """A class sees each strategy's figures only as far as it has been taken, unless the totals are asked for."""
        if not self.workspace.presenting or self.totals.isChecked():
            return {strategy: log.effort() for strategy, log in self.logs.items()}
        return {each: effort_at(self.logs[each], position) for each, position in self._taken_to.items() if position}

    def _show_deduction(self) -> None:
        self.deduction.show_text(deduction_words(self.workspace.analysis.walkthrough))
        self.deduction.setVisible(bool(self.deduction.text()))

    # What the tab asks

    def length(self) -> int:
        if not self.is_race:
            return self.log.end + 1 if self.log else 1
        efforts = [log.effort() for log in self.logs.values()]
        unfinished = [effort.nodes for effort in efforts if not effort.is_finished]
        return 1 + min(unfinished, default=max((effort.nodes for effort in efforts), default=0))

    def is_complete(self) -> bool:
        return not self.workspace.analysis.jobs.is_busy(_SPACE, *(strategy.value for strategy in self._running))

    def caption(self) -> str:
        if not self.log or not self.position:
            return "Start"
        return self.strategy.value if self.is_race else standing_words(self.log, self.position)

    def place(self) -> str:
        ending = "" if self.is_complete() else " so far"
        return f"{'Turn' if self.is_race else 'Move'} {self.position:,} of {self.length() - 1:,}{ending}"

    def sentence(self) -> str:
        """The clues are not on the slide, so one that is cited alone is quoted."""
        clues = Moment(self.log, self.position).clues() if self.log and not self.is_race else []
        if len(clues) != 1:
            return self._words()
        quoted = one_line(self.workspace.analysis.model.wording.constraint(clues[0]))
        return f"{self._words().removesuffix('.')}: “{quoted}”"

    def _words(self) -> str:
        if not self.log:
            return self._obstacle
        logs = [self.logs[strategy] for strategy in self._running]
        words = race_words(logs, self.position) if self.is_race else Moment(self.log, self.position).words()
        is_at_the_end = self.position == self.length() - 1 and self._recorded.issuperset(self._running)
        if is_at_the_end and not all(log.is_complete for log in logs):
            return f"{words} The recording ends here, at {counted(watching.MOST_NODES, self.log.space.piece)}."
        return words

    def scene(self, base: Scene) -> Scene:
        return scene_at(base, self.log, self._position_in(self.log)) if self.log else base
