"""Finds the lists of items: after a label, and where one item ends and the next begins."""

import re
from typing import NamedTuple

from puzzle_explorer.grid.reading.english.tokens import tokens_of
from puzzle_explorer.grid.reading.english.vocabulary import (
    AUXILIARIES,
    FUNCTION_WORDS,
    RELATIVES,
)
from puzzle_explorer.grid.values import MONTHS, ORDINALS, WEEKDAYS

_LABELLED = re.compile(
    r"(?P<label>.{1,160}?) ?(?:(?<!\d):|:(?!\d)|[-=]>|→|=| [-–—] |(?=\([^()]*,[^()]*\)\.?$)) ?(?P<items>.+)"
)
_COMMA = re.compile(r"(?:,(?!\d{3}(?!\d))|(?<!\d),)(?! (?:Inc|Ltd|LLC|Jr|Sr)\b)")
QUOTES = '`"“”‘[]{}*_'
_ORDER_NOTE = re.compile(r" ?\((?:in order|ordered|from |left to|lowest|first to)[^)]*\)|,? in order", re.IGNORECASE)
RANGE = re.compile(r"\b(\w+)(?: ?(?:-|–|\.\.+) ?| (?:to|through|thru) )(\w+)\b")
_ONE_WHO = re.compile(r"(?:one|another|the other) (?:only )?(?:\w+s|has|is|was|had) (?:an? |the )?(?=\w)")

_WORDS_IN_AN_ITEM = 7


class ItemList(NamedTuple):
    """`label` is what the text says of the list, which may be a whole sentence or nothing.

    `joint` is the word at which the last two items were parted, if they could also be one: "fish and chips".
    """

    label: str
    items: tuple[str, ...]
    ordered: bool = False
    joint: str = ""

    def cuts(self) -> list[tuple[str, ...]]:
        """The ways to cut the list into items, likeliest first. In the last, each item holds a comma: "York, PA"."""
        items = self.items
        rejoined = [(*items[:-2], self.joint.join(items[-2:]))] if self.joint else []
        paired = [tuple(map(", ".join, zip(items[::2], items[1::2], strict=True)))] if len(items) % 2 == 0 else []
        return [items, *rejoined, *(paired if len(items) > 4 else ())]


def labelled_list(text: str) -> ItemList | None:
    """The list on a line such as "Pets: cat, dog and fish"."""
    if text.count("|") > 1 and ":" not in text.split("|")[0]:
        label, *cells = [cell.strip() for cell in text.strip("| ").split("|")]
        return ItemList(label, tuple(cells)) if cells[1:] and all(cells) else None
    match = _LABELLED.fullmatch(text)
    items = split_items(match["items"]) if match else ()
    if not match or len(items) < 2 or 3 * sum(not is_item(item) for item in items) > len(items):
        return None
    joint = next((word for word in (" and ", " & ", " or ") if word.join(items[-2:]) in text), "")
    return ItemList(_ORDER_NOTE.sub("", match["label"]), items, bool(_ORDER_NOTE.search(match["label"])), joint)


def is_item(text: str) -> bool:
    """Whether the text is short, and no sentence."""
    words = text.split()
    return 0 < len(words) <= _WORDS_IN_AN_ITEM and not (len(words) > 2 and set(words[1:]) & (AUXILIARIES | RELATIVES))


def split_items(text: str) -> tuple[str, ...]:
    text = without_full_stop(text.strip())
    text = text[1:-1] if text[:1] + text[-1:] in ("()", "[]", "{}") and text.count("(") < 2 else text
    if (span := RANGE.fullmatch(text)) and (run := run_between(span[1], span[2])):
        return run
    separator = next((mark for mark in (";", "|", " / ", "•", "·") if mark in text), None)
    pieces = text.split(separator) if separator else split_at_commas(text)
    *pieces, last = [piece.strip() for piece in pieces if piece.strip()] or [""]
    final = re.split(r"(?:^| )(?:and|or|&) ", last, maxsplit=1) if pieces else re.split(r" and | or |/", last)
    quoted = last[:1] in QUOTES and len(re.findall(f"[{re.escape(QUOTES)}]", last)) == 2
    items = [_unquoted(piece) for piece in (*pieces, *([last] if quoted else final)) if piece.strip()]
    if all(_ONE_WHO.match(item) for item in items):  # "one has a cat, one likes dogs"
        items = [_ONE_WHO.sub("", item, 1) for item in items]
    return tuple(
        map(bare, items) if 2 * sum(item != bare(item) for item in items) >= len(items) or bare(last) != last else items
    )


def run_between(first: str, last: str) -> tuple[str, ...]:
    """The items of a range: "1-5", "Monday to Friday", "first through fourth"."""
    if all(end.isdecimal() and len(end) < 5 for end in (first, last)):
        return tuple(map(str, range(int(first), int(last) + 1))) if 0 < int(last) - int(first) < 50 else ()
    for names in map(list, (WEEKDAYS, MONTHS, ORDINALS)):
        if first.lower() in names and last.lower() in names:
            run = (names * 2)[names.index(first.lower()) :]
            return tuple(each.capitalize() if last.istitle() else each for each in run[: run.index(last.lower()) + 1])
    return ()


def split_at_commas(text: str) -> list[str]:
    """The pieces between commas. A comma inside a number, or a quoted item, is no break."""
    if quoted := re.fullmatch(r"(?:(?:and )?[`\"“][^`\"“”]+[`\"”](?:,? |,|$))+", text):
        return re.findall(r"[`\"“][^`\"“”]+[`\"”]", quoted[0])
    return text.split(",") if re.fullmatch(r"[\d,]+", text) else _COMMA.split(text)


def without_full_stop(text: str) -> str:
    """The text without its last full stop, unless the other items show that it belongs to an abbreviation."""
    ending = re.search(r"\w+\.$", text)
    return text if ending and f"{ending[0]}," in text and not ending[0][0].isdigit() else text.removesuffix(".")


def bare(item: str) -> str:
    return re.sub(r"^(?:an?|the) ", "", _unquoted(item))


def _unquoted(item: str) -> str:
    item = item.strip() if re.fullmatch(r"\d.*\d[\"”]", item.strip()) else item.strip().strip(QUOTES)
    return item[1:-1] if item[:1] == "'" == item[-1:] else item.removesuffix("’") if "s’" not in item else item


def is_plain_item(item: str) -> bool:
    """Whether it is a bare name or noun, as the items in a sentence must be to tell them from its other parts."""
    words = [word for word in bare(item).split() if word.islower()]
    inflected = len(words) > 1 and any(token.is_verb for token in tokens_of(words[0]))
    return bool(item) and len(item.split()) <= 4 and not inflected and not set(words) & (FUNCTION_WORDS - {"of"})
