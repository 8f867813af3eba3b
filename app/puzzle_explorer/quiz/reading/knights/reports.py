"""Reported speech: "Ann says that …", "According to Ann, …", "Ann calls Bo a liar"."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from puzzle_explorer.quiz.reading.knights.mentions import SAYING, Mention, joint_subject, mentions_in, words_before

WORDS_OF = (
    r"['’]s (?:\w+ )?(?:statement|claim|comment|remark|reply|answer|response|testimony|words|story|version|verdict|view"
    r"|opinion|note|message|assertion|contribution|account)"
)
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
    rf"|(?:admits|admitted|confesse[sd]) (?:to )?being)|(?:is|was) heard to (?:say|claim|remark)(?: that\b)?"
    rf"|{SAYING}(?:,? (?:to )?(?:you|me|us)\b)?[,:]?"
    rf"(?: (?:\w+ly|only|just|in turn|next|back))?(?: by saying)?(?: that\b)?|(?={_TOLD_BY_ITS_VERB}))"
)
_SILENCE = re.compile(
    r"(?i)\s*(?:nothing|no(?:t a)? word)\b|.*\b(?:indistinct|inaudibl|unintelligibl|(?:not|n['’]t) (?:quite )?"
    r"(?:hear|make out|understand|catch)\b)"
)
_OF_SOMEBODY = re.compile(
    r"(?i)\b(?:is|are|am|was|were|be|being|would|could|lie[sd]?|tells?|told|they|them|we|us|i|yes|no|(?:dis)?agree[sd]"
    r"|outnumbers?|speaks?|this|it|himself|herself|belongs?|have|has)\b|['’](?:s|re|m|t)\b"
)
_NO_WORDS = re.compile(
    r"(?i)\s*(?:the following|as follows|this|these|something|one|two)?(?: \w*statements?| things?)?\W*$"
)
_ANY_VERB = re.compile(r"(?:,? [a-z]+){1,7}? that\b")
_NO_SAYING = re.compile(
    r"\b(?:kn[eo]w|learn|hear|overhear|discover|f[io]u?nd|reali[sz]|deduc|notic|remember|forg[eo]t|wonder|saw|see"
    r"|hope|fear"
    r"|suspect|guess|assum|suppos|prov|show|work|figur|underst|aware|told|informed|warned|doubt|not|never|ask|and|or"
    r"|an?)"
    r"(?:e?[sdn]?|ed|t|ood|ands?)\b"
)
_AFTER_A_SPEAKER = re.compile(rf",? {_REPORT}|{WORDS_OF} (?:is|was|says|reads)(?: \w+ly)? that\b")


class Speech(NamedTuple):
    """`style` is "told" where the words start with the verb, as in "denies that …"."""

    speaker: Mention
    words: str
    style: Literal["direct", "reported", "told"]
    listener: str = ""
    """The name of whoever is spoken to or pointed at."""
    lead_in: str = ""
    """What was told or asked since the last speech."""


def reported(sentence: str, text: str = "") -> Iterator[Speech]:
    """`text` is the whole of which the sentence is a part."""
    if sentence.endswith("?"):
        return
    mentions = mentions_in(sentence)
    if turned := _speaker_apart(sentence, mentions):
        yield turned
        return
    starts = _reports(sentence, mentions) or _by_any_verb(sentence, mentions, text)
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
        verb = _AFTER_A_SPEAKER.match(sentence, mention.end)
        speakers = joint_subject(mentions[: k + 1], sentence)
        before = words_before(sentence, speakers[0])
        is_own_clause = re.search(r"(?:[,;]|\b(?:and|but|while|whereas|then))\s*$", before)
        if verb and (is_own_clause or not starts) and not re.search(r"(?i)\b(?:an?|whatever|every) $", before):
            starts.append((speakers, verb.end()))
    return starts


def _by_any_verb(sentence: str, mentions: list[Mention], text: str) -> list[tuple[list[Mention], int]]:
    """As in "Ann is adamant that …", of somebody who is mentioned elsewhere too."""
    first = mentions[0] if mentions else None
    if not first or first.sort != "name" or first.start or text.count(first.key) < 2:
        return []
    verb = _ANY_VERB.match(sentence, first.end)
    return [([first], verb.end())] if verb and not _NO_SAYING.search(verb[0]) else []


def _speaker_apart(sentence: str, mentions: list[Mention]) -> Speech | None:
    """As in "According to Ann, …" and "…, says Ann"."""
    for mention in mentions:
        before, after = sentence[: mention.start], sentence[mention.end :]
        if before.lower() == "according to ":
            return Speech(mention, after.lstrip(",: "), "reported")
        closing = (
            re.search(rf", (?:{SAYING}|according to) $", before) if after in ("", ".") and ", " in before else None
        )
        if closing or (before.endswith(", ") and re.fullmatch(rf" {SAYING}\.?", after)):
            return Speech(mention, before[: closing.start()] if closing else before[:-2], "reported")
    return None
