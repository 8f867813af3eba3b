"""The logic grid as a kind of puzzle."""

from puzzle_explorer.core.generating import Generator
from puzzle_explorer.core.importing.importer import Importer, Mending, Recognition, Source
from puzzle_explorer.core.importing.reading import ClueReading, Corrections, Reading
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.kind import Answers, Briefing, FileKeys, Kind, Printing
from puzzle_explorer.core.results import GeneratorRequest, Name
from puzzle_explorer.core.search.watching import search_report
from puzzle_explorer.grid import answers
from puzzle_explorer.grid.counting import stages, templates
from puzzle_explorer.grid.forms.recipes import FAMILIES
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.printed import printed
from puzzle_explorer.grid.puzzle import MAX_CATEGORIES, Grid, read_grid, write_grid
from puzzle_explorer.grid.reading.item_lists import lists_of, with_lists
from puzzle_explorer.grid.solving.space import space_of

MOST_ITEMS_MADE_QUICKLY = 42
_READER_STAGES = ("knowledge", "layout.parts", "setting", "clues.vocabulary", "clues.phrases.finding", "importer")

REFERENCE = (
    ('"Cat"', 'An item. Write "Pet: Cat" if another category has one of that name.'),
    ('on="Age"', "The category that before, apart, next_to, between, at_end or value measures on."),
)


def _size(grid: Grid) -> tuple[int, str]:
    categories, items = len(grid.categories), len(grid.categories[0].items)
    return categories * items, f"{categories} categories of {items}"


def _recognise(source: Source) -> Recognition:
    return Recognition.NO if source.picture else Recognition.FALLBACK


def _warning(request: GeneratorRequest) -> str:
    is_large = request.categories * request.size > MOST_ITEMS_MADE_QUICKLY
    return "A grid this large can take minutes." if is_large else ""


# The reader and the generator are imported when first needed, since their word lists take time to load.


def _read(source: Source, corrections: Corrections, cancel: Cancel) -> Task[Reading]:
    from puzzle_explorer.grid.reading.importer import read

    return read(source.text, corrections, cancel)


def _read_clue(model: GridModel, name: Name, text: str) -> ClueReading:
    from puzzle_explorer.grid.reading.importer import read_clue

    return read_clue(model.puzzle, name, text)


def _with_learned_words(grid: Grid) -> Grid:
    from puzzle_explorer.grid.wording.learning import with_learned_words

    return with_learned_words(grid)


def _generator() -> Generator:
    from puzzle_explorer.grid.generator import making, reworking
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
        generate_like=lambda grid, request, cancel: making.generate_like(grid, request, GridModel, cancel),
        rework=lambda grid, request, cancel: reworking.rework(grid, request, GridModel, cancel),
    )


GRID = Kind(
    name=Grid.kind,
    title="Logic grid",
    model=GridModel,
    keys=FileKeys(read_grid, write_grid, most_tables={"category": MAX_CATEGORIES}),
    answers=Answers(answers.rows_of, answers.read_rows, answers.table_of),
    size=_size,
    printing=Printing(
        printed,
        spells_out_rules=True,
        counts=lambda model, cancel: stages.falling_count(model, model.layout, cancel),
        templates=lambda model: stages.template_stages(model, model.layout),
    ),
    importers=[Importer("a logic grid", _recognise, _read)],
    reader_modules=[f"{__package__}.reading.{stage}" for stage in _READER_STAGES],
    mending=Mending(_read_clue, lists=lists_of, with_lists=with_lists, finished=_with_learned_words),
    briefing=Briefing("grid.md", REFERENCE),
    generator=_generator,
    methods={
        "templates": lambda model, cancel: templates.explain(model, model.layout, cancel),
        "search": lambda model, cancel: search_report(space_of(model.layout, model.active)),
    },
    search=lambda model: space_of(model.layout, model.active),
)
