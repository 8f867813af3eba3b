"""The meanings of cues that put a row somewhere in a stretch of an order: the first three, the morning, the 30s."""

from collections.abc import Sequence
from fractions import Fraction

from puzzle_explorer.grid.reading.english import rules
from puzzle_explorer.grid.reading.english.axes import IN_SEQUENCE, UPWARDS, Axis, Evidence
from puzzle_explorer.grid.reading.english.figures import axis_picks
from puzzle_explorer.grid.reading.english.rules import Item
from puzzle_explorer.grid.reading.english.setting import Setting
from puzzle_explorer.grid.reading.english.symbols import FAR_FETCHED, Kind, Option, Symbol
from puzzle_explorer.grid.reading.english.tokens import stems_of
from puzzle_explorer.grid.reading.english.vocabulary import SUPERLATIVES, Comparison
from puzzle_explorer.grid.values import CARDINALS, Measure

_HIGH_ENDS = ("last", "top", "upper", "right", "rightmost", "second", "latter")
_HOURS = {"morning": (0, 12), "afternoon": (12, 18), "evening": (17, 24)}


def one_among(items: Sequence[Item]) -> Symbol:
    return Symbol(Kind.TRAIT, trait=lambda item: rules.either(item, items) if items[1:] else rules.same(item, *items))


def period_options(setting: Setting) -> list[Option]:
    """The morning or the weekend, where only some of the puzzle's times fall in it. Elsewhere it says nothing."""
    period = setting.cue.words("period")
    for axis in setting.lexicon.axes:
        items = [item for item, value in zip(axis.items, axis.values, strict=True) if _falls_in(period, axis, value)]
        if 0 < len(items) < len(axis.items):
            return [Option(one_among(items)), Option(None, FAR_FETCHED - 1)]
    return [Option(None)]


def _falls_in(period: str, axis: Axis, value: Fraction) -> bool:
    if period in _HOURS:
        start, end = _HOURS[period]
        return axis.is_clock and start <= value / 60 < end
    return axis.measure is Measure.WEEKDAY and ((value - 1) % 7 >= 5) == (period == "weekend")


def among_options(setting: Setting) -> list[Option]:
    """Such as "one of the first two", "the middle three", "the two youngest" and "the top half"."""
    end, size = setting.cue.words("end"), setting.lexicon.size
    count = int(setting.cue.parts["count"][0].number or 0) if "count" in setting.cue.parts else size // 2
    comparison = SUPERLATIVES.get(end) or (UPWARDS if end in ("top", "bottom", "upper", "lower") else IN_SEQUENCE)
    spare = size - count
    fits = count > 1 and spare > 0 and not (end == "middle" and spare % 2)
    options = []
    for cost, axis, pick in setting.on_axes(comparison) if fits else ():
        from_top = axis.rises_with(comparison) == (end in _HIGH_ENDS or end in SUPERLATIVES)
        start = spare // 2 if end == "middle" else spare * from_top
        uneven = "count" not in setting.cue.parts and size % 2
        doubt = f"“{setting.phrase}” is taken to leave out the middle." if uneven else ""
        options.append(Option(one_among(axis.items[start : start + count]), cost, (pick,), doubt))
    return options


def half_year_options(setting: Setting) -> list[Option]:
    early = setting.cue.words("end") == "first"
    monthly = (axis for axis in setting.lexicon.axes if axis.measure is Measure.MONTH)
    halves = ([i for i, v in zip(a.items, a.values, strict=True) if ((v - 1) % 12 < 6) == early] for a in monthly)
    return [Option(one_among(items)) for items in halves if items][:1]


def range_options(setting: Setting) -> list[Option]:
    """Such as "between $10 and $20", "in her thirties" and "in the 1990s"."""
    tokens = setting.tokens[setting.cue.start : setting.cue.end]
    named = stems_of([token for token in tokens if token.number is None])
    ends = [token.number for token in tokens if token.number is not None]
    if decade := setting.cue.words("decade"):
        ends = [Fraction(CARDINALS[decade.removesuffix("ies") + "y"])]
    topics = ("age", "calendar") if len(ends) == 1 else ("when",) if any(token.time for token in tokens) else ()
    ends = ends if ends[1:] else [ends[0], ends[0] + 9]
    evidence = Evidence(Comparison(True, topics), named=named, nearby=stems_of(setting.lead))
    options = []
    for cost, axis, pick in axis_picks(evidence, setting.phrase, setting.lexicon):
        low, high = sorted(map(axis.value_meant, ends))
        if items := [item for item, value in zip(axis.items, axis.values, strict=True) if low <= value <= high]:
            on_edge = setting.cue.name == "range" and {low, high} & set(axis.values)
            doubt = "The range is taken to include its ends." if on_edge else ""
            options.append(Option(one_among(items), cost, (pick,), doubt))
    return options
