"""The one kind of error that a user can cause, and the limits past which input is refused."""

from collections.abc import Iterable
from difflib import get_close_matches

NEWEST_FORMAT = 2
MAX_FILE_BYTES = 4_000_000
MAX_CLUES = 1_000
MAX_BOOKLET = 100
MAX_MARKS = 20_000
MAX_FORMULA_CHARACTERS = 2_000
MAX_FORMULA_DEPTH = 60
MAX_FORMULA_SIZE = 20_000
MAX_PUZZLE_SIZE = 300_000
MAX_DIGITS = 60
MAX_ANSWER_DIGITS = 300
MAX_DEGREE = 32


class PuzzleError(Exception):
    """Bad input. The message is a sentence for the user that gives the place and the cause."""


class FormulaError(PuzzleError):
    """A formula that does not fit. `start` and `end` mark the characters at fault."""

    def __init__(self, cause: str, text: str, start: int, end: int) -> None:
        part = text[start:end]
        shown = part if len(part) <= 40 else part[:40] + "…"
        super().__init__(f"{cause} (At character {start + 1}: {shown})" if shown.strip() else cause)
        self.cause, self.start, self.end = cause, start, end


def suggestion(word: str, known: Iterable[str]) -> str:
    """' Did you mean “…”?' with the nearest known word, or nothing if none is near."""
    by_folded = {name.casefold(): name for name in known}
    nearest = get_close_matches(word.casefold()[:100], by_folded, n=1)
    return f" Did you mean “{by_folded[nearest[0]]}”?" if nearest else ""
