"""What a click on a board writes. The same click again takes it back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzle_explorer.core import edits
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Fact
from puzzle_explorer.state import jottings


class Pen(NamedTuple):
    """`name` goes after "Undo". `written` gives what the pen has written so far."""

    name: str
    written: Callable[[AnyModel], Sequence[Fact]]
    toggled: Callable[[AnyModel, Sequence[Fact]], Puzzle]


def _ticked_tries(model: AnyModel) -> list[Fact]:
    return [fact for name, fact in edits.tries(model).items() if model.named[name].enabled]


TRY = Pen("try", _ticked_tries, edits.with_tries_toggled)
ANSWER_KEY = Pen("answer key", lambda model: model.key_facts, edits.with_key_toggled)
INK = Pen("mark", lambda model: model.marks, edits.with_marks_toggled)
PENCIL = Pen("pencil mark", lambda model: model.pencil, jottings.with_pencil_toggled)
