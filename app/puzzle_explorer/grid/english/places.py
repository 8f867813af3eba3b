"""The meanings of cues that put one row in a place: at an end, in the middle, the oldest."""

from collections.abc import Sequence
from dataclasses import replace

from puzzle_explorer.grid.english import rules
from puzzle_explorer.grid.english.axes import ALONG_THE_ROW, IN_SEQUENCE, Axis
from puzzle_explorer.grid.english.figures import axis_picks, nth_options
from puzzle_explorer.grid.english.rules import Item
from puzzle_explorer.grid.english.setting import Setting
from puzzle_explorer.grid.english.symbols import FAR_FETCHED, Kind, Option, Pick, Symbol
from puzzle_explorer.grid.english.tokens import stems_of
from puzzle_explorer.grid.english.vocabulary import (
    SUPERLATIVES,
    Comparison,
)

_UPWARDS = Comparison(True, ("floor", "row", "rank", "score"), frozenset(["rank"]))


def trait_options(setting: Setting) -> list[Option]:
    name = setting.cue.name

    def symbol(axis: Axis) -> Symbol:
        if name in ("odd", "even"):
            return Symbol(Kind.TRAIT, trait=lambda item: rules.call(name, axis.value(item)))
        if name == "inner":
            return Symbol(Kind.TRAIT, trait=lambda item: rules.negated(rules.call("at_end", item, axis.on)))
        return Symbol(Kind.TRAIT, trait=lambda item: rules.call("at_end", item, axis.on))

    if name == "extremes":
        heads = setting.cue.words("heads").replace("the ", "").split(" or ")
        comparison = min((SUPERLATIVES[head] for head in heads), key=lambda each: len(each.topics))
        named = replace(setting.evidence(comparison), compared=frozenset())
    else:
        named = replace(setting.evidence(ALONG_THE_ROW), named=stems_of(setting.tokens[setting.cue.start :][:7]))
    either_end = Pick("end", setting.phrase, "either end")
    options = [
        Option(symbol(axis), cost, (pick, either_end))
        for cost, axis, pick in axis_picks(named, setting.phrase, setting.lexicon)
    ]
    if name == "the_end":
        last = nth_options(named, 1, setting.phrase, setting.lexicon)[:1]
        options += [
            option._replace(cost=0.5, picks=(either_end._replace(meaning="the last place"),)) for option in last
        ]
    return options


def place_options(setting: Setting) -> list[Option]:
    """A phrase that names one item by its place: the oldest, the middle, the second from the right."""
    cue, size = setting.cue, setting.lexicon.size
    counted = [token.number or 2 for token in cue.parts.get("nth", ())] or [2 if "second" in cue.parts else 1]
    if cue.name == "from_low" and setting.tokens[cue.start].ordinal:
        counted = [setting.tokens[cue.start].number or 1]
    nth = -int(counted[0]) if cue.name in ("from_low", "from_bottom") else int(counted[0])
    sided = any(word in setting.phrase for word in ("left", "right"))
    comparison = ALONG_THE_ROW if sided else IN_SEQUENCE
    if cue.name == "superlative":
        comparison = SUPERLATIVES[cue.words("head")]
    elif cue.name in ("from_top", "from_bottom"):
        comparison = _UPWARDS
    elif cue.name == "middle":
        comparison, nth = ALONG_THE_ROW, (size + 1) // 2
    evidence = replace(setting.evidence(comparison), compared=frozenset())
    if cue.name == "middle" and size % 2 == 0:
        return [_inner(axis, cost, pick) for cost, axis, pick in axis_picks(evidence, "middle", setting.lexicon)]
    return nth_options(evidence, nth, setting.phrase, setting.lexicon)


def winner_options(setting: Setting) -> list[Option]:
    """First or second place where the puzzle ranks its rows. Elsewhere a winner is just one who won something."""
    ranked = [axis for axis in setting.lexicon.axes if "rank" in axis.topics and len(axis.items) > 1]
    scored = [axis.items[::-1] for axis in setting.lexicon.axes if "score" in axis.topics and len(axis.items) > 1]
    places = [items["second" in setting.cue.parts] for items in [*(axis.items for axis in ranked), *scored][:1]]
    if places and not ranked:  # In golf the lowest score wins, and a "winner" of medals need not be the first.
        doubt = f"“{setting.phrase}” is taken to mean {setting.lexicon.describe(places[0])}."
        return [Option(None), Option(Symbol(Kind.ITEM, places[0]), FAR_FETCHED - 1, doubt=doubt)]
    return [*(Option(Symbol(Kind.ITEM, item)) for item in places), Option(None, FAR_FETCHED - 1)]


def half_day_options(setting: Setting) -> list[Option]:
    """Morning or afternoon, where the puzzle has times in both. Elsewhere it says nothing."""
    for axis in setting.lexicon.axes:
        morning = sum(value < 12 * 60 for value in axis.values)
        if axis.is_clock and 0 < morning < len(axis.values):
            half = axis.items[:morning] if setting.cue.words("half") == "morning" else axis.items[morning:]
            return [Option(_one_among(half)), Option(None, FAR_FETCHED - 1)]
    return [Option(None)]


def among_options(setting: Setting) -> list[Option]:
    """Such as "one of the first two", "the middle three" and "the two youngest"."""
    end, count = setting.cue.words("end"), int(setting.cue.parts["count"][0].number or 0)
    comparison = SUPERLATIVES.get(end) or (_UPWARDS if end in ("top", "bottom") else IN_SEQUENCE)
    spare = setting.lexicon.size - count
    fits = count > 1 and spare > 0 and not (end == "middle" and spare % 2)
    options = []
    for cost, axis, pick in setting.on_axes(comparison) if fits else ():
        from_top = axis.rises_with(comparison) == (end in ("last", "top", "rightmost") or end in SUPERLATIVES)
        start = spare // 2 if end == "middle" else spare * from_top
        options.append(Option(_one_among(axis.items[start : start + count]), cost, (pick,)))
    return options


def _one_among(items: Sequence[Item]) -> Symbol:
    return Symbol(Kind.TRAIT, trait=lambda item: rules.either(item, items))


def _inner(axis: Axis, cost: float, pick: Pick) -> Option:
    """An even row has two middles."""
    half = len(axis.items) // 2
    return Option(_one_among(axis.items[half - 1 : half + 1]), cost, (pick,))
