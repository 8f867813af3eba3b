"""Picks out the phrases of a text that could be items, each with all that the text shows about it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product

from puzzle_explorer.grid.reading.knowledge import (
    KINDS_OF_HEADING,
    REALM_OF_KIND,
    in_the_singular,
    key_of,
    kinds_of,
)
from puzzle_explorer.grid.reading.lists.candidate import keys_in, shape_of
from puzzle_explorer.grid.reading.lists.roles import Role, Word
from puzzle_explorer.grid.reading.lists.scattered.habits import Habits, is_general
from puzzle_explorer.grid.reading.lists.scattered.signs import (
    Sign,
    as_example,
    as_the_remaining_one,
    deed_of,
    links_in,
    signs_around,
)
from puzzle_explorer.grid.reading.lists.scattered.uses import Use, phrases_in, uses_of
from puzzle_explorer.language.dictionary import can_be, is_known, is_past, is_plural
from puzzle_explorer.language.names import is_first_name, is_rather_a_surname, usual_gender
from puzzle_explorer.language.tokens import Token, tokens_of, written

_MOST_PHRASES_LINKED = 30
_OPENING_QUOTES = ('"', "“")


@dataclass(eq=False)
class Term:
    """`text` is how it is written, `sentences` are those that have it, and `links` how they tie it to other terms."""

    text: str
    shape: str
    keys: frozenset[str]
    signs: set[Sign] = field(default_factory=set)
    sentences: set[int] = field(default_factory=set)
    links: dict["Term", set[str]] = field(default_factory=lambda: defaultdict(set))

    def shown(self, kind: str) -> set[str]:
        """What its signs of one kind show."""
        return {sign.what for sign in self.signs if sign.kind == kind}


def term_of(tokens: list[Token], is_plain: bool = False) -> Term:
    """The term with the signs that its own words give. It `is_plain` if it only looks like a name or a number."""
    keys = keys_in(tokens) or frozenset([key_of(tokens)])
    text, shape = (written(tokens).lower(), "word") if is_plain else (written(tokens), shape_of(tokens))
    return Term(text, shape, keys, {*_of_meaning(tokens), *_of_form(tokens)})


def terms_in(sentences: Sequence[Sequence[Word]], told: Collection[int]) -> list[Term]:
    """The possible items of the sentences. Those that are `told` are the clues."""
    spans = [phrases_in(words) for words in sentences]
    signs = [_signs_of_phrases(words, spans[at], at in told) for at, words in enumerate(sentences)]
    story_nouns = {
        word.token.stem
        for at, words in enumerate(sentences)
        for span, shown in zip(spans[at], signs[at], strict=True)
        for word in words[span.start : span.stop]
        if at not in told and word.role is Role.NOUN and not _is_example(shown)
    }
    habits = Habits(
        [words[span.start : span.stop] for at, words in enumerate(sentences) for span in spans[at]], story_nouns
    )
    terms: dict[tuple[str, str], Term] = {}
    for at, words in enumerate(sentences):
        uses = [uses_of(words, span, shown, habits) for span, shown in zip(spans[at], signs[at], strict=True)]
        named = [[_noted(use, words, at, terms) for use in each] for each in uses]
        _link(named[:_MOST_PHRASES_LINKED], words, spans[at][:_MOST_PHRASES_LINKED], at in told)
    found = _without_longer_forms(list(terms.values()), told)
    _note_echoes(found, sentences, story_nouns, habits)
    return found


def _signs_of_phrases(words: Sequence[Word], spans: Sequence[range], is_told: bool) -> list[set[Sign]]:
    examples = [set() if is_told else as_example(words, spans, at) for at in range(len(spans))]
    for at in range(1, len(spans)):
        if _is_example(examples[at]) and words[spans[at].start - 1].key not in ("and", "or"):
            examples[at - 1] = set() if words[spans[at - 1].stop - 1].role is not Role.NAME else examples[at - 1]
    return [
        signs_around(words, span) | shown | as_the_remaining_one(words[: span.start])
        for span, shown in zip(spans, examples, strict=True)
    ]


def _is_example(signs: set[Sign]) -> bool:
    return any(sign.kind == "example" for sign in signs)


def _noted(use: Use, words: Sequence[Word], sentence: int, terms: dict[tuple[str, str], Term]) -> Term:
    """The term of which this is a use, with the use added to it."""
    pursuits = [sign.what for sign in use.signs if sign.kind == "pursuit"]
    identity = _identity(tokens_of(pursuits[0]) if pursuits else use.tokens), use.qualifier
    if identity not in terms:
        terms[identity] = term_of(
            use.tokens, Word(use.tokens[0], Role.NOUN) in words and shape_of(use.tokens) != "word"
        )
    term = terms[identity]
    term.signs |= use.signs
    term.sentences.add(sentence)
    if term.shape == "name" and term.text.startswith(written(use.tokens)):
        term.text = written(use.tokens)  # "Kemp" rather than "Kemps"
    return term


def _link(named: Sequence[Sequence[Term]], words: Sequence[Word], spans: Sequence[range], is_told: bool) -> None:
    """Tie up the terms of a sentence, which are given phrase by phrase."""
    links = [(pair, "one phrase") for terms in named for pair in combinations(terms, 2)]
    for first, second, link in links_in(words, spans):
        links += [(pair, link) for pair in product(named[first], named[second])]
    for (one, other), how in links:
        link = how if is_told else f"{how} in the story"
        one.links[other].add(link)
        other.links[one].add(link)


def _without_longer_forms(terms: list[Term], told: Collection[int]) -> list[Term]:
    """The terms, with "grizzly bear" and "the grizzly" as one, under the shorter if that is a known thing."""
    kept = list(terms)
    for long in terms:
        parts = [term for term in kept if term.keys < long.keys and term.shape == long.shape != "number"]
        if len(parts) != 1 or sum(parts[0].keys < term.keys for term in terms) > 1:
            continue
        short = parts[0]
        if Sign("form", "general") in short.signs or not any(at in told for at in short.sentences):
            continue
        stays, goes = (short, long) if short.shown("kind") and not long.shown("kind") else (long, short)
        stays.signs |= goes.signs
        stays.sentences |= goes.sentences
        for other, links in list(goes.links.items()):
            stays.links[other] |= links
            other.links[stays] |= links
        kept.remove(goes)
    return kept


def _note_echoes(
    terms: Sequence[Term], sentences: Sequence[Sequence[Word]], story_nouns: set[str], habits: Habits
) -> None:
    """Add the signs of how the rest of the text uses a term's words, its verbs and its kind."""
    verbs = {word.token.stem for words in sentences for word in words if word.role is Role.VERB}
    nouns = {in_the_singular(word.key) for words in sentences for word in words if word.token.stem in story_nouns}
    asked = {kind for noun in nouns for kind in KINDS_OF_HEADING.get(noun, ())}
    kinds = Counter(kind for term in terms for kind in term.shown("kind"))
    carriers = {noun for term in terms for noun in term.shown("noun")}
    for term in terms:
        head = tokens_of(term.text)[-1]
        echoes = {
            "a verb": head.stem in verbs or deed_of(head) in verbs,
            "a story noun": head.stem in story_nouns,
            "a carrier": in_the_singular(head.key) in carriers or head.stem in habits.shared_nouns,
            "kind asked for": bool(term.shown("kind") & asked),
            "noun asked for": bool(term.shown("noun") & nouns),
            "heads others": any(kinds[kind] > 1 for kind in KINDS_OF_HEADING.get(in_the_singular(head.key), ())),
            "kind shown": bool(term.shown("kind") & term.shown("shown")),
        }
        suffix = " at its end" if len(term.keys) > 1 else ""
        term.signs |= {Sign("echo", echo + suffix) for echo, is_heard in echoes.items() if is_heard}


def _of_meaning(tokens: list[Token]) -> Iterator[Sign]:
    """The kinds of thing that it can be. An unknown phrase is somewhat like its words."""
    kinds = kinds_of(tokens)
    near = [] if kinds else [kind for token in tokens for kind in kinds_of([token])]
    if not kinds and len(tokens) > 1 and not tokens[-1].capital:
        kinds = kinds_of(tokens[-1:])  # "leaky faucet"
    yield from (Sign("kind", kind) for kind in kinds)
    yield from (Sign("shown", kind) for kind in near)
    yield from (Sign("realm", REALM_OF_KIND[kind]) for kind in (*kinds, *near))


def _of_form(tokens: list[Token]) -> Iterator[Sign]:
    first, head = tokens[0], tokens[-1]
    is_given = is_first_name(first.key) and len(tokens) == 1 and (first.capital or not is_known(first.key))
    forms = {
        "first name": is_given and not is_rather_a_surname(first.key),
        "either name": is_given and is_rather_a_surname(first.key),
        "strange": not is_known(head.key) and not is_given and not kinds_of([head]),
        "everyday": is_known(head.key) and not is_given,
        "quoted": first.source[first.start - 1 : first.start] in _OPENING_QUOTES and _is_before_a_quote(head),
        "several words": len(tokens) > 1,
        "plural": is_plural(head.key),
        "general": len(tokens) == 1 and is_general(head),
        "doer": bool(deed_of(head)),
        "doing": head.key.endswith("ing"),
        "done": is_past(head.key),
        "adjective": can_be(head.key, "adj") and not can_be(head.key, "noun"),
        "adverb": can_be(head.key, "adv"),
        "notion": head.key.endswith(("tion", "sion", "ment", "ness", "ity", "ance", "ence")),
        "capitals": len(head.text) > 1 and head.text[:2].isupper(),
        "also a verb": can_be(head.key, "verb") and not head.capital,
        "unknown kind": is_known(head.key) and not head.capital and not kinds_of([head]),
    }
    yield from (Sign("form", form) for form, is_so in forms.items() if is_so)
    if is_given and (gender := usual_gender(first.key)):
        yield Sign("gender", gender)


def _is_before_a_quote(token: Token) -> bool:
    return token.source[token.end : token.end + 2].lstrip(".,").startswith(('"', "”"))


def _identity(tokens: Sequence[Token]) -> str:
    """The same for "9" and "nine", and for "Dane" and "Danish"."""
    return key_of(tokens) if tokens[-1].number is None else f"{key_of(tokens[:-1])} {tokens[-1].number}"
