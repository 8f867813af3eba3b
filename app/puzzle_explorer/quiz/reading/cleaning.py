"""Takes from a pasted text what came with it and is no part of the puzzle: markup, page furniture, a solution."""

import re
import unicodedata

from puzzle_explorer.language.dictionary import is_known

_MARKUP = re.compile(
    r"(?<!\w)\*\*(?=\S)|(?<=\S)\*\*(?!\s*\d)|^#{1,6}[ \t]+|^>[ \t]?|^[ \t]*(?:[-=_*~]{3,}|```\w*)[ \t]*$"
    r"|\[/?(?:b|i|u|quote|code|list|size|color)(?:=[^\]\n]{0,30})?\](?=\S)(?![.:)])"
    r"|\[/(?:b|i|u|quote|code|list|size|color)\]"
    r"|</?(?:b|i|u|em|strong|p|br|li|ol|ul) ?/?>",
    re.MULTILINE,
)
_EMPHASIS = re.compile(r"(?<![\w)*])([*_$`])(\w[\w ,'’:.]{0,80})(?<![ _])\1(?![\w(*])")
_CIRCLED = re.compile("[①-⑳❶-❿➀-➓Ⓐ-Ⓗⓐ-ⓗ🅐-🅗🅰-🅷]")
_SUBSCRIPT = re.compile(r"(?<=\b[A-Za-z])(?:_\{?(\d+)\}?|([₀-₉]+))")
_PICTOGRAM = re.compile("[\U0001f000-\U0001faff☀-☏☓-⛿✀-❵\u200b-\u200d\ufe0f\u20e3\ufeff\xad]")
_BROKEN_WORD = re.compile(r"\b([a-z]{2,})-\n[ \t]*([a-z]{2,})\b")
_FURNITURE = re.compile(
    r"^[ \t]*(?:-* ?page \d+(?: ?(?:of|/) ?\d+)? ?-*|(?:part|section|round) (?:[A-Z]|\d|[IVX]+|one|two"
    r"|three)(?: ?[:—–-].{0,40})?"
    r"|(?:name|date|class|score|total|(?:\w+ )?answer|ans) ?:?[ \t_./\d]*_[ \t_./\d]*(?:\w+:[ \t_./]*)*"
    r"|\*? ?\d+(?:\.\d+)? (?:points?|pts|marks?)|(?:select|choose|pick) one(?: answer| option)?[:.]?"
    r"|mark only one oval\.?"
    r"|not yet answered|marked out of [\d.]+|flag question|question text|clear (?:my choice|selection)|submit|next"
    r"|previous"
    r"|(?:show|reveal|check) (?:the )?(?:answer|solution|hint)s?|advertisement"
    r"|\(?continued.{0,20}|your answer|options:|\*)[ \t]*(?:\n|\Z)",
    re.IGNORECASE | re.MULTILINE,
)
_OF_SO_MANY = re.compile(r"(?im)^([ \t]*(?:question|q) ?\d{1,3}) ?(?:of|/) ?\d{1,3}\b")
_POINTS = re.compile(r" ?[(\[]\d{1,3} (?:points?|pts?\.?|marks?)[)\]]|(?<=[.?]) \*$", re.MULTILINE)
_SOLUTION = re.compile(
    r"(?:\A|(?<=\n))[ \t]*(?:(?:Solution|Answer|Explanation|Spoiler)s?(?: [Kk]ey)?|SOLUTIONS?|ANSWERS?)[ \t]*(?:[:.]"
    r"|\n).*",
    re.DOTALL,
)


def plain(text: str) -> str:
    """The text without markup and pictograms, and with plain spaces, line ends and numbers."""
    text = _PICTOGRAM.sub("", _CIRCLED.sub(_uncircled, text))
    text = _SUBSCRIPT.sub(lambda index: unicodedata.normalize("NFKC", index[1] or index[2]), text)
    lines = (re.sub(r"[^\S\t]", " ", line).rstrip() for line in text.splitlines())
    return _BROKEN_WORD.sub(_mended, _EMPHASIS.sub(r"\2", _MARKUP.sub("", "\n".join(lines))))


def _uncircled(sign: re.Match[str]) -> str:
    number = unicodedata.numeric(sign[0], 0)
    return f"({int(number) or unicodedata.name(sign[0])[-1]})"


def _mended(broken: re.Match[str]) -> str:
    """A hyphen at the end of a line is part of "even-numbered", and not of "question"."""
    whole = broken[1] + broken[2]
    return whole if is_known(whole) else f"{broken[1]}-{broken[2]}"


def without_furniture(text: str) -> str:
    return _POINTS.sub("", _OF_SO_MANY.sub(r"\1", _FURNITURE.sub("", text)))


def without_solution(text: str) -> str:
    """A solution that is printed under the puzzle is no part of it."""
    return _SOLUTION.sub("", text)
