"""Joins what the parts of a clue say. A part that says nothing of the puzzle is None."""

from collections.abc import Iterable, Sequence

from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.logic import VARIABLE, Claim
from puzzle_explorer.grid.reading.clues.meaning.scene import ODD, Option, Referent, Scene, Senseless
from puzzle_explorer.grid.reading.clues.trees import Item

TWO_PEOPLE = "two people"
"""The question whether the rows that one clue names are different rows, where its words do not say so."""

_CUSTOM = 2.5


def all_said(claims: Iterable[Claim | None]) -> Claim | None:
    said = [claim for claim in claims if claim is not None]
    return logic.all_of(said) if said else None


def denied(claim: Claim | None) -> Claim | None:
    return None if claim is None else logic.not_(claim)


def one_said(scene: Scene, claims: Sequence[Claim | None], opener: str) -> Claim:
    """A choice. Between items it is exclusive, by the custom of puzzles, and between comparisons it is not."""
    options = [claim for claim in claims if claim is not None]
    if len(options) < len(claims):
        raise Senseless("One side of its “or” names nothing from the lists.")
    scene.strain += ODD * sum(isinstance(option, bool) for option in options)
    if (scene.is_denied and opener != "exactly") or "inclusive" in scene.manners or opener == "some":
        return logic.any_of(options)
    if "exclusive" in scene.manners or opener in ("one", "exactly"):
        return logic.counted(options)
    is_plain = not all(any(isinstance(atom, logic.Compared) for atom in logic.atoms(option)) for option in options)
    readings = [
        Option(True, "one but not both", 0 if is_plain else 1.5),
        Option(False, "one or both", _CUSTOM * is_plain),
    ]
    return logic.counted(options) if scene.pick(f"or {is_plain}", "or", readings) else logic.any_of(options)


def distinct(scene: Scene, rows: Sequence[Referent], phrase: str = "and") -> Claim:
    """Rows that one clue lists are different rows."""
    differences = logic.differ(row.item for row in rows)
    if differences is False:
        raise Senseless
    options = [Option(True, "that they all differ"), Option(False, "that two may be the same", _CUSTOM)]
    return differences if differences is True or scene.pick(f"distinct {phrase}", phrase, options) else True


def two_people(scene: Scene, rows: Iterable[Item]) -> Claim:
    """Setters let "Ann has the cat, but the Dane has tea" say that Ann is not the Dane. So does "is not next to"."""
    differences = logic.differ(row for row in dict.fromkeys(rows) if row.category != VARIABLE)
    options = [Option(False, "that two may be the same"), Option(True, "that they all differ", 1.1)]
    return differences is True or not scene.pick(TWO_PEOPLE, "and", options, is_quiet=True) or differences
