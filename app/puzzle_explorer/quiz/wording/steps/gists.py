"""What a question's options say, in a few words, so that a step need not quote the question."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.prose import counted, listed
from puzzle_explorer.quiz.puzzle import ALL_ABOVE
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.shapes import counts_neighbours, extreme_in, is_like_the_next
from puzzle_explorer.quiz.sheet import LETTERS, Sheet
from puzzle_explorer.quiz.wording.questions import voice_of

_ME = x.Name("me")
_LONGEST_LIST = 100
_SEARCHES = ("first", "last", "only")
_EXTREMES = {"min": "rarest", "max": "commonest"}


class Gist(NamedTuple):
    """'the first B' is 'answer ' '3'. Gists that differ in their `value` alone are told together."""

    subject: str
    before: str
    value: str
    after: str = ""
    verb: str = "is"

    def words(self, values: Sequence[str], holds: bool) -> str:
        text = f"{self.subject} {self.verb} {'' if holds else 'not '}{self.before}{listed(values, 'or')}{self.after}"
        return (
            text.replace("is chosen 0 times", "is never chosen")
            .replace("chosen 1 times", "chosen once")
            .replace("chosen 2 times", "chosen twice")
            .replace("are 0 pairs", "are no pairs")
            .replace("are 1 pairs", "is 1 pair")
        )


class Gists:
    def __init__(self, sheet: Sheet, rule: QuestionRule) -> None:
        self._rule, self._voice = rule, voice_of(sheet)
        self._asked = self._placed(rule.formula.expression) if rule.formula else None

    def _placed(self, node: Expression) -> Expression:
        """With the question's number for `here`, since a step is not read at the question."""
        voice = self._voice.at(self._rule.slot.index + 1)
        return x.rewritten(node, lambda part: part if (number := voice.index(part)) is None else x.of(number))

    def _named(self, node: Expression) -> Expression:
        return x.rewritten(node, lambda part: x.Name(self._rule.slot.id) if part == _ME else part)

    @property
    def is_search(self) -> bool:
        """Whether it asks for the first, last or only place of something."""
        return isinstance(self._asked, x.Call) and self._asked.name in _SEARCHES

    @property
    def names_own_letter(self) -> bool:
        """Whether it looks for its own letter, which each gist then names."""
        return self._asked == _ME or (
            isinstance(self._asked, x.Call) and self.is_search and _ME in self._asked.arguments
        )

    @property
    def counts_neighbours(self) -> bool:
        return counts_neighbours(self._asked)

    @property
    def asks_for_the_only_pair(self) -> bool:
        """Whether it asks for the only answer that is the same as the next."""
        match self._asked:
            case x.Call("only", [x.Each(x.Name(k), _, _, [test])]):
                return is_like_the_next(test, k)
        return False

    @property
    def extreme(self) -> str:
        return extreme_in(self._asked)

    @property
    def asked(self) -> str:
        """'the number of answers that are true'."""
        words = self._voice.noun(self._named(self._asked)) if self._asked else ""
        return re.sub(r"\banswer (\w)\b", lambda found: found[found[1] in self._voice.ids], words)

    def meaning(self, options: Iterable[int], chosen: int | None = None) -> str:
        """That one of these options holds, each being the answer unless another is `chosen`."""
        parts = [self._part(k, k if chosen is None else chosen) for k in options]
        return _either(parts, holds=True)

    def _part(self, k: int, chosen: int) -> Gist | str:
        option = self._rule.options[k]
        if option.formula:
            return self._gist(self._placed(option.formula.expression), LETTERS[chosen])
        earlier = [self._part(j, chosen) for j in range(k)]
        if option.text == ALL_ABOVE:
            if not all(each.formula for each in self._rule.options[:k]):
                return "“none of the above” holds along with the options above it"
            return listed(_either([part], holds=True) for part in earlier) + ", all at once"
        if all(isinstance(part, Gist) for part in earlier):
            return _either(earlier, holds=False)
        each = "; ".join(_either([part], holds=True) for part in earlier)
        if len(each) > _LONGEST_LIST:
            return f"none of the options above {LETTERS[k]} holds"
        return f"none of these holds ({each})"

    def _gist(self, option: Expression, letter: str) -> Gist | str:
        voice, asked = self._voice, self._asked
        if asked is None:
            return voice.says(self._named(option))
        if asked == _ME and voice.number_of(option):
            return f"{voice.noun(option)} is {letter} too"
        if voice.number_of(asked) and isinstance(option, x.Name | x.Numeral) and not voice.number_of(option):
            return Gist(voice.noun(asked), "", voice.noun(self._named(option)))
        lettered = x.rewritten(asked, lambda part: x.Name(letter) if part == _ME else part)
        if isinstance(option, x.Numeral) and isinstance(option.value, int):
            if self.counts_neighbours:
                return Gist("there", "", str(option.value), " pairs of matching neighbours", "are")
            if self.extreme:
                return Gist(f"the {_EXTREMES[self.extreme]} letter", "chosen ", str(option.value), " times")
            return self._numbered(asked if _is_distance(asked) else lettered, option.value) or Gist(
                self.asked, "", voice.noun(option)
            )
        return self._of_letter(asked, option) or voice.says(self._named(x.compare(asked, "==", option)))

    def _of_letter(self, asked: Expression, option: Expression) -> Gist | None:
        """For an option that stands for how often a letter is chosen."""
        match asked, option:
            case x.Call(name, [among, *wanted]), x.Call("count", [x.Name("q"), x.Name(letter)]) if letter in LETTERS:
                if extreme_in(asked):
                    return Gist(f"the {_EXTREMES[name]} letter", "", letter)
                if name == "count" and among == x.Name("q") and self._are_letters(wanted):
                    return Gist(listed(map(self._voice.noun, wanted), "or"), "chosen as often as ", letter)
        return None

    def _numbered(self, asked: Expression, number: int) -> Gist | str | None:
        match asked:
            case x.Call("abs", [x.Arithmetic(a, "-", b)]) if self._voice.type_of(self._named(a)) == "choice":
                pair = self._voice.several([self._named(a), self._named(b)])
                return f"{pair} are {counted(number, 'letter')} apart" if number else f"{pair} are the same"
            case x.Call("only", [x.Each(x.Name(k), _, _, [test])]) if is_like_the_next(test, k):
                return Gist("the only pair of matching neighbours", "", f"{number}–{number + 1}")
            case x.Call(name, [x.Name("q") | x.Range() as among, *wanted]) if self._are_letters(wanted):
                letters = listed(map(self._voice.noun, wanted), "or")
                scope = "" if among == x.Name("q") else f" among {self._voice.noun(among)}"
                if name == "count":
                    return Gist(letters, "chosen ", str(number), f" times{scope}")
                if name in _SEARCHES:
                    return Gist(f"the {name} {letters}{scope}", "answer ", str(number))
        return None

    def _are_letters(self, nodes: Sequence[Expression]) -> bool:
        return bool(nodes) and all(isinstance(n, x.Name) and not self._voice.number_of(n) for n in nodes)


def _is_distance(asked: Expression) -> bool:
    return isinstance(asked, x.Call) and asked.name == "abs"


def _either(parts: Sequence[Gist | str], holds: bool) -> str:
    """That one of the parts holds, or else that none does, which can be said only of gists."""
    clauses = []
    for shared, alike in groupby(parts, key=lambda part: part._replace(value="") if isinstance(part, Gist) else part):
        if isinstance(shared, Gist):
            clauses.append(shared.words([part.value for part in alike if isinstance(part, Gist)], holds))
        else:
            clauses.append(shared)
    return (", or " if holds else ", and ").join(clauses) or "nothing is asked"
