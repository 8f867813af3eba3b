"""A whole rule as a sentence: the forms' own sentences, joined by logic, and comparisons of values."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import takewhile

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.grid.forms.arithmetic import value_read
from puzzle_explorer.grid.forms.catalogue import form_of
from puzzle_explorer.grid.forms.orders import Between
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.grid.wording.sums import Sums, Unsayable, members
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import listed, sentence

_BOUNDS: Mapping[x.Relation, str] = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
_TESTS = {"even": "even", "odd": "odd", "prime": "a prime", "square": "a square"}
_RELATIVES = frozenset({"who", "whose", "that"})
"""After one of these, a further verb could be taken to go on with its clause."""
_JOINTS = (",", " or ", " if ", ": ", "not true")


def rule_words(say: Speaker, formula: Formula) -> str:
    try:
        return sentence(_Clauses(say, formula).clause(formula.expression))
    except Unsayable:
        return f"This formula holds: {formula.text}"


def _is_simple(clause: str) -> bool:
    """Whether the clause can stand next to "and" or "or" without a doubt about where it ends."""
    return not any(joint in clause for joint in _JOINTS)


def _enclosed(clause: str) -> str:
    """The clause, in brackets if it has a list or a condition of its own that could run on."""
    return f"({clause})" if ": " in clause or clause.startswith("if ") or " only if " in clause else clause


def _some_of(how_many: str, clauses: Sequence[str]) -> str:
    verb = "is" if how_many.endswith("one") else "are"
    return f"{how_many} of these {verb} true: {'; '.join(map(_enclosed, clauses))}"


class _Clauses:
    """Words the parts of one formula that are true or false."""

    def __init__(self, say: Speaker, formula: Formula) -> None:
        self.say, self.formula, self.sums = say, formula, Sums(say, formula)

    def clause(self, node: Expression, holds: bool = True) -> str:
        match node:
            case x.Not(operand):
                return self.clause(operand, not holds)
            case x.And(parts) | x.Or(parts):
                return self._joined(isinstance(node, x.And), parts, holds)
            case x.Call():
                return self._call(node, holds)
            case x.Compare():
                return self._comparison(node, holds)
            case x.Chain():
                return self._joined(True, node.links, holds)
            case x.Truth(value):
                return "anything goes" if value == holds else "nothing is possible"
        raise Unsayable

    def _call(self, node: x.Call, holds: bool) -> str:
        if form := form_of(self.formula, node):
            return form.sentence(self.say, holds)
        match node:
            case x.Call("all" | "any", [parts]):
                return self._joined(node.name == "all", members(parts), holds)
            case x.Call("implies", [premise, conclusion]) if holds:
                return f"if {_enclosed(self.clause(premise))}, then {_enclosed(self.clause(conclusion))}"
            case x.Call("implies", [premise, conclusion]):
                return self._all([self.clause(premise), self.clause(conclusion, False)])
            case x.Call(name, [number]) if name in _TESTS:
                return f"{self.sums.words(number)} is {'' if holds else 'not '}{_TESTS[name]}"
        raise Unsayable

    def _joined(self, every: bool, parts: Sequence[Expression], holds: bool) -> str:
        if not every and len(parts) == 2:
            first, second = (form_of(self.formula, part) for part in parts)
            if isinstance(first, Between) and second == first.mirrored():
                return first.sentence_either_way(self.say, holds)
        clauses = [self.clause(part, holds) for part in parts]
        if every == holds or len(clauses) == 1:
            return self._all(clauses)
        if len(clauses) == 2 and all(map(_is_simple, clauses)):
            return f"{clauses[0]}, or {clauses[1]}, or both"
        return _some_of("at least one", clauses)

    def _all(self, clauses: Sequence[str]) -> str:
        if all(map(_is_simple, clauses)):
            return ", and ".join(self._with_subject_shared(clauses))
        return _some_of("both" if len(clauses) == 2 else "all", clauses) if len(clauses) > 1 else clauses[0]

    def _with_subject_shared(self, clauses: Sequence[str]) -> Sequence[str]:
        """'Ada keeps the cat, drinks tea, and is a woman'. Later in a sentence, it would be unclear who is meant."""
        subject = self._subject_of(clauses[0]) if clauses else ""
        run = takewhile(lambda clause: self._subject_of(clause) == subject, clauses)
        said = [clause.removeprefix(f"{subject} ") for clause in run]
        if not subject or len(said) < 2 or not _RELATIVES.isdisjoint(" ".join(said[:-1]).split()):
            return clauses
        return [f"{subject} {', '.join(said[:-1])}", said[-1], *clauses[len(said) :]]

    def _subject_of(self, clause: str) -> str:
        """The row that the clause is about, if that is its whole subject."""
        names = [name for name in map(self.say.who, self.say.layout.items) if clause.startswith(f"{name} ")]
        subject = max(names, key=len, default="")
        return subject if subject and not clause.startswith(f"{subject} and ") else ""

    def _comparison(self, node: x.Compare, holds: bool) -> str:
        left, right, number = node.left, node.right, self.sums.words
        holds = holds != (node.relation in ("!=", "not in"))
        is_ = "is" if holds else "is not"
        if node.relation in ("in", "not in"):
            return f"{number(left)} {is_} {listed(map(number, members(right)), 'or')}"
        if isinstance(self.formula.value_of(left), Term):
            sides = [self.clause(left), self.clause(right)]
            return " if and only if ".join(map(_enclosed, sides)) if holds else _some_of("exactly one", sides)
        bound = _BOUNDS.get(node.relation, "")
        plainer = self._tally(left, bound, right, holds) or self._on_one_axis(left, bound, right, holds)
        return plainer or f"{number(left)} {is_} {bound}{' ' if bound else ''}{number(right)}"

    def _tally(self, left: Expression, bound: str, right: Expression, holds: bool) -> str:
        """'exactly two of these are true: …'."""
        match left, self.sums.fixed(right):
            case x.Call("count", [parts]), Fraction(numerator=number, denominator=1):
                how_many = f"{bound.replace('less', 'fewer') or 'exactly'} {number_word(number, zero='zero')}"
                clauses = [self.clause(part) for part in members(parts)]
                tally = _some_of(how_many.replace("exactly zero", "none"), clauses)
                return tally if holds else f"it is not true that {tally}"
        return ""

    def _on_one_axis(self, left: Expression, bound: str, right: Expression, holds: bool) -> str:
        """A comparison of two values, or of their difference with a number, in the words of their category."""
        by, either_way = self.sums.fixed(right), False
        match left, right:
            case x.Call("abs", [x.Arithmetic(high, "-", low)]), _ if by and by > 0:
                either_way = True
            case x.Arithmetic(high, "-", low), _ if by and by > 0 and bound in ("", "at least", "more than"):
                pass
            case high, x.Arithmetic(low, "+", offset) if not bound and self.sums.fixed(offset):
                by = self.sums.fixed(offset)
            case _ if bound in ("less than", "more than"):
                low, high = (left, right) if bound == "less than" else (right, left)
                by, bound = None, ""
            case _:
                return ""
        layout = self.say.layout
        lower, higher = value_read(layout, low), value_read(layout, high)
        if not lower or not higher:
            return ""
        (low_item, axis), (high_item, other_axis) = lower, higher
        # Seat numbers do not wrap round, as the words for a circle would suggest.
        if axis != other_axis or layout.is_circle(axis):
            return ""
        if either_way and by:
            return self.say.both_are(high_item, low_item, axis, self.say.rulers[axis].apart(by, bound), holds)
        return self.say.less_than(low_item, high_item, axis, by, bound, holds)
