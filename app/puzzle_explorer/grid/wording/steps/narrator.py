"""The steps of a grid's walkthrough, in the puzzle's own words."""

from collections.abc import Iterable, Mapping, Sequence

from puzzle_explorer.core.deduction.clauses.finding import Finding
from puzzle_explorer.core.deduction.clauses.narrator import CONTRADICTION, ClauseNarrator, Telling
from puzzle_explorer.core.deduction.clauses.network import Unit
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact, Step
from puzzle_explorer.grid.forms.catalogue import form_of
from puzzle_explorer.grid.forms.matches import Differ, Pairs, Same
from puzzle_explorer.grid.layout import Layout, cell
from puzzle_explorer.grid.speech.nouns import several
from puzzle_explorer.grid.speech.phrase_book import IDENTITY
from puzzle_explorer.grid.speech.speaker import speaker_of
from puzzle_explorer.grid.steps.finding import ChoiceFinding, GapFinding
from puzzle_explorer.grid.wording.facts import facts_words, lines_of
from puzzle_explorer.grid.wording.steps import techniques
from puzzle_explorer.grid.wording.steps.compound import by_its_parts
from puzzle_explorer.grid.wording.steps.grounds import (
    Grounds,
    in_a_row,
    in_short,
    is_among,
    is_one_of,
    noun_for,
    option_noun,
)
from puzzle_explorer.grid.wording.story import bare_answers
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import capital, listed, sentence

MOST_TAKERS_NAMED = 2
LONGEST_TRY_OF_A_CLUE = 4


class GridNarrator(ClauseNarrator):
    def __init__(self, model: AnyModel, layout: Layout) -> None:
        super().__init__(model)
        self.layout, self.say = layout, speaker_of(layout)

    def told(self, finding: Finding) -> Telling:
        if isinstance(finding, ChoiceFinding):
            return techniques.named(
                finding.how, techniques.ByChoice(self._grounds(finding), finding, self.quotation).text()
            )
        if isinstance(finding, GapFinding):
            return techniques.named(
                finding.how, techniques.ByTwoGaps(self._grounds(finding), finding, self.quotation).text()
            )
        if finding.how == "no_overlap":
            text = techniques.no_overlap(self._grounds(finding))
            return techniques.named(finding.how, text)
        return super().told(finding)

    # Parts of sentences

    def _grounds(self, finding: Finding) -> Grounds:
        return Grounds(self.say, finding, self._where_found)

    def _where_found(self, facts: Iterable[Fact]) -> str:
        every = list(facts)
        steps = self.steps_behind(every)
        return f"{steps}, and just above" if steps and self.is_supposing(every) else steps

    def facts(self, facts: Sequence[Fact]) -> str:
        return facts_words(self.say, facts)

    def any_one_of(self, facts: Sequence[Fact]) -> str:
        lines = lines_of(self.say, facts)
        return listed((is_among(self.say, item, others) for item, others in lines), "or")

    def summary(self, facts: Sequence[Fact]) -> str:
        """'Milk: house 3', 'Red: not house 1', 'Green, white narrowed'."""
        if placed := [self.say.subject_first(*fact.cell) for fact in facts if fact.holds]:
            return capital("; ".join(f"{self._short([a])}: {self._short([b])}" for a, b in placed))
        lines = lines_of(self.say, facts)
        if len(lines) > 1:
            return capital(f"{', '.join(dict.fromkeys(self._short([line.item]) for line in lines))} narrowed")
        return capital(f"{self._short([lines[0].item])}: not {self._short(lines[0].others)}")

    def _short(self, items: Sequence[int], joiner: str = "or") -> str:
        return in_short(self.say, items, joiner)

    # Techniques

    def by_clue(self, finding: Finding) -> Telling:
        (constraint,) = finding.constraints
        text, form = by_its_parts(self._grounds(finding), self.quotation(constraint)), form_of(constraint.formula)
        if finding.level and isinstance(form, Pairs):
            return techniques.named("two_and_two", text)
        if finding.because:
            return Telling("One clue", text)
        is_given = isinstance(form, Same | Differ) or (constraint.formula and self.model.fact_of(constraint.formula))
        return Telling("Given" if is_given else "One clue", text)

    def _line(self, unit: Unit) -> tuple[int, list[int]]:
        """The item whose line the unit is, and the items that the line runs along."""
        item = min(set(unit.cells[0]) & set(unit.cells[-1]))
        return item, [pair.other(item) for pair in unit.cells]

    def last_left(self, finding: Finding) -> Telling:
        say, (item, options) = self.say, self._line(finding.units[0])
        gone = [other for other in options if Fact(cell(item, other)) not in finding.facts]
        takers = self._grounds(finding).takers(item, gone)
        clauses = []
        if len(takers) > MOST_TAKERS_NAMED:
            clauses.append(self._taken_elsewhere(takers))
        else:
            clauses += [say.pair(rival, other) for other, rival in takers.items()]
        if rest := [other for other in gone if other not in takers]:
            clauses.append(self._grounds(finding).denial(item, rest))
        noun, given = option_noun(say, item, options[0]), sentence(in_a_row(clauses)) + " " if clauses else ""
        if not finding.facts:
            return Telling(CONTRADICTION, f"{given}That leaves no {noun} for {say.spot(item)}.")
        so = "So by elimination" if given else f"As there is only one {noun}"
        conclusion = self.facts(finding.facts)
        if len(takers) > MOST_TAKERS_NAMED and not rest:
            # Nothing has named the item yet, so the conclusion starts from it.
            subject, predicate = say.link(item, [finding.facts[0].cell.other(item)])
            conclusion = f"{subject} {predicate.said()}" if say.voice(options[0]).rank > IDENTITY else conclusion
        return Telling("Only one left", f"{given}{so}, {conclusion}.")

    def _taken_elsewhere(self, takers: Mapping[int, int]) -> str:
        """'Tea, milk and water are taken (steps 1, 4 and 6)'."""
        is_a_row = self.say.voice(next(iter(takers))).rank <= IDENTITY
        taken = "are accounted for" if is_a_row else "are taken"
        steps = self.steps_behind(Fact(cell(*both)) for both in takers.items())
        return f"{self._short(list(takers), 'and')} {taken}" + (f" ({steps})" if steps else "")

    def linked(self, finding: Finding) -> Telling:
        """Two items share a row, so what is known of one is known of the other."""
        grounds, needs = self._grounds(finding), finding.needs
        placed = [need for need in needs if need.holds]
        if not finding.facts:
            together = Fact(cell(*set(placed[0].cell) ^ set(placed[1].cell)))
            start = sentence(f"{self.facts(placed)}, so {self.facts([together])}")
            return Telling(CONTRADICTION, f"{start} But {grounds.words([together.opposite()])}.")
        middle = set(placed[0].cell).difference(finding.facts[0].cell)
        return Telling("Carry over", sentence(f"{grounds.words(needs, middle)}, so {self.facts(finding.facts)}"))

    def confined(self, finding: Finding) -> Telling:
        say = self.say
        items, taken = ([self._line(unit)[0] for unit in units] for units in (finding.units, finding.covers))
        given = sentence(self._grounds(finding).words(finding.needs, items))
        options = f"{listed(map(say.who, items))} {say.has(*taken).after('can only')}"
        used_up = f"they use up those {number_word(len(taken))} {several(noun_for(say, taken[0]))}"
        text = f"{given} So {options}. Between them {used_up}, so {self.facts(finding.facts)}."
        return techniques.named(f"confined_{len(items)}", text)

    def supposition(self, finding: Finding) -> Telling:
        """It comes only after every technique has failed, so it is for experts, unless it just tries out one clue."""
        is_slight = len(finding.constraints) == 1 and len(finding.chain) <= LONGEST_TRY_OF_A_CLUE
        return super().supposition(finding)._replace(difficulty="hard" if is_slight else "expert")

    # In brief

    def settled_by(self, step: Step) -> Sequence[Fact]:
        """Carrying over is routine, and so is what a clue simply states, unless that fixes a row."""
        placed = super().settled_by(step)
        if step.finding.how == "linked" or not step.because:
            return [fact for fact in placed if step.clues and self.layout.is_row_cell(fact.cell)]
        return placed

    def answer(self, steps: Sequence[Step]) -> str:
        solution = self.model.solution_of(fact for step in steps for fact in step.facts)
        if solution is None or steps[-1].contradiction:
            return ""
        puzzle = self.model.puzzle
        answers = bare_answers(self.say, puzzle.story, solution) or bare_answers(self.say, puzzle.title, solution)
        return answers and f"Answer: {answers}"

    def _using_up(self, items: Sequence[int], taken: Sequence[int], conclusion: str) -> str:
        return f"{listed(map(self.say.who, items))} use up {self._short(taken, 'and')}, so {conclusion}"

    def _could_have(self, finding: Finding, item: int, like: int) -> str:
        """'can only drink tea or milk': what the finding's needs leave the item, in the category of `like`."""
        others = self.layout.items_of(self.layout.category_of(like))
        left = [other for other in others if Fact(cell(item, other), False) not in finding.needs]
        return self.say.has(*left).after("can only")

    def gist(self, step: Step) -> str:
        finding: Finding = step.finding
        say, clues, conclusion = self.say, labels(finding.constraints), self.facts(finding.facts)
        if isinstance(finding, ChoiceFinding) and finding.choice.rival is not None:
            return self._using_up(
                finding.choice.options, sorted([finding.choice.item, finding.choice.rival]), conclusion
            )
        if isinstance(finding, ChoiceFinding) and finding.how != "all_named":
            choice, subject = is_one_of(say, finding.choice.item, finding.choice.options), say.who(finding.choice.item)
            return f"{choice} ({clues}), so {conclusion.removeprefix(f'{subject} ')}"
        if finding.how == "confined":
            items, taken = ([self._line(unit)[0] for unit in units] for units in (finding.units, finding.covers))
            return self._using_up(items, taken, conclusion)
        if finding.how == "no_overlap":
            third = next(item for item in finding.needs[0].cell if item not in finding.facts[0].cell)
            sides = (f"{say.who(item)} {self._could_have(finding, item, third)}" for item in finding.facts[0].cell)
            return f"{in_a_row(list(sides))}, so {conclusion}"
        if finding.how == "supposition":
            return f"supposing that {self.supposition_words(finding)} breaks {clues or 'the grid'}"
        return ""
