"""Finds a list that a sentence gives in parts: "two men, Al and Bo, and two women, Cy and Di", "Al and his son Bo"."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from puzzle_explorer.grid.reading.knowledge import GENDER_OF_NOUN
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, shape_of
from puzzle_explorer.grid.reading.lists.naming import kind_of
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.tokens import written
from puzzle_explorer.language.words import PREPOSITIONS

_WORDS_FROM_ITS_NOUN = 3


def unions_in(words: Sequence[Word], sentence: int) -> Iterator[Candidate]:
    """All the names of the sentence's parts, if it has several. `sentence` is the number by which it is known."""
    parts = list(_parts(words))
    items = tuple(dict.fromkeys(name for part in parts for name in part))
    if len(parts) > 1 and len(items) > len(parts):
        yield Candidate(Origin.RUN, "Name", items, (sentence, 0), trimmed=True)
    subject = list(takewhile(lambda word: word.role is not Role.VERB, words))
    names = tuple(dict.fromkeys(_names_in(subject)))
    is_plain = not any(word.token.is_count or word.key in (":", "-", ".") for word in subject)
    if len(names) > 2 and names != items and is_plain and any(word.key == "and" for word in subject):
        has_a_setting = subject[0].role is not Role.NAME or any(word.key in PREPOSITIONS for word in subject)
        yield Candidate(Origin.RUN, "Name", names, (sentence, 0), trimmed=has_a_setting)


def sums_of(runs: Sequence[Candidate], size: int) -> Iterator[Candidate]:
    """Like runs of one sentence that together are as long as the story says: "six: three (A, B, C) and three (…)"."""
    for sentence, group in groupby(runs, lambda run: run.place[0]):
        parts = [run for run in group if run.origin is Origin.RUN and run.set_off and not run.trimmed]
        items = tuple(item for part in parts for item in part.items)
        is_alike = len({shape_of(tokens) for part in parts for tokens in part.tokens}) == 1
        if len(parts) > 1 and len(set(items)) == len(items) == size and is_alike:
            yield Candidate(Origin.RUN, kind_of(items), items, (sentence, 0), set_off=True)


def _names_in(words: Sequence[Word]) -> list[str]:
    names = groupby(words, lambda word: word.role is Role.NAME)
    return [written(tokens_in(name)) for is_name, name in names if is_name]


def _parts(words: Sequence[Word]) -> Iterator[list[str]]:
    """The names that follow each noun which is counted or shows a gender."""
    at = 0
    for is_listed, group in groupby(words, lambda word: word.role is Role.NAME or word.key in (",", "and")):
        stretch = list(group)
        lead = words[max(0, at - _WORDS_FROM_ITS_NOUN) : at]
        at += len(stretch)
        nouns = [word.token for word in lead if word.role is Role.NOUN]
        is_counted = any(word.token.is_count for word in lead) and any(is_plural(noun.key) for noun in nouns)
        is_a_part = is_counted or any(noun.stem in GENDER_OF_NOUN for noun in nouns)
        if is_listed and is_a_part and (part := _names_in(stretch)):
            yield part
