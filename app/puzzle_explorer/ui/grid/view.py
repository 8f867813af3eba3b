"""The logic grid's part of its tab."""

import textwrap
from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.importing.reading import ClueReading, Meaning
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import GeneratorRequest, Solution
from puzzle_explorer.core.reviewing.review import SAYS_NOTHING
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.printed import group_lines
from puzzle_explorer.grid.steps.reasoner import usual_view
from puzzle_explorer.grid.wording.story import answered_questions
from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.prose import capital
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.answer_table import AnswerTable
from puzzle_explorer.ui.grid.ask import AskPanel, RowSentences
from puzzle_explorer.ui.grid.boards.board import RELATE, GridBoard, drawing_of, grid_of
from puzzle_explorer.ui.grid.chart import CountChart
from puzzle_explorer.ui.grid.clues.blanks import item_name
from puzzle_explorer.ui.grid.clues.clue_box import ClueBox
from puzzle_explorer.ui.grid.clues.relate import relation_menu
from puzzle_explorer.ui.grid.counts import GridCountsPage
from puzzle_explorer.ui.grid.templates import TemplatesPage
from puzzle_explorer.ui.panels.search.page import SearchPage
from puzzle_explorer.ui.tab.board import BoardScroller, Drawing
from puzzle_explorer.ui.tab.clue_dialog import keep_clue
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.workspace import Host, Workspace
from puzzle_explorer.ui.widgets.stock import Segments, action, action_button, column, holder, label, literal

VIEW_NAMES = ("houses", "pairs")
MOST_SENTENCES = 5
LONGEST_GROUP_LINES = 240


class GridView(View):
    kind = "grid"
    builds_clues = True
    needs_clues = True
    first_example = "grid-fish"

    def __init__(self, workspace: Workspace, tab: QWidget) -> None:
        super().__init__(workspace, tab)
        self.grid = GridBoard(workspace, tab)
        self.board: BoardScroller = BoardScroller(self.grid, tab)
        self.switch = Segments(tab, ["Houses", "Pair grid"])
        self._asking_column = column()
        self._for_asking, self.sentences = holder(tab, self._asking_column), RowSentences(tab)
        self.categories = action(self, "&Categories…", self._edit_categories, "Ctrl+Shift+C")
        self.build = action(self, "&Build a clue…", self._build, "Ctrl+B")
        self.build.setIconText("Build…")
        self.relate = action(self, "Re&late two items", self._toggle_relate, "Ctrl+Shift+R", checkable=True)
        self.relate.setIconText("Relate")
        self.relate.setToolTip("Click two items, then choose what a clue says about them")
        self.ask = action(self, "As&k who has what", self._show_extras, "Ctrl+J", checkable=True)
        self.ask.setIconText("Ask")
        self.ask.setToolTip("Ask who has what")
        self.other_view = action(self, "Switch the &view", lambda: self._choose_view(1 - self.switch.index), "Ctrl+T")
        self.tell_rows = action(self, "A se&ntence for each row", self._show_extras, checkable=True)
        self.write = action(self, "&Write clues…", self._write_clues)
        self.easier = action(self, "Make it eas&ier…", partial(self._rework, "Make it easier", -1))
        self.easier.setIconText("Easier…")
        self.harder = action(self, "Make it &harder…", partial(self._rework, "Make it harder", 1))
        self.harder.setIconText("Harder…")
        self.when_rated = [self.easier, self.harder]
        self.chart, self.templates = CountChart(workspace, tab), TemplatesPage(workspace, tab)
        self.actions = [self.categories, self.build, self.write, self.easier, self.harder]
        self.actions += [self.relate, self.ask, self.other_view, self.tell_rows]
        self.when_open = [self.build, self.write]
        self.search = SearchPage(workspace, tab)
        self.actions += self.search.menu_actions
        self.pages = [GridCountsPage(workspace, tab), self.templates, self.search]
        self.beside_heading = [action_button(tab, self.categories)]
        self.clue_box = ClueBox(tab, workspace.host.worker)
        self.clue_box.beside.addWidget(action_button(tab, self.build))
        self.clue_box.entered.connect(self._keep)
        self.clue_box.build.connect(self._build)
        self.below_clues = [self.chart, self.clue_box]
        self.above_board = [self.switch]
        self.explore_tools = [action_button(tab, self.relate), action_button(tab, self.ask)]
        self.answer_table = AnswerTable(tab)
        self.play_aids = [self.answer_table]
        # Each of these would give the answer away.
        workspace.keep_to_explore(self.ask, self.write, self.easier, self.harder, self.chart)
        self.groups = label(tab, ink="muted", wrap=True)
        self.below_board = [self.groups, self._for_asking, self.sentences]
        self.switch.chosen.connect(self._choose_view)
        self.grid.picked.connect(self._offer_relations)
        workspace.document.opened.connect(self._opened)
        self._opened()

    @property
    def model(self) -> GridModel:
        return grid_of(self.workspace.model)

    @cached_property
    def asking(self) -> AskPanel:
        panel = AskPanel(self.workspace, self._for_asking)
        self._asking_column.addWidget(panel)
        return panel

    def _opened(self) -> None:
        self.ask.setChecked(False)
        self.board.set_zoom(1)
        self._choose_view(VIEW_NAMES.index(usual_view(self.model.layout)))

    def _choose_view(self, index: int) -> None:
        self.switch.show_index(index)
        self._name_view()
        self.grid.invalidate()
        self._show_extras()
        self.workspace.tool_changed.emit()

    @property
    def _shows_houses(self) -> bool:
        return VIEW_NAMES[self.switch.index] == "houses"

    def _name_view(self) -> None:
        self.workspace.view_name = VIEW_NAMES[self.switch.index]

    def show_scene(self, scene: Scene) -> None:
        self._name_view()
        self.grid.show_scene(scene)
        self.clue_box.set_model(scene.model)
        self._show_groups()
        self.relate.setChecked(self.workspace.tool == RELATE)
        ruler = self.model.say.rulers.get(self.model.layout.anchor)
        name = capital(plural(ruler.noun[:12])) if ruler and ruler.is_row else "Table"
        self.switch.buttons[0].setText(literal(name))
        self._show_extras()

    def _show_groups(self) -> None:
        lines = group_lines(self.model.layout)
        if guessed := [item for category in self.model.puzzle.categories for item in category.guessed]:
            lines.append(f"Guessed, and can be changed in Categories: {', '.join(guessed)}")
        self.groups.setText(textwrap.shorten(" · ".join(lines), LONGEST_GROUP_LINES, placeholder="…"))
        self.groups.setVisible(bool(lines))

    def _show_extras(self) -> None:
        """The answer to a question takes the place of the sentences."""
        self.ask.setChecked(self.ask.isChecked() and self.ask.isEnabled())
        self.answer_table.setHidden(self._shows_houses)
        if not self._shows_houses:
            self.answer_table.show_marks(self.model)
        self._for_asking.setVisible(self.ask.isChecked())
        tells_rows = self.tell_rows.isChecked() and self._shows_houses and not self.ask.isChecked()
        self.sentences.setVisible(tells_rows)
        if self.ask.isChecked():
            self.asking.refresh()
        elif tells_rows:
            self.sentences.show_scene(self.grid.scene, MOST_SENTENCES)

    def advice(self) -> str:
        if self.workspace.tool == RELATE:
            return "Click two items, or a square of the pair grid, and choose what the clue says about them."
        if not self._shows_houses:
            return "Click a square to tick it, and right-click or drag to cross out. The same again takes it back."
        return "Click to place an item, right-click to rule it out, and click again to take that back."

    def progress(self, scene: Scene) -> str:
        cells = self.model.cells() if self._shows_houses else (*self.model.cells(), *self.model.further_cells())
        return f"{sum(cell in scene.known or cell in scene.own for cell in cells):,} of {len(cells):,} marked"

    def answer_to_story(self, solution: Solution) -> str:
        say, puzzle = self.model.say, self.model.puzzle
        answers = answered_questions(say, puzzle.story, solution) or answered_questions(say, puzzle.title, solution)
        return "\n".join(answers)

    def request_like(self) -> GeneratorRequest:
        return GeneratorRequest(self.model.layout.size, categories=len(self.model.layout.categories))

    # Clues

    def _build(self, text: str = "", items: tuple[int, ...] = (), old: Constraint | None = None) -> None:
        from puzzle_explorer.ui.grid.clues.builder import ClueBuilder

        rest = GridModel(self.model.switched({old.name}, False)) if old else self.model
        rule = old.formula.text if old and old.formula else None
        builder = ClueBuilder(self.tab, rest, self.workspace.host.worker, text, rule, items)
        if old and isinstance(old.name, int):
            builder.show_doubt(self.model.puzzle.clues[old.name - 1].doubt)
        builder.chosen.connect(partial(self._keep, old=old))
        builder.open()

    def _keep(self, clue: Clue, old: Constraint | None = None) -> None:
        if keep_clue(self.workspace, old, clue) and clue.text == self.clue_box.line.text().strip():
            self.clue_box.line.clear()

    def edit_clue(self, constraint: Constraint | None) -> None:
        self._build(constraint.text if constraint else "", old=constraint)

    def _write_clues(self) -> None:
        from puzzle_explorer.ui.grid.clues.write_clues import WriteCluesDialog

        WriteCluesDialog(self.workspace, self.tab).open()

    def _rework(self, title: str, grades: int) -> None:
        from puzzle_explorer.ui.grid.clues.rework import ReworkDialog

        dialog = ReworkDialog(self.workspace, self.tab, title, self.model.puzzle)
        dialog.open()
        dialog.shift(grades)

    def _toggle_relate(self) -> None:
        self.workspace.pick_tool("" if self.workspace.tool == RELATE else RELATE)

    def _offer_relations(self, items: tuple[int, ...]) -> None:
        if len(items) == 1:
            self.workspace.said.emit(f"Now click the item to relate to “{item_name(self.model.layout, items[0])}”.")
        else:
            self.workspace.said.emit(self.advice())
        if len(items) == 2:
            pair = (items[0], items[1])
            build = partial(self._build, items=pair)
            menu = relation_menu(self.grid, self.model, pair, lambda rule: self._keep(Clue(rule=rule)), build)
            menu.aboutToHide.connect(self.grid.drop_picks)
            menu.popup(self.grid.mapToGlobal(self.grid.picked_at))

    # Categories

    def _edit_categories(self) -> None:
        from puzzle_explorer.ui.grid.categories import CategoriesDialog

        dialog = CategoriesDialog(self.tab, self.model)
        dialog.chosen.connect(lambda puzzle: self.workspace.document.apply(puzzle, "edit categories"))
        dialog.open()

    @classmethod
    def new_puzzle(cls, host: Host) -> None:
        from puzzle_explorer.ui.grid.categories import CategoriesDialog

        dialog = CategoriesDialog(host.widget, None)
        dialog.chosen.connect(lambda puzzle: host.show_puzzle(puzzle, play=puzzle.play.active))
        dialog.open()

    @classmethod
    def build_clue(cls, parent: QWidget, model: AnyModel, clue: ClueReading, built: Callable[[Meaning], None]) -> None:
        from puzzle_explorer.ui.grid.clues.builder import ClueBuilder

        text, layout = clue.passage.text, grid_of(model).layout
        named = (layout.named(text[span.start : span.end]) for span in clue.passage.understood)
        rule = str(clue.meaning.value) if clue.meaning and clue.meaning != SAYS_NOTHING else None
        builder = ClueBuilder(parent, model, None, text, rule, tuple(items[0] for items in named if items))
        builder.keep_printed_words()
        builder.chosen.connect(lambda chosen: built(Meaning(chosen.rule)))
        builder.open()

    @classmethod
    def drawing(cls, model: AnyModel, room: QSizeF, font: QFont, view_name: str = "") -> Drawing:
        return drawing_of(model, room, font, view_name)
