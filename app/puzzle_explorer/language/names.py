"""People's names: the usual gender of a first name, and the names in a list."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Literal

from puzzle_explorer.language.tokens import Token, written
from puzzle_explorer.language.words import TITLES

Gender = Literal["woman", "man"]


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads((files("puzzle_explorer_data") / "english" / "first_names.toml").read_text("utf-8"))


@cache
def _surnames() -> frozenset[str]:
    return frozenset(_tables()["census"]["surnames"].split())


@cache
def _first_names() -> dict[str, Gender | None]:
    genders: dict[str, Gender | None] = {}
    for source in _tables().values():
        genders |= dict.fromkeys(source["women"].split(), "woman")
        genders |= dict.fromkeys(source["men"].split(), "man")
        genders |= dict.fromkeys(source["either"].split())
    return genders


def is_first_name(word: str) -> bool:
    return word.lower() in _first_names()


def is_rather_a_surname(first_name: str) -> bool:
    return first_name.lower() in _surnames()


def usual_gender(first_name: str) -> Gender | None:
    """None for a name that is unknown, or common among both women and men. It is never more than a guess."""
    return _first_names().get(first_name.lower())


def names_from(tokens: Sequence[Token], start: int) -> tuple[list[str], int]:
    """The names with capitals that are listed from this token on, as in "Ann, Mr. Bo and Cy", and where they end."""
    names: list[str] = []
    end = at = start
    while (after := _end_of_name(tokens, at)) > at:
        names.append(written(tokens[at:after]))
        is_last = at > end and tokens[at - 1].key != ","
        end = at = after
        for separators in ((",",), ("and", "or")):
            if at < len(tokens) and tokens[at].key in separators:
                at += 1
        if at == end or is_last:
            break
    return names, end


def _end_of_name(tokens: Sequence[Token], at: int) -> int:
    while at < len(tokens) and (tokens[at].capital or (tokens[at].key == "." and tokens[at - 1].key in TITLES)):
        at += 1
    return at
