"""A puzzle as a commented SMT-LIB script: the very terms that the app gives z3."""

from collections.abc import Iterator
from itertools import chain
from textwrap import wrap

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.solver import smt
from puzzle_explorer.language.prose import capital, one_line

_WIDTH = 100
_ABOUT = (
    "To solve it, run: z3 FILE. The answer “sat” comes with one solution, as a value for each variable; "
    "“unsat” means that there is none."
)
_COUNTING = (
    "z3 has its own forms for counting: ((_ pbeq k 1 1 …) p q …) says that exactly k of p, q, … hold, "
    "and pble that at most k do."
)


def _comment(text: str) -> list[str]:
    return [f"; {line}" for line in wrap(one_line(text), _WIDTH)]


class _Listing:
    """A script whose declarations say what their variables mean."""

    def __init__(self, model: AnyModel) -> None:
        self._model = model
        self._script = smt.Script(model.definition)
        self._explained: set[t.Key] = set()

    def asserting(self, term: Term) -> list[str]:
        """The lines that make the term hold, after those that declare its new variables."""
        self._script.lines = []
        self._script.require(term)
        fresh = {smt.symbol(key): key for key in self._script.declared - self._explained}
        self._explained.update(fresh.values())
        return [self._explain(line, fresh) for line in self._script.lines]

    def _explain(self, line: str, keys: dict[str, t.Key]) -> str:
        if not line.startswith("(declare-const "):
            return line
        return f"{line}  ; {one_line(self._model.wording.variable(keys[line.split()[1]]))}"

    def constraint(self, constraint: Constraint) -> Iterator[str]:
        state = ""
        if not constraint.enabled:
            state = " (off)"
        elif not constraint.term:
            state = " (no rule yet)"
        yield ""
        yield from _comment(f"{capital(constraint.label)}{state}: {self._model.wording.constraint(constraint)}")
        if not state:
            if constraint.formula:
                yield from _comment(f"Rule: {constraint.formula.text}")
            yield from self.asserting(constraint.rule) or ["(assert true)"]


def _conjuncts(term: Term) -> Iterator[Term]:
    return chain.from_iterable(map(_conjuncts, term.args)) if term.op == "and" else iter([term])


def to_smt(model: AnyModel, _cancel: Cancel) -> Task[tuple[str, str]]:
    if model.why_no_steps():
        raise PuzzleError("The puzzle is too large to write out for z3.")
    listing, lines = _Listing(model), ["", "; The rules that every puzzle of this kind has."]
    for rule in chain.from_iterable(map(_conjuncts, model.ground_rules())):
        lines += listing.asserting(rule)
        yield None
    for constraint in model.constraints:
        lines += listing.constraint(constraint)
        yield None
    counts = any("(_ pb" in line for line in lines)
    heading = [model.puzzle.title, model.puzzle.story, _ABOUT, _COUNTING if counts else ""]
    opening = "\n;\n".join("\n".join(_comment(text)) for text in heading if one_line(text))
    return "\n".join([opening, "(set-option :dump_models true)", *lines, "", "(check-sat)", ""]), ""
