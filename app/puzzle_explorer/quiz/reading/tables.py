"""A quiz that is printed as a table, with a row for each question and a column for each option."""

import re

from puzzle_explorer.quiz.sheet import LETTERS

_RULE = re.compile(r"[\s|:+-]*")
_LETTER_OVER_OPTION = re.compile(r"^A\n+.+\n+B\n+.+(?:\n+[C-H]\n+.+)*", re.MULTILINE)
"""A web page's table may be copied with each cell on a line."""


def without_tables(text: str) -> str:
    """Each row under a head of letters becomes a line with lettered options. The head goes."""
    lines: list[str] = []
    options = 0
    for line in _LETTER_OVER_OPTION.sub(_beside_its_option, text).split("\n"):
        cells = [cell.strip() for cell in re.split(r"[|\t]", line.strip().strip("|"))]
        if headed := _options_headed(cells):
            options = headed
        elif options and len(cells) > options:
            lines += [] if _RULE.fullmatch(line) else [_row(cells[:-options], cells[-options:])]
        else:
            lines.append(line)
    return "\n".join(lines)


def _beside_its_option(found: re.Match[str]) -> str:
    cells = list(filter(None, found[0].split("\n")))
    return "\n".join(f"({letter}) {option}" for letter, option in zip(cells[::2], cells[1::2], strict=True))


def _options_headed(cells: list[str]) -> int:
    """How many options there are, if the cells are the head of a table."""
    letters = [cell.upper().removeprefix("OPTION").strip(" ().") for cell in cells]
    first = letters.index("A") if "A" in letters else len(letters)
    titles, lettered = cells[:first], letters[first:]
    is_head = len(lettered) > 1 and lettered == list(LETTERS[: len(lettered)])
    return len(lettered) if is_head and not re.search(r"\d|\w \w+ \w", " ".join(titles)) else 0


def _row(question: list[str], options: list[str]) -> str:
    stem = " ".join(f"{cell}." if cell.isdecimal() else cell for cell in question)
    return "  ".join([stem, *(f"({letter}) {cell}" for letter, cell in zip(LETTERS, options, strict=False) if cell)])
