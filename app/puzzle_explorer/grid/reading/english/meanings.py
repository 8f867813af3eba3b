"""Gives each cue its possible meanings in the puzzle at hand."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from puzzle_explorer.grid.reading.english.axes import IN_SEQUENCE, Amount, Evidence, Relation
from puzzle_explorer.grid.reading.english.figures import axis_picks
from puzzle_explorer.grid.reading.english.places import place_options, trait_options, winner_options
from puzzle_explorer.grid.reading.english.relations import (
    comparative_options,
    either_way_options,
    side_options,
    undirected_options,
)
from puzzle_explorer.grid.reading.english.setting import DIRECTED, Setting, amount_in
from puzzle_explorer.grid.reading.english.stretches import (
    among_options,
    half_year_options,
    period_options,
    range_options,
)
from puzzle_explorer.grid.reading.english.symbols import FAR_FETCHED, Kind, Option, Pick, Symbol
from puzzle_explorer.grid.reading.english.tokens import Token, stems_of, written
from puzzle_explorer.grid.reading.english.vocabulary import (
    PLACES,
    PRONOUNS,
    RELATIVES,
    Comparison,
)


def options_of(setting: Setting) -> list[Option]:
    """The ways to take a cue. There are none if it needs an order and the puzzle has none."""
    name = setting.cue.name
    match name:
        case "idle" | "margin" | "loosely":
            return [Option(None)]
        case "remotely" | "spaced":
            return [Option(None)] if any(cue.name in DIRECTED for cue in setting.cues) else []
        case "sequence":
            return [*_along(setting, Kind.IN_ORDER), Option(None, FAR_FETCHED - 1)]
        case "two_of" if setting.tokens[setting.cue.end - 2].number != 2:
            return []
        case "one_of":
            return [Option(Symbol(Kind.ONE_OF)), Option(None, FAR_FETCHED - 1)]
        case "either" if _next_cue(setting) == "either_way":
            return [Option(None)]
        case "either_way":
            return either_way_options(setting)
        case "tally":
            return _tally(setting)
        case "headcount":
            return [Option(Symbol(Kind.HEADCOUNT, amount=amount_in(setting.cue, setting.tokens)))]
        case "respectively":
            return [Option(Symbol(Kind.IN_ORDER))]
        case "and":
            return [Option(Symbol(Kind.AND, strict=setting.phrase != "but"))]
        case "same":
            return _same(setting)
        case "total":
            return _total(setting)
        case "unknown":
            return [Option(None, doubt=f"The rule does not account for “{setting.phrase}”.")]
        case "or" | "nor":
            return _joint(setting)
        case "not" | "dislikes" if denied := _denied_aside(setting):
            return [Option(None, doubt=f"The rule does not account for “{written(denied)}”.")]
        case "dislikes":
            return _dislikes(setting)
        case "comparative" | "or_beyond":
            return comparative_options(setting)
        case "side" | "bare_side" | "own_side" | "side_neighbour":
            return side_options(setting)
        case "next_to" | "flanking" | "gap" | "distance" | "multiple" | "difference":
            return undirected_options(setting)
        case "between" | "in_order" | "opposite_ends":
            return _along(setting, Kind[name.upper()])
        case "at_end" | "extremes" | "inner" | "odd" | "even" | "the_end":
            return trait_options(setting)
        case "period":
            return period_options(setting)
        case "half_year":
            return half_year_options(setting)
        case "range" | "decade":
            return range_options(setting)
        case "winner":
            return winner_options(setting)
        case "among":
            return among_options(setting)
        case "superlative" | "from_low" | "from_high" | "from_top" | "from_bottom" | "middle":
            return place_options(setting)
    return [Option(Symbol(Kind[name.upper()]))]


def _same(setting: Setting) -> list[Option]:
    """Two rows may be of "the same height" where the puzzle lists no heights."""
    shared = [token for token in setting.cue.parts.get("shared", ()) if token.is_content and token.stem not in PLACES]
    unlisted = any(not setting.lexicon.is_label(token) for token in shared)
    doubt = f"“{setting.phrase}” is taken to mean the same row." if unlisted else ""
    return [Option(Symbol(Kind.SAME), doubt=doubt)]


def _joint(setting: Setting) -> list[Option]:
    """By custom "or" means one but not both, and "neither A nor B" that A is not B. Not every setter keeps to it."""
    kind, word = Kind[setting.cue.name.upper()], setting.cue.name
    strict, lax = ("one but not both", "one or both") if kind is Kind.OR else ("two different rows", "perhaps one row")
    return [
        Option(Symbol(kind), 0, (Pick(word, word, strict),)),
        Option(Symbol(kind, strict=False), 2, (Pick(word, word, lax),)),
    ]


def _denied_aside(setting: Setting) -> Sequence[Token]:
    """The words of a negation that is over before any item comes: "Ann, who does *not like mornings*, has the cat"."""
    cue, tokens = setting.cue, setting.tokens
    following = next((each for each in setting.cues if each.start >= cue.end), None)
    end = min(following.start if following else len(tokens), setting.right.start if setting.right else len(tokens))
    in_relative = any(token.key in RELATIVES for token in tokens[max(0, cue.start - 2) : cue.start])
    for at in range(cue.end + 1, min(end + 1, len(tokens))):
        joint = following and following.start == end and following.name in ("stop", "and")
        trails_off = at == len(tokens) - 1 == end - 1 and not any(each.key in PRONOUNS for each in tokens[cue.end :])
        ends_clause = (at == end and joint) or (trails_off and tokens[cue.end].is_content)
        main_verb = in_relative and at < end and tokens[at].is_verb and tokens[at - 1].is_content
        if ends_clause or main_verb or (tokens[at].text in ",)" and tokens[at - 1].is_content):
            return tokens[cue.start - (len(tokens[cue.start].text) < 4 and cue.start > 0) : at]
    return []


def _dislikes(setting: Setting) -> list[Option]:
    """A negation, unless the puzzle lists what each person dislikes."""
    word = setting.tokens[setting.cue.start]
    if any(word.stem in label for label in setting.lexicon.labels):
        return [Option(None)]
    return [
        Option(Symbol(Kind.NOT), 0, (Pick(word.stem, word.key, "does not go with"),)),
        Option(None, 3, (Pick(word.stem, word.key, "goes with"),)),
    ]


def _next_cue(setting: Setting) -> str:
    """The name of the cue that follows, unless an item comes first."""
    following = next((cue for cue in setting.cues if cue.start >= setting.cue.end), None)
    return following.name if following and not (setting.right and setting.right.start < following.start) else ""


def _tally(setting: Setting) -> list[Option]:
    """Such as "exactly one of these is true"."""
    if "amount" not in setting.cue.parts:
        none = setting.phrase.startswith(("none", "neither"))
        return [Option(Symbol(Kind.TALLY, amount=Amount(Fraction(0)) if none else None))]
    return [Option(Symbol(Kind.TALLY, amount=amount_in(setting.cue, setting.tokens)))]


def _total(setting: Setting) -> list[Option]:
    """The sum of some rows' values. An axis is likelier if its values can make that sum."""
    amount = amount_in(setting.cue, setting.tokens) if "amount" in setting.cue.parts else setting.reach.amount
    if not amount:
        return []
    evidence = Evidence(Comparison(True), named=stems_of(setting.tokens))
    return [
        Option(Symbol(Kind.TOTAL, relation=Relation(axis, amount=amount)), cost, (pick,))
        for cost, axis, pick in axis_picks(evidence, setting.phrase, setting.lexicon)
        if axis.values[0] < axis.size_of(amount) <= sum(axis.values)
    ]


def _along(setting: Setting, kind: Kind) -> list[Option]:
    """Cues about three rows, or about both ends. A bare "between" may mean that they touch."""
    options = []
    direct = setting.reach.direct or setting.phrase.startswith(("flanked", "sandwiched", "squeezed", "wedged"))
    for cost, axis, pick in setting.on_axes(replace(IN_SEQUENCE, topics=("row", *IN_SEQUENCE.topics))):
        symbol = Symbol(kind, relation=Relation(axis, -1, adjacent=direct))
        options.append(Option(symbol, cost, (pick, Pick("between", setting.phrase, "somewhere between"))))
        if kind is Kind.BETWEEN and not (direct or setting.reach.loose):
            touching = replace(symbol, relation=Relation(axis, -1, adjacent=True))
            options.append(Option(touching, cost + 1.5, (pick, Pick("between", setting.phrase, "directly between"))))
    return options or ([Option(Symbol(kind))] if kind is not Kind.OPPOSITE_ENDS else [])
