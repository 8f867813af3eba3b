"""A doubt about some words of a clue."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.language.tokens import Token


class Doubt(NamedTuple):
    """An omission leaves the rule true, though it may say less than the clue. One not `is_weighty` is mere colour."""

    text: str
    span: Span | None = None
    is_omission: bool = False
    is_weighty: bool = True


def span_of(tokens: Sequence[Token]) -> Span:
    return Span(tokens[0].start, tokens[-1].end)
