"""Finds lists that are laid out as a table, with bars, tabs or commas between its cells."""

from collections.abc import Sequence
from itertools import takewhile

from puzzle_explorer.grid.reading.english.lines import Line
from puzzle_explorer.grid.reading.english.lists import ItemList, is_item, split_items
from puzzle_explorer.grid.reading.english.vocabulary import HEADINGS, stem


def table_in(lines: Sequence[Line]) -> tuple[list[ItemList], int] | None:
    """The lists of a table that starts on the first line, and how many lines it has.

    It has a category in each column or else in each row. Commas make a table only under plain headings."""
    mark = "|" if "|" in lines[0].text else ","
    ruled = takewhile(lambda line: mark in line.text and ": " not in line.text, lines)
    cells = ([cell.strip() for cell in line.text.strip("| ").split(mark)] for line in ruled)
    rows = list(takewhile(lambda row: all(map(is_item, row)) or mark == "|", cells))
    if len(rows) < 2 or len({len(row) for row in rows}) > 1:
        return None
    if all(len(row) == 2 and ", " in row[1] for row in rows[1:]):
        return [ItemList(label, split_items(items)) for label, items in rows if ", " in items], len(rows)
    columns = [list(column) for column in zip(*rows, strict=True)]
    lists = min(columns, rows, key=lambda groups: (-_share_headed(groups), _unlikeness(groups)))
    if (mark == "," and _share_headed(lists) <= 0.5) or not all(any(items) for _, *items in lists):
        return None
    return [ItemList(label, tuple(filter(None, items))) for label, *items in lists], len(rows)


def _share_headed(lists: Sequence[Sequence[str]]) -> float:
    return sum(stem(label.lower().rpartition(" ")[2]) in HEADINGS for label, *_ in lists) / len(lists)


def _unlikeness(lists: Sequence[Sequence[str]]) -> int:
    """The items of one list tend to agree in their capitals and their digits."""
    return sum(len({(item[:1].isupper(), any(map(str.isdigit, item))) for item in items}) for _, *items in lists)
