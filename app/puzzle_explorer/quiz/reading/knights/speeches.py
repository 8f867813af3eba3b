"""Cuts a text into what somebody says and what the narrator tells.

Words that are spoken are first masked, so that their own full stops and names do not disturb the search for speakers.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from puzzle_explorer.language.prose import one_line
from puzzle_explorer.quiz.reading.knights.mentions import (
    NAME,
    SAYING,
    SILENT,
    Mention,
    joint_subject,
    listener_in,
    mentions_in,
    speaker_before,
    words_before,
)
from puzzle_explorer.quiz.reading.knights.tribes import LIES, TELLS_TRUTH

_MASK = "\x01"
_QUOTE_MARKS = "\"“”‘’'`«» "
_UNNAMED = Mention("pronoun", "", 0, 0)
"""The speaker of words in quotes that nobody is seen to say."""
_QUOTE = re.compile(
    r"“[^“”]{1,900}”|\"[^\"]{1,900}\"|«[^«»]{1,900}»|``?[^`]{1,900}?['’]'?(?!\w)"
    r"|(?<!\w)[‘'](?=\w)[^`‘]{1,900}?['’](?!\w)"
)
_BULLET = r"[ \t]*(?:(?:[-*•·]|\(?\d{1,2}[.)])[ \t]+)?"
_NO_SPEAKER = (
    r"(?:Notes?|Hints?|Questions?|Puzzle|Problem|Rules?|Remember|Task|Source|Answer|Solution|Clues?|Facts?"
    r"|Statements?|Given|Goal|Also|Then|Difficulty|Level|Category|Tags?|Topic|Title|Subject|Author|Date|Posted|Edit"
    r"|EDIT"
    r"|Update|Exercise|Example|Challenge|Bonus|Reminder|Instructions?|Directions|Background|Setup|Setting|Warning|Re"
    r"|PS)\b"
)
_WORDS_OF = (
    r"['’]s (?:\w+ )?(?:statement|claim|comment|remark|reply|answer|response|testimony|words|story|version|verdict|view"
    r"|opinion|note|message|assertion|contribution|account)"
)
_MANNER = r"(?: \([^()\n]{1,30}\)|, [a-z][^,:.\n]{1,30},?)"
_LABEL = (
    rf"(?!{_NO_SPEAKER}){NAME}(?:{_WORDS_OF}(?: is| was)?)?{_MANNER}?(?: (?:\w+ )?{SAYING}(?: you| \w+ly| to \w+)?)?"
)
_AFTER_LABEL = re.compile(
    rf"(?:^{_BULLET}{_LABEL}[ \t]*(?::|[-–—](?=\s))|(?<=[.!:;] ){_LABEL}:)[ \t]*"
    rf"(?:\n[ \t]*(?!{_LABEL}[ \t]*:)(?=[A-Z]))?"
    r"(?P<words>[^\s\x01][^\n\x01]*?(?:\n(?=[ \t]*[a-z])[^\n\x01]*?)*)(?=$(?!\n[ \t]*[a-z])|(?<=[.!;]) +"
    rf"(?:{_LABEL}:|Wh[oai]\w*\b[^\n]*\?))",
    re.MULTILINE,
)
_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)[.!?]+\)?(?=\s)")
_NEW_ITEM = re.compile(
    rf"\n[ \t]*\n|\n(?=[ \t]*(?:[-*•·]|\(?\d{{1,2}}[.)])[ \t])|\n(?=[ \t]*{_LABEL}[ \t]*(?::|[-–—]\s))"
)
_LONGEST_UNWRAPPED_LINE = 58
_TOLD_BY_ITS_VERB = (
    r"(?:den(?:ies|ied)|calls?|called|accuse[sd]|vouche[sd]|contradict(?:s|ed)|dispute[sd]|back(?:s|ed)|side[sd] with"
    r"|support(?:s|ed)|describe[sd]|label(?:s|led)|brand(?:s|ed)) "
)
_REPORT = (
    r"(?:(?:[\w'’]+ ){0,6}[a-z]+, |\([^()]{1,40}\) )?(?:who )?"
    rf"(?:(?:[a-z]+(?:s|ed) (?:[a-z]+ ){{0,3}})and )?"
    rf"(?:\w+ly |then |also |now |later |next |first |just |only |however,? |in turn |was heard |both |each |all "
    rf"|had |has )?"
    rf"(?:(?=(?:dis)?agree[sd](?: with |\.|$)|confirm(?:s|ed) (?:this|it)\b"
    rf"|(?:admits|admitted|confesse[sd]) (?:to )?being)|{SAYING}(?:,? (?:to )?(?:you|me|us)\b)?[,:]?"
    rf"(?: (?:\w+ly|only|just|in turn|next|back))?(?: by saying)?(?: that\b)?|(?={_TOLD_BY_ITS_VERB}))"
)
_SPEAKER_AFTER = re.compile(
    rf",? *(?:[a-z]|\(?{NAME}\)|\s*[-–—]+ ?{NAME}[ \t]*(?:\n|$)"
    rf"|(?:{NAME}|{NAME} \w+) (?:\w+ly )?{SAYING}(?![,:]? *(?:that\b|[\"“][^a-z])))"
)
_SIGNED = re.compile(rf",? *(?:[-–—]+ ?{NAME}|\({NAME}\)|{SAYING} {NAME}|{NAME} {SAYING}\.)")
_SILENCE = re.compile(
    r"(?i)\s*(?:nothing|no(?:t a)? word)\b|.*\b(?:indistinct|inaudibl|unintelligibl|(?:not|n['’]t) (?:quite )?"
    r"(?:hear|make out|understand|catch)\b)"
)
_NOTHING_SAID = re.compile(
    r"(?i)[\s.…—–-]*|[(\[*][^()]*[)\]*]\.?|(?:(?:says|said) nothing|(?:remains|stays|is|keeps) (?:silent|quiet)"
    r"|silence|no comment)\W*"
)
_DEFINING = re.compile(r"(?:\bmeans?|\bdenotes?|stands? for|\bbe|represents?|proposition|=):? $")
_EXPLAINS_THE_TRIBES = re.compile(
    rf"(?:{SAYING}|reads)(?: you)?(?: that |[,:]? [\"“])(?:[Aa]ll )?(?:[Kk]nights|[a-z]+s) (?:{TELLS_TRUTH}|{LIES})"
)
_WHETHER = re.compile(r"\b[Aa]sk(?:s|ed)?(?: [\w.]+){0,3}? (?:whether|if) (?P<clause>[^,.;]+?)(?=[,.;]| and s?he )")
_YES_OR_NO = re.compile(rf"{SAYING}[,:]? [\"“‘']?(?i:(yes|no))\W*$")
_EVERYONE_SAYS = re.compile(
    rf"(?i)\b(?:each(?: one)?(?: of them)?|all(?: \w+)?(?: of them)?|everyone|both(?: of them)?) {SAYING}"
)
_OF_SOMEBODY = re.compile(
    r"(?i)\b(?:is|are|am|was|were|be|being|would|could|lie[sd]?|tells?|told|they|them|we|us|i|yes|no|(?:dis)?agree[sd]"
    r"|outnumbers?|speaks?|this|it|himself|herself|belongs?|have|has)\b|['’](?:s|re|m|t)\b"
)
_NO_WORDS = re.compile(
    r"(?i)\s*(?:the following|as follows|this|these|something|one|two)?(?: \w*statements?| things?)?\W*$"
)


class Speech(NamedTuple):
    """`style` is "told" where the words start with the verb, as in "denies that …"."""

    speaker: Mention
    words: str
    style: Literal["direct", "reported", "told"]
    listener: str = ""
    """The name of whoever is spoken to or pointed at."""
    lead_in: str = ""
    """What was told or asked since the last speech."""


@dataclass
class Script:
    speeches: list[Speech] = field(default_factory=list)
    narration: list[str] = field(default_factory=list)
    asked: str = ""
    """The last question that was put to somebody."""


def script_of(text: str) -> Script:
    masked, spoken = _masked(text)
    script = Script()
    lead_start = 0
    for start, end in _units(masked, text, spoken):
        quotes = [(a, b) for a, b in spoken if start <= a < end]
        said_before = len(script.speeches)
        _add_unit(script, text, start, end, quotes)
        if script.speeches[said_before:]:
            statements = [a for a, b in quotes if not text[a:b].rstrip(_QUOTE_MARKS).endswith("?")]
            lead_in = text[lead_start : statements[0] if statements else start]
            script.speeches[said_before] = script.speeches[said_before]._replace(lead_in=lead_in)
            lead_start = end
    return script


def _add_unit(script: Script, text: str, start: int, end: int, quotes: list[tuple[int, int]]) -> None:
    sentence = re.sub(f"^{_BULLET}", "", one_line(text[start:end]))
    if _EXPLAINS_THE_TRIBES.search(sentence) and len(quotes) < 2:
        script.narration.append(sentence)
    elif speech := _answer_to_whether(sentence, script):
        script.speeches.append(speech)
    elif quotes:
        _add_quoted(script, text, start, end, quotes)
    elif speeches := list(_reported(sentence)):
        script.speeches += speeches
    elif sentence:
        script.narration.append(sentence)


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
    return Speech(named[-1], f"{question['clause']}: {reply[1].lower()}", "reported") if named else None


def _masked(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The text with what is spoken blotted out, and where that is. A word or two in quotes is only a term."""
    spoken: list[tuple[int, int]] = []

    def blot(start: int, end: int) -> str:
        spoken.append((start, end))
        return _MASK * (end - start)

    def quote(found: re.Match[str]) -> str:
        words = re.findall(r"[\w'’]+", found[0][1:-1])
        lead = text[max(found.start() - 20, 0) : found.start()]
        is_attributed = _SPEAKER_AFTER.match(found.string, found.end()) or re.search(rf"(?:{SAYING},?|:) $", lead)
        is_sentence = (len(words) > 1 or is_attributed) and found[0][-2] in ".!?,"
        is_term = len(words) < 3 and not is_sentence and not re.match(r"(?i)\W*(?:yes|no|i|we)\b", found[0])
        return found[0] if is_term or "\n\n" in found[0] or _DEFINING.search(lead) else blot(*found.span())

    def labelled(found: re.Match[str]) -> str:
        return found.string[found.start() : found.start("words")] + blot(*found.span("words"))

    masked = _AFTER_LABEL.sub(labelled, _QUOTE.sub(quote, text))
    return masked, sorted(spoken)


def _units(masked: str, text: str, spoken: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Sentences, more or less: each has whatever is needed to tell who speaks in it."""
    ends = {found.end() for pattern in (_SENTENCE_END, _NEW_ITEM) for found in pattern.finditer(masked)}
    for line in re.finditer(r"^.*[^\s,:][ \t]*\n(?=[ \t]*[A-Z\x01])", masked, re.MULTILINE):
        if len(line[0]) < _LONGEST_UNWRAPPED_LINE:
            ends.add(line.end())
    ends |= {start for start, end in spoken if text[start - 1 : start] == "\n" and _SIGNED.match(text, end)}
    quote_starts = {end: start for start, end in spoken}
    start = 0
    for end in sorted({*ends, *quote_starts, len(text)}):
        is_bare_quote = _MASK in masked[start:end] and not re.search(r"[^\W\d]", masked[start:end])
        awaits_speaker = is_bare_quote and _SPEAKER_AFTER.match(text, start + masked[start:end].rindex(_MASK) + 1)
        closes = end in quote_starts and not awaits_speaker and _closes_sentence(masked, text, quote_starts[end], end)
        if end == len(text) or closes or (end in ends and not awaits_speaker):
            yield start, end
            start = end


def _closes_sentence(masked: str, text: str, start: int, end: int) -> bool:
    is_finished = text[start:end].rstrip("\"”’'» ").endswith((".", "!", "?"))
    following = masked[end : end + 20]
    return bool(re.match(r"\s+[A-Z\x01]" if is_finished else rf"\s*\n\s*[A-Z\x01]|\s+{NAME}", following))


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
        speeches = list(_reported(clause)) if re.search(rf"{SAYING}(?: \w+)? that\b", clause) else []
        script.speeches += speeches
        if not speeches and SILENT.search(clause):
            script.narration.append(clause)


def _introduces(lead: str) -> bool:
    """Whether the words before a quote tell more than who speaks."""
    lead = lead.rpartition(":")[0] if lead.count(":") == 1 else lead
    return len(mentions_in(lead)) > 1 or bool(re.search(r"(?i)\b(?:two|three|four|five|\d) ", lead))


def _runs_on(before: str, after: str) -> bool:
    return before.endswith(",") and (after[:1].islower() or len(before.split()) < 3)


def _reported(sentence: str) -> Iterator[Speech]:
    if sentence.endswith("?"):
        return
    mentions = mentions_in(sentence)
    if turned := _speaker_apart(sentence, mentions):
        yield turned
        return
    starts = _reports(sentence, mentions)
    for k, (speakers, begin) in enumerate(starts):
        end = starts[k + 1][0][0].start if starts[k + 1 :] else len(sentence)
        words = re.sub(r"(?:[,;]|\b(?:and|but|while|whereas|then)\b|\s)*$", "", sentence[begin:end]).strip()
        if _SILENCE.match(words) or _NO_WORDS.match(words) or not (mentions_in(words) or _OF_SOMEBODY.search(words)):
            continue
        words = f"claims {words}" if words.startswith("to be ") else words
        is_told = re.match(rf"{_TOLD_BY_ITS_VERB}|claims to|(?:dis)?agree|confirm|admit|confess", words)
        yield from (Speech(speaker, words, "told" if is_told else "reported") for speaker in speakers)


def _reports(sentence: str, mentions: list[Mention]) -> list[tuple[list[Mention], int]]:
    """Who speak, with where their words begin. One who speaks inside another's words is part of those."""
    starts: list[tuple[list[Mention], int]] = []
    for k, mention in enumerate(mentions):
        verb = re.compile(rf",? {_REPORT}|{_WORDS_OF} (?:is|was|says|reads)(?: \w+ly)? that\b").match(
            sentence, mention.end
        )
        speakers = joint_subject(mentions[: k + 1], sentence)
        before = words_before(sentence, speakers[0])
        is_own_clause = re.search(r"(?:[,;]|\b(?:and|but|while|whereas|then))\s*$", before)
        if verb and (is_own_clause or not starts) and not re.search(r"(?i)\b(?:an?|whatever|every) $", before):
            starts.append((speakers, verb.end()))
    return starts


def _speaker_apart(sentence: str, mentions: list[Mention]) -> Speech | None:
    """As in "According to Ann, …" and "…, says Ann"."""
    for mention in mentions:
        before, after = sentence[: mention.start], sentence[mention.end :]
        if before.lower() == "according to ":
            return Speech(mention, after.lstrip(",: "), "reported")
        closing = re.search(rf", (?:{SAYING}|according to) $", before) if after in ("", ".") else None
        if closing or (before.endswith(", ") and re.fullmatch(rf" {SAYING}\.?", after)):
            return Speech(mention, before[: closing.start()] if closing else before[:-2], "reported")
    return None
