"""Finds the runs of times and dates whose items share words: "9 and 11 a.m. and 1 p.m.", "May 23, 30 and June 6"."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin
from puzzle_explorer.grid.reading.lists.roles import Word
from puzzle_explorer.grid.values import scale_of
from puzzle_explorer.language.times import MONTHS, full_name
from puzzle_explorer.language.tokens import Token

_BETWEEN_FIGURES = (",", "and", "or", "the", "of", "on", "at", ".")
_HALF_OF_DAY = re.compile(r" ?[ap]\.?m\.?$", re.IGNORECASE)
_LEAST_ITEMS = 3


def moments_in(words: Sequence[Word], sentence: int) -> Iterator[Candidate]:
    """`sentence` is the number by which the sentence is known."""
    for is_of_a_run, stretch in groupby((word.token for word in words), _may_be_in_a_run):
        tokens = [token for token in stretch if token.key not in _BETWEEN_FIGURES]
        if not is_of_a_run or len(tokens) < _LEAST_ITEMS:
            continue
        name, items = ("Date", _dates(tokens)) if any(map(_is_a_month, tokens)) else ("Time", _times(tokens))
        if len(set(items)) == len(items) >= _LEAST_ITEMS and scale_of(items):
            yield Candidate(Origin.RUN, name, items, (sentence, tokens[-1].end), start=tokens[0].start)


def _may_be_in_a_run(token: Token) -> bool:
    return (
        token.key in _BETWEEN_FIGURES
        or (token.number is not None and (token.time or not token.is_word))
        or _is_a_month(token)
    )


def _is_a_month(token: Token) -> bool:
    return token.capital and full_name(token.key, MONTHS) is not None


def _times(tokens: Sequence[Token]) -> tuple[str, ...]:
    """Each with the "a.m." or "p.m." that comes next. Nothing, unless there are both."""
    halves = [match[0] if (match := _HALF_OF_DAY.search(token.text)) else "" for token in tokens]
    if len({half.strip()[0].lower() for half in halves if half}) < 2 or not halves[-1]:
        return ()
    return tuple(
        token.text if halves[at] or token.is_word else token.text + next(filter(None, halves[at:]))
        for at, token in enumerate(tokens)
    )


def _dates(tokens: Sequence[Token]) -> tuple[str, ...]:
    """Each day with its month, which stands before its days or else after them. Nothing, unless there are two."""
    leads = _is_a_month(tokens[0])
    month, dates = "", []
    for token in tokens if leads else tokens[::-1]:
        if _is_a_month(token):
            month = token.text
        else:
            dates.append(f"{month} {token.text}" if leads else f"{token.text} {month}")
    is_shared = 1 < sum(map(_is_a_month, tokens)) < len(dates)
    return tuple(dates if leads else dates[::-1]) if is_shared and _is_a_month(tokens[0 if leads else -1]) else ()
