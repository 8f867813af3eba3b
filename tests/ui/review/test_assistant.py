from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from puzzle_explorer.core.results import Fact

TEXT = "Names: Ann, Bo, Cy\nPets: cat, dog, eel\n\n1. Fur makes Ann sneeze.\n2. Bo’s companion never barks."
REPLY = """Here you are!

```toml
format = 1
kind = "grid"
[[category]]
name = "Names"
items = ["Ann", "Bo", "Cy"]
[[category]]
name = "Pets"
items = ["cat", "dog", "eel"]
[[clue]]
text = "Fur makes Ann sneeze."
rule = 'same("Ann", "eel")'
[[clue]]
text = "Bo’s companion never barks."
rule = 'differ("Bo", "dog")'
```
"""


def ask(user):
    user.paste(TEXT)
    user.press("Ask a chat assistant")
    return user.dialog


def copied():
    return QApplication.clipboard().text()


def test_the_request_goes_out_and_the_reply_is_reviewed(user):
    dialog = ask(user)
    assert TEXT in copied() and "do not solve it" in copied()
    user.paste(copied())
    assert "the request itself" in dialog.problem.text() and not dialog.is_reviewing
    user.paste(REPLY)
    row = dialog.page.rows[0]
    assert row.printed.toPlainText() == "Fur makes Ann sneeze." and "eel" in row.reading.text()
    assert dialog.page.verdict.text() == "Exactly one solution" and not dialog.ask_again.isVisible()
    user.press("Play")
    user.settle()
    assert user.workspace.playing and not user.workspace.model.unread


def test_each_fault_of_a_reply_gets_its_follow_up(user):
    dialog = ask(user)
    user.paste("I am afraid that I cannot see any puzzle.")
    assert "no puzzle file" in dialog.problem.text()
    user.paste(REPLY.replace(', "Cy"', ""))
    assert "has 2" in dialog.problem.text()
    user.press("Copy the follow-up")
    assert "could not read your file" in copied() and "has 2" in copied()
    user.paste(REPLY.replace('"Bo", "dog"', '"Bo", "hound"'))
    (shown,) = filter(None, (row.problem.text() for row in dialog.page.rows))
    assert "mistake in clue" in shown and "“hound” is not an item" in shown and "differ(" not in shown
    user.press("Copy a follow-up")
    assert 'differ("Bo", "hound")' in copied() and "never barks" in copied()
    user.paste(REPLY.replace('differ("Bo", "dog")', 'same("Bo", "eel")'))
    user.press("Copy a follow-up")
    assert "has no solution" in copied() and "Fur makes Ann sneeze." in copied()


def test_a_reply_about_an_open_puzzle_keeps_its_marks(user):
    user.paste(TEXT)
    user.press("Play")
    user.settle()
    user.workspace.click([Fact(user.workspace.model.cells()[0])])
    marks = user.workspace.model.puzzle.play.marks
    user.choose("Review how it was read")
    user.settle()
    user.press("Ask a chat assistant")
    assert "Fur makes Ann sneeze." in copied()
    user.paste(REPLY)
    user.press("Play")
    user.settle()
    assert marks and user.workspace.model.puzzle.play.marks == marks and not user.workspace.model.unread


def test_a_picture_without_a_board_offers_the_assistant_and_says_why(user):
    page = QImage(300, 200, QImage.Format.Format_RGB32)
    page.fill("white")
    user.paste(page)
    dialog = user.dialog
    assert dialog.assistant.isVisible() and "board of regions" in dialog.problem.text()
    user.press("Copy the request")
    assert "in the picture that I have attached" in copied()
    user.press("Copy the picture")
    assert QApplication.clipboard().image().size() == page.size()
