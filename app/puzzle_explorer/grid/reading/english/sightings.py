"""Picks out the words of a sentence that could be items, for a puzzle that lists none."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzle_explorer.grid.reading.english.cues import cues_in
from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.mentions import mentions_in
from puzzle_explorer.grid.reading.english.tokens import Token, tokens_of, written
from puzzle_explorer.grid.reading.english.vocabulary import (
    ABBREVIATIONS,
    AUXILIARIES,
    DIRECT,
    GENERIC,
    KIND_OF_THING,
    KIND_OF_VERB,
    LOOSE,
    PLACES,
    PREPOSITIONS,
    RELATIVES,
    THINGS,
    UNITS,
    VERBS,
    WEIGHTY,
    stem,
)
from puzzle_explorer.grid.values import CURRENCIES

_PURSUITS = ("Sport", "Instrument", "Hobby")
_DIRECTIONS = {"from": "from", "to": "to", "for": "to"}
_ARTICLES = ("the", "a", "an")
_BEING = {"is", "are", "was", "were", "be"}
_HAVING = {"has", "have", "had", stem("owns")}
_LIKING = {stem(word) for word in ("likes", "loves", "enjoys", "prefers", "fan", "enthusiast")}


class Verb(NamedTuple):
    """`key` is the same for all forms of a verb, and includes its preposition."""

    key: str = ""
    written: str = ""


class Sighting(NamedTuple):
    """A possible item. `kind` is what general knowledge says it is, `verb` what is done with it, and `head` the
    noun that it describes, as "shirt" in "the red shirt"."""

    text: str
    kind: str = ""
    verb: Verb = Verb()
    head: str = ""


def sightings_in(text: str, lexicon: Lexicon) -> Iterator[Sighting]:
    """The possible items among the words that are neither cues nor items already known."""
    tokens = tokens_of(text)
    mentions = mentions_in(tokens, lexicon)
    cues = cues_in(tokens, mentions)
    named = {at for slot in mentions for at in range(slot.start, slot.end)}
    taken = named | {at for cue in cues for at in range(cue.start, cue.end)}
    stops = named | {cue.end - 1 for cue in cues if cue.name not in ("not", "or", "nor", "either", "neither", "idle")}
    verbs = _verbs(tokens, taken, named)
    nameless = taken | verbs | {at for at, token in enumerate(tokens) if lexicon.is_label(token) and not token.capital}
    for is_naming, run in groupby(range(len(tokens)), lambda at: at not in nameless and _could_name(tokens, at)):
        places = list(run)
        if is_naming:
            after = _agent_or_passive(tokens, places[-1] + 1)
            verb = Verb(after, after) if after else _governing(tokens, places[0], verbs, stops)
            yield from _things([tokens[at] for at in places], verb)
            stops.add(places[-1])
    taken |= {at for at, token in enumerate(tokens) if token.number is not None and lexicon.figures.get(token.number)}
    yield from _figures(tokens, taken, {cue.start for cue in cues if cue.name == "comparative"})


def _kind(tokens: Sequence[Token]) -> str:
    return KIND_OF_THING.get(" ".join(token.stem for token in tokens), "")


def _could_name(tokens: Sequence[Token], at: int) -> bool:
    token = tokens[at]
    if token.capital and at and token.key in ("may", "will"):
        return True
    idle = token.key in DIRECT | LOOSE | WEIGHTY | ABBREVIATIONS or token.stem in PLACES or token.stem in UNITS
    idle = idle or (token.key == "old" and not token.capital)
    agent = bool(at and _agent(token) and tokens[at - 1].is_content and not token.capital)
    return (
        token.is_content and not agent and (not idle or (token.capital and at > 0 and token.key not in ABBREVIATIONS))
    )


def _verbs(tokens: Sequence[Token], taken: set[int], named: set[int]) -> set[int]:
    """Where the verbs are. An unknown one shows by its -s, after its subject, or by following "doesn't"."""
    found: set[int] = set()
    for at, token in enumerate(tokens[1:], 1):
        before = tokens[at - 1]
        if at in taken or token.capital or not token.is_word or before.key in ("the", "a", "an", "'s"):
            continue
        after_subject = at - 1 not in found and (before.is_content or before.stem in GENERIC or at - 1 in named)
        has_object = any(each.is_word for each in tokens[at + 1 : at + 2])
        inflected = token.key.endswith(("s", "ing")) and (after_subject or before.key in RELATIVES) and has_object
        helped = before.key == "not" and tokens[at - 2].key in ("do", "does", "did", "will")
        takes_object = token.key.endswith("ing") and any(each.key in _ARTICLES for each in tokens[at + 1 : at + 2])
        is_object = at - 1 in found and before.key not in AUXILIARIES
        if (
            takes_object
            or (token.is_content and (inflected or helped) and not _kind([token]))
            or ((token.is_verb or token.key == "owns") and not (is_object and token.is_content))
        ):
            found.add(at)
    return found


def _verb_key(word: str) -> str:
    """One key for all the forms of a verb, and for the verbs of owning, or of liking."""
    families = {"is": _BEING, "has": _HAVING, "like": _LIKING}
    return next((key for key, family in families.items() if {word, stem(word)} & family), stem(word))


def _agent(token: Token) -> str:
    """The verb in a word such as "drinker" or "fan"."""
    fan = token.key if token.stem in _LIKING and not token.is_verb else ""
    verb = next((deed for deed in token.deeds if deed in VERBS and not _kind([token])), fan)
    return _verb_key(verb) if verb else ""


def _agent_or_passive(tokens: Sequence[Token], at: int) -> str:
    """The verb that follows its object: "tea drinker", "tea is drunk"."""
    following = [token for token in tokens[at : at + 3] if token.key != "not"]
    if len(following) > 1 and following[0].key in _BEING and following[1].stem in KIND_OF_VERB:
        participle = not following[1].key.endswith("ing") and KIND_OF_VERB[following[1].stem] != "Colour"
        return _verb_key(following[1].key) if participle else ""
    return _agent(following[0]) if following else ""


def _governing(tokens: Sequence[Token], start: int, verbs: set[int], stops: set[int]) -> Verb:
    """The verb whose object starts here, with its preposition: "smoke", "live in", "from"."""
    preposition = ""
    for at in range(start - 1, -1, -1):
        key = tokens[at].key
        if at in verbs:
            if preposition in _DIRECTIONS and tokens[at].stem != "belong":
                break
            return Verb("" if tokens[at].stem == "belong" else f"{_verb_key(key)} {preposition}".strip(), key)
        if at in stops or key == ",":
            break
        preposition = key if key in PREPOSITIONS and not preposition else preposition
    return Verb(({"with": "has", "in": "live in"} | _DIRECTIONS).get(preposition, ""))


def _things(run: Sequence[Token], verb: Verb) -> Iterator[Sighting]:
    first, last = run[:1], run[-1:]
    misfit = (
        verb.key in KIND_OF_VERB
        and _kind(first) != "Colour"
        and KIND_OF_VERB[verb.key] not in (_kind(first), _kind(last))
    )
    deed = next((deed for deed in run[0].deeds if KIND_OF_THING.get(deed) in _PURSUITS), "")
    if len(run) == 1 and deed and not _kind(run) and not run[0].capital:  # "the golfer", "the pianist"
        yield Sighting(THINGS[deed], KIND_OF_THING[deed])
    elif len(run) == 1 or _kind(run) or misfit or all(token.capital for token in run):
        yield Sighting(written(run), _kind(run), verb)
    elif _kind(first) == "Colour":
        yield Sighting(written(first), "Colour", verb, run[-1].key)
    elif _kind(first) == "Nationality" or (run[0].capital and not _kind(first)):
        proper = [token for token in run if token.capital] or first
        yield Sighting(written(proper), _kind(proper), Verb() if _kind(last) else verb)
        yield from [Sighting(written(last), _kind(last))] if _kind(last) else []
    elif bool(_kind(first)) != bool(_kind(last)):
        known = first if _kind(first) else last
        yield Sighting(written(known), _kind(known), verb)
    else:
        yield Sighting(written(run), _kind(last), verb)


def _figures(tokens: Sequence[Token], taken: set[int], compared: set[int]) -> Iterator[Sighting]:
    """Times, prices and ages that are no amounts."""
    for at, token in enumerate(tokens):
        if token.number is None or at in taken or {at + 1, at + 2} & compared:
            continue
        if token.time or (at and tokens[at - 1].key == "at" and token.key != "one" and token.number <= 12):
            yield Sighting(token.text, "Time")
        elif at and tokens[at - 1].key in CURRENCIES:
            yield Sighting(written(tokens[at - 1 : at + 1]), "Price")
        elif [each.stem for each in tokens[at + 1 : at + 3]] == ["year", "old"]:
            yield Sighting(token.text, "Age")
