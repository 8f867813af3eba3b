"""The Search page: backtracking move by move, on the board and in a tree, and what each strategy costs."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QRadioButton, QWidget

from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import counted
from puzzle_explorer.queens.board import Square
from puzzle_explorer.queens.search import watching
from puzzle_explorer.queens.search.backtracking import Action, Effort, Move, Strategy
from puzzle_explorer.queens.search.log import SearchLog
from puzzle_explorer.queens.search.wording import STRATEGY_WORDS, move_words
from puzzle_explorer.queens.vocabulary import cell
from puzzle_explorer.queens.wording.naming import Naming
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.queens.boards.chart import queens_model
from puzzle_explorer.ui.queens.search_tree import SearchTree
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.worker import Priority
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import action, action_button, column, frame, label, restyle, row

_TONES = {Action.FAIL: "conflict", Action.SOLVE: "settled", Action.PLACE: "ghost"}


class SearchPage(Page):
    title = "Search"
    wants_room = True

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.log, self.strategy = SearchLog(), Strategy.FORWARD
        self._logged = self._compared = False
        self.to_backtrack = action(self, "Next backtrack", lambda: self._jump(self._next(Action.BACK)))
        self.to_solution = action(self, "Next solution", lambda: self._jump(self._next(Action.SOLVE)))
        self.past_subtree = action(self, "Skip subtree", lambda: self._jump(self._past_subtree()))
        self.jumps = [self.to_backtrack, self.to_solution, self.past_subtree]
        for jump, short in zip(self.jumps, ("Backtrack ›", "Solution ›", "Skip ›"), strict=True):
            jump.setIconText(short)
        self.choices = {strategy: QRadioButton(strategy.value, self) for strategy in Strategy}
        self.costs = {strategy: (label(self), label(self)) for strategy in Strategy}
        self.card = frame(self, "note", "accent")
        self.text = label(self.card, wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.text.setMinimumHeight(3 * self.text.fontMetrics().lineSpacing())
        self.card.setLayout(column(self.text, margin=8))
        self.tree = SearchTree(self)
        self.tree.picked.connect(self._show_node)
        buttons = row(*(action_button(self, jump, wide=True) for jump in self.jumps), spacing=4)
        self.setLayout(column(self._table(), self.card, self.tree, buttons, grow=self.tree))
        self.off_slide = [self.card]
        self.variants = [strategy.value for strategy in Strategy]
        self.variant = list(Strategy).index(self.strategy)
        workspace.analysis.restarted.connect(self._forget)
        self._forget()

    def _table(self) -> QGridLayout:
        table, right = QGridLayout(), Qt.AlignmentFlag.AlignRight
        table.setVerticalSpacing(2)
        table.setHorizontalSpacing(12)
        table.setColumnStretch(0, 1)
        headings = {"Nodes tried": "A node is one queen placed", "to first": "Up to the first solution"}
        for place, (heading, meaning) in enumerate((headings | {"in all": "To find every solution"}).items()):
            text = label(self, heading, ink="muted", size=0.9)
            text.setToolTip(meaning)
            table.addWidget(text, 0, place, right if place else Qt.AlignmentFlag.AlignLeft)
        for line, (strategy, choice) in enumerate(self.choices.items(), 1):
            choice.setChecked(strategy is self.strategy)
            choice.setToolTip(f"<qt>{STRATEGY_WORDS[strategy]}</qt>")
            choice.clicked.connect(self._switch)
            table.addWidget(choice, line, 0)
            for place, cost in enumerate(self.costs[strategy], 1):
                table.addWidget(cost, line, place, right)
        return table

    # The jobs

    def _forget(self) -> None:
        self.log, self._logged, self._compared = SearchLog(), False, False
        for costs in self.costs.values():
            for cost in costs:
                cost.clear()
        self.go_to(0)

    def _switch(self) -> None:
        self.choose_variant([choice.isChecked() for choice in self.choices.values()].index(True))

    def choose_variant(self, index: int) -> None:
        self.variant, self.strategy = index, list(Strategy)[index]
        self.choices[self.strategy].setChecked(True)
        self.workspace.analysis.jobs.cancel("search")
        self._logged = False
        self.activate()

    def _obstacle(self) -> str:
        return watching.why_no_search(queens_model(self.workspace.analysis.model).problem)

    def activate(self) -> None:
        jobs, problem, strategy = (
            self.workspace.analysis.jobs,
            queens_model(self.workspace.analysis.model).problem,
            self.strategy,
        )
        if self._obstacle():
            return
        if not self._logged and not jobs.is_busy("search"):
            self.log = SearchLog()
            self.go_to(0)
            jobs.stream("search", lambda _: watching.moves(problem, strategy), self._take_moves, self._end_moves)
        if not self._compared and not jobs.is_busy("efforts"):
            efforts = watching.compared(problem)
            jobs.stream("efforts", lambda _: efforts, self._take_efforts, self._end_efforts, Priority.BACKGROUND)

    def _take_moves(self, moves: list[Move]) -> None:
        self.log.extend(moves)
        self._refresh()

    def _end_moves(self, _error: Exception | None) -> None:
        self._logged = True
        self._refresh()

    def _take_efforts(self, efforts: list[Effort]) -> None:
        for strategy, effort in {effort.strategy: effort for effort in efforts}.items():
            to_first, in_all = self.costs[strategy]
            in_all.setText(f"{effort.nodes:,}{'' if effort.finished else '+'}")
            unmet = "none" if effort.finished else in_all.text()
            to_first.setText(unmet if effort.to_first is None else f"{effort.to_first:,}")

    def _end_efforts(self, _error: Exception | None) -> None:
        self._compared = True

    # Moving about

    def _next(self, wanted: Action) -> int | None:
        return self.log.next_of(wanted, self.position)

    def _past_subtree(self) -> int | None:
        move = self.log.move_at(self.position)
        return self.log.leaving(move.node.number) if move else None

    def _jump(self, position: int | None) -> None:
        if position is not None:
            self.go_to(position)

    @property
    def _name(self) -> Naming:
        return Naming(queens_model(self.workspace.model).bare_board)

    def go_to(self, position: int) -> None:
        self.position = max(0, min(position, self.length() - 1))
        self.tree.grow(self.log, self.position, self._name)
        self._refresh()

    def _show_node(self, number: int) -> None:
        """The tree stays as it is, so that its later branches can be looked at too."""
        self.position = self.log.entering(number)
        self._refresh()

    def _refresh(self) -> None:
        targets = self._next(Action.BACK), self._next(Action.SOLVE), self._past_subtree()
        for jump, target in zip(self.jumps, targets, strict=True):
            jump.setEnabled(target is not None)
        move = self.log.move_at(self.position)
        restyle(self.card, tone=_TONES.get(move.action, "accent") if move else "accent")
        self.text.setText(self.sentence())
        self.changed.emit()

    # What the tab asks

    def length(self) -> int:
        return len(self.log.moves) + 1

    def is_complete(self) -> bool:
        return not self.workspace.analysis.jobs.is_busy("search")

    def caption(self) -> str:
        move = self.log.move_at(self.position)
        return f"After {counted(move.nodes, 'node')}" if move else "Start"

    def place(self) -> str:
        return f"Move {self.position:,} of {len(self.log.moves):,}{'' if self.log.is_complete else ' so far'}"

    def sentence(self) -> str:
        if not (move := self.log.move_at(self.position)):
            return self._obstacle() or STRATEGY_WORDS[self.strategy]
        is_cut_off = self.position == watching.MOST_MOVES_WATCHED and not self.log.is_complete
        words = move_words(move, self.strategy, self._name)
        return f"{words} The search goes on, but the recording ends here." if is_cut_off else words

    def scene(self, base: Scene) -> Scene:
        if not (move := self.log.move_at(self.position)):
            return base
        node, board = move.node, move.node.cover.board
        if move.action is Action.SOLVE:
            return base.knowing(Fact(cell(queen)) for queen in node.queens())
        scene = replace(base, ghosts={cell(queen): True for queen in node.queens()})
        if move.line and move.action is Action.FAIL:
            scene = replace(scene, conflict=_ruled_out(board.members()[move.line]))
        return scene if self.strategy is Strategy.PLAIN else _looking_ahead(scene, move)


def _ruled_out(squares: Iterable[Square]) -> frozenset[Fact]:
    return frozenset(Fact(cell(square), False) for square in squares)


def _looking_ahead(scene: Scene, move: Move) -> Scene:
    """The scene with the squares that the search knows to be closed."""
    node, board = move.node, move.node.cover.board
    never_open = set(board.squares()).difference(node.cover.index, board.pins)
    scene = replace(scene.knowing(_ruled_out(never_open)), ghosts={**dict(_ruled_out(node.closed())), **scene.ghosts})
    return replace(scene, fresh=_ruled_out(node.pruned())) if move.action is Action.PLACE else scene
