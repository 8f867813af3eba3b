"""What a trait says of a row: which items of one list it may have."""

from datetime import date
from fractions import Fraction
from math import isqrt

from puzzle_explorer.grid.reading.clues.axes import Axis
from puzzle_explorer.grid.reading.clues.evidence import Evidence
from puzzle_explorer.grid.reading.clues.meaning import logic, spelling
from puzzle_explorer.grid.reading.clues.meaning.logic import TESTS, Claim
from puzzle_explorer.grid.reading.clues.meaning.scene import Option, Scene, Senseless
from puzzle_explorer.grid.reading.clues.periods import PERIODS
from puzzle_explorer.grid.reading.clues.trees import Bound, Item, Relation, Trait
from puzzle_explorer.grid.values import Measure
from puzzle_explorer.language.words import stems

GENDER = "gender"
"""The question whether "he", "Mr." and the like say anything."""
TELLS_NOTHING = "nothing"

_BOUNDS: dict[str, Bound] = {bound: bound for bound in TESTS}


def has_trait(scene: Scene, trait: Trait, row: Item) -> Claim | None:
    """None if the trait says nothing in this puzzle, as "man" does where all are men."""
    size = scene.context.size
    if trait.kind == "gender":
        return has_gender(scene, trait.name, row, trait.cue.text)
    if trait.kind == "group":
        return logic.among(row, scene.context.groups[trait.name], size, "group")
    if trait.kind == "sort":
        return logic.among(row, trait.items, size)
    if trait.kind == "initials":
        return spelling.has_matching_initials(scene, trait, row)
    if trait.kind == "namesake":
        return spelling.has_namesake(scene, row)
    options = spelling.spelt(scene, trait) if trait.kind == "spelling" else _placed(scene, trait, row)
    if len(options) in (0, size):
        raise Senseless(f"“{trait.cue.text}” fits {'every' if options else 'no'} item of the lists.")
    is_at_ends = trait.kind == "end" and len(options) == 2
    claim = logic.among(row, options, size, "end" if is_at_ends else trait.kind)
    return logic.not_(claim) if trait.name in ("inner", "flanked") else claim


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
    if trait.kind in ("rank", "middle", "half") and (
        by_spelling := spelling.spelling_axis(
            scene, Relation("beyond", trait.comparison, words=trait.cue.after & stems("letter"), cue=trait.cue)
        )
    ):
        return _places(trait, by_spelling)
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
    if trait.kind == "prime":
        return (
            value > 1 and value.denominator == 1 and all(value % factor for factor in range(2, isqrt(int(value)) + 1))
        )
    if trait.kind == "multiple":
        return not value % trait.numbers[0]
    if trait.kind == "period":
        measure, includes = PERIODS[trait.name]
        return axis.measure is measure and includes(value)
    limits = [axis.value_meant(number, trait.words) for number in trait.numbers]
    if trait.kind == "range":
        return min(limits) <= value <= max(limits)
    return TESTS[_BOUNDS.get(trait.name, ">=" if axis.rises_with(trait.comparison) else "<=")](value, limits[0])
