"""The brief solution as a list of paragraphs, one of which may be opened into its steps."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzle_explorer.core.deduction.brief import Paragraph
from puzzle_explorer.state.stops import Stop


class Entry(NamedTuple):
    """A paragraph or, if it has a `stop`, one stop under it. `position` is where the transport goes for it."""

    paragraph: Paragraph
    position: int
    stop: Stop | None = None


class Outline:
    """`stops` are those of the whole walkthrough, of which the first is at position 1."""

    def __init__(self, paragraphs: Sequence[Paragraph] = (), stops: Sequence[Stop] = ()) -> None:
        self._under = {
            paragraph: [Entry(paragraph, k, stop) for k, stop in enumerate(stops, 1) if stop.number in paragraph.steps]
            for paragraph in paragraphs
        }
        self.opened: Paragraph | None = None
        self.entries = self._listed()

    def _listed(self) -> list[Entry]:
        entries = []
        for paragraph, under in self._under.items():
            entries.append(Entry(paragraph, under[-1].position))
            if paragraph == self.opened:
                entries += under
        return entries

    def toggle(self, paragraph: Paragraph) -> None:
        self.opened = None if paragraph == self.opened else paragraph
        self.entries = self._listed()

    def index_at(self, position: int) -> int | None:
        """The entry that stands for the position: its stop if that is listed, and else its paragraph."""
        for index, entry in enumerate(self.entries):
            if entry.stop:
                is_here = entry.position == position
            else:
                under = self._under[entry.paragraph]
                is_here = entry.paragraph != self.opened and under[0].position <= position <= entry.position
            if is_here:
                return index
        return None
