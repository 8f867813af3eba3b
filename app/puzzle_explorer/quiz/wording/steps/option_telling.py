"""The sentences for what one multiple-choice question says: why each option fails, or what the open ones need."""

from collections.abc import Iterable, Iterator, Sequence

from puzzle_explorer.core.bits import bits
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import answer_text, typeset
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.puzzle import ALL_ABOVE
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import LETTERS, Sheet
from puzzle_explorer.quiz.steps.knowledge import Finding, Knowledge, is_answer
from puzzle_explorer.quiz.steps.probing import denied, fewest_reasons, values_of
from puzzle_explorer.quiz.wording.steps import phrases
from puzzle_explorer.quiz.wording.steps.rule_telling import ALWAYS, NEVER, RuleTelling

_MOST_SPELT_OUT = 3


class OptionTelling(RuleTelling):
    def __init__(self, sheet: Sheet, rule: QuestionRule, labels: Sequence[str], finding: Finding) -> None:
        super().__init__(sheet, rule, finding)
        self._rule, self._labels = rule, labels
        self._open = sorted(self.known.standings[rule.slot.index].left.letters)

    def sentences(self) -> list[str]:
        is_own = all(fact.cell.slot == self.source.own for fact in self.facts)
        return self._about_options() if is_own else self._about_others()

    def _named(self, options: Iterable[int], joiner: str = "and") -> str:
        """'B (7) and C (8)'."""
        labels = ((LETTERS[k], self._labels[k]) for k in options)
        return listed((f"{k} (“{x}”)" if len(x) == 1 and x.isalpha() else f"{k} ({x})" for k, x in labels), joiner)

    def _with(self, known: Knowledge, k: int) -> Knowledge:
        return known.given([Fact(Claim("letter", self._rule.slot.index, k))])

    def _may_hold(self, k: int, known: Knowledge) -> bool:
        return values_of(self._rule.options[k].holds, known) != NEVER

    def _rival(self, k: int, known: Knowledge) -> int | None:
        """Another option that surely holds, where only one may."""
        options = enumerate(self._rule.options) if self._rule.exclusive else ()
        return next((j for j, option in options if j != k and values_of(option.holds, known) == ALWAYS), None)

    def own_words(self) -> str:
        if self.own:
            return f"Its answer {'can only be' if self._open[1:] else 'is'} {self._named(self._open, 'or')}."
        return f"The options are {listed(self._labels)}." if self.formula else "Some option must hold."

    # About the other answers

    def _about_others(self) -> list[str]:
        terms = [self._rule.options[k].holds for k in self._open]
        evidence = phrases.stated(self.sheet, self.evidence(self.given, terms, self.known))
        causes: dict[tuple[int, str], list[str]] = {}
        for answer in self._ruled_out():
            if cause := self._hidden_cause(self.known.given([Fact(answer)])):
                causes.setdefault((answer.slot, cause), []).append(typeset(answer_text(answer)))
        ifs = [
            f"If {self.sheet.slots[i].name} were {listed(texts, 'or')}, {why}." for (i, why), texts in causes.items()
        ]
        return [self.own_words(), evidence, *ifs[:_MOST_SPELT_OUT], self.so()]

    def _ruled_out(self) -> Iterator[Claim]:
        for index, gone in denied(self.known, self.facts).items():
            standing = self.known.standings[index]
            pieces = (standing.pieces[k] for k in bits(gone & standing.open))
            yield from (piece.lowest(index) for piece in pieces if piece.is_single)

    def _hidden_cause(self, state: Knowledge) -> str:
        """Why the question has no answer in this state, unless every open option is simply false."""
        if not (left := [k for k in self._open if self._may_hold(k, state)]):
            return ""
        rivals = {self._rival(k, self._with(state, k)) for k in left}
        if len(rivals) == 1 and (rival := rivals.pop()) is not None:
            return f"option {self._named([rival])} would hold, and only the chosen one may"
        return self._each_spoilt(left, state)

    def _each_spoilt(self, left: Sequence[int], state: Knowledge) -> str:
        """Why each option that could hold fails once it is chosen."""
        results = [self.result(self._with(state, k)) for k in self._open]
        if len(left) > 2 and all(result.isdigit() for result in results):
            letters = listed(LETTERS[k] for k in self._open)
            return f"then choosing {letters} would give {listed(results)} in turn, and none matches its option"
        only = f"only {self._named(left, 'or')} could hold, but " if len(left) < len(self._open) else ""
        return only + "; ".join(self._spoilt(k, state, LETTERS[k] if left[1:] else "it") for k in left)

    def _spoilt(self, k: int, known: Knowledge, subject: str = "it") -> str:
        """How choosing option k makes it fail."""
        picked = self._with(known, k)
        if self._may_hold(k, picked) and (rival := self._rival(k, picked)) is not None:
            return f"with {LETTERS[k]} here, option {self._named([rival])} would hold too"
        if (result := self.result(picked)) and "," not in result and not self._is_lone_answer():
            return f"with {LETTERS[k]} here the result would be {result}, not {self._labels[k]}"
        unbound = self._without_own(known)
        fitting = [j for j in range(len(self._labels)) if self._may_hold(k, self._with(unbound, j))]
        needed = LETTERS[fitting[0]] if len(fitting) == 1 else f"not {LETTERS[k]}"
        return f"{subject} holds only if this answer is {needed}"

    def _without_own(self, known: Knowledge) -> Knowledge:
        standings, index = list(known.standings), self._rule.slot.index
        standings[index] = self.blank.standings[index]
        return Knowledge(tuple(standings))

    def _is_lone_answer(self) -> bool:
        return bool(self.formula and self.sheet.slot_of(self.formula.value))

    # About its own answer

    def _about_options(self) -> list[str]:
        options, others = self._rule.options, self.blank.given(self.given)
        if not self.facts and len(self._open) == 1:
            why = self._why_not(self._open[0], self.given)
            why = why.removeprefix(f"this answer would be {LETTERS[self._open[0]]}, while ")
            return [f"{self.own_words()[:-1]}, but {why}.", self.so()]
        chosen = self.facts[0].cell.which if self.facts and is_answer(self.facts[0]) else None
        if chosen is not None and not self.own and self.given and values_of(options[chosen].holds, others) == ALWAYS:
            evidence = self.evidence(self.given, [option.holds for option in options], others)
            return [phrases.stated(self.sheet, evidence), f"So its answer is {self._named([chosen])}."]
        return self._by_elimination(chosen)

    def _by_elimination(self, chosen: int | None) -> list[str]:
        after = self.known.given(self.facts).standings[self._rule.slot.index].left.letters if self.facts else ()
        gone = [LETTERS[k] for k in range(len(self.options)) if k not in self._open]
        sentences = [f"{listed(gone)} {'are' if gone[1:] else 'is'} out already."] if gone else []
        for why, failing in self._causes([k for k in self._open if k not in after]).items():
            sentences.append(f"{self._named(failing)} {'fail' if failing[1:] else 'fails'}: {why}.")
        if chosen is not None:
            return [*sentences, f"That leaves {self._named([chosen])}."]
        return [*sentences, self.so() if self.facts else "No option is left."]

    def _causes(self, failing: Sequence[int]) -> dict[str, list[int]]:
        """The options by cause. An option that the reasons for another also rule out shares them."""
        index = self._rule.slot.index
        reasons = {k: fewest_reasons(self.source, self.known, self.given, {index: 1 << k}) for k in failing}
        causes: dict[str, list[int]] = {}
        for k in failing:
            shared = [r for r in reasons.values() if reasons[k] and not self._may_hold(k, self.blank.given(r))]
            best = max(shared, key=len) if shared and self.formula and self.counts() else reasons[k]
            causes.setdefault(self._why_not(k, best), []).append(k)
        return causes

    def _why_not(self, k: int, reasons: Sequence[Fact]) -> str:
        others = self.blank.given(reasons)
        picked = self._with(others, k)
        if self._may_hold(k, picked) and (rival := self._rival(k, picked)) is not None:
            evidence = self.evidence(reasons, [self.options[rival].holds], picked)
            return _therefore(evidence, f"option {self._named([rival])} holds, and only one may")
        return self._fails_if_chosen(k, reasons) if self._may_hold(k, others) else self._fails_anyway(k, reasons)

    def _fails_if_chosen(self, k: int, reasons: Sequence[Fact]) -> str:
        others = self.blank.given(reasons)
        picked = self._with(others, k)
        evidence = self.evidence(reasons, [self.options[k].holds], picked)
        if "which makes" in evidence:
            return f"with {LETTERS[k]} here, {evidence}"
        if evidence and (self._is_lone_answer() or not self.result(picked)):
            return f"this answer would be {LETTERS[k]}, while {evidence}"
        return _therefore(evidence, self._spoilt(k, others))

    def _fails_anyway(self, k: int, reasons: Sequence[Fact]) -> str:
        others, option = self.blank.given(reasons), self.options[k]
        evidence, result = self.evidence(reasons, [option.holds], others), self.result(others)
        if evidence:
            is_told = self._is_lone_answer() or "," in result or evidence.endswith(f"which makes {result}")
            return evidence if is_told or not result else f"{evidence}, so the result is {result}"
        if result and option.formula:
            return f"the result can only be {result}"
        return "the options above cannot all hold" if option.text == ALL_ABOVE else "that is never so"


def _therefore(evidence: str, conclusion: str) -> str:
    return f"{evidence}, so {conclusion}" if evidence else conclusion
