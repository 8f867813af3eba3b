"""Round tables and groups against a naive twin, which walks round a filled table."""

from itertools import permutations, product

import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import to_toml
from puzzle_explorer.grid.forms.catalogue import form_of

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


def table_text(size, *rules, seat="circular = true", groups='{ woman = ["Ann"], "tall one" = ["ann", "Bo"] }'):
    clues = "".join(f"[[clue]]\nrule = '{rule}'\n" for rule in rules)
    return (
        f'format = 2\nkind = "grid"\n[[category]]\nname = "Seat"\nitems = {list(range(1, size + 1))}\n{seat}\n'
        f'[[category]]\nname = "Name"\nitems = {NAMES[:size]}\ngroups = {groups}\n{clues}'
    )


def naive(seating):
    """Each rule's truth, where `seating` has the names clockwise from seat 1."""
    from_ann = (seating * 3)[seating.index("Ann") :]
    from_bo = (seating * 3)[seating.index("Bo") :]
    truths = {
        'next_to("Ann", "Bo")': from_ann[1] == "Bo" or from_bo[1] == "Ann",
        'next_to("Ann", "1")': "Ann" in (seating[1], seating[-1]),
        'apart("Ann", "Bo", 2)': from_ann[2] == "Bo" or from_bo[2] == "Ann",
        'before("Ann", "Bo", by=1)': from_ann[1] == "Bo",
        'before("Ann", "Bo", by=3)': from_ann[3] == "Bo",
        'before("Ann", "Bo", by=-1)': from_bo[1] == "Ann",
        'is_a("2", "Tall one")': seating[1] in ("Ann", "Bo"),
        'is_a("Bo", "woman")': False,
    }
    if len(seating) % 2 == 0:
        truths['opposite("Ann", "Bo")'] = from_ann[len(seating) // 2] == "Bo"
    return truths


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_each_form_and_its_opposite_agree_with_the_twin(size):
    model = from_toml(table_text(size))
    for seating in permutations(NAMES[:size]):
        solution = (*range(size), *map(seating.index, NAMES[:size]))
        for (rule, truth), holds in product(naive(seating).items(), (True, False)):
            assert model.holds(form_of(model.parse(rule)).statement(holds), solution) == (truth == holds), rule


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (table_text(4, 'before("Ann", "Bo")'), "circle, on which nothing comes first"),
        (table_text(4, 'between("Ann", "Bo", "Cy")'), "circle"),
        (table_text(4, 'at_end("Ann")'), "no ends"),
        (table_text(4, 'apart("Ann", "Bo", 1.5)'), "whole number of seats"),
        (table_text(5, 'opposite("Ann", "Bo")'), "even number of seats"),
        (table_text(4, 'opposite("Ann", "Bo")', seat="ordered = true"), "needs a circle"),
        (table_text(4, 'is_a("1", "women")'), "Did you mean “woman”"),
        (table_text(2, seat="circular = true\nvalues = [3, 4]"), "takes no values"),
        (table_text(4, groups='{ woman = ["Anne"] }'), "Did you mean “Ann”"),
        (table_text(4, groups='{ woman = "Ann" }'), "a list of items"),
        (table_text(4, seat="groups = { Woman = [1] }"), "Two groups are named “woman”"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        from_toml(text)


def test_a_file_says_format_2_only_if_it_needs_to():
    needing = table_text(4, 'opposite("Ann", "Bo")')
    plain = table_text(4, 'not (same("Ann", "1"))', seat="ordered = true", groups="{}")
    for text, first_line in (
        (needing, "format = 2"),
        (needing.replace("format = 2", "format = 1"), "format = 2"),
        (plain, "format = 1"),
    ):
        model = from_toml(text)
        for saved in (to_toml(model), to_toml(model, text)):
            assert saved.startswith(first_line)
            assert from_toml(saved).puzzle == model.puzzle
