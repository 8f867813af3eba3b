"""What each way of telling a count against an option has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Standing
from puzzle_explorer.quiz.wording.steps.past import Past


class Shortfall(ABC):
    needs_the_facts_first = False
    """Whether `in_short` leaves out the facts that it rests on."""

    def __init__(self, sheet: Sheet, rule: QuestionRule, past: Past) -> None:
        self.sheet, self.rule, self.past = sheet, rule, past

    @abstractmethod
    def why(self, option: int, known: Knowledge) -> str:
        """What rules the option out, as a clause. Empty if the counts alone do not."""

    def in_short(self, option: int, known: Knowledge) -> str:
        """The same, for one of several cases."""
        return self.why(option, known)

    def also_rules_out(self, option: int, other: int, known: Knowledge) -> bool:
        """Whether the reason against one option tells against the other all the more."""
        return False

    def forcing(self, option: int, known: Knowledge, facts: Sequence[Fact]) -> list[str]:
        """Clauses that lead from the option straight to the facts, if there are such."""
        return []

    def says(self, option: int) -> x.Expression | None:
        formula = self.rule.options[option].formula
        return formula.expression if formula else None

    def number(self, option: int) -> int | None:
        match self.says(option):
            case x.Numeral(int(number)):
                return number
        return None


def denying(standing: Standing, letters: Iterable[int]) -> list[Fact]:
    """The facts by which the answer is none of these letters."""
    unwanted = set(letters)
    return [fact for fact in standing.tightest if fact.holds or fact.cell.which in unwanted]
