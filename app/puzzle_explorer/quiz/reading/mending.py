"""One question or clue of a quiz that exists, read from the user's words."""

import re
from dataclasses import replace

from puzzle_explorer.core.importing.importer import with_rule
from puzzle_explorer.core.importing.reading import ClueReading, Meaning
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Name
from puzzle_explorer.language.prose import one_line
from puzzle_explorer.quiz.edits.settings import blank_question
from puzzle_explorer.quiz.puzzle import MAX_OPTIONS, Question, Quiz
from puzzle_explorer.quiz.reading.candidates import with_rule_of
from puzzle_explorer.quiz.reading.english.words import lexicon_of
from puzzle_explorer.quiz.reading.entries import Entry
from puzzle_explorer.quiz.reading.knights.mentions import Mention
from puzzle_explorer.quiz.reading.knights.pronouns import Turn
from puzzle_explorer.quiz.reading.knights.puzzle import spoken_entry
from puzzle_explorer.quiz.reading.knights.reports import Speech
from puzzle_explorer.quiz.reading.knights.speeches import script_of
from puzzle_explorer.quiz.reading.options import PrintedQuestion, printed_question
from puzzle_explorer.quiz.reading.quizzes import type_asked
from puzzle_explorer.quiz.sheet import Sheet, sheet_of
from puzzle_explorer.quiz.wording.questions import is_blank, option_labels

MAX_CHARACTERS = 3_000

_OWN_NUMBER = re.compile(r"^\s*(?:(?:Q|Question )?\d{1,3}[.):]|\(\d{1,3}\))\s")
_TWO_WAYS = "It can be read in more than one way."


def read_words(quiz: Quiz, name: Name, text: str) -> Task[ClueReading]:
    """As if the quiz's question or clue of that name said them. A stem alone keeps the question's options."""
    sheet = sheet_of(quiz.questions, quiz.tribes)
    text = text[: MAX_CHARACTERS + 1]
    if isinstance(name, int):
        entry = _speech(sheet, name, text) or Entry(name, PrintedQuestion(one_line(text)), goal="Told")
    else:
        index = sheet.by_id[name].index
        printed = printed_as(quiz, index, text)
        sheet = yield from _sheet_with(quiz, index, printed)
        entry = _speech(sheet, name, text) or _question(sheet, index, printed)
    lexicon = lexicon_of(sheet)
    if len(text) > MAX_CHARACTERS:
        entry.problem = f"It is past the limit of {MAX_CHARACTERS:,} characters."
    else:
        yield from entry.read(sheet, lexicon)
    if entry.rivals:
        entry.doubts.append(_TWO_WAYS)
    return entry.reading(sheet, lexicon, frozenset())


def printed_as(quiz: Quiz, index: int, text: str) -> PrintedQuestion:
    printed, old = printed_question(_OWN_NUMBER.sub("", text)), quiz.questions[index]
    if printed.options or is_blank(old):
        return printed._replace(options=printed.options[:MAX_OPTIONS])
    return printed._replace(options=tuple(option_labels(sheet_of(quiz.questions, quiz.tribes), index, old)))


def _sheet_with(quiz: Quiz, index: int, printed: PrintedQuestion) -> Task[Sheet]:
    """The sheet on which the question has the type of answer that its words call for."""
    old, sheet = quiz.questions[index], sheet_of(quiz.questions, quiz.tribes)
    asked = (
        "bool"
        if sheet.slots[index].tribes or printed.options
        else (yield from type_asked(printed.stem, lexicon_of(sheet)))
    )
    if asked == "own":
        asked = "int" if any(slot.type == "int" for slot in sheet.slots) else "bool"
    if asked == "either" or not asked:
        asked = old.type if old.type and not is_blank(old) else "either"
    new = with_rule_of(old, blank_question(asked, len(printed.options)))
    return sheet_of([*quiz.questions[:index], new, *quiz.questions[index + 1 :]], quiz.tribes)


def _question(sheet: Sheet, index: int, printed: PrintedQuestion) -> Entry:
    slot = sheet.slots[index]
    if not slot.tribes:
        return Entry(slot.id, printed, index + 1)
    speech = Speech(Mention("name", slot.name, 0, 0), printed.stem.strip('"“”'), "direct")
    return spoken_entry(sheet, slot.id, Turn(index + 1, speech))


def _speech(sheet: Sheet, name: Name, text: str) -> Entry | None:
    """The entry, if the text is of the form "Ann says …". A person's own question can only be what they say."""
    speeches = script_of(text).speeches if sheet.tribes else []
    if len(speeches) != 1:
        return None
    who = speeches[0].speaker.key.casefold()
    speaker = next((slot for slot in sheet.slots if who in (slot.name.casefold(), slot.title)), None)
    if not speaker or not (isinstance(name, int) or name == speaker.id):
        return None
    return spoken_entry(sheet, name, Turn(speaker.index + 1, speeches[0]))


def with_meaning(quiz: Quiz, name: Name, meaning: Meaning) -> Puzzle:
    """A meaning that is no question says nothing, and leaves the answer free."""
    if isinstance(name, int):
        return with_rule(quiz, name, meaning)
    index = sheet_of(quiz.questions).by_id[name].index
    old = quiz.questions[index]
    ruled = meaning.value if isinstance(meaning.value, Question) else blank_question(old.type, len(old.options))
    labels = option_labels(sheet_of(quiz.questions, quiz.tribes), index, old)
    new = with_rule_of(replace(old, labels=tuple(labels)), ruled)
    return replace(quiz, questions=(*quiz.questions[:index], new, *quiz.questions[index + 1 :]))
