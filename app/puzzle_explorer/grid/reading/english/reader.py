"""Reads a whole puzzle, or one clue, from English."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import dropwhile

from puzzle_explorer.core.errors import MAX_CLUES, PuzzleError
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Category, Grid, check_categories
from puzzle_explorer.grid.reading.english.categories import categories_of, evened, placeholders, with_positions
from puzzle_explorer.grid.reading.english.choice import choose
from puzzle_explorer.grid.reading.english.inventory import inferred_lists, sets_the_scene, stated_size
from puzzle_explorer.grid.reading.english.layout import Layout, is_task, layout_of
from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.lines import without_rules
from puzzle_explorer.grid.reading.english.lists import ItemList
from puzzle_explorer.grid.reading.english.mentions import learn_frames
from puzzle_explorer.grid.reading.english.reading import (
    ClueReading,
    Corrections,
    Placeholder,
    Reading,
    clue_reading,
    settled_reading,
)
from puzzle_explorer.grid.reading.english.sentence import Candidate, Sentence, read_sentence
from puzzle_explorer.grid.reading.english.tokens import tokens_of

MAX_CHARACTERS = 100_000
_HOW_TO_LIST = "Put each list on a line of its own, such as “Pets: cat, dog, fish”."
_NEEDS = "A puzzle needs clues and, unless the clues name them all, lists of items."
_NO_CLUES = "The lists were found, but no clues. Add sentences about the items, such as “Ann has the cat.”"
_UNFIT = "The rule in its brackets does not fit the lists."
_NO_CORRECTIONS = Corrections()


@dataclass(frozen=True)
class _Draft:
    """The text as read with one set of lists. `added` are the clues that were found in the story."""

    lists: Sequence[ItemList]
    grid: Grid
    sentences: Sequence[Sentence]
    added: int = 0

    @property
    def read(self) -> int:
        return sum(bool(sentence.candidates) for sentence in self.sentences)


def read_puzzle(text: str, cancel: Cancel, corrections: Corrections = _NO_CORRECTIONS) -> Task[Reading]:
    """The puzzle in the text. Raises `PuzzleError`, saying what is missing, if there is none."""
    if len(text) > MAX_CHARACTERS:
        raise PuzzleError(f"The text has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
    text, spelt_out = without_rules(text)
    layout = layout_of(text)
    if len(layout.clues or layout.prose) > MAX_CLUES:
        raise PuzzleError(f"The text has more than {MAX_CLUES:,} sentences, which is the limit for clues.")
    draft = yield from _best_draft(layout, corrections)
    settled = {text: rule for text, rule in (spelt_out | dict(corrections.settled)).items() if _fits(rule, draft.grid)}
    unfit = spelt_out.keys() - settled.keys()
    sentences = [Sentence(each.text, problem=_UNFIT) if each.text in unfit else each for each in draft.sentences]
    fixed = {text: Sentence(text, (Candidate(rule),)) for text, rule in settled.items()}
    choice = yield from choose(draft.grid, [fixed.get(each.text, each) for each in sentences], cancel)
    clues = [
        settled_reading(each, settled[each.text]) if each.text in settled else clue_reading(each, chosen, choice.unique)
        for each, chosen in zip(sentences, choice.candidates, strict=True)
    ]
    puzzle = replace(draft.grid, clues=tuple(Clue(clue.text, clue.rule) for clue in clues))
    return Reading(puzzle, tuple(clues), tuple(_notes(layout, draft)), tuple(_placeholders(draft)))


def read_clue(text: str, grid: Grid) -> ClueReading:
    """The likeliest reading of one sentence about a puzzle's items."""
    sentence = read_sentence(text, _lexicon_of(grid.categories))
    return clue_reading(sentence, sentence.candidates[0] if sentence.candidates else None)


@lru_cache(maxsize=2)
def _lexicon_of(categories: tuple[Category, ...]) -> Lexicon:
    return Lexicon(categories)


def _best_draft(layout: Layout, corrections: Corrections) -> Task[_Draft]:
    """The text read with its own lists or, where that leaves clues unread, with more worked out from the clues."""
    if not (layout.clues or layout.prose):
        raise PuzzleError(_NO_CLUES if layout.lists else "There is no text to read. " + _NEEDS)
    draft = None
    if layout.lists:
        layout.lists = evened(layout.lists)
        draft = yield from _draft(layout, layout.lists, max(len(each.items) for each in layout.lists), corrections)
    if not draft or draft.read < max(1, len(draft.sentences)):
        known = Lexicon(draft.grid.categories if draft else ())
        story = [sentence for sentence in layout.prose if sentence not in layout.listing]
        told = [each for each in story if each.endswith("?") or not (layout.clues or is_task(each))]
        lists, size = inferred_lists([*layout.clues, *told], known, layout.prose)
        lists = [each for each in lists if not draft or len(each.items) >= size - 1]
        if lists and size > 1:
            fuller = yield from _draft(layout, [*layout.lists, *lists], size, corrections)
            better = 2 * fuller.read > len(fuller.sentences) and (not draft or fuller.read > draft.read)
            draft = fuller if better else draft
    if not draft or len(draft.grid.categories) < 2:
        found = "Only one list of items was found" if layout.lists else "No lists of items were found"
        raise PuzzleError(f"{found}, and no clues that show what the puzzle matches up. {_HOW_TO_LIST}")
    if not draft.sentences:
        raise PuzzleError(_NO_CLUES)
    return draft


def _draft(layout: Layout, lists: Sequence[ItemList], size: int, corrections: Corrections) -> Task[_Draft]:
    told = layout.clues or [each for each in layout.prose if each not in layout.listing and not sets_the_scene(each)]
    categories = with_positions(categories_of(lists, size, corrections.renamed), layout.prose, told)
    if len(categories) > 1:
        check_categories(tuple(categories))
    labels = [category.name for category in categories[: len(categories) - len(lists)]]
    labels += [each.label for each in lists]
    places = {(c.name, item): (i, k) for i, c in enumerate(categories) for k, item in enumerate(c.items)}
    taught = {word: places[item] for word, item in corrections.taught.items() if item in places}
    lexicon = Lexicon(categories, taught, labels)
    learn_frames([tokens_of(text) for text in told], lexicon)
    marked, prose = [], []
    for text in layout.clues:
        marked.append(read_sentence(text, lexicon))
        yield None
    for text in layout.prose:
        is_story = text in layout.listing or is_task(text) or sets_the_scene(text)
        prose.append(Sentence(text) if is_story else read_sentence(text, lexicon))
        yield None
    found = _clues_in_story(prose) if marked else _clues_in_prose(prose)
    story_text = " ".join(sentence.text for sentence in prose if sentence not in found)
    grid = Grid(title=layout.title, story=story_text, categories=tuple(categories))
    return _Draft(lists, grid, [*marked, *found], len(found) if marked else 0)


def _clues_in_story(prose: Sequence[Sentence]) -> list[Sentence]:
    """The sentences beside the numbered clues that plainly are clues too."""
    read = [each for each in prose if len(each.spans) > 1 and each.candidates and not each.candidates[0].doubts]
    return [each for each in read if not _only_lists(each)]


def _only_lists(sentence: Sentence) -> bool:
    """Whether it just goes through one list, as the story's "Ann, Bo and Cy went to the fair" does."""
    idle = not sentence.candidates or sentence.candidates[0].rule.startswith("differ(")
    return idle and len(sentence.spans) > 2 and len({span.category for span in sentence.spans}) == 1


def _clues_in_prose(prose: Sequence[Sentence]) -> list[Sentence]:
    """With no numbers to go by, clues are the sentences that name items, and any others among them."""
    naming = [at for at, each in enumerate(prose) if each.spans and (each.candidates or len(each.spans) > 1)]
    naming = list(dropwhile(lambda at: _only_lists(prose[at]), naming))
    if not naming:
        return []
    first, among = naming[0], prose[naming[0] : naming[-1]]
    while first and prose[first - 1].spans and not _only_lists(prose[first - 1]):
        first -= 1
    return [each for each in prose[first:] if each.spans or (each in among and each.problem)]


def _fits(rule: str, grid: Grid) -> bool:
    """Whether a rule that the user chose still has its items, which an edit of the text may have taken away."""
    try:
        GridModel(grid).parse(rule)
    except PuzzleError:
        return False
    return True


def _placeholders(draft: _Draft) -> Iterator[Placeholder]:
    for index, found in enumerate(draft.lists, len(draft.grid.categories) - len(draft.lists)):
        category, named = draft.grid.categories[index], len(found.items)
        for position, label in enumerate(placeholders(category.name, len(category.items) - named), named):
            yield Placeholder(index, position, label)


def _notes(layout: Layout, draft: _Draft) -> Iterator[str]:
    size = len(draft.grid.categories[0].items)
    for found in layout.lists:
        if len(found.items) < size:
            yield f"The list “{found.label}” has {len(found.items)} items and the others {size}, so it is filled up."
    if not layout.lists and 0 < (stated := stated_size(layout.prose)) < size:
        yield f"The story counts {stated} rows, but the clues name {size} items of one kind. {_HOW_TO_LIST}"
    for found in draft.lists[len(layout.lists) :]:
        if len(found.items) < size - 1:
            yield f"The clues name only {len(found.items)} of the {size} items of “{found.label}”. {_HOW_TO_LIST}"
    if re.search(r"\b(in a circle|circular|round table|around (a|the) table)\b", draft.grid.story, re.IGNORECASE):
        yield "The story speaks of a circle, but places are read as a straight row, whose ends are not neighbours."
    for number in range(len(draft.sentences) - draft.added + 1, len(draft.sentences) + 1):
        yield f"Clue {number} is a sentence of the story that reads as a clue."
