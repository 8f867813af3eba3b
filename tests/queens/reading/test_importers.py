from random import Random

import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import Recognition, Source
from puzzle_explorer.core.importing.reading import Corrections
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import to_toml
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.reading.importers import IMPORTERS
from tests.queens.reading.drawing import THEMES, cv2, drawn, np

PICTURE, LETTERS = IMPORTERS
UNIQUE = ("ABCC", "ACCC", "ADDC", "DDDC")


def read(data):
    return finish(PICTURE.read(Source(picture=data), Corrections(), Cancel()))


def png(image):
    return cv2.imencode(".png", image)[1].tobytes()


def pixels(picture):
    return cv2.imdecode(np.frombuffer(picture.data, np.uint8), cv2.IMREAD_COLOR)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("seed", range(2))
def test_regions_and_marks_are_seen_in_any_theme(theme, seed):
    picture = drawn(Random(f"{theme} {seed}"), theme)
    reading = read(picture.data)
    assert reading.puzzle.regions == picture.regions
    marks = QueensModel(reading.puzzle).marks
    assert {fact.cell for fact in marks if fact.holds} == picture.crowns
    assert {fact.cell for fact in marks if not fact.holds} == picture.crosses
    assert not reading.puzzle.queens and not reading.puzzle.blocked
    assert bool(reading.puzzle.colours) == ("colours" in theme)


def test_a_corner_of_a_board_with_faint_lines_is_not_taken_for_the_board():
    picture = drawn(Random(1526), "dashed lines")
    assert read(picture.data).puzzle.regions == picture.regions


def test_a_slanting_photo_is_straightened():
    picture = drawn(Random(1), "lines")
    image = cv2.copyMakeBorder(pixels(picture), 90, 90, 90, 90, cv2.BORDER_REPLICATE)
    slant = np.array([[0.97, 0.08, 0], [-0.06, 0.98, 40], [0.00003, 0.00005, 1]])
    photo = cv2.warpPerspective(image, slant, image.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    assert read(png(photo)).puzzle.regions == picture.regions


def test_lines_on_a_transparent_ground_are_seen():
    picture = drawn(Random(2), "lines", UNIQUE, set(), set())
    black = np.zeros_like(pixels(picture))
    assert read(png(np.dstack([black, 255 - pixels(picture)[:, :, 0]]))).puzzle.regions == UNIQUE


def test_the_colours_are_saved():
    puzzle = read(drawn(Random(0), "colours", UNIQUE, set(), set()).data).puzzle
    text = to_toml(QueensModel(puzzle))
    assert "format = 2" in text and from_toml(text).puzzle.colours == puzzle.colours


def test_a_board_without_one_solution_says_so():
    assert read(drawn(Random(0), "colours", UNIQUE, set(), set()).data).notes == ()
    (note,) = read(drawn(Random(0), "colours", ("AABB", "AABB", "CCDD", "CCDD"), set(), set()).data).notes
    assert "more than one solution" in note and "two stars" in note


@pytest.mark.parametrize(
    "image",
    [
        np.kron(np.indices((8, 8)).sum(axis=0) % 2 * 200, np.ones((50, 50))).astype(np.uint8),
        np.random.default_rng(0).integers(0, 255, (300, 400, 3), np.uint8),
        np.zeros((1, 1), np.uint8),
        np.zeros((2, 9000), np.uint8),
    ],
    ids=["chessboard", "noise", "one pixel", "a strip"],
)
def test_a_picture_without_a_board_says_so(image):
    reading = read(png(image))
    assert reading.puzzle is None and "No board of regions" in reading.problem


def test_a_damaged_or_huge_picture_is_refused():
    data = png(np.zeros((40, 40), np.uint8))
    with pytest.raises(PuzzleError, match="damaged"):
        read(data[:30])
    bitmap = cv2.imencode(".bmp", np.zeros((4, 4), np.uint8))[1].tobytes()
    with pytest.raises(PuzzleError, match="50 million pixels"):
        read(bitmap[:18] + (9_000).to_bytes(4, "little") * 2 + bitmap[26:])
    with pytest.raises(PuzzleError, match="30 MB"):
        read(data + bytes(31 * 2**20))


@pytest.mark.parametrize(
    ("text", "recognition"),
    [
        ("\n".join(UNIQUE), Recognition.SURELY),
        ("1 2 2 2\r\n1 2 2 2\r\n3 3 4 2\r\n3 3 4 4", Recognition.SURELY),
        ("ABBB\nABBB\nCCD\nCCDD", Recognition.PROBABLY),
        ("Anna\nBert\ncats\ndogs", Recognition.NO),
        ("Ann has the cat.", Recognition.NO),
    ],
)
def test_rows_of_letters_are_told_from_words(text, recognition):
    assert LETTERS.recognise(Source(text)) == recognition
