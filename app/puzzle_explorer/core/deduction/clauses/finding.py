"""What a technique of the clause reasoner finds out, before it is put into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.network import BROKEN, ClauseSet, Inference, Network, Unit
from puzzle_explorer.core.results import Cell, Fact, Level


class Derivation(NamedTuple):
    """One fact, or None for a contradiction, with exactly the facts that it `needs`."""

    fact: Fact | None
    needs: tuple[Fact, ...]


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

    A kind's own techniques add to these. `because` says as much as the `derivations` need, with a placement in the
    place of the cross-outs that it causes.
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
    derivations: tuple[Derivation, ...] = ()

    @property
    def grounds(self) -> tuple[Fact, ...]:
        return self.because

    @property
    def needs(self) -> list[Fact]:
        return list(dict.fromkeys(need for derivation in self.derivations for need in derivation.needs))


def found(network: Network, how: str, inferences: Sequence[Inference], supposed: Sequence[int] = ()) -> Finding:
    """`supposed` has the placements that hold, besides the known ones, at this point of a chain."""
    derivations = tuple(
        Derivation(None if literal == BROKEN else network.fact(literal), network.facts(reasons))
        for literal, reasons in inferences
    )
    because = network.simplest((reason for each in inferences for reason in each.reasons), supposed)
    facts = tuple(each.fact for each in derivations if each.fact)
    return Finding(how, facts, network.facts(because), derivations=derivations)


def finding_from(
    network: Network, source: ClauseSet, inferences: Sequence[Inference], supposed: Sequence[int] = ()
) -> Finding:
    """What one constraint, one unit or the kind's own rules give."""
    if source.constraint:
        return replace(found(network, "clue", inferences, supposed), constraints=(source.constraint,))
    if not source.unit:
        return found(network, "linked", inferences, supposed)
    finding = found(network, "last_left", inferences, supposed)
    return replace(finding, units=(source.unit,), focus=() if finding.facts else source.unit.cells)
