"""Finds the runs of items inside a sentence: "Ann, Bo and Cy", "one is a cook, one a vet", "Monday to Friday"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from puzzle_explorer.grid.reading.knowledge import UNIT_NOUNS, kinds_of
from puzzle_explorer.grid.reading.layout.items import items_between
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, shape_of
from puzzle_explorer.grid.reading.lists.naming import name_from_sentence
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.times import MONTHS
from puzzle_explorer.language.tokens import written
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, POSSESSIVES, PREPOSITIONS, RELATIVES, word_set

_JOINERS = ("and", "or")
_WALLS = (":", "-", ";", ".")
_ONE_OF_THEM = word_set("one another other second third fourth fifth last")
_INSIDE_AN_ITEM = word_set("of the a 's and percent")
_WORDS_IN_AN_ITEM = 6
_MOST_ITEMS = 20
_RANGE = re.compile(
    r"\b(\w+)(?: \([\w ]+\))?(?: ?[-–] ?| (?:to|through|thru|till|until) (?:[A-Za-z]+ (?=\d))?#?)(\w+)\b"
)


@dataclass
class _Piece:
    """The words between two commas or joiners. `joined` is whether "and" or "or" is before it."""

    words: list[Word]
    joined: bool = False
    after_comma: bool = False


def runs_in(words: Sequence[Word], sentence: int) -> Iterator[Candidate]:
    """Each way to read a run in the sentence, which is known by its number."""
    for stretch, set_off in _stretches(words):
        pieces = _pieces(stretch)
        for items, trimmed in (*_listed(pieces, set_off), *_shared_out(pieces)):
            items, noun = _without_shared_noun(items)
            texts = tuple(_text(item) for item in items)
            if len(set(texts)) == len(texts):
                start, end = items[0][0].token.start, items[-1][-1].token.end
                name = name_from_sentence(words, start, end, texts, noun)
                is_whole = set_off and len(stretch) <= sum(len(piece.words) + 2 for piece in pieces[: len(items)])
                yield Candidate(Origin.RUN, name, texts, (sentence, end), set_off=is_whole, trimmed=trimmed)
    yield from _ranges(words, sentence)


def _ranges(words: Sequence[Word], sentence: int) -> Iterator[Candidate]:
    source = words[0].token.source if words else ""
    for at in (word.token.start for word in words):
        match = _RANGE.match(source, at)
        if match and len(items := items_between(match[1], match[2])) > 2:
            unit = next((word for word in words if word.token.start >= match.end()), words[-1]).token
            noun = unit.text if unit.start >= match.end() and (unit.key in MONTHS or unit.stem in UNIT_NOUNS) else ""
            lead = [word for word in words if word.key != "from"]
            name = name_from_sentence(lead, match.start(), match.end(), items, noun)
            yield Candidate(Origin.RANGE, name, items, (sentence, match.end()))


def _stretches(words: Sequence[Word]) -> Iterator[tuple[list[Word], bool]]:
    """The parts that a run cannot cross, each with whether punctuation sets it off. What is in brackets is one."""
    outer: list[Word] = []
    inner: list[Word] | None = None
    set_off = False
    walls = _WALLS if sum(word.key == ";" for word in words) < 2 or _has_commas(words) else (":", "-", ".")
    for word in words:
        if word.key in ("(", ")"):
            yield inner or [], True
            inner = [] if word.key == "(" else None
        elif inner is not None:
            inner.append(word)
        elif word.key in walls and word.role is not Role.NAME:
            yield outer, set_off
            outer, set_off = [], word.key in (":", "-")
        else:
            outer.append(word)
    yield inner or [], True
    yield outer, set_off


def _has_commas(words: Sequence[Word]) -> bool:
    return sum(word.key == "," for word in words) > 1


def _pieces(words: Sequence[Word]) -> list[_Piece]:
    pieces = [_Piece([])]
    for word in words:
        is_break = word.key in (",", ";", "/", *_JOINERS)
        if not is_break:
            pieces[-1].words.append(word)
            continue
        if pieces[-1].words:
            pieces.append(_Piece([]))
        pieces[-1].joined |= word.key in _JOINERS
        pieces[-1].after_comma |= word.key not in _JOINERS
    return [piece for piece in pieces if piece.words]


def _listed(pieces: Sequence[_Piece], set_off: bool) -> Iterator[tuple[list[list[Word]], bool]]:
    """The runs of plain items, each with whether it leaves out a neighbour that could be one."""
    start = 0
    while start < len(pieces) - 1:
        middle, last = _rest_of_run(pieces[start + 1 :], set_off)
        rest = [*middle, *([last] if last else [])]
        if not rest or not (last or len(middle) > 1):
            start += 1
            continue
        first = _closing_item(pieces[start].words, rest, set_off and start == 0)
        is_opening = start == 0 and not set_off and _is_opening(pieces[0].words)
        if first:
            yield [first, *rest], is_opening
        if len(rest) > 1 + bool(first):
            yield rest, bool(first) and _shape(first) == _shape(rest[0]) and not is_opening
        start += len(rest)


def _rest_of_run(pieces: Sequence[_Piece], set_off: bool) -> tuple[list[list[Word]], list[Word]]:
    """The pieces that are whole items, and the item that the piece after "and" starts with, if there is one."""
    middle: list[list[Word]] = []
    for at, piece in enumerate(pieces[:_MOST_ITEMS]):
        item = _whole_item(piece.words, set_off)
        later = list(takewhile(lambda each: _whole_item(each.words, False), pieces[at + 1 : at + 6]))
        goes_on = item and not piece.after_comma and any(each.joined for each in pieces[at + 1 : at + 2 + len(later)])
        if piece.joined and middle and goes_on and pieces[at + 1].after_comma and _is_lower_case([*middle[-1], *item]):
            middle[-1] = [*middle[-1], *item]  # "fish and chips"
        elif piece.joined:
            return middle, _opening_item(piece.words, middle, set_off)
        elif item:
            middle.append(item)
        else:
            last = _opening_item(piece.words, middle, False) if len(middle) > 1 else []
            return middle, last if last and _shape(last) == _shape(middle[-1]) != "word" else []
    return middle, []


def _bare(words: Sequence[Word]) -> list[Word]:
    """The words without the article, or the "one" of "one silk", that leads them."""
    words = list(words)
    while len(words) > 1 and words[0].role is not Role.NAME and words[0].key in (*ARTICLES, *POSSESSIVES, "either"):
        words = words[1:]
    return words[1:] if len(words) > 1 and words[0].key == "one" and words[1].token.stem not in UNIT_NOUNS else words


def _whole_item(words: Sequence[Word], set_off: bool) -> list[Word]:
    """The piece as an item, or nothing. Between brackets and dashes, nearly anything short is one."""
    item = _bare(words)
    if len(item) > 1 and item[0].key in PREPOSITIONS and item[0].role is Role.OTHER:
        is_aside = item[-1].key in ("order", "course", "particular", "fact", "turn", "all")
        return [] if is_aside or not set_off else _whole_item(item[1:], set_off)
    if len(item) == 1:
        return item if item[0].role is not Role.OTHER and item[0].key not in AUXILIARIES - {"will", "may"} else []
    if len(item) > _WORDS_IN_AN_ITEM or any(
        word.key in AUXILIARIES | RELATIVES and not word.is_nominal for word in item
    ):
        return []
    if set_off and item[0].role is not Role.OTHER and item[0].role is not Role.NAME:
        return item
    if any(first.role is Role.NOUN and second.role is Role.NAME for first, second in pairwise(item)):
        return []
    inside = all(word.is_nominal or word.key in _INSIDE_AN_ITEM for word in item[1:-1])
    opens = (
        item[0].is_nominal
        or (item[0].key.endswith(("ing", "ed")) and item[1].role is Role.NOUN)
        or item[0].key == "new"
    )
    return item if inside and opens and (item[-1].is_nominal or item[-1].key in ("percent", "'s")) else []


def _opening_item(words: Sequence[Word], others: Sequence[Sequence[Word]], set_off: bool) -> list[Word]:
    """The item that a piece starts with, cut to look like the others."""
    words = _bare(words)
    if words[0].key in PREPOSITIONS and not words[0].is_nominal and others:
        words = _bare(words[1:]) if words[1:] and words[1].role is not Role.NOUN else []
    whole = _whole_item(words, set_off) if words else []
    if others and all(word.role is Role.NAME for other in others for word in other):
        return _names(words) or whole
    if whole or not words:
        return whole
    if words[0].role is Role.NAME:
        return _names(words)
    item = list(takewhile(lambda word: word.is_nominal, words))
    return item or (words[:1] if others and kinds_of([words[0].token]) else [])


def _closing_item(words: Sequence[Word], others: Sequence[Sequence[Word]], set_off: bool) -> list[Word]:
    """The item that a piece ends with, cut to look like the others."""
    shapes = {_shape(other) for other in others}
    if shapes <= {"name", "letter"} and words[-1].role is Role.NAME:
        return _names(words[::-1])[::-1]
    if set_off and shapes != {"number"} and (whole := _whole_item(words, set_off)):
        return whole
    item = list(takewhile(lambda word: word.is_nominal or word.key == "percent", reversed(words)))[::-1]
    if shapes == {"number"}:
        numbers = [at for at, word in enumerate(item) if word.token.number is not None]
        lead = next(at for at, word in enumerate(others[0]) if word.token.number is not None)
        return item[max(0, numbers[-1] - lead) :] if numbers else []
    while len(item) > 1 and (item[0].role is not item[-1].role or _is_heading_of(item, others)):
        item = item[1:]
    return item or (list(words[-1:]) if len(others) > 1 and words[-1].key.endswith("ing") else [])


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


def _shared_out(pieces: Sequence[_Piece]) -> Iterator[tuple[list[list[Word]], bool]]:
    """The items of "one made a kite, one a mask and the third a puppet"."""
    items: list[list[Word]] = []
    for piece in pieces:
        keys = [word.key for word in piece.words]
        opens = "one" in keys[:-1] if not items else bool(_ONE_OF_THEM & set(keys[:2])) and len(keys) > 1
        item = list(takewhile(lambda word: word.is_nominal and word.key not in _ONE_OF_THEM, reversed(piece.words)))[
            ::-1
        ]
        if opens and (item or piece.words[-1].role is Role.VERB):
            items.append(item or piece.words[-1:])
    if len(items) > 2:
        yield items, False


def _without_shared_noun(items: list[list[Word]]) -> tuple[list[list[Word]], str]:
    """The items without a noun that only the last has but all share, and that noun: "red and white vests"."""
    *others, last = items
    longest = max(map(len, others))
    if len(last) <= longest or kinds_of(tokens_in(last)) or last[-1].role is Role.NAME:
        return items, ""
    alike = set.intersection(*(set(kinds_of(tokens_in(item))) for item in (others[-1], last[:longest])))
    is_counted = all(_shape(item) == "number" for item in items)
    if (
        is_counted
        or alike
        or _shape(last) != "word"
        or (len(others) > 1 and is_plural(last[-1].key) and not is_plural(others[0][-1].key))
    ):
        length = len(others[-1]) if is_counted else longest
        return [*others, last[:length]], written(tokens_in(last[length:]))
    return items, ""


def _shape(item: Sequence[Word]) -> str:
    return shape_of(tokens_in(item))


def _text(item: Sequence[Word]) -> str:
    return written(tokens_in(item)).removesuffix("'s").removesuffix("’s")


def _is_lower_case(item: Sequence[Word]) -> bool:
    return not any(word.token.capital for word in item)


def _is_opening(words: Sequence[Word]) -> bool:
    """Whether the words only say when or where: "Last Friday, Ann, Bo and Cy …"."""
    is_phrase = words[0].key in PREPOSITIONS or words[0].key in ("last", "one", "every", "each", "this", "next")
    return is_phrase and len(words) > 1 and not any(word.role is Role.VERB or word.token.is_count for word in words[1:])
