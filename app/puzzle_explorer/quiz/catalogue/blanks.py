"""The blanks of the ready questions. Each is filled in with plain words, and gives both wording and formula."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzle_explorer.core.errors import MAX_DIGITS, FormulaError, PuzzleError
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.syntax import tree_of
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.prose import listed, with_article
from puzzle_explorer.quiz.catalogue.templates import FIRST, SECOND, Several
from puzzle_explorer.quiz.cells import typeset
from puzzle_explorer.quiz.puzzle import KNIGHTS_AND_KNAVES
from puzzle_explorer.quiz.sheet import LETTERS
from puzzle_explorer.quiz.wording.formulas import Voice

MAX_BLANK_CHARACTERS = 300

_NUMBER = rf"[-+]?[0-9]{{1,{MAX_DIGITS}}}"
_PREFIX = r"(?i:(?:the )?(?:answers? to questions?|answers?|questions?|statements?|islander) )?"
_ARITHMETIC = (x.Arithmetic, x.Signed, x.Name, x.Numeral)


@dataclass(frozen=True)
class Place(Voice):
    """Where a question is being written. `letters` is the length of the longest list of options, its own included."""

    letters: int = 0

    @property
    def others(self) -> list[int]:
        return [number for number in range(1, len(self.ids) + 1) if number != self.here]


class Filling(NamedTuple):
    """`verb` is the form of "to be" that follows the words."""

    words: str
    rule: Expression
    verb: str = "is"


class Blank(NamedTuple):
    """`choices` are offered. If `is_open`, other things of their sort may be typed too."""

    label: str
    choices: Callable[[Place], Sequence[str]]
    read: Callable[[str, Place], Filling]
    is_open: bool = True


def _fixed(label: str, rules: Mapping[str, Expression]) -> Blank:
    def read(text: str, _place: Place) -> Filling:
        if text.lower() not in rules:
            raise PuzzleError(f"Choose {listed((f'“{words}”' for words in rules), 'or')}.")
        return Filling(text.lower(), rules[text.lower()])

    return Blank(label, lambda place: list(rules), read, is_open=False)


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r" ?, ?(?:and |or )?| and | or ", text) if part]


def _number(text: str, _place: Place) -> Filling:
    if not re.fullmatch(_NUMBER, text):
        raise PuzzleError(f"“{text}” is not a whole number.")
    return Filling(typeset(str(int(text))), x.of(int(text)), "is" if int(text) == 1 else "are")


def _letter(text: str, place: Place) -> Filling:
    letters = list(LETTERS[: place.letters])
    if text.upper() not in letters:
        known = f"The letters are {listed(letters)}." if letters else "No question is multiple choice yet."
        raise PuzzleError(f"“{text}” is not a letter of this quiz. {known}")
    return Filling(text.upper(), x.Name(text.upper()))


def _question(text: str, place: Place) -> int:
    """The number of the question that is named by its number or id."""
    name = re.sub(f"^{_PREFIX}", "", text)
    for spelling in (str, str.casefold):
        for number, each in enumerate(place.ids, 1):
            if spelling(name) in (spelling(each), str(number)):
                return number
    raise PuzzleError(f"There is no question “{name}”. If it comes later, first add blank questions up to it.")


def _named(number: int, place: Place) -> x.Name:
    return x.Name(place.ids[number - 1])


def _answer(text: str, place: Place) -> Filling:
    nearby = re.fullmatch(r"(?:the )?(this|next|previous)(?: one| answer| question)?", text.lower())
    if not nearby:
        number = _question(text, place)
        return Filling(place.answer(number), _named(number, place))
    if nearby[1] == "this":
        return Filling("this answer", x.Name("me"))
    if place.here == (len(place.ids) if nearby[1] == "next" else 1):
        raise PuzzleError(f"There is no {nearby[1]} question.")
    return Filling(f"the {nearby[1]} answer", tree_of("q[here+1]" if nearby[1] == "next" else "q[here-1]"))


def _answers(place: Place) -> list[str]:
    offered = [*map(place.answer, place.others), "this one"]
    if place.here < len(place.ids):
        offered.append("the next one")
    if place.here > 1:
        offered.append("the previous one")
    return offered


def _pair(text: str, place: Place) -> Filling:
    numbers = [_question(part, place) for part in _parts(text)]
    if len(numbers) != 2:
        raise PuzzleError(f"“{text}” is not a pair of questions, such as “1 and 2”.")
    first, second = (_named(number, place) for number in numbers)
    return Filling(listed(map(place.tag, numbers)), x.compare(first, "==", second))


def _place(text: str, place: Place) -> Filling:
    number = _question(text, place)
    return Filling(place.tag(number), x.Numeral(number))


def _value(text: str, place: Place) -> Filling:
    if text.lower() in ("true", "false"):
        return Filling(text.lower(), x.Truth(text.lower() == "true"))
    if re.fullmatch(_NUMBER, text):
        return _number(text, place)
    if len(text) == 1 and place.letters:
        return _letter(text, place)
    other = _answer(text.removeprefix("the same as "), place)
    return Filling(f"the same as {other.words}", other.rule)


def _values(text: str, place: Place) -> Filling:
    if sort := re.fullmatch(r"(?:a )?(vowel|consonant)s?", text.lower()):
        text = ",".join(k for k in LETTERS[: place.letters] if (k in "AEIOU") == (sort[1] == "vowel")) or "B"
    values = [_value(part, place) for part in _parts(text)]
    if not values:
        raise PuzzleError("Name an answer, such as “B” or “true”.")
    return Filling(listed((value.words for value in values), "or"), Several(tuple(value.rule for value in values)))


def _value_choices(place: Place) -> list[str]:
    letters = [*LETTERS[: place.letters], "a vowel", "a consonant"] if place.letters > 1 else []
    truths = ["true", "false"] if {"bool", "either"} & set(place.types) else []
    numbers = ["0", "1", "2", "3"] if {"int", "either"} & set(place.types) else []
    return [*letters, *truths, *numbers, "the same as this one"]


_RANGES = {
    "": "q",
    "earlier ": "q[:here-1]",
    "later ": "q[here+1:]",
    "odd-numbered ": "q[1::2]",
    "even-numbered ": "q[2::2]",
}


def _some(text: str, place: Place) -> tuple[Expression, str, str]:
    """Some of the questions: their formula, and their words as "the later answers" and as "later question"."""
    text = re.sub("^question (from|among) ", "", text)
    kind = re.sub(r"^(all )?(the )?|(answer|question|statement)s?$", "", text.lower())
    if kind in _RANGES:
        return tree_of(_RANGES[kind]), f"the {kind}answers", f"{kind}question"
    if ends := re.fullmatch(r"(.+) to (.+)", re.sub(f"^{_PREFIX}", "", text)):
        first, last = sorted(_question(end, place) for end in ends.groups())
        span = f"{place.tag(first)} to {place.tag(last)}"
        return x.Range(x.Name("q"), x.Numeral(first), x.Numeral(last)), f"answers {span}", f"question from {span}"
    numbers = sorted({_question(part, place) for part in _parts(text) or [text]})
    rule = x.items(_named(number, place) for number in numbers)
    return rule, place.answers(numbers), f"question among {listed(map(place.tag, numbers))}"


def _among(text: str, place: Place) -> Filling:
    rule, words, _ = _some(text, place)
    return Filling(words, rule)


def _questions(text: str, place: Place) -> Filling:
    rule, _, words = _some(text, place)
    return Filling(words, rule)


def _ranges(noun: str, place: Place) -> list[str]:
    examples = [f"{noun} {place.tag(1)} to {place.tag(3)}"] if len(place.ids) > 3 else []
    return [*(f"the {kind}{noun}" for kind in _RANGES), *examples]


_PROPERTIES = {
    "even": x.call("even", FIRST),
    "odd": x.call("odd", FIRST),
    "prime": x.call("prime", FIRST),
    "a square": x.call("square", FIRST),
    "positive": x.compare(FIRST, ">", 0),
    "negative": x.compare(FIRST, "<", 0),
}
_COMPARISONS: Mapping[str, x.Relation] = {
    "greater than": ">",
    "less than": "<",
    "equal to": "==",
    "different from": "!=",
    "at least": ">=",
    "at most": "<=",
}
_SHARES = {
    "both are": x.compare(FIRST, "==", 2),
    "at least one is": x.compare(FIRST, ">=", 1),
    "exactly one is": x.compare(FIRST, "==", 1),
    "neither is": x.compare(FIRST, "==", 0),
}


def _relation(label: str, relations: Mapping[str, x.Relation]) -> Blank:
    return _fixed(label, {words: x.compare(FIRST, relation, SECOND) for words, relation in relations.items()})


def _function(label: str, names: Mapping[str, str]) -> Blank:
    return _fixed(label, {words: x.call(name, FIRST) for words, name in names.items()})


def _property(text: str, _place: Place) -> Filling:
    text = text.lower()
    if rule := _PROPERTIES.get(text) or _PROPERTIES.get(f"a {text}"):
        return Filling(text, rule)
    if multiple := re.fullmatch(r"(?:(?:a )?multiple of|divisible by) ([1-9][0-9]{0,9})", text):
        return Filling(f"a multiple of {multiple[1]}", x.compare(x.arithmetic(FIRST, "%", int(multiple[1])), "==", 0))
    if compared := re.fullmatch(rf"(?:({'|'.join(_COMPARISONS)}) )?({_NUMBER})", text):
        return Filling(typeset(text), x.compare(FIRST, _COMPARISONS.get(compared[1], "=="), int(compared[2])))
    raise PuzzleError(f"“{text}” is not understood. Try “even”, “prime”, “a multiple of 3” or “greater than 2”.")


def _calculation(text: str, place: Place) -> Filling:
    """What is typed is a formula already, but for its signs and the way that it names answers."""
    typed = re.sub(r"(?i)\bthis(?: answer| one)?\b", "me", text.replace("×", "*").replace("÷", "/").replace("^", "**"))
    typed = re.sub(r"(?i)\b(?:answer|question) (\w+)", lambda named: place.ids[_question(named[1], place) - 1], typed)
    advice = "Write a calculation with answers, numbers, brackets and + - * /."
    try:
        tree = tree_of(typed)
    except FormulaError:
        raise PuzzleError(advice) from None
    for part in x.walk(tree):
        if not isinstance(part, _ARITHMETIC):
            raise PuzzleError(advice)
        if isinstance(part, x.Name) and not place.number_of(part):
            raise PuzzleError(f"There is no question “{part.id}”. {advice}")
    return Filling(place.noun(tree), tree)


def _calculations(place: Place) -> list[str]:
    numbers = [place.answer(k) for k in place.others if place.types[k - 1] in ("int", "either")]
    first, second = [*numbers, "this answer", "1"][:2]
    return [f"{first} {sign} {second}" for sign in "+−×÷"]


def _name(number: int, place: Place) -> str:
    return place.tag(number) if place.tag(number)[0].isalpha() else f"islander {number}"


def _person(text: str, place: Place) -> Filling:
    number = place.here if text in ("I", "me") else _question(text, place)
    if number == place.here:
        return Filling("I", x.Name("me"), "am")
    return Filling(_name(number, place), _named(number, place))


def _roles(place: Place) -> dict[str, Expression]:
    honest, lying = place.tribes or KNIGHTS_AND_KNAVES
    return {with_article(lying): x.Truth(False), with_article(honest): x.Truth(True)}


def _role(text: str, place: Place) -> Filling:
    roles = _roles(place)
    if text not in roles:
        raise PuzzleError(f"Choose {listed((f'“{words}”' for words in roles), 'or')}.")
    return Filling(text, roles[text])


def speaker(place: Place) -> Filling:
    return Filling(_name(place.here, place), x.Name("me"))


def _tags(place: Place) -> list[str]:
    return [place.tag(number) for number in range(1, len(place.ids) + 1)]


BLANKS: Mapping[str, Blank] = {
    "among": Blank("Among", lambda place: _ranges("answers", place), _among),
    "questions": Blank("Among", lambda place: _ranges("questions", place), _questions),
    "answer": Blank("Answer", _answers, _answer),
    "values": Blank("Looking for", _value_choices, _values),
    "value": Blank("Value", lambda place: LETTERS[: place.letters] or "01234", _value),
    "letter": Blank("Letter", lambda place: LETTERS[: place.letters or 5], _letter),
    "number": Blank("Number", lambda place: "12345", _number),
    "place": Blank("Question", _tags, _place),
    "pair": Blank("Pair", lambda p: [f"{a} and {b}" for a, b in zip(_tags(p), _tags(p)[1:], strict=False)], _pair),
    "property": Blank("Property", lambda place: [*_PROPERTIES, "a multiple of 5", "greater than 2"], _property),
    "calculation": Blank("Calculation", _calculations, _calculation),
    "person": Blank("About", lambda place: [*(_name(number, place) for number in place.others), "I"], _person),
    "comparison": _relation("Comparison", _COMPARISONS),
    "amount": _relation("How many", {"exactly": "==", "at least": ">=", "at most": "<="}),
    "extreme": _function("Which", {"largest": "max", "smallest": "min"}),
    "quantifier": _function("How many", {"every": "all", "at least one": "any"}),
    "share": _fixed("How many", _SHARES),
    "truth": _fixed("Then", {"true": x.Truth(True), "false": x.Truth(False)}),
    "role": Blank("Is", lambda place: list(_roles(place)), _role, is_open=False),
    "roles": _fixed("Are", {"lying": x.Truth(False), "telling the truth": x.Truth(True)}),
    "alike": _relation("Are", {"of the same kind": "==", "of different kinds": "!="}),
}


def blank_of(name: str) -> Blank:
    """The type of a blank such as "answer2"."""
    return BLANKS[name.rstrip("0123456789")]


def choices(name: str, place: Place) -> list[str]:
    return list(blank_of(name).choices(place))


def read_blank(name: str, text: str, place: Place) -> Filling:
    """Raises `PuzzleError` if the text does not fit."""
    if len(text) > MAX_BLANK_CHARACTERS:
        raise PuzzleError(f"A blank takes at most {MAX_BLANK_CHARACTERS} characters.")
    if not text.strip():
        raise PuzzleError(f"Fill in “{blank_of(name).label}”.")
    return blank_of(name).read(" ".join(text.replace("−", "-").split()), place)
