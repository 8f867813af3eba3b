"""What a whole clue says."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations

from puzzle_explorer.grid.reading.clues.meaning import logic, relations
from puzzle_explorer.grid.reading.clues.meaning.joining import all_said, denied, distinct, one_said, two_people
from puzzle_explorer.grid.reading.clues.meaning.logic import VARIABLE, Claim
from puzzle_explorer.grid.reading.clues.meaning.nouns import against_sum, described, with_members, with_noun
from puzzle_explorer.grid.reading.clues.meaning.pairing import one_each
from puzzle_explorer.grid.reading.clues.meaning.rules import rows_of
from puzzle_explorer.grid.reading.clues.meaning.scene import ODD, Referent, Scene, Senseless
from puzzle_explorer.grid.reading.clues.meaning.traits import has_trait
from puzzle_explorer.grid.reading.clues.meaning.variables import how_many
from puzzle_explorer.grid.reading.clues.phrases.amounts import NO_ROWS
from puzzle_explorer.grid.reading.clues.trees import (
    SUM,
    Amount,
    Balanced,
    Conditional,
    Cue,
    Denied,
    Echo,
    Figure,
    Item,
    Listing,
    Mutual,
    Named,
    Noun,
    Part,
    Phrase,
    Predicate,
    Pronoun,
    Quantity,
    Related,
    Relation,
    Row,
    Says,
    Shared,
    Tallied,
    Trait,
    mutual_in,
)
from puzzle_explorer.grid.reading.clues.vocabulary import ONWARDS


def meaning_of(scene: Scene, clue: Phrase) -> Claim | None:
    """None if the clue says nothing of the puzzle. Raises `Senseless`."""
    said = _stated(scene, clue)
    if "or swapped" in scene.manners:
        said = _either_way_round(said)
    whole = logic.all_of([True if said is None else said, *scene.given, _separate_subjects(scene, clue)])
    if any(item.category == VARIABLE for item in logic.items_in(whole)):
        raise Senseless
    if scene.sequence and not scene.axis:
        raise Senseless
    parts = logic.conjuncts(whole)
    rows = {item: row for row in rows_of(parts) for item in row}
    # "The vet lost his hat and is Brian" need not add that the vet is a man.
    is_known = [
        isinstance(part, logic.Among) and not part.options.isdisjoint(rows.get(part.item, ())) for part in parts
    ]
    whole = logic.all_of(part for part, known in zip(parts, is_known, strict=True) if not known)
    return None if whole is True and not (said is True and _only_numbers_places(scene)) else whole


def _either_way_round(said: Claim | None) -> Claim:
    """ "Ann has the cat and Bo the dog, or vice versa"."""
    match logic.conjuncts(said or True):
        case (logic.Pairs() as pairs,):
            return pairs
        case (logic.Same((first, one)), logic.Same((second, other))):
            return logic.Pairs((first, second, one, other))
        case (logic.Compared((first, second), gap) as compared,):
            return logic.any_of([compared, logic.compared(second, first, gap)])
    raise Senseless("It is not clear what is to be the other way round.")


def _only_numbers_places(scene: Scene) -> bool:
    """Whether all that a clue speaks of are the items of one order: "The lowest floor is numbered 1"."""
    lists = {each.item.category for each in scene.spoken_of}
    return "numbering" in scene.manners and scene.axis is not None and lists == {scene.axis.category}


def _separate_subjects(scene: Scene, clue: Phrase) -> Claim:
    is_several = isinstance(clue, Listing) and clue.joint == "and"
    return not is_several or two_people(scene, (each.item for each in scene.subjects if each.is_person))


def _stated(scene: Scene, statement: Phrase) -> Claim | None:
    match statement:
        case Says(subject, predicate):
            return _alternation(scene, subject, predicate) or _says(scene, subject, predicate)
        case Shared(subjects, predicates):
            return with_members(scene, subjects, lambda rows: _shared(scene, rows, predicates))
        case Listing("or", members, opener):
            is_mixed = not opener and any(isinstance(each, Listing) and each.joint == "and" for each in members)
            scene.doubts += ["It is not clear how its “and” and its “or” go together."] * is_mixed
            return one_said(scene, [_stated(scene, member) for member in members], opener)
        case Listing(_, members):
            return all_said([_stated(scene, member) for member in members])
        case Denied(claim):
            return denied(_stated(scene, claim))
        case Conditional(kind, condition, result):
            return _conditional(scene, kind, condition, result)
        case Balanced():
            return _balanced(scene, statement)
        case Tallied(amount, claims):
            parts = [_needed(_stated(scene, Denied(claim) if amount.unit else claim)) for claim in claims]
            return logic.all_of(parts) if amount.size < 0 else logic.counted(parts, amount.bound, int(amount.size))
    raise Senseless


def _balanced(scene: Scene, statement: Balanced) -> Claim | None:
    lead, (one_way, first, _), (other_way, second, _) = statement
    if isinstance(first, Listing) and isinstance(second, Listing) and one_way.kind == other_way.kind == "between":
        pairs = Listing("and", first.members + second.members)
        return with_members(scene, pairs, lambda rows: _as_far_apart(scene, one_way, lead, rows))

    def about(a: Referent) -> Claim | None:
        return with_noun(
            scene, second or Row(), lambda b: relations.balanced(scene, lead, (one_way, a.item), (other_way, b.item))
        )

    return with_noun(scene, first or Row(), about)


def _as_far_apart(scene: Scene, between: Relation, lead: Amount, rows: Sequence[Referent]) -> Claim:
    """ "As many live between P and Q as between R and S"."""
    if lead.size:
        raise Senseless
    a, b, c, d = (row.item for row in rows)
    return relations.nearer(scene, between, (a, b), (c, d), lead.bound)


def _needed(claim: Claim | None) -> Claim:
    if claim is None or isinstance(claim, bool):
        raise Senseless("A part that the rest depends on names nothing from the lists.")
    return claim


def _conditional(scene: Scene, kind: str, condition: Phrase, result: Phrase) -> Claim:
    """The side with a pronoun for its subject is read second, wherever it stands."""
    subject = condition.subject if isinstance(condition, Says) else None
    if isinstance(subject, Row) and subject.parts and isinstance(subject.parts[0], Pronoun):
        then, if_ = _needed(_stated(scene, result)), _needed(_stated(scene, condition))
    else:
        if_, then = _needed(_stated(scene, condition)), _needed(_stated(scene, result))
    return logic.iff(if_, then) if kind == "iff" else logic.implies(if_, then)


def _alternation(scene: Scene, subject: Noun, predicate: Predicate) -> Claim | None:
    """ "Men and women alternate", "consecutive talks are not on the same topic"."""
    about, said = mutual_in(subject), mutual_in(predicate)
    if said and said.relation.kind == "alternate":
        return relations.none_alike_beside(
            scene, said.relation, list((scene.context.genders or scene.context.groups).values())
        )
    if (
        about
        and said
        and (about.relation.kind, said.relation.kind) == ("beside", "same")
        and isinstance(predicate, Denied)
    ):
        return relations.none_alike_beside(scene, about.relation, scene.context.groups_meant(said.relation.words))
    return None


def _echoed(scene: Scene, echo: Echo) -> Predicate:
    earlier = scene.predicate
    if earlier is None:
        raise Senseless
    plain = earlier.claim if isinstance(earlier, Denied) else earlier
    assert isinstance(plain, Row | Listing)
    if isinstance(plain, Row) and plain.items:
        plain = plain._replace(parts=tuple(part for part in plain.parts if not isinstance(part, Pronoun)))
    holds = isinstance(earlier, Denied) if echo.differs else echo.holds
    return plain if holds else Denied(plain)


def _says(scene: Scene, subject: Noun, predicate: Predicate) -> Claim | None:
    is_echo = isinstance(predicate, Echo)
    predicate, strain = _echoed(scene, predicate) if isinstance(predicate, Echo) else predicate, scene.strain
    scene.predicate, scene.earlier_subjects = None, len(scene.subjects)
    if is_echo and isinstance(subject, Listing) and _denies_of_either(subject, predicate):
        subject = subject._replace(joint="and")  # "…, and neither did Bo or Cy."
    subject = scene.subject = _spelt_out(scene, subject, predicate)

    def about(row: Referent) -> Claim | None:
        scene.subjects.append(row)
        scene.predicate = predicate
        return all_said([described(scene, row, predicate), _of_no_other(scene, predicate)])

    if subject == Row() and (deeds := _deeds_compared(predicate)):
        events, how = deeds
        return with_members(scene, events, lambda rows: _of_several(scene, rows, how))
    if isinstance(subject, Listing) and (said_of := _of_the_members(scene, subject, predicate, about)):
        return with_members(scene, subject, said_of)
    if isinstance(subject, Row) and _names_its_rows(scene, subject, predicate):
        assert isinstance(predicate, Listing)
        one = subject._replace(parts=tuple(part for part in subject.parts if not isinstance(part, Pronoun)))
        return with_members(scene, predicate, lambda rows: _of_several(scene, rows, one))
    if isinstance(subject, Listing) and _denies_of_either(subject, predicate):
        subject = subject._replace(opener=subject.opener if subject.opener in ("one", "exactly") else "some")
    claim = with_noun(scene, subject, about)
    if is_echo:
        scene.strain = strain + ODD * (claim is True)
    return claim


def _denies_of_either(subject: Listing, predicate: Phrase) -> bool:
    return subject.joint == "or" and isinstance(predicate, Denied)


def _names_its_rows(scene: Scene, subject: Row, predicate: Phrase) -> bool:
    """As in "The three winners were Ann, Bo and Cy"."""
    return _is_plural(subject) and (_is_list_of_rows(predicate) or _is_sequence(scene, predicate))


def _of_the_members(
    scene: Scene, subject: Listing, predicate: Predicate, about: Callable[[Referent], Claim | None]
) -> Callable[[list[Referent]], Claim | None] | None:
    """What is said of a list's members together. None if it is said of each alone."""
    if subject.opener == "few":
        return lambda rows: logic.counted((_needed(about(row)) for row in rows), "<=", 1)
    if subject.opener == "two":
        return lambda rows: _of_some_two(scene, rows, predicate)
    if subject.joint == "and" or mutual_in(predicate):
        whole = Denied(predicate) if subject.joint == "nor" else predicate
        return lambda rows: _of_several(scene, rows, whole)
    return None


def _deeds_compared(predicate: Predicate) -> tuple[Listing, Row] | None:
    """The rows of "She saw Lyon, ate socca and swam on three different days", and how they lie to one another."""
    if not isinstance(predicate, Listing) or predicate.joint != "and" or not predicate.members:
        return None
    *first, last = predicate.members
    if not isinstance(last, Row) or not last.items or not isinstance(last.parts[-1], Mutual):
        return None
    return Listing("and", (*first, last._replace(parts=last.parts[:-1]))), Row(last.parts[-1:])


def _of_no_other(scene: Scene, predicate: Predicate, count: int = 1) -> Claim | None:
    """ "Only Bo paid more than Cy" also says that nobody else did."""
    if "only" not in scene.manners or not isinstance(predicate, Row) or predicate.items:
        return None
    other = Referent(scene.variable(), is_person=True)
    said = described(scene, other, predicate)
    return None if said is None else how_many(other.item, said, "==", count, scene.context.size)


def _spelt_out(scene: Scene, subject: Noun, predicate: Predicate) -> Noun:
    """The members of a plural subject, where the clue needs them: "they", or "the two women" who are neighbours."""
    if isinstance(subject, Listing) and not subject.members:
        return _those_before(scene, subject)
    amount = subject.amount if isinstance(subject, Quantity) else None
    if isinstance(subject, Quantity) and _is_list_of_rows(predicate) and (not amount or amount.size > 1):
        return subject.row  # "All five were there: Ann, the Dane, …".
    members = _members(scene, subject.row if isinstance(subject, Quantity) else subject, predicate)
    if len(members) < 2:
        return subject
    return Listing("nor" if amount and not amount.size else "and", tuple(Row((Named(item),)) for item in members))


def _those_before(scene: Scene, them: Listing) -> Noun:
    """The rows of "both of them", or of the second "neither" in "Neither end is red, and neither has a cat"."""
    last = scene.subject
    if scene.plural:
        return Quantity({"nor": NO_ROWS, "or": Amount(Fraction(1))}.get(them.joint), scene.plural)
    if them.joint == "nor" and isinstance(last, Quantity):
        return last._replace(amount=NO_ROWS)
    if them.joint == "nor" and isinstance(last, Row) and any(map(_is_neither_end, last.parts)):
        return last
    rows = [each for each in scene.members or scene.spoken_of[-2:] if each.item.category != VARIABLE]
    if len(rows) < 2:
        raise Senseless
    return them._replace(members=tuple(Row((Named(each.item),), is_person=each.is_person) for each in rows))


def _is_neither_end(part: Part) -> bool:
    return isinstance(part, Trait) and part.name == "inner"


def _members(scene: Scene, row: Noun, predicate: Predicate) -> list[Item]:
    if not isinstance(row, Row) or len(row.parts) != 1:
        return []
    (part,) = row.parts
    if isinstance(part, Trait) and part.kind in ("rank", "middle") and part.is_plural and mutual_in(predicate):
        places = has_trait(scene, part, scene.variable())
        return sorted(places.options) if isinstance(places, logic.Among) else []
    if isinstance(part, Trait) and (mutual_in(predicate) or SUM in scene.manners):
        return sorted((scene.context.genders | scene.context.groups).get(part.name, part.items))
    if part == Pronoun("subject") and (mutual_in(predicate) or scene.members):
        return [each.item for each in scene.members or scene.spoken_of[-2:]]
    return []


def _is_plural(subject: Noun) -> bool:
    """Whether it may be several rows: any that names no item."""
    return (
        isinstance(subject, Row)
        and not subject.items
        and not any(isinstance(part, Pronoun) and part.gender for part in subject.parts)
    )


def _is_sequence(scene: Scene, predicate: Phrase) -> bool:
    """As is "From first to last, he mended the tap, went to Hull and met Bo"."""
    return scene.sequence is not None and isinstance(predicate, Listing) and predicate.joint == "and"


def _is_list_of_rows(predicate: Phrase) -> bool:
    if not isinstance(predicate, Listing) or predicate.joint != "and" or predicate.opener == "predicates":
        return False
    return all(isinstance(member, Row) and member.parts for member in predicate.members)


def _of_several(scene: Scene, rows: list[Referent], predicate: Phrase) -> Claim | None:
    """What a predicate says of a subject such as "Ann and Bo"."""
    if any(row.is_person for row in rows):
        rows = [row._replace(is_person=True) for row in rows]
    scene.subjects += rows
    scene.members = rows
    assert isinstance(predicate, Row | Listing | Denied)
    scene.predicate = predicate
    if mutual_in(predicate):
        return _of_one_another(scene, rows, predicate)
    if SUM in scene.manners and (sum_ := _sum_compared(scene, rows, predicate)) is not None:
        return sum_
    if "in order" in scene.manners and (ordered := _in_order(scene, rows, predicate)) is not None:
        return ordered
    if isinstance(predicate, Listing) and _has_one_each(predicate, rows) and _is_pairing(scene, predicate):
        return _shared(scene, rows, predicate.members)
    return _of_each(scene, rows, predicate)


def _of_each(scene: Scene, rows: list[Referent], predicate: Row | Listing | Denied) -> Claim | None:
    names_item = isinstance(predicate, Row) and bool(predicate.items)
    if names_item and not any(row.is_person for row in rows):
        return all_said([described(scene, row, predicate) for row in rows])  # The cat and the dog live in house 2.
    if names_item and "all" in scene.manners:
        scene.strain += ODD
        scene.doubts.append("Two rows cannot share an item, so it is taken to say that neither has it.")
        predicate = Denied(predicate)
    claims = [described(scene, row, predicate) for row in rows]
    return all_said([*claims, distinct(scene, rows), _of_no_other(scene, predicate, len(rows))])


def _sum_compared(scene: Scene, rows: list[Referent], predicate: Phrase) -> Claim | None:
    if isinstance(predicate, Denied):
        return denied(_sum_compared(scene, rows, predicate.claim))
    part = predicate.parts[0] if isinstance(predicate, Row) and len(predicate.parts) == 1 else None
    if not isinstance(part, Related) or not part.other or isinstance(part.other, Figure):
        return None
    return against_sum(scene, rows, part.relation, part.other)


def _has_one_each(predicates: Listing, rows: Sequence[Referent]) -> bool:
    return _is_list_of_rows(predicates) and len(predicates.members) == len(rows)


def _in_order(scene: Scene, rows: list[Referent], predicate: Phrase) -> Claim | None:
    """What "in that order" or "respectively" makes of the predicate, if anything."""
    items = [row.item for row in rows]
    if isinstance(predicate, Listing) and _has_one_each(predicate, rows):
        pairs = zip(rows, predicate.members, strict=True)
        return all_said([*(described(scene, row, member) for row, member in pairs), distinct(scene, rows)])
    if isinstance(predicate, Row) and all(isinstance(part, Trait) for part in predicate.parts):
        sequence = Relation("sequence", ONWARDS._replace(topics=("row", *ONWARDS.topics)), cue=Cue("in that order"))
        claims = [described(scene, row, predicate) for row in rows]
        return all_said([*claims, relations.in_sequence(scene, scene.sequence or sequence, items)])
    start = predicate.parts[0] if isinstance(predicate, Row) and len(predicate.parts) == 1 else None
    if isinstance(start, Related) and start.relation.kind == "beyond" and start.other:
        # "Clockwise from Ann are Bo and Cy, in that order."
        way = start.relation
        return with_noun(scene, start.other, lambda first: relations.in_sequence(scene, way, [first.item, *items]))
    return None


def _of_some_two(scene: Scene, rows: list[Referent], predicate: Phrase) -> Claim:
    if mutual_in(predicate):
        return logic.any_of(_of_one_another(scene, list(pair), predicate) or False for pair in combinations(rows, 2))
    return logic.counted((_needed(described(scene, row, predicate)) for row in rows), ">=", 2)


def _is_pairing(scene: Scene, predicates: Listing) -> bool:
    """Whether each row has one of the predicates. Two may both be true of all, unless they name items."""
    return "any order" in scene.manners or any(isinstance(each, Row) and each.items for each in predicates.members)


def _of_one_another(scene: Scene, rows: list[Referent], predicate: Phrase) -> Claim | None:
    if isinstance(predicate, Denied):
        pairs = [denied(_of_one_another(scene, list(pair), predicate.claim)) for pair in combinations(rows, 2)]
        return all_said([*pairs, two_people(scene, (row.item for row in rows))])
    if isinstance(predicate, Listing):
        claims = [_of_several(scene, rows, member) for member in predicate.members]
        if predicate.joint == "or":
            return one_said(scene, claims, predicate.opener)
        return all_said(map(denied, claims) if predicate.joint == "nor" else claims)
    assert isinstance(predicate, Row)
    items = [row.item for row in rows]
    claims = [relations.mutual(scene, part.relation, items) for part in predicate.parts if isinstance(part, Mutual)]
    rest = predicate._replace(parts=tuple(part for part in predicate.parts if not isinstance(part, Mutual)))
    return all_said([*claims, *(described(scene, row, rest) for row in rows)])


def _shared(scene: Scene, rows: list[Referent], predicates: Sequence[Phrase]) -> Claim | None:
    """Each predicate is true of another of the rows."""
    scene.subjects += rows
    items, strain = [row.item for row in rows], scene.strain
    if len(set(items)) < len(items):
        raise Senseless
    table = [[described(scene, row, predicate) for row in rows] for predicate in predicates]
    claims = [[True if claim is None else claim for claim in line] for line in table]
    scene.strain = strain + ODD * any(claim is False for line in claims for claim in line) / 2
    return one_each(items, claims)
