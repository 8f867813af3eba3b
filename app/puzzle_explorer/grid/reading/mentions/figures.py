"""Items that are written as numbers: prices, times, dates, years, places and measurements."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzle_explorer.grid.reading.knowledge import PLACE_NOUNS, ROW_NOUNS, UNIT_NOUNS
from puzzle_explorer.grid.reading.mentions.mention import Item, Mention
from puzzle_explorer.grid.values import Measure, Scale
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.times import MONTHS, full_name
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import stem, stems

_HOUR, _HALF_DAY = 60, 12 * 60
_DOZEN = Fraction(12)
_MONEY = stems("dollar quid buck pound euro cost pay price spend earn salary charge fee fare rent") | set(CURRENCIES)
_ABOUT = {
    Measure.MONEY: _MONEY,
    Measure.TIME: stems("at time clock"),
    Measure.YEAR: stems("in year born"),
    Measure.RANK: PLACE_NOUNS | stems("come finish prize"),
}
_ABOUT_HEADING = {
    stem("age"): stems("year old aged"),
    stem("time"): stems("at clock"),
    stem("weight"): stems("weigh pound lb kg kilo"),
    stem("height"): stems("tall cm inch"),
    stem("address"): stems("number no house"),
    stem("score"): stems("point mark"),
} | dict.fromkeys(stems("price cost pay income salary wage fee fare rent"), _MONEY)
# The same amount in another unit: (from, to, how many of the second make the first).
_CONVERSIONS = [
    ("week", "day", 7),
    ("week", "night", 7),
    ("fortnight", "night", 14),
    ("fortnight", "day", 14),
    ("fortnight", "week", 2),
    ("hour", "minute", 60),
    ("hour", "min", 60),
    ("year", "month", 12),
    ("foot", "inch", 12),
]

# How much each sign speaks for a number's being an item.
_ITS_WORD_BESIDE = 3.0
_ITS_WORD_NEAR = 1.5
_WRITTEN_ALIKE = 1.0
_BARE_TIME = -1.0
_COUNTING = -4.0
_UNLIKELY = 2.0


@dataclass(frozen=True)
class _Figure:
    """`own` are the stems written with the item's number, and `about` those that go with its category."""

    item: Item
    measure: Measure
    number: Token
    own: frozenset[str]
    about: frozenset[str]


class Figures:
    def __init__(self) -> None:
        self._by_number: dict[Fraction, list[_Figure]] = defaultdict(list)
        self._by_time: dict[Fraction, list[_Figure]] = defaultdict(list)

    def add(self, item: Item, tokens: Sequence[Token], scale: Scale | None, heading: frozenset[str]) -> None:
        """Index the item by its first number."""
        number = next(token for token in tokens if token.number is not None)
        assert number.number is not None
        measure = Measure.TIME if number.time else scale.measure if scale else Measure.NUMBER
        about = heading.union(_ABOUT.get(measure, ()), *(_ABOUT_HEADING.get(word, ()) for word in heading))
        if heading & PLACE_NOUNS:
            about |= PLACE_NOUNS | {"number", "no"}
        own = frozenset(_word(token) for token in tokens if token is not number and token.key != ".")
        figure = _Figure(item, measure, number, own, about)
        (self._by_time if number.time else self._by_number)[number.number].append(figure)

    def mentions(self, tokens: Sequence[Token], taken: set[int]) -> Iterator[Mention]:
        """The items that the numbers outside `taken` may be: alone, and with the item's own words around them."""
        for at in range(len(tokens)):
            if at in taken:
                continue
            fits = [
                (figure, fit)
                for figure in self._written_at(tokens, at)
                if (fit := _fit(figure, tokens, at)) is not None
            ]
            best = max((fit for _, fit in fits), default=0.0)
            for figure, fit in fits:
                cost = min(_UNLIKELY + 1, (max(best, 0) - fit) / 2)
                for start, end in dict.fromkeys([(at, at + 1), _with_own_words(figure, tokens, at)]):
                    yield Mention(start, end, *figure.item, cost, optional=not tokens[at].time)
            yield from self._in_other_units(tokens, at)
            yield from self._in_dozens(tokens, at)

    def _written_at(self, tokens: Sequence[Token], at: int) -> list[_Figure]:
        """A time may leave out its am or pm, or its minutes; a year its century; an amount its millions."""
        token = tokens[at]
        if token.number is None:
            return []
        if token.time:
            hours = (token.number / _HOUR, token.number / _HOUR % 12)
            on_the_hour = [each for hour in dict.fromkeys(hours) for each in self._by_number.get(hour, ())]
            timed = [each for each in on_the_hour if "clock" in each.about]
            return self._by_time.get(token.number) or self._on_either_clock(token.number, token) or timed
        figures = list(self._by_number.get(token.number, ()))
        if token.source[token.start - 1 : token.start] in ("'", "’", "‘"):
            figures += [each for century in (1900, 2000) for each in self._by_number.get(century + token.number, ())]
        if token.source[token.end : token.end + 1] in ("k", "K"):
            figures += self._by_number.get(token.number * 1000, ())
        if (
            token.is_count
            and token.number <= 24
            and (token.number % 1 or token.key != "one" or _follows(tokens, at, "at"))
        ):
            figures += self._on_either_clock(token.number // 1 * _HOUR + token.number % 1 * 100, token)
        return figures

    def _on_either_clock(self, minutes: Fraction, token: Token) -> list[_Figure]:
        halves = [each for half in (0, _HALF_DAY) for each in self._by_time.get(minutes % _HALF_DAY + half, ())]
        return [each for each in halves if not (token.key.endswith("m") and each.number.key.endswith("m"))]

    def _in_dozens(self, tokens: Sequence[Token], at: int) -> Iterator[Mention]:
        if tokens[at].key != "dozen" or not at:
            return
        is_half = _follows(tokens, at, "half") or _follows(tokens, at - 1, "half")
        number = _DOZEN / 2 if is_half else _DOZEN * (tokens[at - 1].number or 1)
        for figure in self._by_number.get(number, ()):
            yield Mention(at - 1 - _follows(tokens, at - 1, "half"), at + 1, *figure.item, optional=True)

    def _in_other_units(self, tokens: Sequence[Token], at: int) -> Iterator[Mention]:
        """Items in a unit that the list does not use, or without their number: "a fortnight", "a single scoop"."""
        token = tokens[at]
        is_one = token.key in ("a", "an", "single") or [each.key for each in tokens[at : at + 3 : 2]] == ["the", "long"]
        count = Fraction(1) if is_one else token.number if token.is_count else None
        if count is None or at + 1 == len(tokens):
            return
        unit = tokens[at + 1].stem
        amounts = [(count * size, stem(small)) for large, small, size in _CONVERSIONS if stem(large) == unit]
        amounts += [(count / size, stem(large)) for large, small, size in _CONVERSIONS if stem(small) == unit]
        if is_one and (unit in UNIT_NOUNS or token.key == "single"):
            amounts.append((count, unit))
        for amount, its_unit in amounts:
            for figure in self._by_number.get(amount, ()):
                if its_unit in figure.own or (its_unit in figure.about and figure.measure is Measure.NUMBER):
                    yield Mention(at, at + 2, *figure.item, cost=0.5, optional=True)


def is_figure(tokens: Sequence[Token], scale: Scale | None) -> bool:
    """Whether a clue may name the item by its number alone."""
    count = sum(token.number is not None for token in tokens)
    if scale:
        return count == 1 or (count > 1 and scale.measure in (Measure.DATE, Measure.MONTH))
    return count == 1 and all(not token.is_content or token.stem in UNIT_NOUNS for token in tokens)


def _word(token: Token) -> str:
    return full_name(token.key, MONTHS) or token.stem


def _follows(tokens: Sequence[Token], at: int, *keys: str) -> bool:
    return at > 0 and tokens[at - 1].key in keys


def _with_own_words(figure: _Figure, tokens: Sequence[Token], at: int) -> tuple[int, int]:
    """The stretch around a number that the item's own words take up: "Room 3", "4th of July", "6 ft"."""
    start, end = at, at + 1
    while start and _word(tokens[start - 1]) in figure.own:
        start -= 1
    for after in range(at + 1, min(len(tokens), at + 2 * len(figure.own) + 2)):
        if _word(tokens[after]) in figure.own:
            end = after + 1
        elif tokens[after].key not in ("of", "."):
            break
    return start, end


def _fit(figure: _Figure, tokens: Sequence[Token], at: int) -> float | None:
    """How well the words around a number suit an item, or None if they rule it out."""
    token, before, after = tokens[at], tokens[max(0, at - 3) : at], tokens[at + 1 : at + 4]
    beside = [*before[-1:], *after[: 2 if after and after[0].key == "of" else 1]]
    words = figure.own | figure.about
    is_beside = any(_word(each) in words for each in beside)
    is_near = any(each.stem in words for each in (*before, *after))
    if _is_ruled_out(figure, token, beside) or _is_pronoun(figure, tokens, at, is_beside):
        return None
    is_total = _is_total(tokens, at) and not is_beside and not is_near
    if is_total or _is_counting(figure, token, after) or (token.key == "one" and not is_beside):
        return _COUNTING
    if figure.measure is Measure.TIME and not token.time and not is_beside:
        return _BARE_TIME
    return _ITS_WORD_BESIDE * is_beside + _ITS_WORD_NEAR * is_near + _likeness(figure, token)


def _likeness(figure: _Figure, token: Token) -> float:
    is_alike = token.ordinal == figure.number.ordinal and token.time == figure.number.time
    return _WRITTEN_ALIKE * (is_alike + (token.ordinal and bool(figure.about & PLACE_NOUNS)))


def _is_total(tokens: Sequence[Token], at: int) -> bool:
    """As in "all five"."""
    return tokens[at].is_word and tokens[at].is_count and _follows(tokens, at, "the", "all", "these")


def _is_pronoun(figure: _Figure, tokens: Sequence[Token], at: int, has_its_word: bool) -> bool:
    """As in "the one" and "the red one"."""
    if tokens[at].key != "one":
        return False
    if _follows(tokens, at - 1, "the") and tokens[at - 1].is_content:
        return tokens[at - 1].stem not in figure.own | figure.about
    return not has_its_word and (not at or _follows(tokens, at, "the", "no", ",", "and"))


def _is_ruled_out(figure: _Figure, token: Token, beside: Sequence[Token]) -> bool:
    months = {name for each in beside if each.capital and (name := full_name(each.key, MONTHS))}
    if figure.measure in (Measure.DATE, Measure.MONTH):
        return bool(months) and not months & figure.own
    if token.ordinal and not any(each.key in ("anniversary", "birthday") for each in beside):
        return figure.measure in (Measure.MONEY, Measure.YEAR) or bool(
            (figure.own | figure.about) & UNIT_NOUNS - {"day"}
        )
    is_priced = any(each.key in CURRENCIES and each.end <= token.start for each in beside)
    return is_priced and (figure.measure not in (Measure.MONEY, Measure.NUMBER) or bool(figure.about & PLACE_NOUNS))


def _is_counting(figure: _Figure, token: Token, after: Sequence[Token]) -> bool:
    """Whether the number counts something else: "2 houses" is not house 2, nor "3 years" $3."""
    if not after or not token.is_count or after[0].stem in figure.own:
        return False
    if after[0].key == "dozen":
        return after[0].stem not in figure.about
    if after[0].stem in PLACE_NOUNS:
        return is_plural(after[0].key) and after[0].key not in ("stands", "places")
    if after[0].stem in figure.about:
        return False
    if figure.measure is Measure.TIME and token.is_word and after[0].is_content and is_plural(after[0].key):
        return True
    return (after[0].stem in UNIT_NOUNS and bool(figure.own)) or (
        token.is_word and after[0].stem in ROW_NOUNS and is_plural(after[0].key)
    )
