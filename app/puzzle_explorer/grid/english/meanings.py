"""Gives each cue its possible meanings in the puzzle at hand."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from puzzle_explorer.grid.english.axes import ALONG_THE_ROW, IN_SEQUENCE, Amount, Evidence, Relation
from puzzle_explorer.grid.english.figures import axis_picks, nth_options
from puzzle_explorer.grid.english.places import (
    among_options,
    half_day_options,
    place_options,
    trait_options,
    winner_options,
)
from puzzle_explorer.grid.english.setting import DIRECTED, Setting, amount_in
from puzzle_explorer.grid.english.symbols import FAR_FETCHED, Kind, Option, Pick, Symbol
from puzzle_explorer.grid.english.tokens import Token, stems_of, written
from puzzle_explorer.grid.english.vocabulary import (
    COMPARATIVES,
    PLACES,
    PRONOUNS,
    RELATIVES,
    TOPICS,
    UNITS,
    Comparison,
)

_IRREGULAR = {"much": "more", "many": "more", "well": "better", "good": "better", "bad": "worse", "far": "farther"}
_FACTORS = {"twice": Fraction(2), "double": Fraction(2), "thrice": Fraction(3), "half": Fraction(1, 2)}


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
            return _either_way(setting)
        case "tally":
            return _tally(setting)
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
            return _comparative(setting)
        case "side" | "bare_side" | "own_side" | "side_neighbour":
            return _side(setting)
        case "next_to" | "flanking" | "gap" | "distance" | "multiple" | "difference":
            return _undirected(setting)
        case "between" | "in_order" | "opposite_ends":
            return _along(setting, Kind[name.upper()])
        case "at_end" | "extremes" | "inner" | "odd" | "even" | "the_end":
            return trait_options(setting)
        case "half_day":
            return half_day_options(setting)
        case "winner":
            return winner_options(setting)
        case "among":
            return among_options(setting)
        case "superlative" | "from_low" | "from_high" | "from_top" | "from_bottom" | "middle":
            return place_options(setting)
    return [Option(Symbol(Kind[name.upper()]))]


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


def _relation(relation: Relation, cost: float, picks: Sequence[Pick], owned: bool = False) -> Option:
    impossible = relation.amount and not relation.axis.allows(relation.amount)
    doubt = f"No two items of {relation.axis.name} differ by that amount." if impossible else ""
    return Option(Symbol(Kind.RELATION, relation=relation, owned=owned), cost, tuple(picks), doubt)


def _comparative(setting: Setting) -> list[Option]:
    head, reach = setting.cue.words("head") or _comparative_of(setting.cue.words("adjective")), setting.reach
    if "adjective" in setting.cue.parts and not any(token.key == "not" for token in setting.tokens):
        return []
    known = COMPARATIVES.get(head) or COMPARATIVES.get(f"{head} than")
    comparison = known or Comparison(True)
    amount = reach.amount
    if amount:
        units = {token.stem for token in setting.cue.parts.get("words", ()) if token.stem in UNITS}
        amount = replace(amount, words=amount.words or frozenset(units))
    options, evidence = [], setting.evidence(comparison, amount)
    for cost, axis, pick in axis_picks(evidence, setting.phrase, setting.lexicon):
        numbered = "number" in evidence.named or ("row" in axis.topics and "number" in evidence.nearby)
        sense = 1 if (comparison.greater if numbered else axis.rises_with(comparison)) else -1
        # How likely the other direction is: "higher" on places, or any word that the vocabulary lacks.
        unsure = axis.topics & {"rank", "depth"} & (comparison.reversed_on | ({"rank"} - set(comparison.topics)))
        reversal = 0.1 if not known else 2.5 if unsure and not numbered else None
        for way, extra in [(sense, 0.0)] + ([(-sense, reversal)] if reversal else []):
            direction = Pick(f"{head}/{axis.name}", setting.phrase, f"a {'greater' if way > 0 else 'smaller'} value")
            adjacent = reach.direct or (not reach.loose and head.startswith(("follow", "preced")) and not amount)
            if known:  # A word and its opposite turn round together.
                usual = "what it usually means" if way == sense else "the reverse of the usual"
                direction = Pick(f"{comparison.topics}/{axis.name}", setting.phrase, usual)
            inclusive = setting.cue.name == "or_beyond"
            relation = Relation(axis, way, amount, adjacent, inclusive=inclusive)
            option = _relation(relation, cost + extra, [pick, direction], owned=inclusive)
            if not evidence.suits(axis):
                option = option._replace(
                    doubt=f"“{setting.phrase}” is taken to compare {axis.name}, for want of better."
                )
            options.append(option)
        if not (amount or reach.direct or reach.loose) and axis.topics & {"row", "floor"} and _is_spatial(head):
            options.append(_relation(Relation(axis, sense, None, True), cost + 1.5, [pick, _directly(setting.phrase)]))
    return options


def _comparative_of(adjective: str) -> str:
    """No two rows are equal, so "not as old as" is "not older than"."""
    forms = (
        f"{adjective}er",
        f"{adjective}r",
        f"{adjective}{adjective[-1]}er",
        f"{adjective[:-1]}ier",
        f"more {adjective}",
    )
    return next((form for form in forms if f"{form} than" in COMPARATIVES), _IRREGULAR.get(adjective, ""))


def _is_spatial(head: str) -> bool:
    return head in ("above", "below", "beneath", "underneath", "behind", "in front of")


def _directly(phrase: str) -> Pick:
    return Pick("reach", phrase, "directly")


def _side(setting: Setting) -> list[Option]:
    """A bare "left of" is "somewhere to the left" to some setters and "directly left" to others."""
    cue, reach = setting.cue, replace(setting.reach, amount=_in_steps(setting.reach.amount))
    rightwards = cue.words("side") in ("right", "east")
    sense = 1 if rightwards != (cue.name == "own_side") else -1
    options = []
    for cost, axis, pick in setting.on_axes(ALONG_THE_ROW, reach.amount):
        relation = Relation(axis, sense, reach.amount, reach.direct)
        if reach.amount or reach.direct or reach.loose:
            options.append(_relation(relation, cost, [pick], setting.owned))
            continue
        somewhere = Pick("reach", setting.phrase, "somewhere to that side")
        options.append(_relation(relation, cost, [pick, somewhere], setting.owned))
        directly = replace(relation, adjacent=True)
        options.append(_relation(directly, cost + 0.5, [pick, _directly(setting.phrase)], setting.owned))
    if cue.name == "bare_side":
        ends = nth_options(setting.evidence(ALONG_THE_ROW), sense, setting.phrase, setting.lexicon)
        options = [*ends, *(option._replace(cost=option.cost + 1) for option in options)]
    return options


def _in_steps(amount: Amount | None) -> Amount | None:
    """Along a row, "2 houses" is two steps, even if the houses are numbered in twos. Floors go by their numbers."""
    counts_places = amount and amount.words & PLACES - TOPICS["floor"]
    return replace(amount, words=frozenset(["step"])) if amount and counts_places else amount


def _undirected(setting: Setting) -> list[Option]:
    cue = setting.cue
    amount = amount_in(cue, setting.tokens) if "amount" in cue.parts else setting.reach.amount
    if cue.name == "difference" and not amount:
        return []
    counts_units = amount is not None and any(word in UNITS for word in amount.words)
    if amount and cue.name == "gap" and not counts_units:
        amount = amount.across()
    unit = amount.words if amount else frozenset()
    amount = amount if counts_units else _in_steps(amount)
    factor = next((word.number or _FACTORS.get(word.key) for word in cue.parts.get("factor", ())), None)
    comparison = (
        Comparison(True)
        if counts_units or factor or "differ" in setting.phrase or cue.name == "difference"
        else ALONG_THE_ROW
    )
    evidence = setting.evidence(comparison, amount)
    evidence = replace(evidence, named=evidence.named | unit)
    return [
        _relation(Relation(axis, 0, amount, factor=factor), cost, [pick], setting.owned)
        for cost, axis, pick in axis_picks(evidence, setting.phrase, setting.lexicon)
    ]


def _next_cue(setting: Setting) -> str:
    """The name of the cue that follows, unless an item comes first."""
    following = next((cue for cue in setting.cues if cue.start >= setting.cue.end), None)
    return following.name if following and not (setting.right and setting.right.start < following.start) else ""


def _either_way(setting: Setting) -> list[Option]:
    """Such as "directly before or after" and "2 years older or younger than"."""
    head, reach = setting.cue.words("head"), setting.reach
    comparison = (
        COMPARATIVES.get(head) or COMPARATIVES.get(f"{head} than") or COMPARATIVES.get(f"{head} of") or ALONG_THE_ROW
    )
    return [
        _relation(Relation(axis, 0, reach.amount), cost, [pick])
        for cost, axis, pick in setting.on_axes(comparison, reach.amount)
        if reach.amount or reach.direct
    ]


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
    direct = setting.reach.direct or "flanked" in setting.phrase
    for cost, axis, pick in setting.on_axes(replace(IN_SEQUENCE, topics=("row", *IN_SEQUENCE.topics))):
        symbol = Symbol(kind, relation=Relation(axis, -1, adjacent=direct))
        options.append(Option(symbol, cost, (pick, Pick("between", setting.phrase, "somewhere between"))))
        if kind is Kind.BETWEEN and not (direct or setting.reach.loose):
            touching = replace(symbol, relation=Relation(axis, -1, adjacent=True))
            options.append(Option(touching, cost + 1.5, (pick, Pick("between", setting.phrase, "directly between"))))
    return options or ([Option(Symbol(kind))] if kind is not Kind.OPPOSITE_ENDS else [])
