import pytest

from puzzle_explorer.grid.reading.layout.parts import layout_of

CLUES = ["Ann is in house 3.", "Bo has the cat. He is 7.", "Cy is not 8."]


@pytest.mark.parametrize(
    "text",
    [
        "1. {}\n2. {}\n3. {}",
        "1 {}\n2) {}\n#3 {}",
        "1.\n{}\n2.\n{}\n3.\n{}\n4.",
        "1. {}\n\n{}\n\n3. {}",
        "1. {}\n2. {}\n2. {}",
        "Go on. (a) {} (b) {} (c) {} Who is who?",
        "Clues: 1) {} 2) {} 3) {}",
        "i. {}\nii. {}\niii. {}",
        "Clue one: {}\nClue two: {}\nClue three: {}",
        "Statement I: {}\nStatement II: {}\nStatement III: {}",
        "[1] {}\n[2] {}\n[3] {}\n\nQ1. Who is 7?\nA) Ann B) Bo C) Cy",
        "• {} • {} • {}",
        "These rules apply: {} {} {}",
        "**Clues**\n{}\n{}\n{}\n\nShow answer\n\nSolution:\nAnn has the dog.",
    ],
)
def test_clues_are_found_however_they_are_marked(text):
    assert layout_of(text.format(*CLUES)).clues == CLUES


def test_a_clue_with_a_web_address_is_no_list():
    assert len(layout_of("1. Ann https://x.example/y the cat.\n2. Bo has the dog.").clues) == 2


def test_lettered_claims_stay_in_their_clue():
    text = "1. Just one of these is true:\n a) Ann is 7.\n b) Bo is 8.\n2. Cy is 9."
    assert layout_of(text).clues == ["Just one of these is true: Ann is 7; Bo is 8.", "Cy is 9."]


@pytest.mark.parametrize(
    "text",
    [
        "Names: Ann, Bo and Cy.\nPrices: $1,000, $2,500, $3,000.",
        "Names - Ann; Bo; Cy\nPrices = $1,000 | $2,500 | $3,000",
        "Names: Ann, Bo, Cy; Prices: $1,000, $2,500, $3,000",
        "Names:\n- Ann\n- Bo\n- Cy\nPrices:\n- $1,000\n- $2,500\n- $3,000",
        "Names:Ann,Bo,Cy\nPrices:\n$1,000, $2,500, $3,000",
        "Names\tPrices\nAnn\t$1,000\nBo\t$2,500\nCy\t$3,000",
        "| Names | Ann | Bo | Cy |\n|---|---|---|---|\n| Prices | $1,000 | $2,500 | $3,000 |",
    ],
)
def test_lists_are_found_however_they_are_printed(text):
    lists = layout_of(f"Sale\n\n{text}\n\n1. Ann paid most.").lists
    assert [(each.label, each.items) for each in lists] == [
        ("Names", ("Ann", "Bo", "Cy")),
        ("Prices", ("$1,000", "$2,500", "$3,000")),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "21. OUR STREET\n\nThree friends live here.\n\n1. {}\n2. {}\n3. {}",
        "7. Three friends live here.\n1. {}\n2. {}\n3. {}",
        "From: Bo\nTo: Ann, Cy, Di\nSubject: this\n\n1. {}\n2. {}\n3. {}\n\nCheers,\nBo",
        "Go on. 1. {} 2. {} 3. {}\n56. Who is 7?\n1. Ann\n2. Bo\n3. Cy\n4. Can't be determined",
        "Go on. 1. {} 2. {} 3. {}\nQ2. Which is true?\n(a) Ann is 7.\n(b) Bo is 8.",
        "Go on. 1. {} 2. {} 3. {}\n(a) State who is 7. [1]\n(b) Explain why Bo is 8. [2]",
        "Clues:\n{}\n{}\n{}\nMy guess is Ann has the dog.",
    ],
)
def test_what_stands_around_a_puzzle_is_neither_clue_nor_list(text):
    layout = layout_of(text.format(*CLUES))
    assert (layout.clues, layout.lists) == (CLUES, [])
