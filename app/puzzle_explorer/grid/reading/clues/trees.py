"""What the grammar makes of a clue. Trees are tuples, because the chart hashes each one.

A noun phrase and a predicate are both a `Row`: "the Dane with the cat" and "is a Dane with a cat" describe alike.
"""

from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from puzzle_explorer.grid.reading.clues.vocabulary import GREATER, Comparison

Words: TypeAlias = frozenset[str]
"""Stems."""

Bound: TypeAlias = Literal["==", "<", "<=", ">", ">="]
Reach: TypeAlias = Literal["", "direct", "likely", "loose", "remote", "sole", "halfway"]
Joint: TypeAlias = Literal["", "and", "or", "nor"]

SUM = "sum"
"""The manner of a clue that compares a sum of rows with other rows."""


class Item(NamedTuple):
    """An item by its place in the puzzle's lists."""

    category: int
    position: int


class Cue(NamedTuple):
    """A phrase as it is printed, with the words `before` and `after` it, and those `around` in its sentence."""

    text: str = ""
    before: Words = frozenset()
    after: Words = frozenset()
    around: Words = frozenset()
    has_head: bool = False
    """Whether a noun comes before it, as in "*the one* next to Bo"."""
    is_definite: bool = False
    """Whether that is "the" and a noun for a row, of which there is then only one."""


class Amount(NamedTuple):
    """ "At least 2 years". `otherwise` is the 5 of "5 or 10 years"."""

    size: Fraction
    unit: Words = frozenset()
    bound: Bound = "=="
    otherwise: Fraction | None = None


class Relation(NamedTuple):
    """How one row lies to another. `words` are those inside the phrase: "more *gold medals* than"."""

    kind: Literal[
        "beyond", "beside", "apart", "between", "times", "total", "opposite", "ends", "same", "different", "meeting",
        "kin", "sequence", "nearer", "alternate", "gap or total",
    ]  # fmt: skip
    comparison: Comparison = GREATER
    amount: Amount | None = None
    reach: Reach = ""
    words: Words = frozenset()
    inclusive: bool = False
    is_verb: bool = False
    strength: float = 0
    """For a meeting, how much likelier it is that the two are two people than one."""
    cue: Cue = Cue()


class Trait(NamedTuple):
    """What only some rows are: "the oldest", "at one end", "a woman". `numbers` and `name` depend on the kind."""

    kind: Literal[
        "rank", "half", "end", "middle", "odd", "even", "range", "bound", "period", "group", "gender", "spelling",
        "initials", "namesake", "prime", "multiple", "sort",
    ]  # fmt: skip
    comparison: Comparison = GREATER
    numbers: tuple[Fraction, ...] = ()
    name: str = ""
    words: Words = frozenset()
    is_plural: bool = False
    is_person: bool = False
    is_verb: bool = False
    cue: Cue = Cue()
    items: frozenset[Item] = frozenset()
    """Those of a "sort", such as the red and the white of "wine"."""


class Named(NamedTuple):
    """A mention. It `is_bound` if it belongs to the noun before it, as "cat" does in "the Dane with the cat".

    It `is_newcomer` if it seems to bring in a second person, as "Hale" does in "Ann made the jam, which Hale loved"."""

    item: Item
    is_person: bool = False
    is_bound: bool = True
    is_name: bool = False
    is_bare: bool = True
    is_partner: bool = False
    is_newcomer: bool = False


class Figure(NamedTuple):
    """A number to compare with, which need not be an item: "older than *27*"."""

    number: Fraction
    unit: Words


class Pronoun(NamedTuple):
    case: Literal["subject", "object", "possessive", "former", "latter"]
    gender: str = ""


class Related(NamedTuple):
    """ "Older than Bo". Without an `other` it is the row last spoken of, or the subject's own members.

    If `is_inverse` the other row is the one that lies that way: "has Bo on her left"."""

    relation: Relation
    other: "Noun | None"
    is_inverse: bool = False


class Mutual(NamedTuple):
    """How the members of a plural subject lie to one another: "are neighbours"."""

    relation: Relation


class Row(NamedTuple):
    """`asides` hold whether or not the clue denies the rest: "Ann, *who is Greek*, …"."""

    parts: "tuple[Part, ...]" = ()
    asides: "tuple[Predicate, ...]" = ()
    is_person: bool = False

    @property
    def items(self) -> list[Item]:
        return [part.item for part in self.parts if isinstance(part, Named)]


class Listing(NamedTuple):
    """Rows, predicates or statements with a joint. `opener` is a word such as "either" that comes first."""

    joint: Joint
    members: "tuple[Phrase, ...]"
    opener: str = ""


class Quantity(NamedTuple):
    """So many rows of a description: "two of the boys", "nobody". Without an amount it is all of them."""

    amount: Amount | None
    row: Row = Row()


class Denied(NamedTuple):
    claim: "Phrase"


class Echo(NamedTuple):
    """The predicate of the clause before: "and so *is* Bo". Where it `differs`, the opposite of it."""

    holds: bool = True
    differs: bool = False


class Says(NamedTuple):
    subject: "Noun"
    predicate: "Predicate"


class Shared(NamedTuple):
    """ "Of A and B, one is C and the other D"."""

    subjects: Listing
    predicates: "tuple[Predicate, ...]"


class Conditional(NamedTuple):
    kind: Literal["if", "iff"]
    condition: "Phrase"
    result: "Phrase"


class Tallied(NamedTuple):
    """ "Exactly one of these is true: …"."""

    amount: Amount
    claims: "tuple[Phrase, ...]"


class Balanced(NamedTuple):
    """ "As many live above P as below Q": how the count of the rows that lie one way stands to another such.

    The `lead` is by how many the first count is the greater."""

    lead: Amount
    first: Related
    second: Related


Noun: TypeAlias = Row | Listing | Quantity | Figure
Predicate: TypeAlias = Row | Listing | Denied | Echo
Part: TypeAlias = Named | Trait | Pronoun | Related | Mutual | Listing | Denied
Phrase: TypeAlias = Noun | Predicate | Says | Shared | Conditional | Tallied | Balanced


def mutual_in(predicate: Phrase) -> Mutual | None:
    if isinstance(predicate, Denied):
        return mutual_in(predicate.claim)
    if isinstance(predicate, Listing):
        return next(filter(None, map(mutual_in, predicate.members)), None)
    parts = predicate.parts if isinstance(predicate, Row) else ()
    return next((part for part in parts if isinstance(part, Mutual)), None)


def foremost(part: Part, among: Row) -> Related | None:
    """What "the oldest" or "the older" says where only some rows count: that none of them is older."""
    if isinstance(part, Trait) and part.kind == "rank" and part.numbers == (Fraction(1),):
        beyond = Relation("beyond", part.comparison, reach="loose", cue=part.cue)
    elif isinstance(part, Related) and part.relation.kind == "beyond" and not (part.other or part.relation.amount):
        beyond = part.relation._replace(reach="loose")
    else:
        return None
    return Related(beyond, Quantity(Amount(Fraction(0)), among), is_inverse=True)
