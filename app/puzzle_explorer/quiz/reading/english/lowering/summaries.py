"""What is worked out from several answers together: their sum, their variety, whether they are alike."""

from functools import partial, reduce
from itertools import combinations, pairwise

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.lowering.operations import Operation, Operations
from puzzle_explorer.quiz.reading.english.lowering.selection import ITS_ANSWER, Selection, Unfit
from puzzle_explorer.quiz.reading.english.meanings import BOUND, HERE, Convention

_MOST_PAIRED_OFF = 3
_LETTER = x.Name("each letter")


class Summaries(Operations):
    def by_name(self) -> dict[str, Operation]:
        return {
            **{f"{name}_of": partial(self._summary, name) for name in ("sum", "mean", "min", "max")},
            "numbers_of": lambda group: x.call("sum", self._select(group).each(BOUND)),
            "product_of": self._product,
            "range_of": lambda group: x.arithmetic(self._summary("max", group), "-", self._summary("min", group)),
            "median_of": self._median,
            "ranked": self._ranked,
            "squares_of": self._squares,
            "distance_of": self._distance,
            "variety_of": self._variety,
            "equal_pairs": self._equal_pairs,
            "values_that": self._values_that,
            "alike": self._alike,
            "distinct": self._distinct,
            "rising": partial(self._in_order, "<"),
            "falling": partial(self._in_order, ">"),
            "sorted": partial(self._in_order, "<="),
            "odd_one_out": self._odd_one_out,
            "nth_answer": self._nth_answer,
            "extreme": partial(self._extreme, Convention.NO_TIES in self._conventions),
            "sole_extreme": partial(self._extreme, True),
            "record": self._record,
            "contest": lambda won, _drawn: won,
            "tied": self._tied,
            "own_answer_if": self._own_answer_if,
        }

    def _alike(self, group: Expression) -> Expression:
        first, *others = self._answers(group)
        equal: tuple[x.Relation, ...] = ("==",)
        return x.Chain((first, *others), equal * len(others)) if others[1:] else x.compare(first, "==", others[0])

    def _odd_one_out(self, one: Expression, offered: Expression) -> Expression:
        others = [m.answer(each) for each in x.children(offered) if each != one]
        if not others:
            raise Unfit
        alike = (x.compare(others[0], "==", other) for other in others[1:])
        return x.all_of([x.compare(m.answer(one), "!=", others[0]), *alike])

    def _nth_answer(self, place: Expression, size: Expression, group: Expression) -> Expression:
        answers = self._answers(group)
        if len(answers) != self._setting.fixed(size):
            raise Unfit
        return answers[int(self._setting.fixed(place))]

    def _distinct(self, group: Expression) -> Expression:
        answers = self._answers(group)
        if len(answers) > 2 and self._select(group).types == {"bool"}:
            raise Unfit
        if len(answers) > _MOST_PAIRED_OFF:
            selection = self._select(group)
            return x.call("all", selection.each(x.compare(x.call("count", selection.answers(), ITS_ANSWER), "==", 1)))
        return x.all_of(x.compare(a, "!=", b) for a, b in combinations(answers, 2))

    def _distance(self, group: Expression) -> Expression:
        first, second, *others = self._answers(group)
        if others:
            raise Unfit
        return x.call("abs", x.arithmetic(first, "-", second))

    def _in_order(self, relation: x.Relation, group: Expression) -> Expression:
        return x.all_of(x.compare(first, relation, second) for first, second in pairwise(self._answers(group)))

    def _summary(self, name: str, group: Expression) -> Expression:
        """Letters add up by their places in the alphabet."""
        is_letters = self._select(group).types == {"letter"}
        selection = Selection(self._setting, group, None if is_letters else m.INTS)
        if not selection.numbers:
            raise Unfit("None of those answers is a number.")
        if is_letters and name in ("sum", "mean"):
            return x.call(name, selection.each(x.arithmetic(x.arithmetic(ITS_ANSWER, "-", x.Name("A")), "+", 1)))
        return x.call(name, selection.each(ITS_ANSWER) if selection.tests else selection.answers())

    def _product(self, group: Expression) -> Expression:
        return reduce(lambda product, factor: x.arithmetic(product, "*", factor), self._answers(group))

    def _squares(self, group: Expression) -> Expression:
        return x.call("sum", x.items(x.arithmetic(answer, "**", 2) for answer in self._answers(group)))

    def _ranked(self, place: Expression, extreme: Expression, group: Expression) -> Expression:
        """The second largest is the largest that two answers reach, so equal answers each take a place."""
        self._answers(group, self._setting.fixed(place))
        answers, is_largest = self._select(group).answers(), extreme == x.Text("max_of")
        one, other = self._setting.variable("uvw"), self._setting.variable("yzx")
        reaching = x.call("count", x.Each(x.compare(other, ">=" if is_largest else "<=", one), other.id, answers))
        return x.call("max" if is_largest else "min", x.Each(one, one.id, answers, (x.compare(reaching, ">=", place),)))

    def _median(self, group: Expression) -> Expression:
        half, is_odd = divmod(len(self._answers(group)), 2)
        lower = self._ranked(x.of(half + 1), x.Text("max_of"), group)
        if is_odd:
            return lower
        return x.call("mean", x.items([lower, self._ranked(x.of(half), x.Text("max_of"), group)]))

    def _equal_pairs(self, group: Expression) -> Expression:
        return x.call("count", x.items(x.compare(a, "==", b) for a, b in combinations(self._answers(group), 2)))

    def _variety(self, group: Expression) -> Expression:
        selection = self._select(group)
        if selection.is_certain and selection.types == {"letter"}:
            return x.call("count", x.Each(x.compare(_LETTER, "in", selection.answers()), _LETTER.id, m.LETTERS))
        answers = self._answers(group)
        are_new = (x.compare(answer, "not in", x.items(answers[:k])) for k, answer in enumerate(answers) if k)
        return x.arithmetic(1, "+", x.call("count", x.items(are_new)))

    def _values_that(self, habit: Expression) -> Expression:
        """How many letters have the habit or, where there are none, how many of the numbers that are given."""
        if self._setting.sheet.letters:
            return x.call("count", x.Each(habit, _LETTER.id, m.LETTERS))
        one = self._setting.variable("inw")
        is_first = x.compare(x.call("count", x.Range(m.SHEET, None, one), m.answer(one)), "==", 1)
        numbers = x.call("span", 1, len(self._setting.numbers))
        return x.call("count", x.Each(m.put(habit, _LETTER, m.answer(one)), one.id, numbers, (is_first,)))

    def _tallied(self, group: Expression) -> tuple[Expression, Expression]:
        """The answers, and the values that could be the most or least common among them."""
        self._certain(group)
        answers = self._select(group).answers()
        return answers, m.LETTERS if self._setting.sheet.letters else answers

    def _extreme(self, is_sole: bool, group: Expression, name: Expression, value: Expression) -> Expression:
        assert isinstance(name, x.Text)
        answers, values = self._tallied(group)
        tally, own = x.call("count", answers, _LETTER), x.call("count", answers, value)
        if not is_sole:
            return x.compare(x.call(name.value, x.Each(tally, _LETTER.id, values)), "==", own)
        as_extreme = x.compare(tally, ">=" if name.value == "max" else "<=", own)
        rivals = x.call("count", x.Each(as_extreme, _LETTER.id, values))
        return x.compare(rivals, "==", 1 if values == m.LETTERS else own)

    def _record(self, name: Expression) -> Expression:
        """How often the most or least common answer is given."""
        assert isinstance(name, x.Text)
        answers, values = self._tallied(m.ANY_QUESTION)
        return x.call(name.value, x.Each(x.call("count", answers, _LETTER), _LETTER.id, values))

    def _tied(self, group: Expression, name: Expression) -> Expression:
        """That several letters are the most common, or the least."""
        assert isinstance(name, x.Text)
        answers, other = self._select(group).answers(), x.Name("rival")
        record = x.call(name.value, x.Each(x.call("count", answers, other), other.id, m.LETTERS))
        holders = x.Each(x.compare(x.call("count", answers, _LETTER), "==", record), _LETTER.id, m.LETTERS)
        return x.compare(x.call("count", holders), ">", 1)

    def _own_answer_if(self, condition: Expression) -> Expression:
        """It is undefined unless the condition holds, so any answer will do that meets it."""
        one = self._setting.variable("nwu")
        return x.call("max", x.Each(one, one.id, x.items([m.answer(HERE)]), (condition,)))
