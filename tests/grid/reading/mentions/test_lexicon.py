import pytest

from puzzle_explorer.grid.puzzle import Category, Group
from puzzle_explorer.grid.reading.mentions import Lexicon
from puzzle_explorer.language.tokens import tokens_of


def lexicon_of(lists, **more):
    named = [each.split(": ") for each in lists.split("; ")]
    return Lexicon([Category(name, tuple(items.split(", "))) for name, items in named], **more)


def likeliest(lexicon, words):
    """The cheapest mention as "category: item", with "?" if it is a guess."""
    mention = min(lexicon.mentions(tokens_of(words)), key=lambda each: each.cost, default=None)
    if not mention or mention.cost >= 1:
        return None
    category = lexicon.categories[mention.category]
    return f"{category.name}: {category.items[mention.index]}{'?' * bool(mention.doubt)}"


@pytest.mark.parametrize(
    ("lists", "words", "meant"),
    [
        ("Pet: mouse, lily", "keeps mice", "Pet: mouse"),
        ("Land: Denmark, Peru", "the Dane", "Land: Denmark"),
        ("Act: juggling, mime", "the juggler", "Act: juggling"),
        ("Name: Mrs. Ann Lee, Dr. Bo Wu", "beside Wu", "Name: Dr. Bo Wu"),
        ("Toy: teddy bear, toy car", "the teddy", "Toy: teddy bear"),
        ("Hobby: fishing, chess", "an angler", "Hobby: fishing?"),
        ("Name: Stephanie, Marcus", "not Steph", "Name: Stephanie?"),
        ("Name: Stephanie, Marcus", "not Markus", "Name: Marcus?"),
        ("Name: Will, May", "It will rain", None),
        ("Name: Isa, Bo", "is a cook", None),
        ("Travel: plane, car", "flew to Rome", "Travel: plane"),
        ("Hair: red, fair; Car: red, blue", "has red hair", "Hair: red"),
        ("Hair: red, fair; Car: red, blue", "the red car", "Car: red"),
        ("Pay: 41000, 52000", "earns $52,000", "Pay: 52000"),
        ("Time: 9:00 am, 1:00 pm", "comes at 1", "Time: 1:00 pm"),
        ("Date: May 4, June 4", "the 4th of June", "Date: June 4"),
        ("Stay: 7 days, 14 days", "a fortnight", "Stay: 14 days"),
        ("House: 1, 2; Age: 2, 3", "is 2 years old", "Age: 2"),
        ("House: 1, 2", "2 houses away", None),
        ("Age: 4, 5", "the five people", None),
    ],
)
def test_what_words_stand_for(lists, words, meant):
    assert likeliest(lexicon_of(lists), words) == meant


def test_a_taught_word_is_sure():
    assert likeliest(lexicon_of("Pet: cat, dog", taught={"tabby": ("Pet", "cat")}), "two tabbies") == "Pet: cat"


def test_the_clues_show_that_a_name_has_its_capital():
    lexicon = lexicon_of("Name: Long, Hill", sentences=["Ann is not Hill."])
    assert likeliest(lexicon, "a long walk") is None


def test_a_group_is_found_in_any_form():
    lexicon = Lexicon([Category("Name", ("Ann", "Bo"), groups=(Group("woman", ("Ann",)),))])
    assert [(each.start, each.group) for each in lexicon.groups(tokens_of("both are women"))] == [(2, "woman")]
