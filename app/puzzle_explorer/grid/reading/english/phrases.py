"""The small parts of the grammar: noun phrases, and the things that can be said of them.

Each method yields every way to read its part from a given symbol on, likeliest first, with where that way ends.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from puzzle_explorer.grid.reading.english import rules
from puzzle_explorer.grid.reading.english.axes import Amount, Relation
from puzzle_explorer.grid.reading.english.rules import Item, Rule
from puzzle_explorer.grid.reading.english.symbols import Kind, Symbol

T = TypeVar("T")
Ways: TypeAlias = Iterator[tuple[T, int]]

_STEPS_ALLOWED = 20_000


class Tangled(Exception):
    """The clue has too many possible structures to try."""


class Noun(NamedTuple):
    """An item, and the `facts` said of it in passing: "the Dane with the cat"."""

    item: Item
    facts: tuple[Rule, ...] = ()


class Predicate(NamedTuple):
    """Something said of a row. `item` is set where all it says is that the row has that item."""

    of: Callable[[Item], Rule]
    facts: tuple[Rule, ...] = ()
    item: Item | None = None
    negative: bool = False


def facts_of(parts: Sequence[Noun | Predicate]) -> tuple[Rule, ...]:
    return tuple(fact for part in parts for fact in part.facts)


def being(noun: Noun) -> Predicate:
    return Predicate(lambda subject: rules.same(subject, noun.item), noun.facts, noun.item)


def combined(parts: Sequence[Predicate], join: Callable[[Sequence[Rule]], Rule] = rules.all_of) -> Predicate:
    if len(parts) == 1:
        return parts[0]
    return Predicate(lambda subject: join([part.of(subject) for part in parts]), facts_of(parts))


def denied(part: Predicate) -> Predicate:
    return Predicate(lambda subject: rules.negated(part.of(subject)), part.facts, negative=True)


def plain_items(parts: Sequence[Predicate]) -> list[Item]:
    """The items, if every predicate is just an item."""
    items = [part.item for part in parts if part.item]
    return items if len(items) == len(parts) else []


def ranked(relation: Relation, others: Amount) -> Iterator[Predicate]:
    """Being past so many others: "older than exactly two people"."""
    if len(items := relation.ranks_past(others)) == 1:
        yield being(Noun(items[0]))
    elif items:
        yield Predicate(lambda subject: rules.either(subject, items))


def _related(relation: Relation, noun: Noun) -> Predicate:
    return Predicate(lambda subject: relation.of(subject, noun.item), noun.facts)


class Phrases:
    def __init__(self, symbols: Sequence[Symbol]) -> None:
        self.symbols = symbols
        self._steps = 0

    def at(self, index: int, *kinds: Kind) -> Symbol | None:
        """The symbol there, if it is of one of the kinds; with no kinds given, any symbol will do."""
        self._steps += 1
        if self._steps > _STEPS_ALLOWED:
            raise Tangled
        symbol = self.symbols[index] if index < len(self.symbols) else None
        return symbol if symbol and (not kinds or symbol.kind in kinds) else None

    def past(self, index: int, *kinds: Kind) -> int:
        """The index after an optional symbol."""
        return index + bool(self.at(index, *kinds))

    def noun(self, index: int) -> Ways[Noun]:
        for noun, end in self._bare_noun(index):
            for other, last in self._bare_noun(end) if self._is_apposition(end) else ():
                if other.item.category != noun.item.category:
                    yield Noun(noun.item, (rules.same(noun.item, other.item),)), last
            yield from self._described(noun, end)

    def _is_apposition(self, index: int) -> bool:
        """Whether a noun between commas names the one before it again: "Ann, the pilot, is…"."""
        symbol, after = self.at(index), self.at(index + 1)
        ends = not after or after.kind is Kind.STOP or (after.paused and self.is_said_of_something(index + 1))
        return bool(symbol and symbol.paused and symbol.nominal and not self.symbols[index - 1].paused and ends)

    def _bare_noun(self, index: int) -> Ways[Noun]:
        if (symbol := self.at(index, Kind.ITEM)) and symbol.item:
            yield Noun(symbol.item), index + 1

    def _described(self, noun: Noun, index: int) -> Ways[Noun]:
        if (symbol := self.at(index)) and symbol.attached:
            for said, end in self.predicate(index):
                yield from self._described(Noun(noun.item, (*noun.facts, said.of(noun.item), *said.facts)), end)
        yield noun, index

    def series(self, index: int, part: Callable[[int], Ways[T]], *joints: Kind, nouns: bool = False) -> Ways[list[T]]:
        """One or more parts with commas or joints between them, longest first: "A, B and C"."""
        for first, end in part(index):
            following = self.past(end, *joints)
            symbol = self.at(following)
            if symbol and (following > end or symbol.paused) and (symbol.nominal or not nouns):
                for rest, last in self.series(following, part, *joints, nouns=nouns):
                    yield [first, *rest], last
            yield [first], end

    def choices(self, index: int, part: Callable[[int], Ways[T]], *joints: Kind) -> Ways[tuple[list[T], bool]]:
        """Two or more parts with a joint among them, and whether the joint is strict."""
        for parts, end in self.series(index, part, *joints):
            found = [symbol for symbol in self.symbols[index:end] if symbol.kind in joints]
            if len(parts) > 1 and found and self._ends_with_joint(index, end, part, joints):
                after = self.past(end, Kind.OR_BOTH)
                yield (parts, found[-1].strict and after == end), after

    def _ends_with_joint(self, index: int, end: int, part: Callable[[int], Ways[T]], joints: Sequence[Kind]) -> bool:
        """Whether a joint brings in the last part. After "A or B", a comma starts something else."""
        starts = (at + 1 for at in range(index, end) if self.symbols[at].kind in joints)
        return any(last == end for start in starts for _, last in part(start))

    def predicate(self, index: int) -> Ways[Predicate]:
        if self.at(index, Kind.NOT):
            yield from self._denial(self.past(index + 1, Kind.EITHER))
            return
        if self.at(index, Kind.NEITHER):
            for (parts, _), end in self.choices(index + 1, self._simple, Kind.NOR, Kind.OR, Kind.AND):
                yield _none_of(parts), end
            return
        start = self.past(index, Kind.EITHER, Kind.ONE_OF)
        joints = (Kind.OR, Kind.AND) if self.at(index, Kind.ONE_OF) else (Kind.OR,)
        if any(symbol.kind in joints for symbol in self.symbols[start:]):
            for (parts, strict), end in self.choices(start, self._alternative, *joints):
                yield _any_of(parts, strict), end
        if start == index:
            yield from self._simple(index, describable=False)

    def _denial(self, index: int) -> Ways[Predicate]:
        """What follows a "not" is denied up to the end of its list: "isn't A, B or C"."""
        if self.at(index, Kind.ONE_OF):
            yield from ((denied(part), end) for part, end in self.predicate(index))
        for (parts, _), end in self.choices(index, self._simple, Kind.OR, Kind.NOR):
            yield _none_of(parts), end
        for nouns, end in self.series(index, self.noun, Kind.AND, nouns=True):
            alike = len({noun.item.category for noun in nouns}) == 1 < len(nouns)
            if alike and all(each.strict for each in self.symbols[index:end]) and not self.is_said_of_something(end):
                yield _none_of([being(noun) for noun in nouns]), end
        aside = self.at(index + 1)  # "… isn't the Dane, who has the cat" does not deny the cat.
        for part, end in self._simple(index, describable=bool(aside and aside.paused and aside.attached)):
            yield denied(part), self.past(end, Kind.EITHER)

    def _alternative(self, index: int) -> Ways[Predicate]:
        if self.at(index, Kind.NOT):
            yield from ((denied(part), end) for part, end in self._simple(index + 1))
        yield from self._simple(index)

    def _simple(self, index: int, describable: bool = True) -> Ways[Predicate]:
        symbol = self.at(index)
        if not symbol:
            return
        if symbol.item:
            for nouns, end in self.series(index, self._bare_noun, Kind.AND):
                if (after := self.at(end, Kind.RELATION)) and after.owned and after.relation:
                    yield combined([_related(after.relation, noun) for noun in nouns]), end + 1
                    if len(nouns) == 1:
                        return
            yield from ((being(noun), end) for noun, end in (self.noun if describable else self._bare_noun)(index))
        elif symbol.trait:
            yield Predicate(symbol.trait), index + 1
        elif symbol.kind is Kind.HEADCOUNT and symbol.amount:
            if (after := self.at(index + 1, Kind.RELATION)) and after.owned and after.relation:
                yield from ((said, index + 2) for said in ranked(after.relation, symbol.amount))
        elif symbol.kind is Kind.RELATION and symbol.relation and not symbol.owned:
            yield from self._comparison(symbol.relation, index + 1)
        elif symbol.kind is Kind.BETWEEN and symbol.relation:
            yield from self._between(symbol.relation, index + 1)
        elif symbol.kind is Kind.OPPOSITE_ENDS and symbol.relation:
            ends = [symbol.relation.axis.items[0], symbol.relation.axis.items[-1]]
            yield from ((_facing(noun, ends), end) for noun, end in self.noun(index + 1))
        elif symbol.kind is Kind.SAME:
            yield from ((being(noun), end) for noun, end in self.noun(index + 1))
        elif symbol.kind is Kind.DIFFERENT:
            for listed, end in self.series(index + 1, self.noun, Kind.AND, Kind.OR, nouns=True):
                yield _none_of([being(noun) for noun in listed]), end

    def _comparison(self, relation: Relation, index: int) -> Ways[Predicate]:
        if self.at(index, Kind.EVERYONE) and relation.extreme:
            yield being(Noun(relation.extreme)), index + 1
        if (symbol := self.at(index, Kind.HEADCOUNT)) and symbol.amount:
            yield from ((said, index + 1) for said in ranked(relation, symbol.amount))
        if (symbol := self.at(index, Kind.NUMBER)) and symbol.attached and (number := symbol.number) is not None:
            yield Predicate(lambda subject: relation.to_number(subject, number)), index + 1
        for (nouns, _), end in self.choices(self.past(index, Kind.EITHER), self.noun, Kind.OR):
            yield combined([_related(relation, noun) for noun in nouns], rules.any_of), end
        if self.at(index, Kind.NEITHER):
            for (nouns, _), end in self.choices(index + 1, self.noun, Kind.NOR):
                yield _none_of([_related(relation, noun) for noun in nouns]), end
        for nouns, end in self.series(index, self.noun, Kind.AND, nouns=True):
            following = self.at(end + 1, Kind.ITEM) if self.at(end, Kind.OR) else None
            if following and following.nominal and not self.is_said_of_something(end + 2):
                continue  # In "next to Bo or Cy", Cy is an object too.
            if len(nouns) == 1 or not self.is_said_of_something(end):
                yield combined([_related(relation, noun) for noun in nouns]), end

    def compared_with(self, index: int, other: Noun) -> Ways[Predicate]:
        """A closing comparison whose object is understood: "… and Bo is two years older"."""
        symbol = self.at(index, Kind.RELATION, Kind.OPPOSITE_ENDS)
        if symbol and symbol.relation and not (symbol.owned or symbol.attached or self.at(index + 1)):
            ends = [symbol.relation.axis.items[0], symbol.relation.axis.items[-1]]
            facing = symbol.kind is Kind.OPPOSITE_ENDS
            yield _facing(other, ends) if facing else _related(symbol.relation, other), index + 1

    def _between(self, rising: Relation, index: int) -> Ways[Predicate]:
        for nouns, end in self.series(index, self.noun, Kind.AND):
            if len(nouns) == 2:
                ordered = bool(self.at(end, Kind.IN_ORDER))
                after = self.past(end, Kind.IN_ORDER, Kind.ANY_ORDER)
                ways = [_flanked(rising, *pair) for pair in (nouns, nouns[::-1])[: 1 if ordered else 2]]
                yield combined(ways, rules.any_of)._replace(facts=facts_of(nouns)), after

    def is_said_of_something(self, index: int) -> bool:
        """Whether a main verb comes next, which makes the noun before it the subject of a new clause."""
        symbol = self.at(index)
        joints = (Kind.AND, Kind.OR, Kind.STOP, Kind.THEN, Kind.IF, Kind.OTHER, Kind.UNLESS, Kind.IFF, Kind.NOR)
        if not symbol or symbol.kind in joints:
            return False
        if symbol.attached:
            return any(self.is_said_of_something(end) for _, end in self.predicate(index))
        return not (symbol.paused and symbol.nominal)


def _facing(noun: Noun, ends: Sequence[Item]) -> Predicate:
    return Predicate(lambda subject: rules.matched([subject, noun.item], ends), noun.facts)


def _flanked(rising: Relation, low: Noun, high: Noun) -> Predicate:
    def of(subject: Item) -> Rule:
        if rising.adjacent:
            return rules.all_of([rising.of(low.item, subject), rising.of(subject, high.item)])
        return rules.call("between", low.item, subject, high.item, rising.axis.on)

    return Predicate(of)


def _none_of(parts: Sequence[Predicate]) -> Predicate:
    return combined([denied(part) for part in parts])._replace(negative=True)


def _any_of(parts: Sequence[Predicate], strict: bool) -> Predicate:
    if strict and (items := plain_items(parts)):
        return Predicate(lambda subject: rules.either(subject, items), facts_of(parts))
    return combined(parts, rules.one_of if strict else rules.any_of)
