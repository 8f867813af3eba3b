"""A multiple-choice question's stem and options, however the options are lettered."""

import re
from typing import NamedTuple

from puzzle_explorer.language.prose import one_line
from puzzle_explorer.quiz.sheet import LETTERS

_STYLES = (
    r"\((X)\)[.:]?",
    r"\[(X)\]",
    r"(X)\.?\)",
    r"(X)\.(?=\s)",
    r"(X) ?:",
    r"(X)(?: ?[-–—=](?=\s)|=(?!=))",
    r"(X)(?=[ \t])",
)
_BULLET = r"[-*•·◦○●□☐▪]|\( \)|\[ \]"
_AT_LINE_START = rf"^[ \t]*(?:(?:{_BULLET})[ \t]*)?"
_ANYWHERE = r"(?:(?<![^\s,;:?|])|(?<=\s[({\[])(?=\w[:=]|(?<!\()\w\)))"
_MARKERS = [
    re.compile(place + style.replace("X", case), re.MULTILINE)
    for place, styles in ((_AT_LINE_START, _STYLES), (_ANYWHERE, _STYLES[:-1]))
    for style in styles
    for case in ("[A-Z]", "[a-z]")
]
_MARKERS.append(re.compile(r"(?:^|(?<=\t)|(?<=  ))([A-Z])(?=[ \t])", re.MULTILINE))
_MARKERS += [re.compile(rf"\(({case})\)") for case in ("[A-Z]", "[a-z]")]
_MARKERS.append(re.compile(r"(?:(?<=[:?,;] )|(?<=, or ))([A-Z])(?= \S)"))
_FIRST_MARKER = re.compile(f"{_AT_LINE_START}(?:{'|'.join(_STYLES[:-1])})".replace("X", "[A-Za-z]"))
_BULLETED = re.compile(rf"^[ \t]*(?:{_BULLET})[ \t]+", re.MULTILINE)
_LOOSE_ENDS = re.compile(r"^[\s.…]+(?!\d)|(?:[,;|/]\s*(?:or)?|\s+)$")


class PrintedQuestion(NamedTuple):
    stem: str
    options: tuple[str, ...] = ()

    @property
    def passage(self) -> str:
        """On one line, which `printed_question` reads back."""
        return "  ".join([self.stem, *(f"({k}) {option}" for k, option in zip(LETTERS, self.options, strict=False))])

    def offset(self, option: int) -> int:
        """Where the option starts in the passage."""
        return len(self._replace(options=self.options[: option + 1]).passage) - len(self.options[option])


def printed_question(text: str) -> PrintedQuestion:
    """The style of marker that gives the longest run of letters wins, so "the answer is B." marks no option."""
    markers = max((_in_order(list(style.finditer(text))) for style in _MARKERS), key=len)
    if len(markers) < 2:
        markers = [marker for marker in _BULLETED.finditer(text) if marker.start()]
    if len(markers) < 2:
        return PrintedQuestion(one_line(text))
    ends = [*(marker.start() for marker in markers[1:]), len(text)]
    letters = [marker[1] if marker.groups() else f"{k:04}" for k, marker in enumerate(markers)]
    found = (one_line(text[marker.end() : end]) for marker, end in zip(markers, ends, strict=True))
    options = [option for _, option in sorted(zip(letters, found, strict=True))]
    stem = one_line(text[: markers[0].start()]).rstrip("| ")
    if stem.endswith(("(", "[", "{")):
        stem, options[-1] = stem[:-1].rstrip(), re.sub(r"[)\]}]\.?$", "", options[-1])
    return PrintedQuestion(stem, tuple(_LOOSE_ENDS.sub("", option).strip() for option in options))


def _in_order(found: list[re.Match[str]]) -> list[re.Match[str]]:
    """Options in two columns may be lettered down the columns, and so come in another order."""
    letters = [marker[1].upper() for marker in found]
    if letters[:1] == ["A"] and sorted(letters) == list(LETTERS[: len(letters)]) and found[0].string.count("\n") > 1:
        return found
    markers: list[re.Match[str]] = []
    for marker in found:
        letter = marker[1].upper()
        is_bare = bool(markers) and not marker.string[markers[-1].end() : marker.start()].strip()
        if letter == "A" and len(markers) < 2 and not (markers and _is_option_a(marker, found)):
            markers = [marker]
        elif letter == LETTERS[len(markers) : len(markers) + 1] and not is_bare:
            markers.append(marker)
    return markers


def _is_option_a(marker: re.Match[str], found: list[re.Match[str]]) -> bool:
    """Whether this "A." is the text of the first option, as in "A. A. B. C.", and so has no text after it."""
    following = found[found.index(marker) + 1 :]
    return bool(following) and not marker.string[marker.end() : following[0].start()].strip()


def starts_option(line: str) -> str:
    """The capital letter of the option that the line starts with, if any."""
    marker = _FIRST_MARKER.match(line)
    return "".join(filter(None, marker.groups())).upper() if marker else ""
