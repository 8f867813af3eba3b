"""Which rows a noun phrase stands for, and what a description says of a row.

A function gets what is to be said of the rows as `about`. Its result is None where the words say nothing of the puzzle.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from puzzle_explorer.grid.reading.clues.meaning import logic, relations
from puzzle_explorer.grid.reading.clues.meaning.descriptions import (
    flanking,
    is_bare_value,
    is_gender,
    is_of_items,
    is_one_thing,
    within_groups,
)
from puzzle_explorer.grid.reading.clues.meaning.joining import all_said, denied, distinct, one_said, two_people
from puzzle_explorer.grid.reading.clues.meaning.logic import VARIABLE, Claim
from puzzle_explorer.grid.reading.clues.meaning.pronouns import antecedent
from puzzle_explorer.grid.reading.clues.meaning.scene import ODD, Option, Referent, Scene, Senseless
from puzzle_explorer.grid.reading.clues.meaning.traits import has_gender, has_trait
from puzzle_explorer.grid.reading.clues.meaning.unnamed import of_so_many, of_unnamed, sole_item
from puzzle_explorer.grid.reading.clues.phrases.neighbours import BESIDE
from puzzle_explorer.grid.reading.clues.trees import (
    SUM,
    Amount,
    Cue,
    Denied,
    Echo,
    Figure,
    Item,
    Listing,
    Named,
    Part,
    Phrase,
    Pronoun,
    Quantity,
    Related,
    Relation,
    Row,
    Trait,
)
from puzzle_explorer.grid.reading.clues.vocabulary import KIN_GENDERS

About: TypeAlias = Callable[[Referent], Claim | None]

_SAME_LIST, _ONE_PERSON = 3.0, 0.9


# Noun phrases.


def with_noun(scene: Scene, noun: Phrase, about: About) -> Claim | None:
    """What the clue says of each row that the noun phrase stands for."""
    if isinstance(noun, Row):
        return with_row(scene, noun, about)
    if isinstance(noun, Quantity):
        return _with_quantity(scene, noun, about)
    if not isinstance(noun, Listing):
        raise Senseless
    if not noun.members:
        noun = noun._replace(members=_named_before(scene))
    if noun.joint == "or":
        return one_said(scene, [with_noun(scene, member, about) for member in noun.members], noun.opener)

    def each(rows: list[Referent]) -> Claim | None:
        with scene.denying(scene.is_denied != (noun.joint == "nor")):
            claims = [about(row) for row in rows]
        if not scene.is_in_object:
            scene.members = rows
        scene.given.append(distinct(scene, [row for row in rows if row.item.category != VARIABLE], noun.joint))
        return all_said(map(denied, claims) if noun.joint == "nor" else claims)

    return with_members(scene, noun, each)


def _named_before(scene: Scene) -> tuple[Row, ...]:
    """The rows of "after both of them"."""
    others = [each for each in dict.fromkeys(scene.listed or scene.spoken_of) if each not in scene.subjects[-1:]]
    if len(others) < 2 or any(each.item.category == VARIABLE for each in others):
        raise Senseless
    return tuple(Row((Named(each.item),), is_person=each.is_person) for each in others)


def with_members(scene: Scene, listing: Listing, about: Callable[[list[Referent]], Claim | None]) -> Claim | None:
    def from_here(rows: list[Referent]) -> Claim | None:
        if len(rows) == len(listing.members):
            scene.listed, scene.plural = rows, None
            return about(rows)
        member = listing.members[len(rows)]
        if not isinstance(member, Row):
            raise Senseless
        return with_row(scene, member, lambda row: from_here([*rows, row]))

    return from_here([])


def with_row(scene: Scene, row: Row, about: About) -> Claim | None:
    """All that describes a named row is taken for granted, so that a "not" does not reach it."""
    known = antecedent(scene, row)
    referent = known or Referent(row.items[0] if row.items else scene.variable(), row.is_person)
    with scene.denying(False):
        description = described(scene, referent, row, is_known=True)
    if referent.item.category == VARIABLE and not known and (name := sole_item(referent.item, description)):
        description = logic.substituted(description or True, referent.item, name, scene.context.size)
        scene.given[:] = [logic.substituted(each, referent.item, name, scene.context.size) for each in scene.given]
        referent = referent._replace(item=name)
    scene.spoken_of.append(referent)
    if known or referent.item.category != VARIABLE:
        scene.grant(description)
        return about(referent)
    is_plural = any(isinstance(part, Trait) and part.is_plural for part in within_groups(row.parts))
    said = about(referent)
    if not is_plural and (name := sole_item(referent.item, said)):
        scene.rename(referent, name)
    return of_unnamed(scene, referent.item, description, said, is_plural)


def _with_quantity(scene: Scene, quantity: Quantity, about: About) -> Claim | None:
    """In "just one float, which isn't Bo's", as many fit the aside as are counted."""
    if not quantity.row.asides or quantity.row.parts:
        return _with_so_many(scene, quantity, about)
    return all_said([_with_so_many(scene, each, about) for each in (quantity._replace(row=Row()), quantity)])


def _with_so_many(scene: Scene, quantity: Quantity, about: About) -> Claim | None:
    referent = Referent(scene.variable(), is_person=True)
    description = described(scene, referent, quantity.row)
    is_none = quantity.amount is not None and not quantity.amount.size
    with scene.denying(scene.is_denied != is_none):
        said = about(referent)
    return of_so_many(scene, referent.item, quantity.amount, description, said)


# Descriptions.


def described(scene: Scene, referent: Referent, phrase: Phrase | Part, is_known: bool = False) -> Claim | None:
    """That the phrase is true of the row. If `is_known`, the row was found by this very phrase."""
    match phrase:
        case Row():
            return _as_row(scene, referent, phrase, is_known)
        case Named(item, is_newcomer=True) if _is_someone_else(scene, referent, item):
            scene.grant(logic.differ([referent.item, item]))
            return None
        case Named(item):
            is_other = item.category == referent.item.category and item != referent.item and not scene.is_aside
            scene.strain += _SAME_LIST * is_other
            return logic.same(referent.item, item)
        case Trait():
            return _as_trait(scene, referent, phrase)
        case Pronoun():
            scene.grant(_gender_shown(scene, referent, phrase))
            return None
        case Related():
            return _as_related(scene, referent, phrase)
        case Listing():
            return _as_listing(scene, referent, phrase)
        case Denied(claim):
            return _as_denied(scene, referent, claim)
        case Echo(holds=True):
            return None
    raise Senseless


def _as_trait(scene: Scene, referent: Referent, trait: Trait) -> Claim | None:
    if trait.kind == "gender" and not scene.is_denied and not scene.context.may_be(referent.item, trait.name):
        scene.strain += ODD  # "Mrs Bell … and a man on her right" does not make her one.
    if trait.name == "flanked":
        scene.plural = _neighbours_of(referent)
    return has_trait(scene, trait, referent.item)


def _neighbours_of(referent: Referent) -> Row | None:
    beside = Related(BESIDE._replace(cue=Cue("them")), Row((Named(referent.item),)))
    return None if referent.item.category == VARIABLE else Row((beside,))


def _is_someone_else(scene: Scene, referent: Referent, item: Item) -> bool:
    if referent.item.category in (VARIABLE, item.category) or scene.is_denied:
        return False
    options = [Option(True, "someone else"), Option(False, "the same person", _ONE_PERSON)]
    return scene.pick(f"newcomer {item}", scene.context.spelling(item), options)


def _as_denied(scene: Scene, referent: Referent, claim: Phrase) -> Claim | None:
    with scene.denying(not scene.is_denied):
        said = described(scene, referent, claim)
    if said is None and isinstance(claim, Row) and any(isinstance(part, Pronoun) for part in claim.parts):
        scene.doubts.append("It denies something of “it”, and what that stands for is not clear.")
    return denied(said)


def _gender_shown(scene: Scene, referent: Referent, pronoun: Pronoun) -> Claim | None:
    is_theirs = pronoun.case != "object" and (referent.is_person or len(scene.spoken_of) < 2)
    if not pronoun.gender or not is_theirs or referent.item.category == VARIABLE:
        return None
    return has_gender(scene, pronoun.gender, referent.item, "his" if pronoun.gender == "man" else "her")


def _as_listing(scene: Scene, referent: Referent, listing: Listing) -> Claim | None:
    if not listing.members:
        listing = listing._replace(members=_named_before(scene))
    if is_of_items(listing):
        scene.listed = [Referent(each.items[0], each.is_person) for each in listing.members if isinstance(each, Row)]
    if listing.joint == "nor":
        return all_said(described(scene, referent, Denied(member)) for member in listing.members)
    claims = [described(scene, referent, member) for member in listing.members]
    if listing.joint == "and":
        scene.given.append(logic.differ(flanking(listing)))
    return one_said(scene, claims, listing.opener) if listing.joint == "or" else all_said(claims)


def _as_row(scene: Scene, referent: Referent, row: Row, is_known: bool) -> Claim | None:
    """Where the row names an item, its asides and its gender belong to that item: "is not the girl with the cat"."""
    if not is_known and _is_pronoun_alone(row):
        return _as_pronoun(scene, referent, row)
    is_new = not is_known and bool(row.items)
    anchor = Referent(row.items[0], row.is_person or referent.is_person) if is_new else referent
    claims, is_one = [], not is_known and is_one_thing(scene, row)
    for part in within_groups(row.parts):
        if _goes_without_saying(part, row, is_one):
            _grant(scene, anchor, part)
        else:
            claims.append(described(scene, referent, part))
    nearest = anchor._replace(item=row.items[-1]) if is_new and scene.is_denied else anchor
    for aside in row.asides:
        _grant(scene, nearest, aside)
    if is_new:
        scene.spoken_of.append(anchor)
    return all_said(claims)


def _as_pronoun(scene: Scene, referent: Referent, row: Row) -> Claim | None:
    """In "Ann picked him up" they are two people, but in "Ann owns it" one row."""
    other = antecedent(scene, row)
    if not other or other == referent:
        return None
    if row.is_person and referent.is_person and not scene.context.partners:
        scene.grant(logic.differ([referent.item, other.item]))
        return None
    return logic.same(referent.item, other.item)


def _is_pronoun_alone(row: Row) -> bool:
    return len(row.parts) == 1 and isinstance(row.parts[0], Pronoun) and row.parts[0].case != "possessive"


def _goes_without_saying(part: Part, row: Row, is_one_thing: bool) -> bool:
    """Whether a part only describes the row's first item."""
    first = next((each for each in row.parts if isinstance(each, Named)), None)
    if is_gender(part):
        return first is not None
    return is_one_thing and part is not first and not isinstance(part, Pronoun)


def _grant(scene: Scene, referent: Referent, phrase: Phrase | Part) -> None:
    scene.subjects.append(referent)
    was_aside, scene.is_aside = scene.is_aside, isinstance(phrase, Denied)
    with scene.denying(False):
        scene.grant(described(scene, referent, phrase))
    scene.is_aside = was_aside
    scene.subjects.pop()


def _as_related(scene: Scene, referent: Referent, part: Related) -> Claim | None:
    relation, other = part.relation, part.other
    if isinstance(other, Figure):
        return relations.related_to_figure(scene, relation, referent.item, other)
    if other is None:
        earlier = [each for each in (*scene.spoken_of, *scene.subjects) if each.item != referent.item]
        if not earlier:
            raise Senseless(f"It does not say with what “{relation.cue.text}” compares.")
        return relations.related(scene, relation, referent.item, earlier[-1].item)
    if relation.kind == "nearer" and isinstance(other, Listing):
        return with_members(scene, other, lambda rows: _nearer(scene, part, referent.item, rows[0].item, rows[1].item))
    if relation.kind in ("meeting", "kin"):
        return _as_meeting(scene, referent, relation, other)
    was_in_object, scene.is_in_object = scene.is_in_object, True
    claim = (
        _between(scene, referent, relation, other)
        if relation.kind == "between"
        else _to_each(scene, referent, part, other)
    )
    scene.is_in_object = was_in_object
    if claim is True and not scene.is_denied:
        scene.doubts.append(f"As it is read, “{relation.cue.text}” says nothing.")
    return claim


def _to_each(scene: Scene, referent: Referent, part: Related, other: Row | Listing | Quantity) -> Claim | None:
    relation = part.relation
    is_bare = is_bare_value(other)
    if (
        isinstance(other, Listing)
        and other.opener == "either"
        and relation.cue.text.endswith("than")
        and not scene.is_denied
    ):
        options = [Option(True, "than both"), Option(False, "than one of them", 1.6)]
        if "exclusive" not in scene.manners and scene.pick("than either", "than either", options):
            other = other._replace(joint="and")
    if isinstance(other, Listing) and other.joint == "and" and SUM in scene.manners:
        return against_sum(scene, [referent], relation, other)
    if isinstance(other, Quantity):
        relation = relation._replace(
            reach="loose" if relation.reach in ("", "likely") and not other.row.parts else relation.reach or "loose"
        )

    def about(row: Referent) -> Claim:
        pair = (row.item, referent.item) if part.is_inverse else (referent.item, row.item)
        if scene.is_denied:
            scene.given.append(two_people(scene, pair))
        return relations.related(scene, relation, *pair, is_bare and not part.is_inverse)

    if "than only" in scene.manners and not isinstance(other, Quantity):
        count = Amount(Fraction(len(other.members) if isinstance(other, Listing) else 1))
        return all_said([with_noun(scene, other, about), with_noun(scene, Quantity(count), about)])
    return with_noun(scene, other, about)


def against_sum(scene: Scene, rows: list[Referent], relation: Relation, other: Phrase) -> Claim | None:
    """That the rows together compare so with the other rows together."""

    def about(others: list[Referent]) -> Claim:
        return relations.between_sums(scene, relation, [row.item for row in rows], [row.item for row in others])

    return with_members(scene, other if isinstance(other, Listing) else Listing("and", (other,)), about)


def _nearer(scene: Scene, part: Related, row: Item, goal: Item, other: Item) -> Claim:
    return relations.nearer(scene, part.relation, (row, goal), (other, goal) if part.is_inverse else (row, other))


def _between(scene: Scene, referent: Referent, relation: Relation, pair: Row | Listing | Quantity) -> Claim | None:
    def about(rows: list[Referent]) -> Claim:
        return relations.between(scene, relation, referent.item, rows[0].item, rows[1].item)

    if isinstance(pair, Row):
        # "Between two women": there are two neighbours, and both are women.
        neighbours = Quantity(Amount(Fraction(2)), pair)
        scene.plural = _neighbours_of(referent)
        return _to_each(scene, referent, Related(relation._replace(kind="beside"), neighbours), neighbours)
    if not isinstance(pair, Listing):
        raise Senseless
    return with_members(scene, pair if pair.members else _last_two(scene, referent), about)


def _last_two(scene: Scene, middle: Referent) -> Listing:
    """The rows of "…, with Cy in between"."""
    items = [each.item for each in scene.spoken_of if each.item != middle.item and each.item.category != VARIABLE]
    ends = list(dict.fromkeys(items))
    if len(ends) != 2:
        raise Senseless
    return Listing("and", tuple(Row((Named(item),)) for item in ends))


def _as_meeting(scene: Scene, referent: Referent, relation: Relation, other: Row | Listing | Quantity) -> Claim | None:
    """ "Ann waved to the tea drinker" makes them two people, whether she did or not."""
    is_two = referent.is_person or relation.kind == "kin"
    is_subject = scene.subjects[-1:] == [referent] and not isinstance(scene.subject, Quantity)
    if is_two and (referent.item.category != VARIABLE or relation.kind == "kin" or is_subject):
        options = [Option(True, "two different people"), Option(False, "that they go together", relation.strength)]
        is_two = scene.pick(f"meeting {relation.cue.text}", relation.cue.text, options)
    else:
        is_two = False
    if not is_two:
        return described(scene, referent, other)
    if relation.kind == "kin" and not scene.is_denied and (gender := KIN_GENDERS.get(min(relation.words))):
        scene.grant(has_gender(scene, gender, referent.item, relation.cue.text))
    if isinstance(other, Listing) and (scene.is_denied or other.joint == "nor"):
        other = other._replace(joint="and")
    with scene.denying(False):
        claim = with_noun(scene, other, lambda row: logic.differ([referent.item, row.item]))
    if scene.is_denied or referent.item.category != VARIABLE:
        scene.grant(claim)
        return None
    return claim
