"""The solvers' own techniques: the name of each, its idea, and one use of it in words."""

from collections.abc import Callable

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.narrator import Telling
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.forms.catalogue import form_of
from puzzle_explorer.grid.forms.matches import Either
from puzzle_explorer.grid.layout import cell
from puzzle_explorer.grid.steps.comparisons import End, gaps_in
from puzzle_explorer.grid.steps.finding import ChoiceFinding, GapFinding
from puzzle_explorer.grid.wording.facts import facts_words
from puzzle_explorer.grid.wording.steps.comparing import ways_words
from puzzle_explorer.grid.wording.steps.grounds import Grounds, in_a_row, is_one_of, noun_for, sentences
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import listed, sentence

NAMES_AND_IDEAS = {
    "two_and_two": (
        "Two and two",
        "“of A and B, one is C and the other D” is an either-or for each of the four",
    ),
    "confined_2": ("Pair", "two items with the same two options left use both up"),
    "confined_3": ("Triple", "three items with three options left among them use all three up"),
    "either_or": ("Either-or, carried over", "what is true of both options of an either-or is true of its subject"),
    "no_overlap": ("Nothing in common", "two items with no option left in common do not belong together"),
    "chained": ("Chain of comparisons", "two comparisons, laid end to end, part their outer items or join them"),
    "all_named": ("All are named", "a clue that lists one item from every row makes each other item one of those"),
    "staggered": ("Staggered pair", "if every way to meet a comparison uses one value, no other item can have it"),
    "two_between": ("Two between them", "two different items with the same two options left have one each"),
    "crowded": ("Room for both", "an item that is compared with two different others must leave a place for each"),
}

Quotation = Callable[[Constraint], str]


def named(key: str, text: str) -> Telling:
    name, idea = NAMES_AND_IDEAS[key]
    return Telling(name, text, idea=idea)


class ByChoice:
    """First why the item is one of the options, then what each option is not, then the conclusion."""

    def __init__(self, grounds: Grounds, finding: ChoiceFinding, quotation: Quotation) -> None:
        self._say, self._finding, self._choice, self._quotation = grounds.say, finding, finding.choice, quotation
        self._grounds = grounds

    def text(self) -> str:
        openings = {
            "either_or": self._either_or,
            "all_named": self._all_named,
            "staggered": self._staggered,
            "two_between": self._two_between,
        }
        return sentences(openings[self._finding.how](), self._drawn())

    def _drawn(self) -> str:
        finding, choice = self._finding, self._choice
        needs = [need for each in finding.derivations for need in each.needs[len(finding.premises) :]]
        conclusion = facts_words(self._say, finding.facts)
        if finding.facts[0].holds:
            given = self._grounds.words(needs, [choice.item])
            return f"But {given}, so {conclusion}." if given else f"So {conclusion}."
        given = self._grounds.words(needs, choice.options)
        return sentences(given and sentence(given), *self._evident(), f"{self._whichever()} {conclusion}.")

    def _evident(self) -> list[str]:
        """Of a staggered pair, one may be ruled out by its very name: the milk drinker does not drink coffee."""
        say, choice, category_of = self._say, self._choice, self._say.layout.category_of
        if self._finding.how != "staggered":
            return []
        outsiders = sorted(fact.cell.other(choice.item) for fact in self._finding.facts)
        alike = [option for option in choice.options if category_of(option) == category_of(outsiders[0])]
        return [sentence(f"{say.who(option)} {say.has(*outsiders).said(False)}, of course") for option in alike]

    def _whichever(self) -> str:
        """What leads from the options to the conclusion."""
        say, choice = self._say, self._choice
        if self._finding.how == "staggered":
            return "Whichever of the two it is,"
        if choice.rival is None:
            return "Either way," if len(choice.options) == 2 else "Whichever it is,"
        outsiders = sorted({item for fact in self._finding.facts for item in fact.cell} - {choice.item, choice.rival})
        neither = say.be("neither of them")
        return f"So {listed(map(say.who, outsiders))} {neither.of_several() if outsiders[1:] else neither.said()}, and"

    def _either_or(self) -> str:
        constraint = self._finding.constraints[0]
        choice = is_one_of(self._say, self._choice.item, self._choice.options)
        if not (quoted := self._quotation(constraint)):
            return sentence(f"{choice} ({constraint.label})")
        return quoted if isinstance(form_of(constraint.formula), Either) else f"{quoted} So {choice}."

    def _all_named(self) -> str:
        say, constraint, options = self._say, self._finding.constraints[0], self._choice.options
        every = f"all {number_word(len(options))} {say.rows_noun}"
        if quoted := self._quotation(constraint):
            start = f"{quoted} That names {every}."
        else:
            start = sentence(f"{constraint.label} names {every}: {listed(map(say.who, options))}")
        return f"{start} So {say.who(self._choice.item)} {say.be('one of those').said()}."

    def _staggered(self) -> str:
        say, constraint, value = self._say, self._finding.constraints[0], self._choice.item
        gap = next(gap for gap in gaps_in([constraint]) if gap.form.items == self._choice.options)
        start = self._quotation(constraint) or sentence(f"{gap.form.sentence(say, True)} ({constraint.label})")
        given = self._grounds.words(self._finding.premises, self._choice.options)
        ways = ways_words(say, [way for way in gap.ways if value in way])
        leaves = f"That leaves {ways}, for the two of them. So one of them {say.has(value).said()}."
        return sentences(start, given and sentence(given), leaves)

    def _two_between(self) -> str:
        say, choice, (a, b) = self._say, self._choice, self._choice.options
        assert choice.rival is not None
        values = sorted([choice.item, choice.rival])
        parted, *cross_outs = self._finding.premises
        each = f"{sentence(self._grounds.words(cross_outs, choice.options))} So each {say.has(*values).said()}."
        return f"{each} As {self._grounds.words([parted], [a, b])}, they use up both."


class ByTwoGaps:
    def __init__(self, grounds: Grounds, finding: GapFinding, quotation: Quotation) -> None:
        self._say, self._finding, self._quotation = grounds.say, finding, quotation
        self._grounds = grounds

    def text(self) -> str:
        one, other = self._finding.ends
        stated = sentences(*(self._stated(end) for end in (one, other)))
        return sentences(
            stated, self._chained(one, other) if self._finding.how == "chained" else self._crowded(one, other)
        )

    def _stated(self, end: End) -> str:
        """Both are spelt out, since the reader must see them side by side."""
        constraint, form = end.gap.constraint, end.gap.form
        quoted = self._quotation(constraint) if form == form_of(constraint.formula) else ""
        return quoted or sentence(f"{form.sentence(self._say, True)} ({constraint.label})")

    def _bond(self, one: End, other: End) -> str:
        return "" if one.near == other.near else sentence(self._say.pair(one.near, other.near))

    def _chained(self, one: End, other: End) -> str:
        say, (fact,) = self._say, self._finding.facts
        conclusion, near = facts_words(say, [fact]), say.spot(one.near)
        if fact.holds:
            return sentences(self._bond(one, other), f"Both are the same distance from {near}, so {conclusion}.")
        if one.ways.isdisjoint(other.ways):
            reason = f"That puts {say.spot(one.far)} and {say.spot(other.far)} {self._apart(one, other)} {near}"
            return sentences(self._bond(one, other), f"{reason}, so {conclusion}.")
        parted = self._grounds.words(self._finding.needs) or f"{say.who(one.near)} is not {say.who(other.near)}"
        return f"The two gaps are the same, and {parted}. So {conclusion}."

    def _apart(self, one: End, other: End) -> str:
        """How two gaps from one item differ."""
        axis = one.gap.form.axis
        if self._say.layout.is_circle(axis):
            return "in different places, counted from"
        value = dict(self._say.layout.by_value(axis))
        sides = [{value[far] > value[near] for near, far in end.ways} for end in (one, other)]
        return "on opposite sides of" if sides[0].isdisjoint(sides[1]) else "at different distances from"

    def _crowded(self, one: End, other: End) -> str:
        say, (fact,) = self._say, self._finding.facts
        place = fact.cell.other(one.near)
        options = [(end.far, q) for end in (one, other) for p, q in sorted(end.ways) if p == place]
        gone = [Fact(cell(item, q), False) for item, q in options if Fact(cell(item, q), False) in self._finding.needs]
        left = next(q for item, q in options if Fact(cell(item, q), False) not in gone)
        subject, wish = say.link(one.near, [place])
        both = f"{say.who(one.far)} and {say.who(other.far)} {say.has(left).after('would both have to')}"
        since = f", since {self._grounds.words(gone, [one.far, other.far])}" if gone else ""
        parted = [need for need in self._finding.needs if set(need.cell) == {one.far, other.far}]
        objection = self._grounds.words(parted) or f"they cannot share one {noun_for(say, left)}"
        condition = f"For {subject} {wish.after('to')}, {both}{since}."
        return sentences(self._bond(one, other), condition, f"But {objection}, so {facts_words(say, [fact])}.")


def no_overlap(grounds: Grounds) -> str:
    say, (fact,), needs = grounds.say, grounds.finding.facts, grounds.finding.needs
    sides = {item: [need.cell.other(item) for need in needs if item in need.cell] for item in fact.cell}
    third = next(other for others in sides.values() for other in others)
    given = in_a_row([grounds.denial(item, others) for item, others in sides.items() if others])
    return f"{sentence(given)} So no {noun_for(say, third)} suits both, and {facts_words(say, [fact])}."
