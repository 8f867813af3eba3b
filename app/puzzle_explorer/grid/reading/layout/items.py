"""Cuts a printed list into its label and its items."""

import re
from dataclasses import dataclass

from puzzle_explorer.grid.reading.knowledge import HEADINGS
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.numbers import CARDINALS, ORDINALS
from puzzle_explorer.language.times import MONTHS, WEEKDAYS, full_name
from puzzle_explorer.language.words import AUXILIARIES, FUNCTION_WORDS, RELATIVES, stem

QUOTES = '`"“”‘[]{}*_'
LONGEST_LIST = 1000
"""In characters."""

_LABELLED = re.compile(
    r"(?P<label>.{1,160}?) ?(?:(?<!\d):(?!//)|:(?![\d/])|[-=]>|→|=| [-–—] |(?=\([^()]*,[^()]*\)\.?$)) ?(?P<items>.+)"
)
_NUMBERS = re.compile(r"(?P<label>[A-Za-z]{3,}s) (?P<items>(?:[$£€]?\d[\w:.]*, ?){2,}(?:and )?[$£€]?\d[\w:.]*)")
_COMMA = re.compile(r"(?:,(?!\d{3}(?!\d))|(?<!\d),)(?! (?:Inc|Ltd|LLC|Jr|Sr)\b)(?![^()]{0,30}\))")
_ORDER_NOTE = re.compile(
    r" ?\((?:in order|ordered|from |left to|lowest|first to|clockwise|\w+est to)[^)]*\)|,? in order", re.IGNORECASE
)
_ANY_ORDER = re.compile(
    r",? \(?(?:in (?:some|no particular|any|random|alphabetical) order|not (?:necessarily|in) [\w ]*order"
    r"|not necessarily [\w ]+)\)?,?"
)
_RANGE = re.compile(r"(?:from )?(\w+)(?: ?(?:-|–|\.\.+|…) ?| (?:to|through|thru) )(\w+)(?: \([^()]*\))?")
_BETWEEN_DASHES = re.compile(r" [-–—] [^-–—]*,[^-–—]* [-–—](?: [a-z\d]|$)")
_CLOSING_REMARK = re.compile(r"(?<=\w) \([^(),]+ [^(),]+\)$")
_ALL_QUOTED = re.compile(r'["“][^"“”]{1,60}["”](?:[,;]? (?:and |or )?["“][^"“”]{1,60}["”]){2,}\.?')
_WORDS_IN_AN_ITEM = 7
_LONGEST_RANGE = 30


@dataclass(frozen=True)
class PrintedList:
    """`label` is what the text says of the list, which may be a whole sentence or nothing.

    `joint` is the word at which the last two items were parted, if they could also be one: "fish and chips".
    """

    label: str
    items: tuple[str, ...]
    ordered: bool = False
    joint: str = ""

    def cuts(self) -> list[tuple[str, ...]]:
        """The ways to cut the list into items, likeliest first."""
        items, cuts = self.items, [self.items]
        if self.joint:
            cuts.append((*items[:-2], self.joint.join(items[-2:])))
        if len(items) > 4 and len(items) % 2 == 0 and all(item.isupper() or item.isdecimal() for item in items[1::2]):
            cuts.append(tuple(map(", ".join, zip(items[::2], items[1::2], strict=True))))  # "York, PA"
        if len(parted := tuple(part for item in items for part in re.split(r"\. (?=\w{3})| and ", item))) > len(items):
            cuts.append(parted)
        return cuts


def _row_of_a_table(text: str) -> PrintedList | None:
    label, *cells = [cell.strip() for cell in text.strip("| ").split("|")]
    return PrintedList(label, tuple(cells)) if cells[1:] and all(cells) else None


def labelled_list(text: str) -> PrintedList | None:
    """The list on a line such as "Pets: cat, dog and fish"."""
    if text.count("|") > 1 and not re.search("[:=]", text.split("|")[0]):
        return _row_of_a_table(text)
    match = (_LABELLED.fullmatch(text) or _NUMBERS.fullmatch(text)) if len(text) < LONGEST_LIST else None
    items = split_items(match["items"]) if match else ()
    if match and len(items) == 1 and _is_spaced_list(match["label"], match["items"]):
        items = tuple(items[0].split())
    if match and is_all_quoted(match["items"]):
        return PrintedList(match["label"], items)
    if not match or len(items) < 2 or 3 * sum(not is_item(item) for item in items) > len(items):
        return None
    if _BETWEEN_DASHES.match(text, match.end("label")):
        return None
    joint = next((word for word in (" and ", " & ", " or ") if word.join(items[-2:]) in text), "")
    label = _ANY_ORDER.sub("", _ORDER_NOTE.sub("", match["label"]))
    return PrintedList(label, items, bool(_ORDER_NOTE.search(text)), joint)


def _is_spaced_list(label: str, items: str) -> bool:
    """As "races: elf dwarf orc" is."""
    words, heading = items.split(), label.lower().split()
    is_heading = len(heading) in (1, 2) and (is_plural(heading[-1]) or stem(heading[-1]) in HEADINGS)
    are_plain = all(word.isalnum() and word.lower() not in FUNCTION_WORDS for word in words)
    return is_heading and are_plain and len(words) > 2 and len({word.islower() for word in words}) == 1


def is_all_quoted(text: str) -> bool:
    """Whether the text is several quotations, which are items whatever they say."""
    return bool(_ALL_QUOTED.fullmatch(text))


def is_item(text: str) -> bool:
    """Whether the text is short, and no sentence."""
    words = text.split()
    return 0 < len(words) <= _WORDS_IN_AN_ITEM and not (len(words) > 2 and set(words[1:]) & (AUXILIARIES | RELATIVES))


def split_items(text: str) -> tuple[str, ...]:
    """The items between commas, semicolons, bars or slashes, without their quotation marks and articles."""
    text = _without_full_stop(_ORDER_NOTE.sub("", _ANY_ORDER.sub("", text)).strip())
    if text.count("(") == 1 and text.count(",") > 1:
        text = _CLOSING_REMARK.sub("", text)
    if text[:1] + text[-1:] in ("()", "[]", "{}") and text.count("(") < 2:
        text = text[1:-1]
    if (span := _RANGE.fullmatch(text)) and (run := items_between(span[1], span[2])):
        return run
    separator = next((mark for mark in (";", "|", " / ", "•", "·") if mark in text), None)
    pieces = [piece.strip() for piece in (text.split(separator) if separator else _split_at_commas(text))]
    *pieces, last = list(filter(None, pieces)) or [""]
    items = [_unquoted(piece) for piece in (*pieces, *_split_last(last, pieces)) if piece.strip()]
    has_articles = 2 * sum(item != _bare(item) for item in items) >= len(items) or _bare(last) != last
    return tuple(filter(None, map(_bare, items) if has_articles else items))


def items_between(first: str, last: str) -> tuple[str, ...]:
    """The items of a range: "1-5", "Monday to Friday", "first through fourth", "A to E". Empty if it is none."""
    start, end = _count(first), _count(last)
    if start is not None and end is not None:
        return tuple(map(str, range(start, end + 1))) if 0 < end - start < _LONGEST_RANGE else ()
    if len(first) == len(last) == 1 and (first + last).isupper() and first < last <= "Z":
        return tuple(map(chr, range(ord(first), ord(last) + 1)))
    for names in (WEEKDAYS, MONTHS):
        opening, closing = full_name(first, names), full_name(last, names)
        if opening and closing and opening != closing:
            cycle = [*names, *names][names[opening] - 1 :]
            return tuple(name.capitalize() for name in cycle[: cycle.index(closing) + 1])
    return ()


def _count(word: str) -> int | None:
    if digits := re.fullmatch(r"([0-9]{1,4})(?:st|nd|rd|th)?", word):
        return int(digits[1])
    return CARDINALS.get(word.lower(), ORDINALS.get(word.lower()))


def _split_last(last: str, others: list[str]) -> list[str]:
    """The last piece may hold two items with "and" between them, or all of them if there are no commas."""
    if last[:1] in QUOTES and len(re.findall(f"[{re.escape(QUOTES)}]", last)) == 2:
        return [last]
    if not others:
        is_spaced = all(re.fullmatch(r"[$£€]?[\d.:]+|[A-Z]", word) for word in last.split())
        return last.split() if is_spaced and last.count(" ") > 1 else re.split(r" (?:and|or|[-&+]) |/", last)
    if any(" & " in other for other in others):
        return [last.removeprefix("and ")]
    return re.split(r"(?:^| )(?:and|or|&) ", last, maxsplit=1)


def _split_at_commas(text: str) -> list[str]:
    """The pieces between commas. A comma inside a number, brackets or a quoted item is no break."""
    quoted = re.findall(r"[`\"“][^`\"“”]+[`\"”]", text)
    if quoted and len(quoted) > 1 and not re.sub(r"[`\"“][^`\"“”]+[`\"”]|\b(?:and|or)\b|[, ]", "", text):
        return [item[:-1].rstrip(",.") + item[-1] for item in quoted]
    return text.split(",") if re.fullmatch(r"[\d,]+", text) else _COMMA.split(text)


def _without_full_stop(text: str) -> str:
    """The text without its last full stop, unless the other items show that it belongs to an abbreviation."""
    if text.endswith(".") and not text.endswith("..") and 2 * text.count(".,") > text.count(", ") > 0:
        return text
    return text.removesuffix(".")


def _bare(item: str) -> str:
    return re.sub(r"^(?:an?|the) ", "", _unquoted(item))


def _unquoted(item: str) -> str:
    item = item.strip()
    if not re.fullmatch(r"\d.*\d[\"”]", item):  # 5'6"
        item = item.strip(QUOTES)
    if item[:1] == "'" == item[-1:]:
        return item[1:-1]
    return item if "s’" in item else item.removesuffix("’")
