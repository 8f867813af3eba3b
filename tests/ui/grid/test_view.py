from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QMenu

from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.layout import cell
from tests.core.answers import solution_json
from tests.grid.samples import FAMILY, STREET, grid


def pick(choice, text):
    index = choice.findText(text)
    assert index >= 0, [choice.itemText(k) for k in range(choice.count())]
    choice.setCurrentIndex(index)
    choice.activated.emit(index)


def type_lines(field, *lines):
    for line in lines:
        QTest.keyClicks(field, line)
        QTest.keyClick(field, Qt.Key.Key_Return)


def fill(editor, sentence, *items):
    pick(editor.pattern, sentence)
    for choice, item in zip(editor.items, items, strict=True):
        pick(choice, item)


def preview(user):
    user.settle()
    return user.dialog.preview.text()


def rules(user):
    return [clue.rule for clue in user.workspace.document.puzzle.clues]


def test_a_puzzle_is_built_from_nothing_saved_reopened_and_solved(user, tmp_path):
    path = tmp_path / "cafe.toml"
    user.choose("New")
    dialog = user.dialog
    assert not dialog.ok.isEnabled()
    QTest.keyClicks(dialog.title, "At the cafe")
    QTest.keyClicks(dialog.cards[0].name, "Name")
    type_lines(dialog.cards[0].items, "Ada", "Bo", "Cy")
    QApplication.clipboard().setText("Price\tDrink\r\n$2.50\ttea\r\n$3.00\tmilk\r\n$4.00\tcoffee\r\n")
    user.press("Paste lists")
    assert dialog.cards[1].values.lines == ("2.5", "3", "4")
    user.press("Create")
    user.settle()
    assert user.verdict == "36 solutions"

    user.press("Build")
    editor = user.dialog.sentences.editors[0]
    fill(editor, "A pays … more than B", "Ada", "Bo")
    pick(editor.number, "$1.50")
    assert user.dialog.reading.text() == "Ada pays $1.50 more than Bo."
    assert preview(user) == "It would leave 6 solutions. Without it: 36 solutions."
    user.press("Add")

    user.press("Build")
    sentences = user.dialog.sentences
    pick(sentences.join, "all of these (and)")
    fill(sentences.editors[0], "A and B belong together", "Cy", "tea")
    fill(sentences.editors[1], "A and B belong together", "Ada", "milk")
    sentences.editors[1].negated.click()
    assert preview(user).startswith("It would leave exactly one solution.")
    user.press("Add")

    user.choose("Save")
    user.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    user.dialog.accept()
    user.wait_until(lambda: not user.workspace.document.is_modified)
    user.open(grid(FAMILY).puzzle)
    user.window.open_file(path)
    user.wait_until(lambda: user.workspace.document.name == "At the cafe")
    user.settle()
    assert user.verdict == "Exactly one solution"
    solution = solution_json(user.workspace.model, user.workspace.analysis.solutions[0])
    assert solution == [["Ada", "$4.00", "coffee"], ["Bo", "$2.50", "milk"], ["Cy", "$3.00", "tea"]]


def test_a_puzzle_to_solve_myself_gives_nothing_away(user):
    user.choose("New")
    QApplication.clipboard().setText("\n".join(line.replace("<", "") for line in STREET))
    user.dialog.cards[0].items.paste()
    user.press("I want to solve it myself")
    user.press("Create")
    assert user.workspace.playing and user.workspace.document.puzzle.categories == grid(STREET).puzzle.categories
    assert not user.tab.view.ask.isEnabled()
    user.press("Build")
    user.settle()
    assert not any("solution" in each.text() for each in user.dialog.findChildren(QLabel) if each.isVisible())


def test_categories_say_what_they_affect_and_can_be_undone(user):
    before = user.workspace.document.puzzle
    user.press("Categories")
    dialog = user.dialog
    dialog.cards[3].items.show_lines(["Kitten", "Bird", "Dog", "Horse"])
    user.wait_until(lambda: not dialog.ok.isEnabled())
    assert dialog.note.text() == "“Pet” has 4 items, but “House” has 5."
    dialog.cards[3].items.appendPlainText("Fish")
    dialog.cards[4].remove.click()
    user.wait_until(dialog.ok.isEnabled)
    assert "“Cat” becomes “Kitten” in clue 5. Removing “Drink” affects clues 4, 8, 9, 14 and 15." in dialog.note.text()
    user.press("Apply")
    assert rules(user)[4] == 'next_to("Marlboro", "Kitten")' and user.workspace.model.unread == (4, 8, 9, 14, 15)
    user.choose("Undo")
    assert user.workspace.document.puzzle == before


def test_a_corrected_value_stays_with_its_item(user):
    user.open(grid(FAMILY).puzzle)
    user.press("Categories")
    card = user.dialog.cards[1]
    card.values.show_lines(["20", "22", "24", "lots"])
    user.wait_until(lambda: "in place of the value “lots”" in user.dialog.note.text())
    card.values.show_lines(["20", "22", "24", "28.5"])
    card.items.show_lines(["28", "20", "22", "24"])
    assert card.values.lines == ("28.5", "20", "22", "24")


def test_a_clue_is_edited_as_sentences_or_as_a_formula(user):
    user.open(grid(FAMILY, Clue("Bo is the elder.", "before('Ada', 'Bo')"), 'value("Ada") % 4 == 0').puzzle)
    user.tab.view.edit_clue(user.workspace.model.named[1])
    dialog = user.dialog
    assert dialog.sentences.isVisible() and dialog.formula.text == "before('Ada', 'Bo')"
    pick(dialog.sentences.editors[0].items[1], "Cy")
    assert dialog.warning.isVisible()
    user.press("Formula")
    QTest.keyClicks(dialog.field.line, " and 1")
    assert not dialog.ok.isEnabled() and dialog.field.error.text()
    QTest.keyClicks(dialog.field.line, " < 2")
    user.press("Save")
    assert rules(user)[0] == 'before("Ada", "Cy") and 1 < 2'
    user.tab.view.edit_clue(user.workspace.model.named[2])
    assert user.dialog.field.isVisible()


def relate(user, *cells):
    user.press("Relate")
    for each in cells:
        user.click_cell(each)
    return next(menu for menu in user.board.findChildren(QMenu) if menu.isVisible())


def test_relate_takes_two_items_or_one_square(user):
    user.open(grid(STREET).puzzle)
    for view, cells, sentence, rule in (
        (
            "Houses",
            [cell(4, 0), cell(12, 2)],
            "The Dane is directly left of the cat owner.",
            'before("Dane", "Cat", by=1)',
        ),
        ("Pair grid", [cell(5, 16)], "The Swede drinks tea.", 'same("Swede", "Tea")'),
    ):
        user.press(view)
        menu = relate(user, *cells)
        entry = next(entry for entry in menu.actions() if entry.text() == sentence)
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(entry).center())
        assert rules(user)[-1] == rule and not user.workspace.scene.own
        user.press("Relate")


def test_ask_answers_while_the_rest_is_open(user):
    user.press("Ask")
    user.click_row(user.tab.clues.rows, 0, "box")
    panel = user.tab.view.asking
    user.wait_until(lambda: user.verdict == "6 solutions" and "Working" not in panel.answer.text())
    assert panel.answer.text() == "Who keeps the fish? The German keeps the fish, in every solution."
    pick(panel.category, "House")
    assert "That is still open. The fish owner can only be in house" in panel.answer.text()


def test_the_rows_are_told_as_they_settle(user):
    user.choose("A sentence for each row")
    user.settle()
    user.tab.steps.go_to(1)
    user.settle()
    assert user.tab.view.sentences.toPlainText().startswith("House 1: the Norwegian.\nHouse 2: nothing")


def test_markup_in_names_stays_text(user):
    bold, image = "<b>A&B</b>", "<img src=x>"
    user.open(
        grid(("<i>Row</i><: 1, 2", f"Name: {bold}, {image}", "<h1>Pet: Cat, <br>"), f'same("{bold}", "1")').puzzle
    )
    user.tab.view.switch.buttons[0].click()
    user.choose("A sentence for each row")
    user.tab.steps.go_to(99)
    user.settle()
    assert bold in user.tab.view.sentences.toPlainText()
    menu = relate(user, cell(0, 2), cell(0, 4))
    assert "<b>A&&B</b>" in menu.actions()[0].text()
    menu.close()
    user.press("Ask")
    for opener in ("Build", "Categories"):
        user.press(opener)
        marked = [each for each in user.window.findChildren(QLabel) if "<" in each.text()]
        assert marked and all(each.textFormat() == Qt.TextFormat.PlainText for each in marked)
        user.press("Cancel")


def test_a_long_list_of_changes_starts_with_the_first_and_ends_with_what_is_lost(user):
    user.press("Categories")
    dialog = user.dialog
    for card in dialog.cards[1:4]:
        card.items.show_lines([f"{name}ish" for name in card.items.lines])
    dialog.cards[4].remove.click()
    user.wait_until(lambda: "more changes affect clues" in dialog.note.text())
    assert dialog.note.text().startswith("“Norwegian” becomes") and "as words only" in dialog.note.text()


def test_the_advice_follows_the_view_of_the_board(user):
    user.open("grid-fish", play=True)
    for name, advice in (("Pair grid", "Click a square"), ("Houses", "Click to place")):
        user.press(name)
        user.settle()
        assert user.window.advice.text().startswith(advice)


def test_another_puzzle_starts_with_no_clue_chosen(user):
    user.open("grid-fish")
    user.click_row(user.tab.clues.rows, 3)
    user.open("grid-zebra")
    assert user.tab.clues.rows.current == -1
