"""What a trait says of a row: which items of one list it may have."""

from collections.abc import Callable, Sequence
from datetime import date
from fractions import Fraction

from puzzle_explorer.grid.reading.clues.axes import Axis, Evidence
from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.logic import TESTS, Claim
from puzzle_explorer.grid.reading.clues.meaning.scene import Option, Scene, Senseless
from puzzle_explorer.grid.reading.clues.trees import Bound, Item, Trait
from puzzle_explorer.grid.values import Measure
from puzzle_explorer.language.words import stems

GENDER = "gender"
"""The question whether "he", "Mr." and the like say anything."""
TELLS_NOTHING = "nothing"

_NOON, _EVENING, _FRIDAY, _JUNE = 12 * 60, 17 * 60, 5, 6
_PERIODS: dict[str, tuple[Measure, Callable[[Fraction], bool]]] = {
    "morning": (Measure.TIME, lambda minutes: minutes < _NOON),
    "afternoon": (Measure.TIME, lambda minutes: _NOON <= minutes <= _EVENING),
    "evening": (Measure.TIME, lambda minutes: minutes > _EVENING),
    "weekday": (Measure.WEEKDAY, lambda day: (day - 1) % 7 < _FRIDAY),
    "weekend": (Measure.WEEKDAY, lambda day: (day - 1) % 7 >= _FRIDAY),
    "early year": (Measure.MONTH, lambda month: (month - 1) % 12 < _JUNE),
    "late year": (Measure.MONTH, lambda month: (month - 1) % 12 >= _JUNE),
}
_BOUNDS: dict[str, Bound] = {bound: bound for bound in TESTS}


def has_trait(scene: Scene, trait: Trait, row: Item) -> Claim | None:
    """None if the trait says nothing in this puzzle, as "man" does where all are men."""
    size = scene.context.size
    if trait.kind == "gender":
        return has_gender(scene, trait.name, row, trait.cue.text)
    if trait.kind == "group":
        return logic.among(row, scene.context.groups[trait.name], size, "group")
    if trait.kind == "initials":
        return _has_matching_initials(scene, trait, row)
    options = _spelt(scene, trait) if trait.kind == "spelling" else _placed(scene, trait, row)
    if len(options) in (0, size):
        raise Senseless(f"“{trait.cue.text}” fits {'every' if options else 'no'} item of the lists.")
    is_at_ends = trait.kind == "end" and len(options) == 2
    claim = logic.among(row, options, size, "end" if is_at_ends else trait.kind)
    return logic.not_(claim) if trait.name == "inner" else claim


def has_gender(scene: Scene, gender: str, row: Item, phrase: str) -> Claim | None:
    groups, size = scene.context.genders, scene.context.size
    if not groups or row.category == min(groups[gender]).category:
        return None
    options = [Option(True, "that someone is a woman or a man"), Option(False, TELLS_NOTHING, 2)]
    if not scene.pick(GENDER, phrase, options, is_quiet=True):
        return None
    other = "man" if gender == "woman" else "woman"
    # Someone of unknown gender is in both groups or in neither, and must stay possible.
    if (len(groups["woman"] | groups["man"]) < size) != scene.is_denied:
        return logic.not_(logic.among(row, groups[other], size, "group"))
    return logic.among(row, groups[gender], size, "group")


def _placed(scene: Scene, trait: Trait, row: Item) -> list[Item]:
    fitting = [axis for axis in scene.context.axes if 0 < len(_places(trait, axis)) < len(axis.items)]
    evidence = Evidence(
        trait.comparison, trait.words | trait.cue.after, trait.cue, None, frozenset([row.category]), None, scene.axis
    )
    if trait.kind == "period" and not fitting:
        raise Senseless
    axis = scene.pick_axis(evidence, fitting)
    places = _places(trait, axis)
    if trait.name == "or last":
        options = [Option(places, "either end"), Option(places[-1:], "the last place", 1.2)]
        return scene.pick("the end", trait.cue.text, options)
    if trait.kind == "middle" and not trait.numbers and len(axis.items) % 2:
        options = [Option(places, "the very middle"), Option(list(axis.items[1:-1]), "not at an end", 3)]
        return scene.pick("middle", trait.cue.text, options)
    return places


def _places(trait: Trait, axis: Axis) -> list[Item]:
    size = len(axis.items)
    from_the_end = axis.items[::-1] if axis.rises_with(trait.comparison) else axis.items
    if trait.kind == "rank":
        is_within = all(rank.denominator == 1 and 0 < rank <= size for rank in trait.numbers)
        return [from_the_end[int(rank) - 1] for rank in trait.numbers] if is_within else []
    if trait.kind == "half":
        return list(from_the_end[: size // 2])
    if trait.kind == "end":
        return [] if axis.is_circle else [axis.items[0], axis.items[-1]]
    if trait.kind == "middle":
        outside = (size - int(trait.numbers[0])) // 2 if trait.numbers else (size - 1) // 2
        return list(axis.items[outside : size - outside])
    return [item for item, value in zip(axis.items, axis.values, strict=True) if _has_value(trait, axis, value)]


def _has_value(trait: Trait, axis: Axis, value: Fraction) -> bool:
    if trait.kind in ("odd", "even"):
        number = date.fromordinal(int(value)).day if axis.measure is Measure.DATE else value
        return axis.measure is not Measure.TIME and number % 2 == (trait.kind == "odd")
    if trait.kind == "period":
        measure, includes = _PERIODS[trait.name]
        return axis.measure is measure and includes(value)
    limits = [axis.value_meant(number, trait.words) for number in trait.numbers]
    if trait.kind == "range":
        return min(limits) <= value <= max(limits)
    return TESTS[_BOUNDS.get(trait.name, ">=" if axis.rises_with(trait.comparison) else "<=")](value, limits[0])


def _spelt_lists(scene: Scene, trait: Trait) -> list[int]:
    """The lists of words, first those that the clue speaks of."""
    context = scene.context
    words = trait.cue.before | trait.cue.after
    around = trait.cue.around | stems(trait.cue.text.lower())
    lists = [
        index for index, category in enumerate(context.categories) if all(item[0].isalpha() for item in category.items)
    ]

    def weight(index: int) -> float:
        heading = context.headings[index]
        return (
            len(heading & words) + len(heading & around) - 0.6 * len(heading - around) + 0.5 * (index in context.names)
        )

    return sorted(lists, key=weight, reverse=True)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))


def _spelt(scene: Scene, trait: Trait) -> list[Item]:
    lists = _spelt_lists(scene, trait)
    if not lists:
        raise Senseless
    options = [
        Option(index, f"the spelling of {scene.context.categories[index].name}", 0.9 + rank)
        for rank, index in enumerate(lists)
    ]
    index = scene.pick(f"spelling {sorted(trait.cue.before)}", trait.cue.text, options)
    words = [_letters(item) for item in scene.context.categories[index].items]
    return [Item(index, position) for position, word in enumerate(words) if _is_spelt(trait, word, words)]


def _is_spelt(trait: Trait, word: str, words: Sequence[str]) -> bool:
    if trait.name in ("longest", "shortest", "length"):
        lengths = {"longest": max(map(len, words)), "shortest": min(map(len, words))}
        return len(word) == (trait.numbers[0] if trait.numbers else lengths[trait.name])
    return bool(trait.words & set({"first": word[:1], "last": word[-1:], "any": word}[trait.name]))


def _has_matching_initials(scene: Scene, trait: Trait, row: Item) -> Claim:
    lists = _spelt_lists(scene, trait)
    if len(lists) < 2:
        raise Senseless
    first, second = (scene.context.categories[index].items for index in lists[:2])
    matches = logic.any_of(
        logic.all_of([logic.same(row, Item(lists[0], i)), logic.same(row, Item(lists[1], j))])
        for i, a in enumerate(first)
        for j, b in enumerate(second)
        if a[0].lower() == b[0].lower()
    )
    return logic.not_(matches) if trait.name == "different" else matches
