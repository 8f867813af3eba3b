"""The phrases that say of one row where it lies, or how its items are spelt.

A trait of the kind "rank" has in `numbers` the ranks that it allows, counted from 1 at the end that its comparison
points to.
"""

from fractions import Fraction

from puzzle_explorer.grid.reading.clues.phrases.amounts import ONE, add, joined, rule
from puzzle_explorer.grid.reading.clues.trees import Bound, Figure, Relation, Trait, Words
from puzzle_explorer.grid.reading.clues.vocabulary import (
    GREATER,
    ONWARDS,
    RIGHTWARDS,
    UPWARDS,
    WINNING,
    WORDING,
    Comparison,
)
from puzzle_explorer.language.words import stems

FIRST, LEFTWARDS = ONWARDS.opposite(), RIGHTWARDS.opposite()
_MOST_RANKS = 15
_DECADES = ["twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties"]

# The ends of an order.
add("Extreme", "ComparingSuperlative")
add("Extreme", "very? last | final", meaning=ONWARDS)
add("Extreme", "very? top | topmost | uppermost", meaning=UPWARDS)
add("Extreme", "very? bottom | bottommost | lowermost", meaning=UPWARDS.opposite())
add("Far", "far | extreme | very | (furthest | farthest) ((to | on) the)?")
add(
    "Extreme",
    "Far left end? | left (most | hand? end) | leftmost | westernmost | (first | last) Place? on the left",
    meaning=LEFTWARDS,
)
add(
    "Extreme",
    "Far right end? | right (most | hand? end) | rightmost | easternmost | last Place? on the right",
    meaning=RIGHTWARDS,
)
add("Edge", "Extreme", "Side end?")
add("Edge", "front | start | beginning | first", meaning=FIRST)
add("Edge", "back | rear | end", meaning=ONWARDS)


def _ranked(comparison: Comparison, *ranks: Fraction | int, words: Words | None = None) -> Trait:
    return Trait("rank", comparison, tuple(map(Fraction, ranks)), words=joined(words))


rule("Trait", "Extreme")(lambda end: _ranked(end, 1))
rule("Trait", "Ordinal")(lambda nth: _ranked(FIRST, nth))
rule("Trait", "Ordinal (to the?)? Extreme", "Ordinal Place? from the? Edge")(lambda nth, *rest: _ranked(rest[-1], nth))
rule("Trait", "next to Extreme", "Extreme but one")(lambda end: _ranked(end, 2))
add("Trait", "next to the last", meaning=_ranked(ONWARDS, 2))
rule("Trait", "Extreme but Number")(lambda end, number: _ranked(end, number + 1))
add("Trait", "penultimate", meaning=_ranked(ONWARDS, 2))
add("Queue", "the (line | queue | row | pack | procession)")
add("Trait", "the (front | head) of Queue", "the front", meaning=_ranked(FIRST, 1), cost=0.4)
add("Trait", "the (back | rear) (of Queue)?", meaning=_ranked(ONWARDS, 1), cost=0.4)
add("Event", WORDING["events"])
add("Show", "Event", "the (day | week | morning | afternoon | tour | trip)")
for _end, _wording in ((FIRST, "first"), (ONWARDS, "last")):
    add("Trait", *WORDING[_wording], meaning=_ranked(_end, 1))
    add("Trait", *WORDING[f"perhaps_{_wording}"], meaning=_ranked(_end, 1), cost=0.5)
add("Trait", *WORDING["best"], meaning=_ranked(WINNING, 1), cost=0.3)
add("Trait", "the penthouse", meaning=_ranked(UPWARDS, 1), cost=0.3)
add("Trait", "ground (floor | level)", meaning=_ranked(UPWARDS.opposite(), 1), cost=0.3)
add("Trait", "(won | wins | win) the (race | contest | competition | tournament | title)", meaning=_ranked(WINNING, 1))
add("Trait", "Won", meaning=_ranked(WINNING, 1), cost=0.3)
for _rank, _metal in enumerate(("gold", "silver", "bronze"), 1):
    add("Trait", f"{_metal} (medal | medalist | medallist)", meaning=_ranked(WINNING, _rank), cost=0.3)
add("Trait", "the wooden spoon | the booby prize", meaning=_ranked(WINNING.opposite(), 1), cost=0.3)
add("Trait", "the (podium | medals) | a medal", meaning=_ranked(WINNING, 1, 2, 3), cost=0.3)
add("Trait", "runner up", meaning=_ranked(WINNING, 2))
rule("Trait", "(on | to | at) the Side", cost=1)(lambda side: Trait("half", side))


@rule("Trait", "the Edge Number")
def _first_few(end: Comparison, count: Fraction) -> Trait | None:
    if count.denominator > 1 or not 1 < count <= _MOST_RANKS:
        return None
    return _ranked(end, *range(1, int(count) + 1))._replace(is_plural=True)


@rule("Trait", "the Number Words? ((who | that | which) Word the?)? (Extreme | First)")
def _few_most(
    count: Fraction, words: Words | None, _: Words | None, end: Comparison | None, first: bool
) -> Trait | None:
    few = _first_few(end or FIRST, count)
    return few and few._replace(words=joined(words))


add("First", "first")
rule("Trait", "the Edge half")(lambda end: Trait("half", end))
add("Trait", "the (second | latter) half", meaning=Trait("half", ONWARDS))
add("Trait", "the upper half", meaning=Trait("half", UPWARDS))
add("Trait", "the lower half", meaning=Trait("half", UPWARDS.opposite()))
add("Trait", "the first half of the year", meaning=Trait("period", name="early year"))
add("Trait", "the (second | last | latter) half of the year", meaning=Trait("period", name="late year"))


@rule("Manner", ",? (in order)? ,? from the? Edge (in the Word)? to the? Edge (, | :)?")
def _in_order(first: Comparison, _: Words | None, last: Comparison) -> Relation | None:
    """ "From youngest to oldest"."""
    return Relation("sequence", last) if first.greater != last.greater else None


rule("Manner", ",? (in | going | reading | moving) a? Turn (order | direction)? ,?", "Turn order")(
    lambda turn: Relation("sequence", turn)
)

add("Manner", ",? (reading | going)? left to right (, | :)?", meaning=Relation("sequence", RIGHTWARDS))

END = Trait("end", RIGHTWARDS)
add("Ends", "end | ends | extreme | extremes | edge | edges | outside | outer | outermost | corner | corners")
add(
    "Trait",
    "(one | either | any) (of the two?)? Ends Place?",
    "(an | a) Ends Place?",
    "(end | outer | outside | corner) Place",
    "(at | on | in) the two? (ends | extremes | edge)",
    "front (or | nor) back",
    meaning=END,
)
add("Trait", "(the two | both) (end | outer) Word", meaning=END._replace(is_plural=True))
add("Trait", "(only | just) one Neighbour", meaning=END)
add("Trait", "(at | on) the very? end", meaning=END._replace(name="or last"))
add(
    "Trait",
    "neither (of the two?)? Ends Place?",
    "an (inside | inner) Place",
    meaning=END._replace(name="inner"),
)
add(
    "Trait",
    "two Neighbour",
    "a? Neighbour on (both | either | each) (side | sides) (of (him | her | it))?",
    meaning=END._replace(name="flanked"),
)
add("Middle", "middle | centre | center | central")
add("Trait", "Middle", meaning=Trait("middle", RIGHTWARDS._replace(is_vague=True)))
rule("Trait", "Middle Number")(lambda _, count: Trait("middle", RIGHTWARDS, (count,), is_plural=True))
rule("Trait", "Number (Words? in the)? Middle")(lambda count, *_: Trait("middle", RIGHTWARDS, (count,), is_plural=True))
add(
    "Trait",
    "(an equal | the same) number of Words on (either | each) side (of it)?",
    meaning=Trait("middle", RIGHTWARDS),
)
add("Trait", "odd (numbered | number)?", meaning=Trait("odd", RIGHTWARDS._replace(is_vague=True)))
add(
    "Trait",
    "even (numbered | number)",
    "an even (numbered | number)?",
    "EvenAlone",
    meaning=Trait("even", RIGHTWARDS._replace(is_vague=True)),
)

add("Trait", "prime (numbered | number)", meaning=Trait("prime"))
rule("Trait", "(multiple of | divisible by) Number")(
    lambda number: Trait("multiple", numbers=(number,)) if number else None
)


# Stretches of values.
@rule("Trait", "between Figure and Figure", "from Figure (to | through) Figure")
def _range(low: Figure, high: Figure) -> Trait:
    return Trait("range", GREATER, (low.number, high.number), words=low.unit | high.unit)


@rule("Trait", "Place Number (to | through) Number")
def _places_from_to(place: Words, low: Fraction, high: Fraction) -> Trait:
    return Trait("range", GREATER, (low, high), words=place)


@rule("Trait", "Limit Figure")
def _limited(limit: Bound, figure: Figure) -> Trait | None:
    return None if limit == "==" else Trait("bound", GREATER, (figure.number,), limit, figure.unit)


@rule("Trait", "Figure old? or (Comparative | ComparingPreposition | Over)")
def _or_beyond(figure: Figure, *comparisons: Comparison | None) -> Trait:
    comparison = next(each for each in comparisons if each)
    return Trait("bound", comparison, (figure.number,), "inclusive", figure.unit)


add("Over", "over | up", meaning=GREATER)
add("Over", "under", meaning=GREATER.opposite())


def _decade(start: Fraction, unit: str) -> Trait:
    return Trait("range", GREATER, (start, start + 9), words=stems(unit))


for _tens, _name in enumerate(_DECADES, 2):
    add("Trait", f"in (his | her | their) {_name}", meaning=_decade(10 * _tens * ONE, "age"))
rule("Trait", "in (his | her | their) Number (s | 's)")(lambda start: _decade(start, "age"))
rule("Trait", "the Ordinal century")(
    lambda nth: Trait("range", GREATER, (100 * nth - 99, 100 * nth), words=stems("year"))
)
rule("Trait", "the Number (s | 's)")(lambda start: _decade(start, "year") if start > 1000 else None)
add(
    "Trait",
    "teenager | in (his | her | their) teens",
    meaning=Trait("range", GREATER, (13 * ONE, 19 * ONE), words=stems("age")),
)
for _name in ("morning", "afternoon", "evening", "weekend", "weekday"):
    add("Trait", f"(the | a | an) {_name}", meaning=Trait("period", name=_name), cost=0.3)

for _name in ("spring", "summer", "winter"):
    add("Trait", f"(in | during) the? {_name} | a {_name} month", meaning=Trait("period", name=_name), cost=0.3)
add("Trait", "(in | during) the? (autumn | fall) | an autumn month", meaning=Trait("period", name="autumn"), cost=0.3)
add("Trait", "on the hour", meaning=Trait("period", name="hour"))
add("Trait", "on the half hour", meaning=Trait("period", name="half hour"))

# Spelling. `Letter` is a leaf.
add("Begins", "(begins | begin | began | beginning | starts | start | started | starting) (with | in)", meaning="first")
add("Begins", "(ends | end | ended | ending) (with | in)", meaning="last")
add("Begins", "contains | contain | containing", meaning="any")
add("Letter", "vowel", meaning="aeiou")
add("Letter", "consonant", meaning="bcdfghjklmnpqrstvwxyz")


@rule("Trait", "Begins (the letter | a | an)? Letter")
def _spelt(place: str, letters: str) -> Trait:
    return Trait("spelling", name=place, words=frozenset(letters))


rule("Trait", "Number (letter | letters)")(lambda count: Trait("spelling", numbers=(count,), name="length"))
add("Trait", "longest (first | last)? (name | surname)", meaning=Trait("spelling", name="longest"))
add("Trait", "shortest (first | last)? (name | surname)", meaning=Trait("spelling", name="shortest"))
add("Initial", "(first | initial)? letter (of the alphabet)?", "initial | initials")
add("Trait", "Begins? the same Initial as?", "(matching | alliterative) Initial?", meaning=Trait("initials"))
add(
    "Trait", "Begins? a? different (Initial | letters) (from | than | to)?", meaning=Trait("initials", name="different")
)

add("OwnName", "(his | her | their | its | his or her | the) own? (last | family)? (name | names | surname | surnames)")
add(
    "Trait",
    "the same Words? as OwnName",
    "(matches | matched | match | matching | suits | suited | fits | fitted | echoes | resembles | resembled) OwnName",
    "(corresponds | corresponded | correspond | corresponding) (to | with) OwnName",
    "(suggested | implied) by OwnName | namesake",
    meaning=Trait("namesake"),
)
