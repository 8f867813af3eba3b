"""What a technique of the clause reasoner finds out, before it is put into words."""

from dataclasses import dataclass

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.network import Unit
from puzzle_explorer.core.results import Cell, Fact, Level


@dataclass(frozen=True)
class Finding:
    """`facts` follow from `constraints` and `because`. With no facts, it is a contradiction.

    | `how`         | The argument                                                        |
    |---------------|---------------------------------------------------------------------|
    | "clue"        | One constraint says so.                                             |
    | "last_left"   | One cell is left in the unit.                                       |
    | "linked"      | The kind's own rules join some facts.                               |
    | "confined"    | What is left of `units` lies in as many `covers`.                   |
    | "wipe_out"    | The cells would leave the unit with none.                           |
    | "supposed"    | None: it is the first link of a `chain`.                            |
    | "supposition" | The `chain` leads from the opposite to a contradiction.             |
    | "leap"        | A search that is not spelt out.                                     |

    A kind's own techniques add to these.
    """

    how: str
    facts: tuple[Fact, ...]
    because: tuple[Fact, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    level: Level = Level.BASIC
    units: tuple[Unit, ...] = ()
    covers: tuple[Unit, ...] = ()
    chain: tuple["Finding", ...] = ()
    focus: tuple[Cell, ...] = ()
