"""Findings as steps, with their sentences."""

from collections.abc import Sequence
from dataclasses import replace

from puzzle_explorer.core.model import Model
from puzzle_explorer.core.narrator import Narrator
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact, Step
from puzzle_explorer.language.prose import capital
from puzzle_explorer.quiz.puzzle import Quiz
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps.algebra.relations import type_cases
from puzzle_explorer.quiz.steps.algebra.tables import Plan
from puzzle_explorer.quiz.steps.finding import Finding, Source, slots_of
from puzzle_explorer.quiz.steps.knowledge import Knowledge, is_answer
from puzzle_explorer.quiz.steps.sums import AddingUp
from puzzle_explorer.quiz.wording.steps import phrases, techniques
from puzzle_explorer.quiz.wording.steps.algebra_telling import algebra
from puzzle_explorer.quiz.wording.steps.equation_telling import EquationTelling
from puzzle_explorer.quiz.wording.steps.gists import Gists
from puzzle_explorer.quiz.wording.steps.option_telling import OptionTelling
from puzzle_explorer.quiz.wording.steps.past import Past
from puzzle_explorer.quiz.wording.steps.quotations import without_repeats
from puzzle_explorer.quiz.wording.steps.rule_telling import RuleTelling
from puzzle_explorer.quiz.wording.steps.sum_telling import SumTelling

_MOST_QUOTED = 3
_ENDINGS = ("No option is left.", "That is impossible.")


class QuizNarrator(Narrator[Finding]):
    def __init__(self, model: Model[Quiz], sheet: Sheet, rules: Sequence[QuestionRule]) -> None:
        self._model, self._sheet, self._rules = model, sheet, rules
        self._no_past = Past(Knowledge.blank(sheet))

    def step(self, finding: Finding) -> Step:
        return self._step(finding, self._no_past)

    def _step(self, finding: Finding, past: Past) -> Step:
        technique, used = self._technique(finding), set(finding.constraints)
        if self._sheet.tribes:
            technique = techniques.AMONG_TRIBES.get(technique, technique)
        sentences = self._tell(finding, past)
        if not finding.facts and finding.how in ("rule", "sum") and not sentences[-1].endswith(_ENDINGS):
            sentences = [*sentences, "That is impossible."]
        return Step(
            technique.name if finding.facts else "Contradiction",
            " ".join(filter(None, sentences)),
            self.as_sentence(self.facts(finding.facts) or "contradiction").removesuffix("."),
            finding.facts,
            finding.grounds,
            tuple(constraint.name for constraint in self._model.constraints if constraint in used),
            chain=self._chain(finding.parts, past) if finding.how == "supposition" else (),
            level=technique.level,
            contradiction=not finding.facts,
            idea=technique.idea,
            tries_answers=finding.how in ("clash", "cases"),
            finding=finding,
        )

    def steps(self, findings: Sequence[Finding]) -> list[Step]:
        steps, past = [], self._no_past
        for finding in findings:
            steps.append(self._step(finding, past))
            past = past.after_step(finding.facts)
        return without_repeats(steps)

    def _chain(self, links: Sequence[Finding], past: Past) -> tuple[Step, ...]:
        """A supposition within a supposition is told in full, since only one chain unfolds on the board."""
        steps = []
        for link in links:
            step = self._step(link, past)
            if step.chain:
                step = replace(step, text=" ".join(filter(None, self._ruled_out(link, [link], past))), chain=())
            steps.append(step)
            past = past.after_link(link)
        return tuple(steps)

    def facts(self, facts: Sequence[Fact]) -> str:
        return phrases.facts_words(self._sheet, facts)

    def settled_by(self, step: Step) -> Sequence[Fact]:
        return list(filter(is_answer, step.facts))

    def as_sentence(self, clause: str) -> str:
        return f"{clause}." if clause.split()[0].rstrip(",") in self._sheet.by_id else super().as_sentence(clause)

    def the_rest(self, steps: Sequence[Step]) -> Sequence[str]:
        answers = [fact for step in steps for fact in self.settled_by(step)]
        plain = "The rest is arithmetic."
        return [f"Arithmetic then shows that {self.facts(answers)}.", plain] if answers else [plain]

    def gist(self, step: Step) -> str:
        finding: Finding = step.finding
        answers = self.settled_by(step)
        conclusion = f", so {self.facts(answers)}" if answers else ""
        match finding.how:
            case "supposition":
                broken = self._labels(finding.parts[-1]) or "an earlier equation"
                return f"supposing that {self.facts(finding.parts[0].facts)} breaks {broken}{conclusion}"
            case "relation":
                return f"by {self._labels(finding)}, {self.facts(finding.facts)}"
            case "cases":
                return f"whatever {self._tried(finding)} is, {self.facts(finding.facts)}"
            case "sum":
                return f"adding up {len(finding.sources)} of the counts shows that {self.facts(finding.facts)}"
            case "clash" if answers and finding.constraints:
                return f"{self._labels(finding)} can only be met if {self.facts(answers)}"
            case "table" if isinstance(finding.working, Plan):
                return EquationTelling(self._sheet, finding, self._no_past).table_gist(finding.working)
        return ""

    def _technique(self, finding: Finding) -> techniques.Technique:
        own = finding.sources[0].own if finding.sources else None
        if finding.how in ("rule", "range") and finding.constraints and own is None:
            return techniques.ONE_CLUE
        if finding.how == "rule" and own is not None and Gists(self._sheet, self._rules[own]).is_search:
            is_about_others = any(fact.cell.slot != own for fact in finding.facts)
            return techniques.FIRST_AND_ONLY if is_about_others else techniques.ONE_QUESTION
        if finding.how == "clash" and len(finding.sources) == 1:
            return techniques.TRY_AN_ANSWER
        if finding.how == "search" and not self._is_algebra(finding):
            return techniques.EVERY_WAY
        return techniques.BY_HOW["bounds" if finding.how == "rule" and not finding.constraints else finding.how]

    def _tell(self, finding: Finding, past: Past) -> list[str]:
        match finding.how:
            case "supposed":
                return [f"Suppose {self.facts(finding.facts)}."]
            case "rule" | "range" if finding.constraints:
                return self._by_one_rule(past.refreshed(finding), past)
            case "relation":
                return self._rearranged(finding)
            case "bounds" | "table" | "comparison" | "sum":
                return self._worked_out(finding, past)
            case "supposition":
                return self._supposed(finding, past)
            case "clash":
                return self._ruled_out(finding, finding.parts, past)
            case "cases":
                return self._agreed(finding, past)
        return self._searched(finding)

    def _labels(self, finding: Finding) -> str:
        used = set(finding.constraints)
        return labels(constraint for constraint in self._model.constraints if constraint in used)

    def _text(self, source: Source) -> str:
        text = self._model.wording.constraint(source.constraint) if source.constraint else ""
        return text.strip().replace("“", "‘").replace("”", "’")

    def _quoted(self, source: Source) -> str:
        if source.constraint:
            return phrases.quoting(source.constraint.label, self._text(source))
        return f"We know that {self.facts([source.relation] if source.relation else [])}."

    def _by_one_rule(self, finding: Finding, past: Past) -> list[str]:
        source = finding.sources[0]
        rule = None if source.own is None else self._rules[source.own]
        if rule and rule.options:
            return OptionTelling(self._sheet, rule, finding, past).sentences()
        return RuleTelling(self._sheet, rule, finding, self._text(source), past).sentences()

    def _worked_out(self, finding: Finding, past: Past) -> list[str]:
        if isinstance(finding.working, AddingUp):
            return SumTelling(self._sheet, finding, finding.working, past).sentences()
        telling = EquationTelling(self._sheet, finding, past)
        if isinstance(finding.working, Plan):
            return telling.table(finding.working)
        return (
            telling.bounds() if finding.how == "bounds" else [self._quoted(finding.sources[0]), *telling.comparison()]
        )

    # Trying answers

    def _tried(self, finding: Finding) -> str:
        index: int = finding.parts[0].parts[0].facts[0].cell.slot
        return self._sheet.slots[index].name

    def _followed(self, case: Finding, past: Past) -> list[str]:
        """What is supposed, and each link from it."""
        sentences = [f"Say {self.facts(case.parts[0].facts)}."]
        for before, link in zip(case.parts, case.parts[1:], strict=False):
            past = past.after_link(before)
            sentences += self._ruled_out(link, [link], past) if link.how == "supposition" else self._tell(link, past)
        return sentences

    def _ruled_out(self, finding: Finding, cases: Sequence[Finding], past: Past) -> list[str]:
        sentences = self._followed(cases[0], past)
        for case in cases[1:]:
            sentences += ["That cannot be.", *self._followed(case, past)]
        so = "That cannot be either, so" if cases[1:] else "That cannot be, so"
        return [*sentences, *self._what_is_left(finding, [case.parts[0].facts[0] for case in cases], past, so)]

    def _supposed(self, finding: Finding, past: Past) -> list[str]:
        supposed = finding.parts[0].facts
        by = f", by {self._labels(finding)}" if finding.constraints else ""
        start = f"Suppose {self.facts(supposed)}. That leads to a contradiction{by}."
        return [start, *self._what_is_left(finding, supposed, past)]

    def _what_is_left(self, finding: Finding, supposed: Sequence[Fact], past: Past, so: str = "So") -> list[str]:
        """The opposite of what was supposed and then, if that is not all, what this leaves."""
        denials = [fact.opposite() for fact in supposed]
        blank, index = Knowledge.blank(self._sheet), supposed[0].cell.slot
        if finding.facts and all(map(blank.given(denials).implies, finding.facts)):
            return [f"{so} {self.facts(finding.facts)}."]
        standing = past.known.given(fact for fact in finding.because if fact.cell.slot == index).standings[index]
        earlier = standing.left
        end = self.facts(finding.facts).replace(earlier.slot.name, "it", 1) or "no answer is left"
        return [
            f"{so} {self.facts(denials)}.",
            f"It had to be {past.citing(earlier.words(), standing.tightest)}, so {end}.",
        ]

    def _agreed(self, finding: Finding, past: Past) -> list[str]:
        index = finding.parts[0].parts[0].facts[0].cell.slot
        left = Knowledge.blank(self._sheet).given(finding.because).standings[index].left
        is_two_sided = left.slot.type == "bool"
        split = past.citing(f"{left.slot.name} is {left.words()}", (f for f in finding.because if f.cell.slot == index))
        start = "" if is_two_sided else phrases.stated(self._sheet, split)
        cases = [sentence for case in finding.parts for sentence in self._followed(case, past)]
        return [start, *cases, f"{'In each case' if finding.parts[2:] else 'Either way'}, {self.facts(finding.facts)}."]

    # Equations and searches

    def _rearranged(self, finding: Finding) -> list[str]:
        rule, *relations = finding.sources
        known = Knowledge.blank(self._sheet).given(finding.because)
        sentences = [self._quoted(rule), phrases.stated(self._sheet, self.facts(finding.because))]
        for case in type_cases(rule.slots, known):
            shown = phrases.filled(self._sheet, rule.formula, known.given(case), always=True) if rule.formula else ""
            if shown and rule.own is not None and self._sheet.slots[rule.own].type != "bool":
                shown = f"{self._sheet.slots[rule.own].name} = {shown}"
            start = f"if {self.facts(case)}, that" if case else "that"
            sentences.append(capital(f"{start} reads {shown}.") if shown else "")
        return [*sentences, *map(self._quoted, relations), f"So {self.facts(finding.facts)}."]

    def _searched(self, finding: Finding) -> list[str]:
        rules = [source for source in finding.sources if source.constraint]
        quoted = list(map(self._quoted, rules)) if len(rules) <= _MOST_QUOTED else [f"Take {self._labels(finding)}."]
        if self._is_algebra(finding):
            return [*quoted, *algebra(self._sheet, finding)]
        given = phrases.stated(self._sheet, self.facts(finding.because))
        if not finding.facts:
            return [*quoted, given, "However the rest is filled in, that cannot be met."]
        return [*quoted, given, f"In every way of meeting that, {self.facts(finding.facts)}."]

    def _is_algebra(self, finding: Finding) -> bool:
        return any(self._sheet.slots[index].type in ("int", "either") for index in slots_of(finding.sources))
