"""The forms that say which items share a row."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, permutations
from typing import Self

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula import values as v
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.formula.values import Misfit, Value
from puzzle_explorer.grid.forms.form import MAX_ARGUMENTS, Form, denied, item_named
from puzzle_explorer.grid.forms.patterns import ITEM, MORE, Pattern
from puzzle_explorer.grid.forms.recipes import Dice, Miss, Recipe
from puzzle_explorer.grid.layout import Layout, Members
from puzzle_explorer.grid.speech.predicate import Predicate
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import listed


class Same(Form):
    name, usage, meaning = "same", "same(a, b, …)", "All are in one row."
    arguments = (2, MAX_ARGUMENTS)

    def statement(self, holds: bool) -> Term:
        term = t.all_of(self.layout.together(a, b) for a, b in combinations(self.items, 2))
        return term if holds else t.not_(term)

    def sentence(self, say: Speaker, holds: bool) -> str:
        if len(self.items) == 2:
            return say.pair(self.items[0], self.items[1], holds)
        subject, *others = say.subject_first(*self.items)
        return denied(f"{say.who(subject)} {listed(say.has(other).said() for other in others)}", holds)

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        yield cls.pattern(say.layout, ITEM, "and", ITEM, MORE, "belong together")

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        def conditional(dice: Dice) -> Expression:
            items = dice.items(dice.one_of("AABB ABCD ABCC"), dice.one_of("abab abac abca abcd"))
            return x.implies(cls(layout, items[:2]).written(), cls(layout, items[2:]).written())

        yield Recipe("same", "same", (8, 5, 3, 2), lambda dice: cls(layout, dice.items("AA", "ab")).written())
        yield Recipe("not", "not", (4, 4, 3, 3), lambda dice: x.not_(cls(layout, dice.items("AB", "ab")).written()))
        yield Recipe("if", "if", (0, 1, 2, 2), conditional)


class Differ(Form):
    name, usage, meaning = "differ", "differ(a, b, …)", "No two are in one row."
    arguments = (2, MAX_ARGUMENTS)

    def statement(self, holds: bool) -> Term:
        term = t.all_of(t.not_(self.layout.together(a, b)) for a, b in combinations(self.items, 2))
        return term if holds else t.not_(term)

    def sentence(self, say: Speaker, holds: bool) -> str:
        if len(self.items) == 2:
            return say.pair(self.items[0], self.items[1], not holds)
        everyone = listed(map(say.who, self.items))
        if not holds:
            return f"at least two of {everyone} {say.be(f'the same {say.row_noun}').of_several()}"
        if denial := self._neither(say):
            return denial
        if say.row_noun == "one":
            return f"{everyone} {say.be('all different').of_several()}"
        return f"{everyone} {say.be(f'{number_word(len(self.items))} different {say.rows_noun}').of_several()}"

    def _neither(self, say: Speaker) -> str:
        """Three of which two are of one category, and so differ anyway: 'Ada drinks neither tea nor milk'."""
        if not len(set(self.items)) == len(self.items) == 3:
            return ""
        category_of = self.layout.category_of
        for odd, a, b in permutations(self.items):
            if category_of(a) == category_of(b) != category_of(odd):
                (first, one), (second, other) = say.clause(odd, a), say.clause(odd, b)
                if first == second:
                    return f"{first} {Predicate(one.verb, f'neither {one.rest} nor {other.rest}').said()}"
                return f"neither {first} nor {second} {one.said()}"
        return ""

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        yield cls.pattern(say.layout, ITEM, "and", ITEM, "do not belong together")
        yield cls.pattern(say.layout, ITEM, ",", ITEM, "and", ITEM, MORE, "are all different")

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        def all_different(dice: Dice) -> Expression:
            rows = dice.one_of("ABC ABC ABC ABCD")
            return cls(layout, dice.items(rows, rows.lower())).written()

        yield Recipe("neither", "not", (4, 4, 4, 4), lambda dice: cls(layout, dice.items("ABC", "abb")).written())
        yield Recipe("different", "not", (2, 3, 4, 4), all_different)


class Either(Form):
    name, usage, meaning = "either", "either(a, b, …)", "a is in a row with exactly one of the others."
    arguments = (2, MAX_ARGUMENTS)

    def statement(self, holds: bool) -> Term:
        together, (item, *options) = self.layout.together, self.items
        term = t.exactly_one(together(item, option) for option in options)
        if not holds:
            return t.not_(term)
        return t.and_(term, t.not_(together(*options))) if len(options) == 2 else term

    def sentence(self, say: Speaker, holds: bool) -> str:
        item, *options = self.items
        if len(options) == 1:
            return say.pair(item, options[0], holds)
        if len(set(map(self.layout.category_of, options))) == 1 and len(set(options)) == len(options):
            return self._within_a_category(say, holds)
        subject = say.who(item)
        if len(options) > 2:
            among = say.be(f"exactly one of {listed(map(say.who, options))}")
            return f"{subject} {among.said(holds)}"
        if not holds:
            return " if and only if ".join(f"{subject} {say.has(option).said()}" for option in options)
        return f"{subject} {self._one_of_two(say)}, but not both"

    def _one_of_two(self, say: Speaker) -> str:
        """'either keeps the cat or drinks tea', 'is either Ada or the tea drinker'."""
        options = self.items[1:]
        (verb, _, first), (other_verb, _, second) = (say.has(option).said().partition(" ") for option in options)
        if verb == other_verb and verb in ("is", "was"):
            return f"{verb} either {first} or {second}"
        if any(say.voice(option).part for option in options) or say.voice(options[0]).says_is:
            return say.be(f"either {say.who(options[0])} or {say.who(options[1])}").said()
        return f"either {verb} {first} or {other_verb} {second}"

    def _within_a_category(self, say: Speaker, holds: bool) -> str:
        item, options = self.items[0], sorted(self.items[1:])
        subject, predicate = say.link(item, options)
        if not holds:
            return f"{subject} {predicate.said(False)}"
        choices = listed((say.link(item, [option])[1].rest for option in options), "or")
        return f"{subject} {Predicate(predicate.verb, f'either {choices}').said()}"

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        yield cls.pattern(say.layout, ITEM, "belongs with either", ITEM, "or", ITEM, MORE)

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        def draw(dice: Dice) -> Expression:
            return cls(layout, dice.items(dice.one_of("AAB ABA"), dice.one_of("abb abc abc"))).written()

        yield Recipe("either", "either", (5, 7, 8, 8), draw)


class Pairs(Form):
    name, usage, meaning = "pairs", "pairs([a, b], [c, d])", "Of a and b, one is c and the other is d."

    @classmethod
    def read(cls, layout: Layout, *arguments: Value, **keywords: Value) -> Self:
        sides = [v.as_members(side) for side in arguments]
        if any(len(side) != 2 or any(member.present is not t.TRUE for member in side) for side in sides):
            raise Misfit("pairs takes two lists of two items each: pairs([a, b], [c, d]).")
        return super().read(layout, *(member.value for side in sides for member in side))

    def written(self) -> Expression:
        references = self._references()
        return x.call(self.name, x.items(references[:2]), x.items(references[2:]))

    def statement(self, holds: bool) -> Term:
        together, (a, b, c, d) = self.layout.together, self.items
        if not holds:
            ways = [t.and_(together(a, c), together(b, d)), t.and_(together(a, d), together(b, c))]
            return t.not_(t.and_(t.not_(together(a, b)), t.any_of(ways)))
        choices = ((a, c, d), (b, c, d), (c, a, b), (d, a, b))
        matched = (t.exactly_one([together(item, one), together(item, other)]) for item, one, other in choices)
        return t.and_(t.not_(together(a, b)), t.not_(together(c, d)), *matched)

    def sentence(self, say: Speaker, holds: bool) -> str:
        a, b, c, d = self.items
        sides = f"one {say.has(c).said()} and the other {say.has(d).said()}"
        return denied(f"of {say.who(a)} and {say.who(b)}, {sides}", holds)

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        yield cls.pattern(say.layout, "of", ITEM, "and", ITEM, ", one belongs with", ITEM, "and the other with", ITEM)

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        def draw(dice: Dice) -> Expression:
            return cls(layout, dice.items(dice.one_of("ABAB ABBA"), dice.one_of("aabb aabc abcc abcd"))).written()

        yield Recipe("pairs", "pairs", (2, 4, 5, 5), draw)


class IsA(Form):
    name, usage, meaning = "is_a", 'is_a(a, "group")', "The row of a has one of that group's items."
    group: Members

    @classmethod
    def read(cls, layout: Layout, *arguments: Value, **keywords: Value) -> Self:
        item, group = arguments
        if not isinstance(group, str):
            raise Misfit('is_a takes the name of a group in quotes, as in is_a("Tea", "woman").')
        return cls(layout, (item_named(layout, item),), group=layout.find_group(group))

    def written(self) -> Expression:
        return x.call(self.name, *self._references(), self.group.name)

    def statement(self, holds: bool) -> Term:
        outsiders = [item for item in self.layout.items_of(self.group.category) if item not in self.group.items]
        ruled_out = outsiders if holds else self.group.items
        return t.all_of(t.not_(self.layout.together(self.items[0], other)) for other in ruled_out)

    def sentence(self, say: Speaker, holds: bool) -> str:
        return f"{say.who(self.items[0])} {say.in_group(self.group).said(holds)}"

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        def build(group: Members, items: tuple[int, ...], _: object) -> Expression:
            return cls(say.layout, items, group=group).written()

        for group in say.layout.groups:
            yield Pattern((ITEM, say.in_group(group).said()), partial(build, group))

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        telling = [group for group in layout.groups if 0 < len(group.items) < layout.size]

        def draw(dice: Dice) -> Expression:
            group = dice.random.choice(telling)
            member = dice.random.choice(layout.items_of(group.category))
            rule = cls(layout, (dice.beside(member),), group=group).written()
            if member in group.items:
                return rule
            # "Is a man" reads better than "is not a woman".
            if any(member in other.items for other in telling):
                raise Miss
            return x.not_(rule)

        if telling:
            yield Recipe("is_a", "groups", (6, 6, 6, 6), draw)
