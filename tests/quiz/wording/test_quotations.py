"""What a walkthrough does not quote again."""

from puzzle_explorer.core.results import Step
from puzzle_explorer.quiz.wording.steps.quotations import without_repeats

LONG = "“Of the statements that come after this one, exactly three are false.”"
SHORT = "“Statement 1 is false.”"


def test_a_long_statement_is_quoted_the_first_time_and_a_short_one_each_time():
    texts = [f"Statement 2 says: {LONG}", f"Statement 2 is true: {LONG} So on.", *[f"Statement 3 says: {SHORT}"] * 2]
    told = [step.text for step in without_repeats(Step("", text, "") for text in texts)]
    assert told == [texts[0], "Statement 2 is true. So on.", *texts[2:]]
