"""What a text shows about its candidates: which items its clues mention, and how many rows it says there are."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from puzzle_explorer.grid.puzzle import MAX_ITEMS
from puzzle_explorer.grid.reading.knowledge import HEADINGS, PLACE_NOUNS, ROW_NOUNS, UNIT_NOUNS
from puzzle_explorer.grid.reading.layout.headings import is_task, sets_the_scene
from puzzle_explorer.grid.reading.layout.parts import Layout, sample_of
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, keys_in, shape_of
from puzzle_explorer.grid.reading.lists.naming import kind_of
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in, words_of
from puzzle_explorer.grid.reading.lists.weights import Weights
from puzzle_explorer.grid.values import scale_of
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.tokens import tokens_of
from puzzle_explorer.language.words import deeds_of

_USUAL_SIZE = 4
_OF_NO_SINGLE_LIST = {"size_is_stated": 0.0, "size_is_largest_stated": 0.0, "each_list": 0.0}


class Evidence:
    """The sentences are known by their numbers: the prose first, and then the clues."""

    def __init__(self, layout: Layout) -> None:
        prose, clues = sample_of(layout.prose), sample_of(layout.clues)
        self.sentences = [*prose, *clues]
        self.words = words_of(self.sentences)
        self.prose = range(len(prose))
        self.scenes = {at for at, sentence in enumerate(self.sentences) if sets_the_scene(sentence)}
        self.tasks = {at for at in self.prose if is_task(self.sentences[at])}
        self.told = set(range(len(prose), len(self.sentences))) or set(self.prose) - self.scenes - self.tasks
        """The clues or, where none is marked, the sentences that may be."""
        self.lists_everything = len(layout.lists) > 1
        """Whether the text seems to give all its lists, so that none need be gathered."""
        self._headings = HEADINGS | {token.stem for each in layout.lists for token in tokens_of(each.label)}
        self.stated_sizes = Counter[int]()
        for at in sorted({*self.prose, *self.scenes}):
            self.stated_sizes.update(
                _counts_in(self.words[at]) if at in self.scenes or at not in self.told or not at else ()
            )
        self._sentences_with: dict[str, set[int]] = defaultdict(set)
        for at in self.told:
            tokens = tokens_in(self.words[at])
            for key in keys_in(tokens).union(*(deeds_of(token.key) for token in tokens)) | {
                tokens[0].key if tokens else ""
            }:
                self._sentences_with[key].add(at)

    def mentioned(self, candidate: Candidate) -> int:
        """How many of its items the clues name, besides the sentence that lists them."""
        own = {candidate.place[0]} if candidate.origin in (Origin.RUN, Origin.RANGE) or candidate.seed else set()
        return sum(any(self._sentences_with.get(key, own) - own for key in keys) for keys in candidate.keys)

    def score_of_set(self, lists: Sequence[Candidate], size: int, weights: Weights) -> float:
        """How well the lists do together. A long list is less likely to be an accident than a short one."""
        is_largest = size == max(self.stated_sizes, default=0)
        stated = weights.size_is_stated * (size in self.stated_sizes) + weights.size_is_largest_stated * is_largest
        return stated + sum(
            self.score(each, size, weights) * min(1, size / _USUAL_SIZE) + weights.each_list for each in lists
        )

    def score(self, candidate: Candidate, size: int, weights: Weights) -> float:
        """How well the candidate does as a list of a puzzle with `size` rows."""
        origin, sentence, mentioned = candidate.origin, candidate.place[0], self.mentioned(candidate)
        is_in_prose = origin in (Origin.RUN, Origin.RANGE)
        is_on_a_scale = scale_of(candidate.items) is not None
        shapes = {shape_of(tokens) for tokens in candidate.tokens}
        last_words = [tokens[-1] for tokens in candidate.tokens if tokens and not tokens[-1].capital]
        headings = sum(
            word.stem in self._headings and (sentence in self.tasks or not is_plural(word.key)) for word in last_words
        )
        is_asked_for = sentence in self.tasks and shapes == {"word"} and not candidate.set_off and origin is Origin.RUN
        is_unasked = origin is Origin.GATHERED and not candidate.seed and self.lists_everything
        signs = Weights(
            printed=origin is Origin.PRINTED,
            run=origin is Origin.RUN,
            range=origin is Origin.RANGE,
            gathered=origin is Origin.GATHERED,
            gathered_beside_printed=is_unasked,
            loose_join=candidate.loose_joins,
            loose_join_beside_printed=candidate.loose_joins * is_unasked,
            item_mentioned=mentioned,
            none_mentioned=not mentioned,
            item_missing=(size - len(candidate.items)) ** 2,
            item_left_out=candidate.left_out,
            mixed_shapes=len(shapes) > 1
            and origin is not Origin.PRINTED
            and (not candidate.set_off or "letter" in shapes),
            of_one_kind=not is_on_a_scale and bool(kind_of(candidate.items)),
            on_a_scale=is_on_a_scale and len(candidate.items) == size,
            set_off=candidate.set_off,
            announced=is_in_prose and (sentence in self.scenes or size in _counts_in(self.words[sentence])),
            trimmed=candidate.trimmed,
            of_headings=origin is not Origin.PRINTED and (2 * headings >= len(candidate.items) or is_asked_for),
            in_a_clue=is_in_prose and sentence not in self.prose and sentence not in self.scenes,
            grown=candidate.seed is not None and (len(candidate.seed.items) > 2 or shapes == {"word"}),
            **_OF_NO_SINGLE_LIST,
        )
        return sum(weight * sign for weight, sign in zip(weights, signs, strict=True))


def _counts_in(words: Sequence[Word]) -> list[int]:
    """The numbers that count rows: "four friends", "a six-member band", "Jack and three other workers"."""
    counts = []
    for at, word in enumerate(words):
        following = words[at + 1 : at + 5]
        if (
            not word.token.is_count
            or not following
            or words[at - 1].key == "no"
            or word.token.number not in range(2, MAX_ITEMS + 1)
        ):
            continue
        nouns = [each.token for each in following if each.role is Role.NOUN]
        counts_rows = any(is_plural(noun.key) or noun.stem in ROW_NOUNS | PLACE_NOUNS for noun in nouns)
        is_amount = following[0].token.stem in UNIT_NOUNS - {"day"} or following[0].key in (",", "and", "or", "to")
        besides_one = following[0].key in ("other", "others") or [each.key for each in words[at - 2 : at]] in (
            ["and", "her"],
            ["and", "his"],
        )
        if (counts_rows or besides_one or (following[0].role is Role.NOUN and len(nouns) == 1)) and not is_amount:
            counts.append(int(word.token.number or 0) + besides_one)
    return counts
