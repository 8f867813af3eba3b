"""Chooses, for each likely number of rows, the lists of that length that explain the clues best."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from puzzle_explorer.grid.puzzle import MAX_CATEGORIES, MAX_ITEMS
from puzzle_explorer.grid.reading.layout.headings import relates_rows
from puzzle_explorer.grid.reading.layout.parts import Layout
from puzzle_explorer.grid.reading.lists.asked import with_asked_names
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, shape_of
from puzzle_explorer.grid.reading.lists.evidence import Evidence
from puzzle_explorer.grid.reading.lists.figures import moments_in
from puzzle_explorer.grid.reading.lists.loose import loose_runs_in
from puzzle_explorer.grid.reading.lists.overlaps import apart, is_tangled, only_lists, repeats
from puzzle_explorer.grid.reading.lists.printed import cut_to, printed_candidates
from puzzle_explorer.grid.reading.lists.ranges import implied_by, ranges_in, steps_in
from puzzle_explorer.grid.reading.lists.runs import runs_in
from puzzle_explorer.grid.reading.lists.scattered.gathering import Gatherer
from puzzle_explorer.grid.reading.lists.scattered.odds import fitted_odds
from puzzle_explorer.grid.reading.lists.series import series_in
from puzzle_explorer.grid.reading.lists.unions import sums_of, unions_in
from puzzle_explorer.grid.reading.lists.weights import WEIGHTS, Weights
from puzzle_explorer.grid.values import scale_of

_SIZES_TRIED = 4
_VOTES_OF_A_PRINTED_LIST, _VOTES_OF_A_STATED_SIZE = 3, 2
_MOST_CANDIDATES, _MOST_COMPLETED = 60, 3
_LEAD_OF_A_SURE_SIZE = 4.0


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
    strangers: tuple[str, ...] = ()
    """The words of the clues that look like items, but are in no list."""
    close_calls: tuple[str, ...] = ()
    """The gathered items that might as well have been left out, or put in another list."""


def choices_of(layout: Layout, weights: Weights = WEIGHTS) -> Iterator[Choice]:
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
            for run in (*moments_in(words, at), *runs_in(words, at), *ranges_in(words, at), *unions_in(words, at))
        ][: 3 * _MOST_CANDIDATES]
        self._runs = [run for run in runs if not is_tangled(run, runs) and self._may_list(run)][:_MOST_CANDIDATES]
        self._runs += [each for size in evidence.stated_sizes for each in sums_of(self._runs, size)]
        self._runs += self._loose_runs()[:_MOST_CANDIDATES]
        self._gatherer = Gatherer(evidence, fitted_odds())

    def choices(self) -> Iterator[Choice]:
        listed = {size: self._listed(size) for size in self._sizes()}
        if any(len(lists) + (size in self._evidence.stated_sizes) > 1 for size, lists in listed.items()):
            # Then a size for which the text gives nothing has no chance.
            listed = {size: lists for size, lists in listed.items() if lists or size in self._evidence.stated_sizes}
        by_size = {size: self._choices(lists, size) for size, lists in listed.items()}
        best, *others = sorted((next(choices) for choices in by_size.values()), key=lambda each: -each.score)
        yield best
        used = [each for each in best.lists if not self._evidence.is_idle(each)]
        if 1 < len(used) < len(best.lists):
            yield replace(best, lists=tuple(used))
        near = [each for each in others if each.score > best.score - _LEAD_OF_A_SURE_SIZE]
        yield from sorted([*by_size[best.size], *near], key=lambda each: -each.score)

    def _loose_runs(self) -> list[Candidate]:
        """Those of the story that are new, and nearly all of whose items the clues name."""
        evidence, known = self._evidence, {run.items for run in self._runs if not run.trimmed}
        story = [at for at in evidence.prose if not relates_rows(evidence.sentences[at]) or at not in evidence.told]
        runs = [run for at in story for run in loose_runs_in(evidence.words[at], at) if run.items not in known]
        return [run for run in runs if evidence.mentioned(run) >= len(run.items) - 1]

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
            votes.update(size for size in self._gatherer.likely_sizes() if size <= MAX_ITEMS)
        return [size for size, _ in votes.most_common(_SIZES_TRIED) if size > 1] or [2]

    def _choices(self, listed: Sequence[Candidate], size: int) -> Iterator[Choice]:
        """The likeliest lists of this length, and their nearest rivals."""
        short = [run for run in self._runs if len(run.items) < size and self._is_seed(run, listed)]
        seeds = apart(sorted(short, key=lambda run: -len(run.items)))
        gatherings = self._gatherer.gatherings(listed, seeds, size)
        best = next(gatherings)
        choice = self._choice(self._with_the_rest([*listed, *self._best_of(best.lists, listed, size)], size), size)
        yield replace(choice, close_calls=best.close_calls)
        seen = {frozenset(each.items for each in choice.lists)}
        for rival in gatherings:
            lists = [*listed, *self._best_of(rival.lists, listed, size)]
            if (outline := frozenset(each.items for each in lists)) not in seen:
                seen.add(outline)
                score = choice.score - self._weights.gathered_worth * rival.loss
                yield replace(self._choice(lists, size), score=score, close_calls=rival.close_calls)

    def _with_the_rest(self, lists: list[Candidate], size: int) -> list[Candidate]:
        """Where the story speaks of more lists, what is left over stands out better once the others are known."""
        if len(lists) >= self._evidence.lists_asked_for or not any(each.origin is Origin.GATHERED for each in lists):
            return lists
        return [*lists, *self._best_of(next(self._gatherer.gatherings(lists, [], size)).lists, lists, size)]

    def _listed(self, size: int) -> list[Candidate]:
        """The lists that the text gives as such."""
        printed = [cut_to(cuts, size) for cuts in self._printed]
        lists = [each for each in printed if len(each.items) == size]
        steps = [each for at in self._evidence.prose for each in steps_in(self._evidence.words[at], at, size)]
        series = series_in([self._evidence.words[at] for at in self._evidence.prose], size)
        lists += self._best_of([run for run in (*steps, *self._runs, *series) if len(run.items) == size], lists, size)
        told = [word for at in sorted(self._evidence.told) for word in self._evidence.words[at]]
        lists += [each for each in implied_by(told, size) if not any(map(each.items_shared_with, (*lists, *printed)))]
        misfits = [each for each in printed if len(each.items) != size and self._is_needed(each, lists, size)]
        if len(misfits) > _MOST_COMPLETED:
            return [*lists, *misfits]
        return [*lists, *(self._completed(each, [*lists, *misfits], size) for each in misfits)]

    def _choice(self, lists: list[Candidate], size: int) -> Choice:
        strangers = self._gatherer.strangers(lists, size)
        score = self._evidence.score_of_set(lists, size, self._weights) + self._weights.term_left_out * len(strangers)
        score += self._weights.run_left_out * self._score_of_longer_runs(size)
        runs = [run for run in self._runs if any(only_lists(run, each) for each in lists)]
        listing = frozenset(self._evidence.sentences[run.place[0]] for run in runs)
        lists = [self._evidence.as_ordered(each) for each in lists]
        lists.sort(key=lambda each: (each.origin is Origin.GATHERED and not each.seed, each.place))
        return Choice(
            size, tuple(with_asked_names(lists, self._evidence)), score, tuple(self._parts), listing, tuple(strangers)
        )

    def _score_of_longer_runs(self, size: int) -> float:
        """What the runs would score that are too long for this size, in whichever way they are cut."""
        cuts: dict[tuple[int, int], list[Candidate]] = defaultdict(list)
        for run in self._runs:
            if not run.loose:
                cuts[run.place].append(run)
        longer = [runs for runs in cuts.values() if all(len(run.items) > size or run.trimmed for run in runs)]
        return sum(
            max(0, *(self._score(run, len(run.items)) * (len(run.items) > size) for run in runs)) for runs in longer
        )

    def _score(self, candidate: Candidate, size: int) -> float:
        return self._evidence.score(candidate, size, self._weights)

    def _best_of(self, candidates: Sequence[Candidate], chosen: Sequence[Candidate], size: int) -> list[Candidate]:
        """Those that are worth having, best first, leaving out any that repeats a list."""
        best: list[Candidate] = []
        for candidate in sorted(candidates, key=lambda each: -self._score(each, size)):
            is_new = not any(repeats(candidate, other) for other in (*chosen, *best))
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
        others = [each for each in lists if each is not short]
        grown = (each for each in next(self._gatherer.gatherings(others, [short], size)).lists if each.seed)
        added = [item for each in grown for item in each.items if item not in short.items]
        return replace(short, items=(*short.items, *added))

    def _is_seed(self, run: Candidate, lists: Sequence[Candidate]) -> bool:
        is_alike = len({shape_of(tokens) for tokens in run.tokens}) == 1
        is_story = run.place[0] not in self._evidence.told or (
            run.place[0] in self._evidence.prose and len(run.items) > 2
        )
        is_used = self._evidence.mentioned(run) > 0 and run.place[0] not in self._evidence.tasks
        is_used = is_used or shape_of(run.tokens[0]) != "word"
        is_used = is_used and (len(run.items) > 2 or run.set_off or shape_of(run.tokens[0]) != "word")
        is_sure = is_alike and not run.trimmed and not run.loose
        return is_sure and is_story and is_used and not any(run.items_shared_with(other) for other in lists)
