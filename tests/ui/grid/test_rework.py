from tests.ui.grid.test_write_clues import open_dialog


def lines(listing):
    return [listing.item(index).text() for index in range(listing.count())]


def test_an_easier_puzzle_is_shown_then_taken_then_undone(user):
    user.open("grid-cafe", play=True)
    user.click_cell(user.board.keyboard_cell())
    user.press("Explore")
    user.settle()
    before, answer = user.workspace.document.puzzle, user.workspace.analysis.solutions
    user.choose("Make it easier")
    dialog = user.dialog
    user.wait_until(dialog.ok.isEnabled)
    assert dialog.summary.text().startswith("Medium, with the same answer. It keeps 4 of your 5 clues")
    assert dialog.summary.text().endswith("Your marks in Play are cleared.")
    taken_out, *added = lines(dialog.changes)
    assert taken_out.startswith("Take out clue ")
    assert user.workspace.document.puzzle == before
    user.press("Make the change")
    user.settle()
    model, analysis = user.workspace.model, user.workspace.analysis
    assert (analysis.solutions, analysis.rating.difficulty) == (answer, "medium")
    assert added == [f"Add: {model.wording.constraint(each)}" for each in model.constraints[4:]]
    user.choose("Undo")
    assert user.workspace.document.puzzle == before


def test_there_is_nothing_to_take_past_the_easiest_or_without_an_answer(user):
    for name, words in (("grid-lunch", "It is easy already"), ("grid-draft", "no answer to keep")):
        user.open(name)
        user.choose("Make it easier")
        dialog = user.dialog
        user.wait_until(lambda dialog=dialog, words=words: words in dialog.summary.text() + dialog.status.text())
        assert not dialog.ok.isEnabled()
        user.press("Cancel")


def test_write_clues_keeps_what_it_can_of_a_finished_puzzle(user):
    user.open("grid-cafe")
    before = user.workspace.document.puzzle
    open_dialog(user)
    user.press("Write the clues")
    user.wait_until(user.dialog.ok.isEnabled)
    user.press("Make the change")
    user.settle()
    assert not user.dialogs()
    assert user.workspace.analysis.rating.difficulty == "easy"
    assert len(set(before.clues) - set(user.workspace.document.puzzle.clues)) == 1


def test_an_offered_clue_says_what_difficulty_it_gives(user):
    user.open("grid-draft")
    user.press("Make it unique")
    choices = user.dialog.choices
    user.wait_until(lambda: choices.count() and "would be" in choices.item(0).text())
    said = choices.item(0).text()
    user.press("Add")
    user.settle()
    assert said.endswith(f"The puzzle would be {user.workspace.analysis.rating.difficulty}.")
