"""Which rows a noun phrase stands for, and what a description says of a row.

A function gets what is to be said of the rows as `about`. Its result is None where the words say nothing of the puzzle.
"""

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from puzzle_explorer.grid.reading.clues.meaning import logic, relations
from puzzle_explorer.grid.reading.clues.meaning.joining import all_said, denied, distinct, one_said, two_people
from puzzle_explorer.grid.reading.clues.meaning.logic import VARIABLE, Claim
from puzzle_explorer.grid.reading.clues.meaning.pronouns import antecedent
from puzzle_explorer.grid.reading.clues.meaning.scene import Option, Referent, Scene, Senseless
from puzzle_explorer.grid.reading.clues.meaning.traits import has_gender, has_trait
from puzzle_explorer.grid.reading.clues.meaning.variables import exists, how_many
from puzzle_explorer.grid.reading.clues.trees import (
    Amount,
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

_NOBODY_IN_PARTICULAR = 1.5
_SAME_LIST = 3.0
_UNNAMED = 0.5


# Noun phrases.


def with_noun(scene: Scene, noun: Phrase, about: About) -> Claim | None:
    """What the clue says of each row that the noun phrase stands for."""
    if isinstance(noun, Row):
        return with_row(scene, noun, about)
    if isinstance(noun, Quantity):
        return _with_quantity(scene, noun, about)
    if not isinstance(noun, Listing) or not noun.members:
        raise Senseless
    if noun.joint == "or":
        return one_said(scene, [with_noun(scene, member, about) for member in noun.members], noun.opener)

    def each(rows: list[Referent]) -> Claim | None:
        scene.is_denied ^= noun.joint == "nor"
        claims = [about(row) for row in rows]
        scene.is_denied ^= noun.joint == "nor"
        scene.given.append(distinct(scene, [row for row in rows if row.item.category != VARIABLE], noun.joint))
        return all_said(map(denied, claims) if noun.joint == "nor" else claims)

    return with_members(scene, noun, each)


def with_members(scene: Scene, listing: Listing, about: Callable[[list[Referent]], Claim | None]) -> Claim | None:
    def from_here(rows: list[Referent]) -> Claim | None:
        if len(rows) == len(listing.members):
            return about(rows)
        member = listing.members[len(rows)]
        if not isinstance(member, Row):
            raise Senseless
        return with_row(scene, member, lambda row: from_here([*rows, row]))

    return from_here([])


def with_row(scene: Scene, row: Row, about: About) -> Claim | None:
    """All that describes a named row is taken for granted, so that a "not" does not reach it."""
    was_denied, scene.is_denied = scene.is_denied, False
    known = antecedent(scene, row)
    referent = known or Referent(row.items[0] if row.items else scene.variable(), row.is_person)
    description = described(scene, referent, row, is_known=True)
    scene.is_denied = was_denied
    if referent.item.category == VARIABLE and not known and (name := _sole_item(referent.item, description)):
        description = logic.substituted(description or True, referent.item, name, scene.context.size)
        scene.given[:] = [logic.substituted(each, referent.item, name, scene.context.size) for each in scene.given]
        referent = referent._replace(item=name)
    scene.spoken_of.append(referent)
    if known or referent.item.category != VARIABLE:
        scene.given.append(True if description is None else description)
        return about(referent)
    is_plural = any(isinstance(part, Trait) and part.is_plural for part in row.parts)
    return _of_unnamed(scene, referent.item, description, about(referent), is_plural)


def _sole_item(variable: Item, description: Claim | None) -> Item | None:
    parts = logic.conjuncts(description or True)
    pairs = [part.items for part in parts if isinstance(part, logic.Same) and variable in part.items]
    return next((item for pair in pairs for item in pair if item.category != VARIABLE), None)


def _given_about(scene: Scene, variable: Item) -> Claim:
    """Takes back what has been granted of an unnamed row, which only holds within its own clause."""
    own = [claim for claim in scene.given if variable in logic.items_in(claim)]
    scene.given[:] = [claim for claim in scene.given if claim not in own]
    return logic.all_of(own)


def _of_unnamed(
    scene: Scene, variable: Item, description: Claim | None, said: Claim | None, is_plural: bool
) -> Claim | None:
    size = scene.context.size
    being = logic.all_of([True if description is None else description, _given_about(scene, variable)])
    if said is None:
        return None if being is True else exists(variable, being, size)
    if being is True and not any(isinstance(atom, logic.Same) and variable in atom.items for atom in logic.atoms(said)):
        scene.strain += _NOBODY_IN_PARTICULAR
    is_denial = all(isinstance(part, logic.Not) for part in logic.conjuncts(said))
    if not is_plural and not is_denial:
        scene.strain += _UNNAMED * (_sole_item(variable, said) is None)
        claim = exists(variable, logic.all_of([being, said]), size)
        if claim is True and being is True:
            raise Senseless  # That someone has the dog goes without saying.
        return claim
    # "Ann's neighbour is not Greek" is true of whoever that is.
    exceptions = [exists(variable, logic.all_of([being, logic.not_(part)]), size) for part in logic.conjuncts(said)]
    if any(exception is True for exception in exceptions):
        raise Senseless
    return logic.all_of([exists(variable, being, size), *map(logic.not_, exceptions)])


def _with_quantity(scene: Scene, quantity: Quantity, about: About) -> Claim | None:
    size, referent = scene.context.size, Referent(scene.variable(), is_person=True)
    description = described(scene, referent, quantity.row)
    is_none = quantity.amount is not None and not quantity.amount.size
    scene.is_denied ^= is_none
    said = about(referent)
    scene.is_denied ^= is_none
    variable = referent.item
    if said is None and description is None:
        return None
    being = logic.all_of([True if description is None else description, _given_about(scene, variable)])
    if amount := quantity.amount:
        whole = logic.all_of([being, True if said is None else said])
        return how_many(variable, whole, amount.bound, int(amount.size), size)
    if said is None:
        return None
    compared = [atom.items for atom in logic.atoms(said) if isinstance(atom, logic.Compared) and variable in atom.items]
    others = [logic.not_(logic.same(*pair)) for pair in compared if description is None]
    return logic.not_(exists(variable, logic.all_of([being, *others, logic.not_(said)]), size))


# Descriptions.


def described(scene: Scene, referent: Referent, phrase: Phrase | Part, is_known: bool = False) -> Claim | None:
    """That the phrase is true of the row. If `is_known`, the row was found by this very phrase."""
    match phrase:
        case Row():
            return _as_row(scene, referent, phrase, is_known)
        case Named(item):
            is_other = item.category == referent.item.category and item != referent.item and not scene.is_aside
            scene.strain += _SAME_LIST * is_other
            return logic.same(referent.item, item)
        case Trait():
            return has_trait(scene, phrase, referent.item)
        case Pronoun(_, gender):
            if (
                gender
                and referent.item.category != VARIABLE
                and phrase.case != "object"
                and (referent.is_person or len(scene.spoken_of) < 2)
            ):
                scene.given.append(
                    has_gender(scene, gender, referent.item, "his" if gender == "man" else "her") or True
                )
            return None
        case Related():
            return _as_related(scene, referent, phrase)
        case Listing():
            return _as_listing(scene, referent, phrase)
        case Denied(claim):
            scene.is_denied = not scene.is_denied
            said = described(scene, referent, claim)
            scene.is_denied = not scene.is_denied
            return denied(said)
        case Echo():
            return None
    raise Senseless


def _as_listing(scene: Scene, referent: Referent, listing: Listing) -> Claim | None:
    if listing.joint == "nor":
        return all_said(described(scene, referent, Denied(member)) for member in listing.members)
    claims = [described(scene, referent, member) for member in listing.members]
    return one_said(scene, claims, listing.opener) if listing.joint == "or" else all_said(claims)


def _as_row(scene: Scene, referent: Referent, row: Row, is_known: bool) -> Claim | None:
    """Where the row names an item, its asides and its gender belong to that item: "is not the girl with the cat"."""
    first = row.parts[0] if row.parts else None
    if not is_known and isinstance(first, Pronoun) and len(row.parts) == 1 and first.case != "possessive":
        other = antecedent(scene, row)
        return None if not other or other == referent else logic.same(referent.item, other.item)
    anchor = referent if is_known or not row.items else Referent(row.items[0], row.is_person or referent.is_person)
    claims, named = [], [part for part in row.parts if isinstance(part, Named)]
    granted = not is_known and _is_one_thing(scene, row)
    for part in _within_groups(scene, row.parts):
        is_gender = isinstance(part, Trait) and part.kind == "gender" and bool(row.items)
        if is_gender or (granted and part is not named[0] and not isinstance(part, Pronoun)):
            _grant(scene, anchor, part)
        else:
            claims.append(described(scene, referent, part))
    for aside in row.asides:
        _grant(scene, anchor, aside)
    if not is_known and row.items:
        scene.spoken_of.append(anchor)
    return all_said(claims)


def _within_groups(scene: Scene, parts: tuple[Part, ...]) -> list[Part]:
    """ "The oldest girl" is a girl than whom no girl is older."""
    found = list(parts)
    for at, (rank, group) in enumerate(pairwise(parts)):
        is_extreme = isinstance(rank, Trait) and rank.kind == "rank" and rank.numbers == (Fraction(1),)
        if isinstance(rank, Trait) and is_extreme and isinstance(group, Trait) and group.kind in ("gender", "group"):
            beyond = Relation("beyond", rank.comparison, reach="loose", cue=rank.cue)
            found[at] = Related(beyond, Quantity(Amount(Fraction(0)), Row((group,))), is_inverse=True)
    return found


def _grant(scene: Scene, referent: Referent, phrase: Phrase | Part) -> None:
    was_denied, scene.is_denied = scene.is_denied, False
    scene.subjects.append(referent)
    was_aside, scene.is_aside = scene.is_aside, isinstance(phrase, Denied)
    claim = described(scene, referent, phrase)
    scene.is_aside = was_aside
    scene.subjects.pop()
    scene.given.append(True if claim is None else claim)
    scene.is_denied = was_denied


def _is_one_thing(scene: Scene, row: Row) -> bool:
    """Whether a denied description is of one row that exists: "is not the Dane with the cat"."""
    telling = [part for part in row.parts if not isinstance(part, Pronoun) and getattr(part, "kind", "") != "gender"]
    if not scene.is_denied or len(telling) < 2 or not row.items:
        return False
    is_bound = all(part.is_bound for part in telling[1:] if isinstance(part, Named)) and not isinstance(
        telling[0], Related
    )
    is_bound = is_bound and (row.is_person or all(isinstance(part, Named) for part in telling))
    options = [
        Option(True, "that these go together, but not with the subject", 0 if is_bound else 0.8),
        Option(False, "only that they do not all go together", 1.2 * is_bound),
    ]
    return scene.pick(f"denial {row.items}", "not", options)


def _as_related(scene: Scene, referent: Referent, part: Related) -> Claim | None:
    relation, other = part.relation, part.other
    if isinstance(other, Figure):
        return relations.related_to_figure(scene, relation, referent.item, other)
    if other is None:
        earlier = [each for each in (*scene.spoken_of, *scene.subjects) if each.item != referent.item]
        if not earlier:
            raise Senseless(f"It does not say with what “{relation.cue.text}” compares.")
        return relations.related(scene, relation, referent.item, earlier[-1].item)
    if relation.kind in ("meeting", "kin"):
        return _as_meeting(scene, referent, relation, other)
    was_in_object, scene.is_in_object = scene.is_in_object, True
    claim = (
        _between(scene, referent, relation, other)
        if relation.kind == "between"
        else _to_each(scene, referent, part, other)
    )
    scene.is_in_object = was_in_object
    return claim


def _to_each(scene: Scene, referent: Referent, part: Related, other: Row | Listing | Quantity) -> Claim | None:
    relation = part.relation
    is_bare = _is_bare(other)
    if (
        isinstance(other, Listing)
        and other.opener == "either"
        and relation.cue.text.endswith("than")
        and not scene.is_denied
    ):
        options = [Option(True, "than both"), Option(False, "than one of them", 1.6)]
        if "exclusive" not in scene.manners and scene.pick("than either", "than either", options):
            other = other._replace(joint="and")
    if isinstance(other, Listing) and other.opener == "sum":
        return with_members(
            scene, other, lambda rows: relations.against_sum(scene, relation, referent.item, [row.item for row in rows])
        )
    if isinstance(other, Quantity):
        relation = relation._replace(reach=relation.reach or "loose")

    def about(row: Referent) -> Claim:
        pair = (row.item, referent.item) if part.is_inverse else (referent.item, row.item)
        if scene.is_denied:
            scene.given.append(two_people(scene, pair))
        return relations.related(scene, relation, *pair, is_bare and not part.is_inverse)

    return with_noun(scene, other, about)


def _is_bare(noun: Phrase) -> bool:
    if isinstance(noun, Listing):
        return all(map(_is_bare, noun.members))
    parts = noun.parts if isinstance(noun, Row) and not noun.is_person else ()
    return len(parts) == 1 and isinstance(parts[0], Named) and parts[0].is_bare


def _between(scene: Scene, referent: Referent, relation: Relation, pair: Row | Listing | Quantity) -> Claim | None:
    def about(rows: list[Referent]) -> Claim:
        return relations.between(scene, relation, referent.item, rows[0].item, rows[1].item)

    if isinstance(pair, Row):
        # "Between two women": there are two neighbours, and both are women.
        neighbours = Quantity(Amount(Fraction(2)), pair)
        return _to_each(scene, referent, Related(relation._replace(kind="beside"), neighbours), neighbours)
    if not isinstance(pair, Listing):
        raise Senseless
    return with_members(scene, pair, about)


def _as_meeting(scene: Scene, referent: Referent, relation: Relation, other: Row | Listing | Quantity) -> Claim | None:
    """ "Ann waved to the tea drinker" makes them two people, whether she did or not."""
    is_two = referent.is_person or relation.kind == "kin"
    if is_two and (referent.item.category != VARIABLE or relation.kind == "kin" or scene.subjects[-1:] == [referent]):
        options = [Option(True, "two different people"), Option(False, "that they go together", relation.strength)]
        is_two = scene.pick(f"meeting {relation.cue.text}", relation.cue.text, options)
    else:
        is_two = False
    if not is_two:
        return described(scene, referent, other)
    if relation.kind == "kin" and not scene.is_denied and (gender := KIN_GENDERS.get(min(relation.words))):
        scene.given.append(has_gender(scene, gender, referent.item, relation.cue.text) or True)
    was_denied, scene.is_denied = scene.is_denied, False
    if isinstance(other, Listing) and (was_denied or other.joint == "nor"):
        other = other._replace(joint="and")
    claim = with_noun(scene, other, lambda row: logic.differ([referent.item, row.item]))
    scene.is_denied = was_denied
    if was_denied or referent.item.category != VARIABLE:
        scene.given.append(True if claim is None else claim)
        return None
    return claim
