"""The terms, formulas and words of a quiz's cells."""

import ast
import re
from collections.abc import Sequence

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.parser import Formula, parse
from puzzle_explorer.core.formula.terms import FALSE, Term
from puzzle_explorer.core.formula.values import Letter, Number, Value
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.claim import Claim, relation_cell
from puzzle_explorer.quiz.sheet import LETTERS, Sheet, Slot

ANSWERS = ("value", "letter", "truth")

_SIGNS = {"at_least": ">=", "at_most": "<="}
_BY_TYPE = re.compile(r"\((\w+) in ints and ([^()]+)\) or \(\1 not in ints and ([^()]+)\)")
_PLAIN_NODES = (ast.Name, ast.Constant, ast.List, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare)


def answer_cell(index: int, answer: int | bool | str) -> Claim:
    """The cell for an answer as JSON has it: 144, True or "D"."""
    if isinstance(answer, str):
        return Claim("letter", index, LETTERS.index(answer))
    return Claim("truth" if isinstance(answer, bool) else "value", index, int(answer))


def answer_json(cell: Claim) -> int | bool | str:
    kind, which = cell.sort, cell.which
    return LETTERS[which] if kind == "letter" else bool(which) if kind == "truth" else int(which)


def answer_text(cell: Claim) -> str:
    """'144', 'true' or 'D'."""
    return str(answer_json(cell)).lower() if cell.sort == "truth" else str(answer_json(cell))


def index_of(cell: Claim) -> int | None:
    """The slot that the cell is about; None for a relation."""
    return None if cell.sort == "relation" else cell.slot


def is_met(fact: Fact, answer: Claim) -> bool:
    """Whether a fact about one answer holds of this answer."""
    kind, which = fact.cell.sort, fact.cell.which
    if kind in ANSWERS:
        return bool(answer.sort == kind and answer.which == which) == fact.holds
    is_within = answer.which >= which if kind == "at_least" else kind == "is_number" or answer.which <= which
    return bool(answer.sort == "value" and is_within) == fact.holds


def cell_term(sheet: Sheet, cell: Claim) -> Term:
    if cell.sort == "relation":
        return parse(cell.formula, sheet.scope).term
    slot = sheet.slots[cell.slot]
    match cell:
        case Claim("letter", which=k):
            return slot.chosen[k] if k < slot.letters else FALSE
        case Claim("truth", which=b):
            return t.and_(slot.is_truth, slot.truth if b else t.not_(slot.truth))
        case Claim("value", which=n):
            return t.and_(slot.is_number, t.equal(slot.number, t.constant(n)))
        case Claim("at_least", which=n):
            return t.and_(slot.is_number, t.at_most(t.constant(n), slot.number))
        case Claim("at_most", which=n):
            return t.and_(slot.is_number, t.at_most(slot.number, t.constant(n)))
    return slot.is_number


def fact_formula(sheet: Sheet, fact: Fact) -> str:
    cell, holds = fact
    if cell.sort == "relation":
        return str(cell.formula) if holds else f"not ({cell.formula})"
    name = sheet.slots[cell.slot].id
    if cell.sort in ANSWERS:
        return f"{name} {'==' if holds else '!='} {answer_text(cell)}"
    if cell.sort == "is_number":
        return f"{name} in {'ints' if holds else 'bools'}"
    bound = f"{name} {_SIGNS[cell.sort]} {cell.which}"
    return bound if holds else f"not ({bound})"


def fact_words(sheet: Sheet, fact: Fact) -> str:
    cell, holds = fact
    if cell.sort == "relation":
        return _relation_words(sheet, fact_formula(sheet, fact))
    name = sheet.slots[cell.slot].name
    if cell.sort == "is_number":
        return f"{name} is {'a number' if holds else 'true or false'}"
    if not holds and sheet.slots[cell.slot].type == "bool" and cell.sort == "truth":
        return f"{name} is {'false' if cell.which else 'true'}"
    what = answer_text(cell) if cell.sort in ANSWERS else f"{cell.sort.replace('_', ' ')} {cell.which}"
    return f"{name} is {'' if holds else 'not '}{typeset(what)}"


def _relation_words(sheet: Sheet, formula: str) -> str:
    if by_type := _BY_TYPE.fullmatch(formula):
        formula = "{1} if {0} is a number, and {2} if not".format(*by_type.groups())
    return typeset(re.sub(r"\bq\d+\b", lambda name: getattr(sheet.by_id.get(name[0]), "name", name[0]), formula))


def typeset(formula: str) -> str:
    """Arithmetic with the signs that people write."""
    for typed, sign in (("==", "="), ("!=", "≠"), ("<=", "≤"), (">=", "≥"), (" ** ", "^"), ("*", "×"), ("-", "−")):
        formula = formula.replace(typed, sign)
    return formula


def fact_of(sheet: Sheet, formula: Formula) -> Fact | None:
    """The fact that the formula states. Plain arithmetic on several answers is a relation."""
    node, holds = formula.tree, True
    while isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        node, holds = node.operand, not holds
    fact = None
    if isinstance(node, ast.Compare) and len(node.ops) == 1 and (slot := sheet.slot_of(formula.meaning[node.left])):
        fact = _comparison(sheet, slot, node.ops[0], formula.meaning[node.comparators[0]])
    if not fact and (slot := sheet.slot_of(formula.meaning[node])) and slot.type in ("bool", "either"):
        return (
            Fact(Claim("truth", slot.index, int(holds)))
            if slot.type == "bool"
            else Fact(Claim("truth", slot.index, 1), holds)
        )
    if not fact and isinstance(formula.meaning[node], Term) and _is_plain(node):
        fact = Fact(relation_cell(formula.text[slice(*formula.place(node))]))
    return fact.opposite() if fact and not holds else fact


def _is_plain(node: ast.expr) -> bool:
    return all(isinstance(part, _PLAIN_NODES) for part in ast.walk(node) if isinstance(part, ast.expr))


def _comparison(sheet: Sheet, slot: Slot, op: ast.cmpop, other: Value) -> Fact | None:
    if isinstance(op, ast.In | ast.NotIn):
        kinds = [name for name in ("ints", "bools") if other is sheet.scope.names[name] and not slot.letters]
        return Fact(Claim("is_number", slot.index), (kinds[0] == "ints") == isinstance(op, ast.In)) if kinds else None
    answer = fixed_answer(slot.index, other)
    if answer and isinstance(op, ast.Eq | ast.NotEq):
        return Fact(answer, isinstance(op, ast.Eq))
    if not answer or answer.sort != "value":
        return None
    shift = isinstance(op, ast.Gt) - isinstance(op, ast.Lt)
    return Fact(Claim("at_least" if isinstance(op, ast.Gt | ast.GtE) else "at_most", slot.index, answer.which + shift))


def fixed_answer(index: int, value: Value) -> Claim | None:
    """The value as an answer, if it is a fixed letter, whole number or truth."""
    if isinstance(value, Term):
        return Claim("truth", index, int(value.value)) if value.op == "const" else None
    number = value.index if isinstance(value, Letter) else value
    if not isinstance(number, Number) or number.fixed is None or number.fixed.denominator != 1:
        return None
    return Claim("letter" if isinstance(value, Letter) else "value", index, int(number.fixed))


def rivals(sheet: Sheet, cell: Claim) -> Sequence[Claim]:
    """The other letters, or the other truth, of an answer."""
    if cell.sort not in ("letter", "truth"):
        return ()
    choices = sheet.slots[cell.slot].letters if cell.sort == "letter" else 2
    return [Claim(cell.sort, cell.slot, k) for k in range(choices) if k != cell.which]
