"""The steps of a board's walkthrough, in the players' own words."""

from collections.abc import Sequence

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.finding import Finding
from puzzle_explorer.core.deduction.clauses.narrator import ClauseNarrator, Telling
from puzzle_explorer.core.deduction.clauses.network import Unit
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import capital
from puzzle_explorer.queens.board import Board
from puzzle_explorer.queens.steps.reasoner import line_of
from puzzle_explorer.queens.wording.sentences import facts_words, lines_words, square_words, squares_words


class QueensNarrator(ClauseNarrator):
    def __init__(self, model: AnyModel, board: Board) -> None:
        super().__init__(model)
        self._reach = "row, column and region, and the squares she touches" if board.regions else ""

    def facts(self, facts: Sequence[Fact]) -> str:
        return facts_words(facts)

    def summary(self, facts: Sequence[Fact]) -> str:
        squares = [fact.cell for fact in facts]
        if all(fact.holds for fact in facts):
            return f"{'Queen' if len(facts) == 1 else 'Queens'} on {squares_words(squares)}"
        return f"Rule out {squares_words(squares)}"

    def told(self, finding: Finding) -> Telling:
        if finding.how != "blocked":
            return super().told(finding)
        squares = [fact.cell for fact in finding.facts]
        return Telling(
            "Blocked squares", f"{capital(squares_words(squares))} {'are' if squares[1:] else 'is'} blocked."
        )

    def by_clue(self, constraint: Constraint, facts: Sequence[Fact], because: Sequence[Fact]) -> Telling:
        if not _is_pin(constraint):
            return super().by_clue(constraint, facts, because)
        source = f" by {constraint.label}" if constraint.formula else ""
        reach = self._reach or "row, column and diagonals"
        text = f"A queen is pinned on {square_words(facts[0].cell)}{source}. She rules out her {reach}."
        return Telling("Pinned queen", text)

    def broken(self, constraint: Constraint, because: Sequence[Fact]) -> str:
        if not _is_pin(constraint):
            return super().broken(constraint, because)
        pinned = f"A queen is pinned on {square_words(constraint.rule.value)}"
        if because[0].holds:
            return f"{pinned}, but the queen on {square_words(because[0].cell)} attacks that square."
        return f"{pinned}, but that square is ruled out."

    def last_left(self, unit: Unit, fact: Fact) -> Telling:
        text = f"{capital(unit.name)} has one square left, so its queen stands on {square_words(fact.cell)}."
        return Telling(f"Last square of a {unit.family}", text, where=unit.name)

    def emptied(self, unit: Unit) -> str:
        return f"Now {unit.name} has no square left for its queen."

    def confined(self, units: Sequence[Unit], covers: Sequence[Unit], facts: Sequence[Fact]) -> Telling:
        inner, outer = (lines_words(list(map(line_of, part))) for part in (units, covers))
        sort, cover, number = units[0].family, covers[0].family, number_word(len(units))
        if len(units) == 1:
            text = f"All that is left of {inner} lies in {outer}, so its queen is also the queen of that {cover}."
            technique = f"{capital(sort)} confined to a {cover}"
        else:
            text = f"All that is left of {inner} lies in {outer}, so their {number} queens use those {cover}s up."
            technique = f"{capital(number)} {sort}s in {number} {cover}s"
        return Telling(technique, f"{text} The rest of {outer} is ruled out.", f"{capital(inner)} in {outer}", inner)

    def wipe_out(self, unit: Unit, facts: Sequence[Fact]) -> Telling:
        where = squares_words([fact.cell for fact in facts], "or")
        where = f"any of these {where}" if where[0].isdigit() else where
        text = f"A queen on {where} would attack every square that is left in {unit.name}"
        text += ", so no queen stands there."
        return Telling(f"Would wipe out a {unit.family}", text, f"Keep {unit.name} open", unit.name)

    def supposition(self, supposed: Fact, constraints: Sequence[Constraint]) -> Telling:
        using = f"With {labels(constraints)}, that" if constraints else "That"
        conclusion = "no queen stands there" if supposed.holds else "a queen stands there after all"
        return Telling("Suppose", f"{self.suppose(supposed)} {using} leads to a dead end, so {conclusion}.")


def _is_pin(constraint: Constraint) -> bool:
    return constraint.rule.op == "var"
