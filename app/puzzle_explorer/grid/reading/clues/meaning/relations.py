"""What a relation says of the rows that it relates."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, pairwise

from puzzle_explorer.grid.reading.clues.axes import Axis
from puzzle_explorer.grid.reading.clues.evidence import Evidence
from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.logic import TESTS, VARIABLE, Claim, Gap
from puzzle_explorer.grid.reading.clues.meaning.scene import ODD, Option, Scene, Senseless
from puzzle_explorer.grid.reading.clues.meaning.spelling import spelling_axis
from puzzle_explorer.grid.reading.clues.phrases.neighbours import across
from puzzle_explorer.grid.reading.clues.trees import Amount, Bound, Figure, Item, Quantity, Reach, Relation
from puzzle_explorer.grid.reading.clues.vocabulary import PLACES, RIGHTWARDS, TOPICS
from puzzle_explorer.grid.values import Measure
from puzzle_explorer.language.words import stems

_LASTING = stems("last hold survive stay keep")
_NO_COMPARISON, _ONLY_ONE, _UNKNOWN_END = 0.5, 1.1, 0.9
_ADDED_UP = (Measure.NUMBER, Measure.MONEY, Measure.RANK)
_CUSTOM = 1.6
"""The cost of departing from what puzzle setters mean by a phrase."""


def _axis(scene: Scene, relation: Relation, rows: Sequence[Item], threshold: int | None = None) -> Axis:
    if relation.kind == "beyond" and (spelt := spelling_axis(scene, relation)):
        return spelt
    amount = relation.amount if relation.kind in ("beyond", "apart") else None
    inside = relation.words | (relation.amount.unit if relation.amount else frozenset())
    if relation.kind == "times" and not inside:
        inside = relation.cue.around
    if relation.kind in ("apart", "beside", "between", "total"):
        inside |= relation.cue.after if not inside else frozenset()
    named = frozenset(row.category for row in rows) - {threshold}
    evidence = Evidence(relation.comparison, inside, relation.cue, amount, named, threshold, scene.axis)
    axes = scene.context.axes
    if relation.kind == "opposite" or "circle" in relation.comparison.topics:
        axes = [axis for axis in axes if axis.is_circle and (relation.kind != "opposite" or not len(axis.items) % 2)]
        if not axes:
            raise Senseless(f"“{relation.cue.text}” needs seats round a table, and the lists have none that fit.")
        scene.axis = axes[0]
        return axes[0]
    return scene.pick_axis(evidence, axes)


def _gap(axis: Axis, kind: str, amount: Amount) -> Gap:
    in_rows = axis.counts_places(amount) and not axis.step
    size = amount.size if in_rows else axis.size_of(amount)
    if kind == "apart" and amount.bound == "==" and size == (1 if in_rows else axis.step) and amount.unit & PLACES:
        return Gap(axis, "beside")
    return Gap(axis, "before" if kind == "beyond" else "apart", size, amount.bound, in_rows)


def _by_amount(low: Item, high: Item, axis: Axis, kind: str, amount: Amount) -> Claim:
    sizes = [amount.size] if amount.otherwise is None else [amount.otherwise, amount.size]
    return logic.any_of(logic.compared(low, high, _gap(axis, kind, amount._replace(size=size))) for size in sizes)


def _reach(scene: Scene, relation: Relation, axis: Axis) -> Reach:
    """How far a comparison goes that does not say."""
    is_sideways = relation.comparison.topics == RIGHTWARDS.topics
    if axis.is_circle:
        return "direct"
    is_sideways = is_sideways and not relation.comparison.is_vague
    is_spatial = {"row", "floor"} & axis.topics and relation.comparison.topics[:1] in (("floor",), ("rank",))
    is_next = relation.cue.is_definite and relation.cue.text in ("before", "after")
    if relation.is_verb or relation.cue.text.endswith("than") or not (is_sideways or is_spatial or is_next):
        return "loose"
    # A puzzle that elsewhere says "directly" would say it here too.
    directly = 0.6 if is_sideways and not scene.context.says_directly else _CUSTOM
    options: list[Option[Reach]] = [
        Option("loose", "at any distance", _ONLY_ONE * relation.cue.is_definite),
        Option("direct", "directly", directly * (not relation.cue.is_definite)),
    ]
    return scene.pick(f"reach {relation.comparison.topics} {relation.cue.is_definite}", relation.cue.text, options)


def _is_clockwise(scene: Scene, relation: Relation) -> bool:
    """Whether the subject is further clockwise. Those who face the table have that on their left."""
    if relation.comparison.topics != RIGHTWARDS.topics:
        return relation.comparison.greater
    faces_out = scene.context.faces_outwards
    options = [
        Option(faces_out, "the side as those seated see it"),
        Option(not faces_out, "the side as seen from across the table", _CUSTOM),
    ]
    return scene.pick("table sides", relation.cue.text, options) == relation.comparison.greater


def _is_more_on_ranks(relation: Relation, axis: Axis) -> bool:
    """Who scores more has the better rank, which is the smaller."""
    is_more = relation.comparison.topics == ("money", "score") and not relation.amount
    is_scored = bool(relation.cue.around & TOPICS["score"])
    return is_more and is_scored and "rank" in axis.topics and not axis.topics & {"score", "floor"}


def _rises(scene: Scene, relation: Relation, axis: Axis) -> bool:
    """Whether the subject has the greater value. Along an order that the words do not suit, that is a guess."""
    rises = axis.rises_with(relation.comparison)
    if _is_more_on_ranks(relation, axis):
        return not rises
    has_unknown_ends = any(relation.comparison.ends) and not axis.knows_ends_of(relation.comparison)
    if has_unknown_ends and "row" in axis.topics and relation.comparison.topics != RIGHTWARDS.topics:
        return _either_way(scene, relation, axis, rises, str(relation.comparison.ends), _UNKNOWN_END)
    is_comparative = bool(axis.name) and relation.cue.text.endswith("than")
    if not is_comparative or Evidence(relation.comparison, relation.words, relation.cue).suits(axis):
        return rises
    if "duration" in relation.comparison.topics and relation.cue.before & _LASTING and "when" in axis.topics:
        rises = relation.comparison.greater  # Who lasts longer ends later.
    return _either_way(scene, relation, axis, rises, str(relation.cue.text.split()[-2:]), _CUSTOM)


def _either_way(scene: Scene, relation: Relation, axis: Axis, rises: bool, subject: str, cost: float) -> bool:
    """All comparisons of one `subject` turn round together."""
    options = [Option(rises, f"the usual way along {axis.name}"), Option(not rises, "the other way", cost)]
    return scene.pick(f"way {subject} {axis.name}", relation.cue.text, options)


def _beyond(scene: Scene, relation: Relation, a: Item, b: Item, axis: Axis) -> Claim:
    rises = _is_clockwise(scene, relation) if axis.is_circle else _rises(scene, relation, axis)
    low, high = (b, a) if rises else (a, b)
    if relation.amount:
        return _by_amount(low, high, axis, "beyond", relation.amount)
    if relation.inclusive and not axis.is_circle:
        return logic.not_(logic.compared(high, low, Gap(axis, "before")))
    reach = relation.reach or _reach(scene, relation, axis)
    if reach == "likely":
        options: list[Option[Reach]] = [Option("direct", "directly"), Option("loose", "at any distance", 1.1)]
        reach = scene.pick("followed by", relation.cue.text, options)
    if reach == "loose" and axis.is_circle:
        raise Senseless("Round a table, everyone is on both sides of everyone else.")
    if reach == "loose":
        return logic.compared(low, high, Gap(axis, "before"))
    bound: Bound = "==" if reach == "direct" else ">"
    return logic.compared(low, high, Gap(axis, "before", axis.step or Fraction(1), bound, in_rows=not axis.step))


def _at_ends(a: Item, b: Item, axis: Axis) -> Claim:
    ends = (axis.items[0], axis.items[-1])
    return logic.all_of([*(logic.among(row, ends, len(axis.items), "end") for row in (a, b)), logic.differ([a, b])])


def _alike(scene: Scene, relation: Relation, a: Item, b: Item) -> Claim:
    """ "The same", which is of one group where the words around it speak of groups."""
    groups = scene.context.groups_meant(relation.words | relation.cue.after | relation.cue.before)
    context = scene.context
    if (
        not groups
        and relation.kind == "same"
        and relation.words
        and not any(axis.is_about(relation.words) for axis in context.axes)
        and not relation.words & (context.heading_words | context.person_nouns | PLACES | context.story_words)
    ):
        # Those who go to the same school, or do not, are not one person. Things on the same statue are in one row.
        are_things = context.people.isdisjoint([a.category, b.category])
        are_things = are_things and not any(each.is_person for each in scene.subjects)
        options = [Option(True, "two rows", _ONLY_ONE * are_things), Option(False, "one row", 0 if are_things else ODD)]
        if a.category == b.category or scene.pick(f"same {are_things}", relation.cue.text, options):
            return _two_rows(scene, [a, b])
    if not groups:
        return logic.same(a, b)
    size = scene.context.size
    scene.given.append(logic.differ([a, b]))
    return logic.any_of(logic.all_of(logic.among(row, group, size, "group") for row in (a, b)) for group in groups)


def _two_rows(scene: Scene, rows: Sequence[Item]) -> Claim:
    """For what holds only of different rows, and says no more of them whether or not it is denied."""
    if not scene.is_denied:
        return logic.differ(rows)
    scene.grant(logic.differ(rows))
    return False


def _only_distinct(scene: Scene, relation: Relation, rows: Sequence[Item]) -> Claim:
    scene.doubts.append(f"No list has such an order, so “{relation.cue.text}” is taken to say only that they differ.")
    return _two_rows(scene, rows)


def _has_no_axis(scene: Scene, relation: Relation, rows: Sequence[Item]) -> bool:
    """Whether two named rows are compared in a way that the lists know nothing of: "beat Bo at chess"."""
    if relation.amount or VARIABLE in (row.category for row in rows) or spelling_axis(scene, relation):
        return False
    axes = scene.context.axes
    if relation.kind == "opposite" or not axes:
        return not any(axis.is_circle for axis in axes)
    evidence = Evidence(relation.comparison, relation.words, relation.cue)
    if any(map(evidence.suits, axes)):
        return False
    options = [
        Option(False, "a comparison along some list"),
        Option(True, "only that they differ", ODD + _NO_COMPARISON),
    ]
    return scene.pick(f"unsuited {relation.cue.text}", relation.cue.text, options)


def _as_lists_allow(scene: Scene, relation: Relation) -> Relation:
    """Among January, March and May, "the month before" is the one listed before."""
    amount = relation.amount
    if not amount or relation.reach != "likely":
        return relation
    if any(axis.measures_in(amount.unit) and axis.allows(amount) for axis in scene.context.axes):
        return relation
    is_measured = any(axis.measures_in(amount.unit) for axis in scene.context.axes)
    return (
        relation._replace(amount=None, reach="direct", words=relation.words | amount.unit) if is_measured else relation
    )


def related(scene: Scene, relation: Relation, a: Item, b: Item, is_bare: bool = False) -> Claim:
    """That `a` lies so to `b`. If `is_bare`, the clue says nothing of `b` but its item, which may then be a value."""
    if a == b:
        raise Senseless
    if relation.kind in ("same", "different"):
        alike = _alike(scene, relation, a, b)
        return alike if relation.kind == "same" else logic.not_(alike)
    if _has_no_axis(scene, relation, [a, b]):
        return _only_distinct(scene, relation, [a, b])
    relation = _as_lists_allow(scene, relation)
    axis = _axis(scene, relation, [a, b], b.category if is_bare else None)
    if relation.kind == "beyond":
        return _beyond(scene, relation, a, b, axis)
    if relation.kind == "ends":
        return _at_ends(a, b, axis)
    if relation.kind == "times" and relation.amount:
        factor = relation.amount.size if relation.comparison.greater else 1 / relation.amount.size
        return logic.compared(*((a, b) if factor >= 1 else (b, a)), Gap(axis, "times", max(factor, 1 / factor)))
    if relation.kind == "apart" and relation.amount:
        return _by_amount(a, b, axis, "apart", relation.amount)
    if relation.reach == "sole":
        scene.grant(logic.among(b, (axis.items[0], axis.items[-1]), len(axis.items), "end"))
    if relation.kind == "beside" or relation.kind == "opposite":
        return logic.compared(a, b, Gap(axis, relation.kind))
    raise Senseless


def related_to_figure(scene: Scene, relation: Relation, a: Item, figure: Figure) -> Claim:
    """ "Older than 27"."""
    if relation.kind != "beyond":
        raise Senseless
    fitting = [axis for axis in scene.context.axes if axis.values[0] <= axis.value_meant(*figure) <= axis.values[-1]]
    axis = scene.pick_axis(Evidence(relation.comparison, relation.words | figure.unit, relation.cue), fitting)
    sign = 1 if axis.rises_with(relation.comparison) else -1
    bound: Bound = relation.amount.bound if relation.amount else ">=" if relation.inclusive else ">"
    size, limit = axis.size_of(relation.amount) if relation.amount else 0, axis.value_meant(*figure)
    places = (
        item for item, value in zip(axis.items, axis.values, strict=True) if TESTS[bound](sign * (value - limit), size)
    )
    return logic.among(a, places, len(axis.items))


def between(scene: Scene, relation: Relation, middle: Item, first: Item, last: Item) -> Claim:
    if len({middle, first, last}) < 3:
        raise Senseless
    if not scene.context.axes:
        return _only_distinct(scene, relation, [middle, first, last])
    is_stretch = first.category == last.category
    axis = _axis(scene, relation, [middle, first, last], first.category if is_stretch else None)
    reach = "direct" if axis.is_circle else relation.reach
    if not reach and not (is_stretch and first.category == axis.category):
        options: list[Option[Reach]] = [Option("loose", "at any distance"), Option("direct", "next to both", _CUSTOM)]
        reach = scene.pick("between", relation.cue.text, options)
    plain = Gap(axis, "before")
    rising, falling = (
        logic.all_of([logic.compared(a, middle, plain), logic.compared(middle, b, plain)])
        for a, b in ((first, last), (last, first))
    )
    if reach == "halfway":
        is_as_far = nearer(scene, relation, (middle, first), (middle, last), "==")
        return logic.all_of([is_as_far, logic.differ([first, last])])
    if reach != "direct":
        return rising if "in order" in scene.manners else logic.any_of([rising, falling])
    beside = [logic.compared(middle, other, Gap(axis, "beside")) for other in (first, last)]
    return logic.all_of(
        [*beside, logic.differ([first, last]), rising if "in order" in scene.manners and not axis.is_circle else True]
    )


def _gap_or_total(scene: Scene, relation: Relation) -> Relation:
    """ "7 between them" counts the rows between, where there can be so many and the rows have places."""
    gap, total = across(Quantity(relation.amount)), relation._replace(kind="total")
    if not gap or not relation.amount or relation.amount.size > scene.context.size - 2:
        return total
    options = [Option(gap._replace(cue=relation.cue), "so many others between"), Option(total, "a sum", _CUSTOM)]
    return scene.pick("between them", relation.cue.text, options) if scene.context.has_places else total


def mutual(scene: Scene, relation: Relation, rows: Sequence[Item]) -> Claim:
    """That the rows lie so to one another."""
    if relation.kind == "gap or total":
        relation = _gap_or_total(scene, relation)
    if len(rows) < 2 or any(row.category == VARIABLE for row in rows if relation.kind == "total"):
        raise Senseless
    if relation.kind == "total" and relation.amount:
        sums = [axis for axis in scene.context.axes if axis.size_of(relation.amount) > axis.values[0]]
        inside = relation.amount.unit | relation.cue.around
        axis = scene.pick_axis(Evidence(relation.comparison, inside, relation.cue), sums)
        total = logic.Total(tuple(rows), axis, relation.amount.bound, axis.size_of(relation.amount))
        return logic.all_of([total, logic.differ(rows)])
    if relation.kind == "different" and not scene.context.groups_meant(relation.words | relation.cue.after):
        return logic.differ(rows)
    is_in_order = relation.kind == "beside" and "in order" in scene.manners
    if relation.kind == "same" or (len(rows) == 2 and not is_in_order):
        return logic.all_of(related(scene, relation, a, b) for a, b in combinations(rows, 2))
    if relation.kind != "beside":
        raise Senseless
    return _side_by_side(_axis(scene, relation, rows), rows, is_in_order)


def _side_by_side(axis: Axis, rows: Sequence[Item], is_in_order: bool) -> Claim:
    if is_in_order:
        return logic.all_of(_by_amount(a, b, axis, "beyond", Amount(Fraction(1), PLACES)) for a, b in pairwise(rows))
    near = Amount(Fraction(len(rows) - 1), PLACES, "<=")
    return logic.all_of(_by_amount(a, b, axis, "apart", near) for at, a in enumerate(rows) for b in rows[at + 1 :])


def nearer(
    scene: Scene, relation: Relation, near: tuple[Item, Item], far: tuple[Item, Item], bound: Bound = "<"
) -> Claim:
    axis = _axis(scene, relation, [*near, *far])
    if axis.is_circle or any(row.category == VARIABLE for row in (*near, *far)):
        raise Senseless
    rows = dict.fromkeys(row for row in (*near, *far) if row.category != axis.category)
    apart = [logic.differ(rows)] if len(set(near + far)) < 4 else [logic.differ(near), logic.differ(far)]
    return logic.all_of([logic.Nearer((*near, *far), axis, bound), *apart])


def none_alike_beside(scene: Scene, relation: Relation, groups: Sequence[frozenset[Item]]) -> Claim:
    """That no two of one group are neighbours."""
    if not groups:
        raise Senseless
    gap = Gap(_axis(scene, relation, []), "beside")
    pairs = (pair for group in groups for pair in combinations(sorted(group), 2))
    return logic.all_of(logic.not_(logic.compared(a, b, gap)) for a, b in pairs)


def between_sums(scene: Scene, relation: Relation, rows: Sequence[Item], others: Sequence[Item]) -> Claim:
    """ "Ann spent more than Bo and Cy together", or the other way about."""
    amount = relation.amount
    is_plain = relation.kind in ("beyond", "same") and not (amount and amount.otherwise)
    if not is_plain or any(each.category == VARIABLE for each in (*rows, *others)):
        raise Senseless
    inside = relation.words | (amount.unit if amount else frozenset())
    evidence = Evidence(relation.comparison, inside, relation.cue._replace(before=relation.cue.around))
    axis = scene.pick_axis(evidence, [each for each in scene.context.axes if each.measure in _ADDED_UP])
    more, less = (rows, others) if axis.rises_with(relation.comparison) else (others, rows)
    bound: Bound = amount.bound if amount else "==" if relation.inclusive or relation.kind == "same" else ">"
    total = logic.Total((*more, *less), axis, bound, axis.size_of(amount) if amount else Fraction(0), len(less))
    return logic.all_of([total, logic.differ(rows), logic.differ(others)])


def balanced(scene: Scene, lead: Amount, first: tuple[Relation, Item], second: tuple[Relation, Item]) -> Claim:
    """That as many rows lie one way from one row as the other way from another, or so many more or fewer."""
    (one_way, a), (other_way, b), bound = first, second, lead.bound
    axis = _axis(scene, one_way, [a, b])
    rises = axis.rises_with(one_way.comparison)
    if axis.is_circle or rises == axis.rises_with(other_way.comparison):
        raise Senseless
    size, places = len(axis.items), axis.items[::-1] if rises else axis.items
    if axis.step and a != b:
        more = lead.size * axis.step * (-1 if rises else 1)
        flipped: dict[Bound, Bound] = {"<": ">", ">": "<"} if rises else {}
        return logic.Total((a, b), axis, flipped.get(bound, bound), axis.values[0] + axis.values[-1] + more)
    if a == b:
        return logic.among(
            a, (item for at, item in enumerate(places) if TESTS[bound](at - lead.size, size - 1 - at)), size
        )
    partners = (
        [item for count, item in enumerate(places[::-1]) if TESTS[bound](at - lead.size, count)] for at in range(size)
    )
    return logic.any_of(
        logic.all_of([logic.same(a, place), logic.among(b, others, size)])
        for place, others in zip(places, partners, strict=True)
    )


def in_sequence(scene: Scene, relation: Relation, rows: Sequence[Item]) -> Claim:
    """That the rows come in this order."""
    axis = _axis(scene, relation, rows)
    onwards = relation._replace(reach="direct" if axis.is_circle else relation.reach or "loose")
    return logic.all_of(_beyond(scene, onwards, later, earlier, axis) for earlier, later in pairwise(rows))
