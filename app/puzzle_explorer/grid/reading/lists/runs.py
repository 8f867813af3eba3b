"""Finds the runs of items inside a sentence: "Ann, Bo and Cy", "one is a cook, one a vet and one a judge"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from puzzle_explorer.grid.reading.knowledge import HEADINGS, PLACE_NOUNS, UNIT_NOUNS, kinds_of
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin
from puzzle_explorer.grid.reading.lists.edges import closing_item, opening_item, shape, whole_item, without_shared_noun
from puzzle_explorer.grid.reading.lists.naming import name_from_sentence
from puzzle_explorer.grid.reading.lists.pieces import Piece, pieces_of, stretches_of
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in
from puzzle_explorer.grid.reading.lists.spaced import spaced_runs
from puzzle_explorer.language.dictionary import can_be
from puzzle_explorer.language.tokens import written
from puzzle_explorer.language.words import PREPOSITIONS, stem, word_set

_OPENS_A_CLAUSE = word_set("each everyone ones")
_ONE_OF_THEM = word_set("one ones another other second third fourth fifth last")
_OPENING = PREPOSITIONS | word_set("last one every each this next")
_WORDS_IN_AN_OPENING = 4
_WORDS_IN_A_DEED = 4
_MOST_ITEMS = 20


class _Run(NamedTuple):
    """It is `trimmed` if it is cut in the less likely of two ways."""

    items: list[list[Word]]
    trimmed: bool = False


class _Place(NamedTuple):
    """Where a run starts: in words that are `set_off`, right after the mark that does so, or in a mere opening."""

    set_off: bool
    is_after_a_mark: bool
    is_opening: bool


def runs_in(words: Sequence[Word], sentence: int) -> Iterator[Candidate]:
    """Each way to read a run in the sentence, which is known by its number."""
    for stretch, set_off in stretches_of(words):
        pieces = pieces_of(stretch)
        for run in (
            *map(_Run, spaced_runs(stretch, set_off)),
            *_with_parted(_listed(pieces, set_off)),
            *_shared_out(pieces),
            *_deeds(stretch),
        ):
            if len(run.items) < 2:
                continue
            items, noun = without_shared_noun(run.items)
            texts = _with_half_of_day(_with_unit(tuple(map(_text, items)), noun))
            start, end = items[0][0].token.start, items[-1][-1].token.end
            is_whole = set_off and len(pieces) <= len(items) + 1
            if len(set(texts)) == len(texts):
                name = name_from_sentence(words, start, end, texts, noun)
                yield Candidate(
                    Origin.RUN, name, texts, (sentence, end), set_off=is_whole, trimmed=run.trimmed, start=start
                )


def _listed(pieces: Sequence[Piece], set_off: bool) -> Iterator[_Run]:
    """The runs of plain items."""
    start = 0
    while start < len(pieces) - 1:
        ways = list(_rests_of_run(pieces[start + 1 :], set_off))
        is_opening = not set_off and ((start == 0 and _is_opening(pieces[0].words)) or _announces(pieces[start].words))
        for rest in ways:
            place = _Place(set_off, set_off and start == 0, is_opening)
            yield from _with_and_without(pieces[start], rest, place, _has_joined_items(rest, ways[0]))
        start += len(ways[0]) if ways else 1


def _with_and_without(piece: Piece, rest: list[list[Word]], place: _Place, is_joined: bool) -> Iterator[_Run]:
    """The run with the item that ends the piece before its `rest`, and without it."""
    first = closing_item(piece.words, rest, place.is_after_a_mark)
    is_like_the_rest = bool(first) and shape(first) == shape(rest[0])
    if first:
        is_odd = not is_like_the_rest and len({shape(item) for item in rest}) == 1 < len(rest)
        yield _Run([first, *rest], trimmed=place.is_opening or (is_odd and not place.set_off) or is_joined)
    is_first_sure = is_like_the_rest and place.is_after_a_mark and len(piece.words) <= len(first) + 1
    if len(rest) + any(map(_are_several, rest)) > 1 + bool(first) and not is_first_sure:
        yield _Run(rest, trimmed=is_like_the_rest and not place.is_opening)


def _with_parted(runs: Iterable[_Run]) -> Iterator[_Run]:
    """The runs, and also each as if a comma were missing between two things of a kind: "milk juice or water"."""
    for run in runs:
        yield run
        parted = [part for item in run.items for part in ([[word] for word in item] if _are_several(item) else [item])]
        if len(parted) > len(run.items):
            yield _Run(parted, run.trimmed)


def _are_several(item: Sequence[Word]) -> bool:
    kinds = [set(kinds_of([word.token])) for word in item]
    return len(item) > 1 and not kinds_of(tokens_in(item)) and bool(set.intersection(*kinds))


def _rests_of_run(pieces: Sequence[Piece], set_off: bool) -> Iterator[list[list[Word]]]:
    """The items of a run after its first. It ends after an "and", unless that is the one of "fish and chips"."""
    items: list[list[Word]] = []
    for piece in pieces[:_MOST_ITEMS]:
        whole = whole_item(piece.words, set_off)
        if piece.joined:
            last = [] if piece.words[0].key in _OPENS_A_CLAUSE else opening_item(piece.words, items, set_off)
            if last:
                yield [*items, last]
            is_a_clause = not last or any(word.key in ("are", "were") for word in piece.words[1:3])
            if len(items) > 1 and not whole and is_a_clause:
                yield items  # "…, trash, dusting and days are …"
            if not (items and whole and _can_be_one_item([*items[-1], *whole])):
                return
            items[-1] = [*items[-1], *whole]
        elif whole:
            items.append(whole)
        else:
            last = opening_item(piece.words, items, False) if len(items) > 1 else []
            items += [last] if last and shape(last) == shape(items[-1]) != "word" else []
            break
    if len(items) > 1 and not any(piece.joined for piece in pieces[: len(items)]):
        yield items


def _text(item: Sequence[Word]) -> str:
    """Without the "'s" of an owner or the "one" of "the red one"."""
    if len(item) == 2 and item[1].token.text == "one" and item[0].token.stem not in HEADINGS | PLACE_NOUNS:
        item = item[:1]
    return written(tokens_in(item)).removesuffix("'s").removesuffix("’s")


def _shared_out(pieces: Sequence[Piece]) -> Iterator[_Run]:
    """The items of "one made a kite, one a mask and the third a puppet"."""
    items: list[list[Word]] = []
    for piece in _cut_before_ones(pieces):
        keys = [word.key for word in piece.words]
        opens = (
            bool(_ONE_OF_THEM & set(keys[:2])) and len(keys) > 1 if items else bool({"one", "ones"} & set(keys[:-1]))
        )
        backwards = takewhile(lambda word: word.is_nominal and word.key not in _ONE_OF_THEM, reversed(piece.words))
        item = list(backwards)[::-1]
        if opens and keys[1:2] not in (["each"], ["per"], ["at"]) and (item or piece.words[-1].role is Role.VERB):
            items.append(item or piece.words[-1:])
    if len(items) > 2:
        yield _Run(items)


def _deeds(words: Sequence[Word]) -> Iterator[_Run]:
    """The items of "to jog, to learn Spanish and to save money"."""
    starts = [at + 1 for at, word in enumerate(words[:-1]) if word.key == "to"]
    items = [list(takewhile(lambda word: word.key not in (",", "and", "or", "to"), words[at:])) for at in starts]
    are_deeds = all(0 < len(item) <= _WORDS_IN_A_DEED and can_be(item[0].token.text, "verb") for item in items)
    if len(items) > 2 and are_deeds and all(words[at - 2].key in (",", "and", "or") for at in starts[1:]):
        yield _Run(items)


def _with_unit(items: tuple[str, ...], noun: str) -> tuple[str, ...]:
    """Each of "5, 10 and 15 pounds" with the unit. Ages go without."""
    unit = noun.partition(" ")[0]
    is_unit = unit and stem(unit) in UNIT_NOUNS and "old" not in noun and items[0][0].isdigit()
    return tuple(f"{item} {unit}" for item in items) if is_unit else items


def _with_half_of_day(items: tuple[str, ...]) -> tuple[str, ...]:
    """Each of "5, 6 and 7 pm" with the "pm". Hours that pass noon or midnight are left as they are."""
    *earlier, last = items
    time = re.fullmatch(r"(\d+)( ?[ap]\.?m\.?)", last, re.IGNORECASE)
    if time and all(item.isdecimal() and int(item) < int(time[1]) < 12 for item in earlier):
        return (*(item + time[2] for item in earlier), last)
    return items


def _can_be_one_item(words: Sequence[Word]) -> bool:
    is_plain = not any(word.token.capital or word.role is Role.NUMBER for word in words)
    return is_plain and "," not in written(tokens_in(words))


def _is_opening(words: Sequence[Word]) -> bool:
    """Whether the words only say when or where: "Last Friday, Ann, Bo and Cy …"."""
    says_more = any(word.role is Role.VERB or word.token.is_count for word in words[1:])
    return words[0].key in _OPENING and 1 < len(words) <= _WORDS_IN_AN_OPENING and not says_more


def _has_joined_items(items: Sequence[Sequence[Word]], plain: Sequence[Sequence[Word]]) -> bool:
    return any(item not in plain for item in items)


def _cut_before_ones(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """The pieces, as if "one is punk one folk" had its comma."""
    for piece in pieces:
        ones = [at for at, word in enumerate(piece.words) if word.key == "one"]
        starts = [0, *(at for at in ones[1:] if piece.words[at - 1].role is Role.NOUN), len(piece.words)]
        yield from (Piece(piece.words[start:end]) for start, end in pairwise(starts))


def _announces(words: Sequence[Word]) -> bool:
    """Whether the words end in what the run is of: "each has a favourite spot, the sink, …"."""
    noun = words[-1].token
    is_general = noun.stem in HEADINGS | PLACE_NOUNS and not noun.capital
    return is_general and any(word.key in ("each", "different") for word in words)
