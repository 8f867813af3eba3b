"""The sentences for what one multiple-choice question says: why each option fails, or what the open ones need."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.terms import FALSE, Term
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
from puzzle_explorer.quiz.wording.steps.past import Past
from puzzle_explorer.quiz.wording.steps.shortfalls import shortfall_of
from puzzle_explorer.quiz.wording.steps.shortfalls.shortfall import Shortfall
from puzzle_explorer.quiz.wording.steps.telling import ALWAYS, NEVER, Telling


def _letters(options: Sequence[int], joiner: str = "or") -> str:
    return listed((LETTERS[k] for k in options), joiner)


class OptionTelling(Telling):
    def __init__(self, sheet: Sheet, rule: QuestionRule, finding: Finding, past: Past) -> None:
        super().__init__(sheet, rule, finding, past)
        self._rule, self._slot, self._gists = rule, rule.slot, Gists(sheet, rule)
        self._finding = finding
        self._shortfall = shortfall_of(sheet, rule, past)
        self._open = sorted(self.known.standings[rule.slot.index].left.letters)

    def sentences(self) -> list[str]:
        return self._about_others() if self.is_about_others else self._about_options()

    def _choosing(self, k: int) -> Fact:
        return Fact(Claim("letter", self._slot.index, k))

    def _may_hold(self, k: int, known: Knowledge) -> bool:
        return values_of(self.options[k].holds, known) != NEVER

    def _counted(self, k: int) -> Term:
        """What the option says or, where it counts its own letter, the count of that letter."""
        match self.formula.expression if self.formula else None:
            case x.Call("count", [x.Name("q"), x.Name("me")]):
                return t.count([slot.chosen[k] for slot in self.sheet.slots if k < slot.letters])
        return self.options[k].holds

    def _rival(self, k: int, known: Knowledge) -> int | None:
        """Another option that surely holds, where only one may."""
        options = enumerate(self.options) if self._rule.exclusive else ()
        return next((j for j, option in options if j != k and values_of(option.holds, known) == ALWAYS), None)

    def _left(self) -> str:
        return self.past.citing(f"{self._slot.name} is {_letters(self._open)}", self.own)

    def _lead(self) -> str:
        """What the options that are left say."""
        meaning = self._gists.meaning(self._open)
        if self.is_own_just_said:
            return f"by {self._slot.label}, that means {meaning}"
        if len(self.own) == 1 and len(self._open) > 2:
            return f"{self.recalled(self.own)}, so by {self._slot.label}, {meaning}"
        if self.own:
            return f"{self._left()}, which means that {meaning}"
        return f"whichever option of {self._slot.label} is right, {meaning}"

    def _said(self, text: str) -> str:
        return phrases.stated(self.sheet, text)

    # About the other answers

    def _about_others(self) -> list[str]:
        if self._shortfall and (sentences := self._by_shortfall(self._shortfall)):
            return sentences
        if self._open[1:] and (not self._is_plain_to_see() or self._are_tangled()):
            return self._option_by_option()
        if self._open[1:] or not (rivals := list(self._rivals())):
            terms = list(map(self._counted, self._open))
            if not self.given and self._gists.meaning(self._open).removesuffix(" too") == self.words(self.facts):
                return [self._said(self._lead())]
            return ["" if self._is_just_told() else self._said(self._lead()), *self.consequences(terms)]
        denials = ", or that ".join(self._gists.meaning([j], self._open[0]) for j in rivals)
        return [
            self._said(self._lead()),
            f"No other option may hold, so it is false that {denials}.",
            *self.consequences([]),
        ]

    def _is_just_told(self) -> bool:
        """Whether the link before has said what this very answer means."""
        link = self.past.link
        if not link or link.how != "rule" or link.sources != (self.source,) or self._open[1:] or not self.given:
            return False
        return all(fact.cell.slot != self._slot.index for fact in link.facts)

    def _answers_ruled_out(self) -> Iterator[Fact]:
        after = self.known.given(self.facts)
        for index in dict.fromkeys(fact.cell.slot for fact in self.facts):
            left = self.known.standings[index].left
            if left.slot.letters:
                yield from (each for each in map(Fact, left.answers()) if not after.standings[index].left.allows(each))

    def _ruled_out(self) -> Iterator[Knowledge]:
        """The sheet with each answer that the step rules out, in turn."""
        return (self.known.given([answer]) for answer in self._answers_ruled_out())

    def _by_shortfall(self, shortfall: Shortfall) -> list[str]:
        """Each answer that is ruled out, with the count that it would spoil. Empty if that does not tell all."""
        lead, so = self._said(self._lead()), f"So {self.words(self.facts)}."
        latest = self.past.beside(self.known, self._slot.index)
        if not self._open[1:] and (forced := shortfall.forcing(self._open[0], latest, self.facts)):
            return [lead, *map(self._said, forced), *([so] if shortfall.needs_the_facts_first else self._concluded())]
        state = self.known if shortfall.needs_the_facts_first else latest
        trials, *others = (self._trials(shortfall, k, state, self._answers_ruled_out()) for k in self._open)
        if not trials or any(each != trials for each in others):
            return []
        if shortfall.needs_the_facts_first:
            return [lead, self._said(self.recalled(self.given)), *map(self._said, trials), so]
        return [lead, *map(self._said, trials), *self._concluded()]

    def _concluded(self) -> list[str]:
        return phrases.concluding(self.sheet, "", self.facts, self.cited, self.past.citing)

    def _trials(self, shortfall: Shortfall, k: int, known: Knowledge, answers: Iterable[Fact]) -> list[str]:
        """Clauses that say how the option fails with each of the answers. Empty unless it plainly does with all."""
        by_outcome: dict[str, list[Fact]] = {}
        for answer in answers:
            by_outcome.setdefault(shortfall.in_short(k, known.given([answer])), []).append(answer)
        if "" in by_outcome:
            return []
        return [f"if {phrases.any_of(self.sheet, alike)}, {outcome}" for outcome, alike in by_outcome.items()]

    def _are_tangled(self) -> bool:
        """Whether the open options have an "or" of their own, so that one list of them all could not be read."""
        return self._gists.meaning(self._open).count("either ") > 1

    def _is_plain_to_see(self) -> bool:
        """Whether every open option fails for what is ruled out, whatever letter stands at the question itself."""
        return not any(self._may_hold(k, state) for state in self._ruled_out() for k in self._open)

    def _rivals(self) -> Iterator[int]:
        """The options that the step keeps from holding beside the chosen one."""
        rivals = (self._rival(self._open[0], s) for s in self._ruled_out() if self._may_hold(self._open[0], s))
        return iter(sorted({rival for rival in rivals if rival is not None}))

    def _option_by_option(self) -> list[str]:
        targets = sorted({fact.cell.slot for fact in self.facts})
        start = self._left() if self.own else f"take each option of {self._slot.label}"
        terms = [] if self._shortfall else list(map(self._counted, self._open))
        sentences = [self._said(self.evidence(self.given, terms, self.known)), self._said(start)]
        if self._rule.exclusive:
            sentences.append("Only the chosen option may hold.")
        ending = "In each case"
        for k in self._open:
            state = self.known.given([self._choosing(k)])
            left = narrowed(self.source, state)
            meaning = self._gists.meaning([k])
            if not all(left.values()):
                reasons = fewest_reasons(self.source, self.known, self.given, {self._slot.index: 1 << k})
                sentences.append(self._said(self._failure([k], reasons)))
                ending = "With what is left"
            elif self._shortfall and (trials := self._trials(self._shortfall, k, state, self._answers_ruled_out())):
                sentences.append(f"If {self._slot.name} is {LETTERS[k]}, {meaning}. Then {'; and '.join(trials)}.")
            else:
                standings = (state.standings[index] for index in targets if index in left)
                outcome = self.words(
                    [fact for each in standings for fact in each.news(each.open, left[each.slot.index])]
                )
                so = "" if meaning.removesuffix(" too") == outcome or not outcome else f", so {outcome}"
                sentences.append(f"If {self._slot.name} is {LETTERS[k]}, {meaning}{so}.")
        return [*sentences, f"{ending}, {self.words(self.facts)}."]

    # About its own answer

    def _about_options(self) -> list[str]:
        if not self.facts and len(self._open) == 1:
            return [self._said(self._lead() + self._objection(self._open[0], self.given, "is"))]
        chosen = self.facts[0].cell.which if self.facts and is_answer(self.facts[0]) else None
        others = self.blank.given(self.given)
        if chosen is None or self.own or not self.given or values_of(self.options[chosen].holds, others) != ALWAYS:
            return self._among_those_left()._by_elimination(chosen)
        evidence = self.evidence(self.given, [option.holds for option in self.options], others)
        start = "" if self.is_given_just_said and not self.counts() else self._said(evidence)
        meaning = self._gists.meaning([chosen])
        option = f"option {LETTERS[chosen]} of {self._slot.label}"
        fits = f"That fits only {option}, by which {meaning}."
        if meaning == self.words(self.given):
            asks = f"{self._slot.label} asks for {self._gists.asked}, and only its option {LETTERS[chosen]} fits"
            fits = self._said(asks) if self._gists.asked else f"Only {option} says so."
        return [start, fits, f"So {self.words(self.facts)}."]

    def _among_those_left(self) -> "OptionTelling":
        """The same telling, spared the options that earlier steps have ruled out."""
        out = self.past.known.standings[self._slot.index].tightest
        if self.own or not out or any(map(self.past.known.implies, self.facts)):
            return self
        return OptionTelling(self.sheet, self._rule, replace(self._finding, because=(*out, *self.cited)), self.past)

    def _by_elimination(self, chosen: int | None) -> list[str]:
        after = self.known.given(self.facts).standings[self._slot.index].left.letters if self.facts else ()
        groups = self._by_cause([k for k in self._open if k not in after])
        if not self.facts and self.own and len(groups) == 1:
            return [self._said(self._lead() + self._objection(self._open[0], groups[0][1], "would be"))]
        first, *others = [self._failure(failing, reasons) for failing, reasons in groups] or [""]
        if self.own and (chosen is not None or not self.facts):
            sentences = [self._said(self._left()), self._said(first)]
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
            told = k if (weaker := self._weaker_than(k, failing)) is None else weaker
            shared = [r for r in reasons.values() if reasons[told] and not self._may_hold(told, self.blank.given(r))]
            best = max(shared, key=len) if shared and self.formula and self.counts() else reasons[told]
            causes.setdefault(self._objection(told, best, "would be"), ([], best))[0].append(k)
        return [(group, cause) for options, cause in causes.values() for group in self._told_together(options)]

    def _weaker_than(self, k: int, failing: Sequence[int]) -> int | None:
        """The failing option that asks least, if its reason rules this one out too, whichever of them is chosen."""
        if not (shortfall := self._shortfall):
            return None
        latest = self.past.beside(self.blank.given(self.given), self._slot.index)
        weaker = [j for j in failing if shortfall.also_rules_out(j, k, latest)]
        return min(weaker, key=lambda j: shortfall.number(j) or 0, default=None)

    def _told_together(self, options: list[int]) -> list[list[int]]:
        """Options that say different things get a sentence each, or a reader would have to pair them up."""
        return [[k] for k in options] if self.given and ", or " in self._gists.meaning(options) else [options]

    def _failure(self, options: Sequence[int], reasons: Sequence[Fact]) -> str:
        weaker = self._weaker_than(options[0], options)
        objection = self._objection(options[0] if weaker is None else weaker, reasons, "would be")
        if not self.formula and all(self.options[k].holds is FALSE and self.options[k].formula for k in options):
            return f"{_letters(options, 'and')} can never be right"
        return f"{_letters(options)} would mean that {self._gists.meaning(options)}{objection}"

    def _falling_short(self, shortfall: Shortfall, k: int, reasons: Sequence[Fact]) -> str:
        """The count that the option gets wrong, with the facts as they are or else whatever one more answer is."""
        latest = self.past.beside(self.blank.given(reasons), self._slot.index)
        if why := shortfall.why(k, latest):
            return f", but {why}"
        if why := shortfall.why(k, latest.given([self._choosing(k)])):
            return f", but {'then ' if self._open[1:] else ''}{why}"
        known = self.blank.given([*reasons, self._choosing(k)])
        given = self.recalled([*(fact for fact in reasons if fact.cell.slot != self._slot.index), self._choosing(k)])
        for standing in sorted(known.standings, key=lambda standing: standing.left.size):
            if trials := self._trials(shortfall, k, known, map(Fact, standing.answers)):
                return f", but then {given}. Now {'; and '.join(trials)}"
        return ""

    def _objection(self, k: int, reasons: Sequence[Fact], verb: str) -> str:
        """What stands against an option, to follow what it says."""
        picked = self.blank.given([*reasons, self._choosing(k)])
        if self._may_hold(k, picked) and (rival := self._rival(k, picked)) is not None:
            evidence = self.evidence(reasons, [self.options[rival].holds], picked)
            since = f", as {evidence}" if evidence else ""
            holding = self._gists.meaning([rival], k)
            return f"; but option {LETTERS[rival]} ({holding}) would hold as well{since}, and only one may"
        if self._shortfall and (objection := self._falling_short(self._shortfall, k, reasons)):
            return objection
        return self._by_evidence(k, reasons, verb)

    def _by_evidence(self, k: int, reasons: Sequence[Fact], verb: str) -> str:
        others = self.blank.given(reasons)
        picked = others.given([self._choosing(k)])
        needs_own = self._may_hold(k, others)
        evidence = self.evidence(reasons, [self._counted(k)], picked if needs_own else others)
        if self.has_many_counts([self._counted(k)]) and (
            result := self.result(self.past.beside(picked, self._slot.index))
        ):
            return f", but {evidence}. That makes it {result}"
        met = [j for j in range(k) if values_of(self.options[j].holds, picked) == ALWAYS]
        if evidence and met and self.options[k].text == NONE_ABOVE and not self.formula:
            return f", but {evidence}, so option {LETTERS[met[0]]} holds: {self._gists.meaning(met[:1], k)}"
        if not needs_own or (evidence and self._gists.names_own_letter):
            return f", but {evidence}" if evidence else ", which cannot be"
        if self.tells_a_count(reasons, [self._counted(k)]):
            return f", but {'then ' if verb == 'would be' else ''}{evidence}"
        itself = f"{self._slot.name} itself {verb} {LETTERS[k]}"
        return f", but {phrases.joined([itself, evidence]) if evidence else itself}"
