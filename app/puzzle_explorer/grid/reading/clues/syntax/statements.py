"""The clause grammar, and its rules for joining clauses.

Its leaves are mentions, verbs and the phrases that the phrase grammar has found.

Determiners, prepositions and other plain words are no leaves: the parser skips them, and `doubts` accounts for them.
"""

from puzzle_explorer.grid.reading.clues.syntax.clauses import NO_SUBJECT
from puzzle_explorer.grid.reading.clues.syntax.nouns import (
    CLAUSES,
    is_headless,
)
from puzzle_explorer.grid.reading.clues.syntax.predicates import BLANK, joined
from puzzle_explorer.grid.reading.clues.trees import (
    Conditional,
    Denied,
    Echo,
    Listing,
    Named,
    Part,
    Phrase,
    Related,
    Relation,
    Row,
    Says,
    Tallied,
    Trait,
)
from puzzle_explorer.language.grammar import Costly

__all__ = ["CLAUSES"]

rule, add = CLAUSES.rule, CLAUSES.add

NO_JOINT = 1.5
BARE_OR = 0.7
"""For an "or" between whole clauses that no "either" announces."""

add("Clauses", "Clause")


def _is_fragment(clause: Says) -> bool:
    return clause.subject == BLANK or (clause.predicate == BLANK and isinstance(clause.subject, Row))


@rule("Clauses", "Clauses Comma? (And | But | While) Clause")
@rule("Clauses", "Clauses Comma Clause", cost=0.5)
@rule("Clauses", "Clauses Clause", cost=NO_JOINT)
def _next_clause(first: Phrase, *rest: Phrase) -> Costly:
    """Half a clause is more likely a second predicate, or one of a list."""
    fragments = [each for each in (first, rest[-1]) if isinstance(each, Says) and _is_fragment(each)]
    return Costly(joined("and", first, rest[-1]), NO_SUBJECT * len(fragments))


rule("Clauses", "While Clause Comma Clause", cost=1.1)(lambda _, first, _comma, second: _next_clause(first, second))


@rule("Clauses", "Clauses Comma? Clause")
def _echoed(first: Phrase, _: object, second: Phrase) -> Listing | None:
    is_echo = isinstance(second, Says) and isinstance(second.predicate, Echo)
    return joined("and", first, second) if is_echo else None


@rule("Clauses", "Clauses Following Verb? Row", cost=0.9)
def _and_then(first: Phrase, relation: Relation, _: object, row: Row) -> Listing | None:
    """ "First came Ann, then the Dane"."""
    if not row.items or is_headless(row):
        return None
    after = relation._replace(comparison=relation.comparison.opposite())
    return joined("and", first, Says(row, Row((Related(after, None),))))


@rule("Clauses", "Clauses Comma? And Part Named", cost=0.6)
def _gapped(first: Phrase, _comma: object, _: object, who: Part, what: Named) -> Listing | None:
    """ "…and Bo the dog" leaves out the verb of the clause before."""
    last = first.members[-1] if isinstance(first, Listing) else first
    if not isinstance(last, Says) or not isinstance(last.predicate, Row) or not isinstance(who, Named | Trait):
        return None
    is_parallel = who.is_person and [item.category for item in last.predicate.items] == [what.item.category]
    return joined("and", first, Says(Row((who,), is_person=True), Row((what,)))) if is_parallel else None


add("Options", "Clauses")


@rule("Options", "Opener? Options Comma? Or Clauses")
def _either_clause(opener: str | None, first: Phrase, _comma: object, _: object, second: Phrase) -> Costly | None:
    if opener not in (None, "either"):
        return None
    return Costly(joined("or", first, second)._replace(opener=opener or ""), 0 if opener else BARE_OR)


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
    return None if isinstance(first, Tallied) else joined("and", first, second)
