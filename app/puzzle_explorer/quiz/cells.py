"""The cells of a quiz, and their terms, formulas and words. `i` is a slot's index.

| Cell                 | Holds if answer i is                       |
|----------------------|--------------------------------------------|
| ("value", i, n)      | the number n                               |
| ("letter", i, k)     | letter k, where A is 0                     |
| ("truth", i, b)      | true (b = 1) or false (b = 0)              |
| ("at_least", i, n)   | a number, n or more                        |
| ("at_most", i, n)    | a number, n or less                        |
| ("is_number", i)     | a number                                   |
| ("relation", text)   | (the formula, on several answers, is true) |

The first three are *answers*. A solution is a tuple of answers, one for each slot.
"""

import ast
import re
from collections.abc import Sequence

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.parser import Formula, parse
from puzzle_explorer.core.formula.terms import FALSE, Term
from puzzle_explorer.core.formula.values import Letter, Number, Value
from puzzle_explorer.core.results import Cell, Fact
from puzzle_explorer.quiz.sheet import LETTERS, Sheet, Slot

ANSWERS = ("value", "letter", "truth")

_SIGNS = {"at_least": ">=", "at_most": "<="}
_BY_TYPE = re.compile(r"\((\w+) in ints and ([^()]+)\) or \(\1 not in ints and ([^()]+)\)")
_PLAIN_NODES = (ast.Name, ast.Constant, ast.List, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare)


def answer_cell(index: int, answer: int | bool | str) -> Cell:
    """The cell for an answer as JSON has it: 144, True or "D"."""
    if isinstance(answer, str):
        return ("letter", index, LETTERS.index(answer))
    return ("truth" if isinstance(answer, bool) else "value", index, int(answer))


def answer_json(cell: Cell) -> int | bool | str:
    kind, _, which = cell
    return LETTERS[which] if kind == "letter" else bool(which) if kind == "truth" else int(which)


def answer_text(cell: Cell) -> str:
    """'144', 'true' or 'D'."""
    return str(answer_json(cell)).lower() if cell[0] == "truth" else str(answer_json(cell))


def index_of(cell: Cell) -> int | None:
    """The slot that the cell is about; None for a relation."""
    return None if cell[0] == "relation" else int(cell[1])


def is_met(fact: Fact, answer: Cell) -> bool:
    """Whether a fact about one answer holds of this answer."""
    kind, which = fact.cell[0], fact.cell[-1]
    if kind in ANSWERS:
        return bool(answer[0] == kind and answer[2] == which) == fact.holds
    is_within = answer[2] >= which if kind == "at_least" else kind == "is_number" or answer[2] <= which
    return bool(answer[0] == "value" and is_within) == fact.holds


def cell_term(sheet: Sheet, cell: Cell) -> Term:
    if cell[0] == "relation":
        return parse(cell[1], sheet.scope).term
    slot: Slot = sheet.slots[cell[1]]
    match cell:
        case ("letter", _, k):
            return slot.chosen[k] if k < slot.letters else FALSE
        case ("truth", _, b):
            return t.and_(slot.is_truth, slot.truth if b else t.not_(slot.truth))
        case ("value", _, n):
            return t.and_(slot.is_number, t.equal(slot.number, t.constant(n)))
        case ("at_least", _, n):
            return t.and_(slot.is_number, t.at_most(t.constant(n), slot.number))
        case ("at_most", _, n):
            return t.and_(slot.is_number, t.at_most(slot.number, t.constant(n)))
    return slot.is_number


def fact_formula(sheet: Sheet, fact: Fact) -> str:
    cell, holds = fact
    if cell[0] == "relation":
        return str(cell[1]) if holds else f"not ({cell[1]})"
    name = sheet.slots[cell[1]].id
    if cell[0] in ANSWERS:
        return f"{name} {'==' if holds else '!='} {answer_text(cell)}"
    if cell[0] == "is_number":
        return f"{name} in {'ints' if holds else 'bools'}"
    bound = f"{name} {_SIGNS[cell[0]]} {cell[2]}"
    return bound if holds else f"not ({bound})"


def fact_words(sheet: Sheet, fact: Fact) -> str:
    cell, holds = fact
    if cell[0] == "relation":
        return _relation_words(sheet, fact_formula(sheet, fact))
    name = sheet.slots[cell[1]].name
    if cell[0] == "is_number":
        return f"{name} is {'a number' if holds else 'true or false'}"
    if not holds and sheet.slots[cell[1]].type == "bool" and cell[0] == "truth":
        return f"{name} is {'false' if cell[2] else 'true'}"
    what = answer_text(cell) if cell[0] in ANSWERS else f"{cell[0].replace('_', ' ')} {cell[2]}"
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
        return Fact(("truth", slot.index, int(holds))) if slot.type == "bool" else Fact(("truth", slot.index, 1), holds)
    if not fact and isinstance(formula.meaning[node], Term) and _is_plain(node):
        fact = Fact(("relation", formula.text[slice(*formula.place(node))]))
    return fact.opposite() if fact and not holds else fact


def _is_plain(node: ast.expr) -> bool:
    return all(isinstance(part, _PLAIN_NODES) for part in ast.walk(node) if isinstance(part, ast.expr))


def _comparison(sheet: Sheet, slot: Slot, op: ast.cmpop, other: Value) -> Fact | None:
    if isinstance(op, ast.In | ast.NotIn):
        kinds = [name for name in ("ints", "bools") if other is sheet.scope.names[name] and not slot.letters]
        return Fact(("is_number", slot.index), (kinds[0] == "ints") == isinstance(op, ast.In)) if kinds else None
    answer = fixed_answer(slot.index, other)
    if answer and isinstance(op, ast.Eq | ast.NotEq):
        return Fact(answer, isinstance(op, ast.Eq))
    if not answer or answer[0] != "value":
        return None
    shift = isinstance(op, ast.Gt) - isinstance(op, ast.Lt)
    return Fact(("at_least" if isinstance(op, ast.Gt | ast.GtE) else "at_most", slot.index, answer[2] + shift))


def fixed_answer(index: int, value: Value) -> Cell | None:
    """The value as an answer, if it is a fixed letter, whole number or truth."""
    if isinstance(value, Term):
        return ("truth", index, int(value.value)) if value.op == "const" else None
    number = value.index if isinstance(value, Letter) else value
    if not isinstance(number, Number) or number.fixed is None or number.fixed.denominator != 1:
        return None
    return ("letter" if isinstance(value, Letter) else "value", index, int(number.fixed))


def rivals(sheet: Sheet, cell: Cell) -> Sequence[Cell]:
    """The other letters, or the other truth, of an answer."""
    if cell[0] not in ("letter", "truth"):
        return ()
    choices = sheet.slots[cell[1]].letters if cell[0] == "letter" else 2
    return [(cell[0], cell[1], k) for k in range(choices) if k != cell[2]]
