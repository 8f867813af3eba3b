"""Gives each cue its possible meanings in the puzzle at hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from puzzle_explorer.grid.english import rules
from puzzle_explorer.grid.english.axes import ALONG_THE_ROW, IN_SEQUENCE, Amount, Axis, Evidence, Relation
from puzzle_explorer.grid.english.cues import Cue
from puzzle_explorer.grid.english.figures import amount_before, axis_picks, nth_options
from puzzle_explorer.grid.english.lexicon import Lexicon
from puzzle_explorer.grid.english.rules import Item
from puzzle_explorer.grid.english.symbols import Kind, Option, Pick, Slot, Symbol
from puzzle_explorer.grid.english.tokens import Token
from puzzle_explorer.grid.english.vocabulary import (
    BOUNDS,
    COMPARATIVES,
    DIRECT,
    FUNCTION_WORDS,
    LOOSE,
    PADDING,
    SUPERLATIVES,
    UNITS,
    Comparison,
)

SIDES = ("side", "bare_side", "own_side", "side_neighbour")
DIRECTED = ("comparative", *SIDES)
_FACTORS = {"twice": 2, "double": 2, "thrice": 3, "half": Fraction(1, 2)}
_UPWARDS = Comparison(True, ("floor", "row", "rank", "score"), frozenset(["rank"]))


@dataclass(frozen=True)
class Reach:
    """What stands before a comparison and says how far it goes: an amount, "directly" or "somewhere"."""

    start: int
    amount: Amount | None = None
    direct: bool = False
    loose: bool = False


def reach_of(cue: Cue, tokens: Sequence[Token], floor: int, lexicon: Lexicon, amounts: bool) -> Reach:
    """Looks back from a cue, no further than `floor`. Without `amounts`, numbers are left to be items."""
    start = cue.start
    if cue.name not in (*DIRECTED, "between"):
        return Reach(start)
    while start > floor and tokens[start - 1].key in DIRECT | LOOSE | PADDING:
        start -= 1
    adverbs = {token.key for token in tokens[start : cue.start]}
    if amounts and cue.name != "between" and (found := amount_before(tokens, start, floor, lexicon)):
        return Reach(*found)
    direct = bool(adverbs & DIRECT or cue.words("reach")) or cue.name == "side_neighbour"
    return Reach(start if adverbs - PADDING else cue.start, None, direct, bool(adverbs & LOOSE))


@dataclass(frozen=True)
class Setting:
    """A cue where it stands: the free words that lead up to it, and the mentions on either side."""

    cue: Cue
    reach: Reach
    tokens: Sequence[Token]
    lead: Sequence[Token]
    left: Slot | None
    right: Slot | None
    lexicon: Lexicon

    @property
    def phrase(self) -> str:
        return " ".join(token.key for token in self.tokens[self.cue.start : self.cue.end])

    @property
    def owned(self) -> bool:
        """Whether it follows its object, as in "Ann's neighbour" and "has Bo on her left"."""
        if self.cue.name == "own_side":
            return not self.right
        before = [token.key for token in self.tokens[: self.cue.start] if token.key not in DIRECT]
        return before[-1:] == ["'s"] and self.cue.name != "comparative" and not self.phrase.endswith((" to", " of"))

    def evidence(self, comparison: Comparison, amount: Amount | None = None) -> Evidence:
        following = self.tokens[self.cue.end : self.right.start if self.right else None]
        named = [*self.cue.parts.get("words", ()), *(following[:2] if self.cue.name not in DIRECTED else ())]
        owned = self.tokens[self.right.end :][:2] if self.right and self.cue.name == "multiple" else ()
        right = self.right.item if self.right else None
        bare = right is not None and not following and self.cue.name == "comparative"
        items = [self.left.item if self.left else None, None if bare else right]
        return Evidence(
            comparison,
            amount,
            _stems([*named, *owned]) | _axis_named(self.tokens[self.cue.end :], self.lexicon),
            _stems(self.lead[-5:]),
            frozenset(item.category for item in items if item),
            right.category if right and bare else None,
        )

    def on_axes(self, comparison: Comparison, amount: Amount | None = None) -> list[tuple[float, Axis, Pick]]:
        return axis_picks(self.evidence(comparison, amount), self.phrase, self.lexicon)


def options_of(setting: Setting) -> list[Option]:
    """The ways to take a cue. There are none if it needs an order and the puzzle has none."""
    name = setting.cue.name
    match name:
        case "idle" | "margin":
            return [Option(None)]
        case "unknown":
            return [Option(None, doubt=f"The rule does not account for “{setting.phrase}”.")]
        case "or" | "nor":
            return _joint(setting)
        case "dislikes":
            return _dislikes(setting)
        case "comparative":
            return _comparative(setting)
        case "side" | "bare_side" | "own_side" | "side_neighbour":
            return _side(setting)
        case "next_to" | "gap" | "distance" | "multiple" | "difference":
            return _undirected(setting)
        case "between" | "in_order" | "opposite_ends":
            return _along(setting, Kind[name.upper()])
        case "at_end" | "odd" | "even" | "the_end":
            return _trait(setting)
        case "among":
            return _among(setting)
        case "superlative" | "from_low" | "from_high" | "from_top" | "from_bottom" | "middle":
            return _place(setting)
    return [Option(Symbol(Kind[name.upper()]))]


def _stems(tokens: Sequence[Token]) -> frozenset[str]:
    return frozenset(token.stem for token in tokens if token.key not in FUNCTION_WORDS)


def _axis_named(tokens: Sequence[Token], lexicon: Lexicon) -> frozenset[str]:
    """The words of an axis that the rest of the clue names outright: "… in age", "… by price"."""
    rest = " ".join(token.key for token in tokens) + " "
    named = (axis for axis in lexicon.axes for word in ("in", "by") if f"{word} {axis.name.lower()} " in rest)
    return frozenset(word for axis in named for word in axis.words)


def _joint(setting: Setting) -> list[Option]:
    """In these puzzles "or" means one but not both, and "neither A nor B" that A is not B; yet not every setter knows."""
    kind, word = Kind[setting.cue.name.upper()], setting.cue.name
    strict, lax = ("one but not both", "one or both") if kind is Kind.OR else ("two different rows", "perhaps one row")
    return [
        Option(Symbol(kind), 0, (Pick(word, word, strict),)),
        Option(Symbol(kind, strict=False), 2, (Pick(word, word, lax),)),
    ]


def _dislikes(setting: Setting) -> list[Option]:
    """A negation, unless the puzzle lists what each person dislikes."""
    word = setting.tokens[setting.cue.start]
    if any(word.stem in label for label in setting.lexicon.labels):
        return [Option(None)]
    return [
        Option(Symbol(Kind.NOT), 0, (Pick(word.stem, word.key, "does not go with"),)),
        Option(None, 1.5, (Pick(word.stem, word.key, "goes with"),)),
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
    options = []
    for cost, axis, pick in setting.on_axes(comparison, amount):
        sense = 1 if axis.rises_with(comparison) else -1
        # How likely the other direction is: "higher" on places, or any word that the vocabulary lacks.
        reversal = 0.1 if not known else 2.5 if comparison.reversed_on or "rank" in axis.topics else None
        for way, extra in [(sense, 0.0)] + ([(-sense, reversal)] if reversal else []):
            direction = Pick(f"{head}/{axis.name}", setting.phrase, f"a {'greater' if way > 0 else 'smaller'} value")
            adjacent = reach.direct or (not reach.loose and head.startswith(("follow", "preced")) and not amount)
            option = _relation(Relation(axis, way, amount, adjacent), cost + extra, [pick, direction])
            if not setting.evidence(comparison, amount).suits(axis):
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
    return next(
        (form for form in forms if f"{form} than" in COMPARATIVES), "more" if adjective in ("much", "many") else ""
    )


def _is_spatial(head: str) -> bool:
    return head in ("above", "below", "beneath", "underneath", "behind", "in front of")


def _directly(phrase: str) -> Pick:
    return Pick("reach", phrase, "directly")


def _side(setting: Setting) -> list[Option]:
    """A bare "left of" is "somewhere to the left" to some setters and "directly left" to others."""
    cue, reach = setting.cue, setting.reach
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


def amount_in(cue: Cue, tokens: Sequence[Token]) -> Amount:
    words = cue.words("amount")
    numbers = [token.number for token in cue.parts["amount"] if token.number is not None]
    size = numbers[0] if numbers else Fraction(words != "no")
    bound = next((BOUNDS[phrase] for phrase in sorted(BOUNDS, key=len, reverse=True) if phrase in words), "==")
    unit = _stems([token for token in tokens[cue.start : cue.end] if token.number is None])
    return Amount(size, unit, bound)


def _undirected(setting: Setting) -> list[Option]:
    cue = setting.cue
    amount = amount_in(cue, setting.tokens) if "amount" in cue.parts else setting.reach.amount
    if cue.name == "difference" and not amount:
        return []
    counts_units = amount is not None and any(word in UNITS for word in amount.words)
    if amount and cue.name == "gap" and not counts_units:
        amount = Amount(amount.size + 1, amount.words | {"place"}, amount.bound)
    factor = cue.parts["factor"][0] if "factor" in cue.parts else None
    times = factor and Fraction(factor.number or _FACTORS[factor.key])
    comparison = Comparison(True) if counts_units or factor or cue.name == "difference" else ALONG_THE_ROW
    return [
        _relation(Relation(axis, 0, amount, factor=times), cost, [pick], setting.owned)
        for cost, axis, pick in setting.on_axes(comparison, amount)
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


def _trait(setting: Setting) -> list[Option]:
    name = setting.cue.name

    def symbol(axis: Axis) -> Symbol:
        if name in ("odd", "even"):
            return Symbol(Kind.TRAIT, trait=lambda item: rules.call(name, axis.value(item)))
        return Symbol(Kind.TRAIT, trait=lambda item: rules.call("at_end", item, axis.on))

    named = replace(setting.evidence(ALONG_THE_ROW), named=_stems(setting.tokens[setting.cue.start :][:7]))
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


def _place(setting: Setting) -> list[Option]:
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


def _among(setting: Setting) -> list[Option]:
    """Such as "one of the first two"."""
    end, count = setting.cue.words("end"), int(setting.cue.parts["count"][0].number or 0)
    comparison = _UPWARDS if end in ("top", "bottom") else IN_SEQUENCE
    options = []
    for cost, axis, pick in setting.on_axes(comparison) if 1 < count < setting.lexicon.size else ():
        from_top = axis.rises_with(comparison) == (end in ("last", "top"))
        options.append(Option(_one_among(axis.items[-count:] if from_top else axis.items[:count]), cost, (pick,)))
    return options


def _one_among(items: Sequence[Item]) -> Symbol:
    return Symbol(Kind.TRAIT, trait=lambda item: rules.either(item, items))


def _inner(axis: Axis, cost: float, pick: Pick) -> Option:
    """An even row has two middles."""
    half = len(axis.items) // 2
    return Option(_one_among(axis.items[half - 1 : half + 1]), cost, (pick,))
