"""How many questions meet a condition, and whether all or some do."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.lowering.operations import Operation, Operations, is_numeric
from puzzle_explorer.quiz.reading.english.lowering.selection import Selection, Unfit, is_fixed
from puzzle_explorer.quiz.reading.english.meanings import BOUND, HERE, Convention

_MOST_SPELT_OUT = 3


class Counts(Operations):
    def by_name(self) -> dict[str, Operation]:
        return {
            "how_many": self._how_many,
            "every": self._every,
            "some": self._some,
            "either_of": self._either_of,
            "either": self._either,
            "so_many": self._so_many,
            "between": self._between,
            "same_group": self._same_group,
            "longest_run": self._longest_run,
        }

    def _how_many(self, condition: Expression) -> Expression:
        selection = self._select(condition)
        if selection.is_certain:
            return x.Numeral(len(selection.numbers))
        wanted = selection.wanted()
        if wanted == [m.answer(HERE)] and Convention.OTHERS_ONLY in self._conventions:
            selection = self._select(condition, x.compare(BOUND, "!=", HERE))
        if wanted:
            return x.call("count", selection.answers(), *wanted)
        return x.call("count", selection.each()) if selection.tests else x.call("len", selection.answers())

    def _so_many(self, count: Expression, number: Expression) -> Expression:
        is_open = Convention.AT_LEAST in self._conventions and number != x.Numeral(0)
        return x.compare(count, ">=" if is_open else "==", number)

    def _some(self, group: Expression, predicate: Expression) -> Expression:
        if each := self._spelt_out(group, predicate):
            return x.any_of(each)
        return x.compare(self._how_many(m.both(group, predicate)), ">=", 1)

    def _every(self, group: Expression, predicate: Expression) -> Expression:
        if each := self._spelt_out(group, predicate):
            return x.all_of(each)
        members, meeting = self._select(group), self._select(group, predicate)
        if members.is_certain and meeting.wanted() and meeting.numbers == members.numbers:
            return x.compare(self._how_many(m.both(group, predicate)), "==", len(members.numbers))
        if meeting.lacking_a_neighbour:
            return self._every_with_a_neighbour(group, predicate, meeting.lacking_a_neighbour)
        if is_numeric(predicate):
            members = Selection(self._setting, group, m.INTS)
        if not members.numbers and members.sort:
            raise Unfit
        return x.call("all", members.each(predicate))

    def _spelt_out(self, group: Expression, predicate: Expression) -> list[Expression]:
        """What is said of each, if they are few and it is certain which they are."""
        members = self._select(group)
        is_few = members.is_certain and len(members.numbers) <= _MOST_SPELT_OUT
        return [m.put(predicate, BOUND, x.Numeral(number)) for number in members.numbers] if is_few else []

    def _every_with_a_neighbour(self, group: Expression, predicate: Expression, ends: list[int]) -> Expression:
        exceptions = self._how_many(m.both(group, x.not_(predicate)))
        spared = ends if Convention.STRICT_ENDS in self._conventions else []
        outside = (x.not_(m.put(group, BOUND, x.Numeral(number))) for number in spared)
        return x.all_of([x.compare(exceptions, "==", 0), *outside])

    def _either(self, first: Expression, second: Expression) -> Expression:
        return x.compare(first, "!=", second) if Convention.EXCLUSIVE_OR in self._conventions else x.Or((first, second))

    def _either_of(self, group: Expression, predicate: Expression) -> Expression:
        if Convention.EXCLUSIVE_OR in self._conventions:
            return x.compare(self._how_many(m.both(group, predicate)), "==", 1)
        return self._some(group, predicate)

    def _between(self, middle: Expression, low: Expression, high: Expression) -> Expression:
        if self._setting.sheet.tribes and middle == BOUND:
            # Of people it is "among": "between Ann and Bo, just one is a knight".
            return x.compare(middle, "in", x.items([low, high]))
        relation: x.Relation = "<" if Convention.STRICTLY_BETWEEN in self._conventions else "<="
        if is_fixed(low) and is_fixed(high):
            low, high = sorted((low, high), key=self._setting.fixed)
        return x.Chain((low, middle, high), (relation, relation))

    def _same_group(self, such: Expression, group: Expression) -> Expression:
        size = len(self._certain(group))
        return x.all_of([self._every(group, such), x.compare(self._how_many(such), "==", size)])

    def _longest_run(self, *condition: Expression) -> Expression:
        """There is a run of each length up to the longest, so that is how many lengths there are."""
        selection = self._select(*condition)
        start, extra = self._setting.variable("kjn"), self._setting.variable("dwz")
        wanted: list[Expression] | None = selection.wanted() if condition else [m.answer(start)]
        if not wanted or selection.numbers != list(self._setting.numbers):
            raise Unfit
        run = x.Range(m.SHEET, start, x.arithmetic(start, "+", extra))
        is_whole = x.compare(x.call("count", run, *wanted), ">", extra)
        size = len(selection.numbers)
        exists = x.call("any", x.Each(is_whole, start.id, x.call("span", 1, x.arithmetic(size, "-", extra))))
        return x.call("count", x.Each(exists, extra.id, x.call("span", 0, size - 1)))
