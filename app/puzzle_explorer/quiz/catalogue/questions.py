"""The ready questions: making a question's text and rule from it and its blanks."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import chain, count

import msgspec

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.syntax import tree_of
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.language.prose import capital
from puzzle_explorer.quiz.catalogue.blanks import Filling, Place, choices, read_blank, speaker
from puzzle_explorer.quiz.catalogue.templates import filled
from puzzle_explorer.quiz.puzzle import ALL_ABOVE, MAX_OPTIONS, NONE_ABOVE, Question
from puzzle_explorer.quiz.reading.options import printed_question

BLANK = re.compile(r"\{(\w+)(:is)?\}")
USUAL_OPTIONS = 5

_VARIABLE = "each"
_ABOVE = re.compile(r"(none|all)(?:[ _]above| of (?:the above|these))?", re.IGNORECASE)
_NEEDS = {"numbers": {"int", "either"}, "truths": {"bool", "either"}, "letters": {"choice"}}
_OPTION_TYPES = {"number": "number", "place": "place", "answer": "value"}
_TYPES = {"number": "int", "place": "int", "truth": "bool", "either": "either"}


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One ready question. The top of quiz_catalogue.toml explains the keys."""

    key: str
    group: str
    name: str
    text: str
    rule: str | None = None
    gives: str = ""
    option: str = ""
    options: str = ""
    needs: str = ""
    start: dict[str, str] = {}

    @property
    def blanks(self) -> list[str]:
        """The names of the blanks that the user fills in, in the order of the text."""
        return list(dict.fromkeys(name for name, _ in BLANK.findall(self.text) if name != "speaker"))

    @property
    def option_type(self) -> str:
        """The type of blank that its options are; empty if it cannot be multiple choice."""
        return self.options or (_OPTION_TYPES.get(self.gives, "") if self.rule else "")

    def suits(self, types: Sequence[str]) -> bool:
        """Whether a quiz with these types of answer has what the question is about."""
        return not (self.needs and types) or not _NEEDS[self.needs].isdisjoint(types)


@cache
def catalogue() -> Mapping[str, Entry]:
    table = tomllib.loads(files("puzzle_explorer_data").joinpath("quiz_catalogue.toml").read_text("utf-8"))
    return {entry.key: entry for entry in msgspec.convert(table["entry"], list[Entry])}


def starting_text(entry: Entry, name: str, place: Place) -> str:
    """What a blank holds at first. Of two blanks of one type, the second starts at the second choice."""
    offered = choices(name, place)
    return entry.start[name] if entry.start.get(name) in offered else offered[name.endswith("2") % len(offered)]


def starting_options(entry: Entry, place: Place) -> list[str]:
    """Options to start from: none, unless the entry or the rest of the quiz is multiple choice."""
    is_usual = bool(place.letters) and all(place.types[number - 1] == "choice" for number in place.others)
    if not entry.option and not (entry.option_type and is_usual):
        return []
    return _likely_options(entry, place)[: place.letters or USUAL_OPTIONS]


def _likely_options(entry: Entry, place: Place) -> list[str]:
    offered = choices(entry.option_type, place)
    if entry.option_type == "number":
        offered = [str(k) for k in range(MAX_OPTIONS)]
    elif entry.option_type == "place" and entry.key == "next":
        offered = offered[place.here :] or offered
    elif "letter" in entry.blanks:
        # The blank starts at the first letter, which as an option would always hold.
        offered = [*offered[1:], "none of the above"]
    return offered


def split_options(text: str) -> list[str]:
    """Options as typed on one line: "1, 2, 3", "D A E B C", "DAEBC", "(A) 0 (B) 2" or "4 to 8, none of the above"."""
    before, lettered = printed_question(text)
    if lettered and not before:
        return list(lettered)
    if re.fullmatch("[A-H]+", text.strip()):
        return list(text.strip())
    is_run = all(len(word) == 1 or word.lstrip("-−").isdigit() for word in text.replace(",", " ").split())
    options: list[str] = []
    for part in filter(None, map(str.strip, re.split(r"[,;\s]" if is_run else "[,;]", text))):
        ends = re.fullmatch(r"([0-9]{1,9}) to ([0-9]{1,9})", part)
        options += map(str, range(int(ends[1]), int(ends[2]) + 1)[: MAX_OPTIONS + 1]) if ends else [part]
    return options


def compose(entry: Entry, place: Place, blanks: Mapping[str, str] = {}, options: Sequence[str] = ()) -> Question:
    """The question, without an id. With `options` it is multiple choice. Raises `PuzzleError` if a blank is wrong."""
    if len(options) > MAX_OPTIONS:
        raise PuzzleError(f"A question has at most {MAX_OPTIONS} options.")
    place = replace(place, letters=max(place.letters, len(options)))
    texts = {name: blanks[name] if name in blanks else starting_text(entry, name, place) for name in entry.blanks}
    fillings = {name: read_blank(name, text, place) for name, text in texts.items()} | {"speaker": speaker(place)}
    variable = next(name for name in chain("xkn", (f"x{k}" for k in count())) if name not in place.ids)
    rules = {name: filling.rule for name, filling in fillings.items()} | {_VARIABLE: x.Name(variable)}
    rule = filled(tree_of(entry.rule), rules) if entry.rule else None
    text, formula = _text(entry, fillings), text_of(rule) if rule else None
    if options and entry.option_type:
        return _with_options(entry, place, rules, options, Question(text=text, value=formula))
    return Question(text=text, type=_typed_answer(entry, rule, place), answer=formula)


def _text(entry: Entry, fillings: Mapping[str, Filling]) -> str:
    text = BLANK.sub(lambda blank: fillings[blank[1]].verb if blank[2] else fillings[blank[1]].words, entry.text)
    return capital(re.sub("“(.)", lambda start: start[0].upper(), text) if "{speaker}" in entry.text else text)


def _typed_answer(entry: Entry, rule: Expression | None, place: Place) -> str:
    answer_type = _TYPES.get(entry.gives, "")
    if entry.gives == "answer" and rule:
        number = place.number_of(rule)
        answer_type = "either" if number == place.here else place.types[number - 1]
    if answer_type in ("", "choice"):
        raise PuzzleError("This question is multiple choice, so it needs options.")
    return answer_type


def _with_options(
    entry: Entry, place: Place, blanks: Mapping[str, Expression], texts: Sequence[str], question: Question
) -> Question:
    read = {text: read_blank(entry.option_type, text, place) for text in texts if not _ABOVE.fullmatch(text)}
    every = x.items(read[text].rule for text in texts if text in read)
    template = tree_of(entry.option or "option")

    def rule(text: str) -> str:
        if text in read:
            return text_of(filled(template, {**blanks, "option": read[text].rule, "options": every}))
        return NONE_ABOVE if text.lower().startswith("none") else ALL_ABOVE

    rules = tuple(map(rule, texts))
    unlabelled = tuple(map(place.option if question.value else place.phrase, rules))
    labels = tuple(read[text].words if text in read else usual for text, usual in zip(texts, unlabelled, strict=True))
    return replace(question, options=rules, labels=() if labels == unlabelled else labels)
