"""Queens as a kind of puzzle."""

from collections.abc import Mapping
from typing import Any

from puzzle_explorer.core.generating import Generator
from puzzle_explorer.core.kind import Answers, FileKeys, Kind, Printing
from puzzle_explorer.core.results import Solution
from puzzle_explorer.core.search.watching import search_report
from puzzle_explorer.queens.counting.stages import falling_count
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.printed import for_paper, printed
from puzzle_explorer.queens.puzzle import Queens, read_queens, write_queens
from puzzle_explorer.queens.reading import placement
from puzzle_explorer.queens.reading.importers import IMPORTERS
from puzzle_explorer.queens.search.space import space_of


def _table(_model: QueensModel, solution: Solution) -> list[list[str]]:
    return [["Column", "Row"], *([str(column), str(row)] for column, row in enumerate(solution))]


def _tallies(extra: Mapping[str, Any]) -> list[str | list[list[str]]]:
    lines: list[str | list[list[str]]] = []
    if "distinct" in extra:
        lines.append(f"{extra['distinct']:,} up to symmetry.")
    if squares := extra.get("squares"):
        rows = [[str(row), *map(str, tallies)] for row, tallies in enumerate(squares)]
        lines += ["Solutions with a queen on each square:", [["", *map(str, range(len(rows)))], *rows]]
    return lines


def _generator() -> Generator:
    from puzzle_explorer.queens.generator import making

    return Generator(
        lambda request, cancel: making.generate(request, QueensModel, cancel),
        size_label="&Rows",
        sizes=range(making.SMALLEST, making.LARGEST + 1),
        usual_size=8,
    )


QUEENS = Kind[Queens, QueensModel](
    name=Queens.kind,
    title="Queens",
    model=QueensModel,
    keys=FileKeys(read_queens, write_queens),
    answers=Answers(
        as_json=lambda model, solution: list(solution),
        read=lambda model, text: placement.read_placement(text, model.size),
        table=_table,
        tallies=_tallies,
        drawing=lambda model, solution: placement.drawn(model.problem.board, solution),
    ),
    size=lambda puzzle: (puzzle.size, f"{puzzle.size:,} × {puzzle.size:,}"),
    printing=Printing(printed, for_paper, counts=lambda model, cancel: falling_count(model, model.size, cancel)),
    importers=IMPORTERS,
    generator=_generator,
    methods={"search": lambda model, cancel: search_report(space_of(model.problem))},
    search=lambda model: space_of(model.problem),
)
