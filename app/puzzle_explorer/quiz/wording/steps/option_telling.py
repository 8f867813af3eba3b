"""The sentences for what one multiple-choice question says: why each option fails, or what the open ones need."""

from collections.abc import Iterator, Sequence

from puzzle_explorer.core.formula.terms import FALSE
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.puzzle import NONE_ABOVE
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import LETTERS, Sheet
from puzzle_explorer.quiz.steps.finding import Finding
from puzzle_explorer.quiz.steps.knowledge import Knowledge, is_answer
from puzzle_explorer.quiz.steps.probing import fewest_reasons, narrowed, values_of
from puzzle_explorer.quiz.wording.steps import phrases
from puzzle_explorer.quiz.wording.steps.gists import Gists
from puzzle_explorer.quiz.wording.steps.telling import ALWAYS, NEVER, Telling


def _letters(options: Sequence[int], joiner: str = "or") -> str:
    return listed((LETTERS[k] for k in options), joiner)


class OptionTelling(Telling):
    def __init__(self, sheet: Sheet, rule: QuestionRule, finding: Finding, just: Sequence[Fact] = ()) -> None:
        super().__init__(sheet, rule, finding, just)
        self._rule, self._slot, self._gists = rule, rule.slot, Gists(sheet, rule)
        self._open = sorted(self.known.standings[rule.slot.index].left.letters)

    def sentences(self) -> list[str]:
        return self._about_others() if self.is_about_others else self._about_options()

    def _choosing(self, k: int) -> Fact:
        return Fact(Claim("letter", self._slot.index, k))

    def _may_hold(self, k: int, known: Knowledge) -> bool:
        return values_of(self.options[k].holds, known) != NEVER

    def _rival(self, k: int, known: Knowledge) -> int | None:
        """Another option that surely holds, where only one may."""
        options = enumerate(self.options) if self._rule.exclusive else ()
        return next((j for j, option in options if j != k and values_of(option.holds, known) == ALWAYS), None)

    def _lead(self) -> str:
        """What the options that are left say."""
        meaning = self._gists.meaning(self._open)
        if self.is_own_just_said:
            return f"by {self._slot.label}, that means {meaning}"
        if self.own:
            return f"{self._slot.name} is {_letters(self._open)}, which means that {meaning}"
        return f"whichever option of {self._slot.label} is right, {meaning}"

    def _said(self, text: str) -> str:
        return phrases.stated(self.sheet, text)

    # About the other answers

    def _about_others(self) -> list[str]:
        if self._open[1:] and not self._is_plain_to_see():
            return self._option_by_option()
        if self._open[1:] or not (rivals := list(self._rivals())):
            terms = [self.options[k].holds for k in self._open]
            if not self.given and self._gists.meaning(self._open).removesuffix(" too") == self.words(self.facts):
                return [self._said(self._lead())]
            return [self._said(self._lead()), *self.consequences(terms)]
        denials = ", or that ".join(self._gists.meaning([j], self._open[0]) for j in rivals)
        return [
            self._said(self._lead()),
            f"No other option may hold, so it is false that {denials}.",
            *self.consequences([]),
        ]

    def _ruled_out(self) -> Iterator[Knowledge]:
        """The sheet with each answer that the step rules out, in turn."""
        after = self.known.given(self.facts)
        for index in dict.fromkeys(fact.cell.slot for fact in self.facts):
            left = self.known.standings[index].left
            if not left.slot.letters:
                continue
            for answer in left.answers():
                if not after.standings[index].left.allows(Fact(answer)):
                    yield self.known.given([Fact(answer)])

    def _is_plain_to_see(self) -> bool:
        """Whether every open option fails for what is ruled out, whatever letter stands at the question itself."""
        return not any(self._may_hold(k, state) for state in self._ruled_out() for k in self._open)

    def _rivals(self) -> Iterator[int]:
        """The options that the step keeps from holding beside the chosen one."""
        rivals = (self._rival(self._open[0], s) for s in self._ruled_out() if self._may_hold(self._open[0], s))
        return iter(sorted({rival for rival in rivals if rival is not None}))

    def _option_by_option(self) -> list[str]:
        targets = sorted({fact.cell.slot for fact in self.facts})
        start = (
            f"{self._slot.name} is {_letters(self._open)}" if self.own else f"take each option of {self._slot.label}"
        )
        sentences = [self._said(self.words(self.given)), self._said(start)]
        if self._rule.exclusive:
            sentences.append("Only the chosen option may hold.")
        for k in self._open:
            state = self.known.given([self._choosing(k)])
            left = narrowed(self.source, state)
            if all(left.values()):
                standings = (state.standings[index] for index in targets if index in left)
                outcome = self.words(
                    [fact for each in standings for fact in each.news(each.open, left[each.slot.index])]
                )
                meaning = self._gists.meaning([k])
                so = "" if meaning.removesuffix(" too") == outcome or not outcome else f", so {outcome}"
                sentences.append(f"If {self._slot.name} is {LETTERS[k]}, {meaning}{so}.")
            else:
                sentences.append(self._said(self._failure([k], self.given)))
        return [*sentences, f"In each case, {self.words(self.facts)}."]

    # About its own answer

    def _about_options(self) -> list[str]:
        if not self.facts and len(self._open) == 1:
            return [self._said(self._lead() + self._objection(self._open[0], self.given, "is"))]
        chosen = self.facts[0].cell.which if self.facts and is_answer(self.facts[0]) else None
        others = self.blank.given(self.given)
        if chosen is None or self.own or not self.given or values_of(self.options[chosen].holds, others) != ALWAYS:
            return self._by_elimination(chosen)
        evidence = self.evidence(self.given, [option.holds for option in self.options], others)
        meaning = self._gists.meaning([chosen])
        option = f"option {LETTERS[chosen]} of {self._slot.label}"
        fits = f"Only {option} says so." if meaning == evidence else f"That fits only {option}, by which {meaning}."
        return [self._said(evidence), fits, f"So {self.words(self.facts)}."]

    def _by_elimination(self, chosen: int | None) -> list[str]:
        after = self.known.given(self.facts).standings[self._slot.index].left.letters if self.facts else ()
        groups = self._by_cause([k for k in self._open if k not in after])
        if not self.facts and self.own and len(groups) == 1:
            return [self._said(self._lead() + self._objection(self._open[0], groups[0][1], "would be"))]
        first, *others = [self._failure(failing, reasons) for failing, reasons in groups] or [""]
        if self.own and (chosen is not None or not self.facts):
            sentences = [self._said(f"{self._slot.name} is {_letters(self._open)}"), self._said(first)]
        else:
            sentences = [f"At {self._slot.label}, {first}."]
        sentences += map(self._said, others)
        if chosen is not None:
            return [*sentences, f"That leaves {LETTERS[chosen]} for {self._slot.name}."]
        return [*sentences, f"So {self.words(self.facts)}." if self.facts else "No option is left."]

    def _by_cause(self, failing: Sequence[int]) -> list[tuple[list[int], Sequence[Fact]]]:
        """The options that fail for the same reasons. One that the reasons for another also rule out shares them."""
        index = self._slot.index
        reasons = {k: fewest_reasons(self.source, self.known, self.given, {index: 1 << k}) for k in failing}
        causes: dict[str, tuple[list[int], Sequence[Fact]]] = {}
        for k in failing:
            shared = [r for r in reasons.values() if reasons[k] and not self._may_hold(k, self.blank.given(r))]
            best = max(shared, key=len) if shared and self.formula and self.counts() else reasons[k]
            causes.setdefault(self._objection(k, best, "would be"), ([], best))[0].append(k)
        return list(causes.values())

    def _failure(self, options: Sequence[int], reasons: Sequence[Fact]) -> str:
        objection = self._objection(options[0], reasons, "would be")
        if not self.formula and all(self.options[k].holds is FALSE and self.options[k].formula for k in options):
            return f"{_letters(options, 'and')} can never be right"
        return f"{_letters(options)} would mean that {self._gists.meaning(options)}{objection}"

    def _objection(self, k: int, reasons: Sequence[Fact], verb: str) -> str:
        """What stands against an option, to follow what it says."""
        others = self.blank.given(reasons)
        picked = others.given([self._choosing(k)])
        if self._may_hold(k, picked) and (rival := self._rival(k, picked)) is not None:
            evidence = self.evidence(reasons, [self.options[rival].holds], picked)
            since = f", as {evidence}" if evidence else ""
            holding = self._gists.meaning([rival], k)
            return f"; but option {LETTERS[rival]} ({holding}) would hold as well{since}, and only one may"
        needs_own = self._may_hold(k, others)
        evidence = self.evidence(reasons, [self.options[k].holds], picked if needs_own else others)
        if not needs_own or (evidence and self._gists.names_own_letter):
            met = [j for j in range(k) if values_of(self.options[j].holds, others) == ALWAYS]
            if evidence and met and self.options[k].text == NONE_ABOVE and not self.formula:
                return f", but {evidence}, so {self._gists.meaning(met[:1], k)}"
            return f", but {evidence}" if evidence else ", which cannot be"
        if "which makes" in evidence or "the counts stand" in evidence:
            return f", but with {LETTERS[k]} at {self._slot.label}, {evidence}"
        itself = f"{self._slot.name} itself {verb} {LETTERS[k]}"
        return f", but {phrases.joined([itself, evidence]) if evidence else itself}"
