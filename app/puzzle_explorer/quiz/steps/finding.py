"""What a technique argues from, and what it finds out."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.terms import Term, nodes
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.steps.lanes import slots_in

EFFORT_OF_A_LINK = 4


@dataclass(frozen=True, eq=False)
class Source:
    """What a step may argue from: a constraint or a known relation. `own` is a question's own slot."""

    term: Term
    slots: tuple[int, ...]
    constraint: Constraint | None = None
    relation: Fact | None = None
    own: int | None = None

    @property
    def formula(self) -> Formula | None:
        return self.constraint.formula if self.constraint else None

    @cached_property
    def is_intricate(self) -> bool:
        """Whether it sets counts against each other or counts pairs, so that a reader must go over the sheet again."""
        counts = [node for node in nodes(self.term) if node.op == "count"]
        return len(counts) > 1 or any(len(slots_in(condition)) > 1 for node in counts for condition in node.args)


def slots_of(sources: Iterable[Source]) -> list[int]:
    return sorted({index for source in sources for index in source.slots})


@dataclass(frozen=True)
class Finding:
    """A step before it is put into words. With no `facts` it is a contradiction.

    | `how`         | The facts follow                                                                 |
    |---------------|----------------------------------------------------------------------------------|
    | "rule"        | from one source, by trying each answer                                           |
    | "range"       | from what a question's formula can come to                                       |
    | "relation"    | by rearranging a rule into an equation                                           |
    | "bounds"      | from what the rest of an equation can come to                                    |
    | "table"       | from the values of an unknown that fixes others, as the `working` plans it       |
    | "comparison"  | as each number that a statement compares lies below another                      |
    | "sum"         | as the counts of the `working` must add up                                       |
    | "clash"       | as each of the `parts` is a supposition that two rules refute                    |
    | "cases"       | in each of the `parts`, each of which is a "case"                                |
    | "case"        | by the links in `parts`, from the first of them, which is "supposed"             |
    | "supposition" | as the links in `parts` lead from the first, which is "supposed", to a breakdown |
    | "search"      | from a few sources, as z3 shows                                                  |
    | "leap"        | from several questions, as z3 shows                                              |
    """

    how: str
    facts: tuple[Fact, ...]
    because: tuple[Fact, ...] = ()
    sources: tuple[Source, ...] = ()
    parts: tuple["Finding", ...] = ()
    working: object = None
    weight: int = 0
    """How much a link of one rule gives a reader to check, beyond the plainest."""

    @property
    def constraints(self) -> list[Constraint]:
        return [source.constraint for source in self.sources if source.constraint]

    @property
    def grounds(self) -> tuple[Fact, ...]:
        """Every earlier fact that it uses, relations included."""
        return (*self.because, *(source.relation for source in self.sources if source.relation))

    @property
    def length(self) -> int:
        """How many links there are to read."""
        return sum(part.length for part in self.parts) or 1

    @property
    def effort(self) -> int:
        """How much there is to check in all."""
        return sum(part.effort for part in self.parts) or EFFORT_OF_A_LINK + self.weight
