"""The phrases that put one row beyond another.

A `Relation` has its object after it, an `Owned` one before it ("Bo*'s neighbour*"), and an `Open` one none ("*5 years
older*"). A `Mutual` one is among the members of its subject. A `Margin` follows the object and qualifies the relation.
"""

from fractions import Fraction

from puzzle_explorer.grid.reading.clues.phrases.amounts import HALF, ONE, add, joined, rule
from puzzle_explorer.grid.reading.clues.trees import Amount, Reach, Relation, Words
from puzzle_explorer.grid.reading.clues.vocabulary import (
    EASTWARDS,
    GREATER,
    ONWARDS,
    RIGHTWARDS,
    UNITS,
    UPWARDS,
    Comparison,
)
from puzzle_explorer.language.words import stems

CLOCKWISE = Comparison(True, ("circle",))
IN_TIME = Comparison(True, ("when", "rank", "row"))
PLACE = stems("place")

add(
    "Reach",
    "directly | immediately | exactly | just | right | immediate | direct | straight | precisely",
    meaning="direct",
)
add(
    "Reach",
    "somewhere | sometime | anywhere | somewhat | further | farther | some (time | point | way | place)",
    meaning="loose",
)
add("Reach", "(one of the | some | any) Unit", "not necessarily (directly | immediately)", meaning="loose")
add("Side", "right hand? side?", meaning=RIGHTWARDS)
add("Side", "left hand? side?", meaning=RIGHTWARDS.opposite())
add("Side", "east side?", meaning=EASTWARDS)
add("Side", "west side?", meaning=EASTWARDS.opposite())
add("Turn", "clockwise", meaning=CLOCKWISE)
add("Turn", "anticlockwise | counterclockwise | (anti | counter) clockwise", meaning=CLOCKWISE.opposite())
add("Towards", "(to | on | at | due)? the?  Side")
add("Neighbour", "(next door | immediate)? (neighbour | neighbor | neighbours | neighbors)")
add("EachOther", "each other | one another")
add("Lying", "located | positioned | situated | placed | seated | over | along | away | round | around")

# How far a relation reaches, as the beginning of it.
rule("Extent", "Amount Reach? Lying?")(lambda amount, _reach, _lying: Relation("beyond", amount=amount))
rule("Extent", "Reach Lying?")(lambda reach, _: Relation("beyond", reach=reach))


@rule("Extent", "the (very | next)? Unit Reach?", cost=0.1)
def _the_next(unit: Words, reach: Reach | None) -> Relation:
    """ "The day before", "the floor above"."""
    if reach == "loose":
        return Relation("beyond", reach=reach, words=unit)
    if min(unit) in UNITS:
        return Relation("beyond", amount=Amount(ONE, unit), reach="likely")
    return Relation("beyond", reach="direct", words=unit)


def _beyond(extent: Relation | None, comparison: Comparison, words: Words | None = None) -> Relation:
    relation = extent or Relation("beyond")
    return relation._replace(comparison=comparison, words=joined(relation.words, words))


add("Comparative", "ComparingComparative")
rule("Comparative", "less ComparingAdjective")(Comparison.opposite)
add("Comparative", "more ComparingAdjective")
add("Comparative", "OddComparative", cost=0.5)


def _away_from(landmark: Words) -> Comparison:
    return Comparison(True, ("length", "row", "floor", "depth", "rank", "when"), ends=("", min(landmark)))


rule("Landmark", "the Word? Word")(lambda _, noun: _away_from(noun))
rule("Comparative", "(further | farther) away? from Landmark")(lambda away: away)
rule("Comparative", "(nearer | closer) to? Landmark", cost=0.02)(Comparison.opposite)
rule("Extreme", "(furthest | farthest) away? from Landmark", cost=0.05)(lambda away: away)
rule("Extreme", "(nearest | closest) to? Landmark", cost=0.05)(Comparison.opposite)
add("ComparingVerb", "Outdoing", cost=0.1)
rule("ComparingPreposition", "Outdoing by", cost=0.1)(Comparison.opposite)
add(
    "Inside",
    "(in | of | on | at | for | to | up | down | along | per | a | each | the | his | her | their)* "
    "Words (on | at | in | up | out)? it?",
)
add("Inside", "in the day", meaning=stems("morning"))
rule("Relation", "Extent? Comparative Inside? (on | up | out | away | one)? (than | then)")(_beyond)
rule("Relation", "Extent? ComparingPreposition than?", "Extent? Turn (from | of | to | after)")(_beyond)
rule("Relation", "Extent? Towards (of | from | than)")(_beyond)
rule("Open", "Extent? Comparative Inside?", cost=0.5)(_beyond)
rule("Open", "Extent (Towards | ComparingPreposition)", cost=0.8)(lambda extent, a, b: _beyond(extent, a or b))
rule("Open", "Extent? Towards", cost=1.5)(_beyond)


@rule("Relation", "(a | an) Place Reach? (Towards (of | from) | Vertical)")
def _some_place(place: Words, reach: Reach | None, side: Comparison | None, vertical: Comparison | None) -> Relation:
    """ "Has a house to the left of" need not mean one house along."""
    return Relation("beyond", side or vertical or GREATER, reach=reach or "", words=place)


add("Vertical", "above", meaning=UPWARDS)
add("Vertical", "below", meaning=UPWARDS.opposite())


@rule("Relation", "Amount (a | an) Comparative Inside? than")
def _amount_before_article(amount: Amount, comparison: Comparison, words: Words | None) -> Relation:
    return Relation("beyond", comparison, amount, words=joined(words))


@rule("Relation", "Extent? ComparingVerb")
def _outdoes(extent: Relation | None, comparison: Comparison) -> Relation:
    return _beyond(extent, comparison)._replace(is_verb=True)


@rule("Relation", "Extent (in | on | along | up | down) the Words (ComparingPreposition | Comparative than)")
def _within_words(extent: Relation, words: Words, first: Comparison | None, second: Comparison | None) -> Relation:
    """ "Two places in the queue behind"."""
    return _beyond(extent, first or second or GREATER, words)


@rule("Relation", "Ordinal Place? (Towards (of | from) | Turn from)")
def _nth_along(nth: Fraction, _: Words | None, side: Comparison | None, turn: Comparison | None) -> Relation:
    return Relation("beyond", side or turn or GREATER, Amount(nth, PLACE))


@rule("Relation", "the Ordinal Word? ComparingPreposition")
def _nth_beyond(nth: Fraction, noun: Words | None, comparison: Comparison) -> Relation | None:
    """ "The third patient after", but not "the second day after", which has a unit."""
    unit = noun if noun and noun & UNITS.keys() else PLACE
    return Relation("beyond", comparison, Amount(nth, unit)) if noun else None


@rule("Relation", "next Comparative Words? (after | to | than | from)")
def _next_in_size(comparison: Comparison, words: Words | None) -> Relation:
    return Relation("beyond", comparison, reach="direct", words=joined(words))


@rule("Relation", "next ComparingSuperlative Words? (after | to | behind)")
def _next_in_rank(comparison: Comparison, words: Words | None) -> Relation:
    """ "The next oldest after Bo" is younger than he is."""
    return _next_in_size(comparison.opposite(), words)


rule("Relation", "the last Word before")(lambda _: Relation("beyond", IN_TIME.opposite(), reach="direct"))
rule("Foremost", "the (Comparative | ComparingSuperlative) Word? (of | out of | among | between)")(
    lambda one, other, noun: Relation("beyond", one or other, reach="loose", words=joined(noun))
)


@rule("Relation", "no Comparative Inside? than")
def _no_more(comparison: Comparison, words: Words | None) -> Relation:
    return Relation("beyond", comparison.opposite(), words=joined(words), inclusive=True)


@rule(
    "Relation",
    "(at least)? (as | so) ComparingAdjective (a | an)? Inside? as",
    "(at | on | in) or ComparingPreposition",
)
def _as_much(comparison: Comparison, words: Words | None = None) -> Relation:
    return Relation("beyond", comparison, words=joined(words), inclusive=True)


rule("Relation", "Amount (up | upstairs) from")(lambda amount: Relation("beyond", UPWARDS, amount))
rule("Relation", "Amount back (from | of)")(lambda amount: Relation("beyond", ONWARDS, amount))
rule("Relation", "Amount down from")(lambda amount: _down(amount))
rule("Relation", "next (one | to)? (across the | over the | in)? Words? after")(
    lambda words: Relation("beyond", IN_TIME, reach="direct", words=joined(words))
)
add("Relation", "under", meaning=Relation("beyond", UPWARDS.opposite()), cost=2)
rule("Relation", "Extent under")(lambda extent: _beyond(extent, UPWARDS.opposite()))
rule("Relation", "Extent over")(lambda extent: _beyond(extent, UPWARDS))
add(
    "Relation",
    ",? (directly | immediately)? followed (directly | immediately)? by",
    meaning=Relation("beyond", IN_TIME.opposite(), reach="likely"),
)
add("Relation", "equals | equaled | equalled | equal to", meaning=Relation("same"), cost=0.3)
rule("Relation", "once Comparative than")(lambda comparison: Relation("beyond", comparison, Amount(ONE)))
add("Following", ",? and? then", meaning=Relation("beyond", IN_TIME.opposite(), reach="likely"))
add("Threshold", "at the earliest", meaning=Relation("beyond", IN_TIME, inclusive=True))
add("Threshold", "at the latest", meaning=Relation("beyond", IN_TIME.opposite(), inclusive=True))
rule("Open", "the very? (next | following) Unit")(lambda unit: _beyond(_the_next(unit, None), IN_TIME))
rule("Open", "the (previous | preceding) Unit")(lambda unit: _beyond(_the_next(unit, None), IN_TIME.opposite()))
rule("Open", "Extent? (afterwards | afterward | thereafter)")(lambda extent: _beyond(extent, IN_TIME))
rule("Open", "Extent (beforehand | previously)")(lambda extent: _beyond(extent, IN_TIME.opposite()))
# A step is an open relation that leaves no other reading of its words.
rule("Step", "Extent? ComparingPreposition (that | this)")(_beyond)
add("Next", "(the very?)? next (up | in line)?", meaning=Relation("beyond", IN_TIME, reach="direct"))
add("Relation", "on the eve of", meaning=Relation("beyond", IN_TIME.opposite(), Amount(ONE, stems("day"))))


def _down(amount: Amount) -> Relation:
    """ "Two floors down from" has a direction, and "two doors down from" none."""
    is_vertical = amount.unit & stems("floor storey story level shelf deck step rung size flight")
    return Relation("beyond", UPWARDS.opposite(), amount) if is_vertical else Relation("apart", RIGHTWARDS, amount)


# Multiples.
add("Factor", "twice | double", meaning=2 * ONE)
add("Factor", "thrice | triple | treble", meaning=3 * ONE)
add("Factor", "one? half", meaning=HALF)
rule("Factor", "Number times")(lambda number: number)
rule("Factor", "(a | one) Ordinal")(lambda nth: 1 / nth if nth > 2 else None)
add("Factor", "half again", meaning=Fraction(3, 2))
add("Factor", "two thirds", meaning=Fraction(2, 3))
add("Factor", "three (quarters | fourths)", meaning=Fraction(3, 4))
add("Factor", "(a | one) quarter", meaning=HALF / 2)


@rule("Relation", "Factor as ComparingAdjective Inside? as", "Factor Comparative Inside? than")
def _times_as(factor: Fraction, comparison: Comparison, words: Words | None) -> Relation:
    return Relation("times", comparison, Amount(factor), words=joined(words))


rule("Open", "Factor as ComparingAdjective", cost=0.5)(lambda factor, much: _times_as(factor, much, None))


@rule("Relation", "Factor of? (the Words (of | as | that)? | that of | what)")
@rule("Relation", "Factor of?", cost=1)
def _times(factor: Fraction, words: Words | None = None) -> Relation:
    return Relation("times", GREATER, Amount(factor), words=joined(words))
