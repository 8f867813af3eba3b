"""A meaning as a formula, for one place on one sheet. Each call that `meanings.over` made has a method here."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial, reduce
from itertools import combinations

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import BOUND, HERE, Convention
from puzzle_explorer.quiz.reading.english.selection import ITS_ANSWER, Selection, Setting, Unfit, is_fixed
from puzzle_explorer.quiz.reading.english.tidying import tidied

_MOST_SPELT_OUT = 3
_LETTER = x.Name("each letter")


@lru_cache(maxsize=2048)
def lowered(meaning: Expression, setting: Setting) -> Expression:
    """Raises `Unfit`. The formula's types are still to be checked."""
    lowering = _Lowering(setting)
    match meaning:
        case x.Call("hearsay", [said]) if setting.here and Convention.TRUE_HEARSAY not in setting.conventions:
            # A liar's report shows only that those words were not said.
            meaning = x.And((m.answer(HERE), said))
    return tidied(x.rewritten(meaning, lowering.lower), setting)


class _Lowering:
    def __init__(self, setting: Setting) -> None:
        self._setting, self._conventions = setting, setting.conventions
        self._operations: dict[str, Callable[..., Expression]] = {
            **{f"{end}_of": partial(self._search, end) for end in ("first", "last", "only")},
            **{f"{name}_of": partial(self._summary, name) for name in ("sum", "mean", "min", "max")},
            "how_many": self._how_many,
            "every": partial(self._quantified, "all"),
            "some": partial(self._quantified, "any"),
            "either_of": self._either_of,
            "either": self._either,
            "so_many": self._so_many,
            "between": self._between,
            "hearsay": lambda said: said,
            "nth_of": self._nth,
            "taken": self._taken,
            "half": self._half,
            "is_at": self._is_at,
            "start_of": self._start,
            "starts": lambda run, start: m.put(run, BOUND, start),
            "same_group": self._same_group,
            "odd_one_out": self._odd_one_out,
            "numbers_of": lambda group: x.call("sum", self._select(group).each(BOUND)),
            "nth_answer": self._nth_answer,
            "this_thing": self._this_thing,
            "not_the_speaker": self._they,
            "alike": self._alike,
            "distinct": self._distinct,
            "distance_of": self._distance,
            "product_of": self._product,
            "range_of": lambda group: x.arithmetic(self._summary("max", group), "-", self._summary("min", group)),
            "variety_of": self._variety,
            "extreme": self._extreme,
            "tied": _tied,
            "longest_run": self._longest_run,
        }

    def lower(self, node: Expression) -> Expression:
        match node:
            case x.Call(name, arguments) if name in self._operations:
                return self._operations[name](*arguments)
            case x.Name() if node in m.PRONOUNS:
                if node not in dict(self._setting.pronouns):
                    raise Unfit(f"It is not clear what “{node.id}” stands for.")
                return x.Numeral(dict(self._setting.pronouns)[node])
            case m.VOWELS:
                return x.items(x.Name(letter) for letter in self._setting.sheet.letters if letter in "AEIOU")
        return node

    def _select(self, *conditions: Expression) -> Selection:
        return _selection(self._setting, m.both(*conditions))

    def _certain(self, group: Expression) -> list[int]:
        selection = self._select(group)
        if not selection.is_certain:
            raise Unfit
        return selection.numbers

    def _answers(self, group: Expression, least: int = 2) -> list[Expression]:
        numbers = self._certain(group)
        if len(numbers) < least:
            raise Unfit
        return [m.answer(x.Numeral(number)) for number in numbers]

    def _they(self, one: Expression) -> Expression:
        is_everyone = not self._setting.here or m.THEY in dict(self._setting.pronouns)
        return m.ANY_QUESTION if is_everyone else x.compare(one, "!=", HERE)

    def _this_thing(self) -> Expression:
        if self._setting.sheet.tribes:
            raise Unfit
        return HERE

    # Counting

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

    def _quantified(self, name: str, group: Expression, predicate: Expression) -> Expression:
        members, meeting = self._select(group), self._select(group, predicate)
        if members.is_certain and len(members.numbers) <= _MOST_SPELT_OUT:
            each = [m.put(predicate, BOUND, x.Numeral(number)) for number in members.numbers]
            return x.all_of(each) if name == "all" else x.any_of(each)
        if name == "any":
            return x.compare(self._how_many(m.both(group, predicate)), ">=", 1)
        if members.is_certain and meeting.wanted() and meeting.numbers == members.numbers:
            return x.compare(self._how_many(m.both(group, predicate)), "==", len(members.numbers))
        if _is_numeric(predicate):
            members = Selection(self._setting, group, m.INTS)
        return x.call("all", members.each(predicate))

    def _either(self, first: Expression, second: Expression) -> Expression:
        return x.compare(first, "!=", second) if Convention.EXCLUSIVE_OR in self._conventions else x.Or((first, second))

    def _either_of(self, group: Expression, predicate: Expression) -> Expression:
        if Convention.EXCLUSIVE_OR in self._conventions:
            return x.compare(self._how_many(m.both(group, predicate)), "==", 1)
        return self._quantified("any", group, predicate)

    def _between(self, middle: Expression, low: Expression, high: Expression) -> Expression:
        relation: x.Relation = "<" if Convention.STRICTLY_BETWEEN in self._conventions else "<="
        if is_fixed(low) and is_fixed(high):
            low, high = sorted((low, high), key=self._setting.fixed)
        return x.Chain((low, middle, high), (relation, relation))

    # Looking for a question

    def _search(self, end: str, condition: Expression) -> Expression:
        selection = self._select(condition)
        if not selection.numbers:
            raise Unfit
        if not selection.is_certain:
            wanted = selection.wanted()
            if wanted and not isinstance(selection.answers(), x.Each):
                return x.call(end, selection.answers(), *wanted)
            return x.call(end, selection.each(BOUND))
        if end == "only" and selection.numbers[1:]:
            raise Unfit
        number = selection.numbers[-1 if end == "last" else 0]
        step = number - self._setting.here
        if abs(step) == 1 and m.has(condition, HERE):
            return x.arithmetic(HERE, "+" if step > 0 else "-", 1)
        return x.Numeral(number)

    def _nth(self, place: Expression, condition: Expression) -> Expression:
        selection, earlier = self._select(condition), self._setting.fixed(place) - 1
        if selection.is_certain and earlier < len(selection.numbers):
            return x.Numeral(selection.numbers[earlier])
        wanted = selection.wanted()
        if not wanted or selection.numbers != list(self._setting.numbers):
            raise Unfit
        before = x.call("count", x.Range(m.SHEET, None, BOUND), *wanted)
        return self._search("first", m.both(condition, x.compare(before, "==", place)))

    def _taken(self, end: Expression, number: Expression, group: Expression) -> Expression:
        numbers, size = self._certain(group), self._setting.fixed(number)
        if len(numbers) < size or (end == x.Text("only") and len(numbers) > size):
            raise Unfit
        return x.items(numbers[-size:] if end == x.Text("last") else numbers[:size])

    def _half(self, end: Expression, group: Expression) -> Expression:
        half, rest = divmod(len(self._certain(group)), 2)
        if rest:
            raise Unfit("An odd number of questions has no halves.")
        return self._taken(end, x.Numeral(half), group)

    def _is_at(self, found: Expression, question: Expression) -> Expression:
        """People have no numbers, so of them it says that this one is such, and that there is just one."""
        match found:
            case x.Call("only", [among, value]) if self._setting.sheet.tribes:
                is_such = x.compare(m.answer(question), "==", value)
                return x.And((is_such, x.compare(x.call("count", among, value), "==", 1)))
        return x.compare(found, "==", question)

    def _start(self, length: Expression, group: Expression) -> Expression:
        numbers = self._certain(group)
        if not numbers or numbers != list(range(numbers[0], numbers[0] + self._setting.fixed(length))):
            raise Unfit("Those questions are not next to each other.")
        return x.Numeral(numbers[0])

    def _same_group(self, such: Expression, group: Expression) -> Expression:
        size = len(self._certain(group))
        return x.all_of([self._quantified("all", group, such), x.compare(self._how_many(such), "==", size)])

    # Answers together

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
        if len(answers) > _MOST_SPELT_OUT:
            selection = self._select(group)
            return x.call("all", selection.each(x.compare(x.call("count", selection.answers(), ITS_ANSWER), "==", 1)))
        return x.all_of(x.compare(a, "!=", b) for a, b in combinations(answers, 2))

    def _distance(self, group: Expression) -> Expression:
        first, second, *others = self._answers(group)
        if others:
            raise Unfit
        return x.call("abs", x.arithmetic(first, "-", second))

    def _summary(self, name: str, group: Expression) -> Expression:
        is_letters = name in ("min", "max") and self._select(group).types == {"letter"}
        selection = Selection(self._setting, group, None if is_letters else m.INTS)
        if not selection.numbers:
            raise Unfit("None of those answers is a number.")
        return x.call(name, selection.each(ITS_ANSWER) if selection.tests else selection.answers())

    def _product(self, group: Expression) -> Expression:
        return reduce(lambda product, factor: x.arithmetic(product, "*", factor), self._answers(group))

    def _variety(self, group: Expression) -> Expression:
        selection = self._select(group)
        if selection.is_certain and selection.types == {"letter"}:
            return x.call("count", x.Each(x.compare(_LETTER, "in", selection.answers()), _LETTER.id, m.LETTERS))
        answers = self._answers(group)
        are_new = (x.compare(answer, "not in", x.items(answers[:k])) for k, answer in enumerate(answers) if k)
        return x.arithmetic(1, "+", x.call("count", x.items(are_new)))

    def _extreme(self, name: Expression, letter: Expression) -> Expression:
        assert isinstance(name, x.Text)
        tally, own = x.call("count", m.SHEET, _LETTER), x.call("count", m.SHEET, letter)
        if not self._setting.sheet.letters:
            raise Unfit
        if Convention.NO_TIES not in self._conventions:
            return x.compare(x.call(name.value, x.Each(tally, _LETTER.id, m.LETTERS)), "==", own)
        as_extreme = x.compare(tally, ">=" if name.value == "max" else "<=", own)
        return x.compare(x.call("count", x.Each(as_extreme, _LETTER.id, m.LETTERS)), "==", 1)

    def _longest_run(self, *condition: Expression) -> Expression:
        """There is a run of each length up to the longest, so that is how many lengths there are."""
        selection = self._select(*condition)
        start, extra = self._setting.variable("kjn"), self._setting.variable("dwz")
        wanted: Sequence[Expression] | None = selection.wanted() if condition else [m.answer(start)]
        if not wanted or selection.numbers != list(self._setting.numbers):
            raise Unfit
        run = x.Range(m.SHEET, start, x.arithmetic(start, "+", extra))
        is_whole = x.compare(x.call("count", run, *wanted), ">", extra)
        size = len(selection.numbers)
        exists = x.call("any", x.Each(is_whole, start.id, x.call("span", 1, x.arithmetic(size, "-", extra))))
        return x.call("count", x.Each(exists, extra.id, x.call("span", 0, size - 1)))


def _tied(extreme: Expression) -> Expression:
    """That several letters are the most common, or the least."""
    assert isinstance(extreme, x.Text)
    other = x.Name("rival")
    record = x.call(extreme.value, x.Each(x.call("count", m.SHEET, other), other.id, m.LETTERS))
    holders = x.Each(x.compare(x.call("count", m.SHEET, _LETTER), "==", record), _LETTER.id, m.LETTERS)
    return x.compare(x.call("count", holders), ">", 1)


@lru_cache(maxsize=512)
def _selection(setting: Setting, condition: Expression) -> Selection:
    """Where the answers are of several types, a test of numbers is about those that are numbers."""
    selection = Selection(setting, condition)
    if selection.types - {"int"} and selection.types & {"int", "either"} and any(map(_is_numeric, selection.tests)):
        return Selection(setting, condition, m.INTS)
    return selection


def _is_numeric(test: Expression) -> bool:
    """Whether the test can be passed by numbers alone."""
    match test:
        case x.Compare(_, "<" | "<=" | ">" | ">=") | x.Compare(x.Arithmetic()) | x.Chain():
            return m.has(test, m.SHEET)
        case x.Call("even" | "odd" | "prime" | "square"):
            return m.has(test, m.SHEET)
        case x.And(parts) | x.Or(parts):
            return all(map(_is_numeric, parts))
    return False
