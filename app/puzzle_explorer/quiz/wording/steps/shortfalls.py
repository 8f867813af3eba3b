"""The counts that rule out an option about matching neighbours, or about the commonest or the rarest letter."""

from abc import ABC, abstractmethod

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.intervals import NO, YES
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import LETTERS, Sheet
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.wording.steps.gists import Gists
from puzzle_explorer.quiz.wording.steps.tallies import AnswerCount, times_words


class Shortfall(ABC):
    names_its_facts = False
    """Whether `why` names the answers that it goes by."""

    def __init__(self, sheet: Sheet, rule: QuestionRule) -> None:
        self.sheet, self.rule = sheet, rule

    @abstractmethod
    def why(self, option: int, known: Knowledge) -> str:
        """What rules the option out, as a clause. Empty if the counts alone do not."""

    def in_short(self, option: int, known: Knowledge) -> str:
        """The same, for a reader who has just been given the facts."""
        return self.why(option, known)

    def says(self, option: int) -> x.Expression | None:
        formula = self.rule.options[option].formula
        return formula.expression if formula else None

    def number(self, option: int) -> int | None:
        match self.says(option):
            case x.Numeral(int(number)):
                return number
        return None


class _Neighbours(Shortfall):
    def pairs(self, known: Knowledge) -> tuple[list[str], list[str]]:
        """Those that surely match, and those that can."""
        sure, possible = [], []
        for one, other in zip(known.standings, known.standings[1:], strict=False):
            if one.left.letters & other.left.letters:
                possible.append(f"{one.slot.title}–{other.slot.title}")
                if one.left.size == other.left.size == 1:
                    sure.append(possible[-1])
        return sure, possible


class _NumberOfPairs(_Neighbours):
    def why(self, option: int, known: Knowledge) -> str:
        wanted, (sure, possible) = self.number(option), self.pairs(known)
        if wanted is None or len(sure) <= wanted <= len(possible):
            return ""
        if len(sure) > wanted:
            return f"{listed(sure)} match, which is too many" if wanted else f"{sure[0]} match"
        return f"only {listed(possible)} can match, which is too few" if possible else "no neighbours can match"


class _OnlyPair(_Neighbours):
    def why(self, option: int, known: Knowledge) -> str:
        first, (sure, possible) = self.number(option), self.pairs(known)
        if first is None or not 0 < first < len(self.sheet.slots):
            return ""
        wanted = "–".join(slot.title for slot in self.sheet.slots[first - 1 : first + 1])
        if wanted not in possible:
            return f"{wanted} do not match"
        return next((f"{pair} match as well" for pair in sure if pair != wanted), "")


class _Extreme(Shortfall):
    """The options name the commonest or rarest letter, or say how often it is chosen."""

    names_its_facts = True

    def __init__(self, sheet: Sheet, rule: QuestionRule, is_most: bool) -> None:
        super().__init__(sheet, rule)
        self._is_most = is_most
        self._tallies = {
            letter: AnswerCount(letter, sheet.slots, tuple(slot.chosen[k] for slot in sheet.slots))
            for k, letter in enumerate(LETTERS[: rule.slot.letters])
        }

    def _ends(self, option: int, known: Knowledge) -> tuple[str, str]:
        """A letter that is chosen too often and one that is chosen too seldom. Either may be empty."""
        spans = {letter: tally.span(known) for letter, tally in self._tallies.items()}
        most = max(spans, key=lambda letter: spans[letter][0])
        fewest = min(spans, key=lambda letter: spans[letter][1])
        match self.says(option):
            case x.Call("count", [x.Name("q"), x.Name(letter)]) if letter in spans:
                high, low = (most, letter) if self._is_most else (letter, fewest)
                return (high, low) if spans[high][0] > spans[low][1] else ("", "")
            case x.Numeral(int(times)) if self._is_most and spans[most][0] > times:
                return most, ""
            case x.Numeral(int(times)) if not self._is_most and spans[fewest][1] < times:
                return "", fewest
        return "", ""

    def why(self, option: int, known: Knowledge) -> str:
        ends = zip(self._ends(option, known), (YES, NO), strict=True)
        return ", while ".join(self._tallies[letter].words(known, {side}, True) for letter, side in ends if letter)

    def in_short(self, option: int, known: Knowledge) -> str:
        high, low = self._ends(option, known)
        told = [f"{high} is chosen at least {times_words(self._tallies[high].span(known)[0])}"] if high else []
        if low:
            most = self._tallies[low].span(known)[1]
            told.append(f"{low} is chosen at most {times_words(most)}" if most else f"{low} is never chosen")
        return " and ".join(told)


def shortfall_of(sheet: Sheet, rule: QuestionRule) -> Shortfall | None:
    """For a question of one of these kinds, about a whole sheet of like questions."""
    if not rule.formula or any(slot.letters != rule.slot.letters for slot in sheet.slots):
        return None
    if any(len(sheet.mentioned(option.holds)) < len(sheet.slots) for option in rule.options if option.holds.args):
        return None
    gists = Gists(sheet, rule)
    if gists.counts_neighbours:
        return _NumberOfPairs(sheet, rule)
    if gists.asks_for_the_only_pair:
        return _OnlyPair(sheet, rule)
    return _Extreme(sheet, rule, gists.extreme == "max") if gists.extreme else None
