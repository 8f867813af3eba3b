"""Picks out the words of the clues that could be items, each with the signs of which list it belongs in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from puzzle_explorer.grid.reading import knowledge
from puzzle_explorer.grid.reading.knowledge import KIND_OF_VERB, PLACE_NOUNS, ROW_NOUNS, key_of, kinds_of, pursuit_of
from puzzle_explorer.grid.reading.lists.candidate import keys_in, shape_of
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in
from puzzle_explorer.grid.reading.lists.signs import (
    BARE_NAME,
    BEING,
    DEFINITE_THING,
    FIRST_NAME,
    GIVEN_NAME,
    NAME_WITH_ARTICLE,
    SOMEWHERE,
    STRANGE_NAME,
    SURNAME,
    Sign,
    deed_of,
    in_the_singular,
    signs_around,
    signs_of_listing,
    signs_of_noun,
)
from puzzle_explorer.language.dictionary import can_be, is_known, plain_forms
from puzzle_explorer.language.names import is_first_name, is_rather_a_surname
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.tokens import Token, tokens_of, written
from puzzle_explorer.language.words import ARTICLES, TITLES, stems, word_set

_COMPARING = word_set("more less fewer before after earlier later older younger than apart ahead behind away")
_NO_ITEMS = (
    ROW_NOUNS | PLACE_NOUNS | knowledge.UNIT_NOUNS | knowledge.HEADINGS | stems("old far way full whole true false")
)
_SURNAME_FOLLOWS = re.compile(r"(?:(?:last|family) name|surname|surnamed)(?: (?:is|was|not|of|either|neither))*$")
_AFTER_A_SURNAME = word_set("girl boy child family kid twins brothers sisters")
_THINGS_TOO = stems("fan puzzle")  # These stand for a row only after another word: "jazz fan".
_YEARS = range(1500, 2100)


@dataclass
class Term:
    """`text` is how it was first written, and `sentences` are those that have it."""

    text: str
    shape: str
    keys: frozenset[str]
    signs: set[Sign] = field(default_factory=set)
    sentences: set[int] = field(default_factory=set)
    is_doubtful: bool = False
    """Whether it belongs to the story more than to the clues. Then it joins a list last, if there is room."""


@dataclass
class _Use:
    tokens: list[Token]
    signs: set[Sign]
    qualifier: str = ""
    """What tells it from another item of the same spelling: the "shirt" of "the red shirt"."""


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
        self.coloured_nouns = {noun for noun, words in before.items() if sum(map(_is_colour, words)) > 1}
        nouns = Counter(phrase[-1].token.stem for phrase in phrases if phrase[-1].role is Role.NOUN)
        self.row_nouns = {noun for noun in self.shared_nouns if nouns[noun] > 2}
        self.titles = TITLES | {word for word, names in after.items() if len(names) > 1 and not is_first_name(word)}
        self._alone = {phrase[0].key for phrase in phrases if len(phrase) == 1}
        has_titles = any(len(phrase) > 1 and phrase[0].key in TITLES for phrase in phrases)
        self._has_half_names = has_titles or any(map(is_first_name, self._alone))

    def parts(self, first: Token, last: Token) -> bool:
        """Whether the text uses first names and surnames apart, so that these are two items."""
        return is_first_name(first.key) and (self._has_half_names or last.key in self._alone)


def terms_in(sentences: Sequence[Sequence[Word]]) -> list[Term]:
    """The possible items of the sentences."""
    phrases = [_phrases(words) for words in sentences]
    habits = _Habits(
        [words[span.start : span.stop] for words, spans in zip(sentences, phrases, strict=True) for span in spans]
    )
    terms: dict[tuple[str, str], Term] = {}
    for number, (words, spans) in enumerate(zip(sentences, phrases, strict=True)):
        for span, listed in zip(spans, signs_of_listing(words, spans, number), strict=True):
            for use in _uses(words, span, habits):
                term = terms.setdefault((_identity(use.tokens), use.qualifier), _term(use.tokens))
                term.signs |= use.signs | listed
                term.sentences.add(number)
    headings = {sign.what for term in terms.values() for sign in _examples(term.signs)}
    return [term for term in terms.values() if in_the_singular(term.text) not in headings]


def _term(tokens: list[Token]) -> Term:
    signs = {Sign("kind", kind) for kind in kinds_of(tokens)}
    if shape_of(tokens) == "name" and len(tokens) == 1 and not signs and not _is_first_name(tokens[0]):
        signs.add(STRANGE_NAME)
    if shape_of(tokens) == "name" and is_first_name(tokens[0].key) and not kinds_of(tokens):
        signs.add(GIVEN_NAME)
    return Term(written(tokens), shape_of(tokens), keys_in(tokens) or frozenset([key_of(tokens)]), signs)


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


def _uses(words: Sequence[Word], span: range, habits: _Habits) -> Iterator[_Use]:
    phrase, lead, signs = words[span.start : span.stop], words[: span.start], signs_around(words, span)
    names = [word.token for word in phrase if word.role is Role.NAME]
    nouns = [word.token for word in phrase if word.role is Role.NOUN]
    previous = lead[-1].key if lead else ""
    if phrase[0].role is Role.NUMBER:
        yield from _figure(words, span, signs)
    elif not names:
        is_definite = previous in ("the", "'s") or (previous in ARTICLES and len(signs) > 1)
        yield from _things(nouns, signs | {DEFINITE_THING} if is_definite else signs, habits)
    elif _is_surname(names, nouns, lead):
        yield _Use(names, {SURNAME} | _examples(signs))
    elif nouns and kinds_of(nouns) and nouns[-1].stem not in habits.shared_nouns and not deed_of(nouns[-1]):
        yield from (_Use(names, set()), _Use(nouns, signs))  # "the Polish doctor"
    elif nouns:
        yield _Use(names, signs_of_noun(nouns[-1]) or signs)
    elif not (lead and lead[-1].role is Role.NUMBER and kinds_of(names)):  # "7 August" is a date.
        yield from _names(names, signs | {NAME_WITH_ARTICLE if previous in ARTICLES else BARE_NAME}, habits)


def _is_surname(names: Sequence[Token], nouns: Sequence[Token], lead: Sequence[Word]) -> bool:
    """As in "the Diaz girl" and "whose last name is Diaz"."""
    is_said = _SURNAME_FOLLOWS.search(" ".join(word.key for word in lead[-5:]))
    is_shown = any(noun.key in _AFTER_A_SURNAME for noun in nouns) and "Nationality" not in kinds_of(names)
    return len(names) == 1 and bool(is_said or is_shown)


def _names(tokens: list[Token], signs: set[Sign], habits: _Habits) -> list[_Use]:
    words = [token for token in tokens if token.key != "."]
    if not words:
        return []
    first, last = words[0], words[-1]
    examples = _examples(signs)
    if "Day" in kinds_of(words):
        return [_Use(words, set())]
    if len(words) > 1 and last.stem in habits.shared_nouns and is_known(last.key):
        return [_Use(tokens, signs - {BARE_NAME} | {Sign("noun", last.key)})]  # "Elm Street"
    if len(words) > 1 and first.key in habits.titles:
        return _names(words[-2:], signs, habits) if len(words) > 2 else [_Use([last], {SURNAME} | examples)]
    if len(words) == 2 and habits.parts(first, last) and not kinds_of(words):
        return [_Use([first], {FIRST_NAME} | examples), _Use([last], {SURNAME})]
    is_object = any(sign.kind in ("verb", "preposition") and sign != BEING for sign in signs)
    is_thing = (is_object and bool(kinds_of(words))) or any(map(_is_of_no_person, signs))
    if BARE_NAME in signs and _is_first_name(first) and not is_thing:
        return [_Use(tokens, {FIRST_NAME, BARE_NAME} | examples)]
    if any(sign.kind == "preposition" and sign.what in ("in", "to", "from") for sign in signs):
        signs = signs | {SOMEWHERE}
    return [_Use(tokens, signs - {BARE_NAME} if is_object else signs)]


def _is_of_no_person(sign: Sign) -> bool:
    """As the "in" of "in Florence" and the verb of "smokes Prince" are."""
    return sign.what in (KIND_OF_VERB if sign.kind == "verb" else ("in", "from"))


def _things(nouns: Sequence[Token], signs: set[Sign], habits: _Habits) -> Iterator[_Use]:
    tokens = [noun for noun in nouns if not _is_comparing(noun.key)]
    if not tokens or (len(tokens) == 1 and tokens[0].stem in habits.coloured_nouns):
        return
    *described, head = tokens
    is_general = head.stem in _NO_ITEMS - _THINGS_TOO or head.stem in habits.row_nouns
    is_shared = is_general or head.stem in habits.shared_nouns or bool(deed_of(head))
    if kinds_of(tokens) and head.stem not in habits.row_nouns:
        yield _Use(tokens, signs)
    elif described and not is_shared and _is_colour(described[-1].key):
        yield from (_Use(described, set()), _Use([head], signs))  # "the green mittens"
    elif described and is_shared:
        qualifier = head.stem if head.stem in habits.coloured_nouns and len(habits.coloured_nouns) > 1 else ""
        if described[-1].stem not in _NO_ITEMS:
            yield _Use(described, signs_of_noun(head) | (set() if deed_of(head) else signs), qualifier)
    elif pursuit := pursuit_of(head.key):
        yield _Use(tokens_of(pursuit), set())
    elif not is_general:
        yield _Use(tokens, signs | {Sign("kind", kind) for kind in kinds_of([head])})


def _figure(words: Sequence[Word], span: range, signs: set[Sign]) -> Iterator[_Use]:
    """A time, price, age or other figure, unless it is an amount by which two rows differ."""
    tokens = tokens_in(words[at] for at in span if words[at].role is Role.NUMBER)
    nouns = tokens_in(words[at] for at in span if words[at].role is Role.NOUN)
    number = tokens[-1]
    is_amount = any(_is_comparing(word.key) or word.key in _COMPARING for word in words[span.start : span.stop + 1])
    is_place = span.start > 0 and words[span.start - 1].token.stem in PLACE_NOUNS
    if number.number is None or number.ordinal or number.key == "one" or is_amount or is_place:
        return
    if measure := _measure(tokens, nouns, signs):
        yield _Use(tokens, {Sign("figure", measure)}, measure)


def _measure(figure: Sequence[Token], nouns: Sequence[Token], signs: set[Sign]) -> str:
    """What a figure measures, as the name of a list."""
    if figure[-1].time or (Sign("preposition", "at") in signs and not nouns):
        return "Time"
    if figure[0].key in CURRENCIES:
        return "Price"
    if any(noun.key == "old" for noun in nouns) or (BEING in signs and not nouns):
        return "Age"
    if nouns:
        return "" if nouns[0].stem in PLACE_NOUNS | ROW_NOUNS else in_the_singular(nouns[0].key).capitalize()
    if not signs:
        return ""
    return "Year" if figure[-1].number in _YEARS else "Amount"


def _is_colour(word: str) -> bool:
    return "Colour" in kinds_of(tokens_of(word))


def _is_comparing(word: str) -> bool:
    return plain_forms(word).get("adj", word) != word and word.endswith(("er", "est")) and not can_be(word, "verb")


def _identity(tokens: Sequence[Token]) -> str:
    """The same for "9" and "nine", and for "Dane" and "Danish"."""
    return key_of(tokens) if tokens[-1].number is None else f"{key_of(tokens[:-1])} {tokens[-1].number}"


def _is_first_name(token: Token) -> bool:
    return is_first_name(token.key) and not is_rather_a_surname(token.key)


def _examples(signs: set[Sign]) -> set[Sign]:
    return {sign for sign in signs if sign.kind == "example"}
