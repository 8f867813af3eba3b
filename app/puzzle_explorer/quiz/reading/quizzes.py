"""A whole quiz from its text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.importing.reading import Passage, Reading
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.language.sentences import sentences_of
from puzzle_explorer.quiz.edits.settings import blank_question
from puzzle_explorer.quiz.puzzle import MAX_OPTIONS, MAX_QUESTIONS, Question, Quiz
from puzzle_explorer.quiz.reading.candidates import asked_for
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.parsing import senses_of
from puzzle_explorer.quiz.reading.english.words import Lexicon, lexicon_of
from puzzle_explorer.quiz.reading.entries import Entry
from puzzle_explorer.quiz.reading.layout import Layout, layout_of
from puzzle_explorer.quiz.reading.options import PrintedQuestion
from puzzle_explorer.quiz.reading.settling import Assembly
from puzzle_explorer.quiz.reading.story import story_clues
from puzzle_explorer.quiz.sheet import LETTERS, RESERVED, sheet_of

LARGEST_TESTED = 200
"""To tell a prime or a square, the numbers need bounds. These are given if the text has none."""

_TRUE_OR_FALSE = {("true", "false"), ("false", "true"), ("yes", "no"), ("t", "f")}
_OF_EITHER_TYPE = re.compile(
    r"\b(?:integer|number)s?,? or\b.{0,12}\b(?:true|boolean)|\b(?:false|boolean),? or\b.{0,12}\b(?:integer|number)"
)
_NAMES_A_LETTER = re.compile(r"(?<=[a-z] )[AB]\b|\b(?:vowel|consonant|letter)")
_TESTS_NUMBERS = re.compile(r"\b(?:primes?|composite|perfect squares?|(?:is|are) (?:a )?squares?|square numbers?)\b")
_BOUNDS = re.compile(
    r"(?<!questions )\b(?:from|between|range(?: of)?|(?:number|digit|integer)s?(?! \d+ and)):? [(\[]?(-?\d{1,9})"
    r"(?: (?:to|through|and) |\.{2,3}| ?[-–] ?)(-?\d{1,9})\b",
    re.IGNORECASE,
)
_SPEAKS_OF_ALL = re.compile(r"(?i)\b(?:each|every|all|answers|use|enter|write|fill|answer with)\b")
_LIKE_A_CLUE = re.compile(
    r"\b(?:no two|only (?:one|two|three|\d) of|exactly|at (?:least|most)|more than|fewer than|less than"
    r"|distinct|different|negative|positive|never)\b",
    re.IGNORECASE,
)
_ABOUT_ANSWERS = re.compile(
    r"\b(?:answers?|statements?|letters?|numbers?|integers?|digits?|true|false)\b", re.IGNORECASE
)
_HOW_TO_ANSWER = re.compile(
    r"\?$|\b(?:one|single|unique)(?: \w+){0,2} (?:answer|solution|option|choice|way|set|key|letter)\b"
    r"(?! is (?:true|false|[A-H])\b)|\bpossible answers\b|\b(?:options|choices)\b"
    r"|^(?:some|choose|circle|pick|select|mark|determine|decide|find|answer each|answer the)\b",
    re.IGNORECASE,
)


def read_quiz(text: str, tribes: tuple[str, ...] = ()) -> Task[Reading]:
    layout = layout_of(text)
    if len(layout.questions) > MAX_QUESTIONS:
        raise PuzzleError(f"There are {len(layout.questions):,} questions, and the limit is {MAX_QUESTIONS}.")
    if not any(question.passage for question in layout.questions):
        return Reading(None, story=Passage(layout.story), problem="No questions were found. Number them, one a line.")
    printed = _without_truth_options(layout.questions)
    questions = yield from _blank_questions(layout, printed, tribes)
    questions, notes = _bounded(questions, layout)
    if layout.stray:
        notes.append(f"The text goes on with “{layout.stray}”, which is out of turn, so a question may be missing.")
    blank = Quiz(title=layout.title, story=layout.story, questions=tuple(questions), tribes=tribes)
    sheet = sheet_of(blank.questions, tribes)
    lexicon = lexicon_of(sheet)
    entries = [Entry(slot.id, each, slot.index + 1) for slot, each in zip(sheet.slots, printed, strict=True)]
    for entry in entries:
        yield from entry.read(sheet, lexicon)
    clues = yield from story_clues(_told(layout.story), sheet, lexicon, 1)
    for clue in clues:
        clue.doubts.append("This sentence of the story was taken as a clue.")
    return (yield from Assembly(blank, [*entries, *clues], lexicon).reading(notes))


def _without_truth_options(questions: tuple[PrintedQuestion, ...]) -> list[PrintedQuestion]:
    """Options that are only "true" and "false" make no multiple choice, unless the questions speak of their letters."""
    offered = {tuple(option.lower().strip(".") for option in question.options) for question in questions}
    if offered <= {*_TRUE_OR_FALSE, ()} and not any(_NAMES_A_LETTER.search(question.stem) for question in questions):
        return [PrintedQuestion(question.stem) for question in questions]
    return [question._replace(options=question.options[:MAX_OPTIONS]) for question in questions]


def _blank_questions(layout: Layout, printed: list[PrintedQuestion], tribes: tuple[str, ...]) -> Task[list[Question]]:
    letters = LETTERS[: max(len(question.options) for question in printed)]
    ids = layout.ids if not set(layout.ids) & {*RESERVED, *letters} else ("",) * len(printed)
    names = tuple((name.lower(), number) for number, name in enumerate(ids, 1) if name)
    lexicon = Lexicon(names, letters, not all(question.options for question in printed), tribes)
    types = []
    for question in printed:
        types.append("letter" if question.options else (yield from type_asked(question.stem, lexicon)))
    known = Counter(each for each in types if each in ("int", "bool"))
    usual = next((each for each, _ in known.most_common()), "bool")
    copied = "either" if len(known) != 1 or _OF_EITHER_TYPE.search(layout.story) else usual
    types = [{"": usual, "either": copied}.get(each, each) for each in types]
    return [
        replace(blank_question(each, len(question.options), name), text=question.stem, labels=question.options)
        for name, each, question in zip(ids, types, printed, strict=True)
    ]


def type_asked(text: str, lexicon: Lexicon) -> Task[str]:
    """The type of answer that the words call for: "either" if they ask for another answer, and empty if unknown."""
    senses = yield from senses_of(text, "Sentence", lexicon)
    senses = senses or (yield from senses_of(text, "Sentence", lexicon, skips_any=True))
    if not senses:
        first = text.lower().partition(" ")[0]
        return "int" if first in ("what", "how") else "bool" if first in ("is", "are", "does", "do") else ""
    if not m.has(senses[0].meaning, *m.GAPS):
        return "bool"
    return "either" if isinstance(asked_for(senses[0].meaning), x.Pick) else "int"


def _bounded(questions: list[Question], layout: Layout) -> tuple[list[Question], list[str]]:
    """The questions with the range that the story gives to every answer, and a note if one had to be made up."""
    sentences = list(filter(_SPEAKS_OF_ALL.search, sentences_of(layout.story)))
    ranges = [bounds.groups() for bounds in map(_BOUNDS.search, sentences) if bounds]
    ranges += [(row[0], row[-1]) for row in map(_numbers_in_a_row, sentences) if row]
    ranges += [("0", "9") for sentence in sentences if re.search(r"\b(?:a|single|one)[ -]digits?\b", sentence)]
    numeric = [question.type in ("int", "either") for question in questions]
    notes = []
    if ranges:
        low, high = sorted(map(int, ranges[0]))
    elif any(numeric) and any(_TESTS_NUMBERS.search(question.text) for question in questions):
        low, high = -LARGEST_TESTED, LARGEST_TESTED
        notes.append(f"To tell primes and squares, the answers are taken to lie between −{high} and {high}.")
    else:
        return questions, notes
    return [
        replace(q, min=low, max=high) if is_number else q for q, is_number in zip(questions, numeric, strict=True)
    ], notes


def _numbers_in_a_row(sentence: str) -> list[str]:
    """As in "0, 1, 2 or 3"."""
    listed = re.search(r"(?<!questions )(?<!, )\b(?:\d{1,9}, )+\d{1,9},? (?:and|or) \d{1,9}\b", sentence)
    numbers = re.findall(r"\d+", listed[0]) if listed else []
    return numbers if all(int(b) == int(a) + 1 for a, b in pairwise(numbers)) else []


def _told(story: str) -> Iterator[tuple[str, bool]]:
    for paragraph in story.split("\n\n"):
        for sentence in sentences_of(paragraph):
            if _ABOUT_ANSWERS.search(sentence) and not _HOW_TO_ANSWER.search(sentence):
                yield sentence, bool(_LIKE_A_CLUE.search(sentence))
