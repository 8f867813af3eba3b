"""Output for people: sentences, tables and a progress bar. `rich` loads only when one of them is wanted."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from rich.progress import Progress

Line: TypeAlias = str | list[list[str]]
"""A paragraph, or a table whose first row has the headings."""


def harmless(text: str) -> str:
    """The text without control characters, with which a file could command the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", " ", text)


class Terminal:
    def __init__(self) -> None:
        self._bar: Progress | None = None

    def show(self, lines: Sequence[Line]) -> None:
        from rich import box
        from rich.console import Console
        from rich.table import Table

        console = Console(markup=False, highlight=False, emoji=False)
        for line in lines:
            if isinstance(line, str):
                console.print(harmless(line), soft_wrap=True)
                continue
            table = Table(box=box.SIMPLE_HEAD)
            for heading in line[0]:
                table.add_column(harmless(heading), overflow="fold")
            for row in line[1:]:
                table.add_row(*map(harmless, row))
            console.print(table)

    @contextmanager
    def working(self) -> Iterator[None]:
        """Shows a progress bar meanwhile, if a person is watching."""
        if not sys.stderr.isatty():
            yield
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn

        columns = (BarColumn(), TextColumn("{task.description}", markup=False))
        with Progress(*columns, console=Console(stderr=True), transient=True) as self._bar:
            self._bar.add_task("Working…", total=None)
            yield
        self._bar = None

    def progress(self, text: str, fraction: float | None = None) -> None:
        if self._bar:
            total = None if fraction is None else 1
            self._bar.update(self._bar.task_ids[0], description=text, completed=fraction, total=total)
