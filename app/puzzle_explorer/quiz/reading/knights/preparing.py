"""Puts a puzzle's text in the shape in which speakers are looked for."""

import re

from puzzle_explorer.language.dictionary import is_known
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.prose import sentence
from puzzle_explorer.language.words import FUNCTION_WORDS
from puzzle_explorer.quiz.reading.cleaning import plain, without_solution
from puzzle_explorer.quiz.reading.knights.mentions import SAYING

_SPEAKERS_ROW = re.compile(r"^\|? ?([A-Z][\w .]{0,20}?) ?[|\t] ?((?:[^\s|]+ ){2,}[^\s|]+) ?\|?$", re.MULTILINE)
_CHAT_LINE = re.compile(
    r"^[ \t]*(?:\[?\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?\]? )?(?:<(\w+)>|\[([A-Z]\w+)\]:?|@?(\w+):) ", re.MULTILINE
)
_AS_FOR = re.compile(r"(?<![\"“])\b(?:As for|And) ([A-Z]\w*)[,?] [Ss]?[Hh]e(?= (?!is |was |lies))")
_COUPLE = re.compile(r"\b(Mr\.?) and (Mrs\.?) ([A-Z]\w+)")
_LIST_OF_STATEMENTS = re.compile(
    rf"^([ \t]*(?!The |They )[A-Z]\w*(?: \w+)?)(?: {SAYING}| makes \w+ statements|['’]s statements(?: are)?)?:\n"
    r"((?:[ \t]*(?:[-*•]|\(?(?:\d|[a-d]|i+)[.)])[ \t]+(?![^\n]*(?::|\b(?:says|claims)\b)).+\n?)+)",
    re.MULTILINE,
)
_WITH_ITS_INITIAL = re.compile(r"\b([A-Za-z][a-z-]+s) \(([A-Z])\)")
_SHOUTED_NAME = re.compile(rf"\b(?:[A-Z]{{2,}}\.? )?([A-Z]{{2,}})(?=(?: \([^()]*\))?(?::| [-–—]| {SAYING}))")
_SMALL_SPEAKER = re.compile(
    rf"(?:^[ \t]*(?:[-*•] |\d[.)] )?|[.,;:!?\"] (?:and |then )?)([a-z]+)(?::| {SAYING})", re.MULTILINE
)
_AFTER_THE_NAME_A = rf"(?=[,.:;?!'’\"]|$| (?:is|isn|and|or|nor|are|would|was|lies|b|c|d)\b| {SAYING})"


def prepared(text: str) -> str:
    text = _SPEAKERS_ROW.sub(r"\1: \2", plain(text))
    text = _CHAT_LINE.sub(lambda line: f"{line[1] or line[2] or line[3]}: ", text)
    text = _LIST_OF_STATEMENTS.sub(_on_one_line, _COUPLE.sub(r"\1 \3 and \2 \3", text))
    text = _AS_FOR.sub(r"\1", _without_initials(text))
    return _with_capitals(_SHOUTED_NAME.sub(_calmed, without_solution(text)))


def _calmed(name: re.Match[str]) -> str:
    """A name that is all in capitals, as in a play, is the same person as elsewhere."""
    return name[0].title() if name[1].title() in name.string else name[0]


def _without_initials(text: str) -> str:
    """After "liars (L)", an L is a liar, unless somebody goes by that letter."""
    for word, initial in _WITH_ITS_INITIAL.findall(text):
        if word[0].upper() == initial and not re.search(rf"\b{initial}(?::| {SAYING})", text):
            text = re.sub(
                rf"\b{initial}(?:['’]?(s))?\b", rf"{singular(word)}\1", text.replace(f"{word} ({initial})", word)
            )
    return text


def _on_one_line(listed: re.Match[str]) -> str:
    statements = (line.split(maxsplit=1)[1].strip('"“”') for line in listed[2].splitlines())
    return f"{listed[1]}: {' '.join(map(sentence, statements))}\n"


def _with_capitals(text: str) -> str:
    """For the names, where a text is all in small letters."""
    speakers = {name for name in _SMALL_SPEAKER.findall(text) if _is_small_name(name)}
    if not speakers or any(re.search(rf"\b{name.capitalize()}\b", text) for name in speakers):
        return text
    letters = set("abcdefgh") if all(len(name) == 1 for name in speakers) else set()
    listed = re.findall(r"\b(?:is|and|are) ([a-z]{3,})\b|\b([a-z]{3,}) (?:is|and)\b", text)
    names = (
        speakers | letters | {name for pair in listed for name in pair if is_first_name(name) and not is_known(name)}
    )
    for name in sorted(names - FUNCTION_WORDS | speakers):
        follows = _AFTER_THE_NAME_A if name == "a" else ""
        text = re.sub(rf"(?<![\w'’]){name}\b{follows}", name.capitalize(), text, flags=re.MULTILINE)
    return text


def _is_small_name(word: str) -> bool:
    if len(word) == 1:
        return word != "i"
    return word not in FUNCTION_WORDS and (is_first_name(word) or not is_known(word))
