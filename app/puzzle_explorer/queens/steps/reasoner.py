"""Deduction on a queens board, told in the players' own techniques."""

from collections.abc import Sequence
from functools import partial

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.narrator import Narrator, Telling
from puzzle_explorer.core.deduction.clauses.network import Group
from puzzle_explorer.core.deduction.clauses.reasoner import ClauseReasoner
from puzzle_explorer.core.deduction.reasoner import Technique
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact, Level, Step
from puzzle_explorer.language.prose import capital
from puzzle_explorer.queens.board import Board, Line
from puzzle_explorer.queens.puzzle import number_word
from puzzle_explorer.queens.vocabulary import cell, fact_stated
from puzzle_explorer.queens.wording.sentences import facts_words, lines_words, square_words, squares_words

MOST_GROUPS_CONFINED = 5
MOST_CLASSIC_GROUPS_CONFINED = 3


class QueensNarrator(Narrator):
    def __init__(self, model: AnyModel, board: Board, lines: dict[Group, Line]) -> None:
        super().__init__(model)
        self._lines = lines
        self._reach = "row, column and region, and the squares she touches" if board.regions else ""

    def facts(self, facts: Sequence[Fact]) -> str:
        return facts_words(facts)

    def summary(self, facts: Sequence[Fact]) -> str:
        squares = [fact.cell for fact in facts]
        if all(fact.holds for fact in facts):
            return f"{'Queen' if len(facts) == 1 else 'Queens'} on {squares_words(squares)}"
        return f"Rule out {squares_words(squares)}"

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

    def last_left(self, group: Group, fact: Fact) -> Telling:
        text = f"{capital(group.name)} has one square left, so its queen stands on {square_words(fact.cell)}."
        return Telling(f"Last square of a {group.family}", text, where=group.name)

    def emptied(self, group: Group) -> str:
        return f"Now {group.name} has no square left for its queen."

    def confined(self, groups: Sequence[Group], covers: Sequence[Group], facts: Sequence[Fact]) -> Telling:
        inner, outer = (lines_words([self._lines[group] for group in part]) for part in (groups, covers))
        sort, cover, number = groups[0].family, covers[0].family, number_word(len(groups))
        if len(groups) == 1:
            text = f"All that is left of {inner} lies in {outer}, so its queen is also the queen of that {cover}."
            technique = f"{capital(sort)} confined to a {cover}"
        else:
            text = f"All that is left of {inner} lies in {outer}, so their {number} queens use those {cover}s up."
            technique = f"{capital(number)} {sort}s in {number} {cover}s"
        return Telling(technique, f"{text} The rest of {outer} is ruled out.", f"{capital(inner)} in {outer}", inner)

    def wipe_out(self, group: Group, facts: Sequence[Fact]) -> Telling:
        where = squares_words([fact.cell for fact in facts], "or")
        where = f"any of these {where}" if where[0].isdigit() else where
        text = f"A queen on {where} would attack every square that is left in {group.name}"
        text += ", so no queen stands there."
        return Telling(f"Would wipe out a {group.family}", text, f"Keep {group.name} open", group.name)

    def supposition(self, supposed: Fact, constraints: Sequence[Constraint]) -> Telling:
        using = f"With {labels(constraints)}, that" if constraints else "That"
        conclusion = "no queen stands there" if supposed.holds else "a queen stands there after all"
        return Telling("Suppose", f"{self.suppose(supposed)} {using} leads to a dead end, so {conclusion}.")


def _is_pin(constraint: Constraint) -> bool:
    return constraint.rule.op == "var"


class QueensReasoner(ClauseReasoner):
    def __init__(self, model: AnyModel, board: Board, constraints: Sequence[Constraint], cancel: Cancel) -> None:
        lines = {
            Group(str(line), line.sort, tuple(map(cell, squares))): line for line, squares in board.members().items()
        }
        super().__init__(model, constraints, cancel, QueensNarrator(model, board, lines), list(lines))
        self._board = board
        self._blocks = {fact: c for c in constraints if (fact := fact_stated(c.rule)) and not fact.holds}

    def tiers(self, clauses: Sequence[frozenset[Fact]]) -> Sequence[Sequence[frozenset[Fact]]]:
        """A choice among a group's squares is put as a ban on its others, which rules those out at once."""
        sharper = []
        for clause in clauses:
            cells = {fact.cell for fact in clause}
            homes = self.groups if len(cells) > 1 and all(fact.holds for fact in clause) else ()
            home = next((group for group in homes if cells.issubset(group.cells)), None)
            sharper += [frozenset([Fact(c, False)]) for c in home.cells if c not in cells] if home else [clause]
        return [sharper]

    def techniques(self) -> Sequence[Technique]:
        regions, rows, columns = ([g for g in self.groups if g.family == sort] for sort in ("region", "row", "column"))
        crossings = [(rows, columns), (columns, rows)]
        if regions:
            crossings = [(regions, rows), (regions, columns), (rows, regions), (columns, regions), *crossings]
        most = min(self._board.size // 2, MOST_GROUPS_CONFINED if regions else MOST_CLASSIC_GROUPS_CONFINED)
        return [
            self.blocked_squares,
            self.direct,
            partial(self.confined, crossings, 1),
            partial(self.wipe_out, regions),
            partial(self.wipe_out if regions else self.wipe_out_short, [*rows, *columns]),
            *(partial(self.confined, crossings, size) for size in range(2, most + 1)),
            self.one_hard_clue,
            partial(self.suppose, among=lambda fact: fact.holds),
            self.suppose,
            self.leap,
        ]

    def wipe_out_short(self, lines: Sequence[Group]) -> Task[Step | None]:
        """Under the classic rules a queen attacks at most three squares of a line that she is not on."""
        network = self.network
        return self.wipe_out([line for line in lines if sum(map(network.is_open, network.placements(line.cells))) <= 3])

    def blocked_squares(self) -> Task[Step | None]:
        """All the blocked squares, in one step."""
        yield None
        network = self.network
        self._blocks = {fact: block for fact, block in self._blocks.items() if network.is_open(network.literal(fact))}
        if not self._blocks:
            return None
        squares, blocks = [fact.cell for fact in self._blocks], list(self._blocks.values())
        telling = Telling(
            "Blocked squares", f"{capital(squares_words(squares))} {'are' if blocks[1:] else 'is'} blocked."
        )
        literals = list(map(network.literal, self._blocks))
        return self.step(lambda _facts, _because: telling, literals, (), blocks, Level.BASIC)
