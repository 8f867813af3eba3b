"""The clause grammar's rules for noun phrases: rows, what is said of them in passing, and lists of them."""

from collections.abc import Sequence

from puzzle_explorer.grid.reading.clues.phrases.neighbours import across
from puzzle_explorer.grid.reading.clues.trees import (
    Denied,
    Item,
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
    Trait,
    foremost,
)
from puzzle_explorer.language.grammar import Costly, Grammar

CLAUSES = Grammar()
rule, add = CLAUSES.rule, CLAUSES.add

FAR_ATTACHMENT = 1.5
"""For "next to the Dane with the cat", where the cat is not the Dane's."""
COUPLE = 1.1
"""For taking "Otto and Lucy" as two rows, where each row has a husband and a wife."""
HEADLESS = 1.5
UNLIKE_MEMBERS = 1.3
APPOSITION = 1.1
UNCLOSED_ASIDE = 0.2

_SUBJECT_PRONOUNS = [(Pronoun("subject", gender),) for gender in ("woman", "man", "")]


def _items_of(phrase: Phrase) -> list[Item]:
    """The items that a phrase puts in its row, come what may."""
    if isinstance(phrase, Row):
        return phrase.items
    if isinstance(phrase, Listing) and phrase.joint == "and":
        return [item for member in phrase.members for item in _items_of(member)]
    return []


def clashes(row: Phrase, predicate: Phrase) -> bool:
    """Whether a named row would have two items of one list."""
    if not isinstance(row, Row) or not row.items:
        return False
    items = {*row.items, *_items_of(predicate)}
    return len({item.category for item in items}) < len(items)


def is_of_one_list(phrases: Sequence[Phrase]) -> bool:
    """Whether each is one item and no more, and all are of one list."""
    rows = [each for each in phrases if isinstance(each, Row) and len(each.parts) == len(each.items) == 1]
    return len(rows) == len(phrases) and len({row.items[0].category for row in rows}) == 1


def is_possessive(phrase: Phrase) -> bool:
    """Whether it is no more than "his" or "her"."""
    return isinstance(phrase, Row) and all(
        isinstance(part, Pronoun) and part.case == "possessive" for part in phrase.parts
    )


def is_verb(part: Part) -> bool:
    """Whether it has a verb of its own, as "beat Bo" and "led the way" have."""
    return part.relation.is_verb if isinstance(part, Related) else isinstance(part, Trait) and part.is_verb


def is_headless(noun: Phrase) -> bool:
    """Whether it is a comparison with no noun before it, and so more of a predicate than a row."""
    if isinstance(noun, Listing):
        return any(map(is_headless, noun.members))
    first = noun.parts[0] if isinstance(noun, Row) and noun.parts else None
    return isinstance(first, Related) and not first.relation.cue.has_head and not _has_owner(first)


def _has_owner(part: Related) -> bool:
    return part.relation.cue.text.startswith(("'", "’", "his ", "her ", "their ", "His ", "Her "))


def _extended(row: Row, *parts: Part) -> Costly | None:
    if clashes(row, Row(parts)):
        return None
    last, new = row.parts[-1] if row.parts else None, parts[0] if parts else None
    is_far = isinstance(last, Related) and last.other is not None
    cost = FAR_ATTACHMENT * bool(
        is_far or isinstance(last, Listing | Denied) or (row.asides and not isinstance(new, Related))
    )
    cost += 0.7 * bool(new and is_verb(new))
    # A name needs no narrowing down, so "Bo next to Cy" is seldom a noun phrase.
    cost += 1.0 * (isinstance(last, Named) and last.is_name and isinstance(new, Related | Denied))
    return Costly(row._replace(parts=row.parts + parts), cost)


def _as_parts(predicate: Predicate) -> tuple[Part, ...] | None:
    if isinstance(predicate, Row):
        return (Listing("and", (predicate,)),) if predicate.asides else predicate.parts
    return (predicate,) if isinstance(predicate, Listing | Denied) else None


# Parts of a description.
add("Part", "Named", "Trait")
rule("Part", "Mutual")(Mutual)
rule("Part", "Open | Next")(lambda one, other: Related(one or other, None))
rule("Part", "Amid")(lambda relation: Related(relation, Listing("and", ())))
rule("Part", "Theirs")(lambda relation: Related(relation, Row((Pronoun("object"),))))
rule("Part", "Theirs Comma Noun Comma?", cost=0.3)(lambda side, _, other, _comma: Related(side, other))
rule("Object", "Noun")(lambda noun: Costly(noun, HEADLESS * is_headless(noun)))
add("Object", "Figure", cost=0.4)


@rule("Object", "Row Predicate", cost=0.5)
def _clause_as_object(row: Row, predicate: Predicate) -> Row | None:
    """ "Before *Mike goes to the market*"."""
    parts = _as_parts(predicate)
    return None if parts is None or clashes(row, predicate) else row._replace(parts=row.parts + parts)


@rule("Part", "Relation Object Margin?")
def _related(relation: Relation, other: Noun, margin: Relation | None) -> Related | None:
    if margin and margin.kind == "beside":
        sided = relation._replace(kind="beyond", comparison=margin.comparison, reach="direct")
        return Related(sided, other) if relation.kind == "beside" else None
    if margin and (relation.amount or relation.kind not in ("beyond", "apart")):
        return None
    if margin and relation.kind == "apart" and margin.kind == "beyond" and margin.amount:
        return Related(across(Quantity(margin.amount)) or relation, other)
    if margin:
        relation = relation._replace(amount=margin.amount, reach=margin.reach)
    return Related(relation, other)


@rule("Part", "Opener? (Relation | Open) Comma? (Or | Nor) Relation Comma? Object")
def _two_relations(opener: str | None, first: Relation | None, open_: Relation | None, *rest: object) -> Listing | None:
    """ "Directly before or directly after Bo". In "just before or after", both are direct."""
    _, _, is_nor, second, _, other = rest
    one = first or open_
    if not one or not isinstance(second, Relation) or not isinstance(other, Row | Listing):
        return None
    if not second.amount and not second.reach:
        second = second._replace(amount=one.amount, reach=one.reach)
    one = one._replace(words=one.words | second.words)
    return Listing(
        "nor" if is_nor and opener else "or",
        (Row((Related(one, other),)), Row((Related(second, other),))),
        opener or "",
    )


@rule("Row", "Foremost Listing")
def _foremost(relation: Relation, rows: Listing) -> Row | None:
    """ "The older of Ann and Bo" is one of them, than whom none of them is older."""
    one_of = rows._replace(joint="or", opener="some")
    first = foremost(Related(relation._replace(cue=relation.cue._replace(has_head=True)), None), Row((one_of,)))
    return Row((one_of, first)) if first and rows.joint == "and" else None


@rule("Predicate", "Verb? Relation Row Comma? But? Not Row", cost=0.4)
def _one_but_not_another(_: object, relation: Relation, one: Row, *rest: Row) -> Listing | None:
    """ "Was beaten by Bo but not by Cy"."""
    if not is_of_one_list([one, rest[-1]]):
        return None
    return Listing("and", (Row((Related(relation, one),)), Denied(Row((Related(relation, rest[-1]),)))), "predicates")


@rule("Part", "Nearer Row (ThanTo | Against) Row")
def _nearer(relation: Relation, goal: Row, is_other_goal: object, _: object, other: Row) -> Related:
    """ "Nearer to Bo than to Cy", or else "nearer to Bo than Cy is"."""
    return Related(relation, Listing("and", (goal, other)), is_inverse=not is_other_goal)


@rule("Part", "Between Listing Margin?")
def _between(relation: Relation, pair: Listing, margin: Relation | None) -> Related | None:
    if len(pair.members) != 2 or pair.joint != "and":
        return None
    return Related(relation._replace(reach=margin.reach) if margin else relation, pair)


@rule("Predicate", "Between Row Row")
def _separates(relation: Relation, first: Row, second: Row) -> Row | None:
    """ "Separated Bo from Cy"."""
    is_verb = relation.cue.text.startswith("separate")
    return Row((Related(relation, Listing("and", (first, second))),)) if is_verb else None


@rule("Part", "Between Count? Row Margin?")
def _among(relation: Relation, _: object, row: Row, _margin: object) -> Related | None:
    """ "Between two women"."""
    is_plural = any(isinstance(part, Trait) and part.is_plural for part in row.parts)
    return Related(relation, row) if is_plural else None


# Rows.
@rule("Row", "Part")
def _row(part: Part) -> Row:
    return Row((part,), is_person=isinstance(part, Named | Trait) and part.is_person)


rule("Row", "Pronoun")(lambda pronoun: Row((pronoun,), is_person=bool(pronoun.gender) and pronoun.case != "possessive"))
rule("Row", "Row Part")(_extended)
rule("Row", "Opener Trait", cost=0.2)(lambda opener, trait: _row(trait) if opener == "one" else None)
rule("Row", "Row Pronoun")(lambda row, pronoun: _extended(row, pronoun) if pronoun.case != "subject" else None)
rule("Choice", "Listing")(lambda options: options if options.joint in ("or", "nor") else None)
rule("Row", "Row Choice", cost=0.4)(_extended)


rule("Headless", "Row")(lambda row: row if is_headless(row) else None)


@rule("Row", "Headless And Part", cost=0.1)
def _both_relations(row: Row, _: object, part: Part) -> Row | None:
    """ "After F and before R"."""
    return row._replace(parts=(*row.parts, part)) if is_headless(Row((part,))) else None


@rule("Row", "Open Named Against Object", cost=0.2)
def _more_of_a_thing(relation: Relation, thing: Named, _: object, other: Noun) -> Row | None:
    """ "Two more drums than Bo"."""
    return Row((thing, Related(relation, other))) if relation.comparison.is_vague and not thing.is_person else None


rule("Row", "Named Threshold")(lambda named, relation: Row((Related(relation, Row((named,))),)))


@rule("Row", "Row Following Row", cost=0.3)
def _and_then(first: Row, relation: Relation, second: Row) -> Costly | None:
    """ "Followed by Bo, and then Cy"."""
    is_nested = any(isinstance(part, Related) for part in first.parts)
    return None if is_nested or not second.items or is_headless(second) else _extended(first, Related(relation, second))


@rule("Row", "Ahead? Row Owned Margin?")
def _owned(ahead: Relation | None, owner: Row, relation: Relation, margin: Relation | None) -> Row | None:
    """ "Two seats to Bo's left", "Bo's senior by a year"."""
    extent = ahead or margin
    if extent and relation.kind != "beyond":
        return None
    relation = relation._replace(amount=extent.amount, reach=extent.reach) if extent else relation
    return Row((Related(relation, owner),), is_person=relation.kind != "beyond")


@rule("Row", "Noun (Flank | Theirs)", cost=0.1)
def _flanked(other: Noun, flank: Relation | None, theirs: Relation | None) -> Row | None:
    """ "Has *Bo on her left*"."""
    relation = flank or theirs
    is_named = isinstance(other, Listing) or (isinstance(other, Row) and other.is_person)
    return Row((Related(relation, other, is_inverse=True),)) if relation and (flank or is_named) else None


@rule("Relative", "Who Predicate")
@rule("Relative", "Who Predicates", cost=1.4)
def _relative(who: str, predicate: Predicate) -> Costly | None:
    """A long list after it, or one with a person in it, is more likely one of rows, of which this is the first."""
    parts = _as_parts(predicate)
    members = predicate.members if isinstance(predicate, Listing) and predicate.joint == "and" else ()
    is_list = len(members) > 2 or any(isinstance(each, Row) and each.is_person for each in members[1:])
    return None if parts is None else Costly(Row(parts, is_person=who == "person"), UNLIKE_MEMBERS * is_list)


@rule("Relative", "Who? Pronoun Predicate", cost=0.4)
def _contact_clause(_: str | None, pronoun: Pronoun, predicate: Predicate) -> Row | None:
    """ "The shell *she bought in Rome*"."""
    parts = _as_parts(predicate)
    return None if parts is None or pronoun.case != "subject" else Row((pronoun._replace(case="possessive"), *parts))


@rule("Relative", "Who Row Predicate", cost=0.2)
def _whose(who: str, row: Row, predicate: Predicate) -> Row | None:
    """ "Whose cat is black", "that Ann bought in Rome"."""
    whole = _clause_as_object(row, predicate)
    return whole and whole._replace(is_person=who == "person")


rule("Row", "Relative")(lambda row: row if row.parts and not isinstance(row.parts[0], Pronoun) else None)
rule("Row", "Row Relative")(lambda row, relative: _extended(row, *relative.parts))

# Asides.
rule("Remark", "Aside Predicates", "Aside Pronoun Predicates")(lambda *parts: parts[-1])
rule("Remark", "Aside Row Predicates", cost=0.4)(lambda _, row, predicate: Listing("and", (row, predicate)))
rule("Remark", "Row", cost=APPOSITION)(lambda row: Costly(row, 0.4 * is_headless(row)))
# "The quiz, which Bo doesn't host".
rule("Remark", "Aside Row Undone")(lambda _, row, _undone: Denied(row))
rule("Relative", "Who Row Undone")(lambda _, row, _undone: Row((Denied(row),)))
rule("Remark", "Instead Complement")(lambda _, complement: None if is_possessive(complement) else Denied(complement))
add("Bracketed", "Remark", "Predicates")
rule("Bracketed", "Pronoun Predicates")(lambda _, predicate: predicate)


def _with_aside(row: Row, aside: Predicate) -> Costly | None:
    if clashes(row, aside):
        return None
    last = row.parts[-1] if row.parts else None
    is_far = isinstance(last, Related) and last.other is not None
    return Costly(row._replace(asides=(*row.asides, aside)), FAR_ATTACHMENT * is_far + bool(row.asides))


rule("Row", "Row Comma Remark Comma")(lambda row, _, aside, _comma: _with_aside(row, aside))
rule("Row", "Row Comma Remark", cost=UNCLOSED_ASIDE)(lambda row, _, aside: _with_aside(row, aside))
rule("Row", "Row Opening Bracketed Closing")(lambda row, _, aside, _closing: _with_aside(row, aside))

# Lists.
add("Joint", "Comma", meaning="")
add("Joint", "Semicolon", meaning="", cost=0.4)
add("PausedJoint", "Semicolon And", meaning="and")
add("Joint", "And", meaning="and")
add("PausedJoint", "Comma And", meaning="and")
add("Joint", "Comma? Or", meaning="or")
add("Joint", "Comma? Nor", meaning="nor")


def _last_said(aside: Phrase) -> Phrase:
    if isinstance(aside, Denied):
        return _last_said(aside.claim)
    last = aside.parts[-1] if isinstance(aside, Row) and aside.parts else None
    return last.other if isinstance(last, Related) and last.other else aside


def _unlikeness(first: Phrase, second: Row) -> float:
    """In "the cat in Paris or Rome", Rome is the other choice to Paris, and not to the cat in Paris."""
    before, after = _items_of(first), second.items
    if len(before) > len(after) == 1 and before[-1].category == after[0].category:
        return UNLIKE_MEMBERS
    if isinstance(first, Row) and first.asides and is_of_one_list([_last_said(first.asides[-1]), second]):
        return UNLIKE_MEMBERS
    if second.parts[:1] in _SUBJECT_PRONOUNS:
        return UNLIKE_MEMBERS
    related = [isinstance(row, Row) and any(isinstance(part, Related) for part in row.parts) for row in (first, second)]
    return UNLIKE_MEMBERS * ((related[0] and not related[1]) or is_headless(second) != is_headless(first))


@rule("Series", "Row Joint Row")
@rule("Series", "Row PausedJoint Row", cost=0.6)
def _pair(first: Row, joint: Joint, second: Row) -> Costly | None:
    if (first.items and first.items == second.items) or (joint == "and" and is_headless(first) and is_headless(second)):
        return None
    return Costly(
        Listing(joint, (first, second)),
        _unlikeness(first, second) + COUPLE * (joint == "and" and _is_couple(first, second)),
    )


def _is_couple(first: Row, second: Row) -> bool:
    names = [row.parts[0] for row in (first, second) if len(row.parts) == 1]
    lists = {name.item.category for name in names if isinstance(name, Named) and name.is_partner}
    return len(lists) == 2


rule("Row", "Row Coupling Row")(
    lambda a, _, b: Row(a.parts + b.parts, a.asides + b.asides, True) if _is_couple(a, b) else None
)


@rule("Unfinished", "Series Joint", "Series PausedJoint")
def _continued(series: Listing, joint: Joint) -> Costly | None:
    """ "A, B, and C" is a whole list, which a further "and" seldom goes on with."""
    is_closed = series.joint == "and" and len(series.members) > 2
    return Costly(series._replace(joint=joint), COUPLE * is_closed) if series.joint in ("", joint) else None


@rule("Series", "Unfinished Row")
def _longer(series: Listing, row: Row) -> Costly:
    return Costly(Listing(series.joint, (*series.members, row)), _unlikeness(series.members[-1], row))


_JOINTS_AFTER: dict[str, dict[str, Joint]] = {
    "either": {"or": "or"},
    "both": {"and": "and"},
    "neither": {"nor": "nor", "or": "nor", "and": "nor", "": "nor"},
    "one": {"or": "or", "and": "or", "": "or"},
    "two": {"and": "and"},
    "few": {"and": "and", "or": "and"},
    "exactly": {"or": "or", "and": "or", "": "or"},
    "some": {"or": "or", "and": "or", "": "or"},
}


@rule("Listing", "Opener Series")
def _opened(opener: str, series: Listing) -> Listing | None:
    joint = _JOINTS_AFTER[opener].get(series.joint)
    return Listing(joint, series.members, opener) if joint else None


@rule("Listing", "Series")
def _listing(series: Listing) -> Costly:
    if not series.joint:
        return Costly(series._replace(joint="and"), 0.6 if len(series.members) > 2 else 2.3)
    return Costly(series, 0.5 * (series.joint == "nor"))


add("Noun", "Row", "Listing", "Them")


@rule("Noun", "Count Row?")
def _so_many(count: Quantity, row: Row | None) -> Costly:
    """A name is one row, so "both Ann" counts nothing."""
    is_name = row is not None and isinstance(row.parts[0], Named) and not count.amount
    return Costly(count._replace(row=row) if row else count, UNLIKE_MEMBERS * is_name)


@rule("Noun", "Count Comma Remark Comma?")
def _so_many_who(count: Quantity, _: object, aside: Predicate, _comma: object) -> Quantity | None:
    is_exact = count.amount is not None and count.amount.bound == "==" and count.amount.size > 0
    return count._replace(row=Row(asides=(aside,))) if is_exact else None
