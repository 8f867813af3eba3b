"""What a tab shows in Present. It borrows the tab's board and its pages, and so any page can be a slide."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import one_line
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.panels.legend import Legend
from puzzle_explorer.ui.panels.pages.pager import Pager
from puzzle_explorer.ui.panels.pages.solutions import SolutionsPage
from puzzle_explorer.ui.panels.play.hints import HintActions
from puzzle_explorer.ui.panels.present.captions import LONGEST_SHOWN, AllClues, FittedText, clues_in_use, numbered_clues
from puzzle_explorer.ui.panels.present.footer import Footer
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.view import Side, View
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import Segments, column, frame, holder, label, restyle, row, scaled

BOARD_SCALE, PAGE_SCALE, BUTTON_SCALE = 1.5, 1.3, 1.12
BOARD_SHARE_BESIDE_A_PICTURE = 54
PLAY = "Play"
# A clicker sends Page Down and Page Up or the arrows, B or a full stop to blank the screen, and F5 to start a show.
FORWARD_KEYS = "Space; Right; Down; PgDown; Return; Enter"
BACK_KEYS = "Left; Up; PgUp; Backspace; Shift+Space"
BLANK_KEYS = "B; ."
KEYS_ADVICE = "→ goes on · ← goes back · Tab changes the method · {}B blanks · Esc leaves"
PLAY_ADVICE = "→ gives a hint, then its reason · M marks it"


class Lesson(QWidget):
    """`puzzles` are the window's actions that bring up another puzzle."""

    def __init__(
        self,
        workspace: Workspace,
        view: View,
        pager: Pager,
        hints: HintActions,
        puzzles: Sequence[QAction],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._workspace, self._view, self._pager = workspace, view, pager
        self._side: Side = pager
        # The Tab key must not pass through the answer on its way to another method.
        titles = sorted((page.title for page in pager.pages), key=lambda title: title == SolutionsPage.title)
        self._methods = [*titles, PLAY]
        self.methods = self._segments(self._methods, self._choose_method)
        self._variants = {
            page: self._segments(page.variants, page.choose_variant) for page in pager.pages if page.variants
        }
        self.title = FittedText(self, size=1.6, lines=1.5)
        self.title.setFont(scaled(self.title.font(), bold=True))
        self.sentence = FittedText(self, size=1.9, lines=2.4)
        self.caption = label(self, ink="muted", bold=True, size=BUTTON_SCALE)
        self.legend = Legend(self)
        self.board_card, self.page_card = frame(self), frame(self)
        self.all_clues = AllClues(self.page_card, workspace.scene)
        self.all_clues.setFont(scaled(self.font(), 1.38))
        self._note = frame(self.page_card, "note", "rests_on")
        self.in_use = FittedText(self._note, size=1.35, lines=2.2)
        self._note.setLayout(column(self.in_use, margin=8))
        self._for_board = column(row(self.legend, self.caption, grow=self.legend), margin=10)
        self._for_page = column(self.all_clues, self._note, margin=10, grow=self.all_clues)
        self.board_card.setLayout(self._for_board)
        self.page_card.setLayout(self._for_page)
        for card in (self.board_card, self.page_card):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._cards = row(self.board_card, self.page_card, spacing=10)
        leave, helps = partial(workspace.host.present, False), (hints.ask, hints.tell, hints.mark)
        self.footer = Footer(self, self.turn, leave, auto=pager.transport.auto, hints=helps, puzzles=puzzles)
        # The methods come last, so that they stay under the pointer when a page's variants appear.
        header = row(self.title, *self._variants.values(), self.methods, spacing=12, grow=self.title)
        self._slide = holder(self, column(header, self._cards, self.sentence, self.footer, grow=self._cards))
        self.setLayout(column(self._slide, margin=12))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._bind_keys()

    def _segments(self, names: Sequence[str], choose: Callable[[int], object]) -> Segments:
        segments = Segments(self, names)
        segments.setProperty("role", "card")
        segments.chosen.connect(choose)
        for each in segments.buttons:
            each.setFont(scaled(self.font(), BUTTON_SCALE))
        return segments

    def _bind_keys(self) -> None:
        """Shortcuts come before the keys of whichever widget has the focus, so none of these reaches the board."""
        transport = self._pager.transport
        bindings: dict[str, Callable[[], object]] = {
            FORWARD_KEYS: partial(self.turn, 1),
            BACK_KEYS: partial(self.turn, -1),
            BLANK_KEYS: self._toggle_blank,
            "Home": transport.first.trigger,
            "End": transport.last.trigger,
            "A": transport.auto.trigger,
            "Tab": partial(self._shift_method, 1),
            "Shift+Tab": partial(self._shift_method, -1),
            "S": self._next_variant,
        }
        for keys, does in bindings.items():
            shortcut = QShortcut(self)
            shortcut.setKeys(QKeySequence.listFromString(keys))
            shortcut.activated.connect(does)

    def borrow(self) -> None:
        """Take the board and the pages from the tab, which puts them back in its own layout afterwards."""
        self._for_board.insertWidget(0, self._view.board, 1)
        self._for_page.insertWidget(0, self._pager, 1)
        self._view.board.setFont(scaled(self.font(), BOARD_SCALE))
        self._pager.setFont(scaled(self.font(), PAGE_SCALE))
        self._slide.show()

    def turn(self, by: int) -> None:
        if self._slide.isHidden():
            self._slide.show()
            return
        self._workspace.wipe_chalk()
        self.setFocus()
        if by > 0 and self._is_at_end and self._next_method != PLAY:
            self._shift_method(1)
        else:
            self._side.turn(by)

    @property
    def _is_at_end(self) -> bool:
        """Whether this is the last slide of a method. The end of a "Why?" leads back to the steps."""
        page = self._pager.page
        if self._side is not self._pager or (page is self._pager.steps and self._pager.steps.leave_detour.isEnabled()):
            return False
        return page.is_complete() and not page.can_step_forward()

    @property
    def _next_method(self) -> str:
        return self._methods[self._methods.index(self._pager.page.title) + 1]

    def _prompt(self) -> str:
        if not self._is_at_end:
            return ""
        ended = f"That is the end of {self._pager.page.title}."
        if self._next_method == PLAY:
            return f"{ended} Choose Play, or another puzzle."
        return f"{ended} → goes on to {self._next_method}."

    def _answer(self, scene: Scene) -> str:
        """To the puzzle's own question, once a method has ended with the only solution on the board."""
        if not self._is_at_end or self._workspace.analysis.status != "unique":
            return ""
        solution = scene.solution or scene.model.solution_of([Fact(*known) for known in scene.known.items()])
        return one_line(self._view.answer_to_story(solution)) if solution else ""

    def _toggle_blank(self) -> None:
        self._slide.setVisible(self._slide.isHidden())

    def _choose_method(self, index: int) -> None:
        method = self._methods[index]
        self._workspace.wipe_chalk()
        self._workspace.document.set_playing(method == PLAY)
        if method != PLAY:
            self._pager.bring_forward(method)

    def _shift_method(self, by: int) -> None:
        index = (self.methods.index + by) % len(self._methods)
        self.methods.show_index(index)
        self._choose_method(index)

    def _next_variant(self) -> None:
        page = self._pager.page
        if page.variants:
            page.choose_variant((page.variant + 1) % len(page.variants))

    def show_slide(self, side: Side, scene: Scene) -> None:
        self._side = side
        page = self._pager.page if side is self._pager else None
        self.title.setText(one_line(self._workspace.document.name[:LONGEST_SHOWN]))
        self.methods.show_index(self._methods.index(page.title if page else PLAY))
        for owner, segments in self._variants.items():
            segments.setVisible(owner is page)
            segments.show_index(owner.variant)
        advice = KEYS_ADVICE.format("S the strategy · " if page.variants else "") if page else PLAY_ADVICE
        self.footer.show_state(advice, self._prompt(), is_play=page is None)
        self.sentence.setText(f"{side.sentence()} {self._answer(scene)}".strip())
        self.caption.setText(side.caption())
        self.legend.show_scene(scene)
        self._show_beside_board(page, scene)

    def _show_beside_board(self, page: Page | None, scene: Scene) -> None:
        """The page over the clue in use, or else all the clues. Play has no page."""
        lists_clues = self._lists_clues(page, scene)
        shown = None if lists_clues else page
        self.all_clues.setVisible(lists_clues)
        self._pager.setVisible(shown is not None)
        self.page_card.setVisible(lists_clues or shown is not None)
        if lists_clues:
            self.all_clues.show_scene(scene)
        self.in_use.setText(clues_in_use(scene))
        self._note.setVisible(bool(shown and shown.cites_clues and scene.model.active))
        restyle(self._note, tone="rests_on" if scene.cited else "")
        self._share_out(bool(shown and shown.wants_room))

    def _lists_clues(self, page: Page | None, scene: Scene) -> bool:
        has_clues = bool(numbered_clues(scene)) and not self._view.board_shows_constraints
        return has_clues and (page is None or page.gives_way_to_clues)

    def _share_out(self, page_wants_room: bool) -> None:
        board_share = self._view.board_share
        if page_wants_room:
            board_share = min(board_share, BOARD_SHARE_BESIDE_A_PICTURE)
        self._cards.setStretch(0, board_share)
        self._cards.setStretch(1, 100 - board_share)
