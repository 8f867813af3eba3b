"""One grid's items as parts of sentences."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from puzzle_explorer.grid.layout import Layout, Members
from puzzle_explorer.grid.speech.nouns import filled, noun_of, owned, possessive, several
from puzzle_explorer.grid.speech.phrase_book import PLACE, is_person
from puzzle_explorer.grid.speech.predicate import Predicate, predicate_of
from puzzle_explorer.grid.speech.rulers import Ruler, ruler_of
from puzzle_explorer.grid.speech.setting import has_plurals, setting_of
from puzzle_explorer.grid.speech.usual import usual_entries
from puzzle_explorer.grid.speech.voices import Voice, told_apart, voice_of
from puzzle_explorer.grid.words import SLOT, Words
from puzzle_explorer.language.dictionary import can_be
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import capital, listed, with_article

_COMPOUNDS = (" owner", " grower", " eater")
_CHILDREN = ("child", "kid", "baby", "pupil")
_LONGEST_BARE_NUMBER = 3


class Speaker:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        categories = layout.categories
        self.setting = setting = setting_of(categories)
        self.has_people, self.row_noun = setting.has_people, setting.noun
        entries = usual_entries(categories, setting)
        sorts = ["row" if entry.id == "circle" else entry.id for entry in entries]
        self.rulers: dict[int, Ruler] = {
            axis: ruler_of(categories[axis], entries[axis], setting, sorts.count(sorts[axis]) == 1)
            for axis in layout.axes
        }
        voices = [voice_of(category, entry, setting) for category, entry in zip(categories, entries, strict=True)]
        self.voices = told_apart(voices, categories)

    # The rows in general

    @property
    def rows_noun(self) -> str:
        """'people', 'craters'."""
        return several(self.row_noun)

    @property
    def nobody(self) -> str:
        return "nobody" if self.has_people else "nothing" if self.row_noun == "one" else f"no {self.row_noun}"

    def in_tense(self, predicate: Predicate) -> Predicate:
        return predicate.in_the_past() if self.setting.is_past else predicate

    def be(self, what: str) -> Predicate:
        """To be that, in the puzzle's tense."""
        return self.in_tense(Predicate("be", what))

    # One item

    def voice(self, item: int) -> Voice:
        return self.voices[self.layout.category_of(item)]

    def label(self, item: int) -> str:
        """The item's name as it is spelt inside a sentence."""
        return self.voice(item).labels[item % self.layout.size]

    def who(self, item: int) -> str:
        """Whoever has the item: "the tea drinker", "the person in house 3"."""
        frame, label = self.voice(item).who, self.label(item)
        return filled(frame, singular(label) if frame.endswith(_COMPOUNDS) and label.islower() else label)

    def spot(self, item: int) -> str:
        """The item as something that stands in a row: "the tea drinker", "house 3", "the red house"."""
        frame = self.voice(item).spot
        return filled(frame, self.label(item)) if frame else self.who(item)

    def heading(self, item: int) -> str:
        """The item over a column: "House 1", "Ada", "Age 30"."""
        name = self.layout.names[item]
        if name.isdecimal() and len(name) <= _LONGEST_BARE_NUMBER:
            return f"{capital(noun_of(self.layout.categories[self.layout.category_of(item)]))} {name}"
        return name

    def is_place(self, item: int) -> bool:
        """Whether the item is a place in a row of houses, seats or the like."""
        ruler = self.rulers.get(self.layout.category_of(item))
        return bool(ruler and ruler.is_row)

    # Facts

    def things(self, items: Sequence[int], joiner: str = "or") -> str:
        """Items of one category as an object: "tea", "house 1, 2 or 5"."""
        frame, labels = self.voice(items[0]).thing, list(map(self.label, items))
        if frame.endswith((f"{SLOT}’s", f"{SLOT}s")) or frame.startswith(("a ", "an ")):
            return listed((filled(frame, label) for label in labels), joiner)
        if labels == ["1"]:
            frame = re.sub(r"(?<=\{\} )[a-z]+s\b", lambda counted: singular(counted[0]), frame)
        return filled(frame, listed(labels, joiner))

    def has(self, *items: int) -> Predicate:
        """To have one of these items of one category, said of the row itself."""
        voice, things = self.voice(items[0]), self.things(items)
        if not voice.part:
            return Predicate(voice.verb, things)
        if voice.verb in ("be", "was") and voice.thing.endswith(SLOT):
            return self.in_tense(Predicate("have", f"{things} as {'their' if self.has_people else 'its'} {voice.part}"))
        return self.in_tense(Predicate(f"have {with_article(voice.part)} that {Predicate(voice.verb).said()}", things))

    def _part_of(self, item: int, part: str) -> str:
        """'the Vicar’s entry'. An item that is itself such an entry stands for it."""
        voice, category, thing = self.voice(item), self.layout.category_of(item), self.things([item])
        if voice.part == part and voice.verb not in ("be", "was"):
            return f"the {part} that {Predicate(voice.verb, thing).said()}"
        if category in self.rulers:
            return owned(self.who(item), part)
        if voice.part == part:
            return f"{thing} {part}" if voice.thing == f"{SLOT}’s" else thing
        listing = self.layout.categories[category]
        is_the_part = noun_of(listing) == part and voice.thing in (f"the {SLOT}", SLOT, f"the {SLOT} {part}")
        if is_the_part and not (has_plurals(listing) and voice.thing.endswith(SLOT)):
            return thing
        return owned(self.who(item), part)

    def subject_first(self, *items: int) -> list[int]:
        return sorted(items, key=lambda item: self.voice(item).rank)

    def link(self, item: int, others: Sequence[int]) -> tuple[str, Predicate]:
        """The subject and predicate which say that the item's row has one of the others, all of one category."""
        mine, theirs = self.voice(item), self.voice(others[0])
        if self.is_place(item) and theirs.rank == PLACE:
            return self.spot(item), self.be(listed(map(self.label, others), "or"))
        if self.is_place(others[0]) and mine.rank == PLACE:
            return self.spot(item), self.be(self.things(others))
        if theirs.part and (mine.part == theirs.part or " whose " not in mine.who):
            return self._part_of(item, theirs.part), Predicate(theirs.verb, self.things(others))
        return self.who(item), self.has(*others)

    def clause(self, a: int, b: int) -> tuple[str, Predicate]:
        """The subject and predicate which say that the two share a row, whichever way round reads better."""
        a, b = self.subject_first(a, b)
        if self.voice(a).rank == PLACE and self.is_place(b):
            return self.link(b, [a])
        if self._is_roundabout(a, b) and not self.voice(a).part:
            return self.link(b, [a])
        return self.link(a, [b])

    def _is_roundabout(self, item: int, other: int) -> bool:
        """Whether the subject would be "the depth of the student who found the comb"."""
        part = self.voice(other).part
        return bool(part) and self.link(item, [other])[0] == f"the {part} of {self.who(item)}"

    def pair(self, a: int, b: int, holds: bool = True) -> str:
        """'the Dane drinks tea', 'house 1 is not red'."""
        subject, predicate = self.clause(a, b)
        return f"{subject} {predicate.said(holds)}"

    def in_group(self, group: Members) -> Predicate:
        """'be a woman', 'eat a hot dish'."""
        voice, name = self.voices[group.category], group.name
        last = name.split()[-1]
        is_adjective = can_be(last, "adj")
        if not (name.islower() and (is_adjective or can_be(last, "noun"))):
            return self.be(f"in the group “{name}”")
        noun = noun_of(self.layout.categories[group.category])
        if self.row_noun in _CHILDREN:
            name = {"woman": "girl", "man": "boy"}.get(name, name)
        if voice.says_is and is_person(name):
            return Predicate("be", with_article(singular(name)))
        if voice.says_is:
            return self.be(name if is_adjective else with_article(singular(name)))
        thing = with_article(f"{name} {noun}" if is_adjective else singular(name))
        return self.in_tense(Predicate("have", thing)) if voice.part else Predicate(voice.verb, thing)

    # Comparisons

    def along(self, item: int, axis: int) -> str:
        """The item's row as something that has a place on the axis."""
        ruler = self.rulers[axis]
        return self.spot(item) if ruler.is_row and ruler.verb in ("be", "was") else self.who(item)

    def measured(self, item: int, axis: int) -> str:
        """The subject of the ruler's own phrases: "Ada", "the Vicar’s entry"."""
        part = self.rulers[axis].part
        return self._part_of(item, part) if part else self.along(item, axis)

    def against(self, item: int, axis: int) -> str:
        """What follows "than": "Bo", "Bo’s", "house 3", "100 m"."""
        ruler = self.rulers[axis]
        if self.layout.category_of(item) == axis:
            if ruler.usual.labels:
                return self.who(item)
            if ruler.usual.loose:
                return self.things([item]) if self.voice(item).thing != SLOT else self.who(item)
            return self.who(item) if ruler.comparisons[True].startswith(("has ", "had ")) else self.label(item)
        if not ruler.part:
            return self.along(item, axis)
        whole = self._part_of(item, ruler.part)
        if whole == f"{possessive(self.who(item))} {ruler.part}":
            return possessive(self.who(item))
        return whole.replace(f"the {ruler.part} of ", "that of ", 1)

    def compare(
        self, item: int, other: int, axis: int, more: bool, amount: Fraction | None = None, bound: str = ""
    ) -> tuple[str, Predicate]:
        """'Vorckin' and 'be 25 m wider than the crater in Yemen'."""
        return self.measured(item, axis), self.rulers[axis].compared(self.against(other, axis), more, amount, bound)

    def difference(self, axis: int, more: bool, amount: Fraction | None = None) -> str:
        """'25 m wider', 'directly to the right'."""
        return self.rulers[axis].difference(more, amount)

    def extreme(self, axis: int, most: bool, among: int = 1) -> Predicate:
        """'be the widest', 'be one of the two widest'. It is said of the row itself, as `along` names it."""
        ruler = self.rulers[axis]
        predicate = self.of_the_row(axis, predicate_of(ruler.extremes[most]))
        if among == 1:
            return predicate
        few, (head, _, rest) = number_word(among), predicate.plain.partition(" ")
        if ruler.usual.id == "row" and ruler.usual.ends:
            return self.be(f"in one of the {few} {several(ruler.noun)} on the {'right' if most else 'left'}")
        if head in ("be", "was") and rest.startswith("the "):
            return Predicate(head, f"one of the {few} {rest.removeprefix('the ')}")
        if rest.endswith(("first", "last")):
            verb, _, end = predicate.plain.rpartition(" ")
            return Predicate(verb, f"among the {end} {few}")
        return self.be(f"one of the {few} {'who' if self.has_people else 'that'} {predicate.of_several()}")

    def of_the_row(self, axis: int, predicate: Predicate) -> Predicate:
        """One of the ruler's extremes, turned so that its subject is the row: 'have the heaviest entry'."""
        part, (head, _, rest) = self.rulers[axis].part, predicate.plain.partition(" ")
        if not part:
            return predicate
        if head in ("be", "was") and rest.startswith(("the ", "either the ")):
            return self.in_tense(Predicate("have", f"{rest} {part}"))
        said = re.sub(r"^that ha[sd] (?=the )", "with ", f"that {predicate.said()}")
        return self.in_tense(Predicate("have", f"the {part} {said}"))

    def less_than(
        self, low: int, high: int, axis: int, by: Fraction | None = None, bound: str = "", holds: bool = True
    ) -> str:
        """That `low` is less than `high`, said from the side of the better subject. See `Ruler.compared`."""
        if by is not None and by < 0 and not bound:
            low, high, by = high, low, -by
        if by == 0 and not bound:
            return self.pair(low, high, holds)
        more = self._speaks_from_above(low, high, axis)
        item, other = (high, low) if more else (low, high)
        subject, predicate = self.compare(item, other, axis, more, by, bound)
        said = predicate.said(holds)
        return f"{subject} {said if holds else said.replace('somewhere', 'anywhere', 1)}"

    def _speaks_from_above(self, low: int, high: int, axis: int) -> bool:
        if axis in (self.layout.category_of(low), self.layout.category_of(high)):
            return self.layout.category_of(low) == axis
        if self.rulers[axis].counts_places:
            return self.layout.is_circle(axis)
        return self.subject_first(high, low)[0] == high

    def both_are(self, a: int, b: int, axis: int, what: str, holds: bool = True) -> str:
        """'Ada and Bo are 2 years apart'."""
        ruler, said = self.rulers[axis], self.be(what).of_several("" if holds else "not")
        if holds and (ruler.counts_places or ruler.is_time) and not ruler.part and "have" not in ruler.verb.split():
            said = Predicate(ruler.verb, what).of_several()
        return f"{self.along(a, axis)} and {self.along(b, axis)} {said}"

    # What the words come to

    def words_of(self, category: int) -> Words:
        """All of a category's words, whether they are its own, derived or usual."""
        voice, ruler = self.voices[category], self.rulers.get(category)
        if not ruler:
            return Words(voice.who, voice.fact, voice.part, noun=self.row_noun)
        (less, more), (least, most) = ruler.comparisons, ruler.extremes
        unit = ruler.amounts.unit or ruler.amounts.prefix
        return Words(voice.who, voice.fact, voice.part or ruler.part, more, less, most, least, unit, self.row_noun)


@lru_cache(maxsize=16)
def speaker_of(layout: Layout) -> Speaker:
    return Speaker(layout)
