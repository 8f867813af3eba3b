"""Something that a puzzle asks of its solutions."""

from dataclasses import dataclass

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.results import Fact, Name


@dataclass(frozen=True, eq=False)
class Constraint:
    """A clue, question, pin or block. `label` names it in a sentence, as in "clue 3". Unread, it has no `term`."""

    name: Name
    label: str
    term: Term | None
    text: str = ""
    formula: Formula | None = None
    enabled: bool = True
    trial: bool = False

    @property
    def rule(self) -> Term:
        return self.term or t.TRUE


def single_fact(formula: Formula) -> Fact | None:
    """The fact that the formula states, if it is one Boolean variable or the denial of one."""
    term, holds = formula.value, True
    while isinstance(term, Term) and term.op in ("not", "named"):
        term, holds = term.args[0], holds != (term.op == "not")
    return Fact(term.value, holds) if isinstance(term, Term) and term.op == "var" else None
