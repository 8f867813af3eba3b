"""The meanings of cues that relate two rows along an order: older than, left of, next to, twice as much as."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from puzzle_explorer.grid.reading.english.axes import ALONG_THE_ROW, Amount, Axis, Relation
from puzzle_explorer.grid.reading.english.cues import Cue
from puzzle_explorer.grid.reading.english.figures import axis_picks, nth_options
from puzzle_explorer.grid.reading.english.setting import Setting, amount_in
from puzzle_explorer.grid.reading.english.symbols import Kind, Option, Pick, Symbol
from puzzle_explorer.grid.reading.english.tokens import stems_of
from puzzle_explorer.grid.reading.english.vocabulary import (
    COMPARATIVES,
    PLACES,
    TOPICS,
    UNITS,
    Comparison,
    stems,
)

_IRREGULAR = {"much": "more", "many": "more", "well": "better", "good": "better", "bad": "worse", "far": "farther"}
_VERTICAL = {"up from": "above", "down from": "below", "upstairs from": "upstairs", "downstairs from": "downstairs"}
_SPATIAL = ("above", "below", "beneath", "underneath", "behind", "in front of", "upstairs", "downstairs")
_POSTURES = stems("sit sat stand stood live")
_FACTORS = {"twice": Fraction(2), "double": Fraction(2), "thrice": Fraction(3), "half": Fraction(1, 2)}


def _relation(relation: Relation, cost: float, picks: Sequence[Pick], owned: bool = False) -> Option:
    impossible = relation.amount and not relation.axis.allows(relation.amount)
    doubt = f"No two items of {relation.axis.name} differ by that amount." if impossible else ""
    return Option(Symbol(Kind.RELATION, relation=relation, owned=owned), cost, tuple(picks), doubt)


def _forced(option: Option, setting: Setting, axis: Axis) -> Option:
    return option._replace(doubt=f"“{setting.phrase}” is taken to compare {axis.name}, for want of better.")


def comparative_options(setting: Setting) -> list[Option]:
    cue, reach, head, amount = setting.cue, setting.reach, _head(setting.cue), _amount(setting)
    if "adjective" in cue.parts and not any(token.key == "not" for token in setting.tokens):
        return []
    known = COMPARATIVES.get(head) or COMPARATIVES.get(f"{head} than")
    comparison = known or Comparison(True)
    passive = head.endswith("ed") and any(token.key == "by" for token in setting.following[:2])
    if passive:  # "was outscored by", "followed directly by"
        comparison = replace(comparison, greater=not comparison.greater)
    in_turn = head.startswith(("follow", "preced")) and not (reach.loose or amount)
    adjacent = reach.direct or in_turn or "owned" in cue.parts
    owned = cue.name == "or_beyond" or "owned" in cue.parts
    inclusive = cue.name == "or_beyond" or bool({"adjective", "equal"} & cue.parts.keys())
    options, evidence = [], setting.evidence(comparison, amount)
    for cost, axis, pick in axis_picks(evidence, setting.phrase, setting.lexicon):
        numbered = "number" in evidence.named or ("row" in axis.topics and "number" in evidence.nearby)
        sense = 1 if (comparison.greater if numbered else axis.rises_with(comparison)) else -1
        # How likely the other direction is: "higher" on places, or any word that the vocabulary lacks.
        unsure = axis.topics & {"rank", "depth"} & (comparison.reversed_on | ({"rank"} - set(comparison.topics)))
        reversal = 0.1 if not known else 2.5 if unsure and not numbered else None
        for way, extra in [(sense, 0.0)] + ([(-sense, reversal)] if reversal else []):
            direction = Pick(f"{head}/{axis.name}", setting.phrase, f"a {'greater' if way > 0 else 'smaller'} value")
            if known:  # A word and its opposite turn round together.
                usual = "what it usually means" if way == sense else "the reverse of the usual"
                direction = Pick(f"{comparison.topics}/{axis.name}", setting.phrase, usual)
            relation = Relation(axis, way, amount, adjacent, inclusive=inclusive)
            option = _relation(relation, cost + extra, [pick, direction], owned)
            options.append(option if evidence.suits(axis) else _forced(option, setting, axis))
        if not (amount or adjacent or reach.loose) and axis.topics & {"row", "floor"} and head in _SPATIAL:
            options.append(_relation(Relation(axis, sense, None, True), cost + 1.5, [pick, _directly(setting.phrase)]))
    return options


def _head(cue: Cue) -> str:
    """The comparing word, as the vocabulary has it."""
    head = "follows" if "next" in cue.parts else cue.words("head") or _comparative_of(cue.words("adjective"))
    return _VERTICAL.get(head, head)


def _amount(setting: Setting) -> Amount | None:
    """The amount before a comparison, with any unit inside it: "2 more days than". "The next day" is one day."""
    amount, units = setting.reach.amount, frozenset(stems_of(setting.cue.parts.get("words", ())) & UNITS.keys())
    if "next" in setting.cue.parts and units:
        return Amount(Fraction(1), units)
    return replace(amount, words=amount.words or units) if amount else None


def _comparative_of(adjective: str) -> str:
    """The word for more of it. "As old as" is read as "older than, or the same", so that its denial is "younger"."""
    forms = (
        f"{adjective}er",
        f"{adjective}r",
        f"{adjective}{adjective[-1]}er",
        f"{adjective[:-1]}ier",
        f"more {adjective}",
    )
    return next((form for form in forms if f"{form} than" in COMPARATIVES), _IRREGULAR.get(adjective, ""))


def _directly(phrase: str) -> Pick:
    return Pick("reach", phrase, "directly")


def side_options(setting: Setting) -> list[Option]:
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


def undirected_options(setting: Setting) -> list[Option]:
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
    bodily = cue.name == "next_to" and any(token.stem in _POSTURES for token in setting.lead)
    options = []
    for cost, axis, pick in axis_picks(evidence, setting.phrase, setting.lexicon):
        option = _relation(Relation(axis, 0, amount, factor=factor), cost, [pick], setting.owned)
        options.append(_forced(option, setting, axis) if bodily and not evidence.suits(axis) else option)
    return options


def either_way_options(setting: Setting) -> list[Option]:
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
