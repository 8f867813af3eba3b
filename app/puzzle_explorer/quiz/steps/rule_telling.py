"""The sentences for what one rule says, worded from the cited facts alone."""

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzle_explorer.core.prose import listed, sentence
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.terms import Term
from puzzle_explorer.core.values import Letter, Number
from puzzle_explorer.quiz.cells import answer_text, typeset
from puzzle_explorer.quiz.sheet import LETTERS
from puzzle_explorer.quiz.steps import phrases
from puzzle_explorer.quiz.steps.knowledge import Finding, Knowledge, Source, bits, is_answer
from puzzle_explorer.quiz.steps.probing import fewest_reasons, values_of
from puzzle_explorer.quiz.wording_questions import option_labels

if TYPE_CHECKING:
    from puzzle_explorer.quiz.model import QuizModel

_MOST_CLAUSES = 3
_NEVER, _ALWAYS = [(0, 0)], [(1, 1)]


class RuleTelling:
    """One finding from one source. `own` has the cited facts about the question's own answer, `given` the others."""

    def __init__(self, model: "QuizModel", finding: Finding) -> None:
        self._model, self._sheet, self._facts = model, model.sheet, finding.facts
        self._source: Source = finding.sources[0]
        index = self._source.own
        self._rule = None if index is None else model.rules[index]
        self._own = [fact for fact in finding.because if fact.cell[1] == index]
        self._given = [fact for fact in finding.because if fact.cell[1] != index]
        self._blank = Knowledge.blank(self._sheet)
        self._known = self._blank.given(finding.because)
        self._formula = self._source.constraint.formula if self._source.constraint else None

    def sentences(self) -> list[str]:
        """What follows the quoted rule."""
        is_own = all(fact.cell[1] == self._source.own for fact in self._facts)
        if not (self._rule and is_own):
            return self._about_others()
        if self._rule.options:
            return self._about_options()
        return self._about_truth() if self._rule.slot.type == "bool" else self._about_number()

    def _so(self) -> str:
        return f"So {phrases.facts_words(self._sheet, self._facts)}." if self._facts else "That is impossible."

    # What the cited facts amount to

    def _evidence(self, facts: Sequence[Fact], terms: Sequence[Term], known: Knowledge | None = None) -> str:
        """The facts, and the counts that they give. Many facts are left to the board where a count sums them up."""
        clauses = phrases.fact_clauses(self._sheet, facts)
        counts = phrases.tallies(self._sheet, terms, known or self._blank.given(facts)) if self._counts() else []
        if counts and len(clauses) > _MOST_CLAUSES:
            return f"by what is known so far, {phrases.joined(counts)}"
        return ", so ".join(filter(None, map(phrases.joined, (clauses, counts))))

    def _counts(self) -> bool:
        formulas = [self._formula, *(option.formula for option in (self._rule.options if self._rule else ()))]
        nodes = (node for formula in formulas if formula for node in ast.walk(formula.tree))
        return any(isinstance(node, ast.Name) and node.id == "count" for node in nodes)

    def _result(self, known: Knowledge) -> str:
        """What the question's formula may come to, if that is short to say."""
        value = self._formula.value if self._formula else None
        number = value.index if isinstance(value, Letter) else value
        if not isinstance(number, Number) or number.bottom.span != (1, 1):
            return ""
        if values_of(number.defined, known) != _ALWAYS or not (spans := values_of(number.top, known)):
            return ""
        return phrases.letter_range(spans) if isinstance(value, Letter) else phrases.range_words(spans, number.top.span)

    def _filled(self) -> list[str]:
        text = phrases.filled(self._sheet, self._formula, self._known) if self._formula else ""
        return [f"With the known values put in, it reads {text}."] if text else []

    def _option(self, k: int) -> str:
        """'B (7)'."""
        assert self._rule
        index = self._rule.slot.index
        label = option_labels(self._sheet, index, self._model.puzzle.questions[index])[k]
        return f"{LETTERS[k]} ({f'“{label}”' if len(label) == 1 and label.isalpha() else label})"

    def _own_words(self) -> str:
        """What is known of the question's own answer."""
        if not self._rule:
            return ""
        left = self._known.standings[self._rule.slot.index].left
        if self._rule.options and left.size == 1:
            return f"Its answer is {self._option(min(left.letters))}."
        if self._rule.options:
            options = listed(map(self._option, sorted(left.letters)), "or")
            return f"Its answer {'can only be' if self._own else 'is one of'} {options}."
        if self._rule.slot.type == "bool":
            return f"That is {left.words()}." if self._own else "It must be either true or false."
        return sentence(f"its answer is {left.words()}") if self._own else ""

    # The kinds of finding

    def _about_others(self) -> list[str]:
        terms = [self._source.term]
        if self._rule and self._rule.options:
            terms = [self._rule.options[k].holds for k in self._known.standings[self._rule.slot.index].left.letters]
        evidence = self._evidence(self._given, terms, self._known if self._given else self._blank)
        only = "Only one option may hold." if self._needs_exclusion() else ""
        return [self._own_words(), only, evidence and sentence(evidence), *self._filled(), self._so()]

    def _needs_exclusion(self) -> bool:
        """Whether some fact could fail, for all that the open options themselves say."""
        if not (self._rule and self._rule.exclusive and self._rule.options):
            return False
        index, options = self._rule.slot.index, self._rule.options
        return any(
            values_of(options[k].holds, self._known.given([fact.opposite(), Fact(("letter", index, k))])) != _NEVER
            for fact in self._facts
            for k in self._known.standings[index].left.letters
        )

    def _about_truth(self) -> list[str]:
        assert self._formula
        term, others = self._formula.term, self._blank.given(self._given)
        evidence = self._evidence(self._given, [term], self._known)
        start = [self._own_words() if self._own else "", evidence and sentence(evidence), *self._filled()]
        if self._own or len(values_of(term, others)) == 1:
            return [*start, self._so()]
        wrong = [not fact.cell[2] for fact in self._facts] or [True, False]
        ifs = [f"If it is marked {str(b).lower()}, what it says comes out {str(not b).lower()}." for b in wrong]
        return [*start, *ifs, self._so()]

    def _about_number(self) -> list[str]:
        assert self._formula and self._rule
        others = self._blank.given(self._given)
        evidence = self._evidence(self._given, [self._source.term])
        start = [evidence and sentence(evidence), *self._filled()]
        standing = self._known.standings[self._rule.slot.index]
        result = self._result(others)
        misfits = []
        for piece in (standing.pieces[k] for k in bits(standing.open)):
            if piece.low == piece.high and not (self._facts and all(map(piece.meets, self._facts))):
                answer = (piece.kind, standing.slot.index, piece.low)
                if (then := self._result(others.given([Fact(answer)]))) and self._reaches(others, piece.low):
                    misfits.append(f"With {typeset(answer_text(answer))} here, the result would be {then}.")
        said = f"The result is {result}." if result and (self._given or not misfits) else ""
        is_same = bool(self._facts) and self._so().endswith(f" is {result}.") and not self._own
        return [*start, "" if is_same or ", so " in evidence else said, *misfits[:4], self._own_words(), self._so()]

    def _reaches(self, known: Knowledge, number: float) -> bool:
        value = self._formula.value if self._formula else None
        return isinstance(value, Number) and any(low <= number <= high for low, high in values_of(value.top, known))

    def _about_options(self) -> list[str]:
        assert self._rule
        index, options = self._rule.slot.index, self._rule.options
        left = self._known.standings[index].left
        if not self._facts and left.size == 1:
            why = self._why_not(min(left.letters))
            return [f"{self._own_words()[:-1]}, but {why}.", self._so()]
        after = self._known.given(self._facts).standings[index].left.letters if self._facts else frozenset()
        chosen = min(after) if self._facts and is_answer(self._facts[0]) else None
        others = self._blank.given(self._given)
        if chosen is not None and not self._own and self._given and values_of(options[chosen].holds, others) == _ALWAYS:
            evidence = self._evidence(self._given, [option.holds for option in options])
            return [sentence(evidence), f"So its answer is {self._option(chosen)}."]
        by_cause: dict[str, list[int]] = {}
        for k in sorted(left.letters - after):
            by_cause.setdefault(self._why_not(k), []).append(k)
        causes = [
            f"{listed(map(self._option, ks))} {'fail' if ks[1:] else 'fails'}: {why}." for why, ks in by_cause.items()
        ]
        gone = [LETTERS[k] for k in range(len(options)) if k not in left.letters]
        earlier = f"{listed(gone)} {'are' if gone[1:] else 'is'} out already." if gone else ""
        if not self._facts:
            return [earlier, *causes, "No option is left."]
        return [earlier, *causes, f"That leaves {self._option(chosen)}." if chosen is not None else self._so()]

    def _why_not(self, k: int) -> str:
        """Why the question cannot have option k."""
        assert self._rule
        index, options = self._rule.slot.index, self._rule.options
        reasons = fewest_reasons(self._source, self._known, self._given, {index: 1 << k})
        others = self._blank.given(reasons)
        picked = others.given([Fact(("letter", index, k))])
        needs_itself = values_of(options[k].holds, others) != _NEVER
        state = picked if needs_itself else others
        holding = [j for j, option in enumerate(options) if j != k and values_of(option.holds, picked) == _ALWAYS]
        if values_of(options[k].holds, picked) != _NEVER and self._rule.exclusive and holding:
            evidence = self._evidence(reasons, [options[holding[0]].holds], picked)
            return f"{evidence and evidence + ', so '}option {self._option(holding[0])} holds, and only one may"
        evidence = self._evidence(reasons, [options[k].holds], state)
        result = self._result(state) if "answers are" not in evidence and "answer is" not in evidence else ""
        result = result if self._is_telling(result, reasons) else ""
        if needs_itself:
            start = f"with {LETTERS[k]} here"
            if evidence and (not reasons or evidence.startswith("by what")):
                return f"{start}, {evidence}"
            if result or not evidence:
                end = f"the result would be {result}" if result else "it would not hold"
                return f"{start}{evidence and ', and as '}{evidence}, {end}"
            return f"it would make this answer {LETTERS[k]}, while {evidence}"
        if not evidence:
            return f"the result can only be {result}" if result else "that can never hold"
        return f"{evidence}, so the result is {result}" if result else evidence

    def _is_telling(self, result: str, reasons: Sequence[Fact]) -> bool:
        """Whether the result adds anything to the facts. It does not if the formula is just one of those answers."""
        about = self._sheet.slot_of(self._formula.value) if self._formula else None
        return not (about and reasons) and "," not in result
