"""What a text shows about its candidates: which items its clues mention, and how many rows it says there are."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from puzzle_explorer.grid.reading.knowledge import HEADINGS, KINDS_OF_HEADING, ROW_NOUNS, are_rungs
from puzzle_explorer.grid.reading.layout.headings import is_task, sets_the_scene
from puzzle_explorer.grid.reading.layout.parts import Layout, sample_of
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, keys_in, shape_of
from puzzle_explorer.grid.reading.lists.naming import kind_of
from puzzle_explorer.grid.reading.lists.roles import tokens_in, words_of
from puzzle_explorer.grid.reading.lists.sizes import sizes_in
from puzzle_explorer.grid.reading.lists.weights import Weights
from puzzle_explorer.grid.values import scale_of
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.tokens import Token, tokens_of
from puzzle_explorer.language.words import deeds_of, stem

_IN_ORDER = re.compile(
    r"(?P<lead>[^.]{0,60}) in (?:the )?(?:increasing|ascending|(?P<falling>decreasing|descending)) order", re.IGNORECASE
)
_USUAL_SIZE = 4
_SMALL_ITEMS = ("up", "down", "off", "out", "well", "can", "will", "may", "none", "still", "new", "single")
_OF_NO_SINGLE_LIST = {
    "size_is_stated": 0.0,
    "size_is_largest_stated": 0.0,
    "term_left_out": 0.0,
    "run_left_out": 0.0,
    "each_list": 0.0,
}


class Evidence:
    """The sentences are known by their numbers: the prose first, and then the clues."""

    def __init__(self, layout: Layout) -> None:
        prose, clues = sample_of(layout.prose), sample_of(layout.clues)
        self.sentences = [*prose, *clues]
        self.words = words_of(self.sentences)
        self.prose = range(len(prose))
        self.scenes = {at for at, sentence in enumerate(self.sentences) if sets_the_scene(sentence)}
        self.tasks = {at for at in self.prose if is_task(self.sentences[at])}
        self.told = set(range(len(prose), len(self.sentences)))
        """The clues or, where they are not marked, the sentences that may be."""
        if layout.has_clues_in_prose:
            self.told |= set(self.prose) - self.scenes - self.tasks
        self.lists_everything = len(layout.lists) > 1
        """Whether the text prints its lists, so that none should need gathering."""
        self._headings = HEADINGS | {token.stem for each in layout.lists for token in tokens_of(each.label)}
        of_the_story = (set(self.prose) - self.told) | self.scenes | set(self.prose[:1])
        self.stated_sizes = Counter(size for at in sorted(of_the_story) for size in sizes_in(self.words[at]))
        self.lists_asked_for = 1 + sum(word.key == "different" for at in of_the_story for word in self.words[at])
        self._sentences_with: dict[str, set[int]] = defaultdict(set)
        for at in self.told:
            for key in _keys_mentioned(tokens_in(self.words[at])):
                self._sentences_with[key].add(at)

    def mentioned(self, candidate: Candidate) -> int:
        """How many of its items the clues name, besides the sentence that lists them."""
        own = {candidate.place[0]} if candidate.origin in (Origin.RUN, Origin.RANGE) or candidate.seed else set()
        return sum(any(self._sentences_with.get(key, own) - own for key in keys) for keys in candidate.keys)

    def is_idle(self, candidate: Candidate) -> bool:
        """Whether the clues say so little of it that they cannot place its items."""
        return 2 * self.mentioned(candidate) < len(candidate.items) - 1 and not (
            scale_of(candidate.items) or are_rungs(candidate.items)
        )

    def items_named(self, lists: Sequence[Candidate]) -> dict[int, int]:
        """For each clue, how many items of these lists it names."""
        counts = dict.fromkeys(self.told, 0)
        for keys in (keys for each in lists for keys in each.keys):
            for at in set[int]().union(*(self._sentences_with.get(key, ()) for key in keys)):
                counts[at] += 1
        return counts

    def as_ordered(self, run: Candidate) -> Candidate:
        """The run, with its order if its sentence or the next says that it is listed in one."""
        at = run.place[0]
        said = _IN_ORDER.search(" ".join(self.sentences[at : at + 2])) if run.origin is Origin.RUN else None
        if not said or stem(run.name.lower()) not in keys_in(tokens_of(said["lead"])) or scale_of(run.items):
            return run
        return replace(run, items=run.items[:: -1 if said["falling"] else 1], ordered=True)

    def score_of_set(self, lists: Sequence[Candidate], size: int, weights: Weights) -> float:
        """How well the lists do together. A long list is less likely to be an accident than a short one."""
        is_largest = size == max(self.stated_sizes, default=0)
        stated = weights.size_is_stated * (size in self.stated_sizes) + weights.size_is_largest_stated * is_largest
        scores = sum(self.score(each, size, weights) for each in lists)
        return (stated * bool(lists) + scores + weights.each_list * len(lists)) * min(1, size / _USUAL_SIZE)

    def score(self, candidate: Candidate, size: int, weights: Weights) -> float:
        """How well the candidate does as a list of a puzzle with `size` rows."""
        if candidate.origin is Origin.GATHERED:
            worth = min(weights.gathered_worth * candidate.worth, len(candidate.items) - 1)
            return worth + weights.grown * self._growth(candidate, size)
        origin, sentence, mentioned = candidate.origin, candidate.place[0], self.mentioned(candidate)
        is_in_prose = origin in (Origin.RUN, Origin.RANGE)
        is_on_a_scale = scale_of(candidate.items) is not None
        shapes = {shape_of(tokens) for tokens in candidate.tokens}
        may_mix = origin is Origin.PRINTED or (candidate.set_off and "letter" not in shapes)
        signs = Weights(
            printed=origin is Origin.PRINTED,
            run=origin is Origin.RUN,
            range=origin is Origin.RANGE,
            gathered_worth=0,
            item_mentioned=mentioned,
            item_half_mentioned=self._half_mentioned(candidate),
            none_mentioned=not mentioned,
            item_missing=(size - len(candidate.items)) ** 2,
            mixed_shapes=len(shapes) > 1 and not may_mix,
            mixed_but_named=len(shapes) > 1 and not may_mix and self._is_borne_out(candidate, mentioned),
            of_one_kind=not is_on_a_scale and (bool(kind_of(candidate.items)) or are_rungs(candidate.items)),
            on_a_scale=is_on_a_scale and len(candidate.items) == size,
            set_off=candidate.set_off,
            announced=is_in_prose and (sentence in self.scenes or size in sizes_in(self.words[sentence])),
            trimmed=candidate.trimmed,
            loose=candidate.loose,
            of_headings=origin is not Origin.PRINTED and self._names_lists(candidate),
            in_a_clue=is_in_prose and sentence not in self.prose and sentence not in self.scenes,
            grown=0,
            **_OF_NO_SINGLE_LIST,
        )
        return sum(weight * sign for weight, sign in zip(weights, signs, strict=True))

    def _half_mentioned(self, candidate: Candidate) -> int:
        """How many items have a word that the clues use, and one that they do not. They may be cut too long."""
        return sum(len({key in self._sentences_with for key in keys}) > 1 for keys in candidate.keys)

    def _is_borne_out(self, run: Candidate, mentioned: int) -> bool:
        """Whether the story gives it, and the clues name enough of its items to place them all."""
        return run.place[0] not in self.told and mentioned >= len(run.items) - 1 > 2

    def _growth(self, candidate: Candidate, size: int) -> int:
        """How far a run that looked complete was lengthened. Where the text states the size, that counts once."""
        seed = candidate.seed
        if not seed or (len(seed.items) == 2 and shape_of(seed.tokens[0]) != "word"):
            return 0
        return 1 if size in self.stated_sizes else max(1, size - len(seed.items) - 1)

    def _names_lists(self, candidate: Candidate) -> bool:
        """Whether it lists the lists, as in "find each one's name, job and age"."""
        is_asked_for = candidate.place[0] in self.tasks and candidate.origin is Origin.RUN and not candidate.set_off
        nouns = [tokens[-1] for tokens in candidate.tokens if tokens and not tokens[-1].capital]
        nouns = [noun for noun in nouns if not noun.key.endswith(("ly", "ing")) or noun.key in KINDS_OF_HEADING]
        if all(len(tokens) == 2 and tokens[0].is_count and tokens[1].stem in ROW_NOUNS for tokens in candidate.tokens):
            return True  # "two men and two women"
        if is_asked_for and all(shape_of(tokens) == "word" for tokens in candidate.tokens):
            return True
        return 2 * sum(noun.stem in self._headings and not is_plural(noun.key) for noun in nouns) >= len(
            candidate.items
        )


def _keys_mentioned(tokens: list[Token]) -> set[str]:
    """The keys of the items that a sentence may name. Its first word may be the item A."""
    deeds = {deed for token in tokens for deed in deeds_of(token.key)}
    small = {token.key for token in tokens if token.key in _SMALL_ITEMS}
    return {*keys_in(tokens), *deeds, *small, *(token.key for token in tokens[:1])}
