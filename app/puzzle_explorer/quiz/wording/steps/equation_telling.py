"""The sentences for algebra that can be done in the head: a bound, a short table of values, or a comparison."""

from math import inf

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.intervals import Interval
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import typeset
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps.algebra import equations as e
from puzzle_explorer.quiz.steps.algebra import polynomials as p
from puzzle_explorer.quiz.steps.algebra.comparisons import orderings
from puzzle_explorer.quiz.steps.algebra.tables import Plan, Table
from puzzle_explorer.quiz.steps.finding import Finding, Source
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.wording.steps import phrases
from puzzle_explorer.quiz.wording.steps.past import Past
from puzzle_explorer.quiz.wording.steps.table_reasons import (
    follower_words,
    shape_of,
    why_by_factors,
    why_growing,
    why_whole,
)


class EquationTelling:
    def __init__(self, sheet: Sheet, finding: Finding, past: Past) -> None:
        self._sheet, self._finding, self._past = sheet, finding, past
        self._known = Knowledge.blank(sheet).given(finding.because)
        self._conclusion = phrases.facts_words(sheet, finding.facts)

    def _name(self, index: int) -> str:
        return self._sheet.slots[index].name

    def _sum(self, polynomial: p.Polynomial) -> str:
        return typeset(p.sum_of(polynomial, self._name))

    def _equation(self, equation: p.Polynomial) -> str:
        return phrases.equation_words(self._sheet, equation)

    def _cited(self, slots: set[int]) -> str:
        """The cited facts about these unknowns, apart from their being numbers, or else their questions' limits."""
        facts = [fact for fact in self._finding.because if fact.cell.slot in slots and fact.cell.sort != "is_number"]
        for index in sorted(slots - {fact.cell.slot for fact in facts}):
            facts += e.facts_within(index, self._sheet.slots[index].span)
        return self._past.citing(phrases.facts_words(self._sheet, facts), facts)

    def _origin(self, source: Source, equation: p.Polynomial) -> str:
        """Why the equation holds, and the equation."""
        kinds = [
            fact
            for fact in self._finding.because
            if fact.cell.slot in source.slots and fact.cell.sort in ("truth", "is_number")
        ]
        since = f"as {phrases.facts_words(self._sheet, kinds)}, " if kinds else ""
        start = f"{source.constraint.label} gives" if source.constraint else "we know that"
        if source.constraint and source.formula and isinstance(source.formula.expression, x.Compare):
            shown = phrases.filled(self._sheet, source.formula, self._known.blanked, always=True)
            return f"{since}{start} {shown or self._equation(equation)}"
        return f"{since}{start} {self._equation(equation)}"

    def _said(self, text: str) -> str:
        return phrases.stated(self._sheet, text)

    # One equation

    def bounds(self) -> list[str]:
        source, fact = self._finding.sources[0], self._finding.facts[0]
        first, *others = e.boundings(source, fact.cell.slot, self._known)
        cited = self._cited(p.unknowns(first.rest))
        given = f", and {cited}" if cited else ""
        if others and others[0].equation != first.equation:
            whole = "as all are whole numbers, " if first.factor > 1 else ""
            either = f"{self._equation(first.equation)} or {self._equation(others[0].equation)}"
            return [f"We know that {either}{given}.", f"Either way, {whole}{self._conclusion}."]
        start = self._said(self._origin(source, first.equation) + given)
        if fact.cell.sort == "value":
            return [start, *self._worked_out(first, fact)]
        end = _end_words(first.span, fact.cell.sort == "at_least")
        if any(len(set(monomial)) < len(monomial) for monomial in first.rest):
            return [
                start,
                f"A square is never negative, so {self._sum(first.rest)} is {end}.",
                f"So {self._conclusion}.",
            ]
        side: p.Polynomial = (
            first.rest if len(first.rest) > 1 or first.factor == 1 else {(fact.cell.slot,): first.factor}
        )
        return [start, f"So {self._sum(side)} is {end}, and {self._conclusion}."]

    def _worked_out(self, bounding: e.Bounding, fact: Fact) -> list[str]:
        numbers = e.known_numbers(bounding.rest, self._known)
        if len(numbers) < len(p.unknowns(bounding.rest)):
            return [f"Only one whole number fits, so {self._conclusion}."]

        def put_in(index: int) -> str:
            number = numbers.get(index)
            return self._name(index) if number is None else f"({number})" if number < 0 else str(number)

        filled = phrases.equation_with(bounding.equation, put_in)
        return [f"That makes {filled}, so {self._conclusion}." if numbers else f"So {self._conclusion}."]

    # Tables

    def table(self, plan: Plan) -> list[str]:
        sentences: list[str] = []
        for table in plan.outcome(self._known)[1]:
            if table.case:
                sentences.append(f"Say {phrases.facts_words(self._sheet, table.case)}.")
            target, values = self._target(plan, table), self._values(table)
            # A least value is found first and then put into the equation, and a wanted value is looked for.
            sentences += self._family(plan, table) + (values + target if table.span[1] == inf else target + values)
        index = self._finding.facts[0].cell.slot
        earlier = self._cited({index}) if plan.cases(self._known) else ""
        return [*sentences, f"As {earlier}, that means {self._conclusion}." if earlier else f"So {self._conclusion}."]

    def _values(self, table: Table) -> list[str]:
        """What the part can come to: by its factors where they tell, and else row by row."""
        lead, left = self._name(table.family.lead), self._known.standings[table.family.lead].left
        part, shape = self._sum(table.part), shape_of(table, lead)
        formulas = [f"{self._name(i)} = {follower_words(table.family, i, lead)}" for i in self._followers_in(table)]
        if shape.words != part and f"{part} = {shape.words}" not in formulas:
            formulas.append(f"{part} = {shape.words}")
        start = [self._said(typeset(f"in terms of {lead}, {', so '.join(formulas)}"))] if formulas else []
        if by_factors := why_by_factors(table, shape, part, lead, self._cited({table.family.lead})):
            return [*start, *by_factors]
        return [*start, self._rows(table), why_growing(table, shape, part, lead, left), *self._reading(table)]

    def _followers_in(self, table: Table) -> list[int]:
        return sorted(p.unknowns(table.part) - {table.family.lead})

    def table_gist(self, plan: Plan) -> str:
        """The table's point, as a clause."""
        table = plan.outcome(self._known)[1][0]
        part, equations = (
            self._sum(table.part),
            listed(self._equation(each.equation) for each in table.family.followers),
        )
        if table.case:
            supposed = phrases.facts_words(self._sheet, table.case)
            least = min(table.rows.values())
            never = typeset(f"but it is never below {least}") if table.span[1] < least else "which it never is"
            return f"if {supposed}, {part} must be {_span_words(table.span)}, {never}, so {self._conclusion}"
        if not table.equation:
            return f"as {equations} in whole numbers, {self._conclusion}"
        if table.span[1] == inf:
            return typeset(f"{part} is never below {min(table.rows.values())}, so {self._conclusion}")
        return f"{part} must be {_span_words(table.span)}, so {self._conclusion}"

    def _family(self, plan: Plan, table: Table) -> list[str]:
        followers = table.family.followers
        if not followers:
            return []
        kinds = [fact for fact in self._finding.because if fact.cell.sort in ("truth", "is_number")]
        needed = [fact for fact in kinds if any(fact.cell.slot in helper.slots for helper in plan.helpers)]
        equations = listed(self._equation(follower.equation) for follower in followers)
        start = f"As {phrases.facts_words(self._sheet, needed)}, we have" if needed else "We have"
        return [f"{start} {equations}.", *why_whole(table.family, self._name)]

    def _target(self, plan: Plan, table: Table) -> list[str]:
        """The main equation, and what it asks of the part that the table follows."""
        if not plan.main:
            return []
        origin = self._origin(plan.main, table.equation).removeprefix(f"as {self._types(plan)}, ")
        others = p.unknowns(table.equation) - table.family.slots - {fact.cell.slot for fact in table.case}
        cited = self._cited(others)
        start = self._said(f"{origin}, where {cited}" if cited else origin).replace("We know that", "Also,")
        if table.span[1] == inf:
            return [start]
        return [
            start,
            self._put_in(plan, table),
            f"That needs {self._sum(table.part)} to be {_span_words(table.span)}.",
        ]

    def _put_in(self, plan: Plan, table: Table) -> str:
        formula = plan.main.formula if plan.main else None
        filled = phrases.filled(self._sheet, formula, self._known.given(table.case)) if formula else ""
        return f"With the numbers put in, {filled}." if "=" in filled else ""

    def _types(self, plan: Plan) -> str:
        """The types that the helpers have been said to need."""
        facts = (fact for fact in self._finding.because if fact.cell.sort == "is_number")
        return phrases.facts_words(self._sheet, (f for f in facts if any(f.cell.slot in h.slots for h in plan.helpers)))

    def _rows(self, table: Table) -> str:
        lead = table.family.lead
        cited = self._cited({lead})
        start = f"As {cited}, try" if cited else "Try"
        rows = (f"{self._name(lead)} = {number} gives {value}" for number, value in table.rows.items())
        return typeset(f"{start} the nearest values: {listed(rows)}.")

    def _reading(self, table: Table) -> list[str]:
        if not table.equation:
            return []
        if table.span[1] == inf:
            return [typeset(f"That makes {self._sum(table.part)} at least {min(table.rows.values())}.")]
        if not table.fitting:
            return ["No value fits."]
        return [typeset(f"Only {listed(table.fitting)} {'fit' if table.fitting[1:] else 'fits'}.")]

    # Comparisons

    def comparison(self) -> list[str]:
        statement, *relations = self._finding.sources
        reasons = []
        for below in orderings(statement, relations, self._known):
            if below.source and (equation := e.equation_in(below.source, self._known)):
                why = (
                    "no whole number exceeds its square"
                    if below.is_square
                    else f"{self._name(below.larger)} is not negative"
                )
                exceeds = f"{self._name(below.smaller)} cannot exceed {self._name(below.larger)}"
                reasons.append(f"{exceeds}, as {self._equation(equation)} and {why}")
        cited = self._said(phrases.facts_words(self._sheet, self._finding.because))
        return [cited, f"Also, {'; and '.join(reasons)}.", f"So {self._conclusion}."]


def _end_words(span: Interval, is_low: bool) -> str:
    return typeset(f"at least {span[0]}" if is_low else f"at most {span[1]}")


def _span_words(span: Interval) -> str:
    low, high = span
    return _end_words(span, False) if low == -inf else typeset(str(low) if low == high else f"{low} to {high}")
