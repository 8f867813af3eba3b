import pytest

from puzzle_explorer.ui.paper.entry import Extras
from tests.files.samples import example
from tests.ui.paper.test_menus import ready
from tests.ui.paper.test_pages import fits, laid_out, page, words_on

pytestmark = pytest.mark.usefixtures("prepared")


def handout(name, **extras):
    flow = laid_out(example(name), Extras(**extras))
    assert fits(flow)
    return " ".join(words_on(page(flow, index)) for index in range(1, len(flow.pages)))


@pytest.mark.parametrize("name", ["grid-cafe", "quiz-gentle", "queens-regions-lines"])
def test_a_walkthrough_has_pictures_beside_steps_and_names_no_colour(name):
    words = handout(name, walkthrough=True)
    assert "After step" in words and words.count("That settles everything.") == 1
    assert "blue region" not in words


def test_a_search_has_its_figures_its_trees_and_its_first_moves():
    words = handout("queens-eight", search=True)
    assert "Plain 113 2,056" in words and "FORWARD CHECKING" in words
    assert "Dead end: column 5 has no safe square left." in words


def test_the_count_falls_and_the_templates_follow():
    words = handout("grid-zebra", counts=True, templates=True)
    assert words.index("24,883,200,000") < words.index("TEMPLATES") < words.index("1 template is alive.")


def test_the_preview_offers_what_the_kind_has(user):
    user.go_to("queens")
    user.choose("Print")
    assert list(ready(user).boxes) == ["solution", "walkthrough", "counts", "search"]
    user.press("The falling count")
    assert "40,320" in words_on(page(ready(user).pages.flow, 1))
