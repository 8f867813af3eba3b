"""A whole quiz from its text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.importing.reading import Passage, Reading
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.language.sentences import sentences_of
from puzzle_explorer.quiz.edits.settings import blank_question
from puzzle_explorer.quiz.puzzle import MAX_OPTIONS, MAX_QUESTIONS, Question, Quiz
from puzzle_explorer.quiz.reading.candidates import asked_for, own_value
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.parsing import senses_of
from puzzle_explorer.quiz.reading.english.words import Lexicon, lexicon_of
from puzzle_explorer.quiz.reading.entries import Entry
from puzzle_explorer.quiz.reading.layout import Layout, layout_of
from puzzle_explorer.quiz.reading.options import PrintedQuestion
from puzzle_explorer.quiz.reading.ranges import bounded
from puzzle_explorer.quiz.reading.settling import settled
from puzzle_explorer.quiz.reading.story import Told, story_clues, without_asides
from puzzle_explorer.quiz.sheet import LETTERS, RESERVED, sheet_of

_TYPES_BY_FIRST_WORD = dict.fromkeys(["what", "how"], "int") | dict.fromkeys(["is", "are", "does", "do"], "bool")
_TRUE_OR_FALSE = {("true", "false"), ("false", "true"), ("yes", "no"), ("t", "f")}
_OF_EITHER_TYPE = re.compile(
    r"\b(?:integer|number)s?,? or\b.{0,12}\b(?:true|boolean)|\b(?:false|boolean),? or\b.{0,12}\b(?:integer|number)"
)
_NAMES_A_LETTER = re.compile(r"(?<=[a-z] )[AB]\b|\b(?:vowel|consonant|letter)")
_LIKE_A_CLUE = re.compile(
    r"\b(?:no two|only (?:one|two|three|\d) of|exactly|at (?:least|most)|more than|fewer than|less than"
    r"|distinct|different|positive)\b",
    re.IGNORECASE,
)
_EACH_ONCE = re.compile(
    r"(?i)\b(?:us(?:e|ing) each(?: number| digit| one| of them)? (?:exactly |only |just )?once"
    r"|no (?:repeats|repetition)"
    r"|without repe(?:ats|ating|tition)|(?:are|with|use) (?:distinct|different) (?:\w+[ -])*(?:integers|numbers"
    r"|digits))"
)
_ABOUT_ANSWERS = re.compile(
    r"\b(?:answers?|statements?|letters?|numbers?|integers?|digits?|true|false)\b", re.IGNORECASE
)
_HOW_TO_ANSWER = re.compile(
    r"\?$|\b(?:one|single|unique)(?: \w+){0,2} (?:answer|solution|option|choice|way|set|key|letter)\b"
    r"(?! is (?:true|false|[A-H])\b)|\bpossible answers\b|\b(?:options|choices)\b"
    r"|^exactly one(?: of them)? is (?:right|correct)\W*$"
    r"|\b(?:solutions?|consistent(?:ly)?|assignments?|ways?|sheets|keys|score|points|marks|minutes|knowledge"
    r"|guessing)\b"
    r"|\b(?:in|for|of) (?:each|every) (?:question|problem)\b|\b(?:may|might|can|need not|necessarily|allowed|refers?)\b"
    r"|\b(?:each|every) \w+ is (?:either )?true or false\b"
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
    questions, notes = bounded(questions, layout.story)
    if layout.stray:
        notes.append(f"The text goes on with “{layout.stray}”, which is out of turn, so a question may be missing.")
    blank = Quiz(title=layout.title, story=layout.story, questions=tuple(questions), tribes=tribes)
    sheet = sheet_of(blank.questions, tribes)
    lexicon = lexicon_of(sheet, layout.nouns)
    entries = [Entry(slot.id, each, slot.index + 1) for slot, each in zip(sheet.slots, printed, strict=True)]
    for entry in entries:
        yield from entry.read(sheet, lexicon)
    clues = yield from story_clues(_told(layout.story), sheet, lexicon, 1)
    for clue in clues:
        clue.doubts.append("This sentence of the story was taken as a clue.")
    return (yield from settled(blank, [*entries, *clues], lexicon, notes))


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
    lexicon = Lexicon(names, letters, not all(question.options for question in printed), tribes, layout.nouns)
    types = []
    for question in printed:
        types.append("letter" if question.options else (yield from type_asked(question.stem, lexicon)))
    known = Counter(each for each in types if each in ("int", "bool"))
    usual = next((each for each, _ in known.most_common()), "bool")
    copied = "either" if len(known) != 1 or _OF_EITHER_TYPE.search(layout.story) else usual
    types = [{"": usual, "own": usual, "either": copied}.get(each, each) for each in types]
    return [
        replace(blank_question(each, len(question.options), name), text=question.stem, labels=question.options)
        for name, each, question in zip(ids, types, printed, strict=True)
    ]


def type_asked(text: str, lexicon: Lexicon) -> Task[str]:
    """The type of answer that the words call for, or nothing if that is unknown.

    It is "either" if they ask for another answer, and "own" if they say that their answer is the same as another."""
    senses = yield from senses_of(text, "Sentence", lexicon)
    if not senses and (asked := _TYPES_BY_FIRST_WORD.get(re.split(r"\W", text.lower())[0])):
        return asked
    senses = senses or (yield from senses_of(text, "Sentence", lexicon, skips_any=True))
    if not senses:
        return ""
    meaning = senses[0].meaning
    if not m.has(meaning, *m.GAPS):
        said_to_be = own_value(meaning)
        return "bool" if not said_to_be else "own" if isinstance(said_to_be, x.Pick) else "int"
    return "either" if isinstance(asked_for(meaning), x.Pick) else "int"


def _told(story: str) -> Iterator[Told]:
    sentences = (sentence for paragraph in story.split("\n\n") for sentence in sentences_of(paragraph))
    for sentence in sentences:
        if _EACH_ONCE.search(sentence):
            yield Told("All the answers are different.", looks_like_a_clue=True)
        elif _ABOUT_ANSWERS.search(sentence) and (words := without_asides(sentence, _HOW_TO_ANSWER.search)):
            yield Told(words, bool(_LIKE_A_CLUE.search(words)))
