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
from puzzle_explorer.quiz.reading.answers import valuation_of
from puzzle_explorer.quiz.rules import Rule, rule_of
from puzzle_explorer.quiz.sheet import LETTERS, sheet_of
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Source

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


class Draft(NamedTuple):
    kind: str
    question: Question
    source: Source


class Drafter:
    def __init__(self, size: int, letters: int, random: Random) -> None:
        self._size, self._letters, self._random = size, LETTERS[:letters], random
        self._sheet = sheet_of([Question(options=tuple(self._letters))] * size)
        self.blank = Knowledge.blank(self._sheet)
        self._planted = [random.randrange(letters) for _ in range(size)]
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
            kind = self._random.choices(list(KINDS), weights)[0]
            question = self._question(catalogue()[kind], index)
            if question and all(question.text != other.question.text for other in others):
                term = self._rule(index, question).term
                slots = {index, *(slot.index for slot in self._sheet.mentioned(term))}
                return Draft(kind, question, Source(term, tuple(sorted(slots)), own=index))

    def _rule(self, index: int, question: Question) -> Rule:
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
        batches = [pool[min(start, len(pool) - width) :][:width] for start in range(0, len(pool), width)]
        holds = {
            text: evaluate(option.holds, self._valuation)
            for batch in batches
            for text, option in zip(batch, self._rule(index, compose(entry, place, blanks, batch)).options, strict=True)
        }
        right, wrong = ([text for text in pool if bool(holds[text]) == truth] for truth in (True, False))
        if not right or len(wrong) < width - 1:
            return None
        is_ordered = entry.option_type not in ("value", "letter", "property") or "letter" in blanks
        chosen = self._arranged(pool, self._random.choice(right), wrong, self._planted[index], is_ordered)
        return compose(entry, place, blanks, chosen) if chosen else None

    def _arranged(self, pool: list[str], answer: str, wrong: list[str], position: int, is_ordered: bool) -> list[str]:
        """The options, wholly in order or wholly shuffled, since one out of place would give itself away."""
        after = len(self._letters) - 1 - position
        if not is_ordered:
            others = self._random.sample(wrong, position + after)
            return [*others[:position], answer, *others[position:]]
        lower = [text for text in wrong if pool.index(text) < pool.index(answer)]
        higher = wrong[len(lower) :]
        if len(lower) < position or len(higher) < after:
            return []
        if not answer.isdigit():
            return sorted(
                [*self._random.sample(lower, position), answer, *self._random.sample(higher, after)], key=pool.index
            )
        return [*lower[len(lower) - position :], answer, *higher[:after]]

    def _others(self, index: int) -> list[str]:
        return [str(number) for number in range(1, self._size + 1) if number != index + 1]

    def _blank(self, entry: Entry, name: str, index: int) -> str:
        pick = self._random.choice
        if name == "values":
            extras = {"count": [" or ".join(sorted(self._random.sample(self._letters, 2)))]}
            extras["next"] = extras["previous"] = ["the same as this one"] * 2
            return pick([*self._letters, *extras.get(entry.key, [])])
        if name == "among":
            near = ["the earlier answers"] * (index > 2) + ["the later answers"] * (index < self._size - 3)
            return pick(["the answers", "the answers", *near])
        if name == "questions":
            parts = ["the odd-numbered questions", "the even-numbered questions"] * (self._size > 7)
            return pick(["the questions"] * 4 + parts)
        if name == "letter":
            return pick(self._letters)
        return "this one" if name == "answer1" or entry.key == "same-as" else pick(self._others(index))

    def _options(self, entry: Entry, blanks: dict[str, str], index: int) -> list[str]:
        """All that could be options, in their natural order. None is wrong by its mere form."""
        count = {"the earlier answers": index, "the later answers": self._size - index - 1}
        match entry.option_type:
            case "number":
                most = (
                    len(self._letters) - 1
                    if entry.key == "distance"
                    else count.get(blanks.get("among", ""), self._size)
                )
                return [str(number) for number in range(entry.key in ("count-mine", "commonest-count"), most + 1)]
            case "place":
                first = index + 2 if entry.key == "next" else 2 if "even" in blanks.get("questions", "") else 1
                end = {"previous": index, "only-neighbours": self._size - 1}.get(entry.key, self._size)
                return [str(n) for n in range(first, end + 1, 2 if "numbered" in blanks.get("questions", "") else 1)]
            case "answer":
                return self._others(index)
            case "pair":
                pairs = list(combinations(range(1, self._size + 1), 2))
                return [f"{a} and {b}" for a, b in sorted(self._random.sample(pairs, min(_PAIRS_DRAWN, len(pairs))))]
            case "property":
                return list(_PROPERTIES)
        letters = [letter for letter in self._letters if letter != blanks.get("letter")]
        return [*letters, "none of the above"] if "letter" in blanks else letters
