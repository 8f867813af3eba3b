"""The logic grid as a kind of puzzle."""

from puzzle_explorer.core.generating import Generator
from puzzle_explorer.core.kind import Answers, FileKeys, Kind, Printing
from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.grid import answers
from puzzle_explorer.grid.counting import templates
from puzzle_explorer.grid.forms.recipes import FAMILIES
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import MAX_CATEGORIES, Grid, read_grid, write_grid
from puzzle_explorer.grid.wording.printed import printed

MOST_ITEMS_MADE_QUICKLY = 42


def _size(grid: Grid) -> tuple[int, str]:
    categories, items = len(grid.categories), len(grid.categories[0].items)
    return categories * items, f"{categories} categories of {items}"


def _warning(request: GeneratorRequest) -> str:
    is_large = request.categories * request.size > MOST_ITEMS_MADE_QUICKLY
    return "A grid this large can take minutes." if is_large else ""


def _generator() -> Generator:
    from puzzle_explorer.grid.generator import making
    from puzzle_explorer.grid.generator.themes import theme_names

    return Generator(
        lambda request, cancel: making.generate(request, GridModel, cancel),
        size_label="&Items in each",
        sizes=range(making.SMALLEST, making.LARGEST + 1),
        usual_size=5,
        categories=range(making.FEWEST_CATEGORIES, making.MOST_CATEGORIES + 1),
        themes=theme_names(),
        forms={name: family for name, family in FAMILIES.items() if name != "groups"},
        warning=_warning,
    )


GRID = Kind(
    name=Grid.kind,
    title="Logic grid",
    model=GridModel,
    keys=FileKeys(read_grid, write_grid, most_tables={"category": MAX_CATEGORIES}),
    answers=Answers(answers.rows_of, answers.read_rows, answers.table_of),
    size=_size,
    printing=Printing(printed, spells_out_rules=True),
    generator=_generator,
    methods={"templates": lambda model, cancel: templates.explain(model, model.layout, cancel)},
)
