"""The questions that a grid's story asks, with their answers."""

import re

from puzzle_explorer.core.results import Solution
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.language.prose import listed, sentence

_QUESTION = re.compile(r"[^.!?\n]*\?")
_JOINT = re.compile(r"\band\s+(?=(?:who|whose|what|which|where|when|how)\b)", re.IGNORECASE)
_WHO = re.compile(r"\bwho\b", re.IGNORECASE)
LONGEST_STORY_READ = 5_000


def answered_questions(say: Speaker, story: str, solution: Solution) -> list[str]:
    """Each question that names an item, followed by what the solution says of that item."""
    answered = []
    for question in _QUESTION.findall(story[-LONGEST_STORY_READ:]):
        answers = [_answer(say, part, solution) for part in _JOINT.split(question)]
        if any(answers):
            answered.append(" ".join([*question.split(), *filter(None, answers)]))
    return list(dict.fromkeys(answered))


def bare_answers(say: Speaker, story: str, solution: Solution) -> str:
    """The answers alone, as sentences."""
    parts = (part for question in _QUESTION.findall(story[-LONGEST_STORY_READ:]) for part in _JOINT.split(question))
    return " ".join(dict.fromkeys(filter(None, (_answer(say, part, solution) for part in parts))))


def _answer(say: Speaker, question: str, solution: Solution) -> str:
    """Where the question does not make plain what it asks for, the answer tells the item's whole row."""
    layout = say.layout
    named = [item for item in layout.items if _has_word(question, layout.names[item])]
    if not named:
        return ""
    item = max(named, key=lambda each: len(layout.names[each]))
    subject, *others = say.subject_first(*(k for k in layout.items if solution[k] == solution[item]))
    rest = [other for other in (subject, *others) if other != item]
    asked = [other for other in rest if _has_word(question, layout.categories[layout.category_of(other)].name)]
    if _WHO.search(question):
        return sentence(say.pair(item, rest[0]))
    if len(asked) == 1:
        return sentence(say.pair(item, asked[0]))
    return sentence(f"{say.who(subject)} {listed(say.has(other).said() for other in others)}")


def _has_word(text: str, word: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(word.casefold())}(?!\w)", text.casefold()))
