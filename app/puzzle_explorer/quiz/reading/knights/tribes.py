"""What a text calls those who tell the truth and those who lie."""

import re

from puzzle_explorer.language.inflection import singular
from puzzle_explorer.quiz.puzzle import KNIGHTS_AND_KNAVES, MAX_TRIBE_CHARACTERS
from puzzle_explorer.quiz.reading.english.vocabulary import HUMANS

_ALWAYS = r"(?:(?:can |must )?(?:always|only(?: ever)?)|invariably|constantly|must)"
_NEVER = r"(?:never(?: ever)?|cannot|can['’]t|can never)"
_TELL = r"(?:tells?|speaks?|says?|makes?|utters?|answers?)"
_TRULY = r"(?:(?:the )?truth(?:fully)?|truly|honestly|true (?:statements|things))"
_FALSELY = r"(?:lies|a lie|falsehoods|falsely|untruths|false (?:statements|things))"
TELLS_TRUTH = (
    rf"(?:{_ALWAYS} {_TELL}(?: only)? {_TRULY}|{_NEVER} (?:lies?|{_TELL} {_FALSELY})"
    rf"|(?:is|are) always (?:truthful|honest)|{_TELL} (?:only|nothing but) {_TRULY}"
    rf"|{_TELL} the truth (?:all the time|at all times)|whose statements are (?:always|all) true)"
)
LIES = (
    rf"(?:{_ALWAYS} (?:lies?|{_TELL} {_FALSELY})|{_NEVER} {_TELL} {_TRULY}"
    rf"|(?:is|are) always (?:lying|dishonest|untruthful)|{_TELL} (?:only|nothing but) {_FALSELY}"
    r"|lies? (?:all the time|at all times)|whose statements are (?:always|all) false)"
)
HONESTY = re.compile(r"\b(?:kn(?:ight|ave)s?|liars?|lies?|lied|lying|truth\w*|(?:dis)?honest)\b", re.IGNORECASE)
THIRD_TRIBE = re.compile(
    r"\b(?:sp(?:y|ies)|normals?|alternators?|jokers?|commoners?|at random|randomly|sometimes|alternates?"
    r"|(?:can|may) (?:either )?(?:lie|tell the truth) or)\b",
    re.IGNORECASE,
)

_NAMED = (
    rf"(?P<name>[^\W\d][\w-]*)[\"”’']?(?P<noun> (?:{HUMANS}|tribe))?[\"”’']?[ ,(:–—-]+(?:(?:who|which|that"
    r"|they|you|will) )*"
)
_NO_NAME = re.compile(
    rf"(?i)(?:{HUMANS}|members?|creatures?|they|others?|some|who|which|that|and|or|either|each|both|all|he|she|them|rest|half|tribe|type|kind|group|former|latter|first|second|those|the|but)"
)
_USUAL = {
    True: (r"\bknights?\b", r"\btruth[- ]?tellers?\b", r"\btruthers?\b"),
    False: (r"\bknaves?\b", r"\bliars?\b"),
}
_IN_ORDER = re.compile(
    r"(?:either |only |by |: |, |are |of )(?:an? |the )?([^\W\d][\w-]+) (?:or|and) (?:an? "
    r"|the )?([^\W\d][\w-]+)[^.]{0,40}[.;,:] ?(?:\w+ )?[Tt]he former"
)


def tribes_in(text: str) -> tuple[str, str]:
    """The truth-tellers first. Where the text has no name for them, they are truth-tellers and liars."""
    text = " ".join(text.split())
    honest, lying = _by_habit(text)
    if not honest and not lying:
        honest, lying = _by_order(text)
    honest, lying = honest or _usual(text, True), lying or _usual(text, False)
    honest, lying = honest or _paired_with(lying, text), lying or _paired_with(honest, text)
    if {honest, lying} in ({"knight", ""}, {"", "knave"}):
        return KNIGHTS_AND_KNAVES
    honest, lying = honest or "truth-teller", lying or "liar"
    return (honest, lying) if honest.casefold() != lying.casefold() else KNIGHTS_AND_KNAVES


def _by_habit(text: str) -> tuple[str, str]:
    """As in "elves never lie"."""
    honest = _defined(text, TELLS_TRUTH) or _defined(text, r"(?<=s )tell the truth")
    lying = _defined(text, LIES) or (honest and _defined(text, r"(?<=s )lie\b"))
    if honest and honest.casefold() == lying.casefold():
        return _with_its_adjective(honest, text, TELLS_TRUTH), _with_its_adjective(lying, text, LIES)
    return honest, lying


def _by_order(text: str) -> tuple[str, str]:
    """As in "elves and trolls: the former never lie"."""
    pair = _IN_ORDER.search(text)
    if not pair:
        return "", ""
    former, latter = (_noun(name, text) for name in pair.groups())
    return (latter, former) if re.search(f"former {LIES}", text) else (former, latter)


def _defined(text: str, habit: str) -> str:
    for found in re.finditer(habit, text, re.IGNORECASE):
        before = text[max(found.start() - 2 * MAX_TRIBE_CHARACTERS, 0) : found.start()]
        named = re.search(rf"\b{_NAMED}$", before)
        if (
            named
            and not _NO_NAME.fullmatch(named["name"])
            and len(named["name"]) < MAX_TRIBE_CHARACTERS - len(" person")
        ):
            name = _noun(named["name"], text)
            return f"{name} person" if named["noun"] and name.islower() else name
    return ""


def _with_its_adjective(noun: str, text: str, habit: str) -> str:
    """Where both tribes go by one noun, as "red goblins" and "green goblins" do."""
    found = re.search(rf"(?i)\b(\w{{1,15}}) {re.escape(noun[:-1])}\w*,? (?:who )?{habit}", text)
    return f"{found[1].lower()} {noun}"[:MAX_TRIBE_CHARACTERS] if found else ""


def _paired_with(name: str, text: str) -> str:
    """The other tribe, as in "saints and sinners"."""
    if not name:
        return ""
    known, word = re.escape(name), r"([^\W\d][\w-]{1,30})"
    pairs = (rf"\b{known}s (?:and|or) {word}s\b", rf"\b{word}s (?:and|or) {known}s\b", rf"\b{known} or an? {word}")
    found = (re.search(pair, text, re.IGNORECASE) for pair in pairs)
    return next((_noun(match[1], text) for match in found if match), "")


def _noun(word: str, text: str) -> str:
    """In the singular as the text has it, and with a capital only if it has one inside a sentence."""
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
