"""Cuts a text into what somebody says and what the narrator tells."""

import re
from dataclasses import dataclass, field

from puzzle_explorer.language.prose import one_line
from puzzle_explorer.quiz.reading.knights.mentions import (
    SAYING,
    SILENT,
    Mention,
    listener_in,
    mentions_in,
    speaker_before,
)
from puzzle_explorer.quiz.reading.knights.reports import Speech, reported
from puzzle_explorer.quiz.reading.knights.tribes import HABIT
from puzzle_explorer.quiz.reading.knights.units import BULLET, units_of

_QUOTE_MARKS = "\"“”‘’'`«» "
_UNNAMED = Mention("pronoun", "", 0, 0)
"""The speaker of words in quotes that nobody is seen to say."""
_NOTHING_SAID = re.compile(
    r"(?i)[\s.…—–-]*|[(\[*][^()]*[)\]*]\.?|(?:(?:says|said) nothing|(?:remains|stays|is|keeps) (?:silent|quiet)"
    r"|silence|no comment)\W*"
)
_BEFORE_A_RULE = re.compile(r"(?:\w(?:s|ed|id|you) that |[,:] [\"“])(?:[Aa]ll )?(?:[Kk]nights|[a-z]+s) ")
_WHETHER = re.compile(r"\b[Aa]sk(?:s|ed)?(?: [\w.]+){0,3}? (?:whether|if) (?P<clause>[^,.;]+?)(?=[,.;]| and s?he )")
_YES_OR_NO = re.compile(
    rf"{SAYING}[,:]? [\"“‘']?(?i:(?P<yes>yes|(?:that )?s?he (?:is|was))|no"
    rf"|(?:that )?s?he (?:is|was)(?: not|n['’]t))\W*$"
)
_EVERYONE_SAYS = re.compile(
    rf"(?i)\b(?:each(?: one)?(?: of them)?|all(?: \w+)?(?: of them)?|everyone|both(?: of them)?) {SAYING}"
)


@dataclass
class Script:
    speeches: list[Speech] = field(default_factory=list)
    narration: list[str] = field(default_factory=list)
    asked: str = ""
    """The last question that was put to somebody."""


def script_of(text: str) -> Script:
    script = Script()
    lead_start = 0
    for start, end, quotes in units_of(text):
        said_before = len(script.speeches)
        _add_unit(script, text, start, end, quotes)
        if script.speeches[said_before:]:
            statements = [a for a, b in quotes if not text[a:b].rstrip(_QUOTE_MARKS).endswith("?")]
            lead_in = text[lead_start : statements[0] if statements else start]
            script.speeches[said_before] = script.speeches[said_before]._replace(lead_in=lead_in)
            lead_start = end
    return script


def _add_unit(script: Script, text: str, start: int, end: int, quotes: list[tuple[int, int]]) -> None:
    sentence = re.sub(f"^{BULLET}", "", one_line(text[start:end]))
    if _explains_the_tribes(sentence) and len(quotes) < 2:
        script.narration.append(sentence)
    elif speech := _answer_to_whether(sentence, script):
        script.speeches.append(speech)
    elif quotes:
        _add_quoted(script, text, start, end, quotes)
    elif speeches := list(reported(sentence, text)):
        script.speeches += speeches
    elif sentence:
        script.narration.append(sentence)


def _explains_the_tribes(sentence: str) -> bool:
    """As in "The guide says that knights never lie", which is no statement of the puzzle."""
    rule = _BEFORE_A_RULE.search(sentence)
    habits = [habit for habit in HABIT.finditer(sentence) if re.search(r"\b[a-z]+s $", sentence[: habit.start()])]
    return bool(rule and HABIT.match(sentence, rule.end())) or (len(habits) > 1 and not re.search('["“]', sentence))


def _answer_to_whether(sentence: str, script: Script) -> Speech | None:
    """As in "You ask Al whether Bo is a knight, and he says no". The question may be the sentence before."""
    reply = _YES_OR_NO.search(sentence)
    question = _WHETHER.search(sentence) or (_WHETHER.search(script.narration[-1]) if script.narration else None)
    if not reply or not question:
        return None
    replying = sentence[question.end() if question.string == sentence else 0 : reply.start()]
    asked = question.string[: question.start("clause")]
    named = [each for words in (asked, replying) for each in mentions_in(words) if each.sort != "pronoun"]
    if named and question.string != sentence:
        script.narration.pop()
    return Speech(named[-1], f"{question['clause']}: {'yes' if reply['yes'] else 'no'}", "reported") if named else None


def _add_quoted(script: Script, text: str, start: int, end: int, quotes: list[tuple[int, int]]) -> None:
    """If the sentence opens with a quote, each speaker is named after their words, and otherwise before them."""
    edges = [start, *(edge for quote in quotes for edge in quote), end]
    between = [one_line(text[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)]
    named_after = not re.search(r"[^\W\d]", between[0])
    speakers: list[Mention] = []
    for k, (a, b) in enumerate(quotes):
        words = one_line(text[a:b]).strip(_QUOTE_MARKS)
        if _NOTHING_SAID.fullmatch(words):
            script.narration.append(f"{between[k].rstrip(': ')} says nothing.")
            continue
        if words.endswith("?"):
            script.asked = words
            continue
        if reply := re.fullmatch(r"(?i)(yes|no)\W*", words):
            words = f"{script.asked} {reply[1].capitalize()}".strip()
        found = mentions_in(between[k + 1])[:1] if named_after else _speakers_in(between[k])
        if not found and speakers and script.speeches and _runs_on(script.speeches[-1].words, words):
            script.speeches[-1] = script.speeches[-1]._replace(words=f"{script.speeches[-1].words} {words}")
            continue
        speakers = found or speakers or ([] if k else mentions_in(between[1])[:1]) or [_UNNAMED]
        script.speeches += [
            Speech(speaker, words, "direct", listener_in(between[k + named_after])) for speaker in speakers
        ]
    _add_unquoted(script, between)


def _speakers_in(lead: str) -> list[Mention]:
    return speaker_before(lead) or ([Mention("everyone", "", 0, 0)] if _EVERYONE_SAYS.search(lead) else [])


def _add_unquoted(script: Script, between: list[str]) -> None:
    if _introduces(between[0]):
        script.narration.append(between[0].partition(":")[0])
    for unquoted in between[1:]:
        _add_aside(script, unquoted)


def _add_aside(script: Script, unquoted: str) -> None:
    """What a sentence with a quote tells of somebody else: "…" and Bo says nothing, or that Al lies."""
    for clause in re.split(r"(?:^|[,;] ?)(?:and|but|while|whereas) (?=[A-Z])|; ", unquoted)[1:]:
        speeches = list(reported(clause)) if re.search(rf"{SAYING}(?: \w+)? that\b", clause) else []
        script.speeches += speeches
        if not speeches and SILENT.search(clause):
            script.narration.append(clause)


def _introduces(lead: str) -> bool:
    """Whether the words before a quote tell more than who speaks."""
    lead = lead.rpartition(":")[0] if lead.count(":") == 1 else lead
    return len(mentions_in(lead)) > 1 or bool(re.search(r"(?i)\b(?:two|three|four|five|\d) ", lead))


def _runs_on(before: str, after: str) -> bool:
    return before.endswith(",") and (after[:1].islower() or len(before.split()) < 3)
