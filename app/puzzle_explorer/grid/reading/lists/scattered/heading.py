"""Finds a name for a gathered list."""

from collections import Counter
from collections.abc import Sequence

from puzzle_explorer.grid.reading.knowledge import KINDS_OF_HEADING, in_the_singular
from puzzle_explorer.grid.reading.lists.candidate import Candidate
from puzzle_explorer.grid.reading.lists.evidence import Evidence
from puzzle_explorer.grid.reading.lists.naming import kind_of, name_for_verb
from puzzle_explorer.grid.reading.lists.roles import Role
from puzzle_explorer.grid.reading.lists.scattered.odds import Profile
from puzzle_explorer.grid.reading.lists.scattered.terms import Term
from puzzle_explorer.language.prose import capital

_SPOUSES = {"woman": "Wife", "man": "Husband"}
_NO_HEADINGS = ("", "name", "one", "kind", "type", "sort", "way")


def heading_of(terms: Sequence[Term], items: Sequence[str], seed: Candidate | None, evidence: Evidence) -> str:
    """The story's word for the list if it has one, or else what its items are or what is done with them."""
    counts = Counter(sign for term in terms for sign in sorted(term.signs))
    usual = {kind: what for (kind, what), count in reversed(counts.most_common()) if 2 * count >= len(items)}
    examples = [what for kind, what in counts if kind == "example" and what not in _NO_HEADINGS]
    kind = usual.get("kind") or usual.get("shown", "")
    names = (
        _of_people(terms, examples, "kind" in usual, evidence),
        usual.get("noun") if kind == "Colour" and _is_a_thing_worn_or_owned(usual.get("noun", ""), evidence) else "",
        usual.get("figure"),
        seed.name if seed and seed.set_off else "",
        _asked_for(kind, evidence) if kind == "Colour" else "",
        *examples,
        _asked_for(kind, evidence),
        kind_of(items),
        kind,
        name_for_verb(usual.get("verb", "")),
        name_for_verb(usual.get("preposition", "")) if terms[0].shape == "name" else "",
        usual.get("noun"),
    )
    return capital(next(filter(None, names), ""))


def _of_people(terms: Sequence[Term], examples: Sequence[str], has_a_kind: bool, evidence: Evidence) -> str:
    """Nothing, unless the terms are people's names."""
    sorts = Counter(Profile(term).sort for term in terms)
    is_of_people = sum(" " in term.text for term in terms) < 2  # Not so for "the Alley Cats" and "the Gutter Gang".
    are_mostly_surnames = 2 * sorts["surname"] >= len(terms)
    if is_of_people and (are_mostly_surnames or (sorts["surname"] and not sorts["first name"] and not has_a_kind)):
        return "Surname"
    if 2 * sorts["first name"] <= len(terms):
        return ""
    genders = {gender for term in terms for gender in term.shown("gender")}
    if len(genders) == 1 and examples:
        return examples[0]
    are_couples = any(word.key == "couples" for at in evidence.prose for word in evidence.words[at])
    return _SPOUSES[genders.pop()] if len(genders) == 1 and are_couples else "Name"


def _is_a_thing_worn_or_owned(noun: str, evidence: Evidence) -> bool:
    """Not so for the rows themselves, of which the story's opening speaks in the plural."""
    opening = (word.key for words in evidence.words[:2] for word in words)
    return noun != "house" and not any(key != noun == in_the_singular(key) for key in opening)


def _asked_for(kind: str, evidence: Evidence) -> str:
    """The story's last word for things of this kind."""
    story = (word for at in evidence.prose if at not in evidence.told for word in evidence.words[at])
    nouns = [in_the_singular(word.key) for word in story if word.role is Role.NOUN]
    return next((noun for noun in reversed(nouns) if kind in KINDS_OF_HEADING.get(noun, ())), "")
