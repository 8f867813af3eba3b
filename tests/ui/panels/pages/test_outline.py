from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzle_explorer.ui.panels.pages.steps import StepsPage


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
