"""Months, weekdays and times of day."""

import re

from puzzle_explorer.language.numbers import CARDINALS, numbered

MONTHS = numbered("january february march april may june july august september october november december")
WEEKDAYS = numbered("monday tuesday wednesday thursday friday saturday sunday")
SPOKEN_TIME = (
    rf"(?:half[ -]past|(?:a[ ])?quarter[ ](?:past|to))[ ](?P<hour>1[0-2]|[1-9]|{'|'.join(list(CARDINALS)[1:13])})"
)

_CLOCK = re.compile(r"(\d{1,2})(?:[:.]([0-5]\d))? ?(?:([ap])\.? ?m\.?|(o['’]clock))?")


def full_name(word: str, names: dict[str, int]) -> str | None:
    """The month or weekday that the word spells out or shortens: "Sept." is "september"."""
    start = word.lower().rstrip(".")
    return next((name for name in names if len(start) >= 3 and name.startswith(start)), None)


def minutes_of(text: str) -> int | None:
    """Minutes since midnight of a time such as "9:30 am", "14:00", "ten o'clock" or "noon"."""
    text = text.lower()
    if text.endswith(("noon", "midday", "midnight")) and text.split()[:-1] in ([], ["12"], ["12:00"]):
        return 0 if text.endswith("midnight") else 12 * 60
    if spoken := re.fullmatch(SPOKEN_TIME, text):
        hour = int(spoken["hour"]) if spoken["hour"].isdecimal() else CARDINALS[spoken["hour"]]
        return hour * 60 + (30 if text.startswith("half") else -15 if " to " in text else 15)
    first, space, rest = text.partition(" ")
    match = _CLOCK.fullmatch(f"{CARDINALS.get(first, first)}{space}{rest}")
    if not match or not (match[3] or match[4] or ":" in text) or int(match[1]) > 24:
        return None
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    return hour * 60 + int(match[2] or 0)
