"""How rows are compared along one ordered category: left of, 2 years older, $5 less, the widest."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from msgspec import structs

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech import phrases
from puzzle_explorer.grid.speech.amounts import Amounts, amounts_of, even_step
from puzzle_explorer.grid.speech.nouns import several
from puzzle_explorer.grid.speech.phrase_book import Entry
from puzzle_explorer.grid.speech.predicate import Predicate, predicate_of
from puzzle_explorer.grid.speech.setting import Setting
from puzzle_explorer.grid.speech.voices import in_tense
from puzzle_explorer.grid.words import SLOT
from puzzle_explorer.language.inflection import singular

_ON_THEIR_OWN = {"before": "earlier", "after": "later", "left": "to the left", "right": "to the right"}


@dataclass(frozen=True)
class Ruler:
    """`comparisons` and `extremes` each have the phrase for less and then that for more.

    They are said of the row's `part`, if there is one. `is_alone` if no other category is of its sort.
    """

    usual: Entry
    values: tuple[Fraction, ...]
    amounts: Amounts
    comparisons: tuple[str, str]
    extremes: tuple[str, str]
    ends: str
    part: str = ""
    is_alone: bool = True

    @property
    def noun(self) -> str:
        return self.usual.quantity

    @property
    def step(self) -> Fraction | None:
        """The difference between neighbours, if it is the same throughout."""
        return even_step(self.values)

    @property
    def is_row(self) -> bool:
        """Whether its items are places side by side, in a line or round a table."""
        return self.usual.id in ("row", "circle") and self.is_alone

    @property
    def is_time(self) -> bool:
        return self.usual.id == "when"

    @property
    def counts_places(self) -> bool:
        return bool(self.usual.loose and self.step)

    @property
    def quantity(self) -> str:
        """What a value is: "age", "house number"."""
        if self.usual.id == "count":
            return f"number of {several(self.noun)}"
        return f"{self.noun} number" if self.usual.id in ("row", "floor", "circle") else self.noun

    @property
    def verb(self) -> str:
        """What its comparisons start with: "be", "live", "did finish"."""
        return predicate_of(self.comparisons[True].partition(SLOT)[0].strip()).verb

    def amount(self, difference: Fraction) -> str:
        return self.amounts.words(difference)

    def _reach(self, more: bool, by: Fraction | None, bound: str) -> str:
        """What goes in a comparison's slot."""
        # "Directly below", but not "directly lower than".
        is_a_direction = not self.comparisons[more].endswith(" than")
        if by is None:
            return self.usual.loose if is_a_direction else ""
        if self.counts_places and by == self.step and not bound and is_a_direction:
            return self.usual.direct
        # "3 more votes", and not "3 votes more votes".
        following = {singular(word) for word in self.comparisons[more].partition(SLOT)[2].split()}
        amounts = replace(self.amounts, unit="") if singular(self.amounts.unit) in following else self.amounts
        return f"{bound or ('exactly' if self.counts_places else '')} {amounts.words(by)}".strip()

    def compared(self, other: str, more: bool, by: Fraction | None = None, bound: str = "") -> Predicate:
        """To be less or more than the other: by any amount, by exactly `by`, or by a `bound` such as "at least"."""
        reach, phrase = self._reach(more, by, bound), self.comparisons[more]
        if reach.split()[-1:] == ["1"]:
            phrase = re.sub(r"(?<=\{\} )(more|fewer) (\w+)", lambda match: f"{match[1]} {singular(match[2])}", phrase)
        verb = predicate_of(phrase).verb.replace(SLOT, reach)
        return Predicate(" ".join(verb.split()), other)

    def difference(self, more: bool, by: Fraction | None = None) -> str:
        """The comparison without its verb and its other side: '25 m wider', 'directly to the right'."""
        words = self.comparisons[more].partition(SLOT)[2].replace("to the ", "").split()
        words = words[:-1] if words[-1:] in (["than"], ["of"], ["from"]) else words
        reach = self._reach(more, by, "")
        is_a_place = reach in ("directly", "somewhere") and words in (["before"], ["after"])
        return " ".join([*reach.split(), *(word if is_a_place else _ON_THEIR_OWN.get(word, word) for word in words)])

    def around_amount(self, more: bool) -> tuple[str, str]:
        """The words on each side of an exact difference: "is", "older than"."""
        start, _, end = self.comparisons[more].partition(SLOT)
        return f"{start}{'exactly' if self.counts_places else ''}".strip(), end.strip()

    def between(self, low: str, high: str) -> tuple[str, str]:
        """'is older than Ada', 'younger than Bo'."""
        above, below = self.compared(low, True).said(), self.compared(high, False).said()
        lead = self.comparisons[True].partition(SLOT)[0]
        return above, below.removeprefix(lead) if self.comparisons[False].startswith(lead + SLOT) else below

    @property
    def within(self) -> str:
        """' in age', where the unit alone would not say which category is meant."""
        return "" if self.counts_places and self.is_alone else f" in {self.noun}"

    def apart(self, by: Fraction, bound: str = "") -> str:
        return f"{bound or 'exactly'} {self.amount(by)} apart{'' if self.is_time and self.is_alone else self.within}"

    @property
    def beside(self) -> str:
        return self.usual.beside or f"next to each other in order of {self.noun}"

    @property
    def at_end(self) -> Predicate:
        return predicate_of(self.ends)


def ruler_of(category: Category, usual: Entry, setting: Setting, is_alone: bool) -> Ruler:
    words, own = category.words, _own_comparisons(category, usual)
    less, more = own or (in_tense(usual.less, setting), in_tense(usual.more, setting))
    if own and (usual.id, phrases.comparing_word(more)) not in (("row", "right"), ("floor", "above")):
        # A row's ends are "the left end" whatever its verb, but other extremes follow their comparison.
        usual = structs.replace(usual, least="", most="", ends="")
    least = words.least or _extreme(usual.least, less, f"has the lowest {usual.quantity}", setting)
    most = words.most or _extreme(usual.most, more, f"has the highest {usual.quantity}", setting)
    has_usual_ends = usual.ends and not (words.least or words.most)
    return Ruler(
        usual,
        category.scale or (),
        amounts_of(category, usual),
        comparisons=(less, more),
        extremes=(least, most),
        ends=in_tense(usual.ends, setting) if has_usual_ends else phrases.either_of(least, most),
        part=words.part if own or words.part else usual.part,
        is_alone=is_alone,
    )


def _extreme(usual: str, comparison: str, last_resort: str, setting: Setting) -> str:
    return in_tense(usual, setting) or phrases.extreme(comparison) or in_tense(last_resort, setting)


def _own_comparisons(category: Category, usual: Entry) -> tuple[str, str] | None:
    """Less and more, from whichever of them the category has, or else from its fact."""
    words = category.words
    less, more = (phrase and phrases.with_slot(phrase) for phrase in (words.less, words.more))
    if not (less or more) and words.fact and not category.circular:
        less = phrases.comparison_from_fact(words.fact, usual.less, False, usual.id == "when")
        more = phrases.comparison_from_fact(words.fact, usual.more, True, usual.id == "when")
    less = less or (more and phrases.opposite(more, usual.less))
    more = more or (less and phrases.opposite(less, usual.more))
    if less or more:
        return less or usual.less, more or usual.more
    return None
