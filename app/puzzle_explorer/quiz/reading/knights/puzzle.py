"""A whole puzzle of knights and knaves from its text.

Each person is a true-or-false question, whose rule is the first thing that they say. What else they say is a clue.
"""

import re
from collections.abc import Iterator, Sequence

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.reading import Reading
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.results import Name
from puzzle_explorer.language.prose import capital
from puzzle_explorer.quiz.puzzle import MAX_QUESTIONS, Question, Quiz
from puzzle_explorer.quiz.reading.english.words import lexicon_of
from puzzle_explorer.quiz.reading.entries import Entry
from puzzle_explorer.quiz.reading.knights.mentions import mentions_in
from puzzle_explorer.quiz.reading.knights.people import Cast
from puzzle_explorer.quiz.reading.knights.pronouns import pronouns_of
from puzzle_explorer.quiz.reading.knights.speeches import Speech, script_of
from puzzle_explorer.quiz.reading.knights.tribes import HONESTY, LIES, TELLS_TRUTH, THIRD_TRIBE, tribes_in
from puzzle_explorer.quiz.reading.layout import plain, title_and_story
from puzzle_explorer.quiz.reading.options import PrintedQuestion
from puzzle_explorer.quiz.reading.quizzes import read_quiz
from puzzle_explorer.quiz.reading.settling import Assembly
from puzzle_explorer.quiz.reading.story import story_clues
from puzzle_explorer.quiz.sheet import Sheet, sheet_of

MAX_STATEMENTS = 200

_LEADS = {"direct": "{} says: “", "reported": "{} says that ", "told": "{} "}
_BETWEEN_SENTENCES = re.compile(r"(?<!\b(?:Mr|Ms|Dr)\.)(?<!\bMrs\.)(?<=[.!]) +(?=[A-Z])")
_SOLUTION = re.compile(r"(?<=\n)[ \t]*(?:Solution|Answer|Explanation)s?[ \t]*(?:[:.]|\n).*", re.DOTALL)
"""A solution that is printed under the puzzle is no part of it."""
_SPEAKERS_ROW = re.compile(r"^\|? ?([A-Z][\w .]{0,20}?) ?[|\t] ?((?:[^\s|]+ ){2,}[^\s|]+) ?\|?$", re.MULTILINE)
_DEFINITION = re.compile(rf"(?i)[,(]? ?\(?(?:who|which) (?:{TELLS_TRUTH}|{LIES})[,)]?")
_ONE_OF_EACH = re.compile(r"(?i)^.*\btwo\b.*, one (an? [\w-]+),? and (?:one|the other) (an? [\w-]+)[,.].*")
_HOW_MANY = re.compile(
    r"(?i)\b(?:one|two|three|four|five|\d|exactly|at least|at most|more|fewer|most|majority|none|both|not all)\b"
)
_INSTRUCTION = re.compile(
    r"(?i)^(?:so,? |now,? |please )?(?:who|which|what|how|can|determine|find|work out|figure|identify|decide"
    r"|explain|say|tell|your)\b"
    r"|\b(?:determine|figure out|work out|find out|tells? us|asked|the (?:task|goal))\b"
)
_THIRD_TRIBE_NOTE = "The text seems to have people who can both lie and tell the truth. Only two tribes can be read."


def read_knights(text: str) -> Task[Reading]:
    text = _SOLUTION.sub("", _SPEAKERS_ROW.sub(r"\1: \2", plain(text)))
    tribes = tribes_in(text)
    title, _ = title_and_story(text)
    if title and (script_of(title).speeches or "\n" not in text.strip() or re.search(r"\b(?:meet|are|is)\b", title)):
        title = ""
    body = text.strip().removeprefix(title)
    script = script_of(body)
    if not script.speeches:
        return (yield from read_quiz(text, tribes))
    if len(script.speeches) > MAX_STATEMENTS:
        raise PuzzleError(f"There are {len(script.speeches):,} statements, and the limit is {MAX_STATEMENTS}.")
    cast = Cast(body, script, tribes)
    if len(cast.names) > MAX_QUESTIONS:
        raise PuzzleError(f"There are {len(cast.names):,} people, and the limit is {MAX_QUESTIONS}.")
    sheet = sheet_of([Question(id=name, type="bool") for name in cast.ids], tribes)
    lexicon = lexicon_of(sheet)
    entries = _entries(sheet, *_one_by_one(script.speeches, cast), script.unclaimed)
    for entry in entries:
        if entry.here:
            yield from entry.read(sheet, lexicon)
    told = _told(script.narration, cast.names, tribes)
    entries += yield from story_clues(told, sheet, lexicon, 1 + sum(isinstance(each.name, int) for each in entries))
    said = {entry.name: entry.printed.stem for entry in entries}
    questions = (Question(id=s.id, type="bool", text=said.get(s.id, f"{s.name} says nothing.")) for s in sheet.slots)
    blank = Quiz(title=title, story=" ".join(script.narration), questions=tuple(questions), tribes=tribes)
    notes = [*cast.notes, _THIRD_TRIBE_NOTE] if THIRD_TRIBE.search(text) else cast.notes
    return (yield from Assembly(blank, entries, lexicon).reading(notes))


def _one_by_one(speeches: Sequence[Speech], cast: Cast) -> tuple[list[Speech], list[int]]:
    """The speeches and their speakers, where what everyone says is said by each."""
    said: list[Speech] = []
    speakers: list[int] = []
    for speech, speaker in zip(speeches, cast.speakers, strict=True):
        saying = range(1, len(cast.names) + 1) if speech.speaker.sort == "everyone" and cast.names else [speaker]
        said += [speech] * len(saying)
        speakers += saying
    return said, speakers


def _entries(
    sheet: Sheet, speeches: Sequence[Speech], speakers: Sequence[int], unclaimed: Sequence[str]
) -> list[Entry]:
    firsts: dict[int, Entry] = {}
    clues: list[Entry] = []
    lost = [*unclaimed, *(speech.words for speech, speaker in zip(speeches, speakers, strict=True) if not speaker)]
    for speech, speaker, last in zip(speeches, speakers, [0, *speakers], strict=False):
        for sentence in _BETWEEN_SENTENCES.split(speech.words) if speaker else []:
            name = len(clues) + 1 if speaker in firsts else sheet.slots[speaker - 1].id
            entry = spoken_entry(sheet, name, speaker, speech._replace(words=sentence), last)
            if firsts.setdefault(speaker, entry) is not entry:
                clues.append(entry)
    for words in lost:
        clues.append(Entry(len(clues) + 1, PrintedQuestion(f"“{words}”"), problem="It is not clear who says this."))
    return [*(firsts[speaker] for speaker in sorted(firsts)), *clues]


def spoken_entry(sheet: Sheet, name: Name, speaker: int, speech: Speech, last_speaker: int = 0) -> Entry:
    lead, words = _LEADS[speech.style].format(sheet.slots[speaker - 1].name), speech.words.rstrip(",;. ")
    closing = "" if words.endswith(("!", "?")) else "."
    text = f"{lead}{capital(words)}{closing}”" if speech.style == "direct" else f"{lead}{words}{closing}"
    entry = Entry(name, PrintedQuestion(text), speaker, len(lead), "Speech")
    entry.pronouns, entry.doubts = pronouns_of(sheet, speaker, speech, last_speaker)
    return entry


def _told(narration: Sequence[str], names: Sequence[str], tribes: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """The narrator's sentences about who is honest, each with whether it looks like a clue."""
    either = "|".join(rf"\b{re.escape(name.split()[0])}\w{{0,2}}\b" for name in tribes) + r"|truth[- ]?tellers?|liars?"
    both_ways = re.compile(
        rf"(?i)(?:{either}|lying|lies?|truth),? or\b|(?:{either})(?<=s),? and (?:\w+ )?(?:{either})(?<=s)|\b"
        r"(?:kinds|types"
        r"|tribes)\b"
    )
    one_of_each = re.compile(rf"(?i)\b(?:an?|one) (?:{either}),? and (?:an?|one) (?:{either})")
    defining = re.compile(rf"(?i)(?:{either}) (?:{TELLS_TRUTH}|{LIES})")
    for sentence in narration:
        sentence = _DEFINITION.sub("", sentence)
        sentence = _ONE_OF_EACH.sub(r"One is \1, and the other is \2.", sentence)
        if condition := re.match(r"(?i)(?:if|given that|assuming(?: that)?|knowing that) ([^,]+), .*\?$", sentence):
            sentence = capital(condition[1])
        elif sentence.endswith("?") or _INSTRUCTION.search(sentence):
            continue
        if len(defining.findall(sentence)) > 1 or re.search(r"(?i)\bsome\b", sentence):
            continue
        if HONESTY.search(sentence) or re.search(f"(?i){either}|same (?:kind|type|tribe)", sentence):
            is_particular = _HOW_MANY.search(sentence) or any(each.key in names for each in mentions_in(sentence))
            yield sentence, bool(one_of_each.search(sentence) or (is_particular and not both_ways.search(sentence)))
