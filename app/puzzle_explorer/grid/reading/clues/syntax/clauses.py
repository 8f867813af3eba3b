"""The clause grammar's rules for a subject with its predicate."""

from puzzle_explorer.grid.reading.clues.phrases.amounts import NO_ROWS
from puzzle_explorer.grid.reading.clues.phrases.neighbours import across
from puzzle_explorer.grid.reading.clues.syntax.nouns import (
    CLAUSES,
    HEADLESS,
    clashes,
    is_headless,
    is_of_one_list,
)
from puzzle_explorer.grid.reading.clues.syntax.predicates import BLANK, also
from puzzle_explorer.grid.reading.clues.trees import (
    Amount,
    Balanced,
    Bound,
    Denied,
    Echo,
    Figure,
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
    Trait,
    foremost,
    mutual_in,
)
from puzzle_explorer.grid.reading.clues.vocabulary import Comparison
from puzzle_explorer.language.grammar import Costly

rule, add = CLAUSES.rule, CLAUSES.add

NO_SUBJECT = 1.2
NO_PREDICATE = 2.2
STRAY_COMMA = 0.6
INVERTED = 0.5
"""For "Next to Bo lives the Dane"."""


@rule("Clause", "Noun Comma? Predicates")
def _says(subject: Noun, comma: object, predicate: Predicate) -> Costly | None:
    if isinstance(subject, Figure) or clashes(subject, predicate):
        return None
    first = predicate.parts[0] if isinstance(predicate, Row) and predicate.parts else None
    if (
        isinstance(subject, Quantity)
        and not subject.row.parts
        and isinstance(first, Related)
        and first.relation.kind == "between"
    ):
        return None  # That is a gap, which has a rule of its own.
    is_inverted = (isinstance(predicate, Row) and predicate.items) or (
        isinstance(predicate, Listing) and predicate.opener != "predicates"
    )
    headless = (INVERTED if is_inverted else HEADLESS) * is_headless(subject)
    return Costly(Says(subject, predicate), STRAY_COMMA * bool(comma) + headless)


@rule("Clause", "Listing Comma Aside Predicates Comma Predicates", cost=0.3)
def _says_of_all(subjects: Listing, _: object, _who: object, aside: Predicate, *rest: Predicate) -> Says | None:
    """ "Ann and Bo, who are neighbours, have no cat"."""
    is_of_all = subjects.joint == "and" and mutual_in(aside)
    return Says(subjects, also(aside, rest[-1])) if is_of_all else None


@rule("Clause", "Listing Comma Them Predicates Comma Predicates", "Listing Opening Them Predicates Closing Predicates")
def _says_twice(subjects: Listing, _: object, them: Listing, aside: Predicate, *rest: Predicate) -> Listing:
    """ "Ann and Bo, neither of whom is Greek, are neighbours"."""
    return Listing("and", (Says(subjects, rest[-1]), Says(them._replace(members=subjects.members), aside)))


@rule("Clause", "Then? (Open | Next) Comma? Verb? Row", cost=0.2)
def _next_step(_: object, open_: Relation | None, next_: Relation | None, *rest: Row) -> Says | None:
    """ "…, and an hour after that, Bo" goes on from the row before."""
    relation, row = open_ or next_, rest[-1]
    return Says(row, Row((Related(relation, None),))) if relation and row.items and not is_headless(row) else None


@rule("Clause", "Then? Open Clause", cost=0.2)
def _next_event(_: object, relation: Relation, clause: Phrase) -> Costly | None:
    """ "The next day Bo bought the lamp"."""
    return _fronted(Row((Related(relation, None),)), None, clause)


rule("Clause", "Listing Floating Predicates")(lambda subjects, _, predicate: _says(subjects, None, predicate))
rule("Row", "Row And Outsider")(lambda row, *_: row if row.is_person else None)
rule("Clause", "Verb Count Headless", cost=0.2)(lambda _there, count, row: _says(count, None, row))
rule("Clause", "Forbid Row")(lambda _, row: Says(Quantity(NO_ROWS), row))
rule("Clause", "Outsider Predicates")(lambda _, predicate: Says(BLANK, predicate))
rule("Clause", "Predicate", cost=NO_SUBJECT)(lambda predicate: Says(BLANK, predicate))
rule("Clause", "Row", cost=NO_PREDICATE)(lambda row: Costly(Says(row, BLANK), HEADLESS * is_headless(row)))
rule("Statement", "Listing", cost=NO_SUBJECT)(lambda rows: Says(rows, BLANK) if rows.joint in ("and", "") else None)


@rule("Clause", "Ditto Noun")
def _ditto(echo: Echo, subject: Noun) -> Costly:
    is_long = isinstance(subject, Row) and (len(subject.parts) > 2 or isinstance(subject.parts[0], Pronoun))
    return Costly(Says(subject, echo), NO_PREDICATE * is_long)


rule("Clause", "Nor Verb? Noun Further")(lambda _, _verb, subject, predicate: Says(subject, Denied(predicate)))
rule("Clause", "Ditto Noun Further")(
    lambda echo, subject, predicate: None if echo.holds else Says(subject, Denied(predicate))
)


rule("Clause", "Listing NotBoth Further")(lambda rows, _, predicate: Denied(Says(rows, predicate)))


@rule("Clause", "Row Comma Clause", cost=0.3)
def _fronted(row: Row, _: object, clause: Phrase) -> Costly | None:
    """ "On Monday, Ann…" and "Two days after Bo, Ann…"."""
    if not isinstance(clause, Says) or not isinstance(clause.subject, Row) or clashes(clause.subject, row):
        return None
    has_name = any(isinstance(part, Named) and part.is_name for part in row.parts)
    if row.items and (row.is_person or (has_name and clause.subject.is_person)):
        return None
    return Costly(Says(clause.subject, also(row, clause.predicate)), 0 if is_headless(row) else 0.5)


@rule("Clause", "Unlike Noun Comma? Clause")
def _unlike(_: object, other: Noun, _comma: object, clause: Phrase) -> Listing:
    return Listing("and", (clause, Says(other, Echo(differs=True))))


rule("Clause", "Clause Comma Unlike Noun")(lambda clause, comma, unlike, other: _unlike(unlike, other, comma, clause))


@rule("Clause", "Row Comma Unlike Noun Comma Predicates")
def _unlike_within(
    subject: Row, _: object, unlike: object, other: Noun, comma: object, predicate: Predicate
) -> Listing:
    return _unlike(unlike, other, comma, Says(subject, predicate))


@rule("Clause", "Verb? Count Verb? Between Listing")
def _gap(_there: object, count: Quantity, _verb: object, between: Relation, pair: Listing) -> Says | None:
    relation = across(count)
    if not relation or len(pair.members) != 2 or pair.joint != "and":
        return None
    return Says(pair, Row((Mutual(relation._replace(cue=between.cue)),)))


@rule("Clause", "Verb? Count Verb? Between Listing Counting Row")
def _gap_one_way(
    _there: object, count: Quantity, _verb: object, between: Relation, pair: Listing, side: Comparison, start: Row
) -> Says | None:
    """ "Two sit between P and Q, counting from the left of P"."""
    gap, others = across(count), [each for each in pair.members if isinstance(each, Row) and each.items != start.items]
    if not gap or len(others) != 1:
        return None
    return Says(others[0], Row((Related(Relation("beyond", side, gap.amount, cue=between.cue), start),)))


rule("Clause", "Verb? Count Between Row Row", cost=0.3)(
    lambda _, count, between, first, second: _gap(None, count, None, between, Listing("and", (first, second)))
)
rule("Clause", "Between Listing Comma? Verb? Count Bare?")(
    lambda between, pair, _c, _v, count, _b: _gap(None, count, None, between, pair)
)


@rule("Clause", "Verb? Balance Verb? Part Verb? Against Verb? Part")
def _balanced(
    _: object, bound: Bound, _verb: object, first: Part, _again: object, against: Amount, *rest: Part
) -> Balanced | None:
    second = rest[-1]
    lead = against if against != NO_ROWS else against._replace(bound=bound)
    return Balanced(lead, first, second) if isinstance(first, Related) and isinstance(second, Related) else None


@rule("Clause", "Verb? Open Row Verb? Bare? Against Verb? Row", cost=0.3)
def _more_of_one(_: object, relation: Relation, first: Row, *rest: Row) -> Says | None:
    """ "More roses were sold than tulips"."""
    is_more = relation.comparison.is_vague and is_of_one_list([first, rest[-1]])
    return Says(first, Row((Related(relation, rest[-1]),))) if is_more else None


@rule("Clause", "Difference Listing Verb? Not? Amount")
def _difference(relation: Relation, rows: Listing, _: object, denied: object, amount: Amount) -> Says:
    gap = across(Quantity(amount)) if relation.kind == "between" else None
    predicate = Row((Mutual(gap._replace(cue=relation.cue) if gap else relation._replace(amount=amount)),))
    return Says(rows, Denied(predicate) if denied else predicate)


rule("Clause", "Listing Difference Verb? Amount")(
    lambda rows, relation, _, amount: _difference(relation, rows, _, None, amount)
)
rule("Clause", "Amount Verb? Difference Listing")(
    lambda amount, _, relation, rows: _difference(relation, rows, _, None, amount)
)

# "Of A and B, one is C and the other D."
add("Share", "Predicates")
add("Share", "Row", cost=0.3)
rule("Shares", "One Share")(lambda _, predicate: (predicate,))
rule("Shares", "Shares (Comma | Semicolon)? (And | But | While)? (Other | One) Share")(
    lambda shares, *rest: (*shares, rest[-1])
)


@rule("Clause", "Among? Between? Listing Bare? (Comma | Semicolon | Stop)? Shares")
def _shared(_of: object, _between: object, subjects: Listing, *rest: tuple[Predicate, ...]) -> Costly | None:
    shares = rest[-1]
    is_one_short = len(shares) < 2
    return Costly(Shared(subjects, shares), 0.5 * is_one_short) if len(shares) <= len(subjects.members) else None


@rule("Clause", "Among Trait Comma Shares")
def _shared_in_group(_: object, group: Trait, _comma: object, shares: tuple[Predicate, ...]) -> Says | None:
    """ "Of the three men, one has the cat, one is Greek, and one lives in house 2"."""
    if len(shares) < 2 or not all(isinstance(each, Row) and each.items for each in shares):
        return None
    return Says(Listing("and", shares), Row((group._replace(is_plural=False),)))


@rule("Clause", "Listing Predicates (Comma | Semicolon | Stop) (And | But)? Shares", cost=0.1)
def _said_and_shared(subjects: Listing, predicate: Predicate, *rest: tuple[Predicate, ...]) -> Listing | None:
    """ "A and B are women; one is C and the other D."."""
    if subjects.joint != "and" or len(rest[-1]) > len(subjects.members):
        return None
    return Listing("and", (Says(subjects, predicate), Shared(subjects, rest[-1])))


@rule("Clause", "Listing Predicates (Comma | Semicolon | Stop)? (And | But | While)? Other Share")
def _one_and_the_other(subjects: Listing, first: Predicate, *rest: Predicate) -> Shared | None:
    return Shared(subjects, (first, rest[-1])) if subjects.joint == "or" and len(subjects.members) == 2 else None


@rule(
    "Clause",
    "((One | Opener)? Row | Opener) Predicate (Comma | Semicolon)? (And | But | While)? Other Trait? Predicate",
    cost=0.2,
)
def _one_and_another(_one: object, _of: object, kind: Row | None, _alone: object, *rest: Predicate) -> Says | None:
    """ "One girl has the cat and another has the dog"."""
    rows = [each for each in (rest[0], rest[-1]) if isinstance(each, Row) and each.items]
    if (kind and kind.items) or len(rows) < 2:
        return None
    return Says(Listing("and", tuple(rows)), kind or BLANK)


@rule("Clause", "Row Verb Choice (Comma | Semicolon)? (And | But | While)? Row Verb Other")
def _takes_the_other(first: Row, _: object, options: Listing, *rest: Row) -> Shared | None:
    """ "Ann has the cat or the dog, and Bo has the other"."""
    rows = [each for each in options.members if isinstance(each, Row)]
    is_pair = options.joint == "or" and len(rows) == len(options.members) == 2
    return Shared(Listing("and", (first, rest[-3])), tuple(rows)) if is_pair else None


@rule("Clause", "Among Listing Comma Row Predicate")
def _foremost_of(_: object, rows: Listing, _comma: object, subject: Row, predicate: Predicate) -> Listing | None:
    """ "Of Ann, Bo and Cy, Bo is the oldest", or "…, the oldest has the cat"."""
    if rows.joint != "and" or not isinstance(predicate, Row) or not (subject.parts and predicate.parts):
        return None
    one_of = Row((rows._replace(joint="or", opener="some"),))
    for extreme, other in ((predicate, subject), (subject, predicate)):
        if len(extreme.parts) == 1 and other.items and (first := foremost(extreme.parts[0], one_of)):
            is_listed = any(isinstance(each, Row) and each.items == other.items for each in rows.members)
            said = Row((first,) if is_listed else (*one_of.parts, first))
            return Listing("and", (Says(rows, BLANK), Says(other, said)))
    return None
