"""A reading as the review shows it: with the user's own meanings put in, and every meaning in words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import with_rule
from puzzle_explorer.core.importing.reading import ClueReading, Corrections, ItemList, Meaning, Passage, Reading, Span
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.kind import AnyKind
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Name

SAYS_NOTHING = Meaning("true", "It says nothing about the solution.")


@dataclass(frozen=True)
class Review:
    """There is no `model` while the reading is not yet a puzzle. `settled` names the clues that the user decided."""

    kind: AnyKind
    reading: Reading
    corrections: Corrections
    model: AnyModel | None = None
    settled: frozenset[Name] = frozenset()


def meaning_put_in(kind: AnyKind, puzzle: Puzzle, name: Name, meaning: Meaning) -> Puzzle:
    return (kind.mending.with_meaning if kind.mending else with_rule)(puzzle, name, meaning)


def review_of(kind: AnyKind, reading: Reading, corrections: Corrections) -> Task[Review]:
    reading = replace(reading, story=_with_items_lit(reading.story, reading.lists or ()))
    if reading.puzzle is None:
        return Review(kind, reading, corrections)
    try:
        model: AnyModel = kind.model(reading.puzzle)
    except PuzzleError as error:
        return Review(kind, replace(reading, puzzle=None, problem=str(error)), corrections)
    clues, settled = [], set()
    for clue in reading.clues:
        chosen = corrections.settled.get(clue.key)
        if chosen and (mended := _model_with(kind, model, clue.name, chosen)):
            model, clue = mended, _settled(clue, chosen)
            settled.add(clue.name)
        clues.append(worded(model, clue))
        yield None
    reading = replace(reading, puzzle=model.puzzle, clues=tuple(clues))
    return Review(kind, reading, corrections, model, frozenset(settled))


def _with_items_lit(story: Passage, lists: Sequence[ItemList]) -> Passage:
    """Where the importer has not said which words of the story it understood, they are the items."""
    items = sorted((item for each in lists for item in each.items), key=len, reverse=True)
    if story.understood or not items:
        return story
    found = re.finditer(rf"(?<!\w)(?:{'|'.join(map(re.escape, items))})(?!\w)", story.text, re.IGNORECASE)
    return replace(story, understood=tuple(Span(*match.span()) for match in found))


def _model_with(kind: AnyKind, model: AnyModel, name: Name, meaning: Meaning) -> AnyModel | None:
    """None if the meaning no longer fits, as when an item that it names has left the lists."""
    if meaning.value is None:
        return model
    try:
        mended: AnyModel = kind.model(meaning_put_in(kind, model.puzzle, name, meaning))
    except PuzzleError:
        return None
    return mended


def _settled(clue: ClueReading, chosen: Meaning) -> ClueReading:
    choices = clue.choices if chosen in clue.choices else (*clue.choices, chosen)
    passage = replace(clue.passage, unknown=())
    return replace(clue, passage=passage, meaning=chosen, choices=choices, doubts=(), problem="")


def worded(model: AnyModel, clue: ClueReading) -> ClueReading:
    """The clue with words for each meaning. Of meanings that read alike, one is kept."""

    def in_words(meaning: Meaning) -> Meaning:
        if meaning == SAYS_NOTHING:
            return SAYS_NOTHING
        if meaning.words or not isinstance(meaning.value, str):
            return meaning
        return replace(meaning, words=model.wording.rule(model.parse(meaning.value)))

    meaning = in_words(clue.meaning) if clue.meaning else None
    return replace(clue, meaning=meaning, choices=_distinct(map(in_words, clue.choices), meaning))


def _distinct(choices: Iterable[Meaning], chosen: Meaning | None) -> tuple[Meaning, ...]:
    by_words: dict[str, Meaning] = {}
    for choice in choices:
        by_words.setdefault(choice.words, choice)
    if chosen:
        by_words[chosen.words] = chosen
    return tuple(by_words.values())
