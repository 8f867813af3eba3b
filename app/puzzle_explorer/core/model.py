"""The logic of one puzzle, checked and ready to be asked about. All else that a kind has is in its `Kind`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from puzzle_explorer.core.constraint import Constraint, single_fact
from puzzle_explorer.core.errors import MAX_CLUES, MAX_MARKS, MAX_PUZZLE_SIZE, PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.evaluation import Valuation, evaluate
from puzzle_explorer.core.formula.intervals import EITHER, NO, YES, Interval
from puzzle_explorer.core.formula.parser import Formula, Scope, parse
from puzzle_explorer.core.formula.spelling import Spelling
from puzzle_explorer.core.formula.terms import Key, Term
from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.core.narrator import Narrator
from puzzle_explorer.core.puzzle import Clue, Puzzle
from puzzle_explorer.core.reasoner import Reasoner
from puzzle_explorer.core.results import Cell, Count, Fact, Forced, Name, Solution, Verdict
from puzzle_explorer.core.wording import Wording
from puzzle_explorer.language.prose import capital, sentence

P = TypeVar("P", bound=Puzzle, covariant=True)

SPAN_OF_TRUTH = {True: YES, False: NO, None: EITHER}


@dataclass
class Found:
    """What engines have settled about a model, so that the next one need not find it again."""

    verdict: Verdict | None = None
    forced: Forced | None = None
    conflict: tuple[Constraint, ...] | None = None
    spellings: dict[bool, Spelling] = field(default_factory=dict)


class Model(ABC, Generic[P]):
    """Raises `PuzzleError` if the puzzle is ill-formed. A subclass checks its own parts before it calls this."""

    kind: ClassVar[str]
    is_judged_on_request: ClassVar[bool] = False
    """Whether a player must submit a full sheet, as a prompt verdict would let them fish for the last answer."""
    has_numbers: ClassVar[bool] = False
    """Whether some variables may be numbers, and not truths."""
    longest_count: ClassVar[float] = inf
    """Past so many conditions, z3 is given a count as arithmetic."""
    wording: Wording

    def __init__(self, puzzle: P) -> None:
        self.puzzle: P = puzzle
        self.found = Found()
        self._size = 0
        if len(puzzle.clues) > MAX_CLUES:
            raise PuzzleError(f"There are {len(puzzle.clues):,} clues, and the limit is {MAX_CLUES:,}.")
        written = (puzzle.play.marks, puzzle.play.pencil, puzzle.play.checkpoint or (), puzzle.key)
        if (marks := max(map(len, written))) > MAX_MARKS:
            raise PuzzleError(f"There are {marks:,} marks or facts of the answer key, and the limit is {MAX_MARKS:,}.")
        clues = (self._constraint(number, clue) for number, clue in enumerate(puzzle.clues, 1))
        self.constraints = (*self.own_constraints(), *clues)
        self.active = tuple(c for c in self.constraints if c.enabled and c.term)
        self.unread = tuple(c.name for c in self.constraints if c.enabled and not c.term)
        self.marks = tuple(self._fact("A mark under [play]", text) for text in puzzle.play.marks)
        self.pencil = tuple(self._fact("A pencil mark under [play]", text) for text in puzzle.play.pencil)
        for text in set(puzzle.play.checkpoint or ()).difference(puzzle.play.marks):
            self._fact("The checkpoint under [play]", text)
        self.key_facts = tuple(self._fact("The answer key", text) for text in puzzle.key)

    # Vocabulary and constraints

    @abstractmethod
    def scope(self) -> Scope:
        """The vocabulary of clues."""

    def own_constraints(self) -> Iterable[Constraint]:
        """The constraints that are not clues, such as questions and pins."""
        return ()

    def parse(self, rule: str) -> Formula:
        return parse(rule, self.scope())

    def load(self, place: str, text: str, scope: Scope) -> Formula:
        """A formula of the puzzle itself: it counts toward the puzzle's budget, and an error names `place`."""
        try:
            formula = parse(text, scope)
        except PuzzleError as error:
            raise PuzzleError(f"{place}: {error}") from None
        self._size += formula.size
        if self._size > MAX_PUZZLE_SIZE:
            raise PuzzleError(f"{place}: written out, the rules are past the limit of {MAX_PUZZLE_SIZE:,} parts.")
        return formula

    def _constraint(self, number: int, clue: Clue) -> Constraint:
        formula = term = None
        if clue.rule is not None:
            formula = self.load(f"Clue {number}", clue.rule, self.scope())
            if not isinstance(formula.value, Term):
                raise PuzzleError(f"Clue {number}: a rule must be true or false, such as a comparison.")
            term = formula.term
        elif not clue.text.strip():
            raise PuzzleError(f"Clue {number} has neither a text nor a rule.")
        label = "your try" if clue.trial else f"clue {number}"
        return Constraint(number, label, term, clue.text, formula, clue.enabled, clue.trial)

    def _fact(self, place: str, text: str) -> Fact:
        if not (fact := self.fact_of(self.load(place, text, self.scope()))):
            raise PuzzleError(f"{place} has {text}, which is not a single fact.")
        return fact

    @cached_property
    def named(self) -> Mapping[Name, Constraint]:
        return {constraint.name: constraint for constraint in self.constraints}

    def switched(self, names: Collection[Name], enabled: bool) -> P:
        """The puzzle with these constraints ticked or unticked. A kind with its own constraints extends this."""
        clues = enumerate(self.puzzle.clues, 1)
        return replace(self.puzzle, clues=tuple(replace(c, enabled=enabled) if k in names else c for k, c in clues))

    def removed(self, names: Collection[Name]) -> P:
        """The puzzle without these constraints. A kind with its own constraints extends this."""
        return replace(self.puzzle, clues=tuple(c for k, c in enumerate(self.puzzle.clues, 1) if k not in names))

    # Facts. By default a cell is the key of a Boolean variable.

    def cells(self) -> Sequence[Cell]:
        """The Boolean variables that make up a solution."""
        return ()

    def further_cells(self) -> Sequence[Cell]:
        """Cells that follow from `cells` and are worked out later, such as a grid's other pairs."""
        return ()

    def cell_term(self, cell: Cell) -> Term:
        return t.boolean(cell)

    def fact_term(self, fact: Fact) -> Term:
        return self.cell_term(fact.cell) if fact.holds else t.not_(self.cell_term(fact.cell))

    @abstractmethod
    def fact_formula(self, fact: Fact) -> str:
        """The fact as a formula, which `fact_of` reads back."""

    def fact_of(self, formula: Formula) -> Fact | None:
        """The single fact that the formula states, if it is that simple."""
        return single_fact(formula)

    def meant(self, cell: Cell, solution: Solution) -> Cell:
        """The cell that a question about this one is really about: for a blank, its value in the solution."""
        return cell

    def routine(self, fact: Fact) -> Sequence[Fact]:
        """The cross-outs that the fact causes by the kind's own rules."""
        return ()

    def givens(self) -> Sequence[Fact]:
        """Facts that are printed on the sheet, so that a player need not mark them."""
        return ()

    def spans(self, facts: Sequence[Fact]) -> Callable[[Term], Interval]:
        """What the facts say of each variable on their face, with no solving. An earlier fact outranks a later one."""
        stated: dict[Cell, bool] = {}
        for fact in facts:
            if stated.setdefault(fact.cell, fact.holds) == fact.holds:
                for cell, holds in self.routine(fact):
                    stated.setdefault(cell, holds)
        return lambda variable: SPAN_OF_TRUTH[stated[variable.value]] if variable.value in stated else variable.span

    def displaces(self, new: Fact, old: Fact) -> bool:
        """Whether a new try or mark takes the place of an old one."""
        return bool(new.cell == old.cell)

    # z3

    @abstractmethod
    def ground_rules(self) -> Iterable[Term]:
        """The kind's own rules, which hold whatever the constraints are."""

    def definition(self, key: Key) -> Term:
        """What ties a variable to the ground rules, for one that they do not mention."""
        return t.TRUE

    # Solutions

    @abstractmethod
    def read_solution(self, valuation: Valuation) -> Solution:
        """The solution that z3 found."""

    @abstractmethod
    def valuation(self, solution: Solution) -> Valuation:
        """The value of every variable in the solution."""

    @abstractmethod
    def solution_facts(self, solution: Solution) -> Sequence[Fact]:
        """Facts that hold, and that together single the solution out."""

    @abstractmethod
    def solution_of(self, facts: Iterable[Fact]) -> Solution | None:
        """The full sheet that the facts spell out, right or wrong; None while they leave a gap."""

    def holds(self, term: Term, solution: Solution) -> bool:
        return bool(evaluate(term, self.valuation(solution)))

    def breaches(self, solution: Solution) -> list[str]:
        """A sentence for each broken rule. A kind adds those of its own rules that a well-shaped answer can break."""
        valuation = self.valuation(solution)
        broken = [constraint for constraint in self.active if not evaluate(constraint.rule, valuation)]
        return [f"{capital(c.label)} is broken: {sentence(self.wording.constraint(c))}" for c in broken]

    @abstractmethod
    def rules_of(self, other: Self) -> Sequence[Term]:
        """What a sheet of this puzzle must meet to solve `other`. Raises `PuzzleError` if their sheets differ."""

    def offers(self, wanted: Solution, other: Solution) -> Iterable[str]:
        """Rules, the most attractive first, that may hold in `wanted` and fail in `other`. The caller checks."""
        return map(self.fact_formula, self.solution_facts(wanted))

    # Engines. `core.solver.solving` has a `solutions`, a `count` and a `forced` that serve any kind, through z3.

    @abstractmethod
    def reasoner(self, constraints: Sequence[Constraint], cancel: Cancel, view: str = "") -> Reasoner[Any]:
        """Deduction from these constraints. `view` names the board that the reader is looking at, if it matters."""

    @abstractmethod
    def narrator(self) -> Narrator[Any]:
        """What puts the reasoner's findings into words."""

    def why_no_steps(self) -> str:
        """A notice if the puzzle is too large for steps, hints, candidates and diagnosis."""
        return ""

    @abstractmethod
    def solutions(self, cancel: Cancel) -> Stream[Solution]:
        """Each solution once. It ends only when there is proved to be no other, and else raises `Stopped`."""

    @abstractmethod
    def count(self, cancel: Cancel, distinct: bool = False) -> Stream[Count]:
        """Ever better counts. The last may be inexact, past a cap."""

    @abstractmethod
    def forced(self, cancel: Cancel) -> Stream[Forced]:
        """Ever more of what holds in every solution. Only for a puzzle that has one."""


AnyModel: TypeAlias = Model[Puzzle]
