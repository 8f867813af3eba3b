"""Terms as SMT-LIB text, which z3 loads several times faster than it builds terms through Python."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.evaluation import evaluate
from puzzle_explorer.core.formula.spelling import NO_SPELLING, Spelling
from puzzle_explorer.core.formula.term_graph import remembered
from puzzle_explorer.core.formula.terms import Key, Term

_OPERATORS = {"eq": "=", "le": "<=", "add": "+", "mul": "*"}
_MAX_WEIGHT = 10**6
_LONGEST_TABLE = 256
_WORTH_A_NAME = 60


@dataclass(frozen=True)
class Written:
    """A term's text, its variables, and what a solver must know about to take it."""

    text: str
    variables: dict[Key, Term]
    arithmetic: bool
    nonlinear: bool


@lru_cache(maxsize=30_000, typed=True)
def symbol(key: Key) -> str:
    """'queen_3_1'. A key that has only numbers in it supplies its `word`."""
    parts = (key.word, *key) if hasattr(key, "word") else key
    return "_".join(str(part) for part in parts if part is not None)


def numeral(number: float) -> str:
    return str(number) if number >= 0 else f"(- {-number})"


def _weights(term: Term, factor: int = 1) -> list[tuple[int, Term]] | None:
    """The term as a sum of weights on conditions, if it is one."""
    if term.op in ("const", "cases"):
        return [(factor * number, guard) for guard, number in t.options_of(term)]
    if term.op == "count":
        return [(factor, condition) for condition in term.args]
    if term.op == "mul" and term.args[0].op == "const":
        return _weights(term.args[1], factor * term.args[0].value)
    if term.op != "add":
        return None
    return _all_weights([(arg, factor) for arg in term.args])


def _all_weights(parts: list[tuple[Term, int]]) -> list[tuple[int, Term]] | None:
    """The weights of the terms, each times its factor, if they all have weights."""
    pairs: list[tuple[int, Term]] = []
    for term, factor in parts:
        weights = _weights(term, factor)
        if weights is None:
            return None
        pairs += weights
    return pairs


class _Writer:
    def __init__(self, root: Term, longest_count: float) -> None:
        self.longest_count = longest_count
        self.uses = Counter(arg for node in t.nodes(root) for arg in node.args)
        self.written: dict[Term, str] = {}
        self.shared: list[str] = []
        self.variables: dict[Key, Term] = {}
        self.arithmetic = self.nonlinear = False

    def write(self, node: Term) -> str:
        if text := self.written.get(node):
            return text
        text = self._spell(node)
        if len(text) > _WORTH_A_NAME and self.uses[node] > 1:
            text = self._share(text)
        self.written[node] = text
        return text

    def _share(self, text: str) -> str:
        name = f"part{len(self.shared)}"
        self.shared.append(f"(let (({name} {text})) ")
        return name

    def _spell(self, node: Term) -> str:
        self.arithmetic |= not node.is_truth
        match node.op:
            case "var":
                self.variables[node.value] = node
                return symbol(node.value)
            case "const":
                return str(node.value).lower() if node.is_truth else numeral(node.value)
            case "named":
                return self.write(node.args[0])
            case "count" | "cases":
                return self._weighted(node, numeral)
            case "eq" | "le" if not node.args[0].is_truth and (text := self._pseudo_boolean(node)):
                return text
            case "mul" if node.args[0].op != "const":
                return self._as_table(node) or self._product(*node.args)
            case "div" | "mod":
                self.nonlinear |= node.args[1].op != "const"
        return f"({_OPERATORS.get(node.op, node.op)} {' '.join(map(self.write, node.args))})"

    def _weighted(self, node: Term, spell: Callable[[int], str]) -> str:
        parts = [
            spell(weight) if guard is t.TRUE else f"(ite {self.write(guard)} {spell(weight)} 0)"
            for weight, guard in _weights(node) or ()
            if weight
        ]
        return f"(+ {' '.join(parts)})" if len(parts) > 1 else parts[0] if parts else "0"

    def _as_table(self, node: Term) -> str | None:
        """A high power of one variable with a short range, looked up by halving that range, which is linear."""
        variable, *others = t.variables(node).values()
        low, high = variable.span
        if others or node.degree < 3 or high - low >= _LONGEST_TABLE:
            return None

        def table(start: int, end: int) -> str:
            if start == end:
                return numeral(evaluate(node, lambda key: start))
            middle = (start + end) // 2
            return (
                f"(ite (<= {self.write(variable)} {numeral(middle)}) {table(start, middle)} {table(middle + 1, end)})"
            )

        return table(int(low), int(high))

    def _product(self, left: Term, right: Term) -> str:
        """A product, multiplied out where one side only counts conditions, which keeps it linear."""
        counted, other = (right, left) if _weights(left) is None else (left, right)
        if _weights(counted) is not None:
            factor = self._share(self.write(other))
            return self._weighted(counted, lambda weight: f"(* {numeral(weight)} {factor})")
        self.nonlinear = True
        return f"(* {self.write(left)} {self.write(right)})"

    def _pseudo_boolean(self, node: Term) -> str | None:
        """A comparison of counts in z3's own form for it, which needs no arithmetic."""
        left, right = node.args
        weights = _all_weights([(left, 1), (right, -1)])
        if weights is None or any(abs(weight) > _MAX_WEIGHT for weight, _ in weights):
            return None
        # z3 takes only positive weights: -w on a condition is w on its opposite, less w.
        bound = -sum(weight for weight, guard in weights if guard is t.TRUE or weight < 0)
        parts = [(weight, guard) for weight, guard in weights if weight and guard is not t.TRUE]
        return self._bounded(node.op, parts, bound) if len(parts) <= self.longest_count else None

    def _bounded(self, op: str, parts: list[tuple[int, Term]], bound: int) -> str:
        if bound < 0 or not parts:
            holds = bound >= 0 if op == "le" else bound == 0
            return str(holds).lower()
        guards = " ".join(self.write(g) if weight > 0 else f"(not {self.write(g)})" for weight, g in parts)
        return f"((_ pb{op} {bound} {' '.join(str(abs(weight)) for weight, _ in parts)}) {guards})"


@remembered
def written(term: Term, longest_count: float = inf) -> Written:
    """Counts of more than `longest_count` conditions are written as sums, which z3 shares between comparisons."""
    writer = _Writer(term, longest_count)
    body = writer.write(term)
    text = "".join(writer.shared) + body + ")" * len(writer.shared)
    return Written(text, writer.variables, writer.arithmetic, writer.nonlinear)


class Script:
    """A growing SMT-LIB script that declares each variable, with its meaning, before its first use."""

    def __init__(
        self, definition: Callable[[Key], Term], longest_count: float = inf, spelling: Spelling = NO_SPELLING
    ) -> None:
        self.lines: list[str] = []
        self.declared: set[Key] = set()
        self.arithmetic = self.nonlinear = False
        self._definition, self._longest_count, self._spelling = definition, longest_count, spelling

    def mention(self, term: Term) -> str:
        """The term's text, after declaring what it needs."""
        if term.op == "not":
            return f"(not {self.mention(term.args[0])})"
        text = written(self._spelling.of(term), self._longest_count)
        self.arithmetic |= text.arithmetic
        self.nonlinear |= text.nonlinear
        fresh = [variable for key, variable in text.variables.items() if key not in self.declared]
        for variable in fresh:
            self._declare(variable)
        for variable in fresh:
            self.require(self._definition(variable.value))
        return text.text

    def require(self, term: Term, when: Term | None = None) -> None:
        if term is not t.TRUE:
            text = f"(=> {self.mention(when)} {self.mention(term)})" if when else self.mention(term)
            self.lines.append(f"(assert {text})")

    def _declare(self, variable: Term) -> None:
        self.declared.add(variable.value)
        name = symbol(variable.value)
        self.lines.append(f"(declare-const {name} {'Bool' if variable.is_truth else 'Int'})")
        if not variable.is_truth:
            bounds = zip((">=", "<="), variable.span, strict=True)
            self.lines += [f"(assert ({sign} {name} {numeral(end)}))" for sign, end in bounds if abs(end) != inf]
