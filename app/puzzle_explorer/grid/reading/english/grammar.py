"""Turns a clue's symbols into a rule, by recursive descent with backtracking."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import combinations, pairwise
from typing import NamedTuple

from puzzle_explorer.grid.reading.english import rules
from puzzle_explorer.grid.reading.english.axes import Amount
from puzzle_explorer.grid.reading.english.phrases import (
    Noun,
    Phrases,
    Predicate,
    Tangled,
    Ways,
    being,
    combined,
    denied,
    facts_of,
    plain_items,
    ranked,
)
from puzzle_explorer.grid.reading.english.rules import Item, Rule
from puzzle_explorer.grid.reading.english.symbols import Kind, Symbol


class Clause(NamedTuple):
    """A statement, with what a later "she" or "and so does Bo" goes back to."""

    rule: Rule
    subject: Item | None = None
    said: Predicate | None = None


def rule_of(symbols: Sequence[Symbol]) -> Rule | None:
    """The likeliest rule that uses every symbol. One that makes sense goes before one that is absurd."""
    absurd = None
    try:
        for clause, end in _Grammar(symbols).sentences(0, None):
            if end == len(symbols):
                if not clause.rule.absurd:
                    return clause.rule
                absurd = absurd or clause.rule
    except Tangled:
        pass
    return absurd


def _stated(rule: Rule, parts: Sequence[Noun | Predicate]) -> Rule:
    return rules.all_of([rule, *facts_of(parts)])


def _about(subject: Noun, said: Predicate) -> Clause:
    return Clause(_stated(said.of(subject.item), [subject, said]), subject.item, said)


def _both(first: Clause, second: Clause) -> Clause:
    return second._replace(rule=rules.all_of([first.rule, second.rule]))


class _Grammar(Phrases):
    def sentences(self, index: int, earlier: Clause | None) -> Ways[Clause]:
        for first, end in self._sentence(index, earlier):
            if self.at(end, Kind.STOP):
                rest = self.sentences(self.past(end + 1, Kind.AND), first)
                yield from ((_both(first, second), last) for second, last in rest)
            yield first, end

    def _sentence(self, index: int, earlier: Clause | None) -> Ways[Clause]:
        if tally := self.at(index, Kind.TALLY):
            for parts, end in self.series(index + 1, lambda at: self._sentence(at, None), Kind.STOP):
                if len(parts) == 1 + sum(symbol.kind is Kind.STOP for symbol in self.symbols[index:]) > 1:
                    yield Clause(_tallied([part.rule for part in parts], tally.amount)), end
        elif self.at(index, Kind.FALSE):
            yield from ((Clause(rules.negated(said.rule)), end) for said, end in self._sentence(index + 1, earlier))
        elif opening := self.at(index, Kind.IF, Kind.UNLESS):
            for condition, end in self._options(index + 1, earlier):
                for result, last in self._options(self.past(end, Kind.THEN), condition):
                    if self.at(end, Kind.THEN) or self.symbols[end].paused or self.symbols[end].nominal:
                        yield _conditional(opening.kind, result, condition), last
        else:
            for result, end in self._options(index, earlier):
                if joint := self.at(end, Kind.IF, Kind.ONLY_IF, Kind.IFF, Kind.UNLESS):
                    conditions = self._options(end + 1, result)
                    yield from ((_conditional(joint.kind, result, condition), last) for condition, last in conditions)
                yield result, end

    def _options(self, index: int, earlier: Clause | None) -> Ways[Clause]:
        """Statements, or a choice between statements: "either Ann has the cat or Bo has the dog"."""
        start = self.past(index, Kind.EITHER)
        if any(symbol.kind is Kind.OR for symbol in self.symbols[start:]):
            opening = self.at(start) if start > index else None
            lead = Clause(rules.ALWAYS, opening.item) if opening else None  # "Either Ann is Greek or she has the cat."
            ways = self.choices(start, lambda at: self._clause(at, lead if at > start else None), Kind.OR)
            for (parts, strict), end in ways:
                if not any(each.kind is Kind.AND and each.paused for each in self.symbols[start:end]):
                    yield Clause((rules.one_of if strict else rules.any_of)([part.rule for part in parts])), end
        yield from self._clauses(index, earlier)

    def _clauses(self, index: int, earlier: Clause | None) -> Ways[Clause]:
        for first, end in self._clause(index, earlier):
            following = self.past(end, Kind.AND, Kind.NOR)
            symbol = self.at(following)
            if self.at(end, Kind.NOR):
                for second, last in self._clause(following, first):
                    yield _both(first, second._replace(rule=rules.negated(second.rule))), last
            elif symbol and (following > end or symbol.paused or symbol.kind is Kind.DITTO):
                yield from ((_both(first, second), last) for second, last in self._clauses(following, first))
            yield first, end

    def _clause(self, index: int, earlier: Clause | None) -> Ways[Clause]:
        symbol = self.at(index)
        if not symbol:
            return
        if earlier and earlier.subject and not symbol.nominal:
            subject = Noun(earlier.subject)
            yield from ((_about(subject, said), end) for said, end in self._predicates(index))
        if earlier:
            yield from self._echo(index, earlier)
        yield from self._contrast(index)
        yield from self._headcount(index)
        yield from self._of_two(self.past(index, Kind.BETWEEN, Kind.ONE_OF))
        yield from self._of_some(index)
        yield from self._of_group(index)
        yield from self._group_last(index)
        if symbol.item:
            yield from ((_about(Noun(symbol.item), said), end) for said, end in self._predicates(index + 1))
        yield from self._subject_last(index)
        yield from self._of_nobody(index)

    def _echo(self, index: int, earlier: Clause) -> Ways[Clause]:
        """A clause that leans on the one before: "so does Bo", "Bo isn't either", "Bo came a day later"."""
        if self.at(index, Kind.DITTO) and earlier.said:
            yield from ((_about(noun, earlier.said), end) for noun, end in self.noun(index + 1))
        for noun, end in self.noun(index):
            if earlier.said and earlier.said.negative and self.at(end, Kind.NOT) and self.at(end + 1, Kind.EITHER):
                yield _about(noun, earlier.said), end + 2
            if earlier.subject:
                yield from ((_about(noun, said), last) for said, last in self.compared_with(end, Noun(earlier.subject)))

    def _contrast(self, index: int) -> Ways[Clause]:
        """Such as "unlike A, B is C" and "B, unlike A, is C"."""
        leads = bool(self.at(index, Kind.UNLIKE))
        for first, end in self.noun(index + leads) if leads or self.at(index + 1, Kind.UNLIKE) else ():
            for second, middle in self.noun(end + (not leads)):
                subject, other = (second, first) if leads else (first, second)
                for said, last in self.predicate(middle):
                    yield _both(_about(other, denied(said)), _about(subject, said)), last

    def _headcount(self, index: int) -> Ways[Clause]:
        """Such as "two people are ahead of A" and "everyone else is older than A"."""
        count, symbol = self.at(index, Kind.HEADCOUNT, Kind.EVERYONE), self.at(index + 1, Kind.RELATION)
        if count and symbol and symbol.relation:
            relation = replace(symbol.relation, sense=-symbol.relation.sense) if count.amount else symbol.relation
            for said in ranked(relation, count.amount or Amount(Fraction(0))):
                yield from ((_about(noun, said), end) for noun, end in self.noun(index + 2))

    def _predicates(self, index: int) -> Ways[Predicate]:
        """All that is said of one subject. The reading that stops where a new clause begins comes first."""
        for first, end in self.predicate(index):
            following = self.past(end, Kind.AND)
            symbol = self.at(following)
            set_off = symbol is not None and (following > end or symbol.paused)
            fresh = bool(symbol and set_off and symbol.nominal and self._starts_clause(following))
            if fresh:
                yield first, end
            yield from ((combined([first, rest]), last) for rest, last in self._predicates(following) if symbol)
            if not fresh:
                yield first, end

    def _starts_clause(self, index: int) -> bool:
        return not self.at(index, Kind.ITEM) or any(
            self.is_said_of_something(end) for _, end in self.series(index, self.noun, Kind.AND, Kind.OR, nouns=True)
        )

    def _subject_last(self, index: int) -> Ways[Clause]:
        """Such as "next to the Dane lives Ann" and "the one who isn't Bo has the cat"."""
        for said, end in self.predicate(index):
            if said.item:
                continue
            start = self.past(end, Kind.NOT)
            for nouns, last in self.series(start, self.noun, Kind.AND, nouns=True):
                if not (said.negative and start > end) and (len(nouns) == 1 or not self.at(last)):
                    each = [_about(noun, denied(said) if start > end else said) for noun in nouns]
                    several = [Clause(rules.differ([noun.item for noun in nouns]))] if nouns[1:] else []
                    yield reduce(_both, [*several, *each]), last

    def _of_nobody(self, index: int) -> Ways[Clause]:
        """Such as "nobody is older than A", "they did not see A on B or C" and "neither of A's neighbours is B"."""
        symbol = self.at(index + 1, Kind.RELATION) if self.at(index, Kind.NOT) else None
        if symbol and symbol.relation and symbol.relation.extreme:
            said = being(Noun(symbol.relation.extreme))
            yield from ((_about(noun, said), end) for noun, end in self.noun(index + 2))
        for noun, end in self.noun(index + 1) if not index and self.at(index, Kind.NOT) else ():
            said_of_it = self.predicate(end) if not noun.facts else ()
            yield from ((_about(noun, denied(said)), last) for said, last in said_of_it if not said.negative)
        if self.at(index, Kind.NEITHER) and (symbol := self.at(index + 2, Kind.RELATION)) and symbol.owned:
            for said, end in self.predicate(index + 1):
                yield from ((_about(noun, denied(said)), last) for noun, last in self.noun(end))

    def _of_two(self, index: int) -> Ways[Clause]:
        """Such as "of A and B, one is C and the other is D"."""
        if not any(symbol.kind is Kind.OTHER for symbol in self.symbols[index:]):
            return
        for nouns, end in self.series(index, self.noun, Kind.AND, Kind.OR):
            for one, middle in self._predicates(self.past(end, Kind.STOP)) if len(nouns) == 2 else ():
                if self.at(other := self.past(middle, Kind.STOP, Kind.AND), Kind.OTHER):
                    for second, last in self._predicates(other + 1):
                        yield Clause(_stated(_one_each(nouns, [one, second]), [*nouns, one, second])), last
                    if self.at(other + 1, Kind.NOT):
                        yield Clause(_stated(_one_each(nouns, [one, denied(one)]), [*nouns, one])), other + 2

    def _of_some(self, index: int) -> Ways[Clause]:
        """Such as "neither A nor B is C", "either A or B is C" and "one of A, B and C is D"."""
        opening = self.at(index, Kind.NEITHER, Kind.EITHER, Kind.ONE_OF, Kind.SOME_OF)
        kind = opening.kind if opening else Kind.EITHER
        joints = {Kind.EITHER: [Kind.OR], Kind.NEITHER: [Kind.NOR, Kind.OR, Kind.AND]}.get(kind, [Kind.OR, Kind.AND])
        for (nouns, strict), end in self.choices(index + bool(opening), self.noun, *joints):
            items = [noun.item for noun in nouns]
            for said, last in self.predicate(end):
                each = [said.of(item) for item in items]
                if kind is Kind.NEITHER:
                    rule = _none_is(items, said, strict and any(s.kind is Kind.NOR for s in self.symbols[index:end]))
                elif kind is Kind.SOME_OF or not strict or self.at(last, Kind.OR_BOTH):
                    rule = rules.any_of(each)
                else:
                    rule = rules.either(said.item, items) if said.item else rules.one_of(each)
                yield Clause(_stated(rule, [*nouns, said])), self.past(last, Kind.OR_BOTH)

    def _of_group(self, index: int) -> Ways[Clause]:
        for nouns, end in self._group(index):
            start = self.past(end, Kind.NOT)
            for rule in self._together(nouns, start, start > end):
                yield Clause(_stated(rule, nouns)), start + 1
            yield from self._in_turn(nouns, end)
            if self.is_said_of_something(end):
                for said, last in self.predicate(end):
                    yield Clause(_stated(rules.all_of(said.of(noun.item) for noun in nouns), [*nouns, said])), last
            if len(nouns) > 2 and not index and not self.at(end):
                yield Clause(_stated(rules.differ([noun.item for noun in nouns]), nouns)), end

    def _group_last(self, index: int) -> Ways[Clause]:
        """Such as "there is one house between A and B", and "between A and B there is one house"."""
        if self.at(index, Kind.BETWEEN):
            for nouns, end in self._group(index + 1):
                yield from ((Clause(_stated(rule, nouns)), end + 1) for rule in self._together(nouns, end, False))
        if self.at(index, Kind.TWO_OF):
            for nouns, end in self._group(index + 1):
                alike = rules.negated(rules.differ([noun.item for noun in nouns]))
                yield from [(Clause(_stated(alike, nouns)), end + 1)] if self.at(end, Kind.SAME) else ()
        start = self.past(index, Kind.NOT)
        if self.at(start, Kind.RELATION, Kind.DIFFERENT, Kind.SAME, Kind.IN_ORDER, Kind.TOTAL):
            for nouns, end in self._group(start + 1):
                after = self.past(end, Kind.SAME) if self.at(start, Kind.DIFFERENT) else end
                yield from ((Clause(_stated(r, nouns)), after) for r in self._together(nouns, start, start > index))

    def _group(self, index: int) -> Ways[list[Noun]]:
        """Several nouns. Two with just a comma between them are one noun, said twice."""
        for nouns, end in self.series(index, self.noun, Kind.AND, nouns=True):
            if len(nouns) > 2 or (nouns[1:] and any(symbol.kind is Kind.AND for symbol in self.symbols[index:end])):
                yield nouns, end

    def _together(self, nouns: Sequence[Noun], index: int, negative: bool) -> Iterator[Rule]:
        """What a symbol says of several rows at once: they differ, are one, are neighbours, or come in order."""
        symbol, items = self.at(index), [noun.item for noun in nouns]
        if not symbol:
            return
        relation = symbol.relation
        if symbol.kind in (Kind.DIFFERENT, Kind.SAME):
            alike = (symbol.kind is Kind.SAME) != negative
            rule = rules.same(*items) if symbol.kind is Kind.SAME else rules.differ(items)
            yield (rules.same(*items) if alike else rules.differ(items)) if len(items) == 2 else _maybe(rule, negative)
        elif relation and symbol.kind is Kind.TOTAL:
            yield _maybe(relation.total(items), negative)
        elif relation and symbol.kind is Kind.IN_ORDER:
            yield _maybe(rules.all_of(relation.of(a, b) for a, b in pairwise(items)), negative)
        elif relation and len(items) == 2 and symbol.kind is Kind.OPPOSITE_ENDS:
            ends = [relation.axis.items[0], relation.axis.items[-1]]
            yield _maybe(rules.matched(items, ends), negative)
        elif relation and len(items) == 2 and symbol.kind is Kind.RELATION and not (relation.sense or symbol.owned):
            yield _maybe(relation.of(*items), negative)

    def _in_turn(self, nouns: Sequence[Noun], index: int) -> Ways[Clause]:
        """Such as "A and B have C and D", respectively or in some order."""
        start = self.past(index, Kind.IN_ORDER, Kind.ANY_ORDER)
        for others, end in self._group(start):
            if len(others) == len(nouns):
                left, right = ([noun.item for noun in group] for group in (nouns, others))
                in_order = self.at(index, Kind.IN_ORDER) or self.at(end, Kind.IN_ORDER)
                rule = rules.all_of(map(rules.same, left, right)) if in_order else rules.matched(left, right)
                yield Clause(_stated(rule, [*nouns, *others])), self.past(end, Kind.IN_ORDER, Kind.ANY_ORDER)


def _tallied(statements: Sequence[Rule], amount: Amount | None) -> Rule:
    """That so many of the statements hold, or all of them."""
    return rules.counted(statements, amount.bound, amount.size) if amount else rules.all_of(statements)


def _maybe(rule: Rule, negative: bool) -> Rule:
    return rules.negated(rule) if negative else rule


def _conditional(joint: Kind, result: Clause, condition: Clause) -> Clause:
    if joint is Kind.IFF:
        return Clause(rules.joined("==", [result.rule, condition.rule]))
    if joint is Kind.ONLY_IF:
        return Clause(rules.implies(result.rule, condition.rule))
    return Clause(rules.implies(_maybe(condition.rule, joint is Kind.UNLESS), result.rule))


def _one_each(nouns: Sequence[Noun], said: Sequence[Predicate]) -> Rule:
    (a, b), (one, other) = (noun.item for noun in nouns), said
    if items := plain_items(said):
        return rules.matched([a, b], items)
    ways = (rules.all_of([one.of(first), other.of(second)]) for first, second in ((a, b), (b, a)))
    return rules.all_of([rules.differ([a, b]), rules.any_of(ways)])


def _none_is(items: Sequence[Item], said: Predicate, distinct: bool) -> Rule:
    if said.item and (distinct or len({item.category for item in items}) == 1):
        return rules.differ([*items, said.item])
    apart = [rules.differ([a, b]) for a, b in combinations(items, 2) if distinct and a.category != b.category]
    return rules.all_of([*(rules.negated(said.of(item)) for item in items), *apart])
