"""The z3 solver, behind terms. No other module uses z3."""

import re
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, count
from math import inf
from time import thread_time
from typing import Any

import z3

from puzzle_explorer.core.errors import MAX_ANSWER_DIGITS
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.evaluation import Valuation
from puzzle_explorer.core.formula.spelling import NO_SPELLING, Spelling
from puzzle_explorer.core.formula.terms import Key, Term
from puzzle_explorer.core.jobs import Cancel, Task, Undecided
from puzzle_explorer.core.solver import smt
from puzzle_explorer.core.solver.interrupter import Interrupter

# A check runs in slices that double in length, so that other jobs get their turn in between.
FIRST_SLICE_SECONDS = 0.25
FIRST_FRESH_SLICE_SECONDS = 0.05
RULES_BETWEEN_PAUSES = 8
SHORTEST_TIMEOUT_MILLISECONDS = 10
"""z3 forgets a timeout that ends just as the check begins."""

_ASSIGNMENT = re.compile(r"\(define-fun (\w+) \(\) \w+\s+(?:(true)|(?:\((-) )?(\d+))\)")
_per_thread = threading.local()

z3.set_param("ctrl_c", False)


def _context() -> Any:
    """This thread's context. Python's collector may free its objects on any thread, so z3 is told to expect that."""
    if not hasattr(_per_thread, "context"):
        _per_thread.context = z3.Context()
        z3.Z3_enable_concurrent_dec_ref(_per_thread.context.ref())
    return _per_thread.context


class Solver:
    """Answers whether terms can hold together with a kind's own rules.

    One incremental solver serves all checks, with an assumption literal for each term. Once a product of unknowns
    appears, each check gets a fresh solver instead, because a shared one then often gives up. `settings` are
    z3's parameters for the solver that serves while there is no arithmetic. For `longest_count` see `smt.written`.
    """

    def __init__(
        self,
        rules: Iterable[Term],
        definition: Callable[[Key], Term],
        cancel: Cancel,
        settings: Mapping[str, int] | None = None,
        longest_count: float = inf,
        spelling: Spelling = NO_SPELLING,
    ) -> None:
        self._settings = settings or {}
        self._spelling = spelling
        self._script = smt.Script(definition, longest_count, spelling)
        self._cancel = cancel
        self._context = _context()
        self._z3: Any = None
        self._arithmetic = False
        self._loaded = self._taken_in = 0
        self._switches: dict[Term, Any] = {}
        self._assumed: Sequence[Term] = ()
        self._unread_rules = chain(spelling.rules, rules)

    def require(self, term: Term, when: Term | None = None) -> None:
        """Make the term hold in every later check, or just `when` another does."""
        self._script.require(term, when)

    def check(self, terms: Sequence[Term] = (), patience: float = inf) -> Task[bool | None]:
        """Whether the terms can all hold; None if z3 cannot tell within `patience` seconds of its own work."""
        yield from self._read_rules()
        self._assumed = terms
        for term in terms:
            if term not in self._switches:
                self._script.mention(term)
                yield None
        if self._script.nonlinear:
            return (yield from self._check_afresh(terms, patience))
        switches = (z3.Ast * len(terms))(*(self._switch(term).ast for term in terms))

        def ask() -> Any:
            return z3.Z3_solver_check_assumptions(self._context.ref(), self._z3.solver, len(terms), switches)

        return (yield from self._in_slices(ask, patience))

    def decide(self, terms: Sequence[Term] = ()) -> Task[bool]:
        """Like `check`, but raises `Undecided` in place of None."""
        possible = yield from self.check(terms)
        if possible is None:
            raise Undecided
        return possible

    def valuation(self) -> Valuation:
        """The values that the last successful check found. Raises `Undecided` for one past the limit."""
        values: dict[str, int] = {}
        for name, true, minus, digits in _ASSIGNMENT.findall(self._z3.model().sexpr()):
            if len(digits) > MAX_ANSWER_DIGITS:
                raise Undecided
            values[name] = True if true else int(minus + digits)
        return self._spelling.read(lambda key: values.get(smt.symbol(key), False))

    def core(self) -> list[Term]:
        """Terms of the last failed check that suffice for it to fail, though maybe not all are needed."""
        if self._script.nonlinear:
            return list(self._assumed)
        blamed = {literal.get_id() for literal in self._z3.unsat_core()}
        return [term for term in self._assumed if self._switches[term].get_id() in blamed]

    def minimal_core(
        self, terms: Sequence[Term], given: Sequence[Term] = (), patience: float = inf
    ) -> Task[list[Term]]:
        """Some of `terms` that still fail with `given`, none of them spare. Earlier terms are dropped first."""
        needed: list[Term] = []
        rest = list(terms)
        while rest:
            term = rest.pop(0)
            if (yield from self.check([*given, *needed, *rest], patience)) is False:
                blamed = set(self.core())
                rest = [other for other in rest if other in blamed]
            else:
                needed.append(term)
        return needed

    def consequences(self, terms: Sequence[Term], asked: Sequence[Key]) -> Task[dict[Key, bool]]:
        """The asked Boolean variables that the terms force, with their values. The terms must be able to hold."""
        yield from self._read_rules()
        variables = [t.boolean(key) for key in asked]
        self._script.mention(t.any_of(variables))
        assumptions, targets, found = (z3.AstVector(ctx=self._context) for _ in range(3))
        for vector, members in ((assumptions, terms), (targets, variables)):
            for term in members:
                vector.push(self._switch(term))
        reference = self._context.ref()

        def ask() -> Any:
            found.resize(0)
            solver = self._z3.solver
            return z3.Z3_solver_get_consequences(reference, solver, assumptions.vector, targets.vector, found.vector)

        if not (yield from self._in_slices(ask, inf)):
            raise Undecided
        forced = set()
        for index in range(len(found)):
            implication = z3.Z3_to_app(reference, z3.Z3_ast_vector_get(reference, found.vector, index))
            forced.add(z3.Z3_ast_to_string(reference, z3.Z3_get_app_arg(reference, implication, 1)))
        names = {key: smt.symbol(key) for key in asked}
        return {key: name in forced for key, name in names.items() if name in forced or f"(not {name})" in forced}

    def _read_rules(self) -> Task[None]:
        """The rules are written out at the first check, with pauses, since a large board has very many."""
        for number, rule in enumerate(self._unread_rules, 1):
            self.require(rule)
            if not number % RULES_BETWEEN_PAUSES:
                yield None

    def _switch(self, term: Term) -> Any:
        """The assumption literal that makes the term hold."""
        if term not in self._switches:
            text = self._script.mention(term)
            if term.op != "var":
                name = f"use{len(self._switches)}"
                self._script.lines.append(f"(declare-const {name} Bool) (assert (=> {name} {text}))")
                text = name
            self._switches[term] = z3.Bool(text, self._context)
        return self._switches[term]

    def _load(self) -> None:
        if self._z3 is None or self._arithmetic != self._script.arithmetic:
            self._arithmetic, self._loaded, self._taken_in = self._script.arithmetic, 0, 0
            self._z3 = z3.SimpleSolver(self._context) if self._arithmetic else z3.SolverFor("QF_FD", self._context)
            if not self._arithmetic:
                for name, setting in self._settings.items():
                    self._z3.set(name, setting)
        if self._loaded < len(self._script.lines):
            self._z3.from_string("\n".join(self._script.lines[self._loaded :]))
            self._loaded = len(self._script.lines)

    def _drop_if_damaged(self) -> None:
        """z3 takes new lines in at the start of a check, and silently loses some if it is cut short while doing so.

        A new solver that has met a conflict was past that point, and keeps what it has learnt.
        """
        figures = self._z3.statistics()
        was_searching = any(name.endswith("conflicts") and figures.get_key_value(name) for name in figures.keys())  # noqa: SIM118
        if was_searching and not self._taken_in:
            self._taken_in = self._loaded
        if self._taken_in < self._loaded:
            self._z3 = None

    def _check_afresh(self, terms: Sequence[Term], patience: float) -> Task[bool | None]:
        """Non-linear checks end at once or hardly ever, so each slice starts over with another seed."""
        text = "\n".join([*self._script.lines, *(f"(assert {self._script.mention(term)})" for term in terms)])
        attempts = count()

        def attempt() -> Any:
            return z3.Z3_solver_check(self._context.ref(), self._z3.solver)

        def prepare() -> None:
            seed = next(attempts)
            self._z3 = z3.Solver(ctx=self._context) if seed % 3 == 2 else z3.SimpleSolver(self._context)
            self._z3.set("random_seed", seed)
            self._z3.from_string(text)

        self._arithmetic = False  # So that `_load` starts over if it is ever needed again.
        return (yield from self._in_slices(attempt, patience, prepare))

    def _interruptibly(self, ask: Callable[[], Any], seconds: float) -> Any:
        """z3's answer. If the context had to be interrupted, the solver is dropped and the answer is worthless."""
        self._z3.set("timeout", max(SHORTEST_TIMEOUT_MILLISECONDS, int(seconds * 1000) + 1))
        self._cancel.interrupter = interrupter = Interrupter(self._z3)
        try:
            self._cancel.check()
            return ask()
        finally:
            self._cancel.interrupter = None
            if interrupter.close():
                self._z3 = None
                z3.SimpleSolver(self._context).check()

    def _in_slices(
        self, ask: Callable[[], Any], patience: float, prepare: Callable[[], None] | None = None
    ) -> Task[bool | None]:
        seconds = FIRST_FRESH_SLICE_SECONDS if prepare else FIRST_SLICE_SECONDS
        while patience > 0:
            (prepare or self._load)()
            allowed = min(seconds, patience, self._cancel.seconds_left)
            started = thread_time()
            answer = self._interruptibly(ask, allowed)
            if self._z3 is None:
                self._cancel.check()
                continue
            if answer != z3.Z3_L_UNDEF:
                self._taken_in = self._loaded
                return bool(answer == z3.Z3_L_TRUE)
            gave_up = not prepare and "incomplete" in self._z3.reason_unknown()
            self._drop_if_damaged()
            self._cancel.check()
            if gave_up:
                return None
            patience -= thread_time() - started
            seconds *= 1.5 if prepare else 2
            yield None
        return None
