"""A weighted grammar, declared rule by rule, for `chart` to parse with.

A rule's pattern is a regular expression over words and symbols, with spaces between them:

    grammar = Grammar()
    grammar.add("Side", "(to | on) the left of?", meaning=-1)

    @grammar.rule("Claim", "Name (is | was) Not? Name", cost=0.5)
    def claim(subject: str, negated: bool | None, other: str) -> Claim: ...

A symbol starts with a capital, and anything else is a word. `?`, `*` and `+` follow what they repeat. The function gets
the meaning of each symbol of the pattern, or None for one that is left out, and nothing for the words. It returns the
phrase's meaning, which must be hashable: or None to refuse the phrase, or `Costly` to make it less likely.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

Action = Callable[..., Any]
A = TypeVar("A", bound=Action)

_PIECE = re.compile(r"[()|?*+]|[^\s()|?*+]+")


class Costly(NamedTuple):
    """A meaning that is less likely than its rule's cost says."""

    meaning: Any
    cost: float


@dataclass(frozen=True, eq=False)
class Production:
    """One rule. `arity` is the number of symbols in its pattern."""

    symbol: str
    action: Action
    cost: float
    arity: int


@dataclass(eq=False)
class State:
    """A word or symbol of a pattern: the states are those of Glushkov's automaton.

    `argument` is the place of a symbol's meaning among the action's arguments."""

    label: str
    argument: int | None
    production: Production = field(init=False)
    follow: list["State"] = field(default_factory=list)
    is_final: bool = False


class _Fragment(NamedTuple):
    first: list[State]
    last: list[State]
    may_be_empty: bool


class Grammar:
    """`starts` has the states that begin a pattern, by their word or symbol."""

    def __init__(self) -> None:
        self.starts: dict[str, list[State]] = defaultdict(list)
        self._corners: dict[str, set[str]] = defaultdict(set)
        self._words: set[str] = set()
        self._beginnings: dict[str, frozenset[str]] = {}
        self._uses: dict[str, list[State]] = defaultdict(list)
        self._followers: dict[str, frozenset[str]] = {}
        self._continuations: dict[State, frozenset[str]] = {}

    def rule(self, symbol: str, *patterns: str, cost: float = 0) -> Callable[[A], A]:
        """Declares that each of the patterns is a `symbol`, whose meaning the decorated function gives."""

        def declare(action: A) -> A:
            for pattern in patterns:
                self._declare(symbol, pattern, action, cost)
            return action

        return declare

    def add(self, symbol: str, *patterns: str, meaning: Hashable = None, cost: float = 0) -> None:
        """Declares rules with a fixed meaning. Without one they mean what their first symbol does, or else True."""

        def action(*parts: Any) -> Any:
            return meaning if meaning is not None else next((part for part in parts if part is not None), True)

        self.rule(symbol, *patterns, cost=cost)(action)

    def words(self) -> frozenset[str]:
        """Every word that a pattern spells."""
        return frozenset(self._words)

    def beginnings(self, symbol: str) -> frozenset[str]:
        """The symbol, and every word and symbol that it can begin with."""
        if symbol not in self._beginnings:
            found, fresh = {symbol}, [symbol]
            while fresh:
                corners = self._corners.get(fresh.pop(), set()) - found
                found |= corners
                fresh += corners
            self._beginnings[symbol] = frozenset(found)
        return self._beginnings[symbol]

    def continuations(self, state: State) -> frozenset[str]:
        """Every word and symbol that may come next after a state."""
        if state not in self._continuations:
            self._continuations[state] = frozenset().union(*(self.beginnings(each.label) for each in state.follow))
        return self._continuations[state]

    def followers(self, symbol: str) -> frozenset[str]:
        """Every word and symbol that may come next after a symbol, in any phrase."""
        if symbol not in self._followers:
            ended, fresh = {symbol}, [symbol]
            while fresh:
                wholes = {state.production.symbol for state in self._uses[fresh.pop()] if state.is_final} - ended
                ended |= wholes
                fresh += wholes
            states = (state for each in ended for state in self._uses[each])
            self._followers[symbol] = frozenset().union(*map(self.continuations, states))
        return self._followers[symbol]

    def _declare(self, symbol: str, pattern: str, action: Action, cost: float) -> None:
        compiler = _Compiler(pattern)
        whole = compiler.alternatives()
        if whole.may_be_empty or compiler.pieces:
            raise ValueError(f"The pattern “{pattern}” may be empty, or its brackets do not match.")
        production = Production(symbol, action, cost, compiler.arity)
        for state in compiler.states:
            state.production = production
            self._uses[state.label].append(state)
            if state.argument is None:
                self._words.add(state.label)
        for state in whole.last:
            state.is_final = True
        for state in whole.first:
            self.starts[state.label].append(state)
            self._corners[symbol].add(state.label)
        self._beginnings.clear()
        self._continuations.clear()
        self._followers.clear()


class _Compiler:
    """Reads a pattern by recursive descent, and links each state to those that may follow it."""

    def __init__(self, pattern: str) -> None:
        self.pieces = _PIECE.findall(pattern)[::-1]
        self.states: list[State] = []
        self.arity = 0

    def alternatives(self) -> _Fragment:
        branches = [self._sequence()]
        while self._take("|"):
            branches.append(self._sequence())
        first = [state for branch in branches for state in branch.first]
        last = [state for branch in branches for state in branch.last]
        return _Fragment(first, last, any(branch.may_be_empty for branch in branches))

    def _sequence(self) -> _Fragment:
        whole = _Fragment([], [], True)
        for part in self._parts():
            _link(whole.last, part.first)
            first = whole.first + part.first if whole.may_be_empty else whole.first
            last = whole.last + part.last if part.may_be_empty else part.last
            whole = _Fragment(first, last, whole.may_be_empty and part.may_be_empty)
        return whole

    def _parts(self) -> Iterator[_Fragment]:
        while self.pieces and self.pieces[-1] not in ("|", ")"):
            part = self._atom()
            mark = self._take("?", "*", "+")
            if mark in ("*", "+"):
                _link(part.last, part.first)
            yield part._replace(may_be_empty=True) if mark in ("?", "*") else part

    def _atom(self) -> _Fragment:
        label = self.pieces.pop()
        if label == "(":
            inside = self.alternatives()
            if not self._take(")"):
                raise ValueError("A pattern lacks a closing bracket.")
            return inside
        is_symbol = label[0].isupper()
        state = State(label, self.arity if is_symbol else None)
        self.arity += is_symbol
        self.states.append(state)
        return _Fragment([state], [state], False)

    def _take(self, *marks: str) -> str:
        return self.pieces.pop() if self.pieces and self.pieces[-1] in marks else ""


def _link(sources: list[State], targets: list[State]) -> None:
    for source in sources:
        source.follow += [target for target in targets if target not in source.follow]
