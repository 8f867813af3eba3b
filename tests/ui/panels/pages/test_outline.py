from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzle_explorer.ui.panels.pages.steps import StepsPage
from puzzle_explorer.ui.widgets.stock import ElidedLabel


def click(rows, index):
    rows.reveal(index)
    QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=rows.parts_of(index).text.center())


def test_a_paragraph_of_the_brief_solution_opens_into_its_steps(user):
    user.open("grid-zebra")
    page, steps = user.tab.findChild(StepsPage), user.workspace.analysis.steps
    user.press("In brief")
    rows, paragraphs = page.outline, len(page.outline)
    assert rows.isVisible() and not page.rows.isVisible() and 1 < paragraphs <= 5
    first = rows.outline.entries[0].paragraph

    click(rows, 0)
    assert rows.row_at(1).text == steps[0].text and len(rows) >= paragraphs + len(first.steps)
    assert page.place() == f"Step {first.steps[-1]} of {len(steps)}"
    QTest.keyClick(rows, Qt.Key.Key_Down)
    assert page.place() == f"Step 1 of {len(steps)}"
    QTest.keyClick(rows, Qt.Key.Key_Up)
    QTest.keyClick(rows, Qt.Key.Key_Return)
    assert len(rows) == paragraphs

    user.press("In brief")
    assert page.rows.isVisible() and page.card.isVisible() and not rows.isVisible()


def test_the_rating_is_short_in_the_header_and_whole_on_the_last_card(user):
    user.open("grid-zebra")
    page, rating = user.tab.findChild(StepsPage), user.workspace.analysis.rating
    (header,) = (each for each in user.tab.findChildren(ElidedLabel) if each.text() == rating.headline)
    assert len(header.text()) <= 70 and rating.reason[-20:] in header.toolTip()
    page.go_to(page.length() - 1)
    assert page.sentence().endswith(rating.in_full)
