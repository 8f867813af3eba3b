"""The logic of a self-referential quiz."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Self

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.evaluation import Valuation, evaluate
from puzzle_explorer.core.formula.intervals import Interval
from puzzle_explorer.core.formula.parser import Formula, Scope
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.substitution import substituted
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.core.model import Model
from puzzle_explorer.core.results import Count, Fact, Forced, Name
from puzzle_explorer.language.prose import capital, sentence
from puzzle_explorer.quiz import cells, solving
from puzzle_explorer.quiz.claim import Answers, Claim, Variable
from puzzle_explorer.quiz.growth import check_growth
from puzzle_explorer.quiz.live import Live
from puzzle_explorer.quiz.possible import Possible, possibilities
from puzzle_explorer.quiz.puzzle import Quiz, check_tribes
from puzzle_explorer.quiz.rules import rule_of
from puzzle_explorer.quiz.sheet import Slot, sheet_of
from puzzle_explorer.quiz.steps.reasoner import QuizReasoner
from puzzle_explorer.quiz.typed import answers
from puzzle_explorer.quiz.wording.puzzle_wording import QuizWording
from puzzle_explorer.quiz.wording.steps.narrator import QuizNarrator


class QuizModel(Model[Quiz]):
    """`rules` has an entry for every question. A free question is no constraint, having no rule to drop."""

    kind = "quiz"
    has_numbers = True
    longest_count = 26
    """Many questions compare one count of a long quiz, which z3 settles far faster as arithmetic."""

    is_judged_on_request = True

    def __init__(self, puzzle: Quiz) -> None:
        check_tribes(puzzle.tribes)
        self.sheet = sheet_of(puzzle.questions, puzzle.tribes)
        self.wording = QuizWording(self.sheet, puzzle.questions)
        super().__init__(puzzle)
        check_growth(self.sheet, [constraint.rule for constraint in self.active])

    def scope(self) -> Scope:
        return self.sheet.scope

    def own_constraints(self) -> Iterable[Constraint]:
        questions, exclusive = self.puzzle.questions, self.puzzle.exclusive
        self.rules = tuple(rule_of(self.sheet, k, q, exclusive, self.load) for k, q in enumerate(questions))
        for rule, question in zip(self.rules, questions, strict=True):
            name, label = rule.slot.id, rule.slot.label
            if question.unread:
                yield Constraint(name, label, None, question.text, enabled=question.enabled)
            elif not rule.is_free:
                yield Constraint(name, label, rule.term, question.text, rule.formula, question.enabled)

    def switched(self, names: Collection[Name], enabled: bool) -> Quiz:
        pairs = zip(self.sheet.slots, self.puzzle.questions, strict=True)
        questions = tuple(replace(q, enabled=enabled) if slot.id in names else q for slot, q in pairs)
        return replace(super().switched(names, enabled), questions=questions)

    def removed(self, names: Collection[Name]) -> Quiz:
        """A question is only unticked, since others may refer to its answer."""
        return replace(super().removed(names), questions=self.switched(names, False).questions)

    # Facts

    def meant(self, cell: Claim, solution: Answers) -> Claim:
        """A cell of the sort "question" stands for that question's answer, whatever it is."""
        return solution[cell.slot] if cell.sort == "question" else cell

    def cell_term(self, cell: Claim) -> Term:
        return cells.cell_term(self.sheet, cell)

    def fact_formula(self, fact: Fact) -> str:
        return cells.fact_formula(self.sheet, fact)

    def fact_of(self, formula: Formula) -> Fact | None:
        return cells.fact_of(self.sheet, formula)

    def routine(self, fact: Fact) -> Sequence[Fact]:
        return [Fact(rival, False) for rival in cells.rivals(self.sheet, fact.cell)] if fact.holds else ()

    def spans(self, facts: Sequence[Fact]) -> Callable[[Term], Interval]:
        return Live(self.sheet, self.rules, facts).variable_span

    def displaces(self, new: Fact, old: Fact) -> bool:
        """A fact takes the place of one about the same cell, and of one that leaves no answer together with it."""
        index = cells.index_of(new.cell)
        if index is None or index != cells.index_of(old.cell) or new.cell == old.cell:
            return bool(new.cell == old.cell)
        return not Possible.at_first(self.sheet.slots[index]).narrowed(new).allows(old)

    # Solutions

    def ground_rules(self) -> Iterable[Term]:
        return [slot.ground_rule for slot in self.sheet.slots]

    def read_solution(self, valuation: Valuation) -> Answers:
        return solving.read_solution(self.sheet, valuation)

    def valuation(self, solution: Answers) -> Valuation:
        return answers.valuation_of(self.sheet, solution)

    def solution_facts(self, solution: Answers) -> Sequence[Fact]:
        return [Fact(cell) for cell in solution]

    def solution_of(self, facts: Iterable[Fact]) -> Answers | None:
        facts = list(facts)
        written = {fact.cell.slot: fact.cell for fact in facts if fact.holds and fact.cell.sort in cells.ANSWERS}
        sheet = tuple(written.get(left.slot.index) or left.answer for left in possibilities(self.sheet, facts))
        return tuple(filter(None, sheet)) if all(sheet) else None

    def breaches(self, solution: Answers) -> list[str]:
        if misfits := [text for text in map(answers.out_of_range, self.sheet.slots, solution) if text]:
            return misfits
        valuation = self.valuation(solution)

        def cause(constraint: Constraint) -> str:
            if slot := self.sheet.by_id.get(str(constraint.name)):
                return Live(self.sheet, self.rules, map(Fact, solution)).check(slot.index).detail + "."
            return sentence(self.wording.constraint(constraint))

        return [f"{capital(c.label)} is broken: {cause(c)}" for c in self.active if not evaluate(c.rule, valuation)]

    def rules_of(self, other: Self) -> Sequence[Term]:
        """Answers are matched by position. The other quiz may have other ids, ranges and types of answer."""
        if len(other.sheet.slots) != len(self.sheet.slots):
            raise PuzzleError("The two quizzes have different numbers of questions, so they do not compare.")
        pairs = list(zip(self.sheet.slots, other.sheet.slots, strict=True))
        stand_ins = {key: term for mine, theirs in pairs for key, term in _stand_ins(mine, theirs).items()}
        fits = [_fits(mine, theirs) for mine, theirs in pairs]
        return [*fits, *(substituted(c.rule, lambda variable: stand_ins[variable.value]) for c in other.active)]

    def offers(self, wanted: Answers, other: Answers) -> Iterable[str]:
        """Clues that give little away come before plain answers."""
        differing = [(a, b) for a, b in zip(wanted, other, strict=True) if a != b]
        for a, b in differing:
            yield from map(text_of, self._slight_clues(a, b, wanted))
        yield from (self.fact_formula(Fact(b, False)) for _, b in differing if b.sort == "letter")
        yield from (self.fact_formula(Fact(a)) for a, _ in differing)

    def _slight_clues(self, answer: Claim, rival: Claim, wanted: Answers) -> Iterable[Expression]:
        name = x.Name(self.sheet.slots[answer.slot].id)
        if answer.sort == rival.sort == "value":
            yield from (x.call("even", name), x.call("odd", name), x.compare(name, ">", 0), x.compare(name, "<", 0))
        elif answer.sort != rival.sort:
            yield cells.fact_tree(self.sheet, Fact(Claim("is_number", answer.slot), answer.sort == "value"))
        for other in wanted:
            if other != answer and (other.sort, other.which) == (answer.sort, answer.which):
                yield x.compare(name, "==", x.Name(self.sheet.slots[other.slot].id))

    # Engines

    def count(self, cancel: Cancel, distinct: bool = False) -> Stream[Count]:
        return solving.counts(self, self.sheet, cancel)

    def solutions(self, cancel: Cancel) -> Stream[Answers]:
        return solving.solutions(self, self.sheet, cancel)

    def forced(self, cancel: Cancel) -> Stream[Forced]:
        return solving.forced(self, self.sheet, cancel)

    def reasoner(self, constraints: Sequence[Constraint], cancel: Cancel, view: str = "") -> QuizReasoner:
        return QuizReasoner(self, self.sheet, self.rules, constraints, cancel)

    def narrator(self) -> QuizNarrator:
        return QuizNarrator(self, self.sheet, self.rules)


def _stand_ins(mine: Slot, theirs: Slot) -> dict[t.Key, Term]:
    """My term for each of their variables."""
    letters = {c.value: mine.chosen[k] if k < mine.letters else t.FALSE for k, c in enumerate(theirs.chosen)}
    return {
        mine.number.value: mine.number,
        mine.truth.value: mine.truth,
        Variable("is_number", mine.index): mine.is_number,
    } | letters


def _fits(mine: Slot, theirs: Slot) -> Term:
    """That my answer is one which their slot takes."""
    if mine.letters or theirs.letters:
        return t.any_of(mine.chosen[: theirs.letters])
    spans = [(k, k) for k in theirs.among] if theirs.among else [theirs.span]
    as_number = t.and_(mine.is_number, t.any_of(t.within(mine.number, span) for span in spans))
    return t.or_(t.FALSE if theirs.type == "bool" else as_number, t.FALSE if theirs.type == "int" else mine.is_truth)
