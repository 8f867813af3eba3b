"""The Categories dialog's values, groups, round tables and words."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.puzzle import Group
from puzzle_explorer.grid.words import Words
from puzzle_explorer.ui.grid.boards.round_table import RoundTable
from puzzle_explorer.ui.grid.categories.card import CIRCLE
from tests.grid.samples import FAMILY, STREET, grid

PEOPLE = ("Name: Mary, John, Susan, Peter, Alice", "Rent$: $400, $450, $500, $525, $600")


def categories_of(user, model):
    user.open(model.puzzle)
    user.press("Categories")
    return user.dialog


def line_tops(lines):
    block, tops = lines.document().firstBlock(), []
    while block.isValid():
        if block.text():
            top = lines.blockBoundingGeometry(block).translated(lines.contentOffset()).topLeft().toPoint()
            tops.append(lines.viewport().mapToGlobal(top).y())
        block = block.next()
    return tops


def test_values_stand_in_line_with_their_items_and_five_need_no_scrolling(user):
    card = categories_of(user, grid(PEOPLE)).cards[1]
    assert line_tops(card.items) == line_tops(card.values) and not card.items.verticalScrollBar().maximum()
    card.items.setPlainText("$400\n\n$450\n$500\n$525\n$600")
    user.turn()
    assert line_tops(card.items) == line_tops(card.values) and len(line_tops(card.values)) == 5


def test_a_guessed_gender_is_shown_and_changed_with_a_click(user):
    dialog = categories_of(user, grid(PEOPLE))
    user.press("Groups")
    user.press("Women and men")
    card = dialog.groups.cards[0]
    user.wait_until(lambda: "are guessed" in dialog.note.text())
    assert card.guesses["John"].isVisible() and card.boxes["John", 1].isChecked()
    card.boxes["John", 0].click()
    assert not card.guesses["John"].isVisible() and not card.boxes["John", 1].isChecked()
    user.press("Lists")
    dialog.cards[0].items.show_lines(["Mary", "Joan", "Susan", "Peter", "Alice"])
    user.press("Apply")
    names = user.workspace.document.puzzle.categories[0]
    assert names.groups == (Group("woman", ("Mary", "Joan", "Susan", "Alice")), Group("man", ("Peter",)))
    assert names.guessed == ("Mary", "Susan", "Peter", "Alice")


def test_a_new_group_can_be_used_in_the_builder(user):
    dialog = categories_of(user, grid(STREET))
    user.press("Groups")
    card = dialog.groups.cards[4]
    card.add.click()
    QTest.keyClicks(card.names[0], "hot")
    for item in ("Tea", "Coffee"):
        card.boxes[item, 0].click()
    user.press("Apply")
    user.press("Build")
    choice = user.dialog.sentences.editors[0].pattern
    choice.setCurrentIndex(choice.findText("A drinks a hot drink"))
    user.press("Add")
    assert user.workspace.document.puzzle.clues[0].rule == 'is_a("Dane", "hot")'


def test_a_round_table_is_drawn_round_and_its_slots_take_clicks(user):
    dialog = categories_of(user, grid(STREET[:3]))
    dialog.cards[0].order.setCurrentIndex(CIRCLE)
    user.press("Apply")
    user.settle()
    drawing, layout = user.board.drawing, user.workspace.model.layout
    assert isinstance(drawing, RoundTable)
    rects = [drawing.rect_of(cell) for cell in layout.row_cells]
    assert not any(a.adjusted(1, 1, -1, -1).intersects(b) for a in rects for b in rects if a is not b)
    seats = [drawing.rect_of(cell).center() for cell in layout.line(layout.find("Dane"), 0)]
    turns = [(b - a, c - b) for a, b, c in zip(seats, seats[1:] + seats, seats[2:] + seats, strict=False)]
    assert all(first.x() * second.y() > first.y() * second.x() for first, second in turns), "not clockwise"
    user.click_cell(layout.row_cells[3])
    assert user.workspace.document.puzzle.clues[-1].rule == 'same("Dane", "4")'
    assert drawing.neighbour(layout.row_cells[3], 1, 0) == layout.row_cells[0]


def test_a_new_order_without_items_gets_ranks(user):
    dialog = categories_of(user, grid(PEOPLE))
    user.press("Add a category")
    QTest.keyClicks(dialog.cards[2].name, "Height")
    QTest.keyClick(dialog.cards[2].order, Qt.Key.Key_Down)
    user.press("Apply")
    assert user.workspace.document.puzzle.categories[2].scale == (1, 2, 3, 4, 5)


def test_the_sample_follows_the_typing_and_the_words_reach_the_clues(user):
    dialog = categories_of(user, grid(FAMILY, 'not same("Ada", "chess")'))
    user.press("Words")
    page = dialog.words
    page.names.setCurrentRow(3)
    user.wait_until(lambda: "Ada likes chess." in page.samples.text())
    QTest.keyClicks(page.fields["fact"], "took up")
    user.wait_until(lambda: "Ada took up chess." in page.samples.text())
    QTest.keyClicks(page.fields["fact"], " rowing again")
    user.wait_until(lambda: "Ada took up chess again." in page.samples.text())
    assert page.fields["row"].placeholderText() == "the person who took up chess again"
    QTest.keyClick(page.fields["fact"], Qt.Key.Key_Return)
    model = user.workspace.model
    assert model.puzzle.categories[3].words == Words(fact="took up {} again")
    assert model.wording.constraint(model.named[1]) == "Ada did not take up chess again."


def test_words_are_learned_from_the_clues_on_request(user):
    dialog = categories_of(
        user, grid((*FAMILY[:3], "Game: chess, go, poker, bridge"), Clue("Bo gave up chess.", 'same("Bo", "chess")'))
    )
    user.press("Words")
    dialog.words.names.setCurrentRow(3)
    user.press("Learn from the clues")
    assert dialog.words.fields["fact"].text() == "gave up chess"


def test_a_clue_in_doubt_says_so_until_it_is_confirmed(user):
    clue = Clue("Ada is over Bo.", 'before("Bo", "Ada")', doubt="“Over” could mean the rent.")
    user.open(grid(FAMILY, clue).puzzle)
    rows = user.tab.clues.rows
    assert rows.row_at(0).badge == ("in doubt", "rests_on") and clue.doubt in rows.row_at(0).tooltip
    rows.go_to(0)
    user.choose("Confirm its reading")
    assert user.workspace.document.puzzle.clues == (replace(clue, doubt=""),)
