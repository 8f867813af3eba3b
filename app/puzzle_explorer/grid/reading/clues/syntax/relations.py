"""The phrases that relate two rows.

A `Relation` has its object after it, an `Owned` one before it ("Bo*'s neighbour*"), and an `Open` one none ("*5 years
older*"). A `Mutual` one is among the members of its subject. A `Margin` follows the object and qualifies the relation.
"""

from fractions import Fraction

from puzzle_explorer.grid.reading.clues.syntax.amounts import HALF, NO_ROWS, ONE, add, joined, rule
from puzzle_explorer.grid.reading.clues.trees import Amount, Quantity, Reach, Relation, Words
from puzzle_explorer.grid.reading.clues.vocabulary import (
    GREATER,
    ONWARDS,
    PEOPLE,
    PLACES,
    RIGHTWARDS,
    UNITS,
    UPWARDS,
    Comparison,
)
from puzzle_explorer.language.words import stems

CLOCKWISE = Comparison(True, ("circle",))
IN_TIME = Comparison(True, ("when", "rank", "row"))
BESIDE = Relation("beside", RIGHTWARDS)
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
add("Reach", "(one of the | some | a) Place", "not necessarily (directly | immediately)", meaning="loose")
add("Side", "(right | east) hand? side?", meaning=RIGHTWARDS)
add("Side", "(left | west) hand? side?", meaning=RIGHTWARDS.opposite())
add("Turn", "clockwise", meaning=CLOCKWISE)
add("Turn", "anticlockwise | counterclockwise | (anti | counter) clockwise", meaning=CLOCKWISE.opposite())
add("Towards", "(to | on | at | due)? the?  Side")
add("Neighbour", "(next door | immediate)? (neighbour | neighbor | neighbours | neighbors)")
add("EachOther", "each other | one another")
add("Lying", "located | positioned | situated | placed | seated | over | along | away")

# How far a relation reaches, as the beginning of it.
rule("Extent", "Amount Reach? Lying?")(lambda amount, _reach, _lying: Relation("beyond", amount=amount))
rule("Extent", "Reach Lying?")(lambda reach, _: Relation("beyond", reach=reach))


@rule("Extent", "the (very | next)? Unit Reach?", cost=0.1)
def _the_next(unit: Words, reach: Reach | None) -> Relation:
    """ "The day before", "the floor above"."""
    if reach == "loose":
        return Relation("beyond", reach=reach, words=unit)
    if min(unit) in UNITS:
        return Relation("beyond", amount=Amount(ONE, unit))
    return Relation("beyond", reach="direct", words=unit)


def _beyond(extent: Relation | None, comparison: Comparison, words: Words | None = None) -> Relation:
    relation = extent or Relation("beyond")
    return relation._replace(comparison=comparison, words=joined(relation.words, words))


add("Comparative", "ComparingComparative")
add("Comparative", "OddComparative", cost=0.5)
add(
    "Inside",
    "(in | of | on | at | for | to | up | down | along | per | a | each | the | his | her | their)* "
    "Words (on | at | in | up | out)?",
)
add("Inside", "in the day", meaning=stems("morning"))
rule("Relation", "Extent? Comparative Inside? (on | up | out | away)? than")(_beyond)
rule("Relation", "Extent? ComparingPreposition than?", "Extent? Turn (from | of | to | after)")(_beyond)
rule("Relation", "Extent? Towards (of | from | than)")(_beyond)
rule("Open", "Extent? Comparative Inside?", cost=0.5)(_beyond)
rule("Open", "Extent (Towards | ComparingPreposition)", cost=0.8)(lambda extent, a, b: _beyond(extent, a or b))
rule("Open", "Extent? Towards", cost=1.5)(_beyond)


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


rule("Relation", "Amount up from")(lambda amount: Relation("beyond", UPWARDS, amount))
rule("Relation", "Amount down from")(lambda amount: _down(amount))
rule("Relation", "next Words? after")(lambda words: Relation("beyond", IN_TIME, reach="direct", words=joined(words)))
add("Relation", "under", meaning=Relation("beyond", UPWARDS.opposite()), cost=2)
rule("Relation", "Extent under")(lambda extent: _beyond(extent, UPWARDS.opposite()))
rule("Relation", "Extent over")(lambda extent: _beyond(extent, UPWARDS))
rule("Open", "the very? (next | following) Unit")(lambda unit: _beyond(_the_next(unit, None), IN_TIME))
rule("Open", "the (previous | preceding) Unit")(lambda unit: _beyond(_the_next(unit, None), IN_TIME.opposite()))
rule("Open", "Extent? (afterwards | afterward | thereafter)")(lambda extent: _beyond(extent, IN_TIME))


def _down(amount: Amount) -> Relation:
    """ "Two floors down from" has a direction, and "two doors down from" none."""
    is_vertical = amount.unit & stems("floor storey story level shelf deck step rung")
    return Relation("beyond", UPWARDS.opposite(), amount) if is_vertical else Relation("apart", RIGHTWARDS, amount)


# Multiples.
add("Factor", "twice | double", meaning=2 * ONE)
add("Factor", "thrice | triple | treble", meaning=3 * ONE)
add("Factor", "one? half", meaning=HALF)
rule("Factor", "Number times")(lambda number: number)
rule("Factor", "(a | one) Ordinal")(lambda nth: 1 / nth if nth > 2 else None)
add("Factor", "(a | one) quarter", meaning=HALF / 2)


@rule("Relation", "Factor as ComparingAdjective Inside? as", "Factor Comparative Inside? than")
def _times_as(factor: Fraction, comparison: Comparison, words: Words | None) -> Relation:
    return Relation("times", comparison, Amount(factor), words=joined(words))


@rule("Relation", "Factor of? (the Words (of | as | that)? | that of | what)")
@rule("Relation", "Factor of?", cost=1)
def _times(factor: Fraction, words: Words | None = None) -> Relation:
    return Relation("times", GREATER, Amount(factor), words=joined(words))


# Neighbours, and distances either way.
add("Beside", "(right | directly | immediately)? (next door? to | beside | alongside | adjacent to | next door)")
add(
    "Relation",
    "Beside",
    "Neighbour (of | to | with)?",
    "neighbouring | neighboring | adjoining | bordering",
    meaning=BESIDE,
)
add(
    "Relation",
    "adjoins | adjoined | adjoin | borders | bordered | abuts | touches | touch",
    meaning=BESIDE._replace(is_verb=True),
)
add("Relation", "(shares | shared | share) a (wall | fence) with", meaning=BESIDE._replace(is_verb=True))
add("Relation", "(on | to) (one | either) side of", meaning=BESIDE)
add("Mutual", "Beside EachOther", "side by side", "adjacent", "next door", "Neighbour", meaning=BESIDE, cost=0.2)
add("Mutual", "(sit | sat | sits | sitting | seated | stand | stood | standing) together", meaning=BESIDE)
add("Mutual", "consecutively | back to back | in succession | one after the other", meaning=Relation("beside", ONWARDS))


@rule("Mutual", "(consecutive | successive | adjacent | adjoining | neighbouring | neighboring) Words?")
def _consecutive(words: Words | None) -> Relation:
    return Relation("beside", ONWARDS, words=joined(words))


@rule("Mutual", "Beside EachOther in (order of)? Words")
def _beside_in(_beside: bool, _each_other: bool, words: Words) -> Relation:
    return Relation("beside", GREATER, words=words)


def _apart(amount: Amount, words: Words | None = None) -> Relation:
    return Relation(
        "apart", RIGHTWARDS if not amount.unit else ONWARDS._replace(is_vague=True), amount, words=joined(words)
    )


def across(count: Quantity) -> Relation | None:
    """The distance of two rows that have so many between them."""
    if not count.amount:
        return None
    size, unit, bound, _ = count.amount
    return Relation(
        "apart", ONWARDS._replace(topics=("row", *ONWARDS.topics)), Amount(size + 1, PLACE, bound), words=unit
    )


rule("Relation", "Amount (away | apart | along | over | removed | distant)? from")(_apart)
rule("Relation", "within Size of")(lambda size: _apart(size._replace(bound="<=")))
rule("Mutual", "within Size of EachOther")(lambda size, _: _apart(size._replace(bound="<=")))
rule("Mutual", "Amount (apart | (away | apart)? from (each other | one another)) (in Words)?")(_apart)
rule("Mutual", "(differ | differs | differed) (in Words)? by Amount")(lambda words, amount: _apart(amount, words))
rule("Mutual", "separated by Count", "Count in between (them | the two)")(across)


@rule("Mutual", "Count between (them | the two)")
def _between_them(count: Quantity) -> Relation | None:
    """Two houses between them are a gap, but two cats a sum."""
    is_gap = count.amount and (not count.amount.unit or count.amount.unit & (PLACES | PEOPLE))
    return across(count) if is_gap else Relation("total", amount=count.amount)


add("Relation", "separated from", meaning=Relation("apart", RIGHTWARDS))
add("Difference", "(difference | gap) (in Words)? between", meaning=Relation("apart", GREATER))

add("Between", "in? between", "(separates | separate | separated)", meaning=Relation("between", RIGHTWARDS))
rule("Between", "Reach in? between")(lambda reach: Relation("between", RIGHTWARDS, reach=reach))
add(
    "Between",
    "(sandwiched | squeezed | wedged) in? between | flanked by",
    meaning=Relation("between", RIGHTWARDS, reach="direct"),
)
add("Between", "in the middle of", meaning=Relation("between", RIGHTWARDS), cost=0.5)

OPPOSITE, ENDS = Relation("opposite", RIGHTWARDS), Relation("ends", RIGHTWARDS)
add("Opposite", "(directly | diametrically | right)? (opposite (to | from)? | across (the table)? from | facing)")
add("Relation", "Opposite", meaning=OPPOSITE)
add("Relation", "directly? (faces | faced)", meaning=OPPOSITE._replace(is_verb=True))
add("Mutual", "Opposite EachOther", "(face | faced) EachOther", "opposite (seats | sides)", meaning=OPPOSITE)
add("Relation", "the (opposite | other) end (of the Word)? (from | to)", meaning=ENDS)
add("Mutual", "(opposite | different | the two) ends", meaning=ENDS)
add("Open", "(at | on) the (other | opposite) (end (of the Word)?)?", meaning=ENDS)

# Rows that are, or are not, the same.
rule("Mutual", "(one and)? the same Words?")(lambda words: Relation("same", words=joined(words)))
rule("Relation", "the same Words? as")(lambda words: Relation("same", words=joined(words)))
add("Mutual", "(go | goes | belong | belongs) together", meaning=Relation("same"))
add("Mutual", "all? Number? (different | distinct | separate)", meaning=Relation("different"))
add("Relation", "(different | distinct) Words? (from | to | than)", meaning=Relation("different"))

add(
    "Relation",
    "and (his | her)? Number (other Words? | others) ,? (one of whom | including)",
    meaning=Relation("different"),
)

add("Relation", "except for? | apart from | besides", meaning=Relation("different"), cost=0.5)

# Sums.
add("Total", "(add | adds | added) up to | total | totals | totalled | totaled | (sum | sums | summed) to")
add("Total", "(combined | total) Words? (of | is | was)")
rule("Mutual", "Total Amount")(lambda _, amount: Relation("total", amount=amount))
rule("Mutual", "Amount (in total | in all | altogether | combined | together | between them)", cost=0.5)(
    lambda amount: Relation("total", amount=amount)
)
add("Difference", "(sum | total) of", "combined", "together", meaning=Relation("total"), cost=0.3)

# A relation that follows its other row.
add("Owned", "'s Neighbour", meaning=BESIDE)


@rule("OwnSide", "Reach? Side")
def _own_side(reach: Reach | None, side: Comparison) -> Relation:
    return Relation("beyond", side, reach=reach or "")


@rule("OwnSide", "Reach? Side Neighbour", "Reach? Storey Neighbour")
def _side_neighbour(_reach: Reach | None, side: Comparison, _: bool) -> Relation:
    return Relation("beyond", side, reach="direct")


rule("OwnSide", "Neighbour Towards")(lambda _, side: Relation("beyond", side, reach="direct"))
add("Storey", "upstairs", meaning=UPWARDS)
add("Storey", "downstairs", meaning=UPWARDS.opposite())
add("Owned", "'s OwnSide")
rule("Relation", "Side Neighbour of", "(neighbour | neighbor) Towards of")(
    lambda side, _=None: Relation("beyond", side, reach="direct")
)
add("Theirs", "(his | her | its | their) OwnSide")
add("Theirs", "(his | her | its | their) Neighbour", meaning=BESIDE)


@rule("Theirs", "Extent (to | on | at) Theirs")
def _so_far_theirs(extent: Relation, side: Relation) -> Relation | None:
    counts_people = extent.amount and extent.amount.unit & PEOPLE
    return None if counts_people else side._replace(amount=extent.amount, reach=extent.reach)


rule("Ahead", "Extent (to | on | at)")(lambda extent: extent)
add(
    "Flank",
    "on (one | the other | either | each) side",
    "on both sides",
    "(as | for) (a | his | her | their)? Neighbour",
    meaning=BESIDE,
)
add("Flank", "on the other", meaning=BESIDE)

rule("Margin", "by (a margin of)? Amount")(lambda amount: Relation("beyond", amount=amount))
rule("Margin", ",? with Count in? between them?")(lambda count: across(count))
add("Despite", ",? (but | though | although)", ",")
add(
    "Close",
    "(directly | immediately | right)? (next door | adjacent | beside (him | her | it | them))",
    "(directly | immediately) so?",
)
add("Close", "(directly | immediately | right)? (next | adjacent) to (him | her | it | them | EachOther)")
add("Margin", "Despite not (necessarily | always) Close", meaning=Relation("beyond", reach="loose"))
add("Margin", "Despite not Close", meaning=Relation("beyond", reach="remote"))
add("Margin", ",? with (no one | nobody | nothing) in? between them?", meaning=across(Quantity(NO_ROWS)))
