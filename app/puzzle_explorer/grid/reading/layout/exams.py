"""Takes off what an exam paper puts around a puzzle."""

import re
from collections.abc import Sequence
from dataclasses import replace

from puzzle_explorer.grid.reading.layout.headings import CLUE_HEADING
from puzzle_explorer.grid.reading.layout.markers import Line
from puzzle_explorer.language.sentences import is_finished, sentences_of

_EXAM_QUESTION = re.compile(
    r"^Q(?:uestion)? ?(?:\.?\d|[.:] )|^(?:If .*, )?(?:then )?[Ww]hich (?:one )?of the following|EXCEPT:?$"
)
_QUESTION_NUMBER = re.compile(
    r"^(?:Q(?:uestions?|s)? ?\.? ?\d{1,3}(?: ?[-–] ?\d{1,3})?[.:)]?|Q[.:]"
    r"|(?i:directions?|instructions?) ?(?:\([^()]{1,30}\)|for questions [^:]{1,20}) ?[:.-]) "
)
_QUESTIONS_HEADING = re.compile(r"(?:now )?(?:answer (?:the|these) (?:following )?)?questions?[:.]?", re.IGNORECASE)
_SETS_A_TASK = re.compile(
    r"(?:State|Name|Write down|Explain|Determine|Identify|Work out|Find) (?:who|which|what|why|how|the)\b|True or false"
)
_SENTENCES_IN_A_PUZZLE = 5
_ASKS = re.compile(r"(?:\w+ )?(?:who\w*|what|which|where|when|how|can|could)\b|(?:if|is|are|does|do|did)\b", re.I)


def without_exam_furniture(lines: Sequence[Line]) -> list[Line]:
    """The lines without the numbers of questions, and without the answers to choose from."""
    start = _start_of_questions(lines)
    questions = [Line(line.text, opens=True) for line in lines[start:] if _is_put_as_a_question(line)]
    kept = [*_without_options(lines[:start]), *questions]
    return [replace(line, text=_QUESTION_NUMBER.sub("", line.text)) for line in kept]


def _start_of_questions(lines: Sequence[Line]) -> int:
    """Where the puzzle has been told, and only what is asked about it follows."""
    told = 0
    for at, line in enumerate(lines):
        if told >= _SENTENCES_IN_A_PUZZLE and _opens_the_questions(line, lines[at + 1 :]):
            return at
        told += len(sentences_of(line.text))
    return len(lines)


def _opens_the_questions(line: Line, below: Sequence[Line]) -> bool:
    text = _QUESTION_NUMBER.sub("", line.text)
    if _QUESTIONS_HEADING.fullmatch(line.text):
        return any(map(_is_put_as_a_question, below[:2]))
    if len(sentences_of(text)) > 1 or any(CLUE_HEADING.match(each.text) for each in below):
        return False
    is_asked = text.endswith("?") or bool(_SETS_A_TASK.match(text))
    if _EXAM_QUESTION.search(line.text):
        return is_asked or any(each.place == 1 for each in below[:1])
    are_clues_below = any(each.style == line.style and each.text.endswith(".") for each in below[:2])
    return is_asked and bool(line.place) and (bool(_SETS_A_TASK.match(text)) or not are_clues_below)


def _is_put_as_a_question(line: Line) -> bool:
    return line.text.endswith("?") and len(sentences_of(_QUESTION_NUMBER.sub("", line.text))) == 1


def is_question(line: Line) -> bool:
    """Whether a marked line only asks something. A clue that runs into a question is still a clue."""
    first, *rest = sentences_of(line.text) or [""]
    return first.endswith("?") and (not rest or bool(_ASKS.match(line.text)))


def _without_options(lines: Sequence[Line]) -> list[Line]:
    """The lines without the answers that an exam offers for each of its questions."""
    kept: list[Line] = []
    next_option = 0
    for at, line in enumerate(lines):
        is_asked = at > 0 and (lines[at - 1].text.endswith("?") or _EXAM_QUESTION.search(lines[at - 1].text))
        is_first = is_asked and line.place == 1 and _are_options(lines[at - 1], lines[at : at + 2])
        if is_first or (line.place == next_option > 0 and line.style == lines[at - 1].style):
            next_option = line.place + 1
            if is_first and kept and not kept[-1].text.endswith("?"):
                kept.pop()  # It would pass for a clue.
        else:
            next_option = 0
            kept.append(line)
    return kept


def _are_options(question: Line, lines: Sequence[Line]) -> bool:
    """Lettered clues may follow a question too, but they are sentences and the question has no number."""
    are_sentences = any(is_finished(line.text) for line in lines)
    is_short = not are_sentences and all(len(line.text.split(" B. ")[0].split()) <= 3 for line in lines)
    is_of_an_exam = bool(question.place or _EXAM_QUESTION.search(question.text))
    is_asked = len(sentences_of(question.text)) == 1 and (
        question.text.endswith(("?", "EXCEPT:", "EXCEPT")) or not are_sentences
    )
    return lines[0].style != question.style and (is_short or (is_of_an_exam and is_asked))
