"""Finds what the numbers in a clue stand for: items, places in an order, or amounts."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from puzzle_explorer.grid.reading.english import rules
from puzzle_explorer.grid.reading.english.axes import IN_SEQUENCE, Amount, Axis, Evidence
from puzzle_explorer.grid.reading.english.lexicon import Figure, Lexicon
from puzzle_explorer.grid.reading.english.mentions import item_options
from puzzle_explorer.grid.reading.english.rules import Rule
from puzzle_explorer.grid.reading.english.symbols import Kind, Option, Pick, Slot, Symbol, costed
from puzzle_explorer.grid.reading.english.tokens import Token, stems_of, written
from puzzle_explorer.grid.reading.english.vocabulary import (
    BOUNDS,
    DETERMINERS,
    FUNCTION_WORDS,
    GENERIC,
    PLACE_WORDS,
    PLACES,
    PREPOSITIONS,
    TOPICS,
    UNITS,
)
from puzzle_explorer.grid.values import CURRENCIES, MONTHS, Measure, full_name

_HALF_DAY = 12 * 60
_THEN = ("before", "after", "above", "below", "behind")  # "The day before" is one day before.
FRACTIONS = {"half": Fraction(1, 2), "quarter": Fraction(1, 4), "tenth": Fraction(1, 10)}


def amount_before(tokens: Sequence[Token], end: int, floor: int, lexicon: Lexicon) -> tuple[int, Amount] | None:
    """The amount that ends just before a token, and where it starts: "at least 2 years", "half an hour"."""
    for at in range(end - 1, max(floor, end - 7) - 1, -1):
        if counted := _count_at(tokens, at, end, floor):
            start, size = counted
            unit = [token for token in tokens[at + 1 : end] if token.key != "or"]
            words = " ".join(token.key for token in tokens[at + 1 : end])
            bound = next((sign for phrase, sign in BOUNDS.items() if words.startswith(phrase)), "")
            if not _is_unit(unit[bool(bound) :], lexicon):
                return None
            stems = {token.stem for token in (*tokens[start:at], *unit) if token.key not in FUNCTION_WORDS}
            if start - 2 >= floor and tokens[start - 1].key == "or" and (other := tokens[start - 2].number):
                return start - 2, Amount(size, frozenset(stems), otherwise=other)
            start, bound_before = bound_ending_at(tokens, start, floor)
            return _with_larger_unit(tokens, start, floor, Amount(size, frozenset(stems), bound or bound_before))
    return None


def bound_ending_at(tokens: Sequence[Token], end: int, floor: int) -> tuple[int, str]:
    """Where a phrase such as "at least" starts before a token, and its comparison, which is "==" if there is none."""
    for start in range(max(floor, end - 3), end):
        if sign := BOUNDS.get(" ".join(token.key for token in tokens[start:end])):
            return start, sign
    return end, "=="


def _count_at(tokens: Sequence[Token], at: int, end: int, floor: int) -> tuple[int, Fraction] | None:
    """The number that a token ends, and where it starts, if it can count an amount."""
    token, before = tokens[at], [token.key for token in tokens[floor:at]]
    previous = tokens[at - 1] if at > floor else None
    if token.key in FRACTIONS and (not token.ordinal or tokens[at + 1].key == "of"):
        return at, FRACTIONS[token.key]
    if token.key == "the":
        unit = at + 2 == end and (tokens[at + 1].stem in UNITS or tokens[at + 1].stem in PLACES)
        return (at, Fraction(1)) if unit and tokens[end].key in _THEN and tokens[at + 1].key[-1] != "s" else None
    if token.ordinal and token.number and [each.key for each in tokens[end : end + 2]] == ["to", "the"]:
        return (at, token.number) if at + 1 == end else None  # "Second to the left of" is two places left.
    if token.key in ("a", "an"):
        unit = at + 1 < end and (tokens[at + 1].stem in UNITS or tokens[at + 1].stem in PLACES)
        part_of_fraction = bool(set(before[-2:]) & set(FRACTIONS))
        placed = bool(previous and previous.key in PREPOSITIONS and tokens[at + 1].stem in PLACES)
        return (at, Fraction(1)) if unit and not part_of_fraction and not placed else None
    labelled = previous and previous.key in PLACE_WORDS and tokens[at + 1].stem not in UNITS
    if token.number is None or token.ordinal or token.time or labelled:
        return None
    counts = at + 1 < end or tokens[end].key in ("more", "fewer", "less") or bool(previous and previous.is_verb)
    if token.key == "one" and (before[-1:] == ["the"] or tokens[at + 1].key == "of" or not counts):
        return None
    return at - bool(previous and previous.key in CURRENCIES), token.number


def _is_unit(words: Sequence[Token], lexicon: Lexicon) -> bool:
    known = {stem for axis in lexicon.axes for stem in axis.words} | PLACES | GENERIC | {"per", "an", "a", "of"}
    strange = [word for word in words if word.stem not in known and word.stem not in UNITS]
    return len(strange) <= 1 and all(word.is_content and not word.is_verb for word in strange)


def _with_larger_unit(tokens: Sequence[Token], start: int, floor: int, amount: Amount) -> tuple[int, Amount]:
    """The amount with any part before it: "an hour and a half", "1 hour 30 minutes"."""
    keys = [token.key for token in tokens[floor:start]]
    at = start - (2 if keys[-2:] == ["and", "a"] else 1 if keys[-1:] == ["and"] else 0) - 1
    if at <= floor or tokens[at].stem not in UNITS or not (counted := _count_at(tokens, at - 1, at + 1, floor)):
        return start, amount
    kind, size = UNITS[tokens[at].stem]
    own_kind, own_size = next((UNITS[word] for word in amount.words if word in UNITS), (kind, size))
    if own_kind != kind or (own_size >= size and amount.size >= 1):
        return start, amount
    words = amount.words if own_size != size else frozenset([tokens[at].stem])
    return counted[0], Amount(counted[1] * size / own_size + amount.size, words, amount.bound)


def figure_at(tokens: Sequence[Token], at: int, room: tuple[int, int], lexicon: Lexicon) -> Slot | None:
    """What a number stands for, unless it is a mere manner of speaking. `room` holds the free tokens around it."""
    token = tokens[at]
    before, after = tokens[max(room[0], at - 3) : at], tokens[at + 1 : min(room[1], at + 4)]
    if token.number is None or _is_idle(token, before, after, lexicon):
        return None
    figures = _figures(token, before, lexicon)
    weighed = [(weight, f.item) for f in figures if (weight := _fit(f, token, before, after, lexicon)) is not None]
    question = " ".join(each.key for each in (*before[-1:], token, *after[:1]))
    options = item_options(weighed, question, token.text, lexicon)
    own_words = {word for figure in figures for word in figure.words}
    start = at - bool(before and (before[-1].key in CURRENCIES or _word(before[-1]) in own_words))
    end = at + 1 + next((index for index, each in enumerate(after) if _word(each) not in own_words), len(after))
    if token.ordinal and not options:
        options = nth_options(Evidence(IN_SEQUENCE, nearby=stems_of(before)), -int(token.number), token.key, lexicon)
    elif token.ordinal and not any(each.measure in (Measure.RANK, Measure.DATE) for each in figures):
        options = _or_in_time(options, token, before, after, lexicon)
    bound_start, bound = bound_ending_at(tokens, start, room[0])
    trailing = BOUNDS.get(" ".join(each.key for each in tokens[end : min(end + 2, room[1])]), "")
    if bound != "==" or trailing[1:]:
        evidence = Evidence(IN_SEQUENCE, named=stems_of([*before, *after]), threshold=_category(options))
        options = _bounded(evidence, token.number, trailing or bound, lexicon)
        start, end = bound_start, end + 2 * bool(trailing)
    elif not options or (max(weighed, default=(1, None))[0] < 0 and not token.ordinal):
        options = [Option(Symbol(Kind.NUMBER, number=token.number)), *(o._replace(cost=o.cost + 1) for o in options)]
    return Slot(start, end, tuple(options)) if options else None


def _or_in_time(
    options: list[Option], ordinal: Token, before: Sequence[Token], after: Sequence[Token], lexicon: Lexicon
) -> list[Option]:
    """The "first" of "arrived first" and "the first to leave" is the earliest, and not number 1."""
    timed = [axis for axis in lexicon.axes if "when" in axis.topics]
    placed = any(each.stem in PLACES or lexicon.is_label(each) for each in after[:1])
    in_turn = any(a.key == "to" and b.is_verb for a, b in pairwise(after)) or any(
        each.is_verb and each.is_content for each in before[-1:]
    )
    if not timed or placed or not in_turn or not 0 < (nth := int(ordinal.number or 0)) <= lexicon.size:
        return options
    numbered = [(-option.cost, item) for option in options if option.symbol and (item := option.symbol.item)]
    sure = stems_of([*before, *after]) & TOPICS["when"]
    weighed = [*numbered, (2.0 if sure else -0.5, timed[0].items[nth - 1])]
    return item_options(weighed, ordinal.key, ordinal.text, lexicon)


def quantity_at(tokens: Sequence[Token], at: int, lexicon: Lexicon) -> Slot | None:
    """An item that is written in other units, or without its number: "a fortnight", "90 minutes", "a single scoop"."""
    token, unit = tokens[at], tokens[at + 1 : at + 2]
    lasts = [each.key for each in tokens[at : at + 3 : 2]] == ["the", "long"]  # "the week-long trip"
    size = 1 if lasts or token.key in ("a", "an", "single") else None if token.ordinal or token.time else token.number
    if not size or not unit:
        return None
    amount = Amount(Fraction(size), frozenset([unit[0].stem]))
    weighed = [
        (0.0, axis.items[axis.values.index(value)])
        for axis in lexicon.axes
        if "when" not in axis.topics and (value := axis.size_of(amount)) in axis.values
        if axis.measures_in(amount.words) or (token.key == "single" and amount.words & axis.words)
    ]
    phrase = written(tokens[at : at + 2])
    return Slot(at, at + 2, tuple(item_options(weighed, phrase, phrase, lexicon))) if weighed else None


def nth_options(evidence: Evidence, nth: int, phrase: str, lexicon: Lexicon) -> list[Option]:
    """The item that is nth in the direction of the comparison; a negative `nth` counts from the other end."""
    weighed = []
    for axis in lexicon.axes if 0 < abs(nth) <= lexicon.size else ():
        from_top = axis.rises_with(evidence.comparison) == (nth > 0)
        weighed.append((evidence.weight_for(axis), axis.items[-abs(nth) if from_top else abs(nth) - 1]))
    return item_options(weighed, phrase, phrase, lexicon)


def axis_picks(evidence: Evidence, phrase: str, lexicon: Lexicon) -> list[tuple[float, Axis, Pick]]:
    """The axes that a comparison may be about, each with its cost."""
    weighed = [(evidence.weight_for(axis), axis) for axis in lexicon.axes]
    question = f"{phrase}/{sorted(evidence.amount.words if evidence.amount else ())}"
    return [(cost, axis, Pick(question, phrase, f"comparing {axis.name}")) for cost, axis in costed(weighed)]


def _bounded(evidence: Evidence, limit: Fraction, bound: str, lexicon: Lexicon) -> list[Option]:
    def symbol(axis: Axis) -> Symbol:
        value = rules.number(axis.value_meant(limit))
        return Symbol(Kind.TRAIT, trait=lambda item: Rule(f"{axis.value(item)} {bound} {value}", "=="))

    return [Option(symbol(axis), cost, (pick,)) for cost, axis, pick in axis_picks(evidence, str(limit), lexicon)]


def _category(options: Sequence[Option]) -> int | None:
    item = Slot(0, 0, tuple(options)).item if options else None
    return item.category if item else None


def _word(token: Token) -> str:
    return full_name(token.key, MONTHS) or token.stem


def _is_idle(token: Token, before: Sequence[Token], after: Sequence[Token], lexicon: Lexicon) -> bool:
    """Whether it is the pronoun "one", or counts the things that the clue goes on to list."""
    if token.key == "one":
        labelled = any(each.stem in PLACES or each.key == "number" for each in before[-1:])
        counts = any(each.stem in label for each in after[:1] for label in lexicon.labels if not each.is_verb)
        owned = (
            any(each.is_verb or each.key in ("only", "just") for each in before[-1:]) and Fraction(1) in lexicon.figures
        )
        spelt_so = any(lexicon.text(figure.item).lower() == "one" for figure in lexicon.figures.get(Fraction(1), ()))
        return not (
            labelled or (counts and spelt_so) or ((counts or not after) and owned) or (owned and after[0].stem in UNITS)
        )
    if token.is_word and token.number == lexicon.size and [each.key for each in before[-2:]] == ["of", "the"]:
        return not any(each.stem in UNITS or each.is_content for each in after[:1] if not each.is_verb)
    introduced = not before or before[-1].key in DETERMINERS | {"all", "following"}
    listing = any(each.key in ("are", "were", ",") for each in after) and not token.ordinal
    plural = bool(after) and (token.is_word or token.number == lexicon.size)
    labels = (lexicon.labels[figure.item.category] for figure in lexicon.figures.get(token.number or Fraction(0), ()))
    named = (token.capital and bool(before)) or any(label and label <= stems_of(after) for label in labels)
    return introduced and listing and plural and not named and not any(each.stem in UNITS for each in after[:1])


def _figures(token: Token, before: Sequence[Token], lexicon: Lexicon) -> list[Figure]:
    """The items that are written with this number. A time may leave out its am or pm, or its minutes."""
    number = token.number or Fraction(0)
    plain = [figure for figure in lexicon.figures.get(number, []) if (figure.measure is Measure.TIME) == token.time]
    if token.source[: token.start].endswith(("'", "’", "‘")) and not plain:
        return [
            f
            for year, all_ in lexicon.figures.items()
            for f in all_
            if f.measure is Measure.YEAR and year % 100 == number
        ]
    if token.time or (not token.ordinal and any(each.key in ("at", "the") for each in before[-1:])):
        minutes = number if token.time else number * 60 if number % 1 == 0 else number // 1 * 60 + number % 1 * 100
        times = [f for half in (0, _HALF_DAY) for f in lexicon.figures.get(minutes % _HALF_DAY + half, [])]
        return plain or [figure for figure in times if figure.measure is Measure.TIME]
    return plain


def _fit(
    figure: Figure, token: Token, before: Sequence[Token], after: Sequence[Token], lexicon: Lexicon
) -> float | None:
    """How well the words around a number suit an item, or None if they rule it out."""
    axis = next((axis for axis in lexicon.axes if axis.category == figure.item.category), None)
    beside = [*before[-1:], *after[: 2 if after[:1] and after[0].key == "of" else 1]]
    months = {name for each in beside if each.capital and (name := full_name(each.key, MONTHS))}
    dated = figure.measure in (Measure.DATE, Measure.MONTH)
    placing = figure.measure is Measure.RANK or bool(axis and "row" in axis.topics)
    if (months and dated and not months & figure.words) or (token.ordinal and not (placing or dated)):
        return None
    if (
        placing
        and not token.ordinal
        and any(each.key.removesuffix("s") in PLACE_WORDS - {each.key} for each in after[:1])
    ):
        return None  # "2 houses" is not house 2.
    if any(each.key in CURRENCIES for each in before[-1:]) and not (axis and "money" in axis.topics):
        return 1 if figure.measure is Measure.MONEY else None
    words = figure.words | lexicon.labels[figure.item.category] | (PLACES | {"number"} if placing else set())
    close, near = frozenset(map(_word, beside)), stems_of([*before, *after[:2]])
    weight = 4 * bool(close & words) + 2 * min(2, len(near & words))
    weight += 2 * bool(axis and (axis.measures_in(close) or axis.is_about(near)))
    if token.ordinal:
        return weight + 2 * placing
    return weight - 3 * (placing and not stems_of(before[-1:]) & lexicon.labels[figure.item.category])
