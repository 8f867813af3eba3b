from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.grid.values import Measure, offer_values, scale_of


@pytest.mark.parametrize(
    ("items", "measure", "values"),
    [
        ("$4.50|$12|$0.25", Measure.MONEY, ["9/2", 12, "1/4"]),
        ("£2 million|£3.5 million", Measure.MONEY, [2_000_000, 3_500_000]),
        ("1,200 ft|950 ft", Measure.NUMBER, [1200, 950]),
        ("1 inch|2 inches", Measure.NUMBER, [1, 2]),
        ("5'6\"|6 ft|5 ft 11 in", Measure.NUMBER, [66, 72, 71]),
        ("45 minutes|1 hour|1 hour 30 min", Measure.NUMBER, [45, 60, 90]),
        ("Room 4|Room 12", Measure.NUMBER, [4, 12]),
        ("-3|two", Measure.NUMBER, [-3, 2]),
        ("9:30 am|noon|1pm", Measure.TIME, [570, 720, 780]),
        ("11:00|12:00|1:00", Measure.TIME, [660, 720, 780]),
        ("May|Jan|Sept.", Measure.MONTH, [5, 1, 9]),
        ("November|December|January", Measure.MONTH, [11, 12, 13]),
        ("March 3|4th of March|April 1st", Measure.DATE, [62, 63, 91]),
        ("March 3|April 20|May 9", Measure.MONTH, [3, 4, 5]),
        ("Sunday|Monday|Tue", Measure.WEEKDAY, [7, 8, 9]),
        ("2nd|third|First", Measure.RANK, [2, 3, 1]),
        ("1984|1991", Measure.YEAR, [1984, 1991]),
        ("300 BC|44 BC", Measure.YEAR, [-300, -44]),
    ],
)
def test_items_on_a_scale(items, measure, values):
    scale = scale_of(items.split("|"))
    assert (scale.measure, scale.values) == (measure, tuple(map(Fraction, values)))


@pytest.mark.parametrize("items", ["Cat|Dog", "1|1.0", "3 cats|4 dogs", "AB-12|CD-13", "May|Molly", "March 32|April 1"])
def test_items_on_no_scale(items):
    assert offer_values(items.split("|")) is None


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.text("0129:.,$ -apmMarch²", max_size=8), max_size=3))
def test_offered_values_tell_the_items_apart(items):
    values = offer_values(items)
    assert values is None or len(set(values)) == len(items)
