"""Region boards that come from outside: as a picture, or as rows of letters."""

from dataclasses import replace

from puzzle_explorer.core.importing.importer import Importer, Recognition, Source
from puzzle_explorer.core.importing.reading import Corrections, Reading
from puzzle_explorer.core.jobs import Cancel, Task, take
from puzzle_explorer.core.puzzle import Play
from puzzle_explorer.core.results import Fact
from puzzle_explorer.queens.problem import Problem
from puzzle_explorer.queens.puzzle import LARGEST_WITH_REGIONS, Queens, plain_title
from puzzle_explorer.queens.reading.seen import SeenBoard
from puzzle_explorer.queens.regions import fault_of, pieces, read_draft
from puzzle_explorer.queens.search.solutions import solutions
from puzzle_explorer.queens.vocabulary import cell, formula_of
from puzzle_explorer.queens.wording.sentences import RULES

FEWEST_ROWS = 4
MOST_PIECES_A_REGION = 2.5
"""On average. Lines of ordinary words fall into many more."""

NO_BOARD = "No board of regions was found in the picture. Only such boards can be read from a picture."
NOT_CLEAR = "The regions were hard to tell apart. Compare them with the picture."
OTHER_SIGNS = "Some squares hold a sign that is neither a crown nor a cross. Those were left out."
TWO_STARS = "Boards with two stars in each row are not supported."


def _recognise_picture(source: Source) -> Recognition:
    return Recognition.SURELY if source.picture else Recognition.NO


def _read_picture(source: Source, corrections: Corrections, cancel: Cancel) -> Task[Reading]:
    if isinstance(corrections.board, SeenBoard):
        return (yield from _reading_of(corrections.board, cancel))
    # OpenCV takes a tenth of a second to import, which the window's start does not wait for.
    from puzzle_explorer.queens.reading.picture.seeing import board_in

    seen = yield from board_in(source.picture)
    return (yield from _reading_of(seen, cancel)) if seen else Reading(None, problem=NO_BOARD)


def _recognise_letters(source: Source) -> Recognition:
    draft = read_draft(source.text)
    size = len(draft)
    if not FEWEST_ROWS <= size <= 2 * LARGEST_WITH_REGIONS or any(abs(len(row) - size) > 1 for row in draft):
        return Recognition.NO
    if not fault_of(draft):
        return Recognition.SURELY
    return Recognition.PROBABLY if len(pieces(draft)) <= MOST_PIECES_A_REGION * size else Recognition.NO


def _read_letters(source: Source, corrections: Corrections, cancel: Cancel) -> Task[Reading]:
    seen = corrections.board if isinstance(corrections.board, SeenBoard) else SeenBoard(read_draft(source.text))
    return (yield from _reading_of(seen, cancel))


def _reading_of(seen: SeenBoard, cancel: Cancel) -> Task[Reading]:
    if fault := fault_of(seen.regions):
        return Reading(None, problem=fault, board=seen)
    size = len(seen.regions)
    marks = [*(Fact(cell(square), False) for square in seen.crosses), *(Fact(cell(square)) for square in seen.crowns)]
    puzzle = Queens(title=plain_title(size, True), story=RULES[True], size=size, regions=seen.regions)
    colours = tuple((name, colour) for name, colour in seen.colours if name in "".join(seen.regions))
    puzzle = replace(puzzle, colours=colours, play=Play(marks=tuple(map(formula_of, marks))))
    notes = []
    if not seen.is_clear:
        notes.append(NOT_CLEAR)
    if seen.has_other_signs:
        notes.append(OTHER_SIGNS)
    found = yield from take(solutions(Problem(seen.board), cancel), 2)
    if len(found) != 1:
        verdict = "more than one solution" if found else "no solution"
        notes.append(f"As it was read, the board has {verdict}, so a square may be in the wrong region. {TWO_STARS}")
    return Reading(puzzle, notes=tuple(notes), board=seen)


IMPORTERS = (
    Importer("a picture of a region board", _recognise_picture, _read_picture),
    Importer("a region board", _recognise_letters, _read_letters),
)
