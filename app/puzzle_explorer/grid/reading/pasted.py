"""Categories from the clipboard: spreadsheet columns, or lists with or without names."""

import csv
import re
from io import StringIO
from itertools import zip_longest
from typing import NamedTuple

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.grid.reading.layout.items import labelled_list, split_items

MAX_CHARACTERS = 20_000

_BULLET = re.compile(r"^(?:[-*•]|\d{1,2}[.)]) +")


class Pasted(NamedTuple):
    """`name` is empty for a list that came without one."""

    name: str
    items: tuple[str, ...]


def pasted_lists(text: str) -> list[Pasted]:
    """The lists in the text. The first row of a table names its columns."""
    if len(text) > MAX_CHARACTERS:
        raise PuzzleError(f"That is past the limit of {MAX_CHARACTERS:,} characters for pasted lists.")
    lines = [_BULLET.sub("", line.strip()) for line in text.lstrip("\ufeff").splitlines()]
    filled = list(filter(None, lines))
    if any("\t" in line for line in filled):
        return _columns(text.lstrip("\ufeff"), "\t")
    labelled = [found for line in filled if (found := labelled_list(line))]
    if len(labelled) == len(filled):
        return [Pasted(found.label, found.items) for found in labelled]
    if len(filled) == 1:
        return [Pasted("", split_items(filled[0]))]
    if filled and (separated := _separated(filled)) is not None:
        return separated
    blocks = [block.split("\n") for block in re.split(r"\n{2,}|\n(?=.*:\n)", "\n".join(lines).strip()) if block]
    return [_block(block, len(blocks) > 1) for block in blocks]


def _separated(lines: list[str]) -> list[Pasted] | None:
    """Lines that all have a semicolon or a comma are a table's rows, or else a list each."""
    for mark in ";,":
        if all(mark in line for line in lines) and mark in re.sub(r"\d,\d{3}", "", lines[0]):
            if not all(f"{mark} " in line for line in lines):
                return _columns("\n".join(lines), mark)
            # With one comma each, the lines are items such as "York, PA".
            if all(len(split_items(line)) > 2 for line in lines):
                return [Pasted("", split_items(line)) for line in lines]
    return None


def _columns(text: str, delimiter: str) -> list[Pasted]:
    rows = [[" ".join(cell.split()) for cell in row] for row in csv.reader(StringIO(text, None), delimiter=delimiter)]
    columns = [tuple(filter(None, column)) for column in zip_longest(*filter(any, rows), fillvalue="")]
    if sum(map(any, rows)) == 1:
        return [Pasted("", tuple(cell for column in columns for cell in column))]
    return [Pasted(column[0], column[1:]) for column in columns if column]


def _block(lines: list[str], is_one_of_several: bool) -> Pasted:
    """Items on a line each, under a name if that ends in a colon or there are several such blocks."""
    if lines[0].endswith(":") or is_one_of_several:
        return Pasted(lines[0].rstrip(": "), split_items(lines[1]) if len(lines) == 2 else tuple(lines[1:]))
    return Pasted("", tuple(lines))
