"""Chooses, for each likely number of rows, the lists of that length that explain the clues best."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzle_explorer.grid.puzzle import MAX_CATEGORIES, MAX_ITEMS
from puzzle_explorer.grid.reading.layout.parts import Layout
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, keys_in, shape_of
from puzzle_explorer.grid.reading.lists.evidence import Evidence
from puzzle_explorer.grid.reading.lists.gathering import gathered
from puzzle_explorer.grid.reading.lists.naming import kind_of
from puzzle_explorer.grid.reading.lists.printed import cut_to, printed_candidates
from puzzle_explorer.grid.reading.lists.ranges import ranges_in
from puzzle_explorer.grid.reading.lists.runs import runs_in
from puzzle_explorer.grid.reading.lists.signs import FIRST_NAME, SURNAME
from puzzle_explorer.grid.reading.lists.terms import Term, terms_in
from puzzle_explorer.grid.reading.lists.unions import unions_in
from puzzle_explorer.grid.reading.lists.weights import WEIGHTS, Weights
from puzzle_explorer.grid.values import scale_of
from puzzle_explorer.language.tokens import tokens_of

_SIZES_TRIED = 4
_VOTES_OF_A_PRINTED_LIST, _VOTES_OF_A_STATED_SIZE = 3, 2
_MOST_CANDIDATES = 60
_MOST_IN_STORY = 1  # Someone who is in more of its sentences is its hero, and seldom an item.


@dataclass(frozen=True)
class Choice:
    """Lists for a puzzle of `size` rows. Some may be short, and a printed one too long.

    `parts` are printed lists that hold some of another's items, and `listing` the sentences that gave a list.
    """

    size: int
    lists: tuple[Candidate, ...]
    score: float = 0.0
    parts: tuple[Candidate, ...] = ()
    listing: frozenset[str] = frozenset()


def choices_of(layout: Layout, weights: Weights = WEIGHTS) -> list[Choice]:
    """The likeliest sets of lists, best first. There is at least one, though it may be empty."""
    return _Chooser(layout, weights).choices()


class _Chooser:
    def __init__(self, layout: Layout, weights: Weights) -> None:
        self._weights = weights
        self._evidence = evidence = Evidence(layout)
        self._printed, self._parts = printed_candidates(layout.lists[:_MOST_CANDIDATES])
        runs = [
            run
            for at, words in enumerate(evidence.words)
            for run in (*runs_in(words, at), *ranges_in(words, at), *unions_in(words, at))
        ][: 3 * _MOST_CANDIDATES]
        self._runs = [run for run in runs if not _is_tangled(run, runs) and self._may_list(run)][:_MOST_CANDIDATES]
        terms = terms_in(evidence.words)
        if not any(
            kind == "example" for term in terms if not term.sentences <= evidence.told for kind, _ in term.signs
        ):
            evidence.lists_everything |= (
                len({run.place for run in self._runs if len(run.items) > 2 and not run.trimmed}) > 2
            )
        for term in terms:
            if {"name", "example"} <= {sign.kind for sign in term.signs}:
                continue
            term.is_doubtful = (
                not term.sentences & evidence.told or len(term.sentences - evidence.told) > _MOST_IN_STORY
            )
        self._terms = [term for term in terms if term.sentences & evidence.told or self._is_hinted(term)]

    def choices(self) -> list[Choice]:
        choices = sorted((self._choice(size) for size in self._sizes()), key=lambda choice: -choice.score)
        if not choices:
            return [Choice(0, ())]
        best = choices[0]
        listed = tuple(each for each in best.lists if each.origin is not Origin.GATHERED)
        plainer = [replace(best, lists=listed)] if 1 < len(listed) < len(best.lists) else []
        return [best, *plainer, *(choice for choice in choices[1:] if 2 * choice.score > best.score)]

    def _may_list(self, run: Candidate) -> bool:
        """A clue's run may be of several lists, as in "the four are Ann, the cook, …", unless it is all names."""
        sentence = run.place[0]
        if sentence in self._evidence.prose:
            return True
        if sum(bool(run.items_shared_with(cuts[0])) for cuts in self._printed):
            return False
        is_alike = len({shape_of(tokens) for tokens in run.tokens}) == 1
        return sentence in self._evidence.scenes or (len(run.items) > 2 and not self._printed and is_alike)

    def _sizes(self) -> list[int]:
        votes = Counter[int]()
        for cuts in self._printed:
            votes.update({len(cut.items): _VOTES_OF_A_PRINTED_LIST for cut in cuts if self._evidence.mentioned(cut)})
        if sum(self._evidence.mentioned(cuts[0]) > 0 for cuts in self._printed) < 2:
            votes.update(len(cuts[0].items) for cuts in self._printed)
            votes.update(len(run.items) for run in self._runs if len(run.items) > 2)
            votes.update(dict.fromkeys(self._evidence.stated_sizes, _VOTES_OF_A_STATED_SIZE))
            terms = self._free_terms([])
            votes.update(len(each.items) for each in gathered(terms, [], MAX_ITEMS) if len(each.items) > 2)
        return [size for size, _ in votes.most_common(_SIZES_TRIED) if size > 1] or [2] * bool(self._terms)

    def _choice(self, size: int) -> Choice:
        printed = [cut_to(cuts, size) for cuts in self._printed]
        lists = [each for each in printed if len(each.items) == size]
        lists += self._best_of([run for run in self._runs if len(run.items) == size], lists, size)
        misfits = [each for each in printed if len(each.items) != size and self._is_needed(each, lists, size)]
        lists += [self._completed(each, [*lists, *misfits], size) for each in misfits]
        short = [run for run in self._runs if len(run.items) < size and self._is_seed(run, lists)]
        seeds = _apart(sorted(short, key=lambda run: -len(run.items)))
        lists += self._best_of(gathered(self._free_terms(lists), seeds, size), lists, size)
        strangers = [term for term in self._free_terms(lists) if FIRST_NAME in term.signs and not term.is_doubtful]
        score = self._evidence.score_of_set(lists, size, self._weights) + self._weights.item_left_out * len(strangers)
        runs = [run for run in self._runs if any(_only_lists(run, each) for each in lists)]
        listing = frozenset(self._evidence.sentences[run.place[0]] for run in runs)
        lists.sort(key=lambda each: (each.origin is Origin.GATHERED and not each.seed, each.place))
        return Choice(size, tuple(lists), score, tuple(self._parts), listing)

    def _score(self, candidate: Candidate, size: int) -> float:
        return self._evidence.score(candidate, size, self._weights)

    def _best_of(self, candidates: Sequence[Candidate], chosen: Sequence[Candidate], size: int) -> list[Candidate]:
        """Those that are worth having, best first, leaving out any that repeats a list."""
        best: list[Candidate] = []
        for candidate in sorted(candidates, key=lambda each: -self._score(each, size)):
            is_new = not any(_repeats(candidate, other) for other in (*chosen, *best))
            if is_new and self._score(candidate, size) > 0 and len(chosen) + len(best) < MAX_CATEGORIES - 1:
                best.append(candidate)
        return best

    def _is_needed(self, misfit: Candidate, lists: Sequence[Candidate], size: int) -> bool:
        """Whether a printed list of another length is one of the puzzle's. It is if it lacks just one item."""
        mentioned, excess = self._evidence.mentioned(misfit), len(misfit.items) - size
        is_used = mentioned > 1 or (excess == 1 and (mentioned > 0 or scale_of(misfit.items) is not None))
        is_new = not any(misfit.items_shared_with(other) == len(misfit.items) for other in lists)
        return is_new and (is_used or (excess == -1 and len(misfit.name.split()) == 1))

    def _completed(self, short: Candidate, lists: Sequence[Candidate], size: int) -> Candidate:
        """A printed list that is short of items, with any that the clues add."""
        if len(short.items) > size:
            return short
        terms = self._free_terms([each for each in lists if each is not short])
        grown = (each for each in gathered(terms, [short], size) if each.seed and not each.loose_joins)
        added = [item for each in grown for item in each.items if item not in short.items]
        return replace(short, items=(*short.items, *added))

    def _is_seed(self, run: Candidate, lists: Sequence[Candidate]) -> bool:
        is_alike = len({shape_of(tokens) for tokens in run.tokens}) == 1
        is_story = run.place[0] not in self._evidence.told or len(run.items) > 2
        is_used = self._evidence.mentioned(run) > 0 and run.place[0] not in self._evidence.tasks
        is_used = is_used or shape_of(run.tokens[0]) != "word"
        return is_alike and is_story and is_used and not any(run.items_shared_with(other) for other in lists)

    def _free_terms(self, lists: Sequence[Candidate]) -> list[Term]:
        """The terms that are neither items nor names of the lists."""
        known = frozenset[str]().union(
            *(keys_in(tokens_of(text)) for each in lists for text in (each.name, *each.items))
        )
        return [term for term in self._terms if not term.keys & known]

    def _is_hinted(self, term: Term) -> bool:
        """Whether the story or the question may be naming an item that no clue does."""
        kinds = {kind for kind, _ in term.signs}
        is_asked_for = bool(term.sentences & self._evidence.tasks and kinds & {"verb", "kind"})
        is_named = SURNAME in term.signs or (
            "name" in kinds and bool("listed" in kinds or term.sentences & self._evidence.scenes)
        )
        return is_asked_for or is_named or "example" in kinds or term.shape == "letter"


def _is_tangled(run: Candidate, runs: Sequence[Candidate]) -> bool:
    """Whether the run is one of many that draw on the same names, as the runs in clues do."""
    items = set(run.items)
    overlapping = [other for other in runs if len(other.items) > 2 and items & set(other.items)]
    sentences = {other.place[0] for other in overlapping if not items >= set(other.items)}
    return len(sentences - {run.place[0]}) > 1


def _apart(runs: Sequence[Candidate]) -> list[Candidate]:
    """The runs that share no item with an earlier one."""
    kept: list[Candidate] = []
    for run in runs:
        if not any(run.items_shared_with(other) for other in kept):
            kept.append(run)
    return kept


def _repeats(candidate: Candidate, other: Candidate) -> bool:
    """Whether it is the other list again. Mrs. Gray is not gray, nor April the girl April the month."""
    if candidate.place == other.place and candidate.origin is not Origin.GATHERED:
        return True
    if candidate.place[0] == other.place[0] >= 0 and _are_halves(candidate, other):
        return True
    is_remainder = candidate.origin is Origin.GATHERED and len(candidate.items) < len(other.items)
    if is_remainder and candidate.name == "Name" == other.name:
        return True
    if candidate.origin is Origin.RUN and len({shape_of(tokens) for tokens in candidate.tokens}) > 1:
        return candidate.items_shared_with(other) > 1
    if 2 * candidate.items_shared_with(other) < len(candidate.items):
        return False
    if candidate.origin is not Origin.RUN or other.origin is not Origin.RUN:
        return True
    is_same_shape = shape_of(candidate.tokens[0]) == shape_of(other.tokens[0])
    if scale_of(candidate.items) or scale_of(other.items):
        return set(candidate.items) == set(other.items) and candidate.name == other.name
    names = {candidate.name, other.name} - {kind_of(other.items), ""}
    are_of_two_things = len(names) == 2  # The hats and the scarves may come in the same colours.
    return is_same_shape and not (are_of_two_things and shape_of(other.tokens[0]) == "word")


def _only_lists(run: Candidate, chosen: Candidate) -> bool:
    """Whether the run gives all of a list, or the part that it grew from."""
    shared = run.items_shared_with(chosen)
    is_seed = chosen.seed is not None and run.place[0] == chosen.place[0]
    return shared == len(run.items) and (shared == len(chosen.items) or is_seed)


def _are_halves(run: Candidate, other: Candidate) -> bool:
    """As in "three songs, F, G and H, and three other songs, J, K and L"."""
    is_named_alike = run.name == other.name != kind_of(run.items) and run.origin is other.origin is Origin.RUN
    return is_named_alike and shape_of(run.tokens[0]) == shape_of(other.tokens[0]) == "letter"
