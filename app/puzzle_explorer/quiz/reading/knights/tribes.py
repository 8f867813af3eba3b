"""What a text calls those who tell the truth and those who lie."""

import re

from puzzle_explorer.language.dictionary import can_be
from puzzle_explorer.language.inflection import plural, singular
from puzzle_explorer.language.numbers import CARDINALS
from puzzle_explorer.language.words import FUNCTION_WORDS
from puzzle_explorer.quiz.puzzle import KNIGHTS_AND_KNAVES, MAX_TRIBE_CHARACTERS
from puzzle_explorer.quiz.reading.english.vocabulary import HUMANS, PEOPLE

_ALWAYS = r"(?:(?:can |must |will )?(?:always|only(?: ever)?)|invariably|constantly|consistently|unfailingly|must)"
_NEVER = r"(?:(?:will )?never(?: ever)?|cannot|can['’]t|can never|(?:is|are) (?:unable to|incapable of))"
_TELL = r"(?:tell|speak|say|make|utter|answer|report|give)(?:s|ing)?"
_TOLD = r"(?:told|spoke)"
_SAID = r"(?:statements?|things?|sentences?|words?|answers?|reports?|claims?)"
_TRULY = rf"(?:(?:the )?truth(?:fully)?|truly|honestly|(?:a |any )?true {_SAID}|(?:what is|anything) true)"
_FALSELY = (
    rf"(?:lies|a lie|falsehoods|a falsehood|falsely|untruths|(?:a |any )?false {_SAID}|(?:what is|anything) false)"
)
_ALL_THEY_SAY = (
    rf"(?:whose (?:every )?{_SAID} (?:is|are)|(?:every(?:thing| \w+)|all|anything|whatever)(?: that)? (?:they|it|he"
    rf"|she)"
    rf" (?:says?|makes?|utters?|tells? you) is|all (?:of )?(?:their|whose) {_SAID} are)(?: always| all)?"
)
_EVER = r"(?:all the time|at all times|every time|without (?:fail|exception)|constantly|always)"
TELLS_TRUTH = (
    rf"(?:{_ALWAYS} (?:{_TELL}|{_TOLD})(?: only)? {_TRULY}"
    rf"|{_NEVER} (?:lie[sd]?|lying|fibs?|(?:{_TELL}|{_TOLD}) {_FALSELY})"
    rf"|(?:(?:is|are) )?always (?:truthful|honest|true\b)|{_TELL} (?:only|nothing but) {_TRULY}|only {_TELL} {_TRULY}"
    rf"|{_TELL} the truth {_EVER}|{_ALL_THEY_SAY} true)"
)
LIES = (
    rf"(?:{_ALWAYS} (?:lie[sd]?|fibs?|(?:{_TELL}|{_TOLD}) {_FALSELY})|{_NEVER} (?:{_TELL}|{_TOLD}) {_TRULY}"
    rf"|(?:(?:is|are) )?always (?:lying|dishonest|untruthful|false\b)|{_TELL} (?:only|nothing but) {_FALSELY}"
    rf"|lies? (?:{_EVER}|about everything)|do(?:es)? nothing but lie|{_ALL_THEY_SAY} (?:false|a lie|lies))"
)
HONESTY = re.compile(r"\b(?:kn(?:ight|ave)s?|liars?|lies?|lied|lying|truth\w*|(?:dis)?honest)\b", re.IGNORECASE)
THIRD_TRIBE = re.compile(
    r"\b(?:sp(?:y|ies)|normals?|alternators?|jokers?|commoners?|at random|randomly|alternates?"
    r"|sometimes (?:lie|tell|speak)\w*"
    r"|(?:can|may) (?:either )?(?:lie|tell the truth) or)\b",
    re.IGNORECASE,
)

_LONGEST_LEAD = 120
_MOST_WORDS_BACK = 8
_SMALL_WORDS = FUNCTION_WORDS | set(CARDINALS)
_NAMED = (
    rf"(?P<name>[^\W\d][\w-]*)[\"”’']?(?P<noun> (?:{HUMANS}|tribe))?[\"”’']?[ ,(:=–—-]+(?:(?:who|which|that"
    r"|they|you|will) )*"
)
_NO_NAME = re.compile(
    rf"(?i)(?:{HUMANS}|members?|creatures?|they|others?|some|who|which|that|and|or|either|each|both|all|he|she|them"
    rf"|rest|half|tribe|type|kind|group|former|latter|first|second|those|the|but)"
)
_USUAL = {
    True: (r"\bknights?\b", r"\btruth[- ]?tellers?\b", r"\btruthers?\b"),
    False: (r"\bknaves?\b", r"\bliars?\b"),
}
_AFTER_A_PLURAL = r"(?:(?<=s )|(?<=, who )|(?<=s who )|(?<=\(who )|(?<=, which )|(?<=men )|(?<=people )|(?<=s \())"
_IN_ORDER = re.compile(
    r"(?:either |only |by |: |, |are |of )(?:an? |the )?([^\W\d][\w-]+) (?:or|and) (?:an? |the )?([^\W\d][\w-]+)"
    r"(?:[^.]{0,40}[.;,:] ?(?:\w+ )?[Tt]he (?:former|first (?:kind|type|group|sort|tribe))|,? who(?=[^.]*respectively))"
    r"(?P<habit>[^.]*)"
)
HABIT = re.compile(f"{TELLS_TRUTH}|{LIES}", re.IGNORECASE)
WHATEVER_THEY_SAY = (
    r"(?i:(?:whatever|everything|anything|all|every \w+|any \w+)(?: that)? (?:(?:made|said|spoken|uttered) by )?)"
    r"(?:an? ([\w-]+)|([\w-]+s))(?: (?:says?|makes?|tells? you|utters?))? is (?:always )?"
)
_ROUNDABOUT = [
    (re.compile(roundabout), direct)
    for roundabout, direct in (
        (rf"{WHATEVER_THEY_SAY}true", r"\1\2 always tell the truth"),
        (rf"{WHATEVER_THEY_SAY}(?:false|a lie)", r"\1\2 always lie"),
        (r"(?:['’]s|(?<=s)['’]) (?:every )?(?:statements|words) are (?:always|all) (true|false)", r" always \1"),
        (r"(always (lie|tell the truth)\b[^.]{1,40}? never) do\b(?! anything)", r"\1 \2"),
        (r"(never (lie|tell the truth)\b[^.]{1,40}? always) do\b", r"\1 \2"),
    )
]
_NAMED_AFTER = re.compile(
    r"[,;.]? (?:and )?(?:(?:[Tt]hey |[Tt]hese )?(?:is|are) (?:called|known as|named) "
    r"|\((?:called )?|(?:is|are) )(?:the |an? )?[\"“]?(\w[\w-]+)"
)
_LETTERED = re.compile(
    r"\b([Tt]ype|[Cc]lass|[Tt]ribe|[Tt]eam|[Gg]roup|[Mm]odel)[ -]([A-Z\d])s?(?: \w+)?,? (?:who |which )?$"
)
_IN_BETWEEN = re.compile(
    r"(?:(?<=s), (?!who |which )[^,]{1,40},|(?<=s) (?:(?:of|on|in|from) (?:this|that|the) \w+|here)) $"
)
"""What may stand between a tribe's name and its habit."""
_SAID_OF_SOMEBODY = (
    r"(?:\b(?:is|am|are|was|were|be|being)|['’](?:s|m|re)|n['’]t)(?: (?:both|all|not|also|no|the only|an?))* "
)
_WHOSE_HABIT_IS_UNSAID = re.compile(r"(?i)\b(?:former|latter|first|second|one|others?|some|rest|half|either)\W*$")


def tribes_in(text: str) -> tuple[str, str]:
    """The truth-tellers first. Where the text has no name for them, they are truth-tellers and liars."""
    text = " ".join(text.split())
    for roundabout, direct in _ROUNDABOUT:
        text = roundabout.sub(direct, text)
    honest, lying = _by_order(text)
    if not honest:
        honest, lying = _by_habit(text)
    if honest.startswith("non-") or lying.startswith("non-"):
        return (honest, honest[4:]) if honest.startswith("non-") else (lying[4:], lying)
    honest, lying = honest or _usual(text, True), lying or _usual(text, False)
    honest, lying = honest or _paired_with(lying, text), lying or _paired_with(honest, text)
    if {honest, lying} in ({"knight", ""}, {"", "knave"}):
        return KNIGHTS_AND_KNAVES
    honest, lying = honest or "truth-teller", lying or "liar"
    return (honest, lying) if honest.casefold() != lying.casefold() else KNIGHTS_AND_KNAVES


def _by_habit(text: str) -> tuple[str, str]:
    """As in "elves never lie"."""
    honest = _defined(text, TELLS_TRUTH) or _defined(text, rf"{_AFTER_A_PLURAL}(?:tell|speak) the truth")
    lying = _defined(text, LIES) or (honest and _defined(text, rf"{_AFTER_A_PLURAL}(?:lie|tell lies)\b"))
    if honest and honest.casefold() == lying.casefold():
        return _with_its_adjective(honest, text, TELLS_TRUTH), _with_its_adjective(lying, text, LIES)
    return honest, lying


def _by_order(text: str) -> tuple[str, str]:
    """As in "elves and trolls: the former never lie"."""
    pair = _IN_ORDER.search(text)
    if not pair:
        return "", ""
    former, latter = (_noun(name, text) for name in pair.group(1, 2))
    first_habit = HABIT.search(pair["habit"])
    return (latter, former) if first_habit and re.fullmatch(LIES, first_habit[0]) else (former, latter)


def _defined(text: str, habit: str) -> str:
    """The name that goes with the habit: one that somebody is said to be, or else the word next to it."""
    for found in re.finditer(habit, text, re.IGNORECASE):
        before = re.split(r"[.!?;] ", HABIT.split(text[max(found.start() - _LONGEST_LEAD, 0) : found.start()])[-1])[-1]
        before = _IN_BETWEEN.sub(" ", before)
        if lettered := _LETTERED.search(before):
            return f"{lettered[1].lower()} {lettered[2]}"
        name = _named_after(text, before, found.end()) or _in_use(before, text) or _named_before(before, text)
        if 0 < len(name) <= MAX_TRIBE_CHARACTERS:
            return name
    return ""


def _named_after(text: str, before: str, end: int) -> str:
    """As in "those who never lie are called Sages"."""
    named = _NAMED_AFTER.match(text, end)
    is_nameless = re.search(
        rf"(?i)\b(?:those|some|others|rest|half|anyone|someone|{PEOPLE})(?: (?:who|that))? $", before
    )
    is_called = named and re.search("called|known|named", named[0]) and not _in_use(before, text)
    return _noun(named[1], text) if named and (is_nameless or is_called) and not _NO_NAME.fullmatch(named[1]) else ""


def _in_use(before: str, text: str) -> str:
    if _WHOSE_HABIT_IS_UNSAID.search(before):
        return ""
    elsewhere = text.replace(before, " ") if before.strip() else text
    for word in re.findall(r"[^\W\d][\w-]+", before)[::-1][:_MOST_WORDS_BACK]:
        noun = _noun(word, text)
        if word.lower() not in _SMALL_WORDS and re.search(
            rf"(?i){_SAID_OF_SOMEBODY}{re.escape(noun)}(?:e?s)?\b", elsewhere
        ):
            return _as_noun(noun, text)
        if word.lower() not in _SMALL_WORDS and not re.fullmatch(
            f"(?i){PEOPLE}|tribe|clan|family|case|meaning|means", word
        ):
            return ""
    return ""


def _as_noun(word: str, text: str) -> str:
    """One who is just "faulty" is a faulty robot, or a faulty person."""
    is_noun = re.search(rf"(?i)\ban? {re.escape(word)}\b(?! (?:{PEOPLE})\b)|\b{re.escape(plural(word))}\b", text)
    being = re.search(rf"(?i)\b{re.escape(word)} ({PEOPLE})\b", text)
    if is_noun or not (being or can_be(word, "adj")) or word[0].isupper():
        return word
    return f"{word} {singular(being[1].lower()) if being else 'person'}"


def _named_before(before: str, text: str) -> str:
    named = re.search(rf"\b{_NAMED}$", before)
    is_opposed = re.search(r"(?i)(?:^|, |\b(?:and|while|whereas|but) )\w+s $", before) and len(HABIT.findall(text)) > 1
    if not named or (
        _NO_NAME.fullmatch(named["name"]) and not (is_opposed and re.fullmatch(HUMANS, named["name"].lower()))
    ):
        return ""
    name = _noun(named["name"], text)
    return f"{name} person" if named["noun"] and name.islower() else name


def _with_its_adjective(noun: str, text: str, habit: str) -> str:
    """Where both tribes go by one noun, as "red goblins" and "green goblins" do."""
    found = re.search(rf"(?i)\b(\w{{1,15}}) {re.escape(noun[:-1])}\w*,? (?:who )?{habit}", text)
    return f"{found[1].lower()} {noun}"[:MAX_TRIBE_CHARACTERS] if found else ""


def _paired_with(name: str, text: str) -> str:
    """The other tribe, as in "saints and sinners"."""
    if not name:
        return ""
    known, word = re.escape(name), r"([^\W\d][\w-]{1,30})"
    pairs = (
        rf"\b{known}s (?:and|or) {word}s\b",
        rf"\b{word}s (?:and|or) {known}s\b",
        rf"\b{known} or an? {word}",
        rf"\ban? {word} or an? {known}\b",
    )
    found = (re.search(pair, text, re.IGNORECASE) for pair in pairs)
    return next((_noun(match[1], text) for match in found if match and f"{match[1]}s".lower() not in _SMALL_WORDS), "")


def _noun(word: str, text: str) -> str:
    """In the singular as the text has it, and with a capital only if it has one inside a sentence."""
    word = word.lower() if word.isupper() else word
    forms = [singular(word), word.removesuffix("es"), re.sub("ves$", "f", word), re.sub("men$", "man", word)]
    used = (form for form in forms if re.search(rf"(?i)\ban? {re.escape(form)}\b", text))
    noun = next(used, forms[0])
    is_proper = re.search(rf"[a-z,] {re.escape(noun.capitalize())}", text) and noun.lower() not in (
        *KNIGHTS_AND_KNAVES,
        "liar",
        "truth-teller",
    )
    return noun.capitalize() if is_proper else noun.lower()


def _usual(text: str, is_honest: bool) -> str:
    found = (re.search(pattern, text, re.IGNORECASE) for pattern in _USUAL[is_honest])
    return next((match[0].lower().removesuffix("s") for match in found if match), "")
