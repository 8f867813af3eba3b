"""The words that may stand for a person: a name, a place in a row, or a pronoun."""

import re
from typing import Literal, NamedTuple

from puzzle_explorer.language.names import is_first_name, usual_gender
from puzzle_explorer.language.numbers import CARDINALS, ORDINALS
from puzzle_explorer.language.prose import capital
from puzzle_explorer.language.words import FUNCTION_WORDS, word_set
from puzzle_explorer.quiz.reading.english.vocabulary import PEOPLE, SHORT_TITLES
from puzzle_explorer.quiz.reading.knights.tribes import HONESTY

SAYING = (
    r"(?:says?|claim|said|saying|(?:tells?|told)(?! (?:the truth|lies|a lie|only))|(?:claim|assert|remark|comment"
    r"|mention|add|answer|respond|insist|whisper|shout"
    r"|exclaim|explain|proclaim|report|maintain|retort|counter|protest|mutter|murmur|affirm|confirm|interject|boast"
    r"|object|warn|inform|offer|suggest|growl|yell|contend|interrupt|laugh|sigh|think|scoff|sneer|snort|grunt|bark|hiss"
    r"|reveal|disclos|reckon|attest|avow|vow|repeat|recall|blurt|chirp|squeak|croak|roar|bellow|beep|post|hold)(?:s|ed)"
    r"|writes|wrote|(?:promise|confide|indicate|disclose|mumble|chuckle|rumble|intone|venture|guarantee|state|declare"
    r"|note"
    r"|announce|observe|continue|argue|allege|agree|assure|conclude|believe|volunteer|grumble)[sd]|repl(?:ies|ied)"
    r"|testifie[sd]|crie[sd]|express(?:es|ed)|confess(?:es|ed)|admit(?:s|ted)|swears|swore|snap(?:s|ped)|puts? i[tn]"
    r"|(?:chime[sd]|pipe[sd]) (?:in|up)|(?:speaks|spoke) up|(?:shoots|shot|fires|fired) back"
    r"|(?:goes|went) on to (?:say|claim)"
    r"|points? out|pointed out)\b"
)
SILENT = re.compile(
    rf"(?:(?: [a-z]+){{1,6}}? and| \w+)? (?:{SAYING} no|(?:remain|stay|keep|kept|is|are|was)\w* (?:silent|quiet)"
    rf"|(?:refuse|decline)[sd] to"
    rf"|(?:do|does|did)"
    r"(?: not|n['’]t) (?:say|speak))"
)
_WORD = r"(?:[OD]['’](?=[A-Z]))?[A-ZÀ-ÖØ-ÞĀ-ɏ][^\W_]*(?:-[A-Z]\w*)?"
_TITLE = (
    rf"(?:(?:{'|'.join(SHORT_TITLES)})\.? |(?:Miss|Sir|Lady|Lord|Captain|Professor|Uncle|Aunt|Judge|Mayor|Sheriff"
    rf"|King|Queen|Prince"
    r"|Princess|Duke|Duchess|Baron|Count|Countess|Doctor|Officer|Father|Chief|General|Colonel|Major|Sergeant|Dame|Madam"
    r"|Master|Deacon|Farmer|Grandma|Grandpa|Agent) )"
)
NAME = (
    rf"(?:(?i:(?:the )?(?:{PEOPLE}) #?\d\d?)|(?i:{PEOPLE}) [A-Z]\b|(?:[Tt]he )?(?i:{'|'.join(ORDINALS)})(?: "
    rf"(?i:{PEOPLE}))?|{_TITLE}?{_WORD}(?: [A-Z][a-z]+)??)"
)

_AFTER_A_PLACE = re.compile(rf":| {SAYING}| (?:and|or|is|are)\b")
_MENTION = re.compile(
    rf"\b(?:(?i:(?:the )?(?:{PEOPLE})) #?(?P<number>\d\d?)\b"
    rf"|(?i:{PEOPLE}) (?P<lettered>[A-Z])\b"
    rf"|(?i:(?:the )?(?P<ordinal>{'|'.join(ORDINALS)}|[1-9](?:st|nd|rd|th))(?: (?:{PEOPLE}))?)\b"
    rf"|(?i:(?P<next>the (?:other|last|next)(?: (?:{PEOPLE}))?|another|one of (?:them|the \w+)|one(?= {SAYING})))\b"
    rf"|(?i:(?:the (?:one|person) (?:on|in) the |(?:the )?(?:{PEOPLE}) (?:on|in) the (?=left|middle|right"
    rf"|cent))(?P<placed>\w+))"
    rf"|(?i:the (?!(?:{PEOPLE})\b)(?P<described>[^\W\d]+)(?: (?:{PEOPLE})\b|(?=,? {SAYING})))"
    rf"|(?P<pronoun>(?i:s?he))\b"
    rf"|(?P<name>{_TITLE}?{_WORD})\b(?!['’]t\b))"
)
_NO_NAMES = (
    FUNCTION_WORDS
    | set(CARDINALS)
    | word_set(
        """i yes according nobody none everybody anyone because since although though however finally next later
        suppose unless whenever at given note again today between among out nothing everything anything whatever
        neither except apart unlike like were nay oh ah please meanwhile lastly alas hello nonsense rubbish listen
        look believe trust let monday tuesday wednesday thursday saturday sunday yesterday"""
    )
)
_NOT_THE_SPEAKER = re.compile(
    r"(?i)\b(?:(?<!according )to|at|about|towards?|with|tells?|told|facing|interrupts?|asks?|asked|addresses"
    r"|addressing|indicating|beside|behind) $"
)
_GENDERS = dict.fromkeys(word_set("he him his mr sir lord king prince uncle"), "man")
_GENDERS |= dict.fromkeys(word_set("she her mrs ms miss lady queen princess aunt"), "woman")
_BEFORE_A_SUBJECT = re.compile(r"(?i)(?:^\W*|[,.:;)] |\b(?:and|but|then|while|when|from|by|next|finally) )$")
_PLURAL_VERB = re.compile(r" (?:both|each|all|say|claim|tell)\b")
_ARTICLE = re.compile(
    r"A (?!(?:is|and|or|nor|was|would|could|will|has|does|then|also|lies|denies|calls|accuses|always|never"
    rf"|makes|speaks|remains|stays|if|but)\b|{SAYING})[a-z]"
)


class Mention(NamedTuple):
    """`key` is a name, or the digits of a place in a row. "next" is whoever has not yet spoken."""

    sort: Literal["name", "place", "next", "pronoun", "everyone"]
    key: str
    start: int
    end: int


def mentions_in(text: str) -> list[Mention]:
    """Any word with a capital may be a name, unless it is one of the small words of English."""
    mentions: list[Mention] = []
    for found in _MENTION.finditer(text):
        group = found.lastgroup or ""
        word = found[group]
        if _is_in_apposition(found, mentions):
            continue
        if group == "ordinal" and _is_place(found, text):
            mentions.append(Mention("place", str(ORDINALS.get(word.lower()) or word[0]), *found.span()))
        elif group == "number":
            mentions.append(Mention("place", str(int(word)), *found.span()))
        elif group in ("next", "pronoun"):
            mentions.append(Mention("next" if group == "next" else "pronoun", word.lower(), *found.span()))
        elif group != "ordinal" and _is_name(word, text, found.start(group)):
            mentions.append(Mention("name", capital(word.replace(".", "")), *found.span()))
    return _with_surnames(mentions, text)


def _is_in_apposition(found: re.Match[str], earlier: list[Mention]) -> bool:
    """As "the eldest" is in "Ada, the eldest, says"."""
    follows_a_name = (
        bool(earlier) and earlier[-1].sort == "name" and found.string[earlier[-1].end : found.start()] == ", "
    )
    return follows_a_name and found[0].startswith("the ") and found.string.startswith(",", found.end())


def _is_place(ordinal: re.Match[str], text: str) -> bool:
    """A bare "first" may only say when somebody speaks."""
    if " " in ordinal[0]:
        return not re.match(r" (?:time|day|place|thing|statement|kind|type|group|sort)\b", text[ordinal.end() :])
    follows_a_word = re.search(r"[a-z]{2} $", words_before(text, Mention("place", "", *ordinal.span())))
    return bool(_AFTER_A_PLACE.match(text, ordinal.end())) and (not follows_a_word or ordinal[0][0].isupper())


def _with_surnames(mentions: list[Mention], text: str) -> list[Mention]:
    joined: list[Mention] = []
    for mention in mentions:
        last = joined[-1] if joined else None
        is_next = last and last.sort == mention.sort == "name" and text[last.end : mention.start] == " "
        if last and is_next and is_first_name(last.key) and mention.key.istitle() and len(mention.key) > 1:
            joined[-1] = last._replace(key=f"{last.key} {mention.key}", end=mention.end)
        else:
            joined.append(mention)
    return joined


def _is_name(word: str, text: str, start: int) -> bool:
    if word == "A":
        opens_sentence = not re.search(r"[a-z,] $", text[max(start - 2, 0) : start])
        following = text[start + 1 : start + 30]
        if re.match(" [A-Z]{2}", following):
            return not _ARTICLE.match(f"A{following.lower()}")
        return not (opens_sentence and _ARTICLE.match(text, start))
    if word in ("Will", "May"):
        return not re.match(r" (?:you|i|we)\b", text[start + len(word) :], re.IGNORECASE)
    return word.lower() not in _NO_NAMES and not HONESTY.fullmatch(word)


def may_be(pronoun: str, name: str) -> bool:
    """Whether "he" or "she" fits the name's usual gender. Any other pronoun does."""
    first = name.split()[0]
    gender = _GENDERS.get(first.lower()) or usual_gender(first)
    return not gender or _GENDERS.get(pronoun.lower(), gender) == gender


def words_before(text: str, mention: Mention) -> str:
    """Enough to tell the mention's part in its sentence."""
    return text[max(mention.start - 30, 0) : mention.start]


def speaker_before(lead: str) -> list[Mention]:
    """Who speaks the words that follow the lead: as a rule, the last one named before its last verb of saying."""
    lead = re.sub(r"\([^()]*\)", "", lead)
    label = lead.rstrip(": ").rpartition(":")[2]
    lead = label if mentions_in(label) else lead
    mentions = [each for each in mentions_in(lead) if not _NOT_THE_SPEAKER.search(words_before(lead, each))]
    verbs = list(re.finditer(rf"\b{SAYING}", lead))
    before_verb = [each for each in mentions if verbs and each.end <= verbs[-1].start()]
    if re.search(rf"\b(?:both|each|all) {SAYING}", lead):
        return before_verb
    return joint_subject(before_verb, lead) or _last_subject(mentions, lead)


def _last_subject(mentions: list[Mention], lead: str) -> list[Mention]:
    """In "Uma introduces her friend Val:", that is Uma."""
    subjects = [each for each in mentions if _BEFORE_A_SUBJECT.search(words_before(lead, each))]
    return (subjects or mentions)[-1:]


def joint_subject(mentions: list[Mention], lead: str) -> list[Mention]:
    """The last of them, and before a plural verb those who are listed with that one, as in "Al and Bo say"."""
    if not mentions or not _PLURAL_VERB.match(lead, mentions[-1].end):
        return mentions[-1:]
    first = len(mentions) - 1
    while first and lead[mentions[first - 1].end : mentions[first].start] in (", ", " and ", ", and "):
        first -= 1
    return mentions[first:]


def listener_in(lead: str) -> str:
    return next((each.key for each in mentions_in(lead) if _NOT_THE_SPEAKER.search(words_before(lead, each))), "")
