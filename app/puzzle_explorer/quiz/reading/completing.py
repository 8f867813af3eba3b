"""The sentence that a stem makes with one of its options."""

import re

from puzzle_explorer.quiz.reading.options import PrintedQuestion

_BLANK = re.compile(r"_{2,}|\[blank\]|(?:\.{3,}|…)(?= \w)")
_WHAT_IS = re.compile(r"(?i)(?:what|which) (is|are) (.+)\?")


def completed(printed: PrintedQuestion, index: int) -> str:
    """The option takes the place of a blank, of a choice such as "odd or even", or of "what"; or else it comes last."""
    stem, option = printed.stem.rstrip(":.… "), printed.options[index].rstrip(". ")
    if place := _BLANK.search(stem) or _choice_in(stem, printed.options):
        return f"{stem[: place.start()]}{option}{stem[place.end() :]}"
    if asked := _WHAT_IS.fullmatch(stem):
        return f"{asked[2]} {asked[1]} {option}"
    return f"{stem} {option}"


def _choice_in(stem: str, options: tuple[str, ...]) -> re.Match[str] | None:
    offered = "|".join(re.escape(option.rstrip(". ")) for option in sorted(options, key=len, reverse=True) if option)
    return (
        re.search(rf"(?i)\b(?:{offered})(?:, (?:{offered}))*,? or (?:{offered})\b", stem)
        if stem.endswith("?")
        else None
    )
