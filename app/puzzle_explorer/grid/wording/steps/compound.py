"""A clue that says several things, told by just the parts of it that a step uses."""

from collections.abc import Sequence
from functools import lru_cache

from puzzle_explorer.core.deduction.clauses.cnf import clauses_of
from puzzle_explorer.core.deduction.clauses.finding import Derivation
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.grid.forms.catalogue import form_of
from puzzle_explorer.grid.forms.form import Form
from puzzle_explorer.grid.forms.matches import Differ, Same
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.steps.clauses import FactClause, tiers
from puzzle_explorer.grid.wording.steps.grounds import Grounds, sentences
from puzzle_explorer.grid.wording.steps.one_clue import OneClue
from puzzle_explorer.language.prose import sentence


def by_its_parts(grounds: Grounds, quoted: str) -> str:
    """Why one clue gives the step's facts. `quoted` is the clue as a sentence, or empty if an earlier step has that."""
    (constraint,), say = grounds.finding.constraints, grounds.say
    parts = _parts_that_take_thought(constraint.formula)
    by_part: dict[Form | None, list[Derivation]] = {}
    for derivation in grounds.finding.derivations:
        by_part.setdefault(next((part for part in parts if _gives(part, derivation)), None), []).append(derivation)
    plain = by_part.pop(None, [])
    if not by_part:
        return OneClue(grounds, quoted).text()
    told = [OneClue(grounds.of_some(plain), quoted).text() if plain else quoted]
    for part, derivations in by_part.items():
        assert part
        says = part.sentence(say, True)
        saying = f"{constraint.label} also says" if told[1:] else "it says"
        start = f"{saying} that {says}" if any(told) else f"{says} ({constraint.label})"
        told.append(OneClue(grounds.of_some(derivations), sentence(start), part).text())
    return sentences(*told)


def _parts_that_take_thought(formula: Formula | None) -> Sequence[Form]:
    """Those that do not just tie or part some items."""
    if not formula or not isinstance(formula.expression, x.And):
        return ()
    forms = (form_of(formula, node) for node in x.children(formula.expression))
    return [form for form in forms if form and not isinstance(form, Same | Differ)]


def _gives(part: Form, derivation: Derivation) -> bool:
    clause = {*filter(None, [derivation.fact]), *(need.opposite() for need in derivation.needs)}
    return any(each <= clause for each in _all_clauses(part.layout, t.named(part)))


@lru_cache(maxsize=256)
def _all_clauses(layout: Layout, rule: Term) -> list[FactClause]:
    return [clause for tier in tiers(layout, rule, clauses_of(rule) or (), on_houses=True) for clause in tier]
