"""Picks out the words of the clues that could be items, each with the signs of which list it belongs in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from puzzle_explorer.grid.reading.knowledge import (
    HEADINGS,
    KIND_OF_VERB,
    PLACE_NOUNS,
    ROW_NOUNS,
    UNIT_NOUNS,
    key_of,
    kinds_of,
    pursuit_of,
)
from puzzle_explorer.grid.reading.lists.candidate import keys_in, shape_of
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in
from puzzle_explorer.language.dictionary import can_be, is_known, plain_forms
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.tokens import Token, tokens_of, written
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, PREPOSITIONS, TITLES, deeds_of, stems, word_set

Sign = tuple[str, str]
"""A kind of evidence and what it shows, such as ("verb", "drink") or ("kind", "Colour")."""

_VERB_FAMILIES = {
    **dict.fromkeys(stems("has have had own keep belong with"), "have"),
    **dict.fromkeys(stems("is are was were be"), "be"),
    **dict.fromkeys(stems("like love enjoy prefer fan lover enthusiast"), "like"),
}
_COMPARING = word_set("more less fewer before after earlier later older younger than apart ahead behind away")
_NO_ITEMS = ROW_NOUNS | PLACE_NOUNS | UNIT_NOUNS | HEADINGS | stems("old far time way full whole true false")
_SURNAME_FOLLOWS = re.compile(r"(?:(?:last|family) name|surname|surnamed)(?: (?:is|was|not|of|either|neither))*$")
_OF_A_FAMILY = word_set("girl boy child family kid twins brothers sisters")
_LINKS = word_set(", and or nor") | ARTICLES


@dataclass
class Term:
    """`text` is how it was first written, and `sentences` are those that have it."""

    text: str
    shape: str
    keys: frozenset[str]
    signs: set[Sign] = field(default_factory=set)
    sentences: set[int] = field(default_factory=set)
    is_doubtful: bool = False
    """Whether only the story has it. Then it joins a list last, if there is room."""


@dataclass
class _Use:
    tokens: list[Token]
    signs: set[Sign]
    qualifier: str = ""
    """What tells it from another item of the same spelling: the "shirt" of "the red shirt"."""


def terms_in(sentences: dict[int, Sequence[Word]]) -> list[Term]:
    """The possible items of the sentences, which are given by their numbers."""
    phrases = {number: _phrases(words) for number, words in sentences.items()}
    habits = _Habits([[sentences[number][at] for at in span] for number in phrases for span in phrases[number]])
    terms: dict[tuple[str, str], Term] = {}
    for number, words in sentences.items():
        for span, link in zip(phrases[number], _links(words, phrases[number], number), strict=True):
            for use in _uses(words, span, habits):
                term = Term(
                    written(use.tokens), shape_of(use.tokens), keys_in(use.tokens) or frozenset([key_of(use.tokens)])
                )
                term = terms.setdefault((key_of(use.tokens), use.qualifier), term)
                term.signs |= use.signs | link | {("kind", kind) for kind in kinds_of(use.tokens)}
                term.signs |= {("strange", "")} if _could_be_a_surname(use.tokens) else set()
                term.sentences.add(number)
    return list(terms.values())


class _Habits:
    """What the whole text shows about its phrases."""

    def __init__(self, phrases: Sequence[Sequence[Word]]) -> None:
        before: dict[str, set[str]] = defaultdict(set)
        after: dict[str, set[str]] = defaultdict(set)
        for phrase in phrases:
            if len(phrase) > 1:
                before[phrase[-1].token.stem].add(phrase[-2].key)
                after[phrase[0].key].add(phrase[-1].key)
        self.shared_nouns = {noun for noun, words in before.items() if len(words) > 1}
        self.titles = TITLES | {word for word, names in after.items() if len(names) > 1 and not is_first_name(word)}
        self.alone = {phrase[0].key for phrase in phrases if len(phrase) == 1}
        self.has_surnames = any(len(phrase) > 1 and phrase[0].key in TITLES for phrase in phrases)
        nouns = Counter(phrase[-1].token.stem for phrase in phrases if phrase[-1].role is Role.NOUN)
        self.row_nouns = {noun for noun, count in nouns.items() if count > 2 and noun in self.shared_nouns}
        self.coloured = {noun for noun, words in before.items() if sum(map(_is_colour, words)) > 1}


def _is_colour(word: str) -> bool:
    return "Colour" in kinds_of([Token(word, word, 0, len(word))])


def _phrases(words: Sequence[Word]) -> list[range]:
    """Where the noun phrases are. A name after a noun starts a new one."""
    spans: list[range] = []
    for at, word in enumerate(words):
        if not word.is_nominal:
            continue
        previous = words[at - 1].role if spans and spans[-1].stop == at else None
        if previous is word.role or (previous and word.role is Role.NOUN):
            spans[-1] = range(spans[-1].start, at + 1)
        else:
            spans.append(range(at, at + 1))
    return spans


def _links(words: Sequence[Word], spans: Sequence[range], sentence: int) -> list[set[Sign]]:
    """For each phrase, a sign shared with those that it is listed with: "tea or coffee"."""
    links: list[set[Sign]] = [set() for _ in spans]
    for at, (first, second) in enumerate(pairwise(spans)):
        between = {word.key for word in words[first.stop : second.start]}
        if between and between <= _LINKS and between != ARTICLES & between:
            link = links[at] or {("listed", f"{sentence} {at}")}
            links[at], links[at + 1] = link, link
    return links


def _uses(words: Sequence[Word], span: range, habits: _Habits) -> Iterator[_Use]:
    phrase = [words[at] for at in span]
    signs = _governing(words, span)
    lead = [word.key for word in words[max(0, span.start - 5) : span.start]]
    is_surname = bool(_SURNAME_FOLLOWS.search(" ".join(lead))) or phrase[-1].key in _OF_A_FAMILY
    if "including" in lead or ("one" in lead and not {"is", "was"}.isdisjoint(lead)):
        signs.add(("example", _exemplified(words[: span.start])))
    if phrase[0].role is Role.NUMBER:
        yield from _figure(words, span, signs)
        return
    names = [word for word in phrase if word.role is Role.NAME]
    nouns = phrase[len(names) :]
    is_general = nouns and (nouns[-1].token.stem in habits.shared_nouns or _is_doer(nouns[-1].token))
    if len(names) == 1 and is_surname and "Nationality" not in kinds_of(tokens_in(names)):
        yield _Use(tokens_in(names), {("name", "last")})
    elif names and kinds_of(tokens_in(nouns)) and not is_general:
        yield from _people(names, set(), habits)  # "the Polish doctor"
        yield _Use(tokens_in(nouns), signs)
    elif names and nouns:
        yield _Use(tokens_in(names), _signs_of_noun(nouns[-1].token) or signs)
    elif names and span.start and words[span.start - 1].role is Role.NUMBER and kinds_of(tokens_in(names)):
        return  # "7 August"
    elif names:
        has_article = span.start > 0 and words[span.start - 1].key in ARTICLES
        yield from _people(names, signs | {("article" if has_article else "bare", "")}, habits)
    else:
        has_article = bool(lead) and (lead[-1] in ("the", "'s") or (lead[-1] in ARTICLES and len(signs) > 1))
        yield from _things(nouns, signs | ({("thing", "")} if has_article else set()), habits)


def _people(names: Sequence[Word], signs: set[Sign], habits: _Habits) -> Iterator[_Use]:
    tokens = [word.token for word in names if word.key != "."]
    first, last = tokens[0], tokens[-1]
    is_known_apart = (
        habits.has_surnames or bool(habits.alone & {first.key, last.key}) or any(map(is_first_name, habits.alone))
    )
    if len(tokens) > 1 and last.stem in habits.shared_nouns and is_known(last.key):
        yield _Use(tokens_in(names), signs - {("bare", "")} | {("noun", last.key)})  # "Elm Street"
    elif len(tokens) > 1 and first.key in habits.titles:
        yield from _people(names[-2:], signs, habits) if len(tokens) > 2 else [_Use([last], {("name", "last")})]
    elif len(tokens) == 2 and is_first_name(first.key) and is_known_apart and not kinds_of(tokens):
        yield _Use([first], {("name", "first")})
        yield _Use([last], {("name", "last")})
    elif ("bare", "") in signs and is_first_name(first.key) and not (kinds_of(tokens) and _is_object(signs)):
        yield _Use(tokens_in(names), {("name", "first"), ("bare", "")} if not _is_no_person(signs) else signs)
    else:
        yield _Use(tokens_in(names), signs - {("bare", "")} if _is_object(signs) else signs)


def _is_object(signs: set[Sign]) -> bool:
    return any(kind in ("verb", "preposition") and what != "be" for kind, what in signs)


def _is_no_person(signs: set[Sign]) -> bool:
    """Whether it is somewhere or something, though it could be a person: "in Florence", "smokes Prince"."""
    is_thing = any(kind == "verb" and what in KIND_OF_VERB for kind, what in signs)
    return is_thing or ("preposition", "in") in signs or ("preposition", "from") in signs


def _things(nouns: Sequence[Word], signs: set[Sign], habits: _Habits) -> Iterator[_Use]:
    tokens = [word.token for word in nouns if not _is_comparing(word.key)]
    if not tokens:
        return
    head = tokens[-1]
    is_general = head.stem in _NO_ITEMS or head.stem in habits.row_nouns
    if len(tokens) == 1 and head.stem in habits.coloured:
        return
    if kinds_of(tokens) and head.stem not in habits.row_nouns:
        yield _Use(tokens, signs)
    elif len(tokens) > 1 and (
        is_general or head.stem in habits.shared_nouns or _is_doer(head) or _is_colour(tokens[-2].key)
    ):
        qualifier = head.stem if head.stem in habits.coloured and len(habits.coloured) > 1 else ""
        if tokens[-2].stem not in _NO_ITEMS:
            yield _Use(tokens[:-1], _signs_of_noun(head) | (set() if _is_doer(head) else signs), qualifier)
    elif pursuit := pursuit_of(head.key):
        yield _Use(tokens_of(pursuit), set())
    elif not is_general:
        yield _Use(tokens, signs | {("kind", kind) for kind in kinds_of([head])})


def _is_comparing(word: str) -> bool:
    return plain_forms(word).get("adj", word) != word and word.endswith(("er", "est")) and not can_be(word, "verb")


def _is_doer(noun: Token) -> bool:
    return any(
        deed in KIND_OF_VERB or deed in _VERB_FAMILIES or deed == "play" for deed in (*deeds_of(noun.key), noun.stem)
    )


def _signs_of_noun(noun: Token) -> set[Sign]:
    """What a noun shows of the word before it: "tea drinker", "red shirt"."""
    for deed in (*deeds_of(noun.key), noun.stem):
        if deed in KIND_OF_VERB or deed in _VERB_FAMILIES or deed == "play":
            return {("verb", _VERB_FAMILIES.get(deed, deed))}
    return set() if noun.stem in ROW_NOUNS else {("noun", plain_forms(noun.key).get("noun", noun.key))}


def _governing(words: Sequence[Word], span: range) -> set[Sign]:
    """The verb and the preposition whose object the phrase is, or the verb that it undergoes: "tea is drunk"."""
    following = [word for word in words[span.stop : span.stop + 3] if word.key != "not"]
    preposition = ""
    is_listed = False
    for word in reversed(words[max(0, span.start - 7) : span.start]):
        if word.role is Role.VERB:
            verb = _VERB_FAMILIES.get(word.token.stem, word.token.stem)
            signs = (
                {("verb", f"{verb} {preposition}".strip())}
                if word.key not in AUXILIARIES - set(_VERB_FAMILIES)
                else set()
            )
            return signs | _preposition(preposition)
        if word.is_nominal and is_listed and word.role is words[span.start].role:
            continue
        is_listed = is_listed or word.key in ("and", "or", "nor")
        if word.key in PREPOSITIONS and not preposition:
            preposition = word.key
        elif word.key not in _LINKS - {","} and word.key not in ("not", "either", "neither", "his", "her", "their"):
            break
    if not preposition and len(following) > 1 and following[0].key in AUXILIARIES and following[1].role is Role.VERB:
        is_passive = _VERB_FAMILIES.get(following[0].key) == "be" and not following[1].key.endswith("ing")
        return {("undergoes", following[1].token.stem)} if is_passive else set()
    return _preposition(preposition)


def _preposition(word: str) -> set[Sign]:
    if word == "with":
        return {("verb", "have")}
    return {("preposition", "to" if word == "for" else word)} if word and word != "of" else set()


def _figure(words: Sequence[Word], span: range, signs: set[Sign]) -> Iterator[_Use]:
    """A time, price, age or other figure, unless it is an amount by which two rows differ."""
    tokens = [words[at].token for at in span if words[at].role is Role.NUMBER]
    nouns = [words[at].token for at in span if words[at].role is Role.NOUN]
    following = {word.key for word in words[span.start : span.stop + 1]}
    number = tokens[-1]
    if number.number is None or number.ordinal or number.key == "one" or any(map(_is_comparing, following)):
        return
    if following & _COMPARING:
        return
    if number.time or (("preposition", "at") in signs and not nouns):
        yield _Use(tokens, {("figure", "Time")})
    elif tokens[0].key in CURRENCIES:
        yield _Use(tokens, {("figure", "Price")})
    elif "old" in following or (("verb", "be") in signs and not nouns):
        yield _Use(tokens, {("figure", "Age")})
    elif nouns and nouns[0].stem not in PLACE_NOUNS | ROW_NOUNS:
        yield _Use(tokens, {("figure", plain_forms(nouns[0].key).get("noun", nouns[0].key).capitalize())})
    elif not nouns and signs and not (span.start and words[span.start - 1].token.stem in PLACE_NOUNS):
        yield _Use(tokens, {("figure", "Year" if 1500 < number.number < 2100 else "Number")})


def _exemplified(lead: Sequence[Word]) -> str:
    """The noun of which an example follows: "a different street (one is …"."""
    keys = [word.key for word in lead]
    nouns = (
        [word.key for word in lead[: len(keys) - keys[::-1].index("(") - 1] if word.role is Role.NOUN]
        if "(" in keys[-5:]
        else []
    )
    return plain_forms(nouns[-1]).get("noun", nouns[-1]) if nouns else ""


def _could_be_a_surname(tokens: Sequence[Token]) -> bool:
    return (
        len(tokens) == 1
        and tokens[0].capital
        and len(tokens[0].key) > 1
        and not kinds_of(tokens)
        and not is_first_name(tokens[0].key)
    )
