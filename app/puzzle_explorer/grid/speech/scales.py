"""How an ordered category is spoken of: left of, 2 years older, $5 less, or else "2 more in Score"."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.nouns import lowered, words_of
from puzzle_explorer.grid.speech.phrase_book import is_named, phrase_book
from puzzle_explorer.grid.speech.predicate import Predicate
from puzzle_explorer.grid.speech.voices import SCALE, Voice, noun_of
from puzzle_explorer.grid.values import CURRENCIES, Measure, Scale, scale_of
from puzzle_explorer.language.inflection import plural, singular
from puzzle_explorer.language.prose import number_text

_UNITS = {
    Measure.YEAR: "year",
    Measure.MONTH: "month",
    Measure.DATE: "day",
    Measure.WEEKDAY: "day",
    Measure.TIME: "minute",
}
_PREPOSITIONS = {Measure.TIME: "at", Measure.DATE: "on", Measure.WEEKDAY: "on"}


@dataclass(frozen=True)
class Ruler:
    """Comparisons along one category. A difference of 1 in its values is `factor` times `prefix`…`unit`."""

    style: dict[str, str]
    noun: str
    values: tuple[Fraction, ...]
    factor: Fraction = Fraction(1)
    prefix: str = ""
    unit: str = ""
    decimals: bool = False
    ranks: bool = False

    @property
    def step(self) -> Fraction | None:
        """The difference between neighbours, if it is the same throughout."""
        return _step(self.values)

    @property
    def is_row(self) -> bool:
        return self.style.get("id") == "row"

    @property
    def is_time(self) -> bool:
        return self.style.get("id") == "when"

    @property
    def counts_places(self) -> bool:
        return "loose" in self.style

    @property
    def quantity(self) -> str:
        """What a value is: "age", "house number"."""
        return f"{self.noun} number" if self.style.get("id") in ("row", "floor") else self.noun

    def amount(self, difference: Fraction) -> str:
        """'2 years', '$1.50', '1 hour'."""
        size, unit = difference * self.factor, self.unit
        if unit == "minute" and size and not size % 60:
            size, unit = size / 60, "hour"
        figure = f"{int(size):,}" if size.denominator == 1 else number_text(size)
        if self.prefix and (self.decimals or size.denominator > 1) and (100 * size).denominator == 1:
            figure = f"{int(size):,}.{int(100 * size) % 100:02}"
        if unit.isalpha() and (len(unit) > 3 or unit in ("day", self.noun)) and unit != "feet":
            unit = singular(unit) if size == 1 else plural(singular(unit))
        return f"{self.prefix}{figure}{' ' if unit[:1].isalpha() else ''}{unit}"

    def compared(self, other: str, more: bool, by: Fraction | None = None, bound: str = "") -> Predicate:
        """To be less or more than the other: by any amount, by exactly `by`, or by a `bound` such as "at least"."""
        if not self.style:
            if by is None:
                numbered = "-numbered" * self.ranks  # A higher prize would be a lower number.
                return Predicate("have", f"a {'higher' if more else 'lower'}{numbered} {self.noun} than {other}")
            amount = f"{bound} {self.amount(by)}"
            return Predicate("have", f"{amount} {'more' if more else 'less'} in {self.noun} than {other}")
        if by is None:
            reach = self.style.get("loose", "")
        elif self.counts_places and by == self.step and not bound:
            reach = self.style["direct"]
        else:
            reach = f"{bound or ('exactly' if self.counts_places else '')} {self.amount(by)}"
        return Predicate(self.style["more" if more else "less"].replace("{}", reach), other)

    def around_amount(self, more: bool) -> tuple[str, str]:
        """The words on each side of an exact difference: "is", "older than"."""
        if not self.style:
            return "has", f"{'more' if more else 'less'} in {self.noun} than"
        verb, _, rest = self.style["more" if more else "less"].partition("{}")
        return Predicate(verb, "exactly" if self.counts_places else "").said(), rest.strip()

    def between(self, low: str, high: str) -> tuple[str, str]:
        """'is older than Ada', 'younger than Bo'."""
        above, below = self.compared(low, True).said(), self.compared(high, False).said()
        verb = "was born " if above.startswith("was born ") else above.partition(" ")[0] + " "
        return above, below.removeprefix(verb)

    @property
    def within(self) -> str:
        """' in age', where the unit alone would not say which category is meant."""
        return "" if self.counts_places else f" in {self.noun}"

    def apart(self, by: Fraction, bound: str = "") -> str:
        return f"{bound or 'exactly'} {self.amount(by)} apart{'' if self.is_time else self.within}"

    @property
    def beside(self) -> str:
        return self.style.get("beside", f"next to each other in order of {self.noun}")

    @property
    def at_end(self) -> Predicate:
        return Predicate(self.style.get("ends", f"have either the lowest or the highest {self.noun}"))


def style_of(category: Category, is_first: bool) -> dict[str, str]:
    """The phrase book's entry for the category; empty if there is none, or its values run against its items."""
    scale, words = scale_of(category.items), words_of(category.name)
    values = category.scale or ()
    if scale and sorted(values) != [value for _, value in sorted(zip(scale.values, values, strict=True))]:
        return {}
    entries: list[dict[str, Any]] = phrase_book()["scales"]
    for entry in entries:
        fits = "measures" not in entry or (scale and scale.measure.name in entry["measures"].split())
        fits = fits and ("units" not in entry or (scale and singular(scale.unit) in entry["units"].split()))
        if fits and ("names" not in entry or is_named(entry, words[-2:])):
            return entry if scale or entry["id"] in ("row", "floor", "size") else {}
    numbers_a_row = is_first and category.items == tuple(str(k + 1) for k in range(len(values))) and not category.values
    return next(entry for entry in entries if entry["id"] == "row") if numbers_a_row else {}


def ruler_of(category: Category, style: dict[str, str], has_people: bool) -> Ruler:
    values, scale, noun = category.scale or (), scale_of(category.items), noun_of(category)
    noun = style["noun"].format(measure=scale.measure.name.lower()) if scale and "noun" in style else noun
    if not (style or category.values or noun.endswith("number")) and all(map(str.isdecimal, category.items)):
        noun += " number"
    style = {key: _filled(phrase, noun, scale, has_people) for key, phrase in style.items()}
    if "loose" in style and (step := _step(values)):
        return Ruler(style, noun, values, 1 / step, unit=style.get("unit", noun))
    if scale and (factor := _factor(values, scale)) and scale.measure != Measure.RANK and "loose" not in style:
        prefix = scale.prefix if set(scale.prefix) & set(CURRENCIES) else ""
        unit = _UNITS.get(scale.measure) or scale.unit.removesuffix(" old") or style.get("unit", "")
        return Ruler(style, noun, values, factor, prefix, unit, "." in category.items[0])
    if style and not category.values:
        return Ruler(style, noun, values, unit=style.get("step", "step"))
    return Ruler({}, noun, values, ranks=bool(scale and scale.measure is Measure.RANK))


def _step(values: tuple[Fraction, ...]) -> Fraction | None:
    steps = {high - low for low, high in pairwise(sorted(values))}
    return steps.pop() if len(steps) == 1 else None


def _factor(values: tuple[Fraction, ...], scale: Scale) -> Fraction | None:
    """How many of the items' own units one unit of value is, if that is the same throughout."""
    ratios = {(b - a) / (y - x) for (x, a), (y, b) in pairwise(zip(values, scale.values, strict=True))}
    return ratios.pop() if len(ratios) == 1 and min(ratios) > 0 else None


def _filled(phrase: str, noun: str, scale: Scale | None, has_people: bool) -> str:
    at = _PREPOSITIONS.get(scale.measure, "in") if scale else "in"
    if not has_people:
        phrase = phrase.replace("pay", "cost").replace(" who ", " that ")
    return phrase.replace("{one}", "person" if has_people else "one").replace("{at}", at).replace("{name}", noun)


def scale_voice(category: Category, ruler: Ruler, has_people: bool) -> Voice:
    noun, style, labels = ruler.noun, ruler.style, category.items
    scale = scale_of(labels)
    one = "person" if has_people else "one"
    if scale and scale.measure == Measure.RANK:
        labels = tuple(map(lowered, labels))
    if "thing" in style:
        has_unit = style["id"] == "age" and scale and scale.unit
        thing, who = ("{}", f"the {one} who is {{}}") if has_unit else (style["thing"], style["who"])
        return Voice(labels, style["verb"], thing, who, SCALE, ask=style.get("ask", ""))
    if any(noun in label.lower() for label in labels):
        labels, thing = tuple(map(lowered, labels)), "{}" if scale and scale.prefix else "the {}"
    elif all(label.isdecimal() or len(label) == 1 for label in labels):
        thing = f"{noun} {{}}"
    else:
        thing = f"the {{}} {noun}"
    verb = style.get("verb", "have")
    who = f"the {one} {verb.removeprefix('be ').replace('have', 'with')} {thing}"
    return Voice(labels, verb, thing, who, SCALE, thing if ruler.is_row else "")
