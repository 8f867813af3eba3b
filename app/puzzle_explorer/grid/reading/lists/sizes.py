"""Finds where a story says how many rows there are."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzle_explorer.grid.puzzle import MAX_ITEMS
from puzzle_explorer.grid.reading.knowledge import GENDER_OF_NOUN, PLACE_NOUNS, ROW_NOUNS, UNIT_NOUNS
from puzzle_explorer.grid.reading.lists.roles import Role, Word
from puzzle_explorer.language.dictionary import is_plural

_WORDS_TO_ITS_NOUN = 4


def sizes_in(words: Sequence[Word]) -> list[int]:
    """The sizes that a sentence states. "Two men and three women" are five, but four and four may be couples."""
    pairs = pairwise(word.token for word in words)
    parts = [int(count.number or 0) for count, noun in pairs if count.is_count and noun.stem in GENDER_OF_NOUN]
    if len(parts) == 2 and (parts[0] != parts[1] or parts[0] == 2) and sum(parts) <= MAX_ITEMS:
        return [sum(parts)]
    return list(_counts_in(words))


def _counts_in(words: Sequence[Word]) -> Iterator[int]:
    """The numbers that count rows: "four friends", "a six-member band", and 4 for "Jack and three other workers"."""
    for at, word in enumerate(words[:-1]):
        number, before = word.token.number, " ".join(each.key for each in words[max(0, at - 2) : at])
        if not number or not word.token.is_count or number not in range(2, MAX_ITEMS + 1) or before.endswith("no"):
            continue
        following = words[at + 1 : at + 1 + _WORDS_TO_ITS_NOUN]
        is_with_one = at > 1 and words[at - 1].key == "and" and _stands_alone(words[: at - 1]) and _are_rows(following)
        if (
            is_with_one
            or following[0].key in ("other", "others")
            or before in ("and her", "and his", "he and", "she and")
        ):
            yield int(number) + 1
        elif _are_rows(following):
            yield int(number)


def _stands_alone(lead: Sequence[Word]) -> bool:
    """Whether the words end in a name that is not the last of several: "Russ and four friends"."""
    return lead[-1].role is Role.NAME and not any(
        word.key in ("and", "named") or word.token.is_count for word in lead[-6:]
    )


def _are_rows(counted: Sequence[Word]) -> bool:
    if counted[0].token.stem in UNIT_NOUNS - {"day"} or counted[0].key in (",", "and", "or", "to"):
        return False
    nouns = [word.token for word in counted if word.role is Role.NOUN]
    is_only_noun = counted[0].role is Role.NOUN and len(nouns) == 1  # "nine reindeer"
    return is_only_noun or any(is_plural(noun.key) or noun.stem in ROW_NOUNS | PLACE_NOUNS for noun in nouns)
