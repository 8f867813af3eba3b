"""One grid's items as parts of sentences."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from puzzle_explorer.grid.layout import Layout, Members
from puzzle_explorer.grid.speech import voices
from puzzle_explorer.grid.speech.predicate import Predicate
from puzzle_explorer.grid.speech.scales import Ruler, ruler_of, scale_voice, style_of
from puzzle_explorer.grid.speech.voices import Voice
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.prose import capital, listed

_HOMES = (*voices.DWELLINGS, "tent", "room", "shop", "stall", "door")


class Speaker:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        categories = dict(enumerate(layout.categories))
        styles = self._styles()
        rows = [voices.noun_of(categories[k]) for k, style in styles.items() if style.get("id") == "row"]
        home = next((noun for noun in rows if noun in _HOMES), "")
        loose = {k: category for k, category in categories.items() if k not in styles}
        named = next((k for k, category in loose.items() if voices.lists_people(category)), None)
        evident = (voices.known_voice(category, home, False) for category in loose.values())
        self.has_people = named is not None or any(voice and voice.rank <= voices.HABIT for voice in evident)
        styles = {k: {} if self.has_people and "things_only" in style else style for k, style in styles.items()}
        self.rulers: dict[int, Ruler] = {k: ruler_of(categories[k], styles[k], self.has_people) for k in styles}
        self.voices = self._told_apart([self._voice(k, k == named, home) for k in categories])

    def _styles(self) -> dict[int, dict[str, str]]:
        """Each ordered category's style. Two with one style would be confused, so they go by their names."""
        layout = self.layout
        styles = {k: style_of(c, k == layout.anchor) for k, c in enumerate(layout.categories) if layout.scales[k]}
        uses = Counter(style.get("id") for style in styles.values())
        return {k: style if uses[style.get("id")] == 1 else {} for k, style in styles.items()}

    def _voice(self, index: int, lists_people: bool, home: str) -> Voice:
        category = self.layout.categories[index]
        if index in self.rulers:
            return scale_voice(category, self.rulers[index], self.has_people)
        if lists_people:
            return voices.name_voice(category)
        return voices.known_voice(category, home, self.has_people) or voices.plain_voice(category, self.has_people)

    def _told_apart(self, found: Sequence[Voice]) -> list[Voice]:
        def phrases(voice: Voice) -> set[str]:
            frames = (voice.thing, voice.who)
            return {frame.replace("{}", label).casefold() for frame in frames for label in voice.labels}

        # Items that differ only in their capitals keep them.
        found = [
            voice if len(set(voice.labels)) == self.layout.size else replace(voice, labels=category.items)
            for voice, category in zip(found, self.layout.categories, strict=True)
        ]
        uses = Counter(phrase for voice in found for phrase in phrases(voice))
        return [
            voices.labelled(voice, category) if any(uses[phrase] > 1 for phrase in phrases(voice)) else voice
            for voice, category in zip(found, self.layout.categories, strict=True)
        ]

    def voice(self, item: int) -> Voice:
        return self.voices[self.layout.category_of(item)]

    def label(self, item: int) -> str:
        """The item's name as it is spelt inside a sentence."""
        return self.voice(item).labels[item % self.layout.size]

    def who(self, item: int) -> str:
        """Whoever has the item: "the tea drinker", "the person in house 3"."""
        frame, label = self.voice(item).who, self.label(item)
        is_compound = frame.endswith((" owner", " grower", " eater")) and label.islower()
        return frame.replace("{}", singular(label) if is_compound else label)

    def spot(self, item: int) -> str:
        """The item as something that stands in a row: "the tea drinker", "house 3", "the red house"."""
        return self.voice(item).spot.replace("{}", self.label(item)) or self.who(item)

    def along(self, item: int, axis: int) -> str:
        """The item as something that is compared along the axis."""
        return self.spot(item) if self.rulers[axis].is_row else self.who(item)

    def things(self, items: Sequence[int], joiner: str = "or") -> str:
        """Items of one category as an object: "tea", "house 1, 2 or 5"."""
        return self.voice(items[0]).thing.replace("{}", listed(map(self.label, items), joiner))

    def has(self, *items: int) -> Predicate:
        """To have one of these items of one category."""
        return Predicate(self.voice(items[0]).verb, self.things(items))

    def heading(self, item: int) -> str:
        """The item over a column: "House 1", "Ada", "Age 30"."""
        name = self.layout.names[item]
        category = self.layout.categories[self.layout.category_of(item)]
        return f"{capital(voices.noun_of(category))} {name}" if name.isdecimal() and len(name) < 4 else name

    def is_place(self, item: int) -> bool:
        """Whether the item is a place in a row of houses, seats or the like."""
        ruler = self.rulers.get(self.layout.category_of(item))
        return bool(ruler and ruler.is_row)

    def subject_first(self, *items: int) -> list[int]:
        return sorted(items, key=lambda item: self.voice(item).rank)

    def link(self, item: int, others: Sequence[int]) -> tuple[str, Predicate]:
        """The subject and predicate which say that the item goes with one of the others, all of one category."""
        mine, theirs = self.voice(item), self.voice(others[0])
        if self.is_place(item) and theirs.rank == voices.PLACE:
            return self.spot(item), Predicate("be", listed(map(self.label, others), "or"))
        if self.is_place(others[0]):
            return self.spot(item), Predicate("be" if mine.rank == voices.PLACE else theirs.verb, self.things(others))
        return self.who(item), self.has(*others)

    def clause(self, a: int, b: int) -> tuple[str, Predicate]:
        """The subject and predicate which say that the two go together, whichever way round reads better."""
        a, b = self.subject_first(a, b)
        return self.link(b, [a]) if self.voice(a).rank == voices.PLACE and self.is_place(b) else self.link(a, [b])

    def pair(self, a: int, b: int, holds: bool = True) -> str:
        """'the Dane drinks tea', 'house 1 is not red'."""
        subject, predicate = self.clause(a, b)
        return f"{subject} {predicate.said(holds)}"

    def in_group(self, group: Members) -> Predicate:
        return Predicate("be", f"in the group “{group.name}”")

    def less_than(
        self, low: int, high: int, axis: int, by: Fraction | None = None, bound: str = "", holds: bool = True
    ) -> str:
        """That `low` is less than `high`, said from the side of the better subject. See `Ruler.compared`."""
        ruler = self.rulers[axis]
        if by is not None and by < 0 and not bound:
            low, high, by = high, low, -by
        if by == 0 and not bound:
            return self.pair(low, high, holds)
        is_high_better = not ruler.counts_places and self.subject_first(high, low)[0] == high
        more = self.layout.category_of(low) == axis or is_high_better
        subject, other = (high, low) if more else (low, high)
        said = ruler.compared(self.along(other, axis), more, by, bound).said(holds)
        return f"{self.along(subject, axis)} {said if holds else said.replace('somewhere', 'anywhere', 1)}"

    def both_are(self, a: int, b: int, axis: int, what: str, holds: bool = True) -> str:
        """'Ada and Bo are 2 years apart'."""
        return f"{self.along(a, axis)} and {self.along(b, axis)} are {'' if holds else 'not '}{what}"


@lru_cache(maxsize=16)
def speaker_of(layout: Layout) -> Speaker:
    return Speaker(layout)
