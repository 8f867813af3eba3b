"""Which question or person is meant: the first such, the last three, the one on my left."""

from functools import partial

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.lowering.operations import Operation, Operations
from puzzle_explorer.quiz.reading.english.lowering.selection import Unfit
from puzzle_explorer.quiz.reading.english.meanings import BOUND, HERE, Convention


class Searches(Operations):
    def by_name(self) -> dict[str, Operation]:
        return {
            **{f"{end}_of": partial(self._search, end) for end in ("first", "last", "only")},
            "nth_of": partial(self._nth, "first"),
            "nth_last_of": partial(self._nth, "last"),
            "middle": self._middle,
            "taken": self._taken,
            "half": self._half,
            "is_at": self._is_at,
            "answer_at": self._answer_at,
            "start_of": self._start,
            "starts": lambda run, start: m.put(run, BOUND, start),
            "this_thing": self._this_thing,
            "not_the_speaker": self._they,
            "himself": self._himself,
            "listeners": self._listeners,
            "of_those": lambda: m.ANY_QUESTION,
            "of_the_counted": lambda: m.ANY_QUESTION,
            "hand": self._hand,
            "neighbour": self._neighbour,
            "opposite": self._opposite,
            "towards": self._towards,
            "beside": self._beside,
        }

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

    def _nth(self, end: str, place: Expression, condition: Expression) -> Expression:
        selection, passed = self._select(condition), self._setting.fixed(place) - 1
        if selection.is_certain and passed < len(selection.numbers):
            return x.Numeral(selection.numbers[passed if end == "first" else -1 - passed])
        wanted = selection.wanted()
        if not wanted or selection.numbers != list(self._setting.numbers):
            raise Unfit
        so_far = x.Range(m.SHEET, None, BOUND) if end == "first" else x.Range(m.SHEET, BOUND)
        return self._search(end, m.both(condition, x.compare(x.call("count", so_far, *wanted), "==", place)))

    def _middle(self) -> Expression:
        before, is_odd = divmod(len(self._setting.numbers), 2)
        if not is_odd:
            raise Unfit("An even number of questions has no middle one.")
        return x.Numeral(before + 1)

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

    def _answer_at(self, number: Expression) -> Expression:
        """The answer to a question that depends on the answers. An index must be fixed, so each is tried."""
        numbers, one = self._setting.numbers, self._setting.variable("inw")
        each = x.Each(m.answer(one), one.id, x.call("span", 1, len(numbers)), (x.compare(one, "==", number),))
        return x.call("any" if set(map(self._setting.type_at, numbers)) == {"bool"} else "max", each)

    def _start(self, length: Expression, group: Expression) -> Expression:
        numbers = self._certain(group)
        if not numbers or numbers != list(range(numbers[0], numbers[0] + self._setting.fixed(length))):
            raise Unfit("Those questions are not next to each other.")
        return x.Numeral(numbers[0])

    def _this_thing(self) -> Expression:
        if self._setting.sheet.tribes:
            raise Unfit
        return HERE

    def _they(self, one: Expression) -> Expression:
        is_everyone = not self._setting.here or m.THEY in dict(self._setting.context.pronouns)
        return m.ANY_QUESTION if is_everyone else x.compare(one, "!=", HERE)

    def _himself(self, speaker: Expression) -> Expression:
        """In "Al would say that she lies", the pronoun is not Al."""
        pronouns = dict(self._setting.context.pronouns)
        is_another = speaker in x.children(pronouns.get(m.NOT_HE, x.items([])))
        return pronouns.get(m.PRONOUN, m.PRONOUN) if is_another else speaker

    def _listeners(self, one: Expression) -> Expression:
        """In a question that is put to the speaker, "you" takes in the speaker too."""
        is_asked = (m.LISTENER, x.Numeral(self._setting.here)) in self._setting.context.pronouns
        return m.ANY_QUESTION if is_asked or not self._setting.here else x.compare(one, "!=", HERE)

    def _hand(self, rightwards: Expression) -> Expression:
        """The step in the list. A row is listed from left to right, and a ring clockwise, which is to the left."""
        is_turned = self._setting.context.is_round != (Convention.MIRRORED in self._conventions)
        return x.of(1 if (rightwards == x.Truth(True)) != is_turned else -1)

    def _neighbour(self, step: Expression, one: Expression) -> Expression:
        place = self._setting.fixed(one) + (1 if step == x.of(1) else -1)
        return x.of((place - 1) % len(self._setting.numbers) + 1 if self._setting.context.is_round else place)

    def _opposite(self, one: Expression) -> Expression:
        size = len(self._setting.numbers)
        if not self._setting.context.is_round or size % 2:
            raise Unfit
        return x.of((self._setting.fixed(one) - 1 + size // 2) % size + 1)

    def _towards(self, step: Expression, one: Expression, other: Expression) -> Expression:
        if self._setting.context.is_round:
            raise Unfit
        return x.compare(one, ">" if step == x.of(1) else "<", other)

    def _beside(self, one: Expression, other: Expression) -> Expression:
        distances = [1, len(self._setting.numbers) - 1] if self._setting.context.is_round else [1]
        distance = x.call("abs", x.arithmetic(one, "-", other))
        return x.any_of(x.compare(distance, "==", each) for each in distances)
