"""The clause grammar's rules for what is said of a subject."""

from puzzle_explorer.grid.reading.clues.syntax.nouns import (
    CLAUSES,
    is_headless,
    is_of_one_list,
    is_possessive,
    is_verb,
)
from puzzle_explorer.grid.reading.clues.trees import (
    Denied,
    Echo,
    Joint,
    Listing,
    Part,
    Phrase,
    Predicate,
    Pronoun,
    Quantity,
    Related,
    Relation,
    Row,
)
from puzzle_explorer.language.grammar import Costly

rule, add = CLAUSES.rule, CLAUSES.add

NO_VERB = 1.5
ODD_SCOPE = 1.5

BLANK = Row()


def joined(joint: Joint, first: Phrase, second: Phrase) -> Listing:
    members = first.members if isinstance(first, Listing) and first.joint == joint and not first.opener else (first,)
    return Listing(joint, (*members, second))


def also(first: Phrase, second: Phrase) -> Listing:
    """Two predicates of one subject, which must not be taken for a list of rows."""
    members = first.members if isinstance(first, Listing) and first.opener == "predicates" else (first,)
    return Listing("and", (*members, second), "predicates")


def _verbless_cost(predicate: Phrase, usual: float) -> float:
    """Nothing where the predicate begins with a verb of its own, as "beat Bo" does."""
    first = predicate.parts[0] if isinstance(predicate, Row) and predicate.parts else None
    return 0 if first and is_verb(first) else usual


add("Complement", "Row", "Listing")
add("Complement", "Them", cost=0.3)
rule("Predicate", "Verb Complement")(lambda _, complement: complement)
rule("Predicate", "Verb Comma Listing", cost=0.2)(lambda _, _colon, rows: rows)
rule("Predicate", "Not Again Complement", cost=0.3)(lambda _, _again, complement: complement)
add("Predicate", "Bare", meaning=BLANK, cost=0.3)
add("Predicate", "Echo", cost=0.3)


@rule("Predicate", "Not Complement")
def _denied(denial: object, complement: Row | Listing) -> Costly | None:
    if isinstance(complement, Row):
        if is_possessive(complement):
            return None
        # "Not red, not green" denies twice.
        denials = (aside.claim for aside in complement.asides if isinstance(aside, Denied))
        return Costly(Denied(complement), ODD_SCOPE * any(is_of_one_list([complement, each]) for each in denials))
    if complement.joint == "nor":
        return Costly(complement, 0)
    if complement.joint == "and" and (isinstance(denial, str) or is_of_one_list(complement.members)):
        return Costly(Denied(Listing("or", complement.members)), 0.3)
    return Costly(Denied(complement), ODD_SCOPE * (complement.joint == "and" and not complement.opener))


@rule("Predicate", "Verb Count (Theirs | Open)")
def _has_so_many(_: object, count: Quantity, theirs: Relation | None, open_: Relation | None) -> Row | None:
    """ "Has three people to her left"."""
    relation = theirs or open_
    return Row((Related(relation._replace(reach="loose"), count, is_inverse=True),)) if relation else None


@rule("Predicate", "Verb Count Relation Pronoun")
def _has_so_many_beyond(_: object, count: Quantity, relation: Relation, _pronoun: Pronoun) -> Row:
    return Row((Related(relation, count, is_inverse=True),))


@rule("Predicate", "Verb Complement Relation Pronoun", cost=1)
def _has_beyond(_: object, other: Row | Listing, relation: Relation, pronoun: Pronoun) -> Row | None:
    """ "Has Bo in front of him"."""
    is_place = relation.kind == "beside" or (relation.kind == "beyond" and not relation.cue.text.endswith("than"))
    is_own = pronoun.case == "object" and bool(pronoun.gender)
    return Row((Related(relation, other, is_inverse=True),)) if is_place and is_own else None


@rule("Further", "Row", cost=0.2)
def _further(row: Row) -> Costly:
    """A second predicate that shares the verb of the first."""
    return Costly(row, 0 if row.parts and isinstance(row.parts[0], Related) else 1)


@rule("Further", "Headless But Part", cost=0.3)
def _one_way_but_another(row: Row, _: object, part: Part) -> Row | None:
    """ "…, or else after Bo but before Cy"."""
    return row._replace(parts=(*row.parts, part)) if is_headless(Row((part,))) else None


add("Further", "Predicate")
add("Further", "Listing", cost=1.2)
add("Predicates", "Predicate")
rule("Predicates", "Row")(lambda row: Costly(row, _verbless_cost(row, NO_VERB)))
add("Predicates", "Listing", cost=NO_VERB)
add("Also", "Comma? (And | But)")
add("Also", "Comma", cost=1.3)
rule("Predicates", "Predicates Also Further")(lambda first, _, second: also(first, second))
rule("Predicates", "Predicates Comma Row", cost=0.3)(
    lambda first, _, row: also(first, row) if is_headless(row) else None
)
rule("Predicates", "Predicates Not Complement", cost=1)(lambda first, _, other: also(first, Denied(other)))


@rule("Predicates", "Opener? Predicates Comma? Or Further")
def _either_predicate(
    opener: str | None, first: Predicate, _comma: object, _: object, second: Predicate
) -> Listing | None:
    if opener not in (None, "either"):
        return None
    last = first.members[-1] if isinstance(first, Listing) and first.joint == "and" else first
    if isinstance(last, Denied) and not opener:
        # "Does not plant corn or go to market" denies both.
        return also(first, second if isinstance(second, Denied) else Denied(second))
    return joined("or", first, second)


@rule("Predicates", "Opener? Predicates Comma? (Nor | Ditto (Pronoun | Outsider)) Further")
def _neither_predicate(opener: str | None, first: Predicate, *rest: Predicate) -> Listing | None:
    if rest[2] == Echo():
        return None
    if opener:
        return Listing("nor", (first, rest[-1])) if opener == "neither" else None
    return also(first, Denied(rest[-1]))
