from PySide6.QtTest import QTest

from puzzle_explorer.core.edits import playing
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.grid.generator import setter
from puzzle_explorer.kinds import generator_of


def ask_for(user, size, difficulty, seed="5"):
    settings = user.dialog.settings
    settings.size_box.setValue(size)
    user.press(difficulty)
    QTest.keyClicks(settings.seed, seed)
    return settings


def tick_only(user, *names):
    for name, box in user.dialog.settings.forms.boxes.items():
        if name not in names:
            user.press(box.text())


def test_the_puzzle_of_the_seed_opens_in_play(user):
    for kind, title in (("grid", "Logic grid"), ("quiz", "Quiz"), ("queens", "Queens")):
        user.choose("Generate")
        user.press(title)
        ask_for(user, 5, "Easy")
        user.press("Generate")
        user.wait_until(lambda: not user.dialogs())
        expected = finish(last(generator_of(kind).generate(GeneratorRequest(5, "easy", 5), Cancel())))
        assert user.workspace.document.puzzle == playing(expected, True)


def test_theme_and_forms_are_used_and_remembered(user):
    user.choose("Generate")
    settings = ask_for(user, 3, "Easy")
    settings.theme.setCurrentText("Hotel")
    tick_only(user, "same")
    user.press("Plain facts")
    assert settings.forms.forms == ("same",)
    user.press("Generate")
    user.wait_until(lambda: not user.dialogs())
    puzzle = user.workspace.document.puzzle
    assert "Hotel" in puzzle.story
    assert all(clue.rule.startswith("same(") for clue in puzzle.clues)
    user.choose("Generate")
    order = user.dialog.settings.request()
    assert (order.size, order.difficulty, order.theme, order.forms) == (3, "easy", "hotel", ("same",))
    assert not user.dialog.settings.seed.text()


def test_a_difficulty_out_of_reach_is_said_before_anything_opens(user, monkeypatch):
    monkeypatch.setattr(setter, "MOST_MOVES", 5)
    before = user.workspace.document.puzzle
    user.choose("Generate")
    ask_for(user, 3, "Expert")
    tick_only(user, "same")
    user.press("Generate")
    user.wait_until(lambda: user.message)
    assert user.message == "No expert puzzle was found with these settings. The nearest one is easy."
    assert user.workspace.document.puzzle == before
    user.press("Take the easy one")
    user.wait_until(lambda: not user.dialogs())
    assert user.workspace.playing


def test_stop_and_a_refusal_leave_the_dialog_ready(user):
    before = user.workspace.document.puzzle
    user.choose("Generate")
    dialog = user.dialog
    settings = ask_for(user, 10, "Expert")
    settings.categories.setValue(5)
    assert settings.warning.isVisible()
    user.press("Generate")
    user.wait_until(lambda: "attempt" in dialog.status.text())
    assert dialog.bar.isVisible()
    assert not settings.isEnabled()
    user.press("Stop")
    assert dialog.status.text().startswith("Stopped")
    assert not dialog.jobs.is_busy()
    settings.size_box.setValue(3)
    tick_only(user, "neighbours")
    user.press("Generate")
    user.wait_until(settings.isEnabled)
    assert "Allow more forms" in dialog.status.text()
    assert dialog.ok.isDefault()
    assert user.workspace.document.puzzle == before


def test_the_open_puzzles_categories_serve_as_a_theme(user):
    user.open("grid-cafe")
    before = user.workspace.document.puzzle
    user.choose("Generate")
    settings = ask_for(user, 7, "Easy")
    settings.theme.setCurrentText("The open puzzle’s categories")
    assert not settings.size_box.isVisible()
    user.press("Generate")
    user.wait_until(lambda: not user.dialogs())
    made = user.workspace.document.puzzle
    assert (made.categories, made.story) == (before.categories, before.story)
    assert made.clues
    assert set(made.clues).isdisjoint(before.clues)
