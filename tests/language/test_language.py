from fractions import Fraction

import pytest

from puzzle_explorer.language.dictionary import is_known, is_past, is_plural, is_verb_form
from puzzle_explorer.language.names import usual_gender
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.sentences import sentences_of
from puzzle_explorer.language.tokens import tokens_of
from puzzle_explorer.language.words import stem


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Zoë's cat isn't (yet) here!", "zoe 's cat is not ( yet ) here ."),
        ("She won't - he cannot: didnt", "she will not - he can not : did not"),
        ("a well-kept CA knot", "a well kept ca knot"),
    ],
)
def test_keys(text, keys):
    assert [token.key for token in tokens_of(text)] == keys.split()


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("56,000", 56000),
        ("twenty-first", 21),
        ("two and a half", Fraction(5, 2)),
        ("1.5 million", 1_500_000),
        ("9:30 p.m.", 21 * 60 + 30),
        ("ten o'clock", 600),
    ],
)
def test_a_number_is_one_token(text, number):
    assert [(token.text, token.number) for token in tokens_of(text)] == [(text, number)]


@pytest.mark.parametrize(
    "forms", ["wear wore worn wearing", "buy bought buys", "mouse mice", "rose roses", "live lives"]
)
def test_the_forms_of_a_word_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


def test_the_dictionary_knows_word_classes():
    assert is_verb_form("loathes") and not is_verb_form("tortoise")
    assert is_past("sang") and not is_past("sings")
    assert is_plural("geese") and not is_plural("bus")
    assert is_known("Teal") and not is_known("Vorckin")


def test_numbers_in_words():
    assert [number_word(number) for number in (0, 3, 12, 1200)] == ["none", "three", "twelve", "1,200"]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mr. Lee left at 9 a.m. on Monday.", "Dr. J. Smith came at 10 a.m.", "Bo paid $4.50.", "Who won?"],
        ["Ann is in room B.", "Cy is 6 ft. tall.", "(He is not.)", "“Go!” said Di."],
        ["ann has the cat.", "bo has not."],
    ],
)
def test_sentences(sentences):
    assert sentences_of(" ".join(sentences)) == sentences


def test_names():
    assert [usual_gender(name) for name in ("Ann", "Ravi", "Chris", "Vorckin")] == ["woman", "man", None, None]
