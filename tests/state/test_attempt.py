from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core import edits
from puzzle_explorer.core.deduction.hints import Hint, hint
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.play import used_up
from puzzle_explorer.core.puzzle import Play
from puzzle_explorer.core.results import Fact, Step
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import to_toml
from puzzle_explorer.kinds import model_of
from puzzle_explorer.state import jottings
from puzzle_explorer.state.attempt import Attempt, effort_words
from puzzle_explorer.state.clock import LONGEST_TICK_SECONDS, Clock, time_words
from puzzle_explorer.state.hints import OpenHint
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.state.stroke import Stroke
from tests.grid.random_grids import grids, plain_grid

STAIRS = plain_grid(2, 3, ['before("b0", "b1")', 'before("b1", "b2")'])
QUIZ = from_toml('format = 1\nkind = "quiz"\nquestion = [{ type = "int", answer = "2 + 1" }]')


def facts(model, *rules):
    return [model.fact_of(model.parse(rule)) for rule in rules]


def marked(model, *rules):
    return model_of(edits.with_marks_added(model, facts(model, *rules)))


def test_a_full_grid_is_judged_at_once():
    right = marked(STAIRS, 'same("b0", "a0")', 'same("b1", "a1")', 'same("b2", "a2")')
    wrong = marked(STAIRS, 'same("b0", "a1")', 'same("b1", "a0")', 'same("b2", "a2")')
    assert [Attempt(model).message().heading for model in (STAIRS, right, wrong)] == [
        "Your turn",
        "Solved!",
        "Not quite",
    ]


@pytest.mark.parametrize(("answer", "verdict"), [("q1 == 3", "Solved!"), ("q1 == 4", "Not quite")])
def test_a_full_quiz_is_judged_when_submitted_and_not_again_after_a_change(answer, verdict):
    full = marked(QUIZ, answer)
    attempt = Attempt(full)
    assert attempt.message().heading == "All answered" and not attempt.scene(Scene(full)).judges_answers
    submitted = model_of(edits.with_play(full.puzzle, submitted=True))
    attempt.follow(submitted)
    assert attempt.message().heading == verdict
    attempt.follow(marked(submitted, "q1 == 5"))
    assert attempt.message().heading == "All answered"


def test_a_hint_tells_one_link_at_a_time_and_stops_at_both_ends():
    supposed, concluded = facts(STAIRS, 'same("b0", "a2")', 'not same("b0", "a2")')
    chain = (Step("Suppose", "Suppose it.", "", (supposed,)), Step("Clash", "It fails.", "", contradiction=True))
    step = Step("Supposition", "So it is not.", "", (concluded,), chain=chain)
    first = OpenHint(Hint("Look", "Where?", look_at=supposed.cell, step=step))
    stages = [first.moved(by) for by in range(-1, 5)]
    texts = ["Where?", "Where?", "Suppose it.", "It fails.", "So it is not.", "So it is not."]
    assert [stage.message().text for stage in stages] == texts
    scenes = [stage.shown_on(Scene(STAIRS)) for stage in stages]
    assert [scene.proposed for scene in scenes] == [False] * 4 + [True] * 2
    assert scenes[-1].ghosts == dict([concluded]) and not any(scene.known for scene in scenes)
    assert model_of(first.acted_on(STAIRS)).marks == (concluded,)


def test_a_hint_ends_with_a_mark_and_outlives_a_note():
    attempt = Attempt(STAIRS)
    attempt.take_hint(finish(hint(STAIRS, (), Cancel())))
    assert not attempt.follow(model_of(edits.with_play(STAIRS.puzzle, notes="hm"))) and attempt.hint
    assert attempt.follow(marked(STAIRS, 'same("b0", "a0")')) and not attempt.hint


@settings(max_examples=40)
@given(grids(), st.data())
def test_no_further_mark_takes_a_stroke_off_a_clue(model, data):
    cells = [*model.cells(), *model.further_cells()]
    marks = data.draw(st.lists(st.builds(Fact, st.sampled_from(cells), st.booleans()), max_size=12))
    strokes = [finish(used_up(model, marks[:end], Cancel())) for end in range(len(marks) + 1)]
    assert all(earlier <= later for earlier, later in pairwise(strokes))


def test_pencil_marks_are_no_marks_until_inked_and_never_cover_ink():
    model = marked(STAIRS, 'same("b0", "a0")')
    guesses = facts(model, 'not same("b0", "a0")', 'same("b1", "a2")')
    model = model_of(jottings.with_pencil_toggled(model, guesses))
    scene = Attempt(model).scene(Scene(model))
    assert model.pencil == (guesses[1],) and guesses[1].cell in scene.ghosts and guesses[1].cell not in scene.known
    inked = model_of(jottings.with_pencil_inked(model))
    assert (inked.marks, inked.pencil) == ((*model.marks, guesses[1]), ())


@pytest.mark.parametrize("rules", [(), ('same("b0", "a0")',)])
def test_a_checkpoint_brings_back_its_marks_even_from_a_file(rules):
    before = marked(STAIRS, *rules)
    later = marked(model_of(jottings.with_checkpoint(before.puzzle)), 'not same("b0", "a0")')
    assert model_of(jottings.back_at_checkpoint(from_toml(to_toml(later)).puzzle)).marks == before.marks


def test_a_stroke_follows_its_clue_when_clues_move():
    struck = jottings.with_strike_toggled(STAIRS, STAIRS.named[1])
    assert jottings.struck_by_hand(model_of(edits.with_clue_moved(struck, 1, 2))) == {2}


def test_only_the_new_keys_of_play_need_format_2():
    def first_line(**progress):
        return to_toml(model_of(replace(STAIRS.puzzle, play=Play(**progress)))).splitlines()[0]

    assert first_line(active=True, marks=('same("b0", "a0")',)) == "format = 1"
    assert first_line(notes="x") == first_line(seconds=1) == first_line(checkpoint=()) == "format = 2"


def test_the_clock_counts_neither_pauses_nor_sleep():
    clock = Clock(60)
    clock.tick(100)
    clock.pause(102)
    clock.tick(500)
    clock.tick(9000)
    assert clock.seconds == 62 + LONGEST_TICK_SECONDS
    assert [time_words(seconds) for seconds in (7, 247, 3847)] == ["0:07", "4:07", "1:04:07"]
    assert effort_words(Play(seconds=247, hints=2, checks=1)) == "It took you 4:07, with 2 hints and 1 check."


def test_a_stroke_crosses_free_cells_or_else_rubs_crosses_out():
    stroke = Stroke("a")
    for cell in "bcbd":
        stroke.pass_over(cell)
    assert stroke.crosses({"b": True, "c": False}) == [Fact("a", False), Fact("d", False)]
    assert stroke.crosses({"a": False, "b": True, "c": False}) == [Fact("a", False), Fact("c", False)]
