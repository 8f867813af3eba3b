"""Finds the runs of items inside a sentence: "Ann, Bo and Cy", "one is a cook, one a vet", "Monday to Friday"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile, zip_longest
from typing import NamedTuple

from puzzle_explorer.grid.reading.knowledge import UNIT_NOUNS, kinds_of
from puzzle_explorer.grid.reading.layout.items import items_between
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, shape_of
from puzzle_explorer.grid.reading.lists.naming import name_from_sentence
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.times import MONTHS
from puzzle_explorer.language.tokens import Token, written
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, POSSESSIVES, PREPOSITIONS, RELATIVES, stem, word_set

_JOINERS = ("and", "or")
_WALLS = word_set(": - ; . namely viz")
_NEW_PHRASES = ((Role.NOUN, Role.NAME), (Role.VERB, Role.NUMBER))
_ONE_OF_THEM = word_set("one another other second third fourth fifth last")
_INSIDE_AN_ITEM = word_set("of the a 's and percent")
_PREPOSITIONS = PREPOSITIONS | word_set("behind beside inside")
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


class _Run(NamedTuple):
    """It is `trimmed` if it is cut in the less likely of two ways."""

    items: list[list[Word]]
    trimmed: bool = False


def runs_in(words: Sequence[Word], sentence: int) -> Iterator[Candidate]:
    """Each way to read a run in the sentence, which is known by its number."""
    stretches = list(_stretches(words, _WALLS))
    if sum(word.key == ";" for word in words) > 1:
        stretches += [each for each in _stretches(words, _WALLS - {";"}) if each not in stretches]
    for stretch, set_off in stretches:
        pieces = _pieces(stretch)
        for items, trimmed in (*_listed(pieces, set_off), *_shared_out(pieces)):
            items, noun = _without_shared_noun(items)
            texts = tuple(_text(item) for item in items)
            if noun and stem(noun.split()[0]) in UNIT_NOUNS and "old" not in noun and _shape(items[0]) == "number":
                texts = tuple(f"{text} {noun.split()[0]}" for text in texts)
            if len(set(texts)) == len(texts):
                start, end = items[0][0].token.start, items[-1][-1].token.end
                name = name_from_sentence(words, start, end, texts, noun)
                is_whole = set_off and len(stretch) <= sum(len(piece.words) + 2 for piece in pieces[: len(items)])
                yield Candidate(Origin.RUN, name, texts, (sentence, end), set_off=is_whole, trimmed=trimmed)
    yield from _ranges(words, sentence)


def _ranges(words: Sequence[Word], sentence: int) -> Iterator[Candidate]:
    source = words[0].token.source if words else ""
    for first, link, last in zip(words, words[1:], words[2:], strict=False):
        if link.key in ("to", "through", "until", "till", "-") and (hours := _hours_between(first.token, last.token)):
            yield Candidate(Origin.RANGE, "Time", hours, (sentence, last.token.end))
    for at in (word.token.start for word in words):
        match = _RANGE.match(source, at)
        if match and len(items := items_between(match[1], match[2])) > 2:
            unit = next((word for word in words if word.token.start >= match.end()), words[-1]).token
            noun = unit.text if unit.start >= match.end() and (unit.key in MONTHS or unit.stem in UNIT_NOUNS) else ""
            lead = [word for word in words if word.key != "from"]
            name = name_from_sentence(lead, match.start(), match.end(), items, noun)
            yield Candidate(Origin.RANGE, name, items, (sentence, match.end()))


def _stretches(words: Sequence[Word], walls: frozenset[str]) -> Iterator[tuple[list[Word], bool]]:
    """The parts that a run cannot cross, each with whether punctuation sets it off. What is in brackets is one."""
    outer: list[Word] = []
    inner: list[Word] | None = None
    set_off = False
    for word, following in zip_longest(words, words[1:]):
        if word.key == "." and following and (following.key in (",", ")") or following.role is Role.NUMBER):
            continue  # It ends an abbreviation.
        if word.key in ("(", ")"):
            yield inner or [], True
            inner = [] if word.key == "(" else None
        elif inner is not None:
            inner.append(word)
        elif word.key in walls and word.role is not Role.NAME:
            yield outer, set_off
            outer, set_off = [], word.key != ";" and (word.key != "." or len(outer) < 2)
        else:
            outer.append(word)
    yield inner or [], True
    yield outer, set_off


def _pieces(words: Sequence[Word]) -> list[_Piece]:
    pieces = [_Piece([])]
    for word in words:
        if word.key not in (",", ";", "/", *_JOINERS) or word.role is Role.NAME:
            pieces[-1].words.append(word)
            continue
        if pieces[-1].words:
            pieces.append(_Piece([]))
        pieces[-1].joined |= word.key in _JOINERS
    pieces = [piece for piece in pieces if piece.words]
    _drop_prepositions(pieces)
    return pieces


def _drop_prepositions(pieces: Sequence[_Piece]) -> None:
    """Take the preposition off each item of "in Cairo, in Oslo and near Lima"."""
    are_led = [_is_led_by_preposition(piece.words) for piece in pieces]
    for at, piece in enumerate(pieces):
        if are_led[at] and (any(are_led[at + 1 : at + 2]) or (at and are_led[at - 1] and piece.joined)):
            piece.words = piece.words[1:]


def _is_led_by_preposition(words: Sequence[Word]) -> bool:
    is_aside = words[-1].key in ("order", "course", "particular", "fact", "turn", "all")
    return len(words) > 1 and words[0].key in _PREPOSITIONS and words[0].role is Role.OTHER and not is_aside


def _listed(pieces: Sequence[_Piece], set_off: bool) -> Iterator[_Run]:
    """The runs of plain items."""
    start = 0
    while start < len(pieces) - 1:
        ways = list(_rests_of_run(pieces[start + 1 :], set_off))
        is_opening = start == 0 and not set_off and _is_opening(pieces[0].words)
        for rest in ways:
            first = _closing_item(pieces[start].words, rest, set_off and start == 0)
            if first:
                is_odd = _shape(first) != _shape(rest[0]) and len({_shape(item) for item in rest}) == 1 < len(rest)
                yield _Run([first, *rest], trimmed=is_opening or (is_odd and not set_off) or rest is not ways[0])
            if len(rest) > 1 + bool(first):
                yield _Run(rest, trimmed=bool(first) and _shape(first) == _shape(rest[0]) and not is_opening)
        start += len(ways[0]) if ways else 1


def _rests_of_run(pieces: Sequence[_Piece], set_off: bool) -> Iterator[list[list[Word]]]:
    """The items of a run after its first. It ends after an "and", unless that is the one of "fish and chips"."""
    items: list[list[Word]] = []
    for piece in pieces[:_MOST_ITEMS]:
        whole = _whole_item(piece.words, set_off)
        if piece.joined:
            if last := _opening_item(piece.words, items, set_off):
                yield [*items, last]
            if not (items and whole and _can_be_one_item([*items[-1], *whole])):
                return
            items[-1] = [*items[-1], *whole]
        elif whole:
            items.append(whole)
        else:
            last = _opening_item(piece.words, items, False) if len(items) > 1 else []
            items += [last] if last and _shape(last) == _shape(items[-1]) != "word" else []
            break
    if len(items) > 1 and not any(piece.joined for piece in pieces[: len(items)]):
        yield items


def _bare(words: Sequence[Word]) -> list[Word]:
    """The words without the article, or the "one" of "one silk", that leads them."""
    words = list(words)
    while len(words) > 1 and words[0].role is not Role.NAME and words[0].key in (*ARTICLES, *POSSESSIVES, "either"):
        words = words[1:]
    return words[1:] if len(words) > 1 and words[0].key == "one" and words[1].token.stem not in UNIT_NOUNS else words


def _whole_item(words: Sequence[Word], set_off: bool) -> list[Word]:
    """The piece as an item, or nothing. Between brackets and dashes, nearly anything short is one."""
    item = _bare(words)
    if len(item) == 1:
        return item if item[0].role is not Role.OTHER and item[0].key not in AUXILIARIES - {"will", "may"} else []
    if len(item) > _WORDS_IN_AN_ITEM or any(
        word.key in AUXILIARIES | RELATIVES and not word.is_nominal for word in item
    ):
        return []
    is_verb_phrase = item[0].role is Role.VERB and item[1].role is Role.NUMBER
    if set_off and item[0].role not in (Role.OTHER, Role.NAME) and not is_verb_phrase:
        return item
    if any((first.role, second.role) in _NEW_PHRASES for first, second in pairwise(item)):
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
        return (set_off and words[0].role is Role.NAME and _whole_item(words, set_off)) or _names(words[::-1])[::-1]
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


def _shared_out(pieces: Sequence[_Piece]) -> Iterator[_Run]:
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
        yield _Run(items)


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


def _can_be_one_item(words: Sequence[Word]) -> bool:
    return not any(word.token.capital or word.role is Role.NUMBER for word in words) and "," not in written(
        tokens_in(words)
    )


def _is_opening(words: Sequence[Word]) -> bool:
    """Whether the words only say when or where: "Last Friday, Ann, Bo and Cy …"."""
    is_phrase = words[0].key in PREPOSITIONS or words[0].key in ("last", "one", "every", "each", "this", "next")
    return (
        is_phrase
        and 1 < len(words) <= 4
        and not any(word.role is Role.VERB or word.token.is_count for word in words[1:])
    )


def _hours_between(first: Token, last: Token) -> tuple[str, ...]:
    """The full hours from one time to another."""
    if (
        not (first.time and last.time)
        or first.number is None
        or last.number is None
        or first.number % 60
        or last.number % 60
    ):
        return ()
    hours = range(int(first.number) // 60, int(last.number) // 60 + 1)
    return tuple(f"{(hour - 1) % 12 + 1} {'am' if hour < 12 else 'pm'}" for hour in hours)
