"""The clause grammar. Its leaves are mentions, verbs and the phrases that the phrase grammar has found.

Determiners, prepositions and other plain words are no leaves: the parser skips them, and `doubts` accounts for them.
"""

from puzzle_explorer.grid.reading.clues.phrases.amounts import NO_ROWS
from puzzle_explorer.grid.reading.clues.phrases.neighbours import across
from puzzle_explorer.grid.reading.clues.syntax.nouns import (
    CLAUSES,
    HEADLESS,
    clashes,
    is_headless,
    is_of_one_list,
    is_possessive,
    is_verb,
)
from puzzle_explorer.grid.reading.clues.trees import (
    Amount,
    Balanced,
    Bound,
    Conditional,
    Denied,
    Echo,
    Figure,
    Joint,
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
    foremost,
    mutual_in,
)
from puzzle_explorer.language.grammar import Costly

__all__ = ["CLAUSES"]

rule, add = CLAUSES.rule, CLAUSES.add

NO_VERB = 1.5
NO_SUBJECT = 1.2
NO_PREDICATE = 2.2
NO_JOINT = 1.5
ODD_SCOPE = 1.5
STRAY_COMMA = 0.6
BARE_OR = 0.7
"""For an "or" between whole clauses that no "either" announces."""

_BLANK = Row()


def _joined(joint: Joint, first: Phrase, second: Phrase) -> Listing:
    members = first.members if isinstance(first, Listing) and first.joint == joint and not first.opener else (first,)
    return Listing(joint, (*members, second))


def _also(first: Phrase, second: Phrase) -> Listing:
    """Two predicates of one subject, which must not be taken for a list of rows."""
    members = first.members if isinstance(first, Listing) and first.opener == "predicates" else (first,)
    return Listing("and", (*members, second), "predicates")


def _verbless_cost(predicate: Phrase, usual: float) -> float:
    """Nothing where the predicate begins with a verb of its own, as "beat Bo" does."""
    first = predicate.parts[0] if isinstance(predicate, Row) and predicate.parts else None
    return 0 if first and is_verb(first) else usual


# Predicates.
add("Complement", "Row", "Listing")
add("Complement", "Them", cost=0.3)
rule("Predicate", "Verb Complement")(lambda _, complement: complement)
rule("Predicate", "Verb Comma Listing", cost=0.2)(lambda _, _colon, rows: rows)
rule("Predicate", "Not Not Complement", cost=0.3)(lambda _, _again, complement: complement)
add("Predicate", "Bare", meaning=_BLANK, cost=0.3)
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
    if complement.joint == "and" and (denial == "dislike" or is_of_one_list(complement.members)):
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
    return Costly(row, 0 if isinstance(row.parts[0], Related) else 1) if row.parts else Costly(row, 1)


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
rule("Predicates", "Predicates Also Further")(lambda first, _, second: _also(first, second))
rule("Predicates", "Predicates Comma Row", cost=0.3)(
    lambda first, _, row: _also(first, row) if is_headless(row) else None
)
rule("Predicates", "Predicates Not Complement", cost=1)(lambda first, _, other: _also(first, Denied(other)))


@rule("Predicates", "Opener? Predicates Comma? Or Further")
def _either_predicate(
    opener: str | None, first: Predicate, _comma: object, _: object, second: Predicate
) -> Listing | None:
    if opener not in (None, "either"):
        return None
    last = first.members[-1] if isinstance(first, Listing) and first.joint == "and" else first
    if isinstance(last, Denied) and not opener:
        # "Does not plant corn or go to market" denies both.
        return _also(first, second if isinstance(second, Denied) else Denied(second))
    return _joined("or", first, second)


@rule("Predicates", "Opener? Predicates Comma? (Nor | Ditto (Pronoun | Outsider)) Further")
def _neither_predicate(opener: str | None, first: Predicate, *rest: Predicate) -> Listing | None:
    if rest[2] == Echo():
        return None
    if opener:
        return Listing("nor", (first, rest[-1])) if opener == "neither" else None
    return _also(first, Denied(rest[-1]))


# Clauses.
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
    return Costly(
        Says(subject, predicate), STRAY_COMMA * bool(comma) + HEADLESS * (is_headless(subject) and not is_inverted)
    )


@rule("Clause", "Listing Comma Aside Predicates Comma Predicates", cost=0.3)
def _says_of_all(subjects: Listing, _: object, _who: object, aside: Predicate, *rest: Predicate) -> Says | None:
    """ "Ann and Bo, who are neighbours, have no cat"."""
    is_of_all = subjects.joint == "and" and mutual_in(aside)
    return Says(subjects, _also(aside, rest[-1])) if is_of_all else None


rule("Clause", "Listing Floating Predicates")(lambda subjects, _, predicate: _says(subjects, None, predicate))
rule("Row", "Row And Outsider")(lambda row, *_: row if row.is_person else None)
rule("Clause", "Verb Count Headless", cost=0.2)(lambda _there, count, row: _says(count, None, row))
rule("Clause", "Forbid Row")(lambda _, row: Says(Quantity(NO_ROWS), row))
rule("Clause", "Outsider Predicates")(lambda _, predicate: Says(_BLANK, predicate))
rule("Clause", "Predicate", cost=NO_SUBJECT)(lambda predicate: Says(_BLANK, predicate))
rule("Clause", "Row", cost=NO_PREDICATE)(lambda row: Costly(Says(row, _BLANK), HEADLESS * is_headless(row)))
rule("Statement", "Listing", cost=NO_SUBJECT)(lambda rows: Says(rows, _BLANK) if rows.joint in ("and", "") else None)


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
    return Costly(Says(clause.subject, _also(row, clause.predicate)), 0 if is_headless(row) else 0.5)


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


rule("Clause", "Count Between Row Row", cost=0.3)(
    lambda count, between, first, second: _gap(None, count, None, between, Listing("and", (first, second)))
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
    return Says(Listing("and", tuple(rows)), kind or _BLANK)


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
            return Listing("and", (Says(rows, _BLANK), Says(other, said)))
    return None


# Statements.
add("Clauses", "Clause")


def _is_fragment(clause: Says) -> bool:
    return clause.subject == _BLANK or (clause.predicate == _BLANK and isinstance(clause.subject, Row))


@rule("Clauses", "Clauses Comma? (And | But | While) Clause")
@rule("Clauses", "Clauses Comma Clause", cost=0.5)
@rule("Clauses", "Clauses Clause", cost=NO_JOINT)
def _next_clause(first: Phrase, *rest: Phrase) -> Costly:
    """Half a clause is more likely a second predicate, or one of a list."""
    fragments = [each for each in (first, rest[-1]) if isinstance(each, Says) and _is_fragment(each)]
    return Costly(_joined("and", first, rest[-1]), NO_SUBJECT * len(fragments))


rule("Clauses", "While Clause Comma Clause", cost=1.1)(lambda _, first, _comma, second: _next_clause(first, second))


@rule("Clauses", "Clauses Comma? Clause")
def _echoed(first: Phrase, _: object, second: Phrase) -> Listing | None:
    is_echo = isinstance(second, Says) and isinstance(second.predicate, Echo)
    return _joined("and", first, second) if is_echo else None


add("Options", "Clauses")


@rule("Options", "Opener? Options Comma? Or Clauses")
def _either_clause(opener: str | None, first: Phrase, _comma: object, _: object, second: Phrase) -> Costly | None:
    if opener not in (None, "either"):
        return None
    return Costly(_joined("or", first, second)._replace(opener=opener or ""), 0 if opener else BARE_OR)


add("Statement", "Options")
rule("Statement", "False Comma? Statement")(lambda *parts: Denied(parts[-1]))


@rule("Statement", "If Options Comma? Then? Options")
def _if_then(_: object, condition: Phrase, comma: object, then: object, result: Phrase) -> Costly:
    return Costly(Conditional("if", condition, result), 0 if comma or then else 0.5)


@rule("Statement", "If Options Comma? Then? Options (Comma | Semicolon | Stop) Otherwise Comma? Options")
def _if_otherwise(
    _: object, condition: Phrase, _comma: object, _then: object, result: Phrase, *rest: Phrase
) -> Listing:
    return Listing("and", (Conditional("if", condition, result), Conditional("if", Denied(condition), rest[-1])))


@rule("Statement", "Options Comma? Condition Options (Comma | Semicolon | Stop) Otherwise Comma? Options")
def _only_if_otherwise(result: Phrase, comma: object, kind: str, condition: Phrase, *rest: Phrase) -> Listing:
    return Listing(
        "and", (_conditional(result, comma, kind, condition), Conditional("if", Denied(condition), rest[-1]))
    )


@rule("Statement", "Options Comma? Condition Options")
def _conditional(result: Phrase, _: object, kind: str, condition: Phrase) -> Conditional:
    if kind == "only if":
        return Conditional("if", result, condition)
    return Conditional("iff", result, condition) if kind == "iff" else Conditional("if", condition, result)


rule("Statement", "Unless Options Comma? Options")(lambda _, a, _comma, b: Listing("or", (a, b), "some"))
rule("Statement", "Options Comma? Unless Options")(lambda a, _comma, _, b: Listing("or", (a, b), "some"))

rule("Claims", "Statement")(lambda claim: (claim,))
rule("Claims", "Claims (Stop | Semicolon | Stop Semicolon) Statement")(lambda claims, *rest: (*claims, rest[-1]))
rule("Statement", "Tally Claims")(lambda amount, claims: Tallied(amount, claims) if len(claims) > 1 else None)
rule("Clause", "Opening Statement Closing")(lambda _, statement, _closing: statement)

add("Clue", "Statement")


@rule("Clue", "Clue (Stop | Semicolon) Statement", cost=0.1)
def _next_sentence(first: Phrase, _stop: object, _semicolon: object, second: Phrase) -> Listing | None:
    return None if isinstance(first, Tallied) else _joined("and", first, second)
