"""The phrases for neighbours, distances and sums, and the relations that follow their other row."""

from puzzle_explorer.grid.reading.clues.phrases.amounts import NO_ROWS, ONE, add, joined, rule
from puzzle_explorer.grid.reading.clues.phrases.relations import IN_TIME, PLACE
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

BESIDE = Relation("beside", RIGHTWARDS)
OLDER = Comparison(True, ("age", "birth", "calendar", "tenure"), frozenset(["calendar"]))
ALONG = Comparison(True, ("row", "floor", "rank", "when"), is_vague=True)

_CALENDAR = stems("day night week month")

# Neighbours, and distances either way.
add(
    "Beside",
    "(right | directly | immediately)? (next door? to | beside | alongside | adjacent to | next door | nextdoor to?)",
)
add(
    "Relation",
    "Beside",
    "Neighbour (of | to | with)?",
    "neighbouring | neighboring | adjoining | bordering",
    meaning=BESIDE,
)
add(
    "Relation",
    "adjoins | adjoined | adjoin | borders | bordered | abuts | flanked | flank | flanks",
    meaning=BESIDE._replace(is_verb=True),
)
add("Relation", "(shares | shared | share) a (wall | fence) with", meaning=BESIDE._replace(is_verb=True))
add("Relation", "touches | touch | touching", meaning=BESIDE._replace(is_verb=True), cost=0.3)
add("Relation", "next door but one to", meaning=Relation("apart", RIGHTWARDS, Amount(2 * ONE, PLACE)))
add("Relation", "(on | to) (one | either) side of", meaning=BESIDE)
add(
    "Mutual",
    "Beside EachOther",
    "side by side",
    "Neighbour (of | to | with) EachOther",
    "adjacent",
    "next door",
    "Neighbour",
    meaning=BESIDE,
    cost=0.2,
)
add("Mutual", "(sit | sat | sits | sitting | seated | stand | stood | standing) together", meaning=BESIDE)
add(
    "Mutual",
    "consecutively | back to back | in succession | one after (the other | another)",
    meaning=Relation("beside", ONWARDS),
)


@rule("Mutual", "Number? (consecutive | successive | adjacent | adjoining | neighbouring | neighboring) Words?")
def _consecutive(_: object, words: Words | None) -> Relation:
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
    if unit & UNITS.keys() - _CALENDAR:
        return Relation("apart", ALONG, count.amount)  # Two years between them are no two rows.
    return Relation("apart", ALONG, Amount(size + 1, PLACE, bound), words=unit)


rule("Relation", "Amount (away | apart | along | over | removed | distant) from")(_apart)
rule("Relation", "Amount from")(lambda amount: _apart(amount) if amount.unit & (PLACES | UNITS.keys()) else None)
rule("Relation", "within Size of")(lambda size: _apart(size._replace(bound="<=")))
rule("Mutual", "within Size of EachOther")(lambda size, _: _apart(size._replace(bound="<=")))
rule("Mutual", "Amount (apart | (away | apart)? from (each other | one another)) (in Words)?")(_apart)
rule("Mutual", "(differ | differs | differed) (in Words)? by Amount")(lambda words, amount: _apart(amount, words))
rule("Mutual", "separated by Count", "Count in between (them | the two)?")(across)


@rule("Mutual", "Count between (them | the two)")
def _between_them(count: Quantity) -> Relation | None:
    """Two houses between them are a gap, but two cats a sum. A bare number may be either."""
    if count.amount and not count.amount.unit:
        return Relation("gap or total", amount=count.amount)
    is_gap = count.amount and count.amount.unit & (PLACES | PEOPLE)
    return across(count) if is_gap else Relation("total", amount=count.amount)


add("Amid", "Reach? in? between (them | the two)?", meaning=Relation("between", ALONG))
rule("Counting", ",? (when | if)? (counted | counting) (from | to) the Side of")(lambda side: side)
add("Relation", "separated from", meaning=Relation("apart", RIGHTWARDS))
add("Difference", "number of Words between", meaning=Relation("between", ALONG))
add("Difference", "(difference | gap) (in Words)? between", meaning=Relation("apart", GREATER))

add("Between", "in? between", "(separates | separate | separated | separating)", meaning=Relation("between", ALONG))
rule("Between", "Reach in? between")(lambda reach: Relation("between", ALONG, reach=reach))
add(
    "Between",
    "(sandwiched | squeezed | wedged) in? between | flanked by",
    meaning=Relation("between", ALONG, reach="direct"),
)
add(
    "Between",
    "exactly? (halfway | half way | midway) between | the (average | mean) of",
    meaning=Relation("between", ALONG, reach="halfway"),
)
add("Between", "in the middle of", meaning=Relation("between", ALONG), cost=0.5)

OPPOSITE, ENDS = Relation("opposite", RIGHTWARDS), Relation("ends", RIGHTWARDS)
add("Opposite", "(directly | diametrically | right)? (opposite (to | from)? | across (the table)? from | facing)")
add("Relation", "Opposite", meaning=OPPOSITE)
add("Relation", "directly? (faces | faced)", meaning=OPPOSITE._replace(is_verb=True))
add("Mutual", "Opposite EachOther", "(face | faced) EachOther", "opposite (seats | sides)", meaning=OPPOSITE)
add("Mutual", "opposite", meaning=OPPOSITE, cost=1)
add("Relation", "the (opposite | other) end (of the Word)? (from | to)", meaning=ENDS)
add("Open", "the other one?", meaning=ENDS)
add("Mutual", "as far apart as (possible | they (can | could) be)", meaning=ENDS)
add("Mutual", "(opposite | different | the two) ends", meaning=ENDS)
add("Open", "(at | on) the (other | opposite) (end (of the Word)?)?", meaning=ENDS)

# Rows that are, or are not, the same.
rule("Mutual", "(one and)? the same Words?")(lambda words: Relation("same", words=joined(words)))
rule("Relation", "the same Words? as", "the same Word (that | when | where | who | he | she)")(
    lambda words: Relation("same", words=joined(words))
)
add("Mutual", "opposite (sex | sexes | gender | genders)", meaning=Relation("different", words=stems("sex")))
add("Relation", "opposite (sex | gender) (from | to | of)", meaning=Relation("different", words=stems("sex")))
rule("Mutual", "the same Words as EachOther")(lambda words, _: Relation("same", words=words))
add("Mutual", "alternate | alternates | alternated | alternately", meaning=Relation("alternate", RIGHTWARDS))
add(
    "Mutual",
    "(married | engaged) to EachOther | (a | the same) (married)? couple | husband and wife",
    meaning=Relation("same"),
)
add("Mutual", "(go | goes | belong | belongs) together", meaning=Relation("same"))
add("Mutual", "all? Number? (different | distinct | separate)", meaning=Relation("different"))
add("Relation", "(different | distinct) Words? (from | to | than)", meaning=Relation("different"))

add(
    "Relation",
    "and (his | her)? Number (other Words? | others) ,? (one of whom | including)",
    "the (Number other Word | other Number Word? | others) (: | -)",
    meaning=Relation("different"),
)

add("Relation", "except for? | apart from | besides | but", meaning=Relation("different"), cost=0.5)

# Sums.
add("Total", "(add | adds | added) up to | total | totals | totalled | totaled | (sum | sums | summed) to")
add("Total", "(combined | total) Words? (of | is | was)")
rule("Mutual", "Total Amount")(lambda _, amount: Relation("total", amount=amount))
rule("Mutual", "Amount (in total | in all | altogether | combined | together | between them)", cost=0.5)(
    lambda amount: Relation("total", amount=amount)
)
add(
    "Adding",
    "(put | added | taken)? together | combined | jointly | altogether | in (all | total) | (sum | total) of?",
    "between (them | the two of them)",
)

# A relation that follows its other row.
add("Owned", "'s two? Neighbour", meaning=BESIDE)
add("Owned", "'s (only | sole | one) Neighbour", meaning=BESIDE._replace(reach="sole"))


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
add("Owned", "OwnSide", cost=0.3)  # As typed in haste: "on anns left".
rule("Relation", "Side Neighbour of", "(neighbour | neighbor) Towards of")(
    lambda side, _=None: Relation("beyond", side, reach="direct")
)
add("Theirs", "(his | her | its | their) OwnSide")
add("Theirs", "(both of?)? (his | her | its | their) two? Neighbour", meaning=BESIDE)


@rule("Theirs", "Extent (to | on | at) Theirs")
def _so_far_theirs(extent: Relation, side: Relation) -> Relation | None:
    counts_people = extent.amount and extent.amount.unit & PEOPLE
    return None if counts_people else side._replace(amount=extent.amount, reach=extent.reach)


add("Ahead", "Extent (to | on | at)?")
rule("Owned", "'s Seniority")(lambda comparison: Relation("beyond", comparison, reach="loose"))
add("Seniority", "senior | elder", meaning=OLDER)
add("Seniority", "junior", meaning=OLDER.opposite())
add(
    "Flank",
    "(on | to) (one | the other | either | each) side",
    "on both sides",
    "(as | for) (a | his | her | their)? Neighbour",
    meaning=BESIDE,
)
add("Flank", "(on | to) the other", meaning=BESIDE)
add("Flank", "(as | for) (his | her | their) (only | sole) Neighbour", meaning=BESIDE)

rule("Margin", "by (a margin of)? Amount")(lambda amount: Relation("beyond", amount=amount))


@rule("Margin", ",? with Count Word? in? between them?", ",? and (there Do)? Count Do? Word? in? between them")
def _with_so_many_between(*parts: object) -> Relation | None:
    return across(next(part for part in parts if isinstance(part, Quantity)))


add("Margin", ",? (adjoining | touching | next to | adjacent to) both", meaning=Relation("beyond", reach="direct"))
rule("Margin", ", (on | to) (the | his | her | its) Side")(lambda side: Relation("beside", side))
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

add("Succession", "(immediate | direct)? successor", meaning=Relation("beyond", IN_TIME, reach="direct"))
add("Succession", "(immediate | direct)? predecessor", meaning=Relation("beyond", IN_TIME.opposite(), reach="direct"))
add("Relation", "Succession (of | to)")
add("Owned", "'s Succession")
