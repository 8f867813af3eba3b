"""The steps of a board's walkthrough, in the players' own words."""

from collections.abc import Sequence

from puzzle_explorer.core.deduction.clauses.finding import Finding
from puzzle_explorer.core.deduction.clauses.narrator import CONTRADICTION, ClauseNarrator, Telling
from puzzle_explorer.core.deduction.clauses.network import Unit
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.narrator import steps_words
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact, Step
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import capital, listed, sentence
from puzzle_explorer.queens.board import Board, Square
from puzzle_explorer.queens.steps.reasoner import line_of
from puzzle_explorer.queens.wording.causes import Causes, shared_effects, ways_words
from puzzle_explorer.queens.wording.naming import MOST_SQUARES_NAMED, Naming

MOST_SQUARES_IN_A_SUMMARY = 3


class QueensNarrator(ClauseNarrator):
    def __init__(self, model: AnyModel, board: Board) -> None:
        super().__init__(model)
        self._name = Naming(board)
        self._reach = "row, column and region, and the squares she touches" if board.regions else ""

    def told(self, finding: Finding) -> Telling:
        if finding.how != "blocked":
            return super().told(finding)
        verb = "are" if finding.facts[1:] else "is"
        return Telling("Blocked squares", sentence(f"{self._squares(finding.facts)} {verb} blocked"))

    # Parts of sentences

    def _squares(self, facts: Sequence[Fact], joiner: str = "and") -> str:
        return self._name.squares([fact.cell for fact in facts], joiner)

    def _units(self, units: Sequence[Unit]) -> str:
        return self._name.lines(list(map(line_of, units)))

    def facts(self, facts: Sequence[Fact]) -> str:
        return self._name.facts(facts)

    def any_one_of(self, facts: Sequence[Fact]) -> str:
        return f"a queen stands on {self._squares(facts, 'or')}"

    def summary(self, facts: Sequence[Fact]) -> str:
        squares = self._squares(facts) if len(facts) <= MOST_SQUARES_IN_A_SUMMARY else f"{len(facts)} squares"
        if all(fact.holds for fact in facts):
            return f"{'Queens' if facts[1:] else 'Queen'} on {squares}"
        return f"Rule out {squares}"

    def _within(self, squares: Sequence[Square], finding: Finding) -> str:
        return self._name.within(squares, list(map(line_of, finding.units)), "or")

    def _causes(self, finding: Finding) -> Causes | None:
        """For a region board's walkthrough. A step that stands by itself is read beside the board's marks."""
        is_wanted = self._name.board.regions and self._number_of
        return Causes(self._name, self._number_of, finding.because, self._supposed) if is_wanted else None

    def _why_out(self, finding: Finding, squares: Sequence[Square] = ()) -> str:
        """What ruled out these squares of the units, or else those that the finding needs. Empty if it is not told."""
        causes, squares = self._causes(finding), squares or [need.cell for need in finding.needs]
        if not causes or not squares or not all(map(causes.explains, squares)):
            return ""
        return causes.words(squares, list(map(line_of, finding.units)))

    def _after(self, finding: Finding, clause: str, gone: Sequence[Square] = ()) -> str:
        """The clause as a sentence, after what makes it so."""
        if why := self._why_out(finding, gone):
            return f"{why} So {clause}."
        steps = self.steps_behind(finding.because)
        if self.is_supposing(finding.because):
            return sentence(f"Then, with what is out after {steps}, {clause}" if steps else f"Then {clause}")
        return sentence(f"After {steps}, {clause}" if steps else clause)

    # Techniques

    def by_clue(self, finding: Finding) -> Telling:
        (constraint,) = finding.constraints
        if constraint.rule.op != "var":
            return super().by_clue(finding)
        pinned = f"A queen is pinned on {self._name.square(constraint.rule.value)}"
        if finding.facts:
            source = f" by {constraint.label}" if constraint.formula else ""
            reach = self._reach or "row, column and diagonals"
            return Telling("Pinned queen", f"{pinned}{source}. She rules out her {reach}.")
        if finding.because[0].holds:
            return Telling(CONTRADICTION, f"{pinned}, but the queen on {self._squares(finding.because)} attacks her.")
        return Telling(CONTRADICTION, f"{pinned}, but that square is ruled out.")

    def _is_the_last(self, finding: Finding) -> bool:
        queens = {fact for fact in self._number_of if fact.holds}
        return len(queens) == self._name.board.size - 1 and not self._supposed

    def _last_queen(self, finding: Finding) -> str:
        queens = sorted(fact for fact in self._number_of if fact.holds)
        so = f"the last queen stands on {self._squares(finding.facts)}"
        if not queens:
            return sentence(so)
        columns = listed(fact.cell[1] + self._name.first for fact in queens)
        steps = steps_words(sorted({self._number_of[fact] for fact in queens}))
        row = finding.facts[0].cell[0] + self._name.first
        return f"Every row but row {row} has its queen: from the top, in columns {columns} ({steps}). So {so}."

    def last_left(self, finding: Finding) -> Telling:
        unit = self._units(finding.units)
        if not finding.facts:
            return Telling(CONTRADICTION, self._after(finding, f"{unit} has no square left for its queen"))
        stands = f"its queen stands on {self._squares(finding.facts)}"
        if self._is_the_last(finding):
            return Telling("Last queen", self._last_queen(finding), where=unit)
        if why := self._why_out(finding):
            text = f"{why} That leaves one square for the queen of {unit}: {self._squares(finding.facts)}."
        else:
            text = self._after(finding, f"{unit} has one square left, so {stands}")
        return Telling(f"Last square of a {finding.units[0].family}", text, where=unit)

    def confined(self, finding: Finding) -> Telling:
        inner, outer = self._units(finding.units), self._units(finding.covers)
        sort, cover, number = finding.units[0].family, finding.covers[0].family, number_word(len(finding.units))
        wholly = f"{inner} {'lie' if finding.units[1:] else 'lies'} wholly in {outer}"
        start = self._after(finding, f"all that is left of {inner} lies in {outer}" if finding.because else wholly)
        if finding.units[1:]:
            technique = f"{capital(number)} {sort}s in {number} {cover}s"
            reason = f"Those {number} queens use the {number} {cover}s up"
            idea = f"{number} {sort}s that lie within {number} {cover}s leave no room there for another queen"
        else:
            technique, reason = f"{capital(sort)} confined to a {cover}", f"The {sort}’s queen will use that {cover} up"
            idea = f"a {sort} that lies within one {cover} leaves no room there for another queen"
        these = f"those {sort}s" if finding.units[1:] else f"that {sort}"
        text = f"{start} {reason}, so the squares of {outer} outside {these} are ruled out."
        return Telling(technique, text, f"{capital(inner)} in {outer}", inner, idea)

    def wipe_out(self, finding: Finding) -> Telling:
        unit, family, left = self._units(finding.units), finding.units[0].family, list(finding.focus)
        gone = [square for square in finding.units[0].cells if square not in left]
        if causes := self._causes(finding):
            # A cross-out that this step does not need may have been trimmed from the walkthrough.
            left += [square for square in gone if not causes.explains(square)]
            gone = [square for square in gone if square not in left]
        if len(left) <= MOST_SQUARES_NAMED:
            start = self._after(finding, f"the queen of {unit} can only stand on {self._within(left, finding)}", gone)
        else:
            start = self._after(finding, f"{unit} has {len(left)} squares left", gone)
        ways = ways_words(self._name.board, [fact.cell for fact in finding.facts], left)
        threat = f"rule out {'both' if len(left) == 2 else 'all of those'}, {ways}"
        text = f"{start} A queen on {self._squares(finding.facts, 'or')} would {threat}, so none stands there."
        idea = f"no queen stands where she would attack every square that is left in a {family}"
        return Telling(f"Would wipe out a {family}", text, f"Keep {unit} open", unit, idea)

    def supposed(self, finding: Finding) -> Telling:
        if len(finding.focus) == 1:
            return super().supposed(finding)
        effects = shared_effects(self._name, finding.focus, [fact.cell for fact in finding.facts])
        each = "Either way" if len(finding.focus) == 2 else "In each case"
        cases = self._name.squares(finding.focus, "or")
        return Telling("Suppose", f"Suppose a queen stands on {cases}. {each}, {'; and '.join(effects)}.")

    def supposition(self, finding: Finding) -> Telling:
        using = f"With {labels(finding.constraints)}, that" if finding.constraints else "That"
        out = f"{self._squares(finding.facts)} is" if not finding.facts[1:] else "those squares are"
        conclusion = "a queen stands there after all" if finding.facts[0].holds else f"{out} ruled out"
        supposed = self.supposition_words(finding)
        return Telling("Suppose", f"Suppose {supposed}. {using} {self._dead_end(finding)}, so {conclusion}.")

    def _dead_end(self, supposition: Finding) -> str:
        end = supposition.chain[-1]
        return f"leaves {self._units(end.units)} nowhere for its queen" if end.units else "leads to a dead end"

    # In brief

    def gist(self, step: Step) -> str:
        finding: Finding = step.finding
        if finding.how == "confined":
            takes = "take" if finding.units[1:] else "takes"
            inner, outer = self._units(finding.units), self._units(finding.covers)
            rest = f"those {finding.covers[0].family}s" if finding.covers[1:] else f"that {finding.covers[0].family}"
            return f"{inner} {takes} {outer}, so the rest of {rest} is out"
        out = f"{self._squares(finding.facts)} {'are' if finding.facts[1:] else 'is'} out" if finding.facts else ""
        if finding.how == "wipe_out":
            return f"{out}, as a queen there would wipe out {self._units(finding.units)}"
        if finding.how == "supposition" and not finding.facts[0].holds:
            return f"{out}, as a queen there {self._dead_end(finding)}"
        if finding.how == "last_left" and finding.facts:
            on = "on" if finding.units[0].family == "region" else "in"
            return f"{self._units(finding.units)} has room only {on} {self._within([finding.facts[0].cell], finding)}"
        return ""
