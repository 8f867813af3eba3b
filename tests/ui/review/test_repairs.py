"""A misread puzzle is repaired through each route of the review."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.core.results import Fact
from puzzle_explorer.ui.grid.clues.builder import ClueBuilder
from puzzle_explorer.ui.review.clue_row import answers_for

LISTS = """Three doors
Names: Ann, Bo, Cy
Pets: cat, dog, eel
Houses: 1, 2, 3
"""
SOUND = ["Ann is in house 1.", "Bo is in house 2.", "Cy has the dog.", "Ann has the eel."]
RIDDLE = "Tabby <b> & whiskers suit the middle of the alphabet."


def text_of(*clues, lists=LISTS):
    return lists + "\n" + "\n".join(f"{number}. {clue}" for number, clue in enumerate(clues, 1))


def review(user, *clues, lists=LISTS):
    user.paste(text_of(*clues, lists=lists))
    assert user.dialog.is_reviewing
    return user.dialog.page


def tones(page):
    return [row.property("tone") for row in page.rows]


def press(user, text):
    user.press(text)
    user.settle()


def finish(user, mode):
    press(user, mode)
    return user.workspace.model.puzzle


def enter(user, text):
    QTest.keyClicks(QApplication.focusWidget(), text)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    user.settle()


def select(view, words):
    start = view.passage.text.index(words)
    view.setTextCursor(view.cursor_over(Span(start, start + len(words))))


def pick(user, chip, entry):
    QTest.mouseClick(chip, Qt.MouseButton.LeftButton)
    menu = next(each for each in user.dialog.findChildren(QMenu) if each.isVisible())
    chosen = next(each for each in menu.actions() if each.text().startswith(entry))
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(chosen).center())
    user.dialog.activateWindow()
    user.settle()


def test_a_sound_reading_gives_nothing_away_and_ends_in_play(user):
    user.go_to("queens")
    page = review(user, *SOUND)
    assert (page.title.text(), page.verdict.text(), tones(page)) == ("Three doors", "Exactly one solution", [""] * 4)
    assert page.rows[2].printed.passage.understood and "Cy" in page.rows[2].reading.text()
    assert not any("cat" in each.text() for each in page.findChildren(QLabel) if each.isVisible())
    assert finish(user, "Play").play.active and user.tab.view.kind == "grid"


def test_an_unread_clue_is_said_again_and_keeps_its_printed_words(user):
    page = review(user, *SOUND[:3], RIDDLE)
    assert tones(page) == ["", "", "", "conflict"] and page.verdict.text() == "Several solutions: 1 clue to look at"
    assert page.rows[3].printed.toPlainText() == RIDDLE
    page.rows[3].simpler.setFocus()
    enter(user, "Bo has the cat")
    assert page.verdict.text() == "Exactly one solution" and "cat" in page.rows[3].reading.text()
    assert finish(user, "Explore").clues[3].text == RIDDLE and user.verdict == "Exactly one solution"


def test_a_question_is_answered(user):
    page = review(user, "Ann is in house 1.", "Ann is left of Bo.", *SOUND[2:])
    row = page.rows[1]
    assert row.question.text() == "What does “left of” mean here?" and len(row.answers) in (2, 3)
    answers = {meaning.value: answer for meaning, answer in zip(answers_for(row.clue), row.answers, strict=True)}
    assert row.clue.doubts and 'before("Ann", "Bo")' in answers
    QTest.mouseClick(answers['before("Ann", "Bo", by=1)'].words, Qt.MouseButton.LeftButton)
    user.settle()
    assert page.verdict.text() == "Exactly one solution"
    assert finish(user, "Play").clues[1].rule == 'before("Ann", "Bo", by=1)'


def test_a_contradiction_points_at_its_clues_and_one_is_changed(user):
    page = review(user, *SOUND[:3], "Ann has the dog.")
    assert page.verdict.text() == "No solution: 2 clues to look at" and tones(page) == ["", "", "rests_on", "rests_on"]
    QTest.mouseClick(page.rows[3].change, Qt.MouseButton.LeftButton)
    enter(user, "Ann has the eel")
    assert page.verdict.text() == "Exactly one solution" and not any(tones(page))


def test_a_clue_is_built_or_set_aside(user):
    page = review(user, *SOUND, RIDDLE, "Zzz.")
    press(user, "Build")
    assert isinstance(user.dialog, ClueBuilder) and not user.dialog.preview.isVisible()
    rule = user.dialog.formula.text
    press(user, "Add")
    press(user, "It’s not a clue")
    assert "conflict" not in tones(page)
    assert [clue.rule for clue in finish(user, "Explore").clues[4:]] == [rule, "true"]


def test_selected_words_take_the_place_of_a_wrong_item(user):
    page = review(user, *SOUND[:3], RIDDLE)
    pick(user, page.lists.chips[1, "eel"], "Remove it")
    select(page.rows[3].printed, "whiskers")
    press(user, "Pets")
    assert finish(user, "Explore").categories[1].items == ("cat", "dog", "whiskers")


def test_selected_words_are_taught_and_forgotten(user):
    page = review(user, *SOUND[:3], "Tiddles is in house 2.")
    select(page.rows[3].printed, "Tiddles")
    others = page.selection.others
    others.activated.emit(others.findText("cat"))
    user.settle()
    assert page.verdict.text() == "Exactly one solution" and "cat" in page.rows[3].reading.text()
    press(user, "Forget")
    assert "cat" not in page.rows[3].reading.text()


def test_a_text_without_lists_is_not_refused_and_gets_them_by_hand(user):
    user.paste("Clues:\n1. ann has the cat.\n2. Nothing else is known.")
    page = user.dialog.page
    assert page.verdict.text() == "Not a puzzle yet" and user.dialog.problem.isVisible()
    assert not user.dialog.play.isEnabled()
    for typed in ("Names: ann, bo", "Pets: cat, dog"):
        press(user, "Add a list")
        enter(user, typed)
    assert page.verdict.text().startswith("Exactly one solution") and not user.dialog.problem.isVisible()


def test_items_are_named_grouped_and_put_in_order(user):
    page = review(user, *SOUND[:3], lists=LISTS.replace(", eel", ""))
    unnamed = page.review.reading.lists[1].items[2]
    pick(user, page.lists.chips[1, unnamed], "Name it")
    enter(user, "Dog")
    assert "has “Dog” already" in user.dialog.problem.text()
    QApplication.focusWidget().clear()
    enter(user, "newt")
    pick(user, page.lists.chips[0, "Ann"], "Put it in a new group")
    enter(user, "tenant")
    pick(user, page.lists.chips[0, "Cy"], "tenant")
    pick(user, page.lists.chips[1, ""], "In this order")
    names, pets, _ = finish(user, "Explore").categories
    assert (pets.items, pets.ordered) == (("cat", "dog", "newt"), True) and names.groups[0].items == ("Ann", "Cy")


def test_it_reopens_from_the_puzzle_with_marks_kept_and_can_be_undone(user):
    review(user, *SOUND[:3], RIDDLE)
    finish(user, "Play")
    user.workspace.click([Fact(user.workspace.model.cells()[0])])
    marks = user.workspace.model.puzzle.play.marks
    user.choose("Review how it was read")
    user.settle()
    assert tones(user.dialog.page) == ["", "", "", "conflict"]
    user.dialog.page.rows[3].simpler.setFocus()
    enter(user, "Bo has the cat")
    puzzle = finish(user, "Play")
    assert marks and puzzle.play.marks == marks and puzzle.play.active and puzzle.clues[3].rule
    user.choose("Undo")
    assert user.workspace.model.unread == (4,)


def test_the_text_is_edited_and_read_again(user):
    page = review(user, *SOUND[:3])
    press(user, "Edit the text")
    user.dialog.text.setPlainText(text_of(*SOUND))
    press(user, "Read it")
    assert page.verdict.text() == "Exactly one solution"


def test_a_text_file_is_reviewed_unless_it_is_a_saved_puzzle(user, tmp_path):
    path = tmp_path / "doors.txt"
    path.write_text('format = 1\nkind = "queens"\nsize = 5\n', "utf-8")
    user.window.open_file(path)
    user.settle()
    assert not user.dialogs() and user.workspace.document.path == path
    path.write_text(text_of(*SOUND), "utf-8")
    user.window.open_file(path)
    user.settle()
    assert len(user.dialog.page.rows) == 4


@pytest.mark.parametrize(("text", "words"), [("", ""), ("x" * 100_001, "the limit is 100,000")], ids=["empty", "long"])
def test_what_cannot_be_reviewed_stays_on_the_first_page(user, text, words):
    user.paste(text)
    assert not user.dialog.is_reviewing and words in user.dialog.problem.text()


def test_tab_goes_down_the_clues_and_on_to_play(user):
    page = review(user, *SOUND[:2], RIDDLE, SOUND[2])
    assert QApplication.focusWidget() is page.rows[2].simpler.line
    stops = []
    while user.dialog.play not in stops and len(stops) < 10:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        stops.append(QApplication.focusWidget())
    simpler, dialog = page.rows[2].simpler, user.dialog
    assert stops == [simpler.build, simpler.nothing, page.rows[3].change, dialog.edit, dialog.ask, dialog.play]


def test_the_button_that_takes_simpler_words_stays_in_sight(user):
    page = review(user, *SOUND * 6)
    last = page.rows[-1]
    last.change.click()
    QTest.keyClicks(last.simpler.line, "Bo has the cat")
    user.settle()
    user.wait_until(lambda: last.simpler.use.visibleRegion().boundingRect() == last.simpler.use.rect(), seconds=5)
    assert last.simpler.use.isEnabled()
