"""How the parts of a description bear on one another."""

from itertools import pairwise

from puzzle_explorer.grid.reading.clues.meaning.scene import Option, Scene
from puzzle_explorer.grid.reading.clues.trees import (
    Item,
    Listing,
    Named,
    Part,
    Phrase,
    Pronoun,
    Quantity,
    Related,
    Row,
    Trait,
    foremost,
)


def is_gender(part: Part) -> bool:
    return isinstance(part, Trait) and part.kind == "gender"


def within_groups(parts: tuple[Part, ...]) -> list[Part]:
    """ "The oldest girl" is a girl than whom no girl is older."""
    found = list(parts)
    for at, (rank, group) in enumerate(pairwise(parts)):
        if isinstance(group, Trait) and group.kind in ("gender", "group") and (first := foremost(rank, Row((group,)))):
            found[at : at + 2] = first, group._replace(is_plural=False)
    return found


def is_one_thing(scene: Scene, row: Row) -> bool:
    """Whether a denied description is of one row that exists: "is not the Dane with the cat".

    It is not if it is denied of all rows: "don't give the sloth carrots"."""
    is_of_all = scene.subject == Row() or isinstance(scene.subject, Quantity)
    telling = [part for part in row.parts if not isinstance(part, Pronoun) and not is_gender(part)]
    if not scene.is_denied or len(telling) < 2 or not row.items:
        return False
    is_noun = not isinstance(telling[0], Related) and (
        row.is_person or all(isinstance(part, Named) for part in telling)
    )
    is_bound = is_noun and not is_of_all and all(part.is_bound for part in telling[1:] if isinstance(part, Named))
    options = [
        Option(True, "that these go together, but not with the subject", 0 if is_bound else 0.8),
        Option(False, "only that they do not all go together", 1.2 * is_bound),
    ]
    return scene.pick(f"denial {row.items}", "not", options)


def is_bare_value(noun: Phrase) -> bool:
    if isinstance(noun, Listing):
        return all(map(is_bare_value, noun.members))
    parts = noun.parts if isinstance(noun, Row) and not noun.is_person else ()
    return len(parts) == 1 and isinstance(parts[0], Named) and parts[0].is_bare


def is_of_items(listing: Listing) -> bool:
    return all(isinstance(member, Row) and member.items for member in listing.members)


def flanking(listing: Listing) -> list[Item]:
    """The two rows of "has Ann on one side and the Dane on the other"."""
    parts = (part for member in listing.members if isinstance(member, Row) for part in member.parts)
    sides = (
        part.other for part in parts if isinstance(part, Related) and part.is_inverse and part.relation.kind == "beside"
    )
    return [side.items[0] for side in sides if isinstance(side, Row) and side.items]
