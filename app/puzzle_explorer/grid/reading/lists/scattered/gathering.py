"""Gathers the terms that no list has into the likeliest further lists."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import combinations, product
from math import exp
from typing import NamedTuple

from puzzle_explorer.grid.reading.layout.items import items_between
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, keys_in
from puzzle_explorer.grid.reading.lists.evidence import Evidence
from puzzle_explorer.grid.reading.lists.scattered.heading import heading_of
from puzzle_explorer.grid.reading.lists.scattered.odds import (
    Odds,
    Profile,
    Scene,
    item_features,
    pair_features,
    weight_of,
)
from puzzle_explorer.grid.reading.lists.scattered.packing import Pack, Packer
from puzzle_explorer.grid.reading.lists.scattered.signs import FIRST_NAME, SURNAME, Sign
from puzzle_explorer.grid.reading.lists.scattered.terms import Term, term_of, terms_in
from puzzle_explorer.grid.values import offer_values
from puzzle_explorer.language.tokens import tokens_of
from puzzle_explorer.language.words import deeds_of, stem

# All of these are log-odds.
_LEAST_WORTH, _SURE_WORTH = -4.0, 1.5
_WORTH_IN_A_SEED, _MOST_WORTH_IN_THE_STORY = 1.0, 0.0
_COST_OF_A_LIST, _COST_OF_AN_ITEM = 1.0, 0.4
_COST_OF_ONE_MISSING, _COST_OF_MORE_MISSING = 2.6, 4.0
_CLOSE_CALL, _LOSS_OF_A_RIVAL = 1.0, 4.0
_WORTH_OF_A_PLACE, _FOR_A_PLACE = -1.0, 4.0
_LEAST_GAIN = 0.1
_OF_A_COUPLE = -2.0
_NEVER = -100.0

_WEIGHT_OF_LIKENESS = 2.0
_MOST_RIVALS = 3
_SHARE_PAST_SURE = 0.7
_MOST_TERMS = 60
_LEAST_ITEMS = 2
_NOT_OF_A_SPOUSE = {SURNAME, Sign("hint", "name")}
_HALVES_OF_A_NAME = {frozenset([FIRST_NAME.what]), frozenset([SURNAME.what])}
_SIGNS_OFF = re.compile(r"(?:thank|thx|cheers|regards|by \w+ \w+$)", re.IGNORECASE)


class Gathering(NamedTuple):
    """`loss` is how much less likely it is than the best, in log-odds. `close_calls` are the items in doubt."""

    lists: Sequence[Candidate]
    loss: float
    close_calls: tuple[str, ...]


class _Piece(NamedTuple):
    """Terms that stay together: one alone, or those of a `seed`."""

    terms: Sequence[Term]
    worth: float
    seed: Candidate | None = None

    @property
    def items(self) -> Sequence[str]:
        return self.seed.items if self.seed else [self.terms[0].text]


class Gatherer:
    def __init__(self, evidence: Evidence, odds: Odds) -> None:
        self._evidence, self._odds = evidence, odds
        self._terms = terms_in(evidence.words, evidence.told)
        self._worths: dict[frozenset[tuple[str, ...]], dict[Term, float]] = {}
        self._profiles: dict[Term, Profile] = {}
        self._likenesses: dict[tuple[Term, Term], float] = {}

    def free_terms(self, lists: Sequence[Candidate]) -> dict[Term, list[str]]:
        """The terms that are neither items nor names of the lists, each with its features."""
        evidence = self._evidence
        items = frozenset[str]().union(*(keys for each in lists for keys in each.keys))
        known = frozenset[str]().union(
            *(keys_in(tokens_of(text)) for each in lists for text in (each.name, *each.items))
        )
        terms = [term for term in self._terms if not term.keys <= known and not _is_among(term, items)]
        scene = Scene(
            evidence.items_named(lists),
            evidence.tasks,
            evidence.lists_everything,
            evidence.lists_asked_for - len(lists),
        )
        return dict(zip(terms, item_features(terms, scene), strict=True))

    def likely_terms(self, lists: Sequence[Candidate], least: float = 0.0) -> dict[Term, float]:
        """The free terms whose log-odds of being items are above `least`, with those odds."""
        outline = frozenset(each.items for each in lists)
        if outline not in self._worths:
            free = self.free_terms(lists)
            self._worths[outline] = {term: self._worth(term, features) for term, features in free.items()}
        worths = self._worths[outline]
        best = set(sorted(worths, key=worths.__getitem__, reverse=True)[:_MOST_TERMS])
        return {term: _tempered(worth) for term, worth in worths.items() if worth > least and term in best}

    def _worth(self, term: Term, features: Sequence[str]) -> float:
        """A name that only the story has must give way to one of the clues, and one that signs a post is no item."""
        worth = weight_of(features, self._odds.item)
        if term.sentences & self._evidence.told or term.shown("example"):
            return worth
        is_a_signature = all(_SIGNS_OFF.match(self._evidence.sentences[at]) for at in term.sentences)
        return _NEVER if is_a_signature else min(worth, _MOST_WORTH_IN_THE_STORY)

    def strangers(self, lists: Sequence[Candidate], size: int) -> list[str]:
        """The words of the clues that are most likely items, though in none of the lists."""
        has_room = any(len(each.items) < size for each in lists)
        terms = self.likely_terms(lists, 0.0 if has_room else _SURE_WORTH)
        return [term.text for term in terms if term.sentences & self._evidence.told and not _is_no_stranger(term)]

    def likely_sizes(self) -> list[int]:
        """How many terms there are of each kind, of each sort of name and after each verb."""
        terms = self.likely_terms([])
        counts = Counter(sign for term in terms for sign in term.signs if sign.kind in ("kind", "frame", "figure"))
        counts.update(Sign("sort", self._profile(term).sort) for term in terms if term.shape in ("name", "letter"))
        counts.update(Sign("shape", term.shape) for term in terms if term.shape == "name")
        return [count for count in counts.values() if count > _LEAST_ITEMS]

    def gatherings(self, lists: Sequence[Candidate], seeds: Sequence[Candidate], size: int) -> Iterator[Gathering]:
        """The best further lists of at most `size` items, and then their rivals.

        Each of the `seeds` is a run that is too short, and may grow."""
        pieces = list(self._pieces(lists, seeds))
        packer = self._packer(pieces, size)
        wanted = {at for at, piece in enumerate(pieces) if self._deserves_a_place(piece)}
        best = packer.filled(packer.packed(), wanted, _FOR_A_PLACE)
        rivals = nsmallest(_MOST_RIVALS, packer.rivals(best), key=lambda rival: rival[0])

        def gathering(loss: float, packs: Sequence[Pack], others: Sequence[Pack]) -> Gathering:
            found = [
                self._candidate(pieces, pack, max(_LEAST_GAIN, packer.score(pack)), size) for pack in packs if pack
            ]
            moved = _moved(packs, others) or _moved(others, packs)
            return Gathering(found, loss, tuple(item for at in sorted(moved) for item in pieces[at].items))

        yield gathering(0.0, best, rivals[0][1] if rivals and rivals[0][0] < _CLOSE_CALL else best)
        yield from (gathering(loss, packs, best) for loss, packs in rivals if loss < _LOSS_OF_A_RIVAL)

    def _deserves_a_place(self, piece: _Piece) -> bool:
        term = piece.terms[0]
        is_named = piece.seed or term.sentences & self._evidence.told or term.shown("example")
        return bool(is_named) and piece.worth > _WORTH_OF_A_PLACE

    def _packer(self, pieces: Sequence[_Piece], size: int) -> Packer:
        bonds = [[0.0] * len(pieces) for _ in pieces]
        genders = _as_couples(pieces, size)
        for (first, one), (second, other) in combinations(enumerate(pieces), 2):
            pairs = list(product(one.terms, other.terms))
            likeness = sum(self._likeness(*pair) for pair in pairs)
            likeness += _OF_A_COUPLE * sum({genders.get(term) for term in pair} == {"woman", "man"} for pair in pairs)
            if likeness > 0:  # Words that are no items are all somewhat alike, which shows nothing.
                likeness *= min(1.0, 2 / (1 + exp(-min(one.worth, other.worth))))
            bonds[first][second] = bonds[second][first] = _WEIGHT_OF_LIKENESS * likeness / max(1, size - 1)
        costs = [_cost(length, size) for length in range(size + 1)]
        return Packer([len(piece.terms) for piece in pieces], [piece.worth for piece in pieces], bonds, costs)

    def _pieces(self, lists: Sequence[Candidate], seeds: Sequence[Candidate]) -> Iterator[_Piece]:
        worths = self.likely_terms(lists, _LEAST_WORTH)
        for seed in seeds:
            terms, worth = [], 0.0
            for tokens, keys in zip(seed.tokens, seed.keys, strict=True):
                same = [term for term in worths if term.keys & keys]
                worth += max([_WORTH_IN_A_SEED, *map(worths.pop, same)])
                terms.append(same[0] if same else term_of(tokens))
            yield _Piece(terms, worth, seed)
        yield from (_Piece([term], worth) for term, worth in worths.items())

    def _likeness(self, first: Term, second: Term) -> float:
        """The log-odds that two items are of one list."""
        if (first, second) not in self._likenesses:
            if _cannot_be_together(first, second):
                likeness = _NEVER
            else:
                features = pair_features(self._profile(first), self._profile(second))
                likeness = weight_of(features, self._odds.pair)
            self._likenesses[first, second] = likeness
        return self._likenesses[first, second]

    def _profile(self, term: Term) -> Profile:
        if term not in self._profiles:
            self._profiles[term] = Profile(term)
        return self._profiles[term]

    def _candidate(self, pieces: Sequence[_Piece], pack: Pack, worth: float, size: int) -> Candidate:
        chosen = sorted((pieces[at] for at in sorted(pack)), key=self._first_named)
        terms = [term for piece in chosen for term in piece.terms]
        items = tuple(dict.fromkeys(item for piece in chosen for item in _as_listed(piece, terms)))
        if values := offer_values(items):
            items = _with_gaps_filled(tuple(item for _, item in sorted(zip(values, items, strict=True))), size)
        seed = next((piece.seed for piece in chosen if piece.seed), None)
        place = seed.place if seed else (self._first_named(chosen[0])[1], 0)
        name = heading_of(terms, items, seed, self._evidence)
        return Candidate(Origin.GATHERED, name, items, place, worth=worth, seed=seed)

    def _first_named(self, piece: _Piece) -> tuple[bool, int]:
        return not piece.seed, min(piece.terms[0].sentences, default=0)


def _as_couples(pieces: Sequence[_Piece], size: int) -> dict[Term, str]:
    """The genders of the first names, where there are enough women for one list and enough men for another."""
    terms = [term for piece in pieces for term in piece.terms if piece.worth > 0 and not _NOT_OF_A_SPOUSE & term.signs]
    genders = {term: gender for term in terms for gender in term.shown("gender")}
    counts = Counter(genders.values())
    return genders if size > 2 and min(counts["woman"], counts["man"]) >= size - 1 else {}


def _moved(packs: Sequence[Pack], others: Sequence[Pack]) -> set[int]:
    """The pieces of these lists that the nearest of the other lists lacks."""
    return {at for pack in packs for at in min((pack - other for other in others), key=len, default=pack)}


def _is_among(term: Term, items: frozenset[str]) -> bool:
    """Whether it names one of the items with these keys, or is its doer."""
    return not items.isdisjoint([*term.keys, *map(stem, term.shown("pursuit")), *deeds_of(term.text)])


def _is_no_stranger(term: Term) -> bool:
    """Figures are often amounts, and words in capitals shouts."""
    return term.shape == "number" or "capitals" in term.shown("form")


def _tempered(worth: float) -> float:
    return min(worth, _SURE_WORTH) + _SHARE_PAST_SURE * max(0.0, worth - _SURE_WORTH)


def _cost(length: int, size: int) -> float:
    if length < _LEAST_ITEMS:
        return -_NEVER if length else 0.0
    missing = size - length
    return (
        _COST_OF_A_LIST
        + _COST_OF_AN_ITEM * size
        + _COST_OF_ONE_MISSING * bool(missing)
        + _COST_OF_MORE_MISSING * max(0, missing - 1)
    )


def _cannot_be_together(first: Term, second: Term) -> bool:
    are_unlike = (first.shape == "number") != (second.shape == "number")
    are_unlike = are_unlike or ("Day" in first.shown("kind")) != ("Day" in second.shown("kind"))
    are_unlike = are_unlike or {*map(frozenset, (first.shown("name"), second.shown("name")))} == _HALVES_OF_A_NAME
    are_unlike = are_unlike or _owns_such_as(first, second) or _owns_such_as(second, first)
    figures = first.shown("figure"), second.shown("figure")
    return are_unlike or first.text == second.text or (all(figures) and figures[0] != figures[1])


def _owns_such_as(owner: Term, example: Term) -> bool:
    """As the Ann of "Ann's dog" does, beside the Rex of "five dogs, including Rex"."""
    return any(
        stem(heading) in owner.shown("owns") for heading in example.shown("example") if heading not in ("", "name")
    )


def _as_listed(piece: _Piece, terms: Sequence[Term]) -> Sequence[str]:
    """Its items as a list has them: "the Kemps" as "Kemp", and "golfer" as "golf" among other sports."""
    term = piece.terms[0]
    if piece.seed:
        return piece.items
    if term.shown("pursuit") and not any("Job" in each.shown("kind") for each in terms):
        return [min(term.shown("pursuit"))]
    is_family = SURNAME in term.signs and term.shown("lead") == {"the"} and "family" in term.shown("form")
    if is_family:
        return [term.text.removesuffix("es" if term.text.endswith(("ses", "xes", "ches", "shes", "zes")) else "s")]
    return piece.items


def _with_gaps_filled(rising: tuple[str, ...], size: int) -> tuple[str, ...]:
    """All the days, months or whole numbers from the first to the last, if that makes just the right number."""
    whole = items_between(rising[0], rising[-1])
    return whole if len(rising) < len(whole) == size < 2 * len(rising) else rising
