"""What the user takes to a chat assistant: the request for a translation, and the follow-up if that went wrong.

The app sends nothing anywhere. The user carries these texts there, and the reply back, on the clipboard.
"""

import re
from collections.abc import Iterable, Iterator
from importlib.resources import files

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.reference import Entry, common_entries, own_entries
from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.core.kind import Briefing
from puzzle_explorer.core.reviewing.review import Review
from puzzle_explorer.core.reviewing.suspects import Check
from puzzle_explorer.files.reading import from_table
from puzzle_explorer.files.replies import table_in
from puzzle_explorer.kinds import KINDS

_IN_A_PICTURE = "It is in the picture that I have attached. Copy its words exactly as they are printed."
_NOT_YET_THERE = "It follows this request, or is in the picture that I have attached."
_AGAIN = "Please send the whole file again, corrected, in one fenced code block. Still do not solve the puzzle."
_VERDICTS = {
    "none": "With your rules the puzzle has no solution, so a rule or a list does not say what the text says.",
    "multiple": "With your rules the puzzle has more than one solution, so something in the text is missing from them. "
    "Look for a part of a clue that was left out, people who must be different, a gender, or a fact in the story.",
}
_NO_FORCING = "If the rules are faithful to the text, say so, and do not invent or drop anything to force one solution."


def _page(name: str) -> str:
    return (files("puzzle_explorer_data") / "assistant" / name).read_text("utf-8")


def _listed(entries: Iterable[Entry]) -> str:
    return "\n".join(f"- `{usage}`: {meaning}" for usage, meaning in entries)


def _section(briefing: Briefing) -> str:
    page = _page(briefing.page)
    example = from_table(table_in(page))
    return page.replace("{reference}", "The forms:\n\n" + _listed(own_entries(example.scope(), briefing.words))).strip()


def request_for(source: Source) -> str:
    """The request, with the source's text in it. The user attaches a picture themselves."""
    puzzle = _IN_A_PICTURE if source.picture else source.text.strip() or _NOT_YET_THERE
    parts = {
        "kinds": "\n\n".join(_section(kind.briefing) for kind in KINDS.values() if kind.briefing),
        "reference": _listed(common_entries()),
        "puzzle": puzzle,
    }
    return re.sub(r"\{(\w+)\}", lambda place: parts[place[1]], _page("request.md"))


def without_request(text: str) -> str:
    """What follows the request in a copy of the whole chat, so that its examples are never taken for the puzzle."""
    lines = _page("request.md").strip().split("\n")
    if lines[0] not in text:
        return text
    _, closing, reply = text.rpartition(lines[-1])
    if not closing or not reply.strip():
        raise PuzzleError("This is the request itself. Paste it into a chat assistant, then bring the reply here.")
    return reply


def follow_up_on_error(error: str) -> str:
    return f"The program could not read your file. It says: {error}\n\n{_AGAIN}"


def follow_up(review: Review, check: Check) -> str:
    """What is wrong with a reply that could be reviewed; empty if nothing is."""
    faults = list(_faults(review, check))
    return "\n\n".join([*faults, _AGAIN]) if faults else ""


def _faults(review: Review, check: Check) -> Iterator[str]:
    unread = [clue for clue in review.reading.clues if not clue.meaning]
    if unread:
        lines = [
            f"- {clue.label or clue.name}. “{clue.passage.text}” {clue.fault or clue.problem}".strip()
            for clue in unread
        ]
        yield "\n".join(["These clues have no rule that the program can use:", *lines])
    if check.status == "none" or (check.status == "multiple" and not unread):
        yield _VERDICTS[check.status]
        suspects = [clue for clue in review.reading.clues if clue.name in check.suspects]
        lines = [
            f"- {clue.label or clue.name}. “{clue.passage.text}” Your rule says: {clue.meaning.words}"
            for clue in suspects
            if clue.meaning
        ]
        if lines:
            yield "\n".join(["Check every rule against its text, and these first:", *lines])
        yield _NO_FORCING
