"""The examples. The first line of each, a comment, says what it shows.

Their difficulties take seconds to measure, so they are listed in a file, which a test holds to the measure.
"""

import tomllib
from functools import cache, partial
from importlib.resources import files

from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.kinds import KINDS, kind_of
from puzzle_explorer.state.library.cards import LibraryCard, Shelf, summary_of


def ready(model: AnyModel, _cancel: Cancel) -> Task[AnyModel]:
    yield None
    return model


@cache
def example_cards() -> list[LibraryCard]:
    """By kind, and the smallest first."""
    data = files("puzzle_explorer_data")
    difficulties = tomllib.loads((data / "example_difficulties.toml").read_text("utf-8"))
    ranked = []
    for entry in (data / "examples").iterdir():
        name, text = entry.name.removesuffix(".toml"), entry.read_text("utf-8")
        model, first_line = from_toml(text), text.partition("\n")[0]
        shows = first_line.lstrip("# ") if first_line.startswith("#") else model.puzzle.story
        summary = summary_of(model, difficulty=difficulties.get(name, ""))
        card = LibraryCard(Shelf.EXAMPLES, name, summary, "Example", partial(ready, model), about=shows)
        ranked.append((list(KINDS).index(model.kind), kind_of(model).size(model.puzzle), name, card))
    return [card for *_, card in sorted(ranked)]
