"""Findings as steps, with their sentences."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.prose import capital, listed, sentence
from puzzle_explorer.core.results import Fact, Level, Step
from puzzle_explorer.quiz.steps import phrases
from puzzle_explorer.quiz.steps import polynomials as p
from puzzle_explorer.quiz.steps.knowledge import Finding, Knowledge, Source, is_answer
from puzzle_explorer.quiz.steps.relations import reading, type_cases
from puzzle_explorer.quiz.steps.rule_telling import RuleTelling
from puzzle_explorer.quiz.steps.search import slots_of

if TYPE_CHECKING:
    from puzzle_explorer.quiz.model import QuizModel


class Narrator:
    def __init__(self, model: "QuizModel") -> None:
        self._model, self._sheet = model, model.sheet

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
        )

    def _link(self, finding: Finding) -> Step:
        """A supposition within a supposition is told in full, since only one chain unfolds on the board."""
        if finding.how != "supposition":
            return self.step(finding)
        step = self.step(finding)
        return Step(
            step.technique,
            f"{self._in_brief(finding)} {self._so(finding)}",
            step.summary,
            step.facts,
            step.because,
            step.clues,
            level=step.level,
            contradiction=step.contradiction,
        )

    def _words(self, facts: Sequence[Fact]) -> str:
        return phrases.facts_words(self._sheet, facts)

    def _summary(self, facts: Sequence[Fact]) -> str:
        text = self._words(facts) or "contradiction"
        return text if self._starts_with_id(text) else capital(text)

    def _starts_with_id(self, text: str) -> bool:
        return text.split()[0].rstrip(",") in self._sheet.by_id

    def _so(self, finding: Finding) -> str:
        return f"So {self._words(finding.facts)}." if finding.facts else "That leaves no answer."

    def _labels(self, finding: Finding) -> str:
        used = set(finding.constraints)
        return labels(constraint for constraint in self._model.constraints if constraint in used)

    def _quoted(self, source: Source) -> str:
        if source.constraint:
            return f"{capital(source.constraint.label)}: “{sentence(self._model.wording(source.constraint))}”"
        return f"We know that {self._words([source.relation] if source.relation else [])}."

    def _told(self, finding: Finding) -> tuple[str, Level, list[str]]:
        match finding.how:
            case "supposed":
                return "Suppose", Level.BASIC, [f"Suppose {self._words(finding.facts)}."]
            case "rule" | "range" if finding.constraints:
                technique = "One clue" if finding.sources[0].own is None else "One question"
                sentences = RuleTelling(self._model, finding).sentences()
                return technique, Level.BASIC, [self._quoted(finding.sources[0]), *sentences]
            case "relation":
                return "Rearrange", Level.BASIC, self._rearranged(finding)
            case "supposition":
                supposed = f"Suppose {self._words(finding.parts[0].facts)}."
                through = f"With {self._labels(finding)}, that" if finding.constraints else "That"
                end = [self._left_before(finding), self._so(finding)]
                return "Suppose", Level.SUPPOSITION, [supposed, f"{through} leads to a contradiction.", *end]
            case "cases":
                cases = [*map(self._in_brief, finding.parts), self._left_before(finding), self._so(finding)]
                return "Two questions", Level.PATTERN, [*map(self._quoted, finding.sources), *cases]
            case "leap":
                return "Case by case", Level.LEAP, self._searched(finding)
        is_simple = finding.how == "rule" or len(finding.sources) == 1 and not finding.constraints
        is_algebra = any(self._sheet.slots[i].type in ("int", "either") for i in slots_of(finding.sources))
        technique = "Arithmetic" if is_algebra else "Every way"
        return technique, Level.BASIC if is_simple else Level.PATTERN, self._searched(finding)

    def _left_before(self, finding: Finding) -> str:
        """What was known of the supposed answer, where the conclusion needs that."""
        first = finding.parts[0] if finding.how == "supposition" else finding.parts[0].parts[0]
        earlier = [fact for fact in finding.because if fact.cell[1] == first.facts[0].cell[1]]
        if not earlier or not all(map(is_answer, finding.facts)):
            return ""
        return f"We knew that {self._words(earlier)}."

    def _in_brief(self, finding: Finding) -> str:
        """A supposition in one sentence."""
        supposed, *links, end = finding.parts
        own = {fact for link in finding.parts for fact in link.facts}

        def given(link: Finding) -> str:
            earlier = [fact for fact in link.because if fact not in own]
            return f", as {self._words(earlier)}" if 0 < len(earlier) <= 3 else ""

        def source(link: Finding) -> str:
            return self._labels(link) or self._words([s.relation for s in link.sources if s.relation])

        middle = "; ".join(f"{self._words(link.facts)} ({source(link)}{given(link)})" for link in links)
        start = f"If {self._words(supposed.facts)}, "
        return f"{start}{f'then {middle}, and ' if middle else ''}{source(end)} cannot hold{given(end)}."

    def _rearranged(self, finding: Finding) -> list[str]:
        rule, *relations = finding.sources
        known = Knowledge.blank(self._sheet).given(finding.because)
        cases = type_cases(rule.slots, known)
        formula = rule.constraint.formula if rule.constraint else None
        shown = phrases.filled(self._sheet, formula, known.given(cases[0]), always=True) if formula else ""
        if shown and rule.own is not None and self._sheet.slots[rule.own].type != "bool":
            shown = f"{self._sheet.slots[rule.own].name} = {shown}"
        start = f"If {self._words(cases[0])}, that" if cases[0] else "That"
        return [
            self._quoted(rule),
            f"We know that {self._words(finding.because)}." if finding.because else "",
            f"{start} reads {shown}." if shown else "",
            *map(self._quoted, relations),
            self._so(finding),
        ]

    def _searched(self, finding: Finding) -> list[str]:
        known = Knowledge.blank(self._sheet).given(finding.because)
        rules = [source for source in finding.sources if source.constraint]
        quoted = [self._quoted(rule) for rule in rules] if len(rules) <= 3 else [f"Take {self._labels(finding)}."]
        relations = [source for source in finding.sources if source.relation]
        types = Knowledge.blank(self._sheet).given(finding.because)
        shown = []
        for source in relations:
            equations = reading(source.term, types, numbers=False).equations
            shown += [phrases.equation_words(self._sheet, e) for e in equations] or [self._words([source.relation])]
        shown += phrases.fact_clauses(self._sheet, finding.because)
        sentences = [*quoted, f"We know that {phrases.joined(shown)}." if shown else ""]
        equations = [e for source in finding.sources for e in reading(source.term, known).equations]
        if equations and (together := p.combined(equations, (fact.cell[1] for fact in finding.facts))):
            text = phrases.equation_words(self._sheet, together)
            sentences.append(f"Together they give {text}." if text not in shown else "")
        return [*sentences, self._so(finding) if finding.facts else "No answers fit all that."]
