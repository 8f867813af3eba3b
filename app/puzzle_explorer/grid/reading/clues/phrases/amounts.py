"""The phrase grammar, and its rules for numbers: amounts, and counts of rows.

Its leaves are the words themselves and their classes: `Number`, `Ordinal`, `Clock`, `Currency`, `Unit` (a unit, a place
or a word of a heading), `Place`, `Noun` (one that can follow a number) and `Word` (any that carries meaning).
"""

from fractions import Fraction

from puzzle_explorer.grid.reading.clues.trees import Amount, Bound, Figure, Quantity, Words
from puzzle_explorer.grid.reading.clues.vocabulary import DOZEN, PLACES, UNITS, comparison_patterns
from puzzle_explorer.language.grammar import Grammar
from puzzle_explorer.language.words import stems

PHRASES = Grammar()
rule, add = PHRASES.rule, PHRASES.add

ONE, HALF = Fraction(1), Fraction(1, 2)
_LONGEST_RUN = 6

for _word_class in ("comparative", "preposition", "verb", "superlative", "adjective"):
    for _pattern, _comparison in comparison_patterns(_word_class):
        add("Comparing" + _word_class.title(), _pattern, meaning=_comparison)

add("Limit", "exactly | precisely | just | only", meaning="==")
add("Limit", "at least | (no | not) (less | fewer) than | a minimum of", meaning=">=")
add("Limit", "at most | (no | not) more than | up to | a maximum of", meaning="<=")
add("Limit", "more than | over", meaning=">")
add("Limit", "(less | fewer) than | under", meaning="<")
add("OrBeyond", "or more", meaning=">=")
add("OrBeyond", "or (less | fewer)", meaning="<=")


def joined(*parts: Words | None) -> Words:
    return frozenset().union(*filter(None, parts))


@rule("Words", "Word", cost=0.05)
@rule(
    "Words",
    "Words (in | the | of | on | at | for | to | up | down | a | per | his | her | their | ('s))* Word",
    cost=0.05,
)
def _words(first: Words, second: Words | None = None) -> Words | None:
    both = joined(first, second)
    return both if len(both) <= _LONGEST_RUN else None


rule("Units", "Unit", "Unit Unit", "Noun Unit", "Word Unit")(joined)
rule("Units", "Units (per | a) Word")(lambda unit, _: unit)
rule("Units", "Noun", "Word Noun", cost=0.3)(joined)


add("Currency", "rs .? | inr", meaning=frozenset("₹"))


@rule("Size", "Currency? Number (full | whole)? Units?")
def _size(currency: Words | None, number: Fraction, unit: Words | None) -> Amount:
    return Amount(number, joined(currency, unit))


@rule("Size", "Currency? Number (or | and) Currency? Number Units?")
def _two_sizes(
    currency: Words | None, first: Fraction, _: Words | None, second: Fraction, unit: Words | None
) -> Amount:
    return Amount(second, joined(currency, unit), otherwise=first)


@rule("Size", "Number Unit and? Number Unit")
def _mixed_size(whole: Fraction, large: Words, rest: Fraction, small: Words) -> Amount | None:
    """ "1 hour 30 minutes"."""
    first, second = UNITS.get(min(large)), UNITS.get(min(small))
    if not first or not second or first.quantity != second.quantity:
        return None
    return Amount(whole * first.size / second.size + rest, small)


rule("Size", "(a | an) (full | whole | single)? Unit", cost=0.05)(
    lambda unit: Amount(ONE, unit) if unit & (UNITS.keys() | PLACES | stems("size grade")) else None
)
rule("Size", "a couple of? Units")(lambda unit: Amount(2 * ONE, unit))
rule("Size", "(a | Number) dozen Units?")(lambda count, unit: Amount(count or ONE, joined(DOZEN, unit)))
rule("Size", "(half a | a? half) dozen Units?")(lambda unit: Amount(HALF, joined(DOZEN, unit)))
rule("Size", "half (a | an) Unit", "(a | one)? half Unit")(lambda unit: Amount(HALF, unit))
rule("Size", "(a | one)? quarter (of (a | an))? Unit")(lambda unit: Amount(HALF / 2, unit))
rule("Size", "three quarters of (a | an) Unit")(lambda unit: Amount(3 * HALF / 2, unit))
rule("Size", "Size and a half")(lambda size: size._replace(size=size.size + HALF))


@rule("Amount", "Limit? Size (OrBeyond Units?)?")
def _amount(limit: Bound | None, size: Amount, beyond: Bound | None, unit: Words | None) -> Amount:
    return size._replace(bound=beyond or limit or "==", unit=joined(size.unit, unit))


rule("Figure", "Size")(lambda size: None if size.otherwise else Figure(size.size, size.unit))
rule("Figure", "Clock")(lambda minutes: Figure(minutes, frozenset(["o'clock"])))
rule("Figure", "the Ordinal")(lambda number: Figure(number, frozenset()))

NO_ROWS = Amount(Fraction(0))
add("Others", "of (the | these | those | them) other?", "other", "others", "of the others", "more", "people")


@rule("Count", "Limit? Number OrBeyond? Others? (Units | person | people)? gap?", cost=0.3)
def _count(
    limit: Bound | None, number: Fraction, beyond: Bound | None, others: bool, unit: Words | None
) -> Quantity | None:
    if number.denominator > 1 or (number == 1 and not (limit or beyond or unit or others)):
        return None
    return Quantity(Amount(number, joined(unit), beyond or limit or "=="))


add("Count", "no one else?", "nobody else?", "nothing", "none Others?", meaning=Quantity(NO_ROWS))
add("Count", "no other? Units", "neither of the two?", meaning=Quantity(NO_ROWS), cost=0.3)
add("Count", "no two (of the)?", meaning=Quantity(NO_ROWS))
add("Count", "no", "neither of?", meaning=Quantity(NO_ROWS), cost=1)
add("Count", "(everyone | everybody | anyone | anybody | everything) else?", meaning=Quantity(None))
add("Count", "(all | any | each | both) of? the (others | rest | other Number? Units?)", meaning=Quantity(None))
add("Count", "the (others | rest | other Number Units?)", "(any | every | all) other Units?", meaning=Quantity(None))
add("Count", "(all | every | each | both | any | either) (of the)? Number?", meaning=Quantity(None), cost=0.4)
add("Count", "another Word?", "one of the others", meaning=Quantity(Amount(ONE, bound=">=")), cost=0.8)
add("Count", "(someone | somebody) else", meaning=Quantity(Amount(ONE, bound=">=")), cost=0.3)
