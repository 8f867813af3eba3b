"""Each named form of clue, and its opposite, as a clause."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from puzzle_explorer.grid.forms.terms import Form
from puzzle_explorer.grid.speech.predicate import Predicate
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import listed


def form_words(say: Speaker, form: Form, holds: bool = True) -> str:
    if form.group:
        return f"{say.who(form.items[0])} {Predicate('be', f'in the group “{form.group.name}”').said(holds)}"
    if form.name == "opposite":
        return f"{say.who(form.items[0])} {Predicate('be opposite', say.who(form.items[1])).said(holds)}"
    if form.axis is not None:
        return _ordered(say, form, form.axis, holds)
    if form.name == "either":
        return _either(say, form.items[0], form.items[1:], holds)
    if form.name == "pairs":
        a, b, c, d = form.items
        return _denied(f"of {say.who(a)} and {say.who(b)}, one {_has(say, c)} and the other {_has(say, d)}", holds)
    if len(form.items) == 2:
        return say.pair(*form.items[:2], holds == (form.name == "same"))
    if form.name == "same":
        subject, *others = say.subject_first(*form.items)
        return _denied(f"{say.who(subject)} {listed(_has(say, other) for other in others)}", holds)
    if holds and (denial := _neither(say, form.items)):
        return denial
    everyone = listed(map(say.who, form.items))
    if not holds:
        return f"at least two of {everyone} {'are the same person' if say.has_people else 'go together'}"
    if say.has_people:
        return f"{everyone} are {number_word(len(form.items))} different people"
    return f"{everyone} are all different"


def _neither(say: Speaker, items: tuple[int, ...]) -> str:
    """Three that differ, of which two are of one category and so differ anyway: 'Ada drinks neither tea nor milk'."""
    category_of = say.layout.category_of
    for odd, a, b in permutations(items, 3) if len(set(items)) == len(items) == 3 else ():
        if category_of(a) == category_of(b) != category_of(odd):
            (first, one), (second, other) = say.clause(odd, a), say.clause(odd, b)
            if first == second:
                return f"{first} {Predicate(one.verb, f'neither {one.rest} nor {other.rest}').said()}"
            return f"neither {first} nor {second} {one.said()}"
    return ""


def _has(say: Speaker, item: int) -> str:
    return say.has(item).said()


def _denied(clause: str, holds: bool) -> str:
    return clause if holds else f"it is not true that{',' if clause.startswith('of ') else ''} {clause}"


def _either(say: Speaker, item: int, options: tuple[int, ...], holds: bool) -> str:
    if len(options) == 1:
        return say.pair(item, options[0], holds)
    if len(set(map(say.layout.category_of, options))) == 1 and len(set(options)) == len(options):
        subject, predicate = say.link(item, options)
        if not holds:
            return f"{subject} {predicate.said(False)}"
        choices = listed((say.link(item, [option])[1].rest for option in options), "or")
        return f"{subject} {Predicate(predicate.verb, f'either {choices}').said()}"
    subject = say.who(item)
    if len(options) > 2:
        among = Predicate("be" if say.has_people else "go with", f"exactly one of {listed(map(say.who, options))}")
        return f"{subject} {among.said(holds)}"
    first, second = (_has(say, option) for option in options)
    if not holds:
        return f"{subject} {first} if and only if {subject} {second}"
    if first.startswith("is ") and second.startswith("is "):
        return f"{subject} is either {first[3:]} or {second[3:]}, but not both"
    if say.has(options[0]).verb == "be":
        return f"{subject} is either {say.who(options[0])} or {say.who(options[1])}, but not both"
    return f"{subject} either {first} or {second}, but not both"


def name_on(say: Speaker, item: int, axis: int) -> str:
    """The item as something that is compared along the axis."""
    return say.spot(item) if say.rulers[axis].is_row else say.who(item)


def compared_words(say: Speaker, axis: int, low: int, high: int, by: Fraction | None, bound: str, holds: bool) -> str:
    """That `low` is less than `high`, said from the side of the better subject."""
    ruler = say.rulers[axis]
    if by is not None and by < 0 and not bound:
        low, high, by = high, low, -by
    if by == 0 and not bound:
        return say.pair(low, high, holds)
    more = say.layout.category_of(low) == axis or (not ruler.counts_places and say.subject_first(high, low)[0] == high)
    subject, other = (name_on(say, item, axis) for item in ((high, low) if more else (low, high)))
    said = ruler.compared(other, more, by, bound).said(holds)
    return f"{subject} {said if holds else said.replace('somewhere', 'anywhere', 1)}"


def apart_words(say: Speaker, axis: int, a: int, b: int, distance: str, holds: bool) -> str:
    return f"{name_on(say, a, axis)} and {name_on(say, b, axis)} are {'' if holds else 'not '}{distance}"


def either_way_words(say: Speaker, first: Form | None, second: Form | None, holds: bool) -> str:
    """That one of two mirrored `between` forms holds; empty for any other two."""
    if not (first and first.name == "between" and second == replace(first, items=first.items[::-1])):
        return ""
    a, middle, b = (name_on(say, item, first.axis or 0) for item in first.items)
    within = say.rulers[first.axis or 0].within
    return f"{middle} is {'somewhere' if holds else 'not anywhere'} between {a} and {b}{within}, in either order"


def _ordered(say: Speaker, form: Form, axis: int, holds: bool) -> str:
    ruler, (a, *others) = say.rulers[axis], form.items
    names = [name_on(say, item, axis) for item in form.items]
    if form.name == "before":
        return compared_words(say, axis, a, others[0], form.amount, "", holds)
    if form.name == "at_end":
        said = ruler.at_end.said(holds)
        return f"{names[0]} {said if holds else said.replace('one of the two ends', 'either end')}"
    if form.name == "between":
        return _denied(f"{names[1]} {' and '.join(ruler.between(names[0], names[2]))}", holds)
    if form.amount is not None and not (ruler.counts_places and form.amount == ruler.step):
        return apart_words(say, axis, a, others[0], ruler.apart(form.amount), holds)
    if ruler.is_row:
        return f"{names[0]} {Predicate('be next to', names[1]).said(holds)}"
    return apart_words(say, axis, a, others[0], ruler.beside, holds)
