"""A kind of puzzle, as a passive record of its parts. Shared code asks the record, and never names a kind."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from puzzle_explorer.core.formula.reference import Entry
from puzzle_explorer.core.generating import Generator
from puzzle_explorer.core.importing.importer import Importer, Mending
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import Model
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Fact, Report, Solution
from puzzle_explorer.core.search.space import Space
from puzzle_explorer.core.stages import CountStage, Table, TemplateStage

P = TypeVar("P", bound=Puzzle)
M = TypeVar("M", bound=Model[Any])


@dataclass(frozen=True)
class FileKeys(Generic[P]):
    """The keys of a file that are the kind's own."""

    read: Callable[[Mapping[str, Any]], P]
    """The puzzle from those keys. See `schema.convert`."""
    write: Callable[[P], dict[str, Any]]
    """The keys that `read` takes, leaving out those at their defaults."""
    most_tables: Mapping[str, int] = field(default_factory=dict)
    """The limit for each [[table]], so that a file far past it is refused before it is parsed."""


@dataclass(frozen=True)
class Answers(Generic[M]):
    """A solution as people and programs write it."""

    as_json: Callable[[M, Solution], list[Any]]
    read: Callable[[M, str], Solution | list[str]]
    """A solution given as JSON or as typed, or else a sentence for each way in which its shape is wrong."""
    table: Callable[[M, Solution], list[list[str]]]
    """Rows of text under a row of headings."""
    drawing: Callable[[M, Solution], str] | None = None
    """The solution drawn in characters, where that says more than the table. It may be empty."""
    tallies: Callable[[Mapping[str, Any]], list[str | list[list[str]]]] = lambda extra: []
    """Sentences and tables for the `extra` of a count."""


@dataclass(frozen=True)
class Printed:
    """`board` is the board in plain text. `blank_table` is for a solver to fill in, under its row of headings."""

    genre: str
    instructions: str = ""
    board: tuple[str, ...] = ()
    blank_table: tuple[tuple[str, ...], ...] = ()
    names: tuple[str, ...] = ()
    """The user's own words that label the board."""
    board_heading: str = ""


@dataclass(frozen=True)
class Printing(Generic[M]):
    """The puzzle as it is handed to a solver, in the words that paper and plain text share."""

    printed: Callable[[M], Printed]
    for_paper: Callable[[M], Puzzle] | None = None
    """The puzzle with words for what the window shows by other means, such as a question's tick."""
    spells_out_rules: bool = False
    """Whether its importer takes "[rule: …]" after a clue, so that plain text can be made to paste back in."""
    counts: Callable[[M, Cancel], Task[Sequence[CountStage]]] | None = None
    """The falling count, for a handout."""
    templates: Callable[[M], Task[Sequence[TemplateStage]]] | None = None
    standing: Callable[[M, Sequence[Fact], Sequence[Fact]], Table] | None = None
    """Earlier facts and a step's own as a small table, where the board is too large to stand beside the step."""


@dataclass(frozen=True)
class Briefing:
    """What the request to a chat assistant says about the kind."""

    page: str
    """A file in the data's `assistant` folder, with an example in a fenced block and a place for the {reference}."""
    words: Sequence[Entry] = ()
    """The entries of the rule reference that are not functions."""


@dataclass(frozen=True)
class Kind(Generic[P, M]):
    name: str
    """As files and the command line spell it."""
    title: str
    model: Callable[[P], M]
    """The puzzle's logic and wording. Raises `PuzzleError` if the puzzle is ill-formed."""
    keys: FileKeys[P]
    answers: Answers[M]
    size: Callable[[P], tuple[int, str]]
    """A number to sort by, and the size in words."""
    printing: Printing[M]
    importers: Sequence[Importer] = ()
    reader_modules: Sequence[str] = ()
    """What its importers take long to import, in order. The window loads these one by one, soon after it opens."""
    mending: Mending[M] | None = None
    briefing: Briefing | None = None
    generator: Callable[[], Generator] | None = None
    """A function, so that the generator is loaded only when it is wanted."""
    methods: Mapping[str, Callable[[M, Cancel], Stream[Report]]] = field(default_factory=dict)
    """Further methods of `explain`, by name. The last report counts."""
    search: Callable[[M], Task[Space]] | None = None
    """The puzzle as choices, for a search that people watch. Raises `PuzzleError` if this one cannot be watched."""


AnyKind: TypeAlias = Kind[Any, Any]
