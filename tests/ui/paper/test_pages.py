from dataclasses import replace
from xml.etree import ElementTree

import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.kinds import model_of
from puzzle_explorer.ui.paper.blocks import Block
from puzzle_explorer.ui.paper.entry import Extras, answer_key_of, entry_of
from puzzle_explorer.ui.paper.flow import Paper, to_pdf
from puzzle_explorer.ui.paper.magazine import magazine
from puzzle_explorer.ui.paper.pictures import Picture, sheet_picture
from tests.files.samples import KINDS, example, grid_text, queens_text, saved

pytestmark = pytest.mark.usefixtures("prepared")

NOTHING = Extras()
EVERYTHING = Extras(solution=True, walkthrough=True)


def laid_out(model, extras=NOTHING, paper="A4"):
    return finish(magazine(finish(entry_of(model, extras, Cancel())), extras, Paper(paper)))


def page(flow, index):
    return Picture("", flow.size.width(), Block(flow.size.height(), lambda painter: flow.paint(painter, index)))


def words_on(picture):
    texts = ElementTree.fromstring(picture.svg()).iter("{http://www.w3.org/2000/svg}text")
    return " ".join(text.text or "" for text in texts)


def fits(flow):
    return all(sum(block.height for block in blocks) <= flow.height + 0.1 for blocks in flow.pages)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("name", ["grid-fish", "quiz-ten", "queens-eight"])
def test_a_classic_fills_one_page(name, paper):
    flow = laid_out(example(name), paper=paper)
    assert len(flow.pages) == 1
    assert fits(flow)


@pytest.mark.parametrize(("paper", "box"), [("A4", b"595"), ("Letter", b"612")])
def test_a_pdf_has_the_paper_s_size(paper, box):
    assert b"/MediaBox [0 0 " + box in finish(to_pdf(laid_out(saved("queens"), paper=paper), "Title"))


@pytest.mark.parametrize("kind", KINDS)
def test_extra_pages_follow_the_worksheet_in_black_and_white(kind):
    flow = laid_out(saved(kind), EVERYTHING)
    assert [words_on(page(flow, index)).split()[0] for index in (1, 2)] == ["SOLUTION", "WALKTHROUGH"]
    for index in (0, 1):
        image = page(flow, index).image()
        assert image.scaledToWidth(400).allGray()


def test_a_worksheet_has_no_tries_marks_or_unticked_clues():
    plain = saved("grid").puzzle
    plain = replace(plain, key=(), play=type(plain.play)(), clues=tuple(c for c in plain.clues[:5] if c.enabled))
    assert page(laid_out(saved("grid")), 0).svg() == page(laid_out(model_of(plain)), 0).svg()


def test_an_unticked_question_is_printed_as_free():
    words = words_on(page(laid_out(saved("quiz")), 0))
    assert "Any answer will do" in words
    assert "greater" not in words
    assert "at most 4" in words


def test_long_puzzles_run_over_pages_and_lose_nothing():
    clues = [Clue(f"Clue{k}z " + "word " * (k % 30 + 900 * (k == 7)), "true") for k in range(120)]
    flow = laid_out(model_of(replace(saved("grid").puzzle, clues=tuple(clues), story="Story. " * 1500)))
    words = " ".join(words_on(page(flow, index)) for index in range(len(flow.pages)))
    assert fits(flow)
    assert [word for word in words.split() if word.startswith("Clue")] == [f"Clue{k}z" for k in range(120)]
    assert words.count("Story.") == 1500


def test_a_long_quiz_is_cut_between_questions():
    flow = laid_out(from_toml('format = 1\nkind = "quiz"\n' + '[[question]]\noptions = ["true", "false"]\n' * 40))
    assert len(flow.pages) > 1
    assert fits(flow)


def test_a_grid_too_large_for_a_pencil_gets_its_lists_and_a_table():
    flow = laid_out(from_toml(grid_text(**{name: [f"{name}{k}" for k in range(15)] for name in "ABCDEFGHIJKL"})))
    words = words_on(page(flow, 0)).replace(",", "").split()
    assert (len(flow.pages), words.count("A14"), words.count("L14")) == (1, 2, 1)


def test_names_too_long_for_the_board_are_given_in_full():
    name = "Maximiliane Freifrau von Württemberg-Öttingen"
    assert name in words_on(page(laid_out(from_toml(grid_text(A=[name, "Zoë"], B="xy"))), 0))


@pytest.mark.parametrize(("size", "words"), [(3, "has no solution"), (6, "more than one solution")])
def test_a_solution_page_says_when_the_solution_is_not_the_only_one(size, words):
    assert words in words_on(page(laid_out(from_toml(queens_text(size)), Extras(solution=True)), 1))


def test_the_setter_s_key_is_the_solution_shown_if_it_is_one():
    def shown(*squares):
        key = [f"queen({row}, {column})" for column, row in enumerate(squares)]
        return finish(answer_key_of(from_toml(queens_text(4, f"answer_key = {key}")), Cancel())).solution

    assert [shown(1, 3, 0, 2), shown(2, 0, 3, 1)] == [(1, 3, 0, 2), (2, 0, 3, 1)]
    assert shown(0, 1, 2, 3) != (0, 1, 2, 3)


def test_markup_stays_text_in_svg():
    text = '</text><script>&amp;"'
    model = from_toml(grid_text(A=["<i>", "b"], B="xy").replace("'b'", '"\\u0001\\uffff"'))
    model = model_of(replace(model.puzzle, title=text, clues=(Clue(text),)))
    words = words_on(finish(sheet_picture(finish(entry_of(model, Extras(), Cancel())))))
    assert words.count(text) == 2
    assert "<i>" in words


def test_there_is_no_answer_key_without_a_solution():
    with pytest.raises(PuzzleError, match="no solution"):
        finish(answer_key_of(from_toml(queens_text(3)), Cancel()))
