"""The options that are about the other options, or say that there is no such thing, or just yes or no."""

import re
from collections.abc import Sequence

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.puzzle import ALL_ABOVE, NONE_ABOVE
from puzzle_explorer.quiz.reading.candidates import ABOVE, asked_for, fits
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.lowering.selection import Setting
from puzzle_explorer.quiz.reading.options import PrintedQuestion

_NOUNS = r"(?: (?:options?|answers?|choices?|questions?|letters?|statements?|numbers?|pairs?))?"
_OTHERS = (
    rf"(?:these|those|them|the (?:others?|rest|listed|following|given|options|choices))(?: two| three| four)?{_NOUNS}"
)
_EARLIER = rf"(?:the )?(?:(?:above|previous|preceding|foregoing){_NOUNS}|(?:options|answers|choices|statements) above)"
_HOLD = r"(?: (?:is|are) (?:true|correct|right)| listed| here| apply| applies)?"
_ABOUT_OPTIONS = re.compile(
    rf"(?P<amount>none|neither|all|both) (?:of )?(?:(?P<earlier>{_EARLIER})|{_OTHERS}){_HOLD}"
    rf"|(?:some |an|any )?other{_NOUNS}|something else|somewhere else|elsewhere|not listed(?: here)?"
)
_NAMES_OPTIONS = re.compile(
    rf"(?P<amount>both|neither|)\s*(?:options )?\(?(?P<first>[a-h])\)? (?:and|nor"
    rf"|&) \(?(?P<second>[a-h])\)?(?: only)?{_HOLD}"
)
_THING = r"(?:such )?(?:questions?|answers?|letters?|pairs?|one)"
_NO_SUCH = re.compile(
    rf"none(?: exists?| does| do| is| was| has| at all| of the (?:later|earlier) \w+)?|neither|nowhere|never|n/a"
    rf"|no {_THING}(?: (?:exists?|does|do|is))?"
    rf"|there(?: is| are|'s) (?:none|no {_THING})|there (?:is|are)(?:n't| not) (?:one|any|such an? \w+)"
    r"|(?:it )?does(?:n't| not)(?: exist| appear| occur)?(?: at all)?|(?:it )?never (?:appears|occurs|does)"
)
_NO_OTHER = re.compile(r"(?:there (?:is|are) )?no other(?: question| letter| answer| one)?s?")
_SEVERAL = re.compile(r"(?:there (?:is|are)|there's)? ?(?:more than one|several)(?: such \w+| of them)?")
_YES_OR_NO = {
    "yes": True,
    "true": True,
    "correct": True,
    "agree": True,
    "disagree": False,
    "no": False,
    "false": False,
    "incorrect": False,
}
_TIE = re.compile(
    r"(?:(?:there|it|they)(?: is|'s| are|'re) )?(?:an? |all |both )?(?:tied?|draw)(?: for \w+| between .*)?"
    r"|(?:two or more|several|some)(?: \w+)? (?:are )?tied?|no (?:single|one|unique) (?:letter|answer)(?: is| does)?"
)
_DRAW = re.compile(r"neither|.*\b(?:equal|equally|same|as many|tied?)\b.*")
_WITH_A_REASON = re.compile(
    r"(none|neither|no letter|none of (?:them|these|the above)) ?[,;:(–—-] ?(?:as |because )?(.*?)\)?"
)
_NONE_OF_THE_OTHERS, _ALL_THE_OTHERS = x.Name("none of the others"), x.Name("all the others")


def set_phrase(printed: PrintedQuestion, index: int, stem: Expression | None, setting: Setting) -> Expression | None:
    """What the option says, if it is one of these."""
    words = printed.options[index].lower().replace("’", "'").strip(".! ")
    if reasoned := _WITH_A_REASON.fullmatch(words):
        words = reasoned[2] if _TIE.fullmatch(reasoned[2]) else reasoned[1]
    is_last = index == len(printed.options) - 1
    if stem and (said := _of_a_verdict(stem, words) or _of_a_search(stem, words) or _of_a_count(stem, words, setting)):
        return said
    if (
        words in ("none", "neither")
        or (_NO_SUCH.fullmatch(words) and (printed.stem.endswith("?") or words.startswith("there")))
        or _NO_OTHER.fullmatch(words)
    ):
        words = "none of these"
    return _of_the_options("both of the above" if words == "both" and index == 2 else words, is_last)


def _of_a_verdict(stem: Expression, words: str) -> Expression | None:
    if words in _YES_OR_NO and not m.has(stem, *m.GAPS):
        return m.denied(stem, not _YES_OR_NO[words])
    match stem:
        case x.Call("extreme" | "sole_extreme", [group, name, _]) if _TIE.fullmatch(words):
            return x.call("tied", group, name)
        case x.Call("contest", [_, drawn]) if _DRAW.fullmatch(words):
            return drawn
        case m.VALUE_GAP if named := _NAMES_OPTIONS.fullmatch(words):
            places = (ord(letter) - ord("a") for letter in named.group("first", "second"))
            return x.call("options", named["amount"] != "neither", *places)
    return None


def _of_a_search(stem: Expression, words: str) -> Expression | None:
    if _NO_OTHER.fullmatch(words) and m.has(stem, m.QUESTION_GAP) and not asked_for(stem):
        return x.Not(m.over("some", x.compare(m.IT, "!=", m.HERE), m.put(stem, m.QUESTION_GAP, m.IT)))
    is_none = _NO_SUCH.fullmatch(words) or _NO_OTHER.fullmatch(words)
    match x.children(stem):
        case [x.Call("only_of", [condition]), _] if _SEVERAL.fullmatch(words):
            return x.compare(x.call("how_many", condition), ">", 1)
        case [x.Call("first_of" | "last_of" | "only_of" as name, [condition]), _] if is_none and m.has(
            condition, m.SHEET
        ):
            return x.compare(x.call("how_many", condition), *(("!=", 1) if name == "only_of" else ("==", 0)))
        case [condition, m.GROUP_GAP] if is_none:
            return x.compare(x.call("how_many", condition), "==", 0)
    return None


def _of_a_count(stem: Expression, words: str, setting: Setting) -> Expression | None:
    """Of a count, "all of them" speaks of what is counted, and not of the other options."""
    match asked_for(stem):
        case x.Call("how_many", [condition]) if words in ("all", "all of them", "both", "both of them"):
            return m.put(stem, m.VALUE_GAP, x.call("how_many", m.place_of(condition)))
        case x.Call("how_many") if words in ("none of them", "neither of them"):
            return m.put(stem, m.VALUE_GAP, x.of(0))
        case x.Call("distance_of") if _DRAW.fullmatch(words):
            return m.put(stem, m.VALUE_GAP, x.of(0))
    if not _NO_SUCH.fullmatch(words) or not asked_for(stem):
        return None
    as_zero = m.put(stem, m.VALUE_GAP, x.of(0))
    return as_zero if fits(as_zero, setting) else None


def _of_the_options(words: str, is_last: bool) -> Expression | None:
    about = _ABOUT_OPTIONS.fullmatch(words)
    if not about:
        return None
    is_all = about["amount"] in ("all", "both")
    if about["earlier"] or is_last:
        return x.Name(ALL_ABOVE if is_all else NONE_ABOVE)
    return _ALL_THE_OTHERS if is_all else _NONE_OF_THE_OTHERS


def is_about_options(meaning: Expression) -> bool:
    return meaning in (*ABOVE, _NONE_OF_THE_OTHERS, _ALL_THE_OTHERS) or _is_call(meaning, "options")


def _is_call(meaning: Expression, name: str) -> bool:
    return isinstance(meaning, x.Call) and meaning.name == name


def spelt_out(options: Sequence[Expression]) -> tuple[Expression, ...]:
    """Each option in the others' own terms. Where a tie is offered, the other options rule one out."""
    for tie in [each for each in options if _is_call(each, "tied")]:
        options = [each if each == tie or is_about_options(each) else m.both(each, x.Not(tie)) for each in options]
    return tuple(_spelt_out(option, options) for option in options)


def _spelt_out(option: Expression, options: Sequence[Expression]) -> Expression:
    plain = [each for each in options if not is_about_options(each)]
    match option:
        case x.Call("options", [x.Truth(do_hold), *places]):
            named = [each for index, each in enumerate(options) if x.Numeral(index) in places]
            return x.all_of(named) if do_hold else x.Not(x.any_of(named))
    others: dict[Expression, Expression] = {
        _NONE_OF_THE_OTHERS: x.Not(x.any_of(plain)),
        _ALL_THE_OTHERS: x.all_of(plain),
    }
    return others.get(option, option)
