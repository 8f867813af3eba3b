"""A whole puzzle of knights and knaves from its text.

Each person is a true-or-false question, whose rule is the first thing that they say. What else they say is a clue.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.importing.reading import Reading
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.results import Name
from puzzle_explorer.language.prose import capital
from puzzle_explorer.quiz.puzzle import MAX_QUESTIONS, Question, Quiz
from puzzle_explorer.quiz.reading.english.lowering.selection import Context
from puzzle_explorer.quiz.reading.english.vocabulary import NOT_AFTER_A_TITLE
from puzzle_explorer.quiz.reading.english.words import Lexicon, lexicon_of
from puzzle_explorer.quiz.reading.entries import Entry
from puzzle_explorer.quiz.reading.knights.narration import told_in
from puzzle_explorer.quiz.reading.knights.people import Cast
from puzzle_explorer.quiz.reading.knights.preparing import prepared
from puzzle_explorer.quiz.reading.knights.pronouns import Turn, referents_of
from puzzle_explorer.quiz.reading.knights.speeches import Script, script_of
from puzzle_explorer.quiz.reading.knights.tribes import HONESTY, THIRD_TRIBE, tribes_in
from puzzle_explorer.quiz.reading.layout import title_and_story
from puzzle_explorer.quiz.reading.options import PrintedQuestion
from puzzle_explorer.quiz.reading.quizzes import read_quiz
from puzzle_explorer.quiz.reading.settling import settled
from puzzle_explorer.quiz.reading.story import story_clues
from puzzle_explorer.quiz.sheet import Sheet, sheet_of

MAX_STATEMENTS = 200

_LEADS = {"direct": "{} says: “", "reported": "{} says that ", "told": "{} "}
_BETWEEN_SENTENCES = re.compile(rf"{NOT_AFTER_A_TITLE}(?<=[.!]) +(?=[A-Z])")
_SUBSTANCE = (
    rf"{HONESTY.pattern}|\b(?:same|different|alike|opposite|true|false|right|wrong|(?:dis)?agree|nonsense|neither|nor"
    r"|so (?:is|am|are)|of us|trust|believe|listen to|kind|type|tribe|would|like)\b"
    r"|\b(?:is|am|are|does)(?:n['’]t| not| too| either)*\W*$|\d"
)
_IN_A_RING = re.compile(
    r"(?i)\b(?:round table|circular|in a (?:circle|ring)|a?round (?:a|the) (?:\w+ )?(?:table|\w*fire))"
)
_THIRD_TRIBE_NOTE = "The text seems to have people who can both lie and tell the truth. Only two tribes can be read."


def read_knights(text: str) -> Task[Reading]:
    text = prepared(text)
    tribes, title = tribes_in(text), _title_of(text)
    body = text.strip().removeprefix(title)
    script = script_of(body)
    if not any(speech.speaker.key or speech.speaker.sort == "everyone" for speech in script.speeches):
        return (yield from read_quiz(text, tribes))
    if len(script.speeches) > MAX_STATEMENTS:
        raise PuzzleError(f"There are {len(script.speeches):,} statements, and the limit is {MAX_STATEMENTS}.")
    cast = Cast(body, script, tribes)
    if len(cast.names) > MAX_QUESTIONS:
        raise PuzzleError(f"There are {len(cast.names):,} people, and the limit is {MAX_QUESTIONS}.")
    sheet = sheet_of([Question(id=name, type="bool") for name in cast.ids], tribes)
    lexicon, story = lexicon_of(sheet), " ".join(script.narration)
    entries = yield from _entries(sheet, lexicon, _one_by_one(script, cast), bool(_IN_A_RING.search(story)))
    told = told_in(script.narration, cast.names, tribes)
    entries += yield from story_clues(told, sheet, lexicon, 1 + sum(isinstance(each.name, int) for each in entries))
    blank = Quiz(title=title, story=story, questions=_questions(sheet, entries), tribes=tribes)
    notes = [*cast.notes, _THIRD_TRIBE_NOTE] if THIRD_TRIBE.search(text) else cast.notes
    return (yield from settled(blank, entries, lexicon, notes))


def _title_of(text: str) -> str:
    title, _ = title_and_story(text)
    is_story = script_of(title).speeches or "\n" not in text.strip() or re.search(r"\b(?:meet|are|is)\b", title)
    return "" if is_story else title


def _questions(sheet: Sheet, entries: Sequence[Entry]) -> tuple[Question, ...]:
    said = {entry.name: entry.printed.stem for entry in entries}
    return tuple(Question(id=s.id, type="bool", text=said.get(s.id, f"{s.name} says nothing.")) for s in sheet.slots)


def _one_by_one(script: Script, cast: Cast) -> Iterator[Turn]:
    """Each sentence with its speaker, who is 0 if unknown. What everyone says is said by each."""
    earlier: tuple[int, ...] = ()
    last_words = ""
    for speech, speaker in zip(script.speeches, cast.speakers, strict=True):
        saying = range(1, len(cast.names) + 1) if speech.speaker.sort == "everyone" and cast.names else [speaker]
        sentences = _sentences(speech.words, cast) if all(saying) else [speech.words]
        for number, (at, sentence) in product(saying, enumerate(sentences)):
            before = " ".join(sentences[:at]) or (last_words if earlier[-1:] == (number,) else "")
            yield Turn(number, speech._replace(words=sentence), before, earlier, last_words, script.narration)
        earlier, last_words = (*earlier, speaker) if speaker else earlier, speech.words


def _sentences(words: str, cast: Cast) -> list[str]:
    """One that says nothing of who is honest, such as "Welcome!", stays with its neighbour."""
    sentences: list[str] = []
    substance = re.compile(rf"(?i){_SUBSTANCE}|\b(?:{'|'.join(map(re.escape, cast.tribe_stems))})")
    for sentence in _BETWEEN_SENTENCES.split(words):
        if sentences and not (substance.search(sentence) and substance.search(sentences[-1])):
            sentences[-1] += f" {sentence}"
        else:
            sentences.append(sentence)
    return sentences


def _entries(sheet: Sheet, lexicon: Lexicon, turns: Iterable[Turn], is_round: bool) -> Task[list[Entry]]:
    firsts: dict[int, Entry] = {}
    clues: list[Entry] = []
    for turn in turns:
        name = len(clues) + 1 if turn.speaker in firsts or not turn.speaker else sheet.slots[turn.speaker - 1].id
        if turn.speaker:
            entry = spoken_entry(sheet, name, turn, is_round)
            yield from entry.read(sheet, lexicon)
        else:
            entry = Entry(name, PrintedQuestion(f"“{turn.speech.words}”"), problem="It is not clear who says this.")
        if isinstance(name, int):
            clues.append(entry)
        else:
            firsts[turn.speaker] = entry
    return [*(firsts[speaker] for speaker in sorted(firsts)), *clues]


def spoken_entry(sheet: Sheet, name: Name, turn: Turn, is_round: bool = False) -> Entry:
    speech = turn.speech
    lead, words = _LEADS[speech.style].format(sheet.slots[turn.speaker - 1].name), speech.words.rstrip(",;. ")
    closing = "" if words.endswith(("!", "?")) else "."
    text = f"{lead}{capital(words)}{closing}”" if speech.style == "direct" else f"{lead}{words}{closing}"
    referents = referents_of(sheet, turn)
    context = Context(tuple((pronoun, each.meaning) for pronoun, each in referents.items()), is_round)
    guesses: dict[Expression, str] = {pronoun: each.doubt for pronoun, each in referents.items() if each.doubt}
    return Entry(name, PrintedQuestion(text), turn.speaker, len(lead), "Speech", context, guesses)
