"""People's names: which are first names, and the usual gender of each."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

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
