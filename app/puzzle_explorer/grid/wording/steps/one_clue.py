"""Why one clue gives a step's facts, with nothing left for the reader to work out.

A clue is quoted where it is first used. After that a step names it, with no more of it than the argument needs.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from puzzle_explorer.core.deduction.clauses.cnf import clauses_of
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.forms.catalogue import form_of
from puzzle_explorer.grid.forms.form import Comparison, Form
from puzzle_explorer.grid.forms.matches import Differ, Either, Pairs
from puzzle_explorer.grid.layout import cell
from puzzle_explorer.grid.speech.nouns import several
from puzzle_explorer.grid.steps.comparisons import two_at_a_time
from puzzle_explorer.grid.wording.facts import Line, facts_words, lines_of
from puzzle_explorer.grid.wording.steps.comparing import Comparing
from puzzle_explorer.grid.wording.steps.grounds import Grounds, in_a_row, is_one_of, noun_for, sentences, without_echoes
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import capital, sentence

MOST_PAIRS_SPELT_OUT = 3
MOST_WORDS_RECALLED = 30


class OneClue:
    """`quoted` is the clue as a sentence with its label, or empty if an earlier step has that.

    With a `part`, the step rests on that part of the clue alone, and `quoted` states it.
    """

    def __init__(self, grounds: Grounds, quoted: str, part: Form | None = None) -> None:
        self._grounds, self._say, self._finding, self._quoted = grounds, grounds.say, grounds.finding, quoted
        (self._constraint,) = grounds.finding.constraints
        self._label = "" if quoted else self._constraint.label
        self._part, self._form = part, part or form_of(self._constraint.formula)
        self._rule = t.named(part) if part else self._constraint.rule

    def text(self) -> str:
        if not self._finding.because:
            return sentences(self._quoted, self._at_once())
        return sentences(self._quoted, self._row_by_row() or self._compared() or self._chosen() or self._in_general())

    def _so(self, facts: Sequence[Fact]) -> str:
        if not facts:
            return f"That breaks {self._constraint.label}."
        start = f"{'So by' if self._finding.because else 'By'} {self._label}," if self._label else "So"
        return f"{start} {facts_words(self._say, facts)}."

    def _comparisons(self) -> list[Comparison]:
        """Those of two items that the clue makes, where neither is itself a place."""
        category_of = self._say.layout.category_of
        forms = two_at_a_time(self._form)
        return [form for form in forms if len(set(form.items)) == 2 and form.axis not in map(category_of, form.items)]

    # The clue by itself

    def _at_once(self) -> str:
        facts, form, comparisons = self._finding.facts, self._form, self._comparisons()
        if not facts:
            return "That can never be so." if self._quoted else f"But {self._label} can never be met."
        if self._quoted and self._says_just(facts):
            return ""
        if isinstance(form, Differ) and len(facts) > MOST_PAIRS_SPELT_OUT and self._quoted:
            return "So every pairing of two of them is ruled out."
        if isinstance(form, Either | Pairs):
            return self._sides_differ(form)
        if comparisons and not any(fact.holds for fact in facts):
            return self._compared_at_once(comparisons)
        return self._so(self._with_their_like(facts))

    def _with_their_like(self, facts: Sequence[Fact]) -> list[Fact]:
        """The facts, and what else the clue rules out in the same lines, so that "can only" is all that it leaves."""
        lines = {(item, self._say.layout.category_of(others[0])) for item, others in self._lines(facts)}
        outright = [fact for clause in clauses_of(self._rule) or () if len(clause) == 1 for fact in clause]
        alike = [fact for fact in outright if not fact.holds and not lines.isdisjoint(self._lines_through(fact))]
        return list(dict.fromkeys([*facts, *alike]))

    def _lines(self, facts: Sequence[Fact]) -> list[Line]:
        return [line for line in lines_of(self._say, (fact for fact in facts if not fact.holds)) if line.others[1:]]

    def _lines_through(self, fact: Fact) -> list[tuple[int, int]]:
        return [(item, self._say.layout.category_of(fact.cell.other(item))) for item in fact.cell]

    def _compared_at_once(self, comparisons: Sequence[Comparison]) -> str:
        say, items = self._say, {item for form in comparisons for item in form.items}
        clauses = [each for form in comparisons for each in Comparing(self._grounds, form, self._label).out_of_reach()]
        clauses = without_echoes(clauses, [say.along(item, comparisons[0].axis) for item in items])
        ends = f"{f'By {self._label},' if self._label else 'So'} {in_a_row(clauses)}." if clauses else ""
        if not (parted := [fact for fact in self._finding.facts if items.issuperset(fact.cell)]):
            return ends or self._so(self._finding.facts)
        reason = f"{self._label or 'That'} compares {number_word(len(items))} different {say.rows_noun}"
        return sentences(ends, sentence(f"{reason}, so {facts_words(say, parted)}"))

    def _says_just(self, facts: Sequence[Fact]) -> bool:
        """Whether the quotation has the items by name, and just lists facts about one of them."""
        items = {item for fact in facts for item in fact.cell}
        is_all_of_it = isinstance(self._form, Differ) and len(self._form.items) == len(items)
        is_one_line = is_all_of_it and len(lines_of(self._say, facts)) == 1
        is_a_list = set(clauses_of(self._rule) or ()) == {frozenset([fact]) for fact in facts}
        subjects = items.intersection(*(fact.cell for fact in facts))
        is_plain = is_one_line or (is_a_list and bool(subjects)) or len(t.variables(self._rule)) == 1
        return is_plain and all(self._say.label(item).casefold() in self._quoted.casefold() for item in items)

    def _sides_differ(self, form: Either | Pairs) -> str:
        say, facts = self._say, self._finding.facts
        sides = [form.items[1:]] if isinstance(form, Either) else [form.items[:2], form.items[2:]]
        inner = [fact for fact in facts if not fact.holds and any(set(fact.cell) <= set(side) for side in sides)]
        outer = [fact for fact in facts if fact not in inner]
        if any(fact.holds for fact in facts):
            return sentences(self._never_matched(form), self._so(facts))
        if not inner:
            return sentences(self._choices(form), f"So {facts_words(say, facts)}.")
        cited = f" ({self._label})" if self._label else ""
        if isinstance(form, Either) and "both" not in self._constraint.text:
            reason = f"{capital(self._label) or 'That'} gives a choice between two different {say.rows_noun}"
        elif isinstance(form, Either):
            subject, one, other = map(say.who, form.items)
            reason = f"If {one} and {other} were the same, {subject} would be both or neither{cited}"
        else:
            reason = f"{capital(self._label) or 'That'} speaks of two different {say.rows_noun}"
        also = f"It also means that {facts_words(say, outer)}." if outer else ""
        return sentences(f"{reason}, so {facts_words(say, inner)}.", also)

    def _choices(self, form: Either | Pairs) -> str:
        """Where the clue is not quoted, the choices within one category that rule the rest of it out."""
        say, split = self._say, 1 if isinstance(form, Either) else 2
        left, right = form.items[:split], form.items[split:]
        told = []
        for item, options in (*((item, right) for item in left), *((item, left) for item in right)):
            category = set(say.layout.items_of(say.layout.category_of(options[0])))
            ruled_out = {fact.cell.other(item) for fact in self._finding.facts if item in fact.cell}
            if options[1:] and category.issuperset(options) and ruled_out & category:
                told.append(is_one_of(say, item, options))
        said = in_a_row(told) or form.sentence(say, True)
        return sentence(f"{said} ({self._label})") if self._label else ""

    def _never_matched(self, form: Either | Pairs) -> str:
        """Two different items of one category are no match, which leaves the other option."""
        say, split = self._say, 1 if isinstance(form, Either) else 2
        for a, b in product(form.items[:split], form.items[split:]):
            if a != b and say.layout.category_of(a) == say.layout.category_of(b):
                return sentence(f"{say.who(a)} {say.has(b).after('cannot also')}")
        return ""

    # With earlier facts

    def _row_by_row(self) -> str:
        """The clue ties two items or parts them, and what is known of one's place tells of the other's."""
        derivations, bonds = self._finding.derivations, []
        for fact, needs in derivations:
            bonds.append(self._bond([*(need.opposite() for need in needs), *filter(None, [fact])]))
        return self._along(list(dict.fromkeys(filter(None, bonds)))) if all(bonds) else ""

    def _bond(self, clause: Sequence[Fact]) -> Fact | None:
        """The clue's own fact, if the clause is that fact as it bears on one row."""
        if len(clause) != 2 or len(items := set(clause[0].cell) ^ set(clause[1].cell)) != 2:
            return None
        if len(set(map(self._say.layout.category_of, items))) == 1:
            return None
        if frozenset(clause) in (clauses_of(self._rule) or ()):
            return None
        return Fact(cell(*items), any(fact.holds for fact in clause))

    def _along(self, bonds: Sequence[Fact]) -> str:
        say, facts, tied = self._say, self._finding.facts, facts_words(self._say, bonds)
        given = self._grounds.words(self._finding.needs, dict.fromkeys(item for bond in bonds for item in bond.cell))
        if not facts:
            return sentence(f"{given}, but by {self._constraint.label} {tied}")
        argument = f"{given}, so {facts_words(say, facts)}"
        if len(t.variables(self._rule)) > 1:
            return sentences(sentence(f"{tied} ({self._label})" if self._label else f"so {tied}"), sentence(argument))
        noun = noun_for(say, say.layout.rows[0])
        relation = f"the same {noun}" if bonds[0].holds else f"different {several(noun)}"
        return sentence(f"{argument} ({self._label}: {relation})" if self._label else argument)

    def _compared(self) -> str:
        """A clue that makes two comparisons may bring both to bear on its middle item."""
        told = []
        left = list(self._finding.derivations)
        for form in self._comparisons():
            own = [each for each in left if self._is_within(form, [*each.needs, *filter(None, [each.fact])])]
            if own:
                told.append(Comparing(self._grounds.of_some(own), form, self._label).argument())
                left = [each for each in left if each not in own]
        return sentences(*told) if all(told) and not left else ""

    def _is_within(self, form: Comparison, facts: Sequence[Fact]) -> bool:
        return all(not set(form.items).isdisjoint(fact.cell) for fact in facts)

    def _chosen(self) -> str:
        """The clue gives an item a choice, and all the other options are ruled out."""
        say, facts, needs = self._say, self._finding.facts, self._finding.needs
        if facts[1:]:
            return self._each_chosen()
        options = [*facts, *(need.opposite() for need in needs)]
        if (item := _chooser(options)) is None:
            return ""
        choice = is_one_of(say, item, sorted(fact.cell.other(item) for fact in options))
        is_evident = self._quoted and isinstance(self._form, Either | Pairs)
        start = "" if is_evident else sentence(f"{choice} ({self._label})" if self._label else f"so {choice}")
        given = self._grounds.words(needs, [item])
        text = f"{given}, so {facts_words(say, facts)}" if facts else given
        return sentences(start, sentence(text) if is_evident and facts else f"But {text}.")

    def _each_chosen(self) -> str:
        parts = (self._grounds.of_some([derivation]) for derivation in self._finding.derivations)
        told = [OneClue(part, self._quoted, self._part)._chosen() for part in parts]
        return sentences(*told) if all(told) else ""

    def _in_general(self) -> str:
        """The cited facts, what they make of the clue's parts, the part that must then hold, and the conclusion."""
        say, facts, every = self._say, self._finding.facts, list(self._parts())
        about = dict.fromkeys(item for part in every for item in part.items if item not in say.layout.rows)
        given = self._grounds.words(self._finding.needs, about)
        # A part that is one fact, or the whole clue, would only be said twice.
        parts = [part for part in every if len(t.variables(part.statement(True))) > 1 and every[1:]]
        claims = [(part, holds) for part in parts for holds in (True, False)]
        decided = [part.sentence(say, holds) for part, holds in claims if self._breaks(part, not holds, ())]
        start = sentence(f"{given}, so {in_a_row(decided)}" if decided else given)
        if forced := self._forced_part(claims):
            by_clue = f"by {self._label}, " if self._label else ""
            return f"{start} Then {by_clue}{forced}, so {facts_words(say, facts)}."
        return sentences("" if decided else self._recalled(), start, self._so(facts))

    def _recalled(self) -> str:
        """The clue once more, where no part of it can stand for the whole."""
        text = self._constraint.text.strip()
        is_wanted = self._label and 0 < len(text.split()) <= MOST_WORDS_RECALLED
        return f"{capital(self._label)} says: “{sentence(text)}”" if is_wanted else ""

    def _forced_part(self, claims: Sequence[tuple[Form, bool]]) -> str:
        """The part of the clue that is still open, and that gives all of the step's facts."""
        denials = [fact.opposite() for fact in self._finding.facts]
        for part, holds in claims:
            is_open = not self._breaks(part, holds, ())
            if denials and is_open and all(self._breaks(part, holds, [denial]) for denial in denials):
                return part.sentence(self._say, holds)
        return ""

    def _parts(self) -> Iterator[Form]:
        if self._part:
            yield self._part
        elif formula := self._constraint.formula:
            yield from filter(None, (form_of(formula, node) for node in x.walk(formula.expression)))

    def _breaks(self, part: Form, holds: bool, supposed: Sequence[Fact]) -> bool:
        """Whether the cited facts, with those supposed, show that the part does not have this truth."""
        against = {fact.opposite() for fact in (*self._grounds.known, *supposed)}
        return any(clause <= against for clause in clauses_of(part.statement(holds)) or ())


def _chooser(clause: Sequence[Fact]) -> int | None:
    """The item to which the clause gives a choice of placements, if it does."""
    shared = set.intersection(*(set(fact.cell) for fact in clause))
    return min(shared) if clause[1:] and shared and all(fact.holds for fact in clause) else None
