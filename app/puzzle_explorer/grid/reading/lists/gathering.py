"""Gathers scattered terms into lists: the two groups that are most alike are joined, again and again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from puzzle_explorer.grid.reading.knowledge import KIND_OF_VERB
from puzzle_explorer.grid.reading.layout.items import items_between
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, shape_of
from puzzle_explorer.grid.reading.lists.naming import kind_of, name_for_verb
from puzzle_explorer.grid.reading.lists.signs import BEING, FIRST_NAME, HAVING, LIKING, SURNAME, Sign
from puzzle_explorer.grid.reading.lists.terms import Term
from puzzle_explorer.grid.values import offer_values
from puzzle_explorer.language.names import usual_gender
from puzzle_explorer.language.prose import capital

# How much a shared sign of each kind speaks for two groups' being one list.
_LIKENESS = {
    "name": 4.0,
    "figure": 4.0,
    "kind": 3.0,
    "noun": 3.0,
    "verb": 2.5,
    "bare": 1.5,
    "strange": 1.2,
    "place": 1.2,
    "given": 1.1,
    "thing": 1.0,
    "article": 1.0,
    "listed": 1.0,
    "preposition": 1.0,
    "undergoes": 1.0,
}
_VAGUE_VERBS = {HAVING: 1.2, BEING: 0.6, LIKING: 1.5}
# And how much it speaks against that if both have signs of this kind, but share none.
_UNLIKENESS = {"name": 5.0, "figure": 9.0, "kind": 1.5, "noun": 1.0}
_ANOTHER_SHAPE = 2.0
_LEAST_LIKENESS = 1.0
_SHARE_IF_DOUBTFUL = 0.01
_FIRM_LIKENESS = 2.4
_PLAINLY_ALIKE = 3.0
_LEAST_SIZE_WITH_STRAYS = 4
_MOST_TERMS = 90


@dataclass(eq=False)
class _Group:
    terms: list[Term]
    seed: Candidate | None = None
    loose_joins: int = 0
    signs: Counter[Sign] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.signs.update(sign for term in self.terms for sign in _signs_of(term))
        self.kinds = {kind for kind, _ in self.signs}
        self.is_doubtful = all(term.is_doubtful for term in self.terms)
        self.shapes = {term.shape for term in self.terms}


_Likeness = dict[tuple[_Group, _Group], float]


def gathered(terms: Sequence[Term], seeds: Sequence[Candidate], size: int) -> list[Candidate]:
    """Lists of at most `size` items. Each of the `seeds` is a run too short to be a list, which may grow into one."""
    commonest = sorted(terms, key=lambda term: -len(term.sentences))[:_MOST_TERMS]
    terms = _as_couples([term for term in terms if term in commonest], size)
    groups = list(_first_groups(terms, seeds))
    groups, _ = _joined(groups, size)
    # A stray pair may hold the last item of one list and of another.
    kept = [group for group in groups if group.seed or len(group.terms) != 2 or size < _LEAST_SIZE_WITH_STRAYS]
    strays = [_Group([term]) for group in groups if group not in kept for term in group.terms]
    groups, likeness = _joined([*kept, *strays], size, long_first=True)
    order = {id(term): at for at, term in enumerate(terms)}
    for group in groups:
        group.terms.sort(key=lambda term: (term.is_doubtful, min(term.sentences), order.get(id(term), -1)))
    return [_candidate(group, likeness, size) for group in groups if len(group.terms) > 1]


def _joined(groups: list[_Group], size: int, long_first: bool = False) -> tuple[list[_Group], _Likeness]:
    """The groups once no two more can be joined, and how alike those are."""
    likeness = {(first, second): _likeness(first, second) for first, second in combinations(groups, 2)}
    while pair := _best_pair(likeness, size, long_first):
        loose_joins = pair[0].loose_joins + pair[1].loose_joins + (likeness[pair] < _FIRM_LIKENESS)
        joined = _Group([*pair[0].terms, *pair[1].terms], pair[0].seed or pair[1].seed, loose_joins)
        groups = [group for group in groups if group not in pair]
        likeness = {key: value for key, value in likeness.items() if key[0] not in pair and key[1] not in pair}
        likeness |= {(group, joined): _likeness(group, joined) for group in groups}
        groups.append(joined)
    return groups, likeness


def _signs_of(term: Term) -> set[Sign]:
    """A verb such as "drink" shows the kind of its object, and overrules what else the word could be."""
    verbs = {what for kind, what in term.signs if kind in ("verb", "undergoes") and what in KIND_OF_VERB}
    shown = {Sign("kind", KIND_OF_VERB[verb]) for verb in verbs}
    is_colour = Sign("kind", "Colour") in term.signs and any(kind == "noun" for kind, _ in term.signs)
    if is_colour:
        return {sign for sign in term.signs if sign.kind == "noun"} | {Sign("kind", "Colour")}
    if FIRST_NAME in term.signs or SURNAME in term.signs:
        return {sign for sign in term.signs if sign.kind in ("name", "bare", "listed", "strange", "given", "example")}
    return term.signs | shown


def _first_groups(terms: Sequence[Term], seeds: Sequence[Candidate]) -> Iterator[_Group]:
    free = list(terms)
    for seed in seeds:
        members = []
        for text, tokens, keys in zip(seed.items, seed.tokens, seed.keys, strict=True):
            same = [term for term in free if term.keys & keys]
            free = [term for term in free if term not in same]
            signs = {sign for term in same for sign in term.signs} | {
                Sign("listed", f"{seed.place[0]} {shape_of(tokens)}")
            }
            members.append(Term(text, shape_of(tokens), keys, signs, {seed.place[0]}))
        yield _Group(members, seed)
    yield from (_Group([term]) for term in free)


def _best_pair(likeness: _Likeness, size: int, long_first: bool) -> tuple[_Group, _Group] | None:
    lengths = {
        pair: len(pair[0].terms) + len(pair[1].terms) for pair, value in likeness.items() if value >= _LEAST_LIKENESS
    }
    fitting = [pair for pair, length in lengths.items() if length <= size]
    return max(fitting, key=lambda pair: (long_first and lengths[pair] > 2, likeness[pair]), default=None)


def _likeness(first: _Group, second: _Group) -> float:
    if ("number" in first.shapes) != ("number" in second.shapes) or (first.is_doubtful and second.is_doubtful):
        return 0.0
    best: dict[str, float] = {}
    for sign in first.signs.keys() & second.signs.keys():
        share = min(first.signs[sign] / len(first.terms), second.signs[sign] / len(second.terms))
        weight = _VAGUE_VERBS.get(sign, _LIKENESS.get(sign.kind, 0.0)) * min(1.0, 0.5 + share)
        best[sign.kind] = max(best.get(sign.kind, 0.0), weight)
    against = sum(_UNLIKENESS.get(kind, 0.0) for kind in first.kinds & second.kinds if kind not in best)
    if first.shapes == second.shapes == {"name"} and not best and not (first.kinds | second.kinds) & {"name", "kind"}:
        best["capital"] = _LEAST_LIKENESS
    if "letter" in first.shapes & second.shapes:
        best["letter"] = _LIKENESS["name"]
    against += _ANOTHER_SHAPE * (first.shapes.isdisjoint(second.shapes) and "kind" not in best)
    likeness = sum(best.values()) - against
    if first.is_doubtful or second.is_doubtful:
        is_example = any(group.is_doubtful and "example" in group.kinds for group in (first, second))
        is_possible = likeness >= _LEAST_LIKENESS or (
            is_example and likeness >= 0 and len(first.terms + second.terms) > 2
        )
        return _LEAST_LIKENESS + (likeness + is_example) * _SHARE_IF_DOUBTFUL if is_possible else 0.0
    return likeness


def _candidate(group: _Group, likeness: _Likeness, size: int) -> Candidate:
    items = tuple(dict.fromkeys(term.text for term in group.terms))
    if values := offer_values(items):
        items = _with_gaps_filled(tuple(item for _, item in sorted(zip(values, items, strict=True))), size)
    alike = [pair for pair, value in likeness.items() if group in pair and value >= _PLAINLY_ALIKE]
    left_out = sum(len(other.terms) for pair in alike for other in pair if other is not group)
    place = group.seed.place if group.seed else (min(group.terms[0].sentences), 0)
    return Candidate(
        Origin.GATHERED,
        _name(group, items),
        items,
        place,
        left_out=left_out,
        loose_joins=group.loose_joins,
        seed=group.seed,
    )


def _name(group: _Group, items: Sequence[str]) -> str:
    usual = {kind: what for (kind, what), count in reversed(group.signs.most_common()) if 2 * count >= len(items)}
    examples = [what for kind, what in group.signs if kind == "example" and what not in ("", "name")]
    if usual.get("name") in ("woman", "man"):
        return capital([*examples, usual["name"]][0])
    if examples and "name" not in usual:
        return capital(examples[0])
    if "name" in usual or ("strange" in usual and SURNAME in group.signs):
        return "Surname" if usual.get("name", "last") == "last" else "Name"
    if usual.get("kind") == "Colour" and usual.get("noun", "house") != "house":
        return capital(usual["noun"])
    by_verb = name_for_verb(usual.get("verb", "").partition(" ")[0]) or name_for_verb(
        usual.get("preposition", "") if group.shapes == {"name"} else ""
    )
    by_seed = group.seed.name if group.seed and group.seed.set_off else ""
    return (
        usual.get("figure")
        or by_seed
        or kind_of(items)
        or usual.get("kind")
        or by_verb
        or capital(usual.get("noun", ""))
    )


def _with_gaps_filled(rising: tuple[str, ...], size: int) -> tuple[str, ...]:
    """All the days, months or whole numbers from the first to the last, if that makes just the right number."""
    whole = items_between(rising[0], rising[-1])
    return whole if len(rising) < len(whole) == size < 2 * len(rising) else rising


def _as_couples(terms: list[Term], size: int) -> list[Term]:
    """The terms, with the women apart from the men where there are enough of each for a list."""
    genders = [usual_gender(term.text) if FIRST_NAME in term.signs else None for term in terms]
    counts = [genders.count(gender) for gender in ("woman", "man")]
    if not (size > 2 and size - 1 <= min(counts) <= max(counts) <= size):
        return terms
    return [
        replace(term, signs={Sign("name", gender), *(sign for sign in term.signs if sign.kind == "example")})
        if gender
        else term
        for term, gender in zip(terms, genders, strict=True)
    ]
