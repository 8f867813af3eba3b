"""Formulas about knights and knaves, in the puzzle's own names for them."""

from collections.abc import Sequence

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.prose import listed, with_article
from puzzle_explorer.quiz.wording.formulas import Voice

_EVERYONE = (x.Name("q"), x.Name("bools"))


class TribalVoice(Voice):
    """For a quiz in which every answer is a person."""

    def _tribe(self, is_honest: bool, many: bool = False) -> str:
        """'a knight', or 'knights'."""
        honest, lying = self.tribes
        name = honest if is_honest else lying
        return plural(name) if many else with_article(name)

    def question(self, rule: str) -> str:
        return f"{self.answer(self.here)} says: “{self.sentence(rule)}”" if self.here else self.sentence(rule)

    def answer(self, number: int) -> str:
        tag = self.tag(number)
        return f"person {tag}" if tag.isdigit() else tag.replace("_", " ")

    def answers(self, numbers: Sequence[int]) -> str:
        return listed(map(self.answer, numbers)) or "nobody"

    def noun(self, node: Expression) -> str:
        if node in _EVERYONE:
            return "us" if self.here else "them"
        if node == x.Name("me"):
            return self.answer(self.here)
        match node:
            case x.Call("count", [among, *wanted]) if (truth := _counted_truth(among, wanted)) is not None:
                place = "" if among in _EVERYONE else f" among {self.noun(among)}"
                return f"the number of {self._tribe(truth, many=True)}{place}"
        return super().noun(node)

    def says(self, node: Expression, holds: bool = True) -> str:
        match node:
            case _ if self.number_of(node):
                return f"{self.noun(node)} is {self._tribe(holds)}"
            case x.Or(parts) if not holds:
                return self.says(x.And(tuple(map(x.not_, parts))))
            case x.And(parts) if holds and (alike := self._all_of_a_tribe(parts)):
                return alike
            case x.Compare(left, "==" | "!=" as relation, right) if self.number_of(left) and self.number_of(right):
                kinds = "the same kind" if (relation == "==") == holds else "different kinds"
                return f"{self.noun(left)} and {self.noun(right)} are of {kinds}"
        return super().says(node, holds)

    def _all_of_a_tribe(self, parts: Sequence[Expression]) -> str:
        for is_honest, people in ((True, parts), (False, [x.not_(part) for part in parts])):
            if all(map(self.number_of, people)):
                every = "both" if len(people) == 2 else "all"
                return f"{listed(map(self.noun, people))} are {every} {self._tribe(is_honest, many=True)}"
        return ""

    def part(self, node: Expression) -> str:
        return (isinstance(node, x.And) and self._all_of_a_tribe(node.parts)) or super().part(node)

    def tallies(self, counted: Expression, bound: str, number: Expression) -> str:
        match counted, self.index(number):
            case x.Call("count", [among, *wanted]), int(k) if (truth := _counted_truth(among, wanted)) is not None:
                amount = "none" if (bound, k) == ("exactly", 0) else f"{bound} {k}"
                is_one = k == 1 or amount == "none"
                return f"{amount} of {self.noun(among)} {'is' if is_one else 'are'} {self._tribe(truth, not is_one)}"
        return super().tallies(counted, bound, number)


def _counted_truth(among: Expression, wanted: Sequence[Expression]) -> bool | None:
    """Which tribe a `count` counts, if it counts people."""
    if isinstance(among, x.Each) or any(not isinstance(item, x.Name) for item in getattr(among, "items", ())):
        return None
    match wanted:
        case []:
            return True
        case [x.Truth(truth)]:
            return truth
    return None
