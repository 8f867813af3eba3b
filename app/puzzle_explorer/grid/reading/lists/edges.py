"""Where the items of a run start and end. The first and the last are cut to look like those between them."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from puzzle_explorer.grid.reading.knowledge import UNIT_NOUNS, kinds_of
from puzzle_explorer.grid.reading.lists.candidate import shape_of
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in
from puzzle_explorer.language.dictionary import is_known, is_plural
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.tokens import written
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, POSSESSIVES, RELATIVES, word_set

_NEW_PHRASES = ((Role.NOUN, Role.NAME), (Role.VERB, Role.NUMBER))
_INSIDE_AN_ITEM = word_set("of the a 's and percent")
_WORDS_IN_AN_ITEM = 6


def whole_item(words: Sequence[Word], set_off: bool) -> list[Word]:
    """The piece as an item, or nothing. Between brackets and dashes, nearly anything short is one."""
    item = _bare(words)
    if len(item) == 1:
        return item if item[0].role is not Role.OTHER and item[0].key not in AUXILIARIES - {"will", "may"} else []
    is_clause = any(word.key in AUXILIARIES | RELATIVES and not word.is_nominal for word in item)
    if is_clause or _has_heading(item) or len(item) > _WORDS_IN_AN_ITEM:
        return []
    is_verb_phrase = item[0].role is Role.VERB and item[1].role is Role.NUMBER
    opens_plainly = item[0].role not in (Role.OTHER, Role.NAME) or (words[0].key in ARTICLES and len(item) == 2)
    if set_off and opens_plainly and not is_verb_phrase:
        return item
    if any((first.role, second.role) in _NEW_PHRASES for first, second in pairwise(item)):
        return []
    return item if _is_a_noun_phrase(item) else []


def _is_a_noun_phrase(words: Sequence[Word]) -> bool:
    first, *inside, last = words
    is_described = first.key == "new" or (first.key.endswith(("ing", "ed")) and words[1].role is Role.NOUN)
    is_unbroken = all(word.is_nominal or word.key in _INSIDE_AN_ITEM for word in inside)
    return (first.is_nominal or is_described) and is_unbroken and (last.is_nominal or last.key in ("percent", "'s"))


def opening_item(words: Sequence[Word], others: Sequence[Sequence[Word]], set_off: bool) -> list[Word]:
    """The item that a piece starts with, cut to look like the others."""
    words = _bare(words)
    whole = whole_item(words, set_off) if words else []
    if others and all(word.role is Role.NAME for other in others for word in other):
        return _names(words) or whole
    if _are_first_names(others):
        return list(words[:1])
    if whole or not words:
        return whole
    if words[0].role is Role.NAME:
        return _names(words)
    item = list(takewhile(lambda word: word.is_nominal, words))
    return item or (words[:1] if others and kinds_of([words[0].token]) else [])


def closing_item(words: Sequence[Word], others: Sequence[Sequence[Word]], set_off: bool) -> list[Word]:
    """The item that a piece ends with, cut to look like the others."""
    shapes = {shape(other) for other in others}
    words = words[:-1] if words[1:] and words[-1].key == "'s" else words
    if shapes <= {"name", "letter"} and words[-1].role is Role.NAME:
        return _closing_name(words, others, set_off)
    if words[-1].token.source[words[-1].token.end :].startswith("/") and all(len(other) == 1 for other in others):
        return list(words[-1:])
    if _are_first_names(others):
        return list(words[-1:]) if words[-1].token.is_content else []
    if set_off and shapes != {"number"} and (whole := whole_item(words, set_off)):
        return whole
    item = list(takewhile(lambda word: word.is_nominal or word.key == "percent", reversed(words)))[::-1]
    if shapes == {"number"}:
        return _closing_figure(item, others[0])
    return _closing_noun(item, others) or (
        list(words[-1:]) if len(others) > 1 and words[-1].key.endswith("ing") else []
    )


def _closing_name(words: Sequence[Word], others: Sequence[Sequence[Word]], set_off: bool) -> list[Word]:
    if _has_epithet(words) and all(map(_has_epithet, others)):
        return [*_names(words[-3::-1])[::-1], *words[-2:]]
    whole = whole_item(words, set_off) if set_off and words[0].role is Role.NAME else []
    return whole or _names(words[::-1])[::-1]


def _closing_figure(phrase: list[Word], other: Sequence[Word]) -> list[Word]:
    """The last number, with as many words before it as the other item has."""
    numbers = [at for at, word in enumerate(phrase) if word.token.number is not None]
    lead = next(at for at, word in enumerate(other) if word.token.number is not None)
    return phrase[max(0, numbers[-1] - lead) :] if numbers else []


def _closing_noun(phrase: list[Word], others: Sequence[Sequence[Word]]) -> list[Word]:
    """The phrase without the words that only lead up to the item."""
    if len(phrase) > 2 and phrase[0].token.is_count and is_plural(phrase[1].key):
        return phrase[2:]
    while len(phrase) > 1 and (phrase[0].role is not phrase[-1].role or _is_heading_of(phrase, others)):
        phrase = phrase[1:]
    return phrase


def without_shared_noun(items: list[list[Word]]) -> tuple[list[list[Word]], str]:
    """The items without a noun that only the last has but all share, and that noun: "red and white vests"."""
    *others, last = items
    length = max(map(len, others))
    is_plural_alone = len(others) > 1 and is_plural(last[-1].key) and not is_plural(others[0][-1].key)
    is_alike = set(kinds_of(tokens_in(others[-1]))) & set(kinds_of(tokens_in(last[:length])))
    if len(last) <= length or (kinds_of(tokens_in(last)) and not (is_plural_alone and is_alike)):
        return items, ""
    is_counted = all(shape(item) == "number" for item in items)
    while not is_counted and "-" in written(tokens_in(last[length - 1 : length + 1])):
        length += 1  # "extra-large pizzas"
        if length >= len(last):
            return items, ""
    if is_counted or (last[-1].role is not Role.NAME and (is_alike or is_plural_alone or shape(last) != "word")):
        return [*others, last[:length]], written(tokens_in(last[length:]))
    return items, ""


def shape(item: Sequence[Word]) -> str:
    return shape_of(tokens_in(item))


def _bare(words: Sequence[Word]) -> list[Word]:
    """The words without the article, or the "one" of "one silk", that leads them."""
    words = list(words)
    while (
        len(words) > 1
        and words[0].role is not Role.NAME
        and words[0].key in (*ARTICLES, *POSSESSIVES, "either", "some", "using")
    ):
        words = words[1:]
    return words[1:] if len(words) > 1 and words[0].key == "one" and words[1].token.stem not in UNIT_NOUNS else words


def _has_epithet(words: Sequence[Word]) -> bool:
    """As "Aldo the Bold" has."""
    return len(words) > 2 and words[-2].key == "the" and words[-3].role is words[-1].role is Role.NAME


def _is_heading_of(item: Sequence[Word], others: Sequence[Sequence[Word]]) -> bool:
    """Whether the first word says what the items are: "the colours red, blue and green"."""
    return is_plural(item[0].key) and all(len(other) < len(item) for other in others)


def _names(words: Sequence[Word]) -> list[Word]:
    """The name that the words start with. It may have small words inside it: "Star of Hope"."""
    length = 0
    for at, word in enumerate(words):
        if word.role is Role.NAME:
            length = at + 1
        elif word.key not in ("of", "'s", "de", "van") or at > length or not length:
            break
    return list(words[:length])


def _are_first_names(items: Sequence[Sequence[Word]]) -> bool:
    """Whether they are mostly names typed without capitals, and so one word each."""
    if not all(len(item) == 1 and not item[0].token.capital for item in items):
        return False
    return 2 * sum(is_first_name(item[0].key) and not is_known(item[0].key) for item in items) >= len(items) > 0


def _has_heading(item: Sequence[Word]) -> bool:
    """As "the women Carla" and "three stages main" have."""
    plurals = [at for at, word in enumerate(item[:-1]) if word.role is Role.NOUN and is_plural(word.key)]
    is_counted = item[0].token.is_count and item[0].token.is_word and item[-1].role is Role.NOUN
    return bool(plurals) and (is_counted or item[plurals[0] + 1].role is Role.NAME)
