"""The meanings of cues that put one row in a place: at an end, in the middle, the oldest."""

from dataclasses import replace

from puzzle_explorer.grid.reading.english import rules
from puzzle_explorer.grid.reading.english.axes import ALONG_THE_ROW, IN_SEQUENCE, UPWARDS, Axis
from puzzle_explorer.grid.reading.english.figures import axis_picks, nth_options
from puzzle_explorer.grid.reading.english.setting import Setting
from puzzle_explorer.grid.reading.english.stretches import one_among
from puzzle_explorer.grid.reading.english.symbols import FAR_FETCHED, Kind, Option, Pick, Symbol
from puzzle_explorer.grid.reading.english.tokens import stems_of
from puzzle_explorer.grid.reading.english.vocabulary import (
    SUPERLATIVES,
    Comparison,
)

_NUMBERED = Comparison(True, ("rank", "row", "floor"))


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
        comparison = _NUMBERED if name in ("odd", "even") else ALONG_THE_ROW
        named = replace(setting.evidence(comparison), named=stems_of(setting.tokens[setting.cue.start :][:7]))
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
        comparison = UPWARDS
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


def _inner(axis: Axis, cost: float, pick: Pick) -> Option:
    """An even row has two middles."""
    half = len(axis.items) // 2
    return Option(one_among(axis.items[half - 1 : half + 1]), cost, (pick,))
