"""Findings as steps, with their sentences."""

from collections.abc import Sequence
from dataclasses import replace

from puzzle_explorer.core.model import Model
from puzzle_explorer.core.narrator import Narrator
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact, Level, Step
from puzzle_explorer.language.prose import capital
from puzzle_explorer.quiz.puzzle import Quiz
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps.knowledge import Finding, Knowledge, Source, is_answer
from puzzle_explorer.quiz.steps.probing import narrowed
from puzzle_explorer.quiz.steps.relations import type_cases
from puzzle_explorer.quiz.steps.search import slots_of
from puzzle_explorer.quiz.steps.totals import counted_number
from puzzle_explorer.quiz.wording.questions import option_labels
from puzzle_explorer.quiz.wording.steps import phrases
from puzzle_explorer.quiz.wording.steps.algebra_telling import algebra
from puzzle_explorer.quiz.wording.steps.option_telling import OptionTelling
from puzzle_explorer.quiz.wording.steps.rule_telling import RuleTelling


class QuizNarrator(Narrator[Finding]):
    def __init__(self, model: Model[Quiz], sheet: Sheet, rules: Sequence[QuestionRule]) -> None:
        self._model, self._sheet, self._rules = model, sheet, rules

    def step(self, finding: Finding) -> Step:
        technique, level, sentences = self._told(finding)
        used = set(finding.constraints)
        return Step(
            technique if finding.facts else "Contradiction",
            " ".join(filter(None, sentences)),
            self._summary(finding.facts),
            finding.facts,
            finding.grounds,
            tuple(constraint.name for constraint in self._model.constraints if constraint in used),
            chain=tuple(map(self._link, finding.parts)) if finding.how == "supposition" else (),
            level=level,
            contradiction=not finding.facts,
            finding=finding,
        )

    def _link(self, finding: Finding) -> Step:
        """A supposition within a supposition is told in full, since only one chain unfolds on the board."""
        if finding.how != "supposition":
            return self.step(finding)
        return replace(self.step(finding), text=f"{self._in_brief(finding)} {self._so(finding)}", chain=())

    def settled_by(self, step: Step) -> Sequence[Fact]:
        return list(filter(is_answer, step.facts))

    def as_sentence(self, clause: str) -> str:
        return f"{clause}." if self._starts_with_id(clause) else super().as_sentence(clause)

    def gist(self, step: Step) -> str:
        finding: Finding = step.finding
        if finding.how != "supposition":
            return ""
        broken = self._labels(finding.parts[-1]) or "an earlier equation"
        answers = self.settled_by(step)
        conclusion = f", so {self.facts(answers)}" if answers else ""
        return f"supposing that {self.facts(finding.parts[0].facts)} breaks {broken}{conclusion}"

    def facts(self, facts: Sequence[Fact]) -> str:
        return phrases.facts_words(self._sheet, facts)

    def _summary(self, facts: Sequence[Fact]) -> str:
        text = self.facts(facts) or "contradiction"
        return text if self._starts_with_id(text) else capital(text)

    def _starts_with_id(self, text: str) -> bool:
        return text.split()[0].rstrip(",") in self._sheet.by_id

    def _so(self, finding: Finding) -> str:
        return f"So {self.facts(finding.facts)}." if finding.facts else "That leaves no answer."

    def _labels(self, finding: Finding) -> str:
        used = set(finding.constraints)
        return labels(constraint for constraint in self._model.constraints if constraint in used)

    def _quoted(self, source: Source) -> str:
        if source.constraint:
            text = self._model.wording.constraint(source.constraint).strip().replace("“", "‘").replace("”", "’")
            return f"{capital(source.constraint.label)}: “{text}”{'' if text.endswith(tuple('.?!:…’')) else '.'}"
        return f"We know that {self.facts([source.relation] if source.relation else [])}."

    def _told(self, finding: Finding) -> tuple[str, Level, list[str]]:
        match finding.how:
            case "supposed":
                return "Suppose", Level.BASIC, [f"Suppose {self.facts(finding.facts)}."]
            case "rule" | "range" if finding.constraints:
                return self._by_one_rule(finding)
            case "relation":
                return "Rearrange", Level.BASIC, self._rearranged(finding)
            case "total" | "worth":
                return "Add up", Level.PATTERN, self._added_up(finding)
            case "supposition":
                return "Suppose", Level.SUPPOSITION, self._supposed(finding)
            case "cases":
                cases = [*map(self._in_brief, finding.parts), self._left_before(finding), self._so(finding)]
                return "Two questions", Level.PATTERN, [*map(self._quoted, finding.sources), *cases]
            case "leap":
                return "Case by case", Level.LEAP, self._searched(finding)
        return self._by_search(finding)

    def _supposed(self, finding: Finding) -> list[str]:
        supposed = f"Suppose {self.facts(finding.parts[0].facts)}."
        through = f"With {self._labels(finding)}, that" if finding.constraints else "That"
        return [supposed, f"{through} leads to a contradiction.", self._left_before(finding), self._so(finding)]

    def _by_search(self, finding: Finding) -> tuple[str, Level, list[str]]:
        is_simple = finding.how == "rule" or (len(finding.sources) == 1 and not finding.constraints)
        technique = "Arithmetic" if self._is_algebra(finding) else "Every way"
        return technique, Level.BASIC if is_simple else Level.PATTERN, self._searched(finding)

    def _by_one_rule(self, finding: Finding) -> tuple[str, Level, list[str]]:
        own, quoted = finding.sources[0].own, self._quoted(finding.sources[0])
        if own is None:
            return "One clue", Level.BASIC, [quoted, *RuleTelling(self._sheet, None, finding).sentences()]
        if self._sheet.slots[own].letters:
            labels = option_labels(self._sheet, own, self._model.puzzle.questions[own])
            sentences = OptionTelling(self._sheet, self._rules[own], labels, finding).sentences()
        else:
            sentences = RuleTelling(self._sheet, self._rules[own], finding).sentences()
        return "One question", Level.BASIC, [quoted, *sentences]

    def _left_before(self, finding: Finding) -> str:
        """What was known of the supposed answer, where the conclusion needs that."""
        first = finding.parts[0] if finding.how == "supposition" else finding.parts[0].parts[0]
        earlier = [fact for fact in finding.because if fact.cell.slot == first.facts[0].cell.slot]
        if not earlier or not all(map(is_answer, finding.facts)):
            return ""
        return f"We knew that {self.facts(earlier)}."

    def _in_brief(self, finding: Finding) -> str:
        """A supposition in one sentence."""
        supposed, *links, end = finding.parts
        own = {fact for link in finding.parts for fact in link.facts}

        def given(link: Finding) -> str:
            earlier = [fact for fact in link.because if fact not in own]
            return f", as {self.facts(earlier)}" if 0 < len(earlier) <= 3 else ""

        def source(link: Finding) -> str:
            return self._labels(link) or self.facts([s.relation for s in link.sources if s.relation])

        middle = "; ".join(f"{self.facts(link.facts)} ({source(link)}{given(link)})" for link in links)
        start = f"If {self.facts(supposed.facts)}, {f'then {middle}, ' if middle else ''}"
        if middle and (instead := self._instead(end, supposed.facts[0])):
            return f"{start}but then {self.facts(instead)} ({source(end)}{given(end)})."
        return f"{start}{'and ' if middle else ''}{source(end)} cannot hold{given(end)}."

    def _instead(self, end: Finding, supposed: Fact) -> list[Fact]:
        """What the broken rule would make of the supposed answer, if that is how it breaks."""
        if end.how != "rule" or supposed not in end.because:
            return []
        known = Knowledge.blank(self._sheet).given(fact for fact in end.because if fact != supposed)
        standing = known.standings[supposed.cell.slot]
        left = narrowed(end.sources[0], known).get(standing.slot.index, 0)
        facts = standing.news(standing.open, left) if left else []
        return facts if not known.given(facts).standings[standing.slot.index].left.allows(supposed) else []

    def _rearranged(self, finding: Finding) -> list[str]:
        rule, *relations = finding.sources
        known = Knowledge.blank(self._sheet).given(finding.because)
        cases = type_cases(rule.slots, known)
        formula = rule.formula
        shown = phrases.filled(self._sheet, formula, known.given(cases[0]), always=True) if formula else ""
        if shown and rule.own is not None and self._sheet.slots[rule.own].type != "bool":
            shown = f"{self._sheet.slots[rule.own].name} = {shown}"
        start = f"If {self.facts(cases[0])}, that" if cases[0] else "That"
        return [
            self._quoted(rule),
            f"We know that {self.facts(finding.because)}." if finding.because else "",
            f"{start} reads {shown}." if shown else "",
            *map(self._quoted, relations),
            self._so(finding),
        ]

    def _added_up(self, finding: Finding) -> list[str]:
        counted = list(filter(None, map(counted_number, finding.sources)))
        slots, _ = counted[0]
        numbers = phrases.range_words(sorted((number, number) for _, number in counted))
        answers = phrases.names([self._sheet.slots[index] for index in slots])
        asking = capital(self._labels(finding))
        if set(slots) == {source.own for source in finding.sources}:
            asking, answers = f"These {len(slots)} questions", "their own answers"
        start = f"{asking} count how many of {answers} are each number from {numbers}."
        if finding.how == "total":
            return [start, f"No other number is left, so each of the {len(slots)} is counted once.", self._so(finding)]
        end = "No other number is left, so their sum can also be had by taking each number times its count."
        return [start, end, self._so(finding)]

    def _searched(self, finding: Finding) -> list[str]:
        rules = [source for source in finding.sources if source.constraint]
        quoted = [self._quoted(rule) for rule in rules] if len(rules) <= 3 else [f"Take {self._labels(finding)}."]
        if self._is_algebra(finding):
            return [*quoted, *algebra(self._sheet, finding)]
        given = phrases.stated(self._sheet, self.facts(finding.because))
        if not finding.facts:
            return [*quoted, given, "However the rest is filled in, that cannot be met."]
        return [*quoted, given, f"In every way of meeting that, {self.facts(finding.facts)}."]

    def _is_algebra(self, finding: Finding) -> bool:
        return any(self._sheet.slots[index].type in ("int", "either") for index in slots_of(finding.sources))
