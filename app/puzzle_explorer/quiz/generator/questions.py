"""Random questions from the catalogue, each with just one option that is right for a planted solution."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from puzzle_explorer.core.formula.evaluation import evaluate
from puzzle_explorer.core.formula.parser import parse
from puzzle_explorer.quiz.catalogue.blanks import Place
from puzzle_explorer.quiz.catalogue.questions import Entry, catalogue, compose
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.puzzle import Question
from puzzle_explorer.quiz.rules import QuestionRule, rule_of
from puzzle_explorer.quiz.sheet import LETTERS, sheet_of
from puzzle_explorer.quiz.steps.finding import Source
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.typed.answers import valuation_of

KINDS = {
    **dict.fromkeys(["count", "first", "answer-of"], 3),
    **dict.fromkeys(["last", "next", "previous", "only", "same-as", "same-pair", "distance"], 2),
    **dict.fromkeys(["only-neighbours", "count-mine", "count-neighbours", "count-kind"], 1),
    **dict.fromkeys(["commonest", "rarest", "commonest-count", "as-often"], 1),
}
"""The catalogue's keys, with how often each is drawn."""

REPEAT_PENALTY = 20
_PROPERTIES = ("even", "odd", "prime", "a square", "a multiple of 3", "a multiple of 5", "greater than 4")
_PAIRS_DRAWN = 12
_FEWEST_COUNTED = 3
_FEWEST_LETTERS_USED = 3
_FEWEST_TO_HALVE = 8


class Draft(NamedTuple):
    kind: str
    question: Question
    source: Source


def varied_answers(size: int, letters: int, random: Random) -> list[int]:
    """Few kinds of question fit a solution that is nearly all one letter, so they would take long to find."""
    answers: list[int] = []
    while len(set(answers)) < _FEWEST_LETTERS_USED:
        answers = [random.randrange(letters) for _ in range(size)]
    return answers


class Drafter:
    def __init__(self, size: int, letters: int, random: Random) -> None:
        self._size, self._letters, self.random = size, LETTERS[:letters], random
        self._sheet = sheet_of([Question(options=tuple(self._letters))] * size)
        self.blank = Knowledge.blank(self._sheet)
        self._planted = varied_answers(size, letters, random)
        self._valuation = valuation_of(
            self._sheet, [Claim("letter", index, k) for index, k in enumerate(self._planted)]
        )

    def first_drafts(self) -> list[Draft]:
        drafts: list[Draft] = []
        for index in range(self._size):
            drafts.append(self.draft(index, drafts))
        return drafts

    def draft(self, index: int, drafts: Sequence[Draft]) -> Draft:
        """A question for this place that is unlike the others."""
        others = [draft for position, draft in enumerate(drafts) if position != index]
        used = Counter(draft.kind for draft in others)
        weights = [weight / REPEAT_PENALTY ** used[kind] for kind, weight in KINDS.items()]
        while True:
            kind = self.random.choices(list(KINDS), weights)[0]
            question = self._question(catalogue()[kind], index)
            if question and all(question.text != other.question.text for other in others):
                term = self._rule(index, question).term
                slots = {index, *(slot.index for slot in self._sheet.mentioned(term))}
                return Draft(kind, question, Source(term, tuple(sorted(slots)), own=index))

    def _rule(self, index: int, question: Question) -> QuestionRule:
        return rule_of(self._sheet, index, question, False, lambda _place, text, scope: parse(text, scope))

    def _question(self, entry: Entry, index: int) -> Question | None:
        """None if the planted letter cannot be made the one right option."""
        place = Place(
            [slot.id for slot in self._sheet.slots], ["choice"] * self._size, index + 1, letters=len(self._letters)
        )
        blanks = {name: self._blank(entry, name, index) for name in entry.blanks}
        pool = self._options(entry, blanks, index)
        if len(pool) < len(self._letters):
            return None
        width = len(self._letters)
        right = self._right_options(entry, place, blanks, pool)
        wrong = [text for text in pool if text not in right]
        if not right or len(wrong) < width - 1:
            return None
        is_ordered = entry.option_type not in ("value", "letter", "property") or "letter" in blanks
        chosen = self._arranged(pool, self.random.choice(right), wrong, self._planted[index], is_ordered)
        return compose(entry, place, blanks, chosen) if chosen else None

    def _right_options(self, entry: Entry, place: Place, blanks: dict[str, str], pool: list[str]) -> list[str]:
        """Those that hold of the planted solution. They are tried a full list of options at a time."""
        width, holds = len(self._letters), {}
        for start in range(0, len(pool), width):
            batch = pool[start : start + width] if start + width <= len(pool) else pool[-width:]
            rule = self._rule(place.here - 1, compose(entry, place, blanks, batch))
            for text, option in zip(batch, rule.options, strict=True):
                holds[text] = evaluate(option.holds, self._valuation)
        return [text for text in pool if holds[text]]

    def _arranged(self, pool: list[str], answer: str, wrong: list[str], position: int, is_ordered: bool) -> list[str]:
        """The options, wholly in order or wholly shuffled, since one out of place would give itself away."""
        after = len(self._letters) - 1 - position
        if not is_ordered:
            others = self.random.sample(wrong, position + after)
            return [*others[:position], answer, *others[position:]]
        lower = [text for text in wrong if pool.index(text) < pool.index(answer)]
        higher = wrong[len(lower) :]
        if len(lower) < position or len(higher) < after:
            return []
        if not answer.isdigit():
            return sorted(
                [*self.random.sample(lower, position), answer, *self.random.sample(higher, after)], key=pool.index
            )
        return [*lower[len(lower) - position :], answer, *higher[:after]]

    def _others(self, index: int) -> list[str]:
        return [str(number) for number in range(1, self._size + 1) if number != index + 1]

    def _blank(self, entry: Entry, name: str, index: int) -> str:
        pick = self.random.choice
        if name == "values":
            extras = {"count": [" or ".join(sorted(self.random.sample(self._letters, 2)))]}
            extras["next"] = extras["previous"] = ["the same as this one"] * 2
            return pick([*self._letters, *extras.get(entry.key, [])])
        if name == "among":
            ranges = ["the answers", "the answers"]
            if index >= _FEWEST_COUNTED:
                ranges.append("the earlier answers")
            if self._size - 1 - index >= _FEWEST_COUNTED:
                ranges.append("the later answers")
            return pick(ranges)
        if name == "questions":
            ranges = ["the questions"] * 4
            if self._size >= _FEWEST_TO_HALVE:
                ranges += ["the odd-numbered questions", "the even-numbered questions"]
            return pick(ranges)
        if name == "letter":
            return pick(self._letters)
        return "this one" if name == "answer1" or entry.key == "same-as" else pick(self._others(index))

    def _options(self, entry: Entry, blanks: dict[str, str], index: int) -> list[str]:
        """All that could be options, in their natural order. None is wrong by its mere form."""
        match entry.option_type:
            case "number":
                return list(map(str, self._numbers(entry, blanks, index)))
            case "place":
                return list(map(str, self._places(entry, blanks, index)))
            case "answer":
                return self._others(index)
            case "pair":
                pairs = list(combinations(range(1, self._size + 1), 2))
                return [f"{a} and {b}" for a, b in sorted(self.random.sample(pairs, min(_PAIRS_DRAWN, len(pairs))))]
            case "property":
                return list(_PROPERTIES)
        letters = [letter for letter in self._letters if letter != blanks.get("letter")]
        return [*letters, "none of the above"] if "letter" in blanks else letters

    def _numbers(self, entry: Entry, blanks: dict[str, str], index: int) -> range:
        if entry.key == "distance":
            return range(len(self._letters))
        least = 1 if entry.key in ("count-mine", "commonest-count") else 0
        counted = {"the earlier answers": index, "the later answers": self._size - index - 1}
        return range(least, counted.get(blanks.get("among", ""), self._size) + 1)

    def _places(self, entry: Entry, blanks: dict[str, str], index: int) -> range:
        every = range(1, self._size + 1)
        by_key = {"next": every[index + 1 :], "previous": every[:index], "only-neighbours": every[:-1]}
        by_blank = {"the odd-numbered questions": every[::2], "the even-numbered questions": every[1::2]}
        return by_key.get(entry.key, by_blank.get(blanks.get("questions", ""), every))
