"""Why a comparison of two items gives a step's facts."""

from collections.abc import Sequence

from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.forms.form import Comparison
from puzzle_explorer.grid.forms.orders import Before, NextTo
from puzzle_explorer.grid.layout import cell
from puzzle_explorer.grid.speech.predicate import Predicate, predicate_of
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.grid.wording.facts import facts_words, only_words
from puzzle_explorer.grid.wording.steps.grounds import Grounds, in_short, is_among
from puzzle_explorer.language.prose import sentence


def relation_words(say: Speaker, form: Comparison, item: int) -> str:
    """How the item stands to the form's other one: '2 years older', 'next to each other'."""
    ruler = say.rulers[form.axis]
    if isinstance(form, Before):
        is_more = (item == form.items[1]) != (form.amount is not None and form.amount < 0)
        return say.difference(form.axis, is_more, form.amount and abs(form.amount))
    if isinstance(form, NextTo):
        if ruler.is_row:
            return "next to each other"
        return ruler.apart(ruler.step) if ruler.step else ruler.beside
    return "opposite each other" if form.amount is None else ruler.apart(form.amount)


class Comparing:
    """`label` names the clue where it has not just been quoted, and is else empty."""

    def __init__(self, grounds: Grounds, form: Comparison, label: str) -> None:
        self._grounds, self._form, self._label = grounds, form, label
        self._say, self._finding = grounds.say, grounds.finding
        self._places = form.layout.items_of(form.axis)

    def _cited(self, item: int) -> str:
        return f" ({self._label}: {self._reminder(item)})" if self._label else ""

    def _reminder(self, item: int) -> str:
        """The relation, and whose it is unless the clue has it in those very words."""
        say, form, wording = self._say, self._form, self._finding.constraints[0].text.lower()
        relations = {each: relation_words(say, form, each) for each in (item, self._other(item))}
        as_written = [each for each, words in relations.items() if words.split()[-1:] and words.split()[-1] in wording]
        subject = as_written[0] if as_written else item
        if not isinstance(form, Before) or (subject == item and " " in relations[item]):
            return relations[item]
        return f"{say.measured(subject, form.axis)} {Predicate(say.rulers[form.axis].verb, relations[subject]).said()}"

    def _ruled_out(self, item: int, facts: Sequence[Fact]) -> list[int]:
        return [place for place in self._places if Fact(cell(item, place), False) in facts]

    # The clue by itself

    def out_of_reach(self) -> list[str]:
        """A clause for each item that cannot have some places, as they would leave the other none."""
        told = {item: self._partnerless(item) for item in self._form.items}
        return [self._not_at(item, places) for item, places in told.items() if places]

    def _partnerless(self, item: int) -> list[int]:
        return [place for place in self._ruled_out(item, self._finding.facts) if not self._form.partners(item, place)]

    def _not_at(self, item: int, places: Sequence[int]) -> str:
        """'Ada is not the oldest (32)'."""
        say, axis = self._say, self._form.axis
        ruler = say.rulers[axis]
        rising = [place for place, _ in say.layout.by_value(axis)]
        # Among uneven values, one may lack a partner at the right distance wherever it lies.
        is_even = self._form.amount is None or ruler.step or len(places) == 1
        is_for_the_ends = isinstance(self._form, Before) and is_even
        for is_most, end in ((False, rising[: len(places)]), (True, rising[-len(places) :])):
            if not is_for_the_ends or set(end) != set(places):
                continue
            if ruler.part and not places[1:]:
                extreme = predicate_of(ruler.extremes[is_most]).said(False)
                return f"{say.measured(item, axis)} {self._with_places(extreme, places)}"
            if not ruler.part:
                extreme = say.extreme(axis, is_most, len(places)).said(False)
                return f"{say.along(item, axis)} {self._with_places(extreme, places)}"
        other = "no place" if ruler.is_row else f"no {ruler.noun}"
        return f"{is_among(say, item, places, False)} (that would leave {other} for {say.spot(self._other(item))})"

    def _with_places(self, extreme: str, places: Sequence[int]) -> str:
        """The places are named too, unless that would be "first (first)"."""
        things = self._say.things(places)
        return extreme if extreme.endswith(f" {things}") else f"{extreme} ({things})"

    def _other(self, item: int) -> int:
        return self._form.items[item == self._form.items[0]]

    # With earlier facts

    def argument(self) -> str:
        """Empty if the finding is of no shape that a comparison by itself gives."""
        for item in self._form.items:
            place = self._grounds.placed(item, self._form.axis)
            if place is not None and (text := self._from_placed(item, place)):
                return text
        lost = {item: self._ruled_out(item, self._finding.facts) for item in self._form.items}
        told = [self._for_want_of_a_partner(item, places) for item, places in lost.items() if places]
        is_all = sum(map(len, lost.values())) == len(self._finding.facts)
        return " ".join(told) if is_all and all(told) else ""

    def _from_placed(self, item: int, place: int) -> str:
        """One item is placed, which leaves the other only its partners."""
        say, facts, other = self._say, self._finding.facts, self._other(item)
        partners = self._form.partners(item, place)
        start = say.pair(item, place)
        if not all(other in fact.cell for fact in facts):
            return ""
        if not partners:
            return sentence(f"{start}, which leaves nothing for {say.spot(other)}{self._cited(other)}")
        if facts and (not facts[0].holds or len(partners) == 1):
            is_shorter = not facts[0].holds and len(partners) <= len(facts)
            conclusion = only_words(say, other, partners) if is_shorter else facts_words(say, facts)
            return sentence(f"{start}, so {conclusion}{self._cited(other)}")
        gone = [partner for partner in partners if Fact(cell(other, partner)) not in facts]
        if not all(self._grounds.is_denied(other, partner) for partner in gone):
            return ""
        first = sentence(f"{start}, so {is_among(say, other, partners)}{self._cited(other)}")
        end = f", so {facts_words(say, facts)}" if facts else ""
        return f"{first} But {self._grounds.denial(other, gone)}{end}."

    def _for_want_of_a_partner(self, item: int, places: Sequence[int]) -> str:
        say, other = self._say, self._other(item)
        needed = sorted({partner for place in places for partner in self._form.partners(item, place)})
        if not needed or not all(self._grounds.is_denied(other, partner) for partner in needed):
            return ""
        (subject, wish), (partner, need) = say.link(item, places), say.link(other, needed)
        condition = f"For {subject} {wish.after('to')}, {partner} {need.after('would have to')}{self._cited(other)}."
        return f"{condition} But {self._grounds.denial(other, needed)}, so {is_among(say, item, places, False)}."


def ways_words(say: Speaker, ways: Sequence[tuple[int, int]]) -> str:
    """'20 and 24, or 24 and 28', whichever item has which."""
    pairs = dict.fromkeys(tuple(sorted(way)) for way in ways)
    return ", or ".join(in_short(say, pair, "and") for pair in pairs)
