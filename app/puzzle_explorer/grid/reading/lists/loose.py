"""Finds runs by their punctuation alone, whatever their words are: "(up, well done, Stand by Me or read more)".

Many such runs are no lists, so the clues must bear one out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin
from puzzle_explorer.grid.reading.lists.naming import name_from_sentence
from puzzle_explorer.grid.reading.lists.pieces import stretches_of
from puzzle_explorer.grid.reading.lists.roles import CHATTER, Role, Word, tokens_in
from puzzle_explorer.language.tokens import written
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, POSSESSIVES, PREPOSITIONS, RELATIVES, word_set

Phrase = Sequence[Word]

_OF_A_CLAUSE = AUXILIARIES | RELATIVES | CHATTER | word_set("each different they he she but not respectively as ;")
_LEADING = ARTICLES | POSSESSIVES | word_set("with by on in at from either")
_WORDS_IN_AN_ITEM, _LEAST_ITEMS, _MOST_PARTS = 6, 3, 40
_LIKE_OPENING, _EACH_WORD_OFF = 2.0, 0.5


def loose_runs_in(words: Phrase, sentence: int) -> Iterator[Candidate]:
    """`sentence` is the number by which the sentence is known."""
    for stretch, set_off in stretches_of(words):
        for parts in _ways_to_part(stretch):
            for run in _runs(parts[:_MOST_PARTS], set_off):
                items = tuple(written(tokens_in(_bare(item))) for item in run)
                start, end = run[0][0].token.start, run[-1][-1].token.end
                if len(set(items)) == len(items) >= _LEAST_ITEMS:
                    name = name_from_sentence(words, start, end, items, "")
                    is_whole = set_off and run[0][0] is stretch[0]
                    yield Candidate(Origin.RUN, name, items, (sentence, end), set_off=is_whole, start=start, loose=True)


def _ways_to_part(words: Phrase) -> Iterator[list[Phrase]]:
    for mark in (",", ";", "/"):
        cuts = [at for at, word in enumerate(words) if word.key == mark]
        if cuts:
            parts = (words[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(words)], strict=True))
            yield [part for part in parts if part]


def _runs(parts: Sequence[Phrase], set_off: bool) -> Iterator[list[Phrase]]:
    """A run starts in the first part, or in one that is too long to be an item."""
    for at, head in enumerate(parts):
        is_whole = _may_be_an_item(head)
        if at and is_whole:
            continue
        for middle, tail in _rests(parts[at + 1 :]):
            if last := _last_item(tail, middle):
                first = head if is_whole and set_off else _first_item(head, [*middle, last])
                yield [first, *middle, last] if first else [*middle, last]


def _rests(parts: Sequence[Phrase]) -> Iterator[tuple[list[Phrase], Phrase]]:
    """Each way for a run to go on: its middle items, and the words that start with its last."""
    middle: list[Phrase] = []
    for at, part in enumerate(parts):
        if [word.key for word in part[:3]] == ["as", "well", "as"]:
            yield from [(middle, part[3:])] if middle and part[3:] else []
            return
        if _is_a_joiner(part[0]):
            yield from [(middle, part[1:])] if middle and part[1:] else []
            return
        joints = [place for place, word in enumerate(part[:-1]) if _is_a_joiner(word) and _may_be_an_item(part[:place])]
        yield from (([*middle, part[:joint]], part[joint + 1 :]) for joint in joints)
        if middle and not joints and (at == len(parts) - 1 or not _may_be_an_item(part)):
            yield middle, part
        if not _may_be_an_item(part):
            return
        middle = [*middle, part]


def _is_a_joiner(word: Word) -> bool:
    return word.token.text in ("and", "or", "plus") or (word.token.text == "&" and word.role is not Role.NAME)


def _may_be_an_item(words: Phrase) -> bool:
    if not 0 < len(words) <= _WORDS_IN_AN_ITEM or words[-1].key == "order":
        return False
    bare = _bare(words)
    if any(first.role is Role.NAME and second.role is Role.VERB for first, second in pairwise(words)):
        return False
    is_a_noun = words[0].key in ARTICLES and bare[0].key in ("can", "will")
    return not any(word.token.text in _OF_A_CLAUSE for word in bare[is_a_noun:])


def _first_item(words: Phrase, others: Sequence[Phrase]) -> Phrase:
    """The end of the words that is most like the other items."""
    opening, length = Counter(map(_opening, others)).most_common(1)[0][0], median(map(len, others))
    if opening == "preposition" and not any(word.key in PREPOSITIONS for word in words):
        length -= 1
    ends = [words[-count:] for count in range(1, len(words) + 1) if _may_be_an_item(words[-count:])]
    ends = [end for end in ends if opening == "preposition" or end[0].key not in PREPOSITIONS]
    if opening == "capital":
        titles = [end for end in ends if _is_a_title(end)]
        return titles[-1] if titles else []

    def likeness(end: Phrase) -> float:
        return _LIKE_OPENING * (_opening(end) == opening) - _EACH_WORD_OFF * abs(len(end) - length)

    return max(ends, key=likeness, default=[])


def _last_item(words: Phrase, others: Sequence[Phrase]) -> Phrase:
    """All the words if they are about as few as the other items have, or else their start."""
    longest = max(map(len, others))
    if _opening(words) == "capital":
        starts = [words[:count] for count in range(1, min(len(words), _WORDS_IN_AN_ITEM) + 1)]
        return [start for start in starts if _is_a_title(start)][-1]
    if _may_be_an_item(words) and len(words) <= longest + 1:
        return words
    item = words[:longest]
    while item[1:] and not item[-1].is_nominal:
        item = item[:-1]
    return item if _may_be_an_item(item) else []


def _opening(words: Phrase) -> str:
    first = words[0].token
    if first.capital:
        return "capital"
    if first.key in ARTICLES | POSSESSIVES:
        return "article"
    if first.key in PREPOSITIONS:
        return "preposition"
    return "number" if first.number is not None else next((end for end in ("ing", "ed") if first.key.endswith(end)), "")


def _is_a_title(words: Phrase) -> bool:
    """As "Gone with the Wind" is."""
    are_small = all(word.token.capital or not (word.token.is_content or word.key in _OF_A_CLAUSE) for word in words)
    return are_small and words[0].token.capital and (words[-1].token.capital or not words[-1].token.is_word)


def _bare(words: Phrase) -> Phrase:
    while words[1:] and words[0].token.text in _LEADING:
        words = words[1:]
    return words
