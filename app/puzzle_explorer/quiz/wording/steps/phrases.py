"""Facts, counts and equations as parts of sentences."""

from collections.abc import Callable, Iterable, Sequence
from math import inf

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.intervals import Interval, hull
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.prose import capital, listed, sentence, with_article
from puzzle_explorer.quiz.cells import answer_text, fact_words, index_of, typeset
from puzzle_explorer.quiz.sheet import LETTERS, Sheet, Slot
from puzzle_explorer.quiz.steps.algebra import polynomials as p
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Standing, is_answer

_LONGEST_FILLED = 120
_MOST_LISTED = 6
_BEYOND = {"at_most": "more than", "at_least": "less than"}


def joined(clauses: Sequence[str]) -> str:
    """A list of clauses, with heavier marks between them if they have lists of their own."""
    if len(clauses) < 2 or not any(" and " in clause or " or " in clause or "," in clause for clause in clauses):
        return listed(clauses)
    mark = "; " if len(clauses) > 2 and any("," in clause for clause in clauses) else ", "
    return f"{mark.join(clauses[:-1])}{mark}and {clauses[-1]}"


def names(slots: Sequence[Slot]) -> str:
    """'answer 3', 'answers 1, 3 and 5', 'answers 7 to 12', 'b and d'."""
    if len(slots) == 1 or not all(slot.name.startswith("answer ") for slot in slots):
        return listed(slot.name for slot in slots)
    is_run = len(slots) > 3 and slots[-1].index - slots[0].index == len(slots) - 1
    return f"answers {f'{slots[0].title} to {slots[-1].title}' if is_run else listed(s.title for s in slots)}"


def _predicate(sheet: Sheet, slot: Slot, facts: Sequence[Fact]) -> str:
    """What the facts say of one answer, to follow "is"."""
    if slot.type == "bool":
        return slot.truth_words(facts[0].cell.which == facts[0].holds)
    if len(facts) == 1 and slot.type == "int" and not facts[0].holds and facts[0].cell.sort in _BEYOND:
        return typeset(f"{_BEYOND[facts[0].cell.sort]} {facts[0].cell.which}")
    if len(facts) == 1:
        return fact_words(sheet, facts[0]).removeprefix(f"{slot.name} is ")
    left = Standing(slot, tuple(facts)).left
    if all(is_answer(fact.opposite()) for fact in facts) and len(facts) < left.size:
        return typeset(f"not {listed((answer_text(fact.cell) for fact in sorted(facts)), 'or')}")
    return left.words()


def fact_clauses(sheet: Sheet, facts: Iterable[Fact]) -> list[str]:
    """A clause for each thing that is said of some answers, and one for each relation."""
    by_slot: dict[int, list[Fact]] = {}
    relations = []
    for fact in facts:
        if (index := index_of(fact.cell)) is None:
            relations.append(fact_words(sheet, fact))
        else:
            by_slot.setdefault(index, []).append(fact)
    groups: dict[str, list[Slot]] = {}
    for index, about in sorted(by_slot.items()):
        slot = sheet.slots[index]
        groups.setdefault(_predicate(sheet, slot, list(filter(is_answer, about))[:1] or about), []).append(slot)
    plurals = {"a number": "numbers"} | {with_article(tribe): plural(tribe) for tribe in sheet.tribes}
    return relations + [
        f"{names(slots)} are {plurals.get(what, what)}" if slots[1:] else f"{slots[0].name} is {what}"
        for what, slots in groups.items()
    ]


def facts_words(sheet: Sheet, facts: Iterable[Fact]) -> str:
    return joined(fact_clauses(sheet, facts))


def any_of(sheet: Sheet, answers: Iterable[Fact]) -> str:
    """'answer 2 is B or D, or answer 3 or 5 is A'."""
    by_slot: dict[Slot, list[str]] = {}
    for answer in answers:
        by_slot.setdefault(sheet.slots[answer.cell.slot], []).append(answer_text(answer.cell))
    alike: dict[str, list[Slot]] = {}
    for slot, texts in by_slot.items():
        alike.setdefault(listed(texts, "or"), []).append(slot)
    subjects = (f"any of {names(slots)}" if slots[1:] else slots[0].name for slots in alike.values())
    return ", or ".join(f"{subject} is {what}" for subject, what in zip(subjects, alike, strict=True))


def range_words(spans: Sequence[Interval], at_first: Interval = (-inf, inf)) -> str:
    """'3', '2 or 4', '2 to 5', or just the end that has moved since `at_first`: 'at least 2'."""
    low, high = hull(spans)
    points = all(low == high for low, high in spans)
    has_gaps = points and len(spans) <= high - low
    one_end_moved = (low == at_first[0]) != (high == at_first[1])
    if low < high and one_end_moved and not has_gaps:
        return typeset(f"at most {high}" if low == at_first[0] else f"at least {low}")
    if len(spans) <= (_MOST_LISTED if has_gaps else 2) and points:
        return typeset(listed((low for low, _ in spans), "or"))
    return typeset(f"{low} to {high}") if high - low < inf else ""


def stated(sheet: Sheet, text: str) -> str:
    """The text as a sentence. An id keeps its small letter, since a capital would make it an option."""
    starts_with_id = text[:1].islower() and text.split()[0].rstrip(",") in sheet.by_id
    return f"We know that {text}." if starts_with_id else text and sentence(text)


def quoting(start: str, text: str, sheet: Sheet | None = None) -> str:
    """'Clue 1: “Each role is taken once.”'"""
    opening = start if sheet and start.split()[0] in sheet.by_id else capital(start)
    return f"{opening}: “{text}”{'' if text.endswith(tuple('.?!:…’')) else '.'}"


def concluding(
    sheet: Sheet,
    evidence: str,
    facts: Sequence[Fact],
    cited: Sequence[Fact],
    citing: Callable[[str, Sequence[Fact]], str],
) -> list[str]:
    """'Answer 16 is D, so answer 17 is not D. It had to be B or D, so it is B.'

    `cited` has what was known before, and `citing` adds the steps that showed some of it.
    """
    blank, found = Knowledge.blank(sheet), []
    narrowed: dict[tuple[str, str], list[Slot]] = {}
    for index in dict.fromkeys(fact.cell.slot for fact in facts):
        new = [fact for fact in facts if fact.cell.slot == index]
        earlier = [fact for fact in cited if fact.cell.slot == index]
        before, after = (blank.given(each).standings[index].left for each in (earlier, new))
        if before.slot.letters and not any(fact.holds for fact in new):
            found += new
        elif earlier and before.size <= _MOST_LISTED:
            found += [Fact(answer, False) for answer in before.answers() if not after.allows(Fact(answer))]
            narrowed.setdefault(
                (before.words(), blank.given([*earlier, *new]).standings[index].left.words()), []
            ).append(sheet.slots[index])
        else:
            found += new
            evidence = joined([*filter(None, [evidence]), *fact_clauses(sheet, earlier)]) if earlier else evidence
    so = facts_words(sheet, found)
    start = _hence(sheet, evidence, so)
    is_one_answer = len({fact.cell.slot for fact in found}) == 1
    for (before_words, after_words), slots in narrowed.items():
        was = citing(before_words, _about(cited, slots))
        start.append(stated(sheet, _narrowing("it" if is_one_answer else names(slots), was, after_words, len(slots))))
    return start


def _hence(sheet: Sheet, evidence: str, conclusion: str) -> list[str]:
    if "," in evidence or not evidence:
        return [stated(sheet, evidence), f"So {conclusion}."]
    return [stated(sheet, f"{evidence}, so {conclusion}")]


def _about(facts: Sequence[Fact], slots: Sequence[Slot]) -> list[Fact]:
    return [fact for fact in facts if any(fact.cell.slot == slot.index for slot in slots)]


def _narrowing(subject: str, before: str, after: str, answers: int) -> str:
    return f"{subject} had to be {before}, so {'it is' if answers == 1 else 'they are'} {after}"


def equation_with(equation: p.Polynomial, name: Callable[[int], str]) -> str:
    return typeset(text_of(p.tree_of(equation, name)))


def equation_words(sheet: Sheet, equation: p.Polynomial) -> str:
    return equation_with(equation, lambda index: sheet.slots[index].name)


def letter_range(spans: Sequence[Interval]) -> str:
    return listed((LETTERS[int(low)] for low, _ in spans), "or")


def filled(sheet: Sheet, formula: Formula, known: Knowledge, always: bool = False) -> str:
    """Plain arithmetic with the known numbers put in: '24 = 2 − 2 − h × 2'. Empty for any other formula."""
    if len(formula.text) > _LONGEST_FILLED or isinstance(formula.expression, x.Name):
        return ""
    filler = _Filler(sheet, formula, known)
    try:
        text = text_of(filler.copy(formula.expression))
    except ValueError:
        return ""
    return typeset(text.replace("/", "÷")) if filler.has_put_in or always else ""


class _Filler:
    """Raises `ValueError` at a part that is not plain arithmetic."""

    def __init__(self, sheet: Sheet, formula: Formula, known: Knowledge) -> None:
        self._sheet, self._formula, self._known = sheet, formula, known
        self.has_put_in = False

    def copy(self, node: Expression) -> Expression:
        value = self._formula.value_of(node)
        slot = self._sheet.slot_of(value) if value else None
        if slot and slot.type in ("int", "either"):
            return self._answer(slot)
        match node:
            case x.Numeral():
                return node
            case x.Arithmetic(left, operator, right) if operator not in ("//", "%"):
                return x.Arithmetic(self.copy(left), operator, self.copy(right))
            case x.Signed("-", operand):
                return x.Signed("-", self.copy(operand))
            case x.Compare(left, relation, right):
                return x.Compare(self.copy(left), relation, self.copy(right))
            case x.Chain(sides, relations):
                return x.Chain(tuple(map(self.copy, sides)), relations)
            case x.Call("sum" | "mean" | "min" | "max" as name, [x.Name("ints")]):
                return _summary(name, [self._answer(slot) for slot in _numbers(self._sheet, self._known)])
        raise ValueError

    def _answer(self, slot: Slot) -> Expression:
        cell = self._known.standings[slot.index].left.answer
        if not cell:
            return x.Name(slot.name)
        self.has_put_in = True
        return x.Name(f"({cell.which})" if cell.which < 0 else answer_text(cell))


def _numbers(sheet: Sheet, known: Knowledge) -> list[Slot]:
    lefts = [standing.left for standing in known.standings if standing.left.may_be_number]
    if not lefts or any(left.truths for left in lefts):
        raise ValueError
    return [sheet.slots[left.slot.index] for left in lefts]


def _summary(name: str, numbers: Sequence[Expression]) -> Expression:
    if name in ("min", "max"):
        bare = (text_of(number).strip("()") for number in numbers)
        return x.Name(f"the {'least' if name == 'min' else 'largest'} of {listed(bare)}")
    total = numbers[0]
    for number in numbers[1:]:
        total = x.arithmetic(total, "+", number)
    return total if name == "sum" else x.arithmetic(total, "/", len(numbers))
