import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.grid.reading.pasted import pasted_lists

BOTH = [("Name", ("Ada", "Bo", "Cy")), ("Pet", ("Cat", "Dog", "Sea snail"))]


@pytest.mark.parametrize(
    "text",
    [
        "Name\tPet\nAda\tCat\nBo\tDog\nCy\tSea snail",
        '\ufeffName\tPet\t\r\n Ada \tCat\t\r\nBo\tDog\t\r\nCy\t"Sea\nsnail"\t\r\n\t\t\r\n',
        "Name,Pet\nAda,Cat\nBo,Dog\nCy,Sea snail\n",
        "Name;Pet\nAda;Cat\nBo;Dog\nCy;Sea snail\n",
        "Name: Ada, Bo and Cy\nPet: Cat, Dog, Sea snail.",
        "- Name: Ada; Bo; Cy\n\n- Pet: Cat; Dog; Sea snail",
        "Name\nAda\nBo\nCy\n\nPet\nCat\nDog\nSea snail\n",
        "Name:\n1. Ada\n2. Bo\n3. Cy\nPet:\n• Cat\n• Dog\n• Sea snail",
    ],
)
def test_each_layout_gives_the_same_lists(text):
    assert pasted_lists(text) == BOTH


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("Ada, Bo, Cy", ("Ada", "Bo", "Cy")),
        ("Ada\tBo\tCy\n", ("Ada", "Bo", "Cy")),
        ("Ada\nBo\nCy\n", ("Ada", "Bo", "Cy")),
        ("$1,000\n$1,500\n$2,000", ("$1,000", "$1,500", "$2,000")),
        ("9:00 am\n9:30 am", ("9:00 am", "9:30 am")),
        ("York, PA\nAustin, TX\nReno, NV", ("York, PA", "Austin, TX", "Reno, NV")),
        ("1-4", ("1", "2", "3", "4")),
    ],
)
def test_one_list_has_no_name(text, items):
    assert pasted_lists(text) == [("", items)]


def test_blank_text_has_no_lists():
    assert pasted_lists(" \n\n") == []


def test_a_flood_is_refused():
    with pytest.raises(PuzzleError, match="limit of 20,000 characters"):
        pasted_lists("a\n" * 20_000)
