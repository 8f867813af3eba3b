"""Cuts a sentence at the marks that end a run, and then at the commas and joiners between its items."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from puzzle_explorer.grid.reading.lists.roles import Role, Word
from puzzle_explorer.language.words import PREPOSITIONS, word_set

_JOINERS = ("and", "or")
_WALLS = word_set(": - ; . namely viz")
_PREPOSITIONS = PREPOSITIONS | word_set("behind beside inside")


@dataclass
class Piece:
    """The words between two commas or joiners. `joined` is whether "and" or "or" is before it."""

    words: list[Word]
    joined: bool = False


def stretches_of(words: Sequence[Word]) -> list[tuple[list[Word], bool]]:
    """The parts that a run cannot cross, each with whether punctuation sets it off. Semicolons may be either."""
    stretches = list(_between(words, _WALLS))
    if sum(word.key == ";" for word in words) > 1:
        stretches += [each for each in _between(words, _WALLS - {";"}) if each not in stretches]
    return stretches + [(part, True) for stretch, _ in stretches for part in _slashed_parts(stretch)]


def _slashed_parts(words: Sequence[Word]) -> Iterator[list[Word]]:
    """The parts between commas that are a run with slashes: "in one row, window / middle / aisle"."""
    parts = [list(part) for is_comma, part in groupby(words, lambda word: word.key == ",") if not is_comma]
    for part in parts[1:]:
        if sum(word.key == "/" for word in part) > 1 and part[1].key == "/":
            yield part


def _between(words: Sequence[Word], walls: frozenset[str]) -> Iterator[tuple[list[Word], bool]]:
    """What is in brackets is a stretch of its own, and the words around it another."""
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
            closes = word.key == ";" or (word.key == "-" and set_off) or (word.key == "." and len(outer) > 1)
            outer, set_off = [], not closes
        else:
            outer.append(word)
    yield inner or [], True
    yield outer, set_off


def pieces_of(words: Sequence[Word]) -> list[Piece]:
    pieces = [Piece([])]
    for word in words:
        if word.key not in (",", ";", "/", *_JOINERS) or word.role is Role.NAME:
            pieces[-1].words.append(word)
            continue
        if pieces[-1].words:
            pieces.append(Piece([]))
        pieces[-1].joined |= word.key in _JOINERS
    pieces = [piece for piece in pieces if piece.words]
    _drop_prepositions(pieces)
    return pieces


def _drop_prepositions(pieces: Sequence[Piece]) -> None:
    """Take the preposition off each item of "in Cairo, in Oslo and near Lima"."""
    are_led = [_is_led_by_preposition(piece.words) for piece in pieces]
    for at, piece in enumerate(pieces):
        if are_led[at] and (any(are_led[at + 1 : at + 2]) or (at and are_led[at - 1] and piece.joined)):
            piece.words = piece.words[1:]


def _is_led_by_preposition(words: Sequence[Word]) -> bool:
    is_aside = words[-1].key in ("order", "course", "particular", "fact", "turn", "all")
    return len(words) > 1 and words[0].key in _PREPOSITIONS and words[0].role is Role.OTHER and not is_aside
