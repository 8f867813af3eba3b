"""The terms, formulas and words of a quiz's cells."""

from collections.abc import Mapping, Sequence

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula, parse
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.syntax import tree_of
from puzzle_explorer.core.formula.terms import FALSE, Term
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.formula.values import Letter, Number, Value
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.claim import Claim, relation_cell
from puzzle_explorer.quiz.sheet import LETTERS, Sheet, Slot

ANSWERS = ("value", "letter", "truth")

_BOUNDS: Mapping[str, x.Relation] = {"at_least": ">=", "at_most": "<="}
_BOUND_OF = {">=": ("at_least", 0), ">": ("at_least", 1), "<=": ("at_most", 0), "<": ("at_most", -1)}
"""For each relation, the sort of its cell and what to add to its number."""
_NOT_PLAIN = (x.Call, x.Each, x.Pick, x.Range)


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


def answer_name(slot: Slot, cell: Claim) -> str:
    """As the form shows it: '−16', 'true', 'knight' or 'D'."""
    return slot.truth_name(cell.which) if cell.sort == "truth" else typeset(answer_text(cell))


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
    # A relation keeps the spelling by which its cell is known.
    return str(cell.formula) if holds and cell.sort == "relation" else text_of(fact_tree(sheet, fact))


def fact_tree(sheet: Sheet, fact: Fact) -> Expression:
    cell, holds = fact
    if cell.sort == "relation":
        return tree_of(cell.formula) if holds else x.Not(tree_of(cell.formula))
    name = x.Name(sheet.slots[cell.slot].id)
    if cell.sort in ANSWERS:
        answer = answer_json(cell)
        return x.compare(name, "==" if holds else "!=", x.Name(answer) if isinstance(answer, str) else answer)
    if cell.sort == "is_number":
        return x.compare(name, "in", x.Name("ints" if holds else "bools"))
    bound = x.compare(name, _BOUNDS[cell.sort], cell.which)
    return bound if holds else x.Not(bound)


def fact_words(sheet: Sheet, fact: Fact) -> str:
    cell, holds = fact
    if cell.sort == "relation":
        return _relation_words(sheet, fact_tree(sheet, fact))
    name = sheet.slots[cell.slot].name
    if cell.sort == "is_number":
        return f"{name} is {'a number' if holds else 'true or false'}"
    if sheet.slots[cell.slot].type == "bool" and cell.sort == "truth":
        return f"{name} is {sheet.slots[cell.slot].truth_words(bool(cell.which) == holds)}"
    what = answer_text(cell) if cell.sort in ANSWERS else f"{cell.sort.replace('_', ' ')} {cell.which}"
    return f"{name} is {'' if holds else 'not '}{typeset(what)}"


def by_type(name: str, if_number: Expression, if_not: Expression) -> Expression:
    """The relation that holds one way while an answer is a number, and another way while it is not."""
    answer, numbers = x.Name(name), x.Name("ints")
    cases = (x.Compare(answer, "in", numbers), if_number), (x.Compare(answer, "not in", numbers), if_not)
    return x.Or(tuple(map(x.And, cases)))


def _relation_words(sheet: Sheet, relation: Expression) -> str:
    def named(node: Expression) -> Expression:
        return x.Name(sheet.by_id[node.id].name) if isinstance(node, x.Name) and node.id in sheet.by_id else node

    match relation := x.rewritten(relation, named):
        case x.Or([x.And([x.Compare(x.Name(name)), a]), x.And([_, b])]) if relation == by_type(name, a, b):
            return typeset(f"{text_of(a)} if {name} is a number, and {text_of(b)} if not")
    return typeset(text_of(relation))


def typeset(formula: str) -> str:
    """Arithmetic with the signs that people write."""
    for typed, sign in (("==", "="), ("!=", "≠"), ("<=", "≤"), (">=", "≥"), (" ** ", "^"), ("*", "×"), ("-", "−")):
        formula = formula.replace(typed, sign)
    return formula


def fact_of(sheet: Sheet, formula: Formula) -> Fact | None:
    """The fact that the formula states. Plain arithmetic on several answers is a relation."""
    node, holds = formula.expression, True
    while isinstance(node, x.Not):
        node, holds = node.operand, not holds
    fact = _comparison(sheet, formula, node)
    if not fact and (lone := _lone_answer(sheet, formula.value_of(node), holds)):
        return lone
    fact = fact or _relation(formula, node)
    return fact.opposite() if fact and not holds else fact


def _lone_answer(sheet: Sheet, value: Value | None, holds: bool) -> Fact | None:
    slot = sheet.slot_of(value) if value else None
    if slot and slot.type == "bool":
        return Fact(Claim("truth", slot.index, int(holds)))
    return Fact(Claim("truth", slot.index, 1), holds) if slot and slot.type == "either" else None


def _relation(formula: Formula, node: Expression) -> Fact | None:
    is_plain = not any(isinstance(part, _NOT_PLAIN) for part in x.walk(node))
    return Fact(relation_cell(formula.source(node))) if is_plain and isinstance(formula.value_of(node), Term) else None


def _comparison(sheet: Sheet, formula: Formula, node: Expression) -> Fact | None:
    """The fact, if the node compares one answer with something fixed."""
    if not isinstance(node, x.Compare):
        return None
    subject, other = formula.value_of(node.left), formula.value_of(node.right)
    slot = sheet.slot_of(subject) if subject else None
    if not slot or not other:
        return None
    if node.relation in ("in", "not in"):
        return _membership(sheet, slot, other, node.relation == "in")
    answer = fixed_answer(slot.index, other)
    return answer and _compared_with(answer, node.relation)


def _membership(sheet: Sheet, slot: Slot, among: Value, holds: bool) -> Fact | None:
    for name, is_number in (("ints", holds), ("bools", not holds)):
        if among is sheet.scope.names[name] and not slot.letters:
            return Fact(Claim("is_number", slot.index), is_number)
    return None


def _compared_with(answer: Claim, relation: x.Relation) -> Fact | None:
    if relation in ("==", "!="):
        return Fact(answer, relation == "==")
    sort, shift = _BOUND_OF[relation]
    return Fact(Claim(sort, answer.slot, answer.which + shift)) if answer.sort == "value" else None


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
